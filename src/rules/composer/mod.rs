//! Composes sentences and people's names from tables of words, so that none comes twice.

mod facts;

use std::collections::{BTreeMap, BTreeSet};

pub use self::facts::Facts;
use super::tables::Dealer;
use crate::base::english::{article, as_sentence, in_words};
use crate::base::{Dice, capitalised};
use crate::model::bestiary::{Nature, Species, Temper};
use crate::model::tables::{PhrasePart, Row, Tables};

/// At something new, before a repeat is let through.
const TRIES: usize = 12;
/// Holds the place of an article until the next word is known. No user's text has it, since no font does.
const ARTICLE: char = '\u{1}';

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub name: String,
    pub is_female: bool,
}

/// One for a whole booklet. It has no dice of its own, so each entry can bring its stream.
#[derive(Clone)]
pub struct Composer<'a> {
    pub tables: &'a Tables,
    dealer: Dealer<'a>,
    /// Sentences and names.
    used: BTreeSet<String>,
    /// Those of the composer that it branched from.
    used_before: Option<&'a BTreeSet<String>>,
    /// What each table gave last.
    latest: BTreeMap<&'a str, String>,
    /// For each `[this|that]`, by its address: the choices that have had their turn, as bits.
    chosen: BTreeMap<usize, u64>,
}

