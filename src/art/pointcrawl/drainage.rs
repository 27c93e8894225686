//! Which way the water runs, so that the borders of the regions read as one great river and its tributaries.

use std::collections::BTreeMap;

use super::chart::{Chart, Meeting, next_to};
use crate::art::ways::swollen;

/// The width of a stream that nothing feeds, in points on the usual map.
const STREAM: f64 = 2.7;
const WIDEST: f64 = 10.5;
/// What the great river brings onto the map, where each corner adds 1.
const INFLOW: f64 = 11.0;

/// For each corner that drains, the corner that it drains to and how much it sends there.
pub struct Outflows(BTreeMap<Meeting, (Meeting, f64)>);

impl Outflows {
    pub fn new(chart: &Chart) -> Self {
        let (mut dice, columns, rows) = (chart.seed.dice("drainage"), chart.grid.columns, chart.grid.rows);
        let mut ends = match dice.chance(0.6) {
            true => [(dice.whole(1..=columns / 2), 0), (dice.whole(columns / 2 + 1..=columns).min(columns - 1), rows)],
            false => [(0, dice.whole(1..=rows / 2)), (columns, dice.whole(rows / 2 + 1..=rows).min(rows - 1))],
        };
        if dice.chance(0.5) {
            ends = ends.map(|(x, y)| (columns - x, y));
        }
        dice.shuffle(&mut ends);
        let [source, mouth] = ends;
        let distance = |(x, y): Meeting| (x - mouth.0).abs() + (y - mouth.1).abs();
        let mut corners: Vec<Meeting> = chart.all_corners().filter(|&at| at == source || chart.is_inland(at)).collect();
        corners.sort_by_key(|&corner| -distance(corner));
        let (mut received, mut drains) = (BTreeMap::from([(source, INFLOW)]), BTreeMap::new());
        for corner in corners {
            let is_lower = |&to: &Meeting| distance(to) < distance(corner) && (to == mouth || chart.is_inland(to));
            let lower: Vec<Meeting> = next_to(corner).into_iter().filter(is_lower).collect();
            let (to, flow) = (*dice.pick(&lower), 1.0 + received.get(&corner).unwrap_or(&0.0));
            *received.entry(to).or_default() += flow;
            drains.insert(corner, (to, flow));
        }
        Self(drains)
    }

    /// Of the river between two neighbouring corners.
    pub fn width(&self, one: Meeting, other: Meeting) -> f64 {
        let flow = |from, to| self.0.get(&from).filter(|drain| drain.0 == to).map_or(0.0, |drain| drain.1);
        swollen(flow(one, other) + flow(other, one), STREAM, 1.55, WIDEST)
    }
}
