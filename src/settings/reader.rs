//! The state of one reading of the settings: the problems found so far, and the files that were opened.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::{Found, Node, World, text_file};
use crate::base::limits::{FILE_BYTES, OWN_JSON_BYTES};
use crate::base::{Problem, Result, Source, nearest, quoted};

pub struct Reader {
    pub world: Arc<dyn World>,
    problems: RefCell<Vec<Problem>>,
    inputs: RefCell<Vec<Dependency>>,
}

/// A file or folder that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dependency {
    pub path: PathBuf,
    /// Of its bytes or its names. `None` if it could not be read.
    pub digest: Option<u64>,
}

impl Dependency {
    pub fn is_unchanged(&self, world: &dyn World) -> bool {
        self.digest
            == match world.find(&self.path) {
                Some(Found::Folder(_)) => world.list(&self.path).ok().as_ref().map(digest_of_names),
                _ => world.read(&self.path, OWN_JSON_BYTES).ok().as_deref().map(xxh3_64),
            }
    }
}

fn digest_of_names(names: &BTreeSet<String>) -> u64 {
    xxh3_64(format!("{names:?}").as_bytes())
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
    pub fn new(world: Arc<dyn World>) -> Self {
        Self { world, problems: RefCell::default(), inputs: RefCell::default() }
    }

    /// Notes an error or a warning. Reading goes on, so that one run reports all that it can.
    pub fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }

    /// The value, or `None` once its problem is noted.
    pub fn accept<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    pub fn error_count(&self) -> usize {
        self.problems.borrow().iter().filter(|problem| !problem.is_warning()).count()
    }

    /// The problems and the dependencies that were noted since it was last called.
    pub fn take(&self) -> (Vec<Problem>, Vec<Dependency>) {
        (self.problems.take(), self.inputs.take())
    }

    /// Undoes a [`Self::take`].
    pub fn put_back(&self, (problems, inputs): (Vec<Problem>, Vec<Dependency>)) {
        self.problems.borrow_mut().extend(problems);
        self.inputs.borrow_mut().extend(inputs);
    }

    /// The file that `node` names.
    pub fn file(&self, node: &Node) -> Result<Input> {
        node.parse(|name| self.open(name, self.locate(name), FILE_BYTES))
    }

    /// Where a typed path leads. A path that was typed on Windows works everywhere.
    pub fn locate(&self, typed: &str) -> PathBuf {
        let exact = PathBuf::from(typed.trim());
        if self.world.find(&exact).is_some() {
            return exact;
        }
        Path::new(&typed.trim().replace('\\', "/")).iter().fold(PathBuf::new(), |folder, part| {
            let exact = folder.join(part);
            if self.world.find(&exact).is_some() { exact } else { self.in_other_case(&exact).unwrap_or(exact) }
        })
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.world.find(path) == Some(Found::File)
    }

    /// The names in a folder.
    pub fn list(&self, path: &Path) -> io::Result<BTreeSet<String>> {
        let names = self.world.list(path);
        self.inputs
            .borrow_mut()
            .push(Dependency { path: path.into(), digest: names.as_ref().ok().map(digest_of_names) });
        names
    }

    /// Reads a whole file of at most `limit` bytes. `name` is what errors call it.
    pub fn open(&self, name: &str, path: PathBuf, limit: u64) -> Result<Input> {
        let bytes = self.world.read(&path, limit);
        self.inputs.borrow_mut().push(Dependency { path: path.clone(), digest: bytes.as_deref().ok().map(xxh3_64) });
        let bytes = bytes.map_err(|error| match error.kind() {
            _ if matches!(self.world.find(&path), Some(Found::Folder(_))) => {
                Problem::new(format!("{name} is a folder")).hint("name a file in it")
            }
            ErrorKind::FileTooLarge => Problem::new(format!("{name} is larger than {} MB", limit / 1_000_000))
                .hint("check that it is the right file, or split it"),
            ErrorKind::NotFound => self.missing(name, &path),
            _ => Problem::new(format!("{name} cannot be read: {error}")).hint("close any program that has it open"),
        })?;
        Ok(Input { name: name.to_owned(), path, bytes })
    }

    fn siblings(&self, path: &Path) -> BTreeSet<String> {
        self.world.list(path.parent().unwrap_or(Path::new(""))).unwrap_or_default()
    }

    /// The one file whose name differs from this only in letter case.
    fn in_other_case(&self, path: &Path) -> Option<PathBuf> {
        let wanted = path.file_name()?.to_string_lossy().to_lowercase();
        let alike: Vec<String> = self.siblings(path).into_iter().filter(|name| name.to_lowercase() == wanted).collect();
        if let [only] = &alike[..] { Some(path.with_file_name(only)) } else { None }
    }

    fn missing(&self, name: &str, path: &Path) -> Problem {
        let (wanted, names) = (path.file_name().unwrap_or_default().to_string_lossy(), self.siblings(path));
        // Notepad adds `.txt` to a name, and Windows then hides it.
        let with_txt = names.iter().find(|name| name.strip_suffix(".txt") == Some(&wanted));
        let hint = match nearest(&wanted, names.iter().map(String::as_str)) {
            _ if let Some(found) = with_txt => format!("it was saved as {}: take `.txt` off its name", quoted(found)),
            Some(similar) => format!("did you mean {}?", quoted(similar)),
            None if name.contains(char::is_control) => "write a path with / or in 'single quotes'".to_owned(),
            None if name == "hexpress.yaml" => "run `hexpress init` to make one, or name your settings file".to_owned(),
            None => "check its spelling; a path in the settings starts from the settings file's folder".to_owned(),
        };
        Problem::new(format!("there is no file {}", quoted(name))).hint(hint)
    }
}
