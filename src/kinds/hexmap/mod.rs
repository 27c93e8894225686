//! `kind: hexmap`: a region of numbered hexes, generated or imported.

mod key;
mod keys;
mod own_hexes;
mod pages;
mod settings;
mod surround;

use self::settings::{Origin, Settings};
use super::{Content, Kind, Offer, Recipe};
use crate::base::{Result, Seed};
use crate::export::json::Json;
use crate::layout::{Print, Printing};
use crate::model::region::{Atlas, saved};
use crate::rules::region as rules;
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
    formats: &[Format::DRAWN, &[Format::Markdown, Format::Csv]],
    is_cut_out: false,
    read: |setting| Some(Box::new(Settings::read(setting)?)),
};

struct Hexmap<'a> {
    settings: &'a Settings,
    atlas: Atlas,
}

impl Recipe for Settings {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let mut atlas = match &self.origin {
            Origin::Spec(spec) => Atlas {
                maps: vec![rules::generate(spec, &self.additions, seed)],
                realm: spec.realm(seed),
                is_lettered: true,
            },
            Origin::File(atlas) => {
                let mut atlas = atlas.clone();
                rules::amend(&mut atlas.maps, &self.additions);
                atlas
            }
        };
        if self.has_lairs {
            atlas.maps.iter_mut().for_each(|map| rules::stock(map, &self.odds, seed));
        }
        Ok(Box::new(Hexmap { settings: self, atlas }))
    }
}

impl Content for Hexmap<'_> {
    fn json(&self) -> Json {
        let is_rolled = matches!(&self.settings.origin, Origin::Spec(spec) if matches!(spec.method, Method::Spokes(_)));
        Json::new(&saved::SavedRegion::of(&self.atlas, is_rolled))
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        pages::print(&self.atlas, self.settings, print)
    }
}
