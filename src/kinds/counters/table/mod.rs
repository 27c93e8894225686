//! A table's rows, as the pieces that a user would list.

mod columns;
mod headings;

use std::collections::BTreeMap;

use self::headings::{Headings, Keys, no_header, show_something, top};
use super::MOST_ERRORS;
use crate::base::limits::PIECES;
use crate::base::{Named, Problem, Result, counted, quoted, thousands};
use crate::import::table::{Tally, Worksheet, filled, text};
use crate::model::creature::Figure;
use crate::settings::{Node, Reader};

/// Keys whose cells are counted with, whatever their format shows.
const UNFORMATTED: [&str; 6] = ["count", "hexes", "numbered", "shield", "split", "stripe"];
/// Holds the place of an empty cell among joined stats.
const NO_FACTOR: &str = "•";

/// From every sheet that has headings.
pub fn pieces(source: &Node, columns: Option<&Node>, reader: &Reader) -> Result<Vec<Node>> {
    let headings = Headings::read(columns)?;
    let file = reader.file(source)?;
    let mut sheets = Worksheet::sheets(&file)?;
    sheets.iter_mut().for_each(Worksheet::make_list);
    headings.check_all_found(sheets.iter().flat_map(top).flatten(), &file.name)?;
    let model = headings.model(&sheets).ok_or_else(|| no_header(&file.name, &sheets))?;
    let (mut list, mut headers) = (List { reader, pieces: Vec::new() }, Vec::new());
    for sheet in &sheets {
        let (parts, mut tally) = (parts(sheet, &headings, model)?, Tally::default());
        if parts.is_empty() {
            list.warn(passed_over(sheet, &headings));
        }
        for part in &parts {
            list.add(part, &mut tally)?;
            headers.push(part.header);
        }
        // Tables that were pasted together repeat their header, and need not repeat the warning.
        list.warn(parts.iter().find_map(Part::unused_columns));
        list.warn(hidden_rows(sheet, &parts));
    }
    if headers.is_empty() {
        return Err(no_header(&file.name, &sheets));
    }
    headings.check_all_found(headers.iter().copied().flatten(), &file.name)?;
    Ok(list.pieces)
}

/// A row of headings, and the rows down to the next.
struct Part<'t> {
    sheet: &'t Worksheet,
    header: &'t [Node],
    keys: Keys,
    /// The columns of each key.
    sources: Vec<(&'static str, Vec<usize>)>,
    body: &'t [Vec<Node>],
}

fn parts<'t>(sheet: &'t Worksheet, headings: &Headings, model: &[Node]) -> Result<Vec<Part<'t>>> {
    let rows = &sheet.rows;
    let follows_gap = |at: usize| at == 0 || rows[at - 1][0].place.line() + 1 < rows[at][0].place.line();
    let mut starts = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        if starts.is_empty() && at == top(sheet).len() {
            break;
        }
        if headings.is_header(sheet, row, model, starts.is_empty() || follows_gap(at) || follows_gap(at - 1)) {
            starts.push(at);
        }
    }
    let is_title = |at: usize| {
        follows_gap(at) && filled(&rows[at]).count() == 1 && filled(&rows[at]).all(|cell| !names_figure(cell))
    };
    let ends = starts.iter().skip(1).map(|&next| next - usize::from(is_title(next - 1))).chain([rows.len()]);
    let part = |(&start, end): (&usize, usize)| {
        let (header, body) = (&rows[start], &rows[start + 1..end.max(start + 1)]);
        let keys = Some(headings.keys_over(header, body)).filter(show_something)?;
        Some(headings.sources(header, &keys).map(|sources| Part { sheet, header, keys, sources, body }))
    };
    starts.iter().zip(ends).filter_map(part).collect()
}

fn names_figure(cell: &Node) -> bool {
    Figure::from_name(text(cell)).is_some()
}

