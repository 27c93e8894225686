//! The file system as a [`World`].

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::settings::{Found, World};

/// The files on the disk, with paths that start from one folder.
#[derive(Clone, Debug)]
pub struct Disk {
    folder: PathBuf,
}

impl Disk {
    /// `folder` is that of the settings.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    pub(super) fn place(&self, path: &Path) -> PathBuf {
        Some(self.folder.join(path)).filter(|path| !path.as_os_str().is_empty()).unwrap_or(".".into())
    }
}

impl World for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let (file, mut bytes) = (File::open(self.place(path))?, Vec::new());
        let length = file.metadata()?.len();
        // A pipe has no length to go by, so the read is bounded too.
        if length > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<BTreeSet<String>> {
        Ok(self.place(folder).read_dir()?.flatten().map(|entry| entry.file_name().to_string_lossy().into()).collect())
    }

    fn find(&self, path: &Path) -> Option<Found> {
        let path = self.place(path);
        Some(if path.metadata().ok()?.is_dir() { Found::Folder(path.canonicalize().ok()?) } else { Found::File })
    }
}
