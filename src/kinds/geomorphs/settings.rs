//! The keys of a `geomorphs` job, some of which a `dungeon` has too.

use std::ops::RangeInclusive;

use super::rules::grid::Cell;
use super::rules::rim::{Rim, usual_connectors};
use super::rules::{Spec, Theme, View};
use crate::art::dungeon::Rock;
use crate::geometry::INCH;
use crate::limits::PIECES;
use crate::named::Named;
use crate::problem::{Problem, Result};
use crate::settings::{Fields, Form, Key, Node, Print, Value, read_rerolls};

const SIDES: RangeInclusive<i32> = 5..=30;
/// The printed sizes that a square may have.
pub const SQUARES: RangeInclusive<f64> = 0.05 * INCH..=4.0 * INCH;

const PLACES: Form = Form::List(&Form::Whole);
const BY_SIDE: &[Key] = &[
    Key::new("top", PLACES, "", "The connectors on the top and bottom.").or(&["bottom"]),
    Key::new("left", PLACES, "", "The connectors on the left and right.").or(&["right"]),
];

pub const CELLS: Key = Key::new(
    "cells",
    Form::Either(&[Form::Whole, PLACES]),
    "15",
    "Squares on a tile's side: a multiple of 5 from 5 to 30. With `connectors`, any number in that range, or a width \
     and a height such as `[14, 19]`.",
);
pub const CONNECTORS: Key = Key::new(
    "connectors",
    Form::Either(&[Form::Whole, PLACES, Form::Record(BY_SIDE)]),
    "3, 8, 13 and so on",
    "The openings on each side, counted from 1, and the same from either end. `[8]` gives one exit a side. An oblong \
     tile takes `{top: [4, 11], left: [5, 15]}`.",
);
pub const THEME: Key = Key::new("theme", Form::Names(Theme::NAMES), "mixed", "What the tiles hold.");
pub const VIEW: Key = Key::new(
    "view",
    Form::Names(View::NAMES),
    "top",
    "`side` is a cut through the ground, with ladders, ropes and stairs. Such tiles must not be turned.",
);
pub const DEAD_ENDS: Key = Key::new(
    "dead_ends",
    Form::Flag,
    "true with three connectors a side",
    "The d4 rule, by which one connector in four leads to a dead end.",
);
pub const ROCK: Key = Key::new(
    "rock",
    Form::Names(Rock::NAMES),
    "hatch",
    "How rock is drawn. `blue` is the look of old modules; it prints as `solid` in the `bw` style. The `outline` style \
     has no solid areas, and prints both as `none`.",
)
.print_only();

pub const KEYS: &[Key] = &[
    CELLS,
    CONNECTORS,
    Key::new(
        "cell",
        Form::Length,
        "1/3in",
        "The side of one square. `1/3in` puts two tiles on a page; `1in` is for miniatures, and spreads over pages.",
    )
    .print_only(),
    Key::new("count", Form::Whole, "12", "How many tiles. Raising it keeps the tiles that you have."),
    THEME,
    DEAD_ENDS,
    ROCK,
    VIEW,
    Key::new("caps", Form::Whole, "0", "Adds this many edge caps, and four corner caps, to close a laid dungeon."),
    Key::new(
        "reroll",
        Form::List(&Form::Text),
        "",
        "Tiles to lay out again, with the same d4 rolls and main room: `[7]`. List one twice to roll it again.",
    ),
];

pub struct Settings {
    pub spec: Spec,
    pub cell: f64,
    pub rock: Rock,
    pub caps: usize,
    /// For each tile, how often it is rolled again.
    pub rerolls: Vec<usize>,
}

impl Settings {
    pub fn read(fields: &Fields, print: &Print) -> Self {
        let count = fields.get("count", |node| node.whole(1..=PIECES));
        let count = count.unwrap_or(if fields.has("count") { PIECES } else { 12 });
        let caps = |node: &Node| match node.flag() {
            Ok(wanted) if node.whole(0..=1).is_err() => Ok(if wanted { 10 } else { 0 }),
            _ => node.whole(0..=PIECES.saturating_sub(count + 4)),
        };
        Self {
            spec: read_spec(fields, Cell(15, 15)),
            cell: fields.get("cell", |node| node.length(SQUARES)).unwrap_or(INCH / 3.0),
            rock: read_rock(fields, print),
            caps: fields.get("caps", caps).unwrap_or(0),
            rerolls: read_rerolls(fields, "geomorph", count),
        }
    }
}

