//! Finds the pictures in a folder of tiles, and in the folders inside it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::base::{Place, Problem, RECORD_FILE, Result, quoted};
use crate::settings::{Found, Reader};

const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg", "svgz"];
/// What scanners and phones also save.
const UNREADABLE: [&str; 5] = ["tif", "tiff", "heic", "heif", "avif"];

/// Each picture's name as the user would type it, and its path, in order of the names. The folders in `others` have
/// entries of their own.
pub fn find(typed: &str, others: &[PathBuf], reader: &Reader, place: &Place) -> Result<Vec<(String, PathBuf)>> {
    let top = reader.locate(typed);
    // Links may lead round in a circle.
    let mut seen: BTreeSet<Found> = others.iter().chain([&top]).filter_map(|path| reader.world.find(path)).collect();
    let (mut waiting, mut found) = (vec![(typed.to_owned(), top)], Vec::new());
    while let Some((folder, path)) = waiting.pop() {
        for own_name in entries(&folder, &path, reader).map_err(|problem| problem.at(place))? {
            let entry = path.join(&own_name);
            let name = format!("{}/{own_name}", folder.trim_end_matches(['/', '\\']));
            let extension = entry.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if own_name.starts_with('.') {
                continue;
            } else if let Some(inner @ Found::Folder(_)) = reader.world.find(&entry) {
                let is_output = reader.is_file(&entry.join(RECORD_FILE));
                if !is_output && seen.insert(inner) {
                    waiting.push((name, entry));
                }
            } else if PICTURES.contains(&extension.as_str()) && reader.is_file(&entry) {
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

fn entries(typed: &str, path: &Path, reader: &Reader) -> Result<BTreeSet<String>> {
    reader.list(path).map_err(|error| match reader.world.find(path) {
        Some(Found::File) => {
            Problem::new(format!("{} is a file", quoted(typed))).hint("name the folder that holds your tiles")
        }
        None => Problem::new(format!("there is no folder {}", quoted(typed)))
            .hint("check its spelling; a path in the settings starts from the settings file's folder"),
        _ => Problem::new(format!("the folder {} cannot be read: {error}", quoted(typed)))
            .hint("check that you can open it"),
    })
}
