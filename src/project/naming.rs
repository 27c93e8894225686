//! Reads each job once, and those that it names before it.

use std::cell::RefCell;
use std::sync::Arc;

use super::job::Order;
use super::reading::{File, Head, Reading};
use super::{Job, Project};
use crate::base::{Problem, quoted};
use crate::kinds::{NamedJob, OtherJobs};
use crate::settings::{Dependency, Node};

#[derive(Clone)]
pub enum ReadJob {
    New(Arc<Order>),
    Unchanged(Arc<Job>),
}

impl ReadJob {
    pub fn order(&self) -> &Arc<Order> {
        match self {
            Self::New(order) => order,
            Self::Unchanged(job) => job.order(),
        }
    }
}

#[derive(Clone)]
struct Outcome {
    /// `None` after an error.
    job: Option<ReadJob>,
    problems: Vec<Problem>,
    inputs: Vec<Dependency>,
}

pub(super) struct JobList<'a> {
    pub file: &'a File<'a>,
    heads: &'a [Head<'a>],
    earlier: &'a Project,
    outcomes: RefCell<Vec<Option<Outcome>>>,
    /// The jobs that are being read, each waiting for the next, with those that it has named so far.
    open: RefCell<Vec<(usize, Vec<Arc<Order>>)>>,
}

impl<'a> JobList<'a> {
    pub fn new(file: &'a File<'a>, heads: &'a [Head<'a>], earlier: &'a Project) -> Self {
        Self { file, heads, earlier, outcomes: RefCell::new(vec![None; heads.len()]), open: RefCell::default() }
    }

    /// Of the jobs that are not wanted only the files count, as those must not be replaced either.
    pub fn read_into(&self, reading: &mut Reading, is_wanted: impl Fn(&Head) -> bool) {
        for (index, head) in self.heads.iter().enumerate() {
            let Outcome { job, problems, inputs } = self.outcome(index);
            reading.inputs.extend(inputs);
            if is_wanted(head) {
                reading.jobs.extend(job);
                reading.problems.extend(problems);
            }
        }
    }

    fn outcome(&self, index: usize) -> Outcome {
        if let Some(known) = &self.outcomes.borrow()[index] {
            return known.clone();
        }
        let reader = self.file.top.reader;
        let waiting = reader.take();
        self.open.borrow_mut().push((index, Vec::new()));
        let outcome = self.read(&self.heads[index]);
        self.open.borrow_mut().pop();
        reader.put_back(waiting);
        self.outcomes.borrow_mut()[index].insert(outcome).clone()
    }

    fn read(&self, head: &Head) -> Outcome {
        let stamp = self.file.stamp(head, &[]);
        let unchanged = self.earlier.unchanged(stamp);
        if let Some(job) = unchanged.filter(|job| job.order().named.iter().all(|named| self.is_unchanged(named))) {
            let inputs = job.order().inputs.clone();
            return Outcome { job: Some(ReadJob::Unchanged(job.clone())), problems: Vec::new(), inputs };
        }
        let (read, (problems, inputs)) = (self.file.read(head, self), self.file.top.reader.take());
        let named = self.open.borrow().last().map(|(_, named)| named.clone()).unwrap_or_default();
        // Its problems would have to be found again, at their new lines.
        let stamp = problems.is_empty().then_some(stamp);
        let order = read.filter(|_| problems.iter().all(Problem::is_warning));
        let order = order.map(|read| self.file.order(head, read, stamp, inputs.clone(), named));
        order.iter().for_each(|order| self.earlier.hand_on_unedited(order));
        Outcome { job: order.map(|order| ReadJob::New(Arc::new(order))), problems, inputs }
    }

    fn is_unchanged(&self, named: &Arc<Order>) -> bool {
        let index = self.position(&named.print.name).filter(|&index| !self.is_open(index));
        index.and_then(|index| self.outcome(index).job).is_some_and(|job| Arc::ptr_eq(job.order(), named))
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.heads.iter().position(|head| head.name.to_lowercase() == name.trim().to_lowercase())
    }

    fn is_open(&self, index: usize) -> bool {
        self.open.borrow().iter().any(|(open, _)| *open == index)
    }

    fn circle(&self, index: usize) -> Problem {
        let open = self.open.borrow();
        let round = open.iter().map(|(open, _)| *open).skip_while(|&open| open != index).chain([index]);
        let names: Vec<String> = round.map(|index| quoted(&self.heads[index].name)).collect();
        Problem::new(format!("jobs name each other in a circle: {}", names.join(" needs "))).hint("name another job")
    }
}

impl OtherJobs for JobList<'_> {
    fn find(&self, name: &Node) -> Option<Arc<dyn NamedJob>> {
        let reader = self.file.top.reader;
        let index = reader.accept(name.parse(|typed| match self.position(typed) {
            Some(index) if self.is_open(index) => Err(self.circle(index)),
            Some(index) => Ok(index),
            None => Err(Problem::unknown("job", typed, self.heads.iter().map(|head| head.name.as_str()))),
        }))?;
        let Outcome { job, problems, .. } = self.outcome(index);
        // They stop this job too, also when it alone is built.
        problems.into_iter().filter(|problem| !problem.is_warning()).for_each(|error| reader.report(error));
        let order = job?.order().clone();
        if let Some((_, named)) = self.open.borrow_mut().last_mut() {
            named.push(order.clone());
        }
        Some(order)
    }
}
