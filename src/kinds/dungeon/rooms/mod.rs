//! `method: rooms`: a simple dungeon that is fought through room by room, under its tables and on its own battlemaps.

mod legend;
pub mod settings;

use self::legend::{least_width, legend};
use self::settings::Settings;
use super::plan::Edits;
use crate::base::geometry::{Affine, Insets, Rect};
use crate::base::{Result, Sort, capitalised, counted};
use crate::kinds::shared::dungeon::{Battlemaps, DungeonPress};
use crate::layout::{Audience, Cut, Furniture, Piece, Printing};
use crate::model::rooms::{RoomDungeon, RoomMap};

pub fn print<'a>(
    press: DungeonPress<'a>,
    settings: &'a Settings,
    rolled: &'a RoomDungeon,
    edits: Option<&Edits>,
) -> Result<Printing<'a>> {
    let (print, is_each) = (press.print, press.look.battlemaps == Battlemaps::Each);
    // A room that was rolled keeps its own battlemap until an edit changes what that would show.
    let is_as_rolled = |number: usize| {
        let room = rolled.rooms.get(number - 1);
        room.is_some_and(|room| edits.is_none_or(|edits| !edits.touches(number, room.bounds())))
    };
    let maps: &[RoomMap] = match press.look.battlemaps {
        Battlemaps::Each => &rolled.battlemaps,
        Battlemaps::Shared => &rolled.shared,
        Battlemaps::None | Battlemaps::Whole => &[],
    };
    let (mut sheets, mut tabletops) = (press.battlemaps(|room| !is_as_rolled(room.number)), Vec::new());
    for (RoomMap { id, map }, number) in maps.iter().zip(1..).filter(|&(_, number)| !is_each || is_as_rolled(number)) {
        let title = if is_each { format!("Room {number}") } else { format!("{} room", capitalised(id)) };
        let piece = settings.sheets.piece(id, Some(&title), map, print);
        sheets.push(Piece { number: is_each.then_some(number), audience: Audience::Table, ..piece });
        tabletops.extend(settings.sheets.tabletop(id, map, print));
    }
    sheets.order_by_key(|piece| piece.number);
    let labels = if settings.is_shared { rolled.exit_numbers() } else { Vec::new() };
    sheets.insert(0, press.map_under(0, tables(press, settings), true, labels));
    let mut printing = press.printing_of(sheets, settings.sheets.writes_tabletop(print))?;
    tabletops.retain(|extra| printing.pieces.iter().any(|piece| extra.id.as_ref() == Some(&piece.id)));
    printing.extras.extend(tabletops);
    Ok(printing)
}

/// The plan is centred in what they leave of its page, and they stay at the head of that page.
fn tables<'a>(press: DungeonPress<'a>, settings: &Settings) -> Furniture<'a> {
    let (print, band) = (press.print, press.margins());
    let title = print.title.clone().or(press.dungeon.title.clone());
    let title = title.unwrap_or_else(|| format!("A dungeon of {}", counted(press.dungeon.levels[0].key.len(), "room")));
    let (_, height) = legend(settings, &title, least_width(print), print);
    let room = Insets { y0: height + band.y0, ..band };
    let size = press.area(0, None).size() * press.cell(0, None, room);
    let spaces = print.frames().map(|frame| (frame.area - room - Insets::uniform(Cut::clearance(print))).size());
    let space = spaces.into_iter().find(|space| size.width < space.width + 1e-3 && size.height < space.height + 1e-3);
    let (width, slack) = space.map_or((0.0, 0.0), |space| (space.width, space.height - size.height));
    let (legend, _) = legend(settings, &title, width.max(least_width(print)), print);
    let rise = height + slack / 2.0;
    let above =
        move |window: Rect| legend.clone().transformed(Affine::translate((window.center().x, window.y0 - rise)));
    Furniture { room: Insets { y0: height, ..Insets::ZERO }, draw: Box::new(above) }
}
