//! Rolls the lands and their locales, joins them with routes, and numbers the entries.

pub mod details;
pub mod landmarks;
pub mod teller;

use std::collections::VecDeque;

use serde::Serialize;

use self::details::{Detail, Details, Find, Findings, SettlementSize};
use super::names::{Namer, Subject};
use crate::base::{Dice, Named, Seed, Sort, fold};
use crate::model::tables::Tables;
use crate::model::{Direction, Feature};

#[derive(Default, Serialize)]
pub struct Wilds {
    pub home: Option<usize>,
    pub territories: Vec<Territory>,
    /// In the order in which they were rolled, so home is first.
    pub locales: Vec<Locale>,
}

#[derive(Serialize)]
pub struct Territory {
    pub climate: u32,
    pub elevation: u32,
    pub cover: u32,
    pub details: Details,
    /// Where journeys to its edges start: home, or the edge that it lies past.
    pub entry: usize,
    pub edges: Vec<Frontier>,
}

#[derive(Serialize)]
pub struct Frontier {
    pub direction: Direction,
    pub months: u32,
    pub elevation: u32,
    pub cover: u32,
    pub entry: usize,
}

#[derive(Serialize)]
pub struct Locale {
    pub entry: usize,
    pub territory: usize,
    pub search_entry: usize,
    pub terrain: String,
    pub landmark: String,
    /// A settlement's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub details: Details,
    pub entrances: u32,
    pub finds: Vec<Find>,
    pub routes: Vec<Trek>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Trek {
    pub direction: Direction,
    pub days: u32,
    /// `None` at the end of the known world, and where a mountain has no pass.
    pub entry: Option<usize>,
    /// It leads towards home.
    pub back: bool,
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    Thicket,
    Mountain,
}

impl Wilds {
    pub fn locale(&self, entry: usize) -> Option<&Locale> {
        self.locales.iter().find(|locale| locale.entry == entry)
    }
}

impl Locale {
    pub fn route_past(&self, obstacle: Obstacle) -> Option<&Trek> {
        self.routes.iter().find(|route| route.obstacle == Some(obstacle))
    }
}

/// In all the lands, with their edges.
pub fn locale_count(spec: &Spec) -> usize {
    spec.locales + 4 + (spec.territories - 1) * (further_locales(spec) + 3)
}

pub fn roll(spec: &Spec, seed: Seed) -> Wilds {
    let numbers = shuffled_entries(locale_count(spec), &mut seed.dice("entries"));
    let mut explorer = Explorer { spec, seed, numbers, namer: Namer::default(), world: Wilds::default() };
    let home = explorer.add_locale(1, Arrival::Born);
    explorer.world.home = Some(explorer.world.locales[home].entry);

    let mut unopened = VecDeque::from(explorer.add_territory(home, None, spec.locales - 1));
    for _ in 1..spec.territories {
        let Some((locale, land, edge)) = unopened.pop_front() else { break };
        unopened.extend(explorer.add_territory(locale, Some((land, edge)), further_locales(spec)));
    }
    explorer.world
}

fn further_locales(spec: &Spec) -> usize {
    spec.locales.div_ceil(4)
}

/// Each locale's entry and its search's. Home is 1, and the two of a pair lie about half the book apart.
fn shuffled_entries(count: usize, dice: &mut Dice) -> Vec<(usize, usize)> {
    let mut later: Vec<usize> = (count + 1..=2 * count).collect();
    later.chunks_mut(count.div_ceil(4)).for_each(|run| dice.shuffle(run));
    let either_way = |(early, late)| if early == 1 || dice.chance(0.5) { (early, late) } else { (late, early) };
    let mut pairs: Vec<(usize, usize)> = (1..).zip(later).map(either_way).collect();
    dice.shuffle(&mut pairs[1..]);
    pairs
}

/// How a locale is first come to.
#[derive(Clone, Copy)]
enum Arrival {
    Born,
    /// With the route back.
    Route(Trek),
    /// After months of travel in this direction.
    Edge(Direction),
}

struct Explorer<'a> {
    spec: &'a Spec,
    seed: Seed,
    numbers: Vec<(usize, usize)>,
    namer: Namer,
    world: Wilds,
}

