//! What is known of the whole campaign while its entries are written.

use std::collections::BTreeMap;

use super::affair::Plot;
use super::draft::Part;
use super::words::{Parts, gold};
use super::{RUMOURS, Spec, TOKENS};
use crate::base::{Cell, Dice, Sort};
use crate::model::sandbox::Affair;
use crate::rules::composer::{Composer, Facts};

/// Danger rises a level with each so many hexes from home.
const HEXES_TO_A_LEVEL: usize = 3;
/// From this level on, a treasure is more than a chest of spoons.
const RICH_LEVEL: u32 = 3;
/// In hexes from home: how far the affair shows in settlements and landmarks.
const AFFAIR_REACH: usize = 12;

pub struct Writer<'a, 'c> {
    pub spec: &'a Spec<'a>,
    pub home: Cell,
    pub affair: &'a Affair,
    pub plot: &'a Plot,
    pub composer: Composer<'c>,
    /// How many lairs each creature has.
    pub met: BTreeMap<&'a str, u32>,
    /// Their names and passwords, once they are founded.
    pub factions: Vec<(String, String)>,
    /// The numbers of the false rumours.
    pub lies: Vec<usize>,
    /// The dungeons, from the nearest to home.
    pub delves: Vec<Cell>,
}

impl<'a, 'c> Writer<'a, 'c> {
    pub fn new(spec: &'a Spec<'a>, home: Cell, affair: &'a Affair, plot: &'a Plot, composer: Composer<'c>) -> Self {
        let (met, factions, lies, delves) = Default::default();
        Self { spec, home, affair, plot, composer, met, factions, lies, delves }
    }

    /// One that goes on from here, and leaves this one as it is.
    pub fn branch(&self) -> Writer<'a, '_> {
        Writer { met: self.met.clone(), ..self.with_composer(self.composer.branch()) }
    }

    /// One whose words owe nothing to how much was dealt before.
    pub fn afresh(&self) -> Writer<'a, 'a> {
        self.with_composer(Composer::new(self.spec.tables))
    }

    fn with_composer<'d>(&self, composer: Composer<'d>) -> Writer<'a, 'd> {
        let (factions, lies, delves) = (self.factions.clone(), self.lies.clone(), self.delves.clone());
        Writer { factions, lies, delves, ..Writer::new(self.spec, self.home, self.affair, self.plot, composer) }
    }

    pub fn rank_dungeons(&mut self, parts: &BTreeMap<Cell, Part>) {
        let mut delves = Vec::from_iter(parts.keys().copied().filter(|cell| parts[cell] == Part::Dungeon));
        delves.order_by_key(|&cell| self.distance(self.home, cell));
        self.delves = delves;
    }

    pub fn is_delve(&self, cell: Cell) -> bool {
        self.delves.contains(&cell)
    }

    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        self.spec.map.grid.distance(from, to)
    }

    /// The three nearest dungeons are each a level worse than the last, so that the party grows into them.
    pub fn danger(&self, cell: Cell) -> u32 {
        let rank = self.delves.iter().take(TOKENS).position(|&delve| delve == cell);
        let rise = rank.unwrap_or(self.distance(self.home, cell).saturating_sub(1) / HEXES_TO_A_LEVEL);
        (self.spec.level + rise as u32).min(10)
    }

    pub fn feels_affair(&self, cell: Cell) -> bool {
        self.distance(self.home, cell) <= AFFAIR_REACH
    }

    /// Adds the things at stake, whose name is also the condition for what is true of this affair alone. One of them,
    /// one faction and one rumour are picked to be spoken of.
    pub fn with_affair(&self, facts: Facts, dice: &mut Dice) -> Facts {
        let (things, facts) = (&self.affair.things, facts.over(&self.plot.facts));
        let truths = Vec::from_iter((1..=RUMOURS).filter(|number| !self.lies.contains(number)));
        let mut facts = facts.with("rumour", dice.pick(&truths));
        // The next one too, so that a sentence need not speak of one twice.
        let (token, faction) = (dice.below(things.len()), dice.below(self.factions.len().max(1)));
        for (step, suffix) in ["", ".next"].into_iter().enumerate() {
            facts = facts.with(&format!("token{suffix}"), &things[(token + step) % things.len()].name);
            if let Some((name, password)) = self.factions.iter().cycle().nth(faction + step) {
                facts = facts.with(&format!("faction{suffix}"), name).with(&format!("faction{suffix}.word"), password);
            }
        }
        facts
    }

    pub fn roll(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> Parts {
        Parts::roll(&mut self.composer, table, false, facts, dice)
    }

    /// For a table of which no entry may come twice: a second try at new words could deal an old one.
    pub fn roll_once(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> Parts {
        Parts::split(&self.composer.words(table, facts, dice))
    }

    /// Whether a table for a few cases has something new to say in place of the general one. The user's own is never passed
    /// over.
    pub fn prefers(&self, special: &str, general: &str, facts: &Facts) -> bool {
        let is_own = |table: &str| self.spec.tables.get(table).is_own;
        (is_own(special) || !is_own(general)) && self.composer.has_new(special, facts)
    }

    /// From the special table if that is preferred.
    pub fn roll_either(&mut self, special: &str, general: &str, facts: &Facts, dice: &mut Dice) -> Parts {
        self.roll(if self.prefers(special, general, facts) { special } else { general }, facts, dice)
    }

    /// That part of an entry, with a byname before it if another place has that name.
    pub fn unused_name(&mut self, parts: &Parts, index: usize, dice: &mut Dice) -> String {
        let name = parts.plain(index);
        if self.composer.reserve(&name) {
            return name;
        }
        format!("{} {}", self.composer.name("byname", &Facts::new(), dice), name.rsplit(' ').next().unwrap_or_default())
    }

    /// Adds the things at stake, and sums of gold that suit the level.
    pub fn stakes(&self, facts: Facts, level: u32, dice: &mut Dice) -> Facts {
        let mut gold = |step, least, most| gold(step, least, most, dice);
        // What people can pay rises more slowly than what monsters hoard.
        let (level, means) = (level.max(1), level / 2 + 1);
        let facts = facts.with("price", gold(means, 2, 6)).with("fee", gold(10 * means, 2, 5));
        let facts = facts.with("reward", gold(25 * means, 4, 6)).with("worth", gold(50 * level, 2, 5));
        let facts = facts.with("bounty", gold(50 * self.spec.level, 5, 8)).flag("rich", level >= RICH_LEVEL);
        self.with_affair(facts, dice)
    }
}
