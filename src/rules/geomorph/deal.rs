//! Deals a tile its rooms. That comes before the search, or the same easy rooms would win every tile.

use std::sync::Arc;

use super::GeomorphSpec;
use super::rooms::{self, Maker};
use crate::base::{Dice, Seed};
use crate::model::dungeon::Interior;
use crate::model::plan::{Design, Room, View};

/// The interiors of twelve `mixed` tiles. None comes more often than it has set pieces.
const MIX: [Interior; 12] = {
    use super::Interior::{Caves, Crypts, Halls, Labyrinth};
    [Halls, Caves, Crypts, Halls, Labyrinth, Halls, Caves, Crypts, Halls, Caves, Halls, Crypts]
};

/// What one tile is to be.
#[derive(Clone, Copy)]
pub struct Card {
    /// Never `mixed`.
    pub interior: Interior,
    set_piece: Maker,
}

impl Card {
    /// The card for a tile of a job. Every set piece of an interior comes once before any comes again.
    pub fn nth(spec: &GeomorphSpec, job: Seed, index: usize) -> Self {
        let (interior, earlier) = if spec.interior == Interior::Mixed {
            let (round, place) = (index / MIX.len(), index % MIX.len());
            let count = |interiors: &[Interior]| interiors.iter().filter(|&&interior| interior == MIX[place]).count();
            (MIX[place], round * count(&MIX) + count(&MIX[..place]))
        } else {
            (spec.interior, index)
        };
        let mut deck = rooms::set_pieces(interior, spec.view).to_vec();
        let (round, place) = (earlier / deck.len(), earlier % deck.len());
        job.child(interior.name()).nth(round).dice("deck").shuffle(&mut deck);
        Self { interior, set_piece: deck[place] }
    }
}

/// How much a hand asks of a tile. Each is tried only when the one before has failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ambition {
    SetPiece,
    Chamber,
    NoMainRoom,
}

pub struct Hand {
    /// The set piece, and on a large tile more of them.
    pub main: Vec<Arc<Room>>,
    pub small: Vec<Arc<Room>>,
    /// Those that fit most easily come last.
    pub dead_ends: Vec<Arc<Room>>,
    pub hoard: Option<Arc<Room>>,
}

impl Hand {
    pub fn deal(spec: &GeomorphSpec, card: Card, ambition: Ambition, dice: &mut Dice) -> Self {
        let (view, interior, area) = (spec.view, card.interior, (spec.rim.size.0 * spec.rim.size.1) as usize);
        let mut main = main_room(spec, card, ambition, dice);
        if ambition == Ambition::SetPiece {
            main.extend(some(rooms::set_pieces(interior, view), (area / 260).saturating_sub(1), view, dice));
            main.dedup_by_key(|room| room.design.name);
        }
        let share = match interior {
            Interior::Labyrinth => 300,
            Interior::Caves => 100,
            _ => 45,
        };
        // Fewer connectors mean fewer passages, which leaves space for more rooms.
        let spare = (area / 50).saturating_sub(spec.rim.exits().len() / 3);
        let mut small = some(&rooms::small(interior, view), 1 + area / share + spare * 45 / share, view, dice);
        small.retain(|room| main.iter().all(|other| other.design.name != room.design.name));
        if interior != Interior::Labyrinth {
            small.extend(some(rooms::lobbies(interior, view), 1 + area / (4 * share), view, dice));
        }
        let mut dead_ends = Vec::new();
        if spec.dead_ends {
            dead_ends = some(&rooms::dead_ends(interior, view), 5, view, dice);
            dead_ends.extend(some(rooms::nooks(view), 4, view, dice));
        }
        let hoard = (interior != Interior::Caves && dice.chance(0.4)).then(|| Room::new(rooms::hoard(view), view));
        Self { main, small, dead_ends, hoard }
    }
}

/// The card's set piece if the tile has space for it, else the first lesser room for which it has.
fn main_room(spec: &GeomorphSpec, card: Card, ambition: Ambition, dice: &mut Dice) -> Vec<Arc<Room>> {
    let size = spec.rim.size;
    let (short, long) = (size.0.min(size.1) - 2, size.0.max(size.1) - 2);
    let mut makers = match ambition {
        Ambition::NoMainRoom => return Vec::new(),
        Ambition::Chamber => Vec::new(),
        Ambition::SetPiece => vec![card.set_piece; 3],
    };
    for mut lesser in [rooms::chambers(card.interior, spec.view), rooms::lobbies(card.interior, spec.view).to_vec()] {
        dice.shuffle(&mut lesser);
        makers.extend(lesser);
    }
    let fits = |room: &Arc<Room>| room.extent().0 <= (short - 3).max(3) && room.extent().1 <= (long - 1).max(3);
    makers.into_iter().map(|make| Room::new(make(dice), spec.view)).find(fits).into_iter().collect()
}

/// None comes twice until all have come.
fn some(makers: &[Maker], count: usize, view: View, dice: &mut Dice) -> Vec<Arc<Room>> {
    let mut makers = makers.to_vec();
    dice.shuffle(&mut makers);
    let designs: Vec<Design> = makers.iter().cycle().take(count).map(|make| make(dice)).collect();
    designs.into_iter().map(|design| Room::new(design, view)).collect()
}
