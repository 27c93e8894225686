//! What a build has to say.

use std::collections::HashSet;
use std::fmt;
use std::path::PathBuf;

use crate::base::problem::{Problem, counted};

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

impl Report {
    pub(crate) fn new(jobs: Vec<JobReport>, warnings: Vec<Problem>, inputs: Vec<PathBuf>) -> Self {
        Self { jobs, warnings: tidy(warnings), inputs }
    }
}

impl Error {
    pub(crate) fn new(problems: Vec<Problem>, inputs: Vec<PathBuf>) -> Self {
        Self { problems: tidy(problems), inputs }
    }
}

/// A key at the top of the file, or one that `same_as` shares, is read for several jobs but reported once.
fn tidy(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by(|one, other| one.position().cmp(&other.position()));
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(format!("{:?}{}", problem.position(), problem.message())));
    problems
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
