//! Which creatures live on a level, and how many are met.

use super::StockSpec;
use super::survey::has_sign;
use crate::base::english::singular;
use crate::base::{Dice, limits};
use crate::model::bestiary::{Habitat, Nature, Species, Temper};
use crate::model::plan::{Sign, Space};
use crate::rules::composer::{Composer, Facts, Person};

/// Whose creatures the dice deal.
pub const GENERATOR: u32 = 1;
const KINDS_OF_VERMIN: usize = 3;
/// The weight of a creature that does not suit. It is met only where the user's bestiary has nothing better.
const UNSUITED: f64 = 1e-9;

pub struct Cast<'a> {
    pub danger: u32,
    /// One for each group.
    pub holders: Vec<&'a Species>,
    pub vermin: Vec<&'a Species>,
}

pub fn habitat(space: &Space) -> Habitat {
    let graves = [Sign::Tomb, Sign::Robbed, Sign::Effigy, Sign::Ship];
    match space.wild {
        true => Habitat::Caves,
        false if graves.into_iter().any(|sign| has_sign(space, sign)) => Habitat::Crypts,
        false => Habitat::Halls,
    }
}

impl<'a> Cast<'a> {
    /// A group is chosen for the habitat of each of `seats`.
    pub fn roll(spec: &'a StockSpec, danger: u32, seats: &[Habitat], all: &[Habitat], dice: &mut Dice) -> Self {
        let dealt: Vec<&Species> = spec.bestiary.dealt(GENERATOR).collect();
        let mut cast = Self { danger, holders: spec.occupants.iter().take(seats.len()).collect(), vermin: Vec::new() };
        for &habitat in &seats[cast.holders.len()..] {
            let is_first = cast.holders.is_empty();
            let weight = |species: &&Species| cast.fitness(species, habitat) * sociability(species, is_first);
            let rolled = dice.weighted(&dealt, weight).copied();
            cast.holders.extend(spec.occupants.first().filter(|_| !spec.is_commissioned).or(rolled));
        }
        for _ in 0..KINDS_OF_VERMIN {
            let habitat = if all.is_empty() { Habitat::Halls } else { *dice.pick(all) };
            let weight = |species: &&Species| cast.fitness(species, habitat) * lowliness(species);
            cast.vermin.extend(dice.weighted(&dealt, weight));
        }
        cast
    }

    fn fitness(&self, species: &Species, habitat: Habitat) -> f64 {
        let for_level = match i64::from(species.level) - i64::from(self.danger) {
            gap @ 2.. => UNSUITED / (gap * gap) as f64,
            1 => 0.35,
            -1..=0 => 1.0,
            gap => 1.0 / (gap * gap * -gap) as f64,
        };
        let is_new = self.holders.iter().chain(&self.vermin).all(|other| other.name != species.name);
        for_level * if species.lives_in(habitat) { 1.0 } else { UNSUITED } * if is_new { 1.0 } else { UNSUITED }
    }

    /// Of those that fit the room, or else the smallest.
    pub fn vermin_for(&self, space: &Space, dice: &mut Dice) -> Option<&'a Species> {
        let (habitat, cells) = (habitat(space), space.cells.len());
        let weight = |species: &&Species| {
            let factor = |suits: bool| if suits { 1.0 } else { UNSUITED };
            factor(species.lives_in(habitat)) * factor(fits(species, cells)) * factor(fits(species, cells))
        };
        dice.weighted(&self.vermin, weight).copied()
    }

    /// `share` is of the number that would be a fair fight.
    pub fn count(&self, species: &Species, share: f64, cells: usize, dice: &mut Dice) -> u32 {
        let fair = f64::from(species.number.roll(dice)) * f64::from(self.danger) / f64::from(species.level.max(1));
        ((fair * share).round() as u32).min(capacity(species, cells)).min(2 * species.number.most()).max(1)
    }
}

/// How many a room of so many cells may hold.
pub fn capacity(species: &Species, cells: usize) -> u32 {
    ((cells * 2 / 3 / usize::from(species.hexes())) as u32).min(limits::MEETING)
}

pub fn fits(species: &Species, cells: usize) -> bool {
    species.hexes() == 1 || cells >= 3 * usize::from(species.hexes())
}

/// The first group can always be talked to.
fn sociability(species: &Species, is_first: bool) -> f64 {
    let is_adventurer = species.is_human() && species.temper != Temper::Hostile;
    let weight = match species.nature {
        _ if species.talks && is_adventurer && !species.is_own => 0.15,
        _ if species.talks => 1.0,
        Nature::Undead if !is_first => 0.8,
        _ => UNSUITED,
    };
    weight * if species.number.most() < 3 { 0.04 } else { 1.0 }
}

fn lowliness(species: &Species) -> f64 {
    match species.nature {
        _ if species.talks => UNSUITED,
        Nature::Vermin => 1.0,
        Nature::Growth | Nature::Beast | Nature::Monster => 0.6,
        Nature::Construct | Nature::Undead => 0.3,
        Nature::Folk => UNSUITED,
    }
}

pub fn leader(species: &Species, composer: &mut Composer, dice: &mut Dice) -> Person {
    match species.talks {
        true => composer.leader(species, dice),
        false => Person { name: composer.name("dungeon nicknames", &Facts::new(), dice), is_female: false },
    }
}

/// What the leader is to the others. A title that has a sex might not be the leader's.
pub fn title(species: &Species) -> &str {
    const SEXED: [&str; 12] =
        ["king", "queen", "mother", "lord", "count", "duke", "prince", "master", "man", "priest", "abbot", "stallion"];
    species.leader.as_deref().filter(|title| !SEXED.iter().any(|word| title.ends_with(word))).unwrap_or("leader")
}

/// Adds so many creatures as the fact `name`, and the conditions that say what such creatures can do.
pub fn introduce(facts: Facts, name: &str, species: &Species, count: u32, dice: &mut Dice) -> Facts {
    // What is counted in suits is also a suit when alone.
    let measured = species.plural.split_once(" of ").filter(|(_, rest)| *rest == species.name);
    let one = measured.map_or(species.name.clone(), |(measure, rest)| format!("{} of {rest}", singular(measure)));
    let mut facts = facts.number(count).creatures(name, count, &one, &species.plural);
    if count == 1 && species.talks && species.nature != Nature::Monster {
        facts = facts.gendered(name, species.is_female().unwrap_or_else(|| dice.chance(0.5)));
    }
    let is_alive = !matches!(species.nature, Nature::Undead | Nature::Construct);
    facts
        .flag(&format!("is.{}", species.name), !species.is_own)
        .flag("flies", species.stats.contains("fly"))
        .flag("talks", species.talks)
        .flag("folk", species.talks && species.nature == Nature::Folk)
        .flag("undead", species.nature == Nature::Undead)
        .flag("mindless", !species.talks && !is_alive)
        .flag("growth", species.nature == Nature::Growth)
        .flag("animal", !species.talks && is_alive && species.nature != Nature::Growth)
}
