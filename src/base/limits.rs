//! Past these a job is refused before the work or the allocation.

pub const FILE_BYTES: u64 = 50_000_000;
/// For JSON that hexpress saved: a map of the largest size takes more than other files may.
pub const OWN_JSON_BYTES: u64 = 200_000_000;
pub const YAML_DEPTH: usize = 64;
/// Counted with every alias written out.
pub const YAML_NODES: usize = 1_000_000;
pub const MAP_CELLS: usize = 250_000;
pub const PIECES: usize = 100_000;
/// The most of one creature that dice put in a meeting, and for which `for` prints counters.
pub const MEETING: u32 = 24;
pub const PAGES: usize = 5_000;
pub const PIXELS: u64 = 250_000_000;
/// In a user's SVG, with every `use` written out.
pub const SVG_ELEMENTS: usize = 1_000_000;
pub const SVG_DEPTH: usize = 100;
