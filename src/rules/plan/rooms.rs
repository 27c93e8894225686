//! Rooms of four shapes, and their entries in the key.

use std::collections::{BTreeMap, BTreeSet};

use super::{Builder, sockets};
use crate::base::{Area, Named};
use crate::model::dungeon::{KeyedRoom, Note};
use crate::model::plan::sketch::{RoomSketch, Shape, decided};
use crate::model::plan::{
    CLEAR_OF_WALL, Contour, Design, Door, Footprint, Hazard, Link, Outline, Paving, Plan, Pose, Prop, Room, Socket,
    Space, Square,
};

impl Builder<'_> {
    /// A room that is drawn anew or moved keeps its words, and its doors and contents where it still has floor.
    pub(super) fn add_rooms(&mut self, rooms: &[RoomSketch]) {
        let old: BTreeMap<usize, KeyedRoom> = self.level.key.iter().map(|room| (room.number, room.clone())).collect();
        let numbers = self.numbers(rooms, &old);
        let plan = &self.level.plan;
        let (mut grounds, mut load) = (Vec::new(), Load::default());
        for (room, number) in rooms.iter().zip(&numbers) {
            let former = old.get(number).filter(|_| room.changes_floor()).map(|old| &plan.spaces[plan.owner(old.at)]);
            let (ground, shift) = (Ground::of(room, former), room.shift.unwrap_or_default());
            former.into_iter().for_each(|space| load.lift(plan, &space.cells, shift, ground.walls.is_none()));
            grounds.push(ground);
        }
        let is_given_up = |cell: &Square| plan.space_at(*cell).is_some_and(|space| !space.is_room());
        let under = grounds.iter().flat_map(|ground| ground.cells.iter().copied()).filter(is_given_up);
        load.lift(plan, &Vec::from_iter(BTreeSet::from_iter(under)), Square(0, 0), false);
        let taken: BTreeSet<Square> = load.goals.keys().copied().collect();
        let ways =
            Vec::from_iter(taken.iter().flat_map(|&cell| sockets(cell)).filter(|at| plan[at.cell].is_open(at.out)));
        let notes = self.level.notes.clone();
        self.fill(&taken);

        let mut key: BTreeMap<usize, KeyedRoom> = self.level.key.drain(..).map(|room| (room.number, room)).collect();
        for ((sketch, ground), number) in rooms.iter().zip(grounds).zip(numbers) {
            if !old.contains_key(&number) && (sketch.blocks.is_empty() || sketch.shift.is_some()) {
                let hint = if sketch.shift.is_some() { "remove `move`" } else { "give it `at`" };
                self.report(
                    &sketch.place,
                    format!("there is no room {number}"),
                    format!("check its number, or {hint}"),
                );
                continue;
            }
            let kept = key.get(&number).map(|room| room.at);
            let Some(at) = (if sketch.changes_floor() { self.add_room(sketch, ground, &key) } else { kept }) else {
                continue;
            };
            let space = self.level.plan.owner(at);
            let space = &mut self.level.plan.spaces[space];
            space.paving = sketch.paving.or(space.paving);
            let name = usual_name(sketch.shape).to_owned();
            let mut entry = old.get(&number).cloned().unwrap_or(KeyedRoom { number, name, ..KeyedRoom::default() });
            entry.at = at;
            entry.rewrite(sketch.name.clone(), sketch.text.clone(), sketch.creatures.clone());
            key.insert(number, entry);
        }
        self.level.key = key.into_values().collect();
        self.restore(&ways);
        self.set_down(load, notes);
    }

    /// Whatever has no floor to come down on is left out.
    fn set_down(&mut self, Load { goals, props, hazards }: Load, mut notes: Vec<Note>) {
        props.into_iter().for_each(|prop| self.put(prop));
        let plan = &mut self.level.plan;
        let goal = |cell: Square| goals.get(&cell).copied().unwrap_or(cell);
        for note in &mut notes {
            note.at.retain_mut(|at| {
                let is_lifted = goals.contains_key(at);
                *at = goal(*at);
                !is_lifted || plan.is_floor(*at)
            });
        }
        notes.retain(|note| !note.at.is_empty());
        plan.stairways.iter_mut().filter(|way| way.out.is_none()).for_each(|way| way.at = goal(way.at));
        let hazards = Vec::from_iter(hazards.into_iter().filter(|&(cell, _)| plan.is_floor(cell)));
        plan.hazards.extend(hazards);
        self.level.notes = notes;
    }

    /// A room's number is its place in the list or, among rooms that are there already, the next that is free.
    fn numbers(&mut self, rooms: &[RoomSketch], old: &BTreeMap<usize, KeyedRoom>) -> Vec<usize> {
        let mut used = BTreeMap::new();
        for (number, room) in rooms.iter().filter_map(|room| Some((room.number?, room))) {
            if let Some(line) = used.insert(number, room.place.line()) {
                let hint = format!("the other is on line {line}; give one of them another `number`");
                self.report(&room.place, format!("two rooms have the number {number}"), hint);
            }
        }
        let mut next = old.keys().last().map_or(1, |last| last + 1);
        let number = |(index, room): (usize, &RoomSketch)| {
            room.number.unwrap_or_else(|| {
                let first = if old.is_empty() { next.max(index + 1) } else { next };
                next = 1 + (first..).find(|number| !used.contains_key(number)).unwrap_or(first);
                next - 1
            })
        };
        rooms.iter().enumerate().map(number).collect()
    }

    /// Returns one of its cells.
    fn add_room(&mut self, sketch: &RoomSketch, ground: Ground, key: &BTreeMap<usize, KeyedRoom>) -> Option<Square> {
        let (Ground { cells, corners, forms, walls, paving }, plan) = (ground, &self.level.plan);
        if !cells.iter().all(|&cell| plan.contains(cell)) {
            self.report(&sketch.place, "this room would run off the paper".into(), "move it less far north or west");
            return None;
        }
        if let Some(&shared) = cells.iter().find(|&&cell| plan.is_floor(cell)) {
            let other = key.values().find(|room| plan.owner(room.at) == plan.owner(shared));
            let other = other.map_or("another".to_owned(), |room| format!("room {}", room.number));
            let hint = "move one of them; for one room of two blocks, list both in its `at`";
            self.report(&sketch.place, format!("this room overlaps {other} at {}", shared.name()), hint);
            return None;
        }
        let (first, district, wild) = (cells[0], self.district(&cells), sketch.shape == Shape::Cave);
        let plan = &mut self.level.plan;
        let shape = match forms.is_empty() {
            true => Outline::Area,
            false => {
                let room = Room::of_cells(Design::bare(forms), cells.clone(), &corners, plan.view);
                Outline::Room(room, Pose::new(Square(0, 0), 0, false))
            }
        };
        let space = walls.unwrap_or_else(|| Space::new(shape, cells.clone(), 0, wild));
        let index = plan.add_walled(Space { district, paving, ..space });
        for at in cells.iter().flat_map(|&cell| sockets(cell)) {
            if plan.is_floor(at.beyond()) && plan.owner(at.beyond()) == index {
                plan.set_open(at, true);
            }
        }
        for cell in corners {
            if plan.contains(cell) && !plan.is_floor(cell) {
                plan.give(cell, index, false);
                self.corners.insert(cell, index);
            }
        }
        self.dug.extend(cells);
        Some(first)
    }

    /// Opens again the ways out of floor that a room has taken, with their doors.
    fn restore(&mut self, ways: &[Socket]) {
        let plan = &self.level.plan;
        let links: BTreeMap<Socket, Link> = plan.links.iter().map(|link| (link.at.edge(), *link)).collect();
        let ends: BTreeSet<Socket> = plan.exits.iter().chain(&plan.loose_ends).copied().collect();
        for &at in ways.iter().filter(|at| plan.is_floor(at.cell) && (plan.is_floor(at.beyond()) || ends.contains(at)))
        {
            let is_inside = plan[at.cell].owner() == plan[at.beyond()].owner() && plan.is_floor(at.beyond());
            let old = links.get(&at.edge()).filter(|_| !is_inside);
            self.edges.insert(at.edge(), old.copied().unwrap_or(Link::flush(at, Door::Open)));
        }
    }

    /// Keeps curved walls out of floor that is not their room's.
    pub(super) fn cut_old_rooms(&mut self) {
        let plan = &mut self.level.plan;
        for index in 0..plan.spaces.len() {
            let space = &plan.spaces[index];
            let Some((room, pose)) = space.room().filter(|_| !space.cells.is_empty()) else { continue };
            let is_new = self.dug.contains(&space.cells[0]);
            let is_taken = |cell: &Square| {
                (is_new || self.dug.contains(cell)) && plan.is_floor(*cell) && plan.owner(*cell) != index
            };
            let cuts: Vec<Square> = room.claim.iter().map(|&cell| pose.cell(cell)).filter(is_taken).collect();
            plan.spaces[index].cuts.extend(cuts);
        }
    }
}

