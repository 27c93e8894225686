//! Turns the facts of one level into its key.

use super::cast::{introduce, leader, title};
use super::contents::{Writer, danger_facts, gold, with_fee};
use super::deal::{Deal, Foe, Lock};
use super::scenery::{RoomNamer, as_told, design, is_bare_name, room_facts, sight};
use super::survey::{Overlay, has_sign};
use super::unused;
use crate::base::english::plural;
use crate::base::{Dice, Seed, Sort, capitalised, listed};
use crate::model::bestiary::{Nature, Species};
use crate::model::dungeon::{Company, Level};
use crate::model::plan::{Door, Prop, Sign, Socket, Square, View};
use crate::model::stock::{Band, Contents, Remark, Stock, Wanderer, Words};
use crate::rules::composer::{Composer, Facts, Person};
use crate::rules::dungeon::wall;

const WANDERERS: usize = 6;
/// The builder's story is spread over about so many rooms of a level, so that a large one has it all through.
const STORY_ROOMS: f64 = 18.0;
/// What may lie between the first two groups. Each is a condition in the tables, which say whom it suits.
const TIES: [&str; 8] = ["siege", "tribute", "suit", "hostage", "usurper", "god", "leaving", "blame"];

/// Something that is spoken of in two places.
struct Names {
    leaders: Vec<Person>,
    /// For each lock: "brass key".
    keys: Vec<String>,
    /// For each group: "horn cup".
    prizes: Vec<String>,
    passwords: Vec<String>,
}

pub struct LevelKey<'a> {
    pub deal: Deal<'a>,
    /// Counted from 1.
    number: usize,
    /// Those of the whole dungeon, and of this level's danger.
    facts: Facts,
    names: Names,
    tie: Option<&'static str>,
    nearest_room: Overlay<usize>,
    /// For each room, its lock, and the walls that have secret doors.
    doors: Vec<(Option<usize>, Vec<Square>)>,
    /// For each room, the words before and after its contents, which a restocking leaves alone.
    frames: Vec<[Words; 2]>,
    seed: Seed,
}

impl<'a> LevelKey<'a> {
    /// `chief` leads the first group, if someone has been named already.
    pub fn new(
        level: &Level,
        (deal, number): (Deal<'a>, usize),
        facts: Facts,
        mut chief: Option<Person>,
        composer: &mut Composer,
        seed: Seed,
    ) -> Self {
        let (plan, dice, none) = (&level.plan, &mut seed.dice("names"), Facts::new());
        let holders = deal.cast.holders.iter();
        let leaders = holders.map(|species| chief.take().unwrap_or_else(|| leader(species, composer, dice))).collect();
        let keys = deal.locks.iter().map(|_| composer.words("stock keys", &none, dice)).collect();
        let passwords = deal.seats.iter().map(|_| composer.words("stock passwords", &none, dice)).collect();
        let mut doors = vec![(None, Vec::new()); level.key.len()];
        for (index, room) in deal.locks.iter().enumerate().filter_map(|(index, lock)| Some((index, lock.room?))) {
            doors[room].0 = Some(index);
        }
        for at in plan.secret_doors().flat_map(|link| [link.at, link.at.reversed()]) {
            deal.survey.room_at(plan, at.cell).into_iter().for_each(|room| doors[room].1.push(at.out));
        }
        let facts = danger_facts(facts, deal.cast.danger)
            .flag("locks", !deal.locks.is_empty())
            .flag("secrets", plan.secret_doors().next().is_some())
            .flag("traps", deal.lots.iter().any(|lot| lot.stock == Some(Stock::Trap)));
        let mut key = Self {
            number,
            facts,
            names: Names { leaders, keys, prizes: Vec::new(), passwords },
            tie: None,
            nearest_room: deal.survey.nearest(plan, 0..level.key.len(), true),
            doors,
            frames: vec![Default::default(); level.key.len()],
            deal,
            seed,
        };
        key.tie = key.choose_tie(level, composer, dice);
        let prize = |band| composer.words("stock prizes", &key.with_band(key.facts.clone(), level, band), dice);
        key.names.prizes = (0..key.deal.seats.len()).map(prize).collect();
        key
    }

    fn choose_tie(&self, level: &Level, composer: &mut Composer, dice: &mut Dice) -> Option<&'static str> {
        let [chief, rival, ..] = self.deal.cast.holders[..] else { return None };
        self.deal.prizes[1].filter(|_| chief.talks)?;
        let (strengths, sort) = (self.deal.strengths(), |species: &Species| (species.is_human(), species.nature));
        let facts = self.band_facts(level, 0, dice).flag("unlike", sort(chief) != sort(rival));
        let facts = facts.flag("weaker", strengths[0] < strengths[1]);
        let suits = |tie: &&str| composer.can_say("dungeon ties", &facts.clone().flag(&format!("tie.{tie}"), true));
        let ties = Vec::from_iter(TIES.into_iter().filter(suits));
        (!ties.is_empty()).then(|| unused("tie", &ties, composer, dice))
    }

