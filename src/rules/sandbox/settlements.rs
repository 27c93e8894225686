//! A settlement by itself: its leader, its inn, its wares, and what its people want at home.

use super::entries::{Draft, Writer};
use super::words::{Parts, fragment, playing};
use crate::base::{Cell, Dice};
use crate::model::sandbox::{Passage, Traitor};
use crate::rules::composer::{Facts, Person};

/// Where a settlement's trouble stands among its passages. Its people follow the inn and the wares.
pub const TROUBLE: usize = 2;
pub const FIRST_PERSON: usize = 5;
const LEAST_PEOPLE: usize = 2;

impl Writer<'_, '_> {
    pub fn settlement(&mut self, draft: &mut Draft, dice: &mut Dice) {
        let (leader, level) = (self.composer.person(dice), self.danger(draft.spot.cell));
        let facts = self.stakes(draft.spot.facts().person("person", &leader), level, dice);
        let title = self.composer.words("ruler title", &facts, dice);
        let facts = facts.with("title", &title);
        self.open(draft, "settlements", &facts, dice);
        let ruler = self.roll("rulers", &facts, dice).text(0);
        let is_home = draft.spot.cell == self.home;
        let (second, facts) = self.with_second(facts, dice);
        let parts = self.roll(if is_home { "home troubles" } else { "local troubles" }, &facts, dice);
        let mut trouble = trouble_of(&leader, &title.to_lowercase(), &parts);
        trouble.people.extend(parts.naming(1, &second));
        let inn = self.composer.name("inn signs", &facts, dice);
        let inn = fragment(self.roll("inns", &facts, dice).words(0)).after(inn, " ");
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
