//! The tiles as pieces, and the assembled map.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use crate::art::tile;
use crate::base::geometry::{Affine, Corner, Insets, Point, Polygons, pose};
use crate::base::{Cell, Result, counted};
use crate::layout::{self, Cut, Furniture, Piece, Print, Printing};
use crate::model::tile::TileShape;
use crate::rules::tiles::TileSet;
use crate::rules::tiles::assembly::LaidTile;
use crate::scene::{Path, Scene, Symbol};

/// Laid tiles overlap by this many points, so that no hairline shows between them.
const SEAM_OVERLAP: f64 = 0.5;

pub fn print<'a>(set: &'a TileSet, print: &'a Print) -> Result<Printing<'a>> {
    let centred = outline(set);
    let to_corner = Affine::translate(-centred.bounds().origin().to_vec2());
    let cut = Cut::new(Path::polygon(&corners(set)).transformed(to_corner), print);
    let tile = |index: usize| {
        let draw = move || face(set, index, print.bleed, print).transformed(to_corner);
        Piece { caption: Some(format!("Tile {}", index + 1)), ..Piece::numbered("tile", index + 1, cut.clone(), draw) }
    };
    let (map, scale) = (!set.assembly.is_empty()).then(|| map(set, print)).unzip();
    let pieces = print.selection.keep((0..set.tiles.len()).map(tile).chain(map).collect())?;
    let mut pages = layout::lay_out(&pieces, print)?;

    let tiles = pieces.iter().filter(|piece| piece.number.is_some()).count();
    let mut summary = counted(tiles, "tile");
    if let (true, Some(page), Some(scale)) = (pieces.len() > tiles, pages.last_mut(), scale) {
        page.note =
            if scale < 1.0 { format!("the tiles laid out, {}", layout::scale_note(scale)) } else { String::new() };
        summary = if tiles == 0 { "a map".to_owned() } else { format!("{summary} and a map") };
    }
    Ok(Printing::new(summary, pieces, pages))
}

/// About the tile's centre, in points.
fn corners(set: &TileSet) -> Vec<Point> {
    tile::cell_shape(set.spec.shape).corners(Point::ZERO, set.spec.size)
}

fn outline(set: &TileSet) -> Polygons {
    Polygons::polygon(&corners(set))
}

/// One tile about its centre, in points.
fn face(set: &TileSet, index: usize, bleed: f64, print: &Print) -> Scene {
    let mut scene = tile::draw(&set.tiles[index], &set.board, set.spec.size, bleed, set.spec.grid, &print.theme);
    if set.spec.label {
        scene.layer("labels", tile::label(index + 1, corners(set)[0], &print.theme));
    }
    scene
}

/// The assembly, reduced to fit one page, and its scale.
fn map<'a>(set: &'a TileSet, print: &'a Print) -> (Piece<'a>, f64) {
    let tile = outline(set);
    // Growing them a little makes neighbours unite, however their corners were rounded.
    let snug = tile.grown(0.01, Corner::Sharp);
    let tiles: Vec<Polygons> = set.assembly.iter().map(|laid| snug.transformed(place(set, laid))).collect();
    let whole = Polygons::union_all(&tiles);
    let scale = print.scale_to_fit(whole.bounds().size(), Insets::ZERO).min(1.0);
    let reduce = Affine::scale(scale) * Affine::translate(-whole.bounds().origin().to_vec2());
    let draw = move || {
        let overlap = SEAM_OVERLAP / scale;
        let clip = tile.grown(overlap, Corner::Sharp);
        let (mut symbols, mut laid_out, mut scene) = (BTreeMap::new(), Scene::new(), Scene::new());
        for laid in &set.assembly {
            let symbol = symbols.entry(laid.tile).or_insert_with(|| {
                let mut cut_out = Scene::new();
                cut_out.clipped(face(set, laid.tile, overlap, print), &clip);
                Symbol::new(cut_out)
            });
            laid_out.place(symbol, reduce * place(set, laid));
        }
        scene.layer("tiles", laid_out);
        scene
    };
    let cut = Cut::new(Path::from(&whole.transformed(reduce)), print);
    (Piece { furniture: Some(Furniture::none()), ..Piece::new("map", cut, draw) }, scale)
}

fn place(set: &TileSet, laid: &LaidTile) -> Affine {
    let (shape, size) = (set.spec.shape, set.spec.size);
    let centre = match shape {
        TileShape::Hex => Cell::new(laid.column, laid.row).hex().centre(size),
        TileShape::Square => Point::new(f64::from(laid.column) * size, f64::from(laid.row) * size),
    };
    pose(centre, TAU * laid.turn as f64 / shape.sides() as f64, 1.0)
}
