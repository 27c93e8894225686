//! Which creatures live in a hex, and what the tables may say of them.

use super::Spec;
use super::survey::Spot;
use super::words::strong;
use super::writer::Writer;
use crate::base::{Dice, limits};
use crate::model::Terrain;
use crate::model::bestiary::{Habitat, Nature, Species, Temper};
use crate::model::dungeon::Company;
use crate::rules::composer::{Facts, Person};
use crate::rules::stock::GENERATOR;

/// Fewer folk than this are not a band.
const LEAST_BAND: u32 = 3;
/// A party wins against about so many for each of its levels.
const HIT_DICE_TO_A_LEVEL: u32 = 5;
/// How likely a creature is, from four levels under the hex's danger to four over it.
const BY_LEVEL: [f64; 9] = [0.06, 0.12, 0.25, 0.55, 1.0, 0.3, 0.03, 0.002, 0.0001];

#[derive(Clone)]
pub struct Foes<'a> {
    pub species: &'a Species,
    pub count: u32,
    pub chief: Option<Person>,
}

/// It lives much as people do, with huts, tools and cooking fires: not a sprite, a dryad or a centaur.
fn is_homely(species: &Species) -> bool {
    let is_fey = species.hexes() == 2 || ["fly", "charm"].iter().any(|power| species.stats.contains(power));
    species.talks && species.nature == Nature::Folk && (species.is_human() || !is_fey)
}

pub fn can_band(species: &Species) -> bool {
    is_homely(species) && species.number.most() > LEAST_BAND
}

/// The creature that a table names, or, where only the user's are dealt, the nearest of those to the level.
pub fn called_for<'a>(spec: &Spec<'a>, name: &str, level: u32) -> &'a Species {
    let named = spec.bestiary.find(name).filter(|species| species.is_own || !spec.bestiary.is_own_only);
    let nearest = || spec.bestiary.dealt(GENERATOR).min_by_key(|species| u32::from(species.level).abs_diff(level));
    named.or_else(nearest).expect("a bestiary has a creature")
}

/// The conditions that hold for so many of a creature.
pub fn conditions(species: &Species, count: u32) -> Vec<&'static str> {
    let is_rough = species.temper == Temper::Hostile;
    let kinds: &[&str] = match species.nature {
        Nature::Undead if species.talks => &["ghost", "undead"],
        Nature::Undead => &["dead", "undead"],
        _ if is_homely(species) && count >= LEAST_BAND => &["band", "talks"],
        _ if species.talks => &["voice", "talks"],
        Nature::Construct => &["made"],
        Nature::Growth => &["growth"],
        Nature::Vermin => &["vermin", "beast"],
        _ if is_rough => &["hunter", "beast"],
        Nature::Beast if species.temper == Temper::Peaceful => &["shy", "tame"],
        _ => &["shy"],
    };
    let flies = species.stats.contains("fly").then_some("flies");
    kinds
        .iter()
        .copied()
        .chain(flies)
        .chain(is_rough.then_some("rough"))
        .chain(species.is_human().then_some("human"))
        .collect()
}

impl<'a> Foes<'a> {
    /// As many as make a fair fight at that level, and at least two.
    pub fn fair(species: &'a Species, level: u32) -> Self {
        let count = (species.number.most() * 3 * level).div_ceil(4 * u32::from(species.level.max(1)));
        Self { species, count: count.clamp(2, limits::MEETING), chief: None }
    }

    /// Higher than their kind's if they are many.
    pub fn level(&self) -> u32 {
        let usual = u32::from(self.species.level);
        let hit_dice =
            self.species.stats.strip_prefix("HD ").and_then(|rest| rest.split([';', '+', '-']).next()?.parse().ok());
        ((hit_dice.unwrap_or(usual) * self.count + 2) / HIT_DICE_TO_A_LEVEL).max(usual).min(10)
    }

