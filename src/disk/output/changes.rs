//! Works out what a build would change in the output folder, without changing anything.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use super::record::{Record, hash_file};
use super::{JobEntry, Staged, cannot_write};
use crate::base::{Problem, Result, Sort, counted};

/// How many files a refusal names.
const MOST_NAMED: usize = 12;

pub(super) struct Changes<'a> {
    root: &'a Path,
    before: &'a Record,
    inputs: HashSet<PathBuf>,
    /// The record as it will be.
    pub record: Record,
    pub to_write: Vec<String>,
    /// Unchanged files that their job no longer makes, and the players' files that are out of date.
    pub to_remove: Vec<String>,
    /// Those of `to_write` that hold something of the user's.
    pub conflicts: Vec<String>,
}

impl<'a> Changes<'a> {
    pub fn new(
        root: &'a Path,
        before: &'a Record,
        jobs: Vec<JobEntry>,
        staged: &BTreeMap<String, Staged>,
        inputs: &[PathBuf],
    ) -> Self {
        let inputs = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
        let (to_write, to_remove, conflicts) = Default::default();
        let mut changes = Self { root, before, inputs, record: before.clone(), to_write, to_remove, conflicts };
        let built: HashMap<&String, &JobEntry> = jobs.iter().map(|job| (&job.name, job)).collect();
        for (path, file) in before.files.iter().filter(|(path, _)| !staged.contains_key(*path)) {
            let is_stale = file.job.as_ref().and_then(|name| built.get(name)).is_some_and(|job| {
                // What the players were to see before may be a secret now.
                let may_tell = file.is_for_players && file.edition != job.edition;
                may_tell || file.format.as_ref().is_some_and(|format| job.formats.contains(format))
            });
            let target = root.join(path);
            if is_stale
                && hash_file(&target).is_ok_and(|hash| file.hashes.contains(&hash))
                && !changes.is_input(&target)
            {
                changes.to_remove.push(path.clone());
            } else if target.is_file() {
                continue;
            }
            changes.record.files.remove(path);
        }
        changes.record.files.extend(staged.iter().map(|(path, staged)| (path.clone(), staged.entry.clone())));
        changes.list_jobs(jobs);
        changes
    }

    /// A job keeps its place in the list for as long as it has files.
    fn list_jobs(&mut self, built: Vec<JobEntry>) {
        let Record { jobs, files, .. } = &mut self.record;
        for job in built {
            match jobs.iter_mut().find(|known| known.name == job.name) {
                Some(known) => *known = job,
                None => jobs.push(job),
            }
        }
        let present: HashSet<&str> =
            files.values().filter(|file| file.format.is_some()).flat_map(|file| file.job.as_deref()).collect();
        jobs.retain(|job| present.contains(job.name.as_str()));
    }

    fn is_input(&self, target: &Path) -> bool {
        target.canonicalize().is_ok_and(|target| self.inputs.contains(&target))
    }

    /// Sorts the staged files by what stands in their places. An error is something that no flag can get round.
    pub fn look_at_targets(&mut self, staged: &BTreeMap<String, Staged>) -> Result<()> {
        let written = self.before.written();
        for (path, new) in staged {
            let target = self.root.join(path);
            if target.is_dir() || target.parent().is_some_and(Path::is_file) {
                let obstacle = if target.is_dir() { &target } else { target.parent().unwrap_or(&target) };
                let problem = Problem::new(format!("{} is in the way of {path}", obstacle.display()));
                return Err(problem.hint("move it, or give the job another `name`"));
            }
            if target.exists() {
                let hash = hash_file(&target).map_err(|error| cannot_write(&target, &error))?;
                if new.entry.hashes.contains(&hash) {
                    continue;
                }
                if self.is_input(&target) {
                    let problem =
                        Problem::new(format!("these settings read {}, and would replace it", target.display()));
                    return Err(problem.hint("move that file out of the output folder, or give the job another `name`"));
                }
                // A viewer on Windows holds its file, and it is better to hear of that before anything has moved.
                OpenOptions::new().write(true).open(&target).map_err(|error| cannot_write(&target, &error))?;
                if !written.contains(&(path.to_lowercase(), hash.as_str())) {
                    self.conflicts.push(path.clone());
                }
            }
            self.to_write.push(path.clone());
        }
        Ok(())
    }

    /// Vouches for the old files and the new ones alike.
    pub fn record_meanwhile(&self) -> Record {
        let mut record = self.record.clone();
        for (path, old) in &self.before.files {
            let file = record.files.entry(path.clone()).or_insert_with(|| old.clone());
            file.hashes.extend(old.hashes.iter().cloned());
            file.hashes.order_by(Ord::cmp);
            file.hashes.dedup();
        }
        record
    }

    pub fn refusal(&self) -> Problem {
        let line = |path: &String| {
            let why = if self.before.files.contains_key(path) {
                "changed since hexpress wrote it"
            } else {
                "not known to be from hexpress"
            };
            format!("\n    {} ({why})", self.root.join(path).display())
        };
        let mut list: String = self.conflicts.iter().take(MOST_NAMED).map(line).collect();
        if self.conflicts.len() > MOST_NAMED {
            list.push_str(&format!("\n    … and {} more", self.conflicts.len() - MOST_NAMED));
        }
        let message = format!(
            "nothing was built, because it would replace {} of yours:{list}",
            counted(self.conflicts.len(), "file")
        );
        Problem::new(message)
            .hint("add --keep to move your work into the folder `kept` first, or --force to replace it")
    }
}
