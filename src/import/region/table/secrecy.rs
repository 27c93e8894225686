//! The columns by which a list marks a place as secret. Where there is doubt, it is hidden or refused.

use crate::base::{Result, quoted};
use crate::import::region::secrecy::{sense, tick, verdict};
use crate::import::table::{Worksheet, filled, text};
use crate::settings::Node;

struct Column {
    index: usize,
    yes_hides: bool,
    empty_hides: bool,
}

#[derive(Default)]
pub struct Secrecy {
    marked: Vec<Column>,
    /// Such as `Status` or `Notes`, where a cell may say `secret`.
    others: Vec<usize>,
}

impl Secrecy {
    /// Takes any column that has no other use, and tells whether it is about secrecy.
    pub fn add_column(&mut self, index: usize, heading: &Node, body: &[Vec<Node>]) -> bool {
        let values = || body.iter().filter_map(|row| row.get(index)).map(text).filter(|text| !text.is_empty());
        // `GM notes` and `Hidden treasure` hold text, which is never printed.
        let is_marked = || values().next().is_some() && values().all(|text| tick(text).or(verdict(text)).is_some());
        let Some((yes_hides, _)) = sense(text(heading)).filter(|&(_, is_all)| is_all || is_marked()) else {
            self.others.push(index);
            return false;
        };
        // Where the known places are ticked, the others are not known.
        let empty_hides = !yes_hides && values().any(|text| tick(text) == Some(true));
        self.marked.push(Column { index, yes_hides, empty_hides });
        true
    }

    pub fn hides(&self, row: &[Node], sheet: &Worksheet) -> Result<bool> {
        let says_so = |cell: &Node| {
            let said = text(cell).to_lowercase();
            ["(secret)", "[secret]", "(hidden)", "[hidden]"].iter().any(|note| said.contains(note))
        };
        let mut others = self.others.iter().map_while(|&index| row.get(index)).map(text);
        let mut hides = filled(row).any(says_so) || others.any(|text| verdict(text) == Some(true));
        for column in &self.marked {
            let Some(cell) = row.get(column.index).filter(|cell| !text(cell).is_empty()) else {
                hides |= column.empty_hides;
                continue;
            };
            sheet.refuse_error(cell)?;
            let marked = tick(text(cell)).or_else(|| tick(text(&sheet.unformatted(cell))));
            hides |= marked.map(|yes| yes == column.yes_hides).or_else(|| verdict(text(cell))).ok_or_else(|| {
                let problem = cell.problem(format!("{} does not say whether this place is secret", quoted(text(cell))));
                problem.hint("write yes or no here; a column of notes needs another heading, such as Notes")
            })?;
        }
        Ok(hides)
    }
}
