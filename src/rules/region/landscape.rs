//! `method: landscape`: sea, ranges, lakes and rivers, and then what grows there.

use super::Climate;
use super::cover::Cover;
use super::drainage::Drainage;
use super::relief::{Height, Relief};
use super::rivers::{Basin, Rivers, SHORE, outlets};
use super::stage::{Stage, Thresholds, best_first};
use crate::model::Terrain;
use crate::model::region::{Ground, Region};

/// Shares of the land.
const MOUNTAINS: f64 = 0.115;
const MOUNTAINS_AND_HILLS: f64 = 0.29;
/// The most of a map that is lakes.
const LAKES: f64 = 0.014;

pub struct Landscape {
    relief: Relief,
    cover: Cover,
    climate: Climate,
    sea: f64,
    lakes: f64,
    /// The heights of the shore and the highest peak, which the first stage sets.
    span: Option<(f64, f64)>,
    thresholds: Thresholds,
}

impl Landscape {
    pub fn new(first: &Stage, climate: Climate, water: f64) -> Self {
        let lakes = (water.min(1.0 - water) * 0.15).min(LAKES) * if climate == Climate::Arid { 0.4 } else { 1.0 };
        Self {
            relief: Relief::new(first, water),
            cover: Cover::new(first, climate),
            climate,
            sea: water - lakes,
            lakes,
            span: None,
            thresholds: Thresholds::default(),
        }
    }

    pub fn grow(&mut self, map: &mut Region, stage: &Stage, rivers: &mut Rivers) {
        let fixed = stage.terrains(map);
        let is_fixed: Vec<bool> = stage.area.cells().map(|cell| map.site_mut(cell).ground.is_some()).collect();
        let mut spots = self.spots(stage);
        bend_to_own_hexes(map, stage, &mut spots);
        let mut heights: Vec<f64> = spots.iter().map(|spot| spot.height).collect();
        let is_sea = find_sea(stage, &mut heights, &is_fixed);
        let mut terrains = self.high_and_wet(stage, &spots, &is_sea);
        (0..stage.count()).filter(|&index| is_fixed[index]).for_each(|index| terrains[index] = fixed[index]);

        let outlets = outlets(map, stage, &is_sea);
        erode(stage, &mut heights, &outlets);
        let is_free = |index: usize| terrains[index].is_none() && !is_fixed[index];
        for index in self.lakes(stage, &mut heights, &outlets, is_free) {
            terrains[index] = Some(Terrain::Water);
        }
        let drainage = Drainage::with_lakes(stage, &heights, &outlets, |index| terrains[index] == Some(Terrain::Water));
        let catchment = self.climate.catchment() * if stage.count() > 800 { 1.9 } else { 1.0 };
        let is_river = rivers.run(map, stage, Basin::new(&terrains, drainage, catchment));

        let terrains = self.cover.spread(map, stage, terrains, &is_river, &is_fixed);
        for (cell, terrain) in stage.area.cells().zip(terrains) {
            map.site_mut(cell).ground.get_or_insert(Ground::Known(terrain));
        }
    }

