//! The facts of a level: who holds which rooms, what each room has, and where the keys and clues lie.

use std::collections::{BTreeMap, BTreeSet};

use super::StockSpec;
use super::cast::{Cast, capacity, fits, habitat};
use super::survey::{Survey, has_sign};
use crate::base::{Dice, Sort};
use crate::model::bestiary::Species;
use crate::model::dungeon::Level;
use crate::model::plan::{Door, Plan, Sign, Socket, Space};
use crate::model::stock::Stock;

/// A level with this many rooms has a third group.
const ROOMS_FOR_THREE: usize = 24;
/// In cells. A smaller room is a niche, with space for a sentry at most.
pub const LEAST_ROOM: usize = 4;
/// No group is more than so many times as strong as another, or their quarrel would be over.
const WORST_ODDS: u32 = 2;
/// Signs that are a creature, and its name.
const RESIDENTS: [(Sign, &str); 2] = [(Sign::Wyrm, "dragon"), (Sign::Spider, "spider")];

#[derive(Clone, Copy)]
pub struct Foe<'a> {
    pub species: &'a Species,
    pub count: u32,
    pub band: Option<usize>,
}

/// What one room has.
#[derive(Clone, Default)]
pub struct Lot<'a> {
    /// `None` in a room that is left as it is.
    pub stock: Option<Stock>,
    pub foe: Option<Foe<'a>>,
    pub has_treasure: bool,
    /// The creature that its plan shows.
    pub resident: Option<&'a Species>,
    /// The group whose leader is here.
    pub seat: Option<usize>,
    /// The group whose leader is nearest.
    pub territory: Option<usize>,
    pub is_hoard: bool,
    /// Its entry may tell where the best treasure is.
    pub knows_hoard: bool,
    /// The locks whose keys are here.
    pub keys: Vec<usize>,
    /// The barriers whose clues are here.
    pub clues: Vec<usize>,
    /// The groups that want what is here.
    pub prizes: Vec<usize>,
}

/// The doors that one key opens: those of one room, or one in a passage.
pub struct Lock {
    pub room: Option<usize>,
    /// Out of that room.
    pub doors: Vec<Socket>,
    /// `None` if no room comes before it.
    pub key_room: Option<usize>,
}

pub struct Deal<'a> {
    pub survey: Survey,
    pub cast: Cast<'a>,
    /// One for each room of the key.
    pub lots: Vec<Lot<'a>>,
    /// For each group, its leader's room, and that of any thing which it wants.
    pub seats: Vec<usize>,
    pub prizes: Vec<Option<usize>>,
    /// For each group, whether it is one creature.
    pub is_lone: Vec<bool>,
    pub locks: Vec<Lock>,
    /// The room with the best treasure.
    pub hoard: Option<usize>,
}

/// So many in six of `count`, with the odd part left to chance.
fn sixths(count: usize, share: usize, dice: &mut Dice) -> usize {
    (count * share + dice.below(6)) / 6
}

/// Its plan shows wealth.
fn is_rich(space: &Space) -> bool {
    has_sign(space, Sign::Coins)
}

impl<'a> Deal<'a> {
    pub fn new(level: &Level, is_free: &[bool], spec: &'a StockSpec, danger: u32, dice: &mut Dice) -> Self {
        let (plan, survey) = (&level.plan, Survey::new(level, is_free));
        let mut lots = vec![Lot::default(); level.key.len()];
        for &room in &survey.order {
            let shown = RESIDENTS.iter().find(|(sign, _)| has_sign(&plan.spaces[survey.sites[room].space], *sign));
            let resident = shown.and_then(|(_, name)| spec.bestiary.find(name));
            lots[room].resident = resident.filter(|species| species.is_own || !spec.bestiary.is_own_only);
        }
        let seats = choose_seats(level, &survey, &lots, spec, dice);
        let habitats =
            |rooms: &[usize]| Vec::from_iter(rooms.iter().map(|&room| habitat(&plan.spaces[survey.sites[room].space])));
        let cast = Cast::roll(spec, danger, &habitats(&seats), &habitats(&survey.order), dice);
        let mut deal =
            Self { survey, cast, lots, seats, prizes: Vec::new(), is_lone: Vec::new(), locks: Vec::new(), hoard: None };
        deal.seats.truncate(deal.cast.holders.len());
        deal.mark_territories(level);
        deal.place_hoard(plan);
        deal.deal_stock(dice);
        deal.deal_treasure(plan, dice);
        for room in deal.survey.order.clone() {
            deal.lots[room].foe = deal.roll_foe(plan, room, dice);
        }
        deal.even_the_sides();
        deal.is_lone = (0..deal.seats.len()).map(|band| deal.head_count(band) == 1).collect();
        deal.place_keys(plan, dice);
        deal.place_clues(plan, dice);
        deal.place_prizes(dice);
        deal.place_leads(dice);
        deal
    }

