//! Builds a sketch into a level: a new one, or one that is there and of which nothing else may move.

mod doors;
mod passages;
mod rooms;
pub mod seen;
mod stairs;
mod things;

use std::collections::{BTreeMap, BTreeSet};

pub use self::passages::trail;
use crate::base::geometry::Rect;
use crate::base::limits::MAP_CELLS;
use crate::base::{Area, Place, Problem, counted, listed, thousands};
use crate::model::dungeon::Level;
use crate::model::plan::sketch::Sketch;
use crate::model::plan::{Door, Link, Plan, STEPS, Socket, Square};

/// The rock to the east and south of the last floor. A cave's wall looks this far, so its shape never depends on how
/// large the plan is.
const SPARE: i32 = 3;

/// Lays each sketch over the level of its index. Returns the errors or, if there are none, the warnings.
pub fn build(levels: &mut [Level], sketches: &[(usize, Sketch)], place: &Place) -> Vec<Problem> {
    if let Err(problem) = check_size(levels, sketches) {
        return vec![problem.at(place)];
    }
    let (mut problems, mut flights) = (Vec::new(), Vec::new());
    for (index, sketch) in sketches {
        let mut builder = Builder::new(&mut levels[*index], &mut problems);
        builder.build(sketch);
        flights.extend(sketch.things.iter().filter(|stamp| stamp.to.is_some()).map(|stamp| (*index, stamp)));
        if levels[*index].plan.floor_count() == 0 && problems.is_empty() {
            let problem = place.problem(format!("level {} has no floor", index + 1));
            problems.push(problem.hint("give it a room, such as rooms: [{at: B2..F5}]"));
        }
    }
    if problems.is_empty() {
        problems = stairs::join(levels, &flights);
    }
    if problems.is_empty() {
        (0..levels.len()).for_each(|index| doors::settle_entrance(&mut levels[index], index == 0));
        levels.iter_mut().for_each(|level| doors::face_secret_doors(&mut level.plan));
        problems.extend(unreached(levels).map(|problem| problem.at(place)));
    }
    problems
}

fn check_size(levels: &[Level], sketches: &[(usize, Sketch)]) -> Result<(), Problem> {
    let mut sizes: Vec<Rect> = levels.iter().map(|level| level.plan.extent().unwrap_or_default()).collect();
    let mut work = 0_usize;
    for (index, sketch) in sketches {
        let shifts = sketch.rooms.iter().filter_map(|room| room.shift).map(|shift| sizes[*index] + shift.vector());
        sizes[*index] = shifts.fold(sizes[*index].union(Square(0, 0).block(sketch.reach())), |all, one| all.union(one));
        let blocks = sketch.rooms.iter().flat_map(|room| room.blocks.iter().copied());
        let areas = blocks.chain(sketch.things.iter().map(|stamp| stamp.area)).chain(sketch.rock.iter().copied());
        let legs = sketch.passages.iter().flat_map(|passage| passage.stops.windows(2)).map(|leg| leg[1] - leg[0]);
        let lengths = legs.map(|Square(across, down)| (across.abs() + down.abs()) as usize);
        work = areas.map(|area| area.count().min(MAP_CELLS)).chain(lengths).fold(work, usize::saturating_add);
    }
    let cells = sizes.iter().map(|size| size.x1 * size.y1).sum::<f64>() as usize;
    if cells > MAP_CELLS {
        let far =
            sizes.iter().map(|size| Square(size.x1 as i32 - 1, size.y1 as i32 - 1)).max_by_key(|far| far.0.max(far.1));
        let message =
            format!("this plan reaches {}, and has {}", far.unwrap_or_default().name(), counted(cells, "cell"));
        let hint = format!("the most is {} in all levels: look for a mistyped square", thousands(MAP_CELLS));
        return Err(Problem::new(message).hint(hint));
    }
    if work > 8 * MAP_CELLS {
        let message = format!("this plan's blocks and passages cover more than {} cells", thousands(8 * MAP_CELLS));
        return Err(Problem::new(message).hint("name each square only once or twice"));
    }
    Ok(())
}

