//! The outline of the floor. Built floor stops short of its cells' edges by half a wall.

use std::collections::BTreeSet;

use super::cave;
use crate::art::dungeon::OVERRUN;
use crate::base::Seed;
use crate::base::geometry::convex::clockwise;
use crate::base::geometry::{Corner, Point, Polygons, Rect, Vec2};
use crate::model::plan::{CLEAR_OF_WALL, Door, EAST, Footprint, INSET, Outline, Plan, SOUTH, STEPS};
use crate::model::plan::{Pose, Room, Socket, Space, Square, View, WALL, disc, rect};

/// Half the width of a passage.
pub const HALF: f64 = 0.5 - INSET;

/// Half the size of a bay.
const BAY: Vec2 = Vec2::new(1.5, 0.65);

type Ring = Vec<Point>;

pub struct Floor {
    pub built: Polygons,
    pub caves: Polygons,
    pub all: Polygons,
}

/// What stands on the open edges of one district, seen from both sides.
pub struct Edges<'a> {
    plan: &'a Plan,
    secret: BTreeSet<Socket>,
    /// Any door, arch or window.
    doored: BTreeSet<Socket>,
    loose: BTreeSet<Socket>,
}

impl<'a> Edges<'a> {
    fn of(plan: &'a Plan, spaces: &[usize]) -> Self {
        let districts: BTreeSet<Square> = spaces.iter().map(|&index| plan.spaces[index].district).collect();
        let is_near = |at: &Socket| plan.space_at(at.cell).is_some_and(|space| districts.contains(&space.district));
        let those = |is_wanted: fn(Door) -> bool| {
            let links = plan.links.iter().filter(|link| is_wanted(link.door));
            links.flat_map(|link| [link.at, link.at.reversed()]).filter(is_near).collect()
        };
        let loose = plan.loose_ends.iter().copied().filter(is_near).collect();
        let mut doored: BTreeSet<Socket> = those(|door| door != Door::Open);
        doored.extend(plan.windows.iter().flat_map(|&at| [at, at.reversed()]).filter(is_near));
        Self { plan, secret: those(|door| door == Door::Secret), doored, loose }
    }

    /// Whether the floor is drawn on through it.
    fn passes(&self, at: Socket) -> bool {
        self.plan[at.cell].is_open(at.out) && !self.secret.contains(&at)
    }

    pub fn has_door(&self, at: Socket) -> bool {
        self.doored.contains(&at)
    }

    fn is_clear(&self, at: Socket) -> bool {
        self.plan[at.cell].is_open(at.out) && !self.has_door(at)
    }

    fn is_inner(&self, at: Socket) -> bool {
        self.plan[at.beyond()].floor && self.plan[at.beyond()].owner() == self.plan[at.cell].owner()
    }
}

impl Floor {
    pub fn of(plan: &Plan, spaces: &[usize], seed: Seed) -> Self {
        let edges = Edges::of(plan, spaces);
        let spaces = || spaces.iter().map(|&index| &plan.spaces[index]);
        let mut rings: Vec<Ring> = Vec::new();
        for space in spaces().filter(|space| !space.wild) {
            rings.extend(match space.shape {
                Outline::Passage | Outline::Mouth => passage(&edges, space, seed),
                Outline::Corridor | Outline::Area => traced(&edges, space),
                Outline::Room(..) => [shaped(&edges, space), recesses(plan, space, seed)].concat(),
            });
        }
        let mut caves = cave::outline(plan, &edges, spaces().filter(|space| space.wild), seed);
        if !caves.is_empty() && !rings.is_empty() {
            caves = caves.minus(&Polygons::from_rings(&rings).grown(WALL, Corner::Sharp));
        }
        let partitions: Vec<Ring> =
            spaces().filter(|space| space.wild).flat_map(|cave| partitions(&edges, cave)).collect();
        if !partitions.is_empty() {
            caves = caves.minus(&Polygons::from_rings(partitions));
        }
        rings.extend(spaces().flat_map(|space| doorways(&edges, space)));
        let built = Polygons::from_rings(rings);
        let all = if caves.is_empty() { built.clone() } else { built.union(&caves) };
        Self { built, caves, all }
    }

    /// Without its doorways, and as if it had no inner walls.
    pub fn of_room(&self, space: &Space) -> Polygons {
        if !space.wild && space.room().is_some() {
            return Polygons::from_rings(forms(space)).without(cuts(space));
        }
        // Cutting a cave out of all the others takes time, and is needed only to hold its water and the like.
        if space.room().is_none_or(|(room, _)| room.design.decor.is_empty()) {
            let squares = squares(&space.cells);
            return if space.wild { squares } else { squares.grown(-INSET, Corner::Sharp) };
        }
        let around = space.cells.iter().map(|cell| moved(rect(1.8, 1.8).cut(0.45), cell.centre()));
        Polygons::from_rings(around).intersection(&self.caves)
    }
}

impl Polygons {
    fn without(self, rings: Vec<Ring>) -> Self {
        if rings.is_empty() { self } else { self.minus(&Self::from_rings(rings)) }
    }
}

