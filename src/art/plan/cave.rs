//! The walls of caves.
//!
//! A wall crosses the line from each floor cell's centre to each rock cell's beside it, somewhere near the middle. So
//! however it wanders, the drawing agrees with the plan at every centre.

use std::collections::BTreeSet;
use std::ops::Range;

use super::floor::{Edges, HALF};
use crate::art::dungeon::crags_along;
use crate::base::Seed;
use crate::base::geometry::{Point, Polygons, Vec2};
use crate::model::plan::{Outline, Plan, SOUTH, STEPS, Socket, Space, Square, View};

/// A wall is broken into crags this many crossings at a time, so that a secret room changes it only nearby.
const STRETCH: usize = 5;

/// Where a wall crosses the line out of a cell.
#[derive(Clone, Copy)]
struct Crossing {
    at: Socket,
    /// From the cell's centre.
    reach: f64,
    /// The least and most that `reach` may be.
    limits: (f64, f64),
    /// What the wall does next: 1 turns round the floor, -1 round the rock, and 0 goes on.
    turn: i32,
    /// Its cave was given as blocks, whose straight sides must wander further.
    is_blocky: bool,
}

impl Crossing {
    fn point(&self) -> Point {
        self.at.cell.centre() + self.at.out.vector() * self.reach
    }

    fn seed(&self, map: Seed) -> Seed {
        map.at(self.at.cell.0, self.at.cell.1).nth(self.at.out.side())
    }

    fn set(&mut self, reach: f64) {
        self.reach = reach.clamp(self.limits.0, self.limits.1.max(self.limits.0));
    }
}

struct Caves<'a> {
    plan: &'a Plan,
    edges: &'a Edges<'a>,
    district: Square,
}

pub fn outline<'a>(plan: &Plan, edges: &Edges, spaces: impl Iterator<Item = &'a Space>, seed: Seed) -> Polygons {
    let (mut traced, mut rings, mut dice) = (BTreeSet::new(), Vec::new(), seed.dice("caves"));
    let phases = [dice.angle(), dice.angle()];
    for space in spaces {
        let caves = Caves { plan, edges, district: space.district };
        for start in space.cells.iter().flat_map(|&cell| STEPS.map(|out| Socket { cell, out })) {
            if !caves.holds(start.beyond()) && !traced.contains(&(start.cell, start.out)) {
                let mut wall = caves.trace(start);
                traced.extend(wall.iter().map(|crossing| (crossing.at.cell, crossing.at.out)));
                weather(&mut wall, phases, seed);
                let stretch = |first: usize| {
                    let course = caves.course(&wall, first..wall.len().min(first + STRETCH));
                    crags_along(&course, |at| caves.roughness(at), &mut wall[first].seed(seed).dice("crags"))
                };
                rings.push((0..wall.len()).step_by(STRETCH).flat_map(stretch).collect::<Vec<_>>());
            }
        }
    }
    Polygons::from_rings(rings)
}

