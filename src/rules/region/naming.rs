//! Names for features, the larger stretches of country and the longer rivers.

use std::collections::BTreeMap;

use super::stage::Stage;
use crate::base::Cell;
use crate::model::region::{Change, Region};
use crate::model::{Terrain, Way};
use crate::rules::habits::Habits;
use crate::rules::names::{Namer, Subject};

/// Names what the stage added. A hex whose name the user set, or set to `none`, is left alone.
pub fn name(map: &mut Region, stage: &Stage, own: &BTreeMap<Cell, Change>, namer: &mut Namer) {
    let is_nameless = |cell: Cell| own.get(&cell).is_none_or(|change| change.name.is_none());
    let rivers = map.crossings(Way::River, stage.area);
    let mut dice = stage.seed.dice("names");
    for (index, cell) in stage.area.cells().enumerate().filter(|&(_, cell)| is_nameless(cell)) {
        let Some(feature) = map.site_mut(cell).feature else { continue };
        let is_shore = map.grid.neighbours(cell).into_iter().any(|beside| map.terrain(beside) == Some(Terrain::Water));
        let subject = match feature {
            _ if feature.is_settlement() && is_shore && dice.chance(0.7) => Subject::Harbour,
            _ if feature.is_settlement() && rivers[index] > 0 && dice.chance(0.6) => Subject::Riverside,
            other => Subject::Feature(other),
        };
        map.site_mut(cell).name = Some(namer.name(subject, &mut dice));
    }
    for (heart, subject, size) in countries(map, stage, &rivers) {
        if !own.contains_key(&heart) {
            let site = map.site_mut(heart);
            (site.name, site.name_size) = (Some(namer.name(subject, &mut dice)), Some(size));
        }
    }
    let shortest = if stage.count() > 800 { 10 } else { 6 };
    for river in map.courses.iter_mut().filter(|course| course.way == Way::River && course.name.is_none()) {
        if river.stops.len() >= shortest && river.stops.iter().all(|&cell| stage.area.contains(cell)) {
            river.name = Some(namer.name(Subject::River, &mut dice));
        }
    }
}

/// The heart of each mass that deserves a name, what it is, and the size of its name.
fn countries(map: &Region, stage: &Stage, rivers: &[u8]) -> Vec<(Cell, Subject, u32)> {
    let terrains = stage.terrains(map);
    let roads = map.crossings(Way::Road, stage.area);
    let site = |index: usize| map.site(stage.cell(index));
    let is_busy = |index: usize| site(index).is_some_and(|site| site.feature.is_some() || site.name.is_some());
    let is_border = |index: usize| {
        stage.area.is_on_rim(stage.cell(index)) || stage.neighbours(index).any(|next| terrains[next] != terrains[index])
    };
    let (depths, from_feature) = (stage.steps_from(is_border), stage.steps_from(is_busy));
    let scale = if stage.count() > 800 { 2 } else { 1 };
    let country = |mass: Vec<usize>| {
        let terrain = terrains[mass[0]]?;
        let is_sea = mass.len() > 14 || mass.iter().any(|&index| stage.is_on_map_edge(index));
        let (subject, least) = match terrain {
            Terrain::Water if is_sea => (Subject::Sea, 12),
            Terrain::Water => (Subject::Country(terrain), Habits::of(terrain).named_from?),
            _ => (Subject::Country(terrain), Habits::of(terrain).named_from? * scale),
        };
        let has_name =
            mass.iter().any(|&index| site(index).is_some_and(|site| site.feature.is_none() && site.name.is_some()));
        // A mass that only carries on an older one is named already, unless it is much the greater part.
        let is_old = |cell: Cell| !stage.area.contains(cell) && map.terrain(cell) == Some(terrain);
        let has_name = has_name
            || mass.len() < 8 * least
                && mass.iter().flat_map(|&index| stage.grid.neighbours(stage.cell(index))).any(is_old);
        let room = |&index: &usize| {
            let alike = stage.within(index, 2).filter(|&near| terrains[near] == terrains[index]).count() as u32;
            let is_clear = rivers[index] + roads[index] == 0 || terrain == Terrain::Water;
            let is_inside = !stage.area.is_on_rim(stage.cell(index));
            let space = depths[index].min(4) * 3 + alike + from_feature[index].min(3) * 2;
            space + u32::from(is_clear) * 5 + u32::from(is_inside) * 5
        };
        let free = mass.iter().copied().filter(|&index| !is_busy(index) && mass.len() >= least && !has_name);
        let size = if mass.len() >= 4 * least && subject != Subject::Country(Terrain::Water) { 30 } else { 24 };
        Some((stage.cell(free.max_by_key(room)?), subject, size))
    };
    stage.masses(&terrains).into_iter().filter_map(country).collect()
}
