//! A pointcrawl as plain data: its regions, and the paths between them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use crate::base::{Named, named};
use crate::model::compass::Direction;
use crate::model::tables::rolls::Rolls;
use crate::model::{Feature, Terrain, Way};

#[derive(Default, Serialize)]
pub struct Crawl {
    pub start: Option<usize>,
    pub regions: Vec<Province>,
    #[serde(serialize_with = "as_list")]
    pub paths: BTreeMap<Pair, Passage>,
}

/// Two regions, the lower first.
pub type Pair = (usize, usize);

#[derive(Serialize)]
pub struct Province {
    pub number: usize,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u32,
    /// Dominant, secondary and minor.
    pub terrains: [Terrain; 3],
    pub settlement: Option<Settlement>,
    pub points: Vec<Sight>,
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
pub struct Sight {
    pub name: String,
    #[serde(skip)]
    pub terrain: Terrain,
    #[serde(skip)]
    pub rolls: Rolls,
}

#[derive(Serialize)]
pub struct Passage {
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
    pub fn region(&self, number: usize) -> Option<&Province> {
        self.regions.get(number - 1)
    }

    pub fn path(&self, one: usize, other: usize) -> Option<&Passage> {
        self.paths.get(&pair(one, other))
    }
}

impl Passage {
    pub fn way(&self) -> Way {
        if self.road_days.is_some() { Way::Road } else { Way::Trail }
    }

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

pub fn pair(one: usize, other: usize) -> Pair {
    (one.min(other), one.max(other))
}

fn as_list<S: Serializer>(paths: &BTreeMap<Pair, Passage>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.values())
}

pub fn region_anchor(number: usize) -> String {
    format!("region-{number}")
}

named! {
    pub enum Edges { Stop = "stop", Wrap = "wrap" }
}

/// Which regions are neighbours. Regions count from 1, left to right and top to bottom.
#[derive(Clone, Copy, Debug)]
pub struct Provinces {
    pub columns: i32,
    pub rows: i32,
    pub edges: Edges,
}

impl Provinces {
    pub fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn numbers(self) -> RangeInclusive<usize> {
        1..=self.count()
    }

    /// The size on which 3d6 picks the start.
    pub fn is_usual(self) -> bool {
        (self.columns, self.rows) == (4, 5)
    }

    /// Its column and row, from 0.
    pub fn cell(self, region: usize) -> (i32, i32) {
        ((region as i32 - 1) % self.columns, (region as i32 - 1) / self.columns)
    }

    pub fn leaves_the_map(self, region: usize, direction: Direction) -> bool {
        let ((column, row), (right, down)) = (self.cell(region), direction.step());
        !(0..self.columns).contains(&(column + right)) || !(0..self.rows).contains(&(row + down))
    }

    /// Clockwise from north.
    pub fn neighbours(self, region: usize) -> impl Iterator<Item = (Direction, usize)> {
        let is_open =
            move |direction: &Direction| self.edges == Edges::Wrap || !self.leaves_the_map(region, *direction);
        Direction::ALL.iter().copied().filter(is_open).map(move |direction| {
            let (right, down) = direction.step();
            let index = (region as i32 - 1 + right + down * self.columns).rem_euclid(self.count() as i32);
            (direction, index as usize + 1)
        })
    }
}
