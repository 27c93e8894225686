//! Dice tables: one entry for every roll, and no roll with two.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

pub use self::phrase::PhrasePart;
use self::rolls::{Die, Rolls};
use crate::base::{Place, Problem, Result, fold};

pub mod phrase;
pub mod rolls;

/// In words, for what opens an entry and names it.
pub const LONGEST_NAME: usize = 5;

#[derive(Debug)]
pub struct DiceTable {
    pub name: String,
    pub place: Place,
    pub die: Die,
    /// In the order of their rolls.
    pub rows: Vec<Row>,
    /// The user wrote it.
    pub is_own: bool,
    /// It is built in, or replaces one that is.
    pub has_built_in_name: bool,
}

#[derive(Debug)]
pub struct Row {
    pub rolls: Rolls,
    pub text: String,
    /// A job rolls few of the built-in entries, so each is read when it is first needed.
    pub parsed: OnceLock<Vec<PhrasePart>>,
    pub place: Place,
}

impl Row {
    pub fn parts(&self) -> &[PhrasePart] {
        self.parsed.get_or_init(|| phrase::parse(&self.text).expect("the built-in tables are sound"))
    }

    /// The few words before its first full stop, if more follows.
    pub fn name(&self) -> Option<&str> {
        let (name, _) = self.text.split_once(". ")?;
        (name.split(' ').count() <= LONGEST_NAME && !name.contains('{')).then_some(name)
    }

    /// The names of the tables that it sends the reader to.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        phrase::every_part(self.parts()).filter_map(|part| match part {
            PhrasePart::Table(name) | PhrasePart::Again(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

impl DiceTable {
    pub fn row(&self, number: u32) -> &Row {
        &self.rows[self.index(number)]
    }

    pub fn index(&self, number: u32) -> usize {
        self.rows.partition_point(|row| *row.rolls.end() < number)
    }
}

/// All of a job's tables, by name in any spelling.
#[derive(Clone, Debug, Default)]
pub struct Tables(BTreeMap<String, Arc<DiceTable>>);

impl Tables {
    pub fn insert(&mut self, mut table: DiceTable) {
        table.has_built_in_name |= self.find(&table.name).is_some();
        self.0.insert(fold(&table.name), Arc::new(table));
    }

    pub fn find(&self, name: &str) -> Option<&DiceTable> {
        self.0.get(&fold(name)).map(Arc::as_ref)
    }

    /// For a table that is built in, or that was checked when the settings were read.
    pub fn get(&self, name: &str) -> &DiceTable {
        self.find(name).unwrap_or_else(|| panic!("the table `{name}` was not checked"))
    }

    pub fn iter(&self) -> impl Iterator<Item = &DiceTable> {
        self.0.values().map(Arc::as_ref)
    }

    /// The table that the entry at `place` names.
    pub fn named_at(&self, name: &str, place: &Place) -> Result<&DiceTable> {
        self.find(name).ok_or_else(|| {
            let problem = Problem::unknown("table", name, self.iter().map(|table| table.name.as_str()));
            problem.hint("mend the name, or add a table of that name").at(place)
        })
    }

    /// These tables, then all that their entries lead to, each once.
    pub fn reached_from<'a>(&'a self, first: impl IntoIterator<Item = &'a DiceTable>) -> Vec<&'a DiceTable> {
        let mut seen = BTreeSet::new();
        let mut reached: Vec<&DiceTable> = first.into_iter().filter(|table| seen.insert(&table.name)).collect();
        let mut next = 0;
        while let Some(&table) = reached.get(next) {
            let named = table.rows.iter().flat_map(Row::references).filter_map(|name| self.find(name));
            reached.extend(named.filter(|table| seen.insert(&table.name)));
            next += 1;
        }
        reached
    }
}
