//! Which rows of a table are headings, and what their columns hold.

use std::collections::BTreeMap;

use crate::base::{Problem, Result, fold, quoted};
use crate::import::table::{Worksheet, filled, text};
use crate::kinds::counters::entry::PIECE_KEYS;
use crate::settings::Node;

/// The first header is among this many rows at the top.
const TITLE_ROWS: usize = 50;
const NEEDED: [&str; 3] = ["figure", "art", "label"];

/// The key that each column holds, if any.
pub type Keys = Vec<Option<&'static str>>;

/// What `columns` gives, by key.
pub struct Headings<'a>(BTreeMap<&'static str, &'a Node>);

/// Every cell of a table is tried, and a piece's keys are single words that need no folding.
fn known_key(folded: &str) -> Option<&'static str> {
    PIECE_KEYS.iter().find(|key| key.name == folded || key.aliases.contains(&folded)).map(|key| key.name)
}

/// Without the marks that people put after a heading: `Qty.`, `Name*`.
fn heading(cell: &Node) -> String {
    fold(text(cell).trim_end_matches(['.', ':', '*', '?']))
}

pub fn top(sheet: &Worksheet) -> &[Vec<Node>] {
    &sheet.rows[..sheet.rows.len().min(TITLE_ROWS)]
}

impl<'a> Headings<'a> {
    pub fn read(columns: Option<&'a Node>) -> Result<Self> {
        let key = |typed: &str| {
            known_key(&fold(typed)).ok_or_else(|| Problem::unknown("key", typed, PIECE_KEYS.iter().map(|key| key.name)))
        };
        let own = columns.map(|columns| columns.entries_by(|name| name.parse(key))).transpose()?;
        Ok(Self(own.into_iter().flatten().collect()))
    }

    pub fn keys(&self, row: &[Node]) -> Keys {
        let key = |cell: &Node| {
            let typed = Some(heading(cell)).filter(|_| !text(cell).is_empty())?;
            let own = self.0.iter().find(|(_, own)| heading(own) == typed).map(|(key, _)| *key);
            own.or_else(|| known_key(&typed).filter(|key| !self.0.contains_key(key)))
        };
        let mut keys: Keys = row.iter().map(key).collect();
        // Beside a name, a title is something else.
        if !keys.contains(&Some("label"))
            && !self.0.contains_key("label")
            && let Some(title) = row.iter().zip(&keys).position(|(cell, key)| key.is_none() && cell.is("title"))
        {
            keys[title] = Some("label");
        }
        keys
    }

    /// How many keys a row names, if one of them says what a piece shows.
    fn strength(&self, row: &[Node]) -> usize {
        let mut keys = Vec::from_iter(self.keys(row).into_iter().flatten());
        keys.sort_unstable();
        keys.dedup();
        if keys.iter().any(|key| NEEDED.contains(key)) { keys.len() } else { 0 }
    }

    /// The likeliest header of the workbook, by which the doubtful ones are judged.
    pub fn model<'t>(&self, sheets: &'t [Worksheet]) -> Option<&'t [Node]> {
        let likelihood = |(sheet, row): &(&Worksheet, &Vec<Node>)| {
            let is_titled = row.iter().zip(self.keys(row)).any(|(cell, key)| key.is_some() && cell.is("title"));
            std::cmp::Reverse((self.strength(row).min(2), !is_for_notes(sheet), !is_titled))
        };
        let rows = sheets.iter().flat_map(|sheet| top(sheet).iter().map(move |row| (sheet, row)));
        rows.filter(|(_, row)| self.strength(row) > 0).min_by_key(likelihood).map(|(_, row)| &row[..])
    }

    /// One known heading could be chance, as in a note `Name: Tom`, so it must look like the model.
    pub fn is_header(&self, sheet: &Worksheet, row: &[Node], model: &[Node], may_start: bool) -> bool {
        let is_in_model = |cell: &Node| model.iter().any(|other| heading(other) == heading(cell));
        let is_usual = |cell: &Node| known_key(&heading(cell)).is_some() || cell.is("notes") || is_in_model(cell);
        match self.strength(row) {
            0 => false,
            1 if std::ptr::eq(row, model) || row.iter().map(text).eq(model.iter().map(text)) => true,
            1 => may_start && !is_for_notes(sheet) && filled(row).all(is_usual),
            _ => true,
        }
    }

    pub fn check_all_found<'n>(&self, cells: impl Iterator<Item = &'n Node> + Clone, table: &str) -> Result<()> {
        let is_lost = |own: &&&Node| !cells.clone().any(|cell| heading(cell) == heading(own));
        let Some(lost) = self.0.values().find(is_lost) else { return Ok(()) };
        let known = cells.filter_map(|cell| cell.text().ok());
        Err(Problem::unknown(&format!("column of {table}"), lost.text()?, known).at(&lost.place))
    }
}

pub fn check_each_once(header: &[Node], keys: &Keys) -> Result<()> {
    let mut seen = BTreeMap::new();
    for (cell, key) in header.iter().zip(keys).filter_map(|(cell, key)| Some((cell, (*key)?))) {
        if let Some(first) = seen.insert(key, cell) {
            let (first, second) = (first.text()?, cell.text()?);
            let message = format!("the columns {} and {} both give the `{key}`", quoted(first), quoted(second));
            return Err(cell.problem(message).hint("give one of them another heading"));
        }
    }
    Ok(())
}

fn is_for_notes(sheet: &Worksheet) -> bool {
    let name = fold(&sheet.name);
    ["note", "readme", "read-me", "instruction", "credits", "about"].iter().any(|word| name.starts_with(word))
}

/// It offers the first heading of what may be the header: the first of the fullest rows.
pub fn no_header(table: &str, sheets: &[Worksheet]) -> Problem {
    let fullest = sheets.iter().flat_map(top).min_by_key(|row| std::cmp::Reverse(filled(row).count()));
    let first = fullest.and_then(|row| filled(row).next());
    let problem = Problem::new(format!("{table} has no column headed figure, art or label"));
    let Some((cell, Ok(heading))) = first.map(|cell| (cell, cell.text())) else {
        return problem.hint("give it a row of headings, such as Name, Figure and Count");
    };
    problem.at(&cell.place).hint(format!(
        "head the names Name, and the pictures Figure; if {} is the heading of the names, change it or add \
         `columns: {{label: …}}` to the job",
        quoted(heading)
    ))
}
