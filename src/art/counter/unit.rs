//! A wargame's counter: the side's colour all over, and from the top down a label, an echelon, a boxed symbol and the
//! factors.

use std::sync::LazyLock;

use super::arrangement::Arranger;
use super::blank::Panel;
use super::face::{Face, LINE};
use super::lettering::{HeldAt, Lettering, Zone};
use super::{Art, CounterDesign, Words};
use crate::art::figures::Miniature;
use crate::art::sheet::Sheet;
use crate::art::sketch::placed;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Size};
use crate::base::{Colour, Result};
use crate::model::counter::CounterShape;
use crate::model::unit::{Echelon, UnitType};
use crate::scene::theme::figures::{self, ink_on};
use crate::scene::{Align, Line, Path, Scene, Stroke, Type};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/units.svg")));

/// The box as it is on the sheet, the room for an echelon above it, and the weight of their lines.
const BOX: Size = Size::new(60.0, 40.0);
const ECHELON: f64 = 15.0;
const WEIGHT: f64 = 2.6;
// These are for a counter of one cell, and grow with a larger one.
const MARGIN: f64 = 5.0;
const GAP: f64 = 3.5;
const FACTORS_SIZE: f64 = 34.0;
const WORDS_SIZE: f64 = 15.0;
/// Corners give way to the factors, unless those would still be this large.
const LEAST_FLANKED: f64 = 26.0;
/// The heights of the box.
const TALLEST: f64 = 33.0;
const LOWEST: f64 = 18.0;

pub struct Unit {
    pub symbol: UnitType,
    pub echelon: Option<Echelon>,
    /// Of the box.
    pub colour: Option<Colour>,
    /// Top left, top right, bottom left, bottom right.
    pub corners: [Words; 4],
}

/// A line of text, centred on the height of its capitals.
struct Mark {
    line: Line,
    at: Point,
    align: Align,
}

/// Points are from the centre of the counter's field.
pub struct UnitLayout {
    /// Of the symbol, or the picture.
    pub frame: Rect,
    echelon: Affine,
    label: Option<(Lettering, Point)>,
    marks: Vec<Mark>,
    /// Where the factors' row starts. A reduced unit's stripe lies from here to `foot`.
    row: f64,
    foot: f64,
}