impl Part<'_> {
    /// A row's filled cells that have a key.
    fn cells<'r>(&self, row: &'r [Node]) -> impl Iterator<Item = (&'static str, &'r Node)> {
        let keyed = self.keys.iter().zip(row).filter_map(|(key, cell)| Some(((*key)?, cell)));
        keyed.filter(|(_, cell)| !text(cell).is_empty())
    }

    fn count(&self, row: &[Node]) -> Option<usize> {
        let (_, cell) = self.cells(row).find(|(key, _)| *key == "count")?;
        self.sheet.unformatted(cell).whole(0..=u32::MAX as usize).ok()
    }

    /// The cell that says so, if the row adds up others.
    fn total<'r>(&self, row: &'r [Node], tally: &Tally) -> Option<&'r Node> {
        let is_total = |cell: &&Node| tally.is_total(text(cell), self.count(row));
        let own = || self.cells(row).filter(|(_, cell)| !self.sheet.is_covered(cell));
        let name = own().find(|(key, _)| ["label", "figure"].contains(key)).map(|(_, cell)| cell);
        let total = name.map_or_else(|| filled(row).find(is_total), |name| Some(name).filter(is_total))?;
        let is_art = |(key, cell): (&str, &Node)| {
            key == "art" && text(cell).contains('.') || key == "figure" && !std::ptr::eq(cell, total)
        };
        (!own().any(is_art)).then_some(total)
    }

    fn piece(&self, row: &[Node]) -> Result<Option<Node>> {
        let mut cells = Vec::new();
        for &(key, ref sources) in &self.sources {
            let value = |&column: &usize| {
                let cell = row.get(column).filter(|cell| !text(cell).is_empty());
                cell.map(|cell| self.value(columns::plain(key), cell)).transpose()
            };
            if let [only] = &sources[..] {
                cells.extend(value(only)?.map(|value| (key, value)));
                continue;
            }
            let values: Vec<Option<Node>> = sources.iter().map(value).collect::<Result<_>>()?;
            // A unit has no back for the sake of a column that it shares with the front, such as its move.
            let is_own = |column: usize| !columns::is_for_back(key) || self.keys[column] == Some(key);
            let own =
                sources.iter().zip(&values).filter(|&(&column, _)| is_own(column) || !self.keys.contains(&Some(key)));
            let Some(first) = own.filter_map(|(_, value)| value.as_ref()).next() else { continue };
            let joined = match columns::plain(key) {
                "stats" => Vec::from_iter(values.iter().map(|value| value.as_ref().map_or(NO_FACTOR, text))).join("-"),
                _ => Vec::from_iter(values.iter().flatten().map(text)).join(" "),
            };
            cells.push((key, Node::from_text(&joined, first.place.clone())));
        }
        Ok(columns::piece(cells))
    }

    fn value(&self, key: &str, cell: &Node) -> Result<Node> {
        self.sheet.refuse_error(cell)?;
        if key == "stats" && self.sheet.is_date(cell) {
            let message = format!("the stats {} are a date or a time", quoted(text(cell)));
            let hint = "a spreadsheet makes one of 4-3 or 3:1; format the column as text, and type the stats again";
            return Err(cell.problem(message).hint(hint));
        }
        Ok(if UNFORMATTED.contains(&key) { self.sheet.unformatted(cell) } else { cell.clone() })
    }

    fn unused_columns(&self) -> Option<Problem> {
        const MOST_NAMED: usize = 20;
        let mut unused = BTreeMap::new();
        let body = self.body.iter().map(Vec::as_slice).filter(|row| !self.sheet.is_banner(row));
        for (column, cell) in std::iter::once(self.header).chain(body).flat_map(|row| row.iter().enumerate()) {
            if !text(cell).is_empty() && self.keys.get(column).is_none_or(Option::is_none) {
                unused.entry(column).or_insert(cell);
            }
        }
        let name = |column: &usize| match self.header.get(*column).and_then(|cell| cell.text().ok()) {
            Some(heading) => quoted(heading),
            None => format!("column {}, which has no heading", column + 1),
        };
        let names: Vec<String> = unused.keys().take(MOST_NAMED).map(name).collect();
        let problem = unused.values().next()?.problem(format!("these columns are not used: {}", names.join(", ")));
        Some(problem.hint("to use one, say what it holds: `columns: {stats: Attack}`"))
    }
}

struct List<'r> {
    reader: &'r Reader,
    pieces: Vec<Node>,
}

impl List<'_> {
    fn warn(&self, problem: Option<Problem>) {
        problem.into_iter().for_each(|problem| self.reader.report(problem.warning()));
    }

    fn add(&mut self, part: &Part, tally: &mut Tally) -> Result<()> {
        let mut doubt = None;
        tally.start_section();
        for row in part.body {
            let count = part.count(row);
            if let Some(cell) = part.total(row, tally) {
                doubt = doubt.or(Some(cell).filter(|_| !tally.comes_to(count)));
                tally.start_section();
                continue;
            }
            if part.sheet.is_banner(row) && !filled(row).any(names_figure) && part.keys.iter().flatten().count() > 1 {
                tally.start_section();
                continue;
            }
            tally.add(count.unwrap_or(1));
            // A row that is left out need not be finished.
            if count == Some(0) || part.sheet.is_hidden(row) {
                continue;
            }
            match part.piece(row) {
                Ok(piece) => self.pieces.extend(piece),
                Err(problem) if self.reader.error_count() >= MOST_ERRORS => return Err(problem),
                Err(problem) => self.reader.report(problem),
            }
            if self.pieces.len() > PIECES {
                let message = format!("this table has more than {} counters, which is the limit", thousands(PIECES));
                return Err(row[0].problem(message).hint("split it into several jobs"));
            }
        }
        self.warn(doubt.map(|cell| {
            cell.problem("this row is taken for a total, and left out").hint("if it is a piece, list it under `pieces`")
        }));
        Ok(())
    }
}

fn hidden_rows(sheet: &Worksheet, parts: &[Part]) -> Option<Problem> {
    let mut hidden = parts.iter().flat_map(|part| part.body).filter(|row| sheet.is_hidden(row));
    let first = hidden.next()?;
    let message = format!("the sheet hides {}, and what it hides is not printed", counted(hidden.count() + 1, "row"));
    Some(first[0].problem(message).hint("to print a row, show it again, or clear the filter"))
}

/// A sheet with none of our headings is surely notes, and needs no word.
fn passed_over(sheet: &Worksheet, headings: &Headings) -> Option<Problem> {
    let is_key = |(cell, key): &(&Node, Option<&str>)| key.is_some() && !cell.is("title");
    let (cell, _) = top(sheet).iter().find_map(|row| row.iter().zip(headings.keys(row)).find(is_key))?;
    let problem = cell.problem(format!("the sheet {} is taken for notes", quoted(&sheet.name)));
    Some(problem.hint("if it holds pieces, give it the headings that the other sheets have"))
}
