//! A dungeon's `content`.

use serde::Serialize;

use crate::export::json::object;
use crate::import::own_tiles::TileFile;
use crate::model::dungeon::{Dungeon, Interior, LaidTile, Level};
use crate::model::plan::saved_drawing::Drawing;
use crate::model::plan::{SavedPlan, Square};

#[derive(Serialize)]
#[serde(untagged)]
enum Face<'a> {
    Rolled { theme: Interior },
    Picture { image: &'a str, mirrored: bool },
}

fn tile(tile: &LaidTile, files: &[TileFile]) -> impl Serialize {
    let (Square(x, y), Square(width, height)) = (tile.slot.corner, tile.slot.size);
    let face = tile.picture.map_or(Face::Rolled { theme: tile.interior }, |index| Face::Picture {
        image: &files[index].name,
        mirrored: tile.mirrored,
    });
    let cells: serde_json::Value = if width == height { width.into() } else { vec![width, height].into() };
    // The turn is in degrees clockwise.
    object! { x, y, cells, turn: 90 * tile.turns, #[serde(flatten)] face }
}

fn level(level: &Level, files: &[TileFile]) -> impl Serialize {
    let Level { plan, entrance, tiles, key, gate, art, frame, notes, .. } = level;
    // A level with pictures in it has no plan.
    let drawing = Drawing::of(plan);
    let drawing = object! { art, frame, gate: gate.map(|gate| (gate.cell, gate.side())), #[serde(flatten)] drawing };
    let saved = files.is_empty().then(|| object! { #[serde(flatten)] plan: SavedPlan::of(plan), notes, drawing });
    let tiles = Vec::from_iter(tiles.iter().map(|laid| tile(laid, files)));
    let rooms = key.iter().map(|room| {
        let space = &plan.spaces[plan.owner(room.at)];
        object! { #[serde(flatten)] room, shape: space.shape_name(), cells: &space.cells }
    });
    object! { #[serde(flatten)] saved, entrance, stairs: &plan.stairways, tiles, rooms: Vec::from_iter(rooms) }
}

pub fn content(dungeon: &Dungeon, files: &[TileFile]) -> impl Serialize {
    let levels = Vec::from_iter(dungeon.levels.iter().map(|one| level(one, files)));
    object! { title: &dungeon.title, story: &dungeon.story, levels, #[serde(flatten)] stocking: &dungeon.stocking }
}
