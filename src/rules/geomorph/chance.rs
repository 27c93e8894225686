//! The parts of a room's design that are left to the dice.

use crate::base::Dice;
use crate::base::geometry::{Point, pose};
use crate::model::plan::{Contour, Decor, Design, Footprint, Prop, Sign, rect};

/// A natural shape, about as large as given.
pub fn blob(width: f64, height: f64, dice: &mut Dice) -> Footprint {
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
