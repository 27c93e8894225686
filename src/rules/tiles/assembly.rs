//! Lays tiles in a grid, turned so that all sides match.

use std::collections::HashSet;

use super::Assembly;
use crate::base::{Dice, Result, Seed, Sort};
use crate::model::tile::board::place_beside;
use crate::model::tile::{Tile, TileShape, TileSide};

/// The search is made several times, and the layout that uses the most tiles is kept.
const ATTEMPTS: usize = 12;
/// How often one attempt may take a tile back, for each place.
const RETREATS: usize = 40;
/// Of a very large set only this many tiles are tried, which is more than any layout needs.
const MOST_TRIED: usize = 2000;

#[derive(Clone, Copy)]
pub struct LaidTile {
    pub tile: usize,
    pub column: i32,
    pub row: i32,
    /// Clockwise steps.
    pub turn: usize,
}

pub fn lay(tiles: &[Tile], shape: TileShape, size: &Assembly, seed: Seed) -> Result<Vec<LaidTile>> {
    let places: Vec<(i32, i32)> =
        (1..=size.columns as i32).flat_map(|column| (1..=size.rows as i32).map(move |row| (column, row))).collect();
    let distinct = |laid: &[LaidTile]| laid.iter().map(|laid| laid.tile).collect::<HashSet<_>>().len();
    let mut best: Option<Vec<LaidTile>> = None;
    for attempt in 0..ATTEMPTS {
        let search = Search { tiles, shape, places: &places, laid: Vec::new(), uses: vec![0; tiles.len()] };
        let Some(laid) = search.run(&mut seed.child("assembly").nth(attempt).dice("order")) else { continue };
        if best.as_deref().is_none_or(|best| distinct(&laid) > distinct(best)) {
            best = Some(laid);
        }
        if best.as_deref().is_some_and(|best| distinct(best) == places.len().min(tiles.len())) {
            break;
        }
    }
    best.ok_or_else(|| {
        let message =
            format!("no way was found to lay these tiles {} by {} with all sides matching", size.columns, size.rows);
        size.place.problem(message).hint("raise `count`, or set it to `complete`; fewer `edges` help too")
    })
}

struct Search<'a> {
    tiles: &'a [Tile],
    shape: TileShape,
    /// Sorted, and filled in this order.
    places: &'a [(i32, i32)],
    laid: Vec<LaidTile>,
    uses: Vec<usize>,
}

impl Search<'_> {
    fn run(mut self, dice: &mut Dice) -> Option<Vec<LaidTile>> {
        let mut pool: Vec<usize> = (0..self.tiles.len()).collect();
        dice.shuffle(&mut pool);
        pool.truncate(MOST_TRIED);
        let mut untried = vec![self.choices(&pool, dice)];
        let mut retreats = RETREATS * self.places.len();
        loop {
            if let Some(next) = untried.last_mut()?.pop() {
                self.uses[next.tile] += 1;
                self.laid.push(next);
                if self.laid.len() == self.places.len() {
                    return Some(self.laid);
                }
                untried.push(if self.leaves_room(&pool) { self.choices(&pool, dice) } else { Vec::new() });
            } else {
                untried.pop();
                self.uses[self.laid.pop()?.tile] -= 1;
                retreats = retreats.checked_sub(1)?;
            }
        }
    }

    /// What fits the next place, with the least used last, so that it is tried first.
    fn choices(&self, pool: &[usize], dice: &mut Dice) -> Vec<LaidTile> {
        let mut choices: Vec<LaidTile> = self.fitting(pool, self.places[self.laid.len()]).collect();
        dice.shuffle(&mut choices);
        choices.order_by_key(|choice| std::cmp::Reverse(self.uses[choice.tile]));
        choices
    }

    /// Whether something still fits each empty place beside the last tile. Finding out later would take far longer.
    fn leaves_room(&self, pool: &[usize]) -> bool {
        let last = self.places[self.laid.len() - 1];
        let beside = (0..self.shape.sides()).map(|side| place_beside(self.shape, last, side));
        let mut empty = beside.filter(|place| self.places[self.laid.len()..].binary_search(place).is_ok());
        empty.all(|place| self.fitting(pool, place).next().is_some())
    }

    fn fitting(&self, pool: &[usize], (column, row): (i32, i32)) -> impl Iterator<Item = LaidTile> {
        let count = self.shape.sides();
        let facing = |side: usize| {
            let neighbour = self.places.binary_search(&place_beside(self.shape, (column, row), side)).ok()?;
            Some((side, self.shows(self.laid.get(neighbour)?, side + count / 2)))
        };
        let wanted: Vec<(usize, TileSide)> = (0..count).filter_map(facing).collect();
        let all = pool.iter().flat_map(move |&tile| (0..count).map(move |turn| LaidTile { tile, column, row, turn }));
        all.filter(move |laid| wanted.iter().all(|&(side, kind)| self.shows(laid, side) == kind))
    }

    fn shows(&self, laid: &LaidTile, side: usize) -> TileSide {
        let sides = &self.tiles[laid.tile].sides;
        sides[(side + sides.len() - laid.turn) % sides.len()]
    }
}
