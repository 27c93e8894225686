//! What a level's plan means for its stocking: the order in which rooms are reached, and what bars the way.

use std::collections::{BTreeMap, VecDeque};

use crate::base::geometry::{Affine, pose};
use crate::model::dungeon::Level;
use crate::model::plan::{Climbs, Door, GROUND, Plan, SOUTH, Sign, Socket, Space, Square, View};

/// The size at which a trap's sign is drawn, as a share of its cell.
const TRAP_SCALE: f64 = 0.8;

/// Rooms are known by their places in the level's key.
pub struct Survey {
    pub sites: Vec<RoomSurvey>,
    /// The rooms that may be stocked, as a party would reach them: all that lies open, then what is locked, then what
    /// is hidden.
    pub order: Vec<usize>,
    /// The locked and secret doors, in the order in which they are opened.
    pub barriers: Vec<Barrier>,
    /// For each space, its room.
    rooms: Vec<Option<usize>>,
    doors: BTreeMap<[Square; 2], Door>,
}

#[derive(Default)]
pub struct RoomSurvey {
    pub space: usize,
    pub cells: usize,
    /// From 0 at the way in to 1.
    pub depth: f64,
    /// Counted from 1, by the walk from the way in when every door is open.
    pub rank: usize,
    /// The last room on that walk.
    after: Option<usize>,
    pub is_locked_away: bool,
    /// It lies behind a secret door.
    pub is_hidden: bool,
    /// The plan shows one already.
    pub has_trap: bool,
    /// Clear floor for one.
    pub trap_place: Option<Affine>,
}

pub struct Barrier {
    pub door: Door,
    /// From the side that is reached first.
    pub at: Socket,
    /// How many rooms of the order are reached when it is first seen, and how many before it must be opened.
    pub seen: usize,
    pub before: usize,
    /// No other way has led beyond it by then.
    pub opens_new_floor: bool,
}

/// A value for each cell of a plan.
pub struct Overlay<T> {
    width: i32,
    values: Vec<Option<T>>,
}

impl<T: Copy> Overlay<T> {
    fn new(plan: &Plan) -> Self {
        Self { width: plan.size.0, values: vec![None; (plan.size.0 * plan.size.1) as usize] }
    }

    pub fn get(&self, cell: Square) -> Option<T> {
        self.values[(cell.1 * self.width + cell.0) as usize]
    }

    /// Says whether the cell had none.
    fn fill(&mut self, cell: Square, value: T) -> bool {
        let held = &mut self.values[(cell.1 * self.width + cell.0) as usize];
        held.is_none() && held.replace(value).is_none()
    }
}

fn is_floor(plan: &Plan, cell: Square) -> bool {
    plan.contains(cell) && plan[cell].floor
}

fn ways(plan: &Plan, cell: Square) -> impl Iterator<Item = Socket> {
    plan[cell].ways().map(move |out| Socket { cell, out }).filter(|way| is_floor(plan, way.beyond()))
}

/// The way in, and then any cell from which the floor that it does not reach may be walked.
fn starts(level: &Level) -> impl Iterator<Item = Square> {
    let stairs = level.plan.stairways.iter().map(|way| way.at);
    let cells = [level.entrance].into_iter().chain(stairs).chain(level.key.iter().map(|room| room.at));
    cells.filter(|&cell| is_floor(&level.plan, cell))
}

fn edge(at: Socket) -> [Square; 2] {
    [at.cell.min(at.beyond()), at.cell.max(at.beyond())]
}

impl Survey {
    pub fn new(level: &Level, is_free: &[bool]) -> Self {
        let (plan, climbs) = (&level.plan, Climbs::of(&level.plan));
        let (mut rooms, mut sites) = (vec![None; plan.spaces.len()], Vec::new());
        for (index, room) in level.key.iter().enumerate() {
            let Some(space) = plan.space_at(room.at) else {
                sites.push(RoomSurvey::default());
                continue;
            };
            rooms[plan.owner(room.at)] = Some(index);
            sites.push(RoomSurvey {
                space: plan.owner(room.at),
                cells: space.cells.iter().filter(|&&cell| plan.hazard(cell).is_none()).count(),
                has_trap: space.props.iter().any(|prop| prop.sign.is_trap() && prop.secret),
                trap_place: trap_place(plan, space, &climbs),
                ..RoomSurvey::default()
            });
        }
        let barred = plan.links.iter().filter(|link| matches!(link.door, Door::Locked | Door::Secret));
        let doors = barred.map(|link| (edge(link.at), link.door)).collect();
        let mut survey = Self { sites, order: Vec::new(), barriers: Vec::new(), rooms, doors };
        survey.explore(level, is_free);
        survey.pace(level);
        survey
    }

