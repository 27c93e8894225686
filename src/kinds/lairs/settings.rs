//! The keys of a `lairs` job.

use std::collections::BTreeSet;

use super::odds::{CHECKS, Odds, Population};
use crate::kinds::hexmap::grid::Area;
use crate::kinds::hexmap::read_area;
use crate::land::Terrain;
use crate::limits::MAP_CELLS;
use crate::named::{Named, named};
use crate::problem::{Problem, Result};
use crate::settings::{Fields, Form, Key, Node};

named! {
    pub enum Layout { Area = "area", List = "list" }
}

pub const RATE_KEY: Key = Key::new("rate", Form::Number, "4", "Lairs in 100 square miles of wild forest.");
pub const CHECKS_KEY: Key = Key::new(
    "checks",
    Form::Map(&Form::Number),
    "",
    "Your own encounter checks a day, such as `{plains: 2, marsh: 4}`. Lairs are in step with them.",
);

const TERRAINS: &[&str] = &["plains", "scrub", "forest", "desert", "hills", "mountains", "marsh"];

pub const KEYS: &[Key] = &[
    Key::new(
        "layout",
        Form::Names(Layout::NAMES),
        "area",
        "`area` numbers hexes by column and row. `list` numbers them from 1.",
    ),
    Key::new("columns", Form::Whole, "52", "The columns of an `area`.").or(&["cols"]),
    Key::new("rows", Form::Whole, "34", "The rows of an `area`."),
    Key::new("count", Form::Whole, "100", "The hexes in a `list`."),
    Key::new("hex_miles", Form::Number, "5", "Miles across a hex."),
    RATE_KEY,
    CHECKS_KEY,
    Key::new(
        "terrains",
        Form::List(&Form::Names(TERRAINS)),
        "all",
        "The terrains to show. The others' numbers do not change.",
    ),
    Key::new("population", Form::List(&Form::Names(Population::NAMES)), "all", "The levels of population to show."),
];

pub struct Settings {
    pub layout: Layout,
    /// A list is one column.
    pub area: Area,
    pub odds: Odds,
    /// In the order of [`CHECKS`].
    pub terrains: Vec<Terrain>,
    pub populations: Vec<Population>,
}

impl Settings {
    pub fn read(fields: &Fields) -> Self {
        fields.refuse(&["print"], "in a table, which has no pieces");
        let layout = fields.get("layout", |node| node.named("layout")).unwrap_or(Layout::Area);
        let area = match layout {
            Layout::Area => {
                fields.refuse(&["count"], "without `layout: list`");
                read_area(fields, Area::sized(52, 34))
            }
            Layout::List => {
                fields.refuse(&["columns", "rows"], "with `layout: list`");
                Area::sized(1, fields.get("count", |node| node.whole(1..=MAP_CELLS)).unwrap_or(100))
            }
        };
        Self {
            layout,
            area,
            odds: Odds::read(fields),
            terrains: chosen(fields, "terrains", &CHECKS.map(|row| row.0), terrain),
            populations: chosen(fields, "population", Population::ALL, |node| node.named("population")),
        }
    }
}

impl Odds {
    /// Reads `hex_miles`, `rate` and `checks`.
    pub fn read(fields: &Fields) -> Self {
        let mut odds = Self::default();
        odds.hex_miles = fields.get("hex_miles", |node| node.number(0.01..=500.0)).unwrap_or(odds.hex_miles);
        odds.rate = fields.get("rate", |node| node.number(0.0..=100.0)).unwrap_or(odds.rate);
        for (terrain, checks) in fields.get("checks", |node| node.entries_by(terrain)).unwrap_or_default() {
            odds.checks.extend(fields.reader.accept(checks.number(0.0..=24.0)).map(|checks| (terrain, checks)));
        }
        odds
    }
}

fn terrain(node: &Node) -> Result<Terrain> {
    node.parse(|typed| match Terrain::from_name(typed) {
        Some(terrain) if TERRAINS.contains(&terrain.name()) => Ok(terrain),
        Some(terrain) => Err(Problem::new(format!("the lair table has no {terrain}"))
            .hint("farmland counts as plains, jungle as forest, tundra and ice as desert; water has no lairs")),
        None => Err(Problem::unknown("terrain", typed, TERRAINS.iter().copied())),
    })
}

/// Those of `all` that a key lists.
fn chosen<T: Copy + Ord>(fields: &Fields, key: &str, all: &[T], read: fn(&Node) -> Result<T>) -> Vec<T> {
    let Some(node) = fields.node(key).filter(|node| !node.is("all")) else { return all.to_vec() };
    if node.items().is_empty() {
        fields.report(
            key,
            Problem::new(format!("`{key}` lists nothing")).hint("list at least one, or remove it to show all"),
        );
    }
    let listed: BTreeSet<T> = fields.each(key, read).into_iter().flatten().collect();
    all.iter().copied().filter(|one| listed.contains(one)).collect()
}
