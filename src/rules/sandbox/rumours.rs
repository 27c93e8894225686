//! What is said in the inns.

use std::collections::BTreeSet;

use super::draft::{Draft, Part};
use super::words::{fragment, place};
use super::writer::Writer;
use super::{Drafts, RUMOURS};
use crate::base::{Cell, Dice, Seed, Sort};
use crate::model::sandbox::{Faction, Role, Rumour};
use crate::rules::composer::Facts;

const FALSE: usize = 5;

/// Of twenty different hexes if there are so many: home, the factions' seats, those that hold something at stake, and
/// then others near home.
pub fn deal(writer: &mut Writer, drafts: &Drafts, factions: &[Faction], seed: Seed) -> Vec<Rumour> {
    let dice = &mut seed.dice("rumours");
    let facts = writer.with_affair(Facts::new().with("there", place(writer.home)), dice);
    let of_home = writer.roll("traitor rumours", &facts, dice).some_text(0).map(|text| (writer.home, text));
    let of_seats = factions.iter().filter_map(|faction| Some((faction.seat, faction.rumour.clone()?)));
    let plotted = |(hex, text)| Rumour { teller: teller(writer, dice), text, hex, truth: None };
    let mut rumours: Vec<Rumour> = of_home.into_iter().chain(of_seats).map(plotted).collect();
    let mut subjects = subjects(writer, drafts, dice);
    subjects.order_by_key(|draft| draft.part == Part::Seat);
    let mut lies_left = FALSE;
    for (index, draft) in subjects.iter().cycle().take(RUMOURS - rumours.len()).enumerate() {
        let is_due = index % 2 == 1 || 2 * lies_left >= RUMOURS - rumours.len();
        let is_false = is_due && lies_left > 0 && draft.entry.token().is_none() && draft.part == Part::Plain;
        lies_left -= usize::from(is_false);
        rumours.push(rumour(writer, draft, is_false, index < subjects.len(), dice));
    }
    dice.shuffle(&mut rumours);
    let (mut lies, mut truths): (Vec<Rumour>, Vec<Rumour>) = rumours.into_iter().partition(|it| it.truth.is_some());
    let next = |number| if writer.lies.contains(&number) { lies.pop().or_else(|| truths.pop()) } else { truths.pop() };
    (1..=RUMOURS).filter_map(next).collect()
}

/// The numbers that the false ones will have, so that the key can give a true one as a reward.
pub fn lies(seed: Seed) -> Vec<usize> {
    let mut numbers = Vec::from_iter(1..=RUMOURS);
    seed.dice("lies").shuffle(&mut numbers);
    numbers.truncate(FALSE);
    numbers
}

fn teller(writer: &mut Writer, dice: &mut Dice) -> String {
    writer.composer.words("tellers", &Facts::new(), dice)
}

/// Those that tell of a hex which has changed give way to others, and the rest keep their numbers.
pub fn renew(writer: &Writer, rumours: &mut [Rumour], drafts: &Drafts, changed: &BTreeSet<Cell>, seed: Seed) {
    let told: BTreeSet<Cell> = rumours.iter().map(|rumour| rumour.hex).collect();
    let is_stale = |rumour: &Rumour| {
        let links = drafts.get(&rumour.hex).map(|draft| draft.entry.links()).unwrap_or_default();
        changed.contains(&rumour.hex) || rumour.text.places().any(|cell| cell != rumour.hex && !links.contains(&cell))
    };
    let mut subjects = subjects(writer, drafts, &mut seed.dice("later rumours"));
    subjects.order_by_key(|draft| told.contains(&draft.spot.cell));
    let stale = rumours.iter_mut().enumerate().filter(|(_, rumour)| is_stale(rumour));
    let mut writer = writer.afresh();
    for ((index, old), draft) in stale.zip(subjects.iter().cycle()) {
        *old = rumour(&mut writer, draft, false, false, &mut seed.nth(index).dice("later rumour"));
    }
}

fn subjects<'d, 'a>(writer: &Writer, drafts: &'d Drafts<'a>, dice: &mut Dice) -> Vec<&'d Draft<'a>> {
    // Land that is added later must not change what is told.
    let is_first_land = |draft: &&Draft| writer.spec.stages[0].contains(draft.spot.cell);
    let mut subjects: Vec<&Draft> = drafts.values().filter(is_first_land).collect();
    subjects.order_by_key(|draft| {
        // A tale is worth a long walk.
        let is_tale = draft.part == Part::Story && draft.hearsay.is_some();
        let far = writer.distance(writer.home, draft.spot.cell) / if is_tale { 4 } else { 1 };
        let dullness = match draft.spot.role {
            _ if draft.entry.passages.is_empty() => 2000,
            Role::Settlement => 1000,
            Role::Landmark if draft.hearsay.is_some() => 0,
            Role::Landmark if draft.part == Part::Story => 500,
            Role::Landmark => 8,
            Role::Lair if draft.entry.links().is_empty() => 2,
            Role::Lair | Role::Site => 0,
        };
        (draft.entry.token().is_none(), far + dullness + dice.below(6))
    });
    subjects
}

fn rumour(writer: &mut Writer, draft: &Draft, is_false: bool, is_first: bool, dice: &mut Dice) -> Rumour {
    let (hex, teller, token) = (draft.spot.cell, teller(writer, dice), draft.entry.token());
    let of_link = draft.entry.passages.iter().find_map(|passage| passage.rumour.clone());
    let own = if dice.chance(0.5) { of_link.or(draft.hearsay.clone()) } else { draft.hearsay.clone().or(of_link) };
    if let Some(text) = own.filter(|_| is_first && !is_false && token.is_none()) {
        return Rumour { teller, text, hex, truth: None };
    }
    let facts = draft.spot.facts().with("there", place(hex));
    let facts = match (token, &draft.foes, &draft.keeper) {
        (Some(token), foes, _) => {
            let facts = facts.with("token", &writer.affair.things[token].name);
            foes.iter().fold(facts, |facts, foes| foes.facts(facts))
        }
        (_, Some(foes), _) if draft.dungeon.is_none() => foes.facts(facts).flag("lair", true),
        (_, None, Some(keeper)) => facts.person("person", keeper).flag("kept", true),
        _ => facts,
    };
    let facts = draft.prize.iter().fold(facts, |facts, prize| {
        // The teller has not had it valued.
        facts.with("prize", prize.split(" (").next().unwrap_or_default())
    });
    let parts = writer.roll(if is_false { "false rumours" } else { "true rumours" }, &facts, dice);
    Rumour { teller, text: parts.text(0), hex, truth: is_false.then(|| fragment(parts.words(1))) }
}
