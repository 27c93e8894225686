//! How many of a creature are met.

use crate::base::Dice;
use crate::model::bestiary::Number;

impl Number {
    /// At least one.
    pub fn roll(self, dice: &mut Dice) -> u32 {
        dice.roll(self.dice, self.sides).saturating_add_signed(self.added).max(1)
    }
}
