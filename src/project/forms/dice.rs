//! The dice that roll a job again, or one of its tiles.

use serde_json::{Value, json};

use super::changes::{change, find, in_job, path};
use super::outline::jobs;
use crate::base::Result;
use crate::kinds;
use crate::project::{DrawnPage, Job, Project, Target};
use crate::settings::edit::{self, Step};

const REROLL: &str = "reroll";

/// Gives a new seed to one job, and to those that are the same as it. `afresh` takes out what was drawn on the old roll.
pub fn roll(project: &Project, settings: &str, job: usize, seed: &str, afresh: bool) -> Result<String> {
    let jobs = jobs(project, settings)?;
    let rolled = find(&jobs, find(&jobs, job)?.original.unwrap_or(job))?;
    let settings = edit::set(settings, &path(&jobs, rolled.index, "seed")?, &edit::quoted(seed))?;
    let mut drawn =
        kinds::find(rolled.kind)?.drawn_keys().filter_map(|key| rolled.given.get(key.name)).filter(|_| afresh);
    drawn.try_fold(settings, |settings, given| edit::remove(&settings, &in_job(rolled.index, &given.typed)))
}

/// The text with one tile of a job rolled again.
pub fn reroll(project: &Project, settings: &str, job: usize, number: usize) -> Result<String> {
    let jobs = jobs(project, settings)?;
    let rolled = find(&jobs, find(&jobs, job)?.original.unwrap_or(job))?;
    let listed = rolled.given.get(REROLL).map(|given| &given.value).filter(|value| !value.is_null());
    let (within, yaml) = match listed {
        Some(listed) => (vec![Step::Index(listed.as_array().map_or(1, Vec::len))], number.to_string()),
        None => (Vec::new(), format!("[{number}]")),
    };
    change(project, settings, rolled.index, REROLL, &within, Some(&yaml))
}

/// Where to offer a die on a job's page: for each tile that can be rolled again, its number and its top right corner.
pub fn dice(job: &Job, page: &DrawnPage) -> Value {
    let can_reroll = job.order().kind.keys.iter().any(|key| key.name == REROLL);
    let die = |id: &str| {
        let number = job.ready().printing.pieces.iter().find(|piece| piece.id == id)?.number?;
        let corners = page.outline_of(&Target { piece: id.to_owned(), ..Target::default() })?;
        let corner = corners.into_iter().max_by(|one, other| (one[0] - one[1]).total_cmp(&(other[0] - other[1])))?;
        Some(json!({"number": number, "at": corner}))
    };
    page.pieces().filter(|_| can_reroll).filter_map(die).collect()
}
