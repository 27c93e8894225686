//! The battlemaps of a dungeon of rooms. Both sorts are content, so that a `same_as` job may print the other sort.

use super::RoomsSpec;
use crate::base::Seed;
use crate::model::battlemap::{Battlemap, Exit, Venue};
use crate::model::plan::Door;
use crate::model::rooms::{Connection, PlottedRoom, RoomMap, RoomSize};
use crate::rules::battlemap::Marking;

fn exit(spec: &RoomsSpec, size: RoomSize, number: usize, label: String) -> Exit {
    let opening = size.exits()[number - 1];
    let cell = size.grid(spec.lattice).wall_cell(opening.side, size.share(opening));
    Exit { cell, side: opening.side, door: Door::Open, plate: label.clone(), label }
}

/// They stand empty, with every exit numbered. Their marks are rolled anew for each room, so never here.
pub fn shared(spec: &RoomsSpec, seed: Seed) -> [RoomMap; 2] {
    let marking = Marking { resolve: false, ..spec.marking };
    [RoomSize::Small, RoomSize::Large].map(|size| {
        let exits = (1..=size.exits().len()).map(|number| exit(spec, size, number, number.to_string()));
        let (grid, seed) = (size.grid(spec.lattice), seed.child(size.name()));
        let map = Battlemap::roll(grid, Venue::Room(None), exits.collect(), &marking, size.pages(), seed);
        RoomMap { id: size.name().to_owned(), map }
    })
}

/// `entrance` is an exit of the first room.
pub fn own(rooms: &[PlottedRoom], ways: &[Connection], entrance: usize, spec: &RoomsSpec, seed: Seed) -> Vec<RoomMap> {
    let mut exits = vec![Vec::new(); rooms.len()];
    exits[0].push(exit(spec, rooms[0].size, entrance, "way out".to_owned()));
    for way in ways {
        let door = match way.door() {
            Door::Wall => continue,
            Door::Arch => Door::Open,
            Door::Secret => Door::Secret,
            other => other.as_seen(),
        };
        for end in [0, 1] {
            let (room, to) = (way.rooms[end], way.rooms[1 - end] + 1);
            // The players read the plate, so only the label says what was rolled.
            let (label, plate) = match way.result {
                None => [(); 2].map(|()| format!("{} to {to}", Connection::type_name(way.is_doorway))).into(),
                Some(Door::Open) => (format!("to {to}"), format!("to {to}")),
                Some(result) => (format!("{result}, to {to}"), format!("to {to}")),
            };
            exits[room].push(Exit { door, plate, ..exit(spec, rooms[room].size, way.exits[end], label) });
        }
    }
    let battlemap = |((room, exits), number): ((&PlottedRoom, Vec<Exit>), usize)| {
        let (grid, venue) = (room.size.grid(spec.lattice), Venue::Room(Some(room.purpose)));
        let map = Battlemap::roll(grid, venue, exits, &spec.marking, room.size.pages(), seed.child("room").nth(number));
        RoomMap { id: room.id.clone(), map }
    };
    rooms.iter().zip(exits).zip(1..).map(battlemap).collect()
}
