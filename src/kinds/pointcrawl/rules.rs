//! Rolls the regions, and the paths between them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Serialize, Serializer};

use super::grid::Grid;
use super::settings::Spec;
use crate::dice::{Dice, Seed};
use crate::kinds::crawl::rolls::Rolls;
use crate::kinds::crawl::{Dealer, Row};
use crate::land::{Feature, Terrain};
use crate::names::{Namer, Subject};

const SETTLEMENTS: [Feature; 3] = [Feature::Village, Feature::Town, Feature::City];

#[derive(Default, Serialize)]
pub struct Crawl {
    pub start: Option<usize>,
    pub regions: Vec<Region>,
    #[serde(serialize_with = "as_list")]
    pub paths: BTreeMap<Pair, Path>,
}

/// Two regions, the lower first.
type Pair = (usize, usize);

#[derive(Serialize)]
pub struct Region {
    pub number: usize,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u32,
    /// Dominant, secondary and minor.
    pub terrains: [Terrain; 3],
    pub settlement: Option<Settlement>,
    pub points: Vec<Point>,
}

#[derive(Serialize)]
pub struct Settlement {
    #[serde(rename = "type")]
    pub size: Feature,
    pub name: String,
}

/// A point of interest: an entry in its terrain's table of places.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Point {
    pub name: String,
    #[serde(skip)]
    pub terrain: Terrain,
    #[serde(skip)]
    pub rolls: Rolls,
}

#[derive(Serialize)]
pub struct Path {
    /// The region that it was rolled from.
    pub from: usize,
    pub to: usize,
    pub days: u32,
    pub terrain: Vec<Terrain>,
    pub road_days: Option<f64>,
    /// The fare, where there is no bridge.
    pub ferry: Option<u32>,
}

impl Crawl {
    pub fn region(&self, number: usize) -> Option<&Region> {
        self.regions.get(number - 1)
    }

    pub fn path(&self, one: usize, other: usize) -> Option<&Path> {
        self.paths.get(&pair(one, other))
    }
}

impl Path {
    /// Each day's terrain, for one who sets out from `region`.
    pub fn terrain_from(&self, region: usize) -> Vec<Terrain> {
        if region == self.from { self.terrain.clone() } else { self.terrain.iter().rev().copied().collect() }
    }

    /// Its days by road if it has one, as printed: "1½".
    pub fn written_road_days(&self) -> Option<String> {
        self.road_days.map(|_| match (self.days / 2, self.days % 2) {
            (0, _) => "½".to_owned(),
            (whole, 0) => whole.to_string(),
            (whole, _) => format!("{whole}½"),
        })
    }
}

pub fn roll(spec: &Spec, seed: Seed) -> Crawl {
    let grid = spec.grid;
    let mut dice = seed.dice("start");
    let start = if grid.is_usual() { dice.roll(3, 6) } else { dice.d(grid.count() as u32) } as usize;
    let mut surveyor = Surveyor { spec, dealer: Dealer::default(), namer: Namer::default(), names: BTreeSet::new() };
    let region = |number| surveyor.region(number, number == start, seed.child("region").nth(number));
    let regions: Vec<Region> = grid.numbers().map(region).collect();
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
    fn region(&mut self, number: usize, is_start: bool, seed: Seed) -> Region {
        let (kind, _) = self.spec.tables.get("region types").roll(&mut seed.dice("type"));
        let terrains = self.spec.terrains_of(kind);
        let name = self.name(number, terrains[0], &mut seed.dice("name"));
        let settlement = self.settlement(is_start, &mut seed.dice("settlement"));
        Region { number, name, kind, terrains, settlement, points: self.points(terrains, &mut seed.dice("points")) }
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
        let size = SETTLEMENTS[rank.checked_sub(1)? as usize];
        Some(Settlement { size, name: self.namer.name(Subject::Feature(size), dice) })
    }

    fn points(&mut self, terrains: [Terrain; 3], dice: &mut Dice) -> Vec<Point> {
        let mut points: Vec<Point> = Vec::new();
        for _ in 0..dice.d(3) {
            let terrain = roll_terrain(terrains, dice);
            let row: &Row = self.dealer.deal(self.spec.table_for(terrain, "places"), dice);
            let name = row.name().unwrap_or(row.text.trim_end_matches('.')).replace(['{', '}'], "");
            if points.iter().all(|point| point.name != name) {
                points.push(Point { name, terrain, rolls: row.rolls.clone() });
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

fn roll_roads(grid: Grid, regions: &[Region], seed: Seed) -> BTreeSet<Pair> {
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
fn paths_outward(grid: Grid, start: usize) -> Vec<(usize, usize)> {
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

fn roll_path(from: &Region, to: usize, has_road: bool, seed: Seed) -> Path {
    let mut dice = seed.dice("days");
    let days = dice.d(6);
    let terrain = (0..days).map(|_| roll_terrain(from.terrains, &mut dice)).collect();
    let (road_days, ferry) =
        (has_road.then_some(f64::from(days) / 2.0), (!has_road).then(|| seed.dice("fare").roll(3, 6)));
    Path { from: from.number, to, days, terrain, road_days, ferry }
}

fn pair(one: usize, other: usize) -> Pair {
    (one.min(other), one.max(other))
}

fn as_list<S: Serializer>(paths: &BTreeMap<Pair, Path>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.values())
}