impl Caves<'_> {
    fn holds(&self, cell: Square) -> bool {
        self.plan.space_at(cell).is_some_and(|space| space.wild && space.district == self.district)
    }

    /// Whether a doorway or a connector leads out of a cell, which its walls must meet.
    fn is_throat(&self, cell: Square) -> bool {
        self.holds(cell) && self.doorways(cell).next().is_some()
    }

    fn doorways(&self, cell: Square) -> impl Iterator<Item = Square> {
        let leads_out = move |out: Square| self.plan[cell].is_open(out) && !self.holds(cell + out);
        STEPS.into_iter().filter(move |&out| leads_out(out) || self.edges.has_door(Socket { cell, out }))
    }

    /// Follows one wall all the way round, with the floor on the right.
    fn trace(&self, start: Socket) -> Vec<Crossing> {
        let (mut wall, mut at) = (Vec::new(), start);
        loop {
            let heading = at.out.right();
            let (ahead, corner) = (at.cell + heading, at.beyond() + heading);
            let (turn, next) = match (self.holds(ahead), self.holds(corner)) {
                (false, _) => (1, Socket { cell: at.cell, out: heading }),
                (true, true) => (-1, Socket { cell: corner, out: -heading }),
                (true, false) => (0, Socket { cell: ahead, out: at.out }),
            };
            let is_blocky = matches!(self.plan.spaces[self.plan.owner(at.cell)].shape, Outline::Area);
            wall.push(Crossing { at, reach: 0.5, limits: self.limits(at, is_blocky), turn, is_blocky });
            at = next;
            if at == start {
                return wall;
            }
        }
    }

    fn limits(&self, at: Socket, is_blocky: bool) -> (f64, f64) {
        let (rock, along) = (at.beyond(), at.out.right());
        let is_ground = self.plan.view == View::Side && at.out == SOUTH;
        if self.is_throat(at.cell) || is_ground {
            return (HALF, HALF);
        }
        let is_thin = [along, -along].iter().any(|&side| self.plan[rock + side].floor && !self.holds(at.cell + side));
        let is_pillar = rock.around().iter().filter(|&&beside| self.plan[beside].floor).count() > 2;
        match self.plan.space_at(rock) {
            Some(other) if other.district != self.district => (0.35, HALF),
            _ if is_thin || is_pillar || !self.plan.contains(rock + at.out) => (0.35, 0.52),
            _ if is_blocky && !self.plan[rock + at.out].floor => (0.22, 0.8),
            _ => (0.35, 0.7),
        }
    }

    /// Some crossings and the next, and a point to round off each corner that is not part of a slope.
    fn course(&self, wall: &[Crossing], stretch: Range<usize>) -> Vec<Point> {
        let (mut points, end) = (Vec::new(), wall[stretch.end % wall.len()].point());
        for (index, here) in stretch.map(|index| (index, wall[index])) {
            let (before, next) = (wall[(index + wall.len() - 1) % wall.len()], wall[(index + 1) % wall.len()]);
            points.push(here.point());
            let (cell, out, heading) = (here.at.cell, here.at.out, here.at.out.right());
            let square = here.at.cell.centre() + out.vector() * here.reach;
            let corner = square + heading.vector() * if here.turn == 1 { next.reach } else { 1.0 - next.reach };
            let is_slope = before.turn == -here.turn || next.turn == -here.turn;
            let is_level = self.plan.view == View::Side && (out == SOUTH || next.at.out == SOUTH);
            let fullness = match here.turn {
                0 => continue,
                1 if self.is_throat(cell) && [out, heading].iter().any(|&way| self.plan[cell].is_open(way)) => 1.0,
                _ if is_level => 0.8,
                _ if is_slope || (here.turn == 1 && self.plan[cell + out + heading].floor) => continue,
                _ => 0.45,
            };
            points.push(here.point().midpoint(next.point()).lerp(corner, fullness));
        }
        points.push(end);
        points
    }

    fn roughness(&self, at: Point) -> f64 {
        let near = [Vec2::new(0.3, 0.0), Vec2::new(-0.3, 0.0), Vec2::new(0.0, 0.3), Vec2::new(0.0, -0.3)];
        let throat = near.iter().map(|&offset| Square::holding(at + offset)).find(|&cell| self.is_throat(cell));
        if let Some(cell) = throat {
            let inward = self.doorways(cell).map(|step| (cell.edge(step) - at).dot(step.vector())).fold(1.0, f64::min);
            return ((inward - 0.25) * 1.4).clamp(0.0, 1.0);
        }
        let (above, below) = (Square::holding(at - (0.0, 0.3)), Square::holding(at + (0.0, 0.3)));
        if self.plan.view == View::Side && self.holds(above) && !self.holds(below) { 0.3 } else { 1.0 }
    }
}

/// Evens out the steps of the grid, then bends and swells the wall.
fn weather(wall: &mut [Crossing], phases: [f64; 2], seed: Seed) {
    let count = wall.len();
    for index in (0..count).chain(0..count) {
        let between = wall[(index + count - 1) % count].point().midpoint(wall[(index + 1) % count].point());
        let here = &mut wall[index];
        let even = (between - here.at.cell.centre()).dot(here.at.out.vector());
        here.set(0.5 * even + 0.24);
    }
    for crossing in wall {
        let Point { x, y } = crossing.at.middle();
        let bend = Vec2::new(libm::sin(0.5 * x + 1.5 * y + phases[0]), libm::sin(1.4 * x - 0.6 * y + phases[1]));
        let wear = crossing.seed(seed).dice("wear").between(-0.07, 0.07);
        let sway = if crossing.is_blocky { 0.3 } else { 0.17 };
        crossing.set(crossing.reach + sway * bend.dot(crossing.at.out.vector()) + wear);
    }
}
