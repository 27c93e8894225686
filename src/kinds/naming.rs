//! How one job names another and gets what that holds, whatever their kinds.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Content, Recipe, Setting};
use crate::base::{Result, quoted};
use crate::model::dungeon::Company;
use crate::settings::Node;

/// What a job may hold for others. Each is a method of [`Content`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    Map,
    Dungeon,
    Meetings,
    /// A key to the hexes of a map.
    Entries,
}

/// A job of the same file, whose settings are sound.
pub trait NamedJob: Send + Sync {
    fn name(&self) -> &str;

    fn recipe(&self) -> &dyn Recipe;

    /// It is rolled once, when it is first asked for. Ask in `generate` if you can, so that mistakes are told at once.
    fn content(&self) -> Result<&dyn Content>;
}

pub trait OtherJobs {
    /// `None` once an error is reported.
    fn find(&self, name: &Node) -> Option<Arc<dyn NamedJob>>;
}

impl Setting<'_> {
    /// The job that `name` names, if it holds what is wanted. `None` once an error is reported.
    pub fn job(&self, name: &Node, wanted: Holding) -> Option<Arc<dyn NamedJob>> {
        let job = self.others.find(name)?;
        let (what, hint) = match wanted {
            _ if job.recipe().holds(wanted) => return Some(job),
            Holding::Map => ("hex map", "name a job of the kind `hexmap`"),
            Holding::Dungeon => ("dungeon with one map and a key", "name a `dungeon` job"),
            Holding::Entries => ("key to its hexes", "name a `sandbox` job"),
            Holding::Meetings => ("key that names creatures", "name a dungeon, a sandbox or a solo crawl"),
        };
        self.fields.reader.report(name.problem(format!("the job {} has no {what}", quoted(job.name()))).hint(hint));
        None
    }
}

/// Each creature once, at its largest single meeting, in the order of the alphabet.
pub fn largest_meetings(meetings: impl IntoIterator<Item = Company>) -> Vec<Company> {
    let mut largest = BTreeMap::<String, Company>::new();
    for meeting in meetings {
        let count = meeting.count;
        let known = largest.entry(meeting.name.to_lowercase()).or_insert(meeting);
        known.count = known.count.max(count);
    }
    largest.into_values().collect()
}
