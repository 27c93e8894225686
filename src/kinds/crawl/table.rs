//! Dice tables: one entry for every roll, and no roll with two.

use std::collections::{BTreeMap, BTreeSet};

use super::phrase::{self, Part};
use super::rolls::{Die, MOST_SIDES, Rolls, parse_rolls, written};
use crate::dice::Dice;
use crate::named::fold;
use crate::problem::{Place, Problem, Result, quoted, thousands};
use crate::settings::{Node, Reader};

/// In letters, for one entry.
pub const LONGEST_ENTRY: usize = 2_000;
/// In words, for what opens an entry and names it.
const LONGEST_NAME: usize = 5;

/// A table as it was typed.
pub struct Draft {
    pub name: Node,
    pub dice: Option<Node>,
    /// Each result, after its rolls unless the table is a plain list.
    pub rows: Vec<(Option<Node>, Node)>,
}

#[derive(Debug)]
pub struct Table {
    pub name: String,
    pub place: Place,
    pub die: Die,
    /// In the order of their rolls.
    pub rows: Vec<Row>,
    /// The user wrote it.
    pub is_own: bool,
    /// It is built in, or replaces one that is.
    pub has_built_in_name: bool,
}

#[derive(Debug)]
pub struct Row {
    pub rolls: Rolls,
    pub text: String,
    pub parts: Vec<Part>,
    pub place: Place,
}

impl Row {
    /// The few words before its first full stop, if more follows.
    pub fn name(&self) -> Option<&str> {
        let (name, _) = self.text.split_once(". ")?;
        (name.split(' ').count() <= LONGEST_NAME && !name.contains('{')).then_some(name)
    }

    /// The names of the tables that it sends the reader to.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| if let Part::Table(name) = part { Some(name.as_str()) } else { None })
    }

    fn new(rolls: Rolls, place: &Place, result: &Node) -> Result<Self> {
        let text = result.text().map_err(|problem| {
            problem.hint("give the entry's words; put them in \"quotes\" if they start with a brace or hold a colon")
        })?;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() || text.chars().nth(LONGEST_ENTRY).is_some() {
            let hint = format!("give it from 1 to {} letters", thousands(LONGEST_ENTRY));
            return Err(result.problem("this entry is empty or too long").hint(hint));
        }
        let parts = phrase::parse(&text).map_err(|problem| problem.at(&result.place))?;
        Ok(Self { rolls, text, parts, place: place.clone() })
    }
}

impl Table {
    /// `None` once every fault in it is reported.
    pub fn new(draft: &Draft, is_own: bool, reader: &Reader) -> Option<Self> {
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
            Some(rolls) => Row::new(rolls.parse(parse_rolls)?, &rolls.place, result),
            None if is_list => Row::new(roll..=roll, &result.place, result),
            None => Err(result.problem("this entry has no roll").hint("give every entry of a table its roll, or none")),
        };
        let rows: Vec<Option<Row>> = (lowest..).zip(&draft.rows).map(|typed| reader.accept(row(typed))).collect();
        let (mut rows, mut die) = (rows.into_iter().collect::<Option<Vec<Row>>>()?, die?);
        rows.sort_by_key(|row| *row.rolls.start());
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

    /// The number rolled, and its entry.
    pub fn roll(&self, dice: &mut Dice) -> (u32, &Row) {
        let number = self.die.roll(dice);
        (number, self.row(number))
    }

    pub fn row(&self, number: u32) -> &Row {
        &self.rows[self.index(number)]
    }

    fn index(&self, number: u32) -> usize {
        self.rows.partition_point(|row| *row.rolls.end() < number)
    }
}

/// All of a job's tables, by name in any spelling.
#[derive(Debug, Default)]
pub struct Tables(BTreeMap<String, Table>);

impl Tables {
    pub fn insert(&mut self, mut table: Table) {
        table.has_built_in_name |= self.find(&table.name).is_some();
        self.0.insert(fold(&table.name), table);
    }

    pub fn find(&self, name: &str) -> Option<&Table> {
        self.0.get(&fold(name))
    }

    /// For a table that is built in, or that was checked when the settings were read.
    pub fn get(&self, name: &str) -> &Table {
        self.find(name).unwrap_or_else(|| panic!("the table `{name}` was not checked"))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Table> {
        self.0.values()
    }

    /// The table that the entry at `place` names.
    pub fn named_at(&self, name: &str, place: &Place) -> Result<&Table> {
        self.find(name).ok_or_else(|| {
            let problem = Problem::unknown("table", name, self.iter().map(|table| table.name.as_str()));
            problem.hint("mend the name, or add a table of that name").at(place)
        })
    }

    /// These tables, then all that their entries lead to, each once.
    pub fn reached_from<'a>(&'a self, first: impl IntoIterator<Item = &'a Table>) -> Vec<&'a Table> {
        let mut seen = BTreeSet::new();
        let mut reached: Vec<&Table> = first.into_iter().filter(|table| seen.insert(&table.name)).collect();
        let mut next = 0;
        while let Some(&table) = reached.get(next) {
            let named = table.rows.iter().flat_map(Row::references).filter_map(|name| self.find(name));
            reached.extend(named.filter(|table| seen.insert(&table.name)));
            next += 1;
        }
        reached
    }
}

/// Rolls on tables so that no entry comes twice until the others have had their turn.
#[derive(Default)]
pub struct Dealer<'a> {
    /// For each table, the entries used in this round, in order.
    dealt: BTreeMap<&'a str, Vec<usize>>,
}

impl<'a> Dealer<'a> {
    pub fn deal(&mut self, table: &'a Table, dice: &mut Dice) -> &'a Row {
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
