//! For each terrain, who is met on the way, and from which lair.

use std::collections::BTreeMap;

use super::Drafts;
use super::cast::Foes;
use super::draft::{Draft, Part};
use super::words::{place, sentences};
use super::writer::Writer;
use crate::base::{Dice, Seed, Sort};
use crate::model::bestiary::{Nature, Species};
use crate::model::sandbox::Roamer;
use crate::rules::composer::Facts;

/// How often those who talk are caught up in the affair.
const AFFAIR_CHANCE: f64 = 0.3;
const DICE: [usize; 4] = [4, 6, 8, 12];

pub fn tables(writer: &Writer, drafts: &Drafts, seed: Seed) -> BTreeMap<String, Vec<Roamer>> {
    let mut by_terrain = BTreeMap::<&str, Vec<&Draft>>::new();
    for draft in drafts.values().filter(|draft| !draft.entry.passages.is_empty()) {
        let ground = writer.spec.map.site(draft.spot.cell).and_then(|site| site.ground.as_ref());
        by_terrain.entry(ground.map_or("open country", |ground| ground.name())).or_default().push(draft);
    }
    let mut writer = writer.afresh();
    let table = |(terrain, mut drafts): (&str, Vec<&Draft>)| {
        drafts.order_by_key(|draft| writer.distance(writer.home, draft.spot.cell));
        (terrain.to_owned(), table(&mut writer, &drafts, &mut seed.child("wandering").dice(terrain)))
    };
    by_terrain.into_iter().map(table).collect()
}

/// The nearest lairs come first, and strays fill the die.
fn table(writer: &mut Writer, drafts: &[&Draft], dice: &mut Dice) -> Vec<Roamer> {
    let roams = |species: &Species| !matches!(species.nature, Nature::Growth | Nature::Construct);
    let lairs = drafts.iter().filter(|draft| !draft.stays_in);
    let lairs = lairs.filter_map(|draft| Some((*draft, draft.foes.as_ref().filter(|foes| roams(foes.species))?)));
    let abroad = |(draft, foes): (&Draft, &Foes)| {
        let count = foes.count.div_ceil(3).min(foes.species.number.most());
        roamer(writer, &Foes { count, chief: None, ..*foes }, Some(draft), dice)
    };
    let mut rows: Vec<Roamer> = lairs.take(DICE[3]).map(abroad).collect();
    let sides = DICE.into_iter().find(|&sides| sides >= rows.len()).unwrap_or(rows.len());
    let spot = drafts[0].spot.nameless();
    while rows.len() < sides {
        let is_new = |species: &Species| rows.iter().all(|row| row.company.name != species.name);
        let species = writer.species(&spot, |species| roams(species) && is_new(species), dice);
        let foes = Foes { species, count: species.number.roll(dice), chief: None }.thinned(writer.danger(spot.cell), 1);
        rows.push(roamer(writer, &foes, None, dice));
    }
    rows
}

fn roamer(writer: &mut Writer, foes: &Foes, home: Option<&Draft>, dice: &mut Dice) -> Roamer {
    let (lair, is_faction) = (home.map(|it| it.spot.cell), home.is_some_and(|it| it.part == Part::Seat));
    let facts = writer.with_affair(foes.facts(Facts::new()), dice).flag("homed", lair.is_some());
    let special = if foes.species.talks && dice.chance(AFFAIR_CHANCE) { "affair doings" } else { "kin doings" };
    let table = match () {
        () if is_faction => "errands",
        () if writer.prefers(special, "doings", &facts) => special,
        () => "doings",
    };
    let doing = writer.composer.words(table, &facts, dice);
    let who = facts.get("who").unwrap_or_default();
    let from = lair.map(|cell| format!(" from {}", place(cell))).unwrap_or_default();
    Roamer { company: foes.company(), lair, text: sentences(&format!("{who}{from}, {doing}.")) }
}