pub fn read_rock(fields: &Fields, print: &Print) -> Rock {
    let (rock, style) =
        (fields.get("rock", |node| node.named("kind of rock")).unwrap_or(Rock::Hatch), print.look.style);
    if rock.in_style(style) != rock {
        let when = format!("in the `{style}` style, which draws `{rock}` as `{}`", rock.in_style(style));
        print.idle("rock", &when).into_iter().for_each(|warning| fields.reader.report(warning));
    }
    rock
}

/// `usual` is the size of a tile if `cells` is not given.
pub fn read_spec(fields: &Fields, usual: Cell) -> Spec {
    let rim = read_rim(fields, usual);
    let asked = fields.get("dead_ends", Node::flag);
    if asked == Some(true) && rim.as_ref().is_some_and(|rim| !rim.allows_dead_ends()) {
        let problem =
            Problem::new("dead ends need three connectors a side, with two squares of rock before and between them");
        fields.report(
            "dead_ends",
            problem.hint("use the usual 15 squares with connectors [3, 8, 13], or remove `dead_ends`"),
        );
    }
    let rim = rim.unwrap_or(Rim::usual(15));
    Spec {
        dead_ends: asked.unwrap_or(true) && rim.allows_dead_ends(),
        rim,
        theme: fields.get("theme", |node| node.named("theme")).unwrap_or(Theme::Mixed),
        view: fields.get("view", |node| node.named("view")).unwrap_or(View::Top),
    }
}

fn read_rim(fields: &Fields, usual_size: Cell) -> Option<Rim> {
    let (size, given) = (fields.get("cells", read_size), fields.node("connectors"));
    let size = if fields.has("cells") { size? } else { usual_size };
    let by_side = given.filter(|node| matches!(node.value, Value::Map(_)));
    let by_side = by_side.map(|node| Fields::new(fields.reader, node, &[BY_SIDE]));
    let side = |key: &str, length: i32| {
        let node = by_side.as_ref().map_or(given, |sides| sides.node(key));
        let usual = || usual(length).map_err(|problem| problem.at(fields.place("cells")));
        fields.reader.accept(node.map_or_else(usual, |node| connectors(node, length)))
    };
    let across = side("top", size.0);
    let down = if by_side.is_none() && size.0 == size.1 { across.clone() } else { side("left", size.1) };
    Some(Rim { size, across: across?, down: down? })
}

pub fn read_size(node: &Node) -> Result<Cell> {
    match node.items() {
        [side] => side.whole(SIDES).map(|side| Cell(side, side)),
        [width, height] => Ok(Cell(width.whole(SIDES)?, height.whole(SIDES)?)),
        _ => Err(node.problem("`cells` takes one number or two").hint("write 15, or a width and a height: [14, 19]")),
    }
}

fn usual(length: i32) -> Result<Vec<i32>> {
    if length % 5 == 0 {
        return Ok(usual_connectors(length));
    }
    let problem = Problem::new(format!("on a side of {length} squares, the usual connectors would not meet"));
    Err(problem.hint(format!("use a multiple of 5, or give `connectors`, such as {:?}", example(length))))
}

/// Connectors that work on a side of this length.
fn example(length: i32) -> Vec<i32> {
    let first = (length / 4).max(2);
    match length {
        _ if length % 5 == 0 => usual_connectors(length),
        _ if length % 2 == 1 && length > 10 => vec![first.max(3), (length + 1) / 2, length + 1 - first.max(3)],
        _ => vec![first, length + 1 - first],
    }
}

fn connectors(node: &Node, length: i32) -> Result<Vec<i32>> {
    let mut places: Vec<i32> = node.items().iter().map(|item| item.whole(0..=1000)).collect::<Result<_>>()?;
    places.sort_unstable();
    let refuse = |message: String| {
        Err(node.problem(message).hint(format!("on a side of {length} squares, {:?} would work", example(length))))
    };
    if places.is_empty() {
        return refuse("`connectors` lists no opening".into());
    }
    if let Some(place) = places.iter().find(|&place| !(2..length).contains(place)) {
        return refuse(format!("a connector cannot be at {place}: they lie from 2 to {}", length - 1));
    }
    if let Some(pair) = places.windows(2).find(|pair| pair[1] - pair[0] < 2) {
        return refuse(format!("the connectors at {} and {} have no rock between them", pair[0], pair[1]));
    }
    if let Some(place) = places.iter().find(|&place| !places.contains(&(length + 1 - place))) {
        let opposite = length + 1 - place;
        return refuse(format!(
            "these connectors cannot meet: when a tile is turned, {place} faces {opposite}, which is rock"
        ));
    }
    Ok(places)
}
