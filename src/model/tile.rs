//! A wilderness tile, as far as rules and art must agree on it.

use super::land::Terrain;
use crate::base::named::named;

/// From one cell's centre to its neighbour's.
pub const CELL: f64 = 100.0;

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

pub fn side_name(side: TileSide) -> &'static str {
    match side {
        TileSide::Copse => "copse",
        TileSide::River => "river",
        TileSide::Road => "road",
        TileSide::Terrain(terrain) => terrain.name(),
    }
}
