//! The state of affairs: what is at stake, where it lies, and who is after it.

use std::collections::BTreeMap;

use super::cast::is_human;
use super::entries::{Draft, Part, Writer};
use super::survey::Spot;
use super::words::{Parts, in_a_sentence, place, playing};
use super::{Drafts, TOKENS, at};
use crate::base::{Cell, Dice, Seed};
use crate::model::Feature;
use crate::model::sandbox::{Affair, Event, Faction, Passage, Role, Text};
use crate::rules::composer::{Composer, Facts, Person};
use crate::rules::stock::Guest;

const LEAST_FACTIONS: usize = 3;
/// The days on which a faction's three steps fall at the earliest.
const STEP_DAYS: [u32; 3] = [3, 17, 32];
/// The same for the affair's omens.
const OMEN_DAYS: [u32; 2] = [8, 28];
/// The fewest words in which a lair shows the affair.
const SHORTEST_STIRRING: usize = 14;

pub fn affair(home: Cell, composer: &mut Composer, dice: &mut Dice) -> Affair {
    let parts = Parts::roll(composer, "affairs", false, &Facts::new().with("here", place(home)), dice);
    let end = Event { day: 45 + 5 * dice.d(3), text: parts.text(4) };
    let omen = |(index, day): (usize, u32)| Some(Event { day: day + dice.d(8), text: parts.some_text(5 + index)? });
    let omens = OMEN_DAYS.into_iter().enumerate().filter_map(omen).collect();
    Affair { title: parts.plain(0), tokens: parts.plain(1), story: parts.text(2), power: parts.text(3), omens, end }
}

/// Chooses the hexes of the dungeons, and the factions' seats.
pub fn cast_parts(writer: &Writer, spots: &[Spot], seed: Seed) -> BTreeMap<Cell, Part> {
    let (dice, mut parts) = (&mut seed.dice("parts"), BTreeMap::new());
    let from_home = |spot: &Spot| writer.distance(writer.home, spot.cell);
    let is_delve = |spot: &&Spot| {
        spot.role == Role::Site
            && matches!(spot.feature, Some(Feature::Ruin | Feature::Cave | Feature::Tower | Feature::Dungeon))
    };
    let mut delves: Vec<&Spot> = spots.iter().filter(is_delve).collect();
    delves.sort_by_key(|spot| from_home(spot));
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
    towns.sort_by_key(|spot| (spot.cell == writer.home, from_home(spot)));
    let [wild, settled] = [2, 1].map(|least| least + seed.nth(least).dice("factions").below(2));
    let others = parts.len();
    for turn in 0..wild.max(LEAST_FACTIONS.saturating_sub(towns.len().min(settled))) {
        take_lair(&mut parts, Part::Seat, 3 + 2 * turn);
    }
    let settled = settled.max(LEAST_FACTIONS.saturating_sub(parts.len() - others));
    parts.extend(towns.iter().take(settled).map(|spot| (spot.cell, Part::Seat)));
    parts
}

/// In the dungeons, and where those are too few, in lairs at a good distance.
pub fn hide_tokens(writer: &mut Writer, drafts: &mut Drafts, seed: Seed) {
    let wild = drafts.values_mut().filter(|draft| draft.spot.role != Role::Settlement && draft.part != Part::Seat);
    let mut holders: Vec<&mut Draft> = wild.collect();
    holders.sort_by_key(|draft| {
        let distance = writer.distance(writer.home, draft.spot.cell);
        (draft.dungeon.is_none(), draft.foes.is_none(), !draft.has_room_for(14), distance.abs_diff(5))
    });
    for draft in holders.into_iter().take(TOKENS) {
        let dice = &mut at(seed, draft.spot.cell).dice("token");
        let room = draft.room_for(Guest::Thing, dice);
        let facts = writer.stakes(Facts::new(), writer.danger(draft.spot.cell), dice);
        let facts = room.iter().fold(facts, |facts, room| facts.with("room", room));
        let facts = draft.foes.iter().fold(facts, |facts, foes| foes.facts(facts));
        let token = writer.roll("tokens", &facts, dice);
        let facts = facts.with("token", token.words(0)).with("power", token.words(1));
        let parts = writer.roll("holdings", &facts, dice);
        let in_room = room.zip(parts.some_text(2));
        draft.entry.passages.push(Passage { token: Some(parts.text(1)), in_room, ..parts.text(0).into() });
    }
}

