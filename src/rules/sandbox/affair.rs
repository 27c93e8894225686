//! What the whole country is caught up in: the things at stake, where they lie, who is to blame, and how it ends.

use std::sync::Arc;

use super::cast::{Foes, called_for};
use super::draft::{Draft, Part};
use super::home::{Neighbours, handouts, notes, with_hex};
use super::survey::Spot;
use super::words::{Parts, fragment, gold, place, playing, strong};
use super::writer::Writer;
use super::{Drafts, Spec, TOKENS, at, venue};
use crate::base::{Dice, Result, Seed, Sort};
use crate::model::sandbox::{Affair, Ending, Event, Passage, Role, RoomNote, Token, Trace, Traitor};
use crate::model::stock::Band;
use crate::rules::composer::{Composer, Facts};

/// The tables tell how home stands from each of these days on.
const OMEN_DAYS: [u32; 2] = [12, 36];
/// The traitor moves soon after this.
const TRAITOR_DAY: u32 = 18;
/// How many levels the party is taken to have gained by the end.
const LEVELS_GAINED: u32 = 2;
/// The fewest words in which a lair shows the affair.
const SHORTEST_STIRRING: usize = 14;

/// What all of a campaign's words may draw on.
#[derive(Clone)]
pub struct Plot {
    pub facts: Arc<Facts>,
    pub neighbours: Neighbours,
}

/// With the facts that any table may name.
pub fn deal(spec: &Spec, home: &Spot, composer: &mut Composer, dice: &mut Dice) -> Result<(Affair, Plot)> {
    let neighbours = Neighbours::deal(composer, dice);
    let [offer, fortune] = [(5, 6), (8, 10)].map(|(least, most)| gold(100 * spec.level, least, most, dice));
    let known = neighbours.facts(home, composer, dice).with("offer", offer).with("fortune", fortune);
    let parts = Parts::roll(composer, "affairs", false, &with_hex(known.clone(), home), dice);
    let (tokens, end) = (parts.plain(1), Event { day: 47 + dice.d(6), text: parts.text(4) });
    let omen = |(index, day): (usize, u32)| Some(Event { day, text: parts.some_text(5 + index)? });
    let mut omens = Vec::from_iter(OMEN_DAYS.into_iter().enumerate().filter_map(omen));

    let known = known.with("tokens", &tokens).flag(&tokens, true);
    let is_own = !composer.can_say("tokens", &known);
    let known = Arc::new(known.flag("own affair", is_own).with("last day", format!("day {}", end.day)));
    let facts = with_hex(Facts::new().over(&known), home).with("proof", strong("Proof:"));
    let token = |_| {
        let parts = Parts::roll(composer, "tokens", false, &facts, dice);
        Token { name: parts.plain(0), power: parts.plain(1), past: parts.text(2) }
    };
    let things = (0..TOKENS).map(token).collect();
    let plot = Parts::roll(composer, "traitors", false, &facts, dice);
    omens.extend(plot.some_text(5).map(|text| Event { day: TRAITOR_DAY + dice.d(6), text }));
    let person = playing(neighbours.get("traitor"), plot.plain(0), plot.plain(1));
    let traitor = Traitor { person, cover: fragment(plot.words(2)), truth: plot.text(3), proof: plot.text(4) };
    let affair = Affair {
        neighbours: neighbours.portraits(&facts, composer, dice),
        home_notes: notes("home notes", &facts, composer, dice),
        handouts: handouts(&facts, composer, dice),
        ending: ending(spec, home, facts, composer, dice)?,
        title: parts.plain(0),
        tokens,
        things,
        story: parts.text(2),
        power: parts.text(3),
        traitor,
        omens,
        end,
    };
    Ok((affair, Plot { facts: known, neighbours }))
}

fn ending(spec: &Spec, home: &Spot, facts: Facts, composer: &mut Composer, dice: &mut Dice) -> Result<Ending> {
    let venue = venue::build(home, &facts, composer, dice)?;
    let (names, level) = (composer.words("last foes", &facts, dice), spec.level + LEVELS_GAINED);
    let (first, master) = names.split_once(" and ").map_or((names.as_str(), None), |(one, other)| (one, Some(other)));
    let mut foes = Foes::fair(called_for(spec, first, level), level);
    foes.chief = foes.species.talks.then(|| composer.leader(foes.species, dice));
    let master = master.map(|name| Foes { species: called_for(spec, name, level), count: 1, chief: None });
    let facts = master.iter().fold(foes.facts(facts), |facts, it| facts.with("master", strong(&it.species.name)));
    let parts = Parts::roll(composer, "endings", false, &facts, dice);
    let foes = [foes].iter().chain(&master).map(Foes::company).collect();
    let [scene, lore, partly, after] = [0, 1, 2, 3].map(|index| parts.text(index));
    let notes = notes("ending notes", &facts, composer, dice);
    Ok(Ending { level, foes, scene, notes, lore, partly, after, venue })
}

