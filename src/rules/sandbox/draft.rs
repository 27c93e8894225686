//! An entry while it is being written.

use super::cast::Foes;
use super::survey::Spot;
use crate::base::Dice;
use crate::model::dungeon::Dungeon;
use crate::model::sandbox::{Entry, Passage, Role, RoomNote, Run, Text};
use crate::rules::composer::Person;
use crate::rules::stock::lodging;

/// Of a hex's lesser lairs, these many are named.
pub const MOST_CLAUSES: u32 = 3;

/// What a hex is to the whole campaign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Plain,
    Dungeon,
    /// To a dungeon of the user's.
    Entrance,
    Seat,
    /// A bare hex that has been given a part in the affair or in a tale.
    Story,
}

/// An entry, with the facts that links and rumours go on from.
#[derive(Clone)]
pub struct Draft<'a> {
    pub spot: Spot,
    pub part: Part,
    pub entry: Entry,
    pub foes: Option<Foes<'a>>,
    /// Its entry has its creatures where they are, so they are never met abroad.
    pub stays_in: bool,
    /// Who leads a settlement or keeps a site.
    pub keeper: Option<Person>,
    pub prize: Option<String>,
    /// What is said of it in the inns.
    pub hearsay: Option<Text>,
    pub dungeon: Option<Dungeon>,
    /// Which of the things at stake its dungeon was written for.
    pub written_for: Option<usize>,
    /// What ends the entry, after any links: a clause for each lesser lair, and notes.
    pub lesser: Vec<Passage>,
}

impl Draft<'_> {
    pub fn new(spot: Spot, name: String) -> Self {
        let entry = Entry { role: spot.role, name, level: None, passages: Vec::new() };
        let (foes, keeper, prize, hearsay, dungeon, written_for, lesser) = Default::default();
        Self {
            spot,
            part: Part::Plain,
            entry,
            foes,
            stays_in: false,
            keeper,
            prize,
            hearsay,
            dungeon,
            written_for,
            lesser,
        }
    }

    /// A room of its dungeon for something from outside: if it can be, one that has no such thing yet.
    pub fn room_for(&self, also_taken: &[RoomNote], dice: &mut Dice) -> Option<usize> {
        let (dungeon, passages) = (self.dungeon.as_ref()?, &self.entry.passages);
        let is_taken =
            |room: usize| passages.iter().flat_map(|it| &it.in_rooms).chain(also_taken).any(|it| it.room == room);
        lodging(dungeon, is_taken, dice)
    }

    /// Whether so many more words would keep it within its length.
    pub fn has_room_for(&self, words: usize) -> bool {
        let lesser: usize = self.lesser.iter().map(|it| it.text.word_count() + 2 * usize::from(it.is_listed)).sum();
        self.entry.word_count() + lesser + words <= if self.spot.role == Role::Settlement { 148 } else { 68 }
    }

    /// Where a long entry and many lairs meet, the last of them are only listed.
    pub fn trim(&mut self) {
        for index in (0..self.lesser.len()).rev() {
            if !self.has_room_for(0)
                && let Some(short) = self.lesser[index].otherwise.take()
            {
                self.lesser[index] = *short;
            }
        }
    }

    /// With its lesser lairs and notes at the end.
    pub fn into_entry(mut self) -> Entry {
        for run in self.lesser.chunk_by(|one, other| one.is_listed && other.is_listed) {
            let mut passage = run[0].clone();
            if passage.is_listed {
                passage.text = Text::plain(if run.len() == 1 { "Another lair:" } else { "Other lairs:" });
                for (index, item) in run.iter().enumerate() {
                    let joint = if index == 0 {
                        " "
                    } else if index + 1 == run.len() {
                        " and "
                    } else {
                        ", "
                    };
                    passage.text.0.extend([Run::Words(joint.into())].into_iter().chain(item.text.0.clone()));
                }
                passage.text.0.push(Run::Words(".".into()));
                passage.creatures = run.iter().flat_map(|item| item.creatures.clone()).collect();
            }
            self.entry.passages.push(passage);
        }
        self.entry
    }

    /// Takes the name that the hex has now, and drops the lesser lairs that were cleared.
    pub fn follow(&mut self, spot: Spot) {
        self.entry.name = spot.name.clone().unwrap_or(std::mem::take(&mut self.entry.name));
        if spot.lairs < self.spot.lairs {
            self.lesser.truncate(spot.lesser_lairs().min(MOST_CLAUSES) as usize);
        }
        self.spot = spot;
    }

    /// Leaves only its name, and any dungeon.
    pub fn clear(&mut self) {
        (self.entry.passages, self.entry.level, self.lesser) = Default::default();
        (self.foes, self.keeper, self.prize, self.hearsay) = Default::default();
    }
}
