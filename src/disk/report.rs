//! What a build has to say.

use std::fmt;
use std::path::PathBuf;

use crate::base::{Problem, counted};
use crate::layout::Print;
use crate::project::Job;
use crate::project::job::Terms;
use crate::settings::Format;

/// More than this would scroll the first ones, which matter most, off the screen.
const MOST_SHOWN: usize = 30;

/// A build that succeeded.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// In the order of the settings.
    pub jobs: Vec<JobReport>,
    /// What the user should know, although it did not stop the build.
    pub warnings: Vec<Problem>,
    pub(crate) inputs: Vec<PathBuf>,
}

/// What one job made.
#[derive(Debug)]
#[non_exhaustive]
pub struct JobReport {
    /// Its `name`, with which its files start.
    pub name: String,
    /// The seed that makes it again, also if the settings gave none.
    pub seed: String,
    /// How many pages it prints on, with those for the players.
    pub pages: usize,
    pub(crate) summary: String,
    /// The file or folder to open first.
    pub(crate) main_file: Option<String>,
    /// The players' PDF.
    pub(crate) handout_file: Option<String>,
}

/// A build that was refused or failed. It displays as the command line shows it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Error {
    /// At least one error, and any warnings, in the order of their files and lines.
    pub problems: Vec<Problem>,
    pub(crate) inputs: Vec<PathBuf>,
}

impl JobReport {
    pub(super) fn new(job: &Job) -> Self {
        let Terms { print, handout_name, .. } = &***job.order();
        let Print { name, seed, formats, .. } = print;
        let main_file =
            formats.first().map(|first| if first.is_one_file() { first.path(name, None) } else { name.clone() });
        let has_handout = !job.ready().printing.handout.is_empty() && print.wants(Format::Pdf);
        let handout_file = has_handout.then(|| Format::Pdf.path(handout_name, None));
        let (pages, summary) = (job.page_count(), job.summary());
        Self { name: name.clone(), seed: seed.clone(), pages, summary, main_file, handout_file }
    }
}

impl Report {
    pub(crate) fn new(jobs: Vec<JobReport>, warnings: Vec<Problem>, inputs: Vec<PathBuf>) -> Self {
        Self { jobs, warnings, inputs }
    }
}

impl Error {
    pub(crate) fn new(problems: Vec<Problem>, inputs: Vec<PathBuf>) -> Self {
        Self { problems, inputs }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (warnings, errors): (Vec<_>, Vec<_>) = self.problems.iter().partition(|problem| problem.is_warning());
        let shown: Vec<String> = errors.iter().chain(&warnings).take(MOST_SHOWN).map(ToString::to_string).collect();
        out.write_str(&shown.join("\n\n"))?;
        match self.problems.len() - shown.len() {
            0 => Ok(()),
            more => write!(out, "\n\n… and {}", counted(more, "more problem")),
        }
    }
}

impl std::error::Error for Error {}
