//! The stocking of a dungeon that is played with no referee: tables to roll on as each room is entered.

use super::cast::{Cast, introduce};
use super::contents::{Writer, danger_facts, with_fee};
use super::{StockSpec, past, take_census, tell_story};
use crate::base::Seed;
use crate::model::bestiary::{Habitat, Species};
use crate::model::dungeon::{Company, Dungeon};
use crate::model::stock::{EntryTable, Outcome, Stocking, Wanderer};
use crate::rules::composer::{Composer, Facts};

const SIDES: usize = 6;
/// The floor of a small room.
const CELLS: usize = 63;
/// In ordinary finds, for each roll on the table of treasure.
const RICHES: [f64; SIDES] = [0.5, 0.8, 1.2, 2.0, 3.0, 7.0];

pub fn tabulate(dungeon: &mut Dungeon, spec: &StockSpec, composer: &mut Composer, seed: Seed) {
    let dice = &mut seed.dice("cast");
    let seats = vec![Habitat::Halls; spec.occupants.len().clamp(2, SIDES)];
    let cast = Cast::roll(spec, spec.level, &seats, &[Habitat::Halls], dice);
    let facts = past(dungeon, spec, composer, dice).flag("built", true).flag("roomy", true).flag("traps", true);
    let facts = danger_facts(facts, spec.level);
    let all: Vec<&Species> = cast.holders.iter().chain(&cast.vermin).copied().collect();
    let meet = |facts: Facts, row: usize, share: f64, writer: &mut Writer| {
        let species = all[row % all.len()];
        let count = cast.count(species, share, CELLS, &mut writer.dice);
        (introduce(facts, "foe", species, count, &mut writer.dice), Company { name: species.name.clone(), count })
    };
    let mut stocking = Stocking::default();
    for name in ["Monster", "Trap", "Special", "Empty", "Treasure"] {
        let outcome = |row: usize| {
            let (mut writer, mut creatures) = (Writer::new(composer, seed.nth(row).dice(name)), Vec::new());
            let facts = with_fee(facts.clone(), spec.level, &mut writer.dice);
            match name {
                "Monster" => {
                    let (facts, company) = meet(facts, row, 0.8, &mut writer);
                    writer.meeting(&facts);
                    creatures.push(company);
                }
                "Trap" => writer.say("room traps", &facts),
                "Special" => writer.say("room specials", &facts),
                "Empty" => writer.say("room finds", &facts),
                _ => {
                    writer.treasure(&facts, spec.level, RICHES[row], row + 2 >= SIDES);
                    writer.words.text = writer.words.text.trim_start_matches("Treasure: ").to_owned();
                }
            }
            Outcome { words: writer.words, creatures }
        };
        stocking.tables.push(EntryTable { name: name.to_owned(), rows: (0..SIDES).map(outcome).collect() });
    }
    for row in 0..SIDES {
        let mut writer = Writer::new(composer, seed.nth(row).dice("wandering"));
        let (facts, company) = meet(facts.clone(), row, 0.5, &mut writer);
        writer.stress(&facts, "foe");
        writer.say("dungeon wanderers", &facts);
        stocking.wandering.push(Wanderer { level: 1, company, words: writer.words });
    }
    let holders = facts.with_noun("band", format!("the {}", all[0].plural), true);
    tell_story(dungeon, &holders.creatures("foe", 2, &all[0].name, &all[0].plural), composer, dice);
    dungeon.stocking = Some(stocking);
    take_census(dungeon, spec);
}