    /// With `keeps_notes`, the first room of each design opens with that design's own note.
    pub fn write(&mut self, level: &mut Level, keeps_notes: bool, composer: &mut Composer) {
        let (mut namer, mut notes) = (RoomNamer::default(), std::collections::BTreeSet::new());
        let is_first: Vec<bool> = level.key.iter().map(|room| namer.reserve(&room.name)).collect();
        for room in (0..level.key.len()).filter(|&room| self.deal.lots[room].stock.is_some()) {
            let (space, seed) = (self.deal.space(&level.plan, room), self.seed.nth(level.key[room].number));
            let (facts, mut writer) = (self.room_facts(level, room, seed), Writer::new(composer, seed.dice("frame")));
            let (design, old) = (design(space), level.key[room].name.as_str());
            let old = if is_bare_name(old) { "" } else { old };
            // The user's own names stay, even where two are alike.
            let is_ours = facts.get("rolled").is_some();
            let is_spare = old.is_empty() || (!is_first[room] && is_ours);
            let sequel = sequel(design, &facts, writer.composer);
            let is_free = sequel.is_none() && (is_spare || facts.get("commissioned").is_some());
            let name = is_free.then(|| namer.name_for_use(&facts, writer.composer, &mut writer.dice)).flatten();
            let name = name.or_else(|| is_spare.then(|| namer.rename(old, &facts, writer.composer, &mut writer.dice)));
            let is_unpeopled = [Sign::Wyrm, Sign::Spider].iter().any(|&sign| has_sign(space, sign))
                && self.deal.lots[room].resident.is_none();
            let note = space.room().map(|(room, _)| room.design.note).filter(|note| !note.is_empty());
            match note.filter(|note| keeps_notes && is_first[room] && !is_unpeopled && notes.insert(*note)) {
                Some(note) => writer.words.add(note),
                None => {
                    let sight = sight(space, &facts, writer.composer, &mut writer.dice);
                    writer.words.add(&sight);
                }
            }
            if let Some(table) = sequel {
                writer.say(&table, &facts);
            }
            let before = std::mem::take(&mut writer.words);
            self.write_links(level, room, &as_told(facts, space, &before.text), &mut writer);
            self.frames[room] = [before, writer.words];
            name.into_iter().for_each(|name| level.key[room].name = name);
            self.fill(level, room, seed, composer);
        }
    }

    /// `time` counts the restockings of this room.
    pub fn restock(&mut self, level: &mut Level, room: usize, time: usize, composer: &mut Composer) {
        let seed = self.seed.nth(level.key[room].number).child("again").nth(time);
        self.deal.restock(&level.plan, room, &mut seed.dice("deal"));
        self.fill(level, room, seed, composer);
    }

    fn room_facts(&self, level: &Level, room: usize, seed: Seed) -> Facts {
        let (lot, dice) = (&self.deal.lots[room], &mut seed.dice("facts"));
        let facts = room_facts(self.facts.clone(), &level.plan, self.deal.space(&level.plan, room));
        let facts = with_fee(facts, self.deal.cast.danger, dice).flag("resident", lot.resident.is_some());
        let facts = facts.flag("sealed", self.deal.survey.sites[room].is_locked_away);
        // Only a leader's room is pointed to, since no restocking changes who is there.
        let band = lot.territory.filter(|_| !self.deal.survey.sites[room].is_locked_away).or(lot.seat);
        let Some(band) = band else { return facts };
        let is_ahead = lot.seat.is_none() && !self.deal.lies_beyond(room, self.deal.seats[band]);
        self.with_band(facts, level, band).flag("seat", lot.seat.is_some()).flag("ahead", is_ahead)
    }

