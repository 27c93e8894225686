//! The JSON's `content`.

use serde::Serialize;

use crate::base::numbered_id;
use crate::export::json::Json;
use crate::model::tile::{Tile, TileShape, TileSide, TileStop};
use crate::model::{Course, Feature, Terrain, Way};
use crate::rules::tiles::TileSet;
use crate::rules::tiles::assembly::LaidTile;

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
    Cells(Vec<CellJson>),
    Regions(Vec<CellJson>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum CellJson {
    Hex { q: i32, r: i32, terrain: Terrain, feature: Option<Feature> },
    Square { x: i32, y: i32, terrain: Terrain, feature: Option<Feature> },
}

#[derive(Serialize)]
struct RouteJson {
    from_side: Option<usize>,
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
        Json::new(&SetJson { shape: self.spec.shape, tiles, assembly: self.assembly.iter().map(laid).collect() })
    }

    fn tile_json(&self, index: usize, tile: &Tile) -> TileJson {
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
        let route = |Course { stops, .. }: &Course<TileStop>| RouteJson {
            from_side: stops.first().and_then(side),
            through: stops.iter().filter_map(cell).collect(),
            to_side: stops.last().and_then(side),
        };
        let routes = |way| inside.courses.iter().filter(|course| course.way == way).map(route).collect();
        TileJson {
            id: tile_id(index),
            sides: tile.sides.iter().copied().map(TileSide::name).collect(),
            cells: if is_hex { Cells::Cells(cells.collect()) } else { Cells::Regions(cells.collect()) },
            rivers: routes(Way::River),
            roads: routes(Way::Road),
        }
    }
}
