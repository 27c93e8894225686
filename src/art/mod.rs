//! Art that kinds share. Fixed drawings live in `symbols/`; what follows the map is code.

mod look;
pub mod sheet;
pub mod terrain;

pub use look::{Look, PALETTE_NAMES, Style};
