//! What covers the lowland, by climate, moisture and warmth.

use super::stage::{Stage, Swell, Thresholds};
use crate::base::geometry::{Point, Vec2};
use crate::base::named;
use crate::model::Terrain;
use crate::model::region::Region;
use crate::rules::names::Tongue;

/// A mass of fewer hexes than this is given to its neighbours.
const SMALLEST_MASS: usize = 3;

named! {
    pub enum Climate {
        Temperate = "temperate",
        Cold = "cold" | "arctic",
        Arid = "arid" | "dry" | "desert",
        Tropical = "tropical",
    }
}

/// What a hex is ranked by.
#[derive(Clone, Copy)]
enum Measure {
    Sodden,
    Wet,
    Cold,
}

impl Climate {
    pub fn tongue(self) -> Tongue {
        match self {
            Self::Temperate => Tongue::Common,
            Self::Cold => Tongue::Northern,
            Self::Arid => Tongue::Desert,
            Self::Tropical => Tongue::Southern,
        }
    }

    /// The hexes of rain that it takes to make a river.
    pub fn catchment(self) -> f64 {
        match self {
            Self::Temperate | Self::Cold => 7.5,
            Self::Arid => 20.0,
            Self::Tropical => 6.5,
        }
    }

    /// Each terrain in turn takes its share of the lowland that is left, by its measure. The last takes the rest.
    fn claims(self) -> (&'static [(Terrain, Measure, f64)], Terrain) {
        use self::Measure::{Cold, Sodden, Wet};
        use crate::model::land::Terrain::{Desert, Forest, Ice, Jungle, Marsh, Plains, Scrub, Tundra};
        match self {
            Self::Temperate => (&[(Marsh, Sodden, 0.07), (Forest, Wet, 0.42), (Plains, Wet, 0.82)], Scrub),
            Self::Cold => {
                (&[(Ice, Cold, 0.13), (Tundra, Cold, 0.38), (Marsh, Sodden, 0.1), (Forest, Wet, 0.62)], Plains)
            }
            Self::Arid => (&[(Marsh, Sodden, 0.02), (Plains, Wet, 0.16), (Scrub, Wet, 0.33)], Desert),
            Self::Tropical => (&[(Marsh, Sodden, 0.11), (Jungle, Wet, 0.6), (Plains, Wet, 0.72)], Scrub),
        }
    }
}

pub struct Cover {
    climate: Climate,
    rain: Swell,
    frost: Swell,
    /// The middle of the first stage, and its height in hexes.
    latitude: (f64, f64),
    thresholds: Thresholds,
}

impl Cover {
    pub fn new(first: &Stage, climate: Climate) -> Self {
        let (top, bottom) = (first.grid.centre(first.area.first).y, first.grid.centre(first.area.last).y);
        Self {
            climate,
            rain: Swell::new(&mut first.seed.dice("rain")),
            frost: Swell::new(&mut first.seed.dice("frost")),
            latitude: (top.midpoint(bottom), (bottom - top).max(12.0)),
            thresholds: Thresholds::default(),
        }
    }

    /// Gives a terrain to each hex that has none.
    pub fn spread(
        &mut self,
        map: &Region,
        stage: &Stage,
        mut terrains: Vec<Option<Terrain>>,
        is_river: &[bool],
        is_fixed: &[bool],
    ) -> Vec<Terrain> {
        let from_river = stage.steps_from(|index| is_river[index]);
        let from_water = stage.steps_from(|index| terrains[index] == Some(Terrain::Water));
        let measures: Vec<[f64; 3]> = (stage.area.cells().enumerate())
            .map(|(index, cell)| {
                let elevation = map.site(cell).and_then(|site| site.elevation).unwrap_or_default();
                self.measure(stage.grid.centre(cell), elevation, from_river[index], from_water[index])
            })
            .collect();
        let (claims, rest) = self.climate.claims();
        for (turn, &(terrain, measure, share)) in claims.iter().enumerate() {
            let open: Vec<usize> = (0..stage.count()).filter(|&index| terrains[index].is_none()).collect();
            let score = |index: usize| measures[index][measure as usize] + kinship(map, stage, index, terrain);
            let least = self.thresholds.top(("cover", turn), share, open.iter().map(|&index| score(index)));
            open.into_iter().filter(|&index| score(index) >= least).for_each(|index| terrains[index] = Some(terrain));
        }
        let mut terrains: Vec<Terrain> = terrains.into_iter().map(|terrain| terrain.unwrap_or(rest)).collect();
        for _ in 0..2 {
            merge_specks(map, stage, &mut terrains, is_fixed);
        }
        terrains
    }

    /// In the order of [`Measure`].
    fn measure(&self, point: Point, elevation: f64, from_river: u32, from_water: u32) -> [f64; 3] {
        let near = |steps: u32| 1.0 / (1.0 + f64::from(steps.min(50)));
        let rain = self.rain.at(point, 5.8)
            + self.rain.at(point + Vec2::new(53.0, 11.0), 3.0) * 0.3
            + self.frost.at(point, 26.0) * 0.4;
        let watered = if self.climate == Climate::Arid { 1.9 } else { 0.15 };
        let north = ((self.latitude.0 - point.y) / self.latitude.1).clamp(-0.8, 0.8);
        let frost = self.frost.at(point + Vec2::new(7.0, 91.0), 6.0);
        [
            near(from_river.max(1)) * 1.1 + near(from_water.max(1)) * 0.4 - elevation * 2.5
                + frost * 0.55
                + rain * 0.15,
            rain + (near(from_river) + near(from_water) * 0.5) * watered + elevation * 0.3,
            north * 2.0 + elevation * 0.7 + frost * 0.4 - near(from_river) * 0.3,
        ]
    }
}

/// A terrain spreads more readily beside a hex that has it already: the user's, or an earlier stage's.
fn kinship(map: &Region, stage: &Stage, index: usize, terrain: Terrain) -> f64 {
    let neighbours = stage.grid.neighbours(stage.cell(index));
    if neighbours.into_iter().any(|cell| map.terrain(cell) == Some(terrain)) { 0.25 } else { 0.0 }
}

/// Gives each speck the terrain that is commonest round it. Water and mountains neither spread nor, but for lone
/// peaks, shrink, and hills stay where they skirt mountains.
fn merge_specks(map: &Region, stage: &Stage, terrains: &mut [Terrain], is_fixed: &[bool]) {
    for mass in stage.masses(terrains).into_iter().filter(|mass| mass.len() < SMALLEST_MASS) {
        let own = terrains[mass[0]];
        let around: Vec<Terrain> =
            mass.iter().flat_map(|&index| stage.neighbours(index)).map(|at| terrains[at]).collect();
        let is_kept = match own {
            Terrain::Water => true,
            Terrain::Mountains => mass.len() > 1,
            Terrain::Hills => around.contains(&Terrain::Mountains),
            _ => false,
        };
        let has_grown = around.iter().filter(|&&terrain| terrain == own).count() > 2 * (mass.len() - 1);
        if is_kept || has_grown || mass.iter().any(|&index| is_fixed[index] || kinship(map, stage, index, own) > 0.0) {
            continue;
        }
        let takers = around.iter().filter(|&&terrain| ![own, Terrain::Water, Terrain::Mountains].contains(&terrain));
        if let Some(&commonest) = takers.max_by_key(|&taker| around.iter().filter(|&other| other == taker).count()) {
            mass.iter().for_each(|&index| terrains[index] = commonest);
        }
    }
}
