//! The rules that make a geomorph. Nothing here knows of ink or paper.

pub mod caps;
mod deal;
pub mod design;
pub mod form;
pub mod furnish;
pub mod gravity;
pub mod grid;
pub mod hang;
pub mod judge;
#[cfg(test)]
pub mod laws;
pub mod layout;
mod maze;
pub mod plan;
pub mod rim;
pub mod room;
pub mod route;
mod tile;

use deal::Card;
use design::Design;
use layout::Layout;
use rim::{D4, Rim};

use crate::dice::Seed;
use crate::named::named;

named! {
    pub enum Theme {
        Halls = "halls",
        Crypts = "crypts" | "tombs",
        Caves = "caves" | "caverns",
        Labyrinth = "labyrinth" | "maze",
        Mixed = "mixed" | "mix",
    }
}

named! {
    pub enum View {
        Top = "top" | "above" | "plan",
        Side = "side" | "vertical" | "section",
    }
}

/// All that a tile's content depends on, besides the dice.
#[derive(Clone, Debug)]
pub struct Spec {
    pub rim: Rim,
    pub theme: Theme,
    pub view: View,
    pub dead_ends: bool,
}

pub struct Tile {
    /// Never `mixed`.
    pub theme: Theme,
    pub d4: Option<D4>,
    pub layout: Layout,
}

impl Tile {
    /// Rolls one tile of a job. Each `reroll` gives a new inside within the same sides.
    pub fn roll(spec: &Spec, job: Seed, index: usize, reroll: usize) -> Self {
        let (seed, card) = (job.child("tile").nth(index), Card::nth(spec, job, index));
        let d4 = spec.dead_ends.then(|| rim::roll_d4(&mut seed.dice("d4")));
        Self { theme: card.theme, d4, layout: tile::lay_out(spec, card, d4, seed.nth(reroll)) }
    }

    /// The name of its main room, which is the first to be placed.
    pub fn set_piece(&self) -> Option<&'static str> {
        let through = self.layout.spaces.iter().filter(|space| space.group == 0);
        through.filter_map(|space| space.room()).map(|(room, _)| room.design.name).next()
    }
}
