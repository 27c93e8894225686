//! Lays out one tile. The rooms are designed; only their arrangement is searched for.

use std::sync::Arc;

use super::deal::{Ambition, Card, Hand};
use super::hang::{self, Gaps, Hanging};
use super::rim::{self, D4};
use super::route::{Digger, STEP, route};
use super::{GeomorphSpec, furnish, judge, maze, rooms};
use crate::base::{Dice, Seed};
use crate::model::dungeon::Interior;
use crate::model::plan::{Permit, Plan, Pose, Room, Socket, Square, View};

/// The best of this many sound plans is kept.
const CHOICE: usize = 6;
/// A hand is thrown in after this many tries.
const TRIES: usize = 40;
/// So many hands are dealt at each ambition. The search is thus bounded, and [`Draft::bare`] cannot fail.
const HANDS: [(Ambition, usize); 3] = [(Ambition::SetPiece, 12), (Ambition::Chamber, 3), (Ambition::NoMainRoom, 1)];

pub fn lay_out(spec: &GeomorphSpec, card: Card, d4: Option<D4>, seed: Seed) -> Plan {
    let ambitions = HANDS.into_iter().flat_map(|(ambition, count)| std::iter::repeat_n(ambition, count));
    let found = ambitions.enumerate().find_map(|(round, ambition)| {
        let hand = Hand::deal(spec, card, ambition, &mut seed.nth(round).dice("deal"));
        let mut dice = seed.nth(round).dice("search");
        let sound = (0..TRIES).filter_map(|_| Draft::new(spec, card.interior, d4, &mut dice).build(&hand));
        sound.take(CHOICE).min_by_key(|(faults, _)| *faults)
    });
    let bare = || Draft::new(spec, Interior::Halls, d4, &mut seed.dice("bare")).bare();
    let mut plan = found.map_or_else(bare, |(_, plan)| plan);
    furnish::furnish(&mut plan, card.interior, &mut seed.dice("furnish"));
    plan
}

/// One try at a plan. The first spaces are the connectors' mouths.
struct Draft<'a> {
    plan: Plan,
    interior: Interior,
    digger: Digger,
    mouths: usize,
    dice: &'a mut Dice,
}

impl<'a> Draft<'a> {
    /// The rim is fixed first, so that any two tiles meet.
    fn new(spec: &GeomorphSpec, interior: Interior, d4: Option<D4>, dice: &'a mut Dice) -> Self {
        let digger = match interior {
            Interior::Caves => Digger::Water,
            Interior::Labyrinth => Digger::Mazer,
            _ => Digger::Mason,
        };
        let mut plan = Plan::new(spec.rim.size, spec.view);
        for (index, exit) in spec.rim.exits().into_iter().enumerate() {
            plan.add_mouth(exit, d4.map_or(0, |d4| rim::groups(d4)[index]), digger == Digger::Water);
        }
        for cell in Square::all_within(plan.size - Square(2, 2)).map(|cell| cell + Square(1, 1)) {
            // A passage along the rim would run dead straight, and show where the seam is.
            let is_outer = cell.around().iter().any(|&beside| plan[beside].permit == Permit::Nobody);
            plan[cell].hardness = match digger {
                Digger::Mason => 9 * u8::from(is_outer),
                Digger::Water => dice.below(30) as u8 + 25 * u8::from(is_outer),
                Digger::Mazer => dice.below(50) as u8,
            };
        }
        Self { mouths: plan.spaces.len(), plan, interior, digger, dice }
    }

    /// The plan and the price of its faults, unless something did not fit.
    fn build(mut self, hand: &Hand) -> Option<(i32, Plan)> {
        let mut small = hand.small.clone();
        self.dice.shuffle(&mut small);
        self.join_corners()?;
        let hall = if let Some(room) = hand.main.first() { Some(self.place_main(room)?) } else { None };
        self.close_dead_ends(hand)?;
        hand.main.iter().skip(1).for_each(|room| _ = self.place_main(room));
        let suite = hall.map_or(0, |hall| self.add_suite(hall, &mut small));
        self.add_rooms_at_connectors(&mut small);
        self.add_inner_rooms(&mut small);
        self.join_all()?;
        self.add_loops();
        self.add_closets(&mut small, hand.hoard.as_ref());
        if self.digger == Digger::Mazer {
            maze::fill(&mut self.plan, self.dice);
        }
        Some((judge::faults(&self.plan, self.interior, hall)? - suite, self.plan))
    }

    /// Nooks along the rim and passages between the other connectors, for which there is always space.
    fn bare(mut self) -> Plan {
        self.join_corners();
        let nook = Room::new(rooms::nooks(self.plan.view)[0](self.dice), self.plan.view);
        for mouth in self.unjoined(true) {
            let exit = self.plan.exits[mouth];
            let along = if mouth % 3 == 2 { -exit.out.right() } else { exit.out.right() };
            let trail = [exit.cell - exit.out, exit.cell - exit.out + along];
            self.plan.add_passage(exit.cell, &trail, false);
            let group = self.plan.spaces[mouth].group;
            self.plan.add_room(&nook, Pose::new(trail[1] + along, 0, false), group);
            self.plan.link(Socket { cell: trail[1], out: along });
        }
        self.join_all();
        self.plan
    }