/// One warning for each level that has floor to which no way leads, not even a secret one.
fn unreached(levels: &[Level]) -> impl Iterator<Item = Problem> {
    let plans: Vec<&Plan> = levels.iter().map(|level| &level.plan).collect();
    let ways_in = |plan: &Plan| plan.ways_from_outside().chain(plan.loose_ends.iter().map(|end| end.cell)).collect();
    let reached = stairs::reached(&plans, plans.iter().map(|plan| ways_in(plan)).collect());
    levels.iter().zip(reached).enumerate().filter_map(move |(index, (level, reached))| {
        let first = level.plan.floor().find(|cell| !reached.contains(cell))?;
        let rooms = level.key.iter().filter(|room| !reached.contains(&room.at));
        let mut names: Vec<String> = rooms.map(|room| format!("room {} at {}", room.number, room.at.name())).collect();
        if names.len() > 6 {
            let more = names.len() - 5;
            names.splice(5.., [format!("{more} more")]);
        }
        let what = if names.is_empty() { format!("the floor at {}", first.name()) } else { listed(&names) };
        let on_level = if levels.len() > 1 { format!(" on level {}", index + 1) } else { String::new() };
        let problem = Problem::new(format!("no way leads to {what}{on_level}")).warning();
        Some(problem.hint("join it by a door, a passage or stairs; until then it is left off the players' map"))
    })
}

struct Builder<'a> {
    level: &'a mut Level,
    problems: &'a mut Vec<Problem>,
    /// Those that the sketch opens or shuts, by [`Socket::edge`].
    edges: BTreeMap<Socket, Link>,
    /// New floor in no room, and whether it is natural.
    corridors: BTreeMap<Square, bool>,
    /// The rock in the corners of a new room's blocks, with the room's space.
    corners: BTreeMap<Square, usize>,
    /// All the new floor.
    dug: BTreeSet<Square>,
}

impl<'a> Builder<'a> {
    fn new(level: &'a mut Level, problems: &'a mut Vec<Problem>) -> Self {
        let (edges, corridors, corners, dug) = Default::default();
        Self { level, problems, edges, corridors, corners, dug }
    }

    fn build(&mut self, sketch: &Sketch) {
        let errors = self.problems.len();
        self.grow(self.reach(sketch));
        self.level.plan.outside = sketch.outside.unwrap_or(self.level.plan.outside);
        let plan = &self.level.plan;
        let rock: BTreeSet<Square> = sketch.rock.iter().flat_map(|&area| within(plan, area)).collect();
        self.fill(&rock);
        self.add_rooms(&sketch.rooms);
        // What follows would only complain of the floor that a faulty room lacks.
        if self.problems.len() > errors {
            return;
        }
        self.dig(sketch);
        sketch.doors.iter().for_each(|door| self.add_door(door, sketch.is_traced));
        self.add_entrances(&sketch.entrances);
        self.add_corridors();
        self.cut_old_rooms();
        self.link();
        self.furnish(sketch);
        if sketch.outside.flatten().is_some() && self.level.plan.windows.is_empty() {
            doors::add_windows(&mut self.level.plan);
        }
        self.level.plan.stairways.extend_from_slice(&sketch.stairways);
        self.level.notes.extend_from_slice(&sketch.notes);
    }

    /// The columns and rows from `A1` to the furthest square that a sketch digs, or moves a room to.
    fn reach(&self, sketch: &Sketch) -> Square {
        let Level { plan, key, .. } = &*self.level;
        let moved = sketch.rooms.iter().filter_map(|room| {
            let (shift, at) = (room.shift?, key.iter().find(|old| Some(old.number) == room.number)?.at);
            let Rect { x1, y1, .. } = plan.spaces[plan.owner(at)].bounds();
            Some(Square(x1 as i32, y1 as i32) + shift)
        });
        moved.fold(sketch.reach(), |far, one| Square(far.0.max(one.0), far.1.max(one.1)))
    }

    fn grow(&mut self, reach: Square) {
        let old = &self.level.plan;
        let side = |old: i32, reach: i32| match self.level.frame {
            Some(_) if reach <= old => old,
            _ => old.max(reach + SPARE),
        };
        let size = Square(side(old.size.0, reach.0), side(old.size.1, reach.1));
        if size == old.size {
            return;
        }
        let mut plan = old.part(Square(0, 0).block(size), |_| true);
        // An exit that ran off the map now ends in it.
        let (exits, ends): (Vec<Socket>, Vec<Socket>) =
            plan.exits.iter().partition(|exit| plan.contains(exit.beyond()) == old.contains(exit.beyond()));
        plan.entries.extend(ends.iter().map(|end| end.cell));
        plan.loose_ends.extend(ends);
        plan.exits = exits;
        self.level.plan = plan;
    }

    /// A room that loses all its floor leaves the key.
    fn fill(&mut self, cells: &BTreeSet<Square>) {
        let Level { plan, key, notes, .. } = &mut *self.level;
        let owners: Vec<usize> = key.iter().map(|room| plan.owner(room.at)).collect();
        plan.fill(cells);
        let mut owners = owners.into_iter();
        key.retain_mut(|room| {
            let left = owners.next().and_then(|owner| plan.spaces[owner].cells.first());
            left.map(|&first| room.at = if cells.contains(&room.at) { first } else { room.at }).is_some()
        });
        notes.iter_mut().for_each(|note| note.at.retain(|cell| !cells.contains(cell)));
        notes.retain(|note| !note.at.is_empty());
    }

