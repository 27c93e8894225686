//! Doors and furniture, from `symbols/dungeon.svg` and `symbols/dungeon-side.svg`.

use std::sync::{Arc, LazyLock};

use kurbo::{PathEl, Shape as _};

use super::{Ink, Weight};
use crate::art::sheet::{Part, Sheet};
use crate::base::geometry::{Affine, BezPath, Rect, Vec2};
use crate::base::{Colour, Named, fold};
use crate::model::plan::{Sign, Stuff};
use crate::scene::theme::dungeon::{CONTOUR, HAS_BLACKS, SECRET};
use crate::scene::theme::paper::{FILLS_SOLIDS, SHOWS_DETAIL};
use crate::scene::{Path, Scene, Stroke, Symbol};

/// For each sign, its variants.
type Drawings = Vec<Vec<Vec<Part>>>;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/dungeon.svg")));
static FROM_ABOVE: LazyLock<Drawings> = LazyLock::new(|| drawings(&SHEET));
static FROM_THE_SIDE: LazyLock<Drawings> =
    LazyLock::new(|| drawings(&Sheet::parse(include_str!("../../../symbols/dungeon-side.svg"))));

/// The sheets are drawn at this many units to a cell.
const SHEET_CELL: f64 = 100.0;
/// Each sign is kept with its lines weighted for each of these enlargements.
pub(super) const SCALES: [f64; 5] = [0.6, 1.0, 1.3, 1.7, 2.2];
/// A sign may have more drawings in its sheet, called `NAME-2` and so on.
pub(super) const MOST_VARIANTS: usize = 3;

/// In points. A colouring page leaves out a narrower shape and a shorter line.
const LEAST_SHAPE: f64 = 3.0;
const LEAST_LINE: f64 = 5.0;
/// On the sheet. A solid that is no wider is a line or a dot, and stays black on a colouring page.
const WIDEST_DOT: f64 = 16.0;
/// How far a shadow falls, in cells.
const SHADOW: Vec2 = Vec2::new(0.03, 0.04);

impl Sign {
    /// Its variants as seen from above, at 100 units to a cell.
    pub fn drawings(self) -> &'static [Vec<Part>] {
        &FROM_ABOVE[self as usize]
    }

    /// The box round it as seen from above, in cells. It is the same for every pen, and so on every map.
    pub fn extent(self) -> Rect {
        let boxes = FROM_ABOVE[self as usize][0].iter().map(|part| part.path.bounding_box());
        boxes.reduce(|all, one| all.union(one)).unwrap_or_default().scale_from_origin(1.0 / SHEET_CELL).inset(0.02)
    }
}

fn drawings(sheet: &Sheet) -> Drawings {
    let variants = |sign: &Sign| {
        let name = fold(sign.name());
        let ids = (2..=MOST_VARIANTS).map(|number| format!("{name}-{number}"));
        std::iter::once(name.clone()).chain(ids).map_while(|id| sheet.find(&id).map(<[Part]>::to_vec)).collect()
    };
    Sign::ALL.iter().map(variants).collect()
}

impl Ink {
    /// A sign as seen from above, in cells.
    pub fn sign(&self, sign: Sign) -> &Arc<Symbol> {
        self.scaled_sign(sign, false, 1.0)
    }

    /// A sign as seen from the side, in cells.
    pub fn side_sign(&self, sign: Sign) -> &Arc<Symbol> {
        self.scaled_sign(sign, true, 1.0)
    }

    /// `None` if the sign has no drawing from there.
    #[cfg(test)]
    pub fn drawing(&self, sign: Sign, from_the_side: bool) -> Option<&Arc<Symbol>> {
        let is_drawn = !if from_the_side { &FROM_THE_SIDE } else { &FROM_ABOVE }[sign as usize].is_empty();
        is_drawn.then(|| self.scaled_sign(sign, from_the_side, 1.0))
    }

    /// A sign whose lines keep about their weight when it is drawn `scale` times as large.
    pub fn scaled_sign(&self, sign: Sign, from_the_side: bool, scale: f64) -> &Arc<Symbol> {
        self.varied_sign(sign, from_the_side, scale, 0)
    }

    /// The same in one of its drawings, which any `choice` picks from in turn.
    pub fn varied_sign(&self, sign: Sign, from_the_side: bool, scale: f64, choice: usize) -> &Arc<Symbol> {
        let size = SCALES.windows(2).filter(|pair| scale > pair[0].midpoint(pair[1])).count();
        // The user may put any thing on a map of either view, and most are drawn for only one.
        let [wanted, other] = if from_the_side { [&FROM_THE_SIDE, &FROM_ABOVE] } else { [&FROM_ABOVE, &FROM_THE_SIDE] };
        let drawings = Some(&wanted[sign as usize]).filter(|drawings| !drawings.is_empty());
        let drawings = drawings.unwrap_or_else(|| &other[sign as usize]);
        let variant = choice % drawings.len();
        self.signs[sign as usize][usize::from(from_the_side)][variant][size]
            .get_or_init(|| self.symbol(sign, &drawings[variant], SCALES[size], from_the_side))
    }

