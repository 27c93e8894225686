//! A dungeon of rooms on a lattice of plots, and the portals that join them.

use serde::Serialize;

use super::battlemap::grid::{Board, Lattice};
use super::battlemap::scenery::Purpose;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Side;
use crate::base::named::named;

/// A small room and the rock to its east and south, in cells. A large room takes two plots.
pub const PLOT: (i32, i32) = (10, 12);

named! {
    pub enum RoomSize { Small = "small", Large = "large" }
}

named! {
    pub enum PortalKind { Door = "door", Doorway = "doorway" }
}

named! {
    pub enum Outcome { Wall = "wall" | "none", Open = "open", Locked = "locked", Stuck = "stuck", Secret = "secret" }
}

/// A place in a room's wall for a portal.
#[derive(Clone, Copy)]
pub struct Opening {
    pub side: Side,
    /// Which of the room's plots it belongs to.
    pub plot: i32,
}

impl RoomSize {
    pub fn pages(self) -> usize {
        1 + self as usize
    }

    /// The most that fits its pages of both Letter and A4 at one inch.
    pub fn grid(self, lattice: Lattice) -> Board {
        Board { lattice, columns: self.pages() as i32 * if lattice == Lattice::Hex { 8 } else { 7 }, rows: 9 }
    }

    /// Clockwise from the north-west. Their numbers count from 1.
    pub fn exits(self) -> Vec<Opening> {
        let last = self as i32;
        let north = (0..=last).map(|plot| (Side::North, plot));
        let south = (0..=last).rev().map(|plot| (Side::South, plot));
        let all = north.chain([(Side::East, last)]).chain(south).chain([(Side::West, 0)]);
        all.map(|(side, plot)| Opening { side, plot }).collect()
    }

    /// Cells from the west edge of its first plot to its own west wall.
    pub fn inset(self) -> i32 {
        self as i32
    }

    /// How far along its wall an exit's middle is, from the west or north, as a share of that wall.
    pub fn share(self, opening: Opening) -> f64 {
        match opening.side {
            Side::East | Side::West => 0.5,
            Side::North | Side::South => {
                (f64::from(opening.plot * PLOT.0 - self.inset()) + 3.5) / (7 * self.pages()) as f64
            }
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Room {
    pub id: String,
    pub size: RoomSize,
    #[serde(rename = "box")]
    pub extent: [i32; 4],
    pub purpose: Purpose,
}

impl Room {
    pub fn bounds(&self) -> Rect {
        let [x, y, width, height] = self.extent.map(f64::from);
        Rect::from_origin_size((x, y), (width, height))
    }

    /// Where the exit of this number passes through the wall.
    pub fn threshold(&self, exit: usize) -> (Point, Side) {
        let (opening, Rect { x0, y0, x1, y1 }) = (self.size.exits()[exit - 1], self.bounds());
        let along = self.bounds().origin() + self.bounds().size().to_vec2() * self.size.share(opening);
        ([(along.x, y0), (x1, along.y), (along.x, y1), (x0, along.y)][opening.side as usize].into(), opening.side)
    }
}

#[derive(Debug, Serialize)]
pub struct Portal {
    #[serde(rename = "rooms")]
    pub ids: [String; 2],
    /// The same, as indices.
    #[serde(skip)]
    pub rooms: [usize; 2],
    /// The first room's.
    pub side: Side,
    /// Its number among each room's exits.
    pub exits: [usize; 2],
    #[serde(rename = "type")]
    pub kind: PortalKind,
    pub roll: Option<u32>,
    pub result: Option<Outcome>,
}

/// It is in the first room.
#[derive(Debug, Serialize)]
pub struct Entrance {
    pub room: String,
    pub side: Side,
    pub exit: usize,
}

#[derive(Debug, Serialize)]
pub struct Dungeon {
    /// Its size in cells, with the rock round it.
    pub width: i32,
    pub height: i32,
    pub entrance: Entrance,
    pub rooms: Vec<Room>,
    pub portals: Vec<Portal>,
}
