//! CSV with any separator.

use std::sync::Arc;

use super::sheet::{Budget, Held, RawSheet, Shown};
use crate::base::{Result, Source};

pub fn read(source: &Arc<Source>, budget: &mut Budget) -> Result<RawSheet> {
    // Excel reads and writes a first line that names the separator.
    let (first, rest) = source.text.split_once('\n').unwrap_or((&source.text, ""));
    let (text, separator, mut number) = match first.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] => (rest, *separator, 1),
        _ => (source.text.as_str(), guess_separator(&source.text), 0),
    };
    let (mut sheet, mut reader, mut record) =
        (RawSheet::default(), csv_reader(text, separator), csv::StringRecord::new());
    let (mut start, mut records) = (0, 0);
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
        if record.len() == 1 && (record.as_slice().starts_with("```") || record.as_slice().trim().is_empty()) {
            continue;
        }
        records += 1;
        let before = sheet.cells.len();
        for (column, text) in (1..).zip(&record).filter(|(_, text)| !text.is_empty()) {
            // This is how a CSV file keeps the zeros of 007 from a spreadsheet.
            let kept = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"'));
            let text = kept.filter(|text| !text.contains('"')).unwrap_or(text);
            sheet.fill((number, column), (1, 1), &Shown::new(text, Held::Text), budget)?;
        }
        if sheet.cells.len() > before {
            sheet.ranks.push((number, records));
        }
    }
    Ok(sheet)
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
