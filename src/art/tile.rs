//! Describes a tile to the terrain painter.

use super::terrain::{self, CellShape, Extent, Land, LandCell, TileRim};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point};
use crate::model::tile::board::Board;
use crate::model::tile::{CELL, Tile, TileShape, TileSide, TileStop};
use crate::scene::{Align, Path, Scene, Stroke, Theme, Type};

pub fn cell_shape(shape: TileShape) -> CellShape {
    if shape == TileShape::Hex { CellShape::FlatHexes } else { CellShape::Squares }
}

/// About its centre, in points. `size` is from flat side to flat side.
pub fn draw(tile: &Tile, board: &Board, size: f64, bleed: f64, grid: bool, theme: &Theme) -> Scene {
    let (inside, across) = (&tile.inside, board.across as f64 * CELL);
    let (rim, scale) = (TileRim { across, sides: tile.sides.clone(), base: tile.base }, size / across);
    // The cells of a square tile are never seen, so there the painter names the regions.
    let id = |(q, r): (i32, i32)| (board.shape == TileShape::Hex).then(|| format!("hex_{q}_{r}"));
    let whole = board.cells.iter().enumerate().map(|(index, cell)| LandCell {
        feature: inside.feature_in(index),
        id: id(cell.at),
        ..LandCell::new(cell.centre, inside.terrain[index])
    });
    let parts = board.parts.iter().map(|part| {
        let terrain = match part.side.map(|side| tile.sides[side]) {
            Some(TileSide::Terrain(terrain)) => terrain,
            _ => tile.base,
        };
        LandCell { id: id((part.hex.q, part.hex.r)), ..LandCell::new(part.hex.centre(CELL), terrain) }
    });
    let place = |stop: &TileStop| match *stop {
        TileStop::Side(side) => rim.midpoint(side),
        TileStop::Cell(cell) => board.cells[cell].centre,
    };
    let courses = inside.courses.iter().map(|course| course.along(course.stops.iter().map(place))).collect();
    let land = Land::new(tile.seed, Extent::Tile(rim), cell_shape(board.shape), whole.chain(parts).collect());
    terrain::draw(&Land { courses, grid, bleed: bleed / scale, ..land }, theme, scale).transformed(Affine::scale(scale))
}

/// It stands in a corner, which is base terrain. The full stop tells 6 from 9 on a turned tile.
pub fn label(number: usize, corner: Point, theme: &Theme) -> Scene {
    let (line, mut scene) = (theme.fonts.line(&format!("{number}."), Type::new(7.0).bold()), Scene::new());
    let radius = line.width.max(7.0) / 2.0 + 2.0;
    let centre = corner - corner.to_vec2().normalize() * (radius + 5.0) * std::f64::consts::SQRT_2;
    scene.fill_and_stroke(Path::circle(centre, radius), Colour::WHITE, Stroke::new(theme.ink(), 0.4));
    scene.text_mid(line, centre, Align::Centre, theme.ink());
    scene
}
