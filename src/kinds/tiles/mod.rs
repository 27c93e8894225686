//! `kind: tiles`: pieces of countryside that are cut out, shuffled, turned any way and laid side by side.

mod assembly;
mod board;
mod draw;
mod inside;
mod routes;
mod set;
mod settings;
mod sheets;
mod sides;

use self::set::TileSet;
use self::settings::Settings;
use super::{Content, Kind, Recipe};
use crate::dice::Seed;
use crate::export::json::Json;
use crate::impose::Printing;
use crate::problem::Result;
use crate::settings::{Format, Print};

pub static KIND: Kind = Kind {
    name: "tiles",
    about: "Wilderness tiles to cut out, shuffle, turn and lay side by side.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read: |setting| Some(Box::new(Settings::read(setting.fields))),
};

impl Recipe for Settings {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(TileSet::roll(self, seed)?))
    }
}

impl Content for TileSet<'_> {
    fn json(&self) -> Json {
        self.to_json()
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        sheets::print(self, print)
    }
}
