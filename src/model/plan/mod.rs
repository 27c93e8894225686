//! The one model of what lies underground or indoors: floor, rooms, doors and things, on squares.
//!
//! Geomorphs are dug as plans, and a [`sketch`] is built into one. A dungeon of rooms and a battlemap each yield theirs.

mod design;
mod door;
mod footprint;
mod gravity;
mod grid;
mod part;
mod room;
mod saved;
pub mod saved_drawing;
mod secrets;
mod sign;
pub mod sketch;
mod things;
pub mod typed;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::design::{Decor, Design, GROUND};
pub use self::door::{Door, Link};
pub use self::footprint::{Contour, Footprint, disc, rect};
pub use self::gravity::{Climb, Climbs};
pub use self::grid::{EAST, NORTH, Pose, SOUTH, STEPS, Socket, Square, WEST, flood};
pub use self::room::{CLEAR_OF_WALL, Room};
pub use self::saved::{SavedDoor, SavedFeature, SavedPlan};
pub use self::sign::Sign;
pub use self::things::{Hazard, Paving, Prop, Stuff};
use super::Terrain;
use crate::base::geometry::{Affine, Rect};
use crate::base::named;

/// What a plan knows of one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occupancy {
    owner: Option<u32>,
    pub floor: bool,
    /// A bit for each side that can be passed, by a door or freely.
    open: u8,
    /// For each side, the price of a new way through it, if there may be one.
    pub ports: [Option<u8>; 4],
    pub permit: Permit,
    /// What it costs to dig here, beyond the usual.
    pub hardness: u8,
    /// The router's own marks, which it clears.
    pub seen: u16,
}

/// Who may dig in a cell that nobody owns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Permit {
    #[default]
    Anyone,
    Nobody,
    /// It lies just inside a connector of this group.
    Porch(u8),
}

#[derive(Clone, Debug)]
pub enum Outline {
    /// The rim cell of a connector.
    Mouth,
    /// Its cells are in order.
    Passage,
    /// Passages whose walls follow their cells, which may be any.
    Corridor,
    /// A room whose walls follow its cells, which may be any.
    Area,
    Room(Arc<Room>, Pose),
}

#[derive(Clone, Debug)]
pub struct Space {
    pub shape: Outline,
    pub cells: Vec<Square>,
    /// 0 for all that the through connectors reach; each dead end has a number of its own.
    pub group: u8,
    /// Natural, not built. Caves that touch have no wall between them.
    pub wild: bool,
    /// The spaces that it is linked to.
    pub near: Vec<usize>,
    /// On the map, once it is furnished.
    pub props: Vec<Prop>,
    pub paving: Option<Paving>,
    /// Squares that its design's walls must keep out of.
    pub cuts: Vec<Square>,
    /// A large map is drawn in parts, and this is the one that it falls in.
    pub district: Square,
}

impl Space {
    pub fn new(shape: Outline, cells: Vec<Square>, group: u8, wild: bool) -> Self {
        let (near, props, cuts) = Default::default();
        Self { shape, cells, group, wild, near, props, paving: None, cuts, district: Square(0, 0) }
    }

    /// Of a room that has a design.
    pub fn room(&self) -> Option<(&Room, Pose)> {
        match &self.shape {
            Outline::Room(room, pose) => Some((room, *pose)),
            _ => None,
        }
    }

    pub fn is_room(&self) -> bool {
        matches!(self.shape, Outline::Room(..) | Outline::Area)
    }

    /// As the JSON names it.
    pub fn shape_name(&self) -> &'static str {
        match self.room().map(|(room, _)| room.design.forms[0]) {
            _ if self.wild => "cave",
            Some(Footprint { edge: Contour::Cut(corner), .. }) if corner > 0.0 => "octagon",
            Some(Footprint { edge: Contour::Rounded(radius), half, .. }) if radius > 0.8 * half.x.min(half.y) => {
                "round"
            }
            Some(Footprint { edge: Contour::Wavy(_), .. }) => "round",
            Some(Footprint { edge: Contour::Sides(_), .. }) => "polygon",
            _ => "square",
        }
    }

    /// The box round its cells.
    pub fn bounds(&self) -> Rect {
        self.cells.iter().map(|cell| cell.block(Square(1, 1))).reduce(|all, one| all.union(one)).unwrap_or_default()
    }

    pub fn is_mouth(&self) -> bool {
        matches!(self.shape, Outline::Mouth)
    }
}

