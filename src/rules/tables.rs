//! Rolling on dice tables.

use std::collections::BTreeMap;

use crate::base::Dice;
use crate::model::tables::rolls::Die;
use crate::model::tables::{DiceTable, Row};

/// Rolls on tables so that no entry comes twice until the others have had their turn.
#[derive(Default)]
pub struct Dealer<'a> {
    /// For each table, the entries used in this round, in order.
    dealt: BTreeMap<&'a str, Vec<usize>>,
}

impl<'a> Dealer<'a> {
    pub fn deal(&mut self, table: &'a DiceTable, dice: &mut Dice) -> &'a Row {
        let (dealt, count) = (self.dealt.entry(&table.name).or_default(), table.rows.len());
        // A new round does not open with the entry that closed the last.
        let barred = if dealt.len() == count { std::mem::take(dealt).pop() } else { None };
        let rolled = table.index(table.die.roll(dice));
        let is_free = |index: &usize| !dealt.contains(index) && Some(*index) != barred;
        let index = (rolled..count).chain(0..rolled).find(is_free).unwrap_or(rolled);
        dealt.push(index);
        &table.rows[index]
    }
}

impl DiceTable {
    /// The number rolled, and its entry.
    pub fn roll(&self, dice: &mut Dice) -> (u32, &Row) {
        let number = self.die.roll(dice);
        (number, self.row(number))
    }
}

impl Die {
    pub fn roll(self, dice: &mut Dice) -> u32 {
        dice.roll(self.count, self.sides) - u32::from(self.has_zero)
    }
}