    /// No more of them than suit that level, or than their kind's own if it is higher, and no fewer than `least`.
    pub fn thinned(mut self, level: u32, least: u32) -> Self {
        while self.count > least && self.level() > level.max(self.species.level.into()) {
            self.count -= 1;
        }
        self
    }

    pub fn company(&self) -> Company {
        Company { name: self.species.name.clone(), count: self.count }
    }

    pub fn facts(&self, facts: Facts) -> Facts {
        let Self { species, count, chief } = self;
        let facts = conditions(species, *count).into_iter().fold(facts, |facts, name| facts.flag(name, true));
        let facts = facts.flag(&format!("is.{}", species.name), !species.is_own);
        let facts = facts.creatures("foes", *count, &species.name, &species.plural);
        let foes = strong(facts.get("foes").unwrap_or_default());
        let facts = facts.with_noun("foes", &foes, *count != 1);
        let Some(chief) = chief else { return facts.with("who", foes) };
        let led = if *count == 1 { "called" } else { "led by" };
        let facts = facts.person("chief", chief).with("who", format!("{foes} {led} {}", chief.name));
        if *count == 1 { facts.gendered("foes", chief.is_female) } else { facts }
    }

    /// As those at the far end of a link.
    pub fn facts_of_others(&self, facts: Facts) -> Facts {
        let Self { species, count, chief } = self;
        let flag = |facts: Facts, name| facts.flag(&format!("others.{name}"), true);
        let facts = conditions(species, *count).into_iter().fold(facts, flag);
        let facts = facts.creatures("others", *count, &species.name, &species.plural);
        let Some(Person { name, .. }) = chief else { return facts };
        facts.with("others.chief", name).with("others.first", name.split(' ').next().unwrap_or_default())
    }
}

impl<'a> Writer<'a, '_> {
    /// One of those that `suits`, if any that live there do. A lair that is named for a creature has that creature.
    pub fn species(&mut self, spot: &Spot, suits: impl Fn(&Species) -> bool, dice: &mut Dice) -> &'a Species {
        let all: Vec<&'a Species> = self.spec.bestiary.dealt(GENERATOR).collect();
        let is_named = |species: &&Species| suits(species) && spot.is_named_for(species);
        let habitat = Habitat::Land(spot.terrain.unwrap_or(Terrain::Plains));
        let is_underground = self.is_delve(spot.cell);
        let danger = self.danger(spot.cell) as usize;
        let weight = |species: &Species| {
            let met = f64::from(self.met.get(species.name.as_str()).copied().unwrap_or(0));
            let interest = match species.nature {
                Nature::Folk if species.is_human() && species.temper != Temper::Hostile => 0.7,
                _ if species.talks => 2.2,
                _ if species.temper == Temper::Hostile => 1.2,
                _ => 0.5,
            };
            BY_LEVEL[(usize::from(species.level) + 4).saturating_sub(danger).min(8)] * interest / (1.0 + 1.5 * met)
        };
        let mut among = |is_fit: &dyn Fn(&Species) -> bool| {
            dice.weighted(&all, |species| if is_fit(species) { weight(species) } else { 0.0 }).copied()
        };
        let chosen = (all.iter().copied().find(is_named))
            .or_else(|| among(&|species| species.lives_in(habitat) && suits(species)))
            .or_else(|| is_underground.then(|| among(&suits)).flatten())
            .or_else(|| among(&|species| species.lives_in(habitat)))
            .or_else(|| among(&|_| true))
            .expect("a bestiary has a creature");
        *self.met.entry(&chosen.name).or_default() += 1;
        chosen
    }

    /// A lair holds more than are met abroad. Those that talk have a chief.
    pub fn foes(&mut self, species: &'a Species, level: u32, dice: &mut Dice) -> Foes<'a> {
        let least = if can_band(species) { LEAST_BAND } else { 1 };
        let count = species.number.roll(dice).max(species.number.roll(dice)).max(least);
        Foes { species, count, chief: species.talks.then(|| self.composer.leader(species, dice)) }.thinned(level, least)
    }
}
