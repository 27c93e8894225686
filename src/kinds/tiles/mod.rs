//! `kind: tiles`: pieces of countryside that are cut out, shuffled, turned any way and laid side by side.

mod settings;
mod sheets;

use std::collections::BTreeMap;

use serde::Serialize;

use super::Offer;
use crate::base::geometry::Size;
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::{Result, Seed, numbered_id};
use crate::export::json::{Json, object};
use crate::kinds::{Content, Kind, Recipe, Setting};
use crate::layout::{Print, Printing, check_room};
use crate::model::tile::{Tile, TileShape, TileSide, TileStop};
use crate::model::{Course, Feature, Terrain, Way};
use crate::rules::tiles::assembly::LaidTile;
use crate::rules::tiles::{Spec, TileSet};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "tiles",
    about: "Wilderness tiles to cut out, shuffle, turn and lay side by side.",
    offer: Offer {
        place: 6,
        title: "Wilderness tiles",
        pitch: "Shuffle them, and any side meets any side",
        is_rolled: true,
        first: &["style", "shape", "size", "count", "edges", "paper"],
        pictured: &["style", "shape"],
        sample: "count: 1, size: 2.5in, features: 1",
        opens: &[],
    },
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read,
};

fn read(Setting { fields, print, .. }: &Setting) -> Option<Box<dyn Recipe>> {
    let spec = Spec::read(fields);
    if fields.reader.error_count() == 0 {
        let size = Size::new(spec.size / if spec.shape == TileShape::Hex { COLUMN_STEP } else { 1.0 }, spec.size);
        fields.reader.accept(check_room(spec.rerolls.len(), size, print))?;
    }
    Some(Box::new(spec))
}

impl Recipe for Spec {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(TileSet::roll(self, seed)?))
    }
}

impl Content for TileSet<'_> {
    fn json(&self) -> Json {
        let tiles = Vec::from_iter(self.tiles.iter().zip(1..).map(|(tile, number)| self.tile_json(tile, number)));
        let laid = |&LaidTile { tile, column, row, turn }: &LaidTile| {
            object! { id: numbered_id("tile", tile + 1), column, row, turn }
        };
        Json::new(&object! { shape: self.spec.shape, tiles, assembly: Vec::from_iter(self.assembly.iter().map(laid)) })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        sheets::print(self, print)
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum CellJson {
    Hex { q: i32, r: i32, terrain: Terrain, feature: Option<Feature> },
    Square { x: i32, y: i32, terrain: Terrain, feature: Option<Feature> },
}

impl TileSet<'_> {
    fn tile_json(&self, tile: &Tile, number: usize) -> impl Serialize {
        let (inside, is_hex) = (&tile.inside, self.board.shape == TileShape::Hex);
        let cells = self.board.cells.iter().enumerate().map(|(index, cell)| {
            let ((x, y), terrain, feature) = (cell.at, inside.terrain[index], inside.feature_in(index));
            if is_hex {
                CellJson::Hex { q: x, r: y, terrain, feature }
            } else {
                CellJson::Square { x, y, terrain, feature }
            }
        });
        let side = |stop: &TileStop| if let TileStop::Side(side) = *stop { Some(side) } else { None };
        let cell =
            |stop: &TileStop| if let TileStop::Cell(cell) = *stop { Some(self.board.cells[cell].at) } else { None };
        let route = |Course { stops, .. }: &Course<TileStop>| {
            let through = Vec::from_iter(stops.iter().filter_map(cell));
            object! { from_side: stops.first().and_then(side), through, to_side: stops.last().and_then(side) }
        };
        let routes = |way| Vec::from_iter(inside.courses.iter().filter(|course| course.way == way).map(route));
        object! {
            id: numbered_id("tile", number),
            sides: Vec::from_iter(tile.sides.iter().copied().map(TileSide::name)),
            #[serde(flatten)]
            cells: BTreeMap::from([(if is_hex { "cells" } else { "regions" }, Vec::from_iter(cells))]),
            rivers: routes(Way::River),
            roads: routes(Way::Road),
        }
    }
}
