//! Scene to bytes. Nothing here knows any kind.

pub mod png;
mod raster;
pub mod vtt;