/// The nearest lairs that have words to spare show what the affair is doing to them.
pub fn stir_lairs(writer: &mut Writer, drafts: &mut Drafts, seed: Seed) {
    let is_plain_lair = |draft: &&mut Draft| {
        let has_token = draft.entry.passages.iter().any(|passage| passage.token.is_some());
        draft.part == Part::Plain && draft.foes.is_some() && !has_token && draft.has_room_for(SHORTEST_STIRRING)
    };
    let mut lairs: Vec<&mut Draft> = drafts.values_mut().filter(is_plain_lair).collect();
    lairs.retain(|draft| writer.feels_affair(draft.spot.cell));
    lairs.sort_by_key(|draft| writer.distance(writer.home, draft.spot.cell));
    for draft in lairs {
        let dice = &mut at(seed, draft.spot.cell).dice("stirring");
        let facts = writer.stakes(draft.spot.facts(), draft.entry.level.unwrap_or(1), dice);
        let facts = draft.foes.iter().fold(facts, |facts, foes| foes.facts(facts));
        if writer.composer.has_new("stirrings", &facts) {
            let text = writer.roll("stirrings", &facts, dice).text(0);
            if draft.has_room_for(text.word_count()) {
                draft.entry.passages.push(text.into());
            }
        }
    }
}

pub fn found(writer: &mut Writer, drafts: &mut Drafts, seed: Seed) -> Vec<Faction> {
    let cells = |is_wanted: fn(&Draft) -> bool| {
        Vec::from_iter(drafts.values().filter(|it| is_wanted(it)).map(|it| it.spot.cell))
    };
    let (towns, delves) = (cells(|it| it.spot.role == Role::Settlement), cells(|it| it.dungeon.is_some()));
    let mut factions = Vec::new();
    for draft in drafts.values_mut().filter(|draft| draft.part == Part::Seat) {
        let (seat, dice) = (draft.spot.cell, &mut at(seed, draft.spot.cell).dice("faction"));
        let leader = draft.foes.as_ref().and_then(|foes| foes.chief.clone());
        let leader = leader.unwrap_or_else(|| writer.composer.person(dice));
        let mut facts = Facts::new().flag("settled", draft.spot.role == Role::Settlement).person("chief", &leader);
        facts = facts.flag("human", draft.foes.as_ref().is_none_or(|foes| is_human(foes.species)));
        for (name, cells) in [("town", &towns), ("delve", &delves)] {
            let nearest = cells.iter().min_by_key(|&&cell| writer.distance(seat, cell));
            facts = nearest.iter().fold(facts, |facts, &&cell| facts.with(name, place(cell)));
        }
        let facts = writer.stakes(facts, writer.spec.level + 1, dice);
        let parts = writer.roll("factions", &facts, dice);
        let (name, goal) = (parts.plain(0), parts.plain(2));
        let step =
            |(index, day): (usize, u32)| Some(Event { day: day + dice.d(12), text: parts.some_text(3 + index)? });
        let steps = STEP_DAYS.into_iter().enumerate().filter_map(step).collect();
        let leader = playing(&leader, format!("leader of {}", in_a_sentence(&name)), &goal);
        let text = writer.roll("leaders", &facts.with("faction", in_a_sentence(&name)), dice).text(0);
        // It joins a passage that is there, so that a settlement's others keep their places.
        let passage = &mut draft.entry.passages[usize::from(draft.foes.is_none())];
        passage.text.0.extend(Text::plain(" ").0.into_iter().chain(text.0));
        passage.people.push(leader.clone());
        let (nature, offer) = (parts.text(1), parts.text(6));
        let folk = draft.foes.as_ref().map_or("townsfolk", |foes| &foes.species.plural).to_owned();
        factions.push(Faction { name, seat, folk, leader, nature, goal, steps, offer, rival: None });
    }
    factions
}

/// Each has a quarrel with the next.
pub fn set_rivals(writer: &Writer, factions: &mut [Faction], seed: Seed) {
    let (mut writer, count) = (writer.afresh(), factions.len());
    for index in (0..count).filter(|_| count > 1) {
        let (rival, faction) = (factions[(index + 1) % count].name.clone(), &mut factions[index]);
        let dice = &mut at(seed, faction.seat).dice("quarrel");
        let chief = Person { name: faction.leader.name.clone(), is_female: faction.leader.is_female };
        let facts = writer.stakes(Facts::new().person("chief", &chief), writer.spec.level + 1, dice);
        faction.rival = Some((rival, writer.roll("quarrels", &facts, dice).text(0)));
    }
}