impl Arranger<'_> {
    pub(super) fn unit(&self, design: &CounterDesign, unit: &Unit, field: Panel) -> Result<UnitLayout> {
        let (scale, least, is_square) = (field.half / 50.0, self.least_text(), field.shape == CounterShape::Square);
        let (inside, gap) = (Panel { centre: Point::ZERO, ..field.shrunk(MARGIN * scale) }, GAP * scale);
        let small = (WORDS_SIZE * scale).max(least);
        let set = |words: &Words, size| self.fonts.line(&words.text, Type::new(size).bold());
        let corners = unit.corners.each_ref().map(|words| set(words, small));
        // What a pair of corners takes from each end of their row.
        let flank = |pair: &[Line]| {
            pair.iter().filter(|line| line.width > 0.0).map(|line| line.width + gap).fold(0.0, f64::max)
        };

        // Hexes and circles are too narrow at the very foot.
        let baseline = inside.half - scale * if is_square { 3.0 } else { 12.0 };
        let (factors, width) = (set(&design.stats, FACTORS_SIZE * scale), inside.width_at(baseline));
        let size_in = |width: f64| factors.size * (width / factors.width.max(1e-6)).clamp(0.0, 1.0);
        let beside_corners = size_in(width - 2.0 * flank(&corners[2..]));
        let in_foot = is_square && beside_corners >= least.max(LEAST_FLANKED * scale).min(size_in(width));
        let size = if in_foot { beside_corners } else { size_in(width) };
        if size < least {
            return Err(design.stats.too_long());
        }
        let (factors, has_factors) = (factors.resized(size), !design.stats.text.is_empty());
        let row = baseline - if has_factors { factors.cap_height() } else { 0.7 * small } - gap;
        let floor =
            if has_factors || design.is_reduced || flank(&corners[2..]) > 0.0 { row - gap / 2.0 } else { baseline };
        let middle = (row + gap).midpoint(baseline);
        let mut marks = vec![Mark { line: factors, at: Point::new(0.0, middle), align: Align::Centre }];

        let has_frame = unit.symbol != UnitType::None || !matches!(design.art, Art::None);
        let over = if unit.echelon.is_some() { ECHELON / BOX.height } else { 0.0 };
        let top = -inside.half - scale * if is_square { 1.0 } else { 0.0 };
        let fit_label = |flank: f64| {
            let (lowest, held_at, largest) = match has_frame {
                true => (floor - LOWEST * scale * (1.0 + over) - gap, HeldAt::Top, small.min(0.8 * size)),
                false => (floor - over * TALLEST * scale, HeldAt::Middle, 1.6 * small),
            };
            // A square is as wide anywhere, so a narrower one is centred on the label.
            let centre = Point::new(0.0, if is_square { top.midpoint(lowest) } else { 0.0 });
            let panel = Panel { half: inside.half - flank, ..inside };
            let zone = Zone { panel, heights: top - centre.y..lowest - centre.y, held_at, sizes: least..largest };
            Ok(self.fit(&design.label, &zone)?.map(|label| (label, centre)))
        };
        let flanked: Option<Result<_>> = is_square.then(|| fit_label(flank(&corners[..2])));
        let (label, in_head) = match flanked {
            Some(Ok(label)) => (label, true),
            _ => (fit_label(0.0)?, false),
        };

        let under_corners = top + if in_head && flank(&corners[..2]) > 0.0 && over == 0.0 { small } else { 2.0 * gap };
        let ceiling = label.as_ref().map_or(under_corners, |(label, centre)| centre.y + label.bottom() + gap / 2.0);
        let is_picture = !matches!(design.art, Art::None);
        let tallest = scale * if is_picture { 2.0 * TALLEST } else { TALLEST };
        let height = if has_frame { ((floor - ceiling) / (1.0 + over)).min(tallest) } else { 0.0 };
        let foot = if has_frame { ceiling.midpoint(floor) + height * (1.0 + over) / 2.0 } else { floor };
        let breadth = (height * BOX.width / BOX.height).min(BOX.width * scale).min(inside.width_at(foot - height));
        let frame = Rect::new(-breadth / 2.0, foot - height, breadth / 2.0, foot);
        let enlargement = if has_frame { height.min(TALLEST * scale) } else { TALLEST * scale } / BOX.height;
        let echelon =
            Affine::translate((0.0, frame.y0 - 0.54 * ECHELON * enlargement)) * Affine::scale(1.15 * enlargement);

        for (index, line) in corners.into_iter().enumerate().filter(|(_, line)| line.width > 0.0) {
            let (is_top, half) = (index < 2, line.cap_height() / 2.0);
            let (way, align) = if index % 2 == 0 { (-1.0, Align::Left) } else { (1.0, Align::Right) };
            if if is_top { in_head } else { in_foot } {
                let y = if is_top { top + 0.79 * small - half } else { baseline - half };
                marks.push(Mark { line, at: Point::new(way * inside.half, y), align });
                continue;
            }
            // With no room in its row, it stands beside the symbol.
            let y = frame.center().y + (frame.height() / 2.0 - half).max(1.3 * half) * if is_top { -1.0 } else { 1.0 };
            let edge = inside.width_at(y.abs() + half) / 2.0 + gap / 2.0;
            let size = small * ((edge - frame.x1 - gap / 2.0) / line.width).min(1.0);
            if size < least || !has_frame {
                return Err(unit.corners[index].too_long());
            }
            marks.push(Mark {
                line: line.resized(size),
                at: Point::new(way * edge.midpoint(frame.x1 + gap / 2.0), y),
                align: Align::Centre,
            });
        }
        Ok(UnitLayout { frame, echelon, label, marks, row, foot: baseline + gap })
    }
}

