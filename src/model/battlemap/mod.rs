//! Ground to fight on: its grid, exits, patches, marks and props.

mod grid;
mod plan;
mod scenery;

use std::collections::BTreeSet;

use serde::Serialize;

pub use self::grid::{BattleGrid, CELL, Lattice, megahex};
pub use self::scenery::{Purpose, Stand, Surface, Thing, Venue};
use super::plan::Door;
use crate::base::geometry::Point;
use crate::base::{Cell, Named, Seed, Side, named};

named! {
    pub enum Stain { Blood = "blood", Char = "char", Claw = "claw" }
}

named! {
    pub enum Six { Pit = "pit", Statue = "statue", Pool = "pool", Brazier = "brazier" }
}

#[derive(Clone, Debug, Serialize)]
pub struct Exit {
    #[serde(flatten)]
    pub cell: Cell,
    pub side: Side,
    #[serde(rename = "type")]
    pub door: Door,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// What the sheet says beside it, which the players read.
    #[serde(skip)]
    pub plate: String,
}

impl Exit {
    /// Where it passes through the wall.
    pub fn threshold(&self, grid: BattleGrid) -> Point {
        grid.on_wall(grid.centre(self.cell), self.side)
    }
}

#[derive(Debug, Serialize)]
pub struct Mark {
    #[serde(flatten)]
    pub cell: Cell,
    #[serde(rename = "type")]
    pub stain: Stain,
    pub roll: Option<u32>,
    pub result: Option<&'static str>,
}

impl Mark {
    /// The name of what the map shows in its cell.
    pub fn shown(&self) -> &'static str {
        self.result.unwrap_or(self.stain.name())
    }
}

#[derive(Debug, Serialize)]
pub struct Battlemap {
    #[serde(flatten)]
    pub grid: BattleGrid,
    #[serde(rename = "scene")]
    pub venue: Venue,
    pub exits: Vec<Exit>,
    pub marks: Vec<Mark>,
    pub patches: Vec<Patch>,
    pub props: Vec<PlacedThing>,
    /// They join the exits. Only marks lie on them.
    #[serde(skip)]
    pub ways: Vec<Vec<Point>>,
    /// For what the art leaves to chance.
    #[serde(skip)]
    pub seed: Seed,
}

impl Battlemap {
    /// A map is played on, so it never shows a secret door.
    pub fn shown_exits(&self) -> impl Iterator<Item = &Exit> {
        self.exits.iter().filter(|exit| exit.door.as_seen() != Door::Wall)
    }

    /// The cells that patches of one surface cover.
    pub fn cells_of(&self, surface: Surface) -> BTreeSet<Cell> {
        let patches = self.patches.iter().filter(|patch| patch.surface == surface);
        patches.flat_map(|patch| patch.cells.iter().copied()).collect()
    }

    pub fn purpose(&self) -> Option<Purpose> {
        if let Venue::Room(purpose) = self.venue { purpose } else { None }
    }

    /// On a room's walls, about five cells apart, where no exit or furniture is in the way.
    pub fn torches(&self) -> Vec<(Point, Side)> {
        let (grid, mut torches) = (self.grid, Vec::new());
        for &side in Side::ALL.iter().filter(|_| matches!(self.venue, Venue::Room(_))) {
            let furniture =
                self.props.iter().filter(|prop| prop.wall.is_some()).flat_map(|prop| prop.cells.iter().copied());
            let taken: Vec<Point> =
                furniture.chain(self.shown_exits().map(|exit| exit.cell)).map(|cell| grid.centre(cell)).collect();
            let length = grid.bounds().size().to_vec2().cross(side.outward()).abs();
            let count = (length / (4.5 * CELL)).round() as usize;
            for index in 0..count {
                let along = length * (index as f64 + 0.5) / count as f64;
                let at = grid.on_wall(Point::new(along, along), side);
                if taken.iter().all(|other| other.distance(at) > CELL) {
                    torches.push((at, side));
                }
            }
        }
        torches
    }
}

#[derive(Debug, Serialize)]
pub struct Patch {
    #[serde(rename = "type")]
    pub surface: Surface,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
pub struct PlacedThing {
    #[serde(rename = "type")]
    pub thing: Thing,
    /// One, or two side by side.
    pub cells: Vec<Cell>,
    /// The wall at its back.
    pub wall: Option<Side>,
}

impl PlacedThing {
    pub fn middle(&self, grid: BattleGrid) -> Point {
        grid.centre(self.cells[0]).midpoint(grid.centre(self.cells[self.cells.len() - 1]))
    }
}
