//! A pointcrawl's keys, and the tables that it must have.

use crate::base::{Problem, fold, quoted};
use crate::import::dice_tables::lengths::check_lengths;
use crate::import::dice_tables::{read_tables, refuse_unused};
use crate::kinds::Setting;
use crate::kinds::shared::crawl::{self, BLANK, TABLES};
use crate::layout::fold::BOOKLET;
use crate::model::pointcrawl::{Edges, Provinces};
use crate::model::tables::{DiceTable, Row, Tables};
use crate::rules::pointcrawl::{Spec, parse_terrains};
use crate::settings::{Fields, Key, Reader, keys};

pub const BUILT_IN: &str = include_str!("../../../tables/pointcrawl.yaml");

/// Where encounters happen, besides the terrains.
pub const OFF_THE_LAND: [&str; 3] = ["road", "crossing", "settlement"];

keys! {
    pub const KEYS:
    /// Regions across the map, from 2 to 30.
    COLUMNS: i32 = Key::whole("columns", 2..=30).usually("4");
    /// Regions down the map, from 2 to 30.
    ROWS: i32 = Key::whole("rows", 2..=30).usually("5");
    /// `stop` has no paths past the map's border. With `wrap` they lead round to its other side, so that every region
    /// has eight.
    EDGES: Edges = Key::named("edges").called("kind of edge").usually("stop");
    BLANK;
    BOOKLET;
    TABLES;
}

impl Spec {
    pub fn read(setting: &Setting) -> Option<Self> {
        let fields = setting.fields;
        crawl::check_paper(setting);
        let grid = read_grid(fields);
        let is_blank = fields.value(&BLANK);
        let tables = read_tables(fields.node(&TABLES), fields.reader, &setting.print.theme.fonts, BUILT_IN)?;
        refuse_unused(&tables, &tables_in_use(&tables, fields.reader)?, fields.reader);
        Some(Self { grid, is_blank, tables })
    }
}

fn read_grid(fields: &Fields) -> Provinces {
    let edges = fields.value(&EDGES);
    let grid = Provinces { columns: fields.value(&COLUMNS), rows: fields.value(&ROWS), edges };
    if edges == Edges::Wrap && grid.columns.min(grid.rows) < 3 {
        let problem = Problem::new("a map this narrow cannot wrap: its regions would be their own neighbours");
        fields.report("edges", problem.hint("use at least 3 `columns` and 3 `rows`, or `edges: stop`"));
    }
    grid
}

/// Every table that can be rolled on. `None` once those that are missing are reported.
fn tables_in_use<'a>(tables: &'a Tables, reader: &Reader) -> Option<Vec<&'a DiceTable>> {
    let errors = reader.error_count();
    let encounters = tables.get("encounters");
    let mut needed = std::collections::BTreeMap::new();
    let mut need = |name: String, row: &'a Row| _ = needed.entry(name).or_insert(row);
    for row in &tables.get("region types").rows {
        for terrain in reader.accept(parse_terrains(row)).into_iter().flatten() {
            need(format!("{terrain} names"), row);
            need(format!("{terrain} places"), row);
            for encounter in &encounters.rows {
                need(format!("{terrain} {}", encounter.text), if encounters.is_own { encounter } else { row });
            }
        }
    }
    for encounter in &encounters.rows {
        OFF_THE_LAND.iter().for_each(|place| need(format!("{place} {}", encounter.text), encounter));
    }
    let found = needed.iter().filter_map(|(name, row)| {
        let missing = || row.place.problem(format!("this entry needs a table called {}", quoted(name)));
        reader.accept(tables.find(name).ok_or_else(|| missing().hint("add it to `tables`, or change the entry")))
    });
    let fixed = ["region types", "region names", "encounters", "moods", "finds"].map(|name| tables.get(name));
    let quest = || tables.iter().filter(|table| table.has_built_in_name && fold(&table.name).starts_with("quest-"));
    reader.accept(check_lengths(quest(), tables));
    let used = tables.reached_from(found.chain(fixed).chain(quest()));
    for table in used.iter().filter(|table| table.name.to_lowercase().ends_with("names")) {
        for row in table.rows.iter().filter(|row| row.references().next().is_some()) {
            reader.report(row.place.problem("a name cannot lead to another table").hint("remove the braces"));
        }
    }
    (reader.error_count() == errors).then_some(used)
}
