//! Picks rivers out of the drainage, and carries old ones on into a new stage.

use std::collections::VecDeque;

use super::drainage::Drainage;
use super::stage::{Stage, best_first};
use crate::base::{Cell, Sort};
use crate::model::region::Region;
use crate::model::{Course, Terrain, Way};
use crate::rules::habits::Habits;

/// The lowest land. The sea is at 0.
pub const SHORE: f64 = 0.001;
/// Hexes in the shortest river, both ends included. A tributary may be one shorter.
const SHORTEST: usize = 4;

/// What rivers need to know of a stage's land.
pub struct Basin {
    drainage: Drainage,
    is_water: Vec<bool>,
    /// A river is traced no further up than the first of these.
    is_peak: Vec<bool>,
    is_upland: Vec<bool>,
    /// The rain, in hexes of lowland, that a river must gather.
    catchment: f64,
}

pub struct Rivers {
    /// False if the user has rivers of their own, or wants none. They still shape the land.
    is_drawn: bool,
    /// Rivers that run off the map: the hex where each does so, and its place among the map's courses.
    leaving: Vec<(Cell, Option<usize>)>,
}

impl Rivers {
    pub fn new(is_drawn: bool) -> Self {
        Self { is_drawn, leaving: Vec::new() }
    }

    /// For a map that has terrain but no heights, which are guessed from it.
    pub fn run_over_terrain(&mut self, map: &mut Region, stage: &Stage) {
        let terrains = stage.terrains(map);
        let own = |index: usize| Habits::of(terrains[index].unwrap_or(Terrain::Plains)).height;
        let is_water: Vec<bool> = terrains.iter().map(|&terrain| terrain == Some(Terrain::Water)).collect();
        let luck = stage.luck("heights");
        let height = |index: usize| if is_water[index] { 0.0 } else { own(index) + luck[index] * 0.08 };
        let heights: Vec<f64> = (0..stage.count()).map(height).collect();
        let drainage = Drainage::new(stage, &heights, &outlets(map, stage, &is_water));
        self.run(map, stage, Basin::new(&terrains, drainage, 26.0));
    }

    /// Adds the stage's rivers to the map and sets its elevations. Says which hexes have a river.
    pub fn run(&mut self, map: &mut Region, stage: &Stage, mut basin: Basin) -> Vec<bool> {
        let mut is_river = vec![false; stage.count()];
        let (arriving, still_leaving) = self.leaving.iter().partition(|(cell, _)| !stage.known.is_on_rim(*cell));
        self.leaving = still_leaving;
        for (end, course) in arriving as Vec<_> {
            let channel = carry_on(map, stage, &mut basin.drainage, end, &is_river);
            self.add(map, stage, &basin, &channel, Some((end, course)), &mut is_river);
        }
        let flow = basin.drainage.flow(|index| if basin.is_peak[index] { 2.5 } else { 1.0 });
        let springs = basin.drainage.flow(|index| f64::from(u8::from(basin.is_spring(index))));
        let is_mouth = |index: usize| basin.drainage.down[index].is_none() || is_river[index];
        let mut trunks: VecDeque<usize> =
            best_first(stage.count(), |index| is_mouth(index).then_some(flow[index])).into();
        while let Some(foot) = trunks.pop_front() {
            let mut feeders: Vec<usize> =
                basin.feeders(stage, foot).filter(|&up| flow[up] >= basin.catchment).collect();
            feeders.order_by(|&a, &b| flow[b].total_cmp(&flow[a]));
            for feeder in feeders {
                let channel = basin.trace_up(stage, foot, feeder, (&flow, &springs), &is_river);
                let is_tributary = is_river[foot] && !basin.is_water[foot];
                if channel.len() + usize::from(is_tributary) >= SHORTEST {
                    self.add(map, stage, &basin, &channel, None, &mut is_river);
                    channel.iter().rev().skip(1).rev().for_each(|&index| trunks.push_front(index));
                }
            }
        }
        for (cell, level) in stage.area.cells().zip(&basin.drainage.level) {
            map.site_mut(cell).elevation = Some((level.clamp(0.0, 1.0) * 1000.0).round() / 1000.0);
        }
        is_river
    }

