//! `kind: dungeon`: a whole dungeon, by the method that the user chooses.

use super::{Kind, Recipe, Setting, rooms};
use crate::named::{Named, named};
use crate::settings::{Form, Format, Key};

named! {
    enum Method { Rooms = "rooms" }
}

const KEYS: &[Key] = &[
    Key::new("method", Form::Names(Method::NAMES), "rooms", "`rooms` makes a dungeon to fight through room by room."),
    Key::new("cell", Form::Length, "1in", "With `method: rooms`, a battlemap's cell from side to side."),
    rooms::settings::ROOMS,
    rooms::settings::BATTLEMAPS,
    rooms::settings::RESOLVE,
    rooms::settings::DOORS,
    rooms::settings::DOORWAYS,
    rooms::settings::GRID,
    rooms::settings::MEGAHEXES,
    rooms::settings::MARKS,
    rooms::settings::SIX,
];

pub static KIND: Kind = Kind {
    name: "dungeon",
    about: "A whole dungeon.",
    keys: KEYS,
    formats: &[Format::DRAWN, &[Format::Vtt]],
    is_cut_out: true,
    read,
};

fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    match setting.fields.get("method", |node| node.named("method")).unwrap_or(Method::Rooms) {
        Method::Rooms => rooms::read(setting),
    }
}
