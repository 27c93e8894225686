//! Maps kept in a spreadsheet: a grid with a hex in each cell, or a list with a hex in each row.

use std::collections::BTreeMap;

use super::text_mapper::describe_hex;
use super::vocabulary::Vocabulary;
use super::{Context, Draft};
use crate::kinds::hexmap::coordinates::{FURTHEST, number, parse_cell};
use crate::kinds::hexmap::grid::Cell;
use crate::named::{Named, named};
use crate::problem::{Result, quoted};
use crate::settings::Node;
use crate::settings::table::Table;

named! {
    enum Heading {
        Hex = "hex" | "hex number" | "coordinate" | "location",
        Column = "column" | "col" | "x",
        Row = "row" | "y",
        Level = "level",
        Terrain = "terrain",
        Feature = "feature",
        Name = "name",
        Secret = "secret",
        Lairs = "lairs",
    }
}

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

pub fn parse<'a>(table: &Table, context: Context<'a>) -> Draft<'a> {
    let mut draft = Draft::new(context);
    let is_header = |row: &Vec<Node>| {
        let has = |heading| row.iter().any(|cell| Heading::from_name(text(cell)) == Some(heading));
        has(Heading::Terrain) || has(Heading::Hex) && row.iter().filter(|cell| !text(cell).is_empty()).count() == 2
    };
    let is_list = |row: &Vec<Node>| is_header(row) && row.iter().filter(|cell| !text(cell).is_empty()).count() > 1;
    match table.rows.iter().take(20).position(is_list) {
        Some(header) => read_list(&table.rows[header], &table.rows[header + 1..], &mut draft),
        None => read_grid(&table.rows, &mut draft),
    }
    draft
}

fn text(cell: &Node) -> &str {
    cell.text().unwrap_or_default()
}

/// A cell holds one name, which may have spaces in it, or else what a Text Mapper line would.
fn describe(cell: &Node, hex: (i32, Cell), draft: &mut Draft, words: &mut Vocabulary) -> Result<()> {
    let typed = text(cell);
    let is_word = |word: &str| Vocabulary::knows(word.trim_matches(','), draft.context.terrains);
    if typed.contains(' ') && !typed.contains(['"', '“']) && (is_word(typed) || !typed.split_whitespace().any(is_word))
    {
        words.add(draft, hex, typed, || cell.place.clone());
        return Ok(());
    }
    describe_hex(typed, hex, draft, words, &|_| cell.place.clone())
}

fn read_list(header: &[Node], rows: &[Vec<Node>], draft: &mut Draft) {
    let mut columns = BTreeMap::new();
    for (index, cell) in header.iter().enumerate().filter(|(_, cell)| !text(cell).is_empty()) {
        let problem = match Heading::from_name(text(cell)).map(|heading| columns.insert(heading, index)) {
            Some(None) => continue,
            Some(Some(_)) => cell.problem(format!("there are two columns for {}", quoted(text(cell)))).hint("keep one"),
            None => (cell.problem(format!("the column {} is not used", quoted(text(cell)))).warning())
                .hint(format!("the columns that count are: {}", Heading::NAMES.join(", "))),
        };
        draft.report(problem);
    }
    let has = |heading| columns.contains_key(&heading);
    if !(has(Heading::Hex) || has(Heading::Column) && has(Heading::Row)) {
        let problem = header[0].problem("this table does not say which hex each row is");
        return draft.report(problem.hint("add a column headed `hex`, or two headed `column` and `row`"));
    }
    let mut words = Vocabulary::default();
    let is_header = |row: &[Node]| row.iter().map(text).eq(header.iter().map(text));
    for row in rows.iter().filter(|row| !is_header(row)) {
        let read = read_row(row, &columns, draft, &mut words);
        draft.accept(read);
        if draft.is_hopeless() {
            break;
        }
    }
}

fn read_row(row: &[Node], columns: &BTreeMap<Heading, usize>, draft: &mut Draft, words: &mut Vocabulary) -> Result<()> {
    let get = |heading| row.get(*columns.get(&heading)?).filter(|cell| !text(cell).is_empty());
    let unreadable = |cell: &Node| {
        cell.problem(format!("{} is not a hex number", quoted(text(cell)))).hint("write it like A10 or 0110")
    };
    let cell = match (get(Heading::Hex), get(Heading::Column), get(Heading::Row)) {
        (Some(hex), ..) => {
            draft.is_lettered = text(hex).starts_with(char::is_alphabetic);
            hex_number(text(hex)).ok_or_else(|| unreadable(hex))?
        }
        (None, Some(column), Some(row)) => {
            Cell::new(column_number(text(column)).ok_or_else(|| unreadable(column))?, row.whole(-FURTHEST..=FURTHEST)?)
        }
        _ => {
            return Err(row[0]
                .problem("this row does not say which hex it is")
                .hint("fill that in, or remove the row"));
        }
    };
    let hex = (get(Heading::Level).map_or(Ok(0), |level| level.whole(-99..=99))?, cell);
    if draft.sites.insert(hex, Default::default()).is_some() {
        return Err(row[0].problem("this hex is in the table twice").hint("keep one of its rows"));
    }
    for cell in [Heading::Terrain, Heading::Feature].into_iter().filter_map(get) {
        describe(cell, hex, draft, words)?;
    }
    let name = get(Heading::Name).and_then(|name| draft.name(text(name), || name.place.clone()));
    let site = draft.sites.entry(hex).or_default();
    site.name = name.or(site.name.take());
    site.secret = get(Heading::Secret).map_or(Ok(false), Node::flag)?;
    site.lairs = get(Heading::Lairs).map(|lairs| lairs.whole(0..=1_000_000)).transpose()?;
    Ok(())
}

