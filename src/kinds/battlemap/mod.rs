//! `kind: battlemap`: ground to fight on, at the counters' size.

mod settings;

use self::settings::Settings;
use super::shared::battlemap::Sheets;
use super::{Content, Kind, Offer, Recipe};
use crate::art::battlemap;
use crate::base::{Result, Seed};
use crate::export::json::Json;
use crate::layout::{Print, Printing, lay_out};
use crate::model::battlemap::{Battlemap, Surface, Venue};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "battlemap",
    about: "A room, a cave or open country to fight on, with one cell to a counter.",
    offer: Offer {
        place: 4,
        title: "Battlemap",
        pitch: "Ground to fight on, an inch to a cell",
        is_rolled: true,
        first: &["scene", "style", "grid", "pages", "paper"],
        pictured: &["scene", "style"],
        sample: "scene: forest, columns: 4, rows: 3, marks: none",
        opens: &[],
    },
    keys: settings::KEYS,
    formats: &[Format::DRAWN, &[Format::Vtt]],
    is_cut_out: true,
    read: |setting| Some(Box::new(Settings::read(setting)?)),
};

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        let has_water = self.venue.scenery().patches.iter().any(|(ground, ..)| *ground == Surface::Water);
        match (name, self.venue) {
            ("water", _) => has_water || self.sheets.marking.may_be_pools(),
            ("road", Venue::Outdoors(terrain)) => battlemap::has_trail(terrain),
            (_, Venue::Outdoors(terrain)) => name == battlemap::underfoot(terrain).name(),
            _ => false,
        }
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let (sides, marking) = (self.exits.as_deref(), &self.sheets.marking);
        let map = Battlemap::roll_alone(self.grid, self.venue, sides, marking, self.pages, seed);
        Ok(Box::new(Rolled { sheets: &self.sheets, map }))
    }
}

struct Rolled<'a> {
    sheets: &'a Sheets,
    map: Battlemap,
}

impl Content for Rolled<'_> {
    fn json(&self) -> Json {
        Json::new(&self.map)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let (sheets, grid) = (self.sheets, self.map.grid);
        let pieces = print.selection.keep(vec![sheets.piece("map", None, &self.map, print)])?;
        let pages = lay_out(&pieces, print)?;
        let summary = format!("{} of {} × {} cells", self.map.venue.name(), grid.columns, grid.rows);
        let extras = sheets.tabletop("map", &self.map, print).into_iter().collect();
        Ok(Printing { extras, ..Printing::new(summary, pieces, pages) })
    }
}
