//! Cells as a person would write them: in a few blocks.

use std::collections::BTreeSet;

use crate::base::{Area, Cell, Side};
use crate::model::region::Notation;

/// Blocks that hold each cell once.
pub fn cover(cells: impl IntoIterator<Item = Cell>) -> Vec<Area> {
    let (mut left, mut blocks) = (BTreeSet::from_iter(cells), Vec::new());
    while let Some(&first) = left.first() {
        let grown = |mut block: Area, side: Side| {
            while block.beyond(side, 1).cells().all(|cell| left.contains(&cell)) {
                block = block.union(block.beyond(side, 1));
            }
            block
        };
        let [tall, wide] = [[Side::South, Side::East], [Side::East, Side::South]]
            .map(|sides| sides.into_iter().fold(Area::of(first), grown));
        let block = if tall.count() > wide.count() { tall } else { wide };
        block.cells().for_each(|cell| _ = left.remove(&cell));
        blocks.push(block);
    }
    blocks
}

/// `C3`, or `B2..D4`.
pub fn name(block: Area, notation: Notation) -> String {
    let [first, last] = [block.first, block.last].map(|cell| notation.cell(cell));
    if block.count() == 1 { first } else { format!("{first}..{last}") }
}

/// The fewest stops from which `fill` gives the trail again.
pub fn stops<T: Copy + PartialEq>(trail: &[T], fill: impl Fn(&[T]) -> Vec<T>) -> Vec<T> {
    let (mut stops, mut from) = (Vec::from_iter(trail.first().copied()), 0);
    while from + 1 < trail.len() {
        let reaches = |&to: &usize| fill(&[trail[from], trail[to]]) == trail[from..=to];
        from = (from + 1..trail.len()).rfind(reaches).unwrap_or(from + 1);
        stops.push(trail[from]);
    }
    stops
}
