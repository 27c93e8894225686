//! The battlemaps of a dungeon: one for each room, and the pair that can stand for any.

use serde::Serialize;

use super::settings::Settings;
use crate::base::dice::Seed;
use crate::model::battlemap::scenery::Venue;
use crate::model::battlemap::{Battlemap, Exit, Gate};
use crate::model::rooms::{Dungeon, Outcome, Portal, PortalKind, RoomSize};
use crate::rules::battlemap::Marking;

#[derive(Serialize)]
pub struct RoomSheet {
    pub id: String,
    #[serde(skip)]
    pub number: Option<usize>,
    #[serde(skip)]
    pub title: String,
    #[serde(flatten)]
    pub map: Battlemap,
}

pub type SharedRooms = [RoomSheet; 2];

fn exit(spec: &Settings, size: RoomSize, number: usize, gate: Gate, label: String) -> Exit {
    let opening = size.exits()[number - 1];
    let cell = size.grid(spec.sheets.lattice).wall_cell(opening.side, size.share(opening));
    Exit { cell, side: opening.side, gate, plate: label.clone(), label }
}

/// They stand empty, with every exit numbered. Their marks are rolled anew for each room, so never here.
pub fn shared(spec: &Settings, seed: Seed) -> SharedRooms {
    let marking = Marking { resolve: false, ..spec.sheets.marking };
    [(RoomSize::Small, "Small room"), (RoomSize::Large, "Large room")].map(|(size, title)| {
        let exits = (1..=size.exits().len()).map(|number| exit(spec, size, number, Gate::Open, number.to_string()));
        let (grid, seed) = (size.grid(spec.sheets.lattice), seed.child(size.name()));
        let map = Battlemap::roll(grid, Venue::Room(None), exits.collect(), &marking, size.pages(), seed);
        RoomSheet { id: size.name().to_owned(), number: None, title: title.to_owned(), map }
    })
}

pub fn own(dungeon: &Dungeon, spec: &Settings, seed: Seed) -> Vec<RoomSheet> {
    let mut exits = vec![Vec::new(); dungeon.rooms.len()];
    exits[0].push(exit(spec, dungeon.rooms[0].size, dungeon.entrance.exit, Gate::Open, "way out".to_owned()));
    for portal in &dungeon.portals {
        for (end, gate) in [0, 1].into_iter().zip(portal.gate().into_iter().cycle()) {
            let (room, to) = (portal.rooms[end], portal.rooms[1 - end] + 1);
            let exit = exit(spec, dungeon.rooms[room].size, portal.exits[end], gate, portal.label(to));
            exits[room].push(Exit { plate: portal.plate(to), ..exit });
        }
    }
    let sheet = |(index, exits): (usize, Vec<Exit>)| {
        let (room, number) = (&dungeon.rooms[index], index + 1);
        let (grid, site) = (room.size.grid(spec.sheets.lattice), Venue::Room(Some(room.purpose)));
        let map =
            Battlemap::roll(grid, site, exits, &spec.sheets.marking, room.size.pages(), seed.child("room").nth(number));
        RoomSheet { id: room.id.clone(), number: Some(number), title: format!("Room {number}"), map }
    };
    exits.into_iter().enumerate().map(sheet).collect()
}

impl Portal {
    /// `None` if it turned out to be a wall.
    pub fn gate(&self) -> Option<Gate> {
        match (self.result, self.kind) {
            (Some(Outcome::Wall), _) => None,
            (Some(Outcome::Secret), _) => Some(Gate::Secret),
            (None | Some(Outcome::Open), PortalKind::Doorway) => Some(Gate::Open),
            _ => Some(Gate::Door),
        }
    }

    fn label(&self, to: usize) -> String {
        match self.result {
            None | Some(Outcome::Open) => self.plate(to),
            Some(outcome) => format!("{outcome}, to {to}"),
        }
    }

    /// Only the plan says what was rolled.
    fn plate(&self, to: usize) -> String {
        if self.result.is_some() { format!("to {to}") } else { format!("{} to {to}", self.kind) }
    }
}
