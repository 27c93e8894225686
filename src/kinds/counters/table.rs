//! A table's rows, as the pieces that a user would list.

use std::collections::BTreeMap;

use super::design::PIECE_KEYS;
use crate::named::fold;
use crate::problem::{Problem, Result, quoted};
use crate::settings::table::Table;
use crate::settings::{Fields, Node, Value};

/// The header is among this many rows at the top.
const TITLE_ROWS: usize = 50;
const NEEDED: [&str; 3] = ["figure", "art", "label"];

/// The key that each column holds, if any.
type Keys = Vec<Option<&'static str>>;

pub fn pieces(source: &Node, fields: &Fields) -> Result<impl Iterator<Item = Node> + use<>> {
    let headings = Headings(fields.node("columns").map(own_headings).transpose()?.unwrap_or_default());
    let file = fields.reader.file(source)?;
    let mut rows = Table::find(&file, |sheet| headings.header_among(&sheet.rows).is_some())?.rows;
    let Some(at) = headings.header_among(&rows) else {
        headings.check_all_found(rows.iter().take(TITLE_ROWS).flatten(), &file.name)?;
        return Err(no_header(&file.name, &rows));
    };
    let mut body = rows.split_off(at + 1);
    let (header, keys) = (&rows[at], headings.keys(&rows[at]));
    headings.check_all_found(header.iter(), &file.name)?;
    check_each_once(header, &keys)?;
    // Tables that were pasted together repeat their header.
    body.retain(|row| headings.keys(row) != keys);
    let total = take_total(&keys, &mut body);
    for warning in [total, unused_columns(header, &keys, &body), dates_for_stats(&keys, &body)].into_iter().flatten() {
        fields.reader.report(warning.warning());
    }
    Ok(body.into_iter().filter_map(move |row| piece(&keys, row)))
}

/// It offers the first heading of what may be the header: the first of the fullest rows.
fn no_header(table: &str, rows: &[Vec<Node>]) -> Problem {
    let filled = |row: &&Vec<Node>| std::cmp::Reverse(row.iter().filter(|cell| is_filled(cell)).count());
    let first = rows.iter().take(TITLE_ROWS).min_by_key(filled).and_then(|row| row.iter().find(|cell| is_filled(cell)));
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

/// What `columns` gives, by key.
struct Headings<'a>(BTreeMap<&'static str, &'a Node>);

fn own_headings(columns: &Node) -> Result<BTreeMap<&'static str, &Node>> {
    let key = |typed: &str| {
        known_key(typed).ok_or_else(|| Problem::unknown("key", typed, PIECE_KEYS.iter().map(|key| key.name)))
    };
    Ok(columns.entries_by(|name| name.parse(key))?.into_iter().collect())
}

fn known_key(heading: &str) -> Option<&'static str> {
    PIECE_KEYS.iter().find(|key| key.answers_to(heading)).map(|key| key.name)
}

/// Without the marks that people put after a heading: `Qty.`, `Name*`.
fn heading(cell: &Node) -> String {
    fold(cell.text().unwrap_or_default().trim_end_matches(['.', ':', '*', '?']))
}

impl Headings<'_> {
    fn keys(&self, row: &[Node]) -> Keys {
        let key = |cell: &Node| {
            let typed = heading(cell);
            let own = self.0.iter().find(|(_, own)| heading(own) == typed).map(|(key, _)| *key);
            own.or_else(|| known_key(&typed).filter(|key| !self.0.contains_key(key)))
        };
        row.iter().map(key).collect()
    }

    /// The first of the rows that name the most keys.
    fn header_among(&self, rows: &[Vec<Node>]) -> Option<usize> {
        let named = rows.iter().take(TITLE_ROWS).map(|row| Vec::from_iter(self.keys(row).into_iter().flatten()));
        let headers = named.enumerate().filter(|(_, keys)| keys.iter().any(|key| NEEDED.contains(key)));
        headers.min_by_key(|(_, keys)| std::cmp::Reverse(keys.len())).map(|(at, _)| at)
    }

    fn check_all_found<'n>(&self, cells: impl Iterator<Item = &'n Node> + Clone, table: &str) -> Result<()> {
        let is_lost = |own: &&&Node| !cells.clone().any(|cell| heading(cell) == heading(own));
        let Some(lost) = self.0.values().find(is_lost) else { return Ok(()) };
        let known = cells.filter_map(|cell| cell.text().ok());
        Err(Problem::unknown(&format!("column of {table}"), lost.text()?, known).at(&lost.place))
    }
}

fn check_each_once(header: &[Node], keys: &Keys) -> Result<()> {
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

fn is_filled(cell: &Node) -> bool {
    !matches!(cell.value, Value::Blank)
}

/// A spreadsheet's last row often adds up the counts, and would print as so many counters labelled "Total".
fn take_total(keys: &Keys, body: &mut Vec<Vec<Node>>) -> Option<Problem> {
    const TOTALS: [&str; 7] = ["total", "totals", "grand-total", "sum", "summe", "gesamt", "totaal"];
    let is_total = |cell: &Node| TOTALS.contains(&heading(cell).as_str());
    let is_art = |(key, cell): (&Option<&str>, &Node)| {
        matches!(key, Some("figure" | "art")) && is_filled(cell) && !is_total(cell)
    };
    let row = body.pop_if(|row| row.iter().any(is_total) && !keys.iter().zip(row.iter()).any(is_art))?;
    let problem = row.iter().find(|cell| is_total(cell))?.problem("the last row is taken for a total, and left out");
    Some(problem.hint("if it is a piece, move it further up"))
}

fn unused_columns(header: &[Node], keys: &Keys, body: &[Vec<Node>]) -> Option<Problem> {
    const MOST_NAMED: usize = 20;
    let mut unused = BTreeMap::new();
    for (column, cell) in
        std::iter::once(header).chain(body.iter().map(Vec::as_slice)).flat_map(|row| row.iter().enumerate())
    {
        if is_filled(cell) && keys.get(column).is_none_or(Option::is_none) {
            unused.entry(column).or_insert(cell);
        }
    }
    let name = |column: &usize| match header.get(*column).and_then(|cell| cell.text().ok()) {
        Some(heading) => quoted(heading),
        None => format!("column {}, which has no heading", column + 1),
    };
    let names: Vec<String> = unused.keys().take(MOST_NAMED).map(name).collect();
    let problem = unused.values().next()?.problem(format!("these columns are not used: {}", names.join(", ")));
    Some(problem.hint("to use one, say what it holds: `columns: {stats: Attack}`"))
}

fn dates_for_stats(keys: &Keys, body: &[Vec<Node>]) -> Option<Problem> {
    let column = keys.iter().position(|&key| key == Some("stats"))?;
    let is_date = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00";
    let cell = body.iter().filter_map(|row| row.get(column)).find(|cell| cell.text().is_ok_and(is_date))?;
    let problem = cell.problem("these stats are a date; a spreadsheet makes one of 3-4 or 4-4-6");
    Some(problem.hint("format the column as text, and type the stats again"))
}

/// `None` for a row that holds only notes.
fn piece(keys: &Keys, row: Vec<Node>) -> Option<Node> {
    let cells = keys.iter().zip(row).filter(|(_, cell)| is_filled(cell));
    let entries: Vec<_> =
        cells.filter_map(|(key, cell)| Some((Node::from_text((*key)?, cell.place.clone()), cell))).collect();
    Some(Node { place: entries.first()?.1.place.clone(), value: Value::Map(entries.into()) })
}