    /// A channel becomes one river for each stretch of land, since a river ends at a lake and another leaves it.
    fn add(
        &mut self,
        map: &mut Region,
        stage: &Stage,
        basin: &Basin,
        channel: &[usize],
        old: Option<(Cell, Option<usize>)>,
        is_river: &mut [bool],
    ) {
        let Some(&last) = channel.last() else { return };
        let is_open = !is_river[last] && !basin.is_water[last];
        let sea = old_sea_beside(map, stage, last).filter(|_| is_open);
        channel.iter().for_each(|&index| is_river[index] = true);
        let mut stretches: Vec<Vec<Cell>> = vec![old.iter().map(|old| old.0).collect()];
        for &index in channel {
            stretches.last_mut().into_iter().for_each(|stretch| stretch.push(stage.cell(index)));
            if basin.is_water[index] {
                stretches.push(vec![stage.cell(index)]);
            }
        }
        stretches.last_mut().into_iter().for_each(|stretch| stretch.extend(sea));
        let is_dry = |cell: &Cell| stage.area.index(*cell).is_none_or(|index| !basin.is_water[index]);
        let (mut carried, mut course) = (old.and_then(|old| old.1), None);
        for cells in stretches.into_iter().filter(|cells| self.is_drawn && cells.len() > 1 && cells.iter().any(is_dry))
        {
            course = carried.or(Some(map.courses.len()));
            match carried.take() {
                Some(old) => map.courses[old].stops.extend(&cells[1..]),
                None => map.courses.push(Course::new(Way::River, cells)),
            }
        }
        if is_open && sea.is_none() {
            self.leaving.push((stage.cell(last), course));
        }
    }
}

impl Basin {
    pub fn new(terrains: &[Option<Terrain>], drainage: Drainage, catchment: f64) -> Self {
        let is = |terrain| terrains.iter().map(|&own| own == Some(terrain)).collect();
        let is_upland = terrains.iter().map(|terrain| terrain.is_some_and(Terrain::is_upland)).collect();
        Self { drainage, is_water: is(Terrain::Water), is_peak: is(Terrain::Mountains), is_upland, catchment }
    }

    /// A river that rose on a plain would seem to stop there.
    fn is_spring(&self, index: usize) -> bool {
        self.is_upland[index] || self.is_water[index]
    }

    fn feeders(&self, stage: &Stage, index: usize) -> impl Iterator<Item = usize> {
        stage.neighbours(index).filter(move |&up| self.drainage.down[up] == Some(index))
    }

    /// The main stream above `foot` by way of `feeder`, from its source down. It stops short of running beside another.
    /// `springs` counts, for each hex, those upstream in which a river may rise.
    fn trace_up(
        &self,
        stage: &Stage,
        foot: usize,
        feeder: usize,
        (flow, springs): (&[f64], &[f64]),
        is_river: &[bool],
    ) -> Vec<usize> {
        let (mut channel, mut next) = (vec![foot], Some(feeder));
        while let Some(index) = next.filter(|&index| !is_river[index]) {
            let is_crowded = stage.neighbours(index).any(|beside| is_river[beside] && !self.is_water[beside]);
            if !self.is_water[index] && (channel.len() > 1 && is_crowded || stage.is_on_map_edge(index)) {
                break;
            }
            channel.push(index);
            let is_source = self.is_peak[index] && flow[index] < 2.0 * self.catchment;
            let promise = |&up: &usize| flow[up] + self.drainage.level[up] + springs[up].min(1.0) * 1e6;
            next = self.feeders(stage, index).filter(|_| !is_source).max_by(|a, b| promise(a).total_cmp(&promise(b)));
        }
        let highest = channel.iter().rposition(|&index| self.is_spring(index));
        channel.truncate(highest.map_or(0, |highest| highest + 1));
        channel.reverse();
        channel
    }
}

/// The stage's own sea, and its land beside the sea of earlier stages.
pub fn outlets(map: &Region, stage: &Stage, is_sea: &[bool]) -> Vec<bool> {
    (0..stage.count()).map(|index| is_sea[index] || old_sea_beside(map, stage, index).is_some()).collect()
}

fn old_sea_beside(map: &Region, stage: &Stage, index: usize) -> Option<Cell> {
    let cell = Some(stage.cell(index)).filter(|&cell| stage.area.is_on_rim(cell))?;
    let is_sea = |&cell: &Cell| map.site(cell).is_some_and(|site| site.is_water() && site.elevation == Some(0.0));
    stage.grid.neighbours(cell).into_iter().find(is_sea)
}

/// The way on for a river that arrives from `end`. It cuts down through whatever is higher than it.
fn carry_on(map: &Region, stage: &Stage, drainage: &mut Drainage, end: Cell, is_river: &[bool]) -> Vec<usize> {
    let start = stage.beside(end).min_by_key(|&index| drainage.downstream(index).count());
    let mut channel: Vec<usize> = start.into_iter().flat_map(|start| drainage.downstream(start)).collect();
    let mut level = map.site(end).and_then(|site| site.elevation).unwrap_or(SHORE);
    for &index in &channel {
        level = level.min(drainage.level[index]);
        drainage.level[index] = level;
    }
    channel.truncate(channel.iter().position(|&index| is_river[index]).map_or(channel.len(), |join| join + 1));
    channel
}
