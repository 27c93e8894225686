//! The JSON of watabou's One Page Dungeon. Its floor is the union of its rectangles, and each door is a square.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{Imported, JsonFile, check_size, furniture};
use crate::base::geometry::{Point, Rect, Vec2, pose};
use crate::base::{Area, Place, Result, Sort};
use crate::model::dungeon::Note;
use crate::model::plan::sketch::{Item, RoomSketch, Shape, Sketch};
use crate::model::plan::{Door, Hazard, Link, Prop, SOUTH, STEPS, Sign, Socket, Square};
use crate::model::region::Notation;

#[derive(Deserialize)]
struct File {
    title: Option<String>,
    story: Option<String>,
    rects: Vec<Block>,
    #[serde(default)]
    doors: Vec<Doorway>,
    #[serde(default)]
    notes: Vec<Entry>,
    #[serde(default)]
    columns: Vec<Spot>,
    #[serde(default)]
    water: Vec<Spot>,
}

#[derive(Clone, Copy, Deserialize)]
struct Spot {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Block {
    x: f64,
    y: f64,
    w: f64,
    h: f64,
    #[serde(default)]
    rotunda: bool,
}

#[derive(Deserialize)]
struct Doorway {
    x: f64,
    y: f64,
    dir: Spot,
    #[serde(default)]
    r#type: u32,
}

#[derive(Deserialize)]
struct Entry {
    text: String,
    #[serde(default)]
    r#ref: serde_json::Value,
    pos: Spot,
}

impl Block {
    fn rect(&self) -> Rect {
        Rect::from_origin_size((self.x, self.y), (self.w, self.h)).round()
    }
}

pub fn read(json: &JsonFile) -> Result<Imported> {
    let (mut file, place): (File, _) = (json.parse()?, json.place("rects"));
    file.rects.retain(|block| block.rect().area() >= 1.0);
    let Some(all) = file.rects.iter().map(Block::rect).reduce(|all, one| all.union(one)) else {
        return Err(place.problem("this dungeon has no rooms").hint("export it again"));
    };
    check_size(all.width() + 1.0, all.height() + 1.0, &place)?;
    check_size(file.rects.iter().map(|block| block.rect().area()).sum(), 1.0, &place)?;
    let shift = Vec2::new(1.0 - all.x0, 1.0 - all.y0);
    let point = |x: f64, y: f64| {
        Point::new((x + shift.x).clamp(-1.0, all.width() + 2.0), (y + shift.y).clamp(-1.0, all.height() + 2.0))
    };
    let area = |block: &Block| {
        let Rect { x0, y0, x1, y1 } = block.rect() + shift;
        Area { first: Square(x0 as i32, y0 as i32).cell(), last: Square(x1 as i32 - 1, y1 as i32 - 1).cell() }
    };
    let mut owners = BTreeMap::new();
    let mut order = Vec::from_iter(0..file.rects.len());
    order.order_by_key(|&index| file.rects[index].rect().size().min_side() < 2.0);
    for &index in &order {
        Square::all_in(area(&file.rects[index])).for_each(|cell| _ = owners.entry(cell).or_insert(index));
    }
    let mut sketch = Sketch { is_traced: true, ..Sketch::default() };
    let mut texts: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    let (mut numbers, mut used, mut story) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
    story.extend(file.story.as_deref().map(|story| json.words(story)).transpose()?.filter(|story| !story.is_empty()));
    for note in &file.notes {
        let (text, cell) = (json.words(&note.text)?, Square::holding(point(note.pos.x, note.pos.y)));
        let Some(&index) = [cell].iter().chain(&cell.around()).find_map(|cell| owners.get(cell)) else {
            story.push(text);
            continue;
        };
        let number = note.r#ref.as_u64().or_else(|| note.r#ref.as_str()?.trim().parse().ok());
        if let Some(number) = number
            .filter(|&number| (1..100_000).contains(&number) && !numbers.contains_key(&index) && used.insert(number))
        {
            numbers.insert(index, number as usize);
        }
        texts.entry(index).or_default().push(text);
    }
    let is_room = |index: usize| file.rects[index].rect().size().min_side() >= 2.0;
    let mut remarks: Vec<(usize, String)> = Vec::new();
    let doors_place = json.place("doors");
    for door in &file.doors {
        let cell = Square::holding(point(door.x + 0.5, door.y + 0.5));
        let way = STEPS
            .into_iter()
            .max_by_key(|step| step.vector().dot(Vec2::new(door.dir.x, door.dir.y)) as i32)
            .unwrap_or(SOUTH);
        if !owners.contains_key(&cell) {
            return Err(doors_place
                .problem(format!("the door at x {}, y {} has no square of floor", door.x, door.y))
                .hint("export the dungeon again"));
        }
        let Some(remark) = add_door(&mut sketch, door, cell, way, &doors_place) else { continue };
        let beside = [-way, way].into_iter().filter_map(|out| Some((*owners.get(&(cell + out))?, -out)));
        match beside.into_iter().find(|(index, _)| is_room(*index)) {
            Some((index, out)) => {
                remarks.push((index, format!("The {remark} to the {} is locked.", Socket { cell, out }.side())))
            }
            None => {
                let label = Notation::Letters.column(sketch.notes.len() as i32 + 1).to_lowercase();
                sketch.notes.push(Note { label, at: vec![cell - way], text: format!("The {remark} is locked.") });
            }
        }
    }
    remarks.into_iter().for_each(|(index, remark)| texts.entry(index).or_default().push(remark));
    let mut unused = used.last().map_or(1, |&last| last as usize + 1)..;
    for (index, block) in file.rects.iter().enumerate() {
        let own: Vec<Square> = Square::all_in(area(block)).filter(|cell| owners[cell] == index).collect();
        if own.is_empty() || !(is_room(index) || texts.contains_key(&index)) {
            sketch.corridors.extend(own.into_iter().map(|cell| (cell, false)));
            continue;
        }
        let room = match own.len() == area(block).count() {
            true => {
                RoomSketch::new(vec![area(block)], if block.rotunda { Shape::Round } else { Shape::Square }, &place)
            }
            false => RoomSketch::new(own.iter().map(|cell| Area::of(cell.cell())).collect(), Shape::Square, &place),
        };
        let number = numbers.get(&index).copied().or_else(|| unused.next());
        let name = (!is_room(index)).then(|| "Passage".to_owned());
        let text = texts.get(&index).map(|texts| texts.join(" "));
        let furniture = text.as_deref().filter(|_| is_room(index)).map(furniture::named_in).unwrap_or_default();
        sketch.rooms.push(RoomSketch { number, name, text, furniture, ..room });
    }
    sketch.props.extend(file.columns.iter().map(|at| Prop::new(Sign::Pillar, pose(point(at.x, at.y), 0.0, 1.0))));
    for cell in file
        .water
        .iter()
        .map(|at| Square::holding(point(at.x + 0.5, at.y + 0.5)))
        .filter(|cell| owners.contains_key(cell))
    {
        sketch.add_thing(cell, Item::Hazard(Hazard::Water), None, &place);
    }
    let mut imported = Imported::of(vec![sketch]);
    imported.dungeon.title =
        file.title.as_deref().map(|title| json.words(title)).transpose()?.filter(|title| !title.is_empty());
    imported.dungeon.story = story;
    Ok(imported)
}

/// Returns what the key should call it, if it is locked in a way that its sign does not show.
fn add_door(sketch: &mut Sketch, doorway: &Doorway, cell: Square, way: Square, place: &Place) -> Option<&'static str> {
    let (door, remark) = match doorway.r#type {
        0 | 3 | 8 | 9 => (Door::Open, None),
        2 => (Door::Arch, None),
        4 => (Door::Bars, None),
        5 => (Door::Double, Some("double door")),
        6 => (Door::Secret, None),
        7 => (Door::Locked, Some("steel door")),
        _ => (Door::Plain, None),
    };
    if [3, 8, 9].contains(&doorway.r#type) {
        sketch.add_thing(cell, Item::Sign(Sign::Stair), Some(way), place);
    }
    match doorway.r#type {
        3 if (doorway.x, doorway.y) == (0.0, 0.0) => sketch.add_entrance(cell, Some(-way), place),
        8 => sketch.notes.push(Note { label: "down".to_owned(), at: vec![cell + way], text: String::new() }),
        _ => {}
    }
    let setback = if door == Door::Open { 0.0 } else { Link::IN_SQUARE };
    sketch.add_door(Socket { cell: cell - way, out: way }, door, setback, place);
    sketch.add_door(Socket { cell, out: way }, Door::Open, 0.0, place);
    remark
}