    /// Adds `band`, `boss`, `den`, `password` and, where there are such, `rival`, `tie` and `prize`.
    fn with_band(&self, facts: Facts, level: &Level, band: usize) -> Facts {
        let (holders, tie) = (&self.deal.cast.holders, self.tie.filter(|_| band < 2));
        let is_folk = |species: &Species| species.talks && species.nature == Nature::Folk;
        let species = holders[band];
        let mut facts = facts
            .with_noun("band", self.band_name(level, band), !self.is_lone(band))
            .with("band.one", &species.name)
            .flag("band.talks", species.talks)
            .flag("band.folk", is_folk(species))
            .flag("band.several", !self.is_lone(band))
            .flag(&format!("kin.{}", species.name), !species.is_own)
            .person("boss", &self.names.leaders[band])
            .with("boss.title", title(species))
            .with("password", &self.names.passwords[band])
            .flag("chief", band == 0)
            .flag("staged", self.is_staged(band))
            .with("den", called(level, self.deal.seats[band]));
        if let Some(tie) = tie {
            facts = facts.flag("tie", true).flag(&format!("tie.{tie}"), true);
        }
        let seeker = if tie.is_some() { 1 } else { band };
        if let Some((prize, room)) = self.names.prizes.get(seeker).zip(self.deal.prizes[seeker]) {
            facts = facts.with("prize", prize).with("prize.room", called(level, room));
        }
        let rival = band.checked_sub(1).unwrap_or(1);
        if rival >= self.deal.seats.len() {
            return facts;
        }
        facts
            .with_noun("rival", self.band_name(level, rival), !self.is_lone(rival))
            .with("rival.one", &holders[rival].name)
            .with("rival.boss", &self.names.leaders[rival].name)
            .with("rival.den", called(level, self.deal.seats[rival]))
            .flag("rival.talks", holders[rival].talks)
            .flag("rival.folk", is_folk(holders[rival]))
            .flag("rival.several", !self.is_lone(rival))
    }

    /// A larger story tells what its leader does, so this key must not.
    fn is_staged(&self, band: usize) -> bool {
        band == 0 && self.facts.get("commissioned").is_some()
    }

    fn is_lone(&self, band: usize) -> bool {
        self.deal.is_lone[band]
    }

    /// "the goblins", or "Grib’s goblins" where there are others.
    fn band_name(&self, level: &Level, band: usize) -> String {
        let holders = &self.deal.cast.holders;
        let (species, leader) = (holders[band], &self.names.leaders[band].name);
        let noun = if self.is_lone(band) { &species.name } else { &species.plural };
        match holders.iter().filter(|other| other.name == species.name).count() {
            1 => format!("the {noun}"),
            _ if species.talks && !self.is_lone(band) => {
                format!("{}’s {noun}", leader.split(' ').next().unwrap_or(leader))
            }
            _ => format!("the {noun} of {}", called(level, self.deal.seats[band])),
        }
    }

