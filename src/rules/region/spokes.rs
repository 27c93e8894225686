//! The dice method: 3d6 for each hex, plus the modifier of each different terrain beside it.

use std::collections::BTreeSet;

use super::stage::Stage;
use crate::base::geometry::hex::Hex;
use crate::base::{Area, Cell, Sort};
use crate::model::Terrain;
use crate::model::region::{Ground, Region, Roll};

#[derive(Clone, Debug)]
pub struct SpokeRow {
    pub ground: Ground,
    /// The highest total that gives this terrain. The last row takes all above.
    pub up_to: i32,
    pub modifier: i32,
}

/// At least one row, from the lowest totals to the highest.
#[derive(Clone, Debug)]
pub struct SpokeTable(pub Vec<SpokeRow>);

impl Default for SpokeTable {
    fn default() -> Self {
        let rows = [
            (Terrain::Water, 4, -3),
            (Terrain::Marsh, 6, -2),
            (Terrain::Forest, 10, -1),
            (Terrain::Plains, 13, 1),
            (Terrain::Hills, 16, 2),
            (Terrain::Mountains, i32::MAX, 3),
        ];
        Self(rows.map(|(terrain, up_to, modifier)| SpokeRow { ground: Ground::Known(terrain), up_to, modifier }).into())
    }
}

impl SpokeTable {
    fn modifier<'a>(&self, neighbours: impl Iterator<Item = &'a Ground>) -> i32 {
        let different: BTreeSet<_> = neighbours.collect();
        let rows = different.into_iter().filter_map(|ground| self.0.iter().find(|row| row.ground == *ground));
        rows.map(|row| row.modifier).sum()
    }

    fn ground(&self, total: i32) -> Option<Ground> {
        self.0.iter().find(|row| total <= row.up_to).or(self.0.last()).map(|row| row.ground.clone())
    }
}

/// Rolls the stage's hexes that have no terrain yet. Every stage works outwards from the centre of `first`.
pub fn roll(map: &mut Region, stage: &Stage, table: &SpokeTable, first: Area) {
    let centre = map.grid.hex(Cell::new(first.columns().div_ceil(2) as i32, first.rows().div_ceil(2) as i32));
    let mut cells: Vec<Cell> = stage.area.cells().filter(|&cell| map.site_mut(cell).ground.is_none()).collect();
    cells.order_by_key(|&cell| turn_of(map.grid.hex(cell), centre));
    let rolled = map.sites().filter(|(_, site)| site.roll.is_some()).count();
    for (order, cell) in (rolled + 1..).zip(cells) {
        let neighbours = map.grid.neighbours(cell);
        let modifier = table.modifier(neighbours.iter().filter_map(|&cell| map.site(cell)?.ground.as_ref()));
        let dice = stage.seed.at(cell.column, cell.row).dice("spokes").roll(3, 6) as i32;
        let site = map.site_mut(cell);
        (site.ground, site.roll) = (table.ground(dice + modifier), Some(Roll { order, dice, modifier }));
    }
}

/// Sorts the spokes before the rest, then by ring, then clockwise from the north-east spoke.
fn turn_of(hex: Hex, centre: Hex) -> (bool, i32, usize, i32) {
    let (offset, ring) = (Hex::new(hex.q - centre.q, hex.r - centre.r), hex.distance(centre));
    // Turned back to the first sixth, a hex lies `r + ring` steps on from the north-east spoke.
    let sixths = (0..6).map(|sixth| (sixth, offset.turned(6 - sixth)));
    let mut in_first = sixths.filter(|(_, hex)| hex.q == ring && hex.r < 0);
    let (sixth, along) = in_first.next().map_or((0, 0), |(sixth, hex)| (sixth, hex.r + ring));
    (along > 0, ring, sixth, along)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_different_neighbour_counts_once() {
        let around = [Terrain::Mountains, Terrain::Mountains, Terrain::Plains, Terrain::Marsh].map(Ground::Known);
        assert_eq!(SpokeTable::default().modifier(around.iter()), 2);
    }

    #[test]
    fn spokes_come_first_and_each_ring_runs_clockwise_from_the_north_east() {
        let all = (-2..=2).flat_map(|q| (-2..=2).map(move |r| Hex::new(q, r)));
        let mut hexes: Vec<Hex> = all.filter(|hex| hex.distance(Hex::ORIGIN) <= 2).collect();
        hexes.sort_by_key(|&hex| turn_of(hex, Hex::ORIGIN));
        let ring = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)];
        let between = [(2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2)];
        let wanted = [(0, 0)].into_iter().chain(ring).chain(ring.map(|(q, r)| (2 * q, 2 * r))).chain(between);
        assert_eq!(hexes, wanted.map(|(q, r)| Hex::new(q, r)).collect::<Vec<_>>());
    }
}
