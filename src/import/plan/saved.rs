//! The JSON that hexpress saves of a dungeon. Its `drawing` gives the picture back, and whatever the other fields say
//! otherwise is laid over that: changes that the user has made since or, in format 1, the whole plan.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::areas::Floor;
use super::plotted::Plotted;
use super::{Imported, JsonFile, check_size};
use crate::base::{Area, Named, Place, Problem, Result, Seed, Side};
use crate::model::dungeon::{Dungeon, Interior, KeyedRoom, LaidTile, Level, Note, Slot};
use crate::model::plan::saved_drawing::Drawing;
use crate::model::plan::sketch::{Item, RoomSketch, Shape, Sketch};
use crate::model::plan::{
    Door, Hazard, Plan, STEPS, SavedDoor, SavedFeature, SavedPlan, Sign, Socket, Square, Stairway, View,
};
use crate::model::stock::Stocking;

#[derive(Deserialize)]
struct Whole<T> {
    version: Option<u32>,
    content: T,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Content {
    title: Option<String>,
    story: Vec<String>,
    levels: Vec<SavedLevel>,
    #[serde(flatten)]
    stocking: Stocking,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedLevel {
    cells: Vec<String>,
    walls: Vec<[Square; 2]>,
    doors: Vec<SavedDoor>,
    features: Vec<SavedFeature>,
    entrance: Option<Square>,
    stairs: Vec<Stairway>,
    tiles: Vec<SavedTile>,
    rooms: Vec<KeyedRoom>,
    notes: Vec<Note>,
    drawing: Option<SavedDrawing>,
}

#[derive(Deserialize)]
struct SavedDrawing {
    art: Seed,
    frame: Option<Square>,
    gate: Option<(Square, Side)>,
    #[serde(flatten)]
    drawing: Drawing,
}

#[derive(Deserialize)]
struct SavedTile {
    x: u16,
    y: u16,
    cells: serde_json::Value,
    turn: usize,
    theme: Option<Interior>,
}

/// `is_whole` unless the file is a `content` alone.
pub fn read(json: &JsonFile, is_whole: bool) -> Result<Imported> {
    let Content { title, story, levels, stocking } = content(json, is_whole)?;
    if levels.is_empty() {
        return content::<Plotted>(json, is_whole)?.read(&json.place("rooms"));
    }
    let place = json.place("cells");
    if levels.iter().any(|level| level.cells.is_empty()) {
        let problem = json.place("levels").problem("this dungeon was laid from your own tiles, which have no plan");
        return Err(problem.hint("make it again from its settings and seed"));
    }
    let width = |level: &SavedLevel| level.cells.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    // A plan of our own keeps three squares of rock past its floor.
    let cells = levels.iter().map(|level| width(level).saturating_sub(3) * level.cells.len().saturating_sub(3));
    check_size(
        cells.sum::<usize>().max(levels.iter().map(|level| width(level).max(level.cells.len())).sum()) as f64,
        1.0,
        &place,
    )?;
    let stocking = Some(stocking).filter(|stocking| *stocking != Stocking::default());
    let mut imported =
        Imported { dungeon: Dungeon { title, story, stocking, ..Dungeon::default() }, sketches: Vec::new() };
    let count = levels.len();
    for (index, saved) in levels.into_iter().enumerate() {
        let size = Square(width(&saved) as i32, saved.cells.len() as i32);
        let (level, sketch) = saved.read(index, size, count, json)?;
        imported.dungeon.levels.push(level);
        imported.sketches.push((index, sketch));
    }
    imported.dungeon.title.iter().chain(&imported.dungeon.story).try_for_each(|text| json.check(text))?;
    imported.dungeon.stocked_words().try_for_each(|text| json.check(text))?;
    Ok(imported)
}

fn content<T: serde::de::DeserializeOwned>(json: &JsonFile, is_whole: bool) -> Result<T> {
    if !is_whole {
        return json.parse();
    }
    if json.parse::<Whole<serde::de::IgnoredAny>>()?.version.is_some_and(|version| version > 1) {
        return Err(json.place("version").problem("a newer hexpress saved this file").hint("update hexpress"));
    }
    json.parse::<Whole<T>>().map(|whole| whole.content)
}

fn damaged(json: &JsonFile, key: &str, what: String) -> Problem {
    json.place(key).problem(what).hint("compare it with a file that hexpress saved")
}

impl SavedLevel {
    fn read(mut self, index: usize, size: Square, levels: usize, json: &JsonFile) -> Result<(Level, Sketch)> {
        let rows = self
            .cells
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(sign, x)| (Square(x, y), sign)));
        if let Some((cell, sign)) = rows.clone().find(|(_, sign)| !matches!(sign, '#' | '.')) {
            return Err(json
                .place("cells")
                .problem(format!("`cells` has `{sign}` at {}", cell.name()))
                .hint("use # for rock and . for floor"));
        }
        let floor: BTreeSet<Square> = rows.filter(|(_, sign)| *sign == '.').map(|(cell, _)| cell).collect();
        self.check(&floor, size, levels, json)?;
        let walls: BTreeSet<Socket> =
            self.walls.iter().map(|&[one, other]| Socket::between(one, other).edge()).collect();
        let mut level = Level { frame: Some(size), ..Level::empty(index) };
        let has_drawing = self.drawing.is_some();
        if let Some(SavedDrawing { art, frame, gate, drawing }) = self.drawing.take() {
            let unfit = || {
                json.place("drawing")
                    .problem("the parts of `drawing` do not fit together")
                    .hint("remove `drawing`, and the plan is read from its `cells`")
            };
            let gate = gate.map(|(cell, side)| Socket { cell, out: Square::towards(side) });
            let frame = frame.map(|frame| Square(frame.0.clamp(1, size.0), frame.1.clamp(1, size.1)));
            level = Level { gate, frame, ..Level::new(drawing.plan(size, &walls).ok_or_else(unfit)?, art) };
        } else {
            let is_section = self.features.iter().any(|feature| ["ladder", "rope"].contains(&&*feature.r#type));
            level.plan = Plan::new(size, if is_section { View::Side } else { View::Top });
        }
        level.entrance = self.entrance.unwrap_or_default();
        level.tiles = self.tiles.iter().filter_map(SavedTile::laid).collect();
        let mut sketch = self.changes(&level.plan, &floor, &walls, json)?;
        let place = json.place("rooms");
        if has_drawing {
            let is_room = |room: &&KeyedRoom| level.plan.space_at(room.at).is_some_and(|space| space.is_room());
            if let Some(room) = self.rooms.iter().find(|room| !is_room(room)) {
                return Err(damaged(
                    json,
                    "rooms",
                    format!("room {} is at {}, where `drawing` has no room", room.number, room.at.name()),
                ));
            }
            level.key = self.rooms;
        } else {
            self.find_rooms(&mut sketch, &floor, walls, &place);
            let ways_out = floor
                .iter()
                .flat_map(|&cell| STEPS.map(|out| Socket { cell, out }))
                .filter(|at| !level.plan.contains(at.beyond()));
            for at in ways_out {
                match Some(at.cell) == self.entrance && index == 0 {
                    true => sketch.add_entrance(at.cell, Some(at.out), &place),
                    false => sketch.add_door(at, Door::Open, 0.0, &place),
                }
            }
        }
        (sketch.stairways, level.notes) = (self.stairs, self.notes);
        Ok((level, sketch))
    }

    fn check(&self, floor: &BTreeSet<Square>, size: Square, levels: usize, json: &JsonFile) -> Result<()> {
        let is_near = |cell: &Square| (-1..=size.0).contains(&cell.0) && (-1..=size.1).contains(&cell.1);
        let doors = self.doors.iter().map(|door| ("doors", door.between));
        for (key, [one, other]) in self.walls.iter().map(|&wall| ("walls", wall)).chain(doors) {
            if !(is_near(&one) && is_near(&other) && STEPS.contains(&(other - one))) {
                return Err(damaged(
                    json,
                    key,
                    format!("{one:?} and {other:?} in `{key}` are not side by side on the plan").replace("Square", ""),
                ));
            }
        }
        let spots =
            self.features.iter().map(|feature| feature.at).chain(self.notes.iter().flat_map(|note| note.at.clone()));
        if let Some(Square(x, y)) = spots.chain(self.rooms.iter().map(|room| room.at)).find(|cell| !is_near(cell)) {
            return Err(damaged(json, "features", format!("[{x}, {y}] is off the plan")));
        }
        let is_sound = |way: &&Stairway| {
            floor.contains(&way.at)
                && (1..=levels).contains(&way.to_level)
                && way.out.is_none_or(|out| STEPS.contains(&out))
        };
        if let Some(way) = self.stairs.iter().find(|way| !is_sound(way)) {
            return Err(damaged(
                json,
                "stairs",
                format!("the stairs {} do not lead from floor to another level", way.letter),
            ));
        }
        if let Some(room) = self.rooms.iter().find(|room| {
            room.number == 0 || room.number > 99_999 || (self.drawing.is_none() && !floor.contains(&room.at))
        }) {
            return Err(damaged(
                json,
                "rooms",
                format!("room {} needs a number from 1, and `at` on the floor", room.number),
            ));
        }
        let rooms = self
            .rooms
            .iter()
            .flat_map(|room| [&room.name, &room.text].into_iter().chain(room.creatures.iter().map(|some| &some.name)));
        let notes = self.notes.iter().flat_map(|note| [&note.label, &note.text]);
        rooms.chain(notes).try_for_each(|text| json.check(text))?;
        json.check(&String::from_iter(self.stairs.iter().map(|way| way.letter)))
    }

    /// What must be done to `plan` for it to have these squares, doors and features.
    fn changes(
        &self,
        plan: &Plan,
        floor: &BTreeSet<Square>,
        walls: &BTreeSet<Socket>,
        json: &JsonFile,
    ) -> Result<Sketch> {
        let (drawn, mut sketch) = (SavedPlan::of(plan), Sketch { is_traced: true, ..Sketch::default() });
        sketch.rock = plan.floor().filter(|cell| !floor.contains(cell)).map(|cell| Area::of(cell.cell())).collect();
        sketch.corridors = floor.iter().filter(|&&cell| !plan.is_floor(cell)).map(|&cell| (cell, false)).collect();
        let (place, edge) = (json.place("doors"), |door: &SavedDoor| Socket::between(door.between[0], door.between[1]));
        let has_floor = |at: Socket| at.cells().iter().any(|cell| floor.contains(cell));
        for &wall in
            walls.iter().filter(|&&wall| has_floor(wall) && wall.cells().iter().any(|&cell| !plan.is_floor(cell)))
        {
            sketch.add_door(wall, Door::Wall, 0.0, &place);
        }
        let (old, new) = (BTreeSet::from_iter(&drawn.doors), BTreeSet::from_iter(&self.doors));
        for gone in old.difference(&new).filter(|door| has_floor(edge(door))) {
            let is_wall = gone.r#type == Door::Window || walls.contains(&edge(gone).edge());
            sketch.add_door(edge(gone), if is_wall { Door::Wall } else { Door::Open }, 0.0, &place);
        }
        self.doors
            .iter()
            .filter(|door| !old.contains(door))
            .for_each(|door| sketch.add_door(edge(door), door.r#type, 0.0, &place));
        let (place, old, new) =
            (json.place("features"), BTreeSet::from_iter(&drawn.features), BTreeSet::from_iter(&self.features));
        old.difference(&new).for_each(|gone| _ = sketch.add_thing(gone.at, Item::Nothing, None, &place));
        // From the side, these follow from the shape of the floor.
        let is_climb = |name: &str| plan.view == View::Side && ["ladder", "rope", "stair"].contains(&name);
        for feature in new.difference(&old).filter(|feature| !is_climb(&feature.r#type)) {
            let sign = || Sign::from_name(&feature.r#type).map(Item::Sign);
            match Hazard::from_name(&feature.r#type).map(Item::Hazard).or_else(sign) {
                Some(item) => _ = sketch.add_thing(feature.at, item, None, &place),
                None => sketch.notes.push(Note {
                    label: json.words(&feature.r#type)?,
                    at: vec![feature.at],
                    text: String::new(),
                }),
            }
        }
        Ok(sketch)
    }

    /// Format 1 gives one square of each room, so its walls are found from the floor.
    fn find_rooms(&self, sketch: &mut Sketch, floor: &BTreeSet<Square>, mut shut: BTreeSet<Socket>, place: &Place) {
        shut.extend(self.doors.iter().map(|door| Socket::between(door.between[0], door.between[1]).edge()));
        let seeds: Vec<Square> = self.rooms.iter().map(|room| room.at).collect();
        let (found, rest) = Floor { cells: floor, shut: &shut }.rooms(&seeds);
        sketch.corridors = rest;
        for found in found {
            let Some(room) = found.seed.map(|seed| self.rooms[seed].clone()) else {
                sketch.corridors.extend(found.cells.iter().map(|&cell| (cell, found.shape == Shape::Cave)));
                continue;
            };
            let KeyedRoom { number, name, text, creatures, .. } = room;
            sketch.rooms.push(RoomSketch {
                number: Some(number),
                name: Some(name),
                text: Some(text),
                creatures: Some(creatures),
                ..found.sketch(place)
            });
        }
    }
}

impl SavedTile {
    fn laid(&self) -> Option<LaidTile> {
        let side = |axis: usize| Some(self.cells.get(axis).unwrap_or(&self.cells).as_u64()?.min(1000) as i32);
        let slot = Slot { corner: Square(self.x.into(), self.y.into()), size: Square(side(0)?, side(1)?) };
        Some(LaidTile {
            slot,
            turns: self.turn / 90 % 4,
            mirrored: false,
            picture: None,
            interior: self.theme?,
            connectors: Vec::new(),
        })
    }
}
