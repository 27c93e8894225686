//! What the two solo crawls share: dice tables that a job can replace, the compass, and the parts of a booklet.

use crate::base::Result;
use crate::base::english::singular;
use crate::kinds::Setting;
use crate::layout::flow::{Block, Flow, markdown};
use crate::layout::{Extra, Print, Printing, check_page_count};
use crate::model::dungeon::Company;
use crate::model::tables::rolls::Die;
use crate::model::tables::{LONGEST_NAME, Row};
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

/// Who is met in an entry such as "Wolves. There are 2d6" or "A tax gatherer. He has d6 guards", at their most.
pub fn meetings_in(row: &Row) -> Vec<Company> {
    let name = row.name().unwrap_or(row.text.trim_end_matches('.'));
    let words: Vec<&str> = row.text[name.len()..].split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
    let most = |word: &str| Die::parse(word).ok().map(|die| *die.rolls().end()).or((word == "two").then_some(2));
    let (name, company) = (name.to_lowercase(), |name: &str, count| Company { name: singular(name), count });
    if name.split(' ').count() > LONGEST_NAME {
        return Vec::new();
    }
    let counted = words.iter().enumerate().find_map(|(at, word)| Some((at, most(word)?)));
    match (name.split_once(' '), counted) {
        (Some(("a" | "an" | "the", noun)), Some((at, count))) if words[..at] != ["There", "are"] => {
            let others = words.get(at + 1).filter(|noun| noun.ends_with('s') && !["coins", "days"].contains(noun));
            let one = Company { name: noun.to_owned(), count: 1 };
            [one].into_iter().chain(others.map(|noun| company(noun, count))).collect()
        }
        (Some(("a" | "an" | "the", noun)), _) => {
            vec![Company { name: noun.to_owned(), count: counted.map_or(1, |it| it.1) }]
        }
        _ => vec![company(&name, counted.map_or(1, |(_, count)| count))],
    }
}
