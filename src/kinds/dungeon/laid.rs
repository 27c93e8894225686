//! A dungeon that is laid from geomorphs.

use super::settings::Settings;
use crate::base::{Result, Seed};
use crate::export::json::Json;
use crate::kinds::shared::dungeon::{DungeonPress, Look, json};
use crate::kinds::{Content, Holding, Recipe};
use crate::layout::{Print, Printing};
use crate::model::dungeon::Dungeon;
use crate::rules::dungeon;

struct Made<'a> {
    dungeon: Dungeon,
    look: &'a Look,
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water"
    }

    fn holds(&self, what: Holding) -> bool {
        what != Holding::Map
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let dungeon = Dungeon { levels: dungeon::levels(&self.spec, seed), ..Dungeon::default() };
        Ok(Box::new(Made { dungeon, look: &self.look }))
    }
}

impl Content for Made<'_> {
    fn json(&self) -> Json {
        Json::new(&json::content(&self.dungeon, &self.look.files))
    }

    fn dungeon(&self) -> Option<(&Dungeon, &Look)> {
        Some((&self.dungeon, self.look))
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        DungeonPress::new(&self.dungeon, self.look, print).printing()
    }
}
