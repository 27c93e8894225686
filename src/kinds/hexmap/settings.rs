//! Reads and checks the keys of a `hexmap` job.

use std::sync::Arc;

use super::grid::{Area, Grid, Side};
use super::keys::{ROW_KEYS, TERRAIN_KEYS};
use super::map::{Atlas, Ground};
use super::own_hexes::OwnHexes;
use super::rules::spokes::{Row, Table};
use super::rules::{Additions, Climate, Method, Plan};
use super::{import, pages};
use crate::geometry::{INCH, MM};
use crate::kinds::Setting;
use crate::kinds::lairs::odds::Odds;
use crate::land::Terrain;
use crate::limits::MAP_CELLS;
use crate::named::{Named, fold, named};
use crate::problem::{Problem, Result, quoted, thousands};
use crate::scene::Colour;
use crate::settings::picture::Picture;
use crate::settings::{Fields, Node, Print, Value};

pub const SMALLEST_HEX: f64 = 3.0 * MM;
const MOST_EXTENSIONS: usize = 200;
const MOST_TERRAINS: usize = 200;

named! {
    pub enum MethodName { Landscape = "landscape", Spokes = "spokes" | "dice" | "3d6", Blank = "blank" | "empty" }
}

named! {
    pub enum Numbering { Margin = "margin", Ccrr = "ccrr" | "xxyy", None = "none" | "false" | "no" | "off" }
}

pub enum Origin {
    Plan(Plan),
    File(Atlas),
}

pub struct OwnTerrain {
    pub name: Arc<str>,
    pub colour: Colour,
    pub symbol: Option<Picture>,
}

pub struct Settings {
    pub origin: Origin,
    pub additions: Additions,
    pub terrains: Vec<OwnTerrain>,
    /// In points; none to fit one page.
    pub hex: Option<f64>,
    pub numbering: Numbering,
    pub odds: Odds,
    pub has_lairs: bool,
    /// For each cell of the first map's area, whether the players know it.
    pub revealed: Option<Vec<bool>>,
}

impl Settings {
    pub fn read(&Setting { fields, print, .. }: &Setting) -> Option<Self> {
        let terrains = fields.get("terrains", |node| own_terrains(node, fields, print)).unwrap_or_default();
        let names: Vec<Arc<str>> = terrains.iter().map(|terrain| terrain.name.clone()).collect();
        let has_lairs = fields.get("lairs", Node::flag).unwrap_or(false);
        if !has_lairs {
            fields.refuse(&["rate", "checks"], "without `lairs: true`");
        }
        let odds = Odds::read(fields);
        let hex = fields.get("hex", hex_size).flatten();
        let numbering = fields.get("numbering", |node| node.named("numbering")).unwrap_or(Numbering::Margin);
        let origin = origin(fields, print, &names)?;
        if let Origin::Plan(plan) = &origin {
            fields.reader.accept(pages::check_room(plan.grid, plan.whole_area(), hex, print));
        }
        let mut own = OwnHexes::new(fields, print, &origin, &names);
        let (additions, revealed) = (own.additions(), own.revealed());
        Some(Self { origin, additions, terrains, hex, numbering, odds, has_lairs, revealed })
    }
}

fn hex_size(node: &Node) -> Result<Option<f64>> {
    if node.is("fit") { Ok(None) } else { node.length(SMALLEST_HEX..=12.0 * INCH).map(Some) }
}

fn origin(fields: &Fields, print: &Print, terrains: &[Arc<str>]) -> Option<Origin> {
    let orientation = fields.get("orientation", |node| node.named("orientation"));
    let shift = fields.get("shift", |node| node.named("shift"));
    if let Some(source) = fields.node("source") {
        let generating = ["columns", "rows", "method", "climate", "water", "table", "features", "extend"];
        fields.refuse(&generating, "on a map that comes from a `source`");
        let context = import::Context { terrains, orientation, shift, fonts: &print.fonts };
        return import::read(source, fields.reader, context).map(Origin::File);
    }
    let usual = Grid::default();
    let grid = Grid { orientation: orientation.unwrap_or(usual.orientation), shift: shift.unwrap_or(usual.shift) };
    let method = method(fields, terrains);
    let features = fields.get("features", Node::flag).unwrap_or(true);
    let errors = fields.reader.error_count();
    let area = read_area(fields, Area::sized(16, 18));
    let extend: Vec<_> = fields.each("extend", extension).unwrap_or_default().concat();
    if extend.len() > MOST_EXTENSIONS {
        let problem = Problem::new(format!("`extend` has more than {MOST_EXTENSIONS} steps"));
        fields.report("extend", problem.hint("add more columns or rows in each"));
        return None;
    }
    for key in ["rivers", "roads"].into_iter().filter(|key| fields.node(key).is_some_and(|node| node.flag().is_ok())) {
        let when = match method {
            Method::Blank => "with `method: blank`, which rolls none",
            _ if key == "roads" && !features && !fields.has("hexes") => "without settlements to join",
            _ => continue,
        };
        print.idle(key, when).into_iter().for_each(|warning| fields.reader.report(warning));
    }
    let plan = Plan { grid, area, extend, method, features };
    if fields.reader.error_count() == errors {
        check_area(fields, "extend", plan.whole_area());
    }
    // Hexes cannot be checked against a map of unknown size.
    (fields.reader.error_count() == errors).then_some(Origin::Plan(plan))
}

