//! The parts of a dungeon that are put before the players.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::stairs;
use crate::base::{Area, Sort};
use crate::model::dungeon::Level;
use crate::model::plan::{Door, Plan, Socket, Square, flood};

/// What the party has seen of one level.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    pub rooms: BTreeSet<usize>,
    /// Their floor, and any secret thing on it.
    pub squares: Vec<Area>,
    /// Secret doors, by [`Socket::edge`].
    pub edges: BTreeSet<Socket>,
}

impl Seen {
    fn holds(&self, cell: Square) -> bool {
        self.squares.iter().any(|area| area.contains(cell.cell()))
    }
}

/// For each level, what the players' map shows, if anything. Without `seen`, that is all that can be reached through
/// no secret door.
pub fn for_players(levels: &[Level], seen: Option<&[Seen]>) -> Vec<Option<Plan>> {
    let plain = |(index, level): (usize, &Level)| match seen {
        Some(seen) => found(&level.plan, &seen[index]).walled_up(),
        None => level.plan.walled_up(),
    };
    let plans: Vec<Plan> = levels.iter().enumerate().map(plain).collect();
    let starts = plans.iter().map(|plan| plan.ways_from_outside().collect()).collect();
    let known = stairs::reached(&Vec::from_iter(&plans), starts);
    let part = |(index, (plan, known)): (usize, (&Plan, BTreeSet<Square>))| {
        let shown = match seen {
            Some(seen) => explored(plan, &levels[index], &seen[index], &known),
            None => known,
        };
        (!shown.is_empty()).then(|| plan.part(plan.bounds(), |cell| shown.contains(&cell)))
    };
    plans.iter().zip(known).enumerate().map(part).collect()
}

/// With the secrets that were found as plain doors and things.
fn found(plan: &Plan, seen: &Seen) -> Plan {
    let mut open = plan.clone();
    for link in open.links.iter_mut().filter(|link| link.door == Door::Secret) {
        let past_sill = link.sill().map(|cell| Socket { cell, ..link.at });
        let is_found = [link.at].into_iter().chain(past_sill).any(|at| seen.edges.contains(&at.edge()));
        if is_found || link.sill().is_some_and(|sill| seen.squares.contains(&Area::of(sill.cell()))) {
            link.door = Door::Plain;
        }
    }
    for (space, old) in open.spaces.iter_mut().zip(&plan.spaces) {
        space
            .props
            .iter_mut()
            .filter(|prop| prop.secret)
            .for_each(|prop| prop.secret = !seen.holds(plan.cell_of(old, prop)));
    }
    open.stairways.iter_mut().for_each(|way| way.secret &= !seen.holds(way.at));
    open
}

fn explored(plan: &Plan, level: &Level, seen: &Seen, known: &BTreeSet<Square>) -> BTreeSet<Square> {
    let mut regions: Vec<Vec<Square>> = Vec::new();
    for room in level.key.iter().filter(|room| seen.rooms.contains(&room.number)) {
        regions.push(open_part(plan, room.at, known));
    }
    if !regions.is_empty() && plan.is_floor(level.entrance) && known.contains(&level.entrance) {
        regions.push(vec![level.entrance]);
    }
    let keyed: BTreeSet<usize> = level.key.iter().map(|room| plan.owner(room.at)).collect();
    let is_passage = |cell: Square| !keyed.contains(&plan.owner(cell));
    let rooms: BTreeSet<Square> = regions.iter().take(seen.rooms.len()).flatten().copied().collect();
    regions.retain(|region| rooms.contains(&region[0]) || is_passage(region[0]));
    let mut shown: BTreeSet<Square> = between(plan, &regions, is_passage).into_iter().collect();
    // A wide passage is seen from wall to wall, and a room that has no number is seen whole.
    for _ in 0..2 {
        let is_wide = |cell: Square, step: Square| {
            let beside = [step.right(), -step.right()].into_iter().filter(|&side| shown.contains(&(cell + side)));
            beside.into_iter().any(|side| {
                [(cell, side), (cell + side, step), (cell + step, side)].iter().all(|&(at, way)| plan[at].is_open(way))
            })
        };
        let wider = shown.iter().flat_map(|&cell| plan.onward(cell).filter(move |&next| is_wide(cell, next - cell)));
        shown.extend(Vec::from_iter(wider.filter(|&cell| is_passage(cell))));
    }
    let bays: BTreeMap<usize, Square> = shown.iter().map(|&cell| (plan.owner(cell), cell)).collect();
    let bays = bays.into_iter().filter(|(owner, _)| plan.spaces[*owner].is_room());
    shown.extend(Vec::from_iter(bays.flat_map(|(_, cell)| open_part(plan, cell, known))));
    shown.extend(rooms);
    shown.extend(plan.floor().filter(|&cell| seen.holds(cell)));
    shown
}

