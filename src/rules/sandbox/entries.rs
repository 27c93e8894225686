//! Deals what is in one hex, and words it.

use std::collections::BTreeMap;

use super::affair::Plot;
use super::cast::{Foes, can_band};
use super::survey::Spot;
use super::words::{self, Parts, fragment, named, playing};
use super::{RUMOURS, Spec, TOKENS};
use crate::base::english::{article, spelled};
use crate::base::{Cell, Dice, Seed, counted, thousands};
use crate::model::Feature;
use crate::model::bestiary::{Habitat, Nature, Species, Temper};
use crate::model::dungeon::Dungeon;
use crate::model::sandbox::{Affair, Entry, Passage, Role, RoomNote, Run, Text};
use crate::model::stock::Band;
use crate::rules::composer::{Composer, Facts, Person};
use crate::rules::stock::{Commission, dig, lodging};

/// Danger rises a level with each so many hexes from home.
const HEXES_TO_A_LEVEL: usize = 3;
/// Of a hex's lesser lairs, these many are named.
const MOST_CLAUSES: u32 = 3;
/// A faction has enough to send a party out.
const LEAST_FOLLOWERS: u32 = 8;
/// The most that it takes to name a faction's leader.
pub const LEADER_WORDS: usize = 13;
/// And the most for a lesser lair: in a list, and in full.
const CLAUSE_WORDS: [usize; 2] = [5, 14];
/// From this level on, a treasure is more than a chest of spoons.
const RICH_LEVEL: u32 = 3;
/// At an entry that keeps within its length.
const TRIES: usize = 18;
/// In hexes from home: how far the affair shows in settlements and landmarks.
const AFFAIR_REACH: usize = 9;
/// How often a common band's or a beast's lair is one that only its kind could have. For the rest it always is, if it can be.
const KIN_CHANCE: f64 = 0.7;

/// What a hex is to the whole campaign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Plain,
    Dungeon,
    /// To a dungeon of the user's.
    Entrance,
    Seat,
    /// A bare hex that has been given a part in the affair or in a tale.
    Story,
}

/// An entry, with the facts that links and rumours go on from.
pub struct Draft<'a> {
    pub spot: Spot,
    pub part: Part,
    pub entry: Entry,
    pub foes: Option<Foes<'a>>,
    /// Its entry has its creatures where they are, so they are never met abroad.
    pub stays_in: bool,
    /// Who leads a settlement or keeps a site.
    pub keeper: Option<Person>,
    pub prize: Option<String>,
    /// What is said of it in the inns.
    pub hearsay: Option<Text>,
    pub dungeon: Option<Dungeon>,
    /// What ends the entry, after any links: a clause for each lesser lair, and notes.
    pub lesser: Vec<Passage>,
}

