//! The map as lists: its places, its named paths and its lairs.

use crate::layout::flow::{self, Block, Column, Flow, Heading, Table};
use crate::layout::{Page, Print};
use crate::model::region::{Atlas, Notation, Region, Site};

#[derive(Clone, Copy)]
pub struct MapKey<'a> {
    pub atlas: &'a Atlas,
    pub title: &'a str,
    pub notation: Notation,
    pub has_lairs: bool,
}

impl<'a> MapKey<'a> {
    /// `known` is the atlas as they know it.
    pub fn for_players(self, known: &'a Atlas) -> Self {
        Self { atlas: known, has_lairs: false, ..self }
    }

    pub fn pages(self, print: &Print) -> Vec<Page> {
        let flow = Flow::new(&print.theme).sized(9.0);
        let width = flow.area(print.frame()).width();
        flow.pages(&self.blocks(|table| flow.columns_for(table, width)), print.frame())
    }

    pub fn markdown(self) -> Vec<u8> {
        flow::markdown(&self.blocks(|_| 1)).into_bytes()
    }

    fn blocks(self, columns_for: impl Fn(&Table) -> usize) -> Vec<Block> {
        let mut blocks = vec![Block::Title(Heading::new(self.title).aside("Key to the map"))];
        for map in &self.atlas.maps {
            let level = if self.atlas.maps.len() > 1 { format!("level {}", map.level) } else { String::new() };
            let lairs = self.has_lairs.then(|| ("Lairs", self.lairs(map)));
            for (heading, table) in
                [("Places", self.places(map)), ("Rivers and paths", self.courses(map))].into_iter().chain(lairs)
            {
                if !table.rows.is_empty() {
                    let (heading, columns) = (Block::Heading(Heading::new(heading).aside(&level)), columns_for(&table));
                    blocks.extend([Block::Columns(1), heading, Block::Columns(columns), Block::Table(table)]);
                }
            }
        }
        blocks
    }

    fn places(self, map: &Region) -> Table {
        let mut table =
            Table::new([Column::left("Hex"), Column::left("Name").share(1.0), Column::left("What")]).compact();
        for (cell, site) in map.sites().filter(|(_, site)| site.feature.is_some() || site.name.is_some()) {
            let what = if site.feature.is_some() { feature(site) } else { terrain(site) };
            let what = if site.secret { format!("{what} (secret)") } else { what.to_owned() };
            table.row([self.notation.cell(cell), site.name.clone().unwrap_or_default(), what]);
        }
        table
    }

    fn courses(self, map: &Region) -> Table {
        let [name, what, from, to] = ["Name", "What", "From", "To"].map(Column::left);
        let mut table = Table::new([name.share(1.0), what, from, to]).compact();
        for course in &map.courses {
            let ends = course.stops.first().zip(course.stops.last());
            if let Some((&first, &last)) = ends.filter(|_| course.name.is_some() || course.secret) {
                table.row([
                    course.name.clone().unwrap_or_default(),
                    format!("{}{}", course.way.name(), if course.secret { " (secret)" } else { "" }),
                    self.notation.cell(first),
                    self.notation.cell(last),
                ]);
            }
        }
        table
    }

    /// Hexes with none are left out.
    fn lairs(self, map: &Region) -> Table {
        let mut table =
            Table::new([Column::left("Hex"), Column::left("Terrain").share(1.0), Column::right("Lairs")]).compact();
        for (cell, site) in map.sites() {
            if let lairs @ 1.. = site.lair_count() {
                table.row([self.notation.cell(cell), terrain(site).to_owned(), lairs.to_string()]);
            }
        }
        table
    }
}

pub fn terrain(site: &Site) -> &str {
    site.ground.as_ref().map_or("", |ground| ground.name())
}

pub fn feature(site: &Site) -> &str {
    site.feature.map_or("", |feature| feature.name())
}
