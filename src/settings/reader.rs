//! The state of one reading of the settings: the problems found so far, and the files that were opened.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Node, text_file};
use crate::base::limits::FILE_BYTES;
use crate::base::problem::{Problem, Result, Source, quoted};

pub struct Reader {
    /// Paths in the settings are relative to this.
    folder: PathBuf,
    problems: RefCell<Vec<Problem>>,
    inputs: RefCell<Vec<PathBuf>>,
    /// Of the files that were opened since it was last taken.
    digest: Cell<u64>,
}

/// A file that the user named.
pub struct Input {
    /// As it was typed.
    pub name: String,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn text(&self) -> Result<Arc<Source>> {
        Ok(Source::new(&self.name, text_file::decode(&self.name, &self.bytes)?))
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

impl Reader {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            problems: RefCell::default(),
            inputs: RefCell::default(),
            digest: Cell::default(),
        }
    }

    /// Notes an error or a warning. Reading goes on, so that one run reports all that it can.
    pub fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }

    /// The value, or `None` once its problem is noted.
    pub fn accept<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    /// Reads something only to learn which files it names.
    pub fn quietly(&self, read: impl FnOnce()) {
        let noted = self.problems.borrow().len();
        read();
        self.problems.borrow_mut().truncate(noted);
    }

    /// Stands for the bytes of all the files that were opened since it was last called.
    pub fn take_digest(&self) -> u64 {
        self.digest.take()
    }

    pub fn error_count(&self) -> usize {
        self.problems.borrow().iter().filter(|problem| !problem.is_warning()).count()
    }

    /// The problems, and every path that the build depends on, whether or not it was found.
    pub fn finish(self) -> (Vec<Problem>, Vec<PathBuf>) {
        (self.problems.into_inner(), self.inputs.into_inner())
    }

    /// The file that `node` names.
    pub fn file(&self, node: &Node) -> Result<Input> {
        node.parse(|name| self.open(name, self.locate(name), FILE_BYTES))
    }

    /// Where a typed path leads. A path that was typed on Windows works everywhere.
    pub fn locate(&self, typed: &str) -> PathBuf {
        let exact = self.folder.join(typed.trim());
        if exact.exists() {
            return exact;
        }
        let slashed = typed.trim().replace('\\', "/");
        Path::new(&slashed).iter().fold(self.folder.clone(), |folder, part| {
            let exact = folder.join(part);
            if exact.exists() { exact } else { in_other_case(&exact).unwrap_or(exact) }
        })
    }

    /// Makes `watch` look at a path, such as a folder of pictures, and keeps the build from replacing it.
    pub fn depend_on(&self, path: &Path) {
        self.inputs.borrow_mut().push(path.to_owned());
    }

    /// Reads a whole file of at most `limit` bytes. `name` is what errors call it.
    pub fn open(&self, name: &str, path: PathBuf, limit: u64) -> Result<Input> {
        self.depend_on(&path);
        let unreadable = |error: io::Error| unreadable(name, &path, &error);
        let details = path.metadata().map_err(unreadable)?;
        if details.is_dir() {
            return Err(Problem::new(format!("{name} is a folder")).hint("name a file in it"));
        }
        let mut bytes = Vec::new();
        // A pipe has no length to go by, so the read is bounded too.
        if details.len() <= limit {
            File::open(&path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
        }
        if details.len().max(bytes.len() as u64) > limit {
            let message = format!("{name} is larger than {} MB", limit / 1_000_000);
            return Err(Problem::new(message).hint("check that it is the right file, or split it"));
        }
        self.digest.update(|digest| xxh3_64_with_seed(&bytes, digest));
        Ok(Input { name: name.to_owned(), path, bytes })
    }
}

fn siblings(path: &Path) -> Vec<String> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

/// The one file whose name differs from this only in letter case.
fn in_other_case(path: &Path) -> Option<PathBuf> {
    let wanted = path.file_name()?.to_string_lossy().to_lowercase();
    let alike: Vec<String> = siblings(path).into_iter().filter(|name| name.to_lowercase() == wanted).collect();
    if let [only] = &alike[..] { Some(path.with_file_name(only)) } else { None }
}

fn unreadable(name: &str, path: &Path, error: &io::Error) -> Problem {
    if error.kind() != ErrorKind::NotFound {
        return Problem::new(format!("{name} cannot be read: {error}")).hint("close any program that has it open");
    }
    let (wanted, names) = (path.file_name().unwrap_or_default().to_string_lossy(), siblings(path));
    // Notepad adds `.txt` to a name, and Windows then hides it.
    let with_txt = names.iter().find(|name| name.strip_suffix(".txt") == Some(&wanted));
    let hint = match crate::base::named::nearest(&wanted, names.iter().map(String::as_str)) {
        _ if let Some(found) = with_txt => format!("it was saved as {}: take `.txt` off its name", quoted(found)),
        Some(similar) => format!("did you mean {}?", quoted(similar)),
        None if name.contains(char::is_control) => "write a path with / or in 'single quotes'".to_owned(),
        None if name == "hexpress.yaml" => "run `hexpress init` to make one, or name your settings file".to_owned(),
        None => "check its spelling; a path in the settings starts from the settings file's folder".to_owned(),
    };
    Problem::new(format!("there is no file {}", quoted(name))).hint(hint)
}
