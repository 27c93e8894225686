//! The JSON of donjon's dungeon generator: a mask of bits for each square, and the rooms with their words.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Imported, JsonFile, check_size, furniture, sentences};
use crate::base::geometry::pose;
use crate::base::{Area, Named, Place, Result, Side, capitalised};
use crate::model::dungeon::{Company, Note};
use crate::model::plan::sketch::{Item, RoomSketch, Shape, Sketch};
use crate::model::plan::{Door, EAST, Link, Prop, SOUTH, Sign, Socket, Square};

#[derive(Deserialize)]
struct File {
    cell_bit: BTreeMap<String, Mask>,
    cells: Vec<Vec<Mask>>,
    #[serde(default)]
    rooms: Vec<Value>,
    /// Any of these may be missing, null or oddly typed.
    #[serde(flatten)]
    rest: serde_json::Map<String, Value>,
}

/// donjon writes some numbers as text.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Mask(u64);

impl TryFrom<Value> for Mask {
    type Error = String;
    fn try_from(value: Value) -> Result<Self, String> {
        let bits = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        bits.map(Self).ok_or_else(|| format!("{value} is no mask of bits"))
    }
}

struct Reading<'a> {
    json: &'a JsonFile<'a>,
    file: File,
    /// The border that `cells` has, and all other rows and columns leave out.
    bleed: i32,
    place: Place,
}

pub fn read(json: &JsonFile) -> Result<Imported> {
    let (file, place): (File, _) = (json.parse()?, json.place("cells"));
    check_size(file.cells.iter().map(Vec::len).max().unwrap_or(0) as f64, file.cells.len() as f64, &place)?;
    let mut reading = Reading { json, file, bleed: 0, place };
    reading.bleed = whole(&reading.part("settings")["bleed"]).unwrap_or(0);
    let mut imported = Imported::of(vec![reading.sketch()?]);
    imported.dungeon.title = reading.part("settings")["name"].as_str().map(|name| json.words(name)).transpose()?;
    imported.dungeon.story = reading.story().iter().map(|paragraph| json.words(paragraph)).collect::<Result<_>>()?;
    Ok(imported)
}

fn whole(value: &Value) -> Option<i32> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (0.0..1e6).contains(&number).then_some(number as i32)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// All the words in it. `--` only divides them.
fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) if text.trim() != "--" && !text.trim().is_empty() => vec![text.clone()],
        Value::Array(parts) => parts.iter().flat_map(texts).collect(),
        Value::Object(parts) => parts.values().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

/// `Hidden treasure: …`
fn headed(key: &str, value: &Value) -> Option<String> {
    let text = sentences(texts(value));
    (!text.is_empty()).then(|| format!("{}: {text}", capitalised(&key.replace('_', " "))))
}

