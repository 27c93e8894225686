//! Strings sentences together from the tables of words.

use crate::base::Dice;
use crate::base::english::as_sentence;
use crate::model::tables::Tables;
use crate::rules::composer::{Composer, Facts};

pub struct Teller<'a> {
    pub tables: &'a Tables,
    composer: Composer<'a>,
    dice: Dice,
    sentences: Vec<String>,
}

impl<'a> Teller<'a> {
    pub fn new(tables: &'a Tables, dice: Dice) -> Self {
        Self { tables, composer: Composer::new(tables), dice, sentences: Vec::new() }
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
        self.sentences.push(as_sentence(sentence));
    }

    /// What has been said since the last paragraph.
    pub fn paragraph(&mut self) -> String {
        std::mem::take(&mut self.sentences).join(" ")
    }

    pub fn words(&mut self, table: &str, number: u32, subject: &str) -> String {
        self.composer.words(table, &Facts::new().number(number).subject(subject), &mut self.dice)
    }
}
