//! `hexpress watch`: builds in a loop, over the files that the last build read.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use notify::{RecursiveMode, Watcher};

use super::args::Flags;
use super::terminal::{complain, say};
use super::{build_and_tell, open_index};
use crate::base::Result;
use crate::disk::Build;
use crate::disk::output::{INDEX_FILE, WATCH_FILE, watch_script, write_empty_index};

/// Editors save in several steps.
const SETTLING: Duration = Duration::from_millis(80);
/// Network drives send no events, so files are also looked at this often.
const POLLING: Duration = Duration::from_secs(1);

pub fn watch(build: &Build, flags: &Flags) -> Result<()> {
    let (mut last_good, mut is_open, mut inputs) = (0, !flags.open, Vec::new());
    loop {
        let (started, known) = (SystemTime::now(), inputs.clone());
        let before = stamps(&known);
        let error = match build_and_tell(build, flags) {
            Ok(report) => {
                (inputs, last_good) =
                    (report.inputs, started.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos());
                None
            }
            Err(error) => {
                complain(&error);
                inputs.clone_from(&error.inputs);
                Some(error.to_string())
            }
        };
        if !flags.output.join(INDEX_FILE).exists() {
            write_empty_index(&flags.output)?;
        }
        // The terminal has already shown all that the page would.
        drop(fs::write(flags.output.join(WATCH_FILE), watch_script(last_good, error.as_deref())));
        if !std::mem::replace(&mut is_open, true) {
            open_index(flags);
        }
        let after = stamps(&inputs);
        if !flags.quiet {
            say("Watching for changes. Press Ctrl+C to stop.");
        }
        let is_newer = |stamp: &Stamp| stamp.is_some_and(|(saved, _)| saved > started && saved <= SystemTime::now());
        if stamps(&known) == before && !after.iter().any(is_newer) {
            wait_for_change(&inputs, &after);
        }
    }
}

/// When a file was last saved, and its length; `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamps(paths: &[PathBuf]) -> Vec<Stamp> {
    paths.iter().map(|path| path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())))).collect()
}

/// Watches folders and not files, since many editors save by replacing a file.
fn wait_for_change(inputs: &[PathBuf], built: &[Stamp]) {
    let (wake, woken) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(wake.clone()).ok();
    let folder_of =
        |path: &PathBuf| if path.is_dir() { path.clone() } else { Path::new(".").join(path).with_file_name("") };
    for folder in inputs.iter().map(folder_of).collect::<BTreeSet<_>>() {
        watcher.as_mut().map(|watcher| watcher.watch(&folder, RecursiveMode::NonRecursive));
    }
    while stamps(inputs) == built {
        drop(woken.recv_timeout(POLLING));
    }
    std::thread::sleep(SETTLING);
}