    pub fn space<'p>(&self, plan: &'p Plan, room: usize) -> &'p Space {
        &plan.spaces[self.survey.sites[room].space]
    }

    fn head_count(&self, band: usize) -> u32 {
        self.lots.iter().filter_map(|lot| lot.foe).filter(|foe| foe.band == Some(band)).map(|foe| foe.count).sum()
    }

    pub fn strengths(&self) -> Vec<u32> {
        let strength = |band: usize| self.head_count(band) * u32::from(self.cast.holders[band].level.max(1));
        (0..self.seats.len()).map(strength).collect()
    }

    /// The weak gain followers as far as their leaders' rooms allow, and then the strong lose some.
    fn even_the_sides(&mut self) {
        let strengths = self.strengths();
        let wanted = strengths.iter().max().map_or(0, |most| most.div_ceil(WORST_ODDS));
        for (&seat, strength) in self.seats.iter().zip(strengths) {
            let Some(Foe { species, count, .. }) = &mut self.lots[seat].foe else { continue };
            let lacking = wanted.saturating_sub(strength).div_ceil(u32::from(species.level.max(1)));
            let most = species.number.most().min(capacity(species, self.survey.sites[seat].cells));
            *count = (*count + lacking).min(most).max(*count);
        }
        let strengths = self.strengths();
        let allowed = strengths.iter().min().map_or(0, |least| least * WORST_ODDS);
        for lot in &mut self.lots {
            let Some(Foe { count, band: Some(band), .. }) = &mut lot.foe else { continue };
            let least = if lot.seat.is_some() { 3 } else { 1 };
            *count = (*count * allowed / strengths[*band].max(1)).max(least).min(*count);
        }
    }

    fn mark_territories(&mut self, level: &Level) {
        self.seats.iter().enumerate().for_each(|(band, &room)| self.lots[room].seat = Some(band));
        let nearest = self.survey.nearest(&level.plan, self.seats.iter().copied(), false);
        for &room in &self.survey.order {
            self.lots[room].territory = nearest.get(level.key[room].at).and_then(|seat| self.lots[seat].seat);
        }
    }

    /// What a room must have, whatever the dice say.
    fn fixed_stock(&self, room: usize) -> Option<Stock> {
        match &self.lots[room] {
            Lot { seat: Some(_), .. } | Lot { resident: Some(_), .. } => Some(Stock::Monster),
            Lot { is_hoard: true, .. } if !self.survey.sites[room].has_trap => {
                Some(if self.survey.sites[room].trap_place.is_some() { Stock::Trap } else { Stock::Monster })
            }
            _ => self.survey.sites[room].has_trap.then_some(Stock::Trap),
        }
    }

    /// The old odds hold for the level as a whole, and each result goes to the rooms that suit it.
    fn deal_stock(&mut self, dice: &mut Dice) {
        let rooms = self.survey.order.clone();
        rooms.iter().for_each(|&room| self.lots[room].stock = self.fixed_stock(room));
        for (stock, share) in [(Stock::Monster, 2), (Stock::Trap, 1), (Stock::Special, 1)] {
            let has = rooms.iter().filter(|&&room| self.lots[room].stock == Some(stock)).count();
            let wanted = sixths(rooms.len(), share, dice).saturating_sub(has);
            let appeal = |room: usize| match (stock, &self.survey.sites[room]) {
                _ if self.lots[room].stock.is_some() => 0.0,
                (Stock::Trap, site) => f64::from(site.trap_place.is_some()),
                (_, site) => 2.0 + site.cells.min(9) as f64,
            };
            for room in choose(&rooms, wanted, appeal, dice) {
                self.lots[room].stock = Some(stock);
            }
        }
        rooms.iter().for_each(|&room| _ = self.lots[room].stock.get_or_insert(Stock::Empty));
    }

    fn must_have_treasure(&self, plan: &Plan, room: usize) -> bool {
        let lot = &self.lots[room];
        lot.is_hoard || lot.seat == Some(0) || is_rich(self.space(plan, room))
    }

    fn place_hoard(&mut self, plan: &Plan) {
        let worth = |room: usize| {
            let (site, space) = (&self.survey.sites[room], self.space(plan, room));
            let is_remote = site.depth >= if site.is_hidden { 0.4 } else { 0.65 };
            let signs = f64::from(is_rich(space)) + 0.3 * f64::from(has_sign(space, Sign::Chest));
            let suits = is_remote && (site.cells >= LEAST_ROOM || is_rich(space)) && !is_decoy(space);
            if suits { 1.0 + site.depth + signs + 0.5 * f64::from(site.is_hidden) } else { site.depth }
        };
        let best = self.survey.order.iter().copied().max_by(|&one, &other| worth(one).total_cmp(&worth(other)));
        if let Some(room) = best {
            (self.lots[room].is_hoard, self.hoard) = (true, Some(room));
        }
    }

    fn deal_treasure(&mut self, plan: &Plan, dice: &mut Dice) {
        let rooms = self.survey.order.clone();
        rooms.iter().for_each(|&room| self.lots[room].has_treasure = self.must_have_treasure(plan, room));
        for stock in [Stock::Monster, Stock::Trap, Stock::Empty] {
            let such: Vec<usize> = rooms.iter().copied().filter(|&room| self.lots[room].stock == Some(stock)).collect();
            let has = such.iter().filter(|&&room| self.lots[room].has_treasure).count();
            let wanted = sixths(such.len(), treasure_odds(stock), dice).saturating_sub(has);
            let appeal = |room: usize| match (&self.lots[room], &self.survey.sites[room]) {
                (Lot { has_treasure: true, .. }, _) => 0.0,
                (Lot { seat: Some(_), .. }, _) => 100.0,
                (_, site) if site.is_locked_away => 6.0,
                _ => 1.0 + 2.0 * f64::from(has_sign(self.space(plan, room), Sign::Chest)),
            };
            for room in choose(&such, wanted, appeal, dice) {
                self.lots[room].has_treasure = true;
            }
        }
    }

    fn roll_foe(&self, plan: &Plan, room: usize, dice: &mut Dice) -> Option<Foe<'a>> {
        let (lot, site) = (&self.lots[room], &self.survey.sites[room]);
        if lot.stock != Some(Stock::Monster) {
            return None;
        } else if let Some(species) = lot.resident {
            return Some(Foe { species, count: 1, band: None });
        }
        let is_held = |band: &usize| {
            let odds = if site.cells < LEAST_ROOM { 0.3 } else { 0.8 };
            let species = self.cast.holders[*band];
            let is_many = species.number.most() > 1 && self.is_lone.get(*band) != Some(&true);
            !site.is_locked_away && fits(species, site.cells) && is_many && dice.chance(odds)
        };
        let band = lot.seat.or(lot.territory.filter(is_held));
        let species =
            band.map(|band| self.cast.holders[band]).or_else(|| self.cast.vermin_for(self.space(plan, room), dice))?;
        let count = self.cast.count(species, if lot.seat.is_some() { 1.25 } else { 0.65 }, site.cells, dice);
        // A leader has followers, if such creatures ever keep company.
        let least = if lot.seat.is_some() { species.number.most().min(3).min(site.cells.max(1) as u32) } else { 1 };
        Some(Foe { species, count: if species.hexes() == 1 { count.max(least) } else { count }, band })
    }

    /// Rolls one room again. Its keys and clues stay, and so does whatever other entries rely on.
    pub fn restock(&mut self, plan: &Plan, room: usize, dice: &mut Dice) {
        let rolled = match dice.d(6) {
            1 | 2 => Stock::Monster,
            3 if self.survey.sites[room].trap_place.is_some() => Stock::Trap,
            4 => Stock::Special,
            _ => Stock::Empty,
        };
        let stock = self.fixed_stock(room).unwrap_or(rolled);
        self.lots[room].stock = Some(stock);
        self.lots[room].has_treasure = self.must_have_treasure(plan, room) || dice.below(6) < treasure_odds(stock);
        if self.lots[room].seat.is_none() {
            self.lots[room].foe = self.roll_foe(plan, room, dice);
        }
    }

    /// A room that is reached before the barrier must be passed, and at about the time when it is seen.
    fn room_before(&self, plan: &Plan, barrier: usize, dice: &mut Dice) -> Option<usize> {
        let barrier = &self.survey.barriers[barrier];
        let near = &self.survey.order[barrier.seen.saturating_sub(8)..(barrier.seen + 8).min(barrier.before)];
        let is_at_it =
            |room: usize| barrier.at.cells().iter().any(|&cell| self.survey.room_at(plan, cell) == Some(room));
        let weight = |&room: &usize| match self.lots[room].stock {
            _ if is_at_it(room) => 1e-12,
            Some(Stock::Empty) => self.leisure(room) * 4.0,
            _ => self.leisure(room),
        };
        dice.weighted(near, weight).copied()
    }

    /// Less for a room whose entry is long already.
    fn leisure(&self, room: usize) -> f64 {
        let lot = &self.lots[room];
        let duties = lot.keys.len() + lot.clues.len() + lot.prizes.len() + usize::from(lot.has_treasure);
        1.0 / (1 + 20 * duties * duties) as f64
    }

    fn place_keys(&mut self, plan: &Plan, dice: &mut Dice) {
        let mut by_room = BTreeMap::new();
        for index in 0..self.survey.barriers.len() {
            let barrier = &self.survey.barriers[index];
            if barrier.door != Door::Locked {
                continue;
            }
            let sides = [barrier.at.reversed(), barrier.at].into_iter();
            let found = sides.filter_map(|at| Some((self.survey.room_at(plan, at.cell)?, at))).next();
            let (room, at) = (found.map(|(room, _)| room), found.map_or(barrier.at, |(_, at)| at));
            let lock = room.map_or(self.locks.len(), |room| *by_room.entry(room).or_insert(self.locks.len()));
            if lock == self.locks.len() {
                let key_room = self.room_before(plan, index, dice);
                key_room.into_iter().for_each(|room| self.lots[room].keys.push(lock));
                self.locks.push(Lock { room, doors: Vec::new(), key_room });
            }
            self.locks[lock].doors.push(at);
        }
    }

    /// A secret passage has a door at each end, and one clue.
    fn place_clues(&mut self, plan: &Plan, dice: &mut Dice) {
        for index in 0..self.survey.barriers.len() {
            let barrier = &self.survey.barriers[index];
            let rooms = barrier.at.cells().map(|cell| self.survey.room_at(plan, cell));
            if barrier.door == Door::Secret && (barrier.opens_new_floor || rooms.iter().all(Option::is_some)) {
                let room = self.room_before(plan, index, dice).filter(|&room| !rooms.contains(&Some(room)));
                let earlier = self.survey.order[..barrier.before].iter().copied();
                let mut others = earlier.filter(|&room| !rooms.contains(&Some(room)));
                room.or_else(|| others.next()).into_iter().for_each(|room| self.lots[room].clues.push(index));
            }
        }
    }

    /// Where the first two groups both talk, they contend over one thing, which the second lacks.
    fn place_prizes(&mut self, dice: &mut Dice) {
        let is_pair = matches!(self.cast.holders[..], [first, second, ..] if first.talks && second.talks);
        for band in 0..self.seats.len() {
            let is_out_of_reach = |&room: &usize| {
                let (lot, site) = (&self.lots[room], &self.survey.sites[room]);
                let is_abroad = lot.territory != Some(band) && lot.seat.is_none();
                let is_guarded = matches!(lot.stock, Some(Stock::Monster | Stock::Trap)) || site.is_locked_away;
                let is_foes = band != 1 || lot.territory == Some(0);
                f64::from(is_abroad && is_foes) * if is_guarded { 1.0 } else { 1e-3 } * self.leisure(room)
            };
            let wants_one =
                if is_pair && band < 2 { band == 1 } else { self.cast.holders[band].talks && dice.chance(0.4) };
            let room = dice.weighted(&self.survey.order, is_out_of_reach).copied().filter(|_| wants_one);
            room.into_iter().for_each(|room| self.lots[room].prizes.push(band));
            self.prizes.push(room);
        }
    }

    /// A record in an empty room and a marvel in another may point to the hoard. Both are reached before it.
    fn place_leads(&mut self, dice: &mut Dice) {
        let Some(hoard) = self.hoard else { return };
        let earlier = self.survey.order.iter().copied().take_while(|&room| room != hoard);
        let earlier = Vec::from_iter(earlier.filter(|&room| !self.lies_beyond(room, hoard)));
        for stock in [Stock::Empty, Stock::Special] {
            let weight = |&room: &usize| f64::from(self.lots[room].stock == Some(stock)) * self.leisure(room);
            if let Some(&room) = dice.weighted(&earlier, weight) {
                self.lots[room].knows_hoard = true;
            }
        }
    }

    /// The shortest walk to it is through the other.
    pub fn lies_beyond(&self, room: usize, other: usize) -> bool {
        self.survey.way_out(room).any(|passed| passed == other)
    }
}

