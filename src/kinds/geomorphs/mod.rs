//! `kind: geomorphs`: dungeon tiles that are cut out, shuffled, turned any way and laid side by side.

pub mod draw;
mod rooms;
pub mod rules;
mod set;
pub mod settings;
#[cfg(test)]
mod tests;

use self::set::Set;
use self::settings::Settings;
use super::{Content, Kind, Recipe};
use crate::dice::Seed;
use crate::problem::Result;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "geomorphs",
    about: "Dungeon tiles to cut out, shuffle, turn and lay side by side.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read: |setting| Some(Box::new(Settings::read(setting.fields))),
};

impl Recipe for Settings {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Set::new(self, seed)))
    }
}
