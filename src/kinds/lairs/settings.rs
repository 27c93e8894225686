//! The keys of a `lairs` job.

use std::collections::BTreeSet;

use crate::base::limits::MAP_CELLS;
use crate::base::{Area, Named, Problem, Result, named};
use crate::kinds::shared::region::{self, CHECKS, MILES, RATE, read_area, terrain};
use crate::model::Terrain;
use crate::model::region::Population;
use crate::rules::lairs::{self, Odds};
use crate::settings::{Description, Fields, Form, Key, Node, keys};

named! {
    pub enum Listing { Area = "area", List = "list" }
}

keys! {
    pub const KEYS:
    /// `area` numbers hexes by column and row. `list` numbers them from 1.
    LAYOUT: Listing = Key::named("layout").usually("area");
    /// The columns of an `area`.
    COLUMNS: usize = Key::whole("columns", 1..=MAP_CELLS).usually("52").or(&["cols"]);
    /// The rows of an `area`.
    ROWS: usize = Key::whole("rows", 1..=MAP_CELLS).usually("34");
    /// The hexes in a `list`.
    COUNT: usize = Key::whole("count", 1..=MAP_CELLS).usually("100");
    /// Miles across a hex.
    HEX_MILES: f64 = Key::number("hex_miles", MILES).usually("5").labelled("Miles across a hex");
    RATE;
    CHECKS;
    /// The terrains to show. The others' numbers do not change.
    TERRAINS: Node = Key::raw("terrains", Form::List(&Form::Names(region::TERRAINS))).by_rule("all");
    /// The levels of population to show.
    POPULATION: Node = Key::raw("population", Form::List(&Form::Names(Population::NAMES))).by_rule("all");
}

pub struct Settings {
    pub layout: Listing,
    /// A list is one column.
    pub area: Area,
    pub odds: Odds,
    /// In the order of [`lairs::CHECKS`].
    pub terrains: Vec<Terrain>,
    pub populations: Vec<Population>,
}

impl Settings {
    pub fn read(fields: &Fields) -> Self {
        fields.refuse(&["print"], "in a table, which has no pieces");
        let layout = fields.value(&LAYOUT);
        let area = match layout {
            Listing::Area => {
                fields.refuse(&["count"], "without `layout: list`");
                read_area(fields, &COLUMNS, &ROWS)
            }
            Listing::List => {
                fields.refuse(&["columns", "rows"], "with `layout: list`");
                Area::sized(1, fields.value(&COUNT))
            }
        };
        Self {
            layout,
            area,
            odds: Odds::read(fields, &HEX_MILES),
            terrains: chosen(fields, &TERRAINS, &lairs::CHECKS.map(|row| row.0), terrain),
            populations: chosen(fields, &POPULATION, Population::ALL, |node| node.named("population")),
        }
    }
}

/// Those of `all` that a key lists.
fn chosen<T: Copy + Ord>(fields: &Fields, key: &Description, all: &[T], read: fn(&Node) -> Result<T>) -> Vec<T> {
    let Some(node) = fields.node(key).filter(|node| !node.is("all")) else { return all.to_vec() };
    if node.items().is_empty() {
        let problem = Problem::new(format!("`{}` lists nothing", key.name));
        fields.report(key.name, problem.hint("list at least one, or remove it to show all"));
    }
    let listed: BTreeSet<T> = fields.each(key, read).into_iter().flatten().collect();
    all.iter().copied().filter(|one| listed.contains(one)).collect()
}