/// `columns` and `rows`.
pub fn read_area(fields: &Fields, usual: Area) -> Area {
    let count = |key, usual| fields.get(key, |node| node.whole(1..=MAP_CELLS)).unwrap_or(usual);
    let area = Area::sized(count("columns", usual.columns()), count("rows", usual.rows()));
    check_area(fields, if fields.has("columns") { "columns" } else { "rows" }, area);
    area
}

fn check_area(fields: &Fields, key: &str, area: Area) {
    if area.count() > MAP_CELLS {
        let (columns, rows) = (thousands(area.columns()), thousands(area.rows()));
        let problem = Problem::new(format!("{columns} × {rows} is more than {} hexes", thousands(MAP_CELLS)));
        fields.report(key, problem.hint("use fewer columns or rows; 500 × 500 is the largest square"));
    }
}

fn extension(node: &Node) -> Result<Vec<(Side, usize)>> {
    let entries = node.entries().map_err(|problem| problem.hint("write it like [{east: 16}, {south: 8}]"))?;
    entries.iter().map(|(side, count)| Ok((side.named("side")?, count.whole(1..=MAP_CELLS)?))).collect()
}

fn method(fields: &Fields, terrains: &[Arc<str>]) -> Method {
    let name = fields.get("method", |node| node.named("method")).unwrap_or(MethodName::Landscape);
    let foreign: &[&str] = match name {
        MethodName::Landscape => &["table"],
        MethodName::Spokes => &["climate", "water"],
        MethodName::Blank => &["climate", "water", "table", "features"],
    };
    fields.refuse(foreign, &format!("with `method: {name}`"));
    match name {
        MethodName::Landscape => Method::Landscape {
            climate: fields.get("climate", |node| node.named("climate")).unwrap_or(Climate::Temperate),
            water: fields.get("water", |node| node.number(0.0..=1.0)).unwrap_or(0.15),
        },
        MethodName::Spokes => {
            Method::Spokes(fields.get("table", |node| table(node, fields, terrains)).unwrap_or_default())
        }
        MethodName::Blank => Method::Blank,
    }
}

fn table(node: &Node, outer: &Fields, terrains: &[Arc<str>]) -> Result<Table> {
    const EXAMPLE: &str = "write each row like {terrain: marsh, up_to: 6, modifier: -2}";
    let mut rows: Vec<Row> = Vec::new();
    for (index, item) in node.items().iter().enumerate() {
        let (fields, is_last) = (Fields::new(outer.reader, item, &[ROW_KEYS]), index + 1 == node.items().len());
        let terrain = fields.node("terrain").ok_or_else(|| item.problem("this row has no `terrain`").hint(EXAMPLE))?;
        let up_to = match fields.node("up_to") {
            Some(total) => total.whole(-999..=999)?,
            None if is_last => i32::MAX,
            None => return Err(item.problem("only the last row may leave out `up_to`").hint(EXAMPLE)),
        };
        let row = Row {
            ground: ground(terrain, terrains)?,
            up_to,
            modifier: fields.get("modifier", |node| node.whole(-99..=99)).unwrap_or(0),
        };
        if rows.last().is_some_and(|above| above.up_to >= up_to) {
            return Err(item
                .problem("this row's `up_to` is no higher than the one before")
                .hint("list the rows from the lowest totals up"));
        }
        if rows.iter().any(|above| above.ground == row.ground && above.modifier != row.modifier) {
            return Err(item
                .problem(format!("{} has two different modifiers", row.ground.name()))
                .hint("give it the same one in each row"));
        }
        rows.push(row);
    }
    if rows.is_empty() { Err(node.problem("`table` has no rows").hint(EXAMPLE)) } else { Ok(Table(rows)) }
}

/// One of the user's terrains, or one of ours.
pub fn ground(node: &Node, terrains: &[Arc<str>]) -> Result<Ground> {
    node.parse(|typed| {
        let own = terrains.iter().find(|name| fold(name) == fold(typed)).cloned().map(Ground::Own);
        let known = Terrain::NAMES.iter().copied().chain(terrains.iter().map(|name| &**name));
        own.or(Terrain::from_name(typed).map(Ground::Known)).ok_or_else(|| Problem::unknown("terrain", typed, known))
    })
}

fn own_terrains(node: &Node, outer: &Fields, print: &Print) -> Result<Vec<OwnTerrain>> {
    if node.entries()?.len() > MOST_TERRAINS {
        return Err(node
            .problem(format!("there are more than {MOST_TERRAINS} terrains"))
            .hint("a legend cannot hold so many"));
    }
    node.entries_by(|name| name.text().map(fold))?;
    let terrain = |(name, value): &(Node, Node)| {
        let typed = print.printable(name)?.trim();
        if Terrain::NAMES.contains(&fold(typed).as_str()) || ["", "none"].contains(&fold(typed).as_str()) {
            let problem = name.problem(format!("{} cannot be the name of a new terrain", quoted(typed)));
            return Err(problem.hint("choose another name; to recolour a terrain, use `palette`"));
        }
        if !matches!(value.value, Value::Map(_)) {
            return Ok(OwnTerrain { name: typed.into(), colour: value.colour()?, symbol: None });
        }
        let fields = Fields::new(outer.reader, value, &[TERRAIN_KEYS]);
        Ok(OwnTerrain {
            name: typed.into(),
            colour: fields.get("colour", Node::colour).unwrap_or(Colour::hex(0xd2b48c)),
            symbol: fields.get("symbol", |node| Picture::read(outer.reader, node)),
        })
    };
    Ok(node.entries()?.iter().filter_map(|entry| outer.reader.accept(terrain(entry))).collect())
}
