//! Finds the job that fits a file, by trying each that might.

use std::path::Path;

use super::changes::add_job;
use super::outline::jobs;
use crate::base::limits::FILE_BYTES;
use crate::base::problem::{Problem, Result, Source};
use crate::import::own_tiles::PICTURES;
use crate::kinds::KINDS;
use crate::project::reading::{Reading, read_jobs};
use crate::project::{Project, parse, parse_text};
use crate::scene::Picture;
use crate::settings::edit::{self, Step};
use crate::settings::{Node, Reader, text_file};

const FONTS: [&str; 3] = ["ttf", "otf", "ttc"];

/// The text of one of the world's files, if it is settings: YAML with `jobs`, mistakes and all.
pub fn open_settings(project: &Project, path: &str) -> Option<String> {
    let text = text_file::decode(path, &project.world.read(Path::new(path), FILE_BYTES).ok()?).ok()?;
    let has_jobs = match parse(&Source::new(path, &text)) {
        Ok(root) => root.entries().is_ok_and(|entries| entries.iter().any(|(key, _)| key.is("jobs"))),
        Err(_) => text.lines().any(|line| line.starts_with("jobs:")),
    };
    has_jobs.then_some(text)
}

/// Puts to use some files that the project's world already holds. Returns the text, and the job to show. A file that
/// the settings already name changes nothing in them. `shown` is the job that pictures are added to, if it takes them.
pub fn take_files(project: &Project, settings: &str, shown: usize, paths: &[String]) -> Result<(String, usize)> {
    let (named, mut settings, mut shown) = (read(project, settings).inputs, settings.to_owned(), shown);
    let mut pictures = Vec::new();
    for path in paths.iter().filter(|path| named.iter().all(|input| !Path::new(path).starts_with(&input.path))) {
        let extension = Reader::new(project.world.clone()).open(path, path.into(), FILE_BYTES)?.extension();
        let tried = match extension.as_str() {
            font if FONTS.contains(&font) => {
                vec![(edit::set(&settings, &[Step::key("font")], &edit::quoted(path))?, shown)]
            }
            picture if PICTURES.contains(&picture) => {
                Picture::read(
                    &Reader::new(project.world.clone()),
                    &Node::from_text(path, Source::new(path, "").at(1, 1)),
                )?;
                pictures.push(format!("{{art: {}}}", edit::quoted(path)));
                continue;
            }
            _ => as_source(project, &settings, path)?,
        };
        (settings, shown) = best(project, tried, &settings, path)?;
    }
    if pictures.is_empty() { Ok((settings, shown)) } else { with_pictures(project, &settings, shown, &pictures) }
}

fn with_pictures(project: &Project, settings: &str, shown: usize, pieces: &[String]) -> Result<(String, usize)> {
    let all = jobs(project, settings)?;
    let counters = all.iter().find(|job| job.index == shown && job.kind == "counters" && job.original.is_none());
    let (settings, job) =
        counters.map_or_else(|| add_job(project, settings, "counters"), |_| Ok((settings.into(), shown)))?;
    let listed = counters.and_then(|job| job.given.get("pieces"));
    let first = listed.map_or(0, |listed| listed.value.as_array().map_or(1, Vec::len));
    let add = |settings: String, (index, piece): (usize, &String)| {
        edit::set(&settings, &[Step::key("jobs"), Step::Index(job), Step::key("pieces"), Step::Index(index)], piece)
    };
    Ok(((first..).zip(pieces).try_fold(settings, add)?, job))
}

fn as_source(project: &Project, settings: &str, path: &str) -> Result<Vec<(String, usize)>> {
    let ways = KINDS.iter().flat_map(|kind| kind.offer.opens.iter().map(|key| (kind.name, key)));
    let with_job = |(kind, key): (&str, &&str)| {
        let (settings, job) = add_job(project, settings, kind)?;
        Ok((edit::set(&settings, &[Step::key("jobs"), Step::Index(job), Step::key(key)], &edit::quoted(path))?, job))
    };
    ways.map(with_job).collect()
}

/// The try that brings the fewest new problems. One that stops before the file's second line took it for another kind of
/// file; one that stops later has found a mistake in it.
fn best(project: &Project, tried: Vec<(String, usize)>, before: &str, path: &str) -> Result<(String, usize)> {
    let (known, is_only_try) = (read(project, before).problems, tried.len() == 1);
    let is_new = |problem: &Problem| known.iter().all(|old| old.message() != problem.message());
    let is_mistake =
        |error: &Problem| error.position().is_some_and(|(file, line, _)| file.starts_with(path) && line > 1);
    let judge = |one: (String, usize)| {
        let problems = Vec::from_iter(read(project, &one.0).problems.into_iter().filter(is_new));
        (problems.len(), problems.into_iter().find(|problem| !problem.is_warning()).map_or(Ok(one), Err))
    };
    let fitting =
        tried.into_iter().map(judge).filter(|(_, one)| is_only_try || one.as_ref().err().is_none_or(is_mistake));
    let (_, best) = fitting.min_by_key(|(problems, one)| (*problems, one.is_err())).ok_or_else(|| {
        Problem::new(format!("{path} is no kind of file that hexpress reads"))
            .hint("use settings, a table of counters, a hex map as a table or from Text Mapper, a dungeon’s plan, a picture, or a font")
    })?;
    best
}

fn read(project: &Project, settings: &str) -> Reading {
    parse_text(settings).map(|root| read_jobs(&root, project)).unwrap_or_default()
}
