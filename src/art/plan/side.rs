//! What only the side view has: ladders, ropes, stairs, masonry and stalactites.

use super::decor::{Decorator, path};
use super::floor::Floor;
use crate::art::dungeon::{Ink, Weight};
use crate::art::sketch::clipped;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Vec2, line};
use crate::base::{Dice, Seed};
use crate::model::plan::{
    Climb, Climbs, Decor, EAST, Footprint, GROUND, NORTH, Plan, SOUTH, Sign, Square, Stuff, WEST, rect,
};
use crate::scene::{Path, Scene, Stroke};

/// From the middle of a ladder to each of its rails.
const RAIL: f64 = 0.16;

/// Stairs, and what is on the far wall and the roof.
pub fn scenery(plan: &Plan, spaces: &[usize], floor: &Floor, climbs: &Climbs, ink: &Ink, seed: Seed) -> Scene {
    let (mut bricks, mut spikes, mut stairs) = (Path::new(), Path::new(), Scene::new());
    // Without colour, bricks are as dark as the furniture.
    let bricked = if ink.is_tinted() { 0.3 } else { 0.12 };
    for space in spaces.iter().map(|&index| &plan.spaces[index]) {
        for &cell in &space.cells {
            let dice = &mut seed.at(cell.0, cell.1).dice("scenery");
            let has_bare_wall = space.is_room() && !space.wild && plan[cell].is_open(SOUTH);
            match climbs.0.get(&cell) {
                Some(&Climb::Stair(down)) => {
                    let foot = Affine::translate((cell.centre() + (0.0, GROUND)).to_vec2());
                    stairs.place(ink.side_sign(Sign::Stair), foot * Affine::scale_non_uniform(down.0.into(), 1.0));
                }
                Some(Climb::Upright) => {}
                None if space.wild && !plan[cell + NORTH].floor && !space.is_mouth() => {
                    stalactites(&mut spikes, cell, plan[cell].is_open(SOUTH), dice);
                }
                None if has_bare_wall && dice.chance(bricked) => masonry(&mut bricks, cell, dice),
                None => {}
            }
        }
    }
    let mut inside = Scene::new();
    inside.stroke(bricks, Stroke { dashes: Vec::new(), ..ink.grid_pen() });
    ink.solid(&mut inside, spikes, Stuff::Stone, Weight::Plain);
    inside.append(stairs);
    clipped(inside, &floor.all)
}

fn masonry(bricks: &mut Path, cell: Square, dice: &mut Dice) {
    let at = cell.centre() + Vec2::new(dice.between(-0.1, 0.1), dice.between(-0.15, 0.15));
    for (x, y) in [(-0.15, 0.0), (0.15, 0.0), (0.0, *dice.pick(&[-0.15, 0.15]))] {
        bricks.append(&path(rect(0.3, 0.15).at(at.x + x, at.y + y)));
    }
}

/// They start inside the rock, wherever its face may be, and are cut off at it.
fn stalactites(spikes: &mut Path, cell: Square, is_lofty: bool, dice: &mut Dice) {
    for x in [-0.24, 0.22] {
        if dice.chance(if is_lofty { 0.65 } else { 0.2 }) {
            let root = cell.centre() + Vec2::new(x + dice.between(-0.08, 0.08), -0.9);
            let length = if is_lofty { dice.between(0.75, 1.35) } else { dice.between(0.65, 0.8) };
            spikes.add_polygon(&[root - (0.2, 0.0), root + (0.2, 0.0), root + (dice.between(-0.03, 0.03), length)]);
        }
    }
}

/// Ladders and ropes, with a ledge wherever a door opens beside one.
pub fn uprights(plan: &Plan, climbs: &Climbs, ink: &Ink) -> Scene {
    let (mut timber, mut ropes, mut knots, mut ledges) = (Path::new(), Path::new(), Path::new(), Path::new());
    let rung_gap = if ink.is_small() { 0.5 } else { 1.0 / 3.0 };
    for (top, foot) in climbs.uprights(plan) {
        let (x, runs_on) = (top.centre().x, plan[top].is_open(NORTH) && !plan[top + NORTH].floor);
        let is_rope = plan.is_rope((top, foot));
        let y0 = match runs_on {
            true => f64::from(top.1),
            false if is_rope => roof_above(plan, top),
            false => f64::from(top.1) + 0.3,
        };
        let y1 = foot.centre().y + if plan.is_passable(foot, SOUTH) { 0.5 } else { GROUND };
        // Rungs and knots keep to the grid, so that they run on evenly into the next tile.
        let heights = |gap: f64| {
            let all = (0..).map(move |n| y0.floor() + gap * (f64::from(n) + 0.5));
            all.skip_while(move |&y| y < y0).take_while(move |&y| y < y1)
        };
        if is_rope {
            ropes.add_polyline(&[Point::new(x, y0), Point::new(x, y1)]);
            heights(0.5).for_each(|y| knots.add_circle(Point::new(x, y), 0.065));
            if !runs_on {
                ledges.append(&path(rect(0.22, 0.26).rounded(0.06).at(x, y0)));
            }
        } else {
            heights(rung_gap).for_each(|y| timber.add_polyline(&[x - RAIL, x + RAIL].map(|x| Point::new(x, y))));
            for x in [x - RAIL, x + RAIL] {
                timber.add_polyline(&[Point::new(x, y0), Point::new(x, y1)]);
            }
        }
        for cell in (top.1..foot.1).map(|y| Square(top.0, y)) {
            for side in [EAST, WEST].into_iter().filter(|&side| is_landing(plan, cell, side)) {
                // A cave's floor starts further back than a built one.
                let length = if plan.is_wild(cell) { 0.65 } else { 0.36 };
                let at = cell.centre() + side.vector() * (0.2 + length / 2.0);
                ledges.append(&path(rect(length, 0.09).at(at.x, at.y + GROUND + 0.045)));
            }
        }
    }
    let mut scene = Scene::from(ink.solid_shape(ledges, Stuff::Wood, Weight::Fine));
    scene.stroke(timber, ink.timber_pen());
    scene.stroke(ropes, ink.pen(Weight::Plain));
    ink.solid(&mut scene, knots, Stuff::Wood, Weight::Fine);
    scene
}

