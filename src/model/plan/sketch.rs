//! A plan as the user or another tool describes it, before it is built. Each part knows where it was written.

use super::{CLEAR_OF_WALL, Door, Footprint, Hazard, INSET, Link, Paving, Prop, Sign, Socket, Square, Stairway, rect};
use crate::base::geometry::Rect;
use crate::base::limits::MAP_CELLS;
use crate::base::{Area, Place, Side, Sort, named};
use crate::model::Terrain;
use crate::model::dungeon::{Company, Note};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Sign(Sign),
    Hazard(Hazard),
    /// It clears its squares.
    Nothing,
}

/// An entry of `things`.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub area: Area,
    pub item: Item,
    /// Where its front looks, or where stairs go down.
    pub facing: Option<Side>,
    pub secret: bool,
    /// The level that it leads to, from 1.
    pub to: Option<usize>,
    pub place: Place,
}

named! {
    #[derive(Default)]
    pub enum Shape {
        #[default]
        Square = "square" | "rectangle" | "rectangular" | "oblong",
        Round = "round" | "circle" | "circular" | "oval",
        Octagon = "octagon" | "octagonal",
        Cave = "cave" | "cavern" | "natural",
    }
}

impl Shape {
    /// The walls of a block of this shape, where cells' centres are whole numbers. `None` if they follow its squares.
    pub fn form(self, area: Area) -> Option<Footprint> {
        let (Square(width, height), corner) = (Square::size_of(area), Square::of(area.first).vector());
        let form =
            rect(width, height).at(corner.x + f64::from(width - 1) / 2.0, corner.y + f64::from(height - 1) / 2.0);
        let least = f64::from(width.min(height));
        match self {
            Self::Round => Some(decided(form.rounded(least / 2.0), area)),
            Self::Octagon => Some(form.cut(if least > 1.0 { (least * 0.58).round() / 2.0 } else { 0.3 })),
            Self::Square | Self::Cave => None,
        }
    }
}

/// A little smaller if need be, so that no square of rock has its centre on the floor as that is drawn.
pub fn decided(form: Footprint, area: Area) -> Footprint {
    let is_decided = |form: &Footprint| {
        let mut depths = Square::all_in(area).map(|cell| form.depth(cell.vector().to_point()));
        depths.all(|depth| !(INSET - 0.002..=CLEAR_OF_WALL).contains(&depth))
    };
    (0..8).map(|steps| form.shrunk(0.013 * f64::from(steps))).find(is_decided).unwrap_or(form)
}

/// With no `blocks` and no `shift`, it only rewrites the room of its number.
#[derive(Clone, Debug)]
pub struct RoomSketch {
    pub blocks: Vec<Area>,
    /// How far the room of its number is carried, with all that is in it.
    pub shift: Option<Square>,
    pub shape: Shape,
    /// Makes a regular polygon of a round room.
    pub sides: Option<u8>,
    pub paving: Option<Paving>,
    pub number: Option<usize>,
    pub name: Option<String>,
    pub text: Option<String>,
    pub creatures: Option<Vec<Company>>,
    /// What its words name and its file does not place, each with the way from its middle in which it is said to be.
    pub furniture: Vec<(Sign, Square)>,
    pub place: Place,
}

impl RoomSketch {
    pub fn new(blocks: Vec<Area>, shape: Shape, place: &Place) -> Self {
        let (shift, sides, paving, number, name, text, creatures, furniture) = Default::default();
        Self { blocks, shift, shape, sides, paving, number, name, text, creatures, furniture, place: place.clone() }
    }

    pub fn changes_floor(&self) -> bool {
        !self.blocks.is_empty() || self.shift.is_some()
    }
}

#[derive(Clone, Debug)]
pub struct PassageSketch {
    /// The gaps between them are filled across, and then down.
    pub stops: Vec<Square>,
    /// Unless it is told, it is as natural as what it joins.
    pub wild: Option<bool>,
}

