//! A dungeon's `content`.

use serde::Serialize;

use crate::export::json::object;
use crate::import::own_tiles::TileFile;
use crate::model::dungeon::{Dungeon, Interior, LaidTile, Level};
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

pub fn content(dungeon: &Dungeon, files: &[TileFile]) -> impl Serialize {
    let levels = dungeon.levels.iter().map(|Level { plan, entrance, tiles, key, .. }| {
        // A level with pictures in it has no plan.
        let saved = files.is_empty().then(|| SavedPlan::of(plan));
        let tiles = Vec::from_iter(tiles.iter().map(|laid| tile(laid, files)));
        object! { #[serde(flatten)] saved, entrance, stairs: &plan.stairways, tiles, rooms: key }
    });
    object! { levels: Vec::from_iter(levels) }
}
