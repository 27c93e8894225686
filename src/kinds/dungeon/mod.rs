//! `kind: dungeon`: a whole dungeon, by the method that the user chooses. This folder lays one from geomorphs.

mod laid;
mod rooms;
mod settings;

use self::rooms::settings::{BATTLEMAPS, DOORS, DOORWAYS, RESOLVE, ROOMS};
use self::settings::{CAPS, COLUMNS, IMAGES, LEVELS, MIX, ROWS};
use super::shared::battlemap::settings::{GRID, MARKS, MEGAHEXES, SIX};
use super::shared::geomorph::{CELLS, CONNECTORS, DEAD_ENDS, ROCK, SQUARES, THEME, VIEW};
use super::{Kind, Offer, Recipe, Setting};
use crate::base::named;
use crate::settings::{Form, Format, Key, keys};

named! {
    enum Method { Geomorphs = "geomorphs" | "tiles", Rooms = "rooms" }
}

const CELL_FORMS: [Form; 2] = [Form::Length(*SQUARES.start(), *SQUARES.end()), Form::Names(&["fit"])];

keys! {
    const KEYS:
    /// `geomorphs` lays tiles into one map. `rooms` makes a dungeon to fight through room by room.
    METHOD: Method = Key::named("method").usually("geomorphs").labelled("Made of");
    /// The side of one square: `fit` for one page, or a length, which spreads the map over pages. With `method: rooms`,
    /// a battlemap's cell.
    CELL: Option<f64> =
        Key::length_or_fit("cell", &CELL_FORMS)
        .by_rule("fit; 1in with `method: rooms`").print_only().labelled("Square size");
    COLUMNS;
    ROWS;
    CELLS;
    CONNECTORS;
    MIX;
    LEVELS;
    IMAGES;
    CAPS;
    THEME;
    DEAD_ENDS;
    ROCK;
    VIEW;
    ROOMS;
    BATTLEMAPS;
    RESOLVE;
    DOORS;
    DOORWAYS;
    GRID;
    MEGAHEXES;
    MARKS;
    SIX;
}

pub static KIND: Kind = Kind {
    name: "dungeon",
    about: "A whole dungeon, with the referee's map, its key, and maps for the players.",
    offer: Offer {
        place: 2,
        title: "Dungeon",
        pitch: "Your map and its key, and a map for the players",
        is_rolled: true,
        first: &[
            "title",
            "method",
            "style",
            "theme",
            "rock",
            "columns",
            "rows",
            "levels",
            "rooms",
            "battlemaps",
            "grid",
            "paper",
        ],
        pictured: &["style", "theme", "rock"],
        sample: "columns: 1, rows: 1, caps: false, print: [map]",
        opens: &[],
    },
    keys: KEYS,
    formats: &[Format::DRAWN, &[Format::Vtt, Format::Markdown]],
    is_cut_out: true,
    read,
};

fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    let Setting { fields, print, .. } = setting;
    match fields.value(&METHOD) {
        Method::Geomorphs => Some(Box::new(settings::Settings::read(setting)?)),
        Method::Rooms => {
            if print.wants(Format::Markdown) {
                let problem = print.problem("formats", "a dungeon of rooms has no key to write as `md`");
                fields.reader.report(print.lacks_format(problem.hint("use `pdf`, which has its tables")));
            }
            Some(Box::new(rooms::settings::Settings::read(setting)?))
        }
    }
}
