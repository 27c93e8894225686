//! What floors are made of: a tint, and joints that are finer than the grid. In black ink, a few stand for all.

use super::floor::squares;
use crate::art::dungeon::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::geometry::{Corner, Point, Rect, Vec2};
use crate::base::{Colour, Seed};
use crate::model::plan::{Paving, Plan, Square, Stuff};
use crate::scene::theme::dungeon::FLOOR_MIXES;
use crate::scene::{Path, Scene, Stroke};

/// It runs on under the walls.
pub fn draw(plan: &Plan, ink: &Ink, seed: Seed) -> Scene {
    let (mut scene, number) = (Scene::new(), seed.dice("paving").bits());
    let [light, dark, line] = ink.theme.of(FLOOR_MIXES);
    for (space, paving) in plan.spaces.iter().filter_map(|space| Some((space, plan.paving(space)?))) {
        let mut cells = space.cells.clone();
        // The rock that a round wall cuts into is paved too.
        if let Some((room, pose)) = space.room() {
            cells.extend(room.claim.iter().map(|&cell| pose.cell(cell)).filter(|&cell| !plan.is_floor(cell)));
        }
        let (mut slabs, mut joints) = (Path::new(), Path::new());
        let is_tinted = ink.is_tinted() && !ink.theme.is_plain();
        let share = if is_tinted { 1.0 } else { 0.22 };
        for &cell in &cells {
            let luck = luck(number, cell.0, cell.1);
            if luck[3] < share {
                lay(paving, cell, luck, &mut slabs, &mut joints);
            }
        }
        if !is_tinted {
            scene.stroke(joints, ink.pen(Weight::Fine));
            continue;
        }
        let (tone, ground) = (ink.tone(stuff(paving)), squares(&cells));
        let paleness = |mix: f64| {
            tone.mix(
                Colour::WHITE,
                match paving {
                    Paving::Tiles => mix + 0.14,
                    _ if tone.luma() > 0.8 => mix - 0.45,
                    _ => mix,
                },
            )
        };
        scene.fill(&if space.wild { ground.grown(0.25, Corner::Sharp) } else { ground }, paleness(light));
        scene.fill(slabs, paleness(dark));
        scene.stroke(joints, Stroke::new(tone.mix(ink.colour, line), ink.hairline()));
    }
    scene
}

fn stuff(paving: Paving) -> Stuff {
    match paving {
        Paving::Stone | Paving::Cobbles => Stuff::Stone,
        Paving::Wood => Stuff::Wood,
        Paving::Earth => Stuff::Earth,
        Paving::Tiles => Stuff::Iron,
        Paving::Sand => Stuff::Sand,
        Paving::Straw => Stuff::Gold,
        Paving::Grass => Stuff::Leaf,
        Paving::Carpet => Stuff::Cloth,
    }
}

/// One square's darker slabs and its joints.
pub fn lay(paving: Paving, cell: Square, luck: [f64; 4], slabs: &mut Path, joints: &mut Path) {
    let at = |x: f64, y: f64| Point::new(x, y) + cell.vector();
    let slab = |x: f64, y: f64, width: f64, height: f64| Path::from(Rect::from_origin_size(at(x, y), (width, height)));
    let scattered = |index: usize| at(0.15 + 0.7 * luck[index], 0.15 + 0.7 * luck[(index + 1) % 3]);
    match paving {
        Paving::Wood => {
            [0.25, 0.5, 0.75].into_iter().for_each(|y| joints.add_polyline(&[at(0.0, y), at(1.0, y)]));
            let (x, y) = (0.2 + 0.6 * luck[0], (luck[1] * 4.0).floor() / 4.0);
            joints.add_polyline(&[at(x, y), at(x, y + 0.25)]);
            slabs.append(&slab(x, y, 1.0 - x, 0.25));
        }
        Paving::Stone => {
            let (x, y) = (0.35 + 0.3 * luck[0], 0.4 + 0.2 * luck[1]);
            joints.add_polyline(&[at(0.0, y), at(1.0, y)]);
            joints.add_polyline(&[at(x, y), at(x, luck[2].round())]);
            slabs.append(&if luck[2] < 0.5 { slab(0.0, 0.0, x, y) } else { slab(x, y, 1.0 - x, 1.0 - y) });
        }
        Paving::Tiles | Paving::Carpet => {
            let reach = if paving == Paving::Tiles { 0.5 } else { 0.2 };
            let lozenge = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)].map(|arm| cell.centre() + arm);
            slabs.add_polygon(&lozenge);
            joints.add_polygon(&lozenge);
        }
        Paving::Cobbles => {
            for (index, (x, y)) in [(0.25, 0.27), (0.73, 0.25), (0.3, 0.74), (0.76, 0.72)].into_iter().enumerate() {
                let stone = Path::circle(at(x, y), 0.15 + 0.06 * luck[index % 3]);
                slabs.append(&stone);
                joints.append(&stone);
            }
        }
        Paving::Earth | Paving::Sand => (0..3).for_each(|index| joints.add_circle(scattered(index), 0.014)),
        Paving::Straw | Paving::Grass => {
            for index in 0..3 {
                let lean = Vec2::new(
                    luck[(index + 2) % 3] - 0.5,
                    if paving == Paving::Grass { -0.6 } else { luck[index] - 0.5 },
                );
                joints.add_polyline(&[scattered(index), scattered(index) + lean * 0.3]);
            }
        }
    }
}
