//! The people at home who have a part in the affair, and the pages that tell of them.

use super::survey::Spot;
use super::words::{Parts, all_that_fit, name_of, place, playing};
use crate::base::Dice;
use crate::model::sandbox::{Handout, Inhabitant, Text};
use crate::rules::composer::{Composer, Facts, Person};

/// What the tables call them.
pub const ROLES: [&str; 8] = ["ruler", "keeper", "host", "elder", "child", "agent", "witness", "traitor"];

#[derive(Clone)]
pub struct Neighbours([Person; ROLES.len()]);

impl Neighbours {
    pub fn deal(composer: &mut Composer, dice: &mut Dice) -> Self {
        Self(ROLES.map(|_| composer.person(dice)))
    }

    pub fn get(&self, role: &str) -> &Person {
        &self.0[ROLES.iter().position(|known| *known == role).expect("one of the roles")]
    }

    /// Them, and the place where they live.
    pub fn facts(&self, home: &Spot, composer: &mut Composer, dice: &mut Dice) -> Facts {
        let ground = home.facts();
        let kind = ["town", "camp"].into_iter().find(|kind| ground.get(kind).is_some());
        let facts = Facts::new()
            .with("home", name_of(home.cell))
            .with("settlement", kind.map_or("village", |kind| if kind == "camp" { "settlement" } else { kind }))
            .with("ruler.title", composer.words("ruler title", &ground, dice))
            .with("inn", super::in_a_sentence(&composer.name("inn signs", &ground, dice)));
        ROLES.into_iter().zip(&self.0).fold(facts, |facts, (role, person)| facts.person(role, person))
    }

    /// Each with what is said of them. An entry's parts are the name, the role, the want and the words.
    pub fn portraits(&self, facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> Vec<(Inhabitant, Text)> {
        let portrait = |parts: Parts| {
            let person = self.0.iter().find(|person| person.name == parts.words(0))?;
            Some((playing(person, uncapitalised(&parts.plain(1)), parts.plain(2)), parts.text(3)))
        };
        all_that_fit(composer, "neighbours", facts, dice).into_iter().filter_map(portrait).collect()
    }
}

/// A ruler's title has a capital only before a name.
fn uncapitalised(role: &str) -> String {
    if role.contains(' ') { role.to_owned() } else { role.to_lowercase() }
}

/// For the chapters on the affair, which may send the reader to the home hex.
pub fn with_hex(facts: Facts, home: &Spot) -> Facts {
    facts.with("here", place(home.cell))
}

/// Every entry of the table that fits, each a heading and its words.
pub fn notes(table: &str, facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> Vec<(String, Text)> {
    all_that_fit(composer, table, facts, dice).iter().map(|parts| (parts.plain(0), parts.text(1))).collect()
}

pub fn handouts(facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> Vec<Handout> {
    let handout = |parts: &Parts| Handout {
        title: parts.plain(0),
        paragraphs: (1..).map_while(|at| parts.some_text(at)).collect(),
    };
    all_that_fit(composer, "handouts", facts, dice).iter().map(handout).collect()
}
