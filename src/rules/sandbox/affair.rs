//! What the whole country is caught up in: the things at stake, where they lie, who is to blame, and how it ends.

use super::cast::{Foes, called_for};
use super::entries::{Draft, Part, Writer};
use super::words::{Parts, fragment, place, playing, strong};
use super::{Drafts, Spec, TOKENS, at, venue};
use crate::base::{Cell, Dice, Result, Seed};
use crate::model::sandbox::{Affair, Ending, Event, Passage, Role, Token, Traitor};
use crate::model::stock::Band;
use crate::rules::composer::{Composer, Facts};

/// The days on which the omens, and between them the traitor's move, fall at the earliest.
const OMEN_DAYS: [u32; 2] = [6, 40];
const TRAITOR_DAY: u32 = 18;
/// How many levels the party is taken to have gained by the end.
const LEVELS_GAINED: u32 = 2;
/// The fewest words in which a lair shows the affair.
const SHORTEST_STIRRING: usize = 14;

pub fn deal(spec: &Spec, home: Cell, composer: &mut Composer, dice: &mut Dice) -> Result<Affair> {
    let facts = Facts::new().with("here", place(home));
    let parts = Parts::roll(composer, "affairs", false, &facts, dice);
    let (tokens, end) = (parts.plain(1), Event { day: 47 + dice.d(6), text: parts.text(4) });
    let omen = |(index, day): (usize, u32)| Some(Event { day: day + dice.d(6), text: parts.some_text(5 + index)? });
    let mut omens = Vec::from_iter(OMEN_DAYS.into_iter().enumerate().filter_map(omen));

    let traitor = composer.person(dice);
    let facts = facts.with("tokens", &tokens).flag(&tokens, true).person("traitor", &traitor);
    let is_own = !composer.can_say("tokens", &facts);
    let facts = facts.flag("own affair", is_own).with("last day", format!("day {}", end.day));
    let token = |_| {
        let parts = Parts::roll(composer, "tokens", false, &facts, dice);
        Token { name: parts.plain(0), power: parts.plain(1), past: parts.text(2) }
    };
    let things = (0..TOKENS).map(token).collect();
    let plot = Parts::roll(composer, "traitors", false, &facts, dice);
    omens.extend(plot.some_text(5).map(|text| Event { day: TRAITOR_DAY + dice.d(6), text }));
    let person = playing(&traitor, plot.plain(0), plot.plain(1));
    let traitor = Traitor { person, cover: fragment(plot.words(2)), truth: plot.text(3), proof: plot.text(4) };
    let ending = ending(spec, facts, composer, dice)?;
    Ok(Affair {
        title: parts.plain(0),
        tokens,
        is_own,
        things,
        story: parts.text(2),
        power: parts.text(3),
        traitor,
        omens,
        end,
        ending,
    })
}

fn ending(spec: &Spec, facts: Facts, composer: &mut Composer, dice: &mut Dice) -> Result<Ending> {
    let facts = facts.person("witness", &composer.person(dice)).with("proof", strong("Proof:"));
    let venue = venue::build(&facts, composer, dice)?;
    let (names, level) = (composer.words("last foes", &facts, dice), spec.level + LEVELS_GAINED);
    let (first, master) = names.split_once(" and ").map_or((names.as_str(), None), |(one, other)| (one, Some(other)));
    let mut foes = Foes::fair(called_for(spec, first, level), level);
    foes.chief = foes.species.talks.then(|| composer.leader(foes.species, dice));
    let master = master.map(|name| Foes { species: called_for(spec, name, level), count: 1, chief: None });
    let facts = master.iter().fold(foes.facts(facts), |facts, it| facts.with("master", strong(&it.species.name)));
    let parts = Parts::roll(composer, "endings", false, &facts, dice);
    let foes = [foes].iter().chain(&master).map(Foes::company).collect();
    let [scene, lore, partly, after] = [0, 1, 2, 3].map(|index| parts.text(index));
    Ok(Ending { level, foes, scene, lore, partly, after, venue })
}

/// With the chiefs of the dungeons, and where those are too few, in lairs at a good distance.
pub fn hide_tokens(writer: &mut Writer, drafts: &mut Drafts, seed: Seed) {
    let wild = drafts.values_mut().filter(|draft| draft.spot.role != Role::Settlement && draft.part != Part::Seat);
    let mut holders: Vec<&mut Draft> = wild.collect();
    holders.sort_by_key(|draft| {
        let distance = writer.distance(writer.home, draft.spot.cell);
        (draft.dungeon.is_none(), draft.foes.is_none(), !draft.has_room_for(14), distance.abs_diff(5))
    });
    for ((index, token), draft) in writer.affair.things.iter().enumerate().zip(holders) {
        let dice = &mut at(seed, draft.spot.cell).dice("token");
        let facts = writer.stakes(Facts::new(), draft.entry.level.unwrap_or(1), dice);
        let facts = facts.with("token", &token.name).with("power", &token.power);
        let mut facts = draft.foes.iter().fold(facts, |facts, foes| foes.facts(facts));
        let bands = draft.dungeon.iter().flat_map(|dungeon| &dungeon.stocking).flat_map(|it| &it.groups);
        let talks = |band: &&Band| writer.spec.bestiary.find(&band.creature).is_some_and(|species| species.talks);
        let (room, rival) = (bands.clone().next().map(|band| band.seat), bands.clone().nth(1).filter(talks));
        facts = room.iter().fold(facts, |facts, room| facts.with("room", room));
        facts = rival
            .iter()
            .fold(facts, |facts, band| facts.with("rival", format!("{} (room {})", band.leader, band.seat)));
        let parts = writer.roll("holdings", &facts, dice);
        let in_room = room.zip(parts.some_text(1));
        draft.entry.passages.push(Passage { token: Some(index), in_room, ..parts.text(0).into() });
    }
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
