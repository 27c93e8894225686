//! The rolled table, as pages, Markdown, CSV and JSON.

use std::collections::BTreeSet;

use serde::ser::{Serialize, Serializer};

use super::ledger::Ledger;
use super::settings::{Listing, Settings};
use crate::art::vista::arcade;
use crate::base::geometry::Size;
use crate::base::{Named, Result, Seed, capitalised, counted, listed, thousands};
use crate::export::json::{Json, object};
use crate::kinds::Content;
use crate::layout::flow::{Block, Column, Heading, Prose, Table};
use crate::layout::{Extra, Page, Print, Printing, check_page_count, flow};
use crate::model::region::{Notation, Population};
use crate::rules::lairs::{CHECKS, poisson};
use crate::settings::Format;

const ARCADE_HEIGHT: f64 = 150.0;

pub struct Stocking<'a> {
    pub settings: &'a Settings,
    /// Each hex's number, and its counts by terrain and then by population.
    pub hexes: Vec<(String, Vec<u32>)>,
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

    /// The rows are added as text, since a `Table` of the largest map would take many times their size.
    fn markdown(&self, title: &str) -> Vec<u8> {
        let terrains = self.settings.terrains.iter().map(|terrain| Column::centre(capitalised(terrain.name())));
        let header = Table::new([Column::left("Hex")].into_iter().chain(terrains));
        let mut text = flow::markdown(&[self.title(title, " An empty cell has none."), Block::Table(header)]);
        let cell = |counts: &[u32]| match counts.iter().any(|&count| count > 0) {
            true => Vec::from_iter(counts.iter().map(u32::to_string)).join("/"),
            false => String::new(),
        };
        for (hex, counts) in &self.hexes {
            let cells = Vec::from_iter(counts.chunks(self.settings.populations.len()).map(cell));
            text += &format!("| **{hex}** | {} |\n", cells.join(" | "));
        }
        text.into_bytes()
    }

    /// With an example from the table: of its first few hexes, the cell that has the most different counts.
    fn how_to_read(&self) -> Prose {
        let Settings { terrains, populations, .. } = self.settings;
        let cells = self.hexes.iter().take(3).flat_map(|(hex, counts)| {
            counts.chunks(populations.len()).zip(terrains).map(move |(counts, terrain)| (hex, terrain, counts))
        });
        let prose = Prose::from("Find the hex’s row and its terrain’s column.");
        let best = cells.rev().max_by_key(|(.., counts)| (BTreeSet::from_iter(*counts).len(), counts[0].min(2)));
        let Some((hex, terrain, counts)) = best else { return prose };
        let meaning = |(index, (&count, level)): (usize, (&u32, &Population))| match (index, count) {
            (0, 0) => format!("no lairs if {level}"),
            (0, _) => format!("{} if {level}", counted(count as usize, "lair")),
            (_, 0) => format!("none if {level}"),
            _ => format!("{count} if {level}"),
        };
        let meanings = Vec::from_iter(counts.iter().zip(populations).enumerate().map(meaning));
        prose.plain(" As ").bold(terrain.name()).plain(", hex ").bold(hex).plain(format!(" has {}.", listed(&meanings)))
    }

    fn levels(&self) -> String {
        self.settings.populations.iter().map(|population| population.name()).collect::<Vec<_>>().join("/")
    }

    fn title(&self, title: &str, note: &str) -> Block {
        let (miles, levels) = (self.settings.odds.hex_miles, self.levels());
        let about = format!("Lairs in each {miles}-mile hex, by its terrain, in {levels} country.{note}");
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
        let area = Ledger::area(print);
        let size = Size::new(area.width(), ARCADE_HEIGHT);
        let has_room = area.height() > 4.0 * size.height && !print.theme.is_plain();
        let picture = has_room.then(|| Block::Picture(arcade(&self.settings.terrains, size, &print.theme), size));
        let mut opening = vec![self.title(title, ""), Block::Columns(1)];
        opening.extend(picture.into_iter().chain([Block::Paragraph(self.how_to_read())]));
        let ledger = Ledger::new(self, &opening, print);
        check_page_count(ledger.page_count(), print)?;
        let pages =
            (0..ledger.page_count()).map(|_| Page { note: self.levels(), ..Page::new(print.frame()) }).collect();
        let noun = if self.hexes.len() == 1 { "hex" } else { "hexes" };
        let summary = format!("lairs for {} {noun}", thousands(self.hexes.len()));
        let mut printing = Printing::new(summary, Vec::new(), pages);
        printing.sets_page = Some(Box::new(move |index| ledger.page(index)));
        let markdown = move || self.markdown(title);
        printing.extras =
            vec![Extra::single(Format::Markdown, markdown), Extra::single(Format::Csv, move || self.csv())];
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
