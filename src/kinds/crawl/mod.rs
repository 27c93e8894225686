//! What the two solo crawls share: dice tables that a job can replace, the compass, and the parts of a booklet.

pub mod booklet;
#[cfg(test)]
pub mod checks;
pub mod phrase;
mod read;
pub mod rolls;
mod table;

#[cfg(test)]
pub use read::built_in_tables;
pub use read::{read_tables, refuse_unused};
pub use table::{Dealer, LONGEST_ENTRY, Row, Table, Tables};

use super::Setting;
use crate::impose::flow::{Block, Flow, markdown};
use crate::impose::{Extra, Printing, check_page_count};
use crate::named::{Named, named};
use crate::problem::Result;
use crate::settings::{Form, Format, Key, Print};

/// The least room, in points each way, in which a booklet's tables can be read.
const SMALLEST_PAGE: f64 = 200.0;

pub const BLANK: Key = Key::new(
    "blank",
    Form::Flag,
    "false",
    "`true` prints the rules, the dice tables and empty record sheets, to roll as you go.",
);

const TABLE: Form = Form::Either(&[Form::Map(&Form::Text), Form::List(&Form::Text)]);
const SOURCE: Form = Form::Either(&[Form::Text, Form::Map(&TABLE)]);

pub const TABLES: Key = Key::new(
    "tables",
    Form::Either(&[Form::Text, Form::Map(&TABLE), Form::List(&SOURCE)]),
    "",
    "Dice tables that replace the built-in ones of the same names: written here, in a YAML file or spreadsheet, or in \
     a list of files. The `crawl-tables` template shows their form.",
);

named! {
    /// Clockwise, so that a d8 picks one.
    pub enum Direction {
        North = "north",
        NorthEast = "north-east",
        East = "east",
        SouthEast = "south-east",
        South = "south",
        SouthWest = "south-west",
        West = "west",
        NorthWest = "north-west",
    }
}

impl Direction {
    pub const CARDINAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Columns to the right and rows down.
    pub fn step(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    pub fn initials(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }
}

pub fn check_paper(setting: &Setting) {
    if setting.print.frame().area.size().min_side() < SMALLEST_PAGE {
        let problem = setting.print.problem("paper", "the paper is too small for a booklet");
        setting.fields.reader.report(problem.hint("use `a5` or larger, or a smaller `margin`"));
    }
}

/// Adds a booklet's pages after any that are there, and its Markdown. `size` is that of its type.
pub fn add_booklet(printing: &mut Printing, blocks: Vec<Block>, size: f64, print: &Print) -> Result<()> {
    if print.selection.is_all() {
        printing.pages.extend(Flow::new(&print.fonts, &print.look).sized(size).pages(&blocks, print.frame()));
    }
    printing.extras.push(Extra::single(Format::Markdown, None, move || markdown(&blocks).into_bytes()));
    check_page_count(printing.pages.len(), print)
}
