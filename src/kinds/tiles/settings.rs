//! The keys of a `tiles` job.

use super::sides::pattern_count;
use crate::art::terrain::Side;
use crate::geometry::INCH;
use crate::land::Terrain;
use crate::limits::PIECES;
use crate::named::{Named, named};
use crate::problem::{Place, Problem, Result, counted, thousands};
use crate::settings::{Fields, Form, Key, Node, Value, read_rerolls};

/// Below this size a tile has three hexes across, not five.
const SMALL: f64 = 3.5 * INCH;
/// An assembly is reduced to one page, where more than this could not be made out.
const MOST_LAID: usize = 30;

const TEMPERATE: [(Terrain, f64); 8] = [
    (Terrain::Water, 1.2),
    (Terrain::Marsh, 1.2),
    (Terrain::Plains, 3.0),
    (Terrain::Farmland, 0.8),
    (Terrain::Scrub, 0.7),
    (Terrain::Forest, 2.6),
    (Terrain::Hills, 2.0),
    (Terrain::Mountains, 2.8),
];

named! {
    pub enum Shape { Hex = "hex" | "hexagon", Square = "square" }
}

const LAYOUT: &[Key] = &[
    Key::new("columns", Form::Whole, "4", "Tiles across, up to 30."),
    Key::new("rows", Form::Whole, "3", "Tiles down, up to 30."),
];

pub const KEYS: &[Key] = &[
    Key::new("shape", Form::Names(Shape::NAMES), "hex", "A square tile has no grid."),
    Key::new("size", Form::Length, "5in", "From flat side to flat side. `5in` gives two to a page, and `2.5in` nine."),
    Key::new(
        "count",
        Form::Either(&[Form::Whole, Form::Names(&["complete"])]),
        "12",
        "How many tiles. `complete` gives one for each pattern of sides. Raising it keeps the tiles that you have.",
    ),
    Key::new(
        "edges",
        Form::List(&Form::Either(&[Form::Names(&["copse", "river", "road"]), Form::Names(Terrain::NAMES)])),
        "[copse]",
        "The types of side. Two sides of one type always meet. The first terrain listed, or else plains, is the base.",
    ),
    Key::new(
        "terrains",
        Form::Either(&[Form::Map(&Form::Number), Form::List(&Form::Names(Terrain::NAMES))]),
        "a temperate mix",
        "What the tiles hold, by weight: `{forest: 3, hills: 2, marsh: 1}`.",
    ),
    Key::new("features", Form::Number, "0.5", "The share of tiles with a settlement, ruin or the like, from 0 to 1."),
    Key::new("hexes", Form::Whole, "5; 3 below 3.5in", "Inner hexes across a hex tile: an odd number from 3 to 15."),
    Key::new("grid", Form::Flag, "true", "Whether the inner hexes are drawn.").print_only(),
    Key::new("label", Form::Flag, "false", "Prints each tile's number on it, as well as beside it.").print_only(),
    Key::new(
        "assemble",
        Form::Record(LAYOUT),
        "",
        "Adds a last page with the tiles laid out as a map, the piece `map`.",
    ),
    Key::new(
        "reroll",
        Form::List(&Form::Text),
        "",
        "Tiles to give a new inside, within the same sides: `[7]`. List one twice to roll it again.",
    ),
];

pub struct Settings {
    pub shape: Shape,
    pub size: f64,
    pub count: Count,
    /// None comes twice.
    pub edges: Vec<Side>,
    pub base: Terrain,
    /// In the terrains' own order, so that the order typed moves nothing. Every weight is above 0.
    pub terrains: Vec<(Terrain, f64)>,
    pub features: f64,
    /// Cells across. A square tile has cells too, which are never drawn.
    pub across: usize,
    pub grid: bool,
    pub label: bool,
    pub assemble: Option<Layout>,
    /// How often each tile is rolled again, by its index.
    pub rerolls: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Count {
    Number(usize),
    Complete,
}

pub struct Layout {
    pub columns: usize,
    pub rows: usize,
    pub place: Place,
}

impl Shape {
    pub fn sides(self) -> usize {
        if self == Self::Hex { 6 } else { 4 }
    }
}

impl Settings {
    pub fn read(fields: &Fields) -> Self {
        let shape = fields.get("shape", |node| node.named("shape")).unwrap_or(Shape::Hex);
        let size = fields.get("size", |node| node.length(INCH..=100.0 * INCH)).unwrap_or(5.0 * INCH);
        let terrains = fields.get("terrains", terrains).unwrap_or(TEMPERATE.to_vec());
        let edges = edges(fields, &terrains);
        let count = fields.get("count", |node| count(node, edges.len(), shape));
        let (count, total) = count.unwrap_or((Count::Number(12), if fields.has("count") { PIECES } else { 12 }));
        let is_hex = shape == Shape::Hex;
        if !is_hex {
            fields.refuse(&["hexes", "grid"], "on a square tile, which has no grid");
        }
        let rerolls = read_rerolls(fields, "tile", total);
        Self {
            shape,
            size,
            count,
            base: base(&edges),
            edges,
            terrains,
            features: fields.get("features", share).unwrap_or(0.5),
            across: fields.get("hexes", hexes).unwrap_or(if size < SMALL - 1e-6 { 3 } else { 5 }),
            grid: fields.get("grid", Node::flag).unwrap_or(true) && is_hex,
            label: fields.get("label", Node::flag).unwrap_or(false),
            assemble: fields.node("assemble").and_then(|node| layout(node, fields)),
            rerolls,
        }
    }

