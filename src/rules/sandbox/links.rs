//! Joins hexes in pairs, and tells each link at both ends. A link is made only where both entries have room for it.

use super::draft::{Draft, Part};
use super::settlements::{FIRST_PERSON, TROUBLE, trouble_of, want_of};
use super::words::place;
use super::writer::Writer;
use super::{Drafts, at};
use crate::base::{Cell, Dice, Seed, Sort};
use crate::model::sandbox::{Event, Passage, Role, RoomNote};
use crate::rules::composer::{Facts, Person};

/// In hexes: how far a settlement's business and a lair's reach.
const JOB_REACH: i32 = 6;
const TIE_REACH: i32 = 3;
/// Only settlements this near home have deadlines, as nobody could meet the others'.
const DEADLINE_REACH: usize = 14;
/// The fewest words that an end of a link takes.
const SHORTEST_END: usize = 10;
/// And a townsman who is added for one.
const SHORTEST_WANT: usize = 20;
/// How many hexes are tried for one link.
const TRIES: usize = 6;
/// The share of places and lairs that should have a link.
const LINKED: f64 = 0.53;
/// The tables of links between a lair and another hex, the best first.
const TIES: [&str; 3] = ["affair ties", "ties", "short ties"];
/// Most ends of the first take so many words. Each is dealt only once, so none is tried where it would hardly fit.
const USUAL_END: usize = 17;
const MOST_PEOPLE: usize = 3;
/// Within a block of so many hexes each way, no link comes twice.
const NEIGHBOURHOOD: i32 = 24;

pub fn join<'a>(writer: &mut Writer<'a, '_>, drafts: &mut Drafts<'a>, has_days: bool, seed: Seed) {
    let of_role = |drafts: &Drafts, role| {
        Vec::from_iter(drafts.values().filter(|it| it.spot.role == role).map(|it| it.spot.cell))
    };
    let mut towns = of_role(drafts, Role::Settlement);
    towns.order_by_key(|&town| writer.distance(writer.home, town));
    for town in towns {
        let dice = &mut at(seed, town).dice("jobs");
        let has_days = has_days && writer.distance(writer.home, town) <= DEADLINE_REACH;
        for (turn, slot) in [TROUBLE].into_iter().chain(FIRST_PERSON..FIRST_PERSON + MOST_PEOPLE).enumerate() {
            if writer.tells_of_affair(town, slot) {
                continue;
            }
            let mut near = partners(writer, drafts, town, JOB_REACH, dice);
            // Someone in each settlement has business in a dungeon. At home, a job for a first evening comes before it.
            let is_delving = turn == 2 + usize::from(town == writer.home);
            near.order_by_key(|cell| drafts[cell].dungeon.is_some() != is_delving);
            let Some(person) = asker(writer, &drafts[&town], slot, dice) else { continue };
            _ = near
                .into_iter()
                .take(TRIES)
                .any(|there| job(writer, drafts, [town, there], slot, &person, has_days, dice));
        }
    }
    // Ties that are not the affair's say less than tales and jobs, and only make up the number.
    let main = drafts.values().filter(|draft| draft.entry.role != Role::Landmark);
    let mut lacking: f64 = main.map(|draft| if draft.entry.links().is_empty() { LINKED } else { LINKED - 1.0 }).sum();
    let mut lairs = of_role(drafts, Role::Lair);
    seed.dice("ties").shuffle(&mut lairs);
    for (table, &lair) in TIES.into_iter().flat_map(|table| lairs.iter().map(move |lair| (table, lair))) {
        let is_wanted = if table == TIES[0] { writer.feels_affair(lair) } else { lacking > 0.0 };
        if is_wanted && drafts[&lair].dungeon.is_none() && is_free(&drafts[&lair]) {
            let dice = &mut at(seed, lair).dice(table);
            let near = partners(writer, drafts, lair, TIE_REACH, dice);
            if let Some(there) =
                near.into_iter().take(TRIES).find(|&there| tie(writer, drafts, table, [lair, there], dice))
            {
                lacking -= if drafts[&there].entry.role == Role::Landmark { 1.0 } else { 2.0 };
            }
        }
    }
}

fn is_free(draft: &Draft) -> bool {
    let most = if draft.dungeon.is_some() { 2 } else { 1 };
    // Those have stories of their own, which an errand could belie.
    draft.spot.role != Role::Settlement
        && !matches!(draft.part, Part::Story | Part::Seat)
        && draft.entry.links().len() < most
        && draft.has_room_for(SHORTEST_END)
}

/// The hexes that a link from `here` may lead to: the nearer and the livelier first, give or take.
fn partners(writer: &Writer, drafts: &Drafts, here: Cell, reach: i32, dice: &mut Dice) -> Vec<Cell> {
    let near = writer.spec.map.grid.within(here, reach).filter(|&cell| cell != here);
    let free = near.filter_map(|cell| drafts.get(&cell)).filter(|it| is_free(it) && !it.entry.links().contains(&here));
    let rank = |draft: &Draft| {
        let dullness = if draft.spot.role == Role::Landmark { 4 } else { 0 };
        (writer.distance(here, draft.spot.cell) + dullness + dice.below(4), draft.spot.cell)
    };
    let mut ranked: Vec<(usize, Cell)> = free.map(rank).collect();
    ranked.order_by(Ord::cmp);
    ranked.into_iter().map(|(_, cell)| cell).collect()
}

/// Whose passage that is, or a newcomer if there is room for one more.
fn asker(writer: &mut Writer, town: &Draft, slot: usize, dice: &mut Dice) -> Option<Person> {
    match town.entry.passages.get(slot).and_then(|passage| passage.people.first()) {
        Some(known) => Some(Person { name: known.name.clone(), is_female: known.is_female }),
        None => town.has_room_for(SHORTEST_WANT).then(|| writer.composer.person(dice)),
    }
}