/// A stair, or in the side view a door, to another level.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stairway {
    pub at: Square,
    /// Counted from 1.
    pub to_level: usize,
    /// The same at both ends.
    pub letter: char,
    /// For a door, the way that it leads off the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub out: Option<Square>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Its top left square. Only a [part](Self::part) of a plan has any but `A1`.
    pub origin: Square,
    pub size: Square,
    pub view: View,
    /// With a border two cells wide, so that a neighbour's neighbour can be looked up unchecked.
    squares: Vec<Occupancy>,
    pub spaces: Vec<Space>,
    pub links: Vec<Link>,
    /// Where the floor runs off the map, or into a picture.
    pub exits: Vec<Socket>,
    /// Where it runs on unseen: out of doors, or into what this plan leaves out. There is no floor beyond.
    pub loose_ends: Vec<Socket>,
    /// Where the party can come in, besides the exits and stairways.
    pub entries: Vec<Square>,
    /// Each is in a wall, and looks out from floor.
    pub windows: Vec<Socket>,
    /// Those that no room's design gives.
    pub hazards: BTreeMap<Square, Hazard>,
    /// The ground that a building stands on. A dungeon has rock.
    pub outside: Option<Terrain>,
    pub stairways: Vec<Stairway>,
    /// The price of the ports that were used.
    pub toll: i32,
}

const BORDER: i32 = 2;

impl Index<Square> for Plan {
    type Output = Occupancy;
    fn index(&self, cell: Square) -> &Occupancy {
        &self.squares[self.offset(cell)]
    }
}

impl IndexMut<Square> for Plan {
    fn index_mut(&mut self, cell: Square) -> &mut Occupancy {
        let offset = self.offset(cell);
        &mut self.squares[offset]
    }
}

impl Occupancy {
    /// Of floor, and of rock that a curved wall cuts into.
    pub fn owner(&self) -> Option<usize> {
        self.owner.map(|owner| owner as usize)
    }

    pub fn is_open(&self, step: Square) -> bool {
        self.open & (1 << step.side()) != 0
    }

    pub fn ways(&self) -> impl Iterator<Item = Square> {
        STEPS.into_iter().filter(|&step| self.is_open(step))
    }
}

impl Plan {
    /// All rock, of which the outermost cells are never dug.
    pub fn new(size: Square, view: View) -> Self {
        let count = (size.0 + 2 * BORDER) * (size.1 + 2 * BORDER);
        let squares = vec![Occupancy { permit: Permit::Nobody, ..Occupancy::default() }; count as usize];
        let mut plan = Self { size, view, squares, ..Self::default() };
        Square::all_within(size - Square(2, 2)).for_each(|cell| plan[cell + Square(1, 1)].permit = Permit::Anyone);
        plan
    }

    fn offset(&self, cell: Square) -> usize {
        let Square(x, y) = cell - self.origin;
        ((y + BORDER) * (self.size.0 + 2 * BORDER) + x + BORDER) as usize
    }

    pub fn contains(&self, cell: Square) -> bool {
        let Square(x, y) = cell - self.origin;
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    pub fn bounds(&self) -> Rect {
        self.origin.block(self.size)
    }

    pub fn floor(&self) -> impl Iterator<Item = Square> {
        Square::all_within(self.size).map(|cell| cell + self.origin).filter(|&cell| self[cell].floor)
    }

    /// The box round its floor.
    pub fn extent(&self) -> Option<Rect> {
        let spaces = self.spaces.iter().filter(|space| !space.cells.is_empty());
        spaces.map(Space::bounds).reduce(|all, one| all.union(one))
    }

    /// Of any square, however far off.
    pub fn is_floor(&self, cell: Square) -> bool {
        self.contains(cell) && self[cell].floor
    }

    /// The floor that one can walk to from a floor cell, through any door.
    pub fn onward(&self, cell: Square) -> impl Iterator<Item = Square> {
        self[cell].ways().map(move |step| cell + step).filter(|&next| self[next].floor)
    }

    pub fn floor_count(&self) -> usize {
        self.spaces.iter().map(|space| space.cells.len()).sum()
    }

    /// The space that a floor cell is part of.
    pub fn space_at(&self, cell: Square) -> Option<&Space> {
        self.is_floor(cell).then(|| &self.spaces[self.owner(cell)])
    }

    /// `cell` must be floor.
    pub fn owner(&self, cell: Square) -> usize {
        self[cell].owner().expect("floor belongs to a space")
    }

    /// A building has boards unless it is told otherwise.
    pub fn paving(&self, space: &Space) -> Option<Paving> {
        space.paving.or(self.outside.filter(|_| !space.wild).map(|_| Paving::Wood))
    }

    pub fn is_wild(&self, cell: Square) -> bool {
        self.space_at(cell).is_some_and(|space| space.wild)
    }

    /// Why a floor cell cannot be walked on, if it cannot.
    pub fn hazard(&self, cell: Square) -> Option<&'static str> {
        if let Some(hazard) = self.hazards.get(&cell) {
            return Some(hazard.name());
        }
        let (room, pose) = self.space_at(cell)?.room()?;
        room.hazards.iter().find(|(at, _)| pose.cell(*at) == cell).map(|(_, hazard)| *hazard)
    }

