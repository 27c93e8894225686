//! The changes to a text that forms and buttons ask for.

use std::collections::BTreeMap;

use serde_json::Value;

use super::outline::{JobOutline, Level, jobs};
use crate::base::problem::{Problem, Result};
use crate::kinds;
use crate::project::reading::NEWEST_GENERATOR;
use crate::project::{Project, parse_text, templates};
use crate::settings::edit::{self, Step};
use crate::settings::{Memory, Value as Typed};

/// Where Letter is the usual paper. Everywhere else it is A4.
const LETTER_COUNTRIES: [&str; 14] =
    ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ"];

fn paper(country: &str) -> &'static str {
    if LETTER_COUNTRIES.contains(&country) { "letter" } else { "a4" }
}

/// The text of a new project, with one job of this kind or none, on the paper of a country such as `GB`.
pub fn first_settings(kind: Option<&str>, seed: &str, country: &str) -> Result<String> {
    // A campaign's map can be painted only if it is a job of its own.
    if kind == Some("sandbox") {
        return Ok(from_template("campaign", seed, country)?.0);
    }
    let top = format!("seed: {}\ngenerator: {NEWEST_GENERATOR}\npaper: {}\n", edit::quoted(seed), paper(country));
    let jobs = kind.map(kinds::find).transpose()?.map(|kind| format!("\njobs:\n  - kind: {}\n", kind.name));
    Ok(top + &jobs.unwrap_or_default())
}

/// The text of a template with a new seed and a country's paper, and the files that it names.
pub fn from_template(name: &str, seed: &str, country: &str) -> Result<(String, BTreeMap<String, Vec<u8>>)> {
    let template = templates::find(name)?;
    let settings = edit::set(template.settings, &[Step::key("seed")], &edit::quoted(seed))?;
    let settings = edit::set(&settings, &[Step::key("paper")], paper(country))?;
    Ok((settings, template.files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()))
}

/// Tidy YAML on one line, for a value from a form.
pub fn value_as_yaml(value: &Value) -> String {
    match value {
        Value::String(text) => edit::quoted(text),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(value_as_yaml)).join(", ")),
        Value::Object(entries) => {
            let entry = |(key, value): (&String, &Value)| format!("{}: {}", edit::quoted(key), value_as_yaml(value));
            format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", "))
        }
        other => other.to_string(),
    }
}

pub(super) fn in_job(job: usize, key: &str) -> Vec<Step> {
    vec![Step::key("jobs"), Step::Index(job), Step::key(key)]
}

pub(super) fn find(jobs: &[JobOutline], index: usize) -> Result<&JobOutline> {
    let missing = || Problem::new("this job cannot be read").hint("mend it in the text");
    jobs.iter().find(|job| job.index == index).ok_or_else(missing)
}

/// A key at the top of the file is changed there if no other job would mind. All jobs go through one printer.
pub(super) fn path(jobs: &[JobOutline], index: usize, key: &str) -> Result<Vec<Step>> {
    Ok(match find(jobs, index)?.given.get(key) {
        Some(given) if given.from == Level::Job => in_job(index, &given.typed),
        Some(given) if given.from == Level::Top && (jobs.len() == 1 || key == "paper") => vec![Step::key(&given.typed)],
        _ => in_job(index, key),
    })
}