/// Where a rope that passes through a cell is made fast.
fn roof_above(plan: &Plan, mut cell: Square) -> f64 {
    while plan[cell].is_open(NORTH) && plan[cell + NORTH].floor {
        cell = cell + NORTH;
    }
    f64::from(cell.1) - 0.02
}

/// Whether one steps off a ladder here, onto a floor at that side.
fn is_landing(plan: &Plan, cell: Square, side: Square) -> bool {
    plan[cell].is_open(side) && !plan.is_passable(cell + side, SOUTH)
}

pub fn decorate(room: &mut Decorator, decor: Decor, form: Footprint) {
    let area = form.bounds();
    match decor {
        Decor::Pier => {
            room.solid(area, Stuff::Stone, Weight::Plain);
            let flute = |x: f64| Path::polyline(&[area.y0, area.y1].map(|y| Point::new(form.centre.x + x, y)));
            [-0.06, 0.06].into_iter().for_each(|x| room.scene.stroke(flute(x), room.ink.pen(Weight::Fine)));
            let shaft = room.floor.intersection(&Polygons::rect(area)).bounds();
            for y in [shaft.y0 + 0.12, shaft.y1 - 0.08] {
                room.solid(path(rect(0.56, 0.26).at(form.centre.x, y)), Stuff::Stone, Weight::Plain);
            }
        }
        Decor::Recess => {
            let arch = Polygons::polygon(&form.rounded(form.half.x.min(form.half.y)).outline());
            room.solid(&arch.union(&Polygons::rect(Rect { y0: form.centre.y, ..area })), Stuff::Sand, Weight::Fine);
        }
        Decor::Steps(count) => {
            let rise = area.height() / f64::from(count);
            for step in (0..count).map(f64::from) {
                let tread = rect(area.width() - 0.5 * step, rise).at(form.centre.x, area.y1 - rise * (step + 0.5));
                room.solid(path(tread), Stuff::Stone, Weight::Plain);
            }
        }
        Decor::Water => water(room, area),
        Decor::Lava => room.scene.append(room.ink.lava(&Polygons::from_curve(&pool(area).to_curve(), 0.01), room.dice)),
        Decor::Bridge => bridge(room, area),
        _ => unreachable!("{decor:?} is only ever seen from above"),
    }
}

/// With a wavy surface.
fn pool(area: Rect) -> Path {
    let mut body = Path::new();
    body.move_to(Point::new(area.x0, area.y1));
    body.line_to(area.origin());
    for crest in line::resample(&[area.origin(), Point::new(area.x1, area.y0)], 0.4).windows(2) {
        body.quad_to(crest[0].midpoint(crest[1]) + (0.0, 0.14), crest[1]);
    }
    body.line_to(Point::new(area.x1, area.y1));
    body
}

/// With level dashes under its surface.
fn water(room: &mut Decorator, area: Rect) {
    let mut dashes = Path::new();
    room.solid(pool(area), Stuff::Water, Weight::Plain);
    for y in (1..(area.height() / 0.22) as u32).map(|row| area.y0 + 0.1 + 0.22 * f64::from(row)) {
        let mut x = area.x0 + room.dice.unit() * 0.6;
        while x < area.x1 {
            let length = room.dice.between(0.2, 0.7);
            dashes.add_polyline(&[Point::new(x, y), Point::new(x + length, y)]);
            x += length + room.dice.between(0.3, 1.0);
        }
    }
    room.scene.stroke(dashes, room.ink.pen(Weight::Fine));
}

/// Planks, and a hand rope on posts.
fn bridge(room: &mut Decorator, deck: Rect) {
    let points = line::resample(&[deck.x0, deck.x1].map(|x| Point::new(x, deck.y1)), 0.27);
    let rope = |at: &Point| *at - (0.0, 0.36 + 0.3 * ((at.x - deck.center().x) * 2.0 / deck.width()).powi(2));
    let mut ropes = Path::polyline(&points.iter().map(rope).collect::<Vec<_>>());
    points.iter().step_by(2).for_each(|at| ropes.add_polyline(&[*at, rope(at)]));
    let planks = points.iter().map(|at| rect(0.27, 0.12).at(at.x, at.y));
    let posts = [deck.x0, deck.x1].map(|x| rect(0.11, 0.8).at(x, deck.y1 - 0.35));
    room.scene.stroke(ropes, room.ink.pen(Weight::Plain));
    room.solid(Path::from_iter(planks.chain(posts).map(path)), Stuff::Wood, Weight::Plain);
}