fn moved(form: Footprint, to: Point) -> Ring {
    form.at(to.x, to.y).outline()
}

/// Out to their edges.
pub fn squares(cells: &[Square]) -> Polygons {
    let runs = cells.chunk_by(|one, next| *one + EAST == *next);
    Polygons::from_rings(
        runs.map(|run| moved(rect(run.len() as f64, 1), run[0].centre().midpoint(run[run.len() - 1].centre()))),
    )
}

fn sockets(space: &Space) -> impl Iterator<Item = Socket> {
    space.cells.iter().flat_map(|&cell| STEPS.map(|out| Socket { cell, out }))
}

/// Follows each wall of a space all the way round, with the floor on the right.
fn traced(edges: &Edges, space: &Space) -> Vec<Ring> {
    let joins = |cell: Square, out: Square| edges.passes(Socket { cell, out }) && edges.is_inner(Socket { cell, out });
    let (mut followed, mut rings) = (BTreeSet::new(), Vec::new());
    for mut at in sockets(space).filter(|at| !joins(at.cell, at.out)) {
        let mut ring = Vec::new();
        while followed.insert(at) {
            let (Socket { cell, out }, heading) = (at, at.out.right());
            at = if !joins(cell, heading) {
                ring.push(cell.centre() + (out + heading).vector() * HALF);
                Socket { cell, out: heading }
            } else if joins(cell + heading, out) {
                let (ahead, corner) = (cell + heading, cell + heading + out);
                ring.push(ahead.centre() + (out - heading).vector() * HALF);
                if joins(corner, -heading) {
                    // Round the free end of a thin wall.
                    ring.push(corner.centre() - (out + heading).vector() * HALF);
                    Socket { cell: corner - heading, out: -out }
                } else {
                    Socket { cell: corner, out: -heading }
                }
            } else {
                Socket { cell: cell + heading, out }
            };
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}

fn forms(space: &Space) -> Vec<Ring> {
    let Some((room, pose)) = space.room() else { return Vec::new() };
    let on_map =
        |form: &Footprint| form.shrunk(INSET).outline().into_iter().map(|point| pose.affine() * point).collect();
    room.design.forms.iter().map(on_map).map(clockwise).collect()
}

fn cuts(space: &Space) -> Vec<Ring> {
    space.cuts.iter().map(|cell| moved(rect(1.0 + WALL, 1.0 + WALL), cell.centre())).collect()
}

/// A room that has a design: its forms, a passage's width of floor wherever its cells leave them, and its inner walls.
fn shaped(edges: &Edges, space: &Space) -> Vec<Ring> {
    let (mut rings, mut walls) = (forms(space), cuts(space));
    let Some((room, pose)) = space.room() else { return rings };
    let to_room = pose.affine().inverse();
    let is_outside = |at: Point| room.design.depth(to_room * at) < CLEAR_OF_WALL - 1e-4;
    let outside = space.cells.iter().filter(|cell| is_outside(cell.centre()));
    rings.extend(outside.map(|cell| moved(rect(2.0 * HALF, 2.0 * HALF), cell.centre())));
    for at in sockets(space).filter(|&at| [EAST, SOUTH].contains(&at.out) && edges.is_inner(at)) {
        if !edges.passes(at) {
            walls.push(wall(at));
        } else if [at.cell.centre(), at.middle(), at.beyond().centre()].into_iter().any(is_outside) {
            let is_wide = edges.is_inner(Socket { out: at.out.right(), ..at }) && is_wide_open(edges, at);
            rings.push(strip(at, 0.5, 0.5, is_wide));
        }
    }
    if walls.is_empty() { rings } else { Polygons::from_rings(rings).without(walls).rings().collect() }
}

/// The bays round a map's edge are all of one size, so most are drawn with more floor, in one of a few shapes. It stops
/// short of the middle of any cell of rock.
fn recesses(plan: &Plan, space: &Space, seed: Seed) -> Vec<Ring> {
    let is_bay = |(room, _): &(&Room, Pose)| matches!(room.design.forms[..], [form] if form.half == BAY);
    let Some((_, pose)) = space.room().filter(is_bay).filter(|_| plan.view == View::Top) else { return Vec::new() };
    let pair = |form: Footprint, x: f64, y: f64| vec![form.at(-x, y), form.at(x, y)];
    let forms = match seed.at(pose.at.0, pose.at.1).dice("recesses").below(7) {
        0 => pair(disc(0.46), 1.36, -0.15),
        1 => pair(rect(0.46, 0.8).rounded(0.22), 0.5, -0.75),
        2 => vec![rect(3.6, 1.3).cut(0.62).at(0, -0.1)],
        3 => vec![rect(1.2, 1.7).cut(0.4).at(1.15, -0.02)],
        4 => pair(rect(0.74, 1.5).rounded(0.36), 1.08, 0.05),
        5 => [pair(rect(0.7, 0.56), 1.42, -0.15), pair(rect(0.4, 0.7), 0.5, -0.72)].concat(),
        _ => Vec::new(),
    };
    let on_map = |form: &Footprint| form.outline().into_iter().map(|point| pose.affine() * point).collect();
    forms.iter().map(on_map).map(clockwise).collect()
}

fn wall(at: Socket) -> Ring {
    let Square(x, y) = at.out;
    moved(rect(WALL + f64::from(y.abs()), WALL + f64::from(x.abs())), at.middle())
}

/// The thin walls between a cave and other floor. Each is rooted in the rock at its ends, wherever the crags have
/// left that.
fn partitions(edges: &Edges, cave: &Space) -> Vec<Ring> {
    let plan = edges.plan;
    let needs_wall = |at: &Socket| {
        let other = plan.space_at(at.beyond());
        other.is_some_and(|other| match other.wild && other.district == cave.district {
            true => !edges.passes(*at),
            false => other.district != cave.district && !plan[at.cell].is_open(at.out),
        })
    };
    let mut rings = Vec::new();
    for at in sockets(cave).filter(needs_wall) {
        rings.push(wall(at));
        for side in [at.out.right(), -at.out.right()] {
            let end = at.middle() + side.vector() * 0.5;
            for rock in at.cells().map(|cell| cell + side).into_iter().filter(|&cell| !plan[cell].floor) {
                let across = (rock.centre() - end).turn_90() * 0.2;
                rings.push(clockwise(vec![
                    end - across * 0.6,
                    end + across * 0.6,
                    rock.centre() + across,
                    rock.centre() - across,
                ]));
            }
        }
    }
    rings
}

/// Whether the edge to its right is open too, with no pier between them.
fn is_wide_open(edges: &Edges, at: Socket) -> bool {
    let (right, plan) = (at.out.right(), edges.plan);
    let sides = [at, Socket { out: right, ..at }, Socket { cell: at.cell + right, ..at }];
    let behind = Socket { cell: at.beyond(), out: right };
    let is_unseen = !plan[at.beyond()].floor && !plan[at.beyond() + right].floor;
    sides.into_iter().all(|side| edges.is_clear(side)) && (is_unseen || edges.is_clear(behind))
}

/// How far the floor is drawn past a loose end. Indoors that is just through the wall.
pub fn stub(plan: &Plan) -> f64 {
    if plan.outside.is_some() { 0.02 } else { 0.42 }
}

/// The floor on this side of each way out of a space, and a little beyond. A secret door's stops at the wall.
fn doorways(edges: &Edges, space: &Space) -> Vec<Ring> {
    let plan = edges.plan;
    let leads_out = |socket: &Socket| match plan.space_at(socket.beyond()) {
        _ if !plan[socket.cell].is_open(socket.out) => false,
        Some(other) if space.wild && other.wild => other.district != space.district,
        Some(other) => !std::ptr::eq(other, space),
        None => true,
    };
    let doorway = |socket: Socket| {
        let beyond = match socket.beyond() {
            _ if edges.secret.contains(&socket) => -INSET,
            _ if edges.loose.contains(&socket) => stub(plan),
            cell if plan.contains(cell) => 0.02,
            _ => OVERRUN,
        };
        strip(socket, if space.wild { 0.36 } else { 0.5 }, beyond, is_wide_open(edges, socket))
    };
    sockets(space).filter(leads_out).map(doorway).collect()
}

/// A passage's width of floor across a cell's edge, from `before` it to `beyond` it. A wide one meets the next.
fn strip(socket: Socket, before: f64, beyond: f64, is_wide: bool) -> Ring {
    let (out, right) = (socket.out.vector(), socket.out.right().vector());
    let far = socket.middle() + out * beyond + right * if is_wide { 1.0 - INSET } else { HALF };
    let area = Rect::from_points(socket.middle() - out * before - right * HALF, far);
    moved(rect(area.width(), area.height()), area.center())
}

/// Zigzags are drawn as true diagonals, and some passages have round corners.
fn passage(edges: &Edges, space: &Space, seed: Seed) -> Vec<Ring> {
    let (plan, cells) = (edges.plan, &space.cells);
    let is_curved = plan.view == View::Top && seed.at(cells[0].0, cells[0].1).dice("curved").chance(0.35);
    // The two ways out of each plain bend that has rock inside it, and the hand that it turns to.
    let bend = |index: usize| {
        let (&before, &cell, &after) = (cells.get(index.checked_sub(1)?)?, cells.get(index)?, cells.get(index + 1)?);
        let (back, on) = (before - cell, after - cell);
        let is_clear = |out: Square| out.dot(out) == 1 && edges.is_clear(Socket { cell, out });
        let is_plain = back.dot(on) == 0 && plan[cell].ways().count() == 2 && is_clear(back) && is_clear(on);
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
        let onward = [EAST, SOUTH].map(|out| Socket { cell, out }).into_iter();
        let onward = onward.filter(|&at| edges.passes(at) && edges.is_inner(at));
        rings.extend(onward.map(|at| strip(at, INSET + 0.02, INSET + 0.02, is_wide_open(edges, at))));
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