    /// The bones of some great beast, to lie in bare rock. They are three cells across before they are scaled.
    pub fn relic(&self, choice: usize, scale: f64) -> Arc<Symbol> {
        let parts = SHEET.find(["relic", "relic-2"][choice % 2]).unwrap_or_default();
        self.symbol(Sign::Fossil, parts, scale, true)
    }

    fn symbol(&self, sign: Sign, parts: &[Part], scale: f64, from_the_side: bool) -> Arc<Symbol> {
        // Small furniture would clog under the pens that suit large.
        let lightness = (self.cell * scale / 22.0).clamp(0.72, 1.0);
        let pen = |weight: Weight| {
            let pen = self.pen(weight);
            Stroke { width: (pen.width * lightness).max(self.pen(Weight::Fine).width) / scale, ..pen }
        };
        let mut scene = Scene::new();
        // A line round the whole lifts it off a patterned floor.
        let stands = sign > Sign::Grate && !sign.lies_flat();
        let least = if self.is_small() && scale > 1.15 { 0.5 * scale.min(2.2) } else { 0.0 };
        let contour = if stands { self.theme.of(CONTOUR).max(least) } else { least };
        if contour > 0.0 {
            let is_body = |part: &&Part| Stuff::from_name(part.role()).is_some_and(|stuff| stuff != Stuff::Solid);
            let bodies =
                parts.iter().filter(is_body).map(|part| without_specks(part, f64::MAX, self.cell * scale / SHEET_CELL));
            let bodies = bodies.collect::<Path>().transformed(Affine::scale(1.0 / SHEET_CELL));
            let line = Stroke::new(self.colour, pen(Weight::Plain).width + contour / self.cell / scale);
            if stands && !from_the_side && self.cell * scale > 18.0 && self.theme.of(HAS_BLACKS) {
                let shadow = bodies.transformed(Affine::translate(SHADOW / scale.sqrt()));
                scene.fill_and_stroke(shadow, self.colour, line.clone());
            }
            scene.stroke(bodies, line);
        }
        let whole = parts.iter().map(|part| part.path.bounding_box().size().max_side()).fold(0.0, f64::max);
        for part in parts.iter().filter(|part| self.theme.of(SHOWS_DETAIL) || !part.has("detail")) {
            let is_solid = part.role() == Stuff::Solid.name();
            let path = match self.theme.of(SHOWS_DETAIL) || is_solid || sign <= Sign::Stair {
                true => Path::from(&part.path),
                false => without_specks(part, 0.45 * whole, self.cell * scale / SHEET_CELL),
            };
            let path = path.transformed(Affine::scale(1.0 / SHEET_CELL));
            let is_line = (sign <= Sign::Arrow && (sign != Sign::Arch || self.is_small()))
                || part.path.bounding_box().size().min_side() <= WIDEST_DOT;
            let weight = [("fine", Weight::Fine), ("bold", Weight::Bold)].into_iter().find(|(name, _)| part.has(name));
            let (fine, pen) = (pen(Weight::Fine), pen(weight.map_or(Weight::Plain, |(_, weight)| weight)));
            match Stuff::from_name(part.role()) {
                Some(Stuff::Solid) if self.theme.of(FILLS_SOLIDS) || is_line => scene.fill(path, self.colour),
                Some(Stuff::Solid) => scene.fill_and_stroke(path, Colour::WHITE, fine),
                Some(_) if part.has("inked") && self.theme.of(HAS_BLACKS) => {
                    scene.fill_and_stroke(path, self.colour, pen)
                }
                Some(stuff) => scene.fill_and_stroke(path, self.tone(stuff), pen),
                None if part.has("halo") => scene.stroke(path, Stroke::new(Colour::WHITE, pen.width + 0.2)),
                None if sign == Sign::Secret => {
                    let colour = if self.is_tinted() { self.theme.of(SECRET) } else { self.colour };
                    scene.stroke(path, Stroke::new(colour, 0.125));
                }
                None => scene.stroke(path, pen),
            }
        }
        Symbol::new(scene)
    }
}

/// Less each piece that is under `size` on the sheet, and too small to colour at so many `points` to its unit.
fn without_specks(part: &Part, size: f64, points: f64) -> Path {
    let pieces = part.path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let is_kept = |piece: &BezPath| {
        let own = piece.bounding_box().size();
        let (reach, least) =
            if part.has("line") { (own.max_side(), LEAST_LINE) } else { (own.min_side(), LEAST_SHAPE) };
        own.max_side() >= size || reach * points >= least
    };
    pieces.map(|piece| BezPath::from_vec(piece.to_vec())).filter(is_kept).map(|piece| Path::from(&piece)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_is_drawn() {
        for sign in Sign::ALL {
            let drawings = [&FROM_ABOVE, &FROM_THE_SIDE].map(|sheet| &sheet[*sign as usize]);
            assert!(drawings.iter().any(|variants| !variants.is_empty()), "{sign} has no drawing");
        }
    }
}
