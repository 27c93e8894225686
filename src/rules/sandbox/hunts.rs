//! The parties that the factions send after the things at stake.

use super::cast::Foes;
use super::words::{named, place};
use super::writer::Writer;
use super::{Drafts, at};
use crate::base::{Cell, Seed, Sort};
use crate::model::sandbox::{Event, Faction, Hunt};
use crate::rules::composer::Facts;

/// For each thing, from the least dangerous: the day by which a party camps at it, and the day on which it is taken.
const DAYS: [[u32; 2]; 3] = [[1, 11], [12, 24], [25, 37]];
/// From this day on, a faction with nothing left to hunt lies in wait.
const AMBUSH_DAY: u32 = 6;
const DAYS_TO_A_LEVEL: u32 = 20;

/// Each thing is hunted by the nearest faction that is free. The rest wait for whoever brings one home.
pub fn send(writer: &mut Writer, drafts: &Drafts, factions: &mut [Faction], seed: Seed) {
    let mut holders =
        Vec::from_iter(drafts.iter().filter_map(|(&cell, it)| Some((it.entry.level, cell, it.entry.token()?))));
    holders.order_by(Ord::cmp);
    for ((_, cell, token), days) in holders.into_iter().zip(DAYS) {
        let free = factions.iter_mut().filter(|faction| faction.hunt.is_none());
        if let Some(faction) = free.min_by_key(|faction| writer.distance(faction.seat, cell)) {
            faction.hunt = Some(hunt(writer, faction, Some((cell, token)), days, seed));
        }
    }
    for faction in factions.iter_mut().filter(|faction| faction.hunt.is_none()) {
        faction.hunt = Some(hunt(writer, faction, None, [AMBUSH_DAY; 2], seed));
    }
}

fn hunt(writer: &mut Writer, faction: &Faction, quarry: Option<(Cell, usize)>, days: [u32; 2], seed: Seed) -> Hunt {
    let dice = &mut at(seed, faction.seat).dice("hunt");
    let species = writer.spec.bestiary.find(&faction.strength.name).expect("a faction's folk are in the bestiary");
    let foes = Foes { species, count: (faction.strength.count / 2).clamp(2, 6), chief: None };
    // It is met when the party has had about so many days to grow.
    let foes = foes.thinned(writer.spec.level + 1 + days[0] / DAYS_TO_A_LEVEL, 2);
    let (captain, days) = (writer.composer.leader(species, dice), days.map(|day| day + dice.d(3)));
    let there = quarry.map_or(writer.home, |(cell, _)| cell);
    let facts = writer.stakes(foes.facts(Facts::new()), writer.spec.level + 1, dice).person("second", &captain);
    let facts = facts.with("here", place(faction.seat)).with("there", place(there));
    let facts = facts.with("day", format!("day {}", days[0])).with("later", format!("day {}", days[1]));
    let facts = quarry.iter().fold(facts, |facts, (_, token)| facts.with("token", &writer.affair.things[*token].name));
    let parts = writer.roll(if quarry.is_some() { "hunts" } else { "ambushes" }, &facts, dice);
    let event = |(index, day): (usize, u32)| Some(Event { day, text: parts.some_text(1 + index)? });
    Hunt {
        quarry: quarry.map(|(cell, _)| cell),
        captain: named(&captain),
        company: foes.company(),
        text: parts.text(0),
        events: days.into_iter().enumerate().filter_map(event).collect(),
    }
}
