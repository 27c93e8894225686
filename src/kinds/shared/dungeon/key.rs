//! The key's pages, and its Markdown.

use super::DungeonPress;
use crate::art::dungeon::Ink;
use crate::base::geometry::{Affine, Point, Size, pose};
use crate::layout::Legend;
use crate::layout::flow::{Block, Heading, Prose};
use crate::model::dungeon::{Dungeon, KeyedRoom, Note};
use crate::model::plan::{EAST, Plan, Sign, Stairway, View};
use crate::scene::Scene;

/// Maps seen from the side lie side by side, so they are not levels.
pub fn level_name(view: View, number: usize) -> String {
    format!("{} {number}", if view == View::Top { "Level" } else { "Map" })
}

pub fn for_referee(press: DungeonPress) -> Vec<Block> {
    let title = Heading::new(press.title).aside("Key to the referee’s map").bookmark("key");
    let levels = &press.dungeon.levels;
    let blocks = (0..levels.len())
        .flat_map(|index| blocks(press.dungeon, index, &levels[index].plan, &levels[index].key, &levels[index].notes));
    let story = press.dungeon.story.iter().map(|paragraph| Block::Paragraph(Prose::new().plain(paragraph)));
    [Block::Title(title), legend(press)].into_iter().chain(story).chain(blocks).collect()
}

/// Only the ways between levels, which their maps show.
pub fn for_players<'p>(press: DungeonPress, printed: impl Iterator<Item = (usize, &'p Plan)>) -> Vec<Block> {
    let title = Block::Title(Heading::new(press.title).aside("Players’ map"));
    std::iter::once(title)
        .chain(printed.flat_map(|(index, plan)| blocks(press.dungeon, index, plan, &[], &[])))
        .collect()
}

/// One level's part of the key. It is headed if there are others.
fn blocks(dungeon: &Dungeon, index: usize, plan: &Plan, entries: &[KeyedRoom], notes: &[Note]) -> Vec<Block> {
    let (levels, number) = (&dungeon.levels, index + 1);
    let view = plan.view;
    let heading = Heading::new(level_name(view, number)).bookmark(format!("key-{number}"));
    let way = |way: &Stairway| {
        let name = match view {
            View::Side => "Door",
            View::Top if dungeon.rises(index, way.to_level - 1) => "Stairs up",
            View::Top => "Stairs down",
        };
        let words = format!(" to {} on {}.", way.letter, level_name(view, way.to_level).to_lowercase());
        Block::Item(way.letter.to_string(), Prose::new().bold(name).plain(words))
    };
    let room = |entry: &KeyedRoom| {
        Block::Item(entry.number.to_string(), Prose::new().bold(format!("{}. ", entry.name)).plain(&entry.text))
    };
    let notes = notes.iter().filter(|note| !note.text.is_empty());
    let notes = notes.map(|note| Block::Item(note.label.clone(), Prose::new().plain(&note.text)));
    let heading = (levels.len() > 1).then_some(Block::Heading(heading));
    heading.into_iter().chain(plan.stairways.iter().map(way)).chain(entries.iter().map(room)).chain(notes).collect()
}

/// The signs that are not pictures of what they stand for.
fn legend(press: DungeonPress) -> Block {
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
    let DungeonPress { dungeon, look, print, .. } = press;
    let (ink, view) = (Ink::new(&print.theme, look.rock, CELL), dungeon.levels[0].plan.view);
    let legend = Legend::new(SIGNS.into_iter().take(if view == View::Top { 8 } else { 4 }), 1.5 * CELL, print);
    let sample = |&sign: &Sign| {
        let mut scene = Scene::new();
        match (view, sign) {
            (_, Sign::Stair) => scene.place(ink.sign(sign), pose(Point::ZERO, EAST.turn(), 0.75 * CELL)),
            (View::Top, _) | (_, Sign::Secret) => scene.place(ink.sign(sign), Affine::scale(CELL)),
            (View::Side, _) => scene.place(ink.side_sign(sign), pose(Point::new(0.0, 0.42 * CELL), 0.0, CELL)),
        }
        scene
    };
    Block::Picture(legend.draw(WIDTH, print, sample), Size::new(WIDTH, legend.height(WIDTH) + 6.0))
}
