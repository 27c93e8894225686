//! The pages: the referee's maps, the key, and the players' maps.

use super::{DungeonPress, key};
use crate::art::dungeon::Ink;
use crate::art::plan::{self, LevelPainter};
use crate::base::geometry::{Affine, Insets, Point, Rect};
use crate::base::{Result, counted, inches, numbered_id};
use crate::export::vtt::Tabletop;
use crate::kinds::shared;
use crate::layout::flow::{self, Flow};
use crate::layout::{self, Audience, Cut, Extra, Furniture, Mesh, Piece, Printing};
use crate::model::plan::View;
use crate::scene::{Align, Path, Scene, Type};
use crate::settings::Format;

/// For the heading above a map.
const HEADING: Insets = Insets::new(0.0, 22.0, 0.0, 0.0);
/// In points. Below this, the rooms' numbers hide the rooms.
const LEGIBLE_CELL: f64 = 6.0;
/// In points: the size for which a tabletop's lines are weighted.
const TABLETOP_CELL: f64 = 36.0;

const READERS: [Audience; 2] = [Audience::Referee, Audience::Players];

fn id(reader: Audience, index: usize) -> String {
    let stem = if reader == Audience::Referee { "map" } else { "players" };
    if index == 0 { stem.to_owned() } else { numbered_id(stem, index + 1) }
}

impl<'a> DungeonPress<'a> {
    /// The whole of a job.
    pub fn printing(self) -> Result<Printing<'a>> {
        let Self { dungeon, look, print, .. } = self;
        let cell = self.cell(0);
        // The players' map leaves the user's pictures blank, so it needs some other tile.
        let has_plan = dungeon.levels[0].tiles.iter().any(|tile| tile.picture.is_none());
        let readers = READERS.into_iter().filter(|&reader| has_plan || reader == Audience::Referee);
        let maps = readers.flat_map(|reader| (0..dungeon.levels.len()).map(move |index| self.map(reader, index)));
        let pieces = print.selection.keep(maps.collect())?;
        let mut pages = layout::lay_out(&pieces, print)?;
        for page in pages.iter_mut().filter(|page| page.note.is_empty()) {
            page.note = format!("one square is {}", inches(cell));
        }
        if print.selection.is_all() && dungeon.levels.iter().any(|level| !level.key.is_empty()) {
            pages.extend(Flow::new(&print.theme).sized(8.5).pages(&key::for_referee(self), print.frame()));
            layout::check_page_count(pages.len(), print)?;
        }
        let extras = self.extras(&pieces);
        let mut printing = Printing { extras, ..Printing::new(self.summary(), pieces, pages) };
        if look.cell.is_none() && cell < LEGIBLE_CELL {
            let problem = print.problem("columns", format!("to fit one page, a square is only {}", inches(cell)));
            let hint = "set `cell: 1/6in` to spread the map over pages, or use larger `paper`";
            printing.warnings.push(problem.hint(hint).warning());
        }
        Ok(printing)
    }

    fn cell(self, index: usize) -> f64 {
        let size = self.dungeon.levels[index].plan.bounds().size();
        self.look.cell.unwrap_or_else(|| self.print.scale_to_fit(size, HEADING))
    }

    /// If only the players' maps are printed, these too hold only what the players may know.
    fn extras(self, pieces: &[Piece]) -> Vec<Extra<'a>> {
        let reader = |index: usize| {
            let is_printed = |&reader: &Audience| pieces.iter().any(|piece| piece.id == id(reader, index));
            Some((index, READERS.into_iter().find(is_printed)?))
        };
        let readers: Vec<(usize, Audience)> = (0..self.dungeon.levels.len()).filter_map(reader).collect();
        let mut extras = Vec::new();
        for &(index, reader) in readers.iter().filter(|_| self.look.files.is_empty()) {
            extras.push(shared::tabletop(id(reader, index), move || self.tabletop(reader, index)));
        }
        let blocks = move || match readers.iter().any(|(_, reader)| *reader == Audience::Referee) {
            true => key::for_referee(self),
            false => key::for_players(self, readers.iter().map(|(index, _)| *index)),
        };
        extras.push(Extra::single(Format::Markdown, move || flow::markdown(&blocks()).into_bytes()));
        extras
    }

    /// The referee's has every room, since its fog hides the secret ones.
    pub fn tabletop(self, reader: Audience, index: usize) -> Tabletop {
        let level = &self.dungeon.levels[index];
        let plan = if reader == Audience::Referee { level.plan.clone() } else { level.plan.known() };
        let ink = Ink::new(&self.print.theme, self.look.rock, TABLETOP_CELL);
        let mut layers = plan::map(&plan.disguised(), &ink, level.art);
        let (floor, view) = (std::mem::take(&mut layers.floor), plan.bounds().scale_from_origin(TABLETOP_CELL));
        Tabletop { scene: layers.into_scene(plan.bounds(), TABLETOP_CELL), view, floor, plan }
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

    /// One level, for a page of its own.
    pub fn map(self, reader: Audience, index: usize) -> Piece<'a> {
        let (Self { dungeon, look, print, .. }, cell) = (self, self.cell(index));
        let level = &dungeon.levels[index];
        let (area, bleed) = (level.plan.bounds(), (print.bleed + 1.0) / cell);
        let draw = move || {
            let ink = Ink::new(&print.theme, look.rock, cell);
            let painter = LevelPainter { level, ink: &ink, fonts: &print.theme.fonts };
            let pictures = |index: usize| &look.files[index].picture;
            let layers =
                if reader == Audience::Referee { painter.for_referee(pictures) } else { painter.for_players() };
            layers.into_scene(area.inflate(bleed, bleed), cell)
        };
        let whose = if reader == Audience::Referee { "Referee’s map" } else { "Players’ map" };
        let caption = match dungeon.levels.len() {
            1 => whose.to_owned(),
            _ => format!("{} · {whose}", key::level_name(level.plan.view, index + 1)),
        };
        let words = caption.clone();
        let furniture = Furniture { room: HEADING, draw: Box::new(move |window| self.heading(window, &words)) };
        let cut = Cut::new(Path::from(area).transformed(Affine::scale(cell)), print);
        Piece {
            caption: Some(caption),
            furniture: Some(furniture),
            audience: reader,
            mesh: Some(Box::new(Mesh::of_squares(area, cell))),
            ..Piece::new(id(reader, index), cut, draw)
        }
    }

    /// The title, made smaller if it must be, and which map this is.
    fn heading(self, window: Rect, words: &str) -> Scene {
        let (print, mut scene, baseline) = (self.print, Scene::new(), window.y0 - 9.0);
        let aside = print.theme.fonts.line(words, Type::new(9.0).italic());
        let (room, accent) = (window.width() - aside.width - 12.0, print.theme.accent());
        if print.title.is_some() || room > 100.0 {
            let title = print.theme.fonts.fitted(self.title, Type::new(15.0).bold(), 7.0, room);
            scene.text(title, Point::new(window.x0, baseline), Align::Left, accent);
        }
        let rule = Path::polyline(&[window.x0, window.x1].map(|x| Point::new(x, window.y0 - 3.0)));
        scene.stroke(rule, print.theme.title_rule());
        if aside.width < window.width() {
            scene.text(aside, Point::new(window.x1, baseline), Align::Right, print.theme.quiet_ink());
        }
        scene
    }
}
