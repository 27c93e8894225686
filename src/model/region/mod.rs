//! A map as plain data: what generating or importing gives, and drawing takes.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::coordinates::{FURTHEST, Notation, number, parse_cell, parse_range};
use super::{Course, Feature, Terrain, Way};
use crate::base::{Area, Cell, Colour, HexGrid, named};

pub mod coordinates;
pub mod saved;

/// The `name_size` of an ordinary name. The scale is Text Mapper's.
pub const USUAL_NAME_SIZE: u32 = 20;
/// In hexes: how far past its own a map is drawn, for the sake of a path.
const MARGIN: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Known(Terrain),
    /// One of the user's `terrains`.
    Own(Arc<str>),
}

impl Ground {
    pub fn name(&self) -> &str {
        match self {
            Self::Known(terrain) => terrain.name(),
            Self::Own(name) => name,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub order: usize,
    pub dice: i32,
    pub modifier: i32,
}

/// What is in one hex.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Site {
    pub ground: Option<Ground>,
    /// Hills or mountains with trees on them.
    pub wooded: bool,
    /// The colour that an imported file gave to a hex of no known terrain.
    pub tint: Option<Colour>,
    pub feature: Option<Feature>,
    /// One of the user's `symbols`, which stands on a [`Feature::Marker`].
    pub symbol: Option<Arc<str>>,
    pub name: Option<String>,
    pub name_size: Option<u32>,
    /// Keeps the feature and the name off the players' map.
    pub secret: bool,
    pub elevation: Option<f64>,
    pub roll: Option<Roll>,
    pub population: Population,
    /// As rolled, or as a file gave it.
    pub lairs: Option<u32>,
    /// For the referee's key.
    pub note: Option<String>,
}

impl Site {
    pub fn terrain(&self) -> Option<Terrain> {
        match self.ground {
            Some(Ground::Known(terrain)) => Some(terrain),
            _ => None,
        }
    }

    /// As the user would type it.
    pub fn feature_name(&self) -> Option<&str> {
        self.symbol.as_deref().or(self.feature.map(Feature::name))
    }

    pub fn is_water(&self) -> bool {
        self.terrain() == Some(Terrain::Water)
    }

    /// Whether it holds something that the players are not to see.
    pub fn is_hidden(&self) -> bool {
        self.secret && (self.feature.is_some() || self.name.is_some()) || self.feature == Some(Feature::Lair)
    }

    /// A lair that is drawn counts, whatever was rolled.
    pub fn lair_count(&self) -> u32 {
        self.lairs.unwrap_or(0).max(u32::from(self.feature == Some(Feature::Lair)))
    }

    pub fn has_ground_of(&self, other: &Self) -> bool {
        self.ground == other.ground && self.tint == other.tint
    }

    pub fn take_ground(&mut self, other: &Self) {
        (self.ground, self.wooded, self.tint) = (other.ground.clone(), other.wooded, other.tint);
    }

    /// The neighbour whose ground is the commonest. A port stands on the shore, however much sea lies round it.
    pub fn likeliest_ground<'a>(&self, neighbours: impl Iterator<Item = &'a Self>) -> Option<&'a Self> {
        let around: Vec<&Self> = neighbours.filter(|site| site.ground.is_some() || site.tint.is_some()).collect();
        let alike = |site: &Self| around.iter().filter(|other| other.has_ground_of(site)).count();
        around.iter().copied().max_by_key(|site| (!(self.feature.is_some() && site.is_water()), alike(site)))
    }

    pub fn is_settled(&self) -> bool {
        self.feature.is_some_and(Feature::is_settled)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub grid: HexGrid,
    pub area: Area,
    /// 0 but for the further levels of an import.
    pub level: i32,
    /// In the order of `area`'s cells. A ragged map has gaps.
    sites: Vec<Option<Site>>,
    pub courses: Vec<Course>,
}

impl Region {
    /// A map that has room for `area`, and no hex yet.
    pub fn new(grid: HexGrid, area: Area) -> Self {
        Self { grid, area, level: 0, sites: vec![None; area.count()], courses: Vec::new() }
    }

    pub fn site(&self, cell: Cell) -> Option<&Site> {
        self.sites[self.area.index(cell)?].as_ref()
    }

