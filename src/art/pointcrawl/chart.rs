//! Where things lie on the map, in points: a grid of regions, pulled well out of true.

use std::f64::consts::{PI, TAU};

use kurbo::{CubicBez, ParamCurve};

use crate::base::geometry::{Point, Rect, Size, Vec2, line, pairs};
use crate::base::{Dice, Seed};
use crate::model::pointcrawl::{Edges, Provinces};

/// Outside a map that wraps, where its paths say what they lead to.
const WRAP_MARGIN: f64 = 17.0;
/// A course takes this many steps from one of its knots to the next.
pub const STEPS: usize = 12;

/// A region's column and row. It may be off the map.
pub type Square = (i32, i32);
/// Where four regions meet, counted like the region below and to the right of it.
pub type Meeting = (i32, i32);

pub struct Chart {
    pub grid: Provinces,
    /// What the regions cover.
    pub land: Rect,
    pub cell: Size,
    pub seed: Seed,
    /// Of the bends in its columns and in its rows.
    phases: [f64; 2],
}

impl Chart {
    pub fn margin(grid: Provinces) -> f64 {
        if grid.edges == Edges::Wrap { WRAP_MARGIN } else { 0.0 }
    }

    pub fn new(grid: Provinces, size: Size, seed: Seed) -> Self {
        let land = size.to_rect().inset(-Self::margin(grid));
        let cell = Size::new(land.width() / f64::from(grid.columns), land.height() / f64::from(grid.rows));
        let phases = ["across", "down"].map(|way| seed.dice(way).angle());
        Self { grid, land, cell, seed, phases }
    }

    /// How large signs are: 1 on the usual map.
    pub fn scale(&self) -> f64 {
        (self.cell.min_side() / 120.0).min(1.5)
    }

    fn is_side(&self, (x, y): Meeting) -> (bool, bool) {
        (x == 0 || x == self.grid.columns, y == 0 || y == self.grid.rows)
    }

    /// Whether four regions meet there.
    pub fn is_inland(&self, (x, y): Meeting) -> bool {
        (1..self.grid.columns).contains(&x) && (1..self.grid.rows).contains(&y)
    }

    pub fn all_corners(&self) -> impl Iterator<Item = Meeting> + use<> {
        pairs(0..=self.grid.columns, 0..=self.grid.rows)
    }

    /// Of a point that is measured in regions.
    pub fn place(&self, at: Point) -> Point {
        self.land.origin() + (at.x * self.cell.width, at.y * self.cell.height)
    }

    /// Where a region's ways meet. Small regions have less room to give, and so have those that ways leave the map from.
    pub fn hub(&self, (x, y): Square) -> Point {
        let (mut dice, at) = (self.seed.at(x, y).dice("hub"), Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
        let freedom = self.scale().min(1.0).powi(3) * if self.grid.edges == Edges::Wrap { 0.3 } else { 1.0 };
        // Rows and columns are staggered.
        let stagger = |index: i32| if index % 2 == 0 { 0.04 } else { -0.04 };
        let mut stray = |phase: f64, (along, across): (f64, f64), count: i32, stagger: f64| {
            // Whole rows and columns wind, most of all in the middle of the map.
            let bend =
                0.23 * libm::sin(1.45 * across + 0.25 * along + phase) * libm::sin(PI * along / f64::from(count));
            // The outer regions have fewer ways, and so can spare some room.
            let spread = 0.16 * (2.0 * along / f64::from(count) - 1.0);
            let share = bend + stagger + spread + dice.between(-0.03, 0.03);
            (along + share * freedom).clamp(0.33, f64::from(count) - 0.33)
        };
        let across = stray(self.phases[0], (at.x, at.y), self.grid.columns, stagger(y));
        self.place(Point::new(across, stray(self.phases[1], (at.y, at.x), self.grid.rows, 0.8 * stagger(x))))
    }

    /// Inland, it is where the two diagonal ways cross.
    pub fn corner(&self, (x, y): Meeting) -> Point {
        let hub = |left: i32, up: i32| {
            self.hub(((x - left).clamp(0, self.grid.columns - 1), (y - up).clamp(0, self.grid.rows - 1)))
        };
        let middle = hub(1, 1).midpoint(hub(0, 0)).midpoint(hub(0, 1).midpoint(hub(1, 0)));
        let (even, (fixed_x, fixed_y)) = (self.place(Point::new(x.into(), y.into())), self.is_side((x, y)));
        Point::new(if fixed_x { even.x } else { middle.x }, if fixed_y { even.y } else { middle.y })
    }

    /// Clockwise from the top left.
    pub fn corners(&self, region: usize) -> [Meeting; 4] {
        let (x, y) = self.grid.cell(region);
        [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    }
}

/// A smooth course through every knot. Between them it swings aside, by up to `sway` of the distance.
pub fn winding(knots: &[Point], sway: f64, dice: &mut Dice) -> Vec<Point> {
    let mut course = vec![knots[0]];
    for (index, pair) in knots.windows(2).enumerate() {
        let span = pair[1] - pair[0];
        let arm = |knot| -> Vec2 { line::normal(knots, knot).turn_90() * span.length() / -3.0 };
        let curve = CubicBez::new(pair[0], pair[0] + arm(index), pair[1] - arm(index + 1), pair[1]);
        let phase = dice.angle();
        course.extend((1..=STEPS).map(|step| {
            let share = step as f64 / STEPS as f64;
            curve.eval(share) + span.turn_90() * sway * libm::sin(TAU * share + phase) * libm::sin(PI * share).powi(2)
        }));
    }
    course
}
