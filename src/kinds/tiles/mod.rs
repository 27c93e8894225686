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
use self::settings::{Settings, Shape};
use super::{Content, Kind, Recipe, Setting};
use crate::dice::Seed;
use crate::export::json::Json;
use crate::geometry::Size;
use crate::geometry::hex::COLUMN_STEP;
use crate::impose::{Printing, check_room};
use crate::problem::Result;
use crate::settings::{Format, Print};

pub static KIND: Kind = Kind {
    name: "tiles",
    about: "Wilderness tiles to cut out, shuffle, turn and lay side by side.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read,
};

fn read(Setting { fields, print, .. }: &Setting) -> Option<Box<dyn Recipe>> {
    let settings = Settings::read(fields);
    if fields.reader.error_count() == 0 {
        let size =
            Size::new(settings.size / if settings.shape == Shape::Hex { COLUMN_STEP } else { 1.0 }, settings.size);
        fields.reader.accept(check_room(settings.rerolls.len(), size, print))?;
    }
    Some(Box::new(settings))
}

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