/// Sets a job's key, or with `within` a part of its value, to some YAML; `None` removes it. The job's other keys that
/// it leaves with no effect go too, since they would be errors.
pub fn change(
    project: &Project,
    settings: &str,
    job: usize,
    key: &str,
    within: &[Step],
    yaml: Option<&str>,
) -> Result<String> {
    let before = jobs(project, settings)?;
    let (whole, mut settings) = (path(&before, job, key)?, settings.to_owned());
    // A part of a value that comes from elsewhere is changed in a copy.
    let inherited = find(&before, job)?.given.get(key).filter(|given| given.from != Level::Job && whole.len() > 1);
    if let Some(given) = inherited.filter(|_| !within.is_empty()) {
        settings = edit::set(&settings, &whole, &given.yaml)?;
    }
    let part = [&whole, within].concat();
    settings = yaml.map_or_else(|| edit::remove(&settings, &part), |yaml| edit::set(&settings, &part, yaml))?;
    let mut after = jobs(project, &settings)?;
    // A value that is wrong counts as the default for now, which must not cost the user other keys.
    if !find(&after, job).is_ok_and(|outline| !outline.is_wrong(key)) {
        return Ok(settings);
    }
    while let Some(mended) = without_a_lost_choice(project, &settings, find(&before, job)?, find(&after, job)?) {
        (settings, after) = mended;
    }
    let outline = find(&after, job)?;
    let is_emptied = yaml.is_none() && outline.given.get(key).is_some_and(|given| ["[]", "{}"].contains(&&*given.yaml));
    let idle = outline.refused.iter().copied().filter(|&name| name != key).chain(is_emptied.then_some(key));
    for given in idle.filter_map(|name| outline.given.get(name)).filter(|given| given.from == Level::Job) {
        settings = edit::remove(&settings, &in_job(job, &given.typed))?;
    }
    // Those that are the same as it follow it to its new name.
    for copy in before.iter().filter(|other| key == "name" && other.original == Some(job)) {
        settings = edit::set(&settings, &path(&before, copy.index, "same_as")?, &edit::quoted(&outline.name))?;
    }
    Ok(settings)
}

/// Takes out a choice that was on offer and no longer is, as `cell: fit` is not once a dungeon is of rooms.
fn without_a_lost_choice(
    project: &Project,
    settings: &str,
    before: &JobOutline,
    now: &JobOutline,
) -> Option<(String, Vec<JobOutline>)> {
    let own = now.given.iter().filter(|(_, given)| given.from == Level::Job);
    own.filter(|(name, _)| now.is_wrong(name) && !before.is_wrong(name)).find_map(|(name, given)| {
        given.choices().into_iter().find_map(|within| {
            let settings = edit::remove(settings, &[in_job(now.index, &given.typed), within].concat()).ok()?;
            let after = jobs(project, &settings).ok()?;
            let mended = find(&after, now.index).ok()?;
            (!mended.is_wrong(name) || mended.errors.len() < now.errors.len()).then_some((settings, after))
        })
    })
}

/// Adds a job of this kind at the end, under a name that is free. Returns the text and the job's index.
pub fn add_job(project: &Project, settings: &str, kind: &str) -> Result<(String, usize)> {
    let (kind, taken) = (kinds::find(kind)?.name, jobs(project, settings)?);
    let mut names = std::iter::once(kind.to_owned()).chain((2..).map(|number| format!("{kind}-{number}")));
    let name = names.find(|name| taken.iter().all(|job| job.name.to_lowercase() != *name)).unwrap_or_default();
    let job = if name == kind { format!("kind: {kind}") } else { format!("kind: {kind}\nname: {name}") };
    let root = parse_text(settings)?;
    let listed = root
        .entries()?
        .iter()
        .find(|(key, value)| key.is("jobs") && !matches!(value.value, Typed::Blank | Typed::Null));
    match listed.map_or(0, |(_, jobs)| jobs.items().len()) {
        0 => Ok((edit::set(settings, &[Step::key("jobs")], &format!("- {}", job.replace('\n', "\n  ")))?, 0)),
        index => Ok((edit::set(settings, &[Step::key("jobs"), Step::Index(index)], &job)?, index)),
    }
}

/// Takes out a job, and those that are the same as it.
pub fn remove_job(project: &Project, settings: &str, job: usize) -> Result<String> {
    let jobs = jobs(project, settings)?;
    let mut gone = jobs.iter().rev().filter(|other| other.index == job || other.original == Some(job));
    gone.try_fold(settings.to_owned(), |settings, job| {
        edit::remove(&settings, &[Step::key("jobs"), Step::Index(job.index)])
    })
}

/// The text of a small job that shows what one value of a key looks like.
pub fn sample(kind: &str, key: &str, yaml: &str) -> Result<String> {
    let kind = kinds::find(kind)?;
    let settings = format!("seed: 7\njobs: [{{kind: {}, {}}}]", kind.name, kind.offer.sample);
    change(&Project::new(Memory::default(), ""), &settings, 0, key, &[], Some(yaml))
}
