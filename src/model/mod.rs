//! The things of the game as plain data, one of each. Nothing here knows of dice, points or settings.

pub mod battlemap;
pub mod bestiary;
pub mod compass;
pub mod counter;
pub mod creature;
pub mod dungeon;
pub mod land;
pub mod outfit;
pub mod plan;
pub mod pointcrawl;
pub mod region;
pub mod rooms;
pub mod sandbox;
pub mod stock;
pub mod tables;
pub mod tile;
pub mod unit;
pub mod way;

pub use self::compass::Direction;
pub use self::land::{Feature, Terrain};
pub use self::way::{Course, Way};
