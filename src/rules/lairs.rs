//! How many lairs a hex has.

use std::collections::BTreeMap;

use super::habits::Habits;
use crate::base::Dice;
use crate::model::Terrain;
use crate::model::region::Population;

/// The terrains of the table, each with its encounter checks a day.
pub const CHECKS: [(Terrain, f64); 7] = [
    (Terrain::Plains, 3.0),
    (Terrain::Scrub, 4.0),
    (Terrain::Forest, 6.0),
    (Terrain::Desert, 3.0),
    (Terrain::Hills, 3.0),
    (Terrain::Mountains, 2.0),
    (Terrain::Marsh, 6.0),
];

#[derive(Clone, Debug)]
pub struct Odds {
    pub hex_miles: f64,
    /// Lairs in 100 square miles of wild forest.
    pub rate: f64,
    pub checks: BTreeMap<Terrain, f64>,
}

impl Odds {
    pub fn new(hex_miles: f64, rate: f64) -> Self {
        Self { hex_miles, rate, checks: CHECKS.into() }
    }

    pub fn mean(&self, terrain: Terrain, population: Population) -> f64 {
        let checks = self.checks.get(&Habits::of(terrain).lairs_of).copied().unwrap_or_default();
        let share = match population {
            Population::Wild => 1.0,
            Population::Patrolled => 0.625,
            Population::Dense => 0.375,
        };
        self.rate * (0.866 * self.hex_miles * self.hex_miles / 100.0) * (checks / 6.0) * share
    }
}

/// A Poisson draw. It takes one roll whatever the mean, so changing one mean moves no other draw.
pub fn poisson(mean: f64, dice: &mut Dice) -> u32 {
    let mut left = dice.unit();
    if mean <= 0.0 {
        return 0;
    }
    // Counts are tried from the likeliest outwards, which is quick for large means too.
    let mode = mean.floor();
    let likeliest = libm::exp(mode * libm::log(mean) - mean - libm::lgamma(mode + 1.0));
    let (mut below, mut above) = ((mode, likeliest), (mode, likeliest));
    left -= likeliest;
    let mut count = mode;
    while left >= 0.0 {
        let (lower, higher) = (below.1 * below.0 / mean, above.1 * mean / (above.0 + 1.0));
        if lower > higher {
            below = (below.0 - 1.0, lower);
            (count, left) = (below.0, left - lower);
        } else if higher > 1e-18 {
            above = (above.0 + 1.0, higher);
            (count, left) = (above.0, left - higher);
        } else {
            break;
        }
    }
    count as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Seed;

    #[test]
    fn a_wild_five_mile_forest_hex_has_0_866_lairs() {
        let mean = |terrain, population| (Odds::new(5.0, 4.0).mean(terrain, population) * 1e6).round() / 1e6;
        assert_eq!(mean(Terrain::Forest, Population::Wild), 0.866);
        assert_eq!(mean(Terrain::Ice, Population::Dense), 0.162_375);
        assert_eq!(mean(Terrain::Water, Population::Wild), 0.0);
    }

    #[test]
    fn draws_have_their_mean_as_mean_and_as_variance() {
        let mut dice = Seed::new("poisson").dice("draws");
        for mean in [0.1, 0.866, 7.0, 2500.5] {
            let draws: Vec<f64> = (0..20_000).map(|_| poisson(mean, &mut dice).into()).collect();
            let found = draws.iter().sum::<f64>() / 20_000.0;
            let variance = draws.iter().map(|draw| (draw - found) * (draw - found)).sum::<f64>() / 20_000.0;
            assert!((found - mean).abs() < 4.0 * (mean / 20_000.0).sqrt(), "{found} for {mean}");
            assert!((variance / mean - 1.0).abs() < 0.1, "variance {variance} for {mean}");
        }
    }
}
