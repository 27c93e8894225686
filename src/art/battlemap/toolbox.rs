//! The props, marks and litter of `symbols/battlemap.svg`, each made once for a map and placed often.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;
use std::sync::{Arc, LazyLock};

use super::relief::{SHADOW, Shading};
use super::{BOLD, FIRM};
use crate::art::pen::Pen;
use crate::art::sheet::Sheet;
use crate::art::terrain::THINNEST_LINE;
use crate::base::geometry::{Affine, Vec2};
use crate::base::{Dice, Named};
use crate::model::battlemap::Thing;
use crate::scene::theme::battlemap::PAINTS;
use crate::scene::{Symbol, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/battlemap.svg")));

/// No drawing is placed smaller than this, so that its lines can still be printed.
pub const LEAST_SCALE: f64 = 0.7;

pub struct Toolbox<'a> {
    pen: Pen<'a>,
    /// By name, and by the quarter turns that their shading allows for.
    made: BTreeMap<(&'static str, u8), Vec<Arc<Symbol>>>,
    /// The variant of each that was placed last.
    dealt: BTreeMap<&'static str, usize>,
}

impl<'a> Toolbox<'a> {
    /// `scale` is the points that a unit will take on paper.
    pub fn new(theme: &'a Theme, scale: f64) -> Self {
        let pen = Pen::new(theme, PAINTS, THINNEST_LINE / scale / LEAST_SCALE);
        Self { pen, made: BTreeMap::new(), dealt: BTreeMap::new() }
    }

    pub fn pen(&self) -> Pen<'a> {
        self.pen.fresh()
    }

    pub fn variants(&mut self, name: &'static str) -> &[Arc<Symbol>] {
        self.turned(name, 0)
    }

    /// Places the next variant, so that none repeats before all have been seen.
    pub fn put(&mut self, on: &mut Pen, name: &'static str, transform: Affine, dice: &mut Dice) {
        let [x, y, ..] = transform.as_coeffs();
        let quarters = relief(name).map_or(0.0, |_| (y.atan2(x) / FRAC_PI_2).round().rem_euclid(4.0));
        let number = *self.dealt.entry(name).and_modify(|last| *last += 1).or_insert_with(|| dice.below(60));
        let variants = self.turned(name, quarters as u8);
        on.scene.place(&variants[number % variants.len()], transform);
    }

    /// Forgets which variants were placed.
    pub fn reshuffle(&mut self) {
        self.dealt.clear();
    }

    fn turned(&mut self, name: &'static str, quarters: u8) -> &[Arc<Symbol>] {
        let symbol = |parts| {
            let mut pen = self.pen.fresh();
            match relief(name) {
                Some(relief) => {
                    relief.draw(&mut pen, parts, Vec2::from_angle(SHADOW.angle() - f64::from(quarters) * FRAC_PI_2));
                }
                None => pen.drawing(parts, Affine::IDENTITY),
            }
            Symbol::new(pen.scene)
        };
        let drawings = (1..).map_while(|number| SHEET.find(&format!("{name}-{number}")));
        self.made.entry((name, quarters)).or_insert_with(|| drawings.map(symbol).collect())
    }
}

/// `None` for what lies flat.
fn relief(name: &str) -> Option<Shading> {
    let (height, contour) = match name {
        "crevasse" => return None,
        "tree" => (13.0, BOLD + 0.5),
        "palm" | "pine" => (8.0, FIRM),
        "snag" => (9.0, BOLD),
        "reeds" | "sedge" | "fern" => (2.0, FIRM - 0.4),
        "lilies" | "bones" | "ribcage" => (3.0, FIRM),
        "shrub" | "stones" => (4.0, FIRM + 0.5),
        "pillar" | "statue" | "brazier" => (6.0, BOLD),
        _ => return Thing::from_name(name).map(|_| Shading { height: 6.0, contour: BOLD + 0.5 }),
    };
    Some(Shading { height, contour })
}