impl Draft<'_> {
    pub fn new(spot: Spot, name: String) -> Self {
        let entry = Entry { role: spot.role, name, level: None, passages: Vec::new() };
        let (foes, keeper, prize, hearsay, dungeon, lesser) = Default::default();
        Self { spot, part: Part::Plain, entry, foes, stays_in: false, keeper, prize, hearsay, dungeon, lesser }
    }

    /// A room of its dungeon for something from outside: if it can be, one that has no such thing yet.
    pub fn room_for(&self, also_taken: &[RoomNote], dice: &mut Dice) -> Option<usize> {
        let (dungeon, passages) = (self.dungeon.as_ref()?, &self.entry.passages);
        let is_taken =
            |room: usize| passages.iter().flat_map(|it| &it.in_rooms).chain(also_taken).any(|it| it.room == room);
        lodging(dungeon, is_taken, dice)
    }

    /// Whether so many more words would keep it within its length.
    pub fn has_room_for(&self, words: usize) -> bool {
        let lesser: usize = self.lesser.iter().map(|it| it.text.word_count() + 2 * usize::from(it.is_listed)).sum();
        self.entry.word_count() + lesser + words <= if self.spot.role == Role::Settlement { 148 } else { 68 }
    }

    /// Where a long entry and many lairs meet, the last of them are only listed.
    pub fn trim(&mut self) {
        for index in (0..self.lesser.len()).rev() {
            if !self.has_room_for(0)
                && let Some(short) = self.lesser[index].otherwise.take()
            {
                self.lesser[index] = *short;
            }
        }
    }

    /// With its lesser lairs and notes at the end.
    pub fn into_entry(mut self) -> Entry {
        for run in self.lesser.chunk_by(|one, other| one.is_listed && other.is_listed) {
            let mut passage = run[0].clone();
            if passage.is_listed {
                passage.text = Text::plain(if run.len() == 1 { "Another lair:" } else { "Other lairs:" });
                for (index, item) in run.iter().enumerate() {
                    let joint = if index == 0 {
                        " "
                    } else if index + 1 == run.len() {
                        " and "
                    } else {
                        ", "
                    };
                    passage.text.0.extend([Run::Words(joint.into())].into_iter().chain(item.text.0.clone()));
                }
                passage.text.0.push(Run::Words(".".into()));
                passage.creatures = run.iter().flat_map(|item| item.creatures.clone()).collect();
            }
            self.entry.passages.push(passage);
        }
        self.entry
    }

    /// Takes the name that the hex has now, and drops the lesser lairs that were cleared.
    pub fn follow(&mut self, spot: Spot) {
        self.entry.name = spot.name.clone().unwrap_or(std::mem::take(&mut self.entry.name));
        if spot.lairs < self.spot.lairs {
            self.lesser.truncate(spot.lesser_lairs().min(MOST_CLAUSES) as usize);
        }
        self.spot = spot;
    }

    /// Leaves only its name, and any dungeon.
    pub fn clear(&mut self) {
        (self.entry.passages, self.entry.level, self.lesser) = Default::default();
        (self.foes, self.keeper, self.prize, self.hearsay) = Default::default();
    }
}

pub struct Writer<'a, 'c> {
    pub spec: &'a Spec<'a>,
    pub home: Cell,
    pub affair: &'a Affair,
    pub plot: &'a Plot,
    pub composer: Composer<'c>,
    /// How many lairs each creature has.
    pub met: BTreeMap<&'a str, u32>,
    /// Their names and passwords, once they are founded.
    pub factions: Vec<(String, String)>,
    /// The numbers of the false rumours.
    pub lies: Vec<usize>,
    /// The dungeons, from the nearest to home.
    delves: Vec<Cell>,
}

impl<'a, 'c> Writer<'a, 'c> {
    pub fn new(spec: &'a Spec<'a>, home: Cell, affair: &'a Affair, plot: &'a Plot, composer: Composer<'c>) -> Self {
        let (met, factions, lies, delves) = Default::default();
        Self { spec, home, affair, plot, composer, met, factions, lies, delves }
    }

    /// One that goes on from here, and leaves this one as it is.
    pub fn branch(&self) -> Writer<'a, '_> {
        Writer { met: self.met.clone(), ..self.with_composer(self.composer.branch()) }
    }

    /// One whose words owe nothing to how much was dealt before.
    pub fn afresh(&self) -> Writer<'a, 'a> {
        self.with_composer(Composer::new(self.spec.tables))
    }

