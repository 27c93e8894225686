//! The keys of a `tiles` job.

use crate::base::geometry::INCH;
use crate::base::limits::PIECES;
use crate::base::{Named, Problem, Result, Sort, counted, fold, thousands};
use crate::model::Terrain;
use crate::model::tile::{TileShape, TileSide};
use crate::rules::tiles::sides::pattern_count;
use crate::rules::tiles::{Assembly, Count, Spec};
use crate::settings::{Description, Fields, Form, Key, Node, Value, keys, read_rerolls};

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

const SIDES: Form = Form::List(&Form::Either(&[Form::Names(&["copse", "river", "road"]), Form::Names(Terrain::NAMES)]));
const WEIGHTS: Form = Form::Either(&[Form::Map(&Form::Number(0.0, 1e6)), Form::List(&Form::Names(Terrain::NAMES))]);

keys! {
    const ASSEMBLY:
    /// Tiles across, up to 30.
    COLUMNS: usize = Key::whole("columns", 1..=MOST_LAID).usually("4");
    /// Tiles down, up to 30.
    ROWS: usize = Key::whole("rows", 1..=MOST_LAID).usually("3");
}

keys! {
    pub const KEYS:
    /// A square tile has no grid.
    SHAPE: TileShape = Key::named("shape").usually("hex");
    /// From flat side to flat side. `5in` gives two to a page, and `2.5in` nine.
    SIZE: f64 = Key::length("size", INCH..=100.0 * INCH).usually("5in").labelled("Tile size");
    /// How many tiles. `complete` gives one for each pattern of sides. Raising it keeps the tiles that you have.
    COUNT: Count = Key::new("count", Form::Either(&[Form::Whole(1, PIECES as i64), Form::Names(&["complete"])]), count)
        .usually("12").labelled("How many");
    /// The types of side. Two sides of one type always meet. The first terrain listed, or else plains, is the base.
    EDGES: Node = Key::raw("edges", SIDES).by_rule("[copse]").labelled("Sides");
    /// What the tiles hold, by weight: `{forest: 3, hills: 2, marsh: 1}`.
    TERRAINS: Vec<(Terrain, f64)> = Key::new("terrains", WEIGHTS, terrains).by_rule("a temperate mix");
    /// The share of tiles with a settlement, ruin or the like, from 0 to 1.
    FEATURES: f64 = Key::new("features", Form::Number(0.0, 1.0), share).usually("0.5")
        .labelled("Share with a feature");
    /// Inner hexes across a hex tile: an odd number from 3 to 15.
    HEXES: usize = Key::new("hexes", Form::Whole(3, 15), hexes).by_rule("5; 3 below 3.5in").labelled("Hexes across");
    /// Whether the inner hexes are drawn.
    GRID: bool = Key::flag("grid").usually("true").print_only();
    /// Prints each tile's number on it, as well as beside it.
    LABEL: bool = Key::flag("label").usually("false").print_only().labelled("Number on each tile");
    /// Adds a last page with the tiles laid out as a map, the piece `map`.
    ASSEMBLE: Node = Key::raw("assemble", Form::Record(ASSEMBLY)).labelled("Lay out as a map");
    /// Tiles to give a new inside, within the same sides: `[7]`. List one twice to roll it again.
    REROLL: Node = Key::raw("reroll", Form::List(&Form::Text)).labelled("Roll again");
}

impl Spec {
    pub fn read(fields: &Fields) -> Self {
        let shape = fields.value(&SHAPE);
        let size = fields.value(&SIZE);
        let terrains = fields.get(&TERRAINS).unwrap_or(TEMPERATE.to_vec());
        let edges = edges(fields, &terrains);
        let count = fields.value(&COUNT);
        // After a mistake in `count`, any tile may be meant in `reroll`.
        let is_unknown = fields.node(&COUNT).is_some_and(|node| COUNT.read(node).is_err());
        let total = total(count, edges.len(), shape).map_err(|problem| fields.report("count", problem));
        let total = total.ok().filter(|_| !is_unknown).unwrap_or(PIECES);
        let is_hex = shape == TileShape::Hex;
        if !is_hex {
            fields.refuse(&["hexes", "grid"], "on a square tile, which has no grid");
        }
        let rerolls = read_rerolls(fields, &REROLL, "tile", total);
        Self {
            shape,
            size,
            count,
            base: base(&edges),
            edges,
            terrains,
            features: fields.value(&FEATURES),
            across: fields.get(&HEXES).unwrap_or(if size < SMALL - 1e-6 { 3 } else { 5 }),
            grid: fields.value(&GRID) && is_hex,
            label: fields.value(&LABEL),
            assemble: fields.node(&ASSEMBLE).and_then(|node| assembly(node, fields)),
            rerolls,
        }
    }
}