    pub fn has(&self, terrain: Terrain) -> bool {
        self.terrains.iter().any(|&(listed, _)| listed == terrain)
    }
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Copse => "copse",
        Side::River => "river",
        Side::Road => "road",
        Side::Terrain(terrain) => terrain.name(),
    }
}

fn side(typed: &str) -> Result<Side> {
    let others = [Side::Copse, Side::River, Side::Road];
    let other = others.into_iter().find(|&side| side_name(side) == crate::named::fold(typed).trim_end_matches('s'));
    let known = others.map(side_name).into_iter().chain(Terrain::NAMES.iter().copied());
    other.or(Terrain::from_name(typed).map(Side::Terrain)).ok_or_else(|| Problem::unknown("type of side", typed, known))
}

fn base(edges: &[Side]) -> Terrain {
    edges
        .iter()
        .find_map(|side| if let Side::Terrain(terrain) = side { Some(*terrain) } else { None })
        .unwrap_or(Terrain::Plains)
}

fn edges(fields: &Fields, terrains: &[(Terrain, f64)]) -> Vec<Side> {
    let mut edges = Vec::new();
    let listed = fields.each("edges", |node| {
        let side = node.parse(side)?;
        if edges.contains(&side) {
            return Err(node.problem(format!("`edges` lists {} twice", side_name(side))).hint("remove one"));
        }
        edges.push(side);
        Ok(())
    });
    if listed.is_none() {
        let commonest = terrains.iter().rev().max_by(|one, other| one.1.total_cmp(&other.1));
        let has_forest = terrains.iter().any(|&(terrain, _)| terrain == Terrain::Forest);
        return vec![commonest.filter(|_| !has_forest).map_or(Side::Copse, |&(terrain, _)| Side::Terrain(terrain))];
    }
    if fields.node("edges").is_some_and(|node| node.items().is_empty()) {
        fields.report("edges", Problem::new("`edges` lists no type of side").hint("list some, like [plains, river]"));
    }
    let is_way = |side: &Side| matches!(side, Side::River | Side::Road);
    if edges.iter().all(is_way) {
        edges.insert(0, Side::Terrain(Terrain::Plains));
    }
    if base(&edges) == Terrain::Water && edges.iter().any(is_way) {
        let problem = Problem::new("a river or road cannot cross a side of water, which is the base here");
        fields.report("edges", problem.hint("list a dry terrain first, like [plains, water, river]"));
    }
    edges
}

fn terrains(node: &Node) -> Result<Vec<(Terrain, f64)>> {
    let name = |node: &Node| node.named::<Terrain>("terrain");
    let weighed = |(terrain, weight): (Terrain, &Node)| Ok((terrain, weight.number(0.0..=1e6)?));
    let mut terrains: Vec<(Terrain, f64)> = match node.value {
        Value::Map(_) => node.entries_by(name)?.into_iter().map(weighed).collect::<Result<_>>()?,
        _ => node.items().iter().map(|item| Ok((name(item)?, 1.0))).collect::<Result<_>>()?,
    };
    terrains.retain(|&(_, weight)| weight > 0.0);
    terrains.sort_by_key(|&(terrain, _)| terrain);
    if terrains.is_empty() {
        return Err(node.problem("no terrain has a weight above 0").hint("give some, like {forest: 3, hills: 2}"));
    }
    Ok(terrains)
}

/// With the number of tiles that it makes.
fn count(node: &Node, types: usize, shape: Shape) -> Result<(Count, usize)> {
    if !node.is("complete") {
        let hint = format!("use a whole number from 1 to {}, or `complete`", thousands(PIECES));
        return node.whole(1..=PIECES).map(|count| (Count::Number(count), count)).map_err(|problem| problem.hint(hint));
    }
    match pattern_count(types, shape.sides()) {
        count if count <= PIECES => Ok((Count::Complete, count)),
        count => Err(node
            .problem(format!(
                "a complete set would be {}, and the limit is {}",
                counted(count, "tile"),
                thousands(PIECES)
            ))
            .hint("list fewer `edges`, or give `count` a number")),
    }
}

fn share(node: &Node) -> Result<f64> {
    node.number(0.0..=1.0).or_else(|problem| node.flag().map(f64::from).map_err(|_| problem))
}

fn hexes(node: &Node) -> Result<usize> {
    match node.whole(3..=15)? {
        even if even % 2 == 0 => Err(node
            .problem(format!("a grid of {even} hexes across would not run on from tile to tile"))
            .hint(format!("use an odd number, such as {} or {}", even - 1, even + 1))),
        odd => Ok(odd),
    }
}

fn layout(node: &Node, job: &Fields) -> Option<Layout> {
    let place = node.place.clone();
    if let Ok(wanted) = node.flag() {
        return wanted.then_some(Layout { columns: 4, rows: 3, place });
    }
    let fields = Fields::new(job.reader, node, &[LAYOUT]);
    let count = |key| fields.get(key, |node| node.whole(1..=MOST_LAID));
    Some(Layout { columns: count("columns").unwrap_or(4), rows: count("rows").unwrap_or(3), place })
}
