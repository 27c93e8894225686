//! The cells that a tile's rivers and roads run through.

use pathfinding::directed::dijkstra::dijkstra;

use super::board::Board;
use crate::base::dice::Dice;
use crate::model::tile::TileSide;

/// What a step costs at the least. Costs are so finely random that no two ways tie, and so no tie-break in the search
/// can ever change a tile.
const STEP: u64 = 1 << 30;
/// For what is done only when there is no other way.
const LAST_RESORT: u64 = 1000 * STEP;

/// From a side's midpoint to another's, or to an end within the tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from_side: usize,
    pub cells: Vec<usize>,
    pub to_side: Option<usize>,
}

#[derive(Default)]
pub struct Ways {
    pub rivers: Vec<Route>,
    pub roads: Vec<Route>,
    pub lake: Option<usize>,
    pub spring: Option<usize>,
    /// Where a road ends, and so a feature must stand.
    pub road_end: Option<usize>,
}

impl Ways {
    pub fn roll(board: &Board, sides: &[TileSide], has_lakes: bool, dice: &mut Dice) -> Self {
        let mut shuffled = |way: TileSide| {
            let mut found: Vec<usize> = (0..sides.len()).filter(|&side| sides[side] == way).collect();
            dice.shuffle(&mut found);
            found
        };
        let (river_sides, road_sides) = (shuffled(TileSide::River), shuffled(TileSide::Road));
        let mut ways = Self::default();
        ways.lay_rivers(board, &river_sides, has_lakes, !road_sides.is_empty(), dice);
        ways.lay_roads(board, &road_sides, dice);
        ways
    }

    pub fn has_river(&self, cell: usize) -> bool {
        self.rivers.iter().any(|river| river.cells.contains(&cell))
    }

    pub fn has_road(&self, cell: usize) -> bool {
        self.roads.iter().any(|road| road.cells.contains(&cell))
    }

    fn lay_rivers(&mut self, board: &Board, sides: &[usize], has_lakes: bool, has_roads: bool, dice: &mut Dice) {
        let Some(&first) = sides.first() else { return };
        let is_lake = has_lakes && dice.chance([0.5, 0.0, 0.3][sides.len().min(3) - 1]);
        let hub = (is_lake || sides.len() == 1).then(|| far_inner_cell(board, first, |_| true, dice)).flatten();
        (self.lake, self.spring) = (hub.filter(|_| is_lake), hub.filter(|_| !is_lake));
        // With the rim left dry, a road can always get round a river and cross it squarely at its gate.
        let cost = |cell: usize| match (board.is_on_rim(cell), board.gates.contains(&cell)) {
            (false, _) => STEP,
            (true, false) if !has_roads => STEP * 3 / 2,
            (true, _) => LAST_RESORT,
        };
        let costs = random_costs(board, cost, dice);
        self.rivers = network(board, sides, hub, |_, _, to| costs[to]);
    }

    fn lay_roads(&mut self, board: &Board, sides: &[usize], dice: &mut Dice) {
        if let [only] = *sides {
            let end = far_inner_cell(board, only, |cell| !self.has_river(cell), dice);
            self.road_end = Some(end.unwrap_or(board.gates[only]));
        }
        let costs = random_costs(board, |cell| if board.is_on_rim(cell) { 2 * STEP } else { STEP }, dice);
        let cost = |from: Option<usize>, via: usize, to: usize| {
            let toll = match (self.has_river(via), from) {
                (false, _) => 0,
                (true, Some(from)) if !self.has_river(to) && self.is_crossed(board, from, via, to) => 2 * STEP,
                (true, _) => LAST_RESORT,
            };
            costs[to] + toll
        };
        self.roads = network(board, sides, self.road_end, cost);
    }

    /// Whether going through a river's cell leads from one bank of one river to the other.
    fn is_crossed(&self, board: &Board, from: usize, via: usize, to: usize) -> bool {
        let way_to = |cell: usize| board.cells[via].neighbours.iter().position(|&other| other == Some(cell));
        let mut through =
            self.rivers.iter().filter_map(|river| Some((river, river.cells.iter().position(|&cell| cell == via)?)));
        let (Some((river, at)), None) = (through.next(), through.next()) else { return false };
        let upstream = at.checked_sub(1).map_or(Some(river.from_side), |before| way_to(river.cells[before]));
        let downstream = river.cells.get(at + 1).map_or(river.to_side, |&after| way_to(after));
        let (Some(up), Some(down), Some(from), Some(to)) = (upstream, downstream, way_to(from), way_to(to)) else {
            return false;
        };
        let is_on_one_bank = |way: usize| up.min(down) < way && way < up.max(down);
        is_on_one_bank(from) != is_on_one_bank(to)
    }
}

fn random_costs(board: &Board, base: impl Fn(usize) -> u64, dice: &mut Dice) -> Vec<u64> {
    (0..board.cells.len()).map(|cell| base(cell) + dice.below(2 * STEP as usize) as u64).collect()
}

/// A cell away from the rim, and more likely one far from `side`.
fn far_inner_cell(board: &Board, side: usize, is_free: impl Fn(usize) -> bool, dice: &mut Dice) -> Option<usize> {
    let inner: Vec<usize> = (0..board.cells.len()).filter(|&cell| !board.is_on_rim(cell) && is_free(cell)).collect();
    let gate = board.cells[board.gates[side]].centre;
    dice.weighted(&inner, |&cell| board.cells[cell].centre.distance_squared(gate)).copied()
}

/// Joins the sides. The first leads to `hub`, or else to the second, and each other one to what is there by then.
/// `cost` is told the cell before, the cell left and the cell entered.
fn network(
    board: &Board,
    sides: &[usize],
    hub: Option<usize>,
    cost: impl Fn(Option<usize>, usize, usize) -> u64,
) -> Vec<Route> {
    let search = |side: usize, is_goal: &dyn Fn(usize) -> bool| {
        let onward = |&(from, via): &(Option<usize>, usize)| {
            let next = board.neighbours(via).filter(|&to| Some(to) != from);
            next.map(|to| ((Some(via), to), cost(from, via, to))).collect::<Vec<_>>()
        };
        let (steps, _) =
            dijkstra(&(None, board.gates[side]), onward, |&(_, cell)| is_goal(cell)).expect("cells all join");
        steps.into_iter().map(|(_, cell)| cell).collect()
    };
    let (mut routes, others) = match (hub, sides) {
        (Some(hub), [first, others @ ..]) => {
            (vec![Route { from_side: *first, cells: search(*first, &|cell| cell == hub), to_side: None }], others)
        }
        (None, [first, second, others @ ..]) => {
            let cells = search(*first, &|cell| cell == board.gates[*second]);
            (vec![Route { from_side: *first, cells, to_side: Some(*second) }], others)
        }
        _ => return Vec::new(),
    };
    for &side in others {
        let cells = search(side, &|cell| routes.iter().any(|route| route.cells.contains(&cell)));
        routes.push(Route { from_side: side, cells, to_side: None });
    }
    routes
}
