//! A solo pointcrawl: regions in a grid, joined by paths that are measured in days.

mod booklet;
mod map;
#[cfg(test)]
mod map_tests;
mod settings;
#[cfg(test)]
mod tests;
mod trail;

use self::map::piece;
use super::shared::crawl::{add_booklet, meetings_in};
use super::{Content, Holding, Kind, Offer, Recipe};
use crate::base::{Result, Seed, counted};
use crate::export::json::{Json, object};
use crate::layout::{Print, Printing, spread};
use crate::model::dungeon::Company;
use crate::model::pointcrawl::Crawl;
use crate::rules::pointcrawl as rules;
use crate::rules::pointcrawl::Spec;
use crate::rules::quest::{self, Quest};
use crate::scene::Anchor;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "pointcrawl",
    about: "A booklet for exploring without a referee: a map of regions and paths, their records, and encounter tables.",
    offer: Offer {
        place: 8,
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
    quest: Option<Quest>,
    /// For the map's art.
    seed: Seed,
}

impl Recipe for Spec {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let crawl = if self.is_blank { Crawl::default() } else { rules::roll(self, seed) };
        let quest = quest::for_pointcrawl(&crawl, self.grid, &self.tables, seed);
        Ok(Box::new(Pointcrawl { spec: self, crawl, quest, seed: seed.child("map") }))
    }

    fn holds(&self, what: Holding) -> bool {
        what == Holding::Meetings
    }

    fn can_colour(&self, name: &str) -> bool {
        ["river", "road"].contains(&name)
            || !self.is_blank && self.terrains().iter().any(|terrain| terrain.name() == name)
    }
}

impl Content for Pointcrawl<'_> {
    fn json(&self) -> Json {
        Json::new(&object! { #[serde(flatten)] crawl: &self.crawl, quest: &self.quest })
    }

    fn meetings(&self) -> Vec<Company> {
        let places = self.spec.terrains().into_iter().map(|terrain| terrain.name()).chain(settings::OFF_THE_LAND);
        let tables = places.filter_map(|place| self.spec.tables.find(&format!("{place} inhabitants")));
        let met = tables.flat_map(|table| &table.rows).flat_map(meetings_in);
        met.chain(self.quest.iter().map(|quest| quest.foe.clone())).collect()
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let pieces = print.selection.keep(vec![piece(self, print)])?;
        let mut pages = spread(&pieces, 0, print)?;
        let at = pages[0].frame.area.origin();
        pages[0].anchors.push(Anchor { name: "map".into(), at, bookmark: Some("Map".into()) });
        let regions = counted(self.spec.grid.count(), "region");
        let summary = format!("a {}pointcrawl of {regions}", if self.spec.is_blank { "blank " } else { "" });
        let mut printing = Printing::new(summary, pieces, pages);
        add_booklet(
            &mut printing,
            booklet::blocks(self.spec, &self.crawl, self.quest.as_ref(), |rules| {
                booklet::tailpiece(rules, self.spec, print)
            }),
            booklet::TYPE_SIZE,
            print,
        )?;
        Ok(printing)
    }
}
