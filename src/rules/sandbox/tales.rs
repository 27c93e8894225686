//! Stories of the country's own, each told across three neighbouring hexes.

use super::draft::{Draft, Part};
use super::survey::Spot;
use super::words::{Parts, place};
use super::writer::Writer;
use super::{Drafts, at};
use crate::base::{Cell, Seed, Sort};
use crate::model::sandbox::{Passage, Role, Tale};
use crate::rules::composer::{Facts, Person};

/// There is a tale for each so many bare hexes.
const HEXES_TO_A_TALE: usize = 9;
const MOST_TALES: usize = 12;
/// In hexes, from one part of a tale to the next.
const STEP: usize = 2;
/// Where each hex's parts start in a tale's entry: its name, its words, and its words for each hex that it leads to.
const CHAPTERS: [usize; 3] = [3, 6, 10];
const EFFECT: usize = 13;

/// Takes its hexes out of `spots`. The first tale is the affair's, and lies nearest home.
pub fn tell<'a>(writer: &mut Writer<'a, '_>, spots: &mut Vec<Spot>, drafts: &mut Drafts<'a>, seed: Seed) -> Vec<Tale> {
    let mut bare = Vec::from_iter(spots.iter().filter(|spot| spot.role == Role::Landmark).cloned());
    let (wanted, dice) = ((bare.len() / HEXES_TO_A_TALE).min(MOST_TALES), &mut seed.dice("tales"));
    bare.order_by_key(|spot| writer.distance(writer.home, spot.cell) + dice.below(3));
    let (mut tales, mut taken) = (Vec::<Tale>::new(), Vec::<Cell>::new());
    // Apart from the others where there is room, and on one kind of ground.
    for (gap, is_alike) in [(3, true), (2, true), (2, false), (1, false)] {
        for first in &bare {
            if tales.len() == wanted || taken.iter().any(|&cell| writer.distance(cell, first.cell) < gap) {
                continue;
            }
            let next = |from: &Spot| {
                let is_free =
                    |spot: &&Spot| ![first.cell, from.cell].contains(&spot.cell) && !taken.contains(&spot.cell);
                let free = bare.iter().filter(is_free).filter(|spot| !is_alike || spot.ground() == first.ground());
                let far = |spot: &&Spot| writer.distance(from.cell, spot.cell);
                free.filter(|spot| far(spot) <= STEP).min_by_key(far)
            };
            let Some((second, third)) = next(first).and_then(|second| Some((second, next(second)?))) else { continue };
            if let Some(tale) = one(writer, [first, second, third], tales.is_empty(), drafts, seed) {
                taken.extend(tale.hexes);
                tales.push(tale);
            }
        }
    }
    spots.retain(|spot| !taken.contains(&spot.cell));
    tales
}

fn one<'a>(
    writer: &mut Writer<'a, '_>,
    spots: [&Spot; 3],
    is_first: bool,
    drafts: &mut Drafts<'a>,
    seed: Seed,
) -> Option<Tale> {
    let (hexes, dice) = (spots.map(|spot| spot.cell), &mut at(seed, spots[0].cell).dice("tale"));
    let facts = writer.stakes(Spot::shared_facts(&spots), writer.danger(hexes[2]), dice);
    let facts =
        ["one", "two", "three"].into_iter().zip(hexes).fold(facts, |it, (name, cell)| it.with(name, place(cell)));
    let has_new = |table: &&str| writer.composer.has_new(table, &with_anyone(facts.clone()));
    let table = is_first.then_some("affair tales").into_iter().chain(["tales"]).find(has_new)?;
    let people = [(); 2].map(|()| writer.composer.person(dice));
    let parts = writer.roll_once(table, &facts.person("person", &people[0]).person("second", &people[1]), dice);
    let mut unmet = Vec::from(people);
    for (index, spot) in spots.into_iter().enumerate() {
        let start = CHAPTERS[index];
        let mut draft =
            Draft { part: Part::Story, ..Draft::new(spot.clone(), writer.unused_name(&parts, start, dice)) };
        let met = unmet.extract_if(.., |person| parts.words(start + 1).contains(&person.name));
        let people = met.filter_map(|person| parts.naming(start + 1, &person)).collect();
        draft.entry.passages.push(Passage { people, ..parts.text(start + 1).into() });
        draft.entry.passages.extend(leads(&parts, index, hexes));
        (draft.entry.role, draft.hearsay) = (Role::Site, parts.some_text(2).filter(|_| index == 0));
        drafts.insert(spot.cell, draft);
    }
    Some(Tale { title: parts.plain(0), text: parts.text(1), hexes, effect: parts.some_text(EFFECT) })
}

/// So that it can be asked whether a tale fits before its people are named.
fn with_anyone(facts: Facts) -> Facts {
    let anyone = Person { name: String::new(), is_female: false };
    facts.person("person", &anyone).person("second", &anyone)
}

/// From one hex of a tale to those before and after it.
fn leads(parts: &Parts, index: usize, hexes: [Cell; 3]) -> impl Iterator<Item = Passage> {
    let beside = (0..hexes.len()).filter(move |other| other.abs_diff(index) == 1);
    let lead = move |(part, other): (usize, usize)| {
        Some(Passage { link: Some(hexes[other]), ..parts.some_text(part)?.into() })
    };
    (CHAPTERS[index] + 2..).zip(beside).filter_map(lead)
}