    /// Makes the hex if the map lacks it. The cell must be in the map's area.
    pub fn site_mut(&mut self, cell: Cell) -> &mut Site {
        let index = self.area.index(cell).expect("cells are checked against the map's area");
        self.sites[index].get_or_insert_default()
    }

    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.site(cell)?.terrain()
    }

    pub fn sites(&self) -> impl Iterator<Item = (Cell, &Site)> {
        self.area.cells().zip(&self.sites).filter_map(|(cell, site)| Some((cell, site.as_ref()?)))
    }

    pub fn sites_mut(&mut self) -> impl Iterator<Item = (Cell, &mut Site)> {
        self.area.cells().zip(&mut self.sites).filter_map(|(cell, site)| Some((cell, site.as_mut()?)))
    }

    /// Whether a path that misses the map is near enough to be drawn on blank hexes beside it.
    pub fn has_margin_for(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.with_margin().contains(cell))
    }

    /// The hexes that the map lacks and its paths need. A path that only ends past the edge runs off it.
    pub fn blanks(&self) -> BTreeSet<Cell> {
        let mut blanks = BTreeSet::new();
        for Course { stops: cells, .. } in &self.courses {
            if cells.iter().any(|&cell| self.site(cell).is_some()) {
                blanks.extend(cells.iter().skip(1).rev().skip(1));
            } else if self.has_margin_for(cells) {
                blanks.extend(cells);
            }
        }
        blanks.retain(|&cell| self.site(cell).is_none() && self.with_margin().contains(cell));
        blanks
    }

    fn with_margin(&self) -> Area {
        let moved = |cell: Cell, by: i32| Cell::new(cell.column + by, cell.row + by);
        Area { first: moved(self.area.first, -MARGIN), last: moved(self.area.last, MARGIN) }
    }

    pub fn courses_of(&self, way: Way) -> impl Iterator<Item = &Course> {
        self.courses.iter().filter(move |course| course.way == way)
    }

    /// For each cell of `area`, how many courses of this way pass through it.
    pub fn crossings(&self, way: Way, area: Area) -> Vec<u8> {
        let mut counts = vec![0_u8; area.count()];
        for index in self.courses_of(way).flat_map(|course| &course.stops).filter_map(|&cell| area.index(cell)) {
            counts[index] = counts[index].saturating_add(1);
        }
        counts
    }
}

/// A job's content: one map, or one for each level of an import.
#[derive(Clone, Debug, PartialEq)]
pub struct Atlas {
    /// Never empty.
    pub maps: Vec<Region>,
    /// The title, if the user gives none.
    pub realm: Option<String>,
    /// Whether columns have letters. An imported file's keep their numbers.
    pub is_lettered: bool,
}

impl Atlas {
    pub fn area(&self) -> Area {
        self.maps.iter().map(|map| map.area).fold(self.maps[0].area, Area::union)
    }

    pub fn notation(&self) -> Notation {
        if self.is_lettered { Notation::Letters } else { Notation::digits_for(self.area()) }
    }
}

/// What the user sets in one hex. The outer `None` leaves a thing as it is, and the inner one removes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub ground: Option<Option<Ground>>,
    pub feature: Option<Option<Feature>>,
    /// It comes and goes with the feature.
    pub symbol: Option<Arc<str>>,
    pub name: Option<Option<String>>,
    pub secret: Option<bool>,
    pub lairs: Option<u32>,
    pub note: Option<Option<String>>,
}

impl Change {
    pub fn merge(&mut self, later: Self) {
        *self = Self {
            ground: later.ground.or(self.ground.take()),
            feature: later.feature.or(self.feature),
            symbol: if later.feature.is_some() { later.symbol } else { self.symbol.take() },
            lairs: later.lairs.or(self.lairs),
            note: later.note.or(self.note.take()),
            name: later.name.or(self.name.take()),
            secret: later.secret.or(self.secret),
        };
    }

    pub fn apply(&self, site: &mut Site) {
        if let Some(ground) = &self.ground {
            (site.ground, site.wooded, site.tint) = (ground.clone(), false, None);
        }
        let is_cleared = self.lairs == Some(0) && site.feature == Some(Feature::Lair);
        if let Some(feature) = self.feature.or(is_cleared.then_some(None)) {
            if feature.is_none() && site.feature.is_some() {
                site.name = None;
            }
            (site.feature, site.symbol) = (feature, self.symbol.clone());
        }
        if let Some(name) = &self.name {
            site.name.clone_from(name);
        }
        if let Some(note) = &self.note {
            site.note.clone_from(note);
        }
        (site.secret, site.lairs) = (self.secret.unwrap_or(site.secret), self.lairs.or(site.lairs));
    }
}

named! {
    #[derive(Default)]
    pub enum Population {
        #[default]
        Wild = "wild" | "wilderness",
        Patrolled = "patrolled",
        Dense = "dense" | "settled",
    }
}

/// Which hexes of the first map's area the players have explored.
pub type Revealed = [bool];

/// The runs of a course that pass `is_shown`, each with the hex before and after it, which show where it goes.
pub fn stretches(cells: &[Cell], is_shown: impl Fn(Cell) -> bool) -> Vec<&[Cell]> {
    let (mut start, mut stretches) = (0_usize, Vec::new());
    for run in cells.chunk_by(|&one, &other| is_shown(one) == is_shown(other)) {
        if is_shown(run[0]) {
            stretches.push(&cells[start.saturating_sub(1)..(start + run.len() + 1).min(cells.len())]);
        }
        start += run.len();
    }
    stretches
}
