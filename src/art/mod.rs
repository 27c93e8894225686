//! Art that kinds share. Fixed drawings live in `symbols/`; what follows the map is code.

pub mod dungeon;
pub mod features;
pub mod figures;
pub mod halos;
mod look;
pub mod pen;
pub mod sheet;
pub mod sketch;
pub mod small_terrain;
pub mod swatch;
pub mod terrain;

pub use look::{Look, PALETTE_NAMES, Style};
