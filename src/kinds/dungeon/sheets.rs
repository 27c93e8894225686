//! The pages: the referee's maps, the key, and the players' maps.

use std::sync::Arc;

use super::draw::Artist;
use super::laid::LaidDungeon;
use super::{key, tabletop};
use crate::art::dungeon::Ink;
use crate::art::plan::area;
use crate::base::geometry::{Affine, Insets, Point, Rect, Size, pose};
use crate::base::length::inches;
use crate::base::named::numbered_id;
use crate::base::problem::{Result, counted};
use crate::layout::flow::{self, Block, Flow, Heading};
use crate::layout::print::Print;
use crate::layout::{self, Audience, Cut, Extra, Furniture, Legend, Piece, Printing};
use crate::model::plan::View;
use crate::model::plan::things::Sign;
use crate::scene::text::{Align, Type};
use crate::scene::{Path, Scene};
use crate::settings::Format;

/// For the heading above a map.
const HEADING: Insets = Insets::new(0.0, 22.0, 0.0, 0.0);
/// In points. Below this, the rooms' numbers hide the rooms.
const LEGIBLE_CELL: f64 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    Referee,
    Players,
}

impl Reader {
    fn id(self, index: usize) -> String {
        let stem = if self == Self::Referee { "map" } else { "players" };
        if index == 0 { stem.to_owned() } else { numbered_id(stem, index + 1) }
    }
}

pub fn print<'a>(dungeon: &'a LaidDungeon, print: &'a Print) -> Result<Printing<'a>> {
    let (settings, size) = (dungeon.settings, dungeon.levels[0].layout.size);
    let cell = settings.cell.unwrap_or_else(|| print.scale_to_fit(area(size).size(), HEADING));
    let ink = Arc::new(Ink::new(&print.theme, settings.rock, cell));
    // The players' map leaves the user's pictures blank, so it needs some other tile.
    let has_plan = dungeon.levels[0].tiles.iter().any(|tile| tile.picture.is_none());
    let readers =
        [Reader::Referee, Reader::Players].into_iter().filter(|&reader| has_plan || reader == Reader::Referee);
    let maps = readers.flat_map(|reader| (0..dungeon.levels.len()).map(move |index| (reader, index)));
    let pieces = print
        .selection
        .keep(maps.map(|(reader, index)| piece(dungeon, reader, index, ink.clone(), cell, print)).collect())?;
    let mut pages = layout::lay_out(&pieces, print)?;
    pages
        .iter_mut()
        .filter(|page| page.note.is_empty())
        .for_each(|page| page.note = format!("one square is {}", inches(cell)));

    if print.selection.is_all() && dungeon.keys.iter().any(|entries| !entries.is_empty()) {
        pages.extend(Flow::new(&print.theme).sized(8.5).pages(&key_blocks(dungeon, print), print.frame()));
        layout::check_page_count(pages.len(), print)?;
    }
    let extras = extras(dungeon, &pieces, print);
    let mut printing = Printing { extras, ..Printing::new(summary(dungeon), pieces, pages) };
    if settings.cell.is_none() && cell < LEGIBLE_CELL {
        let problem = print.problem("columns", format!("to fit one page, a square is only {}", inches(cell)));
        printing
            .warnings
            .push(problem.hint("set `cell: 1/6in` to spread the map over pages, or use larger `paper`").warning());
    }
    Ok(printing)
}

/// If only the players' maps are printed, these too hold only what the players may know.
fn extras<'a>(dungeon: &'a LaidDungeon, pieces: &[Piece], print: &'a Print) -> Vec<Extra<'a>> {
    let settings = dungeon.settings;
    let reader = |index: usize| {
        let is_printed = |reader: &Reader| pieces.iter().any(|piece| piece.id == reader.id(index));
        Some((index, [Reader::Referee, Reader::Players].into_iter().find(is_printed)?))
    };
    let readers: Vec<(usize, Reader)> = (0..dungeon.levels.len()).filter_map(reader).collect();
    let mut extras = Vec::new();
    for &(index, reader) in readers.iter().filter(|_| settings.writes_tabletop(print)) {
        let trace = if reader == Reader::Referee { tabletop::whole } else { tabletop::known };
        let map = move || trace(&dungeon.levels[index], &print.theme, settings.rock, dungeon.art_seed(index));
        extras.push(crate::kinds::shared::tabletop(reader.id(index), map));
    }
    let blocks = move || match readers.iter().any(|(_, reader)| *reader == Reader::Referee) {
        true => key_blocks(dungeon, print),
        false => players_blocks(dungeon, readers.iter().map(|(index, _)| *index), print),
    };
    extras.push(Extra::single(Format::Markdown, None, move || flow::markdown(&blocks()).into_bytes()));
    extras
}

fn summary(dungeon: &LaidDungeon) -> String {
    let rooms = counted(dungeon.keys.iter().map(Vec::len).sum(), "room");
    match dungeon.levels.len() {
        _ if !dungeon.settings.folders.is_empty() => {
            counted(dungeon.levels.iter().map(|level| level.tiles.len()).sum(), "tile")
        }
        1 => rooms,
        levels => format!(
            "{rooms} on {}",
            counted(levels, if dungeon.settings.spec.view == View::Top { "level" } else { "map" })
        ),
    }
}