impl Explorer<'_> {
    /// Rolls the land round the locale `first`, which is home or an edge of another land, with `count` more locales.
    /// Returns its edges in a random order, each as the indices of its locale, its land and itself.
    fn add_territory(
        &mut self,
        first: usize,
        past: Option<(usize, usize)>,
        count: usize,
    ) -> Vec<(usize, usize, usize)> {
        let index = self.world.territories.len();
        let seed = self.seed.child("territory").nth(index);
        let (tables, mut dice) = (&self.spec.tables, seed.dice("land"));
        let mut roll = |table| tables.get(table).roll(&mut dice).0;
        let past = past.map(|(land, edge)| &self.world.territories[land].edges[edge]);
        let behind = past.map(|edge| edge.direction.opposite());
        let climate = roll("climate");
        let (elevation, cover) =
            past.map_or_else(|| (roll("elevation"), roll("cover")), |edge| (edge.elevation, edge.cover));
        let mut survey = Findings::new(seed.dice("details"));
        survey.land(climate, elevation);

        let (mut edges, mut found) = (Vec::new(), Vec::new());
        for direction in Direction::CARDINAL.into_iter().filter(|direction| Some(*direction) != behind) {
            let locale = self.add_locale(index + 1, Arrival::Edge(direction));
            let (months, entry) =
                (seed.child(direction.name()).dice("months").roll(2, 6), self.world.locales[locale].entry);
            found.push((locale, index, edges.len()));
            edges.push(Frontier { direction, months, elevation: roll("elevation"), cover: roll("cover"), entry });
        }
        let entry = self.world.locales[first].entry;
        self.world.territories.push(Territory { climate, elevation, cover, details: survey.details, entry, edges });
        self.spread_from(first, index + 1, count, &mut seed.dice("spread"));
        seed.dice("onward").shuffle(&mut found);
        found
    }

    /// Follows the first locale's routes, then others at random, so that some trails run far.
    fn spread_from(&mut self, first: usize, territory: usize, count: usize, dice: &mut Dice) {
        let (mut open, mut blocked) = (Vec::new(), Vec::new());
        let mut newest = first;
        for _ in 0..count {
            let locale = &self.world.locales[newest];
            for (index, route) in locale.routes.iter().enumerate().filter(|(_, route)| !route.back) {
                let is_blocked = route.obstacle == Some(Obstacle::Mountain) && !locale.details.has("pass");
                if is_blocked { &mut blocked } else { &mut open }.push((newest, index));
            }
            // Where mountains would close every way, the last of them has a pass after all.
            if let Some((locale, route)) = blocked.pop_if(|_| open.is_empty()) {
                self.world.locales[locale].details.set("pass", Detail::Flag(true));
                open.push((locale, route));
            }
            let from_first = open.iter().take(4).position(|&(locale, _)| locale == first);
            let (locale, route) = match from_first {
                Some(index) => open.remove(index),
                None => open.swap_remove(dice.below(open.len())),
            };
            newest = self.follow(locale, route, territory);
        }
    }

    fn follow(&mut self, from: usize, route: usize, territory: usize) -> usize {
        let Trek { direction, days, .. } = self.world.locales[from].routes[route];
        let entry = Some(self.world.locales[from].entry);
        let back = Trek { direction: direction.opposite(), days, entry, back: true, obstacle: None };
        let reached = self.add_locale(territory, Arrival::Route(back));
        self.world.locales[from].routes[route].entry = Some(self.world.locales[reached].entry);
        reached
    }

    /// Returns its index.
    fn add_locale(&mut self, territory: usize, arrival: Arrival) -> usize {
        let index = self.world.locales.len();
        let (seed, is_home) = (self.seed.child("locale").nth(index), matches!(arrival, Arrival::Born));
        let roll = |table| fold(&self.spec.tables.get(table).roll(&mut seed.dice(table)).1.text);
        let (terrain, landmark) = (roll("terrain"), if is_home { "settlement".to_owned() } else { roll("landmark") });
        let mut survey = Findings::new(seed.dice("details"));
        survey.terrain(&terrain);
        survey.landmark(&landmark, &terrain, is_home);
        let Findings { details, finds, .. } = survey;

        let name = (landmark == "settlement").then(|| self.namer.name(subject(&details), &mut seed.dice("name")));
        let obstacle = (terrain == "mountain").then_some(Obstacle::Mountain);
        let obstacle = obstacle.or(details.has("thicket").then_some(Obstacle::Thicket));
        let routes = roll_routes(arrival, obstacle, &mut seed.dice("routes"));
        let ((entry, search_entry), entrances) = (self.numbers[index], finds.iter().map(|find| find.entrances).sum());
        let locale =
            Locale { entry, territory, search_entry, terrain, landmark, name, details, entrances, finds, routes };
        self.world.locales.push(locale);
        index
    }
}

fn subject(settlement: &Details) -> Subject {
    Subject::Feature(match settlement.get("size") {
        Some(Detail::Size(SettlementSize::City)) => Feature::City,
        Some(Detail::Size(SettlementSize::Town)) => Feature::Town,
        _ => Feature::Village,
    })
}

/// The routes onward, clockwise from north and one of them past the obstacle, then any route back.
fn roll_routes(arrival: Arrival, obstacle: Option<Obstacle>, dice: &mut Dice) -> Vec<Trek> {
    let away_from = |behind| Direction::ALL.iter().copied().filter(|&direction| direction != behind).collect();
    let (mut directions, count, back): (Vec<Direction>, _, _) = match arrival {
        Arrival::Born => (Direction::CARDINAL.to_vec(), 4, None),
        Arrival::Route(back) => (away_from(back.direction), dice.d(3), Some(back)),
        Arrival::Edge(direction) => (away_from(direction.opposite()), dice.d(3), None),
    };
    dice.shuffle(&mut directions);
    let route = |direction| Trek { direction, days: dice.d(6), entry: None, back: false, obstacle: None };
    let mut routes: Vec<Trek> = directions.into_iter().take(count as usize).map(route).collect();
    routes[0].obstacle = obstacle;
    routes.order_by_key(|route| route.direction);
    routes.extend(back);
    routes
}

pub struct Spec {
    pub locales: usize,
    pub territories: usize,
    pub is_blank: bool,
    pub tables: Tables,
}
