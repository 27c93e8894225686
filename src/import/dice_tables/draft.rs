//! A table as it was typed, and the checks that make a dice table of it.

use std::sync::OnceLock;

use crate::base::{Place, Problem, Result, Sort, quoted, thousands};
use crate::model::tables::rolls::{Die, MOST_SIDES, Rolls, parse_rolls, written};
use crate::model::tables::{DiceTable, Row, phrase};
use crate::settings::{Node, Reader};

/// In letters, for one entry.
pub const LONGEST_ENTRY: usize = 2_000;

/// A table as it was typed.
pub struct TypedTable {
    pub name: Node,
    pub dice: Option<Node>,
    /// Each result, after its rolls unless the table is a plain list.
    pub rows: Vec<(Option<Node>, Node)>,
}

impl Row {
    fn new(rolls: Rolls, place: &Place, result: &Node, is_own: bool) -> Result<Self> {
        let text = result.text().map_err(|problem| {
            problem.hint("give the entry's words; put them in \"quotes\" if they start with a brace or hold a colon")
        })?;
        let text = singly_spaced(text);
        if text.is_empty() || text.len() > LONGEST_ENTRY && text.chars().nth(LONGEST_ENTRY).is_some() {
            let hint = format!("give it from 1 to {} letters", thousands(LONGEST_ENTRY));
            return Err(result.problem("this entry is empty or too long").hint(hint));
        }
        let parse = || phrase::parse(&text).map_err(|problem| problem.at(&result.place));
        // So that any test finds a fault in a built-in entry, whether or not it is rolled.
        if cfg!(debug_assertions) {
            parse()?;
        }
        let parsed = if is_own { parse()?.into() } else { OnceLock::new() };
        Ok(Self { rolls, text, parsed, place: place.clone() })
    }
}

fn singly_spaced(text: &str) -> String {
    let is_odd = |letter: char| letter != ' ' && letter.is_whitespace();
    if text.contains("  ") || text.contains(is_odd) {
        return Vec::from_iter(text.split_whitespace()).join(" ");
    }
    text.trim().to_owned()
}

impl DiceTable {
    /// `None` once every fault in it is reported.
    pub fn new(draft: &TypedTable, is_own: bool, reader: &Reader) -> Option<Self> {
        let name = reader.accept(draft.name.text())?.trim().to_owned();
        if !(1..=MOST_SIDES as usize).contains(&draft.rows.len()) {
            let message = format!("the table {} has {} entries", quoted(&name), thousands(draft.rows.len()));
            reader.report(draft.name.problem(message).hint(format!("give it from 1 to {}", thousands(MOST_SIDES))));
            return None;
        }
        let is_list = draft.rows.iter().all(|(rolls, _)| rolls.is_none());
        let usual = Die::new(if is_list { draft.rows.len() as u32 } else { 6 });
        let die = draft.dice.as_ref().map_or(Some(usual), |node| reader.accept(node.parse(Die::parse)));
        let lowest = die.map_or(1, |die| die.count);
        let row = |(roll, (rolls, result)): (u32, &(Option<Node>, Node))| match rolls {
            Some(rolls) => Row::new(rolls.parse(parse_rolls)?, &rolls.place, result, is_own),
            None if is_list => Row::new(roll..=roll, &result.place, result, is_own),
            None => Err(result.problem("this entry has no roll").hint("give every entry of a table its roll, or none")),
        };
        let rows: Vec<Option<Row>> = (lowest..).zip(&draft.rows).map(|typed| reader.accept(row(typed))).collect();
        let (mut rows, mut die) = (rows.into_iter().collect::<Option<Vec<Row>>>()?, die?);
        rows.order_by_key(|row| *row.rolls.start());
        die.has_zero = die == Die::new(10) && *rows[0].rolls.start() == 0;

        let table = Self { name, place: draft.name.place.clone(), die, rows, is_own, has_built_in_name: !is_own };
        let faults = table.faults();
        let is_sound = faults.is_empty();
        faults.into_iter().for_each(|fault| reader.report(fault));
        is_sound.then_some(table)
    }

    /// Rolls that the dice cannot show, that have two entries, or that have none.
    fn faults(&self) -> Vec<Problem> {
        let (name, die, all) = (quoted(&self.name), self.die, self.die.rolls());
        let is_impossible = |row: &&Row| !all.contains(row.rolls.start()) || !all.contains(row.rolls.end());
        if let Some(row) = self.rows.iter().find(is_impossible) {
            let message = format!("{die} cannot roll {}, in the table {name}", written(&row.rolls));
            let hint = format!("keep to {}, or give the table other dice, such as `dice: d20`", written(&all));
            return vec![row.place.problem(message).hint(hint)];
        }
        let gap = |rolls: Rolls, place: &Place| {
            let message = format!("the table {name} has no entry for a roll of {}", written(&rolls));
            place.problem(message).hint(format!("add one, or widen a range: {die} rolls {}", written(&all)))
        };
        let (mut faults, mut next, mut highest) = (Vec::new(), *all.start(), &self.rows[0]);
        for row in &self.rows {
            let (start, end) = (*row.rolls.start(), *row.rolls.end());
            if start > next {
                faults.push(gap(next..=start - 1, &row.place));
            } else if start < next {
                let twice = written(&(start..=end.min(next - 1)));
                let problem = row.place.problem(format!("the table {name} has two entries for a roll of {twice}"));
                faults.push(problem.hint(format!("the other is on line {}; change one of them", highest.place.line())));
            }
            if end >= next {
                (next, highest) = (end + 1, row);
            }
        }
        faults.extend((next <= *all.end()).then(|| gap(next..=*all.end(), &highest.place)));
        faults
    }
}
