//! Plans that the user already has: drawings in text or a spreadsheet, our own JSON, watabou's and donjon's.

mod areas;
mod donjon;
mod drawing;
mod furniture;
mod grid;
mod one_page;
mod plotted;
mod saved;

use std::sync::Arc;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::json::{Finder, faulty};
use super::table::is_workbook;
use crate::base::limits::{FILE_BYTES, MAP_CELLS, OWN_JSON_BYTES};
use crate::base::{Place, Problem, Result, Source, fold, quoted, thousands};
use crate::model::dungeon::{Dungeon, Level};
use crate::model::plan::sketch::Sketch;
use crate::scene::Fonts;
use crate::settings::{Node, Reader};

/// A dungeon, and what is still to be built on each of its levels.
pub struct Imported {
    pub dungeon: Dungeon,
    pub sketches: Vec<(usize, Sketch)>,
}

impl Imported {
    pub fn of(levels: Vec<Sketch>) -> Self {
        let dungeon = Dungeon { levels: (0..levels.len()).map(Level::empty).collect(), ..Dungeon::default() };
        Self { dungeon, sketches: levels.into_iter().enumerate().collect() }
    }
}

/// The keys by which a JSON file is known.
#[derive(Deserialize)]
struct Marks {
    kind: Option<String>,
    content: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    portals: Option<IgnoredAny>,
    rects: Option<IgnoredAny>,
    cell_bit: Option<IgnoredAny>,
}

pub fn read(node: &Node, reader: &Reader, fonts: &Fonts) -> Result<Imported> {
    let file = node.parse(|name| {
        let limit = if name.trim().to_lowercase().ends_with(".json") { OWN_JSON_BYTES } else { FILE_BYTES };
        reader.open(name, reader.locate(name), limit)
    })?;
    let source = if is_workbook(&file) {
        None
    } else {
        Some(file.text().map_err(|problem| if file.bytes.contains(&0) { no_plan(&file.name) } else { problem })?)
    };
    let Some(source) = source.clone().filter(|source| source.text.trim_start().starts_with(['{', '['])) else {
        return drawing::read(grid::read(&file, source.as_ref())?, fonts)?.ok_or_else(|| no_plan(&file.name));
    };
    let json = JsonFile { source, fonts };
    let marks: Marks = serde_json::from_str(&json.source.text)
        .map_err(|error| if error.is_data() { no_plan(&file.name) } else { faulty(&json.source, error) })?;
    match marks {
        Marks { rects: Some(_), .. } => one_page::read(&json),
        Marks { cell_bit: Some(_), .. } => donjon::read(&json),
        Marks { kind: Some(kind), content: Some(_), .. } if fold(&kind) != "dungeon" => {
            Err(no_plan(&format!("{}, the JSON of a {} job,", file.name, quoted(&kind))))
        }
        Marks { content: Some(_), .. } => saved::read(&json, true),
        Marks { levels: Some(_), .. } | Marks { portals: Some(_), .. } => saved::read(&json, false),
        _ => Err(no_plan(&file.name)),
    }
}

fn no_plan(file: &str) -> Problem {
    Problem::new(format!("{file} is not a plan")).hint(
        "use a drawing of # and . in a text file or a spreadsheet, the JSON of a `dungeon` job, or the JSON of \
         watabou's One Page Dungeon or of donjon",
    )
}

fn check_size(columns: f64, rows: f64, place: &Place) -> Result<()> {
    if columns * rows <= MAP_CELLS as f64 {
        return Ok(());
    }
    let message = format!("this plan has {} × {} squares", thousands(columns as u64), thousands(rows as u64));
    Err(place.problem(message).hint(format!("the most is {} cells: split it", thousands(MAP_CELLS))))
}

struct JsonFile<'a> {
    source: Arc<Source>,
    fonts: &'a Fonts,
}

impl JsonFile<'_> {
    fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.source.text).map_err(|error| faulty(&self.source, error))
    }

    fn place(&self, key: &str) -> Place {
        Finder(&self.source).text(key)
    }

    fn check(&self, text: &str) -> Result<()> {
        let at = |character| Finder(&self.source).at(self.source.text.find(character).unwrap_or(0));
        self.fonts.lacks(text).map_or(Ok(()), |character| Err(Fonts::lacking(character).at(&at(character))))
    }

    /// On one line, and fit to print.
    fn words(&self, text: &str) -> Result<String> {
        let words =
            text.split(['\n', '\r', '\t']).map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
        self.check(&words).map(|()| words)
    }
}

/// Each with a full stop, unless it has its own.
fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.trim().is_empty());
    let ended = parts
        .map(|part| if part.trim_end().ends_with(['.', '!', '?']) { part } else { format!("{}.", part.trim_end()) });
    ended.collect::<Vec<_>>().join(" ")
}
