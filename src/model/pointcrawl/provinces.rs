//! Which regions are neighbours. Regions count from 1, left to right and top to bottom.

use std::ops::RangeInclusive;

use crate::base::{Named, named};
use crate::model::compass::Direction;

named! {
    pub enum Edges { Stop = "stop", Wrap = "wrap" }
}

#[derive(Clone, Copy, Debug)]
pub struct Provinces {
    pub columns: i32,
    pub rows: i32,
    pub edges: Edges,
}

impl Provinces {
    pub fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn numbers(self) -> RangeInclusive<usize> {
        1..=self.count()
    }

    /// The size on which 3d6 picks the start.
    pub fn is_usual(self) -> bool {
        (self.columns, self.rows) == (4, 5)
    }

    /// Its column and row, from 0.
    pub fn cell(self, region: usize) -> (i32, i32) {
        ((region as i32 - 1) % self.columns, (region as i32 - 1) / self.columns)
    }

    pub fn leaves_the_map(self, region: usize, direction: Direction) -> bool {
        let ((column, row), (right, down)) = (self.cell(region), direction.step());
        !(0..self.columns).contains(&(column + right)) || !(0..self.rows).contains(&(row + down))
    }

    /// Clockwise from north.
    pub fn neighbours(self, region: usize) -> impl Iterator<Item = (Direction, usize)> {
        let is_open =
            move |direction: &Direction| self.edges == Edges::Wrap || !self.leaves_the_map(region, *direction);
        Direction::ALL.iter().copied().filter(is_open).map(move |direction| {
            let (right, down) = direction.step();
            let index = (region as i32 - 1 + right + down * self.columns).rem_euclid(self.count() as i32);
            (direction, index as usize + 1)
        })
    }
}
