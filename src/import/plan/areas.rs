//! Finds the rooms in a plan that gives only its squares, and tells round ones and caves by their outlines.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::base::{Area, Place, Sort};
use crate::model::plan::sketch::{RoomSketch, Shape};
use crate::model::plan::{CLEAR_OF_WALL, EAST, SOUTH, STEPS, Socket, Square};

/// Floor that hangs together.
pub struct Found {
    pub cells: Vec<Square>,
    pub shape: Shape,
    /// Which of the seeds lies in it.
    pub seed: Option<usize>,
}

impl Found {
    pub fn sketch(&self, place: &Place) -> RoomSketch {
        let cells = || self.cells.iter().map(|cell| cell.cell());
        let blocks = if self.shape == Shape::Round {
            Vec::from_iter(Area::around(cells()))
        } else {
            cells().map(Area::of).collect()
        };
        RoomSketch::new(blocks, self.shape, place)
    }
}

pub struct Floor<'a> {
    /// Without the squares that are doors.
    pub cells: &'a BTreeSet<Square>,
    /// Walls and doors, by [`Socket::edge`].
    pub shut: &'a BTreeSet<Socket>,
}

impl Floor<'_> {
    fn joins(&self, cell: Square, out: Square) -> bool {
        self.cells.contains(&(cell + out)) && !self.shut.contains(&Socket { cell, out }.edge())
    }

    fn onward(&self, cell: Square) -> impl Iterator<Item = Square> {
        STEPS.into_iter().filter(move |&out| self.joins(cell, out)).map(move |out| cell + out)
    }

    fn parts(&self, mut left: BTreeSet<Square>) -> Vec<Vec<Square>> {
        let mut parts = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut cells, mut next) = (vec![first], 0);
            while let Some(&cell) = cells.get(next) {
                next += 1;
                cells.extend(self.onward(cell).filter(|other| left.remove(other)));
            }
            parts.push(cells);
        }
        parts
    }

    /// The rooms, in reading order, and the rest of the floor with whether each square of that is natural. A room is
    /// floor that is two squares wide, or a stretch of passage with one of the `seeds` in it.
    pub fn rooms(&self, seeds: &[Square]) -> (Vec<Found>, Vec<(Square, bool)>) {
        let is_open = |&cell: &Square| {
            [(cell, EAST), (cell, SOUTH), (cell + EAST, SOUTH), (cell + SOUTH, EAST)]
                .iter()
                .all(|&(at, out)| self.joins(at, out))
        };
        let wide: BTreeSet<Square> = self
            .cells
            .iter()
            .copied()
            .filter(is_open)
            .flat_map(|cell| [cell, cell + EAST, cell + SOUTH, cell + EAST + SOUTH])
            .collect();
        let mut halls = self.parts(wide.clone());
        let hall_of: BTreeMap<Square, usize> =
            halls.iter().enumerate().flat_map(|(index, cells)| cells.iter().map(move |&cell| (cell, index))).collect();
        let seeded: BTreeMap<Square, usize> = seeds.iter().copied().zip(0..).collect();
        let mut passages = Vec::new();
        for part in self.parts(self.cells - &wide) {
            let beside: BTreeSet<usize> = part
                .iter()
                .flat_map(|&cell| self.onward(cell))
                .filter_map(|cell| hall_of.get(&cell).copied())
                .collect();
            let is_niche = beside.len() == 1 && part.len() <= 2 && !part.iter().any(|cell| seeded.contains_key(cell));
            let niche_of = beside.first().copied().filter(|_| is_niche);
            passages.push((part, beside, niche_of));
        }
        let mut niches = vec![Vec::new(); halls.len()];
        passages.iter().for_each(|(part, _, hall)| hall.iter().for_each(|&hall| niches[hall].extend_from_slice(part)));
        let mut shapes = Vec::new();
        for (hall, niches) in halls.iter_mut().zip(niches) {
            let natural = if is_ragged(hall) { Shape::Cave } else { Shape::Square };
            let shape = *shapes.push_mut(if is_round(hall) { Shape::Round } else { natural });
            hall.extend(niches.into_iter().filter(|_| shape != Shape::Round));
        }
        let (mut rooms, mut rest) = (Vec::new(), BTreeMap::new());
        for (part, beside, niche_of) in passages {
            if niche_of.is_none_or(|hall| shapes[hall] == Shape::Round) {
                let is_wild = !beside.is_empty() && beside.iter().all(|&hall| shapes[hall] == Shape::Cave);
                rest.extend(part.into_iter().map(|cell| (cell, is_wild)));
            }
        }
        for (hall, shape) in halls.into_iter().zip(shapes) {
            rooms.extend(self.share_out(hall, shape, &seeded));
        }
        for (&seed, &index) in &seeded {
            let Some(is_wild) = rest.remove(&seed) else { continue };
            let way = STEPS
                .into_iter()
                .find(|&out| self.joins(seed, out) && rest.contains_key(&(seed + out)))
                .unwrap_or(EAST);
            let mut cells = vec![seed];
            for out in [way, -way] {
                let mut at = seed;
                while self.joins(at, out) && !seeded.contains_key(&(at + out)) && rest.remove(&(at + out)).is_some() {
                    at = at + out;
                    cells.push(at);
                }
            }
            rooms.push(Found { cells, shape: if is_wild { Shape::Cave } else { Shape::Square }, seed: Some(index) });
        }
        rooms.order_by_key(|room| room.cells.iter().map(|cell| (cell.1, cell.0)).min());
        (rooms, rest.into_iter().collect())
    }

    /// Each square goes to the nearest seed.
    fn share_out(&self, hall: Vec<Square>, shape: Shape, seeded: &BTreeMap<Square, usize>) -> Vec<Found> {
        let seeds: Vec<(Square, usize)> = hall.iter().filter_map(|cell| Some((*cell, *seeded.get(cell)?))).collect();
        if seeds.len() < 2 {
            return vec![Found { cells: hall, shape, seed: seeds.first().map(|seed| seed.1) }];
        }
        let shape = if shape == Shape::Round { Shape::Square } else { shape };
        let mut rooms: Vec<Found> =
            seeds.iter().map(|&(cell, seed)| Found { cells: vec![cell], shape, seed: Some(seed) }).collect();
        let mut left: BTreeSet<Square> = hall.into_iter().filter(|cell| !seeded.contains_key(cell)).collect();
        let mut queue: VecDeque<(Square, usize)> = seeds.iter().map(|seed| seed.0).zip(0..).collect();
        while let Some((cell, room)) = queue.pop_front() {
            for next in self.onward(cell).filter(|next| left.remove(next)) {
                rooms[room].cells.push(next);
                queue.push_back((next, room));
            }
        }
        rooms
    }
}

