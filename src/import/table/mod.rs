//! Tables as a spreadsheet shows them: CSV with any separator, xlsx and ods.

mod delimited;
mod mishaps;
mod ods;
mod package;
mod sheet;
mod totals;
mod xlsx;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::package::Package;
use self::sheet::{Address, Budget, Held, RawSheet};
pub use self::totals::Tally;
use crate::base::{Problem, Result, Source};
use crate::settings::{Input, Node, Value};

/// One sheet.
pub struct Worksheet {
    /// Empty for CSV.
    pub name: String,
    /// The rows that hold anything, without their empty ends. Cells are trimmed, an empty one is [`Value::Blank`], and
    /// each knows its row and column. A merged cell's text stands in every cell that it covers.
    pub rows: Vec<Vec<Node>>,
    /// In order, the cells that hold more than their text tells.
    held: Vec<(Address, Held)>,
    /// The cells that a merged one covers, and whether each lies to the right of it.
    covered: Vec<(Address, bool)>,
    hidden_rows: BTreeSet<usize>,
    ranks: Vec<(usize, usize)>,
}

pub fn is_workbook(file: &Input) -> bool {
    file.bytes.starts_with(b"PK\x03\x04") || file.bytes.starts_with(OLD_WORKBOOK)
}

/// How xls starts, and xlsx with a password too.
const OLD_WORKBOOK: &[u8] = b"\xd0\xcf\x11\xe0";

/// Nothing, for an empty cell.
pub fn text(cell: &Node) -> &str {
    if let Value::Text(text) = &cell.value { text } else { "" }
}

pub fn filled(row: &[Node]) -> impl Iterator<Item = &Node> + Clone {
    row.iter().filter(|cell| !text(cell).is_empty())
}

impl Worksheet {
    /// The visible sheets that hold anything.
    pub fn sheets(file: &Input) -> Result<Vec<Self>> {
        if file.bytes.starts_with(OLD_WORKBOOK) {
            let problem = Problem::new(format!("{} is in the old xls format, or has a password", file.name));
            return Err(problem.hint("save it again as xlsx or ods, without a password"));
        }
        let budget = &mut Budget::new(&file.name);
        let mut sheets = if is_workbook(file) {
            let package = &mut Package::open(file)?;
            if package.has(ods::CONTENT) { ods::read(package, budget)? } else { xlsx::read(package, budget)? }
        } else {
            vec![delimited::read(&file.text()?, budget)?]
        };
        sheets.retain(|sheet| !sheet.cells.is_empty());
        sheets.iter_mut().try_for_each(|sheet| sheet.finish(budget))?;
        let has_several = sheets.len() > 1;
        let name =
            |sheet: &RawSheet| if has_several { format!("{}[{}]", file.name, sheet.name) } else { file.name.clone() };
        Ok(sheets.into_iter().map(|sheet| Self::new(name(&sheet), sheet)).collect())
    }

    fn new(file: String, sheet: RawSheet) -> Self {
        let source = Arc::new(Source { name: file, text: sheet.lines(), is_table: true });
        let (mut rows, mut held) = (Vec::new(), Vec::new());
        for cells in sheet.rows() {
            let (number, width) = cells[cells.len() - 1].0;
            let blank = |index| Node { value: Value::Blank, place: source.at(number, index + 1) };
            let mut row: Vec<Node> = (0..width).map(blank).collect();
            for (spot, shown) in cells {
                row[spot.1 - 1].value = Value::Text(shown.text.clone());
                held.extend((shown.held != Held::Text).then_some((*spot, shown.held)));
            }
            rows.push(row);
        }
        let RawSheet { name, covered, hidden_rows, ranks, .. } = sheet;
        Self { name, rows, held, covered, hidden_rows, ranks }
    }

    /// For a table with a record in each row. A merged cell then serves each record that it reaches, but it gives no
    /// second column its text, and makes no record by itself.
    pub fn make_list(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        rows.retain(|row| !filled(row).all(|cell| self.is_covered(cell)));
        for cell in rows.iter_mut().flatten() {
            if look_up(&self.covered, cell) == Some(true) {
                cell.value = Value::Blank;
            }
        }
        self.rows = rows;
    }

    /// Whether its text is that of a merged cell which starts above it or to its left.
    pub fn is_covered(&self, cell: &Node) -> bool {
        look_up(&self.covered, cell).is_some()
    }

    /// Whether the row is one cell, merged across several columns.
    pub fn is_banner(&self, row: &[Node]) -> bool {
        row.last().is_some_and(|last| look_up(&self.covered, last) == Some(true))
            && filled(row).filter(|cell| !self.is_covered(cell)).count() <= 1
    }

    /// By hand or by a filter.
    pub fn is_hidden(&self, row: &[Node]) -> bool {
        self.hidden_rows.contains(&row[0].place.line())
    }

    /// Its number, counting empty rows but not a text file's empty lines.
    pub fn rank(&self, row: &[Node]) -> usize {
        let line = row[0].place.line();
        self.ranks.binary_search_by_key(&line, |rank| rank.0).map_or(line, |at| self.ranks[at].1)
    }

    /// A number without its format, for a cell that is counted with and not printed: `3` for `3 pcs`.
    pub fn unformatted(&self, cell: &Node) -> Node {
        match look_up(&self.held, cell) {
            Some(Held::Number(number)) => Node::from_text(&number.to_string(), cell.place.clone()),
            _ => cell.clone(),
        }
    }
}

fn look_up<T: Copy>(facts: &[(Address, T)], cell: &Node) -> Option<T> {
    let spot = (cell.place.line(), cell.place.column());
    facts.binary_search_by_key(&spot, |fact| fact.0).ok().map(|at| facts[at].1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Worksheet> {
        Ok(Worksheet::sheets(&Input { name: "a.csv".into(), path: "a.csv".into(), bytes: text.into() })?.remove(0))
    }

    fn texts(table: &Worksheet) -> Vec<Vec<&str>> {
        table.rows.iter().map(|row| row.iter().map(|cell| cell.text().unwrap_or("")).collect()).collect()
    }

    #[test]
    fn any_separator_gives_the_same_cells() {
        for text in [
            "name,count\n\"Grüß, Ørn\",3\n",
            "name;count\r\n;\r\nGrüß, Ørn; 3;\r\n",
            "name\tcount\n\nGrüß, Ørn\t3",
            "```csv\nname;count\nGrüß, Ørn;3\n```",
            "sep=;\nname;count\nGrüß, Ørn;3",
        ] {
            assert_eq!(texts(&read(text).unwrap()), [["name", "count"], ["Grüß, Ørn", "3"]], "{text}");
        }
    }

    #[test]
    fn a_cell_knows_its_row_as_a_spreadsheet_counts_it() {
        let table = read("\na,b\n\"two\nlines\",c\n\nd,e\n").unwrap();
        let problem = table.rows[2][1].problem("here").to_string();
        assert_eq!(problem, "error: here\n  --> a.csv:5:2 (row 5, column 2)\n     5 | d | e");
    }

    #[test]
    fn a_quote_left_open_does_not_swallow_the_rest() {
        let problem = read("a,b\n\"orc,2\nelf,1\n").err().unwrap();
        assert_eq!(problem.message(), "a quote in this row is opened and never closed");
        assert_eq!(texts(&read("a,b\n6\" tall,\"x \"\"y\"\"\"").unwrap())[1], ["6\" tall", "x \"y\""]);
    }

    #[test]
    fn a_damaged_workbook_is_named() {
        assert_eq!(read("PK\x03\x04 torn").err().unwrap().message(), "a.csv cannot be read as a spreadsheet");
    }
}
