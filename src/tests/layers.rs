//! The shape of the source, as `docs/architecture.md` tells it.

use std::collections::BTreeMap;
use std::path::Path;

/// From the bottom up. Each layer may use those in the rows before its own.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["model", "settings", "scene"],
    &["rules", "import", "art", "layout", "export"],
    &["kinds"],
    &["project"],
    &["disk"],
    &["cli"],
];

/// Each file's path below `src`, and its code without comments and without the tests at its end.
fn sources() -> BTreeMap<String, String> {
    let (mut found, mut waiting) = (BTreeMap::new(), vec![Path::new("src").to_owned()]);
    while let Some(path) = waiting.pop() {
        let name = path.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") && name.contains('/') && !name.contains("tests") {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            found.insert(name, Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n"));
        }
    }
    found
}

/// The first two names of every path into the crate that a file spells.
fn paths(file: &str, code: &str) -> Vec<Vec<String>> {
    let module: Vec<&str> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:{".contains(letter));
    let path = |word: &str| {
        let names: Vec<&str> = word.trim_start_matches('{').split("::").collect();
        let ups = names.iter().take_while(|&&name| name == "super").count();
        let start = if names[0] == "crate" { 0 } else { module.len().checked_sub(ups).filter(|_| ups > 0)? };
        let names = module[..start].iter().chain(&names[ups.max(1)..]).take(2);
        Some(names.map(|name| name.trim_start_matches('{').to_owned()).collect())
    };
    words.filter(|word| word.contains("::")).filter_map(path).collect()
}

fn height(layer: &str) -> usize {
    LAYERS.iter().position(|row| row.contains(&layer)).unwrap_or_else(|| panic!("{layer} is no layer"))
}

/// The files outside `allowed` whose code has any of these words.
fn using(words: &[&str], allowed: &[&str]) -> Vec<String> {
    let is_at_fault = |(file, code): &(String, String)| {
        words.iter().any(|word| code.contains(word)) && !allowed.iter().any(|start| file.starts_with(start))
    };
    sources().into_iter().filter(is_at_fault).map(|(file, _)| file).collect()
}

#[test]
fn a_path_is_followed_from_its_file() {
    let found = paths("kinds/tiles/set.rs", "use super::super::hexmap::Key;\nlet x = crate::art::pen(super::KIND);");
    assert_eq!(found, [["kinds", "hexmap"], ["art", "pen"], ["kinds", "tiles"]]);
}

#[test]
fn imports_run_downwards_and_no_kind_knows_another() {
    let mut faults = Vec::new();
    for (file, code) in sources() {
        let own: Vec<&str> = file.split('/').collect();
        for path in paths(&file, &code) {
            let is_kind = |name: &String| name != "shared" && Path::new("src/kinds").join(name).is_dir();
            let is_other_kind = own[0] == "kinds" && path[0] == "kinds" && is_kind(&path[1]) && path[1] != own[1];
            if is_other_kind || path[0] != own[0] && height(&path[0]) >= height(own[0]) {
                faults.push(format!("{file} uses {}", path.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_engine_knows_no_disk_clock_or_chance() {
    let words =
        ["std::fs", "std::env", "std::time", "std::process", "rand::random", "rand::rng", ".exists()", ".read_dir("];
    assert_eq!(using(&words, &["disk/", "cli/"]), [""; 0]);
}

#[test]
fn only_the_theme_knows_the_styles_and_their_colours() {
    let words = ["Style::Colour", "Style::Primary", "Style::Bw", "Style::Outline", "Colour::hex("];
    assert_eq!(using(&words, &["scene/theme/", "base/colour.rs"]), [""; 0]);
}
