//! The keys that give a plan, or change one: `plan`, `source` and `edits`.

use std::collections::BTreeMap;

use crate::base::geometry::Rect;
use crate::base::limits::MAP_CELLS;
use crate::base::{Area, Named, Place, Problem, Result, counted, fold, thousands};
use crate::import::plan::{self as import, Imported};
use crate::kinds::Setting;
use crate::kinds::shared::things::{self, THINGS};
use crate::layout::Print;
use crate::model::Terrain;
use crate::model::dungeon::{Company, Dungeon, Level};
use crate::model::plan::sketch::{PassageSketch, RoomSketch, Shape, Sketch};
use crate::model::plan::typed::{block, edges};
use crate::model::plan::{Door, Paving, Square};
use crate::rules::plan;
use crate::settings::{Fields, Form, Key, Node, Value, keys};

const SQUARES: Form = Form::List(&Form::Text);
const DOOR: Form = Form::Either(&[Form::Names(Door::NAMES), Form::Names(&["none"])]);
const MOST_LEVELS: usize = 100;

keys! {
    const IN_ROOM:
    /// A block of squares such as `B2..F5`, or a list of blocks.
    pub AT: Node = Key::raw("at", SQUARES);
    /// The shape of its walls.
    pub SHAPE: Shape = Key::named("shape").usually("square");
    /// What the key calls it.
    pub NAME: Node = Key::raw("name", Form::Text);
    /// What the key says of it.
    pub TEXT: Node = Key::raw("text", Form::Text).or(&["description"]);
    /// Who is there, such as `{goblin: 4}`.
    pub CREATURES: Node = Key::raw("creatures", Form::Either(&[Form::Map(&Form::Whole(1, 9999)), SQUARES])).or(&["monsters"]);
    /// What its floor is made of.
    pub FLOOR: Paving = Key::named("floor").by_rule("bare rock; wood in a building");
    /// Its number on the map. In `edits`, the room to change.
    pub NUMBER: usize = Key::whole("number", 1..=99_999).by_rule("its place in the list");
    /// In `edits`: carries the room of this `number` so many squares east and south, with all that is in it: `[2, -1]`.
    pub MOVE: Square = Key::new("move", Form::List(&Form::Whole(-9999, 9999)), |node, key| match node.items() {
        [east, south] => Ok(Square(key.form.whole(east)?, key.form.whole(south)?)),
        _ => Err(node.problem("`move` takes two numbers").hint("give the squares east and south, such as [2, -1]")),
    });
}

keys! {
    const IN_PASSAGE:
    /// The squares that it runs through.
    THROUGH: Node = Key::raw("at", SQUARES);
    /// `cave` makes it a natural tunnel.
    WALLS: Shape = Key::new("shape", Form::Names(&["square", "cave"]), |node, _| node.named("shape"))
        .by_rule("cave, if it joins only caves");
}

keys! {
    const IN_PLAN:
    /// Rooms that touch have a thin wall between them.
    pub ROOMS: Node = Key::raw("rooms", Form::List(&Form::Either(&[Form::Record(IN_ROOM), Form::Text])));
    /// Each is a list of squares, such as `[G4, J4]`. Gaps are filled across, and then down.
    pub PASSAGES: Node = Key::raw("passages", Form::List(&Form::Either(&[SQUARES, Form::Record(IN_PASSAGE)]))).or(&["corridors"]);
    /// By edge, such as `{F4 east: door}`.
    pub DOORS: Node = Key::raw("doors", Form::Map(&DOOR));
    THINGS;
    /// An edge or a square.
    pub ENTRANCE: Node = Key::raw("entrance", Form::Text).by_rule("a building's outer door, or the first room");
    /// With a terrain, the plan is a building that stands on that ground.
    OUTSIDE: Option<Terrain> = Key::new("outside", Form::Either(&[Form::Names(&["rock"]), Form::Names(Terrain::NAMES)]), |node, _| {
        (!node.is("rock")).then(|| node.named("ground")).transpose()
    }).usually("rock");
}

keys! {
    const IN_EDITS:
    /// The level to change.
    pub LEVEL: usize = Key::whole("level", 1..=MOST_LEVELS).by_rule("its place in the list");
    /// Squares to fill in.
    pub ROCK: Node = Key::raw("rock", SQUARES);
    ROOMS;
    PASSAGES;
    DOORS;
    THINGS;
    ENTRANCE;
    OUTSIDE;
}

