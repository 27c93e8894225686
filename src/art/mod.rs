//! The painters of the model. Fixed drawings live in `symbols/`; what follows the map is code.

pub mod battlemap;
mod colouring;
pub mod counter;
pub mod dungeon;
pub mod features;
pub mod figures;
mod halos;
pub mod landmarks;
mod looks;
pub mod panorama;
mod pen;
pub mod plan;
pub mod pointcrawl;
pub mod portrait;
pub mod region;
pub mod scenery;
mod sheet;
mod sketch;
pub mod small_terrain;
pub mod terrain;
pub mod tile;
pub mod vignette;
pub mod vista;
mod ways;
