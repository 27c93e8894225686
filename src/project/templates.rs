//! The commented settings files that `hexpress init` writes. Each is built by a test.

use crate::base::{Problem, Result};

pub struct Template {
    pub name: &'static str,
    pub settings: &'static str,
    /// The files that its settings name, by path.
    pub files: &'static [(&'static str, &'static [u8])],
}

/// `template!("army", "army.csv")` is `templates/army.yaml`, which names `templates/army.csv`.
macro_rules! template {
    ($name:literal $(, $file:literal)*) => {
        Template {
            name: $name,
            settings: include_str!(concat!("../../templates/", $name, ".yaml")),
            files: &[$(($file, include_bytes!(concat!("../../templates/", $file)))),*],
        }
    };
}

#[rustfmt::skip]
pub static TEMPLATES: &[Template] = &[
    template!("starter"),
    template!("tiles"),
    template!("river-tiles"),
    template!("counters"),
    template!("counters-bw"),
    template!("army", "army.csv"),
    template!("geomorphs"),
    template!("miniature-geomorphs"),
    template!("dungeon"),
    template!("labyrinth"),
    template!("side-view"),
    template!("own-geomorphs", "my-tiles/crossroads.svg", "my-tiles/hall.svg"),
    template!("region"),
    template!("poster"),
    template!("colouring-map"),
    template!("dice-map"),
    template!("lairs"),
    template!("battlemap"),
    template!("pointcrawl"),
    template!("mapless"),
    template!("crawl-tables", "my-tables.yaml"),
    template!("evening"),
];

pub fn find(typed: &str) -> Result<&'static Template> {
    let found = TEMPLATES.iter().find(|template| template.name == crate::base::named::fold(typed));
    found.ok_or_else(|| Problem::unknown("template", typed, TEMPLATES.iter().map(|template| template.name)))
}
