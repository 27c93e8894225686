//! `kind: dungeon` with `method: rooms`: a simple dungeon that is fought through room by room.

mod legend;
mod overview;
pub mod settings;

use self::settings::{Battlemaps, Settings};
use crate::base::{Result, Seed, capitalised, counted};
use crate::export::json::Json;
use crate::kinds::{Content, Recipe};
use crate::layout::{Audience, Extra, Piece, Print, Printing, lay_out};
use crate::model::rooms::{RoomDungeon, RoomMap};

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water" && self.sheets.marking.may_be_pools()
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(Rolled { settings: self, dungeon: RoomDungeon::roll(&self.spec, seed) }))
    }
}

struct Rolled<'a> {
    settings: &'a Settings,
    dungeon: RoomDungeon,
}

impl Content for Rolled<'_> {
    fn json(&self) -> Json {
        Json::new(&self.dungeon)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let (settings, dungeon) = (self.settings, &self.dungeon);
        let is_each = settings.battlemaps == Battlemaps::Each;
        let (mut pieces, mut extras) = (vec![self.overview(print)], Vec::from_iter(self.overview_tabletop(print)));
        let maps = if is_each { &dungeon.battlemaps[..] } else { &dungeon.shared };
        for (RoomMap { id, map }, number) in maps.iter().zip(1..) {
            let title = if is_each { format!("Room {number}") } else { format!("{} room", capitalised(id)) };
            let piece = settings.sheets.piece(id, Some(&title), map, print);
            pieces.push(Piece { number: is_each.then_some(number), audience: Audience::Table, ..piece });
            extras.extend(settings.sheets.tabletop(id, map, print));
        }
        let pieces = print.selection.keep(pieces)?;
        extras.retain(|extra: &Extra| pieces.iter().any(|piece| extra.id.as_ref() == Some(&piece.id)));
        let pages = lay_out(&pieces, print)?;
        let summary = counted(self.dungeon.rooms.len(), "room");
        Ok(Printing { extras, ..Printing::new(summary, pieces, pages) })
    }
}
