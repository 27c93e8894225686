//! Format 1 of a dungeon of rooms, which has boxes and portals where later files have a plan.

use serde::Deserialize;

use super::Imported;
use crate::base::{Area, Place, Result, capitalised};
use crate::model::battlemap::Purpose;
use crate::model::plan::sketch::{Item, PassageSketch, RoomSketch, Shape, Sketch};
use crate::model::plan::{Door, Sign, Socket, Square};
use crate::model::rooms::{PlottedRoom, RoomSize};

#[derive(Deserialize)]
pub struct Plotted {
    entrance: Entrance,
    rooms: Vec<Room>,
    portals: Vec<Portal>,
    #[serde(default)]
    battlemaps: Vec<Map>,
}

#[derive(Deserialize)]
struct Entrance {
    room: String,
    exit: usize,
}

#[derive(Deserialize)]
struct Room {
    id: String,
    size: RoomSize,
    r#box: [u16; 4],
    purpose: Purpose,
}

#[derive(Deserialize)]
struct Portal {
    rooms: [String; 2],
    exits: [usize; 2],
    r#type: String,
    result: Option<Door>,
}

#[derive(Deserialize)]
struct Map {
    columns: u16,
    rows: u16,
    props: Vec<Furniture>,
}

#[derive(Deserialize)]
struct Furniture {
    r#type: String,
    cells: Vec<Spot>,
}

#[derive(Deserialize)]
struct Spot {
    column: u16,
    row: u16,
}

impl Plotted {
    pub fn read(self, place: &Place) -> Result<Imported> {
        let plotted = |room: Room| PlottedRoom {
            id: room.id,
            size: room.size,
            extent: room.r#box.map(|part| i32::from(part).max(1)),
            purpose: room.purpose,
        };
        let (rooms, mut sketch) = (Vec::from_iter(self.rooms.into_iter().map(plotted)), Sketch::default());
        let socket = |id: &str, exit: usize| {
            let room = rooms.iter().find(|room| room.id == id && (1..=room.size.exits().len()).contains(&exit));
            let unknown = || {
                place
                    .problem(format!("there is no exit {exit} from {id}"))
                    .hint("compare it with a file that hexpress saved")
            };
            room.map(|room| room.socket(exit)).ok_or_else(unknown)
        };
        for (index, room) in rooms.iter().enumerate() {
            let [x, y, width, height] = room.extent;
            let area = Area { first: Square(x, y).cell(), last: Square(x + width - 1, y + height - 1).cell() };
            let name = Some(capitalised(room.purpose.name()));
            sketch.rooms.push(RoomSketch { name, ..RoomSketch::new(vec![area], Shape::Square, place) });
            let Some(map) = self.battlemaps.get(index) else { continue };
            // A battlemap on hexes has more columns than its room has squares.
            let along = |at: u16, of: u16, squares: i32| {
                ((f64::from(at) - 0.5) / f64::from(of) * f64::from(squares)).clamp(0.0, f64::from(squares - 1)) as i32
            };
            for (sign, spot) in map.props.iter().filter_map(|prop| Sign::thing(&prop.r#type).zip(prop.cells.first())) {
                let cell = Square(x + along(spot.column, map.columns, width), y + along(spot.row, map.rows, height));
                sketch.add_thing(cell, Item::Sign(sign), None, place);
            }
        }
        for portal in &self.portals {
            let look = if portal.r#type == "doorway" { Door::Arch } else { Door::Plain };
            let door = portal.result.filter(|&result| result != Door::Open).unwrap_or(look);
            let [from, to]: [Socket; 2] =
                [socket(&portal.rooms[0], portal.exits[0])?, socket(&portal.rooms[1], portal.exits[1])?];
            if door != Door::Wall {
                sketch.passages.push(PassageSketch { stops: vec![from.cell, to.cell], wild: None });
                [from, to]
                    .into_iter()
                    .take(if door == Door::Secret { 2 } else { 1 })
                    .for_each(|at| sketch.add_door(at, door, 0.0, place));
            }
        }
        let way_in = socket(&self.entrance.room, self.entrance.exit)?;
        sketch.add_entrance(way_in.cell, Some(way_in.out), place);
        Ok(Imported::of(vec![sketch]))
    }
}
