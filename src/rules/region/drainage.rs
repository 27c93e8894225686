//! Where water runs from each hex.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::stage::Stage;

/// Water climbs this much to reach the sea rather than leave by the map's edge, and so keeps off the edge too.
const EDGE_LIP: f64 = 0.1;

pub struct Drainage {
    /// The next hex downstream; none at an outlet.
    pub down: Vec<Option<usize>>,
    /// Each hex comes after the one that it drains to.
    pub order: Vec<usize>,
    /// Heights with every hollow filled, so that none is below the next downstream.
    pub level: Vec<f64>,
}

impl Drainage {
    /// Floods the land from its outlets, always at the lowest hex of the shore. The map's edge is an outlet too.
    pub fn new(stage: &Stage, heights: &[f64], is_outlet: &[bool]) -> Self {
        Self::with_lakes(stage, heights, is_outlet, |_| false)
    }

    /// The flood takes a lake all at once, so that each has one outflow.
    pub fn with_lakes(stage: &Stage, heights: &[f64], is_outlet: &[bool], is_lake: impl Fn(usize) -> bool) -> Self {
        let count = stage.count();
        let entry = |index: usize| {
            let lip = if stage.is_on_map_edge(index) && !is_outlet[index] { EDGE_LIP } else { 0.0 };
            Reverse((((heights[index] + lip) * 1e9) as i64, index))
        };
        let mut shore: BinaryHeap<_> =
            (0..count).filter(|&index| is_outlet[index] || stage.is_on_map_edge(index)).map(entry).collect();
        let (mut reached, mut done) = (is_outlet.to_vec(), vec![false; count]);
        let mut drainage = Self { down: vec![None; count], order: Vec::with_capacity(count), level: heights.to_vec() };
        while let Some(Reverse((_, index))) = shore.pop() {
            if std::mem::replace(&mut done[index], true) {
                continue;
            }
            reached[index] = true;
            drainage.order.extend(drainage.down[index].is_none().then_some(index));
            let mut steps: Vec<(usize, usize)> = stage.neighbours(index).map(|next| (index, next)).collect();
            while let Some((from, next)) = steps.pop() {
                if std::mem::replace(&mut reached[next], true) {
                    continue;
                }
                drainage.down[next] = Some(from);
                drainage.level[next] = heights[next].max(drainage.level[from]);
                drainage.order.push(next);
                shore.push(entry(next));
                if is_lake(next) {
                    steps.extend(stage.neighbours(next).filter(|&beyond| is_lake(beyond)).map(|beyond| (next, beyond)));
                }
            }
        }
        drainage
    }

    /// For each hex, its own `rain` and all that falls upstream.
    pub fn flow(&self, rain: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut flow: Vec<f64> = (0..self.down.len()).map(rain).collect();
        for &index in self.order.iter().rev() {
            if let Some(next) = self.down[index] {
                flow[next] += flow[index];
            }
        }
        flow
    }

    /// From a hex to its outlet.
    pub fn downstream(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.down[index])
    }
}
