//! `kind: lairs`: a table of how many lairs each hex has, for a map that the user already owns.

mod ledger;
mod settings;
mod table;

use self::settings::Settings;
use self::table::Stocking;
use super::{Content, Kind, Offer, Recipe};
use crate::base::{Result, Seed};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "lairs",
    about: "A table of the number of lairs in each hex of a map that you already have.",
    offer: Offer {
        place: 10,
        title: "Lair table",
        pitch: "How many lairs each hex of your map holds",
        is_rolled: true,
        first: &["title", "columns", "rows", "count", "hex_miles", "rate", "paper"],
        pictured: &[],
        sample: "",
        opens: &[],
    },
    keys: settings::KEYS,
    formats: &[&[Format::Pdf, Format::SvgPages, Format::PngPages, Format::Json, Format::Markdown, Format::Csv]],
    is_cut_out: false,
    read: |setting| Some(Box::new(Settings::read(setting.fields))),
};

impl Recipe for Settings {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Stocking::roll(self, seed)))
    }

    fn can_colour(&self, name: &str) -> bool {
        self.terrains.iter().any(|terrain| terrain.name() == name)
    }
}
