//! The keys that geomorphs and a dungeon of them both have.

use std::ops::RangeInclusive;

use crate::art::dungeon::Rock;
use crate::base::geometry::INCH;
use crate::base::{Problem, Result, Sort};
use crate::layout::Print;
use crate::model::dungeon::{Interior, usual_connectors};
use crate::model::plan::{Square, View};
use crate::rules::geomorph::GeomorphSpec;
use crate::rules::geomorph::rim::Rim;
use crate::settings::{Description, Fields, Form, Key, Node, Value, keys};

pub const SIZE: Form = Form::Either(&[Form::Whole(5, 30), Form::List(&Form::Whole(5, 30))]);
/// The printed sizes that a square may have.
pub const SQUARES: RangeInclusive<f64> = 0.05 * INCH..=4.0 * INCH;
const PLACE: Form = Form::Whole(2, 29);
const PLACES: Form = Form::List(&PLACE);

keys! {
    const BY_SIDE:
    /// The connectors on the top and bottom.
    TOP: Node = Key::raw("top", PLACES).or(&["bottom"]);
    /// The connectors on the left and right.
    LEFT: Node = Key::raw("left", PLACES).or(&["right"]);
}
keys! {
    /// Squares on a tile's side: a multiple of 5 from 5 to 30. With `connectors`, any number in that range, or a width
    /// and a height such as `[14, 19]`.
    pub CELLS: Square = Key::new("cells", SIZE, read_size).usually("15").labelled("Squares on a tile");
    /// The openings on each side, counted from 1, and the same from either end. `[8]` gives one exit a side. An oblong
    /// tile takes `{top: [4, 11], left: [5, 15]}`.
    pub CONNECTORS: Node =
        Key::raw("connectors", Form::Either(&[PLACE, PLACES, Form::Record(BY_SIDE)])).by_rule("3, 8, 13 and so on");
    /// What the tiles hold.
    pub THEME: Interior = Key::named("theme").usually("mixed");
    /// `side` is a cut through the ground, with ladders, ropes and stairs. Such tiles must not be turned.
    pub VIEW: View = Key::named("view").usually("top");
    /// The d4 rule, by which one connector in four leads to a dead end.
    pub DEAD_ENDS: bool = Key::flag("dead_ends").by_rule("true with three connectors a side");
    /// How rock is drawn. `blue` is the look of old modules; it prints as `solid` in the `bw` style. The `outline`
    /// style has no solid areas, and prints both as `none`.
    pub ROCK: Rock = Key::named("rock").called("kind of rock").usually("hatch").print_only();
}

pub fn read_rock(fields: &Fields, print: &Print) -> Rock {
    let (rock, style) = (fields.value(&ROCK), print.theme.style);
    let drawn = rock.in_theme(&print.theme);
    if drawn != rock {
        let when = format!("in the `{style}` style, which draws `{rock}` as `{drawn}`");
        print.idle("rock", &when).into_iter().for_each(|warning| fields.reader.report(warning));
    }
    rock
}

/// `own` is the size of the user's tiles, which serves if `cells` is not given.
pub fn read_spec(fields: &Fields, own: Option<Square>) -> GeomorphSpec {
    let rim = read_rim(fields, own.unwrap_or_else(|| CELLS.usual()));
    let asked = fields.get(&DEAD_ENDS);
    if asked == Some(true) && rim.as_ref().is_some_and(|rim| !rim.allows_dead_ends()) {
        let message = "dead ends need three connectors a side, with two squares of rock before and between them";
        let hint = "use the usual 15 squares with connectors [3, 8, 13], or remove `dead_ends`";
        fields.report("dead_ends", Problem::new(message).hint(hint));
    }
    let rim = rim.unwrap_or(Rim::usual(15));
    let dead_ends = asked.unwrap_or(true) && rim.allows_dead_ends();
    GeomorphSpec { rim, dead_ends, interior: fields.value(&THEME), view: fields.value(&VIEW) }
}

fn read_rim(fields: &Fields, usual_size: Square) -> Option<Rim> {
    let (size, given) = (fields.get(&CELLS), fields.node(&CONNECTORS));
    let size = if fields.has("cells") { size? } else { usual_size };
    let by_side = given.filter(|node| matches!(node.value, Value::Map(_)));
    let by_side = by_side.map(|node| Fields::new(fields.reader, node, &[BY_SIDE]));
    let side = |key: &Description, length: i32| {
        let node = by_side.as_ref().map_or(given, |sides| sides.node(key));
        let usual = || usual(length).map_err(|problem| problem.at(fields.place("cells")));
        fields.reader.accept(node.map_or_else(usual, |node| connectors(node, length)))
    };
    let across = side(&TOP, size.0);
    let down = if by_side.is_none() && size.0 == size.1 { across.clone() } else { side(&LEFT, size.1) };
    Some(Rim { size, across: across?, down: down? })
}

pub fn read_size(node: &Node, _: &Description) -> Result<Square> {
    match node.items() {
        [side] => SIZE.whole(side).map(|side| Square(side, side)),
        [width, height] => Ok(Square(SIZE.whole(width)?, SIZE.whole(height)?)),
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
    places.order_by(Ord::cmp);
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
