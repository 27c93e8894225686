//! Describes a tile to the terrain painter.

use crate::art::terrain::{self, CellShape, Extent, Land, LandCell, River};
use crate::base::geometry::Affine;
use crate::model::tile::{CELL, TileShape, TileSide};
use crate::rules::tiles::routes::Route;
use crate::rules::tiles::{Tile, TileSet};
use crate::scene::Scene;
use crate::scene::theme::Theme;

pub fn lattice(shape: TileShape) -> CellShape {
    match shape {
        TileShape::Hex => CellShape::FlatHexes,
        TileShape::Square => CellShape::Squares,
    }
}

/// About its centre, in points.
pub fn tile(set: &TileSet, tile: &Tile, bleed: f64, theme: &Theme) -> Scene {
    let scale = set.settings.size / (set.settings.across as f64 * CELL);
    let land = Land { bleed: bleed / scale, ..land(set, tile) };
    terrain::draw(&land, theme, scale).transformed(Affine::scale(scale))
}

fn land(set: &TileSet, tile: &Tile) -> Land {
    let (settings, board, inside) = (set.settings, &set.board, &tile.inside);
    let frame =
        terrain::TileRim { across: settings.across as f64 * CELL, sides: tile.sides.clone(), base: settings.base };
    // The cells of a square tile are never seen, so there the painter names the regions.
    let id = |(q, r): (i32, i32)| (settings.shape == TileShape::Hex).then(|| format!("hex_{q}_{r}"));
    let whole = board.cells.iter().enumerate().map(|(index, cell)| LandCell {
        feature: inside.feature.filter(|&(at, _)| at == index).map(|(_, feature)| feature),
        id: id(cell.at),
        ..LandCell::new(cell.centre, inside.terrain[index])
    });
    let parts = board.parts.iter().map(|part| {
        let terrain = match part.side.map(|side| tile.sides[side]) {
            Some(TileSide::Terrain(terrain)) => terrain,
            _ => settings.base,
        };
        LandCell { id: id((part.hex.q, part.hex.r)), ..LandCell::new(part.hex.centre(CELL), terrain) }
    });
    let waypoints = |route: &Route| {
        let (start, end) = (frame.midpoint(route.from_side), route.to_side.map(|side| frame.midpoint(side)));
        [start].into_iter().chain(route.cells.iter().map(|&cell| board.cells[cell].centre)).chain(end).collect()
    };
    Land {
        rivers: inside.ways.rivers.iter().map(waypoints).map(River::new).collect(),
        roads: inside.ways.roads.iter().map(waypoints).collect(),
        grid: settings.grid,
        ..Land::new(tile.seed, Extent::Tile(frame), lattice(settings.shape), whole.chain(parts).collect())
    }
}
