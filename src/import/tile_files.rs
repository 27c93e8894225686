//! Finds the pictures in a folder of tiles, and in the folders inside it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::base::RECORD_FILE;
use crate::base::problem::{Place, Problem, Result, quoted};
use crate::settings::Reader;

const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg", "svgz"];
/// What scanners and phones also save.
const UNREADABLE: [&str; 5] = ["tif", "tiff", "heic", "heif", "avif"];

/// Each picture's name as the user would type it, and its path, in order of the names. The folders in `others` have
/// entries of their own.
pub fn find(typed: &str, others: &[PathBuf], reader: &Reader, place: &Place) -> Result<Vec<(String, PathBuf)>> {
    let top = reader.locate(typed);
    // Links may lead round in a circle.
    let mut seen: BTreeSet<PathBuf> = others.iter().chain([&top]).filter_map(|path| path.canonicalize().ok()).collect();
    let (mut waiting, mut found) = (vec![(typed.to_owned(), top)], Vec::new());
    while let Some((folder, path)) = waiting.pop() {
        reader.depend_on(&path);
        for entry in entries(&folder, &path).map_err(|problem| problem.at(place))? {
            let own_name = entry.file_name().unwrap_or_default().to_string_lossy();
            let name = format!("{}/{own_name}", folder.trim_end_matches(['/', '\\']));
            let extension = entry.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if own_name.starts_with('.') {
                continue;
            } else if entry.is_dir() {
                let is_output = entry.join(RECORD_FILE).exists();
                if !is_output && entry.canonicalize().is_ok_and(|path| seen.insert(path)) {
                    waiting.push((name, entry));
                }
            } else if PICTURES.contains(&extension.as_str()) && entry.is_file() {
                found.push((name, entry));
            } else if UNREADABLE.contains(&extension.as_str()) {
                let problem =
                    place.problem(format!("{name} is a sort of picture that cannot be read, and is left out"));
                reader.report(problem.hint("save it as PNG or JPEG").warning());
            }
        }
    }
    found.sort();
    if found.is_empty() {
        let problem = place.problem(format!("the folder {} holds no tiles", quoted(typed)));
        return Err(problem.hint("put one PNG, JPEG or SVG picture in it for each tile"));
    }
    Ok(found)
}

fn entries(typed: &str, path: &Path) -> Result<BTreeSet<PathBuf>> {
    let entries = path.read_dir().map_err(|error| match path {
        _ if path.is_file() => {
            Problem::new(format!("{} is a file", quoted(typed))).hint("name the folder that holds your tiles")
        }
        _ if !path.exists() => Problem::new(format!("there is no folder {}", quoted(typed)))
            .hint("check its spelling; a path in the settings starts from the settings file's folder"),
        _ => Problem::new(format!("the folder {} cannot be read: {error}", quoted(typed)))
            .hint("check that you can open it"),
    })?;
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}
