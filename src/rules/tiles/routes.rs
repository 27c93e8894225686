//! The cells that a tile's rivers and roads run through.

use pathfinding::directed::dijkstra::dijkstra;

use crate::base::Dice;
use crate::model::tile::board::Board;
use crate::model::tile::{TileSide, TileStop};
use crate::model::{Course, Way};

/// What a step costs at the least. Costs are so finely random that no two ways tie, and so no tie-break in the search
/// can ever change a tile.
const STEP: u64 = 1 << 30;
/// For what is done only when there is no other way.
const LAST_RESORT: u64 = 1000 * STEP;

#[derive(Default)]
pub struct Routes {
    pub rivers: Vec<Course<TileStop>>,
    pub roads: Vec<Course<TileStop>>,
    pub lake: Option<usize>,
    pub spring: Option<usize>,
    /// Where a road ends, and so a feature must stand.
    pub road_end: Option<usize>,
}

impl Routes {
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
        pass(&self.rivers, cell)
    }

    pub fn has_road(&self, cell: usize) -> bool {
        pass(&self.roads, cell)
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
        self.rivers = network(Way::River, board, sides, hub, |_, _, to| costs[to]);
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
        self.roads = network(Way::Road, board, sides, self.road_end, cost);
    }

    /// Whether going through a river's cell leads from one bank of one river to the other.
    fn is_crossed(&self, board: &Board, from: usize, via: usize, to: usize) -> bool {
        let way_to = |stop: TileStop| match stop {
            TileStop::Side(side) => Some(side),
            TileStop::Cell(cell) => board.cells[via].neighbours.iter().position(|&other| other == Some(cell)),
        };
        let mut through = self.rivers.iter().filter(|river| river.stops.contains(&TileStop::Cell(via)));
        let (Some(river), None) = (through.next(), through.next()) else { return false };
        let Some(reach) = river.stops.windows(3).find(|reach| reach[1] == TileStop::Cell(via)) else { return false };
        let ways = [reach[0], reach[2], TileStop::Cell(from), TileStop::Cell(to)].map(way_to);
        let [Some(up), Some(down), Some(from), Some(to)] = ways else { return false };
        let is_on_one_bank = |way: usize| up.min(down) < way && way < up.max(down);
        is_on_one_bank(from) != is_on_one_bank(to)
    }
}

fn pass(courses: &[Course<TileStop>], cell: usize) -> bool {
    courses.iter().any(|course| course.stops.contains(&TileStop::Cell(cell)))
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
    way: Way,
    board: &Board,
    sides: &[usize],
    hub: Option<usize>,
    cost: impl Fn(Option<usize>, usize, usize) -> u64,
) -> Vec<Course<TileStop>> {
    let search = |side: usize, is_goal: &dyn Fn(usize) -> bool, end: Option<TileStop>| {
        let onward = |&(from, via): &(Option<usize>, usize)| {
            let next = board.neighbours(via).filter(|&to| Some(to) != from);
            next.map(|to| ((Some(via), to), cost(from, via, to))).collect::<Vec<_>>()
        };
        let (steps, _) =
            dijkstra(&(None, board.gates[side]), onward, |&(_, cell)| is_goal(cell)).expect("cells all join");
        let cells = steps.into_iter().map(|(_, cell)| TileStop::Cell(cell));
        Course::new(way.clone(), [TileStop::Side(side)].into_iter().chain(cells).chain(end).collect())
    };
    let (mut courses, others) = match (hub, sides) {
        (Some(hub), &[first, ref others @ ..]) => (vec![search(first, &|cell| cell == hub, None)], others),
        (None, &[first, second, ref others @ ..]) => {
            (vec![search(first, &|cell| cell == board.gates[second], Some(TileStop::Side(second)))], others)
        }
        _ => return Vec::new(),
    };
    for &side in others {
        courses.push(search(side, &|cell| pass(&courses, cell), None));
    }
    courses
}