impl PassageSketch {
    /// A lone block that is more than a square wide is several, side by side.
    pub fn through(blocks: &[Area], wild: Option<bool>) -> Vec<Self> {
        let lane = |stops: Vec<Square>| Self { stops, wild };
        match blocks[..] {
            [only] if only.count() <= MAP_CELLS => {
                let (first, size) = (Square::of(only.first), Square::size_of(only));
                let (along, across, count) = if size.0 >= size.1 {
                    (Square(size.0 - 1, 0), Square(0, 1), size.1)
                } else {
                    (Square(0, size.1 - 1), Square(1, 0), size.0)
                };
                (0..count).map(|index| first + across * index).map(|start| lane(vec![start, start + along])).collect()
            }
            _ => {
                let mut stops: Vec<Square> = Vec::new();
                for area in blocks {
                    let mut ends = [area.first, area.last].map(Square::of);
                    ends.order_by_key(|&end| stops.last().map(|&last| (end - last).vector().hypot2() as u64));
                    stops.extend(ends);
                }
                vec![lane(stops)]
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct DoorSketch {
    pub link: Link,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct EntranceSketch {
    pub cell: Square,
    /// The way out, if it is on an edge.
    pub out: Option<Square>,
    pub place: Place,
}

/// One level, or the changes to one.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub rock: Vec<Area>,
    pub rooms: Vec<RoomSketch>,
    pub passages: Vec<PassageSketch>,
    /// Floor in no room, as a file gives it, and whether each square is natural.
    pub corridors: Vec<(Square, bool)>,
    /// It comes from a file of squares: all floor is open to the floor beside it unless `doors` says otherwise, and
    /// water may overrun the floor.
    pub is_traced: bool,
    pub doors: Vec<DoorSketch>,
    pub things: Vec<Stamp>,
    /// Those that a file places more exactly than by squares.
    pub props: Vec<Prop>,
    pub notes: Vec<Note>,
    /// Those whose other ends are known.
    pub stairways: Vec<Stairway>,
    /// The main one comes first.
    pub entrances: Vec<EntranceSketch>,
    /// `Some(None)` is rock.
    pub outside: Option<Option<Terrain>>,
}

impl Sketch {
    pub fn add_door(&mut self, at: Socket, door: Door, setback: f64, place: &Place) {
        self.doors.push(DoorSketch { link: Link { at, door, setback }, place: place.clone() });
    }

    pub fn add_thing(&mut self, cell: Square, item: Item, facing: Option<Square>, place: &Place) -> &mut Stamp {
        let (area, facing) = (Area::of(cell.cell()), facing.map(|out| Socket { cell, out }.side()));
        let secret = matches!(item, Item::Sign(sign) if sign.is_trap());
        self.things.push_mut(Stamp { area, item, facing, secret, to: None, place: place.clone() })
    }

    pub fn add_entrance(&mut self, cell: Square, out: Option<Square>, place: &Place) {
        self.entrances.push(EntranceSketch { cell, out, place: place.clone() });
    }

    /// All in which it may dig.
    pub fn dug_areas(&self) -> impl Iterator<Item = Area> {
        let passages =
            self.passages.iter().filter_map(|passage| Area::around(passage.stops.iter().map(|stop| stop.cell())));
        let corridors = self.corridors.iter().map(|(cell, _)| Area::of(cell.cell()));
        self.rooms.iter().flat_map(|room| room.blocks.iter().copied()).chain(passages).chain(corridors)
    }

    /// Whether it may change what is drawn of a block.
    pub fn touches(&self, block: Rect) -> bool {
        let doors = self.doors.iter().map(|door| door.link.at.cell).chain(self.entrances.iter().map(|way| way.cell));
        let things = self.things.iter().map(|stamp| stamp.area).chain(doors.map(|cell| Area::of(cell.cell())));
        let mut areas = self.dug_areas().chain(things).chain(self.rock.iter().copied());
        areas.any(|area| Square::rect_of(area).overlaps(block))
    }

    /// The columns and rows from `A1` to the furthest square that it digs.
    pub fn reach(&self) -> Square {
        self.dug_areas().fold(Square(0, 0), |far, area| Square(far.0.max(area.last.column), far.1.max(area.last.row)))
    }
}
