//! The rolled table, as pages, Markdown, CSV and JSON.

use serde::ser::{Serialize, Serializer};

use super::odds::{CHECKS, Population, poisson};
use super::settings::{Layout, Settings};
use crate::dice::Seed;
use crate::export::json::Json;
use crate::impose::flow::{self, Block, Column, Flow, Heading, Table};
use crate::impose::{Extra, Printing, check_page_count};
use crate::kinds::Content;
use crate::kinds::hexmap::coordinates::Notation;
use crate::named::{Named, capitalised};
use crate::problem::{Result, thousands};
use crate::settings::{Format, Print};

pub struct Stocking<'a> {
    settings: &'a Settings,
    /// Each hex's number, and its counts by terrain and then by population.
    hexes: Vec<(String, Vec<u32>)>,
}

impl<'a> Stocking<'a> {
    /// Every count is rolled, shown or not, so that leaving one out moves no other.
    pub fn roll(settings: &'a Settings, seed: Seed) -> Self {
        let all = CHECKS
            .iter()
            .flat_map(|&(terrain, _)| Population::ALL.iter().map(move |&population| (terrain, population)));
        let is_shown =
            |terrain, population| settings.terrains.contains(&terrain) && settings.populations.contains(&population);
        let means: Vec<(f64, bool)> =
            all.map(|(terrain, level)| (settings.odds.mean(terrain, level), is_shown(terrain, level))).collect();
        let notation = Notation::digits_for(settings.area);
        let hexes = settings.area.cells().map(|cell| {
            let mut dice = seed.at(cell.column, cell.row).dice("lairs");
            let counts = means.iter().filter_map(|&(mean, is_shown)| is_shown.then_some(poisson(mean, &mut dice)));
            (if settings.layout == Layout::List { cell.row.to_string() } else { notation.cell(cell) }, counts.collect())
        });
        Self { settings, hexes: hexes.collect() }
    }

    fn table(&self) -> Table {
        let terrains = self.settings.terrains.iter().map(|terrain| Column::centre(capitalised(terrain.name())));
        let mut table = Table::new([Column::left("Hex")].into_iter().chain(terrains)).compact();
        let cell = |counts: &[u32]| match counts.iter().all(|&count| count == 0) {
            true => String::new(),
            false => counts.iter().map(u32::to_string).collect::<Vec<_>>().join("/"),
        };
        for (hex, counts) in &self.hexes {
            let cells = counts.chunks(self.settings.populations.len()).map(|counts| cell(counts).into());
            table.rows.push([flow::Prose::new().bold(hex)].into_iter().chain(cells).collect());
        }
        table
    }

    fn levels(&self) -> String {
        self.settings.populations.iter().map(|population| population.name()).collect::<Vec<_>>().join("/")
    }

    fn blocks(&self, title: &str, columns_for: impl Fn(&Table) -> usize) -> Vec<Block> {
        let (table, miles) = (self.table(), self.settings.odds.hex_miles);
        let about = format!(
            "Lairs in each {miles}-mile hex, by its terrain, in {} country. An empty cell has none.",
            self.levels()
        );
        vec![Block::Title(Heading::new(title).aside(about)), Block::Columns(columns_for(&table)), Block::Table(table)]
    }

    /// A column for each count, since a spreadsheet would read 2/1/1 as a date.
    fn csv(&self) -> Vec<u8> {
        let Settings { terrains, populations, .. } = self.settings;
        let headings =
            terrains.iter().flat_map(|terrain| populations.iter().map(move |level| format!("{terrain} {level}")));
        let header: Vec<String> = ["hex".to_owned()].into_iter().chain(headings).collect();
        let row = |(hex, counts): &(String, Vec<u32>)| {
            [hex.clone()].into_iter().chain(counts.iter().map(u32::to_string)).collect()
        };
        flow::csv([header].into_iter().chain(self.hexes.iter().map(row)))
    }
}

impl Content for Stocking<'_> {
    fn json(&self) -> Json {
        #[derive(serde::Serialize)]
        struct Hex<'a, Lairs> {
            hex: &'a str,
            lairs: Lairs,
        }
        let Settings { terrains, populations, .. } = self.settings;
        let hexes = self.hexes.iter().map(|(hex, counts)| {
            let by_terrain = counts.chunks(populations.len()).map(|counts| Pairs(populations.iter().zip(counts)));
            Hex { hex, lairs: Pairs(terrains.iter().zip(by_terrain)) }
        });
        Json::new(&Pairs([("hexes", &hexes.collect::<Vec<_>>())].into_iter()))
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let title = print.title.as_deref().unwrap_or("Lairs");
        let flow = Flow::new(&print.fonts, &print.look).sized(7.5).tight();
        let width = flow.area(print.frame()).width();
        let mut pages = flow.pages(&self.blocks(title, |table| flow.columns_for(table, width)), print.frame());
        check_page_count(pages.len(), print)?;
        pages.iter_mut().for_each(|page| page.note = self.levels());
        let summary = format!(
            "lairs for {} {}",
            thousands(self.hexes.len()),
            if self.hexes.len() == 1 { "hex" } else { "hexes" }
        );
        let mut printing = Printing::new(summary, Vec::new(), pages);
        printing.extras = vec![
            Extra {
                format: Format::Markdown,
                id: None,
                bytes: Box::new(move || flow::markdown(&self.blocks(title, |_| 1)).into_bytes()),
            },
            Extra { format: Format::Csv, id: None, bytes: Box::new(move || self.csv()) },
        ];
        Ok(printing)
    }
}

/// Serialises as a map, without building one.
struct Pairs<I>(I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Pairs<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}
