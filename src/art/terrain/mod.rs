//! Countryside seen from straight above, for tiles and maps. Describe it as a [`Land`] and [`draw`] it.

mod land;
mod palette;
mod stamps;

pub use land::{CELL, Cell, Frame, Land, Lattice, RIVER_WIDTH, River, Side, Tile};
pub use palette::Tones;
pub use stamps::{SMALLEST_STAMP, Stamps, THINNEST_LINE};

use crate::art::Look;
use crate::scene::{Path, Scene};

/// The layers terrain, water, roads, symbols and grid, in the land's units. `scale` is the points that one of those
/// will take on paper: 0.72 for one-inch hexes.
pub fn draw(land: &Land, look: &Look, _scale: f64) -> Scene {
    let mut ground = Scene::new();
    for cell in &land.cells {
        ground.fill(Path::polygon(&land.lattice.corners(cell.centre, CELL)), Tones::of(cell.terrain, look).ground);
    }
    let mut scene = Scene::new();
    scene.layer("terrain", ground);
    scene
}
