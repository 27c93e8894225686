//! The side view's ladders, ropes and stairs.
//!
//! Each unbroken column of air has one floor to stand on. Wherever two columns open into each other, the lowest row
//! of that opening is made reachable from both floors. So whatever is joined in the plan is joined on foot.

use std::collections::BTreeMap;

use super::{EAST, NORTH, Plan, SOUTH, Square, View, WEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    /// A rope in a cave, and elsewhere a ladder.
    Upright,
    /// Steps that fill the cell, and go down towards this side.
    Stair(Square),
}

/// By cell, column by column from the top. Empty in the top view.
#[derive(Debug, Default)]
pub struct Climbs(pub BTreeMap<Square, Climb>);

impl Plan {
    /// Whether one can go that way. Water and chasms lie under bridges, so they count as ground.
    pub fn is_passable(&self, cell: Square, step: Square) -> bool {
        self[cell].is_open(step) && self.hazard(cell + step).is_none()
    }

    /// A climb that passes through nothing built is a rope.
    pub fn is_rope(&self, (top, foot): (Square, Square)) -> bool {
        (top.1..=foot.1).all(|y| self.is_wild(Square(top.0, y)))
    }
}

impl Climbs {
    pub fn of(plan: &Plan) -> Self {
        let mut climbs = Self::default();
        if plan.view == View::Top {
            return climbs;
        }
        for exit in plan.exits.iter().filter(|exit| exit.out.0 == 0) {
            climbs.drop_from(plan, exit.cell);
        }
        for cell in plan.floor().filter(|&cell| plan.hazard(cell).is_none()) {
            for side in [EAST, WEST].into_iter().filter(|&side| plan.is_passable(cell, side)) {
                climbs.serve(plan, cell, side);
            }
        }
        climbs
    }

    /// Gives a way down to someone who enters `cell` from that side.
    fn serve(&mut self, plan: &Plan, cell: Square, side: Square) {
        let falls = |cell: Square| plan.is_passable(cell, SOUTH);
        let below = cell + SOUTH;
        if !falls(cell) || (falls(cell + side) && plan.is_passable(below, side)) {
            return;
        }
        let is_one_step = !falls(cell + side) && plan[below].floor && !falls(below);
        if is_one_step && plan.is_passable(below, -side) && !plan[below].is_open(side) {
            self.0.entry(below).or_insert(Climb::Stair(-side));
        } else {
            self.drop_from(plan, cell);
        }
    }

    fn drop_from(&mut self, plan: &Plan, mut cell: Square) {
        self.0.insert(cell, Climb::Upright);
        while plan[cell + SOUTH].floor && plan.is_passable(cell, SOUTH) {
            cell = cell + SOUTH;
            self.0.insert(cell, Climb::Upright);
        }
    }

    pub fn touches(&self, cell: Square) -> bool {
        self.0.contains_key(&cell)
    }

    /// Each ladder or rope, by its top and bottom cells.
    pub fn uprights(&self, plan: &Plan) -> Vec<(Square, Square)> {
        let mut runs: Vec<(Square, Square)> = Vec::new();
        for (&cell, _) in self.0.iter().filter(|(_, climb)| **climb == Climb::Upright) {
            match runs.last_mut() {
                Some((_, foot)) if *foot + SOUTH == cell && plan[cell].is_open(NORTH) => *foot = cell,
                _ => runs.push((cell, cell)),
            }
        }
        runs
    }
}