    fn fill(&self, level: &mut Level, room: usize, seed: Seed, composer: &mut Composer) {
        let (lot, site) = (&self.deal.lots[room], &self.deal.survey.sites[room]);
        let (space, stock) = (self.deal.space(&level.plan, room), lot.stock.unwrap_or(Stock::Empty));
        let (facts, mut writer) = (self.room_facts(level, room, seed), Writer::new(composer, seed.dice("contents")));
        let [before, after] = &self.frames[room];
        let has_sequel = sequel(design(space), &facts, writer.composer).is_some();
        let mut facts = as_told(facts, space, &before.text).flag("best", lot.is_hoard);
        if let Some(hoard) = self.deal.hoard.filter(|_| lot.knows_hoard) {
            facts = facts.with("hoard", called(level, hoard));
        }
        let story = (STORY_ROOMS / self.deal.lots.len() as f64).min(0.9);
        writer.words = before.clone();
        if (!lot.has_treasure || facts.get("coins").is_some()) && facts.get("chest").is_some() {
            let chests = space.props.iter().filter(|prop| prop.sign == Sign::Chest).count();
            writer.say("room poor chests", &facts.clone().flag("one", chests == 1));
        }
        match (stock, lot.foe) {
            (_, Some(Foe { species, count, band })) => {
                facts = introduce(facts, "foe", species, count, &mut writer.dice).flag("member", band.is_some());
                if let Some(band) = lot.seat.filter(|_| count == 1 && species.talks) {
                    facts = facts.gendered("foe", self.names.leaders[band].is_female);
                }
                if lot.resident.is_some() {
                    writer.stress(&facts, "foe");
                    writer.say(if has_sign(space, Sign::Wyrm) { "room dragons" } else { "room spiders" }, &facts);
                } else {
                    writer.meeting(&facts);
                }
            }
            (Stock::Trap, _) => {
                let is_pit = site.has_trap
                    && (design(space).is_some_and(|name| name != "treasury") || has_sign(space, Sign::Pit));
                facts = facts.flag("undermined", has_sign(space, Sign::Pit));
                let table =
                    if is_pit { "room pits" } else { writer.either(["room story traps", "room traps"], story, &facts) };
                writer.say_labelled("Trap", table, &facts);
                if !lot.has_treasure && after.text.is_empty() && !has_sequel && !is_pit {
                    writer.say("room trap leavings", &facts);
                }
            }
            (Stock::Special, _) => {
                let odds = if has_sequel { 0.0 } else { 0.85 };
                let usual = writer.either(["room furnished specials", "room specials"], odds, &facts);
                let table = writer.either(["room story specials", usual], story, &facts);
                writer.say(table, &facts);
            }
            _ if lot.knows_hoard => writer.say("room leads", &facts),
            _ if has_sequel || lot.has_treasure => {}
            _ => {
                let usual = writer.either(["room furnished finds", "room finds"], 0.6, &facts);
                let table = writer.either(["room story finds", usual], story, &facts);
                if after.emphasis.len() < 2 {
                    writer.say(table, &facts);
                }
            }
        }
        let treasure = lot.has_treasure.then(|| {
            let (scale, odds_of_magic) = match () {
                _ if lot.is_hoard => (14.0, 1.0),
                _ if lot.resident.is_some() && has_sign(space, Sign::Wyrm) => (9.0, 1.0),
                _ if lot.seat.is_some() || site.is_hidden => (3.0 + 2.0 * site.depth, 0.35),
                _ if has_sign(space, Sign::Coins) => (2.0 + 2.0 * site.depth, 0.1),
                _ => (0.5 + 1.5 * site.depth, 0.1),
            };
            let has_magic = writer.dice.chance(odds_of_magic);
            writer.treasure(&facts, self.deal.cast.danger, scale, has_magic)
        });
        if lot.has_treasure && lot.foe.is_none() && stock != Stock::Trap {
            writer.say("room catches", &facts);
        }
        writer.words.append(after);
        let (keyed, Words { text, emphasis }) = (&mut level.key[room], writer.words);
        keyed.creatures =
            Vec::from_iter(lot.foe.map(|foe| Company { name: foe.species.name.clone(), count: foe.count }));
        keyed.contents = Some(Contents { stock, treasure, entry: text, emphasis });
    }

    /// All that ties a room to others: its doors, and the keys, clues and wanted things in it.
    fn write_links(&self, level: &Level, room: usize, facts: &Facts, writer: &mut Writer) {
        let (lot, view, (lock, secrets)) = (&self.deal.lots[room], level.plan.view, &self.doors[room]);
        for &band in &lot.prizes {
            let facts =
                facts.clone().with("prize", &self.names.prizes[band]).person("seeker", &self.names.leaders[band]);
            let tie = self.tie.filter(|_| band == 1);
            let facts = tie.into_iter().fold(facts, |facts, tie| facts.flag(&format!("sought.{tie}"), true));
            writer.say_labelled(
                "Wanted",
                "room prizes",
                &facts.with("seeker.den", called(level, self.deal.seats[band])),
            );
        }
        for &index in &lot.keys {
            let facts = facts.clone().with("key", &self.names.keys[index]);
            writer.say_labelled("Key", "room keys", &facts.with("way", self.lock_name(level, &self.deal.locks[index])));
        }
        for &index in &lot.clues {
            let at = self.deal.survey.barriers[index].at;
            let place = self.door_place(level, at);
            writer.say_labelled("Clue", "room clues", &facts.clone().with("way", format!("the secret door {place}")));
        }
        if let Some(index) = *lock {
            let lock = &self.deal.locks[index];
            let mut facts = facts.clone().with("key", &self.names.keys[index]);
            facts = facts.with_noun("way", doors(&lock.doors, view), lock.doors.len() > 1);
            facts = lock.key_room.map_or(facts.clone(), |room| facts.with("place", called(level, room)));
            writer.say_labelled("Locked", "room locks", &facts);
        }
        for &out in secrets {
            let facts = facts.clone().with("wall", wall(out, view)).flag("upright", view == View::Top || out.1 == 0);
            writer.say_labelled("Hidden", "room secret doors", &facts);
        }
    }

