//! What the players may know of a plan.

use std::collections::{BTreeSet, VecDeque};

use super::{Door, Link, Plan, Socket, Square};

/// For each floor cell that can be reached, the fewest secret doors on the way to it.
pub struct Depths<'a> {
    plan: &'a Plan,
    depths: Vec<Option<u32>>,
}

impl Depths<'_> {
    pub fn of(&self, cell: Square) -> Option<u32> {
        self.plan.contains(cell).then(|| self.depths[self.plan.offset(cell)])?
    }
}

impl Plan {
    pub fn secret_doors(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(|link| link.door == Door::Secret)
    }

    /// With walls for its secret doors, plain doors for its locked and stuck ones, and no secret things.
    pub fn disguised(&self) -> Self {
        let mut plain = self.clone();
        self.secret_doors().for_each(|link| plain.set_open(link.at, false));
        plain.links.iter_mut().for_each(|link| link.door = link.door.as_seen());
        plain.links.retain(|link| link.door != Door::Wall);
        plain.spaces.iter_mut().for_each(|space| space.props.retain(|prop| !prop.secret));
        plain.stairways.retain(|way| !way.secret);
        plain.forget_shut_ways();
        plain
    }

    /// The same, with the square of a secret door walled up from behind too, since a niche would give it away.
    pub fn walled_up(&self) -> Self {
        let mut plain = self.disguised();
        for link in self.secret_doors() {
            let is_niche = |sill: &Square| plain.onward(*sill).count() == 1 && !self.entries.contains(sill);
            if let Some(sill) = link.sill().filter(|&sill| self.is_floor(sill)).filter(is_niche) {
                plain.set_open(Socket { cell: sill, out: link.at.out }, false);
            }
        }
        plain.forget_shut_ways();
        plain
    }

    /// Drops the links and ends that lie on an edge which is now a wall.
    pub fn forget_shut_ways(&mut self) {
        let is_open = |at: &Socket| self.is_floor(at.cell) && self[at.cell].is_open(at.out);
        let links = self.links.iter().copied().filter(|link| is_open(&link.at)).collect();
        let [exits, loose_ends] =
            [&self.exits, &self.loose_ends].map(|ends| ends.iter().copied().filter(is_open).collect());
        (self.links, self.exits, self.loose_ends) = (links, exits, loose_ends);
        self.relink();
    }

    pub fn depths(&self, starts: impl IntoIterator<Item = Square>) -> Depths<'_> {
        let secret: BTreeSet<Socket> = self.secret_doors().map(|link| link.at.edge()).collect();
        let mut depths = vec![None; self.squares.len()];
        let mut queue: VecDeque<_> =
            starts.into_iter().filter(|&cell| self.is_floor(cell)).map(|cell| (cell, 0)).collect();
        while let Some((cell, depth)) = queue.pop_front() {
            if depths[self.offset(cell)].is_some() {
                continue;
            }
            depths[self.offset(cell)] = Some(depth);
            for next in self.onward(cell) {
                match secret.contains(&Socket::between(cell, next).edge()) {
                    true => queue.push_back((next, depth + 1)),
                    false => queue.push_front((next, depth)),
                }
            }
        }
        Depths { plan: self, depths }
    }

    /// Those that need no other level.
    pub fn ways_from_outside(&self) -> impl Iterator<Item = Square> {
        self.exits.iter().map(|exit| exit.cell).chain(self.entries.iter().copied())
    }

    pub fn ways_in(&self) -> impl Iterator<Item = Square> {
        self.ways_from_outside().chain(self.stairways.iter().filter(|way| !way.secret).map(|way| way.at))
    }
}