    /// Whether a group may dig here. Caves have no thin walls, so those of different groups keep rock between them.
    pub fn is_free(&self, cell: Square, group: u8, wild: bool) -> bool {
        let is_strange = |beside: Square| match self.space_at(beside) {
            Some(space) => space.wild && space.group != group,
            None => {
                matches!(self[beside].permit, Permit::Porch(own) if own != group && self[beside].owner.is_none())
            }
        };
        self.contains(cell)
            && self[cell].owner.is_none()
            && [Permit::Anyone, Permit::Porch(group)].contains(&self[cell].permit)
            && !(wild && cell.around().into_iter().any(is_strange))
    }

    /// Where a space may still be entered, and at what price.
    pub fn ports(&self, space: usize) -> impl Iterator<Item = (Socket, i32)> {
        let sockets = self.spaces[space].cells.iter().flat_map(|&cell| STEPS.map(|out| Socket { cell, out }));
        sockets.filter_map(|socket| Some((socket, self.price(socket)?)))
    }

    pub fn price(&self, socket: Socket) -> Option<i32> {
        self[socket.cell].ports[socket.out.side()].map(i32::from)
    }

    pub fn add(&mut self, space: Space) -> usize {
        let index = self.spaces.len();
        for &cell in &space.cells {
            (self[cell].owner, self[cell].floor) = (Some(index as u32), true);
        }
        let (cells, is_room, wild) = (space.cells.clone(), space.is_room(), space.wild);
        self.spaces.push(space);
        for (place, &cell) in cells.iter().enumerate() {
            for beside in cell.around() {
                let is_own = self[beside].floor && self[beside].owner() == Some(index);
                if (is_own && (is_room || cells.get(place + 1) == Some(&beside))) || (wild && self.is_wild(beside)) {
                    self.set_open(Socket::between(cell, beside), true);
                }
            }
        }
        index
    }

    pub fn add_area(&mut self, cells: Vec<Square>, wild: bool, props: Vec<Prop>) -> usize {
        self.add(Space { props, ..Space::new(Outline::Area, cells, 0, wild) })
    }

    /// The rim cell of a connector, which `exit` leads out of.
    pub fn add_mouth(&mut self, exit: Socket, group: u8, wild: bool) -> usize {
        self[exit.cell].ports[(-exit.out).side()] = Some(0);
        self[exit.cell - exit.out].permit = Permit::Porch(group);
        self.add_exit(exit);
        self.add(Space::new(Outline::Mouth, vec![exit.cell], group, wild))
    }

    pub fn add_exit(&mut self, exit: Socket) {
        self[exit.cell].open |= 1 << exit.out.side();
        self.exits.push(exit);
    }

    pub fn add_room(&mut self, room: &Arc<Room>, pose: Pose, group: u8) -> usize {
        let cells = room.cells.iter().map(|&cell| pose.cell(cell)).collect();
        let index = self.add(Space::new(Outline::Room(room.clone(), pose), cells, group, room.design.wild));
        for &cell in &room.claim {
            self[pose.cell(cell)].owner.get_or_insert(index as u32);
        }
        for &(port, price) in &room.ports {
            let Socket { cell, out } = pose.socket(port);
            self[cell].ports[out.side()] = Some(price);
        }
        index
    }

    /// Digs a passage from the floor at `from`, and links it there.
    pub fn add_passage(&mut self, from: Square, cells: &[Square], wild: bool) -> usize {
        let Space { group, district, .. } = self.spaces[self.owner(from)];
        cells.iter().for_each(|&cell| self[cell].ports = [Some(0); 4]);
        let index = self.add(Space { district, ..Space::new(Outline::Passage, cells.to_vec(), group, wild) });
        self.link(Socket::between(from, cells[0]));
        index
    }

    /// Joins the two ends of a trail, which are floor, through the cells between them.
    pub fn dig(&mut self, trail: &[Square], wild: bool, secret: bool) {
        let (first_link, last) = (self.links.len(), trail.len() - 1);
        if last > 1 {
            self.add_passage(trail[0], &trail[1..last], wild);
        }
        self.link(Socket::between(trail[last - 1], trail[last]));
        if secret {
            self.links[first_link..].iter_mut().for_each(|link| link.door = Door::Secret);
        }
    }