fn piece<'a>(
    dungeon: &'a LaidDungeon,
    reader: Reader,
    index: usize,
    ink: Arc<Ink>,
    cell: f64,
    print: &'a Print,
) -> Piece<'a> {
    let (settings, level) = (dungeon.settings, &dungeon.levels[index]);
    let (area, bleed) = (area(level.layout.size), (print.bleed + 1.0) / cell);
    let draw = move || {
        let (seed, accent) = (dungeon.art_seed(index), print.theme.accent());
        let artist = Artist { settings, level, seed, ink: &ink, fonts: &print.theme.fonts, accent, cell };
        let layers =
            if reader == Reader::Referee { artist.for_referee(&dungeon.keys[index]) } else { artist.for_players() };
        layers.into_scene(area.inflate(bleed, bleed), cell)
    };
    let whose = if reader == Reader::Referee { "Referee’s map" } else { "Players’ map" };
    let caption = match dungeon.levels.len() {
        1 => whose.to_owned(),
        _ => format!("{} · {whose}", key::level_name(settings.spec.view, index + 1)),
    };
    let words = caption.clone();
    let furniture = Furniture { room: HEADING, draw: Box::new(move |window| heading(window, &words, print)) };
    let cut = Cut::new(Path::from(area).transformed(Affine::scale(cell)), print);
    let audience = if reader == Reader::Referee { Audience::Referee } else { Audience::Players };
    Piece { caption: Some(caption), furniture: Some(furniture), audience, ..Piece::new(reader.id(index), cut, draw) }
}

/// The title, made smaller if it must be, and which map this is.
fn heading(window: Rect, words: &str, print: &Print) -> Scene {
    let (mut scene, baseline) = (Scene::new(), window.y0 - 9.0);
    let aside = print.theme.fonts.line(words, Type::new(9.0).italic());
    let (room, accent) = (window.width() - aside.width - 12.0, print.theme.accent());
    if print.title.is_some() || room > 100.0 {
        let title = print.theme.fonts.fitted(title(print), Type::new(15.0).bold(), 7.0, room);
        scene.text(title, Point::new(window.x0, baseline), Align::Left, accent);
    }
    let rule = Path::polyline(&[window.x0, window.x1].map(|x| Point::new(x, window.y0 - 3.0)));
    scene.stroke(rule, print.theme.title_rule());
    if aside.width < window.width() {
        scene.text(aside, Point::new(window.x1, baseline), Align::Right, print.theme.quiet_ink());
    }
    scene
}

fn title(print: &Print) -> &str {
    print.title.as_deref().unwrap_or("The dungeon")
}

fn key_blocks(dungeon: &LaidDungeon, print: &Print) -> Vec<Block> {
    let title = Heading::new(title(print)).aside("Key to the referee’s map").bookmark("key");
    let levels = dungeon.levels.iter().zip(&dungeon.keys).enumerate();
    let blocks =
        levels.flat_map(|(index, (level, entries))| key::blocks(level, index + 1, entries, dungeon.levels.len() == 1));
    [Block::Title(title), legend(dungeon, print)].into_iter().chain(blocks).collect()
}

/// Only the ways between levels, which their maps show.
fn players_blocks(dungeon: &LaidDungeon, levels: impl Iterator<Item = usize>, print: &Print) -> Vec<Block> {
    let title = Heading::new(title(print)).aside("Players’ map");
    let blocks =
        levels.flat_map(|index| key::blocks(&dungeon.levels[index], index + 1, &[], dungeon.levels.len() == 1));
    std::iter::once(Block::Title(title)).chain(blocks).collect()
}

/// The signs that are not pictures of what they stand for.
fn legend(dungeon: &LaidDungeon, print: &Print) -> Block {
    const CELL: f64 = 15.0;
    const WIDTH: f64 = 216.0;
    const SIGNS: [(Sign, &str); 8] = [
        (Sign::Door, "door"),
        (Sign::Bars, "portcullis"),
        (Sign::Secret, "secret door"),
        (Sign::Trap, "trap"),
        (Sign::Locked, "locked door"),
        (Sign::Stair, "steps"),
        (Sign::Statue, "statue"),
        (Sign::Column, "column"),
    ];
    let (ink, view) = (Ink::new(&print.theme, dungeon.settings.rock, CELL), dungeon.settings.spec.view);
    let legend = Legend::new(SIGNS.into_iter().take(if view == View::Top { 8 } else { 4 }), 1.5 * CELL, print);
    let sample = |&sign: &Sign| {
        let mut scene = Scene::new();
        match (view, sign) {
            (_, Sign::Stair) => {
                scene.place(ink.sign(sign), pose(Point::ZERO, std::f64::consts::FRAC_PI_2, 0.75 * CELL))
            }
            (View::Top, _) | (_, Sign::Secret) => scene.place(ink.sign(sign), Affine::scale(CELL)),
            (View::Side, _) => scene.place(ink.side_sign(sign), pose(Point::new(0.0, 0.42 * CELL), 0.0, CELL)),
        }
        scene
    };
    Block::Picture(legend.draw(WIDTH, print, sample), Size::new(WIDTH, legend.height(WIDTH) + 6.0))
}
