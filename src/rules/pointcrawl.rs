//! Rolls the regions, and the paths between them.

use std::collections::{BTreeSet, VecDeque};

use super::names::{Namer, Subject};
use super::tables::Dealer;
use crate::base::{Dice, Named, Problem, Result, Seed, Sort, quoted};
use crate::model::pointcrawl::{Crawl, Pair, Passage, Province, Provinces, Settlement, Sight, pair};
use crate::model::tables::{DiceTable, Row, Tables};
use crate::model::{Feature, Terrain};

pub fn roll(spec: &Spec, seed: Seed) -> Crawl {
    let grid = spec.grid;
    let mut dice = seed.dice("start");
    let start = if grid.is_usual() { dice.roll(3, 6) } else { dice.d(grid.count() as u32) } as usize;
    let mut surveyor = Surveyor { spec, dealer: Dealer::default(), namer: Namer::default(), names: BTreeSet::new() };
    let region = |number| surveyor.region(number, number == start, seed.child("region").nth(number));
    let regions: Vec<Province> = grid.numbers().map(region).collect();
    let roads = roll_roads(grid, &regions, seed.child("roads"));
    let path = |(from, to): (usize, usize)| {
        let seed = seed.child("path").nth(from).nth(to);
        (pair(from, to), roll_path(&regions[from - 1], to, roads.contains(&pair(from, to)), seed))
    };
    let paths = paths_outward(grid, start).into_iter().map(path).collect();
    Crawl { start: Some(start), regions, paths }
}

/// Remembers what the regions so far have used, so that the next has something else.
struct Surveyor<'a> {
    spec: &'a Spec,
    dealer: Dealer<'a>,
    namer: Namer,
    names: BTreeSet<String>,
}

impl Surveyor<'_> {
    fn region(&mut self, number: usize, is_start: bool, seed: Seed) -> Province {
        let (kind, _) = self.spec.tables.get("region types").roll(&mut seed.dice("type"));
        let terrains = self.spec.terrains_of(kind);
        let name = self.name(number, terrains[0], &mut seed.dice("name"));
        let settlement = self.settlement(is_start, &mut seed.dice("settlement"));
        Province { number, name, kind, terrains, settlement, points: self.points(terrains, &mut seed.dice("points")) }
    }

    fn name(&mut self, number: usize, terrain: Terrain, dice: &mut Dice) -> String {
        let (firsts, lasts) = (self.spec.tables.get("region names"), self.spec.table_for(terrain, "names"));
        let mut name = String::new();
        for _ in 0..20 {
            name = format!("{} {}", self.dealer.deal(firsts, dice).text, self.dealer.deal(lasts, dice).text);
            if self.names.insert(name.clone()) {
                return name;
            }
        }
        format!("{name} {number}")
    }

    fn settlement(&mut self, is_start: bool, dice: &mut Dice) -> Option<Settlement> {
        let rank = if is_start { dice.d(3) } else { dice.d(6).saturating_sub(3) };
        let size = Feature::SETTLEMENTS[rank.checked_sub(1)? as usize];
        Some(Settlement { size, name: self.namer.name(Subject::Feature(size), dice) })
    }

    fn points(&mut self, terrains: [Terrain; 3], dice: &mut Dice) -> Vec<Sight> {
        let mut points: Vec<Sight> = Vec::new();
        for _ in 0..dice.d(3) {
            let terrain = roll_terrain(terrains, dice);
            let row: &Row = self.dealer.deal(self.spec.table_for(terrain, "places"), dice);
            let name = row.name().unwrap_or(row.text.trim_end_matches('.')).replace(['{', '}'], "");
            if points.iter().all(|point| point.name != name) {
                points.push(Sight { name, terrain, rolls: row.rolls.clone() });
            }
        }
        points
    }
}

fn roll_terrain([dominant, secondary, minor]: [Terrain; 3], dice: &mut Dice) -> Terrain {
    match dice.d(6) {
        1..=3 => dominant,
        4..=5 => secondary,
        _ => minor,
    }
}

fn roll_roads(grid: Provinces, regions: &[Province], seed: Seed) -> BTreeSet<Pair> {
    let mut roads = BTreeSet::new();
    for region in regions.iter().filter(|region| region.settlement.is_some()) {
        let mut dice = seed.nth(region.number).dice("roads");
        let mut ways: Vec<Pair> = grid.neighbours(region.number).map(|(_, to)| pair(region.number, to)).collect();
        dice.shuffle(&mut ways);
        roads.extend(ways.into_iter().take(dice.d(3) as usize));
    }
    roads
}

/// Each path once, from the end that a traveller who sets out from `start` would come to first.
fn paths_outward(grid: Provinces, start: usize) -> Vec<(usize, usize)> {
    let (mut paths, mut left_behind, mut waiting) = (Vec::new(), BTreeSet::new(), VecDeque::from([start]));
    while let Some(from) = waiting.pop_front() {
        if left_behind.insert(from) {
            for (_, to) in grid.neighbours(from).filter(|(_, to)| !left_behind.contains(to)) {
                paths.push((from, to));
                waiting.push_back(to);
            }
        }
    }
    paths
}

fn roll_path(from: &Province, to: usize, has_road: bool, seed: Seed) -> Passage {
    let mut dice = seed.dice("days");
    let days = dice.d(6);
    let terrain = (0..days).map(|_| roll_terrain(from.terrains, &mut dice)).collect();
    let (road_days, ferry) =
        (has_road.then_some(f64::from(days) / 2.0), (!has_road).then(|| seed.dice("fare").roll(3, 6)));
    Passage { from: from.number, to, days, terrain, road_days, ferry }
}

pub struct Spec {
    pub grid: Provinces,
    pub is_blank: bool,
    pub tables: Tables,
}

pub fn parse_terrains(row: &Row) -> Result<[Terrain; 3]> {
    let terrain = |typed: &str| {
        let unknown = || Problem::unknown("terrain", typed, Terrain::NAMES.iter().copied()).at(&row.place);
        Terrain::from_name(typed).ok_or_else(unknown)
    };
    let words = row.text.split([',', ';', '/', ' ']).filter(|word| !word.is_empty());
    words.map(terrain).collect::<Result<Vec<_>>>()?.try_into().map_err(|_| {
        let problem = row.place.problem(format!("{} is not three terrains", quoted(&row.text)));
        problem.hint("give the dominant, secondary and minor one, like `marsh, plains, forest`")
    })
}

impl Spec {
    /// The dominant, secondary and minor terrain of a type of region.
    pub fn terrains_of(&self, kind: u32) -> [Terrain; 3] {
        parse_terrains(self.tables.get("region types").row(kind)).expect("the types were checked")
    }

    /// All that any region can have, from low ground to high.
    pub fn terrains(&self) -> Vec<Terrain> {
        let types = self.tables.get("region types").rows.iter();
        let mut all: Vec<Terrain> = types.flat_map(|row| self.terrains_of(*row.rolls.start())).collect();
        all.order_by(Ord::cmp);
        all.dedup();
        all
    }

    /// "marsh hazards", "forest names".
    pub fn table_for(&self, place: impl std::fmt::Display, subject: &str) -> &DiceTable {
        self.tables.get(&format!("{place} {subject}"))
    }
}
