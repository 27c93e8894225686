//! Rolls entries that have several parts, and reads the marks that stand in them for hexes and for bold words.

use crate::base::{Cell, Dice, Place, Sort, capitalised, thousands};
use crate::model::sandbox::{Inhabitant, Run, Text};
use crate::rules::composer::{Composer, Facts, Person};

/// Each stands before and after what it marks. No user's text has them, since no font does.
const PLACE: char = '\u{2}';
const STRONG: char = '\u{3}';
/// After one of these comes a capital.
const SENTENCE_ENDS: [&str; 3] = [". ", ".” ", "? "];
/// At an entry with nothing that was said before. Only a very large map runs out.
const TRIES: usize = 4;

pub fn place(cell: Cell) -> String {
    format!("{PLACE}{},{}{PLACE}", cell.column, cell.row)
}

/// Its name alone, which is no link.
pub fn name_of(cell: Cell) -> String {
    format!("{PLACE}{};{}{PLACE}", cell.column, cell.row)
}

pub fn strong(words: &str) -> String {
    format!("{STRONG}{words}{STRONG}")
}

/// "the Red Hand"
pub fn in_a_sentence(name: &str) -> String {
    name.strip_prefix("The ").map_or_else(|| name.to_owned(), |rest| format!("the {rest}"))
}

/// The parts of one entry. Those that it lacks are empty.
pub struct Parts(Vec<String>);

impl Parts {
    /// With `is_named`, the first part is a name that nothing else has.
    pub fn roll(composer: &mut Composer, table: &str, is_named: bool, facts: &Facts, dice: &mut Dice) -> Self {
        let mut parts: Vec<String> = Vec::new();
        for _ in 0..TRIES {
            parts = Self::split(&composer.words(table, facts, dice)).0;
            let sentences = parts.iter().filter(|part| part.ends_with('.')).flat_map(|part| part.split(". "));
            let mut new = parts.iter().take(is_named.into()).map(String::as_str).chain(sentences);
            if new.all(|words| composer.reserve(words.trim_end_matches('.'))) {
                break;
            }
        }
        Self(parts)
    }

    pub fn split(entry: &str) -> Self {
        Self(entry.split("//").map(|part| part.trim().to_owned()).collect())
    }

    pub fn words(&self, index: usize) -> &str {
        self.0.get(index).map_or("", String::as_str)
    }

    /// For a name, a role or a want, in which nothing is marked.
    pub fn plain(&self, index: usize) -> String {
        fragment(self.words(index)).written(|_| String::new(), |_| String::new())
    }

    pub fn text(&self, index: usize) -> Text {
        sentences(self.words(index))
    }

    pub fn some_text(&self, index: usize) -> Option<Text> {
        Some(self.text(index)).filter(|text| !text.0.is_empty())
    }

    /// The person, if that part names them.
    pub fn naming(&self, index: usize, person: &Person) -> Option<Inhabitant> {
        self.words(index).contains(&person.name).then(|| named(person))
    }
}

/// Every entry of a table that fits, in order.
pub fn all_that_fit(composer: &mut Composer, table: &str, facts: &Facts, dice: &mut Dice) -> Vec<Parts> {
    placed_rows(composer, table, facts, dice).into_iter().map(|(_, parts)| parts).collect()
}

/// The same, each with where it was written.
pub fn placed_rows<'a>(
    composer: &mut Composer<'a>,
    table: &str,
    facts: &Facts,
    dice: &mut Dice,
) -> Vec<(&'a Place, Parts)> {
    composer.all(table, facts, dice).into_iter().map(|(row, entry)| (&row.place, Parts::split(&entry))).collect()
}

/// From `least` to `most` steps.
pub fn gold(step: u32, least: i32, most: i32, dice: &mut Dice) -> String {
    format!("{} gp", thousands(step * dice.whole(least..=most) as u32))
}

pub fn named(person: &Person) -> Inhabitant {
    Inhabitant { name: person.name.clone(), is_female: person.is_female, part: None }
}

pub fn playing(person: &Person, role: impl Into<String>, want: impl Into<String>) -> Inhabitant {
    Inhabitant { part: Some((role.into(), want.into())), ..named(person) }
}

pub fn sentences(words: &str) -> Text {
    read(words, true)
}

/// Words that go on from others.
pub fn fragment(words: &str) -> Text {
    read(words, false)
}

fn read(words: &str, opens_sentence: bool) -> Text {
    let sentence = |(index, words): (usize, &str)| match words.strip_prefix(STRONG) {
        _ if index == 0 && !opens_sentence => words.to_owned(),
        Some(rest) => format!("{STRONG}{}", capitalised(rest)),
        None => capitalised(words),
    };
    let ends = SENTENCE_ENDS.iter().flat_map(|end| words.match_indices(end).map(|(at, end)| at + end.len()));
    let mut bounds = Vec::from_iter([0, words.len()].into_iter().chain(ends));
    bounds.order_by(Ord::cmp);
    let words: String = bounds.windows(2).map(|pair| &words[pair[0]..pair[1]]).enumerate().map(sentence).collect();
    let hex = |numbers: &str| {
        let (column, row) = numbers.split_once([',', ';'])?;
        let cell = Cell::new(column.parse().ok()?, row.parse().ok()?);
        Some(if numbers.contains(';') { Run::Name(cell) } else { Run::Place(cell) })
    };
    let mut runs = Vec::new();
    for (index, stretch) in words.split(PLACE).enumerate() {
        if index % 2 == 1 {
            runs.extend(hex(stretch));
            continue;
        }
        for (index, words) in stretch.split(STRONG).enumerate().filter(|(_, words)| !words.is_empty()) {
            runs.push(if index % 2 == 1 { Run::Strong(words.to_owned()) } else { Run::Words(words.to_owned()) });
        }
    }
    Text(runs)
}
