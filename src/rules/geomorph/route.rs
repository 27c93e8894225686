//! Finds the course of a passage, from port to port.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::plan::{Design, Plan, STEPS, Socket, Square, View};

/// The price of one cell of passage. All prices are in tenths of that.
pub const STEP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digger {
    /// Keeps straight, and clear of other passages. Its zigzags are drawn as diagonals, or in the side view as stairs.
    Mason,
    /// Follows the soft rock, and keeps clear of everything.
    Water,
    /// Follows the soft rock, wall to wall with whatever is there.
    Mazer,
}

/// A cell that has been entered, and how.
#[derive(Clone, Copy)]
struct Node {
    cell: Square,
    heading: Square,
    /// At the cell before: -1 left, 0 straight on, 1 right.
    bend: i32,
    before: Option<u32>,
}

impl Node {
    fn mark(self) -> u16 {
        1 << (self.heading.side() as i32 * 3 + self.bend + 1)
    }
}

struct Search<'a, G> {
    plan: &'a mut Plan,
    digger: Digger,
    group: u8,
    is_goal: G,
    limit: i32,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<(i32, u32)>>,
}

/// The cheapest trail from any of `sources` to any space that `is_goal`, with the floor cell at each end.
pub fn route(
    plan: &mut Plan,
    digger: Digger,
    sources: &[usize],
    is_goal: impl Fn(usize) -> bool,
    limit: i32,
) -> Option<Vec<Square>> {
    let group = plan.spaces[*sources.first()?].group;
    let (nodes, queue) = (Vec::with_capacity(256), BinaryHeap::with_capacity(128));
    let mut search = Search { plan, digger, group, is_goal, limit, nodes, queue };
    for &source in sources {
        let busy = traffic(search.plan, source);
        for (port, price) in search.plan.ports(source).collect::<Vec<_>>() {
            search.offer(Node { cell: port.beyond(), heading: port.out, bend: 0, before: None }, price + busy);
        }
    }
    let trail = search.run();
    search.nodes.iter().for_each(|node| search.plan[node.cell].seen = 0);
    trail
}

/// Each door that a room has makes the next one less welcome.
fn traffic(plan: &Plan, space: usize) -> i32 {
    let space = &plan.spaces[space];
    let is_private = |design: &Design| design.entry.is_shut() && space.cells.len() < 20;
    space.room().map_or(0, |(room, _)| space.near.len() as i32 * if is_private(&room.design) { 25 } else { 8 })
}

impl<G: Fn(usize) -> bool> Search<'_, G> {
    fn offer(&mut self, node: Node, mut price: i32) {
        let square = &self.plan[node.cell];
        if let Some(space) = square.owner() {
            let entry = self.plan.price(Socket { cell: node.cell, out: -node.heading });
            let Some(entry) = entry.filter(|_| (self.is_goal)(space)) else { return };
            price += entry + traffic(self.plan, space);
        } else if square.seen & node.mark() != 0
            || !self.plan.is_free(node.cell, self.group, self.digger == Digger::Water)
        {
            return;
        }
        if price < self.limit {
            self.queue.push(Reverse((price, self.nodes.len() as u32)));
            self.nodes.push(node);
        }
    }

    fn run(&mut self) -> Option<Vec<Square>> {
        while let Some(Reverse((price, index))) = self.queue.pop() {
            let node = self.nodes[index as usize];
            let square = &mut self.plan[node.cell];
            if square.floor {
                let Some(trail) = self.trail(node) else { continue };
                return Some(trail);
            }
            if square.seen & node.mark() != 0 {
                continue;
            }
            // Only a mason cares how a cell was entered.
            square.seen |= if self.digger == Digger::Mason { node.mark() } else { u16::MAX };
            let crowding = STEPS.map(|step| self.crowding(node.cell + step));
            for (bend, heading) in [(0, node.heading), (1, node.heading.right()), (-1, -node.heading.right())] {
                let hug = crowding.iter().sum::<i32>() - crowding[heading.side()] - crowding[(-node.heading).side()];
                let next = Node { cell: node.cell + heading, heading, bend, before: Some(index) };
                self.offer(next, price + self.price(node, next, hug));
            }
        }
        None
    }

    /// What it costs to pass beside a cell.
    fn crowding(&self, cell: Square) -> i32 {
        let Some(space) = self.plan[cell].owner().map(|owner| &self.plan.spaces[owner]) else { return 0 };
        match self.digger {
            _ if space.is_mouth() => 0,
            Digger::Mazer => 0,
            Digger::Mason if space.is_room() => 8,
            Digger::Water if self.plan.view == View::Side => 120,
            Digger::Water => 60,
            Digger::Mason => 40,
        }
    }

    fn price(&self, node: Node, next: Node, hug: i32) -> i32 {
        let turning = match self.digger {
            Digger::Mason if next.bend == 0 => 0,
            Digger::Mason if next.bend == -node.bend && hug == 0 => -5,
            Digger::Mason => 20 + if node.before.is_none() { STEP } else { 0 },
            Digger::Mazer if next.bend == 0 => 8,
            Digger::Water | Digger::Mazer => 0,
        };
        let is_ladder = self.plan.view == View::Side && next.bend == 0 && next.heading.0 == 0;
        STEP + hug + turning + i32::from(self.plan[node.cell].hardness) + if is_ladder { 6 } else { 0 }
    }

    /// `None` if it crosses itself, as it can to turn round.
    fn trail(&self, end: Node) -> Option<Vec<Square>> {
        let (mut trail, mut node) = (vec![end.cell], end);
        while let Some(before) = node.before {
            node = self.nodes[before as usize];
            if trail.contains(&node.cell) {
                return None;
            }
            trail.push(node.cell);
        }
        trail.push(node.cell - node.heading);
        trail.reverse();
        Some(trail)
    }
}