/// A room's floor, less any that a secret door within it hides.
fn open_part(plan: &Plan, at: Square, known: &BTreeSet<Square>) -> Vec<Square> {
    let cells = &plan.spaces[plan.owner(at)].cells;
    let open: Vec<Square> = cells.iter().copied().filter(|cell| known.contains(cell)).collect();
    if open.is_empty() { cells.clone() } else { open }
}

/// The shortest ways that join the regions. Where a passage leads to nothing else, it is taken whole.
fn between(plan: &Plan, regions: &[Vec<Square>], is_passage: impl Fn(Square) -> bool) -> Vec<Square> {
    // For each cell: the nearest region, how far that is, and the cell before it on the way from there.
    let mut nearest: BTreeMap<Square, (usize, u32, Square)> = BTreeMap::new();
    let mut queue: VecDeque<Square> = regions.iter().flatten().copied().collect();
    for (index, region) in regions.iter().enumerate() {
        region.iter().for_each(|&cell| _ = nearest.entry(cell).or_insert((index, 0, cell)));
    }
    let mut meetings = Vec::new();
    while let Some(cell) = queue.pop_front() {
        let (region, distance, _) = nearest[&cell];
        for next in plan.onward(cell) {
            match nearest.get(&next) {
                Some(&(other, far, _)) if other != region => meetings.push((distance + far, cell, next)),
                None if is_passage(next) => {
                    nearest.insert(next, (region, distance + 1, cell));
                    queue.push_back(next);
                }
                _ => {}
            }
        }
    }
    meetings.order_by(Ord::cmp);
    let (mut groups, mut ways): (Vec<usize>, _) = ((0..regions.len()).collect(), Vec::new());
    let mut closed_off = BTreeSet::new();
    for (_, one, other) in meetings {
        let [own, others] = [one, other].map(|cell| groups[nearest[&cell].0]);
        let start = [one, other].into_iter().find(|&cell| is_passage(cell) && !closed_off.contains(&cell));
        if let Some(start) = start {
            let is_way = |at: Socket| plan[at.cell].is_open(at.out) && plan[at.beyond()].floor;
            let whole = flood(start, |at| is_way(at) && is_passage(at.beyond()));
            closed_off.extend(whole.iter().copied());
            if whole.iter().all(|&cell| plan.onward(cell).all(|next| nearest.contains_key(&next))) {
                ways.extend(whole);
            }
        }
        if own != others {
            groups.iter_mut().filter(|group| **group == others).for_each(|group| *group = own);
            let back = |&cell: &Square| Some(nearest[&cell].2).filter(|&before| before != cell);
            ways.extend([one, other].into_iter().flat_map(|end| std::iter::successors(Some(end), back)));
        }
    }
    ways.retain(|&cell| is_passage(cell));
    ways
}

/// One room of a plan that is [walled up](Plan::walled_up), with a square of each passage that leads from it.
pub fn room_alone(plan: &Plan, at: Square, known: &BTreeSet<Square>) -> Plan {
    let mut cells: BTreeSet<Square> = open_part(plan, at, known).into_iter().collect();
    let stubs = cells.iter().flat_map(|&cell| plan.onward(cell));
    cells.extend(Vec::from_iter(stubs.filter(|&cell| plan.space_at(cell).is_some_and(|space| !space.is_room()))));
    let window = plan.spaces[plan.owner(at)].bounds().inset(4.0).intersect(plan.bounds());
    plan.part(window, |cell| cells.contains(&cell))
}
