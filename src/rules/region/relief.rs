//! The lie of the land, as functions of place that run on without end. Lengths are in hexes.

use std::collections::HashMap;
use std::f64::consts::PI;

use super::stage::{Stage, Swell};
use crate::base::Seed;
use crate::base::geometry::{Point, Vec2};

/// Mountain ranges stand one to a square of this side.
const RANGE_SPACING: f64 = 15.0;
/// From the sea to the heart of the land, on the largest maps.
const WIDEST_LAND: f64 = 90.0;

pub struct Relief {
    seed: Seed,
    centre: Point,
    /// Somewhere inland of the centre. The other ranges are spaced from it.
    first_range: Point,
    /// The way from the sea to the interior.
    inland: Vec2,
    /// From the sea to the heart of the land.
    span: f64,
    /// Of the first stage.
    extent: Vec2,
    /// From 0 for a coast on one side, to 1 for an island.
    island: f64,
    shape: Swell,
    detail: Swell,
    upland: Swell,
    /// By square. Only ever looked up, so its order is of no account.
    ranges: HashMap<(i32, i32), Range>,
}

/// A bent ridge that tapers to both ends.
struct Range {
    centre: Point,
    along: Vec2,
    half_length: f64,
    bend: f64,
    height: f64,
}

#[derive(Clone, Copy)]
pub struct Height {
    pub height: f64,
    /// High in mountains, and less so in hills.
    pub ruggedness: f64,
}

impl Relief {
    pub fn new(stage: &Stage, water: f64) -> Self {
        let (first, last) = (stage.grid.centre(stage.area.first), stage.grid.centre(stage.area.last));
        let noise = |purpose| Swell::new(&mut stage.seed.dice(purpose));
        let (mut dice, island) = (stage.seed.dice("coast"), ((water - 0.3) / 0.2).clamp(0.0, 1.0));
        let inland = direction(dice.angle());
        let offset = inland * dice.between(1.0, 6.0) + inland.turn_90() * dice.between(-5.0, 5.0);
        Self {
            first_range: first.midpoint(last) + offset * (1.0 - 0.7 * island),
            seed: stage.seed.child("ranges"),
            centre: first.midpoint(last),
            inland,
            span: ((last.x - first.x).max(last.y - first.y) * 1.25).clamp(12.0, WIDEST_LAND),
            extent: last - first + Vec2::new(1.0, 1.0),
            island,
            shape: noise("shape"),
            detail: noise("detail"),
            upland: noise("upland"),
            ranges: HashMap::new(),
        }
    }

    pub fn at(&mut self, point: Point) -> Height {
        let base = self.base(point);
        let wander = Vec2::new(self.detail.at(point, 6.0), self.upland.at(point, 6.0)) * 1.3;
        let ridge = self.ridge(point + wander);
        let upland = self.upland.at(point + Vec2::new(40.0, 17.0), 6.5).max(0.0);
        let detail = self.detail.at(point, 2.7);
        // Ranges sink as they near the sea, and leave it headlands.
        let lift = (0.75 + 0.5 * base).clamp(0.35 - 0.2 * self.island, 1.0);
        Height {
            height: base * 0.55 + (ridge * 0.75 + upland * 0.22) * lift + detail * 0.07,
            ruggedness: (ridge + upland * 0.42) * lift + detail * 0.06,
        }
    }

    /// About −1 far out to sea, and 1 deep inland.
    fn base(&self, point: Point) -> f64 {
        let from_centre = (point - self.centre) * (PI / self.span);
        let slope = libm::sin(from_centre.dot(self.inland));
        // Past the edges of the first stage lie more islands of its size.
        let from_middle = |along: f64, extent: f64| ((along / extent + 0.6).rem_euclid(1.2) - 0.6) * 2.0;
        let offset = point - self.centre;
        let radius = libm::hypot(from_middle(offset.x, self.extent.x), from_middle(offset.y, self.extent.y));
        let dome = (1.0 - 3.6 * radius * radius * radius).max(-3.0);
        let coast = self.shape.at(point, self.span * 0.45) * 0.55
            + self.shape.at(point + Vec2::new(31.0, 77.0), self.span.min(40.0) * 0.22) * 0.32;
        (slope * (1.0 - self.island) + dome * self.island) * 0.7 + coast * (1.0 + 1.3 * self.island)
    }

    fn ridge(&mut self, point: Point) -> f64 {
        let origin = self.first_range;
        let square = ((point - origin) / RANGE_SPACING).round();
        let mut highest = 0.0_f64;
        for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (square.x as i32 + x, square.y as i32 + y))) {
            let range = self.ranges.entry((x, y)).or_insert_with(|| {
                let middle = origin + Vec2::new(x.into(), y.into()) * RANGE_SPACING;
                // Neighbouring ranges share a grain, which at the middle runs with the coast.
                let grain = libm::atan2(self.inland.x, -self.inland.y) + self.shape.at(middle, 70.0) * 1.2;
                Range::roll(self.seed.at(x, y), middle, grain, (x, y) == (0, 0))
            });
            highest = highest.max(range.height_at(point));
        }
        highest
    }
}

impl Range {
    fn roll(seed: Seed, middle: Point, grain: f64, is_first: bool) -> Self {
        let mut dice = seed.dice("range");
        let stray = if is_first { 1.5 } else { 5.0 };
        Self {
            centre: middle + Vec2::new(dice.between(-stray, stray), dice.between(-stray, stray)),
            along: direction(grain + dice.bell(0.55)),
            half_length: dice.between(8.0, 13.0),
            bend: dice.between(-0.055, 0.055),
            height: if is_first { 1.0 } else { dice.between(0.55, 1.1) },
        }
    }

    fn height_at(&self, point: Point) -> f64 {
        let offset = point - self.centre;
        let along = offset.dot(self.along);
        let across = offset.cross(self.along) - self.bend * along * along;
        let (end, flank) = (along / self.half_length, across / 1.9);
        let foot = (1.0 - across * across / 49.0).max(0.0);
        self.height * (1.0 - end * end * end.abs()).max(0.0) * foot / (1.0 + flank * flank)
    }
}

fn direction(angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    Vec2::new(cos, sin)
}
