//! A whole set of tiles, and what is dealt to each.

pub mod assembly;
pub mod inside;
mod routes;
pub mod sides;

use std::collections::HashSet;

use self::assembly::LaidTile;
use self::inside::Deal;
use crate::base::{Place, Result, Seed};
use crate::model::Terrain;
use crate::model::tile::board::Board;
use crate::model::tile::{Inside, Tile, TileShape, TileSide};

/// A small tile of few terrains has few insides, so the search for a new one must end. The drawing differs anyway.
const TRIES_FOR_A_NEW_INSIDE: usize = 8;
/// Hearts are dealt from a deck of this many cards, which holds each terrain in its share.
const DECK: usize = 12;

pub struct TileSet<'a> {
    pub spec: &'a Spec,
    pub board: Board,
    pub tiles: Vec<Tile>,
    pub assembly: Vec<LaidTile>,
}

/// A tile's sides and cells, the same at every turn.
type Likeness = Vec<u8>;

impl<'a> TileSet<'a> {
    /// A tile depends on those before it as they were first rolled, so neither `count` nor `reroll` moves any other.
    pub fn roll(spec: &'a Spec, seed: Seed) -> Result<Self> {
        let board = Board::new(spec.shape, spec.across);
        let (mut seen, mut tiles) = (HashSet::new(), Vec::new());
        for (index, sides) in sides::roll(spec, seed).into_iter().enumerate() {
            let mut own = HashSet::new();
            let mut roll = |version: usize, seen: &HashSet<Likeness>| {
                let (seed, deal) = (seed.nth(index).nth(version), deal(spec, seed, index, version));
                let mut dice = seed.dice("inside");
                let mut tries =
                    (0..TRIES_FOR_A_NEW_INSIDE).map(|_| Inside::roll(spec, &board, &sides, deal, &mut dice));
                let mut inside = tries.next().expect("there is at least one try");
                while [seen, &own].iter().any(|known| known.contains(&likeness(spec, &board, &sides, &inside))) {
                    let Some(next) = tries.next() else { break };
                    inside = next;
                }
                own.insert(likeness(spec, &board, &sides, &inside));
                Tile { sides: sides.clone(), base: spec.base, inside, seed }
            };
            let first = roll(0, &seen);
            seen.insert(likeness(spec, &board, &sides, &first.inside));
            tiles.push((1..=spec.rerolls[index]).fold(first, |_, version| roll(version, &seen)));
        }
        let laid = spec.assemble.as_ref().map(|size| assembly::lay(&tiles, spec.shape, size, seed));
        Ok(Self { spec, board, assembly: laid.transpose()?.unwrap_or_default(), tiles })
    }
}

/// Every twelve tiles have each terrain as its heart, and has features, in very nearly the shares that were asked for.
fn deal(spec: &Spec, seed: Seed, index: usize, version: usize) -> Deal {
    let mut dice = seed.dice("deal");
    let (heart_offset, feature_offset) = (dice.unit(), dice.unit());
    // Plains are what lies between things, and give a tile no character.
    let weight = |&(terrain, weight): &(Terrain, f64)| if terrain == Terrain::Plains { weight * 0.15 } else { weight };
    let mut deck: [usize; DECK] = std::array::from_fn(|card| card);
    seed.nth(index / DECK).dice("hearts").shuffle(&mut deck);
    let position = (heart_offset + deck[(index + version) % DECK] as f64) / DECK as f64;
    let mut left = position * spec.terrains.iter().map(weight).sum::<f64>();
    let heart = spec.terrains.iter().find(|entry| {
        left -= weight(entry);
        left < 0.0
    });
    let features_before = |index: usize| (feature_offset + index as f64 * spec.features).floor();
    Deal {
        heart: heart.unwrap_or(&spec.terrains[0]).0,
        has_feature: features_before(index + 1) > features_before(index),
    }
}

fn likeness(spec: &Spec, board: &Board, sides: &[TileSide], inside: &Inside) -> Likeness {
    let code = |side: &TileSide| spec.edges.iter().position(|edge| edge == side).unwrap_or(0) as u8;
    let mut order: Vec<usize> = (0..board.cells.len()).collect();
    let turns = (0..sides.len()).map(|turn| {
        let turned_sides = sides.iter().cycle().skip(turn).take(sides.len()).map(code);
        let likeness = turned_sides.chain(order.iter().map(|&cell| inside.terrain[cell] as u8)).collect();
        order.iter_mut().for_each(|cell| *cell = board.cells[*cell].turned);
        likeness
    });
    turns.min().unwrap_or_default()
}

/// What a set of tiles is rolled from.
pub struct Spec {
    pub shape: TileShape,
    pub size: f64,
    pub count: Count,
    /// None comes twice.
    pub edges: Vec<TileSide>,
    pub base: Terrain,
    /// In the terrains' own order, so that the order typed moves nothing. Every weight is above 0.
    pub terrains: Vec<(Terrain, f64)>,
    pub features: f64,
    /// Cells across. A square tile has cells too, which are never drawn.
    pub across: usize,
    pub grid: bool,
    pub label: bool,
    pub assemble: Option<Assembly>,
    /// How often each tile is rolled again, by its index.
    pub rerolls: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Count {
    Number(usize),
    Complete,
}

pub struct Assembly {
    pub columns: usize,
    pub rows: usize,
    pub place: Place,
}

impl Spec {
    pub fn has(&self, terrain: Terrain) -> bool {
        self.terrains.iter().any(|&(listed, _)| listed == terrain)
    }
}