/// Whether they are just the squares of a round room.
fn is_round(cells: &[Square]) -> bool {
    let Some(area) = Area::around(cells.iter().map(|cell| cell.cell())) else { return false };
    let Some(form) = Shape::Round.form(area).filter(|_| area.columns() == area.rows() && area.rows() >= 4) else {
        return false;
    };
    let is_in = |cell: &Square| form.depth(cell.vector().to_point()) > CLEAR_OF_WALL;
    cells.iter().all(is_in)
        && 2 * cells.len() > area.count()
        && Square::all_in(area).filter(is_in).count() == cells.len()
}

/// Whether the outline turns often, and with no symmetry.
fn is_ragged(cells: &[Square]) -> bool {
    let (all, area) = (BTreeSet::from_iter(cells.iter().copied()), Area::around(cells.iter().map(|cell| cell.cell())));
    let walls =
        cells.iter().flat_map(|&cell| STEPS.map(|out| (cell, out))).filter(|&(cell, out)| !all.contains(&(cell + out)));
    let turns = |&(cell, out): &(Square, Square)| {
        !all.contains(&(cell + out.right())) || all.contains(&(cell + out.right() + out))
    };
    let (length, corners) = (walls.clone().count(), walls.filter(turns).count());
    let Square(x, y) = area.map_or(Square(0, 0), |area| Square::of(area.first) + Square::of(area.last));
    let is_mirrored = |mirror: &dyn Fn(Square) -> Square| cells.iter().all(|&cell| all.contains(&mirror(cell)));
    corners >= 12
        && 10 * corners >= 4 * length
        && !is_mirrored(&|at| Square(x - at.0, at.1))
        && !is_mirrored(&|at| Square(at.0, y - at.1))
}
