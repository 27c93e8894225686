//! What is said in the inns.

use std::collections::BTreeSet;

use super::Drafts;
use super::entries::{Draft, Writer};
use super::words::{fragment, place};
use crate::base::{Cell, Dice, Seed};
use crate::model::sandbox::{Role, Rumour};
use crate::rules::composer::Facts;

const COUNT: usize = 20;
const FALSE: usize = 5;

/// Of twenty different hexes if there are so many: those that hold something at stake, then others near home.
pub fn deal(writer: &mut Writer, drafts: &Drafts, seed: Seed) -> Vec<Rumour> {
    let dice = &mut seed.dice("rumours");
    let subjects = subjects(writer, drafts, dice);
    let mut lies_left = FALSE;
    let mut tell = |(index, draft): (usize, &&Draft)| {
        let is_false = index % 3 == 0 && lies_left > 0 && !has_token(draft) && draft.dungeon.is_none();
        lies_left -= usize::from(is_false);
        rumour(writer, draft, is_false, index < subjects.len(), dice)
    };
    let mut rumours: Vec<Rumour> = subjects.iter().cycle().take(COUNT).enumerate().map(&mut tell).collect();
    dice.shuffle(&mut rumours);
    rumours
}

/// Those that tell of a hex which has changed give way to others, and the rest keep their numbers.
pub fn renew(writer: &Writer, rumours: &mut [Rumour], drafts: &Drafts, changed: &BTreeSet<Cell>, seed: Seed) {
    let told: BTreeSet<Cell> = rumours.iter().map(|rumour| rumour.hex).collect();
    let is_stale = |rumour: &Rumour| {
        let links = drafts.get(&rumour.hex).map(|draft| draft.entry.links()).unwrap_or_default();
        changed.contains(&rumour.hex) || rumour.text.places().any(|cell| cell != rumour.hex && !links.contains(&cell))
    };
    let mut subjects = subjects(writer, drafts, &mut seed.dice("later rumours"));
    subjects.sort_by_key(|draft| told.contains(&draft.spot.cell));
    let stale = rumours.iter_mut().enumerate().filter(|(_, rumour)| is_stale(rumour));
    let mut writer = writer.afresh();
    for ((index, old), draft) in stale.zip(subjects.iter().cycle()) {
        *old = rumour(&mut writer, draft, false, false, &mut seed.nth(index).dice("later rumour"));
    }
}

fn has_token(draft: &Draft) -> bool {
    draft.entry.passages.iter().any(|passage| passage.token.is_some())
}

fn subjects<'d, 'a>(writer: &Writer, drafts: &'d Drafts<'a>, dice: &mut Dice) -> Vec<&'d Draft<'a>> {
    // Land that is added later must not change what is told.
    let is_first_land = |draft: &&Draft| writer.spec.stages[0].contains(draft.spot.cell);
    let mut subjects: Vec<&Draft> = drafts.values().filter(is_first_land).collect();
    subjects.sort_by_cached_key(|draft| {
        let dullness = match draft.spot.role {
            _ if draft.entry.passages.is_empty() => 2000,
            Role::Settlement => 1000,
            Role::Landmark => 8,
            Role::Lair if draft.entry.links().is_empty() => 2,
            Role::Lair | Role::Site => 0,
        };
        (!has_token(draft), writer.distance(writer.home, draft.spot.cell) + dullness + dice.below(6))
    });
    subjects
}

fn rumour(writer: &mut Writer, draft: &Draft, is_false: bool, may_tell_link: bool, dice: &mut Dice) -> Rumour {
    let (hex, teller) = (draft.spot.cell, writer.composer.words("tellers", &Facts::new(), dice));
    let of_link = draft.entry.passages.iter().find_map(|passage| passage.rumour.clone());
    if let Some(text) = of_link.filter(|_| may_tell_link && !is_false && !has_token(draft)) {
        return Rumour { teller, text, hex, truth: None };
    }
    let facts = draft.spot.facts().with("there", place(hex)).with("tokens", &writer.affair.tokens);
    let facts = match (&draft.foes, &draft.keeper) {
        _ if has_token(draft) => facts.flag("token", true),
        (Some(foes), _) if draft.dungeon.is_none() => foes.facts(facts).flag("lair", true),
        (None, Some(keeper)) => facts.person("person", keeper).flag("keeper", true),
        _ => facts,
    };
    let facts = draft.prize.iter().fold(facts, |facts, prize| {
        // The teller has not had it valued.
        facts.with("prize", prize.split(" (").next().unwrap_or_default())
    });
    let parts = writer.roll(if is_false { "false rumours" } else { "true rumours" }, &facts, dice);
    Rumour { teller, text: parts.text(0), hex, truth: is_false.then(|| fragment(parts.words(1))) }
}
