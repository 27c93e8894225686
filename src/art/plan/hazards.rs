//! The water, lava and chasms that a plan gives square by square.

use std::collections::BTreeSet;

use crate::art::dungeon::{Ink, courses, crags};
use crate::base::Seed;
use crate::base::geometry::{Corner, Point, Polygons, Rect, Vec2, corners_of};
use crate::model::plan::{Hazard, Plan, STEPS, Square};
use crate::scene::Scene;

/// Each body that hangs together, with its first square. It has a round shore, and runs on under the walls.
pub fn bodies(plan: &Plan) -> Vec<(Hazard, Square, Polygons)> {
    let (mut left, mut bodies): (BTreeSet<Square>, _) = (plan.hazards.keys().copied().collect(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (hazard, mut cells, mut next) = (plan.hazards[&first], vec![first], 0);
        while let Some(&cell) = cells.get(next) {
            next += 1;
            cells.extend(
                plan.onward(cell).filter(|other| plan.hazards.get(other) == Some(&hazard) && left.remove(other)),
            );
        }
        let square = |&cell: &Square| {
            let [north, east, south, west] = STEPS.map(|out| if plan[cell + out].floor { 0.0 } else { 0.55 });
            let Rect { x0, y0, x1, y1 } = cell.block(Square(1, 1));
            corners_of(Rect::new(x0 - west, y0 - north, x1 + east, y1 + south))
        };
        let squares = Polygons::from_rings(cells.iter().map(square));
        let shore = squares.grown(0.45, Corner::Sharp).grown(-0.9, Corner::Round).grown(0.41, Corner::Round);
        bodies.push((hazard, first, wandering(&shore)));
    }
    bodies
}

fn wandering(shore: &Polygons) -> Polygons {
    let wave =
        |along: f64, across: f64| 0.17 * libm::sin(1.3 * along + 0.7 * across) + 0.08 * libm::sin(3.1 * along - across);
    let bend = |at: Point| at + Vec2::new(wave(at.y, at.x), wave(at.x + 2.0, -at.y));
    Polygons::from_rings(courses(shore, 0.2).map(|course| course.into_iter().map(bend).collect::<Vec<_>>()))
}

pub fn draw(plan: &Plan, ink: &Ink, seed: Seed) -> Scene {
    let mut pools = Scene::new();
    for (hazard, Square(x, y), body) in bodies(plan) {
        let dice = &mut seed.at(x, y).dice("hazard");
        pools.append(match hazard {
            Hazard::Water => ink.water(&body),
            Hazard::Lava => ink.lava(&body, dice),
            Hazard::Chasm => {
                let rims: Vec<_> = body.rings().map(|ring| crags(&ring, |_| 0.7, dice)).collect();
                ink.chasm(&Polygons::from_rings(rims), dice)
            }
        });
    }
    pools
}
