//! Makes a map from its settings.
//!
//! A map is made in stages: first its own columns and rows, then each strip of `extend`. A stage may read what earlier
//! ones made, but writes only its own hexes and knows nothing of later ones. That is why a map can grow without moving.

mod cover;
mod drainage;
mod landscape;
mod naming;
mod places;
pub mod players;
mod relief;
mod rivers;
mod roads;
pub mod spokes;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::cover::Climate;
use self::landscape::Landscape;
use self::rivers::Rivers;
use self::stage::Stage;
use super::lairs::{Odds, poisson};
use super::names::{Namer, Subject, Tongue};
use crate::base::{Area, Cell, HexGrid, Seed, Side};
use crate::model::region::{Change, Population, Region};
use crate::model::{Course, Terrain, Way};

#[derive(Clone, Debug)]
pub enum Method {
    Landscape { climate: Climate, water: f64 },
    Spokes(spokes::SpokeTable),
    Blank,
}

/// What a generated map is made from.
#[derive(Clone, Debug)]
pub struct Spec {
    pub grid: HexGrid,
    pub area: Area,
    pub extend: Vec<(Side, usize)>,
    pub method: Method,
    /// Whether to place settlements and other features, and to name things.
    pub features: bool,
}

/// What the user adds to a map, whether it is generated or imported.
#[derive(Clone, Debug, Default)]
pub struct Additions {
    /// Set before generating.
    pub hexes: BTreeMap<Cell, Change>,
    /// These take the place of the map's own.
    pub rivers: Option<Vec<Course>>,
    pub roads: Option<Vec<Course>>,
    /// Set last, so that they move nothing.
    pub edits: BTreeMap<Cell, Change>,
    pub added: Vec<Course>,
}

impl Spec {
    fn stages(&self, seed: Seed) -> impl Iterator<Item = Stage> {
        let mut known = self.area;
        let strips = self.extend.iter().map(move |&(side, count)| {
            let strip = known.beyond(side, count);
            known = known.union(strip);
            (strip, known)
        });
        let areas = [(self.area, self.area)].into_iter().chain(strips).enumerate();
        areas.map(move |(number, (area, known))| Stage { grid: self.grid, area, known, seed: seed.nth(number) })
    }

    /// Its first area, then each strip of `extend`.
    pub fn stage_areas(&self) -> Vec<Area> {
        self.stages(Seed::new("")).map(|stage| stage.area).collect()
    }

    /// The map's area with every strip of `extend`.
    pub fn whole_area(&self) -> Area {
        self.extend.iter().fold(self.area, |known, &(side, count)| known.union(known.beyond(side, count)))
    }

    fn tongue(&self) -> Tongue {
        if let Method::Landscape { climate, .. } = self.method { climate.tongue() } else { Tongue::Common }
    }

    /// A name for the whole map, which is its title if the user gives none.
    pub fn realm(&self, seed: Seed) -> Option<String> {
        let is_named = self.features && !matches!(self.method, Method::Blank);
        is_named.then(|| Namer::new(self.tongue()).name(Subject::Realm, &mut seed.dice("realm")))
    }
}

pub fn generate(spec: &Spec, additions: &Additions, seed: Seed) -> Region {
    let mut map = Region::new(spec.grid, spec.whole_area());
    replace_ways(&mut map, additions);
    let (mut landscape, mut namer) = (None, Namer::new(spec.tongue()));
    let mut rivers = Rivers::new(additions.rivers.is_none());
    let (mut exits, density) = (Vec::new(), places::density(spec.area));
    for stage in spec.stages(seed) {
        for cell in stage.area.cells() {
            let site = map.site_mut(cell);
            additions.hexes.get(&cell).inspect(|change| change.apply(site));
            site.name.iter().for_each(|name| namer.reserve(name));
        }
        match &spec.method {
            Method::Landscape { climate, water } => landscape
                .get_or_insert_with(|| Landscape::new(&stage, *climate, *water))
                .grow(&mut map, &stage, &mut rivers),
            Method::Spokes(table) => {
                spokes::roll(&mut map, &stage, table, spec.area);
                rivers.run_over_terrain(&mut map, &stage);
            }
            Method::Blank => {}
        }
        if !matches!(spec.method, Method::Blank) {
            if spec.features {
                places::settle(&mut map, &stage, &additions.hexes, density);
            }
            if spec.features && landscape.is_some() {
                places::farm(&mut map, &stage, &additions.hexes);
            }
            if additions.roads.is_none() {
                roads::build(&mut map, &stage, &mut exits);
            }
            if spec.features {
                naming::name(&mut map, &stage, &additions.hexes, &mut namer);
            }
        }
        populate(&mut map, stage.area);
    }
    if landscape.is_none() {
        map.sites_mut().for_each(|(_, site)| site.elevation = None);
    }
    edit(&mut map, additions);
    map
}

/// Gives the first of an import's maps what the settings add.
pub fn amend(maps: &mut [Region], additions: &Additions) {
    let [map, further @ ..] = maps else { return };
    further.iter_mut().for_each(|map| populate(map, map.area));
    additions.hexes.iter().for_each(|(&cell, change)| change.apply(map.site_mut(cell)));
    replace_ways(map, additions);
    populate(map, map.area);
    edit(map, additions);
}

fn replace_ways(map: &mut Region, additions: &Additions) {
    for (way, own) in [(Way::River, &additions.rivers), (Way::Road, &additions.roads)] {
        if let Some(courses) = own {
            map.courses.retain(|course| course.way != way);
            map.courses.extend(courses.iter().cloned());
        }
    }
}

/// A settled hex is dense, and its neighbours and the roads are patrolled.
fn populate(map: &mut Region, area: Area) {
    let roads = map.crossings(Way::Road, area);
    for (cell, roads) in area.cells().zip(roads) {
        let is_settled = |cell| map.site(cell).is_some_and(|site| site.is_settled());
        if is_settled(cell) {
            map.site_mut(cell).population = Population::Dense;
        } else if map.site(cell).is_some() && (roads > 0 || map.grid.neighbours(cell).into_iter().any(is_settled)) {
            map.site_mut(cell).population = Population::Patrolled;
        }
    }
}

/// Lays the `edits` and the added courses over a map.
pub fn edit(map: &mut Region, additions: &Additions) {
    for (&cell, change) in &additions.edits {
        let site = map.site_mut(cell);
        change.apply(site);
        if site.is_settled() {
            site.population = Population::Dense;
        } else if site.population == Population::Dense {
            site.population = Population::Wild;
        }
        if change.ground.is_some() {
            site.lairs = change.lairs;
        }
    }
    map.courses.extend(additions.added.iter().cloned());
}

/// Rolls the lairs of each hex that has no count yet, on dice of its own. The user's terrains count as plains.
pub fn stock(map: &mut Region, odds: &Odds, seed: Seed) {
    let seed = seed.child("lairs").at(map.level, 0);
    for (cell, site) in map.sites_mut().filter(|(_, site)| site.lairs.is_none()) {
        let terrain = site.ground.as_ref().map(|_| site.terrain().unwrap_or(Terrain::Plains));
        let mean = terrain.map_or(0.0, |terrain| odds.mean(terrain, site.population));
        site.lairs = Some(poisson(mean, &mut seed.at(cell.column, cell.row).dice("count")));
    }
}
