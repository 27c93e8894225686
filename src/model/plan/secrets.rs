//! What the players may know of a plan.

use super::{Door, Link, Occupancy, Outline, Plan, Space};

impl Plan {
    pub fn secret_doors(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(|link| link.door == Door::Secret)
    }

    /// With walls for its secret doors, plain doors for its locked and stuck ones, and no traps.
    pub fn disguised(&self) -> Self {
        let mut plain = self.clone();
        for at in self.secret_doors().flat_map(|link| [link.at, link.at.reversed()]) {
            plain.set_open(at, false);
            let [own, other] = at.cells().map(|cell| self.owner(cell));
            let near = &mut plain.spaces[own].near;
            near.iter().position(|&space| space == other).map(|place| near.remove(place));
        }
        plain.links.iter_mut().for_each(|link| link.door = link.door.as_seen());
        plain.links.retain(|link| link.door != Door::Wall);
        plain.spaces.iter_mut().for_each(|space| space.props.retain(|prop| !prop.secret));
        plain
    }

    /// The same, with rock for what lies only behind a secret door.
    pub fn known(&self) -> Self {
        let mut plain = self.disguised();
        let reached = plain.reached_from(self.ways_in());
        let is_lost = |square: &Occupancy| square.owner().is_some_and(|owner| !reached[owner]);
        plain.links.retain(|link| !is_lost(&self[link.at.cell]));
        plain.squares.iter_mut().filter(|square| is_lost(square)).for_each(|square| *square = Occupancy::default());
        for (space, _) in plain.spaces.iter_mut().zip(&reached).filter(|(_, reached)| !**reached) {
            *space = Space::new(Outline::Passage, Vec::new(), 0, false);
        }
        plain
    }

    /// For each space, the fewest secret doors on the way to it.
    pub fn depths(&self) -> Vec<usize> {
        let (plain, mut depths, mut starts) = (self.disguised(), vec![0; self.spaces.len()], self.ways_in());
        while !starts.is_empty() {
            let reached = plain.reached_from(starts.iter().copied());
            depths.iter_mut().zip(&reached).for_each(|(depth, &reached)| *depth += usize::from(!reached));
            let ends = self.secret_doors().map(|link| link.at.cells().map(|cell| self.owner(cell)));
            let frontier: Vec<usize> = ends.filter(|ends| reached[ends[0]] != reached[ends[1]]).flatten().collect();
            if frontier.is_empty() {
                break;
            }
            starts.extend(frontier);
        }
        depths
    }

    fn ways_in(&self) -> Vec<usize> {
        let cells = self.exits.iter().map(|exit| exit.cell).chain(self.stairways.iter().map(|way| way.at));
        cells.map(|cell| self.owner(cell)).collect()
    }
}