fn side(typed: &str) -> Result<TileSide> {
    let others = [TileSide::Copse, TileSide::River, TileSide::Road];
    let other = others.into_iter().find(|&side| side.name() == fold(typed).trim_end_matches('s'));
    let known = others.map(TileSide::name).into_iter().chain(Terrain::NAMES.iter().copied());
    let found = other.or(Terrain::from_name(typed).map(TileSide::Terrain));
    found.ok_or_else(|| Problem::unknown("type of side", typed, known))
}

fn base(edges: &[TileSide]) -> Terrain {
    let terrain = |side: &TileSide| if let TileSide::Terrain(terrain) = *side { Some(terrain) } else { None };
    edges.iter().find_map(terrain).unwrap_or(Terrain::Plains)
}

fn edges(fields: &Fields, terrains: &[(Terrain, f64)]) -> Vec<TileSide> {
    let mut edges = Vec::new();
    let listed = fields.each(&EDGES, |node| {
        let side = node.parse(side)?;
        if edges.contains(&side) {
            return Err(node.problem(format!("`edges` lists {} twice", side.name())).hint("remove one"));
        }
        edges.push(side);
        Ok(())
    });
    if listed.is_none() {
        let commonest = terrains.iter().rev().max_by(|one, other| one.1.total_cmp(&other.1));
        let has_forest = terrains.iter().any(|&(terrain, _)| terrain == Terrain::Forest);
        return vec![
            commonest.filter(|_| !has_forest).map_or(TileSide::Copse, |&(terrain, _)| TileSide::Terrain(terrain)),
        ];
    }
    if fields.node(&EDGES).is_some_and(|node| node.items().is_empty()) {
        fields.report("edges", Problem::new("`edges` lists no type of side").hint("list some, like [plains, river]"));
    }
    if edges.iter().all(TileSide::is_way) {
        edges.insert(0, TileSide::Terrain(Terrain::Plains));
    }
    if base(&edges) == Terrain::Water && edges.iter().any(TileSide::is_way) {
        let problem = Problem::new("a river or road cannot cross a side of water, which is the base here");
        fields.report("edges", problem.hint("list a dry terrain first, like [plains, water, river]"));
    }
    edges
}

fn terrains(node: &Node, key: &Description) -> Result<Vec<(Terrain, f64)>> {
    let name = |node: &Node| node.named::<Terrain>("terrain");
    let weighed = |(terrain, weight): (Terrain, &Node)| Ok((terrain, key.form.number(weight)?));
    let mut terrains: Vec<(Terrain, f64)> = match node.value {
        Value::Map(_) => node.entries_by(name)?.into_iter().map(weighed).collect::<Result<_>>()?,
        _ => node.items().iter().map(|item| Ok((name(item)?, 1.0))).collect::<Result<_>>()?,
    };
    terrains.retain(|&(_, weight)| weight > 0.0);
    terrains.order_by_key(|&(terrain, _)| terrain);
    if terrains.is_empty() {
        return Err(node.problem("no terrain has a weight above 0").hint("give some, like {forest: 3, hills: 2}"));
    }
    Ok(terrains)
}

fn count(node: &Node, key: &Description) -> Result<Count> {
    let hint = format!("use a whole number from 1 to {}, or `complete`", thousands(PIECES));
    let number = || key.form.whole(node).map(Count::Number).map_err(|problem| problem.hint(hint));
    if node.is("complete") { Ok(Count::Complete) } else { number() }
}

fn total(count: Count, types: usize, shape: TileShape) -> Result<usize> {
    let count = if let Count::Number(count) = count { count } else { pattern_count(types, shape.sides()) };
    if count <= PIECES {
        return Ok(count);
    }
    let message = format!("a complete set would be {}, and the limit is {}", counted(count, "tile"), thousands(PIECES));
    Err(Problem::new(message).hint("list fewer `edges`, or give `count` a number"))
}

fn share(node: &Node, key: &Description) -> Result<f64> {
    key.form.number(node).or_else(|problem| node.flag().map(f64::from).map_err(|_| problem))
}

fn hexes(node: &Node, key: &Description) -> Result<usize> {
    match key.form.whole::<usize>(node)? {
        even if even % 2 == 0 => Err(node
            .problem(format!("a grid of {even} hexes across would not run on from tile to tile"))
            .hint(format!("use an odd number, such as {} or {}", even - 1, even + 1))),
        odd => Ok(odd),
    }
}

fn assembly(node: &Node, job: &Fields) -> Option<Assembly> {
    let place = node.place.clone();
    if let Ok(wanted) = node.flag() {
        return wanted.then_some(Assembly { columns: COLUMNS.usual(), rows: ROWS.usual(), place });
    }
    let fields = Fields::new(job.reader, node, &[ASSEMBLY]);
    Some(Assembly { columns: fields.value(&COLUMNS), rows: fields.value(&ROWS), place })
}
