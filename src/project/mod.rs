//! The engine as a library: settings and a [`World`] become a [`Project`], whose jobs give pages and files on demand.

pub mod drawing;
pub mod forms;
pub(crate) mod job;
mod naming;
mod page;
pub mod reading;
pub mod render;
mod saved;
pub mod schema;
pub mod templates;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

pub use self::job::Job;
use self::job::Order;
use self::naming::ReadJob;
pub use self::page::{DrawnPage, Target};
use self::reading::{Overrides, Reading, read_jobs};
use crate::base::{Problem, Result, Sort, Source, threads};
use crate::settings::{Dependency, Format, Node, World, yaml};

/// Settings that are read, rolled and laid out, and not yet drawn. It can be kept, and cloning it is cheap.
///
/// ```
/// use hexpress::{Memory, Project};
///
/// let mut files = Memory::default();
/// files.insert("army.csv", *b"Name,Count\nPikes,4");
/// let settings = "jobs: [{kind: counters, source: army.csv}]";
/// let project = Project::new(files, "1977").compile(settings);
/// assert!(project.problems().is_empty());
/// assert!(project.jobs()[0].page(0).unwrap().png(50.0).starts_with(b"\x89PNG"));
/// ```
#[derive(Clone)]
pub struct Project {
    world: Arc<dyn World>,
    spare_seed: String,
    pub(crate) overrides: Overrides,
    jobs: Vec<Arc<Job>>,
    problems: Vec<Problem>,
    inputs: Vec<Dependency>,
}

impl Project {
    /// One with no jobs yet. `spare_seed` serves those that will have no seed of their own.
    pub fn new(world: impl World + 'static, spare_seed: impl Into<String>) -> Self {
        let (overrides, jobs, problems, inputs) = Default::default();
        Self { world: Arc::new(world), spare_seed: spare_seed.into(), overrides, jobs, problems, inputs }
    }

    /// The same with other files, which count from the next [`Self::compile`] on.
    pub fn with_world(self, world: impl World + 'static) -> Self {
        Self { world: Arc::new(world), ..self }
    }

    /// The same with another seed for the jobs that have none.
    pub fn with_spare_seed(self, seed: impl Into<String>) -> Self {
        Self { spare_seed: seed.into(), ..self }
    }

    /// The same for one job alone, and perhaps in another format, as `--only` and `--format` ask.
    pub fn with_only(mut self, job: &str, format: Option<Format>) -> Self {
        (self.overrides.only, self.overrides.formats) = (vec![job.to_owned()], format.map(|format| vec![format]));
        self
    }

    /// The project that this text describes. It shares with this one every job whose settings and files are unchanged,
    /// as are those of the jobs that it names.
    pub fn compile(&self, settings: &str) -> Self {
        self.compile_tree(parse_text(settings))
    }

    pub(crate) fn compile_tree(&self, root: Result<Node>) -> Self {
        let refused = |problem| Reading { problems: vec![problem], ..Reading::default() };
        let Reading { jobs, mut problems, inputs } = root.map_or_else(refused, |root| read_jobs(&root, self));
        // Rolling may take long, and a mistake is told at once.
        let is_sound = problems.iter().all(Problem::is_warning);
        jobs.iter().filter(|_| is_sound).for_each(|job| job.order().roll_named());
        let made = threads::map(jobs, |job| match job {
            ReadJob::Unchanged(job) => Some(Ok(job)),
            ReadJob::New(order) => is_sound.then(|| Job::new(order, self.overrides.is_for_board).map(Arc::new)),
        });
        let accept = |job: Result<_>| job.map_err(|problem| problems.push(problem)).ok();
        let jobs: Vec<Arc<Job>> = made.into_iter().flatten().filter_map(accept).collect();
        problems.extend(jobs.iter().flat_map(|job| job.warnings()));
        Self { jobs, problems: tidy(problems), inputs, ..self.clone() }
    }

    /// In the order of the settings. While there are errors, some are missing.
    pub fn jobs(&self) -> &[Arc<Job>] {
        &self.jobs
    }

    /// Errors and warnings, in the order of their files and lines.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether any problem is more than a warning.
    pub fn has_errors(&self) -> bool {
        !self.problems.iter().all(Problem::is_warning)
    }

    /// Every file and folder that the settings name, whether or not it was found.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.inputs.iter().map(|input| input.path.as_path())
    }

    fn unchanged(&self, stamp: u64) -> Option<&Arc<Job>> {
        let job = self.jobs.iter().find(|job| job.order().stamp == Some(stamp))?;
        let has_same_files = || job.order().inputs.iter().all(|input| input.is_unchanged(&*self.world));
        (job.warnings().next().is_none() && has_same_files()).then_some(job)
    }

    fn hand_on_unedited(&self, order: &Order) {
        let earlier = self.jobs.iter().map(|job| job.order()).find(|old| old.unedited_stamp == order.unedited_stamp);
        if let Some((new, old)) = order.recipe.unedited().zip(earlier.and_then(|old| old.recipe.unedited())) {
            new.take_over(old);
        }
    }
}

fn parse_text(settings: &str) -> Result<Node> {
    parse(&Source::new("settings", settings.trim_start_matches('\u{feff}').replace("\r\n", "\n")))
}

pub fn parse(source: &Arc<Source>) -> Result<Node> {
    let empty = || Problem::new(format!("{} holds no settings", source.name));
    yaml::parse(source)?.ok_or_else(|| empty().hint("add a line `jobs:`, and under it `- kind: tiles`"))
}

/// A key at the top of the file, or one that `same_as` shares, is read for several jobs but reported once.
fn tidy(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.order_by(|one, other| one.position().cmp(&other.position()));
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(format!("{:?}{}", problem.position(), problem.message())));
    problems
}
