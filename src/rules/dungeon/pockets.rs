//! Where dead ends meet, they seal a pocket. Each is given a secret door, so that all floor can be reached.

use std::collections::{BTreeMap, VecDeque};

use crate::model::plan::{Door, Permit, Plan, Square};
use crate::rules::geomorph::route::{Digger, STEP, route};

/// The part of the map that is open to the entrance.
const MAIN: usize = 0;

/// The spaces in each connected part, and the part of each space.
struct Parts {
    members: Vec<Vec<usize>>,
    of: Vec<usize>,
}

impl Parts {
    /// The user's pictures have no plan, so whatever leads into one is taken to lead everywhere.
    fn new(plan: &Plan, hub: Option<Square>) -> Self {
        let open = hub.map(|cell| plan.owner(cell)).into_iter().chain(plan.beside_pictures()).collect();
        let mut parts = Self { members: Vec::new(), of: vec![usize::MAX; plan.spaces.len()] };
        parts.spread(plan, open);
        for space in 0..plan.spaces.len() {
            if parts.of[space] == usize::MAX {
                parts.spread(plan, vec![space]);
            }
        }
        parts
    }

    fn spread(&mut self, plan: &Plan, mut queue: Vec<usize>) {
        let mut members = Vec::new();
        while let Some(space) = queue.pop() {
            if self.of[space] == usize::MAX {
                self.of[space] = self.members.len();
                members.push(space);
                queue.extend(&plan.spaces[space].near);
            }
        }
        self.members.push(members);
    }

    fn merge(&mut self, from: usize, into: usize) {
        let moved = std::mem::take(&mut self.members[from]);
        moved.iter().for_each(|&space| self.of[space] = into);
        self.members[into].extend(moved);
    }
}

/// `hub` is any cell that is open to the entrance.
pub fn open(plan: &mut Plan, hub: Option<Square>) {
    let mut parts = Parts::new(plan, hub);
    // A pocket that is joined to another is joined to a later one, whose turn is still to come.
    for part in MAIN + 1..parts.members.len() {
        let (own, of) = (&parts.members[part], &parts.of);
        let trail = route(plan, Digger::Mason, own, |space| of[space] == MAIN, 14 * STEP)
            .or_else(|| route(plan, Digger::Mason, own, |space| of[space] != part, 30 * STEP))
            .or_else(|| break_out(plan, own, |space| of[space] != part));
        let Some(trail) = trail else { continue };
        let reached = parts.of[plan.owner(trail[trail.len() - 1])];
        // Where players can get into the pocket from outside, a passage that ended at a wall would give the door away.
        let is_seen = plan.exits.iter().any(|exit| parts.of[plan.owner(exit.cell)] == part);
        plan.dig(&trail, false, is_seen);
        if let Some(far_door) = plan.links.last_mut() {
            far_door.door = Door::Secret;
        }
        parts.members[part].extend(parts.of.len()..plan.spaces.len());
        parts.of.resize(plan.spaces.len(), part);
        parts.merge(part, reached);
    }
}

/// The shortest trail through any wall, for a pocket that has no good place for a door.
fn break_out(plan: &Plan, own: &[usize], is_goal: impl Fn(usize) -> bool) -> Option<Vec<Square>> {
    let is_dry = |cell: &Square| plan.hazard(*cell).is_none();
    let mut queue: VecDeque<Square> =
        own.iter().flat_map(|&space| &plan.spaces[space].cells).copied().filter(is_dry).collect();
    let mut came_from: BTreeMap<Square, Option<Square>> = queue.iter().map(|&cell| (cell, None)).collect();
    while let Some(cell) = queue.pop_front() {
        for next in cell.around().into_iter().filter(|&next| plan.contains(next)) {
            if plan[next].floor && is_goal(plan.owner(next)) && is_dry(&next) {
                let mut trail: Vec<Square> = std::iter::successors(Some(cell), |cell| came_from[cell]).collect();
                trail.reverse();
                trail.push(next);
                return Some(trail);
            }
            if !plan[next].floor && plan[next].permit != Permit::Nobody && !came_from.contains_key(&next) {
                came_from.insert(next, Some(cell));
                queue.push_back(next);
            }
        }
    }
    None
}
