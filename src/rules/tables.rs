//! Rolling on dice tables.

use std::collections::BTreeMap;

use crate::base::Dice;
use crate::model::tables::rolls::Die;
use crate::model::tables::{DiceTable, Row};

/// Rolls for an entry that fits, before the next one down the table is taken.
const TRIES: usize = 24;

/// Rolls on tables so that no entry comes twice until the others have had their turn.
#[derive(Clone, Default)]
pub struct Dealer<'a> {
    /// For each table, the entries used in this round, in order.
    dealt: BTreeMap<&'a str, Vec<usize>>,
}

impl<'a> Dealer<'a> {
    pub fn deal(&mut self, table: &'a DiceTable, dice: &mut Dice) -> &'a Row {
        self.deal_fitting(table, dice, |_| true).expect("a table has entries")
    }

    /// The entries that have not had their turn in this round.
    pub fn undealt(&self, table: &'a DiceTable) -> impl Iterator<Item = &'a Row> {
        let dealt = self.dealt.get(table.name.as_str()).map_or(&[][..], Vec::as_slice);
        table.rows.iter().enumerate().filter(|(index, _)| !dealt.contains(index)).map(|(_, row)| row)
    }

    /// Once all that fit have had their turn, the one that has waited longest.
    pub fn deal_fitting(
        &mut self,
        table: &'a DiceTable,
        dice: &mut Dice,
        mut fits: impl FnMut(&'a Row) -> bool,
    ) -> Option<&'a Row> {
        let (dealt, count) = (self.dealt.entry(&table.name).or_default(), table.rows.len());
        // A new round does not open with the entry that closed the last.
        let barred = if dealt.len() == count { std::mem::take(dealt).pop() } else { None };
        let mut fits = |index: &usize| fits(&table.rows[*index]);
        let rolled = (0..TRIES).map(|_| table.index(table.die.roll(dice))).find(&mut fits).unwrap_or(0);
        let is_free = |index: &usize| !dealt.contains(index) && Some(*index) != barred;
        let free = (rolled..count).chain(0..rolled).filter(is_free).find(&mut fits);
        let index = free.or_else(|| dealt.iter().copied().chain(barred).find(&mut fits))?;
        dealt.retain(|other| *other != index);
        dealt.push(index);
        Some(&table.rows[index])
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
