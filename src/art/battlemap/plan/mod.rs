//! Any plan in the battlemaps' art. Walls go down first, and the floor covers their inner half.

mod decor;
mod ground;

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI;

use super::outlines::stretches;
use super::things::likeness;
use super::{BOLD, Painter, Showing};
use crate::art::dungeon::{courses, edge_points};
use crate::art::pen::Pen;
use crate::art::plan::floor::{Floor, stub};
use crate::art::plan::props::settled;
use crate::art::sketch::{layered, oblong};
use crate::base::Seed;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Affine, Bearing, Corner, Point, Polygons, Rect, Vec2, pose};
use crate::model::battlemap::CELL;
use crate::model::plan::{Door, INSET, Link, Plan, STEPS, Sign, Socket, Square};
use crate::scene::Scene;

/// From a plan's cells to a battlemap's units.
const ENLARGED: Affine = Affine::scale(CELL);
/// From the floor to the middle of its wall. The middles of two rooms' walls must not quite meet.
const SETBACK: f64 = INSET * CELL - 0.3;
const STONE: f64 = 13.0;
const PASSAGE: f64 = CELL - 2.0 * INSET * CELL;

/// `seed` is that of the plan's own map, so that caves keep their shapes. Nothing that is secret is drawn.
pub fn draw(plan: &Plan, showing: &Showing, seed: Seed) -> Scene {
    let mut painter = Painter::new(plan, showing, seed);
    let mut districts: BTreeMap<Square, Vec<usize>> = BTreeMap::new();
    for (index, space) in plan.spaces.iter().enumerate().filter(|(_, space)| !space.cells.is_empty()) {
        districts.entry(space.district).or_default().push(index);
    }
    let with_floor = |(at, spaces): (Square, Vec<usize>)| (Floor::of(plan, &spaces, seed.at(at.0, at.1)), spaces);
    let floors: Vec<(Floor, Vec<usize>)> = districts.into_iter().map(with_floor).collect();
    let walled = Polygons::union_all(floors.iter().map(|(floor, _)| &floor.all)).transformed(ENLARGED);

    let mut walls = match plan.outside {
        Some(terrain) => painter.grounds(terrain),
        None => painter.rock(&walled, 0.0),
    };
    painter.plan_walls(&mut walls, &walled);
    let (mut features, mut things) = (painter.toolbox.pen(), painter.toolbox.pen());
    for (floor, spaces) in &floors {
        spaces.iter().for_each(|&space| painter.decor(&mut features, &plan.spaces[space], floor));
    }
    painter.pools(&mut features);
    floors.iter().for_each(|(floor, spaces)| painter.things([&mut features, &mut things], spaces, floor));
    let ground = painter.floors(&walled.union(&mouths(plan)), features);
    layered([("walls", walls.scene), ("terrain", ground), ("doors", painter.openings()), ("symbols", things.scene)])
}

/// Floor to lay over the wall that would close each loose end.
fn mouths(plan: &Plan) -> Polygons {
    let mut ends: BTreeSet<Socket> = plan.loose_ends.iter().copied().collect();
    plan.secret_doors().for_each(|link| _ = ends.remove(&link.at));
    let (reach, mut strips) = (stub(plan) * CELL + 24.0, Vec::new());
    for &end in &ends {
        let (out, right) = (end.out.vector(), end.out.right());
        let is_wide = ends.contains(&Socket { cell: end.cell + right, ..end }) && plan[end.cell].is_open(right);
        let more = if is_wide && plan.outside.is_none() { CELL } else { 0.0 };
        let middle = ENLARGED * end.middle() + out * reach / 2.0 + right.vector() * more / 2.0;
        strips.push(oblong(middle, out.bearing(), reach + 2.0, PASSAGE + more));
    }
    Polygons::from_rings(strips)
}

/// One side of a wall, in lengths of a cell at most.
fn pieces((from, to): (Point, Point)) -> Vec<[Point; 2]> {
    let (way, length) = ((to - from).normalize(), from.distance(to));
    // At a square corner a course runs on to fill it. Round a curve it would stick out.
    let is_square = way.x.abs().max(way.y.abs()) > 0.9999 && length > 30.0;
    let (more, count) = (way * if is_square { STONE / 2.0 } else { 1.0 }, (length / CELL).ceil());
    let end = |index: usize| (from - more).lerp(to + more, index as f64 / count);
    (0..count as usize).filter(|_| length > 2.0).map(|index| [end(index), end(index + 1)]).collect()
}

