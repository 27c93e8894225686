//! The keys of a `hexmap` job.

use super::settings::MethodName;
use crate::base::geometry::INCH;
use crate::base::limits::MAP_CELLS;
use crate::base::{Colour, Named, Orientation, Shift, fold};
use crate::kinds::shared::hexmap::{Numbering, SMALLEST_HEX};
use crate::kinds::shared::region::{CHECKS, MILES, RATE};
use crate::model::Terrain;
use crate::rules::region::Climate;
use crate::settings::{Form, Key, Node, keys};

keys! {
    pub const HEX_KEYS:
    /// A terrain, one of your own `terrains`, or `none`.
    pub HEX_TERRAIN: Node = Key::raw("terrain", Form::Text);
    /// A feature, one of your own `symbols`, or `none`, which also removes its name.
    pub HEX_FEATURE: Node = Key::raw("feature", Form::Text);
    /// The name to print, or `none`.
    pub HEX_NAME: Node = Key::raw("name", Form::Text);
    /// Keeps the feature and the name off the players' map.
    pub HEX_SECRET: bool = Key::flag("secret").usually("false");
    /// In `edits`: words for the referee's key, or `none`.
    pub HEX_NOTE: Node = Key::raw("note", Form::Text).or(&["notes"]);
    /// In `edits`: how many lairs it has. 0 clears it, and takes a lair off the map.
    pub HEX_LAIRS: u32 = Key::whole("lairs", 0..=1_000).by_rule("as rolled");
}

keys! {
    pub const JOURNEY_KEYS:
    /// The hexes that the party went through. Gaps are filled by the straightest way.
    pub ROUTE: Node = Key::raw("route", Form::List(&Form::Text));
    /// How many hexes to each side they saw.
    pub SIGHT: i32 = Key::signed("sight", 0..=20).usually("0");
}

keys! {
    pub const COURSE_KEYS:
    /// The hexes that it runs through, from its source. Gaps are filled.
    pub COURSE_HEXES: Node = Key::raw("hexes", Form::List(&Form::Text));
    /// The name to print beside it.
    pub COURSE_NAME: Node = Key::raw("name", Form::Text);
    /// Keeps it off the players' map.
    pub COURSE_SECRET: bool = Key::flag("secret").usually("false");
}

keys! {
    pub const TERRAIN_KEYS:
    /// The colour of its ground.
    pub OWN_COLOUR: Colour = Key::new("colour", Form::Colour, |node, _| node.colour()).usually("tan").or(&["color"]);
    /// A picture file, drawn in each of its hexes.
    pub OWN_SYMBOL: Node = Key::raw("symbol", Form::File).by_rule("its initials");
}

keys! {
    pub const ROW_KEYS:
    /// A terrain, or one of your own `terrains`.
    pub ROW_TERRAIN: Node = Key::raw("terrain", Form::Text);
    /// The highest total that gives it. The last row has none, and takes all above.
    pub ROW_UP_TO: i32 = Key::signed("up_to", -999..=999);
    /// What it adds to the rolls of the hexes beside it.
    pub ROW_MODIFIER: i32 = Key::signed("modifier", -99..=99).usually("0");
}

const CHANGES: Form = Form::Map(&Form::Either(&[Form::Text, Form::Record(HEX_KEYS)]));
const COURSES: Form = Form::List(&Form::Either(&[Form::Text, Form::List(&Form::Text), Form::Record(COURSE_KEYS)]));

