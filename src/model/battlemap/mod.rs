//! TODO

pub mod grid;
pub mod scenery;

use std::collections::BTreeSet;

use serde::Serialize;

use self::grid::Board;
use self::scenery::{Going, Purpose, Thing, Venue};
use crate::base::dice::Seed;
use crate::base::geometry::Point;
use crate::base::grid::{Cell, Side};
use crate::base::named::named;

named! {
    pub enum Stain { Blood = "blood", Char = "char", Claw = "claw" }
}

named! {
    pub enum Six { Pit = "pit", Statue = "statue", Pool = "pool", Brazier = "brazier" }
}

named! {
    /// What stands in an exit.
    pub enum Gate { Open = "open", Door = "door", Secret = "secret" }
}

#[derive(Clone, Debug, Serialize)]
pub struct Exit {
    #[serde(flatten)]
    pub cell: Cell,
    pub side: Side,
    #[serde(rename = "type")]
    pub gate: Gate,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// What the sheet says beside it, which the players read.
    #[serde(skip)]
    pub plate: String,
}

impl Exit {
    /// Where it passes through the wall.
    pub fn threshold(&self, grid: Board) -> Point {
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
    pub grid: Board,
    #[serde(rename = "scene")]
    pub site: Venue,
    pub exits: Vec<Exit>,
    pub marks: Vec<Mark>,
    pub patches: Vec<Patch>,
    pub props: Vec<Prop>,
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
        self.exits.iter().filter(|exit| exit.gate != Gate::Secret)
    }

    /// The cells of a cave that are no floor.
    pub fn rock(&self) -> BTreeSet<Cell> {
        let patches = self.patches.iter().filter(|patch| patch.ground == Going::Rock);
        patches.flat_map(|patch| patch.cells.iter().copied()).collect()
    }

    pub fn purpose(&self) -> Option<Purpose> {
        if let Venue::Room(purpose) = self.site { purpose } else { None }
    }
}

#[derive(Debug, Serialize)]
pub struct Patch {
    #[serde(rename = "type")]
    pub ground: Going,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
pub struct Prop {
    #[serde(rename = "type")]
    pub thing: Thing,
    /// One, or two side by side.
    pub cells: Vec<Cell>,
    /// The wall at its back.
    pub wall: Option<Side>,
}

impl Prop {
    pub fn middle(&self, grid: Board) -> Point {
        grid.centre(self.cells[0]).midpoint(grid.centre(self.cells[self.cells.len() - 1]))
    }
}