keys! {
    /// A plan of your own, or a list of them, one for each level.
    pub PLAN: Node = Key::raw("plan", Form::List(&Form::Record(IN_PLAN))).labelled("Your own plan");
    /// A file that holds a plan: a drawing in text or a spreadsheet, a dungeon's `json`, or the JSON of watabou's One
    /// Page Dungeon or of donjon.
    pub SOURCE: Node = Key::raw("source", Form::File).labelled("A plan from a file");
    /// Changes to any dungeon, with the keys of a `plan`. Nothing else moves.
    pub EDITS: Node = Key::raw("edits", Form::List(&Form::Record(IN_EDITS))).drawn();
}

/// The dungeon that `plan` or `source` gives.
pub fn read(&Setting { fields, print, .. }: &Setting) -> Option<Dungeon> {
    let (reader, errors) = (fields.reader, fields.reader.error_count());
    let (node, Imported { mut dungeon, sketches }) = match fields.node(&PLAN) {
        Some(node) => {
            if !(1..=MOST_LEVELS).contains(&node.items().len()) {
                let problem = node.problem(format!("`plan` lists {}", counted(node.items().len(), "level")));
                return reader.accept(Err(problem.hint(format!("give it from 1 to {MOST_LEVELS}"))));
            }
            let levels = node.items().iter().map(|level| sketch(&Fields::new(reader, level, &[IN_PLAN]), print));
            (node, Imported::of(levels.collect()))
        }
        None => {
            let node = fields.node(&SOURCE)?;
            (node, reader.accept(import::read(node, reader, &print.theme.fonts).map_err(|it| it.at(&node.place)))?)
        }
    };
    if reader.error_count() == errors {
        let problems = plan::build(&mut dungeon.levels, &sketches, &node.place);
        // Edits may join what the plan leaves apart, and warn of the rest.
        problems
            .into_iter()
            .filter(|it| !it.is_warning() || !fields.has("edits"))
            .take(20)
            .for_each(|it| reader.report(it));
    }
    (reader.error_count() == errors).then_some(dungeon)
}

/// Of the level that an edit is for, by its place in the list and any `level` that it gives.
pub fn level_index(place: usize, given: Option<usize>) -> usize {
    given.map_or(place, |level| level - 1)
}

pub struct Edits {
    /// Each with the index of its level.
    sketches: Vec<(usize, Sketch)>,
    place: Place,
}

impl Edits {
    pub fn read(&Setting { fields, print, .. }: &Setting) -> Option<Self> {
        let node = fields.node(&EDITS)?;
        let edit = |(index, node): (usize, &Node)| {
            let fields = Fields::new(fields.reader, node, &[IN_EDITS]);
            let rock = fields.each(&ROCK, |node| node.parse(block)).unwrap_or_default();
            (level_index(index, fields.get(&LEVEL)), Sketch { rock, ..sketch(&fields, print) })
        };
        Some(Self { sketches: node.items().iter().enumerate().map(edit).collect(), place: node.place.clone() })
    }

    /// Returns the warnings. An edit of the level after the last digs a new one.
    pub fn apply(&self, dungeon: &mut Dungeon) -> Result<Vec<Problem>> {
        for (index, sketch) in &self.sketches {
            let count = dungeon.levels.len();
            if *index == count && sketch.reach() != Square(0, 0) {
                dungeon.levels.push(Level::empty(count));
            } else if *index >= count {
                let problem = self.place.problem(format!("these edits are for level {}", index + 1));
                return Err(
                    problem.hint(format!("the dungeon has {}: give each edit its `level`", counted(count, "level")))
                );
            }
        }
        let problems = plan::build(&mut dungeon.levels, &self.sketches, &self.place);
        problems.iter().find(|problem| !problem.is_warning()).cloned().map_or(Ok(problems), Err)
    }

    /// Whether they change what is drawn of a room on the first level.
    pub fn touches(&self, number: usize, bounds: Rect) -> bool {
        let is_redone =
            |room: &RoomSketch| room.number == Some(number) && (room.paving.is_some() || room.changes_floor());
        let mut sketches = self.sketches.iter().filter(|(index, _)| *index == 0);
        sketches.any(|(_, sketch)| sketch.touches(bounds) || sketch.rooms.iter().any(is_redone))
    }
}