    /// The district of the floor nearest to new floor, so that the two are drawn together.
    fn district(&self, cells: &[Square]) -> Square {
        let plan = &self.level.plan;
        let near = cells.iter().flat_map(|cell| cell.around()).find_map(|cell| plan.space_at(cell));
        near.map_or(Square(0, 0), |space| space.district)
    }

    fn is_floor(&self, cell: Square) -> bool {
        self.level.plan.is_floor(cell) || self.corridors.contains_key(&cell)
    }

    /// Opens an edge, unless the sketch has put something there.
    fn open(&mut self, at: Socket) {
        self.edges.entry(at.edge()).or_insert(Link::flush(at, Door::Open));
    }

    /// Opens and shuts the edges. Old links keep their order, and their doors unless the sketch gives others.
    fn link(&mut self) {
        let plan = &mut self.level.plan;
        let ends: BTreeSet<Socket> = plan.exits.iter().chain(&plan.loose_ends).map(|end| end.edge()).collect();
        self.edges.values().for_each(|link| plan.set_open(link.at, link.door < Door::Wall));
        for link in &mut plan.links {
            *link = self.edges.get(&link.at.edge()).copied().unwrap_or(*link);
        }
        let linked: BTreeSet<Socket> = plan.links.iter().map(|link| link.at.edge()).collect();
        plan.windows.retain(|window| !self.edges.contains_key(&window.edge()));
        for (edge, &link) in &self.edges {
            let is_end = !plan.is_floor(link.at.beyond());
            match link.door {
                Door::Window => plan.windows.push(link.at),
                Door::Wall => continue,
                Door::Open if is_end || plan[link.at.cell].owner() == plan[link.at.beyond()].owner() => {}
                _ if !linked.contains(edge) => plan.links.push(link),
                _ => {}
            }
            // A curved wall must come back to the edge that the door is on.
            if let Some(room) = plan[link.at.beyond()].owner().filter(|_| is_end) {
                plan.spaces[room].cuts.push(link.at.beyond());
            }
            if is_end && link.door != Door::Window && !ends.contains(edge) {
                let runs_off =
                    self.level.frame.is_some() && link.door == Door::Open && !plan.contains(link.at.beyond());
                if runs_off { &mut plan.exits } else { &mut plan.loose_ends }.push(link.at);
            }
        }
        // New floor beyond an end carries it on.
        for end in Vec::from_iter(plan.exits.iter().chain(&plan.loose_ends).copied()) {
            if plan.is_floor(end.beyond()) && plan[end.cell].is_open(end.out) {
                plan.set_open(end, true);
                let is_linked = linked.contains(&end.edge()) || self.edges.contains_key(&end.edge());
                plan.links.extend((!is_linked).then_some(Link::flush(end, Door::Open)));
                plan.entries.extend(plan.exits.contains(&end).then_some(end.cell));
            }
        }
        let is_end = |end: &Socket| !plan.is_floor(end.beyond());
        let [exits, loose_ends] =
            [&plan.exits, &plan.loose_ends].map(|ends| ends.iter().copied().filter(is_end).collect());
        let windows =
            plan.windows.iter().filter_map(|&at| [at, at.reversed()].into_iter().find(|at| plan.is_floor(at.cell)));
        let windows = windows.collect();
        let entries = plan.entries.iter().copied().filter(|&cell| plan.is_floor(cell)).collect();
        let stairways = plan.stairways.iter().copied().filter(|way| plan.is_floor(way.at)).collect();
        (plan.exits, plan.loose_ends, plan.windows, plan.entries, plan.stairways) =
            (exits, loose_ends, windows, entries, stairways);
        plan.forget_shut_ways();
    }

    fn report(&mut self, place: &Place, message: String, hint: impl Into<String>) {
        self.problems.push(place.problem(message).hint(hint));
    }
}

/// The squares of a block that lie on the plan.
fn within(plan: &Plan, area: Area) -> impl Iterator<Item = Square> + use<> {
    let first = Square::of(area.first);
    let size = Square(area.last.column.min(plan.size.0), area.last.row.min(plan.size.1)) - first;
    Square::all_within(size).map(move |step| first + step)
}

fn sockets(cell: Square) -> [Socket; 4] {
    STEPS.map(|out| Socket { cell, out })
}
