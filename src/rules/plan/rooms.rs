//! Rooms of four shapes, and their entries in the key.

use std::collections::{BTreeMap, BTreeSet};

use super::{Builder, sockets};
use crate::base::Area;
use crate::model::dungeon::KeyedRoom;
use crate::model::plan::sketch::{RoomSketch, Shape, decided};
use crate::model::plan::{
    CLEAR_OF_WALL, Contour, Design, Door, Footprint, Link, Outline, Pose, Room, Socket, Space, Square,
};

impl Builder<'_> {
    pub(super) fn add_rooms(&mut self, rooms: &[RoomSketch]) {
        let old: BTreeMap<usize, KeyedRoom> = self.level.key.iter().map(|room| (room.number, room.clone())).collect();
        let numbers = self.numbers(rooms, &old);
        let grounds: Vec<Ground> = rooms.iter().map(Ground::of).collect();
        // A room that is drawn anew keeps its words, its doors and what stands on the floor that it keeps.
        let plan = &self.level.plan;
        let moved = rooms.iter().zip(&numbers).filter(|(room, _)| !room.blocks.is_empty());
        let moved: BTreeSet<usize> = moved.filter_map(|(_, number)| Some(plan.owner(old.get(number)?.at))).collect();
        let is_given_up = |cell: &Square| plan.space_at(*cell).is_some_and(|space| !space.is_room());
        let under = grounds.iter().flat_map(|ground| ground.cells.iter().copied()).filter(is_given_up);
        let taken: BTreeSet<Square> =
            under.chain(moved.iter().flat_map(|&space| plan.spaces[space].cells.clone())).collect();
        let ways =
            Vec::from_iter(taken.iter().flat_map(|&cell| sockets(cell)).filter(|at| plan[at.cell].is_open(at.out)));
        let owners = BTreeSet::from_iter(taken.iter().map(|&cell| plan.owner(cell)));
        let mut props = Vec::from_iter(owners.into_iter().flat_map(|owner| plan.spaces[owner].props.iter().copied()));
        props.retain(|prop| taken.contains(&Square::holding(prop.at())));
        self.fill(&taken);

        let mut key: BTreeMap<usize, KeyedRoom> = self.level.key.drain(..).map(|room| (room.number, room)).collect();
        for ((sketch, ground), number) in rooms.iter().zip(grounds).zip(numbers) {
            let kept = key.get(&number).map(|room| room.at);
            let Some(at) = (if sketch.blocks.is_empty() { kept } else { self.add_room(sketch, ground, &key) }) else {
                if sketch.blocks.is_empty() {
                    self.report(
                        &sketch.place,
                        format!("there is no room {number}"),
                        "check its number, or give it `at`",
                    );
                }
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
        props.into_iter().for_each(|prop| self.put(prop));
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
        let (Ground { cells, corners, forms }, plan) = (ground, &self.level.plan);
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
        let index = plan.add_walled(Space { district, ..Space::new(shape, cells.clone(), 0, wild) });
        for at in cells.iter().flat_map(|&cell| sockets(cell)) {
            if plan.is_floor(at.beyond()) && plan.owner(at.beyond()) == index {
                plan.set_open(at, true);
            }
        }
        for cell in corners {
            if !plan.is_floor(cell) {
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
            self.edges.insert(at.edge(), old.copied().unwrap_or(Link { at, door: Door::Open, setback: 0.0 }));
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

/// Where a room lies.
struct Ground {
    cells: Vec<Square>,
    /// The squares of its blocks that its walls leave as rock.
    corners: Vec<Square>,
    forms: Vec<Footprint>,
}

impl Ground {
    fn of(room: &RoomSketch) -> Self {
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
        Self { cells: those(true), corners: those(false), forms }
    }
}

fn usual_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Square | Shape::Octagon => "Room",
        Shape::Round => "Round room",
        Shape::Cave => "Cave",
    }
}
