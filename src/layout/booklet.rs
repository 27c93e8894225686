//! What both booklets are made of: passages of rules, printed dice tables and the journal.

use super::flow::{self, Block, Column, Heading, Prose};
use crate::base::{capitalised, fold};
use crate::model::tables::rolls::written;
use crate::model::tables::{DiceTable, PhrasePart, Row, Tables, phrase};

/// The rules that stand in for a game's own.
pub const TRAVELLER: &str = include_str!("traveller.md");

/// A table of many short entries is set this many abreast.
const ABREAST: usize = 4;
/// The least that a journal holds. It runs on to the foot of its page.
const JOURNAL_DAYS: usize = 12;

/// Our own rules text, one block to a line: `## Heading`, `1. item`, `- item` or a paragraph, with `**bold**`,
/// `*italic*`, and `{Name}` for a link to a heading or a table.
pub fn passage(text: &str) -> Vec<Block> {
    let block = |line: &str| match line.split_once(' ') {
        Some(("##", title)) => Block::Heading(section(title)),
        Some(("-", words)) => Block::bullet(linked(words)),
        Some((marker, words)) if marker.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok()) => {
            Block::Item(marker.to_owned(), linked(words))
        }
        _ => Block::Paragraph(linked(line)),
    };
    text.lines().filter(|line| !line.is_empty()).map(block).collect()
}

/// A heading that has a bookmark, and that `{its title}` leads to.
pub fn section(title: &str) -> Heading {
    Heading::new(title).bookmark(fold(title))
}

fn linked(text: &str) -> Prose {
    let add = |prose: Prose, part| match part {
        PhrasePart::Words(words) => prose.then(Prose::marked(&words)),
        PhrasePart::Table(name) if name.starts_with(char::is_uppercase) => prose.link(&name, fold(&name)),
        PhrasePart::Table(name) => link_to_table(prose, &name),
        _ => prose,
    };
    phrase::parse(text).expect("the rules' braces pair").into_iter().fold(Prose::new(), add)
}

pub fn table_anchor(name: &str) -> String {
    format!("table-{}", fold(name))
}

fn link_to_table(prose: Prose, name: &str) -> Prose {
    prose.link(capitalised(name), table_anchor(name))
}

/// An entry with its name in bold, and links to the tables that it names.
fn entry(row: &Row) -> Prose {
    add_parts(Prose::new(), row.parts(), row.name())
}

/// The player makes any choice, so all are printed.
fn add_parts(mut prose: Prose, parts: &[PhrasePart], name: Option<&str>) -> Prose {
    for (index, part) in parts.iter().enumerate() {
        prose = match (part, name.filter(|_| index == 0)) {
            (PhrasePart::Words(words), Some(name)) if words.len() > name.len() => {
                prose.bold(&words[..=name.len()]).plain(&words[name.len() + 1..])
            }
            (PhrasePart::Words(words), _) => prose.plain(words),
            (PhrasePart::Table(name) | PhrasePart::Again(name), _) => link_to_table(prose, name),
            (PhrasePart::Article, _) => prose.plain("a(n)"),
            (PhrasePart::Choice(choices) | PhrasePart::Tied(choices), _) => {
                let marks = std::iter::once("[").chain(std::iter::repeat("|"));
                let add = |prose: Prose, (choice, mark): (&Vec<_>, _)| add_parts(prose.plain(mark), choice, None);
                choices.iter().zip(marks).fold(prose, add).plain("]")
            }
            _ => prose,
        };
    }
    prose
}

pub fn dice_table(table: &DiceTable) -> Block {
    titled_table(&table.name, table)
}

pub fn titled_table(title: &str, table: &DiceTable) -> Block {
    let heading = Heading::new(capitalised(title)).aside(table.die.to_string()).anchor(table_anchor(&table.name));
    let is_list_of_words = table.rows.len() >= 20 && table.rows.iter().all(|row| row.text.chars().count() <= 12);
    let abreast = if is_list_of_words { ABREAST } else { 1 };
    let mut printed = flow::Table::new((0..abreast).flat_map(|_| [Column::right(""), Column::left("").share(1.0)]));
    let depth = table.rows.len().div_ceil(abreast);
    for first in 0..depth {
        let rows = table.rows[first..].iter().step_by(depth);
        printed.row(rows.flat_map(|row| [Prose::from(written(&row.rolls)), entry(row)]));
    }
    let printed = if is_list_of_words { printed.compact() } else { printed };
    Block::Together(vec![Block::Subheading(heading), Block::Table(printed)])
}

/// Tables of a word or two, as the columns of one if they share their dice. Each comes with its column's heading.
pub fn side_by_side(tables: &[(&str, &DiceTable)]) -> Vec<Block> {
    let die = tables[0].1.die;
    if die.rolls().count() > 20 || tables.iter().any(|(_, table)| table.die != die) {
        return tables.iter().map(|(_, table)| dice_table(table)).collect();
    }
    let columns = tables.iter().map(|(heading, _)| Column::left(capitalised(heading)).share(1.0));
    let mut printed = flow::Table::new([Column::right(die.to_string())].into_iter().chain(columns));
    for roll in die.rolls() {
        let results = tables.iter().map(|(_, table)| entry(table.row(roll)));
        printed.row([Prose::from(roll.to_string())].into_iter().chain(results));
    }
    vec![Block::Together(vec![Block::Table(printed)])]
}

/// The tables that the printed ones lead to, and that are not among them.
pub fn further_tables<'a>(tables: &'a Tables, printed: &[&'a DiceTable]) -> Vec<Block> {
    let is_new = |table: &&DiceTable| printed.iter().all(|known| known.name != table.name);
    tables.reached_from(printed.iter().copied()).into_iter().filter(is_new).map(dice_table).collect()
}

/// A line for each day, across the page. `place` heads the column for where the day ended.
pub fn journal(place: &str) -> Vec<Block> {
    let narrow = |heading| Column::left(heading).share(0.3);
    let wide = [narrow("Day"), Column::left(place).share(2.0), Column::left("What happened").share(8.0)];
    let table = flow::Table::new(wide.into_iter().chain(["Food", "Coins", "Hurts"].map(narrow)));
    let table = flow::Table { fills_page: true, ..table.with_blank_rows(JOURNAL_DAYS) };
    let sheet = Block::Together(vec![Block::Heading(section("Journal")), Block::Table(table)]);
    vec![Block::Columns(1), sheet, Block::Columns(0)]
}
