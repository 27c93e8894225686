//! `kind: counters`: figures for a battlemap, to cut from paper or card.

mod entry;
mod keys;
mod meetings;
mod outfit;
mod roster;
mod sets;
mod settings;
mod subject;
mod table;
mod tokens;
mod unit;

use self::roster::Counter;
use self::settings::Settings;
use super::{Content, Kind, Offer, Recipe, Setting};
use crate::art::counter::{Arrangement, Arranger};
use crate::base::{Result, Seed};
use crate::export::json::{Json, object};
use crate::layout::counters::Imposition;
use crate::layout::{Print, Printing};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "counters",
    about: "Figures for a battlemap, to cut from paper or card.",
    offer: Offer {
        place: 3,
        title: "Counters",
        pitch: "Heroes, monsters and markers to cut out",
        is_rolled: false,
        first: &["pieces", "set", "style", "shape", "size", "backs", "paper"],
        pictured: &["style", "shape", "pieces"],
        sample: "pieces: [fighter], cut_guide: none",
        opens: &["source"],
    },
    keys: settings::KEYS,
    formats: &[Format::DRAWN, &[Format::Tokens]],
    is_cut_out: true,
    read,
};

/// After this many errors the rest of a long list is not read, as one fault would only be told again.
const MOST_ERRORS: usize = 30;

struct Job {
    settings: Settings,
    /// For each entry, one for each of its sections.
    arrangements: Vec<Vec<Arrangement>>,
}

/// Labels are fitted here, so that all that are too long are reported together.
fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    let settings = Settings::read(setting)?;
    let Imposition { shape, size, .. } = settings.imposition;
    let mut arranger = Arranger::new(shape, size, &setting.print.theme.fonts);
    let (mut arrangements, mut failures) = (Vec::new(), 0);
    for entry in &settings.entries {
        let sections = entry.sections.iter().map(|&section| arranger.arrange(&entry.design, section));
        match setting.fields.reader.accept(sections.collect()) {
            Some(sections) => arrangements.push(sections),
            None => failures += 1,
        }
        if failures == MOST_ERRORS {
            break;
        }
    }
    (failures == 0).then(|| Box::new(Job { settings, arrangements }) as _)
}

struct Roster<'a> {
    job: &'a Job,
    counters: Vec<Counter<'a>>,
}

impl Recipe for Job {
    fn generate(&self, _: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Roster { job: self, counters: roster::list(&self.settings.entries, &self.arrangements) }))
    }

    fn has_detail(&self) -> bool {
        false
    }

    fn can_colour(&self, _: &str) -> bool {
        false
    }
}

impl Content for Roster<'_> {
    fn json(&self) -> Json {
        let counters = self.counters.iter().zip(1..).map(|(counter, id)| roster::saved(counter, id));
        Json::new(&object! { counters: Vec::from_iter(counters) })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        roster::print(&self.counters, &self.job.settings, print)
    }
}
