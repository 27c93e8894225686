//! Terrain at a small scale, as a part of some other picture: a legend, a table's heading, a region of a map.

use super::looks::look_of;
use super::sketch::clipped;
use super::small_terrain;
use super::terrain::{self, Land, LandCell};
use crate::base::Seed;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, Point, Rect, Size, Vec2, pairs};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::land;
use crate::scene::{Group, Item, Scene, Stroke, Theme};

/// The points that a unit of terrain takes.
pub const GROUND_SCALE: f64 = 0.3;
/// It is painted for smaller hexes and enlarged. That gives the plain hills and mountains, at half the size of file.
const PAINTED_SCALE: f64 = (small_terrain::MODELLED_HEX - 1.0) / CELL;

/// In points. It goes into one layer of a picture, so the painter's own layers lose their names.
pub fn painted(land: &Land, theme: &Theme) -> Scene {
    let mut scene = Scene::new();
    // A colouring page of small terrain is made for hexes that stand apart, and this land shows none.
    let layers = if theme.of(land::IS_FOR_CRAYONS) {
        terrain::draw(land, theme, PAINTED_SCALE)
    } else {
        small_terrain::draw(land, theme, PAINTED_SCALE)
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
pub fn swatch(terrain: Terrain, size: Size, theme: &Theme) -> Scene {
    let hexes = Hex::ORIGIN.neighbours().into_iter().chain([Hex::ORIGIN]);
    // A knoll on its own is sure to lie in the middle.
    let around = if terrain == Terrain::Hills { Terrain::Plains } else { terrain };
    let cell = |hex: Hex| LandCell::new(hex.centre(CELL), if hex == Hex::ORIGIN { terrain } else { around });
    let picture = painted(&Land::sample(Seed::new("legend"), hexes.map(cell).collect()), theme);
    let middle = sample_middle(terrain, &picture, size, GROUND_SCALE, theme).to_vec2();
    let shown = Rect::from_center_size(Point::ZERO, size);
    let mut scene = clipped(picture.within(shown + middle).transformed(Affine::translate(-middle)), shown);
    scene.stroke(shown, Stroke::new(theme.ink(), 0.4).sharp());
    scene
}

/// Where to take a sample of this size, from a picture in points of which a unit of land takes `scale`. Of a sparse
/// terrain, it is the place near the origin that shows most marks.
pub fn sample_middle(terrain: Terrain, picture: &Scene, size: Size, scale: f64, theme: &Theme) -> Point {
    let marks = marks(picture, Affine::IDENTITY);
    if theme.of(land::IS_FOR_CRAYONS) {
        let near =
            marks.into_iter().filter(|mark| mark.to_vec2().length() < 0.8 * CELL * scale && !terrain.is_upland());
        return near.min_by(|a, b| a.to_vec2().hypot2().total_cmp(&b.to_vec2().hypot2())).unwrap_or_default();
    }
    if !look_of(terrain).is_sparse || theme.is_plain() {
        return Point::ZERO;
    }
    let places = pairs(-2..=2, -2..=2).map(|(x, y)| (Vec2::new(x.into(), y.into()) * 15.0 * scale).to_point());
    let shown = |place| marks.iter().filter(|&&mark| Rect::from_center_size(place, size * 0.6).contains(mark)).count();
    places.max_by_key(|&place| shown(place)).unwrap_or_default()
}

fn marks(scene: &Scene, transform: Affine) -> Vec<Point> {
    let of_item = |item: &Item| match item {
        Item::Group(group) => marks(&group.scene, transform * group.transform),
        Item::Instance(_, place) => vec![transform * place.translation().to_point()],
        _ => Vec::new(),
    };
    scene.items().flat_map(of_item).collect()
}
