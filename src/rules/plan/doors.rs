//! Doors, windows and the ways in.

use std::collections::BTreeSet;

use super::{Builder, sockets};
use crate::base::Sort;
use crate::model::dungeon::Level;
use crate::model::plan::sketch::{DoorSketch, EntranceSketch};
use crate::model::plan::{Door, Link, Plan, SOUTH, Sign, Socket, Square};

/// No window is put behind these.
const TALL: [Sign; 6] = [Sign::Oven, Sign::Wardrobe, Sign::Hearth, Sign::Furnace, Sign::Shelf, Sign::Rack];

impl Builder<'_> {
    pub(super) fn add_door(&mut self, door: &DoorSketch, is_traced: bool) {
        let link = door.link;
        let link = match link.at.cells().map(|cell| self.is_floor(cell)) {
            [true, true] => link,
            [true, false] => Link::flush(link.at, link.door),
            [false, true] => Link::flush(link.at.reversed(), link.door),
            [false, false] => {
                let message = format!("there is no floor on either side of {}", link.at.name());
                return self.report(&door.place, message, "move it to the edge of a room or passage");
            }
        };
        // In a file, the way on from one door's square may be the way in to the next's.
        let is_taken = is_traced
            && link.door == Door::Open
            && self.edges.get(&link.at.edge()).is_some_and(|old| old.door != Door::Open);
        if !is_taken {
            self.edges.insert(link.at.edge(), link);
        }
    }

    pub(super) fn add_entrances(&mut self, entrances: &[EntranceSketch]) {
        if !entrances.is_empty() {
            self.level.plan.entries.clear();
        }
        for &EntranceSketch { cell, out, ref place } in entrances.iter().rev() {
            let edge = out.map(|out| Socket { cell, out });
            let edge = edge.map(|at| if self.is_floor(cell) { at } else { at.reversed() });
            let inside = edge.map_or(cell, |at| at.cell);
            if !self.is_floor(inside) {
                let message = format!("the entrance at {} is in the rock", cell.name());
                self.report(place, message, "move it to a square of floor, or to the edge of one");
                continue;
            }
            if let Some(at) = edge.filter(|at| !self.is_floor(at.beyond())) {
                let door = if self.level.plan.outside.is_some() { Door::Plain } else { Door::Open };
                self.edges.entry(at.edge()).or_insert(Link::flush(at, door));
            }
            let ways = sockets(inside).map(|at| at.out).into_iter();
            let walled = ways.filter(|&out| self.is_floor(inside - out)).min_by_key(|&out| self.is_floor(inside + out));
            let gate = edge.unwrap_or(Socket { cell: inside, out: walled.unwrap_or(SOUTH) });
            (self.level.entrance, self.level.gate) = (inside, Some(gate));
            self.level.plan.entries.push(inside);
        }
    }
}

/// Any door of a building that can be seen from outside is a way in. A level that has none is entered by its stairs,
/// or else at its first room.
pub fn settle_entrance(level: &mut Level, is_first: bool) {
    let plan = &mut level.plan;
    let secret: BTreeSet<Socket> = plan.secret_doors().map(|link| link.at).collect();
    let doors = plan.loose_ends.iter().copied().filter(|end| plan.outside.is_some() && !secret.contains(end));
    let mut doors: Vec<Socket> = doors.collect();
    doors.order_by_key(|door| plan.owner(door.cell));
    level.gate = level.gate.filter(|gate| plan.is_floor(gate.cell)).or(doors.first().copied().filter(|_| is_first));
    plan.entries.extend(doors.iter().map(|door| door.cell));
    let arrival = plan.stairways.first().map(|way| way.at).filter(|_| !is_first);
    let first = level.key.first().map(|room| room.at).or_else(|| plan.floor().next());
    let old = Some(level.entrance).filter(|&old| plan.ways_in().any(|cell| cell == old));
    let entrance = level.gate.map(|gate| gate.cell).or(old).or(arrival).or(plan.ways_from_outside().next()).or(first);
    level.entrance = entrance.unwrap_or_default();
    if plan.ways_from_outside().next().is_none() && arrival.is_none() {
        plan.entries.extend(entrance);
    }
    plan.entries.order_by(Ord::cmp);
    plan.entries.dedup();
}

