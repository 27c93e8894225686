//! A solo crawl with no map: a gamebook whose numbered entries are places, and the searches of them.

mod booklet;
mod entries;
mod settings;
mod sights;
#[cfg(test)]
mod tests;

use super::shared::crawl::{add_booklet, meetings_in};
use super::{Content, Holding, Kind, Offer, Recipe};
use crate::base::{Result, Seed, counted};
use crate::export::json::{Json, object};
use crate::layout::{Print, Printing};
use crate::model::dungeon::Company;
use crate::model::tables::Row;
use crate::rules::mapless as rules;
use crate::rules::mapless::{Spec, Wilds};
use crate::rules::quest::{self, Quest};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "mapless",
    about: "A gamebook for exploring without a referee or a map: numbered places, joined by routes.",
    offer: Offer {
        place: 9,
        title: "Solo gamebook",
        pitch: "Turn to the entry, and find what is there",
        is_rolled: true,
        first: &["title", "style", "locales", "territories", "blank", "paper"],
        pictured: &[],
        sample: "",
        opens: &["tables"],
    },
    keys: settings::KEYS,
    formats: &[&[Format::Pdf, Format::SvgPages, Format::PngPages, Format::Paint, Format::Json, Format::Markdown]],
    is_cut_out: false,
    read: |setting| Some(Box::new(Spec::read(setting)?)),
};

struct Gamebook<'a> {
    spec: &'a Spec,
    /// Empty in a blank booklet.
    world: Wilds,
    quest: Option<Quest>,
    /// For the choice of words.
    seed: Seed,
}

impl Recipe for Spec {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let world = if self.is_blank { Wilds::default() } else { rules::roll(self, seed) };
        let quest = quest::for_gamebook(&world, &self.tables, seed);
        Ok(Box::new(Gamebook { spec: self, world, quest, seed: seed.child("words") }))
    }

    fn holds(&self, what: Holding) -> bool {
        what == Holding::Meetings
    }

    fn has_detail(&self) -> bool {
        !self.is_blank
    }

    fn can_colour(&self, name: &str) -> bool {
        !self.is_blank && name != "river"
    }
}

impl Content for Gamebook<'_> {
    fn json(&self) -> Json {
        Json::new(&object! { #[serde(flatten)] world: &self.world, quest: &self.quest })
    }

    fn meetings(&self) -> Vec<Company> {
        let is_meeting = |row: &&Row| row.references().any(|table| table == "moods");
        let events = self.spec.tables.get("events").rows.iter().filter(is_meeting).flat_map(meetings_in);
        let household = [("heroes", "hero"), ("mercenaries", "mercenary"), ("servants", "servant")];
        let keeps = self.world.locales.iter().flat_map(|locale| {
            household.map(|(key, name)| Company { name: name.to_owned(), count: locale.details.count(key) })
        });
        let foe = self.quest.iter().map(|quest| quest.foe.clone());
        events.chain(keeps.filter(|company| company.count > 0)).chain(foe).collect()
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        if !print.selection.is_all() {
            return Err(print.problem("print", "a gamebook has no pieces to choose from").hint("remove `print`"));
        }
        let summary = match self.world.locales.len() {
            0 => "a blank mapless crawl".to_owned(),
            count => format!("a gamebook of {}", counted(count, "locale")),
        };
        let mut printing = Printing::new(summary, Vec::new(), Vec::new());
        let blocks = booklet::blocks(self, print.title.as_deref(), booklet::cover(self, print), &print.theme);
        add_booklet(&mut printing, blocks, booklet::TYPE_SIZE, print)?;
        Ok(printing)
    }
}
