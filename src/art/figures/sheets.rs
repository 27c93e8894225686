//! The sheets in `symbols/figures/`, each parsed when it is first drawn.

use std::sync::OnceLock;

use crate::art::sheet::Sheet;

/// Each one's name and text, as `build.rs` found them.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/figure_sheets.rs"));
/// The one sheet that is no figure's.
pub const WEAPONS: &str = "weapons";

pub fn named(name: &str) -> &'static Sheet {
    static PARSED: [OnceLock<Sheet>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];
    let place = SOURCES.iter().position(|source| source.0 == name);
    let place = place.unwrap_or_else(|| panic!("there is no symbols/figures/{name}.svg"));
    PARSED[place].get_or_init(|| Sheet::parse(SOURCES[place].1))
}