fn sketch(fields: &Fields, print: &Print) -> Sketch {
    let mut sketch = Sketch {
        rooms: fields.each(&ROOMS, |node| room(node, fields, print)).unwrap_or_default(),
        passages: passages(fields),
        things: things::read(fields),
        outside: fields.get(&OUTSIDE),
        ..Sketch::default()
    };
    let mut given = BTreeMap::new();
    for (name, value) in fields.read(&DOORS, Node::entries).unwrap_or_default() {
        let mut add = || {
            let door = value.parse(door)?;
            for at in name.parse(edges)? {
                if let Some(first) = given.insert(at.edge(), name) {
                    let hint = format!("it is also {} on line {}; keep one of them", first.text()?, first.place.line());
                    return Err(name.problem(format!("the edge {} is given twice", at.name())).hint(hint));
                }
                sketch.add_door(at, door, 0.0, &name.place);
            }
            Ok(())
        };
        fields.reader.accept(add());
        if given.len() > 2 * MAP_CELLS {
            fields.report(
                "doors",
                Problem::new(format!("these are more than {} edges", thousands(2 * MAP_CELLS)))
                    .hint("check their blocks"),
            );
            break;
        }
    }
    fields.read(&ENTRANCE, |node| {
        match node.text()?.trim().ends_with(char::is_alphabetic) {
            true => node.parse(edges)?.iter().for_each(|at| sketch.add_entrance(at.cell, Some(at.out), &node.place)),
            false => sketch.add_entrance(Square::of(node.parse(block)?.first), None, &node.place),
        }
        Ok(())
    });
    sketch
}

fn door(typed: &str) -> Result<Door> {
    let plain = fold(typed);
    let word = plain.strip_suffix("-doors").or(plain.strip_suffix("-door")).unwrap_or(&plain);
    Door::from_name(word).ok_or_else(|| Problem::unknown("kind of door", typed, Door::NAMES.iter().copied()))
}

fn blocks(node: &Node) -> Result<Vec<Area>> {
    if node.items().is_empty() {
        return Err(node.problem("this lists no square").hint("name some, such as B2..F5"));
    }
    node.items().iter().map(|item| item.parse(block)).collect()
}

fn room(node: &Node, plan: &Fields, print: &Print) -> Result<RoomSketch> {
    if !matches!(node.value, Value::Map(_)) {
        return Ok(RoomSketch::new(blocks(node)?, Shape::Square, &node.place));
    }
    let fields = Fields::new(plan.reader, node, &[IN_ROOM]);
    if !fields.has("at") && (!fields.has("number") || fields.has("shape")) {
        return Err(node.problem("this room has no `at`").hint("give its squares, such as at: B2..F5"));
    }
    let words = |node: &Node| print.printable(node).map(|text| text.trim().to_owned());
    Ok(RoomSketch {
        shift: fields.get(&MOVE),
        paving: fields.get(&FLOOR),
        number: fields.get(&NUMBER),
        name: fields.read(&NAME, words),
        text: fields.read(&TEXT, words),
        creatures: fields.read(&CREATURES, |node| creatures(node, print)),
        ..RoomSketch::new(fields.node(&AT).map_or(Ok(Vec::new()), blocks)?, fields.value(&SHAPE), &node.place)
    })
}

/// `{goblin: 4}`, or `[4 goblins, ogre]`.
fn creatures(node: &Node, print: &Print) -> Result<Vec<Company>> {
    let counted = |(name, count): &(Node, Node)| {
        Ok(Company { name: print.printable(name)?.trim().to_owned(), count: count.whole(1..=Company::MOST)? })
    };
    let listed = |node: &Node| print.printable(node).map(Company::parse);
    match &node.value {
        Value::Map(entries) => entries.iter().map(counted).collect(),
        _ => node.items().iter().map(listed).collect(),
    }
}

/// `[G4, J4]` is one passage that lacks its outer brackets.
pub fn is_one_passage(passages: &Node) -> bool {
    let is_square = |item: &Node| item.parse(block).is_ok_and(|area| area.count() == 1);
    passages.items().len() > 1 && passages.items().iter().all(is_square)
}

fn passages(plan: &Fields) -> Vec<PassageSketch> {
    let Some(node) = plan.node(&PASSAGES) else { return Vec::new() };
    let items = if is_one_passage(node) { std::slice::from_ref(node) } else { node.items() };
    items.iter().filter_map(|item| plan.reader.accept(passage(item, plan))).flatten().collect()
}

fn passage(node: &Node, plan: &Fields) -> Result<Vec<PassageSketch>> {
    let full = matches!(node.value, Value::Map(_)).then(|| Fields::new(plan.reader, node, &[IN_PASSAGE]));
    let nowhere = || node.problem("this passage has no `at`").hint("give its squares, such as at: [G4, J4]");
    let blocks = blocks(full.as_ref().map_or(Some(node), |full| full.node(&THROUGH)).ok_or_else(nowhere)?)?;
    let wild = match full.and_then(|full| full.get(&WALLS)) {
        Some(Shape::Round | Shape::Octagon) => {
            return Err(node.problem("a passage cannot have that shape").hint("use square or cave"));
        }
        shape => shape.map(|shape| shape == Shape::Cave),
    };
    Ok(PassageSketch::through(&blocks, wild))
}
