//! Divides a mass into irregular convex plots.

use super::mass::Mass;
use crate::base::geometry::scatter::{Crowd, Scatter};
use crate::base::geometry::{Point, convex};

/// Plots at least `gap` across, that cover the mass and reach beyond it.
pub fn plots(mass: &Mass, gap: f64) -> Vec<Vec<Point>> {
    let (dice, area) = (&mut mass.dice("plots"), mass.country.bounds.inset(2.0 * gap));
    // Evenly spaced sites would make a honeycomb, so some are left out.
    let sites: Vec<Point> = Scatter::new(dice, gap).within(area).filter(|_| dice.chance(0.8)).collect();
    let mut crowd = Crowd::new(area, 2.0 * gap);
    sites.iter().for_each(|&site| crowd.add(site, ()));
    let near = sites.into_iter().filter(|&site| mass.inside.at(site) > -26.0);
    near.map(|site| convex::voronoi_cell(site, crowd.near(site, 3.0 * gap).map(|(at, ())| at), 1.5 * gap)).collect()
}
