//! A dungeon of rooms on a lattice of plots, and the doors and doorways that join them.

use serde::{Serialize, Serializer};

use super::battlemap::{BattleGrid, Battlemap, Lattice, Purpose};
use super::dungeon::{KeyedRoom, Level, Note};
use super::plan::{Door, EAST, NORTH, Plan, Prop, STEPS, Sign, Socket, Square, View};
use crate::base::geometry::{Point, Rect, pose};
use crate::base::{Seed, Side, capitalised, named};

/// A small room and the rock to its east and south, in cells. A large room takes two plots.
pub const PLOT: (i32, i32) = (10, 12);

named! {
    pub enum RoomSize { Small = "small", Large = "large" }
}

/// A place in a room's wall for an exit.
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
    pub fn grid(self, lattice: Lattice) -> BattleGrid {
        BattleGrid { lattice, columns: self.pages() as i32 * if lattice == Lattice::Hex { 8 } else { 7 }, rows: 9 }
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
pub struct PlottedRoom {
    pub id: String,
    pub size: RoomSize,
    #[serde(rename = "box")]
    pub extent: [i32; 4],
    pub purpose: Purpose,
}

impl PlottedRoom {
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

    /// What lies in the middle of its floor, as on its battlemap.
    fn inlay(&self) -> Option<Prop> {
        let (sign, scale) = match self.purpose {
            Purpose::Hall | Purpose::Barracks => (Sign::Rug, 1.2),
            Purpose::Library | Purpose::Shrine => (Sign::Sigil, 1.7),
            Purpose::Crypt | Purpose::Vault | Purpose::Guardroom => (Sign::Mosaic, 2.6),
            _ => return None,
        };
        Some(Prop::new(sign, pose(self.bounds().center(), 0.0, scale)))
    }

    pub fn socket(&self, exit: usize) -> Socket {
        let (at, side) = self.threshold(exit);
        Socket { cell: Square::holding(at - side.outward() / 2.0), out: STEPS[side as usize] }
    }

    /// Each as far across the room as it is across the room's battlemap, which may have hexes.
    fn props(&self, map: &Battlemap) -> Vec<Prop> {
        let (floor, whole) = (self.bounds(), map.grid.bounds().size());
        let props = map.props.iter().map(|prop| {
            let middle = prop.middle(map.grid);
            let at =
                floor.origin() + (middle.x / whole.width * floor.width(), middle.y / whole.height * floor.height());
            let along = map.grid.centre(prop.cells[prop.cells.len() - 1]) - map.grid.centre(prop.cells[0]);
            let is_long = prop.cells.len() > 1;
            let sign = if is_long && prop.thing == Sign::Table { Sign::LongTable } else { prop.thing };
            let (back, span) = (prop.wall.unwrap_or(Side::North), sign.span());
            let lies_across = (span.0 >= span.1) == (back.outward().x == 0.0);
            let turn = if is_long && lies_across != (along.x.abs() > along.y.abs()) { EAST.turn() } else { 0.0 };
            Prop::new(sign, pose(at, back.turn() + turn, if is_long && span.0 == span.1 { 1.5 } else { 1.0 }))
        });
        props.chain(self.inlay()).collect()
    }
}

#[derive(Debug, Serialize)]
pub struct Connection {
    #[serde(rename = "rooms")]
    pub ids: [String; 2],
    /// The same, as indices.
    #[serde(skip)]
    pub rooms: [usize; 2],
    /// The first room's.
    pub side: Side,
    /// Its number among each room's exits.
    pub exits: [usize; 2],
    #[serde(rename = "type", serialize_with = "serialize_type")]
    pub is_doorway: bool,
    pub roll: Option<u32>,
    pub result: Option<Door>,
}

impl Connection {
    pub fn type_name(is_doorway: bool) -> &'static str {
        if is_doorway { "doorway" } else { "door" }
    }

    /// What stands there. It is what it looks like, unless the dice said more than that it opens.
    pub fn door(&self) -> Door {
        let look = if self.is_doorway { Door::Arch } else { Door::Plain };
        self.result.filter(|&result| result != Door::Open).unwrap_or(look)
    }
}