impl Reading<'_> {
    fn part(&self, key: &str) -> &Value {
        self.file.rest.get(key).unwrap_or(&Value::Null)
    }

    fn bits(&self, cell: Square, name: &str) -> u64 {
        let mask = || self.file.cells.get(usize::try_from(cell.1).ok()?)?.get(usize::try_from(cell.0).ok()?);
        mask()
            .zip(self.file.cell_bit.get(name))
            .map_or(0, |(Mask(mask), Mask(bits))| (mask & bits) >> bits.trailing_zeros().min(63))
    }

    fn has(&self, cell: Square, name: &str) -> bool {
        self.bits(cell, name) != 0
    }

    fn door(&self, cell: Square) -> Option<Door> {
        use Door::*;
        let doors = [
            ("secret", Secret),
            ("portcullis", Bars),
            ("locked", Locked),
            ("trapped", Plain),
            ("door", Plain),
            ("arch", Arch),
        ];
        doors.into_iter().find(|(name, _)| self.has(cell, name)).map(|(_, door)| door)
    }

    fn is_floor(&self, cell: Square) -> bool {
        self.has(cell, "room") || self.has(cell, "corridor") || self.door(cell).is_some()
    }

    fn square(&self, row: &Value, column: &Value) -> Option<Square> {
        Some(Square(whole(column)? + self.bleed, whole(row)? + self.bleed))
    }

    /// Where something stands, if that is on the floor.
    fn spot(&self, thing: &Value) -> Option<Square> {
        self.square(&thing["row"], &thing["col"]).filter(|&cell| self.is_floor(cell))
    }

    fn sketch(&self) -> Result<Sketch> {
        let rows = self.file.cells.iter().zip(0..);
        let floor = rows
            .flat_map(|(row, y)| (0..row.len() as i32).map(move |x| Square(x, y)))
            .filter(|&cell| self.is_floor(cell));
        let rooms = || self.file.rooms.iter().enumerate().filter(|(number, room)| *number > 0 && room.is_object());
        let is_wild = self.part("settings")["dungeon_layout"] == "Cavernous"
            || rooms().any(|(_, room)| room["blocks"].is_array() && room["doors"].is_null() && room["shape"].is_null());
        let (mut sketch, mut by_room) =
            (Sketch { is_traced: true, ..Sketch::default() }, BTreeMap::<usize, Vec<Square>>::new());
        let mut descriptions = BTreeMap::new();
        for (_, door) in rooms().flat_map(|(_, room)| doors_of(room)) {
            descriptions.extend(self.spot(door).map(|cell| (cell, door["desc"].as_str().unwrap_or_default())));
        }
        for cell in floor {
            let number = self.bits(cell, "room_id") as usize;
            match self.door(cell) {
                None if self.has(cell, "room")
                    && number > 0
                    && self.file.rooms.get(number).is_some_and(Value::is_object) =>
                {
                    by_room.entry(number).or_default().push(cell)
                }
                None => sketch.corridors.push((cell, is_wild)),
                Some(door) => {
                    self.add_door(&mut sketch, cell, door, descriptions.get(&cell).copied().unwrap_or_default())
                }
            }
        }
        for (number, room) in rooms() {
            let text = self.json.words(&text(room))?;
            match by_room.remove(&number).or_else(|| self.lost_room(room, &mut by_room, &mut sketch)) {
                Some(cells) => sketch.rooms.push(RoomSketch {
                    number: Some(number),
                    text: Some(text),
                    ..self.room(room, &cells, is_wild)?
                }),
                None => sketch.notes.push(Note { label: number.to_string(), at: Vec::new(), text }),
            }
        }
        self.add_ways(&mut sketch);
        for (label, feature) in entries(self.part("corridor_features")) {
            let at = items(&feature["marks"]).iter().filter_map(|mark| self.spot(mark)).collect();
            let text = Some(texts(&feature["detail"]))
                .filter(|detail| !detail.is_empty())
                .unwrap_or_else(|| texts(&feature["summary"]));
            sketch.notes.push(Note { label: self.json.words(label)?, at, text: self.json.words(&sentences(text))? });
        }
        Ok(sketch)
    }

    /// Later caves may cover all of an earlier one, which then gets a square of one that is still to be read.
    fn lost_room(
        &self,
        room: &Value,
        by_room: &mut BTreeMap<usize, Vec<Square>>,
        sketch: &mut Sketch,
    ) -> Option<Vec<Square>> {
        let wanted = self.square(&room["row"], &room["col"])?;
        let distance = |cell: Square| (cell - wanted).vector().hypot2() as u64;
        let shared = by_room
            .values_mut()
            .filter(|cells| cells.len() > 1)
            .min_by_key(|cells| cells.iter().map(|&cell| distance(cell)).min());
        if let Some(cells) = shared {
            let nearest = (0..cells.len()).min_by_key(|&index| distance(cells[index]))?;
            return Some(vec![cells.remove(nearest)]);
        }
        let nearest = (0..sketch.corridors.len()).min_by_key(|&index| distance(sketch.corridors[index].0))?;
        Some(vec![sketch.corridors.remove(nearest).0])
    }

    fn room(&self, room: &Value, cells: &[Square], is_wild: bool) -> Result<RoomSketch> {
        let area =
            Area::around(cells.iter().map(|cell| cell.cell())).filter(|area| !is_wild && area.count() == cells.len());
        let mut sketch = match (area, room["shape"].as_str()) {
            (Some(area), Some("polygon")) if whole(&room["polygon"]) == Some(8) => {
                RoomSketch::new(vec![area], Shape::Octagon, &self.place)
            }
            (Some(area), Some("circle" | "polygon")) => RoomSketch::new(vec![area], Shape::Round, &self.place),
            (Some(area), _) => RoomSketch::new(vec![area], Shape::Square, &self.place),
            (None, _) => {
                let shape = if is_wild { Shape::Cave } else { Shape::Square };
                RoomSketch::new(cells.iter().map(|cell| Area::of(cell.cell())).collect(), shape, &self.place)
            }
        };
        if room["shape"] == "polygon" && sketch.shape == Shape::Round {
            sketch.sides = whole(&room["polygon"]).filter(|sides| (3..=24).contains(sides)).map(|sides| sides as u8);
            sketch.name = Some("Room".to_owned());
        }
        sketch.furniture = furniture::named_in(&sentences(texts(&room["contents"]["detail"]["room_features"])));
        let company = |words: &str| {
            let (count, name) = words
                .split_once(" x ")
                .and_then(|(count, name)| Some((count.trim().parse().ok()?, name)))
                .unwrap_or((1, words));
            Ok(Company { name: self.json.words(name)?, count })
        };
        let met = room["contents"]["inhabited"]
            .as_str()
            .into_iter()
            .flat_map(|all| all.split(" and "))
            .flat_map(|some| some.split(", "));
        sketch.creatures = Some(met.map(company).collect::<Result<_>>()?);
        Ok(sketch)
    }

    fn add_door(&self, sketch: &mut Sketch, cell: Square, door: Door, description: &str) {
        let worth = |way: &Square| {
            [*way, -*way]
                .map(|out| u8::from(self.is_floor(cell + out)) + u8::from(self.has(cell + out, "room")))
                .iter()
                .sum::<u8>()
        };
        let way = [SOUTH, EAST].into_iter().max_by_key(worth).unwrap_or(EAST);
        let way = if self.has(cell - way, "room") || !self.is_floor(cell + way) { way } else { -way };
        let door = match door {
            Door::Plain if description.contains("Stuck") => Door::Stuck,
            Door::Plain if description.contains("Locked") => Door::Locked,
            other => other,
        };
        sketch.corridors.push((cell, false));
        sketch.add_door(Socket { cell: cell - way, out: way }, door, Link::IN_SQUARE, &self.place);
        if self.has(cell, "trapped") {
            sketch.props.push(Prop::new(Sign::Trap, pose((cell - way).centre(), 0.0, 0.8)));
        }
    }

    fn add_ways(&self, sketch: &mut Sketch) {
        let way = |thing: &Value| Some((self.spot(thing)?, Square::towards(Side::from_name(thing["dir"].as_str()?)?)));
        for (cell, out) in items(self.part("egress")).iter().filter_map(way) {
            let last = (0..).map(|steps| cell + out * steps).take_while(|&next| self.is_floor(next)).last();
            sketch.add_entrance(last.unwrap_or(cell), Some(out), &self.place);
        }
        for (stairs, (cell, foot)) in
            items(self.part("stairs")).iter().filter_map(|stairs| Some((stairs, way(stairs)?)))
        {
            let is_up = stairs["key"] == "up";
            sketch.add_thing(cell, Item::Sign(Sign::Stair), Some(if is_up { foot } else { -foot }), &self.place);
            let label = if is_up { "up" } else { "down" }.to_owned();
            sketch.notes.push(Note { label, at: vec![cell - foot], text: String::new() });
            if is_up && sketch.entrances.is_empty() {
                sketch.add_entrance(cell, None, &self.place);
            }
        }
    }

    fn story(&self) -> Vec<String> {
        let details = || entries(self.part("details"));
        let history = details().filter(|(key, _)| *key == "history").map(|(_, value)| sentences(texts(value)));
        let rest =
            sentences(details().filter(|(key, _)| *key != "history").filter_map(|(key, value)| headed(key, value)));
        let wandering = entries(self.part("wandering_monsters"))
            .filter_map(|(roll, met)| headed(&format!("wandering monster {roll}"), met));
        history.chain([rest]).chain(wandering).filter(|paragraph| !paragraph.is_empty()).collect()
    }
}

/// Each with its side.
fn doors_of(room: &Value) -> impl Iterator<Item = (&String, &Value)> {
    entries(&room["doors"]).flat_map(|(side, doors)| items(doors).iter().map(move |door| (side, door)))
}

fn text(room: &Value) -> String {
    let detail = &room["contents"]["detail"];
    let others =
        entries(detail).filter(|(key, _)| *key != "room_features").filter_map(|(key, value)| headed(key, value));
    let mut parts: Vec<String> = texts(&detail["room_features"]).into_iter().chain(others).collect();
    if parts.is_empty() {
        parts = texts(&room["contents"]["summary"]);
    }
    let door = |(side, door): (&String, &Value)| {
        headed(side, &Value::from(["desc", "secret", "trap"].map(|key| door[key].clone())))
    };
    sentences(parts.into_iter().chain(doors_of(room).filter_map(door)))
}
