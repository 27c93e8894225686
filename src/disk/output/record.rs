//! The output folder's record of what hexpress wrote there.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_128};

use crate::base::{Problem, RECORD_FILE, Result};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// In the order in which `index.html` lists them.
    pub jobs: Vec<JobEntry>,
    /// By path, with `/` between folders.
    pub files: BTreeMap<String, FileEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobEntry {
    pub name: String,
    pub title: Option<String>,
    pub seed: String,
    pub summary: String,
    /// Those of its last build.
    pub formats: Vec<String>,
    /// Stands for the settings and files of its last build. A file of another edition is out of date.
    pub edition: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FileEntry {
    pub job: Option<String>,
    pub format: Option<String>,
    pub edition: Option<String>,
    #[serde(default)]
    pub is_for_players: bool,
    /// Of what hexpress wrote. While a build replaces the file there are two, so that a kill leaves it known.
    pub hashes: Vec<String>,
}

impl Record {
    /// A missing or damaged record vouches for no file, so nothing is replaced on its word.
    pub fn load(folder: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let bytes = std::fs::read(folder.join(RECORD_FILE)).unwrap_or_default();
        if serde_json::from_slice::<Head>(&bytes).is_ok_and(|head| head.version > VERSION) {
            let problem = Problem::new(format!("{} was written by a newer hexpress", folder.display()));
            return Err(problem.hint("install the newer hexpress, or build into another folder with -o"));
        }
        let empty = Self { version: VERSION, jobs: Vec::new(), files: BTreeMap::new() };
        let mut record: Self = serde_json::from_slice(&bytes).unwrap_or(empty);
        record.files.retain(|path, _| Path::new(path).components().all(|part| matches!(part, Component::Normal(_))));
        // A record without editions does not say whose a file is, but the players' pieces are named for them.
        for (path, file) in record.files.iter_mut().filter(|(_, file)| file.edition.is_none()) {
            file.is_for_players = path.contains("/players");
        }
        Ok(record)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("the record is plain data")
    }

    /// Each path with each of its hashes. Paths are in lower case, as `Tiles.pdf` is `tiles.pdf` on most computers.
    pub fn written(&self) -> HashSet<(String, &str)> {
        let pairs = self.files.iter().flat_map(|(path, file)| file.hashes.iter().map(move |hash| (path, hash)));
        pairs.map(|(path, hash)| (path.to_lowercase(), hash.as_str())).collect()
    }
}

pub fn hash_bytes(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

pub fn hash_file(path: &Path) -> io::Result<String> {
    let (mut file, mut hash, mut buffer) = (File::open(path)?, Xxh3Default::new(), [0; 1 << 14]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(format!("{:032x}", hash.digest128())),
            count => hash.update(&buffer[..count]),
        }
    }
}
