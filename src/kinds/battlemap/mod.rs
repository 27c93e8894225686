//! `kind: battlemap`: ground to fight on, at the counters' size.

mod settings;

use self::settings::Settings;
use super::{Content, Kind, Recipe};
use crate::art::battlemap as draw;
use crate::base::dice::Seed;
use crate::base::named::Named;
use crate::base::problem::Result;
use crate::export::json::Json;
use crate::layout::print::Print;
use crate::layout::{Printing, lay_out};
use crate::model::battlemap::Battlemap;
use crate::model::battlemap::scenery::{Going, Purpose, Venue};
use crate::rules::battlemap::{place_exits, roll_sides};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "battlemap",
    about: "A room, a cave or open country to fight on, with one cell to a counter.",
    keys: settings::KEYS,
    formats: &[Format::DRAWN, &[Format::Vtt]],
    is_cut_out: true,
    read: |setting| Some(Box::new(Settings::read(setting)?)),
};

impl Settings {
    fn roll(&self, seed: Seed) -> Battlemap {
        let site = match self.site {
            Venue::Room(_) => Venue::Room(Some(*seed.dice("purpose").pick(Purpose::ALL))),
            other => other,
        };
        let spare = self.grid.count() - self.sheets.marking.stains(self.pages).len();
        let sides = self.exits.clone().unwrap_or_else(|| roll_sides(spare, &mut seed.dice("sides")));
        let exits = place_exits(self.grid, site, &sides, &mut seed.dice("exits"));
        Battlemap::roll(self.grid, site, exits, &self.sheets.marking, self.pages, seed)
    }
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        let has_water = self.site.scenery().patches.iter().any(|(ground, ..)| *ground == Going::Water);
        match (name, self.site) {
            ("water", _) => has_water || self.sheets.marking.may_be_pools(),
            ("road", Venue::Outdoors(terrain)) => draw::has_trail(terrain),
            (_, Venue::Outdoors(terrain)) => name == draw::underfoot(terrain).name(),
            _ => false,
        }
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Rolled { spec: self, map: self.roll(seed) }))
    }
}

struct Rolled<'a> {
    spec: &'a Settings,
    map: Battlemap,
}

impl Content for Rolled<'_> {
    fn json(&self) -> Json {
        Json::new(&self.map)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let (sheets, grid) = (&self.spec.sheets, self.map.grid);
        let pieces = print.selection.keep(vec![sheets.piece("map", None, &self.map, print)])?;
        let pages = lay_out(&pieces, print)?;
        let summary = format!("{} of {} × {} cells", self.map.site.name(), grid.columns, grid.rows);
        let extras = sheets.tabletop("map", &self.map, print).into_iter().collect();
        Ok(Printing { extras, ..Printing::new(summary, pieces, pages) })
    }
}
