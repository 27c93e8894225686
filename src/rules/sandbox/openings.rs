//! The ways to begin, and the notices that the players find posted.

use super::draft::Draft;
use super::words::{in_a_sentence, place};
use super::writer::Writer;
use super::{Drafts, at};
use crate::base::english::so_many;
use crate::base::{Cell, Named, Seed, Sort};
use crate::model::Direction;
use crate::model::sandbox::{Faction, Passage, Role, Text};
use crate::rules::composer::{Facts, Person};

const MOST_NOTICES: usize = 4;

pub fn beginnings(writer: &Writer, drafts: &Drafts, factions: &[Faction], seed: Seed) -> Vec<(String, Text)> {
    let (mut writer, home) = (writer.afresh(), writer.home);
    let far = |cell: Cell| writer.distance(home, cell);
    let holders = drafts.values().filter_map(|draft| Some((draft.entry.level, draft.spot.cell, draft.entry.token()?)));
    let first = holders.min();
    let delve = first.map(|(_, cell, _)| cell);
    let jobs = drafts.get(&home).into_iter().flat_map(|town| &town.entry.passages);
    let mut jobs: Vec<(Cell, Facts)> = jobs.filter_map(|passage| Some((passage.link?, asking(passage)?))).collect();
    jobs.order_by_key(|(there, _)| (Some(*there) == delve, drafts[there].entry.level, far(*there)));
    let mut jobs = jobs.into_iter().map(|(there, facts)| ("first jobs", there, facts));
    let seeks_it =
        |faction: &Faction| faction.hunt.as_ref().is_some_and(|hunt| hunt.quarry.is_some() && hunt.quarry == delve);
    let mut patrons = Vec::from_iter(factions);
    patrons.order_by_key(|it| (it.seat == home, seeks_it(it), far(it.seat)));
    let mut meetings = patrons.into_iter().map(|faction| {
        let facts = Facts::new().with("patron", in_a_sentence(&faction.name)).with("chief", &faction.leader.name);
        ("first meetings", faction.seat, facts.with("password", &faction.password).flag("away", faction.seat != home))
    });
    let delve = first.map(|(_, cell, token)| {
        let facts = Facts::new().with("quarry", &writer.affair.things[token].name);
        let hunters = factions.iter().filter(|faction| seeks_it(faction));
        ("first delves", cell, hunters.fold(facts, |facts, it| facts.with("hunters", in_a_sentence(&it.name))))
    });
    let ways: Vec<_> =
        [jobs.next(), delve, meetings.next()].into_iter().flatten().chain(jobs).chain(meetings).take(3).collect();
    let tell = |(table, there, facts): (&str, Cell, Facts)| {
        let dice = &mut at(seed, there).dice(table);
        let facts = facts.with("here", place(home)).with("there", place(there)).with("way", way(&writer, there));
        let parts = writer.roll(table, &writer.stakes(facts, writer.spec.level, dice), dice);
        Some((parts.plain(0), parts.some_text(1)?))
    };
    ways.into_iter().filter_map(tell).collect()
}

/// Of the settlements nearest home. They name no hex but their own.
pub fn notices(writer: &Writer, drafts: &Drafts, seed: Seed) -> Vec<(String, Text)> {
    let (mut writer, dice) = (writer.afresh(), &mut seed.dice("notices"));
    let is_known = |draft: &&Draft| writer.spec.map.site(draft.spot.cell).is_some_and(|site| !site.is_hidden());
    let mut towns: Vec<&Draft> =
        drafts.values().filter(|it| it.spot.role == Role::Settlement).filter(is_known).collect();
    towns.order_by_key(|town| writer.distance(writer.home, town.spot.cell));
    let jobs = towns.into_iter().take(3).flat_map(|town| {
        let linked = town.entry.passages.iter().filter(|passage| passage.link.is_some());
        let is_public = |facts: &Facts| facts.get("want").is_some_and(|want| !want.ends_with("in secret"));
        linked.filter_map(asking).filter(is_public).map(|facts| facts.with("town", &town.entry.name))
    });
    let post = |facts: Facts| {
        let parts = writer.roll("notices", &facts, dice);
        (parts.plain(0), parts.text(1))
    };
    jobs.take(MOST_NOTICES).map(post).collect()
}

fn asking(passage: &Passage) -> Option<Facts> {
    let asker = passage.people.first()?;
    let (role, want) = asker.part.as_ref()?;
    let person = Person { name: asker.name.clone(), is_female: asker.is_female };
    let facts = Facts::new().person("person", &person).with("role", role).with("want", want);
    Some(passage.reward.iter().fold(facts, |facts, sum| facts.with("pay", sum)))
}

/// From home: "three hexes north-east".
fn way(writer: &Writer, there: Cell) -> String {
    let grid = writer.spec.map.grid;
    let step = grid.centre(there) - grid.centre(writer.home);
    let eighths = (libm::atan2(step.x, -step.y) / std::f64::consts::FRAC_PI_4).round() as i32;
    let direction = Direction::ALL[eighths.rem_euclid(8) as usize];
    match writer.distance(writer.home, there) {
        1 => format!("one hex {direction}"),
        far => format!("{} {direction}", so_many(far as u32, "hex")),
    }
}
