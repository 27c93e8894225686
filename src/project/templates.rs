//! The commented settings files that `hexpress init` writes. Each is built by a test.

use crate::base::{Problem, Result};

pub struct Template {
    pub name: &'static str,
    /// What the studio calls it.
    pub title: &'static str,
    pub settings: &'static str,
    /// The files that its settings name, by path.
    pub files: &'static [(&'static str, &'static [u8])],
}

/// `template!("army", "Two armies", "army.csv")` is `templates/army.yaml`, which names `templates/army.csv`.
macro_rules! template {
    ($name:literal, $title:literal $(, $file:literal)*) => {
        Template {
            name: $name,
            title: $title,
            settings: include_str!(concat!("../../templates/", $name, ".yaml")),
            files: &[$(($file, include_bytes!(concat!("../../templates/", $file)))),*],
        }
    };
}

#[rustfmt::skip]
pub static TEMPLATES: &[Template] = &[
    template!("starter", "A starter kit"),
    template!("campaign", "A campaign with its counters"),
    template!("tiles", "Large wilderness tiles"),
    template!("river-tiles", "Small tiles with rivers"),
    template!("counters", "A party and its foes"),
    template!("counters-bw", "Counters in black and white"),
    template!("army", "Two armies from a spreadsheet", "army.csv"),
    template!("wargame", "A wargame’s order of battle", "wargame.csv"),
    template!("party", "Five heroes, as counters and standees"),
    template!("bestiary", "A bestiary with your own creatures", "my-creatures.csv"),
    template!("geomorphs", "Dungeon tiles to shuffle"),
    template!("miniature-geomorphs", "Dungeon tiles for miniatures"),
    template!("dungeon", "A dungeon of two levels"),
    template!("cellar", "A small dungeon of your own"),
    template!("inn", "An inn of two storeys"),
    template!("drawn", "A dungeon drawn in text", "barrow.txt"),
    template!("labyrinth", "A labyrinth"),
    template!("side-view", "A dungeon seen from the side"),
    template!("own-geomorphs", "A dungeon from your own tiles", "my-tiles/crossroads.svg", "my-tiles/hall.svg"),
    template!("region", "A region on one page"),
    template!("poster", "A campaign map as a poster"),
    template!("colouring-map", "A map to colour in"),
    template!("dice-map", "A map rolled with dice"),
    template!("lairs", "Lairs for a map that you have"),
    template!("battlemap", "Ground to fight on"),
    template!("pointcrawl", "A solo wilderness"),
    template!("mapless", "A solo gamebook"),
    template!("crawl-tables", "Solo crawls with your own tables", "my-tables.yaml"),
    template!("evening", "A whole evening’s play"),
];

pub fn find(typed: &str) -> Result<&'static Template> {
    let found = TEMPLATES.iter().find(|template| template.name == crate::base::named::fold(typed));
    found.ok_or_else(|| Problem::unknown("template", typed, TEMPLATES.iter().map(|template| template.name)))
}
