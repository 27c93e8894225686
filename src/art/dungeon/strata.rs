//! Rock in broad, folded layers, with something to find in it here and there.

use std::f64::consts::TAU;

use super::thickness::Thickness;
use super::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::Sort;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Polygons, Rect, pairs, pose};
use crate::model::plan::{Sign, Square};
use crate::scene::theme::dungeon::HATCHING;
use crate::scene::{Path, Scene, Shape, Stroke};

/// The thickness of a layer in points, so that a crayon fits, and the least and most of that in cells.
const LAYER: f64 = 9.5;
const LAYERS: (f64, f64) = (0.6, 1.5);
/// In cells: between the points of a line, and between two finds.
const STEP: f64 = 0.5;
const FIND_GAP: f64 = 8.0;

/// How far the rock is pushed across its layers, at a place along one.
fn fold(along: f64, layer: i32, gap: f64) -> f64 {
    let across = f64::from(layer) * gap;
    0.45 * libm::sin(0.55 * along + 0.21 * across)
        + 0.2 * libm::sin(1.3 * along - 0.33 * across)
        + 0.4 * gap * (luck(0, layer, 0)[0] - 0.5)
}

/// They all slant one way, and owe nothing to `area` but their ends.
fn lines(area: Rect, gap: f64) -> Vec<Vec<Point>> {
    let place = pose(Point::ZERO, -0.68, 1.0);
    let (shown, span) = (area.inset(2.0 * STEP), place.inverse().transform_rect_bbox(area).inset(1.5));
    let line = |layer: i32| {
        let steps = ((span.x0 / STEP) as i32..=(span.x1 / STEP) as i32).map(|step| f64::from(step) * STEP);
        let points = steps.map(|along| place * Point::new(along, f64::from(layer) * gap + fold(along, layer, gap)));
        points.filter(|&at| shown.contains(at)).collect()
    };
    ((span.y0 / gap) as i32..=(span.y1 / gap) as i32).map(line).collect()
}

impl Ink {
    pub(super) fn strata(&self, area: Rect) -> Scene {
        let gap = (LAYER / self.cell).clamp(LAYERS.0, LAYERS.1);
        let width = if self.is_tinted() { 0.17 * gap } else { self.pen(Weight::Fine).width * 1.15 };
        let pen = Stroke::new(self.theme.of(HATCHING), width);
        lines(area, gap).iter().map(|line| Shape::stroked(Path::polyline(line).snapped(0.01), pen.clone())).collect()
    }

    /// Shells and crystals, in thick rock between walls.
    pub(super) fn finds(&self, floor: &Polygons, area: Rect) -> Scene {
        let (rock, inner, mut scene) = (Thickness::new(floor, area), area.inset(-1.0), Scene::new());
        let squares = pairs(inner.x0 as i32..inner.x1 as i32, inner.y0 as i32..inner.y1 as i32);
        let places = squares.map(|(x, y)| (luck(2, x, y), Square(x, y).centre()));
        let mut places: Vec<_> =
            places.filter(|it| inner.contains(it.1) && rock.at(it.1) >= 2.0 && rock.is_pocket(it.1)).collect();
        places.order_by(|one, other| one.0[0].total_cmp(&other.0[0]));
        let mut taken = Crowd::new(area, FIND_GAP);
        for ([_, which, turn, _], at) in places {
            if !taken.has_near(at, FIND_GAP, |_, ()| true) {
                taken.add(at, ());
                let sign = if which < 0.6 { Sign::Fossil } else { Sign::Crystal };
                scene.place(self.scaled_sign(sign, false, 1.9), pose(at, TAU * turn, 1.9));
            }
        }
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layer_is_closed_by_the_edge_of_its_map_and_wide_enough_to_colour() {
        let area = Rect::new(0.0, 0.0, 30.0, 40.0);
        let lines = lines(area, LAYERS.0);
        let mut ends = lines.iter().flat_map(|line| line.first().into_iter().chain(line.last()));
        assert!(lines.len() > 60 && ends.all(|&end| !area.contains(end)));
        for (along, layer) in pairs(0..200, 0..60) {
            let [one, next] = [layer, layer + 1].map(|layer| fold(f64::from(along) * STEP, layer, LAYERS.0));
            assert!(LAYERS.0 + next - one > 0.4 * LAYERS.0);
        }
    }
}