/// Puts each secret door that has a square to itself on the side of it that is found first.
pub fn face_secret_doors(plan: &mut Plan) {
    let depths = plan.depths(plan.ways_in());
    let far_side = |link: &Link| {
        let at = Socket { cell: link.sill()?, ..link.at };
        let is_behind = depths.of(at.cell)? < depths.of(link.at.cell)? && plan.onward(at.cell).count() == 2;
        (link.door == Door::Secret && is_behind && plan.onward(at.cell).any(|cell| cell == at.beyond()))
            .then(|| at.reversed())
    };
    let doored: BTreeSet<Socket> =
        plan.links.iter().filter(|link| link.door != Door::Open).map(|link| link.at.edge()).collect();
    let turned = plan.links.iter().enumerate().filter_map(|(index, link)| Some((index, far_side(link)?)));
    let turned: Vec<(usize, Socket)> = turned.filter(|(_, at)| !doored.contains(&at.edge())).collect();
    let edges: BTreeSet<Socket> = turned.iter().map(|(_, at)| at.edge()).collect();
    for (index, at) in turned {
        let link = plan.links[index];
        plan.links[index] = Link::flush(link.at, Door::Open);
        plan.links.push(Link { at, ..link });
    }
    plan.links.retain(|link| link.door != Door::Open || !edges.contains(&link.at.edge()));
    plan.relink();
}

/// About every third square along each room's outer walls, clear of corners, doors and tall furniture. A room that
/// only a secret door leads to has none.
pub fn add_windows(plan: &mut Plan) {
    let secret: BTreeSet<Socket> = plan.secret_doors().map(|link| link.at.edge()).collect();
    let mut windows = Vec::new();
    for (index, space) in plan.spaces.iter().enumerate().filter(|(_, space)| space.is_room() && !space.wild) {
        let edges = || space.cells.iter().flat_map(|&cell| sockets(cell));
        let mut ways =
            edges().filter(|at| plan[at.cell].is_open(at.out) && plan[at.beyond()].owner() != Some(index)).peekable();
        if ways.peek().is_some() && ways.all(|at| secret.contains(&at.edge())) {
            continue;
        }
        let tall: BTreeSet<Square> = space
            .props
            .iter()
            .filter(|prop| !prop.secret && TALL.contains(&prop.sign))
            .map(|prop| Square::holding(prop.at()))
            .collect();
        let is_straight = |at: Socket| {
            let beside = |side: f64| at.cell.centre() + at.out.vector() * 0.38 + at.out.right().vector() * side;
            space.room().is_none_or(|(room, pose)| {
                [-0.3, 0.3].iter().all(|&side| room.design.depth(pose.affine().inverse() * beside(side)) > 0.0)
            })
        };
        let is_outer = |at: Socket| {
            let is_own = plan.is_floor(at.cell) && plan.owner(at.cell) == index;
            is_own && plan[at.beyond()].owner().is_none() && !plan[at.cell].is_open(at.out) && is_straight(at)
        };
        let along = |at: Socket, steps: i32| Socket { cell: at.cell + at.out.right() * steps, ..at };
        for start in edges().filter(|&at| is_outer(at) && !is_outer(along(at, -1))) {
            let length = (0..).take_while(|&steps| is_outer(along(start, steps))).count() as i32;
            let count = if length == 1 && space.room().is_some() { 1 } else { (length + 1) / 3 };
            let places = (0..count).map(|number| along(start, (2 * number + 1) * length / (2 * count)));
            windows.extend(places.filter(|at| !tall.contains(&at.cell)));
        }
    }
    plan.windows = windows;
}