impl Face<'_> {
    pub(super) fn unit(&self, unit: &Unit, layout: &UnitLayout) -> Scene {
        let (design, theme, centre) = (&self.arrangement.design, self.theme, self.blank.field.centre.to_vec2());
        let (side, mut scene) =
            (if self.is_slain { figures::faded(self.inks.rim, theme) } else { self.inks.rim }, Scene::new());
        let (on_side, stripe) = (ink_on(side), figures::stripe_on(side, theme));
        scene.fill(self.surround, side);
        if design.is_reduced {
            let band = Rect { y0: layout.row + centre.y, y1: layout.foot + centre.y, ..self.surround };
            scene.fill(band, stripe);
            if theme.of(figures::CLOSES_REGIONS) {
                scene.stroke(band, self.pen(2.0 * LINE));
            }
        }
        if !self.has_bleed {
            scene.stroke(self.blank.outline.clone(), self.pen(2.0 * LINE).sharp());
        }
        let mut inner = self.unit_symbol(unit, layout.frame, side);
        if let Some(echelon) = unit.echelon {
            inner.add(self.drawing(echelon.name(), on_side, 0.8 * WEIGHT), layout.echelon);
        }
        if let Some((label, centre)) = &layout.label {
            label.draw(&mut inner, *centre, on_side, &theme.fonts);
        }
        for Mark { line, at, align } in &layout.marks {
            let ink = if design.is_reduced && at.y > layout.row { ink_on(stripe) } else { on_side };
            inner.text_mid(line.clone(), *at, *align, ink);
        }
        scene.add(inner, Affine::translate(centre));
        if self.is_slain && design.figure().is_none() {
            self.cross(&mut scene, layout.frame.center() + centre, 0.3 * self.blank.field.half);
        }
        scene
    }

    fn unit_symbol(&self, unit: &Unit, frame: Rect, side: Colour) -> Scene {
        let (art, theme, mut scene) = (&self.arrangement.design.art, self.theme, Scene::new());
        let chosen = unit.colour.filter(|_| theme.is_coloured());
        if !matches!(art, Art::None) {
            // A picture has a ground of its own only where the side's colour would hide it.
            let is_pale = matches!(art, Art::Own { is_pale: true, .. });
            let is_hidden = is_pale != (ink_on(side) == Colour::WHITE);
            if let Some(ground) = chosen.or(is_hidden.then_some(self.inks.ground)) {
                scene.fill_and_stroke(frame, ground, self.pen(LINE).sharp());
            }
            scene.append(self.plate(|| self.unit_picture(frame)));
        } else if unit.symbol != UnitType::None {
            let fill = chosen.unwrap_or(side.mix(Colour::WHITE, theme.of(figures::UNIT_WHITENESS)));
            let fill = if theme.is_coloured() { fill } else { Colour::WHITE };
            let (outline, ink) = (Rect::from_center_size(Point::ZERO, BOX), ink_on(fill));
            let mut boxed = Scene::new();
            // A line as dark as the side would leave the box with no edge.
            if ink != ink_on(side) {
                boxed.stroke(outline, Stroke::new(ink_on(side), WEIGHT + 2.4).sharp());
            }
            boxed.fill(outline, fill);
            boxed.clipped(self.drawing(unit.symbol.name(), ink, WEIGHT), outline);
            boxed.stroke(outline, Stroke::new(ink, WEIGHT).sharp());
            scene.add(boxed, Affine::translate(frame.center().to_vec2()) * Affine::scale(frame.width() / BOX.width));
        }
        scene
    }

    fn unit_picture(&self, frame: Rect) -> Scene {
        let (design, mut scene) = (&self.arrangement.design, Scene::new());
        match &design.art {
            Art::Own { picture, fit, .. } => {
                let area = fit.area(picture.size, frame, frame.inflate(-1.5, -1.5));
                scene.clipped(placed(&picture.symbol, picture.stretch(area)), frame);
            }
            &Art::Figure(figure, kit) => {
                let miniature = Miniature { figure, kit, hexes: design.hexes, section: None, fallen: self.is_slain };
                // It is drawn at its own size and then reduced, so that its lines shrink with it.
                let reduction = frame.height() / (1.5 * self.blank.field.half);
                let room = Polygons::rect(Rect::from_center_size(Point::ZERO, frame.size() / reduction));
                let place = Affine::translate(frame.center().to_vec2()) * Affine::scale(reduction);
                scene.add(miniature.draw_within(&room, self.theme, self.inks.side), place);
            }
            Art::None => {}
        }
        scene
    }

    fn drawing(&self, name: &str, ink: Colour, weight: f64) -> Scene {
        let mut scene = Scene::new();
        for part in SHEET.drawing(name) {
            match part.role() {
                "line" => scene.stroke(&part.path, Stroke::new(ink, weight)),
                _ if self.theme.of(figures::CLOSES_REGIONS) => {
                    scene.fill_and_stroke(&part.path, Colour::WHITE, Stroke::new(ink, 0.7 * weight));
                }
                _ => scene.fill(Path::from(&part.path), ink),
            }
        }
        scene
    }
}
