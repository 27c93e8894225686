//! Passages: where they run, and what they open into.

use std::collections::BTreeSet;

use super::{Builder, sockets};
use crate::model::plan::sketch::{PassageSketch, Sketch};
use crate::model::plan::{Door, Outline, Socket, Space, Square, flood};

impl Builder<'_> {
    pub(super) fn dig(&mut self, sketch: &Sketch) {
        let plan = &self.level.plan;
        self.corridors.extend(sketch.corridors.iter().copied().filter(|(cell, _)| !plan.is_floor(*cell)));
        let secret = sketch.doors.iter().filter(|door| door.link.door == Door::Secret);
        let secret: BTreeSet<Socket> = secret.map(|door| door.link.at.edge()).collect();
        let trails: Vec<Vec<Square>> = sketch.passages.iter().map(|passage| trail(&passage.stops)).collect();
        for (passage, trail) in sketch.passages.iter().zip(&trails) {
            self.add_passage(passage, trail, &secret);
        }
        let ways_in = sketch.entrances.iter().filter_map(|way| Some(Socket { cell: way.cell, out: way.out? }));
        let doors = || sketch.doors.iter().map(|door| door.link).filter(|link| link.door != Door::Wall);
        let past_sills = doors().filter_map(|link| Some(Socket { cell: link.sill()?, ..link.at }));
        for at in doors().map(|link| link.at).chain(past_sills).chain(ways_in) {
            self.approach(at);
            self.approach(at.reversed());
        }
        let corridors = self.corridors.keys().flat_map(|&cell| sockets(cell));
        let mut open: Vec<Socket> = corridors.filter(|at| self.corridors.contains_key(&at.beyond())).collect();
        self.dug.extend(self.corridors.keys());
        if sketch.is_traced {
            let plan = &self.level.plan;
            let is_shut = |at: &Socket| self.is_floor(at.beyond()) && !plan[at.cell].is_open(at.out);
            open.extend(self.dug.iter().flat_map(|&cell| sockets(cell)).filter(is_shut));
        }
        open.into_iter().for_each(|at| self.open(at));
    }

    fn add_passage(&mut self, passage: &PassageSketch, trail: &[Square], secret: &BTreeSet<Socket>) {
        let (first, last) = (trail[0], trail[trail.len() - 1]);
        let ends = match trail {
            [_, second, ..] => {
                let ahead = [(first, first - *second), (last, last - trail[trail.len() - 2])];
                ahead.into_iter().flat_map(|(cell, out)| self.openings(cell, Some(out), trail)).collect()
            }
            _ => self.openings(first, None, trail),
        };
        let plan = &self.level.plan;
        // What lies behind a secret door has no say, since the players would see the difference.
        let joined =
            ends.iter().filter(|end| !secret.contains(&end.edge())).map(|end| end.beyond()).chain([first, last]);
        let mut joined = joined.filter(|&cell| plan.is_floor(cell) || self.corners.contains_key(&cell)).peekable();
        let wild = passage.wild.unwrap_or(joined.peek().is_some() && joined.all(|cell| plan.is_wild(cell)));
        for &cell in trail {
            if !self.is_floor(cell) && !self.annex(cell) {
                self.corridors.insert(cell, wild);
            }
        }
        ends.iter().for_each(|&end| self.approach(end));
        let steps = trail.windows(2).map(|step| Socket::between(step[0], step[1]));
        for at in steps.chain(ends) {
            if self.is_floor(at.beyond()) && !self.level.plan[at.cell].is_open(at.out) {
                self.open(at);
            }
        }
    }

    /// Where a passage's end opens: on to what lies straight ahead, or else into whatever is beside it.
    fn openings(&self, cell: Square, ahead: Option<Square>, trail: &[Square]) -> Vec<Socket> {
        let leads_on = |at: &Socket| self.is_floor(at.beyond()) || self.way_in(*at).is_some();
        let is_own =
            |at: &Socket| trail.iter().take(4).chain(trail.iter().rev().take(4)).any(|&own| own == at.beyond());
        match ahead.map(|out| Socket { cell, out }) {
            _ if self.level.plan.is_floor(cell) => Vec::new(),
            Some(ahead) if leads_on(&ahead) => vec![ahead],
            _ => sockets(cell).into_iter().filter(|at| leads_on(at) && !is_own(at)).collect(),
        }
    }

    /// The rock between an edge of a round room's block and its floor, straight on.
    fn way_in(&self, at: Socket) -> Option<Vec<Square>> {
        let (&room, plan) = (self.corners.get(&at.beyond())?, &self.level.plan);
        let ahead = (1..).map(|steps| at.cell + at.out * steps);
        let rock: Vec<Square> = ahead.take_while(|cell| self.corners.get(cell) == Some(&room)).collect();
        let end = at.cell + at.out * (rock.len() as i32 + 1);
        (plan.is_floor(end) && plan.owner(end) == room).then_some(rock)
    }

    /// Carries a way on through that rock.
    fn approach(&mut self, at: Socket) {
        for cell in self.way_in(at).unwrap_or_default().into_iter().rev() {
            self.annex(cell);
        }
    }

    /// Adds a corner of a room's block to its floor, if that is beside it.
    fn annex(&mut self, cell: Square) -> bool {
        let Some(&room) = self.corners.get(&cell).filter(|_| !self.is_floor(cell)) else { return false };
        let plan = &mut self.level.plan;
        let ways: Vec<Socket> = sockets(cell)
            .into_iter()
            .filter(|at| plan.is_floor(at.beyond()) && plan.owner(at.beyond()) == room)
            .collect();
        if ways.is_empty() {
            return false;
        }
        plan.give(cell, room, true);
        plan.spaces[room].cells.push(cell);
        ways.into_iter().for_each(|at| plan.set_open(at, true));
        self.corners.remove(&cell);
        self.dug.insert(cell)
    }

    /// A space for each stretch of new corridor between doors.
    pub(super) fn add_corridors(&mut self) {
        while let Some((first, wild)) = self.corridors.pop_first() {
            let is_open = |at: Socket| self.edges.get(&at.edge()).is_some_and(|link| link.door == Door::Open);
            let cells = flood(first, |at| is_open(at) && self.corridors.get(&at.beyond()) == Some(&wild));
            cells.iter().for_each(|cell| _ = self.corridors.remove(cell));
            let district = self.district(&cells);
            self.level.plan.add_walled(Space { district, ..Space::new(Outline::Corridor, cells, 0, wild) });
        }
    }
}

/// The squares that a passage with these stops runs through.
pub fn trail(stops: &[Square]) -> Vec<Square> {
    let mut trail = vec![stops[0]];
    for &stop in stops {
        while let Some(&at) = trail.last().filter(|&&at| at != stop) {
            let Square(across, down) = stop - at;
            trail.push(at + if across == 0 { Square(0, down.signum()) } else { Square(across.signum(), 0) });
        }
    }
    trail
}
