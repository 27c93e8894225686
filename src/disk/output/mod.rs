//! The last stage: files go into the output folder, and nothing of the user's is lost.
//!
//! New files are first written into a hidden folder. Only when all are whole, and none would replace something of the
//! user's, is each renamed into place. So a refusal changes nothing, and after a kill each file is old or new.

mod changes;
mod index;
mod record;
mod seeds;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use self::changes::Changes;
pub use self::index::{INDEX_FILE, WATCH_FILE, watch_script};
pub use self::record::JobEntry;
use self::record::{FileEntry, Record, hash_bytes};
pub use crate::base::RECORD_FILE;
use crate::base::{Problem, Result};
use crate::project::render::Made;

const LOCK_FILE: &str = ".hexpress.lock";
const STAGING_FOLDER: &str = ".unfinished";
/// Only files that end so are ever cleared from the staging folder.
pub const STAGED_ENDING: &str = "hexpress-part";
const KEPT_FOLDER: &str = "kept";

/// What to do about a file of the user's that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    Refuse,
    Keep,
    Replace,
}

/// An output folder, locked against other builds until this is dropped.
pub struct Folder {
    root: PathBuf,
    record: Record,
    staged: Mutex<BTreeMap<String, Staged>>,
    staged_count: AtomicUsize,
    _lock: File,
}

struct Staged {
    file: PathBuf,
    entry: FileEntry,
}

impl Folder {
    /// Waits for any other build into the same folder to end.
    pub fn open(root: &Path) -> Result<Self> {
        let failed = |error| cannot_write(root, &error);
        fs::create_dir_all(root).map_err(failed)?;
        let lock = File::create(root.join(LOCK_FILE)).map_err(failed)?;
        // Some network drives have no locks, and refusing them would help nobody.
        lock.lock()
            .or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(failed(error)) })?;
        let record = Record::load(root)?;
        let folder = Self { root: root.into(), record, staged: Mutex::default(), staged_count: 0.into(), _lock: lock };
        folder.clear_staging();
        fs::create_dir_all(root.join(STAGING_FOLDER)).map_err(failed)?;
        Ok(folder)
    }

    pub fn stage(&self, job: &JobEntry, Made { path, format, is_for_players, bytes }: Made) -> Result<()> {
        let (format, edition) = (format.map(|format| format.name().to_owned()), job.edition.clone());
        let entry = FileEntry { job: Some(job.name.clone()), format, edition, is_for_players, hashes: Vec::new() };
        let staged = self.write_aside(&path, &bytes, entry)?;
        self.staged.lock().unwrap_or_else(PoisonError::into_inner).insert(path, staged);
        Ok(())
    }

    fn write_aside(&self, path: &str, bytes: &[u8], entry: FileEntry) -> Result<Staged> {
        let number = self.staged_count.fetch_add(1, Ordering::Relaxed);
        let file = self.root.join(STAGING_FOLDER).join(format!("{number}.{STAGED_ENDING}"));
        fs::write(&file, bytes).map_err(|error| cannot_write(&self.root.join(path), &error))?;
        Ok(Staged { file, entry: FileEntry { hashes: vec![hash_bytes(bytes)], ..entry } })
    }

    /// Puts the staged files in place. `inputs` are the files that the settings name, and `remake` is a line for
    /// `seeds.txt`. Returns warnings.
    pub fn commit(
        self,
        jobs: Vec<JobEntry>,
        inputs: &[PathBuf],
        remake: Option<String>,
        on_conflict: OnConflict,
    ) -> Result<Vec<Problem>> {
        let mut staged = std::mem::take(&mut *self.staged.lock().unwrap_or_else(PoisonError::into_inner));
        let mut changes = Changes::new(&self.root, &self.record, jobs, &staged, inputs);
        let index = self.write_aside(INDEX_FILE, index::page(&changes.record).as_bytes(), FileEntry::default())?;
        changes.record.files.insert(INDEX_FILE.into(), index.entry.clone());
        staged.insert(INDEX_FILE.into(), index);
        changes.look_at_targets(&staged)?;
        if on_conflict == OnConflict::Refuse && !changes.conflicts.is_empty() {
            return Err(changes.refusal());
        }

        // Both records are written before anything moves, so that a full disk stops the build here.
        let [during, after] = [&changes.record_meanwhile(), &changes.record]
            .map(|record| self.write_aside(RECORD_FILE, &record.to_bytes(), FileEntry::default()));
        let (during, after) = (during?, after?);
        remake.map_or(Ok(()), |line| seeds::note(&self.root, &line))?;
        self.move_file(&during.file, &self.root.join(RECORD_FILE))?;
        let mut warnings = Vec::new();
        if on_conflict == OnConflict::Keep {
            changes.conflicts.iter().try_for_each(|conflict| self.keep(conflict).map(|note| warnings.push(note)))?;
        }
        changes.to_write.iter().try_for_each(|path| self.move_file(&staged[path].file, &self.root.join(path)))?;
        for stale in changes.to_remove.iter().map(|path| self.root.join(path)) {
            fs::remove_file(&stale).map_err(|error| cannot_write(&stale, &error))?;
            // This fails, as it should, while the job's folder holds anything.
            stale.parent().map(fs::remove_dir);
        }
        self.move_file(&after.file, &self.root.join(RECORD_FILE))?;
        drop(fs::remove_file(self.root.join(WATCH_FILE)));
        Ok(warnings)
    }

    /// Moves a file of the user's into `kept/`, under a name that is free there.
    fn keep(&self, path: &str) -> Result<Problem> {
        let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut places =
            std::iter::once(path.to_owned()).chain(numbered).map(|name| self.root.join(KEPT_FOLDER).join(name));
        let place = places.find(|place| place.symlink_metadata().is_err()).expect("the numbers never run out");
        self.move_file(&self.root.join(path), &place)?;
        Ok(Problem::new(format!("your {path} is now {}", place.display())).warning())
    }

    fn move_file(&self, from: &Path, to: &Path) -> Result<()> {
        let with_folder = |_| to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to));
        fs::rename(from, to).or_else(with_folder).map_err(|error| cannot_write(to, &error))
    }

    fn clear_staging(&self) {
        // What fails here is left for the next build, and the folder stays while it holds anything of the user's.
        let folder = self.root.join(STAGING_FOLDER);
        let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        files
            .filter(|file| file.extension() == Some(STAGED_ENDING.as_ref()))
            .for_each(|file| drop(fs::remove_file(file)));
        drop(fs::remove_dir(folder));
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.clear_staging();
    }
}

