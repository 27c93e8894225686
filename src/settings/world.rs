//! The only way in for the user's files.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// Where the files that settings name come from. Paths start from the settings' folder.
pub trait World: Send + Sync {
    /// A whole file. One of more than `limit` bytes is refused with [`ErrorKind::FileTooLarge`].
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The names of the files and folders in a folder.
    fn list(&self, folder: &Path) -> io::Result<BTreeSet<String>>;

    /// What is at a path, if anything.
    fn find(&self, path: &Path) -> Option<Found>;
}

/// What a [`World`] has at a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Found {
    /// A file.
    File,
    /// A folder, with the one path that stands for all that lead to it.
    Folder(PathBuf),
}

/// Files that are held in memory. Cloning it copies none of them.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<PathBuf, Arc<[u8]>>);

impl Memory {
    /// Adds a file, or replaces it. Its folders need no adding.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>) {
        self.0.insert(plain(path.as_ref()), bytes.into());
    }

    /// Takes a file out, if it is there.
    pub fn remove(&mut self, path: impl AsRef<Path>) {
        self.0.remove(&plain(path.as_ref()));
    }

    fn names_in(&self, folder: &Path) -> impl Iterator<Item = String> {
        let folder = plain(folder);
        let inside = self.0.range(folder.clone()..).map_while(move |(path, _)| path.strip_prefix(&folder).ok());
        inside.filter_map(|rest| Some(rest.iter().next()?.to_string_lossy().into_owned()))
    }
}

impl World for Memory {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.0.get(&plain(path)).ok_or(ErrorKind::NotFound)?;
        if bytes.len() as u64 > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes.to_vec()) }
    }

    fn list(&self, folder: &Path) -> io::Result<BTreeSet<String>> {
        let names = BTreeSet::from_iter(self.names_in(folder));
        if names.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(names) }
    }

    fn find(&self, path: &Path) -> Option<Found> {
        let folder = || self.names_in(path).next().map(|_| Found::Folder(plain(path)));
        self.0.contains_key(&plain(path)).then_some(Found::File).or_else(folder)
    }
}

/// Without `.`, and without `..` where that has a folder to leave.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components().filter(|part| *part != Component::CurDir) {
        if part != Component::ParentDir || plain.ends_with("..") || !plain.pop() {
            plain.push(part);
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_has_the_folders_of_its_files() {
        let mut memory = Memory::default();
        ["art/orc.png", "art/old/elf.png", "art.csv"].into_iter().for_each(|path| memory.insert(path, *b"abc"));
        assert_eq!(Vec::from_iter(memory.list(Path::new("./art/")).unwrap()), ["old", "orc.png"]);
        assert_eq!(memory.find(Path::new("art/old/..")), Some(Found::Folder("art".into())));
        assert_eq!(memory.find(Path::new("ar")), None);
        assert_eq!(memory.read(Path::new("art/../art.csv"), 3).unwrap(), b"abc");
        assert_eq!(memory.read(Path::new("art.csv"), 2).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}
