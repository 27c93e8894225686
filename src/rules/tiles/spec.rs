//! What a set of tiles is rolled from.

use crate::base::Place;
use crate::model::Terrain;
use crate::model::tile::{TileShape, TileSide};

pub struct Spec {
    pub shape: TileShape,
    pub size: f64,
    pub count: Count,
    /// None comes twice.
    pub edges: Vec<TileSide>,
    pub base: Terrain,
    /// In the terrains' own order, so that the order typed moves nothing. Every weight is above 0.
    pub terrains: Vec<(Terrain, f64)>,
    pub features: f64,
    /// Cells across. A square tile has cells too, which are never drawn.
    pub across: usize,
    pub grid: bool,
    pub label: bool,
    pub assemble: Option<Assembly>,
    /// How often each tile is rolled again, by its index.
    pub rerolls: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Count {
    Number(usize),
    Complete,
}

pub struct Assembly {
    pub columns: usize,
    pub rows: usize,
    pub place: Place,
}

impl Spec {
    pub fn has(&self, terrain: Terrain) -> bool {
        self.terrains.iter().any(|&(listed, _)| listed == terrain)
    }
}