impl<'a> Composer<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        let (dealer, used, used_before, latest, chosen) = Default::default();
        Self { tables, dealer, used, used_before, latest, chosen }
    }

    /// One that goes on from here and leaves this one as it is, without copying all that was said.
    pub fn branch(&self) -> Composer<'_> {
        let (dealer, latest, chosen) = (self.dealer.clone(), self.latest.clone(), self.chosen.clone());
        Composer { tables: self.tables, dealer, used: BTreeSet::new(), used_before: Some(&self.used), latest, chosen }
    }

    fn has_said(&self, words: &str) -> bool {
        self.used.contains(words) || self.used_before.is_some_and(|used| used.contains(words))
    }

    /// Keeps a name or a sentence from being given. Says whether it was new.
    pub fn reserve(&mut self, words: &str) -> bool {
        !self.has_said(words) && self.used.insert(words.to_owned())
    }

    /// Whether the table exists, and has an entry that fits the facts.
    pub fn can_say(&self, table: &str, facts: &Facts) -> bool {
        Fitter::new(self.tables, facts).table(table)
    }

    /// Whether an entry that fits has yet to be dealt.
    pub fn has_new(&self, table: &str, facts: &Facts) -> bool {
        let mut fitter = Fitter::new(self.tables, facts);
        self.dealer.undealt(self.tables.get(table)).any(|row| fitter.parts(row.parts()))
    }

    /// An entry that fits the facts, written out. Empty if none fits.
    pub fn words(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> String {
        with_articles(&self.roll(table, &mut Fitter::new(self.tables, facts), dice))
    }

    /// Every entry that fits the facts, written out in the table's order. Their tied choices all go one way.
    pub fn all(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> Vec<(&'a Row, String)> {
        let (fitter, mut tie, mut all) = (&mut Fitter::new(self.tables, facts), None, Vec::new());
        for row in &self.tables.get(table).rows {
            if fitter.parts(row.parts()) {
                let mut words = String::new();
                self.write(row.parts(), fitter, dice, &mut tie, &mut words);
                all.push((row, with_articles(&words)));
            }
        }
        all
    }

    /// The same as one or more sentences, each with its capital, and none of them said before.
    pub fn say(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> String {
        let mut sentences = Vec::new();
        for _ in 0..TRIES {
            sentences =
                self.words(table, facts, dice).split_inclusive(". ").map(|one| as_sentence(one.trim())).collect();
            if sentences.iter().all(|sentence| !self.has_said(sentence)) {
                break;
            }
        }
        self.used.extend(sentences.iter().cloned());
        sentences.join(" ")
    }

    /// Words with a capital, which nothing else is called.
    pub fn name(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> String {
        let mut name = String::new();
        for _ in 0..TRIES {
            name = capitalised(&self.words(table, facts, dice));
            if self.reserve(&name) {
                return name;
            }
        }
        (2..).map(|number| format!("{name} {number}")).find(|name| self.reserve(name)).unwrap_or(name)
    }

    /// From `tables/people.yaml`. No first name comes again until all have come.
    pub fn person(&mut self, dice: &mut Dice) -> Person {
        let is_female = dice.chance(0.5);
        Person { name: self.name("people", &Facts::new().flag("female", is_female), dice), is_female }
    }

    /// A name that suits one who leads such creatures.
    pub fn leader(&mut self, species: &Species, dice: &mut Dice) -> Person {
        let is_female = species.is_female().unwrap_or_else(|| dice.chance(0.5));
        let table = match species.temper {
            _ if species.is_human() || species.nature == Nature::Undead => "people",
            Temper::Hostile => "monster names",
            Temper::Wary | Temper::Peaceful => "fair names",
        };
        Person { name: self.name(table, &Facts::new().flag("female", is_female), dice), is_female }
    }

    fn roll(&mut self, table: &str, fitter: &mut Fitter<'a, '_>, dice: &mut Dice) -> String {
        let (table, mut words) = (self.tables.get(table), String::new());
        if let Some(row) = self.dealer.deal_fitting(table, dice, |row| fitter.parts(row.parts())) {
            self.write(row.parts(), fitter, dice, &mut None, &mut words);
        }
        self.latest.insert(&table.name, words.clone());
        words
    }

    /// `tie` is the way that the entry's tied choices go, once the first has been made.
    fn write(
        &mut self,
        parts: &'a [PhrasePart],
        fitter: &mut Fitter<'a, '_>,
        dice: &mut Dice,
        tie: &mut Option<usize>,
        out: &mut String,
    ) {
        let facts = fitter.facts;
        for part in parts {
            match part {
                PhrasePart::Words(words) => *out += words,
                PhrasePart::Table(name) => *out += &self.roll(name, fitter, dice),
                PhrasePart::Again(name) => match self.latest.get(self.tables.get(name).name.as_str()) {
                    Some(words) => *out += words,
                    None => *out += &self.roll(name, fitter, dice),
                },
                PhrasePart::Number => *out += &in_words(facts.number),
                PhrasePart::OneOrMore(one, more) => *out += if facts.number == 1 { one } else { more },
                PhrasePart::Subject => *out += &facts.subject,
                PhrasePart::Article => out.push(ARTICLE),
                PhrasePart::Fact(name) => *out += facts.get(name).unwrap_or_default(),
                PhrasePart::Agreeing(name, one, more) => *out += if facts.is_plural(name) { more } else { one },
                PhrasePart::Condition(..) => {}
                PhrasePart::Choice(choices) => {
                    let index = self.choose(choices, fitter, dice);
                    self.write(&choices[index], fitter, dice, tie, out);
                }
                PhrasePart::Tied(choices) => {
                    let made = tie.filter(|&index| choices.get(index).is_some_and(|choice| fitter.parts(choice)));
                    let index = made.unwrap_or_else(|| self.choose(choices, fitter, dice));
                    tie.get_or_insert(index);
                    self.write(&choices[index], fitter, dice, tie, out);
                }
            }
        }
    }

    /// One that fits, and none again until the others have had their turn.
    fn choose(&mut self, choices: &'a [Vec<PhrasePart>], fitter: &mut Fitter, dice: &mut Dice) -> usize {
        let (had, bit) = (self.chosen.entry(choices.as_ptr().addr()).or_default(), |index: usize| 1 << (index % 64));
        let mut fitting = Vec::from_iter((0..choices.len()).filter(|&index| fitter.parts(&choices[index])));
        if fitting.iter().all(|&index| *had & bit(index) != 0) {
            *had = 0;
        }
        fitting.retain(|&index| *had & bit(index) == 0);
        let index = *dice.pick(&fitting);
        *had |= bit(index);
        index
    }
}

fn with_articles(words: &str) -> String {
    let mut pieces = words.split(ARTICLE);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |words, piece| words + article(piece) + piece)
}

/// Tells what can be said with these facts.
struct Fitter<'a, 'f> {
    tables: &'a Tables,
    facts: &'f Facts,
    known: BTreeMap<&'a str, bool>,
}

impl<'a, 'f> Fitter<'a, 'f> {
    fn new(tables: &'a Tables, facts: &'f Facts) -> Self {
        Self { tables, facts, known: BTreeMap::new() }
    }

    fn table(&mut self, name: &str) -> bool {
        let Some(table) = self.tables.find(name) else { return false };
        if let Some(&fits) = self.known.get(table.name.as_str()) {
            return fits;
        }
        let fits = table.rows.iter().any(|row| self.parts(row.parts()));
        self.known.insert(&table.name, fits);
        fits
    }

    fn parts(&mut self, parts: &[PhrasePart]) -> bool {
        parts.iter().all(|part| match part {
            PhrasePart::Table(name) => self.table(name),
            PhrasePart::Choice(choices) | PhrasePart::Tied(choices) => choices.iter().any(|choice| self.parts(choice)),
            PhrasePart::Condition(name, false) => self.facts.get(name).is_none(),
            _ => part.fact().is_none_or(|name| self.facts.get(name).is_some()),
        })
    }
}
