//! Dice to model: the generators, and the dice tables. Nothing here knows of art or paper.

pub mod battlemap;
pub mod composer;
pub mod dungeon;
pub mod geomorph;
mod habits;
pub mod lairs;
pub mod mapless;
mod meeting;
mod names;
pub mod plan;
pub mod pointcrawl;
pub mod quest;
pub mod region;
pub mod rooms;
pub mod sandbox;
pub mod stock;
mod tables;
pub mod tiles;
