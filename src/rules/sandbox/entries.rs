//! Deals what is in one hex, and words it.

use super::TOKENS;
use super::cast::{Foes, can_band};
use super::draft::{Draft, MOST_CLAUSES, Part};
use super::survey::Spot;
use super::words::{self, Parts, fragment, named, playing};
use super::writer::Writer;
use crate::base::english::{article, spelled};
use crate::base::{Dice, Seed, counted};
use crate::model::Feature;
use crate::model::bestiary::{Habitat, Nature, Species, Temper};
use crate::model::sandbox::{Passage, Role, Text};
use crate::model::stock::Band;
use crate::rules::composer::Facts;
use crate::rules::stock::{Commission, dig};

/// A faction has enough to send a party out.
const LEAST_FOLLOWERS: u32 = 8;
/// The most that it takes to name a faction's leader.
pub const LEADER_WORDS: usize = 13;
/// And the most for a lesser lair: in a list, and in full.
const CLAUSE_WORDS: [usize; 2] = [5, 14];
/// At an entry that keeps within its length.
const TRIES: usize = 18;
/// How often a common band's or a beast's lair is one that only its kind could have. For the rest it always is, if it can be.
const KIN_CHANCE: f64 = 0.7;

impl<'a> Writer<'a, '_> {
    pub fn draft(&mut self, spot: Spot, part: Part, seed: Seed) -> Draft<'a> {
        let (mut draft, dice) = (Draft { part, ..Draft::new(spot, String::new()) }, &mut seed.dice("entry"));
        match (part, draft.spot.role) {
            (_, Role::Settlement) => self.within_length(&mut draft, |writer, draft| writer.settlement(draft, dice)),
            (Part::Dungeon, _) => self.dungeon(&mut draft, seed),
            (Part::Entrance, _) => self.entrance(&mut draft, dice),
            (_, Role::Lair) => self.lair(&mut draft, dice),
            (_, Role::Site) => self.within_length(&mut draft, |writer, draft| writer.site(draft, dice)),
            (_, Role::Landmark) => {
                let facts = self.stakes(draft.spot.facts(), self.danger(draft.spot.cell), dice);
                self.open(&mut draft, "landmarks", &facts, dice);
            }
        }
        self.add_lesser_lairs(&mut draft, seed);
        draft
    }

    pub fn add_lesser_lairs(&mut self, draft: &mut Draft, seed: Seed) {
        draft.lesser = self.lesser_lairs(draft, &mut seed.dice("lesser"));
        draft.trim();
    }

    /// Words it again until there is room left for a faction's leader, and for the creatures nearby, or else
    /// takes the shortest wording.
    fn within_length(&mut self, draft: &mut Draft<'a>, mut write: impl FnMut(&mut Self, &mut Draft<'a>)) {
        let clauses = draft.spot.lesser_lairs().min(MOST_CLAUSES + 1) as usize;
        let mut shortest: Option<Draft> = None;
        for attempt in 0..TRIES {
            let is_in_full = draft.spot.role == Role::Settlement && 3 * attempt < TRIES;
            let clause = CLAUSE_WORDS[usize::from(is_in_full)];
            let kept = usize::from(draft.part == Part::Seat) * LEADER_WORDS + clause * clauses;
            (draft.entry.passages, draft.keeper) = Default::default();
            write(self, draft);
            if draft.has_room_for(kept) {
                return;
            }
            if shortest.as_ref().is_none_or(|it| draft.entry.word_count() < it.entry.word_count()) {
                shortest = Some(draft.clone());
            }
        }
        shortest.into_iter().for_each(|shortest| *draft = shortest);
    }

    /// Gives a draft its name and its first passage.
    pub fn open(&mut self, draft: &mut Draft, table: &str, facts: &Facts, dice: &mut Dice) -> Parts {
        let parts = Parts::roll(&mut self.composer, table, draft.spot.name.is_none(), facts, dice);
        draft.entry.name = draft.spot.name.clone().unwrap_or_else(|| parts.plain(0));
        draft.entry.passages.push(parts.text(1).into());
        draft.prize = facts.get("prize").filter(|prize| parts.words(1).contains(prize)).map(str::to_owned);
        parts
    }

    fn with_prize(&mut self, facts: Facts, level: u32, dice: &mut Dice) -> Facts {
        let facts = self.stakes(facts, level, dice);
        let prize = self.composer.words("prizes", &facts, dice);
        facts.with("prize", prize)
    }

    fn lair(&mut self, draft: &mut Draft<'a>, dice: &mut Dice) {
        let is_seat = draft.part == Part::Seat;
        let suits = |species: &Species| !is_seat || (can_band(species) && species.temper != Temper::Peaceful);
        let species = self.species(&draft.spot, suits, dice);
        let mut foes = self.foes(species, self.danger(draft.spot.cell) + 1, dice);
        if is_seat {
            foes.count = (foes.count + species.number.roll(dice)).max(LEAST_FOLLOWERS);
            foes.chief = foes.chief.or_else(|| Some(self.composer.leader(species, dice)));
        }
        let facts = foes.facts(draft.spot.facts()).with("there", words::place(draft.spot.cell));
        // Those who can be helped without a fight pay less.
        let risk = if species.temper == Temper::Hostile { species.level } else { species.level.div_ceil(3) };
        let facts = self.with_prize(facts, risk.into(), dice);
        let is_kin = (species.talks && (!can_band(species) || species.level > 2)) || dice.chance(KIN_CHANCE);
        self.within_length(draft, |writer, draft| {
            let table = match () {
                () if is_seat => "seats",
                () if is_kin && writer.prefers("kin lairs", "lairs", &facts) => "kin lairs",
                () => "lairs",
            };
            let parts = writer.open(draft, table, &facts, dice);
            // What one creature did abroad could belie its entry.
            (draft.stays_in, draft.hearsay) = (parts.words(3) == "stays in" || foes.count == 1, parts.some_text(2));
            if draft.spot.feature == Some(Feature::Lair) && !draft.spot.is_named_for(species) {
                draft.entry.passages[0].text.append(writer.roll("old lairs", &facts, dice).text(0));
            }
            draft.entry.passages[0].creatures.push(foes.company());
            draft.entry.passages[0].people.extend(foes.chief.iter().filter_map(|chief| parts.naming(1, chief)));
        });
        (draft.entry.level, draft.foes) = (Some(foes.level()), Some(foes));
    }

    fn site(&mut self, draft: &mut Draft, dice: &mut Dice) {
        let keeper = self.composer.person(dice);
        let facts = self.with_prize(draft.spot.facts().person("person", &keeper), self.danger(draft.spot.cell), dice);
        let parts = self.open(draft, "sites", &facts, dice);
        if parts.naming(1, &keeper).is_some() {
            draft.entry.passages[0].people.push(playing(&keeper, parts.plain(2), parts.plain(3)));
            draft.keeper = Some(keeper);
        }
    }

    fn dungeon(&mut self, draft: &mut Draft<'a>, seed: Seed) {
        let (dice, level) = (&mut seed.dice("entry"), self.danger(draft.spot.cell));
        // The last of the three is held by something worse than a band.
        let is_last = self.delves.get(TOKENS - 1) == Some(&draft.spot.cell);
        let suits = |species: &Species| {
            let delves = Habitat::DUNGEON.iter().any(|&habitat| species.lives_in(habitat));
            let (own, is_band) = (u32::from(species.level), species.nature == Nature::Folk);
            let is_fair = match is_last {
                true => !is_band && (level..=level + 2).contains(&own),
                false => (level.min(3)..=level + 1).contains(&own) && species.number.most() > 3,
            };
            species.talks && species.temper == Temper::Hostile && is_fair && delves
        };
        let species = self.species(&draft.spot, suits, dice);
        let chief = self.composer.leader(species, dice);
        let place = draft.spot.feature.filter(|&feature| feature != Feature::Lair);
        let place = place.unwrap_or_else(|| *dice.pick(&[Feature::Ruin, Feature::Ruin, Feature::Cave]));
        let facts = draft.spot.facts().flag(place.name(), true);
        self.open(draft, "entrances", &facts, dice);
        let (title, bestiary) = (&draft.entry.name, self.spec.bestiary);
        let (occupants, leader) = (std::slice::from_ref(species), Some(chief.clone()));
        let commission = Commission { title, place, level, occupants, leader, bestiary };
        let dungeon = dig(&commission, &mut self.composer, seed.child("dungeon"));
        let mut bands = dungeon.stocking.iter().flat_map(|stocking| &stocking.groups);
        let foes = Foes { species, count: bands.next().map_or(1, |band| band.count), chief: Some(chief.clone()) };
        let facts = foes.facts(facts).with("rooms", spelled(dungeon.levels[0].key.len() as u32));
        let facts = bands.take(1).fold(facts, |facts, band| facts.with("rival", rivals(band)));
        let text = self.roll("holders", &facts.with("dwellers", words::strong(species.called(foes.count))), dice);
        // They are met room by room.
        let largest = dungeon.meetings().filter(|company| company.name == species.name).max_by_key(|it| it.count);
        let creatures = largest.into_iter().cloned().collect();
        draft.entry.passages.push(Passage { creatures, people: vec![named(&chief)], ..text.text(0).into() });
        draft.stays_in = foes.count == 1;
        (draft.entry.level, draft.foes, draft.dungeon) = (Some(level), Some(foes), Some(dungeon));
    }

    fn entrance(&mut self, draft: &mut Draft, dice: &mut Dice) {
        let site = &self.spec.sites[&draft.spot.cell];
        let facts = draft.spot.facts().with("rooms", counted(site.rooms, "keyed room"));
        self.open(draft, "entrances", &facts, dice);
        draft.entry.passages.push(self.roll("own dungeons", &facts, dice).text(0).into());
        draft.entry.name = site.title.clone().unwrap_or(std::mem::take(&mut draft.entry.name));
        draft.entry.role = Role::Site;
    }

    fn lesser_lairs(&mut self, Draft { spot, foes, entry, .. }: &Draft, dice: &mut Dice) -> Vec<Passage> {
        let (count, mut clauses) = (spot.lesser_lairs(), Vec::new());
        let mut named = Vec::from_iter(foes.iter().map(|foes| foes.species.name.clone()));
        let (nameless, worst) = (spot.nameless(), entry.level.unwrap_or(self.danger(spot.cell)));
        for index in 0..count.min(MOST_CLAUSES) {
            let suits = |species: &Species| {
                let leeway = u32::from(species.temper != Temper::Hostile);
                !species.talks && u32::from(species.level) <= worst + leeway && !named.contains(&species.name)
            };
            let species = self.species(&nameless, suits, dice);
            named.push(species.name.clone());
            let foes = Foes { species, count: species.number.roll(dice), chief: None }.thinned(worst, 1);
            let facts = self.stakes(foes.facts(spot.facts()), species.level.into(), dice);
            let facts = facts.flag("first", index == 0);
            let clause = |text: Text| Passage {
                opens_paragraph: index == 0 && spot.role == Role::Settlement,
                creatures: vec![foes.company()],
                ..text.into()
            };
            let item = Passage { is_listed: true, ..clause(fragment(facts.get("foes").unwrap_or_default())) };
            let text = self.roll_either("kin clauses", "clauses", &facts, dice).text(0);
            clauses.push(Passage { otherwise: Some(Box::new(item)), ..clause(text) });
        }
        if let more @ 1.. = count.saturating_sub(MOST_CLAUSES) {
            let item = Text::plain(format!("{} more (roll wanderers)", spelled(more)));
            clauses.push(Passage { is_listed: true, ..item.into() });
        }
        clauses
    }
}

/// "nine gnolls"
fn rivals(band: &Band) -> String {
    let name = band.name.to_lowercase();
    if band.count == 1 { format!("{} {name}", article(&name)) } else { format!("{} {name}", spelled(band.count)) }
}
