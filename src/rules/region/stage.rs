//! One stage of a map: the hexes that are made together. Within it a hex is known by its index in `area`.

use crate::base::geometry::Point;
use crate::base::geometry::noise::Noise;
use crate::base::{Area, Cell, Dice, HexGrid, Seed};
use crate::model::Terrain;
use crate::model::region::Region;

pub struct Stage {
    pub grid: HexGrid,
    pub area: Area,
    /// The whole map so far, this stage included.
    pub known: Area,
    pub seed: Seed,
}

impl Stage {
    pub fn count(&self) -> usize {
        self.area.count()
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.area.cell(index)
    }

    pub fn terrains(&self, map: &Region) -> Vec<Option<Terrain>> {
        self.area.cells().map(|cell| map.terrain(cell)).collect()
    }

    /// The neighbours that are in this stage.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.beside(self.cell(index))
    }

    /// The hexes of this stage that touch any cell.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        let area = self.area;
        self.grid.neighbours(cell).into_iter().filter_map(move |cell| area.index(cell))
    }

    pub fn within(&self, index: usize, radius: i32) -> impl Iterator<Item = usize> {
        self.grid.within(self.cell(index), radius).filter_map(|cell| self.area.index(cell))
    }

    pub fn is_on_map_edge(&self, index: usize) -> bool {
        self.known.is_on_rim(self.cell(index))
    }

    /// The connected masses of equal values.
    pub fn masses<T: PartialEq>(&self, values: &[T]) -> Vec<Vec<usize>> {
        let (mut seen, mut masses) = (vec![false; self.count()], Vec::new());
        for start in 0..self.count() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let (mut mass, mut done) = (vec![start], 0);
            while let Some(&index) = mass.get(done) {
                let alike = self.neighbours(index).filter(|&next| values[next] == values[start]);
                mass.extend(alike.filter(|&next| !std::mem::replace(&mut seen[next], true)));
                done += 1;
            }
            masses.push(mass);
        }
        masses
    }

    /// Steps from each hex to the nearest for which `is_start` holds; `u32::MAX` if there is none.
    pub fn steps_from(&self, is_start: impl Fn(usize) -> bool) -> Vec<u32> {
        let mut steps = vec![u32::MAX; self.count()];
        let mut waiting: std::collections::VecDeque<usize> =
            (0..self.count()).filter(|&index| is_start(index)).collect();
        waiting.iter().for_each(|&index| steps[index] = 0);
        while let Some(index) = waiting.pop_front() {
            for next in self.neighbours(index) {
                if steps[next] == u32::MAX {
                    steps[next] = steps[index] + 1;
                    waiting.push_back(next);
                }
            }
        }
        steps
    }

    /// A number from 0 to 1 for each hex.
    pub fn luck(&self, purpose: &str) -> Vec<f64> {
        let mut dice = self.seed.dice(purpose);
        (0..self.count()).map(|_| dice.unit()).collect()
    }
}

/// Noise that can be read at any size.
pub struct Swell(Noise);

impl Swell {
    pub fn new(dice: &mut Dice) -> Self {
        Self(Noise::new(dice, 1.5))
    }

    /// From about −1 to 1, with rises and hollows about `size` hexes across.
    pub fn at(&self, point: Point, size: f64) -> f64 {
        self.0.at((point.to_vec2() / size).to_point()) * 0.4
    }
}

/// Indexes from the highest score to the lowest, leaving out those with none.
pub fn best_first(count: usize, score: impl Fn(usize) -> Option<f64>) -> Vec<usize> {
    let mut scored: Vec<(f64, usize)> = (0..count).filter_map(|index| Some((score(index)?, index))).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, index)| index).collect()
}

/// Thresholds. The first stage sets each so as to give the share wanted, and later stages keep it, so that the land
/// runs on across their seams.
#[derive(Default)]
pub struct Thresholds(std::collections::BTreeMap<(&'static str, usize), f64>);

impl Thresholds {
    /// The value that the top `share` of `values` reach.
    pub fn top(&mut self, name: (&'static str, usize), share: f64, values: impl Iterator<Item = f64>) -> f64 {
        if let Some(&known) = self.0.get(&name) {
            return known;
        }
        let mut values: Vec<f64> = values.collect();
        if values.is_empty() {
            return f64::INFINITY;
        }
        let under = values.len() - (values.len() as f64 * share.clamp(0.0, 1.0)).round() as usize;
        let threshold = match under {
            0 => f64::NEG_INFINITY,
            under if under == values.len() => f64::INFINITY,
            under => *values.select_nth_unstable_by(under, f64::total_cmp).1,
        };
        *self.0.entry(name).or_insert(threshold)
    }
}
