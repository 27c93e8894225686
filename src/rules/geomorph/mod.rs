//! The rules that make a geomorph. Nothing here knows of ink or paper.

pub mod caps;
mod deal;
pub mod furnish;
mod hang;
pub mod judge;
#[cfg(test)]
pub mod laws;
mod maze;
pub mod rim;
pub mod rooms;
pub mod route;
mod tile;

use self::deal::Card;
use self::rim::{D4, Rim};
use crate::base::Seed;
use crate::model::dungeon::Interior;
use crate::model::plan::{Plan, View};

/// All that a tile's content depends on, besides the dice.
#[derive(Clone, Debug)]
pub struct GeomorphSpec {
    pub rim: Rim,
    pub interior: Interior,
    pub view: View,
    pub dead_ends: bool,
}

pub struct Geomorph {
    /// Never `mixed`.
    pub interior: Interior,
    pub d4: Option<D4>,
    pub plan: Plan,
}

impl Geomorph {
    /// Rolls one tile of a job. Each `reroll` gives a new inside within the same sides.
    pub fn roll(spec: &GeomorphSpec, job: Seed, index: usize, reroll: usize) -> Self {
        let (seed, card) = (job.child("tile").nth(index), Card::nth(spec, job, index));
        let d4 = spec.dead_ends.then(|| seed.dice("d4")).map(|mut dice| [(); 4].map(|()| dice.d(4)));
        Self { interior: card.interior, d4, plan: tile::lay_out(spec, card, d4, seed.nth(reroll)) }
    }

    /// The name of its main room, which is the first to be placed.
    pub fn set_piece(&self) -> Option<&'static str> {
        let through = self.plan.spaces.iter().filter(|space| space.group == 0);
        through.filter_map(|space| space.room()).map(|(room, _)| room.design.name).next()
    }
}
