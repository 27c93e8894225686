//! The eight points of the compass.

use crate::base::{Named, named};

named! {
    /// Clockwise, so that a d8 picks one.
    pub enum Direction {
        North = "north",
        NorthEast = "north-east",
        East = "east",
        SouthEast = "south-east",
        South = "south",
        SouthWest = "south-west",
        West = "west",
        NorthWest = "north-west",
    }
}

impl Direction {
    pub const CARDINAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Columns to the right and rows down.
    pub fn step(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    pub fn initials(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }
}
