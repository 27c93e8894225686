//! The whole pipeline, as the library offers it: settings → generate → draw → impose → export → output.

pub mod output;
mod remake;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use self::output::{Folder, JobEntry, OnConflict};
use crate::base::limits::FILE_BYTES;
use crate::base::problem::{Problem, Result, Source};
use crate::layout::print::Print;
use crate::project::jobs::{Job, Overrides, job_from_words, read_jobs};
use crate::project::render::{Made, Progress, Ready, Sink};
use crate::project::report::{Error, Report};
use crate::settings::{Node, Reader, yaml};

/// One run of hexpress: where its settings come from, and what overrides them.
#[derive(Clone)]
pub struct Build {
    origin: Origin,
    /// For jobs that have no seed. It is chosen once, so that building again gives the same content.
    spare_seed: String,
    pub(crate) overrides: Overrides,
    pub(crate) on_conflict: OnConflict,
    pub(crate) progress: Option<Progress>,
}

#[derive(Clone)]
enum Origin {
    File(PathBuf),
    Text { yaml: String, folder: PathBuf },
    Words { kind: String, keys: Vec<String> },
}

impl Build {
    /// From a settings file, which is read when the build runs.
    pub fn from_file(path: impl Into<PathBuf>) -> Self {
        Self::new(Origin::File(path.into()))
    }

    /// From the text of a settings file. Any paths in it start from `folder`.
    pub fn from_yaml(yaml: impl Into<String>, folder: impl Into<PathBuf>) -> Self {
        Self::new(Origin::Text { yaml: yaml.into(), folder: folder.into() })
    }

    pub(crate) fn from_words(kind: String, keys: Vec<String>) -> Self {
        Self::new(Origin::Words { kind, keys })
    }

    fn new(origin: Origin) -> Self {
        let (overrides, on_conflict) = (Overrides::default(), OnConflict::Refuse);
        Self { origin, spare_seed: fresh_seed(), overrides, on_conflict, progress: None }
    }

    /// Uses this seed for every job, whatever the settings say.
    pub fn seed(mut self, seed: impl Into<String>) -> Self {
        self.overrides.seed = Some(seed.into().trim().to_owned());
        self
    }

    /// Finds what is wrong with the settings and the files that they name. It draws and writes nothing.
    pub fn check(&self) -> Result<Report, Error> {
        self.run(|_, _| Ok(Vec::new()))
    }

    /// Builds every job in memory. The files are listed by the paths that they would have in an output folder.
    pub fn files(&self) -> Result<(Report, BTreeMap<String, Vec<u8>>), Error> {
        let files = Mutex::new(BTreeMap::new());
        let keep: &Sink = &|Made { path, format, bytes, .. }| {
            if format.is_some() {
                files.lock().unwrap_or_else(PoisonError::into_inner).insert(path, bytes);
            }
            Ok(())
        };
        let report = self.run(|jobs, _| {
            jobs.iter().try_for_each(|job| job.render(keep, self.progress.as_ref()))?;
            Ok(Vec::new())
        })?;
        Ok((report, files.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Builds every job into `folder`, with an `index.html`. A file there that hexpress did not write, or that was
    /// changed since, is never replaced: the build fails and changes nothing.
    pub fn write_to(&self, folder: impl AsRef<Path>) -> Result<Report, Error> {
        self.run(|jobs, inputs| {
            let folder = Folder::open(folder.as_ref())?;
            for job in jobs {
                let entry = job.entry();
                job.render(&|made| folder.stage(&entry, made), self.progress.as_ref())?;
            }
            folder.commit(jobs.iter().map(Ready::entry).collect(), inputs, self.remake(jobs), self.on_conflict)
        })
    }

    /// Takes every job as far as its layout, then hands them to `finish`, which returns its warnings.
    fn run(&self, finish: impl FnOnce(&[Ready], &[PathBuf]) -> Result<Vec<Problem>>) -> Result<Report, Error> {
        let reader = Reader::new(self.folder());
        let root = reader.accept(self.parse(&reader));
        let jobs = root.map_or_else(Vec::new, |root| read_jobs(&root, &self.overrides, &self.spare_seed, &reader));
        let (mut problems, inputs) = reader.finish();
        let has_errors = |problems: &[Problem]| problems.iter().any(|problem| !problem.is_warning());
        if has_errors(&problems) {
            return Err(Error::new(problems, inputs));
        }

        let at_job = |job: &Job, problem: Problem| problem.at(job.print.place("kind"));
        let rolled: Vec<_> = jobs.par_iter().map(|job| job.recipe.generate(job.seed)).collect();
        let laid_out = jobs.par_iter().zip(&rolled).map(|(job, content)| {
            let content = content.as_ref().map_err(Problem::clone);
            content.and_then(|content| Ready::new(job, content.as_ref())).map_err(|problem| at_job(job, problem))
        });
        let mut ready = Vec::new();
        for result in laid_out.collect::<Vec<_>>() {
            match result {
                Ok(job) => ready.push(job),
                Err(problem) => problems.push(problem),
            }
        }
        problems.extend(ready.iter().flat_map(|job| job.printing.warnings.iter().cloned().map(Problem::warning)));
        if !has_errors(&problems) {
            problems.extend(finish(&ready, &inputs).unwrap_or_else(|problem| vec![problem]));
        }
        if has_errors(&problems) {
            return Err(Error::new(problems, inputs));
        }
        Ok(Report::new(ready.iter().map(Ready::report).collect(), problems, inputs))
    }

    fn folder(&self) -> &Path {
        match &self.origin {
            Origin::File(path) => path.parent().unwrap_or(Path::new("")),
            Origin::Text { folder, .. } => folder,
            Origin::Words { .. } => Path::new(""),
        }
    }

    fn parse(&self, reader: &Reader) -> Result<Node> {
        let source = match &self.origin {
            Origin::File(path) => reader.open(&path.to_string_lossy(), path.clone(), FILE_BYTES)?.text()?,
            Origin::Text { yaml, .. } => Source::new("settings", yaml.replace("\r\n", "\n")),
            Origin::Words { kind, keys } => return job_from_words(kind, keys),
        };
        let empty = || Problem::new(format!("{} holds no settings", source.name));
        yaml::parse(&source)?.ok_or_else(|| empty().hint("add a line `jobs:`, and under it `- kind: tiles`"))
    }
}

impl<'a> Ready<'a> {
    pub fn entry(&self) -> JobEntry {
        let Print { name, title, seed, formats, .. } = &self.job.print;
        let formats = formats.iter().map(|format| format.name().to_owned()).collect();
        let (summary, edition) = (self.summary(), Some(self.job.edition.clone()));
        JobEntry { name: name.clone(), title: title.clone(), seed: seed.clone(), summary, formats, edition }
    }
}

/// A seed for a user who gave none: short enough to copy from a footer.
pub fn fresh_seed() -> String {
    rand::random_range(100_000..1_000_000_u32).to_string()
}