/// A spreadsheet turns 0302 into 302, or even 302.0, and marks text with an apostrophe.
fn hex_number(typed: &str) -> Option<Cell> {
    let typed = typed.trim_start_matches('\'');
    let whole = typed.strip_suffix(".0").filter(|whole| whole.len() > 2).unwrap_or(typed);
    let has_lost_zero = whole.len() % 2 == 1 && whole.bytes().all(|byte| byte.is_ascii_digit());
    parse_cell(&if has_lost_zero { format!("0{whole}") } else { whole.to_owned() })
}

/// A number, or letters.
fn column_number(typed: &str) -> Option<i32> {
    let is_letters = typed.len() <= 2 && typed.bytes().all(|byte| byte.is_ascii_alphabetic());
    line_number(typed).or_else(|| parse_cell(&format!("{typed}1")).filter(|_| is_letters).map(|cell| cell.column))
}

fn line_number(typed: &str) -> Option<i32> {
    number(typed.strip_suffix(".0").unwrap_or(typed))
}

/// The grid may have a title above it, letters or numbers along its top, and numbers down its left.
fn read_grid(rows: &[Vec<Node>], draft: &mut Draft) {
    let filled = |row: &[Node]| row.iter().filter(|cell| !text(cell).is_empty()).count();
    let own = draft.context.terrains;
    let is_wide = rows.iter().any(|row| filled(row) > 1);
    let is_title =
        |row: &&Vec<Node>| is_wide && filled(row) == 1 && !row.iter().any(|cell| Vocabulary::knows(text(cell), own));
    let (titles, rows) = rows.split_at(rows.iter().take_while(is_title).count());
    if let Some(title) = titles.first().and_then(|row| row.last()) {
        draft.realm = draft.name(text(title), || title.place.clone());
    }
    let is_label = |cell: &Node| column_number(text(cell)).is_some() && !Vocabulary::knows(text(cell), own);
    let header = rows
        .first()
        .filter(|row| filled(row) > 1 && row.iter().filter(|cell| is_label(cell)).count() + 1 >= filled(row).max(3));
    let rows = &rows[usize::from(header.is_some())..];
    let left = rows.iter().filter_map(|row| row.iter().position(|cell| !text(cell).is_empty())).min().unwrap_or(0);
    let holds_numbers =
        |index: &usize| 2 * rows.iter().filter_map(|row| line_number(text(row.get(*index)?))).count() > rows.len();
    let unlabelled = |index: &usize| header.is_some_and(|header| !header.get(*index).is_some_and(is_label));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let labels = [left, width.saturating_sub(1)]
        .into_iter()
        .filter(|index| *index == left || unlabelled(index))
        .find(holds_numbers);
    let left = left + usize::from(labels == Some(left));
    draft.is_lettered = header.is_none_or(|header| header.last().is_some_and(|cell| line_number(text(cell)).is_none()));
    let mut words = Vocabulary::default();
    for (place, row) in (1..).zip(rows) {
        if draft.is_hopeless() {
            return;
        }
        let Some(number) = labels.map_or(Some(place), |index| line_number(text(row.get(index)?))) else {
            draft.report(row[0].problem("this row has no number").hint("give it one like the others, or remove it"));
            continue;
        };
        for (index, cell) in
            row.iter().enumerate().skip(left).filter(|(index, cell)| !text(cell).is_empty() && labels != Some(*index))
        {
            let column =
                header.map_or(Some((index - left + 1) as i32), |header| column_number(text(header.get(index)?)));
            let read = match column.map(|column| (0, Cell::new(column, number))) {
                Some(hex) if !draft.sites.contains_key(&hex) => describe(cell, hex, draft, &mut words),
                Some(_) => {
                    Err(cell.problem("this hex is in the table twice").hint("give each row and column its own label"))
                }
                None => Err(cell
                    .problem("this cell's column has no letter or number")
                    .hint("add one at the top, like the others")),
            };
            draft.accept(read);
            if draft.is_hopeless() {
                break;
            }
        }
    }
}
