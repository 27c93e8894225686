//! The pages: the referee's maps, the key, and the players' maps.

use std::sync::Arc;

use super::key;
use super::laid::LaidDungeon;
use crate::art::dungeon::Ink;
use crate::art::plan::{self, LevelPainter};
use crate::base::geometry::{Affine, Insets, Point, Rect};
use crate::base::{Result, counted, inches, numbered_id};
use crate::export::vtt::Tabletop;
use crate::kinds::shared;
use crate::layout::flow::{self, Flow};
use crate::layout::{self, Audience, Cut, Extra, Furniture, Mesh, Piece, Print, Printing};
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

pub fn print<'a>(dungeon: &'a LaidDungeon, print: &'a Print) -> Result<Printing<'a>> {
    let (settings, size) = (dungeon.settings, dungeon.levels[0].plan.bounds().size());
    let cell = settings.cell.unwrap_or_else(|| print.scale_to_fit(size, HEADING));
    let ink = Arc::new(Ink::new(&print.theme, settings.rock, cell));
    // The players' map leaves the user's pictures blank, so it needs some other tile.
    let has_plan = dungeon.levels[0].tiles.iter().any(|tile| tile.picture.is_none());
    let readers = READERS.into_iter().filter(|&reader| has_plan || reader == Audience::Referee);
    let maps = readers.flat_map(|reader| (0..dungeon.levels.len()).map(move |index| (reader, index)));
    let pieces = maps.map(|(reader, index)| piece(dungeon, reader, index, ink.clone(), print));
    let pieces = print.selection.keep(pieces.collect())?;
    let mut pages = layout::lay_out(&pieces, print)?;
    for page in pages.iter_mut().filter(|page| page.note.is_empty()) {
        page.note = format!("one square is {}", inches(cell));
    }

    if print.selection.is_all() && dungeon.levels.iter().any(|level| !level.key.is_empty()) {
        pages.extend(Flow::new(&print.theme).sized(8.5).pages(&key::for_referee(dungeon, print), print.frame()));
        layout::check_page_count(pages.len(), print)?;
    }
    let extras = extras(dungeon, &pieces, print);
    let mut printing = Printing { extras, ..Printing::new(summary(dungeon), pieces, pages) };
    if settings.cell.is_none() && cell < LEGIBLE_CELL {
        let problem = print.problem("columns", format!("to fit one page, a square is only {}", inches(cell)));
        let hint = "set `cell: 1/6in` to spread the map over pages, or use larger `paper`";
        printing.warnings.push(problem.hint(hint).warning());
    }
    Ok(printing)
}

/// If only the players' maps are printed, these too hold only what the players may know.
fn extras<'a>(dungeon: &'a LaidDungeon, pieces: &[Piece], print: &'a Print) -> Vec<Extra<'a>> {
    let settings = dungeon.settings;
    let reader = |index: usize| {
        let is_printed = |&reader: &Audience| pieces.iter().any(|piece| piece.id == id(reader, index));
        Some((index, READERS.into_iter().find(is_printed)?))
    };
    let readers: Vec<(usize, Audience)> = (0..dungeon.levels.len()).filter_map(reader).collect();
    let mut extras = Vec::new();
    for &(index, reader) in readers.iter().filter(|_| settings.writes_tabletop(print)) {
        extras.push(shared::tabletop(id(reader, index), move || tabletop(dungeon, reader, index, print)));
    }
    let blocks = move || match readers.iter().any(|(_, reader)| *reader == Audience::Referee) {
        true => key::for_referee(dungeon, print),
        false => key::for_players(&dungeon.levels, readers.iter().map(|(index, _)| *index), print),
    };
    extras.push(Extra::single(Format::Markdown, move || flow::markdown(&blocks()).into_bytes()));
    extras
}

/// The referee's has every room, since its fog hides the secret ones.
fn tabletop(dungeon: &LaidDungeon, reader: Audience, index: usize, print: &Print) -> Tabletop {
    let whole = &dungeon.levels[index].plan;
    let plan = if reader == Audience::Referee { whole.clone() } else { whole.known() };
    let ink = Ink::new(&print.theme, dungeon.settings.rock, TABLETOP_CELL);
    let mut layers = plan::map(&plan.disguised(), &ink, dungeon.art_seed(index));
    let (floor, view) = (std::mem::take(&mut layers.floor), plan.bounds().scale_from_origin(TABLETOP_CELL));
    Tabletop { scene: layers.into_scene(plan.bounds(), TABLETOP_CELL), view, floor, plan }
}

fn summary(LaidDungeon { settings, levels, .. }: &LaidDungeon) -> String {
    let rooms = counted(levels.iter().map(|level| level.key.len()).sum(), "room");
    let noun = if settings.spec.tile.view == View::Top { "level" } else { "map" };
    match levels.len() {
        _ if !settings.files.is_empty() => counted(levels.iter().map(|level| level.tiles.len()).sum(), "tile"),
        1 => rooms,
        count => format!("{rooms} on {}", counted(count, noun)),
    }
}

fn piece<'a>(dungeon: &'a LaidDungeon, reader: Audience, index: usize, ink: Arc<Ink>, print: &'a Print) -> Piece<'a> {
    let (settings, level, cell) = (dungeon.settings, &dungeon.levels[index], ink.cell);
    let (area, bleed) = (level.plan.bounds(), (print.bleed + 1.0) / cell);
    let draw = move || {
        let painter = LevelPainter { level, ink: &ink, fonts: &print.theme.fonts, seed: dungeon.art_seed(index) };
        let pictures = |index: usize| &settings.files[index].picture;
        let layers = if reader == Audience::Referee { painter.for_referee(pictures) } else { painter.for_players() };
        layers.into_scene(area.inflate(bleed, bleed), cell)
    };
    let whose = if reader == Audience::Referee { "Referee’s map" } else { "Players’ map" };
    let caption = match dungeon.levels.len() {
        1 => whose.to_owned(),
        _ => format!("{} · {whose}", key::level_name(settings.spec.tile.view, index + 1)),
    };
    let words = caption.clone();
    let furniture = Furniture { room: HEADING, draw: Box::new(move |window| heading(window, &words, print)) };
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
fn heading(window: Rect, words: &str, print: &Print) -> Scene {
    let (mut scene, baseline) = (Scene::new(), window.y0 - 9.0);
    let aside = print.theme.fonts.line(words, Type::new(9.0).italic());
    let (room, accent) = (window.width() - aside.width - 12.0, print.theme.accent());
    if print.title.is_some() || room > 100.0 {
        let title = print.theme.fonts.fitted(key::title(print), Type::new(15.0).bold(), 7.0, room);
        scene.text(title, Point::new(window.x0, baseline), Align::Left, accent);
    }
    let rule = Path::polyline(&[window.x0, window.x1].map(|x| Point::new(x, window.y0 - 3.0)));
    scene.stroke(rule, print.theme.title_rule());
    if aside.width < window.width() {
        scene.text(aside, Point::new(window.x1, baseline), Align::Right, print.theme.quiet_ink());
    }
    scene
}
