//! Files to model: tables, pictures and other tools' maps.

pub mod bestiary;
pub mod dice_tables;
pub mod icons;
mod json;
pub mod own_tiles;
pub mod picture;
pub mod plan;
pub mod region;
pub mod table;
