//! The marks of `symbols/terrain.svg` and its fellows, as shared symbols in a terrain's tones.

use std::cell::RefCell;
use std::collections::HashMap;
use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock};

use super::Tones;
use crate::art::pen::shows;
use crate::art::sheet::{Part, Sheet};
use crate::base::geometry::{Affine, Point, line, unit_at};
use crate::base::{Colour, Dice};
use crate::scene::theme::paper::SHOWS_DETAIL;
use crate::scene::{Path, Shape, Stroke, Symbol, Theme, fingerprint};

/// In points. No printer is trusted with a thinner line.
pub const THINNEST_LINE: f64 = 0.25;
/// A stamp may be placed this much smaller than it was made, and its lines will still print.
pub const SMALLEST_STAMP: f64 = 0.8;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/terrain.svg")));
static SMALL_SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/small-terrain.svg")));

static COLOURING_SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/colouring.svg")));
static CRAYON_SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/crayon.svg")));
static UPRIGHT_SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/upright.svg")));

/// The variants of one mark.
#[derive(Clone)]
pub struct Stamps(Arc<[Arc<Symbol>]>);

impl Stamps {
    /// `name` is a mark of the sheet, such as `crown`. `size` enlarges it but not its lines.
    /// `scale` is the points that a unit will take on paper.
    pub fn new(name: &str, size: f64, tones: Tones, theme: &Theme, scale: f64) -> Self {
        Self::weighted(name, (size, 1.0), tones, theme, scale)
    }

    /// The same, with lines `weight` times as wide.
    pub fn weighted(name: &str, (size, weight): (f64, f64), tones: Tones, theme: &Theme, scale: f64) -> Self {
        let thinnest = THINNEST_LINE / scale / SMALLEST_STAMP;
        let shown = |parts: &'static [Part]| parts.iter().filter(|part| shows(part, theme));
        let symbol = |parts| {
            Symbol::new(shown(parts).map(|part| painted(part, (size, weight), tones, theme, thinnest)).collect())
        };
        let key =
            (name, [size, weight, thinnest].map(f64::to_bits), tones, theme.is_coloured(), theme.of(SHOWS_DETAIL));
        Self::kept(fingerprint(&key), || Self(variants(name).map(symbol).collect()))
    }

    /// The outermost shape of each variant, `width` larger all round. Under a crowd of stamps they give it one edge.
    pub fn rims(name: &str, size: f64, tones: Tones, width: f64) -> Self {
        let pen = Stroke::new(tones.line, 2.0 * width);
        let rim = |parts: &[Part]| Symbol::new(Shape::stroked(enlarged(&parts[0], size), pen.clone()).into());
        Self::kept(fingerprint(&(name, size.to_bits(), &pen)), || Self(variants(name).map(rim).collect()))
    }

    /// For each variant, points round the least convex shape that holds it.
    pub fn hulls(name: &str) -> Vec<Vec<Point>> {
        let hull = |parts: &[Part]| {
            let points = Vec::from_iter(parts.iter().flat_map(|part| line::flatten(&part.path, 0.5)).flatten());
            let furthest = |step: u8| {
                let reach = |point: &Point| unit_at(TAU * f64::from(step) / 16.0).dot(point.to_vec2());
                points.iter().copied().max_by(|one, other| reach(one).total_cmp(&reach(other)))
            };
            let mut corners = Vec::from_iter((0..=16).filter_map(furthest));
            corners.dedup();
            corners.windows(2).flat_map(|side| line::resample(side, 12.0).split_off(1)).collect()
        };
        variants(name).map(hull).collect()
    }

    /// Every tile of a job asks for the same ones.
    fn kept(key: u64, make: impl FnOnce() -> Self) -> Self {
        const MOST_KEPT: usize = 256;
        thread_local!(static KEPT: RefCell<HashMap<u64, Stamps>> = RefCell::default());
        KEPT.with_borrow_mut(|kept| {
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.entry(key).or_insert_with(make).clone()
        })
    }

    pub fn has(name: &str) -> bool {
        variants(name).next().is_some()
    }

    /// Any number names a variant.
    pub fn variant(&self, number: usize) -> &Arc<Symbol> {
        &self.0[number % self.0.len()]
    }

    pub fn pick(&self, dice: &mut Dice) -> &Arc<Symbol> {
        dice.pick(&self.0)
    }
}

fn variants(name: &str) -> impl Iterator<Item = &'static [Part]> {
    let sheet = match name.split_once('-') {
        Some(("small", _)) => &SMALL_SHEET,
        Some(("hex" | "sign" | "child", _)) => &COLOURING_SHEET,
        Some(("crayon", _)) => &CRAYON_SHEET,
        Some(("inked" | "open", _)) => &UPRIGHT_SHEET,
        _ => &SHEET,
    };
    (1..).map_while(move |number| sheet.find(&format!("{name}-{number}")))
}

fn enlarged(part: &Part, size: f64) -> Path {
    Path::from(&part.path).transformed(Affine::scale(size))
}

fn painted(part: &Part, (size, weight): (f64, f64), tones: Tones, theme: &Theme, thinnest: f64) -> Shape {
    let fill = match part.role() {
        "pale" => Some(tones.pale),
        "light" => Some(tones.light),
        "ground" => Some(tones.ground),
        "mid" => Some(tones.mid),
        "dark" => Some(tones.dark),
        "shade" if theme.is_coloured() => Some(tones.dark),
        "shade" | "ink" => Some(tones.line),
        "white" => Some(Colour::WHITE),
        _ => None,
    };
    let pen = Stroke::new(tones.line, (weight * part.width.unwrap_or_default()).max(thinnest));
    Shape::new(enlarged(part, size), fill, (fill.is_none() || part.has("edge")).then_some(pen))
}
