//! Roads between the settlements of each land mass, and out to the lands beyond the map.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use pathfinding::prelude::astar;

use super::stage::Stage;
use crate::base::{Cell, Named, Side, Sort};
use crate::model::region::Region;
use crate::model::{Course, Terrain, Way};
use crate::rules::habits::Habits;

/// The cost of a step along a road that is there already, and the least of any step.
const PAVED: u32 = 6;
const BRIDGE: u32 = 16;
/// One road leaves the map in each stretch of this many hexes of its edge.
const HEXES_FOR_AN_EXIT: usize = 22;
/// A link that closes a loop is built only if it costs less than this, and the way round passes this many places.
const SHORT_CUT: (u32, usize) = (130, 4);

struct Builder<'a> {
    stage: &'a Stage,
    /// Of a step into each hex; none for water.
    costs: Vec<Option<u32>>,
    is_road: Vec<bool>,
    /// The hexes that each hex has a road to.
    joins: BTreeMap<usize, Vec<usize>>,
    roads: Vec<Vec<Cell>>,
}

/// `exits` holds the hexes where roads leave the map. Those that this stage covers up are carried on.
pub fn build(map: &mut Region, stage: &Stage, exits: &mut Vec<Cell>) {
    let is_road = vec![false; stage.count()];
    let mut builder = Builder { stage, costs: costs(map, stage), is_road, joins: BTreeMap::new(), roads: Vec::new() };
    let is_stop = |&index: &usize| builder.costs[index].is_some();
    let is_settled = |&index: &usize| map.site(stage.cell(index)).is_some_and(|site| site.is_settled());
    let mut stops: Vec<usize> = (0..stage.count()).filter(is_stop).filter(is_settled).collect();
    let towns = stops.len();
    for exit in exits.extract_if(.., |exit| !stage.known.is_on_rim(*exit)) {
        if let Some(entry) = stage.beside(exit).filter(is_stop).min_by_key(|&index| builder.costs[index]) {
            builder.roads.push(vec![exit, stage.cell(entry)]);
            stops.push(entry);
        }
    }
    let nearest = builder.nearest_stops(&stops);
    for (from, to) in choose_links(&builder.links(&nearest, towns), stops.len()) {
        builder.lay(stops[from], stops[to]);
    }
    for exit in builder.exits(&nearest) {
        nearest[exit].inspect(|&(_, stop)| builder.lay(stops[stop], exit));
        exits.push(stage.cell(exit));
    }
    map.courses.extend(builder.roads.into_iter().map(|cells| Course::new(Way::Road, cells)));
}

fn costs(map: &Region, stage: &Stage) -> Vec<Option<u32>> {
    let (rivers, luck) = (map.crossings(Way::River, stage.area), stage.luck("roads"));
    let cost = |(index, cell): (usize, Cell)| {
        let site = map.site(cell)?;
        // The user's own terrains count as scrub.
        let ground = Habits::of(site.terrain().unwrap_or(Terrain::Scrub)).going?;
        let shunned = stage.area.is_on_rim(cell) || site.feature.is_some() && !site.is_settled();
        Some(ground + u32::from(rivers[index]) * BRIDGE + u32::from(shunned) * 30 + (luck[index] * 9.0) as u32)
    };
    stage.area.cells().enumerate().map(cost).collect()
}

