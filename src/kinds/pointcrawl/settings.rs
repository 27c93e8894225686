//! A pointcrawl's keys, and the tables that it must have.

use super::grid::{Edges, Grid};
use crate::kinds::Setting;
use crate::kinds::crawl::{self, Row, Table, Tables, read_tables, refuse_unused};
use crate::land::Terrain;
use crate::named::Named;
use crate::problem::{Problem, Result, quoted};
use crate::settings::{Fields, Form, Key, Reader};

pub const BUILT_IN: &str = include_str!("../../../tables/pointcrawl.yaml");

/// Where encounters happen, besides the terrains.
pub const OFF_THE_LAND: [&str; 3] = ["road", "crossing", "settlement"];

pub const KEYS: &[Key] = &[
    Key::new("columns", Form::Whole, "4", "Regions across the map, from 2 to 30."),
    Key::new("rows", Form::Whole, "5", "Regions down the map, from 2 to 30."),
    Key::new(
        "edges",
        Form::Names(Edges::NAMES),
        "stop",
        "`stop` has no paths past the map's border. With `wrap` they lead round to its other side, so that every \
         region has eight.",
    ),
    crawl::BLANK,
    crawl::TABLES,
];

pub struct Spec {
    pub grid: Grid,
    pub is_blank: bool,
    pub tables: Tables,
}

impl Spec {
    pub fn read(setting: &Setting) -> Option<Self> {
        let fields = setting.fields;
        crawl::check_paper(setting);
        let grid = read_grid(fields);
        let is_blank = fields.get("blank", |node| node.flag()).unwrap_or(false);
        let tables = read_tables(setting, BUILT_IN)?;
        refuse_unused(&tables, &tables_in_use(&tables, fields.reader)?, fields.reader);
        Some(Self { grid, is_blank, tables })
    }

    /// The dominant, secondary and minor terrain of a type of region.
    pub fn terrains_of(&self, kind: u32) -> [Terrain; 3] {
        parse_terrains(self.tables.get("region types").row(kind)).expect("the types were checked")
    }

    /// All that any region can have, from low ground to high.
    pub fn terrains(&self) -> Vec<Terrain> {
        let types = self.tables.get("region types").rows.iter();
        let mut all: Vec<Terrain> = types.flat_map(|row| self.terrains_of(*row.rolls.start())).collect();
        all.sort();
        all.dedup();
        all
    }

    /// "marsh hazards", "forest names".
    pub fn table_for(&self, place: impl std::fmt::Display, subject: &str) -> &Table {
        self.tables.get(&format!("{place} {subject}"))
    }
}

fn read_grid(fields: &Fields) -> Grid {
    let side = |key, usual| fields.get(key, |node| node.whole(2..=30)).unwrap_or(usual);
    let edges = fields.get("edges", |node| node.named("kind of edge")).unwrap_or(Edges::Stop);
    let grid = Grid { columns: side("columns", 4), rows: side("rows", 5), edges };
    if edges == Edges::Wrap && grid.columns.min(grid.rows) < 3 {
        let problem = Problem::new("a map this narrow cannot wrap: its regions would be their own neighbours");
        fields.report("edges", problem.hint("use at least 3 `columns` and 3 `rows`, or `edges: stop`"));
    }
    grid
}

fn parse_terrains(row: &Row) -> Result<[Terrain; 3]> {
    let terrain = |typed: &str| {
        let unknown = || Problem::unknown("terrain", typed, Terrain::NAMES.iter().copied()).at(&row.place);
        Terrain::from_name(typed).ok_or_else(unknown)
    };
    let words = row.text.split([',', ';', '/', ' ']).filter(|word| !word.is_empty());
    words.map(terrain).collect::<Result<Vec<_>>>()?.try_into().map_err(|_| {
        let problem = row.place.problem(format!("{} is not three terrains", quoted(&row.text)));
        problem.hint("give the dominant, secondary and minor one, like `marsh, plains, forest`")
    })
}

/// Every table that can be rolled on. `None` once those that are missing are reported.
fn tables_in_use<'a>(tables: &'a Tables, reader: &Reader) -> Option<Vec<&'a Table>> {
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
    let used = tables.reached_from(found.chain(fixed));
    for table in used.iter().filter(|table| table.name.to_lowercase().ends_with("names")) {
        for row in table.rows.iter().filter(|row| row.references().next().is_some()) {
            reader.report(row.place.problem("a name cannot lead to another table").hint("remove the braces"));
        }
    }
    (reader.error_count() == errors).then_some(used)
}
