//! Draws a map: its land by one of the terrain painters, then all that only maps have.

mod labels;
mod land;
mod legend;
mod lettering;
mod overlays;
mod surround;
mod view;

pub use labels::Labels;
use lettering::Numbers;
pub use surround::Surround;
pub use view::View;

use super::coordinates::Notation;
use super::settings::{Numbering, Settings};
use crate::art::small_terrain::{self, Brush};
use crate::art::terrain::{self, CELL, MOST_IN_FULL_ART};
use crate::geometry::{Affine, INCH, Point, Rect};
use crate::land::{Feature, Terrain};
use crate::scene::{Path, Scene, Stroke};
use crate::settings::{Format, Print};

/// Hexes of this size and more get the full art.
const FULL_ART_HEX: f64 = 0.6 * INCH;

fn has_full_art(view: &View, hex: f64) -> bool {
    hex >= FULL_ART_HEX - 1e-6 && view.map.area.count() <= MOST_IN_FULL_ART
}

/// In points: how far a feature reaches from the centre of its hex.
fn feature_reach(view: &View, hex: f64, feature: Feature) -> f64 {
    let of_plan = match feature {
        Feature::City | Feature::Town | Feature::Volcano => 41.0,
        Feature::Village | Feature::Castle => 35.0,
        _ => 28.0,
    };
    hex / CELL * if has_full_art(view, hex) { of_plan } else { small_terrain::mark_radius(feature, hex / CELL) }
}

pub fn numbers(view: &View, hex: f64, notation: Notation, settings: &Settings) -> Option<Numbers> {
    (settings.numbering == Numbering::Ccrr).then(|| Numbers::new(view, hex, notation))
}

/// `hex` is the size of a hex in points.
pub fn map(view: &View, hex: f64, labels: &Labels, notation: Notation, settings: &Settings, print: &Print) -> Scene {
    let (look, scale) = (&print.look, hex / CELL);
    let to_piece = view.to_piece(hex) * Affine::scale(1.0 / CELL);
    let ids = (print.wants(Format::Svg) || print.wants(Format::SvgPages)).then_some(notation);
    let mut land = land::describe(view, &settings.terrains, look, ids);
    // Slight marks would muddle a name, and give way to it. A gap in a wood or a range would hide what the hex is.
    let is_bold = |point| {
        matches!(
            view.map.terrain(view.cell_at(point, hex)),
            Some(Terrain::Forest | Terrain::Jungle | Terrain::Hills | Terrain::Mountains)
        )
    };
    let is_in_the_open =
        |name: &Rect| ![name.origin(), name.center(), Point::new(name.x1, name.y1)].into_iter().any(is_bold);
    land.clear =
        labels.boxes().filter(is_in_the_open).map(|name| to_piece.inverse().transform_rect_bbox(name)).collect();
    let is_hex_paper = land.cells.iter().all(|cell| cell.bare.is_some() && cell.feature.is_none());
    let paint = if has_full_art(view, hex) && !is_hex_paper { terrain::draw } else { small_terrain::draw };
    let mut scene = paint(&land, look, scale);

    let brush = Brush::new(&land, look, scale);
    scene.layer("own symbols", overlays::symbols(view, &settings.terrains, brush, print));
    scene.layer("paths", overlays::paths(view, brush));
    scene.layer("unexplored", overlays::unexplored(view, brush));
    let mut scene = scene.transformed(to_piece);
    scene.layer("border", border(view, hex, print));
    if let Some(numbers) = numbers(view, hex, notation, settings) {
        scene.layer("numbers", numbers.draw(view, hex, labels, print));
    }
    scene.layer("labels", labels.draw(print));
    scene
}

/// In short lengths, for a poster's sake. The outer half of the line is cut away with all else outside the map.
fn border(view: &View, hex: f64, print: &Print) -> Scene {
    let mut scene = Scene::new();
    let pen = Stroke::new(print.look.ink(), (hex / 22.0).clamp(1.0, 2.0));
    for mut corners in view.borders(hex) {
        corners.push(corners[0]);
        for start in (0..corners.len()).step_by(60) {
            scene.stroke(Path::polyline(&corners[start..corners.len().min(start + 61)]), pen.clone());
        }
    }
    scene
}
