//! The outline of the floor. Built floor stops short of its cells' edges by half a wall.

use super::cave;
use crate::art::dungeon::OVERRUN;
use crate::base::Seed;
use crate::base::geometry::convex::clockwise;
use crate::base::geometry::{Corner, Point, Polygons, Rect};
use crate::model::plan::{Footprint, INSET, Plan, Socket, Space, Square, View, WALL, rect};

/// Half the width of a passage.
pub const HALF: f64 = 0.5 - INSET;

type Ring = Vec<Point>;

pub struct Floor {
    pub built: Polygons,
    pub caves: Polygons,
    pub all: Polygons,
}

impl Floor {
    pub fn of(plan: &Plan, spaces: &[usize], seed: Seed) -> Self {
        let spaces = || spaces.iter().map(|&index| &plan.spaces[index]);
        let mut rings: Vec<Ring> = Vec::new();
        for space in spaces().filter(|space| !space.wild) {
            rings.extend(if space.is_room() { room(space) } else { passage(plan, space, seed) });
        }
        let mut caves = cave::outline(plan, spaces().filter(|space| space.wild), seed);
        if !caves.is_empty() && !rings.is_empty() {
            caves = caves.minus(&Polygons::from_rings(&rings).grown(WALL, Corner::Sharp));
        }
        let secret: Vec<Socket> = plan.secret_doors().flat_map(|link| [link.at, link.at.reversed()]).collect();
        rings.extend(spaces().flat_map(|space| doorways(plan, space, &secret)));
        let built = Polygons::from_rings(rings);
        let all = if caves.is_empty() { built.clone() } else { built.union(&caves) };
        Self { built, caves, all }
    }

    pub fn of_room(&self, space: &Space) -> Polygons {
        if !space.wild {
            return Polygons::from_rings(room(space));
        }
        // Cutting a cave out of all the others takes time, and is needed only to hold its water and the like.
        if space.room().is_none_or(|(room, _)| room.design.decor.is_empty()) {
            return squares(space);
        }
        let around = space.cells.iter().map(|cell| moved(rect(1.8, 1.8).cut(0.45), cell.centre()));
        Polygons::from_rings(around).intersection(&self.caves)
    }
}

fn moved(form: Footprint, to: Point) -> Ring {
    form.at(to.x, to.y).outline()
}

fn squares(space: &Space) -> Polygons {
    Polygons::from_rings(space.cells.iter().map(|cell| moved(rect(1, 1), cell.centre())))
}

fn room(space: &Space) -> Vec<Ring> {
    let Some((room, pose)) = space.room() else { return squares(space).grown(-INSET, Corner::Sharp).rings().collect() };
    let on_map =
        |form: &Footprint| form.shrunk(INSET).outline().into_iter().map(|point| pose.affine() * point).collect();
    room.design.forms.iter().map(on_map).map(clockwise).collect()
}

/// The floor on this side of each way out of a space, and a little beyond. A secret door's stops at the wall.
fn doorways(plan: &Plan, space: &Space, secret: &[Socket]) -> Vec<Ring> {
    let sockets = space.cells.iter().flat_map(|&cell| plan[cell].ways().map(move |out| Socket { cell, out }));
    let leads_out = |socket: &Socket| match plan.space_at(socket.beyond()) {
        Some(other) if space.wild && other.wild => other.district != space.district,
        Some(other) => !std::ptr::eq(other, space),
        None => true,
    };
    let doorway = |socket: Socket| {
        let beyond = match socket.beyond() {
            _ if secret.contains(&socket) => -INSET,
            cell if plan.contains(cell) => 0.02,
            _ => OVERRUN,
        };
        strip(socket, if space.wild { 0.36 } else { 0.5 }, beyond)
    };
    sockets.filter(leads_out).map(doorway).collect()
}

/// A passage's width of floor across a cell's edge, from `before` it to `beyond` it.
fn strip(socket: Socket, before: f64, beyond: f64) -> Ring {
    let (out, across) = (socket.out.vector(), socket.out.right().vector() * HALF);
    let area = Rect::from_points(socket.middle() - out * before - across, socket.middle() + out * beyond + across);
    moved(rect(area.width(), area.height()), area.center())
}

/// Zigzags are drawn as true diagonals, and some passages have round corners.
fn passage(plan: &Plan, space: &Space, seed: Seed) -> Vec<Ring> {
    let cells = &space.cells;
    let is_curved = plan.view == View::Top && seed.at(cells[0].0, cells[0].1).dice("curved").chance(0.35);
    // The two ways out of each plain bend that has rock inside it, and the hand that it turns to.
    let bend = |index: usize| {
        let (&before, &cell, &after) = (cells.get(index.checked_sub(1)?)?, cells.get(index)?, cells.get(index + 1)?);
        let (back, on) = (before - cell, after - cell);
        let is_plain = back.dot(on) == 0 && plan[cell].ways().count() == 2;
        (is_plain && plan[cell + back + on].owner().is_none()).then_some((back, on, back.right().dot(on)))
    };
    let mut rings = Vec::new();
    for (index, &cell) in cells.iter().enumerate() {
        let turns_back =
            |hand: i32| [index - 1, index + 1].iter().any(|&other| bend(other).is_some_and(|other| other.2 == -hand));
        match bend(index) {
            Some((back, on, hand)) if turns_back(hand) => rings.extend(diagonal(cell.edge(back), cell.edge(on))),
            Some((back, on, _)) if is_curved => rings.push(curve(cell, back, on)),
            _ => rings.push(moved(rect(2.0 * HALF, 2.0 * HALF), cell.centre())),
        }
        if let Some(&next) = cells.get(index + 1) {
            rings.push(strip(Socket::between(cell, next), INSET + 0.02, INSET + 0.02));
        }
    }
    rings
}

/// The sweep of an octagonal brush.
fn diagonal(from: Point, to: Point) -> [Ring; 3] {
    const CUT: f64 = 0.17;
    let brush = rect(2.0 * HALF, 2.0 * HALF).cut(CUT);
    let across = (to - from).turn_90() * (2.0 * HALF - CUT);
    [moved(brush, from), moved(brush, to), clockwise(vec![from - across, to - across, to + across, from + across])]
}

fn curve(cell: Square, back: Square, on: Square) -> Ring {
    let hub = cell.centre() + (back + on).vector() * 0.5;
    let arc = (0..=8).map(|step| {
        let (sin, cos) = libm::sincos(f64::from(step) * std::f64::consts::FRAC_PI_2 / 8.0);
        hub - (back.vector() * cos + on.vector() * sin) * (1.0 - INSET)
    });
    clockwise(arc.chain([hub - (back + on).vector() * INSET]).collect())
}