    /// Opens a way between two spaces, with the kind of door that their rooms want.
    pub fn link(&mut self, at: Socket) -> &mut Link {
        let mut door = Door::Open;
        for socket in [at, at.reversed()] {
            let (own, other) = (self.owner(socket.cell), self.owner(socket.beyond()));
            self.spaces[own].near.push(other);
            self.toll += self.price(socket).unwrap_or(0);
            door = door.max(self.spaces[own].room().map_or(Door::Open, |(room, _)| room.design.entry));
            let spacing = if self.spaces[own].is_room() { 2 } else { 1 };
            for cell in (-spacing..=spacing).map(|apart| socket.cell + socket.out.right() * apart) {
                if self[cell].owner() == Some(own) {
                    self[cell].ports[socket.out.side()] = None;
                }
            }
        }
        self.set_open(at, true);
        self.links.push(Link::flush(at, door));
        self.links.last_mut().expect("it was just added")
    }

    /// On each side of it that is floor.
    pub fn set_open(&mut self, at: Socket, open: bool) {
        for Socket { cell, out } in [at, at.reversed()] {
            self[cell].open =
                (self[cell].open & !(1 << out.side())) | (u8::from(open && self[cell].floor) << out.side());
        }
    }

    /// For each space, how many links it is from `start`.
    pub fn hops(&self, start: usize) -> Vec<Option<u32>> {
        let (mut hops, mut queue, mut next) = (vec![None; self.spaces.len()], vec![(start, 0)], 0);
        hops[start] = Some(0);
        while let Some(&(space, count)) = queue.get(next) {
            next += 1;
            for &other in &self.spaces[space].near {
                if hops[other].is_none() {
                    hops[other] = Some(count + 1);
                    queue.push((other, count + 1));
                }
            }
        }
        hops
    }

    /// For each space, whether it can be reached from any of `starts`.
    pub fn reached_from(&self, starts: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let (mut reached, mut queue) = (vec![false; self.spaces.len()], Vec::from_iter(starts));
        while let Some(space) = queue.pop() {
            if !std::mem::replace(&mut reached[space], true) {
                queue.extend(&self.spaces[space].near);
            }
        }
        reached
    }

    /// The spaces from which an exit leads into one of the user's pictures.
    pub fn beside_pictures(&self) -> impl Iterator<Item = usize> {
        self.exits.iter().filter(|exit| self.contains(exit.beyond())).map(|exit| self.owner(exit.cell))
    }

    /// Keeps a box from being dug.
    pub fn set_aside(&mut self, corner: Square, size: Square) {
        Square::all_within(size).for_each(|cell| self[corner + cell].permit = Permit::Nobody);
    }

    /// Copies a finished tile in. Its connectors stay among the exits.
    pub fn paste(&mut self, tile: Self, pose: Pose, district: Square) {
        let first = self.spaces.len();
        for cell in Square::all_within(tile.size) {
            let (from, to) = (tile[cell], &mut self[pose.cell(cell)]);
            (to.owner, to.floor) = (from.owner.map(|owner| owner + first as u32), from.floor);
            for step in STEPS {
                to.ports[pose.step(step).side()] = from.ports[step.side()];
                to.open |= u8::from(from.is_open(step)) << pose.step(step).side();
            }
        }
        let onto_map = pose.affine() * Affine::translate((-0.5, -0.5));
        for mut space in tile.spaces {
            space.cells.iter_mut().for_each(|cell| *cell = pose.cell(*cell));
            space.near.iter_mut().for_each(|other| *other += first);
            space.props.iter_mut().for_each(|prop| prop.place = onto_map * prop.place);
            if let Outline::Room(_, own) = &mut space.shape {
                *own = pose.after(*own);
            }
            self.spaces.push(Space { group: 0, district, ..space });
        }
        self.links.extend(tile.links.iter().map(|link| Link { at: pose.socket(link.at), ..*link }));
        self.exits.extend(tile.exits.iter().map(|&exit| pose.socket(exit)));
    }
}

named! {
    #[derive(Default)]
    pub enum View {
        #[default]
        Top = "top" | "above" | "plan",
        Side = "side" | "vertical" | "section",
    }
}

/// The thickness of a wall, in cells.
pub const WALL: f64 = 0.18;
/// How far a floor stops short of the grid line that its wall is on.
pub const INSET: f64 = WALL / 2.0;