    fn area(&self) -> usize {
        (self.plan.size.0 * self.plan.size.1) as usize
    }

    fn is_wild(&self) -> bool {
        self.digger == Digger::Water
    }

    /// The mouths of dead ends, or of through connectors, that lead nowhere yet.
    fn unjoined(&self, dead: bool) -> Vec<usize> {
        let spaces = &self.plan.spaces;
        (0..self.mouths).filter(|&mouth| spaces[mouth].near.is_empty() && (spaces[mouth].group != 0) == dead).collect()
    }

    /// The ports of some spaces that face rock which can be dug.
    fn sockets(&self, spaces: &[usize]) -> Vec<Socket> {
        let ports = spaces.iter().flat_map(|&space| self.plan.ports(space)).map(|(port, _)| port);
        let is_rock = |cell: Square| self.plan[cell].owner().is_none() && self.plan[cell].permit != Permit::Nobody;
        ports.filter(|port| is_rock(port.beyond())).collect()
    }

    fn hang(&mut self, sockets: &[Socket], gaps: Gaps, twin: Option<Pose>, pack: &mut Vec<Arc<Room>>) -> bool {
        Hanging { sockets, gaps, wild: self.is_wild(), twin }.one_of(&mut self.plan, pack, 4, self.dice)
    }

    fn dig(&mut self, sources: &[usize], is_goal: impl Fn(usize) -> bool, limit: i32) -> Option<()> {
        let trail = route(&mut self.plan, self.digger, sources, is_goal, limit)?;
        self.plan.dig(&trail, self.digger == Digger::Water, false);
        Some(())
    }

    fn join_corners(&mut self) -> Option<()> {
        for mouth in self.unjoined(true) {
            let next = (mouth + 1) % self.mouths;
            if self.plan.spaces[next].group == self.plan.spaces[mouth].group {
                self.dig(&[mouth], |space| space == next, i32::MAX)?;
            }
        }
        Some(())
    }

    /// Off centre, and with space left behind the dead ends.
    fn place_main(&mut self, room: &Arc<Room>) -> Option<usize> {
        let (size, view) = (self.plan.size, self.plan.view);
        let exits = self.unjoined(true).into_iter().map(|mouth| self.plan.exits[mouth]);
        let wanted: Vec<Square> = exits.flat_map(|exit| [2, 3].map(|depth| exit.cell - exit.out * depth)).collect();
        let heart = room.cells.iter().fold(Square(0, 0), |sum, &cell| sum + cell);
        let heart = Square(heart.0 / room.cells.len() as i32, heart.1 / room.cells.len() as i32);
        let margin = (room.extent().0 / 2 + 1).min(size.0.min(size.1) / 2);
        let looks = (0..40).filter_map(|_| {
            let at =
                Square(self.dice.whole(margin..=size.0 - 1 - margin), self.dice.whole(margin..=size.1 - 1 - margin));
            let from_centre = at * 2 + Square(1, 1) - size;
            (from_centre.dot(from_centre) > 4 || size.0.min(size.1) < 10).then_some(())?;
            let pose = hang::any_pose(at, view, self.dice);
            let pose = Pose { at: at - pose.step(heart), ..pose };
            let merit = hang::merit(&self.plan, room, pose, 0)?;
            let crowded = wanted.iter().filter(|&&cell| room.claim.contains(&pose.inverse().cell(cell))).count();
            Some((merit - 25 * crowded as i32 + self.dice.whole(0..=30), pose))
        });
        let (_, pose) = looks.max_by_key(|(merit, _)| *merit)?;
        Some(hang::place(&mut self.plan, room, pose, 0))
    }

    fn close_dead_ends(&mut self, hand: &Hand) -> Option<()> {
        const GAPS: Gaps = &["", "", "F", "L", "R", "FL", "FR", "LR", "RL"];
        const LONG_GAPS: Gaps = &["LF", "RF", "FF", "FL", "FR", "LR", "RL"];
        let (mut nooks, mut chambers): (Vec<_>, Vec<_>) =
            hand.dead_ends.iter().cloned().partition(|room| room.cells.len() < 3);
        for mouth in self.unjoined(true) {
            let sockets = self.sockets(&[mouth]);
            if !self.hang(&sockets, GAPS, None, &mut chambers) {
                self.plan.toll += 3 * STEP;
                self.hang(&sockets, LONG_GAPS, None, &mut nooks).then_some(())?;
            }
        }
        Some(())
    }

    /// Twin rooms at the sides of the hall, and an antechamber on its axis. Returns what that is worth.
    fn add_suite(&mut self, hall: usize, small: &mut Vec<Arc<Room>>) -> i32 {
        let Some((_, pose)) = self.plan.spaces[hall].room().filter(|_| self.digger == Digger::Mason) else {
            return 0;
        };
        let mut sockets = self.sockets(&[hall]);
        let twins = self.dice.chance(0.5) && self.hang(&sockets, &["", "F"], Some(pose), small);
        if self.plan.view == View::Top {
            sockets.retain(|socket| socket.out == pose.south);
        }
        let antechamber = self.hang(&sockets, &["", "F", "FF"], None, small);
        30 * i32::from(twins) + 40 * i32::from(antechamber)
    }

