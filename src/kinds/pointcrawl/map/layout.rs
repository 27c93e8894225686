//! Where things lie on the map, in points: a grid of regions, pulled a little out of true.

use std::f64::consts::PI;

use crate::dice::Seed;
use crate::geometry::{Point, Rect, Size, Vec2};
use crate::kinds::crawl::Direction;
use crate::kinds::pointcrawl::grid::{Edges, Grid};

/// A border is drawn through this many steps. Its middle point is where paths cross.
const STEPS: usize = 24;
/// Outside a map that wraps, where its paths say what they lead to.
const WRAP_MARGIN: f64 = 24.0;

/// Where four regions meet, counted like the region below and to the right of it.
pub type Corner = (i32, i32);

pub struct Layout {
    pub grid: Grid,
    /// What the regions cover.
    pub land: Rect,
    pub cell: Size,
    pub seed: Seed,
}

impl Layout {
    pub fn margin(grid: Grid) -> f64 {
        if grid.edges == Edges::Wrap { WRAP_MARGIN } else { 0.0 }
    }

    pub fn new(grid: Grid, size: Size, seed: Seed) -> Self {
        let land = size.to_rect().inset(-Self::margin(grid));
        let cell = Size::new(land.width() / f64::from(grid.columns), land.height() / f64::from(grid.rows));
        Self { grid, land, cell, seed }
    }

    /// How large signs are: 1 on the usual map.
    pub fn scale(&self) -> f64 {
        (self.cell.min_side() / 128.0).min(1.5)
    }

    fn is_side(&self, (x, y): Corner) -> (bool, bool) {
        (x == 0 || x == self.grid.columns, y == 0 || y == self.grid.rows)
    }

    pub fn corner(&self, (x, y): Corner) -> Point {
        let mut dice = self.seed.at(x, y).dice("corner");
        let (fixed_x, fixed_y) = self.is_side((x, y));
        let mut place =
            |index: i32, is_fixed| f64::from(index) + if is_fixed { 0.0 } else { dice.between(-0.06, 0.06) };
        self.land.origin() + (place(x, fixed_x) * self.cell.width, place(y, fixed_y) * self.cell.height)
    }

    /// Whether a river runs between two neighbouring corners. The map's own border has one only if paths cross it.
    pub fn has_river(&self, from: Corner, to: Corner) -> bool {
        let (from_side, to_side) = (self.is_side(from), self.is_side(to));
        let is_outer = (from.0 == to.0 && from_side.0) || (from.1 == to.1 && to_side.1);
        !is_outer || self.grid.edges == Edges::Wrap
    }

    /// The same line, whichever end it is asked from.
    pub fn border(&self, from: Corner, to: Corner) -> Vec<Point> {
        if to < from {
            return self.border(to, from).into_iter().rev().collect();
        }
        let (start, end) = (self.corner(from), self.corner(to));
        if !self.has_river(from, to) {
            return vec![start, end];
        }
        let mut dice = self.seed.at(from.0, from.1).nth(usize::from(from.0 == to.0)).dice("border");
        let mut sway = |most: f64| dice.between(0.4 * most, most) * if dice.chance(0.5) { 1.0 } else { -1.0 };
        let waves = [(1.0, sway(0.025)), (2.0, sway(0.05)), (3.0, sway(0.02)), (5.0, sway(0.014))];
        let point = |step: usize| {
            let share = step as f64 / STEPS as f64;
            let aside: f64 = waves.iter().map(|(turns, reach)| reach * libm::sin(turns * share * PI)).sum();
            start.lerp(end, share) + (end - start).turn_90() * aside
        };
        (0..=STEPS).map(point).collect()
    }

    /// Clockwise from the top left.
    fn corners(&self, region: usize) -> [Corner; 4] {
        let (x, y) = self.grid.cell(region);
        [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    }

    pub fn outline(&self, region: usize) -> Vec<Point> {
        let corners = self.corners(region);
        (0..4).flat_map(|side| self.border(corners[side], corners[(side + 1) % 4]).into_iter().skip(1)).collect()
    }

    /// Where its paths meet.
    pub fn centre(&self, region: usize) -> Point {
        let sum: Vec2 = self.corners(region).map(|corner| self.corner(corner).to_vec2()).into_iter().sum();
        (sum / 4.0).to_point()
    }

    /// Where a path meets the water: in the middle of a border, or at a corner, where rivers join in a pool.
    pub fn crossing(&self, region: usize, direction: Direction) -> Point {
        let (corners, side) = (self.corners(region), direction as usize / 2);
        let next = corners[(side + 1) % 4];
        if is_diagonal(direction) { self.corner(next) } else { self.border(corners[side], next)[STEPS / 2] }
    }
}

pub fn is_diagonal(direction: Direction) -> bool {
    !Direction::CARDINAL.contains(&direction)
}
