//! Settlements, their fields, and the lonelier features.

use std::collections::BTreeMap;

use super::stage::{Stage, best_first};
use crate::base::{Area, Cell};
use crate::model::region::{Change, Ground, Region};
use crate::model::{Feature, Terrain, Way};
use crate::rules::habits::Habits;

/// Each settlement, with the hexes of land that support one and the steps that it keeps from those before it.
const SETTLEMENTS: [(Feature, f64, i32); 4] =
    [(Feature::City, 380.0, 11), (Feature::Town, 110.0, 5), (Feature::Village, 44.0, 3), (Feature::Castle, 210.0, 7)];
const LAND_FOR_A_WILD_SITE: f64 = 42.0;
/// Dealt in turn from a shuffled pack. It is frozen: another card would move everybody's stored maps.
const WILD_SITES: [Feature; 10] = {
    use Feature::*;
    [Ruin, Ruin, Tower, Temple, Cave, Mine, Stones, Lair, Tower, Volcano]
};
/// No feature is put within this many steps of another.
const ELBOW_ROOM: i32 = 2;

/// Large maps are printed with small hexes, where names need more of them.
pub fn density(area: Area) -> f64 {
    libm::pow(288.0 / area.count() as f64, 0.22).clamp(0.65, 1.0)
}

struct Survey<'a> {
    stage: &'a Stage,
    terrains: Vec<Option<Terrain>>,
    rivers: Vec<u8>,
    is_taken: Vec<bool>,
}

pub fn settle(map: &mut Region, stage: &Stage, own: &BTreeMap<Cell, Change>, density: f64) {
    let is_barred = |cell: Cell| stage.area.is_on_rim(cell) || own.contains_key(&cell);
    let mut survey = Survey {
        stage,
        terrains: stage.terrains(map),
        rivers: map.crossings(Way::River, stage.area),
        is_taken: stage.area.cells().map(is_barred).collect(),
    };
    for (index, cell) in stage.area.cells().enumerate() {
        map.site_mut(cell).feature.inspect(|_| survey.take(index));
    }
    let is_land = |terrain: &&Option<Terrain>| **terrain != Some(Terrain::Water);
    let land = survey.terrains.iter().filter(is_land).count() as f64 * density;
    for (feature, support, apart) in SETTLEMENTS {
        let (luck, mut is_near) = (stage.luck(feature.name()), vec![false; stage.count()]);
        let keeps_away = |index: &usize| {
            map.site(stage.cell(*index)).is_some_and(|site| site.is_settled()) && feature != Feature::Castle
        };
        let crowded = (0..stage.count()).filter(keeps_away).flat_map(|index| stage.within(index, apart));
        crowded.for_each(|near| is_near[near] = true);
        let mut left = (land / support).round() as usize;
        for index in best_first(stage.count(), |index| Some(survey.appeal(index, feature)? + luck[index] * 1.6)) {
            if left > 0 && !survey.is_taken[index] && !is_near[index] {
                map.site_mut(stage.cell(index)).feature = Some(feature);
                survey.take(index);
                stage.within(index, apart).for_each(|near| is_near[near] = true);
                left -= 1;
            }
        }
    }
    scatter_wild_sites(map, &mut survey, (land / LAND_FOR_A_WILD_SITE).round() as usize);
}

impl Survey<'_> {
    fn take(&mut self, index: usize) {
        self.stage.within(index, ELBOW_ROOM).for_each(|near| self.is_taken[near] = true);
    }

    fn appeal(&self, index: usize, feature: Feature) -> Option<f64> {
        let ground = match self.terrains[index]? {
            Terrain::Hills if feature == Feature::Castle => 2.5,
            terrain => Habits::of(terrain).appeal?,
        };
        let is_shore = self.stage.neighbours(index).any(|beside| self.terrains[beside] == Some(Terrain::Water));
        let water = f64::from(self.rivers[index].min(1)) * 1.1 + if is_shore { 1.0 } else { 0.0 };
        Some(ground + water * if feature == Feature::Castle { 0.2 } else { 1.0 })
    }

    fn suits(&self, index: usize, feature: Feature) -> bool {
        let Some(terrain) = self.terrains[index].filter(|_| !self.is_taken[index] && self.rivers[index] == 0) else {
            return false;
        };
        match feature {
            Feature::Volcano => terrain == Terrain::Mountains,
            Feature::Cave | Feature::Mine => terrain == Terrain::Hills,
            _ => !matches!(terrain, Terrain::Water | Terrain::Mountains),
        }
    }
}

fn scatter_wild_sites(map: &mut Region, survey: &mut Survey, count: usize) {
    let stage = survey.stage;
    let (mut dice, mut pack) = (stage.seed.dice("wild sites"), Vec::new());
    for _ in 0..count {
        if pack.is_empty() {
            pack = WILD_SITES.into();
            dice.shuffle(&mut pack);
        }
        let Some(feature) = pack.pop().filter(|&feature| feature != Feature::Volcano || dice.chance(0.4)) else {
            continue;
        };
        if let Some(index) = (0..200).map(|_| dice.below(stage.count())).find(|&index| survey.suits(index, feature)) {
            map.site_mut(stage.cell(index)).feature = Some(feature);
            survey.take(index);
        }
    }
}

/// Ploughs a patch of the open land beside each town and city.
pub fn farm(map: &mut Region, stage: &Stage, own: &BTreeMap<Cell, Change>) {
    let mut dice = stage.seed.dice("fields");
    for (index, cell) in stage.area.cells().enumerate() {
        let size = match map.site_mut(cell).feature {
            Some(Feature::City) => 7,
            Some(Feature::Town) => 4,
            _ => continue,
        };
        let is_open = |at: &usize| {
            let cell = stage.cell(*at);
            matches!(map.terrain(cell), Some(Terrain::Plains | Terrain::Scrub)) && !own.contains_key(&cell)
        };
        let mut fields: Vec<usize> = stage.within(index, 1).filter(is_open).take(1).collect();
        while fields.len() < size {
            let beside = fields.iter().flat_map(|&field| stage.neighbours(field));
            let is_near = |at: &usize| stage.grid.distance(stage.cell(*at), cell) <= 2 && !fields.contains(at);
            let choices: Vec<usize> = beside.filter(is_open).filter(is_near).collect();
            let nearness = |at: &usize| if stage.grid.distance(stage.cell(*at), cell) < 2 { 5.0 } else { 1.0 };
            let Some(&next) = dice.weighted(&choices, nearness) else { break };
            fields.push(next);
        }
        if fields.len() < 3 {
            continue;
        }
        // A scrap of open land that the fields would cut off is ploughed with them.
        let is_scrap = |at: &usize| stage.neighbours(*at).all(|next| fields.contains(&next) || !is_open(&next));
        let scraps: Vec<usize> =
            fields.iter().flat_map(|&at| stage.neighbours(at)).filter(is_open).filter(is_scrap).collect();
        for field in fields.into_iter().chain(scraps) {
            map.site_mut(stage.cell(field)).ground = Some(Ground::Known(Terrain::Farmland));
        }
    }
}