keys! {
    pub const KEYS:
    /// Hexes from west to east.
    pub COLUMNS: usize = Key::whole("columns", 1..=MAP_CELLS).usually("16").or(&["cols"]);
    /// Hexes from north to south.
    pub ROWS: usize = Key::whole("rows", 1..=MAP_CELLS).usually("18");
    /// Whether a hex has a side or a corner at its top.
    pub ORIENTATION: Orientation = Key::named("orientation").usually("flat");
    /// Which columns sit low, or on a pointy map which rows sit right.
    pub SHIFT: Shift = Key::named("shift").usually("even");
    /// The size of a hex from flat side to flat side. `fit` fills one page; a length takes as many pages as it needs.
    pub HEX: Option<f64> = Key::length_or_fit("hex", &[Form::Names(&["fit"]), Form::Length(SMALLEST_HEX, 12.0 * INCH)])
        .usually("fit").or(&["hex_size"]).print_only().labelled("Hex size");
    /// `landscape` makes coasts, ranges and rivers. `spokes` rolls 3d6 for each hex. `blank` is hex paper.
    pub METHOD: MethodName = Key::named("method").usually("landscape");
    /// What grows in a `landscape`, and how its names sound.
    pub CLIMATE: Climate = Key::named("climate").usually("temperate");
    /// The share of a `landscape` that is sea and lakes. From 0.5 up, the land is an island.
    pub WATER: f64 = Key::number("water", 0.0..=1.0).usually("0.15").labelled("Sea and lakes");
    /// Your own table for `spokes`, from the lowest totals up.
    pub TABLE: Node = Key::raw("table", Form::List(&Form::Record(ROW_KEYS)));
    /// Whether a generated map gets settlements, ruins and the like, and names.
    pub FEATURES: bool = Key::flag("features").usually("true").labelled("Settlements and ruins");
    /// A map to draw instead of generating one: a Text Mapper file, a spreadsheet, or the JSON of a `hexmap` job.
    pub SOURCE: Node = Key::raw("source", Form::File).labelled("Your own map");
    /// Your own hexes, which the map is generated round: `{A10: forest, C2: {feature: ruin, name: Fen Tower}}`.
    pub HEXES: Node = Key::raw("hexes", CHANGES);
    /// Like `hexes`, but made afterwards, so that nothing else moves.
    pub EDITS: Node = Key::raw("edits", CHANGES).drawn();
    /// Adds columns or rows, in this order, and leaves the old hexes as they were: `[{east: 16}, {south: 8}]`.
    pub EXTEND: Node = Key::raw("extend", Form::List(&Form::Map(&Form::Whole(1, MAP_CELLS as i64))));
    /// `false` for none, or your own: `[[A3, D5, H4]]`.
    pub RIVERS: Node = Key::raw("rivers", Form::Either(&[Form::Flag, COURSES])).usually("true");
    /// `false` for none, or your own, as for `rivers`.
    pub ROADS: Node = Key::raw("roads", Form::Either(&[Form::Flag, COURSES])).usually("true");
    /// Rivers to add to the finished map, so that nothing else moves.
    pub ADD_RIVERS: Node = Key::raw("add_rivers", COURSES).drawn();
    /// Roads to add in the same way.
    pub ADD_ROADS: Node = Key::raw("add_roads", COURSES).drawn();
    /// Terrains of your own: `{badlands: {colour: tan, symbol: badlands.svg}}`.
    pub TERRAINS: Node = Key::raw("terrains", Form::Map(&Form::Either(&[Form::Text, Form::Record(TERRAIN_KEYS)])));
    /// Features of your own, each with its picture: `{obelisk: obelisk.svg}`.
    pub SYMBOLS: Node = Key::raw("symbols", Form::Map(&Form::File));
    /// `margin` puts letters and numbers round the map. `ccrr` prints column and row in each hex, as in 0312.
    pub NUMBERING: Numbering = Key::named("numbering").usually("margin").print_only();
    /// Miles across a hex, for the scale bar and the lairs.
    pub HEX_MILES: f64 = Key::number("hex_miles", MILES).usually("5").labelled("Miles across a hex");
    /// Rolls the number of lairs in each hex, and adds key pages.
    pub LAIRS: bool = Key::flag("lairs").usually("false").labelled("Lairs and a key");
    RATE;
    CHECKS;
    /// What the players have explored, such as `[A1..D4, F7]`, or a journey: `[{route: [F7, H9], sight: 1}]`. It adds
    /// the piece `players`, which shows only that.
    pub REVEAL: Node = Key::raw("reveal", Form::List(&Form::Either(&[Form::Text, Form::Record(JOURNEY_KEYS)]))).print_only().drawn().labelled("Explored by the players");
}

/// `[A3, D5]` is one course that lacks its outer brackets.
pub fn is_one_course(courses: &Node) -> bool {
    courses.items().first().is_some_and(|first| first.text().is_ok())
}

/// A hex that is given as a bare word has that terrain, or else that feature.
pub fn is_terrain<'a>(word: &str, mut own_terrains: impl Iterator<Item = &'a str>) -> bool {
    fold(word) == "none" || Terrain::from_name(word).is_some() || own_terrains.any(|own| fold(own) == fold(word))
}
