//! Things to find in the rock of a colouring page.

use std::f64::consts::TAU;

use super::Ink;
use super::thickness::Thickness;
use crate::art::sketch::luck;
use crate::base::Sort;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Polygons, Rect, pairs, pose};
use crate::model::plan::{Sign, Square};
use crate::scene::Scene;

/// In cells, between two finds.
const FIND_GAP: f64 = 6.0;

impl Ink {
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
                scene.place(self.scaled_sign(sign, false, 1.5), pose(at, TAU * turn, 1.5));
            }
        }
        scene
    }
}
