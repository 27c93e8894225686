//! A sheet's cells while they are gathered, within the limits.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::base::limits::{FILE_BYTES, YAML_NODES};
use crate::base::{Problem, Result, thousands};

/// A row and a column, both from 1.
pub type Address = (usize, usize);

/// What lies behind a cell's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Text,
    /// One that its format shows otherwise. A yes is 1, and a no is 0.
    Number(f64),
    /// Or a time.
    Date,
    Error,
    /// A formula that was saved without its result.
    Formula,
}

#[derive(Clone)]
pub struct Shown {
    pub text: Arc<str>,
    pub held: Held,
}

impl Shown {
    pub fn new(text: &str, held: Held) -> Self {
        let text = text.replace('\u{a0}', " ").replace("\r\n", "\n");
        let text = text.trim();
        // An apostrophe keeps a spreadsheet from taking `-Pit-` for a formula, and is no part of the text.
        let is_guarded = |rest: &&str| rest.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@']);
        Self { text: text.strip_prefix('\'').filter(is_guarded).unwrap_or(text).into(), held }
    }

    pub fn number(text: &str, number: f64) -> Self {
        Self::new(text, if text == number.to_string() { Held::Text } else { Held::Number(number) })
    }
}

/// What a whole file may still take. A few bytes can repeat or merge billions of cells, so they are paid for first.
pub struct Budget<'a> {
    file: &'a str,
    cells: usize,
    bytes: usize,
}

impl<'a> Budget<'a> {
    pub fn new(file: &'a str) -> Self {
        Self { file, cells: YAML_NODES, bytes: FILE_BYTES as usize }
    }

    fn spend(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cells = self.cells.checked_sub(cells).ok_or_else(|| self.too_many_cells())?;
        self.bytes = self.bytes.checked_sub(bytes).ok_or_else(|| {
            Problem::new(format!("{} holds more than {} MB of text", self.file, FILE_BYTES / 1_000_000))
                .hint("copy the table alone into a new workbook")
        })?;
        Ok(())
    }

    pub fn too_many_cells(&self) -> Problem {
        Problem::new(format!("{} has more than {} cells", self.file, thousands(YAML_NODES)))
            .hint("clear any cells that are filled or merged far past the table, or split it into several files")
    }
}

#[derive(Default)]
pub struct RawSheet {
    pub name: String,
    /// Those that show anything.
    pub cells: Vec<(Address, Shown)>,
    /// The first and the last cell of each.
    pub merges: Vec<(Address, Address)>,
    pub covered: Vec<(Address, bool)>,
    pub hidden_rows: BTreeSet<usize>,
    /// Of a text file: each row's line, and its number without the empty lines.
    pub ranks: Vec<(usize, usize)>,
}

impl RawSheet {
    /// A block of so many rows and columns.
    pub fn fill(&mut self, first: Address, size: (usize, usize), shown: &Shown, budget: &mut Budget) -> Result<()> {
        if shown.text.is_empty() {
            return Ok(());
        }
        let count = size.0.saturating_mul(size.1);
        budget.spend(count, count.saturating_mul(shown.text.len()))?;
        self.cells.extend(block(first, size).map(|spot| (spot, shown.clone())));
        Ok(())
    }

    /// Spreads the merged cells, and puts all in order.
    pub fn finish(&mut self, budget: &mut Budget) -> Result<()> {
        self.cells.sort_by_key(|cell| cell.0);
        let typed = self.cells.len();
        for (first, last) in std::mem::take(&mut self.merges) {
            let Ok(at) = self.cells[..typed].binary_search_by_key(&first, |cell| cell.0) else { continue };
            let size = (last.0.saturating_sub(first.0) + 1, last.1.saturating_sub(first.1) + 1);
            self.fill(first, size, &self.cells[at].1.clone(), budget)?;
            self.covered.extend(block(first, size).skip(1).map(|spot| (spot, spot.1 > first.1)));
        }
        // A merged cell hides whatever was typed beneath it.
        self.cells.reverse();
        self.cells.sort_by_key(|cell| cell.0);
        self.cells.dedup_by_key(|cell| cell.0);
        self.covered.sort_unstable();
        // Empty cells to the left of a filled one take room too, and so does each line above it.
        let gaps = self.rows().map(|row| row[row.len() - 1].0.1 - row.len()).fold(0, usize::saturating_add);
        budget.spend(gaps, self.cells.last().map_or(0, |cell| cell.0.0))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[(Address, Shown)]> {
        self.cells.chunk_by(|one, other| one.0.0 == other.0.0)
    }

    /// The start of each row on its own line, for messages to show.
    pub fn lines(&self) -> String {
        const LONGEST: usize = 500;
        let (mut text, mut line) = (String::new(), 1);
        for row in self.rows() {
            let number = row[0].0.0;
            text.extend(std::iter::repeat_n('\n', number - std::mem::replace(&mut line, number)));
            let (end, mut column) = (text.len() + LONGEST, 1);
            for ((_, next), shown) in row {
                if text.len() < end {
                    text.extend(std::iter::repeat_n(" | ", next - std::mem::replace(&mut column, *next)));
                    text.extend(shown.text.chars().take(LONGEST).map(|c| if c == '\n' { ' ' } else { c }));
                }
            }
        }
        text
    }
}

fn block((top, left): Address, (rows, columns): (usize, usize)) -> impl Iterator<Item = Address> {
    (top..top + rows).flat_map(move |row| (left..left + columns).map(move |column| (row, column)))
}
