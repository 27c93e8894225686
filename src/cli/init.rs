//! `hexpress init`: writes a template with a fresh seed, and never overwrites.

use std::fs;
use std::path::{Path, PathBuf};

use super::args::SETTINGS_FILE;
use super::terminal::say;
use crate::base::{Problem, Result};
use crate::disk::fresh_seed;
use crate::disk::output::{STAGED_ENDING, cannot_write};
use crate::project::{schema, templates};

/// Editors that know YAML find it by the comment on the settings' first line.
const SCHEMA_FILE: &str = ".hexpress-schema.json";

pub fn init(name: &str, folder: &Path) -> Result<()> {
    let template = templates::find(name)?;
    let reseeded =
        |line: &str| if line.starts_with("seed:") { format!("seed: {}\n", fresh_seed()) } else { format!("{line}\n") };
    let body: String = template.settings.lines().map(reseeded).collect();
    let settings = format!("# yaml-language-server: $schema={SCHEMA_FILE}\n{body}");
    let files: Vec<(&str, &[u8])> =
        [(SETTINGS_FILE, settings.as_bytes())].into_iter().chain(template.files.iter().copied()).collect();
    if let Some((name, _)) = files.iter().find(|(name, _)| folder.join(name).symlink_metadata().is_ok()) {
        let problem = Problem::new(format!("{name} is already here, and `init` never overwrites"));
        return Err(problem.hint("run `hexpress build` to use it; to start afresh, rename it or go to an empty folder"));
    }
    let schema = schema::schema().to_string();
    let beside = (!folder.join(SCHEMA_FILE).exists()).then_some((SCHEMA_FILE, schema.as_bytes()));
    let all = beside.iter().chain(files.iter().rev()).map(|&(name, bytes)| (folder.join(name), bytes));
    create_all(&all.collect::<Vec<_>>())?;
    let names: Vec<&str> = files.iter().map(|(name, _)| *name).collect();
    say(format!("Wrote {}. Edit it in Notepad or any text editor, then run: hexpress build", names.join(" and ")));
    Ok(())
}

/// Gives the files their names only when all are whole, so that a failure leaves nothing in the next try's way.
fn create_all(files: &[(PathBuf, &[u8])]) -> Result<()> {
    let aside = |path: &Path| path.with_added_extension(STAGED_ENDING);
    let failed = |path: &Path, error| {
        for (path, _) in files {
            drop(fs::remove_file(aside(path)));
        }
        cannot_write(path, &error).hint("go to a folder of your own that has room, and try again")
    };
    for (path, bytes) in files {
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(aside(path), bytes));
        written.map_err(|error| failed(path, error))?;
    }
    files.iter().try_for_each(|(path, _)| fs::rename(aside(path), path).map_err(|error| failed(path, error)))
}
