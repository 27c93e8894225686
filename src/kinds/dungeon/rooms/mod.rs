//! `kind: dungeon` with `method: rooms`: a simple dungeon that is fought through room by room.

mod legend;
mod overview;
pub mod settings;
pub mod sheets;

use serde::Serialize;

use self::settings::{Battlemaps, Settings};
use self::sheets::SharedRooms;
use crate::base::dice::Seed;
use crate::base::problem::{Result, counted};
use crate::export::json::Json;
use crate::kinds::{Content, Recipe, Setting};
use crate::layout::print::Print;
use crate::layout::{Audience, Extra, Piece, Printing, lay_out};
use crate::model::rooms::Dungeon;

pub fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    Some(Box::new(Settings::read(setting)?))
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water" && self.sheets.marking.may_be_pools()
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Rolled::new(self, seed)))
    }
}

/// Both sorts of battlemap are content, so that a job that is `same_as` this one may print the other sort.
#[derive(Serialize)]
struct Rolled<'a> {
    #[serde(skip)]
    spec: &'a Settings,
    #[serde(flatten)]
    dungeon: Dungeon,
    battlemaps: Vec<sheets::RoomSheet>,
    shared: SharedRooms,
}

impl<'a> Rolled<'a> {
    fn new(spec: &'a Settings, seed: Seed) -> Self {
        let dungeon =
            Dungeon::roll(spec.rooms, spec.sheets.marking.resolve.then_some([spec.doors, spec.doorways]), seed);
        Self { spec, battlemaps: sheets::own(&dungeon, spec, seed), shared: sheets::shared(spec, seed), dungeon }
    }
}

impl Content for Rolled<'_> {
    fn json(&self) -> Json {
        Json::new(self)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let overview = overview::Overview { spec: self.spec, dungeon: &self.dungeon, sheets: &self.battlemaps };
        let printed = if self.spec.battlemaps == Battlemaps::Each { &self.battlemaps[..] } else { &self.shared[..] };
        let (mut pieces, mut extras) = (vec![overview.piece(print)], Vec::from_iter(overview.tabletop(print)));
        for sheet in printed {
            let piece = self.spec.sheets.piece(&sheet.id, Some(&sheet.title), &sheet.map, print);
            pieces.push(Piece { number: sheet.number, audience: Audience::Table, ..piece });
            extras.extend(self.spec.sheets.tabletop(&sheet.id, &sheet.map, print));
        }
        let pieces = print.selection.keep(pieces)?;
        extras.retain(|extra: &Extra| pieces.iter().any(|piece| extra.id.as_ref() == Some(&piece.id)));
        let pages = lay_out(&pieces, print)?;
        let summary = counted(self.dungeon.rooms.len(), "room");
        Ok(Printing { extras, ..Printing::new(summary, pieces, pages) })
    }
}
