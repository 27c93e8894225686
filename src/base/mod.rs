//! What every layer needs: geometry, lengths, colours, dice, names, problems and limits.

pub mod colour;
pub mod dice;
pub mod english;
pub mod geometry;
pub mod grid;
pub mod length;
pub mod limits;
pub mod named;
pub mod problem;
mod sort;
pub mod threads;

pub use self::colour::Colour;
pub use self::dice::{Dice, Seed};
pub use self::grid::{Area, Cell, HexGrid, Orientation, Shift, Side};
pub use self::length::{inches, parse_length, parse_number};
pub(crate) use self::named::named;
pub use self::named::{Named, capitalised, fold, listed, nearest, numbered_id};
pub use self::problem::{Place, Problem, Result, Source, counted, quoted, thousands};
pub use self::sort::Sort;

/// Marks a folder as one that hexpress builds into, and records what it wrote there.
pub const RECORD_FILE: &str = ".hexpress.json";
