//! Caps: strips three cells deep that close the connectors along one side of a tile.

use super::{GeomorphSpec, furnish, rooms};
use crate::base::{Dice, Seed};
use crate::model::dungeon::Interior;
use crate::model::plan::{Design, Plan, Pose, Room, STEPS, Socket, Space, Square, View};

pub const DEPTH: i32 = 3;

/// What a cap does with one connector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Anything,
    /// The tile has a dead end here, so a passage to the next connector is welcome.
    Company,
    /// A way through, off the edge of the map.
    WayOut,
}

pub struct EdgeCap<'a> {
    /// The side of the map that it lies on.
    pub side: usize,
    pub length: i32,
    /// Each connector's place, counted from 1 at the left or top.
    pub connectors: &'a [(i32, Need)],
    pub interior: Interior,
    pub view: View,
}

impl EdgeCap<'_> {
    pub fn lay_out(&self, dice: &mut Dice) -> Plan {
        let (out, wild) = (STEPS[self.side], self.interior == Interior::Caves);
        let along = Square(out.1.abs(), out.0.abs());
        let across = Square(along.1, along.0);
        let mut plan = Plan::new(along * self.length + across * DEPTH, self.view);
        let porch = |index: usize| along * (self.connectors[index].0 - 1) + across;
        for index in 0..self.connectors.len() {
            plan.add_mouth(Socket { cell: porch(index) - out, out: -out }, 0, wild);
        }
        let joined = self.joins(dice);
        for index in 0..self.connectors.len() {
            let (mouth, here) = (porch(index) - out, porch(index));
            if self.connectors[index].1 == Need::WayOut {
                plan.add_passage(mouth, &[here, here + out], false);
                plan.add_exit(Socket { cell: here + out, out });
            } else if joined.get(index) == Some(&true) || (index > 0 && joined[index - 1]) {
                plan.add_passage(mouth, &[here], wild);
            } else {
                self.end(&mut plan, index, here, dice);
            }
        }
        for index in (0..joined.len()).filter(|&index| joined[index]) {
            let gap = self.connectors[index + 1].0 - self.connectors[index].0;
            plan.dig(&(0..=gap).map(|step| porch(index) + along * step).collect::<Vec<_>>(), wild, false);
        }
        furnish::furnish(&mut plan, self.interior, dice);
        plan
    }

    /// Whether each connector is joined to the next.
    fn joins(&self, dice: &mut Dice) -> Vec<bool> {
        let is_lonely = |pair: &[(i32, Need)]| pair.iter().any(|(_, need)| *need == Need::Company);
        self.connectors.windows(2).map(|pair| dice.chance(if is_lonely(pair) { 0.75 } else { 0.2 })).collect()
    }

    /// A bay, or a nook if the connectors are too close for that.
    fn end(&self, plan: &mut Plan, index: usize, porch: Square, dice: &mut Dice) {
        let place = self.connectors[index].0;
        let is_apart = self.connectors.iter().all(|(other, _)| *other == place || (other - place).abs() > 3);
        let is_upright = self.view == View::Side && self.side % 2 == 1;
        let has_space = is_apart && place > 2 && !is_upright && place < self.length - 1;
        let makers = if has_space { rooms::bays(self.interior, self.view) } else { rooms::nooks(self.view) };
        let is_new = |design: &Design| {
            plan.spaces.iter().filter_map(Space::room).all(|(room, _)| room.design.name != design.name)
        };
        let designs: Vec<Design> = makers.iter().map(|make| make(dice)).collect();
        let design = dice.weighted(&designs, |design| if is_new(design) { 1.0 } else { 0.01 }).unwrap_or(&designs[0]);
        let room = Room::new(design.clone(), self.view);
        plan.add_room(&room, Pose::new(porch, if self.view == View::Top { self.side } else { 0 }, false), 0);
        plan.link(Socket { cell: porch, out: -STEPS[self.side] });
    }
}

/// One of a set that is cut out and laid by hand. The first has a way out, which is the dungeon's entrance.
pub struct LooseCap<'a> {
    pub spec: &'a GeomorphSpec,
    pub index: usize,
    pub is_corner: bool,
}

impl LooseCap<'_> {
    /// The side of a map that it is made for. One that can be turned serves any side of its length.
    fn side(&self) -> usize {
        match self.spec.view {
            View::Side => self.index % 4,
            View::Top if self.spec.rim.is_square() => 2,
            View::Top => 2 - self.index % 2,
        }
    }

    pub fn size(&self) -> Square {
        let length = if self.is_corner { DEPTH } else { self.spec.rim.side(self.side()).0 };
        if self.side().is_multiple_of(2) { Square(length, DEPTH) } else { Square(DEPTH, length) }
    }

    pub fn lay_out(&self, job: Seed) -> Plan {
        let (&GeomorphSpec { ref rim, interior, view, .. }, index, side) = (self.spec, self.index, self.side());
        if self.is_corner {
            return Plan::new(self.size(), view);
        }
        let (length, places) = rim.side(side);
        let need = |n: usize| if index == 0 && n == places.len() / 2 { Need::WayOut } else { Need::Anything };
        let connectors: Vec<_> = places.iter().enumerate().map(|(n, &place)| (place, need(n))).collect();
        let interior = if interior == Interior::Mixed && index % 4 == 3 { Interior::Caves } else { interior };
        let dice = &mut job.child("cap").nth(index).dice("cap");
        EdgeCap { side, length, connectors: &connectors, interior, view }.lay_out(dice)
    }
}