fn serialize_type<S: Serializer>(is_doorway: &bool, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(Connection::type_name(*is_doorway))
}

/// It is in the first room.
#[derive(Debug, Serialize)]
pub struct Entrance {
    pub room: String,
    pub side: Side,
    pub exit: usize,
}

#[derive(Debug, Serialize)]
pub struct RoomDungeon {
    /// Its size in cells, with the rock round it.
    pub width: i32,
    pub height: i32,
    pub entrance: Entrance,
    pub rooms: Vec<PlottedRoom>,
    #[serde(rename = "portals")]
    pub connections: Vec<Connection>,
    /// One for each room.
    pub battlemaps: Vec<RoomMap>,
    /// A small and a large one, which can stand for any room.
    pub shared: [RoomMap; 2],
}

#[derive(Debug, Serialize)]
pub struct RoomMap {
    pub id: String,
    #[serde(flatten)]
    pub map: Battlemap,
}

impl RoomDungeon {
    /// Each exit that is no wall, as its room's index and its own number.
    fn exits(&self) -> impl Iterator<Item = (usize, usize)> {
        let open = self.connections.iter().filter(|way| way.door() != Door::Wall);
        open.flat_map(|way| way.rooms.into_iter().zip(way.exits)).chain([(0, self.entrance.exit)])
    }

    pub fn level(&self, art: Seed) -> Level {
        let entry = |(room, number): (&PlottedRoom, usize)| {
            let (at, name) = (Square(room.extent[0], room.extent[1]), capitalised(room.purpose.name()));
            KeyedRoom { number, at, name, ..KeyedRoom::default() }
        };
        let (plan, key) = (self.plan(), self.rooms.iter().zip(1..).map(entry).collect());
        let (gate, frame) = (plan.exits[0], Some(plan.size));
        Level { key, entrance: gate.cell, gate: Some(gate), frame, ..Level::new(plan, art) }
    }

    /// The number by which each exit is known on the shared battlemaps.
    pub fn exit_numbers(&self) -> Vec<Note> {
        let note = |(room, exit): (usize, usize)| Note {
            label: exit.to_string(),
            at: vec![self.rooms[room].socket(exit).cell],
            text: String::new(),
        };
        self.exits().map(note).collect()
    }

    /// A door stands halfway along its passage. A secret one shuts both ends.
    fn plan(&self) -> Plan {
        let mut plan = Plan::new(Square(self.width, self.height), View::Top);
        for (room, own) in self.rooms.iter().zip(&self.battlemaps) {
            let [x, y, width, height] = room.extent;
            let cells = Square::all_within(Square(width, height)).map(|cell| cell + Square(x, y));
            plan.add_area(cells.collect(), false, room.props(&own.map));
        }
        let trail = |from: Socket, length: i32| Vec::from_iter((0..=length).map(|step| from.cell + from.out * step));
        for way in self.connections.iter().filter(|way| way.door() != Door::Wall) {
            let [from, to] = [0, 1].map(|end| self.rooms[way.rooms[end]].socket(way.exits[end]));
            let (first, length) = (plan.links.len(), (to.cell - from.cell).dot(from.out));
            plan.dig(&trail(from, length), false, way.door() == Door::Secret);
            (plan.links[first].door, plan.links[first].setback) = (way.door(), f64::from(length - 1) / 2.0);
        }
        let way_in = self.rooms[0].socket(self.entrance.exit);
        plan.add_passage(way_in.cell, &trail(way_in, way_in.cell.1)[1..], false);
        plan.add_exit(Socket { cell: Square(way_in.cell.0, 0), out: NORTH });
        plan
    }
}
