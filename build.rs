//! Embeds `symbols/figures/`, so that a new figure is a row and a drawing, and no Rust.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "symbols/figures";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let out = env::var_os("OUT_DIR").expect("cargo runs this");

    // The schema needs the names as a constant. The rest of each row is read when it is needed.
    let catalogue = fs::read_to_string(Path::new(FOLDER).join("catalogue.csv"))?;
    let names = catalogue.lines().skip(1).filter(|row| !row.is_empty()).filter_map(|row| row.split(',').next());
    let names: Vec<&str> = names.map(|name| name.trim_matches('"')).collect();
    fs::write(Path::new(&out).join("figure_names.rs"), format!("&{names:?}"))?;

    let mut sheets = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        if let Some(name) = entry?.file_name().to_string_lossy().strip_suffix(".svg") {
            let path = format!("/{FOLDER}/{name}.svg");
            sheets.push(format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})))"));
        }
    }
    sheets.sort();
    fs::write(Path::new(&out).join("figure_sheets.rs"), format!("&[{}]", sheets.join(",\n")))
}
