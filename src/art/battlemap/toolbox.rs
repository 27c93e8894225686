//! The props, marks and litter of `symbols/battlemap.svg`, each made once for a map and placed often.

use crate::base::geometry::{Bearing, unit_at};
use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;
use std::sync::{Arc, LazyLock};

use super::outlines::ruling;
use super::{BOLD, FIRM, HAIR};
use crate::art::pen::Pen;
use crate::art::sheet::{Part, Sheet};
use crate::art::terrain::THINNEST_LINE;
use crate::base::geometry::{Affine, Polygons, Vec2, line, magnification};
use crate::base::{Colour, Dice, Named, fold};
use crate::model::plan::{Sign, Stuff};
use crate::scene::theme::battlemap::{DUSK, PAINTS, PALENESS, SHADE, SHADOWS, Shadow};
use crate::scene::{Symbol, Theme};

const TOLERANCE: f64 = 0.3;
/// Smaller parts take no shade: it would not show on paper.
const LEAST_SHADED: f64 = 150.0;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/battlemap.svg")));

/// No drawing is placed smaller than this, so that its lines can still be printed.
pub const LEAST_SCALE: f64 = 0.7;

pub struct Toolbox<'a> {
    pen: Pen<'a>,
    /// By name, by the quarter turns that their shading allows for, and by their size in tenths.
    made: BTreeMap<(&'static str, u8, u16), Vec<Arc<Symbol>>>,
    shaded: BTreeMap<&'static str, bool>,
    /// The variant of each that was placed last.
    dealt: BTreeMap<&'static str, usize>,
}

impl<'a> Toolbox<'a> {
    /// `scale` is the points that a unit will take on paper.
    pub fn new(theme: &'a Theme, scale: f64) -> Self {
        let pen = Pen::new(theme, PAINTS, THINNEST_LINE / scale / LEAST_SCALE).paled(theme.of(PALENESS));
        Self { pen, made: BTreeMap::new(), shaded: BTreeMap::new(), dealt: BTreeMap::new() }
    }

    pub fn pen(&self) -> Pen<'a> {
        self.pen.fresh()
    }

    pub fn variants(&mut self, name: &'static str) -> &[Arc<Symbol>] {
        self.turned(name, 0, 10)
    }

    /// Places the next variant, so that none repeats before all have been seen.
    pub fn put(&mut self, on: &mut Pen, name: &'static str, transform: Affine, dice: &mut Dice) {
        let [x, y, ..] = transform.as_coeffs();
        let quarters = (libm::atan2(y, x) / FRAC_PI_2).round().rem_euclid(4.0) as u8;
        let number = *self.dealt.entry(name).and_modify(|last| *last += 1).or_insert_with(|| dice.below(60));
        // What is much smaller or larger is drawn afresh, so that its lines keep their weight.
        let size = transform.determinant().abs().sqrt().min(magnification(transform));
        let tenths = if (LEAST_SCALE..=1.3).contains(&size) { 10 } else { (size * 10.0).round().max(1.0) as u16 };
        let is_shaded = *self.shaded.entry(name).or_insert_with(|| relief(name).is_some());
        let variants = self.turned(name, if is_shaded { quarters } else { 0 }, tenths);
        on.scene.place(&variants[number % variants.len()], transform * Affine::scale(10.0 / f64::from(tenths)));
    }

    /// Forgets which variants were placed.
    pub fn reshuffle(&mut self) {
        self.dealt.clear();
    }

    fn turned(&mut self, name: &'static str, quarters: u8, tenths: u16) -> &[Arc<Symbol>] {
        let symbol = |mut parts: Vec<Part>| {
            let mut pen = self.pen.fresh();
            parts.iter_mut().for_each(|part| resize(part, f64::from(tenths) / 10.0));
            match relief(name) {
                Some(relief) => {
                    relief.draw(&mut pen, &parts, unit_at(SHADOW.bearing() - f64::from(quarters) * FRAC_PI_2));
                }
                None => pen.drawing(&parts, Affine::IDENTITY),
            }
            Symbol::new(pen.scene)
        };
        self.made.entry((name, quarters, tenths)).or_insert_with(|| drawings(name).into_iter().map(symbol).collect())
    }
}

/// A thing that the sheet lacks has its drawings from the dungeon's.
fn drawings(name: &str) -> Vec<Vec<Part>> {
    let own = (1..).map_while(|number| SHEET.find(&format!("{}-{number}", fold(name)))).map(<[Part]>::to_vec);
    let own: Vec<Vec<Part>> = own.collect();
    match own.is_empty().then(|| Sign::thing(name)).flatten() {
        Some(sign) => sign.drawings().iter().map(|parts| parts.iter().map(repainted).collect()).collect(),
        None => own,
    }
}

/// A part of a dungeon's sign, in the paints and pens of battlemaps.
fn repainted(part: &Part) -> Part {
    let weight = usize::from(!part.has("fine")) + usize::from(part.has("bold"));
    let role = match Stuff::from_name(part.role()) {
        None => {
            let (role, width) = if part.has("halo") { ("white", 9.0) } else { ("ink", [0.9, 2.2, 4.6][weight]) };
            return Part { path: part.path.clone(), classes: vec![role.into(), "line".into()], width: Some(width) };
        }
        Some(Stuff::Paper) => "bone",
        Some(Stuff::Stone) => "rock",
        Some(Stuff::Sand) => "cloth",
        Some(Stuff::Cloth | Stuff::Ember) => "red",
        Some(Stuff::Azure) => "ice",
        Some(Stuff::Magic) => "crystal",
        Some(Stuff::Crust | Stuff::Solid) => "soot",
        Some(same) => same.name(),
    };
    Part { path: part.path.clone(), classes: vec![role.into()], width: Some([0.8, 1.2, 1.6][weight]) }
}