/// What stands on floor that is about to be taken up, as it is to come down again.
#[derive(Default)]
struct Load {
    /// Where each square of that floor goes.
    goals: BTreeMap<Square, Square>,
    props: Vec<Prop>,
    hazards: Vec<(Square, Hazard)>,
}

impl Load {
    /// The pools of a room that `loses_design` become water on its squares.
    fn lift(&mut self, plan: &Plan, cells: &[Square], shift: Square, loses_design: bool) {
        let own = BTreeSet::from_iter(cells.iter().copied());
        for space in
            BTreeSet::from_iter(own.iter().map(|&cell| plan.owner(cell))).into_iter().map(|at| &plan.spaces[at])
        {
            let props = space.props.iter().filter(|prop| own.contains(&plan.cell_of(space, prop)));
            self.props.extend(props.map(|prop| Prop { place: prop.place.then_translate(shift.vector()), ..*prop }));
        }
        for cell in own {
            let in_design = || plan.hazard(cell).filter(|_| loses_design).and_then(Hazard::from_name);
            self.hazards.extend(plan.hazards.get(&cell).copied().or_else(in_design).map(|it| (cell + shift, it)));
            self.goals.insert(cell, cell + shift);
        }
    }
}

/// Where a room lies.
struct Ground {
    cells: Vec<Square>,
    /// The squares of its blocks that its walls leave as rock.
    corners: Vec<Square>,
    forms: Vec<Footprint>,
    /// Of a room that is only moved, and keeps its design.
    walls: Option<Space>,
    paving: Option<Paving>,
}

