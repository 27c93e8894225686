//! `kind: tiles`: pieces of countryside that are cut out, shuffled, turned any way and laid side by side.

mod saved;
mod settings;
mod sheets;

use super::{Content, Kind, Recipe, Setting};
use crate::base::geometry::Size;
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::{Result, Seed};
use crate::export::json::Json;
use crate::layout::{Print, Printing, check_room};
use crate::model::tile::TileShape;
use crate::rules::tiles::TileSet;
use crate::rules::tiles::spec::Spec;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "tiles",
    about: "Wilderness tiles to cut out, shuffle, turn and lay side by side.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read,
};

fn read(Setting { fields, print, .. }: &Setting) -> Option<Box<dyn Recipe>> {
    let spec = Spec::read(fields);
    if fields.reader.error_count() == 0 {
        let size = Size::new(spec.size / if spec.shape == TileShape::Hex { COLUMN_STEP } else { 1.0 }, spec.size);
        fields.reader.accept(check_room(spec.rerolls.len(), size, print))?;
    }
    Some(Box::new(spec))
}

impl Recipe for Spec {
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