impl Painter<'_, Plan> {
    /// Whether the nearest floor to a point by a wall is a cave's.
    fn is_natural(&self, at: Point, inward: Vec2) -> bool {
        let squares = [15.0, 45.0, 80.0].map(|reach| Square::holding(ENLARGED.inverse() * (at + inward * reach)));
        let beside = squares.into_iter().flat_map(Square::around);
        squares.into_iter().chain(beside).find_map(|square| self.map.space_at(square)).is_some_and(|space| space.wild)
    }

    fn plan_walls(&mut self, pen: &mut Pen, floor: &Polygons) {
        self.begin("walls");
        let weight = if pen.shows_detail() { 3.4 * BOLD } else { 2.0 * BOLD };
        stretches(floor).into_iter().for_each(|stretch| pen.line(stretch, "ink", weight));
        for ring in floor.grown(SETBACK, Corner::Sharp).rings() {
            // In groups, so that a sheet need not look at every stone of a level to find its own.
            for group in sides(&ring).flat_map(pieces).collect::<Vec<_>>().chunks(32) {
                let mut stones = pen.fresh();
                for &[from, to] in group {
                    if !self.is_natural(from.midpoint(to), (to - from).normalize().turn_90()) {
                        self.course(&mut stones, [from, to], STONE);
                    }
                }
                pen.scene.add(stones.scene, Affine::IDENTITY);
            }
        }
        for (at, inward) in edge_points(floor, 40.0) {
            if self.dice.chance(0.25) && self.is_natural(at, inward) {
                self.strew(pen, "shingle", at - inward * 14.0);
            }
        }
    }

    fn openings(&mut self) -> Scene {
        self.begin("doors");
        let (plan, mut pen) = (self.map, self.toolbox.pen());
        for link in &plan.links {
            let names: &[&str] = match link.door.as_seen() {
                Door::Open | Door::Wall | Door::Secret | Door::Window => &[],
                Door::Arch => &["sill", "jambs"],
                Door::Double => &["double-door", "jambs"],
                Door::Bars => &["portcullis", "jambs"],
                Door::Plain | Door::Stuck | Door::Locked => &["door", "jambs"],
            };
            names.iter().for_each(|name| self.put(&mut pen, name, across(link)));
        }
        for &at in &plan.windows {
            self.put(&mut pen, "window", across(&Link { at, door: Door::Open, setback: 0.0 }));
        }
        pen.scene
    }

    /// What lies flat goes on the first pen, and all else on the second.
    fn things(&mut self, [flat, standing]: [&mut Pen; 2], spaces: &[usize], floor: &Floor) {
        let crags: Vec<Point> = courses(&floor.caves, 0.2).flatten().collect();
        for space in spaces.iter().map(|&index| &self.map.spaces[index]) {
            self.begin_at("things", space.cells[0].centre());
            let own = || space.props.iter().map(|prop| prop.place).collect();
            let places: Vec<Affine> = if space.wild { settled(&space.props, &crags, 1.0) } else { own() };
            let is_dealt = space.room().is_some_and(|(room, _)| !room.design.props.is_empty());
            let shown = space.props.iter().zip(places).filter(|(prop, _)| !prop.secret).map(|(prop, place)| {
                let drawn = self.extent(prop.sign);
                let place = if is_dealt { place * as_dealt(prop.sign, drawn) } else { place };
                let step = if space.wild { Vec2::ZERO } else { off_walls(self.map, prop.sign, place, drawn) };
                (prop.sign, ENLARGED * Affine::translate(step) * place * ENLARGED.inverse())
            });
            let (low, high): (Vec<_>, Vec<_>) = shown.partition(|(sign, _)| sign.lies_flat());
            self.furniture(flat, &low);
            self.furniture(standing, &high);
        }
    }

    /// The box round a thing's drawing, in cells.
    fn extent(&mut self, sign: Sign) -> Rect {
        let (name, fitting) = likeness(sign);
        (ENLARGED.inverse() * fitting).transform_rect_bbox(self.toolbox.variants(name)[0].bounds.inset(-3.0))
    }
}

/// The dice packed their rooms for the dungeon's signs, so a drawing that is larger than its sign shrinks to it.
fn as_dealt(sign: Sign, drawn: Rect) -> Affine {
    let (own, drawn_size) = (sign.extent(), drawn.size().max_side());
    match (1.08 * own.size().max_side() / drawn_size).max(0.7) {
        // A dealt chapel's pews look to the head of the room.
        _ if sign == Sign::Pew => pose(Point::ZERO, PI, 1.0),
        scale @ ..1.0 => pose(own.center() - drawn.center().to_vec2() * scale, 0.0, scale),
        _ => Affine::IDENTITY,
    }
}

/// The small step that takes a thing off the walls beside it, which stand a little way into its squares.
fn off_walls(plan: &Plan, sign: Sign, place: Affine, drawn: Rect) -> Vec2 {
    let (covered, along) = (place.transform_rect_bbox(drawn), place * Point::new(1.0, 0.0) - place * Point::ZERO);
    let push = |out: Square| {
        let reach = (covered.size().to_vec2().dot(out.vector())).abs() / 2.0;
        let edge = covered.center() + out.vector() * reach;
        let last = Square::holding(edge - out.vector() * 0.2);
        let is_walled = plan.is_floor(last) && !plan[last].is_open(out);
        let is_joined = sign.runs() && along.dot(out.vector()).abs() > 0.5;
        let overlap = (edge - last.edge(out)).dot(out.vector()) + INSET;
        -out.vector() * if is_walled && !is_joined { overlap.clamp(0.0, 0.14) } else { 0.0 }
    };
    STEPS.into_iter().map(push).sum()
}

/// Either way round, a door is drawn the same, so that it matches on the sheets of both its rooms.
fn across(link: &Link) -> Affine {
    pose(ENLARGED * link.middle(), if link.at.out.0 == 0 { 0.0 } else { PI / 2.0 }, 1.0)
}