impl Builder<'_> {
    /// For each hex, the cost of reaching the nearest stop over land, and which that is.
    fn nearest_stops(&self, stops: &[usize]) -> Vec<Option<(u32, usize)>> {
        let mut nearest = vec![None; self.stage.count()];
        let mut waiting: BinaryHeap<_> = stops.iter().enumerate().map(|(stop, &at)| Reverse((0, at, stop))).collect();
        while let Some(Reverse((cost, index, stop))) = waiting.pop() {
            if nearest[index].is_none() {
                nearest[index] = Some((cost, stop));
                let open = self.stage.neighbours(index).filter(|&next| nearest[next].is_none());
                waiting.extend(open.filter_map(|next| Some(Reverse((cost + self.costs[next]?, next, stop)))));
            }
        }
        nearest
    }

    /// The pairs of stops whose countries touch, cheapest first. Stops past `towns` are where old roads come in.
    fn links(&self, nearest: &[Option<(u32, usize)>], towns: usize) -> Vec<(u32, usize, usize)> {
        let mut links = Vec::new();
        for (index, near) in nearest.iter().enumerate() {
            let Some((cost, from)) = *near else { continue };
            let across = self.stage.neighbours(index).filter_map(|next| nearest[next]).filter(|&(_, to)| to > from);
            let last_resort = if from >= towns { 10_000 } else { 0 };
            links.extend(across.map(|(more, to)| (cost + more + last_resort, from, to)));
        }
        links.order_by(Ord::cmp);
        links
    }

    /// The best place in the middle of each stretch of the map's edge.
    fn exits(&self, nearest: &[Option<(u32, usize)>]) -> Vec<usize> {
        let mut exits = Vec::new();
        for &side in Side::ALL {
            let rim: Vec<usize> =
                self.stage.known.rim(side).cells().filter_map(|cell| self.stage.area.index(cell)).collect();
            for stretch in rim.chunks(rim.len().div_ceil(rim.len().div_ceil(HEXES_FOR_AN_EXIT).max(1)).max(1)) {
                let middle = stretch[stretch.len() / 6..stretch.len() - stretch.len() / 6].iter();
                let reached = middle.filter_map(|&index| Some((nearest[index].filter(|near| near.0 > 0)?.0, index)));
                exits.extend(reached.min().filter(|_| stretch.len() > 5).map(|(_, index)| index));
            }
        }
        exits
    }

    /// Finds the cheapest way, and builds the parts of it that are new.
    fn lay(&mut self, from: usize, to: usize) {
        let stage = self.stage;
        let step = |at: usize, next: usize| {
            if self.is_joined(at, next) {
                return Some((next, PAVED));
            }
            // A new road keeps its distance from an old one until it joins it.
            let beside = stage.neighbours(next).filter(|&beside| self.is_road[beside]).count() as u32;
            Some((next, self.costs[next]? + beside * 4))
        };
        let steps = |&at: &usize| stage.neighbours(at).filter_map(move |next| step(at, next));
        let least = |&at: &usize| stage.grid.distance(stage.cell(at), stage.cell(to)) as u32 * PAVED;
        // Ways of equal cost are common, and the crate's choice between them is content. So its version is pinned.
        let Some((way, _)) = astar(&from, steps, least, |&at| at == to) else { return };
        let stretches: Vec<_> = way.chunk_by(|&at, &next| !self.is_joined(at, next)).collect();
        for stretch in stretches.into_iter().filter(|stretch| stretch.len() > 1) {
            for pair in stretch.windows(2) {
                self.joins.entry(pair[0].min(pair[1])).or_default().push(pair[0].max(pair[1]));
            }
            stretch.iter().for_each(|&index| self.is_road[index] = true);
            self.roads.push(stretch.iter().map(|&index| stage.cell(index)).collect());
        }
    }

    fn is_joined(&self, a: usize, b: usize) -> bool {
        self.is_road[a] && self.joins.get(&a.min(b)).is_some_and(|joins| joins.contains(&a.max(b)))
    }
}

/// The cheapest links that join all the stops that can be joined, and then the short cuts.
fn choose_links(links: &[(u32, usize, usize)], stops: usize) -> Vec<(usize, usize)> {
    let weighted: Vec<_> = links.iter().map(|&(cost, from, to)| (from, to, (cost, from, to))).collect();
    let tree = pathfinding::undirected::kruskal::kruskal_indices(stops, weighted);
    let mut chosen: Vec<(usize, usize)> = tree.map(|(from, to, _)| (from, to)).collect();
    let mut next_to = vec![Vec::new(); stops];
    for &(from, to) in &chosen {
        next_to[from].push(to);
        next_to[to].push(from);
    }
    for &(_, from, to) in links.iter().take_while(|link| link.0 < SHORT_CUT.0) {
        let mut reached = vec![from];
        for _ in 0..SHORT_CUT.1 {
            reached.extend(reached.iter().flat_map(|&stop| &next_to[stop]).copied().collect::<Vec<_>>());
            reached.order_by(Ord::cmp);
            reached.dedup();
        }
        if !reached.contains(&to) {
            next_to[from].push(to);
            next_to[to].push(from);
            chosen.push((from, to));
        }
    }
    chosen
}
