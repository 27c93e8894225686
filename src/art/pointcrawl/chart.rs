//! Where things lie on the map, in points: a grid of regions, pulled well out of true.

use crate::base::Seed;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Point, Rect, Size, Vec2, pairs};
use crate::model::Direction;
use crate::model::pointcrawl::{Edges, Provinces};

/// Outside a map that wraps, where its paths say what they lead to.
const WRAP_MARGIN: f64 = 17.0;

/// Where four regions meet, counted like the region below and to the right of it.
pub type Meeting = (i32, i32);

/// The corners that a border joins to this one. Some may be off the map.
pub fn next_to((x, y): Meeting) -> [Meeting; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

pub struct Chart {
    pub grid: Provinces,
    /// What the regions cover.
    pub land: Rect,
    pub cell: Size,
    pub seed: Seed,
    /// How far corners are carried across and down, together with their neighbours.
    drift: [Noise; 2],
}

impl Chart {
    pub fn margin(grid: Provinces) -> f64 {
        if grid.edges == Edges::Wrap { WRAP_MARGIN } else { 0.0 }
    }

    pub fn new(grid: Provinces, size: Size, seed: Seed) -> Self {
        let land = size.to_rect().inset(-Self::margin(grid));
        let cell = Size::new(land.width() / f64::from(grid.columns), land.height() / f64::from(grid.rows));
        let drift = ["across", "down"].map(|way| Noise::new(&mut seed.dice(way), 3.6));
        Self { grid, land, cell, seed, drift }
    }

    /// How large signs are: 1 on the usual map.
    pub fn scale(&self) -> f64 {
        (self.cell.min_side() / 128.0).min(1.5)
    }

    fn is_side(&self, (x, y): Meeting) -> (bool, bool) {
        (x == 0 || x == self.grid.columns, y == 0 || y == self.grid.rows)
    }

    /// Whether four regions meet there.
    pub fn is_inland(&self, corner: Meeting) -> bool {
        self.is_side(corner) == (false, false)
    }

    pub fn all_corners(&self) -> impl Iterator<Item = Meeting> + use<> {
        pairs(0..=self.grid.columns, 0..=self.grid.rows)
    }

    /// Small regions have less room to give, so their corners stray less.
    pub fn corner(&self, (x, y): Meeting) -> Point {
        let (mut dice, at) = (self.seed.at(x, y).dice("corner"), Point::new(x.into(), y.into()));
        let (fixed_x, fixed_y) = self.is_side((x, y));
        let mut stray = |drift: Noise, is_fixed| {
            let share = 0.2 * libm::tanh(drift.at(at)) + dice.between(-0.06, 0.06);
            if is_fixed { 0.0 } else { share * self.scale().min(1.0) }
        };
        let at = at + (stray(self.drift[0], fixed_x), stray(self.drift[1], fixed_y));
        self.land.origin() + (at.x * self.cell.width, at.y * self.cell.height)
    }

    /// Whether two neighbouring corners lie along the map's own border.
    pub fn is_outer(&self, from: Meeting, to: Meeting) -> bool {
        (from.0 == to.0 && self.is_side(from).0) || (from.1 == to.1 && self.is_side(to).1)
    }

    /// Clockwise from the top left.
    pub fn corners(&self, region: usize) -> [Meeting; 4] {
        let (x, y) = self.grid.cell(region);
        [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    }

    pub fn centre(&self, region: usize) -> Point {
        let sum: Vec2 = self.corners(region).map(|corner| self.corner(corner).to_vec2()).into_iter().sum();
        (sum / 4.0).to_point()
    }
}

pub fn is_diagonal(direction: Direction) -> bool {
    !Direction::CARDINAL.contains(&direction)
}