/// Thick lines are bones and roots, and so are sized with the rest.
fn resize(part: &mut Part, size: f64) {
    part.path.apply_affine(Affine::scale(size));
    part.width = part.width.map(|width| if part.has("line") && width > FIRM { width * size } else { width });
}

/// `None` for what lies flat.
fn relief(name: &str) -> Option<Shading> {
    let (height, contour) = match name {
        "crevasse" | "pit" | "plates" | "torch" | "drain" | "rubble" | "straw" | "steps" | "web" | "cobweb"
        | "ledges" | "trap" => {
            return None;
        }
        "coins" | "candles" | "chains" | "fossil" | "plate" | "skeleton" | "spider" | "stall" | "stairs" => (2.5, FIRM),
        "pier" | "ossuary" | "votive" | "trophy" | "larder" => (4.0, BOLD),
        "cat" | "rat" | "bucket" | "broom" => (2.0, FIRM + 0.5),
        "blade" | "buckler" | "dice" | "scroll" | "tome" | "rope" | "tools" | "apples" | "remains" => (2.0, FIRM + 0.5),
        "ladder" | "trapdoor" | "grave" | "bedroll" => (3.0, FIRM + 0.5),
        "tree" => (13.0, BOLD + 0.5),
        "palm" | "pine" => (8.0, FIRM),
        "snag" => (9.0, BOLD),
        "reeds" | "sedge" | "fern" => (2.0, FIRM - 0.4),
        "lilies" | "bones" | "ribcage" => (3.0, FIRM),
        "shrub" | "stones" => (4.0, FIRM + 0.5),
        "pillar" | "statue" | "brazier" => (6.0, BOLD),
        _ => Sign::thing(name).filter(|sign| !sign.lies_flat() && !sign.runs()).map(|_| (6.0, BOLD + 0.5))?,
    };
    Some(Shading { height, contour })
}

/// The way that shadows fall on a map.
pub const SHADOW: Vec2 = Vec2::new(0.6, 0.8);

/// Makes a flat drawing stand up, as the counters do: a bold line round the whole, a lit and a shaded side to each
/// part, and a shadow on the ground.
#[derive(Clone, Copy)]
pub struct Shading {
    /// How far its shadow falls.
    pub height: f64,
    /// The width of the line round it.
    pub contour: f64,
}

impl Shading {
    /// `away` is the way that shadows fall, as the drawing lies.
    pub fn draw(self, pen: &mut Pen, parts: &[Part], away: Vec2) {
        let regions: Vec<Polygons> = parts.iter().map(body).collect();
        // Firelight lies on the ground, under the shadow.
        let glow = parts.iter().take_while(|part| part.has("tint")).count();
        pen.drawing(&parts[..glow], Affine::IDENTITY);
        self.ground(pen, &Polygons::union_all(&regions), away);
        for (part, region) in parts.iter().zip(&regions).skip(glow) {
            if !part.has("line") && region.area() > LEAST_SHADED && pen.shows_detail() {
                shade(pen, part, region, away);
            } else {
                pen.drawing(std::slice::from_ref(part), Affine::IDENTITY);
            }
        }
    }

    /// The shadow and the bold line of something that is then drawn over them.
    pub fn ground(self, pen: &mut Pen, whole: &Polygons, away: Vec2) {
        match pen.theme.of(SHADOWS) {
            Some(Shadow::Soft) => pen.scene.fill(&whole.shifted(away * self.height), DUSK.with_opacity(0.18)),
            Some(Shadow::Inked) => pen.area(&whole.shifted(away * self.height.sqrt() * 1.3), "ink", 0.0),
            None => {}
        }
        pen.line(whole, "ink", self.contour);
    }
}

/// What a part covers, if it is a solid thing and no mere marking. Bones and roots are thick lines.
fn body(part: &Part) -> Polygons {
    match part.width {
        Some(width) if !part.has("line") && width > 0.0 => Polygons::from_curve(&part.path, TOLERANCE),
        Some(width) if part.role() == "ink" && width > 4.5 => {
            let strokes = line::flatten(&part.path, TOLERANCE);
            Polygons::from_rings(strokes.iter().map(|stroke| line::band(stroke, |_| width * 0.4)))
        }
        _ => Polygons::default(),
    }
}

/// Draws a solid part with its lit and shaded sides.
fn shade(pen: &mut Pen, part: &Part, region: &Polygons, away: Vec2) {
    pen.area(&part.path, part.role(), 0.0);
    let perimeter: f64 = region.rings().map(|ring| line::length(&ring)).sum();
    let depth = (region.area() / perimeter * 0.62).min(7.0);
    let dark = region.minus(&region.shifted(-away * depth));
    if pen.theme.is_coloured() {
        let own = pen.colour(part.role());
        pen.scene.fill(&dark, own.mix(DUSK, pen.theme.of(SHADE)));
        pen.scene.fill(&region.minus(&region.shifted(away * depth * 0.6)), own.mix(Colour::WHITE, 0.38));
    } else if depth > 2.5 {
        pen.line(ruling(&dark, away, 3.0), "ink", HAIR);
    }
    pen.line(&part.path, "ink", part.width.unwrap_or(HAIR));
}
