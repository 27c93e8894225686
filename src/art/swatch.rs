//! Terrain at a small scale, as a part of some other picture: a legend, a table's heading, a region of a map.

use super::terrain::{self, CELL, Cell, Frame, Land, Lattice};
use super::{Look, Style, small_terrain};
use crate::dice::Seed;
use crate::geometry::hex::Hex;
use crate::geometry::{Affine, Point, Rect, Size};
use crate::land::Terrain;
use crate::scene::{Group, Item, Scene, Stroke};

/// The points that a unit of terrain takes.
pub const GROUND_SCALE: f64 = 0.3;
/// It is painted for smaller hexes and enlarged. That gives the plain hills and mountains, at half the size of file.
const PAINTED_SCALE: f64 = (small_terrain::MODELLED_HEX - 1.0) / CELL;

/// In points. It goes into one layer of a picture, so the painter's own layers lose their names.
pub fn painted(land: &Land, look: &Look) -> Scene {
    let mut scene = Scene::new();
    // A colouring page of small terrain is made for hexes that stand apart, and this land shows none.
    let layers = if look.style == Style::Outline {
        terrain::draw(land, look, PAINTED_SCALE)
    } else {
        small_terrain::draw(land, look, PAINTED_SCALE)
    };
    for item in layers.items() {
        if let Item::Group(layer) = item {
            let transform = Affine::scale(GROUND_SCALE) * layer.transform;
            scene.group(Group { layer: None, transform, ..Group::clone(layer) });
        }
    }
    scene
}

/// A framed sample about the origin, up to an inch across.
pub fn swatch(terrain: Terrain, size: Size, look: &Look) -> Scene {
    let frame = Frame::Map(Rect::from_center_size(Point::ZERO, (CELL, CELL)));
    let hexes = Hex::ORIGIN.neighbours().into_iter().chain([Hex::ORIGIN]);
    let cells = hexes.map(|hex| Cell::new(hex.centre(CELL), terrain)).collect();
    let land = Land::new(Seed::new("legend"), frame, Lattice::FlatHexes, cells);
    let (mut scene, shown) = (Scene::new(), Rect::from_center_size(Point::ZERO, size));
    scene.clipped(painted(&land, look).within(shown), shown);
    scene.stroke(shown, Stroke::new(look.ink(), 0.4).sharp());
    scene
}
