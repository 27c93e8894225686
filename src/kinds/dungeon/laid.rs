//! A dungeon that is laid from geomorphs, and its JSON.

use serde::Serialize;

use super::key::{self, KeyedRoom};
use super::settings::Settings;
use super::sheets;
use crate::base::dice::Seed;
use crate::base::problem::Result;
use crate::export::json::Json;
use crate::kinds::{Content, Recipe};
use crate::layout::Printing;
use crate::layout::print::Print;
use crate::model::plan::grid::Square;
use crate::model::plan::saved::SavedPlan;
use crate::rules::dungeon as lay;
use crate::rules::dungeon::{Laid, Level, Stairway};
use crate::rules::geomorph::Interior;

pub struct LaidDungeon<'a> {
    pub settings: &'a Settings,
    pub levels: Vec<Level>,
    /// Each level's numbered rooms.
    pub keys: Vec<Vec<KeyedRoom>>,
    seed: Seed,
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water"
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let levels = lay::levels(self, seed);
        let keys = levels
            .iter()
            .enumerate()
            .map(|(index, level)| key::entries(level, seed.child("level").nth(index)))
            .collect();
        Ok(Box::new(LaidDungeon { settings: self, levels, keys, seed }))
    }
}

#[derive(Serialize)]
struct Listing<'a> {
    levels: Vec<ListedLevel<'a>>,
}

#[derive(Serialize)]
struct ListedLevel<'a> {
    /// A level with pictures in it has none.
    #[serde(flatten)]
    plan: Option<SavedPlan>,
    entrance: Square,
    stairs: Vec<ListedWay>,
    tiles: Vec<ListedTile<'a>>,
    rooms: Vec<ListedRoom<'a>>,
}

#[derive(Serialize)]
struct ListedWay {
    at: Square,
    to_level: usize,
    letter: char,
}

#[derive(Serialize)]
struct ListedTile<'a> {
    x: i32,
    y: i32,
    cells: serde_json::Value,
    /// Degrees clockwise.
    turn: usize,
    #[serde(flatten)]
    face: Face<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Face<'a> {
    Rolled { theme: Interior },
    Picture { image: &'a str, mirrored: bool },
}

#[derive(Serialize)]
struct ListedRoom<'a> {
    number: usize,
    at: Square,
    name: &'a str,
    text: &'a str,
}

impl LaidDungeon<'_> {
    pub fn art_seed(&self, level: usize) -> Seed {
        self.seed.child("art").nth(level)
    }

    fn tile(&self, tile: &Laid) -> ListedTile<'_> {
        let (Square(x, y), Square(width, height)) = (tile.slot.corner, tile.slot.size);
        let face = tile.picture.map_or(Face::Rolled { theme: tile.theme }, |(folder, file)| Face::Picture {
            image: &self.settings.folders[folder].pictures[file].0,
            mirrored: tile.mirrored,
        });
        let cells = if width == height { width.into() } else { vec![width, height].into() };
        ListedTile { x, y, cells, turn: 90 * tile.turns, face }
    }

    fn level(&self, index: usize) -> ListedLevel<'_> {
        let level = &self.levels[index];
        let way = |&Stairway { at, to_level, letter, .. }: &Stairway| ListedWay { at, to_level, letter };
        let rooms = self.keys[index].iter().map(|entry| ListedRoom {
            number: entry.number,
            at: level.layout.spaces[entry.space].cells[0],
            name: entry.name,
            text: &entry.text,
        });
        ListedLevel {
            plan: self.settings.folders.is_empty().then(|| SavedPlan::of(&level.layout)),
            entrance: level.entrance,
            stairs: level.ways.iter().map(way).collect(),
            tiles: level.tiles.iter().map(|tile| self.tile(tile)).collect(),
            rooms: rooms.collect(),
        }
    }
}

impl Content for LaidDungeon<'_> {
    fn json(&self) -> Json {
        Json::new(&Listing { levels: (0..self.levels.len()).map(|index| self.level(index)).collect() })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        sheets::print(self, print)
    }
}
