//! The creatures as a game meets them: the rest of each row of `symbols/figures/catalogue.csv`, and the user's own.

mod built_in;
mod habitat;
mod names;
mod number;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

pub use self::habitat::Habitat;
pub use self::names::{Likeness, bare_name, known_singular, other_names, split_count};
pub use self::number::Number;
use super::creature::Group;
use super::stock::StatLine;
use crate::base::english::plural;
use crate::base::{Problem, Result, named};

named! {
    pub enum Nature {
        Folk = "folk" | "people" | "human" | "humanoid",
        Undead = "undead",
        Beast = "beast" | "animal",
        Vermin = "vermin" | "insect",
        Construct = "construct",
        Monster = "monster" | "monstrosity",
        /// Oozes and plants.
        Growth = "growth" | "ooze" | "plant",
    }
}

named! {
    /// How it takes to strangers.
    pub enum Temper { Hostile = "hostile", Wary = "wary" | "neutral", Peaceful = "peaceful" | "friendly" }
}

/// One kind of creature.
#[derive(Clone, Debug)]
pub struct Species {
    /// As a key prints it: "giant rat".
    pub name: String,
    pub plural: String,
    pub likeness: Option<Likeness>,
    /// The user's own picture, by its path as typed.
    pub art: Option<String>,
    pub nature: Nature,
    pub talks: bool,
    pub temper: Temper,
    pub habitats: Vec<Habitat>,
    /// The level of party for which its usual number is a fair fight.
    pub level: u8,
    pub number: Number,
    pub stats: String,
    pub behaviour: String,
    pub leader: Option<String>,
    pub lair: String,
    pub is_own: bool,
    /// The first `generator` whose dice deal it.
    pub generator: u32,
}

impl Species {
    /// A creature of the user's of which only the name and the looks are known. It has the habits of what it looks like.
    pub fn own(name: &str, likeness: Option<Likeness>) -> Self {
        let like = likeness.and_then(|likeness| BUILT_IN.drawn_as(likeness));
        Self {
            name: name.to_owned(),
            plural: plural(name),
            likeness,
            art: None,
            nature: like.map_or(Nature::Monster, |like| like.nature),
            talks: like.is_some_and(|like| like.talks),
            temper: like.map_or(Temper::Hostile, |like| like.temper),
            habitats: like.map_or_else(Habitat::all, |like| like.habitats.clone()),
            level: like.map_or(1, |like| like.level),
            number: like.map_or(Number::ONE, |like| like.number),
            stats: String::new(),
            behaviour: String::new(),
            leader: like.and_then(|like| like.leader.clone()),
            lair: like.map_or("lair", |like| &like.lair).to_owned(),
            is_own: true,
            generator: 1,
        }
    }

    pub fn lives_in(&self, habitat: Habitat) -> bool {
        self.habitats.contains(&habitat)
    }

    /// People, where the rest are monsters.
    pub fn is_human(&self) -> bool {
        self.likeness.is_some_and(|likeness| likeness.figure.creature().group == Group::People)
    }

    /// Its sex, if its name tells.
    pub fn is_female(&self) -> Option<bool> {
        let ends = |endings: &[&str]| endings.iter().any(|ending| self.name.to_lowercase().ends_with(ending));
        match () {
            _ if ends(&["woman", "hag", "harpy", "medusa", "dryad", "witch", "ess", "maid", "queen", "nun"]) => {
                Some(true)
            }
            _ => ends(&[" man", "king", "lord", "satyr"]).then_some(false),
        }
    }

    /// Its name for so many.
    pub fn called(&self, count: u32) -> &str {
        if count == 1 { &self.name } else { &self.plural }
    }

    pub fn hexes(&self) -> u8 {
        self.likeness.map_or(1, |likeness| likeness.hexes)
    }
}

impl Serialize for Species {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StatLine::from(self).serialize(serializer)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bestiary {
    species: Vec<Species>,
    /// Places in `species`, by each name that is exactly theirs.
    places: BTreeMap<String, usize>,
    /// Dice deal the user's rows alone.
    pub is_own_only: bool,
}

static BUILT_IN: LazyLock<Bestiary> = LazyLock::new(|| {
    let mut bestiary = Bestiary::default();
    for species in built_in::species() {
        let of_figure = species.likeness.iter().flat_map(|it| [it.figure.name().to_owned(), plural(it.figure.name())]);
        bestiary.places.extend(of_figure.map(|name| (names::key(&name), bestiary.species.len())));
        bestiary.put(bestiary.species.len(), species);
    }
    bestiary
});

impl Bestiary {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// Lays a row over the one of its name, or else adds it at the end.
    pub fn add(&mut self, species: Species) {
        self.put(self.place_for(&species.name).unwrap_or(self.species.len()), species);
    }

    /// The built-in row that one of this name would be laid over.
    pub fn replaced_by(&self, name: &str) -> Option<&Species> {
        self.place_for(name).map(|place| &self.species[place])
    }

    fn place_for(&self, name: &str) -> Option<usize> {
        self.places.get(&names::key(name)).copied().filter(|&place| !self.species[place].is_own)
    }

    fn put(&mut self, place: usize, species: Species) {
        self.places.insert(names::key(&species.name), place);
        self.places.entry(names::key(&species.plural)).or_insert(place);
        match self.species.get_mut(place) {
            Some(replaced) => *replaced = species,
            None => self.species.push(species),
        }
    }

    /// All that are in play.
    pub fn all(&self) -> impl Iterator<Item = &Species> + Clone {
        self.species.iter().filter(|species| species.is_own || !self.is_own_only)
    }

    /// What the dice of this `generator` deal from. Its rows and their order never change.
    pub fn dealt(&self, generator: u32) -> impl Iterator<Item = &Species> + Clone {
        self.all().filter(move |species| species.generator <= generator)
    }

    /// By its name, its plural or its figure's name, in any letter case.
    pub fn find(&self, typed: &str) -> Option<&Species> {
        let place = self.places.get(&names::key(typed)).or_else(|| self.places.get(&names::key(&bare_name(typed))));
        place.map(|&place| &self.species[place])
    }

    /// The same among the user's rows.
    pub fn own(&self, typed: &str) -> Option<&Species> {
        self.find(typed).filter(|species| species.is_own)
    }

    /// A name as a book writes it, such as "red dragon", takes the row of the figure that it finds.
    pub fn resolve(&self, typed: &str) -> Result<Species> {
        if let Some(species) = self.find(typed) {
            return Ok(species.clone());
        }
        let found = Likeness::of(typed).and_then(|likeness| Some((likeness, self.drawn_as(likeness)?)));
        let Some((likeness, like)) = found else {
            let known = self.species.iter().map(|species| species.name.as_str());
            let figures = self.species.iter().filter_map(|species| Some(species.likeness?.figure.name()));
            let hint = "`hexpress list figures` names the built-in ones; add your own in a `bestiary` table";
            return Err(Problem::unknown("creature", typed, known.chain(figures)).hint(hint));
        };
        let name = known_singular(&bare_name(typed));
        Ok(Species { plural: plural(&name), name, likeness: Some(likeness), ..like.clone() })
    }

    fn drawn_as(&self, likeness: Likeness) -> Option<&Species> {
        self.find(likeness.figure.name())
    }
}
