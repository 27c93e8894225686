//! Patterns for floors that a plan says nothing of. They lie flat and pale, so that none is taken for a thing.

use super::paving;
use crate::art::dungeon::{Ink, Weight};
use crate::art::sketch::{luck, lump, polar, rounded};
use crate::base::geometry::{Corner, Point, Polygons, Rect};
use crate::base::{Colour, Dice, Seed};
use crate::model::plan::{Paving, Plan, STEPS, Space, Square, Stuff};
use crate::scene::theme::dungeon::HAS_PALE_FLOORS;
use crate::scene::theme::paper::SHOWS_DETAIL;
use crate::scene::{Path, Scene, Stroke};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Flags,
    Boards,
    Chequer,
    Lozenges,
}

/// For a room that was typed or imported: a pattern, and in most large ones a border.
pub fn any(space: &Space, outline: &Polygons, ink: &Ink, dice: &mut Dice) -> Scene {
    let pattern = *dice.pick(&[Pattern::Flags, Pattern::Flags, Pattern::Chequer, Pattern::Lozenges]);
    let stuff = *dice.pick(&[Stuff::Iron, Stuff::Wood]);
    let mut scene = pattern.lay(&space.cells, stuff, ink);
    if pattern != Pattern::Chequer && outline.bounds().size().min_side() > 3.5 && dice.chance(0.7) {
        scene.append(border(&outline.grown(-0.41, Corner::Sharp), 0.26, stuff, ink));
    }
    scene
}

/// For a cave that was typed or imported: drifts of silt, cracks and grit.
pub fn rough(plan: &Plan, space: &Space, ink: &Ink, seed: Seed) -> Scene {
    if !ink.theme.of(SHOWS_DETAIL) {
        return Scene::new();
    }
    let (mut drifts, mut cracks, mut grit) = (Path::new(), Path::new(), Path::new());
    for &cell in &space.cells {
        let dice = &mut seed.at(cell.0, cell.1).dice("rough");
        let at = cell.centre() + (dice.between(-0.2, 0.2), dice.between(-0.2, 0.2));
        let depth = libm::sin(0.55 * at.x + 0.3 * at.y) + libm::sin(0.63 * at.y - 0.37 * at.x);
        let is_open =
            STEPS.into_iter().all(|step| plan.is_wild(cell + step) && plan.is_wild(cell + step + step.right()));
        if is_open && depth > 0.5 {
            drifts.append(&rounded(&lump(at, 0.55 + 0.3 * depth, 6, 0.25, dice)));
        }
        if is_open && depth < 0.0 && dice.chance(0.1) {
            let way = dice.angle();
            let along = |reach: f64, bend: f64| at + polar(way + bend, reach).to_vec2();
            cracks.add_polyline(&[along(-0.8, 0.1), along(-0.35, -0.4), at, along(0.3, -0.5), along(0.75, 0.1)]);
            cracks.add_polyline(&[at, along(0.25, 1.3), along(0.55, 0.9)]);
        } else if dice.chance(if depth > 0.5 { 0.35 } else { 0.1 }) {
            for size in [0.09, 0.06, 0.04] {
                let place = at + (dice.between(-0.22, 0.22), dice.between(-0.22, 0.22));
                grit.add_polygon(&lump(place, size, 5, 0.25, dice));
            }
        }
    }
    let mut scene = Scene::new();
    if ink.is_tinted() && ink.theme.of(HAS_PALE_FLOORS) {
        scene.fill(drifts, shade(Stuff::Earth, 0.32, ink));
    }
    let tone = if ink.is_tinted() { ink.tone(Stuff::Stone).mix(ink.colour, 0.4) } else { ink.colour };
    scene.stroke(cracks, Stroke::new(tone, ink.hairline()));
    scene.fill(grit, tone);
    scene
}

/// A band along the edge of an area.
fn border(area: &Polygons, width: f64, stuff: Stuff, ink: &Ink) -> Scene {
    let (mut scene, edge) = (Scene::new(), joint_pen(stuff, ink));
    scene.stroke(area, Stroke::new(edge.colour, width + 2.0 * edge.width).sharp());
    scene.stroke(area, Stroke::new(shade(stuff, 0.6, ink), width).sharp());
    scene
}

/// The stuff at a `strength`, where 1 is that of furniture.
pub fn shade(stuff: Stuff, strength: f64, ink: &Ink) -> Colour {
    let tone = ink.tone(stuff);
    if !ink.theme.of(HAS_PALE_FLOORS) {
        return if strength > 0.5 { tone } else { Colour::WHITE };
    }
    Colour::WHITE.mix(tone, (if tone.luma() > 0.8 { 1.5 * strength } else { strength }).min(1.0))
}

fn joint_pen(stuff: Stuff, ink: &Ink) -> Stroke {
    let pen = ink.pen(Weight::Fine);
    if ink.is_tinted() { Stroke { colour: ink.tone(stuff).mix(ink.colour, 0.18), ..pen } } else { pen }
}

impl Pattern {
    pub fn lay(self, cells: &[Square], stuff: Stuff, ink: &Ink) -> Scene {
        // Without a pale tone, a pattern would fight the grid and the furniture.
        if !(ink.is_tinted() && ink.theme.of(HAS_PALE_FLOORS)) {
            return Scene::new();
        }
        let diamond = |at: Point, reach: f64| STEPS.map(|way| at + way.vector() * reach);
        let (mut slabs, mut joints) = (Path::new(), Path::new());
        for &cell in cells {
            let (luck, is_even) = (luck(0, cell.0, cell.1), (cell.0 + cell.1) % 2 == 0);
            let at = |x: f64, y: f64| Point::new(x, y) + cell.vector();
            match self {
                Self::Flags if luck[3] < 0.4 => paving::lay(Paving::Stone, cell, luck, &mut slabs, &mut joints),
                Self::Boards => {
                    let (x, y) = (0.3 + 0.4 * luck[0], luck[1].round() / 2.0);
                    joints.add_polyline(&[at(0.0, 0.5), at(1.0, 0.5)]);
                    if luck[2] < 0.4 {
                        joints.add_polyline(&[at(x, y), at(x, y + 0.5)]);
                        slabs.append(&Rect::from_points(at(x, y), at(1.0, y + 0.5)).into());
                    }
                }
                Self::Chequer if is_even => slabs.append(&cell.block(Square(1, 1)).into()),
                Self::Lozenges if is_even => {
                    slabs.add_polygon(&diamond(cell.centre(), 0.5));
                    joints.add_polygon(&diamond(cell.centre(), 0.5));
                }
                _ => {}
            }
        }
        let mut scene = Scene::new();
        scene.fill(slabs, shade(stuff, 0.3, ink));
        scene.stroke(joints, Stroke::new(ink.tone(stuff), ink.hairline()));
        scene
    }
}
