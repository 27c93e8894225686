//! A solo pointcrawl: regions in a grid, joined by paths that are measured in days.

mod booklet;
mod map;
#[cfg(test)]
mod map_tests;
mod settings;
#[cfg(test)]
mod tests;

use self::map::piece;
use super::shared::crawl::add_booklet;
use super::{Content, Kind, Offer, Recipe};
use crate::base::{Result, Seed, counted};
use crate::export::json::Json;
use crate::layout::{Print, Printing, spread};
use crate::model::pointcrawl::Crawl;
use crate::rules::pointcrawl as rules;
use crate::rules::pointcrawl::Spec;
use crate::scene::Anchor;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "pointcrawl",
    about: "A booklet for exploring without a referee: a map of regions and paths, their records, and encounter tables.",
    offer: Offer {
        place: 7,
        title: "Solo wilderness",
        pitch: "A map and tables, for play with no referee",
        is_rolled: true,
        first: &["title", "style", "columns", "rows", "blank", "paper"],
        pictured: &["style"],
        sample: "columns: 2, rows: 2",
        opens: &["tables"],
    },
    keys: settings::KEYS,
    formats: &[Format::DRAWN, &[Format::Markdown]],
    is_cut_out: false,
    read: |setting| Some(Box::new(Spec::read(setting)?)),
};

struct Pointcrawl<'a> {
    spec: &'a Spec,
    /// Empty in a blank booklet.
    crawl: Crawl,
    /// For the map's art.
    seed: Seed,
}

impl Recipe for Spec {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let crawl = if self.is_blank { Crawl::default() } else { rules::roll(self, seed) };
        Ok(Box::new(Pointcrawl { spec: self, crawl, seed: seed.child("map") }))
    }

    fn can_colour(&self, name: &str) -> bool {
        ["river", "road"].contains(&name)
            || !self.is_blank && self.terrains().iter().any(|terrain| terrain.name() == name)
    }
}

impl Content for Pointcrawl<'_> {
    fn json(&self) -> Json {
        Json::new(&self.crawl)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let pieces = print.selection.keep(vec![piece(self, print)])?;
        let mut pages = spread(&pieces, 0, print)?;
        let at = pages[0].frame.area.origin();
        pages[0].anchors.push(Anchor { name: "map".into(), at, bookmark: Some("Map".into()) });
        let regions = counted(self.spec.grid.count(), "region");
        let summary = format!("a {}pointcrawl of {regions}", if self.spec.is_blank { "blank " } else { "" });
        let mut printing = Printing::new(summary, pieces, pages);
        add_booklet(&mut printing, booklet::blocks(self.spec, &self.crawl), booklet::TYPE_SIZE, print)?;
        Ok(printing)
    }
}
