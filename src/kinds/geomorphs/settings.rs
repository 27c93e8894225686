//! The keys of a `geomorphs` job, some of which a `dungeon` has too.

use crate::art::dungeon::Rock;
use crate::base::limits::PIECES;
use crate::kinds::shared::geomorph::{CELLS, CONNECTORS, DEAD_ENDS, ROCK, SQUARES, THEME, VIEW, read_rock, read_spec};
use crate::layout::Print;
use crate::rules::geomorph::GeomorphSpec;
use crate::settings::{Fields, Form, Key, Node, keys, read_rerolls};

keys! {
    pub const KEYS:
    CELLS;
    CONNECTORS;
    /// The side of one square. `1/3in` puts two tiles on a page; `1in` is for miniatures, and spreads over pages.
    CELL: f64 = Key::length("cell", SQUARES).usually("1/3in").print_only().labelled("Square size");
    /// How many tiles. Raising it keeps the tiles that you have.
    COUNT: usize = Key::whole("count", 1..=PIECES).usually("12").labelled("How many");
    THEME;
    DEAD_ENDS;
    ROCK;
    VIEW;
    /// Adds this many edge caps, and four corner caps, to close a laid dungeon.
    CAPS: Node = Key::raw("caps", Form::Whole(0, PIECES as i64)).usually("0");
    /// Tiles to lay out again, with the same d4 rolls and main room: `[7]`. List one twice to roll it again.
    REROLL: Node = Key::raw("reroll", Form::List(&Form::Text)).labelled("Roll again");
}

pub struct Settings {
    pub spec: GeomorphSpec,
    pub cell: f64,
    pub rock: Rock,
    pub caps: usize,
    /// For each tile, how often it is rolled again.
    pub rerolls: Vec<usize>,
}

impl Settings {
    pub fn read(fields: &Fields, print: &Print) -> Self {
        let count = fields.get(&COUNT);
        let count = count.unwrap_or(if fields.has("count") { PIECES } else { COUNT.usual() });
        let caps = |node: &Node| match node.flag() {
            Ok(wanted) if node.whole(0..=1).is_err() => Ok(if wanted { 10 } else { 0 }),
            _ => node.whole(0..=PIECES.saturating_sub(count + 4)),
        };
        Self {
            spec: read_spec(fields, None),
            cell: fields.value(&CELL),
            rock: read_rock(fields, print),
            caps: fields.read(&CAPS, caps).unwrap_or(0),
            rerolls: read_rerolls(fields, &REROLL, "geomorph", count),
        }
    }
}
