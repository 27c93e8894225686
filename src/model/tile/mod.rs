//! A wilderness tile as plain data.

pub mod board;

use super::{Course, Feature, Terrain};
use crate::base::{Seed, named};

/// From one cell's centre to its neighbour's.
pub const CELL: f64 = 100.0;

pub struct Tile {
    /// Clockwise from the top.
    pub sides: Vec<TileSide>,
    /// The terrain of the corners, and of the sides that name no other.
    pub base: Terrain,
    pub inside: Inside,
    /// For its drawing.
    pub seed: Seed,
}

/// Cells are named by their index on the board.
pub struct Inside {
    pub terrain: Vec<Terrain>,
    pub feature: Option<(usize, Feature)>,
    /// Each starts at a side, and ends at another or within the tile.
    pub courses: Vec<Course<TileStop>>,
}

impl Inside {
    pub fn feature_in(&self, cell: usize) -> Option<Feature> {
        self.feature.filter(|&(at, _)| at == cell).map(|(_, feature)| feature)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileStop {
    /// Its midpoint.
    Side(usize),
    Cell(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSide {
    Copse,
    Terrain(Terrain),
    River,
    Road,
}

named! {
    pub enum TileShape { Hex = "hex" | "hexagon", Square = "square" }
}

impl TileShape {
    pub fn sides(self) -> usize {
        if self == Self::Hex { 6 } else { 4 }
    }
}

impl TileSide {
    pub fn name(self) -> &'static str {
        match self {
            Self::Copse => "copse",
            Self::River => "river",
            Self::Road => "road",
            Self::Terrain(terrain) => terrain.name(),
        }
    }

    pub fn is_way(&self) -> bool {
        matches!(self, Self::River | Self::Road)
    }
}