    /// Heights are 0 at the shore and about 1 at the highest peak.
    fn spots(&mut self, stage: &Stage) -> Vec<Height> {
        let spots: Vec<Height> = stage.area.cells().map(|cell| self.relief.at(stage.grid.centre(cell))).collect();
        let (shore, peak) = *self.span.get_or_insert_with(|| {
            let heights = || spots.iter().map(|spot| spot.height);
            let (lowest, highest) = (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max));
            let shore = self.thresholds.top(("shore", 0), 1.0 - self.sea, heights()).clamp(lowest - 0.1, highest + 0.1);
            (shore, highest.max(shore + 0.3))
        });
        let floor = if self.sea > 0.0 { f64::MIN } else { SHORE };
        let scaled = |spot: Height| Height { height: ((spot.height - shore) / (peak - shore)).max(floor), ..spot };
        spots.into_iter().map(scaled).collect()
    }

    /// Water, mountains and hills. The lowland is left open.
    fn high_and_wet(&mut self, stage: &Stage, spots: &[Height], is_sea: &[bool]) -> Vec<Option<Terrain>> {
        let land = || (0..stage.count()).filter(|&index| !is_sea[index]).map(|index| spots[index].ruggedness);
        let mountains = self.thresholds.top(("mountains", 0), MOUNTAINS, land());
        let hills = self.thresholds.top(("hills", 0), MOUNTAINS_AND_HILLS, land());
        let is_peak = |index: usize| !is_sea[index] && spots[index].ruggedness >= mountains;
        let terrain = |index: usize| match index {
            _ if is_sea[index] => Some(Terrain::Water),
            _ if is_peak(index) => Some(Terrain::Mountains),
            _ if spots[index].ruggedness >= hills => Some(Terrain::Hills),
            _ => (stage.neighbours(index).filter(|&beside| is_peak(beside)).count() > 1).then_some(Terrain::Hills),
        };
        (0..stage.count()).map(terrain).collect()
    }

    /// Floods the deepest hollows that much water runs through, well apart and away from the sea.
    fn lakes(
        &self,
        stage: &Stage,
        heights: &mut [f64],
        outlets: &[bool],
        is_free: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let drainage = Drainage::new(stage, heights, outlets);
        let (flow, from_sea) = (drainage.flow(|_| 1.0), stage.steps_from(|index| outlets[index]));
        let is_open = |index: usize| is_free(index) && from_sea[index] > 2 && !stage.area.is_on_rim(stage.cell(index));
        let promise = |index: usize| (drainage.level[index] - heights[index]) * 400.0 + flow[index].min(40.0);
        let hollows = best_first(stage.count(), |index| is_open(index).then(|| promise(index)));
        let mut left = (self.lakes * stage.count() as f64).round() as usize;
        let (mut dice, mut is_near, mut lakes) = (stage.seed.dice("lakes"), vec![false; stage.count()], Vec::new());
        for hollow in hollows {
            if left < 2 || is_near[hollow] {
                continue;
            }
            let (size, mut lake) = ((2 + dice.roll(2, 4) as usize).min(left), vec![hollow]);
            while lake.len() < size {
                let shore = lake.iter().flat_map(|&index| stage.neighbours(index));
                let dry = shore.filter(|index| is_open(*index) && !is_near[*index] && !lake.contains(index));
                let Some(lowest) = dry.min_by(|&a, &b| heights[a].total_cmp(&heights[b])) else { break };
                lake.push(lowest);
            }
            if lake.len() > 1 {
                let surface = lake.iter().map(|&index| heights[index]).fold(f64::MAX, f64::min);
                lake.iter().for_each(|&index| heights[index] = surface);
                lake.iter().flat_map(|&index| stage.within(index, 7)).for_each(|index| is_near[index] = true);
                left -= lake.len();
                lakes.extend(lake);
            }
        }
        lakes
    }
}

/// Makes the user's hexes at home: their mountains get foothills, and their land is no speck in the sea.
fn bend_to_own_hexes(map: &Region, stage: &Stage, spots: &mut [Height]) {
    let own = stage.area.cells().enumerate().filter_map(|(index, cell)| Some((index, map.site(cell)?)));
    let own: Vec<_> = own.filter(|(_, site)| site.ground.is_some() || site.feature.is_some()).collect();
    for &(index, site) in own.iter().filter(|(_, site)| !site.is_water()) {
        let (height, ruggedness) = match site.terrain() {
            Some(Terrain::Mountains) => (0.7, 0.9),
            Some(Terrain::Hills) => (0.35, 0.4),
            _ => (0.02, f64::MIN),
        };
        for near in stage.within(index, 1) {
            let share = if near == index { 1.0 } else { 0.5 };
            spots[near].height = spots[near].height.max(height * share);
            spots[near].ruggedness = spots[near].ruggedness.max(ruggedness * share);
        }
    }
    for &(index, _) in own.iter().filter(|(_, site)| site.is_water()) {
        spots[index].height = -1.0;
    }
}

/// Which hexes are sea, once lone rocks and puddles are gone. Leaves the sea at or below 0, and the land above.
fn find_sea(stage: &Stage, heights: &mut [f64], is_fixed: &[bool]) -> Vec<bool> {
    let mut is_sea: Vec<bool> = heights.iter().map(|&height| height < 0.0).collect();
    for speck in stage.masses(&is_sea).into_iter().filter(|mass| mass.len() == 1).map(|mass| mass[0]) {
        is_sea[speck] ^= !is_fixed[speck] && stage.count() > 9;
    }
    for (height, &is_sea) in heights.iter_mut().zip(&is_sea) {
        *height = if is_sea { height.min(0.0) } else { height.max(SHORE) };
    }
    is_sea
}

/// Deepens the valleys that carry most, so that they draw their neighbours in and streams merge.
fn erode(stage: &Stage, heights: &mut [f64], outlets: &[bool]) {
    // On an even slope, streams would run side by side and dead straight.
    for (height, luck) in heights.iter_mut().zip(stage.luck("roughness")).filter(|(height, _)| **height > 0.0) {
        *height += luck * 0.06;
    }
    for _ in 0..2 {
        let flow = Drainage::new(stage, heights, outlets).flow(|_| 1.0);
        for (index, height) in heights.iter_mut().enumerate().filter(|(_, height)| **height > 0.0) {
            let beside = stage.neighbours(index).map(|next| flow[next]).fold(0.0, f64::max);
            let wear = (flow[index].sqrt() * 0.025 + beside.sqrt() * 0.015).min(0.25);
            *height = (*height * (1.0 - wear)).max(SHORE);
        }
    }
}
