//! What every layer needs: geometry, lengths, colours, dice, names, problems and limits.

pub mod colour;
pub mod dice;
pub mod geometry;
pub mod grid;
pub mod length;
pub mod limits;
pub mod named;
pub mod problem;
pub mod threads;

/// Marks a folder as one that hexpress builds into, and records what it wrote there.
pub const RECORD_FILE: &str = ".hexpress.json";
