//! The JSON's `content`.

use serde::Serialize;

use crate::base::named::numbered_id;
use crate::export::json::Json;
use crate::model::land::{Feature, Terrain};
use crate::model::tile::{TileShape, side_name};
use crate::rules::tiles::assembly::LaidTile;
use crate::rules::tiles::inside::Inside;
use crate::rules::tiles::routes::Route;
use crate::rules::tiles::{Tile, TileSet};

fn tile_id(index: usize) -> String {
    numbered_id("tile", index + 1)
}

#[derive(Serialize)]
struct SetJson {
    shape: TileShape,
    tiles: Vec<TileJson>,
    assembly: Vec<LaidJson>,
}

#[derive(Serialize)]
struct TileJson {
    id: String,
    sides: Vec<&'static str>,
    #[serde(flatten)]
    cells: Cells,
    rivers: Vec<RouteJson>,
    roads: Vec<RouteJson>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Cells {
    Cells(Vec<HexJson>),
    Regions(Vec<RegionJson>),
}

#[derive(Serialize)]
struct HexJson {
    q: i32,
    r: i32,
    terrain: Terrain,
    feature: Option<Feature>,
}

#[derive(Serialize)]
struct RegionJson {
    x: i32,
    y: i32,
    terrain: Terrain,
    feature: Option<Feature>,
}

#[derive(Serialize)]
struct RouteJson {
    from_side: usize,
    through: Vec<(i32, i32)>,
    to_side: Option<usize>,
}

#[derive(Serialize)]
struct LaidJson {
    id: String,
    column: i32,
    row: i32,
    turn: usize,
}

impl<'a> TileSet<'a> {
    pub fn to_json(&self) -> Json {
        let tiles = self.tiles.iter().enumerate().map(|(index, tile)| self.tile_json(index, tile)).collect();
        let laid =
            |laid: &LaidTile| LaidJson { id: tile_id(laid.tile), column: laid.column, row: laid.row, turn: laid.turn };
        Json::new(&SetJson { shape: self.settings.shape, tiles, assembly: self.assembly.iter().map(laid).collect() })
    }

    fn tile_json(&self, index: usize, tile: &Tile) -> TileJson {
        let Inside { terrain, feature, ways } = &tile.inside;
        let cells = self.board.cells.iter().enumerate().map(|(index, cell)| {
            (cell.at, terrain[index], feature.filter(|&(cell, _)| cell == index).map(|(_, feature)| feature))
        });
        let route = |route: &Route| RouteJson {
            from_side: route.from_side,
            through: route.cells.iter().map(|&cell| self.board.cells[cell].at).collect(),
            to_side: route.to_side,
        };
        TileJson {
            id: tile_id(index),
            sides: tile.sides.iter().copied().map(side_name).collect(),
            cells: match self.settings.shape {
                TileShape::Hex => {
                    Cells::Cells(cells.map(|((q, r), terrain, feature)| HexJson { q, r, terrain, feature }).collect())
                }
                TileShape::Square => Cells::Regions(
                    cells.map(|((x, y), terrain, feature)| RegionJson { x, y, terrain, feature }).collect(),
                ),
            },
            rivers: ways.rivers.iter().map(route).collect(),
            roads: ways.roads.iter().map(route).collect(),
        }
    }
}
