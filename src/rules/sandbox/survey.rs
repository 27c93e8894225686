//! What the map says of each hex.

use std::collections::BTreeSet;

use crate::base::{Area, Cell, Named};
use crate::model::bestiary::Species;
use crate::model::region::{Region, USUAL_NAME_SIZE};
use crate::model::sandbox::Role;
use crate::model::{Feature, Terrain, Way};
use crate::rules::composer::Facts;

/// A hex that gets an entry.
#[derive(Clone)]
pub struct Spot {
    pub cell: Cell,
    pub role: Role,
    /// None for the user's own terrains.
    pub terrain: Option<Terrain>,
    pub feature: Option<Feature>,
    /// Its own, and not that of the country round it.
    pub name: Option<String>,
    pub lairs: u32,
    /// The conditions `river`, `road` and `shore`, where they hold.
    beside: Vec<&'static str>,
}

impl Spot {
    pub fn bare(cell: Cell) -> Self {
        Self { cell, role: Role::Landmark, terrain: None, feature: None, name: None, lairs: 0, beside: Vec::new() }
    }

    /// For creatures that the hex is not named after.
    pub fn nameless(&self) -> Self {
        Self { name: None, ..self.clone() }
    }

    pub fn is_named_for(&self, species: &Species) -> bool {
        let names = self.name.iter().filter(|_| self.feature == Some(Feature::Lair));
        names.flat_map(|name| name.split([' ', '’'])).any(|word| species.name.eq_ignore_ascii_case(word))
    }

    /// Whether what was written for one is true of the other.
    pub fn is_like(&self, other: &Self) -> bool {
        self.role == other.role
            && (self.role == Role::Settlement || self.terrain == other.terrain)
            && (self.role != Role::Site || self.feature == other.feature)
    }

    /// The lairs that get only a clause.
    pub fn lesser_lairs(&self) -> u32 {
        self.lairs.saturating_sub(u32::from(self.role == Role::Lair))
    }

    /// The first of its terrain's conditions.
    pub fn ground(&self) -> Option<&'static str> {
        self.land().first().copied()
    }

    /// Those that hold in all of these, with `harsh` and `tropic` if they hold in any.
    pub fn shared_facts(spots: &[&Self]) -> Facts {
        let holds = |name: &&str| {
            ["harsh", "tropic"].contains(name)
                || spots.iter().all(|it| it.land().contains(name) || it.beside.contains(name))
        };
        let all = spots.iter().flat_map(|spot| spot.land().iter().chain(&spot.beside)).copied();
        all.filter(holds).fold(Facts::new(), |facts, name| facts.flag(name, true))
    }

    fn land(&self) -> &'static [&'static str] {
        use Terrain::*;
        match self.terrain.map(Terrain::like) {
            Some(Plains | Farmland | Scrub) => &["open", "mild"],
            Some(Forest) => &["wood", "mild"],
            Some(Jungle) => &["wood", "tropic"],
            Some(Hills) => &["high", "mild"],
            Some(Mountains) => &["high", "harsh"],
            Some(Marsh) => &["wet"],
            Some(Desert) => &["dry", "harsh"],
            Some(Tundra | Ice) => &["cold", "harsh"],
            _ => &[],
        }
    }

    pub fn facts(&self) -> Facts {
        let place: &[&str] = match self.feature {
            Some(Feature::Town | Feature::City) => &["town"],
            Some(Feature::Village | Feature::Castle) if self.role == Role::Settlement => &[],
            _ if self.role == Role::Settlement => &["camp"],
            Some(Feature::Ford | Feature::Bridge) => &["crossing", "known"],
            // `inn` is the name of home's.
            Some(Feature::Inn) => &["wayside inn", "known"],
            Some(Feature::Dungeon) => &["ruin", "known"],
            Some(Feature::Marker | Feature::Lair) | None => &[],
            Some(feature) => &[feature.spellings()[0], "known"],
        };
        self.land().iter().chain(place).chain(&self.beside).fold(Facts::new(), |facts, name| facts.flag(name, true))
    }
}

