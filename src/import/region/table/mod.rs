//! Maps kept in a spreadsheet: a grid with a hex in each cell, or a list with a hex in each row.

mod courses;
mod grid;
mod list;
mod secrecy;

use super::text_mapper::describe_hex;
use super::vocabulary::Vocabulary;
use super::{Context, Draft};
use crate::base::{Problem, Result, quoted};
use crate::import::region::LevelCell;
use crate::import::table::{Worksheet, filled, text};
use crate::model::region::{number, parse_cell};
use crate::settings::Node;

/// Whether text with no telling file name is a table: one has separators, and no line that starts like Text Mapper's.
pub fn is_one(text: &str) -> bool {
    let is_statement = |line: &str| {
        let (first, rest) = line.trim().split_once(' ').unwrap_or_default();
        first.len() >= 4 && first.chars().all(|c| c.is_ascii_digit() || ".-".contains(c)) && !rest.is_empty()
    };
    let is_row = |line: &str| line.contains(['\t', ',', ';']) && !line.starts_with(['#', '<']);
    let starts_with_number =
        text.lines().find(|line| is_row(line)).is_some_and(|line| is_statement(&line.replace('\t', " ")));
    text.lines().any(is_row) && !text.lines().any(is_statement) && !starts_with_number
}

/// How surely a sheet is a map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Notes,
    /// Its words may be the user's own.
    Unknown,
    /// Such as a legend.
    SomeTerrain,
    /// A list of hexes with no terrain, which adds to a map.
    Key,
    /// A legend may look so too.
    OneColumn,
    Region,
}

/// Each sheet that is a map is a level, and notes are passed over.
pub fn parse<'a>(sheets: Vec<Worksheet>, context: Context<'a>) -> Draft<'a> {
    let (mut draft, mut words) = (Draft::new(context), Vocabulary::default());
    let sheets: Vec<_> = sheets.into_iter().map(|sheet| (likeness(&sheet, context), sheet)).collect();
    let Some(best) = sheets.iter().map(|sheet| sheet.0).max() else { return draft };
    let (maps, others): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|sheet| sheet.0 == best);
    if best == Likeness::Notes {
        let problem = maps[0].1.rows[0][0].problem("this is a sheet of notes, and no sheet is a map");
        draft.report(problem.hint("put a terrain in each cell, or make a list with the headings Hex and Terrain"));
        return draft;
    }
    let levels = if [Likeness::Region, Likeness::OneColumn].contains(&best) { maps.len() } else { 1 };
    let mut maps = maps.into_iter();
    for (_, sheet) in maps.by_ref().take(levels) {
        let level = draft.sites.last_key_value().map_or(0, |(hex, _)| hex.0 + 1);
        read(sheet, level, &mut draft, &mut words);
    }
    for (likeness, sheet) in maps.chain(others) {
        match likeness {
            Likeness::Key => read(sheet, 0, &mut draft, &mut words),
            Likeness::SomeTerrain | Likeness::OneColumn => draft.report(passed_over(&sheet)),
            _ => {}
        }
    }
    draft
}

fn read(mut sheet: Worksheet, level: i32, draft: &mut Draft, words: &mut Vocabulary) {
    if list::header(&sheet).is_some() {
        sheet.make_list();
        list::read(&sheet, level, draft, words);
    } else {
        grid::read(&sheet, level, draft, words);
    }
}

fn passed_over(sheet: &Worksheet) -> Problem {
    let problem = sheet.rows[0][0].problem(format!("the sheet {} is taken for notes", quoted(&sheet.name)));
    problem.hint("if it is a map, give its hexes terrains that are known, or define them under `terrains`").warning()
}

fn likeness(sheet: &Worksheet, context: Context) -> Likeness {
    /// The top of a sheet tells enough.
    const SAMPLE: usize = 2000;
    if let Some(header) = list::header(sheet) {
        return list::likeness(&sheet.rows[header]);
    }
    let is_title = |row: &[Node]| sheet.is_banner(row) && !filled(row).any(|cell| is_hex(cell, context));
    let cells = sheet.rows.iter().take(SAMPLE).filter(|row| !is_title(row));
    let cells: Vec<&Node> = cells.flat_map(|row| filled(row)).take(SAMPLE).collect();
    let known: Vec<&&Node> = cells.iter().filter(|cell| is_hex(cell, context)).collect();
    let sentences = cells.iter().filter(|cell| text(cell).split_whitespace().nth(2).is_some()).count();
    let labels = cells.iter().filter(|cell| column_number(text(cell)).is_some() && !is_hex(cell, context)).count();
    let is_wide = known.iter().any(|cell| cell.place.column() != known[0].place.column());
    match known.len() {
        0 if sentences > 0 && 2 * sentences >= cells.len() => Likeness::Notes,
        0 => Likeness::Unknown,
        count if 2 * count < cells.len() - labels => Likeness::SomeTerrain,
        _ if is_wide => Likeness::Region,
        _ => Likeness::OneColumn,
    }
}

/// Whether it is all words that we know, but for a name in quotes.
fn is_hex(cell: &Node, context: Context) -> bool {
    let words = text(cell).split(['"', '“']).next().unwrap_or_default().trim();
    let is_known = |word: &str| Vocabulary::knows(word.trim_matches(','), context.terrains);
    !words.is_empty() && (is_known(words) || words.split_whitespace().all(is_known))
}

/// A cell holds one name, which may have spaces in it, or else what a Text Mapper line would.
fn describe(cell: &Node, hex: LevelCell, draft: &mut Draft, words: &mut Vocabulary) -> Result<()> {
    let typed = text(cell);
    let is_word = |word: &str| Vocabulary::knows(word.trim_matches(','), draft.context.terrains);
    if typed.contains(' ') && !typed.contains(['"', '“']) && (is_word(typed) || !typed.split_whitespace().any(is_word))
    {
        words.add(draft, hex, typed, || cell.place.clone());
        return Ok(());
    }
    describe_hex(typed, hex, draft, words, &|_| cell.place.clone())
}

/// A number, or letters.
fn column_number(typed: &str) -> Option<i32> {
    let is_letters = typed.len() <= 2 && typed.bytes().all(|byte| byte.is_ascii_alphabetic());
    line_number(typed).or_else(|| parse_cell(&format!("{typed}1")).filter(|_| is_letters).map(|cell| cell.column))
}

fn line_number(typed: &str) -> Option<i32> {
    number(typed.strip_suffix(".0").unwrap_or(typed))
}
