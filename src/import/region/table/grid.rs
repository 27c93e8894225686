//! A sheet with a hex in each cell.

use super::{Draft, Vocabulary, column_number, describe, is_hex, line_number};
use crate::base::{Cell, Result};
use crate::import::region::LevelCell;
use crate::import::table::{Worksheet, filled, text};
use crate::model::region::FURTHEST;
use crate::settings::Node;

/// The grid may have a title above it, letters or numbers along its top, and numbers down its left.
pub fn read(sheet: &Worksheet, level: i32, draft: &mut Draft, words: &mut Vocabulary) {
    let (rows, context) = (&sheet.rows, draft.context);
    let filled = |row: &[Node]| if sheet.is_banner(row) { 1 } else { filled(row).count() };
    let own = draft.context.terrains;
    let is_wide = rows.iter().any(|row| filled(row) > 1 || sheet.is_banner(row));
    let is_title = |row: &&Vec<Node>| is_wide && filled(row) == 1 && !row.iter().any(|cell| is_hex(cell, context));
    let (titles, rows) = rows.split_at(rows.iter().take_while(is_title).count());
    if let Some(title) = titles.first().and_then(|row| row.last()).filter(|_| level == 0) {
        draft.realm = draft.name(text(title), || title.place.clone());
    }
    let is_label = |cell: &Node| column_number(text(cell)).is_some() && !Vocabulary::knows(text(cell), own);
    let labels_in = |row: &[Node]| row.iter().filter(|cell| is_label(cell)).count();
    let header = rows.first().filter(|row| filled(row) > 1 && labels_in(row) + 1 >= filled(row).max(3));
    let rows = &rows[usize::from(header.is_some())..];
    let left = rows.iter().filter_map(|row| row.iter().position(|cell| !text(cell).is_empty())).min().unwrap_or(0);
    let holds_numbers =
        |index: &usize| 2 * rows.iter().filter_map(|row| line_number(text(row.get(*index)?))).count() > rows.len();
    let unlabelled = |index: &usize| header.is_some_and(|header| !header.get(*index).is_some_and(is_label));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let outermost = [left, width.saturating_sub(1)].into_iter();
    let labels = outermost.filter(|index| *index == left || unlabelled(index)).find(holds_numbers);
    let left = left + usize::from(labels == Some(left));
    draft.is_lettered = header.is_none_or(|header| header.last().is_some_and(|cell| line_number(text(cell)).is_none()));
    // An empty row is a row of gaps, unless there is one after every row.
    let is_spaced = rows.len() > 2 && rows.windows(2).all(|pair| sheet.rank(&pair[1]) - sheet.rank(&pair[0]) == 2);
    for row in rows {
        let below = (sheet.rank(row) - sheet.rank(&rows[0])) / if is_spaced { 2 } else { 1 };
        let place = 1 + below.min(FURTHEST as usize - 1) as i32;
        if draft.is_hopeless() {
            return;
        }
        let Some(number) = labels.map_or(Some(place), |index| line_number(text(row.get(index)?))) else {
            draft.report(row[0].problem("this row has no number").hint("give it one like the others, or remove it"));
            continue;
        };
        let cells = row.iter().enumerate().skip(left);
        for (index, cell) in cells.filter(|(index, cell)| !text(cell).is_empty() && labels != Some(*index)) {
            let column =
                header.map_or(Some((index - left + 1) as i32), |header| column_number(text(header.get(index)?)));
            let read = match column.map(|column| (level, Cell::new(column, number))) {
                Some(hex) if !draft.sites.contains_key(&hex) => read_cell(sheet, cell, hex, draft, words),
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

fn read_cell(sheet: &Worksheet, cell: &Node, hex: LevelCell, draft: &mut Draft, words: &mut Vocabulary) -> Result<()> {
    sheet.refuse_error(cell)?;
    describe(cell, hex, draft, words)?;
    // The sheet shows a merged cell's name once.
    if sheet.is_covered(cell) {
        draft.sites.entry(hex).or_default().name = None;
    }
    Ok(())
}