/// One stage of a map. It sees nothing outside that, since later stages must not change it.
pub struct Survey<'a> {
    map: &'a Region,
    area: Area,
    home: Option<Cell>,
    rivers: Vec<u8>,
    roads: Vec<u8>,
}

impl<'a> Survey<'a> {
    pub fn new(map: &'a Region, area: Area, home: Option<Cell>) -> Self {
        Self { map, area, home, rivers: map.crossings(Way::River, area), roads: map.crossings(Way::Road, area) }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.area.cells().filter_map(|cell| self.spot(cell))
    }

    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        let (site, index) = (self.map.site(cell)?, self.area.index(cell)?);
        let is_place = site.feature.is_some() || site.name_size.is_none_or(|size| size <= USUAL_NAME_SIZE);
        let (name, lairs) = (site.name.clone().filter(|_| is_place), site.lair_count());
        let role = match site.feature {
            _ if self.home == Some(cell) => Role::Settlement,
            Some(feature) if feature.is_settlement() => Role::Settlement,
            Some(Feature::Lair) => Role::Lair,
            Some(_) => Role::Site,
            None if lairs > 0 => Role::Lair,
            None if site.is_water() => return None,
            None if name.is_some() => Role::Site,
            None if site.ground.is_some() || site.tint.is_some() => Role::Landmark,
            None => return None,
        };
        let is_water = |near: &Cell| self.area.contains(*near) && self.map.terrain(*near) == Some(Terrain::Water);
        // A later stage may lead a river or a road on to the rim.
        let is_inland = !self.area.is_on_rim(cell);
        let beside = [
            ("river", is_inland && self.rivers[index] > 0),
            ("road", is_inland && self.roads[index] > 0),
            ("shore", self.map.grid.neighbours(cell).iter().any(is_water)),
        ];
        let beside = beside.into_iter().filter_map(|(name, is_so)| is_so.then_some(name)).collect();
        Some(Spot { cell, role, terrain: site.terrain(), feature: site.feature, name, lairs, beside })
    }

    /// The hexes of the largest piece of land.
    fn mainland(&self) -> BTreeSet<Cell> {
        let is_land = |cell: &Cell| self.map.site(*cell).is_some_and(|site| !site.is_water());
        let (mut left, mut largest) = (BTreeSet::from_iter(self.area.cells().filter(is_land)), BTreeSet::new());
        while let Some(first) = left.pop_first() {
            let (mut piece, mut open) = (BTreeSet::new(), vec![first]);
            while let Some(cell) = open.pop() {
                piece.insert(cell);
                open.extend(self.map.grid.neighbours(cell).into_iter().filter(|near| left.remove(near)));
            }
            largest = std::cmp::max_by_key(piece, largest, BTreeSet::len);
        }
        largest
    }

    /// The settlement with the fewest lairs near it, on the mainland if that has one. On a map with none, the likeliest hex for a trading post.
    pub fn safest(&self) -> Option<Cell> {
        let (grid, mainland) = (self.map.grid, self.mainland());
        let danger = |spot: &Spot| {
            let near = grid.within(spot.cell, 2).filter(|&near| self.area.contains(near));
            let lairs = |near: Cell| self.map.site(near).map_or(0, |site| site.lair_count());
            near.map(|near| u64::from(lairs(near)) * (3 - grid.distance(near, spot.cell) as u64)).sum::<u64>()
        };
        let rank = |spot: &Spot| match spot.role {
            _ if self.map.site(spot.cell).is_some_and(|site| site.is_hidden()) => 6,
            Role::Settlement => 0,
            _ if spot.feature == Some(Feature::Castle) => 1,
            Role::Landmark if !self.area.is_on_rim(spot.cell) => 2,
            Role::Landmark => 3,
            Role::Lair => 4,
            Role::Site => 5,
        };
        let safest = self
            .spots()
            .min_by_key(|spot| (rank(spot), !mainland.contains(&spot.cell), danger(spot)))
            .map(|spot| spot.cell);
        // Open sea and bare hex paper still have room for that.
        let middle = self.area.cell(self.area.count() / 2);
        let hexes = self.area.cells().filter(|&cell| self.map.site(cell).is_some());
        safest.or_else(|| hexes.min_by_key(|&cell| grid.distance(cell, middle)))
    }
}
