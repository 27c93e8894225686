//! A settlement by itself: its leader, its inn, its wares, and what its people want at home.

use super::draft::Draft;
use super::words::{Parts, fragment, playing};
use super::writer::Writer;
use crate::base::{Cell, Dice, capitalised};
use crate::model::sandbox::{Passage, Traitor};
use crate::rules::composer::{Facts, Person};

/// Where a settlement's trouble stands among its passages. Its people follow the inn and the wares.
pub const TROUBLE: usize = 2;
pub const FIRST_PERSON: usize = 5;
const LEAST_PEOPLE: usize = 2;

impl Writer<'_, '_> {
    pub fn settlement(&mut self, draft: &mut Draft, dice: &mut Dice) {
        let (is_home, level, plot) = (draft.spot.cell == self.home, self.danger(draft.spot.cell), self.plot);
        let leader = if is_home { plot.neighbours.get("ruler").clone() } else { self.composer.person(dice) };
        let facts = self.stakes(draft.spot.facts().person("person", &leader), level, dice);
        let known = |name: &str| plot.facts.get(name).filter(|_| is_home).map(capitalised);
        let title = known("ruler.title").unwrap_or_else(|| self.composer.words("ruler title", &facts, dice));
        let facts = facts.with("title", &title);
        let has_own_sight = is_home && self.composer.can_say("home sights", &facts);
        self.open(draft, if has_own_sight { "home sights" } else { "settlements" }, &facts, dice);
        let ruler = self.roll(if is_home { "home rulers" } else { "rulers" }, &facts, dice).text(0);
        let (second, facts) = self.with_second(facts, dice);
        let parts = self.roll(if is_home { "home troubles" } else { "local troubles" }, &facts, dice);
        let mut trouble = trouble_of(&leader, &title.to_lowercase(), &parts);
        trouble.people.extend(parts.naming(1, &second));
        let (inn, facts) = match known("inn") {
            Some(inn) => (inn, facts.person("second", plot.neighbours.get("host"))),
            None => (self.composer.name("inn signs", &facts, dice), self.with_second(facts, dice).1),
        };
        let inn =
            fragment(self.roll(if is_home { "home inns" } else { "inns" }, &facts, dice).words(0)).after(inn, " ");
        let wares = self.roll("wares", &facts, dice).text(0);
        let inn = Passage { opens_paragraph: true, ..inn.into() };
        draft.entry.passages.extend([ruler.into(), trouble, inn, wares.into()]);
        for slot in FIRST_PERSON..FIRST_PERSON + LEAST_PEOPLE {
            if is_home && slot == FIRST_PERSON {
                draft.entry.passages.push(cover_of(&self.affair.traitor));
                continue;
            }
            let table = if self.tells_of_affair(draft.spot.cell, slot) { "affair wants" } else { "wants" };
            let person = self.composer.person(dice);
            let (second, facts) = self.with_second(draft.spot.facts().person("person", &person), dice);
            let want = self.roll(table, &self.stakes(facts, level, dice), dice);
            let mut passage = want_of(&person, &want);
            passage.people.extend(want.naming(2, &second));
            draft.entry.passages.push(passage);
        }
        draft.keeper = Some(leader);
    }

    /// No link takes the place of a settlement's passage that does.
    pub fn tells_of_affair(&self, town: Cell, slot: usize) -> bool {
        self.feels_affair(town) && (slot == FIRST_PERSON || (slot == TROUBLE && town == self.home))
    }

    /// Adds someone else who may come into it.
    pub fn with_second(&mut self, facts: Facts, dice: &mut Dice) -> (Person, Facts) {
        let second = self.composer.person(dice);
        let facts = facts.person("second", &second).flag("second.female", second.is_female);
        (second, facts)
    }
}

fn cover_of(Traitor { person, cover, .. }: &Traitor) -> Passage {
    let role = person.part.as_ref().map_or("", |(role, _)| role);
    let text = cover.clone().after(&person.name, &format!(", {role}, "));
    Passage { opens_paragraph: true, people: vec![person.clone()], ..text.into() }
}

/// The parts are the want and the words.
pub fn trouble_of(leader: &Person, office: &str, parts: &Parts) -> Passage {
    let people = vec![playing(leader, office, parts.plain(0))];
    Passage { opens_paragraph: true, people, ..parts.text(1).after("Trouble.", " ").into() }
}

/// The parts are the role, the want, and the words that follow the name.
pub fn want_of(person: &Person, parts: &Parts) -> Passage {
    let text = fragment(parts.words(2)).after(&person.name, &format!(", {}, ", parts.plain(0)));
    Passage { opens_paragraph: true, people: vec![playing(person, parts.plain(0), parts.plain(1))], ..text.into() }
}
