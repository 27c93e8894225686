//! Which rows of a table are headings, and what their columns hold.

use std::collections::BTreeMap;

use super::columns::{all_keys, is_for_back, known_key, plain, suits};
use crate::base::{Problem, Result, Sort, fold, quoted};
use crate::import::table::{Worksheet, filled, text};
use crate::settings::Node;

/// The first header is among this many rows at the top.
const TITLE_ROWS: usize = 50;
const NEEDED: [&str; 4] = ["figure", "art", "label", "unit"];

/// The key that each column holds, if any.
pub type Keys = Vec<Option<&'static str>>;

/// What `columns` gives, by key: a heading, or several whose cells are joined.
pub struct Headings<'a>(BTreeMap<&'static str, &'a [Node]>);

/// Without the marks that people put after a heading: `Qty.`, `Name*`.
fn heading(cell: &Node) -> String {
    fold(text(cell).trim_end_matches(['.', ':', '*', '?']))
}

pub fn top(sheet: &Worksheet) -> &[Vec<Node>] {
    &sheet.rows[..sheet.rows.len().min(TITLE_ROWS)]
}

impl<'a> Headings<'a> {
    pub fn read(columns: Option<&'a Node>) -> Result<Self> {
        let key = |typed: &str| known_key(&fold(typed)).ok_or_else(|| Problem::unknown("key", typed, all_keys()));
        let mut own = BTreeMap::new();
        for (key, node) in
            columns.map(|columns| columns.entries_by(|name| name.parse(key))).transpose()?.unwrap_or_default()
        {
            let is_text = ["stats", "label"].contains(&plain(key));
            if node.items().is_empty() || node.items().len() > 1 && !is_text {
                let problem = node.problem(format!("`{key}` takes one heading"));
                return Err(problem.hint("only `stats` and `label` can join several columns"));
            }
            node.items().iter().try_for_each(|heading| heading.text().map(drop))?;
            own.insert(key, node.items());
        }
        Ok(Self(own))
    }

    /// Without the columns that are not what their headings say.
    pub fn keys_over(&self, header: &[Node], body: &[Vec<Node>]) -> Keys {
        let is_right = |column: usize, key: &str| {
            let mut cells =
                body.iter().filter_map(|row| row.get(column)).filter(|cell| !text(cell).is_empty()).peekable();
            self.0.contains_key(key) || cells.peek().is_none() || cells.any(|cell| suits(key, cell))
        };
        self.keys(header).into_iter().enumerate().map(|(column, key)| key.filter(|key| is_right(column, key))).collect()
    }

    /// The columns of each key that the header gives, in the order in which they are joined.
    pub fn sources(&self, header: &[Node], keys: &Keys) -> Result<Vec<(&'static str, Vec<usize>)>> {
        let mut sources: Vec<(&str, Vec<usize>)> = Vec::new();
        let twice = |key: &str, first: usize, second: usize| {
            let [first_name, name] = [first, second].map(|column| quoted(text(&header[column])));
            let problem = header[second].problem(format!("the columns {first_name} and {name} both give the `{key}`"));
            Err(problem.hint("give one of them another heading"))
        };
        for (column, key) in keys.iter().enumerate().filter_map(|(column, key)| Some((column, (*key)?))) {
            match sources.iter().find(|source| source.0 == key) {
                _ if self.0.contains_key(key) => {}
                Some((_, first)) => return twice(key, first[0], column),
                None => sources.push((key, vec![column])),
            }
        }
        for (&key, own) in &self.0 {
            let mut columns = Vec::new();
            for name in own.iter().map(heading) {
                match Vec::from_iter((0..header.len()).filter(|&column| heading(&header[column]) == name))[..] {
                    [first, second, ..] => return twice(key, first, second),
                    ref found => columns.extend(found),
                }
            }
            if columns.len() == own.len() {
                sources.push((key, columns));
            } else if columns.iter().any(|&column: &usize| keys[column] == Some(key)) {
                let problem = header[columns[0]].problem(format!("these headings lack one that `{key}` joins"));
                return Err(problem.hint("give each table all the columns that `columns` lists"));
            }
        }
        sources.order_by_key(|(_, columns)| columns[0]);
        Ok(sources)
    }

    pub fn keys(&self, row: &[Node]) -> Keys {
        let key = |cell: &Node| {
            let typed = Some(heading(cell)).filter(|_| !text(cell).is_empty())?;
            let own = self.0.iter().filter(|(_, own)| own.iter().any(|own| heading(own) == typed));
            // A column that both sides use is the front's.
            let own = own.map(|(key, _)| *key).min_by_key(|key| is_for_back(key));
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
        let mut keys = self.keys(row);
        keys.retain(Option::is_some);
        keys.order_by(Ord::cmp);
        keys.dedup();
        if show_something(&keys) { keys.len() } else { 0 }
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
        let is_lost = |own: &&Node| !cells.clone().any(|cell| heading(cell) == heading(own));
        let Some(lost) = self.0.values().copied().flatten().find(is_lost) else { return Ok(()) };
        let known = cells.filter_map(|cell| cell.text().ok());
        Err(Problem::unknown(&format!("column of {table}"), lost.text()?, known).at(&lost.place))
    }
}

/// Whether one of them says what a piece shows.
pub fn show_something(keys: &Keys) -> bool {
    keys.iter().flatten().any(|key| NEEDED.contains(key))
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
