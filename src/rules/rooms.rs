//! Rooms on a lattice of plots. Each is joined by a doorway to one that came before it, and by doors to others.

use std::collections::BTreeMap;

use crate::base::{Dice, Seed, Side, numbered_id};
use crate::model::battlemap::{BattleGrid, Battlemap, Exit, Lattice, Venue};
use crate::model::plan::Door;
use crate::model::rooms::{Connection, Entrance, Opening, PLOT, PlottedRoom, RoomDungeon, RoomMap, RoomSize};
use crate::rules::battlemap::{DEALT_PURPOSES, Marking};

/// The rock round the whole dungeon.
const BORDER: i32 = 3;

/// Of this many layouts, the one that shows largest on a page is kept.
const TRIES: usize = 4;

/// All that the content of a dungeon of rooms depends on, besides the dice.
pub struct RoomsSpec {
    pub rooms: usize,
    /// What a door turns out to be on each roll of a d6.
    pub doors: [Door; 6],
    pub doorways: [Door; 6],
    pub lattice: Lattice,
    /// If it resolves the marks, the doors are rolled for too.
    pub marking: Marking,
}

type Plot = (i32, i32);

/// The rooms' places, before they have a size in cells. The first is at the origin, and none is north of it.
#[derive(Default)]
struct Plots {
    rooms: Vec<(Plot, RoomSize)>,
    owners: BTreeMap<Plot, usize>,
    /// For each room but the first, the earlier room and exit that lead to it.
    doorways: Vec<(usize, usize)>,
}

impl Plots {
    fn grow(count: usize, dice: &mut Dice) -> Self {
        let mut sizes: Vec<_> =
            (0..count).map(|index| if index % 3 == 1 { RoomSize::Large } else { RoomSize::Small }).collect();
        dice.shuffle(&mut sizes[1..]);
        // A few more plots than are needed, in the shape of a page. It grows downwards if they run out.
        let needed = sizes.iter().map(|size| size.pages()).sum::<usize>() as f64;
        let columns = ((needed * 1.3).sqrt().round() as i32).max(3);
        let west = -dice.whole(0..=columns - 1);
        let mut plots = Self::default();
        plots.add((0, 0), sizes[0]);
        let mut rows = (needed / f64::from(columns)).ceil() as i32;
        for &size in &sizes[1..] {
            let (doorway, plot) = loop {
                let is_inside = |(x, y): Plot| (west..west + columns).contains(&x) && (0..rows).contains(&y);
                // Favouring the latest rooms makes chains to explore, not a star.
                let vacancies = plots.vacancies(size, is_inside);
                match dice.weighted(&vacancies, |((room, _), _)| ((room + 1) * (room + 1)) as f64) {
                    Some(&vacancy) => break vacancy,
                    None => rows += 1,
                }
            };
            plots.doorways.push(doorway);
            plots.add(plot, size);
        }
        plots
    }

    /// The width in cells of a page that would hold it. With its tables, a page is a little taller than wide.
    fn page_needed(&self) -> i32 {
        let span = |axis: fn(&Plot) -> i32| {
            let places = || self.owners.keys().map(axis);
            places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
        };
        (span(|plot| plot.0) * PLOT.0).max(span(|plot| plot.1) * PLOT.1 * 7 / 8)
    }

    fn add(&mut self, (x, y): Plot, size: RoomSize) {
        self.owners.extend((0..size.pages() as i32).map(|step| ((x + step, y), self.rooms.len())));
        self.rooms.push(((x, y), size));
    }

    /// Every exit, as its room and number, with the plot beyond it.
    fn exits(&self) -> impl Iterator<Item = ((usize, usize), Plot)> {
        self.rooms.iter().enumerate().flat_map(|(room, &((x, y), size))| {
            size.exits().into_iter().enumerate().map(move |(index, Opening { side, plot })| {
                ((room, index + 1), (x + plot + side.outward().x as i32, y + side.outward().y as i32))
            })
        })
    }

    fn vacancies(&self, size: RoomSize, is_inside: impl Fn(Plot) -> bool) -> Vec<((usize, usize), Plot)> {
        let width = size.pages() as i32;
        let starts = self.exits().flat_map(|(exit, (x, y))| (0..width).map(move |back| (exit, (x - back, y))));
        let is_free = |plot: Plot| is_inside(plot) && !self.owners.contains_key(&plot);
        starts.filter(|&(_, (x, y))| (0..width).all(|step| is_free((x + step, y)))).collect()
    }

    /// The number of the exit by which the room on `plot` is entered from this side.
    fn exit_facing(&self, plot: Plot, side: Side) -> usize {
        let ((x, _), size) = self.rooms[self.owners[&plot]];
        1 + size.exits().iter().position(|opening| opening.side == side && x + opening.plot == plot.0).unwrap_or(0)
    }
}

