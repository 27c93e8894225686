//! What the two solo crawls share: dice tables that a job can replace, the compass, and the parts of a booklet.

use crate::base::Result;
use crate::kinds::Setting;
use crate::layout::flow::{Block, Flow, markdown};
use crate::layout::{Extra, Print, Printing, check_page_count};
use crate::settings::{Form, Format, Key, Node, keys};

/// The least room, in points each way, in which a booklet's tables can be read.
const SMALLEST_PAGE: f64 = 200.0;

keys! {
    /// `true` prints the rules, the dice tables and empty record sheets, to roll as you go.
    pub BLANK: bool = Key::flag("blank").usually("false").labelled("Blank, to roll as you go");
}

const TABLE: Form = Form::Either(&[Form::Map(&Form::Text), Form::List(&Form::Text)]);
const SOURCE: Form = Form::Either(&[Form::Text, Form::Map(&TABLE)]);

keys! {
    /// Dice tables that replace the built-in ones of the same names: written here, in a YAML file or spreadsheet, or in
    /// a list of files. The `crawl-tables` template shows their form.
    pub TABLES: Node = Key::raw("tables", Form::Either(&[Form::File, Form::Map(&TABLE), Form::List(&SOURCE)]))
        .labelled("Your own tables");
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
        printing.pages.extend(Flow::new(&print.theme).sized(size).pages(&blocks, print.frame()));
    }
    printing.extras.push(Extra::single(Format::Markdown, move || markdown(&blocks).into_bytes()));
    check_page_count(printing.pages.len(), print)
}