/// In six.
fn treasure_odds(stock: Stock) -> usize {
    match stock {
        Stock::Monster => 3,
        Stock::Trap => 2,
        Stock::Empty => 1,
        Stock::Special => 0,
    }
}

/// Its chest is bait.
pub fn is_decoy(space: &Space) -> bool {
    space.room().is_some_and(|(room, _)| room.design.name == "False vault")
}

/// Up to `count` of those with any appeal, the more appealing the likelier.
fn choose(rooms: &[usize], count: usize, appeal: impl Fn(usize) -> f64, dice: &mut Dice) -> Vec<usize> {
    let mut scored: Vec<(f64, usize)> = rooms.iter().map(|&room| (appeal(room) * (0.1 + dice.unit()), room)).collect();
    scored.order_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().take(count).filter(|(score, _)| *score > 0.0).map(|(_, room)| room).collect()
}

/// Large rooms, far apart, that can be walked into. The first lies deep, and none is on another's way out.
fn choose_seats(level: &Level, survey: &Survey, lots: &[Lot], spec: &StockSpec, dice: &mut Dice) -> Vec<usize> {
    let usual = match survey.order.len() {
        0..4 => 1,
        4..ROOMS_FOR_THREE => 2,
        _ if spec.occupants.is_empty() => 3,
        _ => 2,
    };
    let mut seats: Vec<usize> = Vec::new();
    while seats.len() < usual.max(spec.occupants.len()) {
        let trodden: BTreeSet<usize> = seats.iter().flat_map(|&seat| survey.way_out(seat)).collect();
        let appeal = |room: usize| {
            let site = &survey.sites[room];
            let is_shallow = site.depth < if seats.is_empty() { 0.5 } else { 0.15 };
            let is_exposed = is_shallow || survey.way_out(room).next().is_none();
            let is_in_the_way = trodden.contains(&room) || survey.way_out(room).any(|other| seats.contains(&other));
            let shelter = if is_exposed { 1e-3 } else { 1.0 } * if is_in_the_way { 0.02 } else { 1.0 };
            let apart =
                seats.iter().map(|&seat| level.key[seat].at - level.key[room].at).map(|step| step.dot(step)).min();
            let place = apart.map_or(0.3 + site.depth, |apart| f64::from(apart).sqrt());
            let size = site.cells.min(25) as f64 * if site.is_locked_away { 0.02 } else { 1.0 };
            if site.has_trap || lots[room].resident.is_some() { 0.0 } else { shelter * place * size * size }
        };
        let [room] = choose(&survey.order, 1, appeal, dice)[..] else { break };
        seats.push(room);
    }
    seats
}
