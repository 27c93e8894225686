//! A dungeon that is laid from geomorphs, and its JSON.

use serde::Serialize;

use super::settings::Settings;
use super::sheets;
use crate::base::{Result, Seed};
use crate::export::json::Json;
use crate::kinds::{Content, Recipe};
use crate::layout::{Print, Printing};
use crate::model::dungeon::{Interior, KeyedRoom, LaidTile, Level};
use crate::model::plan::{SavedPlan, Square, Stairway};
use crate::rules::dungeon;

pub struct LaidDungeon<'a> {
    pub settings: &'a Settings,
    pub levels: Vec<Level>,
    seed: Seed,
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water"
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(LaidDungeon { settings: self, levels: dungeon::levels(&self.spec, seed), seed }))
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
    stairs: &'a [Stairway],
    tiles: Vec<ListedTile<'a>>,
    rooms: &'a [KeyedRoom],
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

impl LaidDungeon<'_> {
    pub fn art_seed(&self, level: usize) -> Seed {
        self.seed.child("art").nth(level)
    }

    fn tile(&self, tile: &LaidTile) -> ListedTile<'_> {
        let (Square(x, y), Square(width, height)) = (tile.slot.corner, tile.slot.size);
        let face = tile.picture.map_or(Face::Rolled { theme: tile.interior }, |index| Face::Picture {
            image: &self.settings.files[index].name,
            mirrored: tile.mirrored,
        });
        let cells = if width == height { width.into() } else { vec![width, height].into() };
        ListedTile { x, y, cells, turn: 90 * tile.turns, face }
    }
}

impl Content for LaidDungeon<'_> {
    fn json(&self) -> Json {
        let levels = self.levels.iter().map(|level| ListedLevel {
            plan: self.settings.files.is_empty().then(|| SavedPlan::of(&level.plan)),
            entrance: level.entrance,
            stairs: &level.plan.stairways,
            tiles: level.tiles.iter().map(|tile| self.tile(tile)).collect(),
            rooms: &level.key,
        });
        Json::new(&Listing { levels: levels.collect() })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        sheets::print(self, print)
    }
}
