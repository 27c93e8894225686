//! The keys that a hex map and a table of lairs both have.

use crate::base::limits::MAP_CELLS;
use crate::base::{Area, Named, Problem, Result, thousands};
use crate::model::Terrain;
use crate::rules::lairs::Odds;
use crate::settings::{Fields, Form, Key, Node, keys};

keys! {
    /// Lairs in 100 square miles of wild forest.
    pub RATE: f64 = Key::number("rate", 0.0..=100.0).usually("4").labelled("Lairs in 100 square miles");
    /// Your own encounter checks a day, such as `{plains: 2, marsh: 4}`. Lairs are in step with them.
    pub CHECKS: Node = Key::raw("checks", Form::Map(&Form::Number(0.0, 24.0)));
}

pub const MILES: std::ops::RangeInclusive<f64> = 0.01..=500.0;
pub const TERRAINS: &[&str] = &["plains", "scrub", "forest", "desert", "hills", "mountains", "marsh"];

impl Odds {
    pub fn read(fields: &Fields, hex_miles: &Key<f64>) -> Self {
        let mut odds = Self::new(fields.value(hex_miles), fields.value(&RATE));
        for (terrain, checks) in fields.read(&CHECKS, |node| node.entries_by(terrain)).unwrap_or_default() {
            odds.checks.extend(fields.reader.accept(CHECKS.form.number(checks)).map(|checks| (terrain, checks)));
        }
        odds
    }
}

pub fn terrain(node: &Node) -> Result<Terrain> {
    node.parse(|typed| match Terrain::from_name(typed) {
        Some(terrain) if TERRAINS.contains(&terrain.name()) => Ok(terrain),
        Some(terrain) => Err(Problem::new(format!("the lair table has no {terrain}"))
            .hint("farmland counts as plains, jungle as forest, tundra and ice as desert; water has no lairs")),
        None => Err(Problem::unknown("terrain", typed, TERRAINS.iter().copied())),
    })
}

pub fn read_area(fields: &Fields, columns: &Key<usize>, rows: &Key<usize>) -> Area {
    let area = Area::sized(fields.value(columns), fields.value(rows));
    check_area(fields, if fields.has("columns") { "columns" } else { "rows" }, area);
    area
}

pub fn check_area(fields: &Fields, key: &str, area: Area) {
    if area.count() > MAP_CELLS {
        let (columns, rows) = (thousands(area.columns()), thousands(area.rows()));
        let problem = Problem::new(format!("{columns} × {rows} is more than {} hexes", thousands(MAP_CELLS)));
        fields.report(key, problem.hint("use fewer columns or rows; 500 × 500 is the largest square"));
    }
}
