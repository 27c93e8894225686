//! `kind: hexmap`: a region of numbered hexes, generated or imported.

mod key;
pub mod keys;
mod own_hexes;
mod pages;
mod settings;

use super::shared::hexmap::{Hexmap, Origin, Settings};
use super::{Content, Holding, Kind, Offer, Recipe, Unedited};
use crate::base::geometry::INCH;
use crate::base::{Area, Result, Seed};
use crate::export::json::Json;
use crate::layout::{Print, Printing};
use crate::rules::region::Method;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "hexmap",
    about: "A hex map of a region, generated or from your own file, on one page or as a poster.",
    offer: Offer {
        place: 1,
        title: "Hex map",
        pitch: "A region, with its rivers, roads and names",
        is_rolled: true,
        first: &["title", "style", "climate", "water", "columns", "rows", "hex", "paper"],
        pictured: &["style", "climate"],
        sample: "columns: 5, rows: 4, features: false",
        opens: &["source"],
    },
    keys: keys::KEYS,
    formats: &[Format::DRAWN, &[Format::Markdown, Format::Csv, Format::Vtt]],
    is_cut_out: false,
    read: |setting| Some(Box::new(Settings::read(setting)?)),
};

impl Recipe for Settings {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(self.roll(seed)))
    }

    fn holds(&self, what: Holding) -> bool {
        what == Holding::Map
    }

    fn rolls_its_map(&self) -> bool {
        matches!(&self.origin, Origin::Spec(spec) if !matches!(spec.method, Method::Blank))
    }

    fn unedited(&self) -> Option<&Unedited> {
        Some(&self.unedited)
    }

    fn map_area(&self) -> Option<Area> {
        Some(self.area())
    }
}

impl Content for Hexmap<'_> {
    fn json(&self) -> Json {
        Json::new(&self.saved())
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        pages::print(self, print)
    }

    fn is_sure_to_print(&self, print: &Print) -> bool {
        // A fitted hex depends on the legend, and a vast map or a picture of a whole one may pass a limit.
        self.settings.hex.is_some_and(|hex| (INCH / 4.0..=INCH).contains(&hex))
            && self.atlas.maps.iter().map(|map| map.area.count()).sum::<usize>() <= 10_000
            && ![Format::Png, Format::Vtt].into_iter().any(|format| print.wants(format))
            && print.selection.is_all()
    }

    fn map(&self) -> Option<&Hexmap<'_>> {
        Some(self)
    }
}