/// With the chiefs of the dungeons, and where those are too few, in lairs at a good distance.
pub fn hide_tokens(writer: &mut Writer, drafts: &mut Drafts, seed: Seed) {
    let wild = drafts.values_mut().filter(|draft| draft.spot.role != Role::Settlement && draft.part != Part::Seat);
    let mut holders: Vec<&mut Draft> = wild.collect();
    holders.order_by_key(|draft| {
        let distance = writer.distance(writer.home, draft.spot.cell);
        let lacks =
            [draft.written_for.is_none(), draft.dungeon.is_none(), draft.foes.is_none(), !draft.has_room_for(14)];
        (lacks, distance.abs_diff(5))
    });
    let written = Vec::from_iter(holders.iter().filter_map(|draft| draft.written_for));
    let others = (0..writer.affair.things.len()).filter(|index| !written.contains(index));
    for (index, draft) in written.iter().copied().chain(others).zip(holders) {
        let token = &writer.affair.things[index];
        let dice = &mut at(seed, draft.spot.cell).dice("token");
        let facts = writer.stakes(Facts::new(), draft.entry.level.unwrap_or(1), dice);
        let facts = facts.with("token", &token.name).with("power", &token.power).flag(&token.name, true);
        let mut facts = draft.foes.iter().fold(facts, |facts, foes| foes.facts(facts));
        let bands = draft.dungeon.iter().flat_map(|dungeon| &dungeon.stocking).flat_map(|it| &it.groups);
        let talks = |band: &&Band| writer.spec.bestiary.find(&band.creature).is_some_and(|species| species.talks);
        let (room, rival) = (bands.clone().next().map(|band| band.seat), bands.clone().nth(1).filter(talks));
        facts = room.iter().fold(facts, |facts, room| facts.with("room", room));
        facts = rival
            .iter()
            .fold(facts, |facts, band| facts.with("rival", format!("{} (room {})", band.leader, band.seat)));
        let parts = writer.roll("holdings", &facts, dice);
        // A written dungeon tells of it already.
        let room = room.filter(|_| draft.written_for.is_none());
        let has_own = room.is_some() && writer.prefers("set pieces", "holdings", &facts);
        let own = has_own.then(|| writer.roll("set pieces", &facts, dice));
        let held = own.as_ref().map_or_else(|| parts.some_text(1), |own| own.some_text(1));
        let in_rooms = Vec::from_iter(room.zip(held).map(|(room, text)| RoomNote { room, heading: "At stake", text }));
        let effect = own.as_ref().and_then(|own| own.some_text(0));
        let mut passage = Passage { token: Some(index), in_rooms, effect, ..parts.text(0).into() };
        for text in own.iter().flat_map(|own| (2..).map_while(|part| own.some_text(part))) {
            let room = draft.room_for(&passage.in_rooms, dice);
            passage.in_rooms.extend(room.map(|room| RoomNote { room, heading: "The trail", text }));
        }
        draft.entry.passages.push(passage);
    }
}

/// The bare hexes that show the affair, which are taken out of `spots`.
pub fn leave_traces<'a>(
    writer: &mut Writer<'a, '_>,
    spots: &mut Vec<Spot>,
    drafts: &mut Drafts<'a>,
    seed: Seed,
) -> Vec<Trace> {
    let is_bare = |spot: &&Spot| spot.role == Role::Landmark && writer.feels_affair(spot.cell);
    let (mut bare, dice) = (Vec::from_iter(spots.iter().filter(is_bare).cloned()), &mut seed.dice("traces"));
    dice.shuffle(&mut bare);
    let mut traces = Vec::new();
    for spot in bare.iter().take(bare.len().div_ceil(3)) {
        let (dice, far) = (&mut at(seed, spot.cell).dice("entry"), writer.distance(writer.home, spot.cell) as u32);
        let (person, day) = (writer.composer.person(dice), 2 * far + 8 + dice.d(20));
        let facts = writer.stakes(spot.facts().person("person", &person), writer.danger(spot.cell), dice);
        let facts = facts.with("there", place(spot.cell)).with("day", format!("day {day}"));
        if !writer.composer.has_new("traces", &facts) {
            continue;
        }
        let parts = writer.roll_once("traces", &facts, dice);
        let name = spot.name.clone().unwrap_or_else(|| writer.unused_name(&parts, 0, dice));
        let mut draft = Draft { part: Part::Story, ..Draft::new(spot.clone(), name) };
        let (people, event) =
            (Vec::from_iter(parts.naming(1, &person)), parts.some_text(3).map(|text| Event { day, text }));
        draft.entry.passages.push(Passage { people, event, ..parts.text(1).into() });
        draft.entry.role = Role::Site;
        traces.push(Trace { hex: spot.cell, lead: parts.some_text(2), effect: parts.some_text(4) });
        drafts.insert(spot.cell, draft);
    }
    spots.retain(|spot| !drafts.contains_key(&spot.cell));
    traces.order_by_key(|trace| writer.distance(writer.home, trace.hex));
    traces
}

/// The nearest lairs that have words to spare show what the affair is doing to them.
pub fn stir_lairs(writer: &mut Writer, drafts: &mut Drafts, seed: Seed) {
    let is_plain_lair = |draft: &&mut Draft| {
        draft.part == Part::Plain
            && draft.foes.is_some()
            && draft.entry.token().is_none()
            && draft.has_room_for(SHORTEST_STIRRING)
    };
    let mut lairs: Vec<&mut Draft> = drafts.values_mut().filter(is_plain_lair).collect();
    lairs.retain(|draft| writer.feels_affair(draft.spot.cell));
    lairs.order_by_key(|draft| writer.distance(writer.home, draft.spot.cell));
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
