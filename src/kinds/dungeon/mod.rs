//! `kind: dungeon`: a whole dungeon, by the method that the user chooses. This folder lays one from geomorphs.

mod draw;
mod key;
mod laid;
mod lay;
mod mix;
mod numbers;
mod own_caps;
mod pictures;
mod pockets;
mod secrets;
mod settings;
mod sheets;
mod stairs;
mod tabletop;
#[cfg(test)]
mod tests;
mod tile_files;

use super::{Kind, Recipe, Setting, geomorphs, rooms};
use crate::named::{Named, named};
use crate::settings::{Form, Format, Key};

named! {
    enum Method { Geomorphs = "geomorphs" | "tiles", Rooms = "rooms" }
}

const KEYS: &[Key] = &[
    Key::new(
        "method",
        Form::Names(Method::NAMES),
        "geomorphs",
        "`geomorphs` lays tiles into one map. `rooms` makes a dungeon to fight through room by room.",
    ),
    Key::new(
        "cell",
        Form::Either(&[Form::Length, Form::Names(&["fit"])]),
        "fit; 1in with `method: rooms`",
        "The side of one square: `fit` for one page, or a length, which spreads the map over pages. With \
         `method: rooms`, a battlemap's cell.",
    )
    .print_only(),
    settings::COLUMNS,
    settings::ROWS,
    geomorphs::settings::CELLS,
    geomorphs::settings::CONNECTORS,
    settings::MIX,
    settings::LEVELS,
    settings::IMAGES,
    settings::CAPS,
    geomorphs::settings::THEME,
    geomorphs::settings::DEAD_ENDS,
    geomorphs::settings::ROCK,
    geomorphs::settings::VIEW,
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
    about: "A whole dungeon, with the referee's map, its key, and maps for the players.",
    keys: KEYS,
    formats: &[Format::DRAWN, &[Format::Vtt, Format::Markdown]],
    is_cut_out: true,
    read,
};

fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    let Setting { fields, print, .. } = setting;
    match fields.get("method", |node| node.named("method")).unwrap_or(Method::Geomorphs) {
        Method::Geomorphs => Some(Box::new(settings::Settings::read(setting)?)),
        Method::Rooms => {
            if print.wants(Format::Markdown) {
                let problem = print.problem("formats", "a dungeon of rooms has no key to write as `md`");
                fields.reader.report(print.lacks_format(problem.hint("use `pdf`, which has its tables")));
            }
            rooms::read(setting)
        }
    }
}
