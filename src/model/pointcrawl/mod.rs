//! A pointcrawl as plain data: its regions, and the paths between them.

pub mod provinces;

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::tables::rolls::Rolls;
use super::{Feature, Terrain, Way};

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
