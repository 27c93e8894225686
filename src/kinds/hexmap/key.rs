//! The map as lists: its places, its notes, its named paths and its lairs, or all its hexes as CSV.

use std::collections::BTreeMap;

use crate::base::{Cell, HexGrid};
use crate::layout::flow::{Block, Column, Flow, Heading, Prose, Table};
use crate::layout::{Page, Print, flow};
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
            let lists =
                [("Places", self.places(map)), ("Notes", self.notes(map)), ("Rivers and paths", self.courses(map))];
            for (heading, table) in lists.into_iter().chain(lairs) {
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

    fn notes(self, map: &Region) -> Table {
        let mut table = Table::new([Column::left("Hex"), Column::left("Note").share(1.0)]);
        for (cell, site) in map.sites() {
            if let Some(note) = &site.note {
                let name = site.name.as_ref().map(|name| format!("{name}. ")).unwrap_or_default();
                table.row([self.notation.cell(cell).into(), Prose::new().bold(name).plain(note)]);
            }
        }
        table
    }

    fn courses(self, map: &Region) -> Table {
        let [name, what, from, to] = ["Name", "What", "From", "To"].map(Column::left);
        let mut table = Table::new([name.share(1.0), what, from, to]).compact();
        for course in &map.courses {
            let ends = course.stops.first().zip(course.stops.last());
            if let Some((&first, &last)) = ends.filter(|_| course.name.is_some() || course.secret) {
                let what = format!("{}{}", course.way.name(), if course.secret { " (secret)" } else { "" });
                let [from, to] = [first, last].map(|cell| self.notation.cell(cell));
                table.row([course.name.clone().unwrap_or_default(), what, from, to]);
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

fn terrain(site: &Site) -> &str {
    site.ground.as_ref().map_or("", |ground| ground.name())
}

fn feature(site: &Site) -> &str {
    site.feature_name().unwrap_or_default()
}

/// One hex.
struct Row<'a> {
    map: &'a Region,
    cell: Cell,
    site: &'a Site,
}

/// A heading, whether the column is there, and its cell for a row.
type CsvColumn<'a> = (&'static str, bool, &'a dyn Fn(&Row) -> String);

impl MapKey<'_> {
    /// A row for each hex, from which `source` draws the map again.
    pub fn csv(self) -> Vec<u8> {
        let (maps, realm) = (&self.atlas.maps, &self.atlas.realm);
        let rows = || maps.iter().flat_map(|map| map.sites().map(move |(cell, site)| Row { map, cell, site }));
        let courses = courses_by_hex(maps, self.notation);
        let first = rows().next().map(|row| (row.map.level, row.cell));
        let is_first = |row: &Row| first == Some((row.map.level, row.cell));
        let is_unusual = maps[0].grid != HexGrid::default();
        let yes = |is_so: bool| if is_so { "yes" } else { "" }.to_owned();
        let columns: [CsvColumn; 15] = [
            ("hex", true, &|row| self.notation.cell(row.cell)),
            ("level", maps.len() > 1, &|row| row.map.level.to_string()),
            ("terrain", true, &|row| terrain(row.site).to_owned()),
            ("feature", true, &|row| feature(row.site).to_owned()),
            ("name", true, &|row| or_empty(row.site.name.as_ref())),
            ("secret", true, &|row| yes(row.site.secret)),
            ("lairs", self.has_lairs, &|row| or_empty(row.site.lairs.map(|_| row.site.lair_count()))),
            ("key_note", rows().any(|row| row.site.note.is_some()), &|row| or_empty(row.site.note.as_ref())),
            ("wooded", rows().any(|row| row.site.wooded), &|row| yes(row.site.wooded)),
            ("tint", rows().any(|row| row.site.tint.is_some()), &|row| or_empty(row.site.tint)),
            ("name_size", rows().any(|row| name_size(row.site).is_some()), &|row| or_empty(name_size(row.site))),
            ("courses", !courses.is_empty(), &|row| or_empty(courses.get(&(row.map.level, row.cell)))),
            // In every row, so that any part of the table keeps its grid.
            ("map_orientation", is_unusual, &|row| row.map.grid.orientation.to_string()),
            ("map_shift", is_unusual, &|row| row.map.grid.shift.to_string()),
            ("map_title", realm.is_some(), &|row| or_empty(realm.as_ref().filter(|_| is_first(row)))),
        ];
        let used = || columns.iter().filter(|column| column.1);
        let header: Vec<String> = used().map(|column| column.0.to_owned()).collect();
        flow::csv([header].into_iter().chain(rows().map(|row| used().map(|column| column.2(&row)).collect())))
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn name_size(site: &Site) -> Option<u32> {
    site.name_size.filter(|_| site.name.is_some())
}

/// Each stands in the row of its first hex, like `2 river A3 A4 B5 "Wend"`. The number keeps their order, which decides
/// what is drawn on top.
fn courses_by_hex(maps: &[Region], notation: Notation) -> BTreeMap<(i32, Cell), String> {
    let mut cells = BTreeMap::<_, String>::new();
    let in_quotes = |text: &str| serde_json::Value::from(text).to_string();
    let courses = maps.iter().flat_map(|map| map.courses.iter().map(move |course| (map, course)));
    for (number, (map, course)) in (1..).zip(courses) {
        let start = course.stops.iter().copied().find(|&cell| map.site(cell).is_some());
        let Some(start) = start.or_else(|| map.sites().next().map(|(cell, _)| cell)) else { continue };
        let way = course.way.name();
        let is_plain = !way.is_empty() && way.chars().all(char::is_alphabetic);
        let mut words = vec![format!("{number}"), if is_plain { way.to_owned() } else { in_quotes(way) }];
        words.extend(course.stops.iter().map(|&cell| notation.cell(cell)));
        words.extend(course.tint.map(|tint| tint.to_string()));
        words.extend(course.secret.then(|| "secret".to_owned()));
        words.extend(course.name.as_deref().map(in_quotes));
        let cell = cells.entry((map.level, start)).or_default();
        cell.push_str(if cell.is_empty() { "" } else { "; " });
        cell.push_str(&words.join(" "));
    }
    cells
}
