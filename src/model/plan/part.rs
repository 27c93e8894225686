//! Takes a part of a plan, and gives and takes floor after it was dug.

use std::collections::{BTreeMap, BTreeSet};

use super::{BORDER, Link, Occupancy, Plan, STEPS, Socket, Space, Square};
use crate::base::Sort;
use crate::base::geometry::Rect;

impl Plan {
    /// The floor within `window` that `is_kept`, in the same squares. A way to any other floor becomes a loose end.
    pub fn part(&self, window: Rect, is_kept: impl Fn(Square) -> bool) -> Self {
        let origin = Square::holding(window.origin());
        let size = Square(window.width() as i32, window.height() as i32);
        let squares = vec![Occupancy::default(); ((size.0 + 2 * BORDER) * (size.1 + 2 * BORDER)) as usize];
        let mut part = Self { origin, size, squares, view: self.view, outside: self.outside, ..Self::default() };
        let cells = || Square::all_within(size).map(|cell| cell + origin).filter(|&cell| self.contains(cell));
        let kept = || cells().filter(|&cell| self[cell].floor && is_kept(cell));
        let owners: BTreeSet<usize> = kept().map(|cell| self.owner(cell)).collect();
        let places: BTreeMap<usize, u32> = owners.iter().copied().zip(0..).collect();
        for cell in cells().filter(|&cell| !self[cell].floor || is_kept(cell)) {
            if let Some(&owner) = self[cell].owner().and_then(|owner| places.get(&owner)) {
                part[cell] = Occupancy { owner: Some(owner), ..self[cell] };
            }
        }
        let holds = |cell: Square| part.is_floor(cell);
        let spaces = owners.iter().map(|&owner| self.spaces[owner].without(|cell| self.is_floor(cell) && !holds(cell)));
        let ways = kept().flat_map(|cell| self.onward(cell).map(move |next| Socket::between(cell, next)));
        let old_ends = self.loose_ends.iter().copied().filter(|end| holds(end.cell));
        let links = self.links.iter().filter_map(|&link| match link.at.cells().map(holds) {
            [true, true] => Some(link),
            [true, false] => Some(Link::flush(link.at, link.door)),
            [false, true] => Some(Link::flush(link.at.reversed(), link.door)),
            [false, false] => None,
        });
        let windows = self.windows.iter().filter_map(|&at| [at, at.reversed()].into_iter().find(|at| holds(at.cell)));
        let contents = Self {
            spaces: spaces.collect(),
            links: links.collect(),
            exits: self.exits.iter().copied().filter(|exit| holds(exit.cell)).collect(),
            loose_ends: old_ends.chain(ways.filter(|way| !holds(way.beyond()))).collect(),
            entries: self.entries.iter().copied().filter(|&cell| holds(cell)).collect(),
            windows: windows.collect(),
            hazards: kept().filter_map(|cell| Some((cell, *self.hazards.get(&cell)?))).collect(),
            stairways: self.stairways.iter().copied().filter(|way| holds(way.at)).collect(),
            ..Self::default()
        };
        part = Self { origin, size, squares: part.squares, view: self.view, outside: self.outside, ..contents };
        part.relink();
        part
    }

    /// Works out from its links which spaces are near which.
    pub fn relink(&mut self) {
        self.spaces.iter_mut().for_each(|space| space.near.clear());
        for index in 0..self.links.len() {
            let at = self.links[index].at;
            if self.is_floor(at.beyond()) {
                let [own, other] = at.cells().map(|cell| self.owner(cell));
                self.spaces[own].near.push(other);
                self.spaces[other].near.push(own);
            }
        }
    }

    /// Adds a space with a wall on every edge of every cell. Its cells must be rock.
    pub fn add_walled(&mut self, space: Space) -> usize {
        let index = self.spaces.len();
        space.cells.iter().for_each(|&cell| self.give(cell, index, true));
        self.spaces.push(space);
        index
    }

    /// Makes a square a space's floor, or the rock that its walls cut into. The space must list it itself.
    pub fn give(&mut self, cell: Square, space: usize, is_floor: bool) {
        (self[cell].owner, self[cell].floor) = (Some(space as u32), is_floor);
    }

    /// Makes rock of these squares, and takes away what stood on them. Links, exits and windows are left to the caller.
    pub fn fill(&mut self, cells: &BTreeSet<Square>) {
        let owners: BTreeSet<usize> = cells.iter().filter_map(|&cell| self[cell].owner()).collect();
        for owner in owners {
            let is_own = |cell: Square| self.contains(cell) && self[cell].owner() == Some(owner);
            self.spaces[owner] = self.spaces[owner].without(|cell| cells.contains(&cell) && is_own(cell));
        }
        for &cell in cells {
            STEPS.into_iter().for_each(|out| self.set_open(Socket { cell, out }, false));
            self[cell] = Occupancy::default();
            self.hazards.remove(&cell);
        }
    }
}

impl Space {
    fn without(&self, is_gone: impl Fn(Square) -> bool) -> Self {
        let mut rest = self.clone();
        rest.cells.retain(|&cell| !is_gone(cell));
        rest.props.retain(|prop| !rest.cells.is_empty() && !is_gone(Square::holding(prop.at())));
        let Some((room, pose)) = self.room() else { return rest };
        let is_own = BTreeSet::from_iter(self.cells.iter().copied());
        let is_rock = |cell: &Square| !is_own.contains(cell);
        let claim = || room.claim.iter().map(|&cell| pose.cell(cell));
        if rest.cells.len() < self.cells.len() {
            // Rock that only the lost floor's walls cut into would show as slivers of floor.
            let stays = |cell: Square| is_own.contains(&cell) && !is_gone(cell);
            let is_beside = |cell: Square| cell.around().into_iter().any(stays);
            rest.cuts.extend(self.cells.iter().filter(|&&cell| is_gone(cell)));
            rest.cuts.extend(claim().filter(is_rock).filter(|&cell| !is_beside(cell)));
        }
        rest.cuts.order_by(Ord::cmp);
        rest.cuts.dedup();
        rest
    }
}
