//! `kind: dungeon` with `method: rooms`: a simple dungeon that is fought through room by room.

mod legend;
pub mod settings;

use self::legend::{least_width, legend};
use self::settings::{Battlemaps, Settings};
use crate::art::dungeon::{Ink, Rock};
use crate::art::rooms;
use crate::base::geometry::{Affine, Insets, Rect, Size};
use crate::base::{Result, Seed, capitalised, counted};
use crate::export::json::Json;
use crate::export::vtt::Tabletop;
use crate::kinds::{Content, Recipe, shared};
use crate::layout::{Audience, Cut, Extra, Furniture, Mesh, Piece, Print, Printing, lay_out};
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

const ID: &str = "map";
/// In points. A plan that needs smaller cells than this is spread over pages.
const SMALLEST_CELL: f64 = 5.5;
const LARGEST_CELL: f64 = 24.0;

impl Rolled<'_> {
    fn size(&self) -> Size {
        Size::new(self.dungeon.width.into(), self.dungeon.height.into())
    }

    /// The room that the legend takes, and the size of a cell in points.
    fn fit(&self, print: &Print) -> (Insets, f64) {
        let (_, height) = legend(self.settings, least_width(print), print);
        let room = Insets { y0: height, ..Insets::ZERO };
        (room, print.scale_to_fit(self.size(), room).clamp(SMALLEST_CELL, LARGEST_CELL))
    }

    /// The page with the plan of the whole dungeon.
    fn overview<'a>(&'a self, print: &'a Print) -> Piece<'a> {
        let (room, cell) = self.fit(print);
        let size = self.size() * cell;
        // The plan is centred in what the legend leaves of its page, and the legend stays at the head of that page.
        let spaces = print.frames().map(|frame| (frame.area - room - Insets::uniform(Cut::clearance(print))).size());
        let space =
            spaces.into_iter().find(|space| size.width < space.width + 1e-3 && size.height < space.height + 1e-3);
        let (width, slack) = space.map_or((0.0, 0.0), |space| (space.width, space.height - size.height));
        let (legend, _) = legend(self.settings, width.max(least_width(print)), print);
        let (cut, rise) = (Cut::new(size.to_rect().into(), print), room.y0 + slack / 2.0);
        let art = move || {
            let ink = Ink::new(&print.theme, Rock::Hatch, cell);
            let (mut scene, places) = rooms::draw(&self.dungeon, &self.dungeon.plan(), &ink);
            let numbers_exits = self.settings.battlemaps == Battlemaps::Shared;
            scene.layer("labels", rooms::labels(&self.dungeon, &places, numbers_exits, &ink, &print.theme.fonts));
            scene.transformed(Affine::scale(cell))
        };
        let above =
            move |window: Rect| legend.clone().transformed(Affine::translate((window.center().x, window.y0 - rise)));
        let furniture = Furniture { room, draw: Box::new(above) };
        let mesh = Some(Box::new(Mesh::of_squares((size / cell).round().to_rect(), cell)));
        Piece { furniture: Some(furniture), caption: Some("Plan".to_owned()), mesh, ..Piece::new(ID, cut, art) }
    }

    fn overview_tabletop<'a>(&'a self, print: &'a Print) -> Option<Extra<'a>> {
        let tabletop = move || {
            // Furniture is placed by its size with its lines, so other pens than the page's could move it.
            let (ink, plan) = (Ink::new(&print.theme, Rock::Hatch, self.fit(print).1), self.dungeon.plan());
            let (scene, _) = rooms::draw(&self.dungeon, &plan.disguised(), &ink);
            Tabletop { floor: rooms::floor(&plan), scene, view: plan.bounds(), plan }
        };
        self.settings.sheets.writes_tabletop(print).then(|| shared::tabletop(ID.to_owned(), tabletop))
    }
}
