//! The rolled table, as pages, Markdown, CSV and JSON.

use serde::ser::{Serialize, Serializer};

use super::settings::{Listing, Settings};
use crate::art::swatch::swatch;
use crate::base::geometry::Size;
use crate::base::{Named, Result, Seed, capitalised, listed, thousands};
use crate::export::json::{Json, object};
use crate::kinds::Content;
use crate::layout::flow::{Block, Column, Flow, Heading, Prose, Table};
use crate::layout::{Extra, Print, Printing, check_page_count, flow};
use crate::model::region::{Notation, Population};
use crate::rules::lairs::{CHECKS, poisson};
use crate::scene::{Symbol, Theme};
use crate::settings::Format;

const SWATCH: Size = Size::new(24.0, 15.0);
/// Shorter columns of a map share a section.
const LEAST_SECTION: usize = 5;

pub struct Stocking<'a> {
    settings: &'a Settings,
    /// Each hex's number, and its counts by terrain and then by population.
    hexes: Vec<(String, Vec<u32>)>,
}

impl<'a> Stocking<'a> {
    /// Every count is rolled, shown or not, so that leaving one out moves no other.
    pub fn roll(settings: &'a Settings, seed: Seed) -> Self {
        let levels = |(terrain, _)| Population::ALL.iter().map(move |&population| (terrain, population));
        let all = CHECKS.into_iter().flat_map(levels);
        let is_shown =
            |terrain, population| settings.terrains.contains(&terrain) && settings.populations.contains(&population);
        let means: Vec<(f64, bool)> =
            all.map(|(terrain, level)| (settings.odds.mean(terrain, level), is_shown(terrain, level))).collect();
        let notation = Notation::digits_for(settings.area);
        let hexes = settings.area.cells().map(|cell| {
            let mut dice = seed.at(cell.column, cell.row).dice("lairs");
            let counts = means.iter().filter_map(|&(mean, is_shown)| is_shown.then_some(poisson(mean, &mut dice)));
            let number = if settings.layout == Listing::List { cell.row.to_string() } else { notation.cell(cell) };
            (number, counts.collect())
        });
        Self { settings, hexes: hexes.collect() }
    }

    /// `cell` words one terrain's counts, unless all are 0.
    fn table(&self, cell: fn(&[u32]) -> Prose) -> Table {
        let terrains = self.settings.terrains.iter().map(|terrain| Column::centre(capitalised(terrain.name())));
        let mut table = Table::new([Column::left("Hex")].into_iter().chain(terrains));
        let cell = |counts: &[u32]| if counts.iter().all(|&count| count == 0) { Prose::new() } else { cell(counts) };
        for (hex, counts) in &self.hexes {
            let cells = counts.chunks(self.settings.populations.len()).map(cell);
            table.rows.push([Prose::new().bold(hex)].into_iter().chain(cells).collect());
        }
        table
    }

    /// The table as it is printed: each terrain under its picture, and a section for each column of the map.
    fn ledger(&self, theme: &Theme) -> Table {
        let rows = self.settings.area.rows();
        let mut table = self.table(emphasised).ledger(rows * LEAST_SECTION.div_ceil(rows));
        for (column, &terrain) in table.columns[1..].iter_mut().zip(&self.settings.terrains) {
            column.emblem = Some(Symbol::new(swatch(terrain, SWATCH, theme)));
        }
        table
    }

    fn how_to_read(&self) -> Prose {
        let prose = Prose::from("Find the hex’s row and its terrain’s column.");
        let populations = &self.settings.populations;
        if populations.len() == 1 {
            return prose;
        }
        let (counts, words) = ([2, 0, 1], ["two lairs if the country is", "none if it is", "one if it is"]);
        let meanings: Vec<String> =
            words.iter().zip(populations).map(|(words, level)| format!("{words} {level}")).collect();
        prose.plain(" ").then(emphasised(&counts[..populations.len()])).plain(format!(" means {}.", listed(&meanings)))
    }

    fn levels(&self) -> String {
        self.settings.populations.iter().map(|population| population.name()).collect::<Vec<_>>().join("/")
    }

    fn title(&self, title: &str) -> Block {
        let (miles, levels) = (self.settings.odds.hex_miles, self.levels());
        let about =
            format!("Lairs in each {miles}-mile hex, by its terrain, in {levels} country. An empty cell has none.");
        Block::Title(Heading::new(title).aside(about))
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
        let Settings { terrains, populations, .. } = self.settings;
        let hexes = self.hexes.iter().map(|(hex, counts)| {
            let by_terrain = counts.chunks(populations.len()).map(|counts| Pairs(populations.iter().zip(counts)));
            object! { hex, lairs: Pairs(terrains.iter().zip(by_terrain)) }
        });
        Json::new(&object! { hexes: Vec::from_iter(hexes) })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let title = print.title.as_deref().unwrap_or("Lairs");
        let flow = Flow::new(&print.theme).sized(7.5).tight();
        let width = flow.area(print.frame()).width();
        let ledger = self.ledger(&print.theme);
        let blocks = [
            self.title(title),
            Block::Columns(1),
            Block::Paragraph(self.how_to_read()),
            Block::Columns(flow.columns_for(&ledger, width)),
            Block::Table(ledger),
        ];
        let mut pages = flow.pages(&blocks, print.frame());
        check_page_count(pages.len(), print)?;
        pages.iter_mut().for_each(|page| page.note = self.levels());
        let noun = if self.hexes.len() == 1 { "hex" } else { "hexes" };
        let summary = format!("lairs for {} {noun}", thousands(self.hexes.len()));
        let mut printing = Printing::new(summary, Vec::new(), pages);
        let markdown = move || flow::markdown(&[self.title(title), Block::Table(self.table(plain))]).into_bytes();
        printing.extras =
            vec![Extra::single(Format::Markdown, markdown), Extra::single(Format::Csv, move || self.csv())];
        Ok(printing)
    }
}

fn plain(counts: &[u32]) -> Prose {
    counts.iter().map(u32::to_string).collect::<Vec<_>>().join("/").into()
}

/// The same with lairs in bold, and each 0 faint with the slashes beside it.
fn emphasised(counts: &[u32]) -> Prose {
    let add = |prose: Prose, text: String, has_lairs| if has_lairs { prose.bold(text) } else { prose.faint(text) };
    let first = add(Prose::new(), counts[0].to_string(), counts[0] > 0);
    counts.windows(2).fold(first, |prose, pair| {
        add(add(prose, "/".into(), pair[0] > 0 && pair[1] > 0), pair[1].to_string(), pair[1] > 0)
    })
}

/// Serialises as a map, without building one.
struct Pairs<I>(I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Pairs<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lairs_are_bold() {
        assert_eq!(emphasised(&[2, 0, 1]), Prose::new().bold("2").faint("/0/").bold("1"));
        assert_eq!(emphasised(&[0, 10, 1]), Prose::new().faint("0/").bold("10/1"));
    }
}