    fn lock_name(&self, level: &Level, lock: &Lock) -> String {
        match lock.room {
            Some(room) => format!("{} of {}", doors(&lock.doors, level.plan.view), called(level, room)),
            None => format!("the locked door {}", self.near(level, lock.doors[0])),
        }
    }

    fn door_place(&self, level: &Level, at: Socket) -> String {
        let room = |side: Socket| Some((side, self.deal.survey.room_at(&level.plan, side.cell)?));
        match room(at).or_else(|| room(at.reversed())) {
            Some((side, room)) => format!("in the {} of {}", wall(side.out, level.plan.view), called(level, room)),
            None => format!("in the {} of a passage {}", wall(at.out, level.plan.view), self.near(level, at)),
        }
    }

    fn near(&self, level: &Level, at: Socket) -> String {
        let mut cells = at.cells().into_iter().filter(|&cell| level.plan.contains(cell));
        let room = cells.find_map(|cell| self.nearest_room.get(cell));
        room.map_or("far from any room".into(), |room| format!("near {}", called(level, room)))
    }

    /// For the story: who holds the level.
    pub fn holders(&self, level: &Level) -> Facts {
        if self.deal.seats.is_empty() {
            self.facts.clone()
        } else {
            self.band_facts(level, 0, &mut self.seed.dice("story"))
        }
    }

    fn band_facts(&self, level: &Level, band: usize, dice: &mut Dice) -> Facts {
        let facts = self.with_band(self.facts.clone(), level, band);
        let count = if self.is_lone(band) { 1 } else { 2 };
        let facts = introduce(facts, "foe", self.deal.cast.holders[band], count, dice);
        facts.with("fee", gold(50 * self.deal.cast.danger * dice.roll(2, 2)))
    }

    /// Without their rooms, which a restocking may change.
    pub fn bands(&self, level: &Level, composer: &mut Composer) -> Vec<Band> {
        let band = |band: usize| {
            let mut writer = Writer::new(composer, self.seed.nth(band).dice("band"));
            let facts = self.band_facts(level, band, &mut writer.dice);
            let looks = writer.either(["stock kin look", "stock look"], 1.0, &facts);
            let facts = facts.clone().with("look", writer.phrase(looks, &facts));
            let aims: &[&str] = match (facts.get("tie"), facts.get("prize")) {
                (Some(_), _) => &["dungeon plots"],
                (None, Some(_)) => &["dungeon errands", "dungeon quarrels"],
                (None, None) => &["dungeon wants", "dungeon quarrels"],
            };
            ["dungeon leaders"].iter().chain(aims).for_each(|table| writer.say(table, &facts));
            let species = self.deal.cast.holders[band];
            Band {
                level: self.number,
                name: capitalised(if self.is_lone(band) { &species.name } else { &species.plural }),
                creature: species.name.clone(),
                leader: self.names.leaders[band].name.clone(),
                seat: level.key[self.deal.seats[band]].number,
                text: writer.words.text,
                ..Band::default()
            }
        };
        (0..self.deal.seats.len()).map(band).collect()
    }

    /// Gives each group its rooms, and marks the traps on the plan.
    pub fn finish(&self, level: &mut Level, bands: &mut [Band]) {
        for (room, (lot, site)) in self.deal.lots.iter().zip(&self.deal.survey.sites).enumerate() {
            if let Some(Foe { band: Some(band), .. }) = lot.foe {
                bands[band].rooms.push(level.key[room].number);
            }
            if let Some(place) = site.trap_place.filter(|_| lot.stock == Some(Stock::Trap) && !site.has_trap) {
                level.plan.spaces[site.space].props.push(Prop::new(Sign::Trap, place));
            }
        }
    }

