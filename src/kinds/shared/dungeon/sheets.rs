//! The pages of a job that is one dungeon: the referee's maps, the key, any battlemaps, and the players' maps.

use super::maps::{Known, LEGIBLE_CELL, id};
use super::{DungeonPress, key};
use crate::base::geometry::magnification;
use crate::base::limits::PIXELS;
use crate::base::{Result, counted, inches};
use crate::export::vtt;
use crate::kinds::shared;
use crate::layout::flow::{self, Flow};
use crate::layout::{self, Audience, Extra, Page, Piece, Printing};
use crate::model::plan::View;
use crate::settings::Format;

impl<'a> DungeonPress<'a> {
    pub fn printing(self) -> Result<Printing<'a>> {
        let maps = (0..self.dungeon.levels.len()).map(|index| self.map(index));
        self.printing_of(maps.chain(self.battlemaps(|_| true)).collect(), self.look.files.is_empty())
    }

    /// `pieces` are the referee's maps, then the battlemaps.
    pub fn printing_of(self, mut pieces: Vec<Piece<'a>>, writes_tabletop: bool) -> Result<Printing<'a>> {
        let (Self { dungeon, look, print, .. }, known) = (self, self.known()?);
        let least_cell = pieces.first().and_then(cell_of).unwrap_or(LEGIBLE_CELL);
        pieces.extend(self.players_maps(&known).into_iter().map(|(_, piece)| piece));
        let pieces = print.selection.keep(pieces)?;
        let mut pages = layout::lay_out(&pieces, print)?;
        for page in pages.iter_mut().filter(|page| page.note.is_empty() && page.audience != Audience::Table) {
            let cell = page.placings.first().and_then(|placing| cell_of(&pieces[placing.piece]));
            page.note = cell.map(|cell| format!("one square is {}", inches(cell))).unwrap_or_default();
        }
        let has_key = !dungeon.story.is_empty() || dungeon.levels.iter().any(|level| !level.key.is_empty());
        if print.selection.is_all() && has_key {
            let after_maps = pages.iter().take_while(|page: &&Page| page.audience == Audience::Referee).count();
            let key = Flow::new(&print.theme).sized(8.5).pages(&key::for_referee(self), print.frame());
            pages.splice(after_maps..after_maps, key);
            layout::check_page_count(pages.len(), print)?;
        }
        let extras = self.extras(&pieces, known, writes_tabletop && print.wants(Format::Vtt))?;
        let mut printing = Printing { extras, ..Printing::new(self.summary(), pieces, pages) };
        if look.cell.is_none() && least_cell < LEGIBLE_CELL {
            let key = if print.places.contains_key("cell") { "cell" } else { "columns" };
            let problem = print.problem(key, format!("to fit one page, a square is only {}", inches(least_cell)));
            let hint = "set `cell: 1/6in` to spread the map over pages, or use larger `paper`";
            printing.warnings.push(problem.hint(hint).warning());
        }
        Ok(printing)
    }

    /// If only the players' maps are printed, these too hold only what the players may know.
    fn extras(self, pieces: &[Piece], known: Known, has_tabletops: bool) -> Result<Vec<Extra<'a>>> {
        let printed = |stem: &'static str| {
            (0..self.dungeon.levels.len()).filter(move |&index| pieces.iter().any(|piece| piece.id == id(stem, index)))
        };
        let (referees, players): (Vec<usize>, Vec<usize>) = (printed("map").collect(), printed("players").collect());
        let only_players = players
            .iter()
            .filter(|index| !referees.contains(index))
            .map(|&index| ("players", index, Some(known.clone())));
        let mut extras = Vec::new();
        for (stem, index, known) in
            referees.iter().map(|&index| ("map", index, None)).chain(only_players).filter(|_| has_tabletops)
        {
            extras.push(self.tabletop_files(id(stem, index), index, known)?);
        }
        let blocks = move || match referees.is_empty() {
            false => key::for_referee(self),
            true => key::for_players(self, players.iter().filter_map(|&index| Some((index, known[index].as_ref()?)))),
        };
        extras.push(Extra::single(Format::Markdown, move || flow::markdown(&blocks()).into_bytes()));
        Ok(extras)
    }

    pub fn tabletop_files(self, id: String, index: usize, known: Option<Known>) -> Result<Extra<'a>> {
        let size = self.area(index, known.as_ref()).size();
        if vtt::pixel_count(size.width as usize, size.height as usize) > PIXELS {
            let problem = self.print.problem("formats", "this map is too large for `vtt`");
            return Err(problem.hint("keep it within 300 × 300 cells, or leave `vtt` out"));
        }
        Ok(shared::tabletop(id, move || self.tabletop(index, known.as_ref())))
    }

    fn summary(self) -> String {
        let levels = &self.dungeon.levels;
        let rooms = counted(levels.iter().map(|level| level.key.len()).sum(), "room");
        let noun = if levels[0].plan.view == View::Top { "level" } else { "map" };
        match levels.len() {
            _ if !self.look.files.is_empty() => counted(levels.iter().map(|level| level.tiles.len()).sum(), "tile"),
            1 => rooms,
            count => format!("{rooms} on {}", counted(count, noun)),
        }
    }
}

fn cell_of(piece: &Piece) -> Option<f64> {
    piece.mesh.as_ref().map(|mesh| magnification(mesh.to_piece))
}
