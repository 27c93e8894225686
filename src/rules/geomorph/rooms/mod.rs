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
use crate::base::geometry::{Point, pose};
use crate::model::dungeon::Interior;
use crate::model::plan::{Contour, Decor, Design, Footprint, Prop, Sign, View, rect};

/// What the files of rooms are written in.
mod words {
    pub(super) use super::{Maker, blob};
    pub use crate::base::dice::Dice;
    pub use crate::model::plan::Decor::{Rug, *};
    pub use crate::model::plan::Sign::*;
    pub use crate::model::plan::{Design, Door, Footprint, GROUND, Stuff, disc, rect};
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

/// A natural shape, about as large as given.
fn blob(width: f64, height: f64, dice: &mut Dice) -> Footprint {
    let waves = [0.1, 0.14, 0.11, 0.08].map(|most| (dice.between(0.4, 1.0) * most, dice.angle()));
    Footprint { edge: Contour::Wavy(waves), ..rect(width, height) }
}

impl Design {
    /// Up to `count` props at any angle, on dry floor and clear of the others.
    pub fn strew(mut self, sign: Sign, count: usize, scale: f64, dice: &mut Dice) -> Self {
        let area = self.forms[0].bounds();
        self.latest = self.props.len();
        for _ in 0..count * 14 {
            let at = Point::new(dice.between(area.x0, area.x1), dice.between(area.y0, area.y1));
            // Near a wall, only the middle of a cell is sure to be floor.
            let at = if self.depth(at) < 1.2 { at.round().lerp(at, 0.15) } else { at };
            let prop =
                Prop { loose: true, ..Prop::new(sign, pose(at, dice.angle(), scale * dice.between(0.85, 1.15))) };
            let is_apart = |other: &Prop| (other.at() - at).hypot2().sqrt() > other.radius() + prop.radius();
            let is_bare = |(_, form): &(Decor, Footprint)| form.depth(at) < -prop.radius();
            if self.props.iter().all(is_apart)
                && self.depth(at) > prop.radius() - 0.1
                && self.decor.iter().filter(|(decor, _)| !matches!(decor, Decor::Slab(_))).all(is_bare)
            {
                self.props.push(prop);
            }
            if self.props.len() - self.latest == count {
                break;
            }
        }
        self
    }

    /// Swaps some of the latest props for another sign.
    pub fn some_as(self, sign: Sign, share: f64, dice: &mut Dice) -> Self {
        self.change(|prop| {
            if dice.chance(share) {
                *prop = Prop { loose: prop.loose, ..Prop::new(sign, prop.place) };
            }
        })
    }
}
