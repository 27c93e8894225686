//! A dungeon, whoever made it: each level's plan and key, and where any tiles lie.

use serde::{Deserialize, Serialize};

use super::bestiary::{known_singular, split_count};
use super::plan::{Plan, Socket, Square, View};
use super::stock::{Contents, Stocking};
use crate::base::{Seed, named};

named! {
    /// What a tile holds.
    pub enum Interior {
        Halls = "halls",
        Crypts = "crypts" | "tombs",
        Caves = "caves" | "caverns",
        Labyrinth = "labyrinth" | "maze",
        Mixed = "mixed" | "mix",
    }
}

#[derive(Clone, Default)]
pub struct Dungeon {
    /// Its own. The job's `title` beats it.
    pub title: Option<String>,
    /// What the key says before the rooms, in paragraphs.
    pub story: Vec<String>,
    pub levels: Vec<Level>,
    pub stocking: Option<Stocking>,
}

impl Dungeon {
    /// Whether one climbs from one level to the other. Storeys rise in their order, and levels in the rock sink.
    pub fn rises(&self, from: usize, to: usize) -> bool {
        let height =
            |index: usize| if self.levels[index].plan.outside.is_some() { 1 + index as i64 } else { -(index as i64) };
        height(to) > height(from)
    }

    /// The storey that a level stands on, if it has no door of its own to the ground.
    pub fn storey_below(&self, index: usize) -> Option<usize> {
        let plan = &self.levels[index].plan;
        let is_aloft = plan.outside.is_some() && plan.loose_ends.is_empty();
        (0..index).rfind(|&other| is_aloft && self.levels[other].plan.outside.is_some())
    }
}

#[derive(Clone)]
pub struct Level {
    pub plan: Plan,
    pub key: Vec<KeyedRoom>,
    pub tiles: Vec<LaidTile>,
    /// The user's own. Generated caps are part of the plan.
    pub own_caps: Vec<LaidTile>,
    /// On later levels, where one arrives.
    pub entrance: Square,
    /// On the first level, the way out to the open air.
    pub gate: Option<Socket>,
    /// For what the drawing leaves to chance.
    pub art: Seed,
    /// The size of the map that dice filled. Any other shows its floor and a border.
    pub frame: Option<Square>,
    pub notes: Vec<Note>,
}

impl Level {
    /// With no floor yet. It is drawn the same for every seed.
    pub fn empty(index: usize) -> Self {
        Self::new(Plan::new(Square(0, 0), View::Top), Seed::new("plan").nth(index))
    }

    pub fn new(plan: Plan, art: Seed) -> Self {
        let (key, tiles, own_caps, entrance, gate, frame, notes) = Default::default();
        Self { plan, key, tiles, own_caps, entrance, gate, art, frame, notes }
    }
}

/// A label on the referee's map that is no room's number. The key lists it if it has text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub label: String,
    pub at: Vec<Square>,
    #[serde(default)]
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeyedRoom {
    pub number: usize,
    /// One of its cells.
    pub at: Square,
    pub name: String,
    pub text: String,
    pub creatures: Vec<Company>,
    #[serde(flatten)]
    pub contents: Option<Contents>,
}

impl KeyedRoom {
    /// With the user's words, where there are any.
    pub fn rewrite(&mut self, name: Option<String>, text: Option<String>, creatures: Option<Vec<Company>>) {
        let unstocks = text.is_some() || creatures.is_some();
        name.into_iter().for_each(|name| self.name = name);
        text.into_iter().for_each(|text| self.text = text);
        if unstocks && self.contents.is_some() {
            self.unstock(creatures.as_ref().is_some_and(|creatures| !creatures.is_empty()));
        }
        creatures.into_iter().for_each(|creatures| self.creatures = creatures);
    }
}

/// Some creatures of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub name: String,
    pub count: u32,
}

impl Company {
    pub const MOST: u32 = 9999;

    /// `4 goblins`, `goblin x4` or `ogre`.
    pub fn parse(typed: &str) -> Self {
        match split_count(typed).filter(|(count, _)| (1..=Self::MOST as usize).contains(count)) {
            Some((count, name)) => Self { name: known_singular(name), count: count as u32 },
            None => Self { name: typed.trim().to_owned(), count: 1 },
        }
    }
}

/// The place of one tile, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub corner: Square,
    pub size: Square,
}

#[derive(Clone)]
pub struct LaidTile {
    pub slot: Slot,
    /// Quarters, clockwise, after any mirroring.
    pub turns: usize,
    /// Only pictures seen from the side are mirrored.
    pub mirrored: bool,
    /// Which of the user's own tiles it is.
    pub picture: Option<usize>,
    pub interior: Interior,
    pub connectors: Vec<Connector>,
}

#[derive(Clone, Copy)]
pub struct Connector {
    pub at: Socket,
    pub is_dead_end: bool,
}

/// All that the dice know of one of the user's pictures.
#[derive(Clone, Copy)]
pub struct OwnTile {
    /// That of the whole tiles in its set.
    pub size: Square,
    pub part: TilePart,
    /// Where on a map a cap lies as it is drawn: clockwise from the top, or from the top left.
    pub side: usize,
}

/// An edge is a cap half a tile deep, and a corner is half a tile each way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TilePart {
    Whole,
    Edge,
    Corner,
}

/// Connectors 3, 8, 13 and so on.
pub fn usual_connectors(side: i32) -> Vec<i32> {
    (3..side).step_by(5).collect()
}