    fn add_rooms_at_connectors(&mut self, small: &mut Vec<Arc<Room>>) {
        let most = if self.digger == Digger::Mazer { self.mouths / 8 } else { self.mouths / 3 } as i32;
        for _ in 0..self.dice.whole(most * 3 / 4..=most) {
            let sockets = self.sockets(&self.unjoined(false));
            self.hang(&sockets, &["", "F", "FF", "FL", "FR"], None, small);
        }
    }

    /// A tile that is large for its connectors has rooms that lead to one another.
    fn add_inner_rooms(&mut self, small: &mut Vec<Arc<Room>>) {
        for _ in self.mouths / 3..self.area() / 50 {
            let sockets = self.sockets(&self.through_spaces().collect::<Vec<_>>());
            self.hang(&sockets, &["F", "FF", "FFF", "FLF", "FRF", "FLR", "FRL"], None, small);
        }
    }

    fn through_spaces(&self) -> impl Iterator<Item = usize> {
        (0..self.plan.spaces.len()).filter(|&space| self.plan.spaces[space].group == 0)
    }

    /// Joins each part to the nearest other, smallest first: if one is walled in, that shows soonest.
    fn join_all(&mut self) -> Option<()> {
        loop {
            let (mut parts, mut part_of) = (Vec::<Vec<usize>>::new(), vec![None; self.plan.spaces.len()]);
            for start in self.through_spaces() {
                if part_of[start].is_none() {
                    let hops = self.plan.hops(start);
                    let part: Vec<usize> = (0..hops.len()).filter(|&space| hops[space].is_some()).collect();
                    part.iter().for_each(|&space| part_of[space] = Some(parts.len()));
                    parts.push(part);
                }
            }
            if parts.len() < 2 {
                return Some(());
            }
            let first = self.dice.below(parts.len());
            let own = (0..parts.len()).map(|n| (first + n) % parts.len()).min_by_key(|&part| parts[part].len())?;
            self.dig(&parts[own], |space| part_of[space].is_some_and(|part| part != own), i32::MAX)?;
        }
    }

    /// Short cuts between spaces that are far apart by the links so far. A short one may be secret.
    fn add_loops(&mut self) {
        let mut sites: Vec<usize> = self.through_spaces().filter(|&space| space >= self.mouths).collect();
        self.dice.shuffle(&mut sites);
        let (mut wanted, reach) = ((self.area() / 100).max(1), if self.digger == Digger::Mason { 12 } else { 22 });
        for site in sites {
            if wanted == 0 {
                return;
            }
            let hops = self.plan.hops(site);
            let is_far = |space: usize| hops[space].is_some_and(|hops| hops > 3);
            if let Some(trail) = route(&mut self.plan, self.digger, &[site], is_far, reach * STEP) {
                let is_hatch = |pair: &[Square]| self.plan.view == View::Side && pair[0].0 == pair[1].0;
                let is_short = [2, 4, 5].contains(&trail.len()) && !trail.windows(2).any(is_hatch);
                let secret = !self.is_wild() && is_short && self.dice.chance(0.4);
                self.plan.dig(&trail, self.digger == Digger::Water, secret);
                wanted -= 1;
            }
        }
    }

    /// Rooms with one door, in the rock that is left.
    fn add_closets(&mut self, small: &mut Vec<Arc<Room>>, hoard: Option<&Arc<Room>>) {
        let (gaps, wild): (Gaps, _) = if self.is_wild() { (&["F"], true) } else { (&[""], false) };
        let mut sockets = self.sockets(&self.through_spaces().collect::<Vec<_>>());
        sockets.retain(|socket| self.plan.is_free(socket.beyond() + socket.out, 0, wild));
        small.retain(|room| wild || room.design.entry.is_shut());
        for room in hoard.into_iter().chain(small.iter()) {
            Hanging { sockets: &sockets, gaps, wild, twin: None }.hang(&mut self.plan, room, self.dice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::geomorph::laws;
    use crate::rules::geomorph::rim::Rim;

    #[test]
    fn the_last_resort_keeps_the_d4_rule_for_every_roll() {
        let tight = Rim { size: Square(11, 11), across: vec![3, 6, 9], down: vec![3, 6, 9] };
        for rim in [Rim::usual(15), tight] {
            let spec = GeomorphSpec { rim, interior: Interior::Halls, view: View::Top, dead_ends: true };
            for roll in 0..256_u32 {
                let d4 = Some([0, 2, 4, 6].map(|shift| 1 + (roll >> shift) % 4));
                let mut dice = Seed::new("bare").nth(roll as usize).dice("bare");
                let mut plan = Draft::new(&spec, Interior::Halls, d4, &mut dice).bare();
                furnish::furnish(&mut plan, Interior::Halls, &mut dice);
                laws::assert_d4_rule(&spec.rim, d4, &plan);
            }
        }
    }
}