impl Ground {
    /// `former` is the space that it takes the place of.
    fn of(room: &RoomSketch, former: Option<&Space>) -> Self {
        let ground = match former.zip(room.shift).filter(|_| room.blocks.is_empty()) {
            Some((space, shift)) => Self::moved(space, shift),
            None => Self::drawn(room),
        };
        Self { paving: former.and_then(|space| space.paving), ..ground }
    }

    fn moved(space: &Space, shift: Square) -> Self {
        let shifted = |cells: &[Square]| Vec::from_iter(cells.iter().map(|&cell| cell + shift));
        let mut walls = Space::new(space.shape.clone(), shifted(&space.cells), 0, space.wild);
        walls.cuts = shifted(&space.cuts);
        let mut corners = Vec::new();
        if let Outline::Room(room, pose) = &mut walls.shape {
            pose.at = pose.at + shift;
            corners.extend(room.claim.iter().map(|&cell| pose.cell(cell)));
        }
        corners.retain(|cell| !walls.cells.contains(cell) && !walls.cuts.contains(cell));
        Self { cells: walls.cells.clone(), corners, forms: Vec::new(), walls: Some(walls), paving: None }
    }

    fn drawn(room: &RoomSketch) -> Self {
        let form = |area: Area| {
            let form = room.shape.form(area)?;
            let side = form.half.x.min(form.half.y);
            let polygon = |sides| Footprint { edge: Contour::Sides(sides), half: (side, side).into(), ..form };
            Some(room.sides.filter(|_| side > 1.0).map_or(form, |sides| decided(polygon(sides), area)))
        };
        let (mut inside, mut forms) = (BTreeMap::new(), Vec::new());
        for &area in &room.blocks {
            let form = form(area);
            forms.extend(form);
            for cell in Square::all_in(area) {
                let is_in = form.is_none_or(|form| form.depth(cell.vector().to_point()) > CLEAR_OF_WALL);
                *inside.entry((cell.1, cell.0)).or_insert(false) |= is_in;
            }
        }
        let those = |wanted: bool| {
            inside.iter().filter(|(_, is_in)| **is_in == wanted).map(|(&(y, x), _)| Square(x, y)).collect()
        };
        Self { cells: those(true), corners: those(false), forms, walls: None, paving: None }
    }
}

fn usual_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Square | Shape::Octagon => "Room",
        Shape::Round => "Round room",
        Shape::Cave => "Cave",
    }
}
