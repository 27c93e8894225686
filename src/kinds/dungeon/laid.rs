//! A dungeon that is laid from geomorphs, and its JSON.

use serde::Serialize;

use super::settings::Settings;
use super::sheets;
use crate::base::{Result, Seed};
use crate::export::json::{Json, object};
use crate::kinds::{Content, Recipe};
use crate::layout::{Print, Printing};
use crate::model::dungeon::{Interior, LaidTile, Level};
use crate::model::plan::{SavedPlan, Square};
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
#[serde(untagged)]
enum Face<'a> {
    Rolled { theme: Interior },
    Picture { image: &'a str, mirrored: bool },
}

impl LaidDungeon<'_> {
    pub fn art_seed(&self, level: usize) -> Seed {
        self.seed.child("art").nth(level)
    }

    fn tile(&self, tile: &LaidTile) -> impl Serialize {
        let (Square(x, y), Square(width, height)) = (tile.slot.corner, tile.slot.size);
        let face = tile.picture.map_or(Face::Rolled { theme: tile.interior }, |index| Face::Picture {
            image: &self.settings.files[index].name,
            mirrored: tile.mirrored,
        });
        let cells: serde_json::Value = if width == height { width.into() } else { vec![width, height].into() };
        // The turn is in degrees clockwise.
        object! { x, y, cells, turn: 90 * tile.turns, #[serde(flatten)] face }
    }
}

impl Content for LaidDungeon<'_> {
    fn json(&self) -> Json {
        let levels = self.levels.iter().map(|Level { plan, entrance, tiles, key, .. }| {
            // A level with pictures in it has no plan.
            let saved = self.settings.files.is_empty().then(|| SavedPlan::of(plan));
            let tiles = Vec::from_iter(tiles.iter().map(|tile| self.tile(tile)));
            object! { #[serde(flatten)] saved, entrance, stairs: &plan.stairways, tiles, rooms: key }
        });
        Json::new(&object! { levels: Vec::from_iter(levels) })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        sheets::print(self, print)
    }
}