    /// The rooms on the shortest walk from this one to the way in.
    pub fn way_out(&self, room: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.sites[room].after, |&room| self.sites[room].after)
    }

    fn pace(&mut self, level: &Level) {
        let plan = &level.plan;
        let (mut reached, mut open, mut rank) = (Overlay::<()>::new(plan), VecDeque::new(), 0_usize);
        for start in starts(level) {
            open.extend(reached.fill(start, ()).then_some((start, None)));
            while let Some((cell, last)) = open.pop_front() {
                let room = self.room_at(plan, cell);
                if let Some(room) = room.filter(|&room| self.sites[room].rank == 0) {
                    rank += 1;
                    (self.sites[room].rank, self.sites[room].after) = (rank, last);
                }
                let new = ways(plan, cell).filter(|way| reached.fill(way.beyond(), ()));
                open.extend(new.map(|way| (way.beyond(), room.or(last))));
            }
        }
        for site in &mut self.sites {
            site.depth = site.rank.saturating_sub(1) as f64 / (rank.max(2) - 1) as f64;
        }
    }

    pub fn room_at(&self, plan: &Plan, cell: Square) -> Option<usize> {
        is_floor(plan, cell).then(|| self.rooms[plan.owner(cell)]).flatten()
    }

    fn explore(&mut self, level: &Level, is_free: &[bool]) {
        let (plan, mut is_met) = (&level.plan, vec![false; is_free.len()]);
        // A door to the outside has no room before it.
        for link in plan.links.iter().filter(|link| self.doors.contains_key(&edge(link.at))) {
            if let Some(at) = [link.at, link.at.reversed()].into_iter().find(|at| !is_floor(plan, at.cell)) {
                self.barriers.push(Barrier { door: link.door, at, seen: 0, before: 0, opens_new_floor: false });
            }
        }
        let mut starts = starts(level);
        // Each cell has the hardest door on the way to it.
        let (mut reached, mut open) = (Overlay::<Door>::new(plan), VecDeque::new());
        let (mut waiting, mut listed) = ([VecDeque::new(), VecDeque::new()], std::collections::BTreeSet::new());
        loop {
            if let Some((cell, behind)) = open.pop_front() {
                let room = self.room_at(plan, cell).filter(|&room| !std::mem::replace(&mut is_met[room], true));
                if let Some(room) = room {
                    (self.sites[room].is_locked_away, self.sites[room].is_hidden) =
                        (behind >= Door::Locked, behind == Door::Secret);
                    self.order.extend(is_free[room].then_some(room));
                }
                for way in ways(plan, cell) {
                    match self.doors.get(&edge(way)) {
                        Some(&door) if listed.insert(edge(way)) => {
                            waiting[usize::from(door == Door::Secret)].push_back((way, door, behind, self.order.len()));
                        }
                        None if reached.fill(way.beyond(), behind) => open.push_back((way.beyond(), behind)),
                        _ => {}
                    }
                }
            } else if let Some((at, door, behind, seen)) = waiting.iter_mut().find_map(VecDeque::pop_front) {
                let opens_new_floor = reached.fill(at.beyond(), door.max(behind));
                open.extend(opens_new_floor.then_some((at.beyond(), door.max(behind))));
                self.barriers.push(Barrier { door, at, seen, before: self.order.len(), opens_new_floor });
            } else if let Some(start) = starts.find(|&cell| reached.fill(cell, Door::Open)) {
                open.push_back((start, Door::Open));
            } else {
                return;
            }
        }
    }

    /// For each cell, which of these rooms is the shortest walk away.
    pub fn nearest(&self, plan: &Plan, rooms: impl IntoIterator<Item = usize>, by_secrets: bool) -> Overlay<usize> {
        let cells = |room: usize| plan.spaces[self.sites[room].space].cells.iter().map(move |&cell| (cell, room));
        let mut nearest = Overlay::new(plan);
        let mut queue: VecDeque<_> =
            rooms.into_iter().filter(|&room| self.sites[room].cells > 0).flat_map(cells).collect();
        queue.iter().for_each(|&(cell, room)| _ = nearest.fill(cell, room));
        while let Some((cell, room)) = queue.pop_front() {
            let passes = |way: &Socket| by_secrets || self.doors.get(&edge(*way)) != Some(&Door::Secret);
            let new = ways(plan, cell).filter(passes).filter(|way| nearest.fill(way.beyond(), room));
            queue.extend(new.map(|way| (way.beyond(), room)));
        }
        nearest
    }
}

/// The clear cell that is nearest to a way in, where it will be trodden on.
fn trap_place(plan: &Plan, space: &Space, climbs: &Climbs) -> Option<Affine> {
    let is_side = plan.view == View::Side;
    let is_clear = |cell: &Square| {
        let own = space.room().map(|(room, pose)| (&room.design, pose.affine().inverse() * cell.centre()));
        let is_decorated = own.is_some_and(|(design, at)| design.decor.iter().any(|(_, form)| form.depth(at) > -0.1));
        let lacks_floor = is_side && plan[*cell].is_open(SOUTH);
        let is_taken = plan.hazard(*cell).is_some() || climbs.touches(*cell) || is_decorated;
        !lacks_floor
            && !is_taken
            && own.is_none_or(|(design, at)| design.depth(at) > 0.35)
            && space.props.iter().all(|prop| {
                Square::holding(prop.at()) != *cell && prop.at().distance(cell.centre()) > prop.radius() + 0.38
            })
    };
    let is_doorway = |cell: &&Square| plan[**cell].ways().any(|out| plan[**cell + out].owner() != plan[**cell].owner());
    let doorway = *space.cells.iter().find(is_doorway).or(space.cells.first())?;
    // One step in, the sign keeps clear of the door's.
    let awkwardness =
        |cell: &Square| ((*cell - doorway).dot(*cell - doorway) - 1).abs() * 2 + i32::from(*cell == doorway);
    let cell = space.cells.iter().copied().filter(is_clear).min_by_key(awkwardness)?;
    let at = cell.centre() + SOUTH.vector() * if is_side { GROUND } else { 0.0 };
    Some(pose(at, 0.0, TRAP_SCALE))
}

pub fn has_sign(space: &Space, sign: Sign) -> bool {
    space.props.iter().any(|prop| prop.sign == sign)
}
