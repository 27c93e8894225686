//! `kind: counters`: figures for a battlemap, seen from above, to cut from paper or card.

mod arrangement;
mod blank;
mod design;
mod face;
mod inks;
mod lettering;
mod roster;
mod sets;
mod settings;
mod sheets;
mod table;

use self::arrangement::Arrangement;
use self::roster::Counter;
use self::settings::Settings;
use super::{Content, Kind, Recipe, Setting};
use crate::base::dice::Seed;
use crate::base::problem::Result;
use crate::export::json::Json;
use crate::layout::Printing;
use crate::layout::print::Print;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "counters",
    about: "Figures for a battlemap, seen from above, to cut from paper or card.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read,
};

/// After this many errors the rest of a long list is not read, as one fault would only be told again.
const MOST_ERRORS: usize = 30;

struct Job {
    settings: Settings,
    /// One for each design, and two for a split dragon.
    plans: Vec<Arrangement>,
}

/// Labels are fitted here, so that all that are too long are reported together.
fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    let settings = Settings::read(setting.fields, setting.print)?;
    let plans = Arrangement::all(&settings, setting.print, setting.fields.reader)?;
    Some(Box::new(Job { settings, plans }))
}

struct Roster<'a> {
    job: &'a Job,
    counters: Vec<Counter<'a>>,
}

impl Recipe for Job {
    fn generate(&self, _: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Roster { job: self, counters: roster::list(&self.plans) }))
    }

    fn can_colour(&self, _: &str) -> bool {
        false
    }
}

impl Content for Roster<'_> {
    fn json(&self) -> Json {
        roster::to_json(&self.counters)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        sheets::print(&self.counters, &self.job.settings, print)
    }
}