    fn with_composer<'d>(&self, composer: Composer<'d>) -> Writer<'a, 'd> {
        let (factions, lies, delves) = (self.factions.clone(), self.lies.clone(), self.delves.clone());
        Writer { factions, lies, delves, ..Writer::new(self.spec, self.home, self.affair, self.plot, composer) }
    }

    pub fn rank_dungeons(&mut self, parts: &BTreeMap<Cell, Part>) {
        let mut delves = Vec::from_iter(parts.keys().copied().filter(|cell| parts[cell] == Part::Dungeon));
        delves.sort_by_key(|&cell| self.distance(self.home, cell));
        self.delves = delves;
    }

    pub fn is_delve(&self, cell: Cell) -> bool {
        self.delves.contains(&cell)
    }

    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        self.spec.map.grid.distance(from, to)
    }

    /// The three nearest dungeons are each a level worse than the last, so that the party grows into them.
    pub fn danger(&self, cell: Cell) -> u32 {
        let rank = self.delves.iter().take(TOKENS).position(|&delve| delve == cell);
        let rise = rank.unwrap_or(self.distance(self.home, cell).saturating_sub(1) / HEXES_TO_A_LEVEL);
        (self.spec.level + rise as u32).min(10)
    }

    pub fn feels_affair(&self, cell: Cell) -> bool {
        self.distance(self.home, cell) <= AFFAIR_REACH
    }

    /// Adds the things at stake, whose name is also the condition for what is true of this affair alone. One of them,
    /// one faction and one rumour are picked to be spoken of.
    pub fn with_affair(&self, facts: Facts, dice: &mut Dice) -> Facts {
        let (things, facts) = (&self.affair.things, facts.over(&self.plot.facts));
        let truths = Vec::from_iter((1..=RUMOURS).filter(|number| !self.lies.contains(number)));
        let mut facts = facts.with("rumour", dice.pick(&truths));
        // The next one too, so that a sentence need not speak of one twice.
        let (token, faction) = (dice.below(things.len()), dice.below(self.factions.len().max(1)));
        for (step, suffix) in ["", ".next"].into_iter().enumerate() {
            facts = facts.with(&format!("token{suffix}"), &things[(token + step) % things.len()].name);
            if let Some((name, password)) = self.factions.iter().cycle().nth(faction + step) {
                facts = facts.with(&format!("faction{suffix}"), name).with(&format!("faction{suffix}.word"), password);
            }
        }
        facts
    }

    pub fn roll(&mut self, table: &str, facts: &Facts, dice: &mut Dice) -> Parts {
        Parts::roll(&mut self.composer, table, false, facts, dice)
    }

    /// Whether a table for a few cases has something new to say in place of the general one. The user's own is never passed
    /// over.
    pub fn prefers(&self, special: &str, general: &str, facts: &Facts) -> bool {
        let is_own = |table: &str| self.spec.tables.get(table).is_own;
        (is_own(special) || !is_own(general)) && self.composer.has_new(special, facts)
    }

    /// From the special table if that is preferred.
    pub fn roll_either(&mut self, special: &str, general: &str, facts: &Facts, dice: &mut Dice) -> Parts {
        self.roll(if self.prefers(special, general, facts) { special } else { general }, facts, dice)
    }

    /// That part of an entry, with a byname before it if another place has that name.
    pub fn unused_name(&mut self, parts: &Parts, index: usize, dice: &mut Dice) -> String {
        let name = parts.plain(index);
        if self.composer.reserve(&name) {
            return name;
        }
        format!("{} {}", self.composer.name("byname", &Facts::new(), dice), name.rsplit(' ').next().unwrap_or_default())
    }

    /// Adds the things at stake, and sums of gold that suit the level.
    pub fn stakes(&self, facts: Facts, level: u32, dice: &mut Dice) -> Facts {
        let mut gold =
            |step: u32, least: i32, most: i32| format!("{} gp", thousands(step * dice.whole(least..=most) as u32));
        // What people can pay rises more slowly than what monsters hoard.
        let (level, means) = (level.max(1), level / 2 + 1);
        let facts = facts.with("price", gold(means, 2, 6)).with("fee", gold(10 * means, 2, 5));
        let facts = facts.with("reward", gold(25 * means, 4, 6)).with("worth", gold(50 * level, 2, 5));
        let facts = facts.with("bounty", gold(50 * self.spec.level, 5, 8)).flag("rich", level >= RICH_LEVEL);
        self.with_affair(facts, dice)
    }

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
        draft.lesser = self.lesser_lairs(&draft, &mut seed.dice("lesser"));
        draft.trim();
        draft
    }

    /// Words it again until there is room left for a faction's leader, and for the creatures nearby.
    fn within_length(&mut self, draft: &mut Draft<'a>, mut write: impl FnMut(&mut Self, &mut Draft<'a>)) {
        let clauses = draft.spot.lesser_lairs().min(MOST_CLAUSES + 1) as usize;
        for attempt in 0..TRIES {
            let is_in_full = draft.spot.role == Role::Settlement && 3 * attempt < TRIES;
            let clause = CLAUSE_WORDS[usize::from(is_in_full)];
            let kept = usize::from(draft.part == Part::Seat) * LEADER_WORDS + clause * clauses;
            (draft.entry.passages, draft.keeper) = Default::default();
            write(self, draft);
            if draft.has_room_for(kept) {
                break;
            }
        }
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
            (draft.stays_in, draft.hearsay) = (parts.words(3) == "stays in", parts.some_text(2));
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