fn ends(facts: Facts, [here, there]: [Cell; 2]) -> Facts {
    facts.with("here", place(here)).with("there", place(there))
}

/// Whether nothing round here has these words yet, names aside.
fn is_new_near(writer: &mut Writer, cell: Cell, words: &str) -> bool {
    let block = [cell.column, cell.row].map(|number| number.div_euclid(NEIGHBOURHOOD));
    let gist: String = words.split(' ').filter(|word| word.starts_with(char::is_lowercase)).collect();
    gist.is_empty() || writer.composer.reserve(&format!("{block:?} {gist}"))
}

/// Says whether it was made.
fn job(
    writer: &mut Writer,
    drafts: &mut Drafts,
    [town, there]: [Cell; 2],
    slot: usize,
    person: &Person,
    has_days: bool,
    dice: &mut Dice,
) -> bool {
    let target = &drafts[&there];
    let facts = ends(target.spot.facts().flag("stays", target.stays_in).person("person", person), [town, there]);
    let facts = facts.flag("at home", town == writer.home);
    let room = target.room_for(&[], dice);
    let facts = match (room, &target.foes) {
        (Some(room), _) => facts.flag("dungeon", true).with("room", room),
        (None, Some(foes)) => foes.facts(facts),
        (None, None) => facts.flag("place", true),
    };
    let day = has_days.then(|| 2 * writer.distance(writer.home, there) as u32 + 4 + dice.d(12));
    let facts = day.iter().fold(facts, |facts, day| facts.with("day", format!("day {day}")));
    let facts = writer.stakes(facts, target.entry.level.unwrap_or(writer.danger(there)), dice);
    let (second, facts) = writer.with_second(facts, dice);
    // A job's first part is the role, which a leader has already.
    let (table, want) = if slot == TROUBLE { ("troubles", 0) } else { ("jobs", 1) };
    let parts = writer.roll(table, &facts, dice);
    let (Some(_), Some(far_text)) = (parts.some_text(want + 1), parts.some_text(want + 2)) else { return false };
    let office = drafts[&town].entry.passages[TROUBLE].people[0].part.as_ref().map_or("", |(role, _)| role);
    let mut near = if slot == TROUBLE { trouble_of(person, office, &parts) } else { want_of(person, &parts) };
    let mut offers = ["reward", "fee"].into_iter().filter_map(|name| facts.get(name));
    near.reward = offers.find(|sum| parts.words(want + 1).contains(&format!(" {sum}"))).map(str::to_owned);
    let day = day.filter(|day| parts.words(want + 1).contains(&format!("day {day}")));
    near.event = day.zip(parts.some_text(want + 4)).map(|(day, text)| Event { day, text });
    let far = Passage {
        link: Some(town),
        people: parts.naming(want + 2, &second).into_iter().collect(),
        rumour: parts.some_text(want + 3),
        in_rooms: Vec::from_iter(room.zip(parts.some_text(want + 5)).map(|(room, text)| RoomNote {
            room,
            heading: "Sought",
            text,
        })),
        ..far_text.into()
    };
    let freed = drafts[&town].entry.passages.get(slot).map_or(0, |passage| passage.text.word_count());
    let fits = drafts[&there].has_room_for(far.text.word_count())
        && drafts[&town].has_room_for(near.text.word_count().saturating_sub(freed));

    if !fits || !is_new_near(writer, town, parts.words(want)) {
        return false;
    }
    drafts.entry(there).and_modify(|draft| draft.entry.passages.push(far));
    drafts.entry(town).and_modify(|draft| {
        let passages = &mut draft.entry.passages;
        let otherwise = (slot < passages.len()).then(|| Box::new(passages.remove(slot)));
        passages.insert(slot.min(passages.len()), Passage { link: Some(there), otherwise, ..near });
    });
    true
}

fn tie(writer: &mut Writer, drafts: &mut Drafts, table: &str, [here, there]: [Cell; 2], dice: &mut Dice) -> bool {
    let (lair, other) = (&drafts[&here], &drafts[&there]);
    let Some(foes) = lair.foes.as_ref().filter(|_| other.dungeon.is_none()) else { return false };
    let facts = foes.facts(ends(lair.spot.facts(), [here, there]));
    let facts = facts.flag("stays", lair.stays_in).flag("others.stays", other.stays_in);
    let facts = match &other.foes {
        Some(others) => others.facts_of_others(facts),
        None => facts.flag("others.place", true),
    };
    let (second, facts) = writer.with_second(writer.stakes(facts, foes.species.level.into(), dice), dice);
    let has_room = lair.has_room_for(USUAL_END) && other.has_room_for(USUAL_END);
    if table == TIES[0] && !(has_room && writer.prefers(table, TIES[1], &facts)) {
        return false;
    }
    let parts = writer.roll(table, &facts, dice);
    let (Some(near), Some(far)) = (parts.some_text(0), parts.some_text(1)) else { return false };
    if !lair.has_room_for(near.word_count())
        || !other.has_room_for(far.word_count())
        || !is_new_near(writer, here, parts.words(2))
    {
        return false;
    }
    let people = parts.naming(0, &second).into_iter().collect();
    let near = Passage { link: Some(there), people, rumour: parts.some_text(2), ..near.into() };
    drafts.entry(here).and_modify(|draft| draft.entry.passages.push(near));
    drafts.entry(there).and_modify(|draft| draft.entry.passages.push(Passage { link: Some(here), ..far.into() }));
    true
}
