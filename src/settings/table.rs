//! Tables as spreadsheets save them: CSV with any separator, xlsx and ods.

use std::io::Cursor;
use std::sync::Arc;

use calamine::{Data, Reader as _};

use super::{Input, Node, Value};
use crate::limits::{FILE_BYTES, YAML_NODES};
use crate::problem::{Problem, Result, Source, thousands};

/// The rows that hold anything. Cells are trimmed, an empty one is [`Value::Blank`], and each knows its row and column.
pub struct Table {
    pub rows: Vec<Vec<Node>>,
}

/// Each row that holds anything, with its number.
type Rows = Vec<(usize, Vec<String>)>;

impl Table {
    /// Of a workbook, the first sheet that holds anything.
    pub fn read(file: &Input) -> Result<Self> {
        Self::find(file, |_| true)
    }

    /// Of a workbook, the first sheet that is wanted, as notes often come before it; or else the first of all.
    pub fn find(file: &Input, is_wanted: impl Fn(&Self) -> bool) -> Result<Self> {
        let is_workbook = file.bytes.starts_with(b"PK\x03\x04") || file.bytes.starts_with(b"\xd0\xcf\x11\xe0");
        if is_workbook { sheet(file, is_wanted) } else { Ok(Self::new(file, &text_rows(&file.text()?)?)) }
    }

    fn new(file: &Input, rows: &Rows) -> Self {
        let mut text = String::new();
        let mut written = 0;
        for (number, cells) in rows {
            text.extend(std::iter::repeat_n('\n', number - written - usize::from(written == 0)));
            text.push_str(&cells.join(" | ").replace('\n', " "));
            written = *number;
        }
        let source = Arc::new(Source { name: file.name.clone(), text, is_table: true });
        let cell = |row: usize, column: usize, text: &str| Node {
            value: if text.is_empty() { Value::Blank } else { Value::Text(text.into()) },
            place: source.at(row, column + 1),
        };
        let nodes = |(row, cells): &(usize, Vec<String>)| {
            cells.iter().enumerate().map(|(column, text)| cell(*row, column, text)).collect()
        };
        Self { rows: rows.iter().map(nodes).collect() }
    }
}

/// Collects rows within the limit on cells, without their empty ends.
#[derive(Default)]
struct Collector {
    rows: Rows,
    cells: usize,
}

impl Collector {
    fn add<T: AsRef<str>>(&mut self, name: &str, number: usize, cells: impl Iterator<Item = T>) -> Result<()> {
        let tidy = |cell: T| cell.as_ref().replace('\u{a0}', " ").replace("\r\n", "\n").trim().to_owned();
        let mut cells: Vec<String> = cells.take(YAML_NODES + 1).map(tidy).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        self.cells += cells.len();
        if self.cells > YAML_NODES {
            return Err(too_many_cells(name));
        }
        if !cells.is_empty() {
            self.rows.push((number, cells));
        }
        Ok(())
    }
}

fn too_many_cells(name: &str) -> Problem {
    Problem::new(format!("{name} has more than {} cells", thousands(YAML_NODES))).hint("split it into several tables")
}

fn text_rows(source: &Arc<Source>) -> Result<Rows> {
    // Excel reads and writes a first line that names the separator.
    let (first, rest) = source.text.split_once('\n').unwrap_or((&source.text, ""));
    let (text, separator, mut number) = match first.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] => (rest, *separator, 1),
        _ => (source.text.as_str(), guess_separator(&source.text), 0),
    };
    let (mut table, mut reader, mut record) =
        (Collector::default(), csv_reader(text, separator), csv::StringRecord::new());
    let mut start = 0;
    while reader.read_record(&mut record).unwrap_or(false) {
        // A spreadsheet counts the empty lines that the reader skips, but not a line break within a cell.
        let raw = &text.as_bytes()[start..reader.position().byte() as usize];
        number += 1 + raw.iter().take_while(|&&byte| byte == b'\n').count();
        start += raw.len();
        if start == text.len() && ends_in_open_quote(raw, separator) {
            let problem = source.at(number, 1).problem("a quote in this row is opened and never closed");
            return Err(problem.hint("add the closing quote, or save the table again from your spreadsheet"));
        }
        // A table that was copied from a chat or a web page may still have the fence round it.
        if record.len() > 1 || !record.as_slice().starts_with("```") {
            table.add(&source.name, number, record.iter())?;
        }
    }
    Ok(table.rows)
}

