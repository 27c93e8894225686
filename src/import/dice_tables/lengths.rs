//! Tables that are written out in full, with all that they lead to, must come to an end.

use std::collections::BTreeMap;

use super::draft::LONGEST_ENTRY;
use crate::base::{Result, quoted, thousands};
use crate::model::tables::{DiceTable, PhrasePart, Row, Tables};

/// How far one table of words may lead on through others.
const DEEPEST: usize = 10;

pub fn check_lengths<'a>(written_out: impl IntoIterator<Item = &'a DiceTable>, tables: &'a Tables) -> Result<()> {
    let mut ruler = Ruler { tables, known: BTreeMap::new() };
    written_out.into_iter().try_for_each(|table| ruler.table(table, 0).map(drop))
}

/// Finds the most letters that each table can give.
struct Ruler<'a> {
    tables: &'a Tables,
    known: BTreeMap<&'a str, usize>,
}

impl<'a> Ruler<'a> {
    fn table(&mut self, table: &'a DiceTable, depth: usize) -> Result<usize> {
        if let Some(&length) = self.known.get(table.name.as_str()) {
            return Ok(length);
        }
        let mut most = 0;
        for row in &table.rows {
            most = most.max(self.row(row, table, depth)?);
        }
        self.known.insert(&table.name, most);
        Ok(most)
    }

    fn row(&mut self, row: &Row, table: &DiceTable, depth: usize) -> Result<usize> {
        if table.is_own && depth >= DEEPEST && row.references().next().is_some() {
            let message = format!("the table {} leads on to others without end", quoted(&table.name));
            let hint = format!("a table must not lead back to itself, or through more than {DEEPEST} others");
            return Err(row.place.problem(message).hint(hint));
        }
        let length = self.parts(row.parts(), depth)?;
        if length > LONGEST_ENTRY && table.is_own {
            let message =
                format!("with the tables that it names, this entry can run past {} letters", thousands(LONGEST_ENTRY));
            return Err(row.place.problem(message).hint("shorten it, or name fewer tables in it"));
        }
        Ok(length)
    }

    fn parts(&mut self, parts: &[PhrasePart], depth: usize) -> Result<usize> {
        let length = |part: &PhrasePart| match part {
            PhrasePart::Table(name) | PhrasePart::Again(name) => self.table(self.tables.get(name), depth + 1),
            PhrasePart::Words(words) => Ok(words.chars().count()),
            PhrasePart::Choice(all) | PhrasePart::Tied(all) => {
                all.iter().try_fold(1, |most, one| Ok(self.parts(one, depth)?.max(most)))
            }
            _ => Ok(1),
        };
        parts.iter().map(length).sum()
    }
}
