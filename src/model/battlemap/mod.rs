//! Ground to fight on: its grid, exits, patches, marks and props.

mod grid;
mod placed;
mod plan;
mod scenery;

use std::collections::BTreeSet;

use serde::Serialize;

pub use self::grid::{BattleGrid, CELL, Lattice, megahex};
pub use self::placed::{PlacedThing, as_faced, block_from};
pub use self::scenery::{Purpose, Site, Stand, Surface, Venue};
use super::plan::Door;
use crate::base::geometry::{Point, corners_of};
use crate::base::{Area, Cell, Named, Seed, Side, named};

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
    /// As it was asked for: a room whose purpose was rolled is a room.
    pub scene: &'static str,
    #[serde(skip)]
    pub venue: Venue,
    pub exits: Vec<Exit>,
    pub marks: Vec<Mark>,
    pub patches: Vec<Patch>,
    pub props: Vec<PlacedThing>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Partition>,
    /// Things that are never drawn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<PlacedThing>,
    /// The side that a site's road or aisle leads to.
    #[serde(skip)]
    pub head: Side,
    /// Whether a rug or the like may lie in the middle of its floor.
    #[serde(skip)]
    pub has_inlay: bool,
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

    /// Torches or windows in the outer walls, some cells apart, where no exit, wall or furniture is in the way.
    pub fn lights(&self) -> Vec<(Point, Side)> {
        let (grid, mut lights) = (self.grid, Vec::new());
        for &side in Side::ALL.iter().filter(|_| self.venue.is_indoors()) {
            let furniture =
                self.props.iter().filter(|prop| prop.wall.is_some()).flat_map(|prop| prop.cells.iter().copied());
            let cells = furniture.chain(self.shown_exits().map(|exit| exit.cell)).map(|cell| grid.centre(cell));
            let mut taken: Vec<Point> = cells.chain(self.walls.iter().flat_map(|wall| wall.ends(grid))).collect();
            taken.retain(|&at| grid.on_wall(at, side).distance(at) <= CELL);
            let set = self.props.iter().filter(|prop| prop.facing.is_some() && !self.venue.has_windows());
            let beneath: BTreeSet<&Cell> = set.flat_map(|prop| &prop.cells).collect();
            let (gap, clearance) = if self.venue.has_windows() { (2.4, 0.7) } else { (4.5, 1.0) };
            let length = grid.bounds().size().to_vec2().cross(side.outward()).abs();
            let count = (length / (gap * CELL)).round() as usize;
            for index in 0..count {
                let along = length * (index as f64 + 0.5) / count as f64;
                let at = grid.on_wall(Point::new(along, along), side);
                if !beneath.contains(&grid.cell_at(at - side.outward() * 30.0))
                    && taken.iter().all(|other| other.distance(at) > clearance * CELL)
                {
                    lights.push((at, side));
                }
            }
        }
        lights
    }
}

#[derive(Debug, Serialize)]
pub struct Patch {
    #[serde(rename = "type")]
    pub surface: Surface,
    pub cells: Vec<Cell>,
}

/// One cell's length of a wall inside the map.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Partition {
    #[serde(flatten)]
    pub cell: Cell,
    pub side: Side,
    #[serde(rename = "type")]
    pub door: Door,
}

impl Partition {
    pub fn has_door(self) -> bool {
        self.door != Door::Wall
    }

    /// The cell on each side of it, and the side of that cell.
    pub fn faces(self) -> [(Cell, Side); 2] {
        [(self.cell, self.side), (Area::of(self.cell).beyond(self.side, 1).first, self.side.opposite())]
    }

    /// A straight wall from east to west runs through the middle of every other hex.
    pub fn cut_cell(self, grid: BattleGrid) -> Option<Cell> {
        let is_cut = grid.lattice == Lattice::Hex && self.cell.column % 2 == 0;
        self.faces().into_iter().find(|&(cell, side)| is_cut && side == Side::South && grid.holds(cell)).map(|it| it.0)
    }

    pub fn ends(self, grid: BattleGrid) -> [Point; 2] {
        let mut plot = grid.block(Area::of(self.cell));
        (plot.y0, plot.y1) = (f64::from(self.cell.row - 1) * CELL, f64::from(self.cell.row) * CELL);
        if self.cell.row == grid.rows {
            plot.y1 = grid.bounds().y1;
        }
        let corners = corners_of(plot);
        [corners[self.side as usize], corners[(self.side as usize + 1) % 4]]
    }
}
