//! `kind: battlemap`: ground to fight on, at the counters' size.

mod settings;

use self::settings::Settings;
use super::shared::battlemap::Sheets;
use super::{Content, Kind, Offer, Recipe};
use crate::art::battlemap;
use crate::base::{Result, Seed, counted};
use crate::export::json::Json;
use crate::layout::{Print, Printing, lay_out};
use crate::model::battlemap::{Battlemap, Site, Surface, Venue};
use crate::model::plan::Hazard;
use crate::model::plan::sketch::Item;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "battlemap",
    about: "A room, a tavern, a street, a cave or open country to fight on, with one cell to a counter.",
    offer: Offer {
        place: 5,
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
        let is_typed = self.things.iter().any(|stamp| stamp.item == Item::Hazard(Hazard::Water));
        match (name, self.venue.terrain().filter(|_| self.venue.paving().is_none())) {
            ("water", _) => {
                has_water || is_typed || self.venue == Venue::Site(Site::Bridge) || self.sheets.marking.may_be_pools()
            }
            ("road", Some(terrain)) => battlemap::has_trail(terrain),
            (_, Some(terrain)) => name == battlemap::underfoot(terrain).name(),
            _ => false,
        }
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let (sides, marking) = (self.exits.as_deref(), &self.sheets.marking);
        let mut map = Battlemap::roll_alone(self.grid, self.venue, sides, marking, self.pages, seed);
        if !self.is_furnished {
            map.unfurnish();
        }
        map.stamp(&self.things);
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
        let mut summary = format!("{} of {} × {} cells", self.map.scene, grid.columns, grid.rows);
        if !self.map.secrets.is_empty() {
            summary += &format!(", with {} left off it", counted(self.map.secrets.len(), "secret thing"));
        }
        let extras = sheets.tabletop("map", &self.map, print).into_iter().collect();
        Ok(Printing { extras, ..Printing::new(summary, pieces, pages) })
    }
}
