//! Scene to bytes. Nothing here knows any kind.

pub mod json;
mod number;
pub mod pdf;
pub mod png;
pub mod svg;
pub mod vtt;
