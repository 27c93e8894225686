//! The map as a table with a row for each hex, from which `source` draws it again.

use std::collections::BTreeMap;

use super::key::{MapKey, feature, terrain};
use crate::base::{Cell, HexGrid};
use crate::layout::flow;
use crate::model::region::{Notation, Region, Site};

/// One hex.
struct Row<'a> {
    map: &'a Region,
    cell: Cell,
    site: &'a Site,
}

/// A heading, whether the column is there, and its cell for a row.
type Column<'a> = (&'static str, bool, &'a dyn Fn(&Row) -> String);

impl MapKey<'_> {
    pub fn csv(self) -> Vec<u8> {
        let (maps, realm) = (&self.atlas.maps, &self.atlas.realm);
        let rows = || maps.iter().flat_map(|map| map.sites().map(move |(cell, site)| Row { map, cell, site }));
        let courses = courses_by_hex(maps, self.notation);
        let first = rows().next().map(|row| (row.map.level, row.cell));
        let is_first = |row: &Row| first == Some((row.map.level, row.cell));
        let is_unusual = maps[0].grid != HexGrid::default();
        let yes = |is_so: bool| if is_so { "yes" } else { "" }.to_owned();
        let columns: [Column; 14] = [
            ("hex", true, &|row| self.notation.cell(row.cell)),
            ("level", maps.len() > 1, &|row| row.map.level.to_string()),
            ("terrain", true, &|row| terrain(row.site).to_owned()),
            ("feature", true, &|row| feature(row.site).to_owned()),
            ("name", true, &|row| or_empty(row.site.name.as_ref())),
            ("secret", true, &|row| yes(row.site.secret)),
            ("lairs", self.has_lairs, &|row| row.site.lair_count().to_string()),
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
    for (number, (map, course)) in (1..).zip(maps.iter().flat_map(|map| map.courses.iter().map(move |one| (map, one))))
    {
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
