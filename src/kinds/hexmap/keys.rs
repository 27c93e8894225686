//! The keys of a `hexmap` job.

use super::grid::{Orientation, Shift};
use super::rules::Climate;
use super::settings::{MethodName, Numbering};
use crate::kinds::lairs::{CHECKS_KEY, RATE_KEY};
use crate::named::Named;
use crate::settings::{Form, Key};

pub const HEX_KEYS: &[Key] = &[
    Key::new("terrain", Form::Text, "", "A terrain, one of your own `terrains`, or `none`."),
    Key::new("feature", Form::Text, "", "A feature, or `none`, which also removes its name."),
    Key::new("name", Form::Text, "", "The name to print, or `none`."),
    Key::new("secret", Form::Flag, "false", "Keeps the feature and the name off the players' map."),
];

pub const COURSE_KEYS: &[Key] = &[
    Key::new("hexes", Form::List(&Form::Text), "", "The hexes that it runs through, from its source. Gaps are filled."),
    Key::new("name", Form::Text, "", "The name to print beside it."),
    Key::new("secret", Form::Flag, "false", "Keeps it off the players' map."),
];

pub const TERRAIN_KEYS: &[Key] = &[
    Key::new("colour", Form::Text, "tan", "The colour of its ground.").or(&["color"]),
    Key::new("symbol", Form::Text, "its initials", "A picture file, drawn in each of its hexes."),
];

pub const ROW_KEYS: &[Key] = &[
    Key::new("terrain", Form::Text, "", "A terrain, or one of your own `terrains`."),
    Key::new("up_to", Form::Whole, "", "The highest total that gives it. The last row has none, and takes all above."),
    Key::new("modifier", Form::Whole, "0", "What it adds to the rolls of the hexes beside it."),
];

const CHANGES: Form = Form::Map(&Form::Either(&[Form::Text, Form::Record(HEX_KEYS)]));
const COURSES: Form = Form::List(&Form::Either(&[Form::Text, Form::List(&Form::Text), Form::Record(COURSE_KEYS)]));

pub const KEYS: &[Key] = &[
    Key::new("columns", Form::Whole, "16", "Hexes from west to east.").or(&["cols"]),
    Key::new("rows", Form::Whole, "18", "Hexes from north to south."),
    Key::new("orientation", Form::Names(Orientation::NAMES), "flat", "Whether a hex has a side or a corner at its top."),
    Key::new("shift", Form::Names(Shift::NAMES), "even", "Which columns sit low, or on a pointy map which rows sit right."),
    Key::new(
        "hex",
        Form::Either(&[Form::Names(&["fit"]), Form::Length]),
        "fit",
        "The size of a hex from flat side to flat side. `fit` fills one page; a length takes as many pages as it needs.",
    )
    .or(&["hex_size"])
    .print_only(),
    Key::new(
        "method",
        Form::Names(MethodName::NAMES),
        "landscape",
        "`landscape` makes coasts, ranges and rivers. `spokes` rolls 3d6 for each hex. `blank` is hex paper.",
    ),
    Key::new("climate", Form::Names(Climate::NAMES), "temperate", "What grows in a `landscape`, and how its names sound."),
    Key::new("water", Form::Number, "0.15", "The share of a `landscape` that is sea and lakes. From 0.5 up, the land is an island."),
    Key::new("table", Form::List(&Form::Record(ROW_KEYS)), "", "Your own table for `spokes`, from the lowest totals up."),
    Key::new("features", Form::Flag, "true", "Whether a generated map gets settlements, ruins and the like, and names."),
    Key::new(
        "source",
        Form::Text,
        "",
        "A map to draw instead of generating one: a Text Mapper file, a spreadsheet, or the JSON of a `hexmap` job.",
    ),
    Key::new(
        "hexes",
        CHANGES,
        "",
        "Your own hexes, which the map is generated round: `{A10: forest, C2: {feature: ruin, name: Fen Tower}}`.",
    ),
    Key::new("edits", CHANGES, "", "Like `hexes`, but made afterwards, so that nothing else moves."),
    Key::new(
        "extend",
        Form::List(&Form::Map(&Form::Whole)),
        "",
        "Adds columns or rows, in this order, and leaves the old hexes as they were: `[{east: 16}, {south: 8}]`.",
    ),
    Key::new("rivers", Form::Either(&[Form::Flag, COURSES]), "true", "`false` for none, or your own: `[[A3, D5, H4]]`."),
    Key::new("roads", Form::Either(&[Form::Flag, COURSES]), "true", "`false` for none, or your own, as for `rivers`."),
    Key::new("add_rivers", COURSES, "", "Rivers to add to the finished map, so that nothing else moves."),
    Key::new("add_roads", COURSES, "", "Roads to add in the same way."),
    Key::new(
        "terrains",
        Form::Map(&Form::Either(&[Form::Text, Form::Record(TERRAIN_KEYS)])),
        "",
        "Terrains of your own: `{badlands: {colour: tan, symbol: badlands.svg}}`.",
    ),
    Key::new(
        "numbering",
        Form::Names(Numbering::NAMES),
        "margin",
        "`margin` puts letters and numbers round the map. `ccrr` prints column and row in each hex, as in 0312.",
    )
    .print_only(),
    Key::new("hex_miles", Form::Number, "5", "Miles across a hex, for the scale bar and the lairs."),
    Key::new("lairs", Form::Flag, "false", "Rolls the number of lairs in each hex, and adds key pages."),
    RATE_KEY,
    CHECKS_KEY,
    Key::new(
        "reveal",
        Form::List(&Form::Text),
        "",
        "What the players have explored, such as `[A1..D4, F7]`. It adds the piece `players`, which shows only that.",
    )
    .print_only(),
];
