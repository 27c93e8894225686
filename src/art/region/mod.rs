//! Draws a map: its land by one of the terrain painters, then all that only maps have.

mod labels;
mod land;
pub mod margins;
mod overlays;
pub mod samples;
mod view;

use std::sync::Arc;

pub use self::labels::{Labels, Numbers};
pub use self::view::RegionView;
use super::features;
use super::small_terrain::{self, Brush};
use super::terrain::{self, MOST_IN_FULL_ART};
use crate::base::Colour;
use crate::base::geometry::{Affine, INCH, Point, Rect, line};
use crate::model::Feature;
use crate::model::region::Notation;
use crate::model::tile::CELL;
use crate::scene::thumbnail::Thumbnail;
use crate::scene::{Path, Picture, Scene, Stroke, Theme};

/// Hexes of this size and more get the full art.
const FULL_ART_HEX: f64 = 0.6 * INCH;

pub fn has_full_art(view: &RegionView, hex: f64) -> bool {
    hex >= FULL_ART_HEX - 1e-6 && view.map.area.count() <= MOST_IN_FULL_ART
}

/// In points: how far a feature reaches from the centre of its hex.
fn feature_reach(view: &RegionView, hex: f64, feature: Feature) -> f64 {
    let of_plan = features::design(feature).reach;
    hex / CELL * if has_full_art(view, hex) { of_plan } else { small_terrain::mark_radius(feature, hex / CELL) }
}

/// What a map may show besides the region itself.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    pub terrains: &'a [OwnTerrain],
    pub symbols: &'a [OwnFeature],
    /// Printed in each hex.
    pub numbers: Option<Notation>,
    /// Given to each hex's shape in SVG.
    pub ids: Option<Notation>,
}

/// `hex` is the size of a hex in points.
pub fn map(view: &RegionView, hex: f64, labels: &Labels, extras: Extras, theme: &Theme) -> Scene {
    let scale = hex / CELL;
    let to_piece = view.to_piece(hex) * Affine::scale(1.0 / CELL);
    let mut land = land::describe(view, extras.terrains, theme, extras.ids);
    // Slight marks would muddle a name, and give way to it. A gap in a wood or a range would hide what the hex is.
    let is_bold =
        |point| view.map.terrain(view.cell_at(point, hex)).is_some_and(|own| own.is_wooded() || own.is_upland());
    let is_in_the_open =
        |name: &Rect| ![name.origin(), name.center(), Point::new(name.x1, name.y1)].into_iter().any(is_bold);
    land.clear =
        labels.boxes().filter(is_in_the_open).map(|name| to_piece.inverse().transform_rect_bbox(name)).collect();
    let is_hex_paper = land.cells.iter().all(|cell| cell.bare.is_some() && cell.feature.is_none());
    let paint = if has_full_art(view, hex) && !is_hex_paper { terrain::draw } else { small_terrain::draw };
    let mut scene = paint(&land, theme, scale);

    let brush = Brush::new(&land, theme, scale);
    scene.layer("own symbols", overlays::symbols(view, extras.terrains, brush, theme));
    scene.layer("paths", overlays::paths(view, brush));
    let marker = feature_reach(view, hex, Feature::Marker) / scale;
    scene.layer("own features", overlays::own_features(view, extras.symbols, marker));
    scene.layer("unexplored", overlays::unexplored(view, brush));
    let mut scene = scene.transformed(to_piece);
    scene.layer("border", border(view, hex, theme));
    if let Some(notation) = extras.numbers {
        scene.layer("numbers", Numbers::new(view, hex, notation).draw(view, hex, labels, theme));
    }
    scene.layer("labels", labels.draw(theme));
    scene
}

/// In short lengths, for a poster's sake. The outer half of the line is cut away with all else outside the map.
fn border(view: &RegionView, hex: f64, theme: &Theme) -> Scene {
    let mut scene = Scene::new();
    let pen = Stroke::new(theme.ink(), (hex / 22.0).clamp(1.0, 2.0));
    for corners in view.borders(hex) {
        line::pieces(&line::closed(&corners), 60).for_each(|piece| scene.stroke(Path::polyline(piece), pen.clone()));
    }
    scene
}

pub struct OwnTerrain {
    pub name: Arc<str>,
    pub colour: Colour,
    pub symbol: Option<Picture>,
}

/// One of the user's `symbols`.
pub struct OwnFeature {
    pub name: Arc<str>,
    picture: Picture,
}

impl OwnFeature {
    /// A pale picture would be lost on its disc, and becomes its negative.
    pub fn new(name: &str, picture: Picture) -> Self {
        Self {
            name: name.into(),
            picture: if Thumbnail::of(&picture).is_pale() { picture.inverted() } else { picture },
        }
    }

    /// As large as suits a disc.
    fn draw(&self, scene: &mut Scene, centre: Point, radius: f64) {
        let size = self.picture.size * (1.8 * radius / self.picture.size.to_vec2().length());
        scene.place(&self.picture.symbol, self.picture.stretch(Rect::from_center_size(centre, size)));
    }
}
