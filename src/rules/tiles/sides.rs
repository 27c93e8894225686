//! Which type each side of each tile has.

use self::Run::{Absent, Bend, End, Fork, SharpBend, Straight};
use super::{Count, Spec};
use crate::base::{Dice, Seed};
use crate::model::tile::TileSide;

/// How a river or road crosses a tile.
#[derive(Clone, Copy)]
enum Run {
    Absent,
    End,
    Straight,
    Bend,
    SharpBend,
    Fork,
}

/// The first twelve tiles are a playable set. Later ones are drawn from the same lists.
const ONE_WAY: [Run; 12] = [Straight, Bend, End, Fork, Bend, Absent, Straight, End, SharpBend, Bend, Absent, Fork];
const RIVER_AND_ROAD: [(Run, Run); 12] = [
    (Straight, Straight),
    (Bend, Absent),
    (Absent, Bend),
    (End, Absent),
    (Absent, End),
    (Fork, Absent),
    (Absent, Fork),
    (Straight, Absent),
    (Absent, Straight),
    (Bend, End),
    (End, Bend),
    (Absent, Absent),
];

/// The sides of every tile, clockwise from the top.
pub fn roll(spec: &Spec, seed: Seed) -> Vec<Vec<TileSide>> {
    match spec.count {
        Count::Complete => every_pattern(&spec.edges, spec.shape.sides()),
        Count::Number(count) => (0..count).map(|index| one(spec, index, &mut seed.nth(index).dice("sides"))).collect(),
    }
}

fn one(spec: &Spec, index: usize, dice: &mut Dice) -> Vec<TileSide> {
    let (ways, grounds): (Vec<TileSide>, Vec<TileSide>) = spec.edges.iter().partition(|side| side.is_way());
    // Sides come in runs, so that a terrain lies along a tile and does not chequer it.
    let mut ground = grounds[index % grounds.len()];
    let mut sides = Vec::new();
    for _ in 0..spec.shape.sides() {
        sides.push(ground);
        ground = if dice.chance(0.55) { ground } else { *dice.pick(&grounds) };
    }
    let turn = dice.below(sides.len());
    sides.rotate_left(turn);

    let card = if index < ONE_WAY.len() { index } else { dice.below(ONE_WAY.len()) };
    match ways[..] {
        [way] => lay(&mut sides, way, ONE_WAY[card], dice),
        [_, _] => {
            lay(&mut sides, TileSide::River, RIVER_AND_ROAD[card].0, dice);
            lay(&mut sides, TileSide::Road, RIVER_AND_ROAD[card].1, dice);
        }
        _ => {}
    }
    sides
}

/// Gives a course its sides, at a turn that leaves the river's alone.
fn lay(sides: &mut [TileSide], way: TileSide, run: Run, dice: &mut Dice) {
    let count = sides.len();
    let offsets: &[usize] = match (run, count) {
        (Absent, _) => &[],
        (End, _) => &[0],
        (Straight, 4) | (Bend, 6) => &[0, 2],
        (Straight, _) => &[0, 3],
        (Bend | SharpBend, _) => &[0, 1],
        (Fork, 4) => &[0, 1, 2],
        (Fork, _) => dice.pick::<[usize; 3]>(&[[0, 2, 4], [0, 2, 3], [0, 3, 4]]),
    };
    let is_free = |turn: &usize| offsets.iter().all(|offset| sides[(turn + offset) % count] != TileSide::River);
    let turns: Vec<usize> = (0..count).filter(is_free).collect();
    let turn = *dice.pick(&turns);
    offsets.iter().for_each(|offset| sides[(turn + offset) % count] = way);
}

/// Each pattern once, in the turn that comes first in the order of `types`.
fn every_pattern(types: &[TileSide], sides: usize) -> Vec<Vec<TileSide>> {
    let (base, highest_place) = (types.len(), types.len().pow(sides as u32 - 1));
    let turned = |code: &usize| Some(code % highest_place * base + code / highest_place);
    let is_first_turn =
        |code: &usize| std::iter::successors(Some(*code), turned).take(sides).all(|other| other >= *code);
    let spell = |code: usize| (0..sides as u32).rev().map(|place| types[code / base.pow(place) % base]).collect();
    (0..highest_place * base).filter(is_first_turn).map(spell).collect()
}

/// How many patterns there are up to rotation, by Burnside's lemma.
pub fn pattern_count(types: usize, sides: usize) -> usize {
    let cycles =
        |turn: usize| (1..=sides).rfind(|&divisor| sides.is_multiple_of(divisor) && turn.is_multiple_of(divisor));
    (1..=sides).filter_map(cycles).map(|cycles| types.pow(cycles as u32)).sum::<usize>() / sides
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complete_set_has_as_many_tiles_as_there_are_patterns() {
        let types = [TileSide::Copse, TileSide::River, TileSide::Road];
        for (count, sides, wanted) in [(1, 6, 1), (2, 4, 6), (3, 4, 24), (2, 6, 14), (3, 6, 130)] {
            assert_eq!((every_pattern(&types[..count], sides).len(), pattern_count(count, sides)), (wanted, wanted));
        }
    }
}
