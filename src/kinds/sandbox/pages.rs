//! Binds the booklet, and makes its other files.

use super::Campaign;
use super::cover::COVER;
use super::maps::{dungeon_maps, level_id};
use crate::base::geometry::Affine;
use crate::base::{Cell, Problem, Result, counted};
use crate::kinds::shared::dungeon::DungeonPress;
use crate::layout::flow::{self, Block, Flow, Heading, Section};
use crate::layout::{self, Audience, Extra, Page, Piece, Placing, Print, Printing};
use crate::scene::Anchor;
use crate::settings::Format;

const TYPE_SIZE: f64 = 9.0;
const READING_SIZE: f64 = 10.0;
/// In points, for the text of a page.
const WIDE_PAGE: f64 = 480.0;
const NOTICE_SIZE: f64 = 12.0;
const LEAST_FACTIONS: usize = 3;

pub fn print<'a>(campaign: &'a Campaign, print: &'a Print) -> Result<Printing<'a>> {
    let title = print.title.as_deref().or(campaign.map.atlas.realm.as_deref()).unwrap_or("The Borderlands");
    let presses: Vec<(Cell, DungeonPress)> = (campaign.dungeons_by_level().into_iter())
        .map(|(cell, (dungeon, look))| {
            (
                cell,
                DungeonPress {
                    title: &campaign.sandbox.entries[&cell].name,
                    ..DungeonPress::new(dungeon, look, print)
                },
            )
        })
        .collect();
    let mut pieces = vec![campaign.cover(title, print.frame().area.inset(-2.0).size(), print)];
    pieces.extend(campaign.hex_maps(title, print)?);
    for (cell, press) in &presses {
        pieces.extend(dungeon_maps(*press, &campaign.dungeon_anchor(*cell)));
    }
    let pieces = print.selection.keep(pieces)?;
    let pages = match print.selection.is_all() {
        true => bind(campaign, &pieces, &presses, print)?,
        false => pages_of(&pieces, |_| true, print)?,
    };
    layout::check_page_count(pages.len(), print)?;
    let summary =
        format!("{} and {}", counted(campaign.sandbox.entries.len(), "place"), counted(presses.len(), "dungeon"));
    let mut printing = Printing::new(summary, pieces, pages);
    printing.warnings.extend(shortfall(campaign, print));
    campaign.map.add_tabletops(&mut printing, Some(&campaign.revealed), print)?;
    for &(cell, press) in presses.iter().filter(|(_, press)| print.wants(Format::Vtt) && press.look.files.is_empty()) {
        let ids = (0..press.dungeon.levels.len()).map(|index| (index, level_id(&campaign.dungeon_anchor(cell), index)));
        for (index, id) in ids.filter(|(_, id)| printing.pieces.iter().any(|piece| piece.id == *id)) {
            printing.extras.push(press.tabletop_files(id, index, None)?);
        }
    }
    let is_for_players = printing.is_for_players_alone();
    let blocks = move || if is_for_players { campaign.notices() } else { as_text(campaign, title, &presses, print) };
    printing.extras.push(Extra::single(Format::Markdown, move || flow::markdown(&blocks()).into_bytes()));
    Ok(printing)
}

fn pages_of(pieces: &[Piece], is_wanted: impl Fn(&Piece) -> bool, print: &Print) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| is_wanted(piece)) {
        if piece.id == COVER {
            let corner = print.frame().area.center() - piece.size().to_rect().center();
            pages.push(Page {
                placings: vec![Placing::new(index, Affine::translate(corner), None)],
                ..Page::new(print.frame())
            });
        } else {
            pages.extend(
                layout::spread(pieces, index, print)?.into_iter().map(|page| Page { audience: piece.audience, ..page }),
            );
        }
    }
    Ok(pages)
}

fn bind(campaign: &Campaign, pieces: &[Piece], presses: &[(Cell, DungeonPress)], print: &Print) -> Result<Vec<Page>> {
    let flow = Flow::new(&print.theme).sized(TYPE_SIZE);
    let width = flow.area(print.frame()).width();
    let maps = |is_wanted: &dyn Fn(&str) -> bool, name: String, title: &str| -> Result<Section> {
        let mut pages = pages_of(pieces, |piece| is_wanted(&piece.id), print)?;
        let at = pages[0].frame.area.origin();
        pages[0].anchors.push(Anchor { name, at, bookmark: Some(title.to_owned()) });
        Ok(Section::Pages(pages))
    };
    // What is read through before play is set larger, where the page has room.
    let reading_size = if width > WIDE_PAGE { READING_SIZE } else { TYPE_SIZE };
    let mut sections = vec![
        Section::Pages(pages_of(pieces, |piece| piece.id == COVER, print)?),
        Section::Text([campaign.overview(), vec![campaign.contents()]].concat(), reading_size),
        maps(&|id| id == "map" || id.starts_with("level-"), "map".into(), "Map")?,
        Section::Text(with_room_for_notes(campaign.reference_chapters(print)), TYPE_SIZE),
    ];
    for &(cell, press) in presses {
        let stem = campaign.dungeon_anchor(cell);
        sections.push(maps(&|id| id.starts_with(&stem), stem.clone(), press.title)?);
        sections.push(Section::Text(with_room_for_notes(campaign.dungeon_key(cell, press, false)), reading_size));
    }
    let index = campaign.index_chapter(|table| flow.columns_for(table, width));
    sections.push(Section::Text([campaign.bestiary(&print.theme), index].concat(), TYPE_SIZE));
    let mut pages = flow.book(sections, print.frame());
    pages.extend(pages_of(pieces, |piece| piece.audience == Audience::Players, print)?);
    if !campaign.sandbox.notices.is_empty() || !campaign.sandbox.affair.handouts.is_empty() {
        let notices = Flow::new(&print.theme).sized(NOTICE_SIZE).pages(&campaign.notices(), print.frame());
        pages.extend(notices.into_iter().map(|page| Page { audience: Audience::Players, ..page }));
    }
    Ok(pages)
}

/// A map opens a page, so the one before it would often be half blank.
fn with_room_for_notes(mut blocks: Vec<Block>) -> Vec<Block> {
    blocks.extend([Block::Columns(1), Block::Jottings(Heading::new("Notes"))]);
    blocks
}

fn as_text(campaign: &Campaign, title: &str, presses: &[(Cell, DungeonPress)], print: &Print) -> Vec<Block> {
    let mut blocks = vec![Block::Title(Heading::new(title))];
    blocks.extend([campaign.overview(), campaign.reference_chapters(print)].concat());
    blocks.extend(presses.iter().flat_map(|&(cell, press)| campaign.dungeon_key(cell, press, true)));
    blocks.extend([campaign.bestiary(&print.theme), campaign.index_chapter(|_| 1)].concat());
    blocks
}

/// Says what the map had no room for.
fn shortfall(campaign: &Campaign, print: &Print) -> Option<Problem> {
    let [dungeons, factions] = campaign.sandbox.founded;
    let (key, fitted) = match () {
        () if dungeons < campaign.settings.dungeons => {
            ("dungeons", format!("{dungeons} of the {}", counted(campaign.settings.dungeons, "dungeon")))
        }
        () if factions < LEAST_FACTIONS => ("map", counted(factions, "faction")),
        () => return None,
    };
    let problem =
        print.problem(key, format!("the map has too few places and lairs, so there is room for only {fitted}"));
    Some(problem.hint("use a larger map, or one with more land").warning())
}
