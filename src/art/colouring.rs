//! What `symbols/colouring.svg` has for both terrain painters: a plain symbol for each terrain, and a picture of each
//! feature for a child.

use std::f64::consts::TAU;

use super::looks::look_of;
use super::terrain::{CellShape, Stamps};
use crate::base::Dice;
use crate::base::geometry::{Maths, Point, pose, unit_at};
use crate::model::tile::CELL;
use crate::model::{Feature, Terrain};
use crate::scene::theme::land;
use crate::scene::{Scene, Theme, Tones};

/// In points: hexes under this take the plainer marks.
pub const FINE_HEX: f64 = 18.0;
/// How far a feature's picture reaches as it is drawn.
pub const PICTURE_RADIUS: f64 = 42.0;
/// In points: in a smaller hex a picture's lines would run together.
const SMALLEST_PICTURED_HEX: f64 = 26.0;

/// Whether a feature is drawn as a picture, in hexes of so many points.
pub fn has_picture(feature: Feature, hex: f64, theme: &Theme) -> bool {
    theme.of(land::IS_FOR_CRAYONS) && hex >= SMALLEST_PICTURED_HEX && Stamps::has(&format!("child-{feature}"))
}

/// Lines are `weight` times as wide as on the sheet. `scale` is the points that a unit will take on paper.
pub fn pictures(feature: Feature, radius: f64, weight: f64, theme: &Theme, scale: f64) -> Stamps {
    let (name, size) = (format!("child-{feature}"), radius / PICTURE_RADIUS);
    Stamps::weighted(&name, (size, weight), Tones::of(Terrain::Plains, theme), theme, scale)
}

/// One size of a terrain's symbol. Lengths are for a cell that is 100 across.
struct Fit {
    is_whole: bool,
    radius: f64,
    /// How far from the middle of the cell it may stand, from the best distance on.
    rings: &'static [f64],
    most: usize,
}

/// From the symbol that a hex would rather have to the one that it can nearly always take.
const FITS: [Fit; 5] = [
    Fit { is_whole: true, radius: 37.0, rings: &[0.0], most: 1 },
    Fit { is_whole: true, radius: 28.0, rings: &[0.0, 10.0, 18.0], most: 1 },
    Fit { is_whole: false, radius: 18.0, rings: &[27.0, 20.0, 33.0], most: 2 },
    Fit { is_whole: false, radius: 13.0, rings: &[33.0, 39.0, 25.0], most: 2 },
    Fit { is_whole: false, radius: 9.5, rings: &[37.0, 43.0], most: 3 },
];
/// In the smallest hexes, more than one would run together.
const SMALL_FITS: [Fit; 3] = [
    Fit { is_whole: false, radius: 29.0, rings: &[0.0, 14.0], most: 1 },
    Fit { is_whole: false, radius: 19.0, rings: &[26.0, 32.0], most: 1 },
    Fit { is_whole: false, radius: 14.0, rings: &[33.0, 38.0], most: 1 },
];

/// A terrain's plain symbol, which keeps clear of its cell's border.
pub struct Emblems {
    /// Its angle, for a cell's luck.
    turn: fn(f64) -> f64,
    shape: CellShape,
    cell: f64,
    /// Each with its radius.
    sizes: Vec<(&'static Fit, f64, Stamps)>,
}

impl Emblems {
    /// For cells of a shape and a size in units, each of which takes `scale` points.
    pub fn new(terrain: Terrain, (shape, cell): (CellShape, f64), theme: &Theme, scale: f64) -> Self {
        let (hex, tones) = (cell * scale, Tones::of(terrain, theme));
        // A large hex keeps room for a pencil, unless it is for crayons.
        let largest = if theme.of(land::IS_FOR_CRAYONS) { CELL } else { 37.0 * (36.0 / hex).power(0.25) };
        let size = |fit: &'static Fit| {
            let (kind, drawn) = if fit.is_whole { ("hex", 40.0) } else { ("sign", 12.5) };
            let own = Some(format!("{kind}-{terrain}")).filter(|name| Stamps::has(name));
            let name = own.unwrap_or_else(|| format!("{kind}-{}", terrain.like()));
            let radius = fit.radius.min(largest) * cell / CELL;
            // Passed off as smaller than it is, so that its lines are firm enough to hold paint.
            (fit, radius, Stamps::new(&name, radius / drawn, tones, theme, 0.8 * scale))
        };
        let fits: &'static [Fit] = if hex >= FINE_HEX { &FITS } else { &SMALL_FITS };
        Self { turn: look_of(terrain).turn, shape, cell, sizes: fits.iter().map(size).collect() }
    }

    /// The largest that the cell has room for. `is_clear` is asked about a place and a radius.
    pub fn place(
        &self,
        scene: &mut Scene,
        centre: Point,
        turn: f64,
        dice: &mut Dice,
        is_clear: impl Fn(Point, f64) -> bool,
    ) {
        let (first, size) = (dice.below(12), self.cell / CELL);
        for (fit, radius, stamps) in &self.sizes {
            let ring = |&reach: &f64| {
                let steps = first..first + if reach > 0.0 { 12 } else { 1 };
                steps.map(move |step| unit_at(step as f64 * TAU / 12.0) * reach * size)
            };
            let mut points = Vec::<Point>::new();
            for offset in fit.rings.iter().flat_map(ring) {
                let (point, is_inside) = (centre + offset, self.shape.inside(offset, self.cell) > radius + 2.5 * size);
                let is_apart = points.iter().all(|&other| point.distance(other) > 2.3 * radius);
                if points.len() < fit.most && is_inside && is_apart && is_clear(point, *radius) {
                    points.push(point);
                }
            }
            for &point in &points {
                scene.place(stamps.pick(dice), pose(point, turn + (self.turn)(dice.unit()), 1.0));
            }
            if !points.is_empty() {
                return;
            }
        }
    }
}
