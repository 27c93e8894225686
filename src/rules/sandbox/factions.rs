//! The factions: their seats, their leaders, and their quarrels.

use std::collections::BTreeMap;

use super::cast::{Foes, called_for};
use super::draft::Part;
use super::entries::LEADER_WORDS;
use super::survey::Spot;
use super::words::{in_a_sentence, place, playing};
use super::writer::Writer;
use super::{Drafts, at};
use crate::base::{Cell, Seed, Sort};
use crate::model::Feature;
use crate::model::sandbox::{Event, Faction, Role};
use crate::rules::composer::{Facts, Person};

/// Where a faction's entry names its seat, which the next part tells of.
const SEAT: usize = 10;
const LEAST_FACTIONS: usize = 3;
/// The days on which a faction's two steps fall at the earliest.
const STEP_DAYS: [u32; 2] = [4, 30];

/// Chooses the hexes of the dungeons, and the factions' seats.
pub fn cast_parts(writer: &Writer, spots: &[Spot], seed: Seed) -> BTreeMap<Cell, Part> {
    let (dice, mut parts) = (&mut seed.dice("parts"), BTreeMap::new());
    let from_home = |spot: &Spot| writer.distance(writer.home, spot.cell);
    let is_delve = |spot: &&Spot| {
        spot.role == Role::Site
            && matches!(spot.feature, Some(Feature::Ruin | Feature::Cave | Feature::Tower | Feature::Dungeon))
    };
    let mut delves: Vec<&Spot> = spots.iter().filter(is_delve).collect();
    delves.order_by_key(|spot| from_home(spot));
    parts.extend(delves.iter().take(writer.spec.dungeons).map(|spot| (spot.cell, Part::Dungeon)));
    // The lair that is about so far from home, is not crowded, and has few others in its hex.
    let mut take_lair = |parts: &mut BTreeMap<Cell, Part>, part: Part, wanted: usize| {
        let lairs = spots.iter().filter(|spot| spot.role == Role::Lair && !parts.contains_key(&spot.cell));
        let fault = |spot: &&Spot| {
            let crowding = parts.keys().filter(|&&other| writer.distance(other, spot.cell) < 3).count();
            let is_taken = usize::from(spot.name.is_some()) * 50 + spot.lesser_lairs() as usize;
            3 * from_home(spot).abs_diff(wanted) + 4 * crowding + 4 * is_taken + dice.below(3)
        };
        let chosen = lairs.min_by_key(fault).map(|spot| spot.cell);
        parts.extend(chosen.map(|cell| (cell, part)));
    };
    for turn in 0..writer.spec.dungeons - parts.len() {
        take_lair(&mut parts, Part::Dungeon, 2 + 3 * turn % 10);
    }
    let mut towns: Vec<&Spot> = spots.iter().filter(|spot| spot.role == Role::Settlement).collect();
    towns.order_by_key(|spot| (spot.cell == writer.home, from_home(spot)));
    let [wild, settled] = [2, 1].map(|least| least + seed.nth(least).dice("factions").below(2));
    let others = parts.len();
    for turn in 0..wild.max(LEAST_FACTIONS.saturating_sub(towns.len().min(settled))) {
        take_lair(&mut parts, Part::Seat, 3 + 2 * turn);
    }
    let settled = settled.max(LEAST_FACTIONS.saturating_sub(parts.len() - others));
    parts.extend(towns.iter().take(settled).map(|spot| (spot.cell, Part::Seat)));
    parts
}

/// One at each seat. The writer learns their names.
pub fn found(writer: &mut Writer, drafts: &mut Drafts, towns: &[Cell], seed: Seed) -> Vec<Faction> {
    let mut factions = Vec::new();
    for draft in drafts.values_mut().filter(|draft| draft.part == Part::Seat) {
        let (seat, dice) = (draft.spot.cell, &mut at(seed, draft.spot.cell).dice("faction"));
        let foes = draft.foes.clone().unwrap_or_else(|| {
            let species = called_for(
                writer.spec,
                &writer.composer.words("town fighters", &Facts::new(), dice),
                writer.spec.level,
            );
            Foes { species, count: 7 + dice.d(5), chief: None }
        });
        let leader = foes.chief.clone().unwrap_or_else(|| writer.composer.person(dice));
        let facts = foes.facts(Facts::new()).flag("settled", draft.foes.is_none()).person("chief", &leader);
        let town = towns.iter().min_by_key(|&&cell| writer.distance(seat, cell)).unwrap_or(&writer.home);
        let facts = facts.with("here", place(seat)).with("town", place(*town));
        let facts = writer.stakes(facts, writer.spec.level + 1, dice);
        let parts = writer.roll("factions", &facts, dice);
        let (name, goal) = (parts.plain(0), parts.plain(2));
        let step =
            |(index, day): (usize, u32)| Some(Event { day: day + dice.d(14), text: parts.some_text(3 + index)? });
        let steps = STEP_DAYS.into_iter().enumerate().filter_map(step).collect();
        let leader = playing(&leader, format!("leader of {}", in_a_sentence(&name)), &goal);
        let facts = facts.with("faction", in_a_sentence(&name));
        // A faction in the wild brings its own seat, where there is room to tell of it.
        if let Some(text) = parts.some_text(SEAT + 1).filter(|_| draft.foes.is_some()) {
            let old = std::mem::replace(&mut draft.entry.passages[0].text, text);
            draft.trim();
            if draft.has_room_for(LEADER_WORDS) {
                draft.entry.name = draft.spot.name.clone().unwrap_or_else(|| writer.unused_name(&parts, SEAT, dice));
                draft.prize = None;
            } else {
                draft.entry.passages[0].text = old;
            }
        }
        // It joins a passage that is there, so that a settlement's others keep their places.
        let passage = &mut draft.entry.passages[usize::from(draft.foes.is_none())];
        passage.text.append(writer.roll("leaders", &facts, dice).text(0));
        passage.people.push(leader.clone());
        let mut nature = writer.roll("commands", &facts, dice).text(0);
        nature.append(parts.text(1));
        let password = writer.composer.words("stock passwords", &facts, dice);
        let (strength, offer, lever, rumour) = (foes.company(), parts.text(5), parts.text(6), parts.some_text(7));
        let (hunt, rival) = (None, None);
        factions.push(Faction {
            name,
            seat,
            strength,
            leader,
            nature,
            goal,
            steps,
            offer,
            lever,
            password,
            rumour,
            audience: parts.some_text(8),
            last_move: parts.some_text(9),
            hunt,
            rival,
        });
    }
    writer.factions = factions.iter().map(|it| (in_a_sentence(&it.name), it.password.clone())).collect();
    factions
}

/// Each has a quarrel with the next.
pub fn set_rivals(writer: &Writer, factions: &mut [Faction], seed: Seed) {
    let (mut writer, count) = (writer.afresh(), factions.len());
    for index in (0..count).filter(|_| count > 1) {
        let rival = &factions[(index + 1) % count];
        let (name, facts) = (rival.name.clone(), Facts::new().with("rival", &rival.leader.name));
        let faction = &mut factions[index];
        let dice = &mut at(seed, faction.seat).dice("quarrel");
        let chief = Person { name: faction.leader.name.clone(), is_female: faction.leader.is_female };
        let facts = writer.stakes(facts.person("chief", &chief), writer.spec.level + 1, dice);
        faction.rival = Some((name, writer.roll("quarrels", &facts, dice).text(0)));
    }
}