/// The reader would take all the rest of the file for one cell, and say nothing.
fn ends_in_open_quote(row: &[u8], separator: u8) -> bool {
    let (mut quoted, mut may_open) = (false, true);
    for &byte in row {
        (quoted, may_open) = match byte {
            b'"' if quoted => (false, true),
            b'"' => (may_open, false),
            _ => (quoted, !quoted && (byte == separator || byte == b'\n')),
        };
    }
    quoted
}

fn csv_reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The separator that parts the most of the first rows into an equal number of cells. A tie goes to the one that is
/// least likely to be part of the text.
fn guess_separator(text: &str) -> u8 {
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let agreeing = |separator: &u8| {
        let widths: Vec<usize> =
            csv_reader(head, *separator).records().take(50).flatten().map(|row| row.len()).collect();
        let alike = |width: &usize| widths.iter().filter(|other| *other == width).count();
        widths.iter().filter(|&&width| width > 1).map(alike).max().unwrap_or(0)
    };
    let best = [b',', b'|', b';', b'\t'].into_iter().max_by_key(agreeing);
    best.filter(|separator| agreeing(separator) > 0).unwrap_or(b',')
}

fn sheet(file: &Input, is_wanted: impl Fn(&Table) -> bool) -> Result<Table> {
    let damaged = || {
        Problem::new(format!("{} cannot be read as a spreadsheet", file.name))
            .hint("save it again as xlsx, ods or CSV, without a password")
    };
    check_unpacked_size(file)?;
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(&file.bytes[..])).map_err(|_| damaged())?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == calamine::SheetVisible::Visible);
    let mut first = None;
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut cells: Vec<((u32, u32), String)> = Vec::new();
        if let calamine::Sheets::Xlsx(book) = &mut book {
            // Read cell by cell: one stray value in the last column would make a range of billions.
            let Ok(mut sheet) = book.worksheet_cells_reader(&name) else { continue };
            while let Some(cell) = sheet.next_cell().map_err(|_| damaged())? {
                let text = cell_text(&cell.get_value().clone().into());
                cells.extend((!text.is_empty()).then(|| (cell.get_position(), text)));
                if cells.len() > YAML_NODES {
                    return Err(too_many_cells(&file.name));
                }
            }
        } else {
            let range = book.worksheet_range(&name).map_err(|_| damaged())?;
            let (top, left) = range.start().unwrap_or_default();
            let used = range.used_cells().take(YAML_NODES + 1);
            cells.extend(used.map(|(row, column, data)| ((top + row as u32, left + column as u32), cell_text(data))));
        }
        cells.sort_by_key(|cell| cell.0);
        let mut table = Collector::default();
        for row in cells.chunk_by(|one, other| one.0.0 == other.0.0) {
            let ((number, last), _) = row[row.len() - 1];
            let text = |column| row.binary_search_by_key(&column, |cell| cell.0.1).map_or("", |found| &row[found].1);
            table.add(&file.name, (number as usize + 1).min(1 << 21), (0..=last).map(text))?;
        }
        if !table.rows.is_empty() {
            let table = Table::new(file, &table.rows);
            if is_wanted(&table) {
                return Ok(table);
            }
            first.get_or_insert(table);
        }
    }
    Ok(first.unwrap_or(Table { rows: Vec::new() }))
}

/// Unpacks into nothing, because the sizes that an archive claims may be false.
fn check_unpacked_size(file: &Input) -> Result<()> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(&file.bytes[..])) else { return Ok(()) };
    let mut left = FILE_BYTES;
    for index in 0..archive.len() {
        let Ok(entry) = archive.by_index(index) else { continue };
        let size = std::io::copy(&mut std::io::Read::take(entry, left + 1), &mut std::io::sink()).unwrap_or(0);
        left = left.checked_sub(size).ok_or_else(|| {
            Problem::new(format!("{} unpacks to more than {} MB", file.name, FILE_BYTES / 1_000_000))
                .hint("copy the table into a new workbook, or save it as CSV")
        })?;
    }
    Ok(())
}

fn cell_text(data: &Data) -> String {
    match data {
        // A spreadsheet turns stats such as 3-4 into a date. Its serial number would pass for the stats.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Table> {
        Table::read(&Input { name: "a.csv".into(), path: "a.csv".into(), bytes: text.into() })
    }

    fn texts(table: &Table) -> Vec<Vec<&str>> {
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
