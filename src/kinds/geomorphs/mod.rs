//! `kind: geomorphs`: dungeon tiles that are cut out, shuffled, turned any way and laid side by side.

mod set;
mod settings;

use self::set::GeomorphSet;
use self::settings::Settings;
use super::{Content, Kind, Recipe, Setting};
use crate::base::geometry::Size;
use crate::base::{Result, Seed};
use crate::layout::check_room;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "geomorphs",
    about: "Dungeon tiles to cut out, shuffle, turn and lay side by side.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read,
};

fn read(Setting { fields, print, .. }: &Setting) -> Option<Box<dyn Recipe>> {
    let settings = Settings::read(fields, print);
    if fields.reader.error_count() == 0 {
        let cells = settings.spec.rim.size;
        let size = Size::new(cells.0.into(), cells.1.into()) * settings.cell;
        fields.reader.accept(check_room(settings.rerolls.len(), size, print))?;
    }
    Some(Box::new(settings))
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water"
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(GeomorphSet::new(self, seed)))
    }
}
