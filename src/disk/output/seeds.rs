//! `seeds.txt`: a line for each build that had no seed, the newest last. It is only ever added to.

use std::fs::OpenOptions;
use std::io::{self, Read, Write};
use std::path::Path;

use super::cannot_write;
use crate::base::Result;

const SEEDS_FILE: &str = "seeds.txt";

pub fn note(folder: &Path, line: &str) -> Result<()> {
    let path = folder.join(SEEDS_FILE);
    append(&path, line).map_err(|error| cannot_write(&path, &error))
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    let (mut file, mut noted) = (OpenOptions::new().read(true).append(true).create(true).open(path)?, Vec::new());
    file.read_to_end(&mut noted)?;
    let line = format!("{line}\n");
    // `watch` builds with one seed many times.
    if noted.ends_with(line.as_bytes()) {
        return Ok(());
    }
    let start = if noted.is_empty() || noted.ends_with(b"\n") { "" } else { "\n" };
    file.write_all(format!("{start}{line}").as_bytes())
}
