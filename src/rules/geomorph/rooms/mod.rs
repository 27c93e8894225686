//! Every room that a tile can have. A room is made by a function of the dice, so that it differs from tile to tile.
//!
//! The dice deal from these lists, so they are frozen: one more room in any would move what users have stored.

mod caves;
mod crypts;
mod halls;
mod side;
mod side_caves;
mod side_small;
mod small;

use crate::base::Dice;
use crate::model::dungeon::Interior;
use crate::model::plan::{Design, View};

/// What the files of rooms are written in.
mod words {
    pub(super) use super::Maker;
    pub use crate::base::dice::Dice;
    pub use crate::model::plan::Decor::*;
    pub use crate::model::plan::Sign::*;
    pub use crate::model::plan::{Design, Door, Footprint, GROUND, Stuff, disc, rect};
    pub use crate::rules::geomorph::chance::blob;
}

pub type Maker = fn(&mut Dice) -> Design;

/// The main rooms of full-sized tiles.
pub fn set_pieces(interior: Interior, view: View) -> &'static [Maker] {
    match (interior, view) {
        (Interior::Caves, View::Top) => caves::SET_PIECES,
        (Interior::Crypts, View::Top) => crypts::SET_PIECES,
        (Interior::Labyrinth, View::Top) => crypts::HEARTS,
        (_, View::Top) => halls::SET_PIECES,
        (Interior::Caves, View::Side) => side_caves::SET_PIECES,
        (Interior::Crypts, View::Side) => side::CRYPTS,
        (Interior::Labyrinth, View::Side) => side::HEARTS,
        (_, View::Side) => side::HALLS,
    }
}

/// The main rooms of tiles that are too small for a set piece.
pub fn chambers(interior: Interior, view: View) -> Vec<Maker> {
    match (interior, view) {
        (Interior::Caves, View::Top) => caves::CHAMBERS.to_vec(),
        (_, View::Top) => [small::CHAMBERS, crypts::HEARTS].concat(),
        (_, View::Side) => small(interior, view),
    }
}

pub fn small(interior: Interior, view: View) -> Vec<Maker> {
    match (interior, view) {
        (Interior::Caves, View::Top) => caves::SMALL.to_vec(),
        (Interior::Crypts, View::Top) => [small::CRYPTS, &small::CHAMBERS[..2]].concat(),
        (_, View::Top) => [small::HALLS, small::CHAMBERS].concat(),
        (Interior::Caves, View::Side) => side_caves::SMALL.to_vec(),
        (Interior::Crypts, View::Side) => side_small::CRYPTS.to_vec(),
        (_, View::Side) => side_small::HALLS.to_vec(),
    }
}

/// Open rooms, to take the traffic.
pub fn lobbies(interior: Interior, view: View) -> &'static [Maker] {
    match (interior, view) {
        (Interior::Caves, View::Top) => caves::LOBBIES,
        (_, View::Top) => small::LOBBIES,
        (Interior::Caves, View::Side) => side_caves::LOBBIES,
        (_, View::Side) => side_small::LOBBIES,
    }
}

/// Rooms of three cells or more, whose first prop is a feature.
pub fn dead_ends(interior: Interior, view: View) -> Vec<Maker> {
    match (interior, view) {
        (Interior::Caves, View::Top) => [caves::DEAD_ENDS, &small::DEAD_ENDS[..2]].concat(),
        (_, View::Top) => small::DEAD_ENDS.to_vec(),
        (_, View::Side) => side_small::DEAD_ENDS.to_vec(),
    }
}

/// Rooms of one cell, with a feature. The first takes up no rock round it.
pub fn nooks(view: View) -> &'static [Maker] {
    if view == View::Top { small::NOOKS } else { side_small::NOOKS }
}

/// Rooms of three cells in a row, entered in the middle, that end a passage in a cap.
pub fn bays(interior: Interior, view: View) -> &'static [Maker] {
    match (interior, view) {
        (Interior::Caves, View::Top) => caves::BAYS,
        (_, View::Top) => small::BAYS,
        (_, View::Side) => side_small::BAYS,
    }
}

/// A room behind a secret door.
pub fn hoard(view: View) -> Design {
    if view == View::Top { small::hoard() } else { side_small::hoard() }
}
