//! The engine on a file system: [`Build`], the short way from settings to an output folder.

pub mod output;
mod remake;
pub mod report;
mod world;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::output::{Folder, JobEntry, OnConflict};
use self::report::{Error, JobReport, Report};
pub use self::world::Disk;
use crate::base::limits::FILE_BYTES;
use crate::base::{Problem, Result};
use crate::layout::Print;
use crate::project::reading::{Overrides, job_from_words};
use crate::project::{self, Job, Project};
use crate::settings::{Node, Reader};

/// Told the name of a job, and how many of how many of its pages are done.
pub type Progress = Arc<dyn Fn(&str, usize, usize) + Send + Sync>;

/// One run of hexpress: where its settings come from, and what overrides them.
#[derive(Clone)]
pub struct Build {
    origin: Origin,
    /// For jobs that have no seed. It is chosen once, so that building again gives the same content.
    spare_seed: String,
    pub(crate) overrides: Overrides,
    pub(crate) on_conflict: OnConflict,
    pub(crate) progress: Option<Progress>,
    /// The program ends after it, and so need not spend time on freeing what it made.
    pub(crate) is_last: bool,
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
        Self { origin, spare_seed: fresh_seed(), overrides, on_conflict, progress: None, is_last: false }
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
        let mut files = BTreeMap::new();
        let report = self.run(|jobs, _| {
            jobs.iter().try_for_each(|job| job.files(None).map(|made| files.extend(made)))?;
            Ok(Vec::new())
        })?;
        Ok((report, files))
    }

    /// Builds every job into `folder`, with an `index.html`. A file there that hexpress did not write, or that was
    /// changed since, is never replaced: the build fails and changes nothing.
    pub fn write_to(&self, folder: impl AsRef<Path>) -> Result<Report, Error> {
        self.run(|jobs, inputs| {
            let folder = Folder::open(folder.as_ref())?;
            for job in jobs {
                let entry = entry(job);
                let stage = |made| folder.stage(&entry, made);
                let mut export = job.ready().export(None, &stage);
                export.has_preview = true;
                export.run(&|done| self.progress.iter().for_each(|tell| tell(job.name(), done, job.page_count())))?;
            }
            folder.commit(jobs.iter().map(|job| entry(job)).collect(), inputs, self.remake(jobs), self.on_conflict)
        })
    }

    /// Takes every job as far as its layout, then hands them to `finish`, which returns its warnings.
    fn run(&self, finish: impl FnOnce(&[Arc<Job>], &[PathBuf]) -> Result<Vec<Problem>>) -> Result<Report, Error> {
        let disk = Disk::new(self.folder());
        let mut project = Project::new(disk.clone(), &self.spare_seed);
        project.overrides = self.overrides.clone();
        let project = match &self.origin {
            Origin::File(path) => project.compile_tree(read_settings(path)),
            Origin::Text { yaml, .. } => project.compile(yaml),
            Origin::Words { kind, keys } => project.compile_tree(job_from_words(kind, keys)),
        };
        let settings = if let Origin::File(path) = &self.origin { Some(path.clone()) } else { None };
        let inputs: Vec<PathBuf> = settings.into_iter().chain(project.inputs().map(|path| disk.place(path))).collect();
        let mut problems = project.problems().to_vec();
        if !project.has_errors() {
            problems.extend(finish(project.jobs(), &inputs).unwrap_or_else(|problem| vec![problem]));
        }
        if !problems.iter().all(Problem::is_warning) {
            return Err(Error::new(problems, inputs));
        }
        let jobs = project.jobs().iter().map(|job| JobReport::new(job)).collect();
        if self.is_last {
            std::mem::forget(project);
        }
        Ok(Report::new(jobs, problems, inputs))
    }

    fn folder(&self) -> &Path {
        match &self.origin {
            Origin::File(path) => path.parent().unwrap_or(Path::new("")),
            Origin::Text { folder, .. } => folder,
            Origin::Words { .. } => Path::new(""),
        }
    }
}

fn read_settings(path: &Path) -> Result<Node> {
    let reader = Reader::new(Arc::new(Disk::new("")));
    project::parse(&reader.open(&path.to_string_lossy(), path.into(), FILE_BYTES)?.text()?)
}

fn entry(job: &Job) -> JobEntry {
    let Print { name, title, seed, formats, .. } = &job.order().print;
    let formats = formats.iter().map(|format| format.name().to_owned()).collect();
    let (summary, edition) = (job.summary(), Some(job.order().edition.clone()));
    JobEntry { name: name.clone(), title: title.clone(), seed: seed.clone(), summary, formats, edition }
}

/// A seed for a user who gave none: short enough to copy from a footer.
pub fn fresh_seed() -> String {
    rand::random_range(100_000..1_000_000_u32).to_string()
}