    /// Each group in turn, then the vermin that can leave their room, and round again.
    pub fn wandering(&self, level: &Level, composer: &mut Composer) -> Vec<Wanderer> {
        let cast = &self.deal.cast;
        let bands = (0..self.deal.seats.len()).filter(|&band| !(self.is_staged(band) && self.is_lone(band)));
        let bands = bands.map(|band| (cast.holders[band], Some(band), self.deal.seats[band]));
        let vermin = cast.vermin.iter().filter_map(|&species| {
            let lives_in = |foe: Foe| foe.band.is_none() && foe.species.name == species.name;
            let mut rooms = self.deal.lots.iter().zip(&self.deal.survey.sites);
            Some((species, None, rooms.position(|(lot, site)| lot.foe.is_some_and(lives_in) && !site.is_locked_away)?))
        });
        let all: Vec<_> = bands.chain(vermin).collect();
        let row = |(index, &(species, band, home)): (usize, &(_, Option<usize>, usize))| {
            let mut writer = Writer::new(composer, self.seed.nth(index).dice("wandering"));
            let at_home = self.deal.lots[home].foe.map_or(1, |foe| foe.count);
            let count = cast.count(species, 0.5, usize::from(u8::MAX), &mut writer.dice).min(at_home.div_ceil(2));
            let (facts, count) = match band {
                Some(band) if self.is_lone(band) => {
                    (self.with_band(self.facts.clone(), level, band).flag("seat", true), 1)
                }
                Some(band) => (self.with_band(self.facts.clone(), level, band), count),
                None => (self.facts.clone(), count),
            };
            let facts = introduce(facts, "foe", species, count, &mut writer.dice).with("home", called(level, home));
            writer.stress(&facts, "foe");
            let table = writer.either(["dungeon plot wanderers", "dungeon wanderers"], 1.0, &facts);
            writer.say(table, &facts);
            Wanderer { level: self.number, company: Company { name: species.name.clone(), count }, words: writer.words }
        };
        all.iter().cycle().take(WANDERERS).enumerate().map(row).collect()
    }

    /// For the signs on the map that no room's entry explains.
    pub fn remarks(&self, level: &Level, composer: &mut Composer) -> Vec<Remark> {
        let plan = &level.plan;
        let passages = plan.spaces.iter().filter(|space| !space.is_room());
        let shows = |signs: &[Sign]| passages.clone().any(|space| signs.iter().any(|&sign| has_sign(space, sign)));
        let has_door = |door: Door| plan.links.iter().any(|link| link.door == door);
        let is_in_passage = |at: &Socket| at.cells().iter().all(|&cell| self.deal.survey.room_at(plan, cell).is_none());
        let is_keyless =
            |lock: &Lock| lock.key_room.is_none() && lock.room.is_none_or(|room| self.deal.lots[room].stock.is_none());
        let remarks = [
            (shows(&[Sign::Trap, Sign::Pit]), "Traps in passages", "room traps"),
            (shows(&[Sign::Chest, Sign::Urn]), "Chests and urns in passages", "dungeon leavings"),
            (
                plan.secret_doors().any(|link| is_in_passage(&link.at)),
                "Secret doors in passages",
                "dungeon secret doors",
            ),
            (has_door(Door::Bars), "Portcullises", "dungeon portcullises"),
            (has_door(Door::Stuck), "Stuck doors", "dungeon stuck doors"),
            (self.deal.locks.iter().any(is_keyless), "Other locks", "dungeon spare keys"),
        ];
        let facts = self.facts.clone().flag("side", plan.view == View::Side);
        let remark = |(_, label, table): (bool, &str, &str)| {
            let mut writer = Writer::new(composer, self.seed.dice(label));
            writer.say_labelled(label, table, &facts);
            Remark { level: self.number, words: writer.words }
        };
        remarks.into_iter().filter(|(is_shown, ..)| *is_shown).map(remark).collect()
    }
}

fn called(level: &Level, room: usize) -> String {
    format!("room {}", level.key[room].number)
}

/// The table that keeps a promise which a design's name or note makes.
fn sequel(design: Option<String>, facts: &Facts, composer: &Composer) -> Option<String> {
    design.map(|name| format!("room {name} too")).filter(|table| composer.can_say(table, facts))
}

/// "the north door", "the east and west doors".
fn doors(doors: &[Socket], view: View) -> String {
    let side = |at: &Socket| match wall(at.out, view) {
        "ceiling" => "upper".to_owned(),
        "floor" => "lower".to_owned(),
        wall => wall.trim_end_matches(" wall").to_owned(),
    };
    let mut sides: Vec<String> = doors.iter().map(side).collect();
    sides.order_by(Ord::cmp);
    sides.dedup();
    format!("the {} {}", listed(&sides), if doors.len() == 1 { "door".to_owned() } else { plural("door") })
}
