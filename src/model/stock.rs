//! Who and what is in a dungeon, as it is saved and printed.

use serde::{Deserialize, Serialize};

use super::bestiary::Species;
use super::dungeon::{Company, Dungeon, KeyedRoom};
use crate::base::named;

named! {
    pub enum Stock { Monster = "monster", Trap = "trap", Special = "special", Empty = "empty" }
}

/// What stocking adds to a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub stock: Stock,
    pub treasure: Option<Treasure>,
    /// The key prints this in place of the room's `text`.
    pub entry: String,
    /// The words of the entry that are bold.
    #[serde(default)]
    pub emphasis: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Treasure {
    /// In gold pieces, for coins and valuables together.
    pub value: u32,
    pub items: Vec<String>,
}

/// What stocking adds to a whole dungeon. Each `level` is counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stocking {
    pub groups: Vec<Band>,
    pub wandering: Vec<Wanderer>,
    /// Of what has no number on the map.
    pub passages: Vec<Remark>,
    /// They stand in for the rooms' entries where there is no referee.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<EntryTable>,
    pub creatures: Vec<StatLine>,
}

/// Creatures of one kind that hold neighbouring rooms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Band {
    pub level: usize,
    /// "Goblins".
    pub name: String,
    pub creature: String,
    pub count: u32,
    pub leader: String,
    /// The leader's room.
    pub seat: usize,
    pub rooms: Vec<usize>,
    /// Its leader, its want and its quarrel.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wanderer {
    #[serde(default)]
    pub level: usize,
    #[serde(flatten)]
    pub company: Company,
    #[serde(flatten)]
    pub words: Words,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub level: usize,
    #[serde(flatten)]
    pub words: Words,
}

/// Rolled on a d6.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryTable {
    pub name: String,
    pub rows: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    #[serde(flatten)]
    pub words: Words,
    #[serde(default)]
    pub creatures: Vec<Company>,
}

/// Some sentences, and the words in them that are bold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Words {
    pub text: String,
    pub emphasis: Vec<String>,
}

impl Words {
    pub fn add(&mut self, sentences: &str) {
        self.text += if self.text.is_empty() || sentences.is_empty() { "" } else { " " };
        self.text += sentences;
    }

    /// After a word that the eye can find: "Trap:".
    pub fn add_labelled(&mut self, label: &str, sentences: &str) {
        if !sentences.is_empty() {
            self.add(&format!("{label}: {sentences}"));
            self.emphasis.push(format!("{label}:"));
        }
    }

    pub fn append(&mut self, more: &Self) {
        self.add(&more.text);
        self.emphasis.extend_from_slice(&more.emphasis);
    }
}

/// A creature as the bestiary's JSON has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StatLine {
    pub name: String,
    pub figure: Option<String>,
    pub art: Option<String>,
    pub level: u8,
    pub habitats: Vec<String>,
    pub number: String,
    pub stats: String,
    pub behaviour: String,
}

impl From<&Species> for StatLine {
    fn from(species: &Species) -> Self {
        Self {
            name: species.name.clone(),
            figure: species.likeness.map(|likeness| likeness.figure.name().to_owned()),
            art: species.art.clone(),
            level: species.level,
            habitats: species.habitats.iter().map(ToString::to_string).collect(),
            number: species.number.to_string(),
            stats: species.stats.clone(),
            behaviour: species.behaviour.clone(),
        }
    }
}

impl KeyedRoom {
    /// Takes out what the dice put in, so that its `text` is printed. A trap stays, since the map shows it, and so do
    /// the bold words and the treasure that the text still has.
    pub fn unstock(&mut self, has_creatures: bool) {
        let stock = match self.contents.as_ref().map(|contents| contents.stock) {
            _ if has_creatures => Stock::Monster,
            Some(Stock::Trap) => Stock::Trap,
            _ => Stock::Empty,
        };
        self.creatures.clear();
        let (old, words) = (self.contents.take(), self.text.to_lowercase());
        let (treasure, mut emphasis) = old.map(|old| (old.treasure, old.emphasis)).unwrap_or_default();
        emphasis.retain(|bold| words.contains(&bold.to_lowercase()));
        let treasure = treasure.filter(|_| emphasis.iter().any(|bold| bold == "Treasure:"));
        self.contents = Some(Contents { stock, treasure, entry: self.text.clone(), emphasis });
    }

    /// Adds sentences to what the key prints, after a bold label.
    pub fn add_to_entry(&mut self, label: &str, sentences: &str) {
        let text = self.contents.as_mut().map_or(&mut self.text, |contents| {
            contents.emphasis.push(format!("{label}:"));
            &mut contents.entry
        });
        *text = format!("{text} {label}: {sentences}").trim_start().to_owned();
    }
}

impl Dungeon {
    /// All that stocking gives the key to print.
    pub fn stocked_words(&self) -> impl Iterator<Item = &String> {
        let rooms = self.levels.iter().flat_map(|level| &level.key).filter_map(|room| room.contents.as_ref());
        let rest = self.stocking.iter().flat_map(|Stocking { groups, wandering, passages, tables, creatures }| {
            let rows =
                tables.iter().flat_map(|table| table.rows.iter().map(|row| &row.words.text).chain([&table.name]));
            (groups.iter().flat_map(|band| [&band.name, &band.text]))
                .chain(wandering.iter().map(|wanderer| &wanderer.words.text))
                .chain(passages.iter().map(|remark| &remark.words.text))
                .chain(rows)
                .chain(creatures.iter().flat_map(|line| [&line.name, &line.stats, &line.behaviour]))
        });
        rooms.map(|contents| &contents.entry).chain(rest)
    }

    /// Changes the sentences of its story, its groups, its tables and its rooms.
    pub fn reword(&mut self, change: impl Fn(&str) -> String) {
        let rooms = self.levels.iter_mut().flat_map(|level| &mut level.key).filter_map(|room| room.contents.as_mut());
        let rooms = rooms.flat_map(|Contents { entry, treasure, .. }| {
            treasure.iter_mut().flat_map(|treasure| &mut treasure.items).chain([entry])
        });
        let rest = self.stocking.iter_mut().flat_map(|Stocking { groups, wandering, passages, .. }| {
            (groups.iter_mut().map(|band| &mut band.text))
                .chain(wandering.iter_mut().map(|wanderer| &mut wanderer.words.text))
                .chain(passages.iter_mut().map(|remark| &mut remark.words.text))
        });
        self.story.iter_mut().chain(rooms).chain(rest).for_each(|words| *words = change(words));
    }

    /// In its rooms and on its tables.
    pub fn meetings(&self) -> impl Iterator<Item = &Company> {
        let rooms = self.levels.iter().flat_map(|level| &level.key).flat_map(|room| &room.creatures);
        let rolled = self.stocking.iter().flat_map(|stocking| {
            let outcomes = stocking.tables.iter().flat_map(|table| &table.rows).flat_map(|row| &row.creatures);
            stocking.wandering.iter().map(|wanderer| &wanderer.company).chain(outcomes)
        });
        rooms.chain(rolled)
    }
}