/// A page with no jobs, for `watch` to show an error on when its very first build fails.
pub fn write_empty_index(root: &Path) -> Result<()> {
    Folder::open(root)?.commit(Vec::new(), &[], None, OnConflict::Refuse).map(drop)
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let (cause, hint) = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            ("the disk is full".to_owned(), "free some space, or build onto another disk with -o")
        }
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            ("a file stands where a folder must be".to_owned(), "move that file, or choose another folder with -o")
        }
        _ if path.is_file() => {
            ("it is in use or read-only".to_owned(), "close the program that has it open, such as a PDF viewer")
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            ("the folder is read-only".to_owned(), "work in a folder of your own, or choose one with -o")
        }
        _ => (error.to_string(), "choose another folder with -o"),
    };
    Problem::new(format!("{} cannot be written: {cause}", path.display())).hint(hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_says_what_to_do() {
        let said = |path: &str, kind: ErrorKind| cannot_write(Path::new(path), &kind.into()).to_string();
        assert_eq!(
            said("out/a.pdf", ErrorKind::StorageFull),
            "error: out/a.pdf cannot be written: the disk is full\n  help: free some space, or build onto another disk with -o"
        );
        assert_eq!(
            said("out", ErrorKind::PermissionDenied),
            "error: out cannot be written: the folder is read-only\n  help: work in a folder of your own, or choose one with -o"
        );
        assert_eq!(
            said("Cargo.toml", ErrorKind::PermissionDenied),
            "error: Cargo.toml cannot be written: it is in use or read-only\n  help: close the program that has it open, such \
             as a PDF viewer"
        );
    }
}
