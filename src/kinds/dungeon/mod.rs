//! `kind: dungeon`: a whole dungeon, laid by dice or given by the user, and then edited.

pub mod plan;
mod recipe;
mod rooms;
mod tiles;

use self::plan::{EDITS, PLAN, SOURCE};
use self::recipe::Settings;
use self::rooms::settings::{DOORS, DOORWAYS, RESOLVE, ROOMS};
use self::tiles::{CAPS, COLUMNS, IMAGES, LEVELS, MIX, ROWS};
use super::shared::battlemap::settings::{GRID, MARKS, MEGAHEXES, SIX};
use super::shared::bestiary::{BESTIARY, BESTIARY_ONLY};
use super::shared::crawl::TABLES;
use super::shared::dungeon::Battlemaps;
use super::shared::dungeon::reveal::REVEAL;
use super::shared::geomorph::{CELLS, CONNECTORS, DEAD_ENDS, ROCK, SQUARES, THEME, VIEW};
use super::shared::stock::{LEVEL, OCCUPANTS, RESTOCK, STOCK};
use super::{Kind, Offer, Recipe, Setting};
use crate::base::geometry::INCH;
use crate::base::named;
use crate::settings::{Form, Format, Key, keys};

named! {
    enum Method { Geomorphs = "geomorphs" | "tiles", Rooms = "rooms" }
}

named! {
    enum Numbering { None = "none" | "false" | "no" | "off", Margin = "margin" }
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
    PLAN;
    SOURCE;
    EDITS;
    REVEAL;
    STOCK;
    LEVEL;
    OCCUPANTS;
    RESTOCK;
    TABLES;
    BESTIARY;
    BESTIARY_ONLY;
    /// `margin` puts the squares' letters and numbers round the referee's map.
    NUMBERING: Numbering = Key::named("numbering").usually("none").print_only();
    /// Maps to play on, at true size: `each` room on sheets of its own, or the `whole` level as a poster. With
    /// `method: rooms`, `shared` prints one small and one large that serve every room.
    BATTLEMAPS: Battlemaps = Key::named("battlemaps").called("choice of battlemaps")
        .by_rule("none; shared with `method: rooms`").print_only();
    /// The side of a square on those maps.
    BATTLE_CELL: f64 = Key::length("battle_cell", 0.2 * INCH..=4.0 * INCH).usually("1in").print_only()
        .labelled("Square size on battlemaps");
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
        first: &["title", "method", "style", "theme", "columns", "rows", "rooms", "stock", "battlemaps", "paper"],
        pictured: &["style", "theme", "rock"],
        sample: "columns: 1, rows: 1, caps: false, print: [map]",
        opens: &["source"],
    },
    keys: KEYS,
    formats: &[Format::DRAWN, &[Format::Vtt, Format::Markdown]],
    is_cut_out: true,
    read,
};

fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    Some(Box::new(Settings::read(setting)?))
}
