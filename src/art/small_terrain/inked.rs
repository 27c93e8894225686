//! In black ink only its marks tell what a hex is. So each hex has its own, which keep clear of its border.

use std::f64::consts::TAU;

use super::tract::Tract;
use super::ways::Obstacles;
use super::{Brush, Coats};
use crate::art::terrain::{CellShape, SMALLEST_STAMP, Stamps};
use crate::base::geometry::{Point, pose, unit_at};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::Tones;

/// The places that are tried in a hex lie on a spiral, and then round its edge.
const ON_SPIRAL: usize = 19;
const ROUND_EDGE: usize = 12;

/// Lengths are for one-inch hexes, and grow with the brush's zoom.
#[derive(Clone, Copy)]
pub struct Fill {
    mark: &'static str,
    size: f64,
    /// The room that it needs.
    radius: f64,
    most: usize,
    /// From one to the next.
    gap: f64,
    is_level: bool,
}

pub const fn fill(mark: &'static str, size: f64, radius: f64) -> Fill {
    Fill { mark, size, radius, most: 1, gap: 0.0, is_level: false }
}

impl Fill {
    pub const fn most(self, most: usize, gap: f64) -> Self {
        Self { most, gap, ..self }
    }

    pub const fn level(self) -> Self {
        Self { is_level: true, ..self }
    }
}

pub struct Filler {
    terrain: Terrain,
    shape: CellShape,
    zoom: f64,
    fills: Vec<(Fill, Stamps)>,
}

impl Filler {
    pub fn new(terrain: Terrain, fills: &[Fill], shape: CellShape, brush: Brush) -> Self {
        // In the smallest hexes a mark must still fit.
        let zoom = fills.iter().map(|fill| 42.0 / fill.radius).fold(brush.zoom, f64::min);
        let stamps =
            |fill: &Fill| brush.stamps(fill.mark, fill.size * zoom / brush.zoom, Tones::of(terrain, brush.theme));
        Self { terrain, shape, zoom, fills: fills.iter().map(|fill| (*fill, stamps(fill))).collect() }
    }

    pub(super) fn paint(&self, tract: &Tract, obstacles: &Obstacles, brush: Brush, coats: &mut Coats) {
        for (hex, _) in tract.own_plots().filter(|&(hex, _)| tract.is(hex, self.terrain)) {
            let (centre, mut taken) = (tract.centre(hex), Vec::<(Point, f64)>::new());
            let dice = &mut brush.chances.at(centre);
            for (fill, stamps) in &self.fills {
                let (radius, turn, before) = (fill.radius * self.zoom, dice.angle(), taken.len());
                let (reach, first) = (0.5 * CELL - radius - 3.0, if fill.most > 1 { 3 + dice.below(4) } else { 0 });
                let spiral = (first..first + ON_SPIRAL).map(|step| (step % ON_SPIRAL) as f64);
                let spiral = spiral.map(|step| unit_at(turn + 2.4 * step) * reach * (step / ON_SPIRAL as f64).sqrt());
                let edge = (0..ROUND_EDGE).map(|step| unit_at(step as f64 * TAU / 12.0));
                let edge =
                    edge.map(|way| way * reach * 0.5 * CELL / (0.5 * CELL - self.shape.inside(way * 0.5 * CELL, CELL)));
                for point in spiral.chain(edge).map(|offset| centre + offset) {
                    let is_apart = taken.iter().enumerate().all(|(index, &(other, own))| {
                        other.distance(point) > if index < before { own + radius } else { fill.gap * self.zoom }
                    });
                    // The shore wanders, and nothing crosses it.
                    let wet = tract.depth(point, Terrain::Water);
                    let is_in_its_element = if self.terrain == Terrain::Water { wet > 0.8 } else { wet < 0.26 };
                    if taken.len() - before < fill.most
                        && is_apart
                        && is_in_its_element
                        && obstacles.is_open(point, 0.85 * radius)
                    {
                        // A file is far smaller when turns and sizes repeat.
                        let angle = if fill.is_level { 0.0 } else { dice.below(7) as f64 * TAU / 7.0 };
                        let size = SMALLEST_STAMP + 0.1 + 0.1 * dice.below(2) as f64;
                        coats.plants.place(stamps.pick(dice), pose(point.round(), angle, size));
                        taken.push((point, radius));
                    }
                }
            }
        }
    }
}
