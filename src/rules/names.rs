//! Place names, from the rules in `tables/names.txt`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::base::Dice;
use crate::model::{Feature, Terrain};

/// Tries at a new name before an old one is given a word in front.
const TRIES: usize = 8;

static RULES: LazyLock<BTreeMap<&str, Vec<&str>>> =
    LazyLock::new(|| read_rules(include_str!("../../tables/names.txt")));

/// What is being named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Feature(Feature),
    /// A settlement on a river: "Ashford".
    Riverside,
    /// A settlement on the sea: "Ashport".
    Harbour,
    /// A stretch of one terrain. Water is a lake.
    Country(Terrain),
    Sea,
    River,
    /// A whole map.
    Realm,
}

/// The sound of a land's names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tongue {
    #[default]
    Common,
    Northern,
    Desert,
    Southern,
}

/// Gives names that never repeat. Words are dealt like cards, so none comes again until the others have had a turn.
#[derive(Default)]
pub struct Namer {
    tongue: Tongue,
    used: BTreeSet<String>,
    undealt: BTreeMap<&'static str, Vec<&'static str>>,
}

impl Namer {
    pub fn new(tongue: Tongue) -> Self {
        Self { tongue, ..Self::default() }
    }

    /// Keeps a name that the user chose from being given again.
    pub fn reserve(&mut self, name: &str) {
        self.used.insert(name.to_owned());
    }

    pub fn name(&mut self, subject: Subject, dice: &mut Dice) -> String {
        let (rule, shore) = match subject {
            Subject::Feature(feature) => (feature.name(), ""),
            Subject::Riverside => ("word", "river"),
            Subject::Harbour => ("word", "coast"),
            Subject::Country(terrain) => (terrain.name(), ""),
            Subject::Sea => ("sea", ""),
            Subject::River => ("river", ""),
            Subject::Realm => ("realm", ""),
        };
        for attempt in 0.. {
            let mut name = self.expand(rule, shore, dice);
            // Only a map of thousands of places runs short, and each further word multiplies the choice.
            for extra in 0..attempt / TRIES {
                name = format!("{} {name}", self.expand(if extra == 0 { "quarter" } else { "word" }, "", dice));
            }
            if !RULES["real"].contains(&name.as_str()) && self.used.insert(name.clone()) {
                return name;
            }
        }
        unreachable!("longer names never run out")
    }

    fn expand(&mut self, rule: &str, shore: &str, dice: &mut Dice) -> String {
        let mut name = String::new();
        let mut rest = self.deal(rule, shore, dice);
        while let Some((before, after)) = rest.split_once('{') {
            let (inner, after) = after.split_once('}').expect("a rule closes its braces");
            join(&mut name, before);
            join(&mut name, &self.expand(inner, shore, dice));
            rest = after;
        }
        join(&mut name, rest);
        name
    }

    fn deal(&mut self, rule: &str, shore: &str, dice: &mut Dice) -> &'static str {
        let tongue = match self.tongue {
            Tongue::Common => shore,
            Tongue::Northern => "northern",
            Tongue::Desert => "desert",
            Tongue::Southern => "southern",
        };
        let found = RULES.get_key_value(format!("{rule}.{tongue}").as_str()).or_else(|| RULES.get_key_value(rule));
        let (key, choices) = found.unwrap_or_else(|| panic!("names.txt has no rule {rule}"));
        let deck = self.undealt.entry(key).or_default();
        if deck.is_empty() {
            deck.clone_from(choices);
        }
        deck.swap_remove(dice.below(deck.len()))
    }
}

/// Drops a letter that the join would double: "Ash" and "ham" make "Asham".
fn join(name: &mut String, part: &str) {
    let doubled = part.chars().next().filter(|&first| first.is_ascii_lowercase() && name.ends_with(first));
    name.push_str(if doubled.is_some() { &part[1..] } else { part });
}

pub fn read_rules(text: &str) -> BTreeMap<&str, Vec<&str>> {
    let mut rules: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut current = "";
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let (name, choices) = line.split_once(':').unwrap_or((current, line));
        current = name;
        rules.entry(name).or_default().extend(choices.split('|').map(str::trim).filter(|choice| !choice.is_empty()));
    }
    rules
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Seed;
    use crate::base::named::Named;

    #[test]
    fn every_subject_has_tidy_names_in_every_tongue() {
        let features = Feature::ALL.iter().copied().map(Subject::Feature);
        let others = [Subject::Riverside, Subject::Harbour, Subject::Sea, Subject::River, Subject::Realm];
        for subject in features.chain(Terrain::ALL.iter().copied().map(Subject::Country)).chain(others) {
            for tongue in [Tongue::Common, Tongue::Northern, Tongue::Desert, Tongue::Southern] {
                let (mut namer, mut dice) = (Namer::new(tongue), Seed::new("names").dice("all"));
                for name in (0..12).map(|_| namer.name(subject, &mut dice)) {
                    assert!(name.starts_with(char::is_uppercase) && !name.contains(['{', '}', '|']), "{name}");
                }
            }
        }
    }

    /// A new terrain or feature brings a rule of its own, which moves none of these.
    #[test]
    fn the_words_that_maps_are_named_from_are_frozen() {
        let rules = "village town city castle tower temple ruin cave mine stones volcano lair water marsh plains \
            farmland scrub forest jungle hills mountains desert tundra ice sea river realm word quarter";
        let mut names = RULES["real"].concat();
        for tongue in [Tongue::Common, Tongue::Northern, Tongue::Desert, Tongue::Southern] {
            let (mut namer, mut dice) = (Namer::new(tongue), Seed::new("names").dice("frozen"));
            for (rule, shore) in rules.split(' ').flat_map(|rule| ["", "river", "coast"].map(|shore| (rule, shore))) {
                names.extend((0..40).map(|_| namer.expand(rule, shore, &mut dice)));
            }
        }
        assert_eq!(xxhash_rust::xxh3::xxh3_64(names.as_bytes()), 0xddb0_811f_6b07_f075);
    }

    #[test]
    fn famous_real_places_are_never_named() {
        let (mut namer, mut dice) = (Namer::default(), Seed::new("names").dice("seas"));
        assert!((0..2000).all(|_| !["Red Sea", "Black Sea"].contains(&namer.name(Subject::Sea, &mut dice).as_str())));
    }

    #[test]
    fn names_never_repeat_even_when_the_words_run_out() {
        let (mut namer, mut dice) = (Namer::default(), Seed::new("names").dice("many"));
        namer.reserve("Wolf Pit");
        let names: BTreeSet<_> = (0..3000).map(|_| namer.name(Subject::Feature(Feature::Lair), &mut dice)).collect();
        assert!(names.len() == 3000 && !names.contains("Wolf Pit"));
    }
}
