//! Strings sentences together from the tables of words.

use crate::base::{Dice, capitalised, thousands};
use crate::model::tables::{PhrasePart, Tables};
use crate::rules::tables::Dealer;

pub struct Teller<'a> {
    pub tables: &'a Tables,
    dealer: Dealer<'a>,
    dice: Dice,
    sentences: Vec<String>,
}

impl<'a> Teller<'a> {
    pub fn new(tables: &'a Tables, dice: Dice) -> Self {
        Self { tables, dealer: Dealer::default(), dice, sentences: Vec::new() }
    }

    pub fn say(&mut self, table: &str) {
        self.say_of(table, 1, "");
    }

    pub fn say_if(&mut self, is_so: bool, table: &str) {
        if is_so {
            self.say(table);
        }
    }

    /// Says nothing of none.
    pub fn count(&mut self, table: &str, number: u32) {
        if number > 0 {
            self.say_of(table, number, "");
        }
    }

    /// With `number` for `{n}` and `subject` for `{it}`.
    pub fn say_of(&mut self, table: &str, number: u32, subject: &str) {
        let words = self.words(table, number, subject);
        self.add(&words);
    }

    pub fn add(&mut self, sentence: &str) {
        let stop = if sentence.ends_with(char::is_alphanumeric) { "." } else { "" };
        self.sentences.push(capitalised(sentence) + stop);
    }

    /// What has been said since the last paragraph.
    pub fn paragraph(&mut self) -> String {
        std::mem::take(&mut self.sentences).join(" ")
    }

    pub fn words(&mut self, table: &str, number: u32, subject: &str) -> String {
        let row = self.dealer.deal(self.tables.get(table), &mut self.dice);
        let words = |part: &PhrasePart| match part {
            PhrasePart::Words(words) => words.clone(),
            PhrasePart::Table(name) => self.words(name, 1, ""),
            PhrasePart::Number => in_words(number),
            PhrasePart::OneOrMore(one, more) => if number == 1 { one } else { more }.clone(),
            PhrasePart::Subject => subject.to_owned(),
        };
        row.parts.iter().map(words).collect()
    }
}

/// Small and round numbers are spelled out.
pub fn in_words(number: u32) -> String {
    const SMALL: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    match number as usize {
        small @ 0..=12 => SMALL[small].to_owned(),
        tens @ 20..=90 if tens % 10 == 0 => TENS[tens / 10 - 2].to_owned(),
        _ => thousands(number),
    }
}

/// "an inn", "three mills": for our own nouns, all of which are regular.
pub fn so_many(number: u32, noun: &str) -> String {
    match number {
        1 if noun.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {noun}"),
        1 => format!("a {noun}"),
        _ if noun.ends_with("ry") => format!("{} {}ies", in_words(number), &noun[..noun.len() - 1]),
        _ => format!("{} {noun}s", in_words(number)),
    }
}
