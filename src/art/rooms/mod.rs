//! TODO

pub mod doors;
pub mod flooring;
pub mod furniture;
