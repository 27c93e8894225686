//! Tests that need several layers at once.

mod battlemaps;
mod dungeons;
mod geomorphs;
mod layers;
mod pictures;
mod reference;
mod stocking;
mod terrain;