impl RoomDungeon {
    pub fn roll(spec: &RoomsSpec, seed: Seed) -> Self {
        let tries = (0..TRIES).map(|index| Plots::grow(spec.rooms, &mut seed.nth(index).dice("layout")));
        let plots = tries.min_by_key(Plots::page_needed).unwrap_or_default();
        let rooms = rooms(&plots, &mut seed.dice("purposes"));
        let mut connections = connections(&plots, &rooms, &mut seed.dice("doors"));
        let mut dice = seed.dice("rolls");
        for way in connections.iter_mut().filter(|_| spec.marking.resolve) {
            let (roll, table) = (dice.d(6), if way.is_doorway { spec.doorways } else { spec.doors });
            (way.roll, way.result) = (Some(roll), Some(table[roll as usize - 1]));
        }
        let reach = |axis: usize| rooms.iter().map(|room| room.extent[axis] + room.extent[axis + 2]).max().unwrap_or(0);
        let entrance = Entrance { room: rooms[0].id.clone(), side: Side::North, exit: 1 };
        let battlemaps = own_maps(&rooms, &connections, entrance.exit, spec, seed);
        let shared = shared_maps(spec, seed);
        Self { width: reach(0) + BORDER, height: reach(1) + BORDER, entrance, rooms, connections, battlemaps, shared }
    }
}

/// Purposes are dealt, so that none comes twice before all have come once.
fn rooms(plots: &Plots, dice: &mut Dice) -> Vec<PlottedRoom> {
    let west = plots.rooms.iter().map(|&((x, _), size)| x * PLOT.0 + size.inset()).min().unwrap_or(0);
    let mut deck = DEALT_PURPOSES;
    let room = |(index, &((x, y), size)): (usize, &(Plot, RoomSize))| {
        if index % deck.len() == 0 {
            dice.shuffle(&mut deck);
        }
        let BattleGrid { columns, rows, .. } = size.grid(Lattice::Square);
        let extent = [x * PLOT.0 + size.inset() - west + BORDER, y * PLOT.1 + BORDER, columns, rows];
        PlottedRoom { id: numbered_id("room", index + 1), size, extent, purpose: deck[index % deck.len()] }
    };
    plots.rooms.iter().enumerate().map(room).collect()
}

/// Two rooms share at most one connection.
fn connections(plots: &Plots, rooms: &[PlottedRoom], dice: &mut Dice) -> Vec<Connection> {
    let mut connections = BTreeMap::new();
    for ((room, exit), plot) in plots.exits() {
        let Some(&other) = plots.owners.get(&plot).filter(|&&other| other > room) else { continue };
        let is_doorway = plots.doorways[other - 1] == (room, exit);
        if is_doorway || (dice.chance(0.8) && !connections.contains_key(&(room, other))) {
            let side = rooms[room].threshold(exit).1;
            let connection = Connection {
                ids: [room, other].map(|index| rooms[index].id.clone()),
                rooms: [room, other],
                side,
                exits: [exit, plots.exit_facing(plot, side.opposite())],
                is_doorway,
                roll: None,
                result: None,
            };
            connections.insert((room, other), connection);
        }
    }
    connections.into_values().collect()
}

fn exit(spec: &RoomsSpec, size: RoomSize, number: usize, label: String) -> Exit {
    let opening = size.exits()[number - 1];
    let cell = size.grid(spec.lattice).wall_cell(opening.side, size.share(opening));
    Exit { cell, side: opening.side, door: Door::Open, plate: label.clone(), label }
}

/// Both sorts of battlemap are content, so that a `same_as` job may print the other sort.
///
/// These stand empty, with every exit numbered. Their marks are rolled anew for each room, so never here.
fn shared_maps(spec: &RoomsSpec, seed: Seed) -> [RoomMap; 2] {
    let marking = Marking { resolve: false, ..spec.marking };
    [RoomSize::Small, RoomSize::Large].map(|size| {
        let exits = (1..=size.exits().len()).map(|number| exit(spec, size, number, number.to_string()));
        let (grid, seed) = (size.grid(spec.lattice), seed.child(size.name()));
        let map = Battlemap::roll(grid, Venue::Room(None), exits.collect(), &marking, size.pages(), seed);
        RoomMap { id: size.name().to_owned(), map }
    })
}

/// `entrance` is an exit of the first room.
fn own_maps(rooms: &[PlottedRoom], ways: &[Connection], entrance: usize, spec: &RoomsSpec, seed: Seed) -> Vec<RoomMap> {
    let mut exits = vec![Vec::new(); rooms.len()];
    exits[0].push(exit(spec, rooms[0].size, entrance, "way out".to_owned()));
    for way in ways {
        let door = match way.door() {
            Door::Wall => continue,
            Door::Arch => Door::Open,
            Door::Secret => Door::Secret,
            other => other.as_seen(),
        };
        for end in [0, 1] {
            let (room, to) = (way.rooms[end], way.rooms[1 - end] + 1);
            // The players read the plate, so only the label says what was rolled.
            let (label, plate) = match way.result {
                None => [(); 2].map(|()| format!("{} to {to}", Connection::type_name(way.is_doorway))).into(),
                Some(Door::Open) => (format!("to {to}"), format!("to {to}")),
                Some(result) => (format!("{result}, to {to}"), format!("to {to}")),
            };
            exits[room].push(Exit { door, plate, ..exit(spec, rooms[room].size, way.exits[end], label) });
        }
    }
    let battlemap = |((room, exits), number): ((&PlottedRoom, Vec<Exit>), usize)| {
        let (grid, venue) = (room.size.grid(spec.lattice), Venue::Room(Some(room.purpose)));
        let map = Battlemap::roll(grid, venue, exits, &spec.marking, room.size.pages(), seed.child("room").nth(number));
        RoomMap { id: room.id.clone(), map }
    };
    rooms.iter().zip(exits).zip(1..).map(battlemap).collect()
}
