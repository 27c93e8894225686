//! What the key says of one hex or room: to read, to rewrite and to roll again.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::hexes::HexTools;
use super::plans::PlanTools;
use super::script::{Script, YamlPath, field, in_brackets, is_map};
use super::{Board, Drawn, Map};
use crate::base::english::plural;
use crate::base::geometry::corners_of;
use crate::base::{Cell, Named, Problem, Result};
use crate::kinds::hex_keys::{HEX_NAME, HEX_NOTE, HEX_SECRET};
use crate::kinds::plan_keys::{CREATURES, FLOOR, NAME, SHAPE, TEXT};
use crate::kinds::{NOTE_TEXT, NOTES, RESTOCK};
use crate::model::dungeon::{Company, KeyedRoom};
use crate::model::plan::sketch::Shape;
use crate::model::plan::{Paving, Square};
use crate::model::region::parse_cell;
use crate::settings::Description;
use crate::settings::edit::quoted;

const MOST_THROWS: usize = 8;

enum Thing<'a> {
    Hex(HexTools<'a>, Cell),
    Room(PlanTools<'a>, KeyedRoom),
}

/// `form` is `line`, `words`, `flag` or a list of names.
fn blank(key: &Description, label: &str, form: impl Into<Value>, value: &str) -> Value {
    json!({"key": key.name, "label": label, "form": form.into(), "value": value})
}

/// What the key prints for a room.
fn printed(room: &KeyedRoom) -> &str {
    room.contents.as_ref().map_or(&room.text, |contents| &contents.entry)
}

/// `4 goblins`, if that is read back as the same.
fn spelt(company: &Company) -> String {
    let Company { name, count } = company;
    let usual = if *count == 1 { name.clone() } else { format!("{count} {}", plural(name)) };
    if Company::parse(&usual) == *company { usual } else { format!("{count} {name}") }
}

impl Board {
    fn thing(&self, at: [f64; 2]) -> Result<Thing<'_>> {
        let thing = match self.map()? {
            Map::Hexes(hexes) => {
                let cell = hexes.cell(self.point(at));
                hexes.region.site(cell).map(|_| Thing::Hex(hexes, cell))
            }
            Map::Plan(tools) => {
                tools.room_at(Square::holding(self.point(at))).cloned().map(|room| Thing::Room(tools, room))
            }
        };
        thing.ok_or_else(|| Problem::new("there is no hex or room here"))
    }

    /// The entry of the hex or room at a point, or null.
    pub fn entry(&self, at: [f64; 2]) -> Value {
        let (title, areas, handles, told, blanks) = match self.thing(at) {
            Err(_) => return Value::Null,
            Ok(Thing::Hex(hexes, cell)) => {
                let book = self.book.and_then(|book| self.now.content(book).ok());
                let told = book.map(|book| book.entry(cell)).unwrap_or_default();
                (hexes.title(cell), vec![hexes.outline(cell)], Vec::new(), told, hexes.blanks(cell))
            }
            Ok(Thing::Room(tools, room)) => {
                let handles =
                    corners_of(Square::rect_of(tools.bounds(&room))).map(|corner| [corner.x, corner.y]).into();
                (Some(format!("Room {}", room.number)), tools.floor_of(&room), handles, Vec::new(), tools.blanks(&room))
            }
        };
        let is_stocked = matches!(self.thing(at), Ok(Thing::Room(_, room)) if room.contents.is_some());
        let (area, can_roll) = (self.svg_path(&areas, "z"), is_stocked || !told.is_empty());
        json!({"title": title, "area": area, "handles": handles, "told": told, "blanks": blanks, "canRoll": can_roll})
    }

    /// The text with one of an entry's blanks filled in.
    pub fn rewritten(&self, at: [f64; 2], key: &str, value: &str) -> Result<Drawn> {
        let value = &Vec::from_iter(value.split_whitespace()).join(" ");
        self.checked(match self.thing(at)? {
            Thing::Hex(hexes, cell) => hexes.rewritten(cell, key, value),
            Thing::Room(tools, room) => tools.rewritten(&room, key, value),
        })
        .map(|drawn| self.with_loss(drawn))
    }

    /// The text with the entry at a point rolled again, and nothing else.
    pub fn rolled(&self, at: [f64; 2]) -> Result<Drawn> {
        let (thing, unrolled) = (self.thing(at)?, || Problem::new("no dice wrote this entry"));
        let (job, name) = match &thing {
            Thing::Hex(hexes, cell) => (self.book.ok_or_else(unrolled)?, hexes.label(*cell)),
            Thing::Room(PlanTools { index: 0, .. }, room) => (self.job, room.number.to_string()),
            Thing::Room(PlanTools { index, .. }, room) => (self.job, format!("{}/{}", index + 1, room.number)),
        };
        let words = |script: &Script| match &thing {
            Thing::Hex(_, cell) => Ok(self.attempt(&script.text)?.content(job)?.entry(*cell)),
            Thing::Room(tools, room) => tools.after(script, |level| {
                Vec::from_iter(level.key.iter().filter(|it| it.number == room.number).map(|it| printed(it).to_owned()))
            }),
        };
        let mut script = Script::new(&self.now.text, job);
        let before = words(&script)?;
        // The user's own words would hide what the dice give.
        if let Thing::Room(tools, room) = &thing {
            tools.edit_room(&mut script, room, &[(&TEXT, None), (&CREATURES, None)])?;
        }
        let as_rolled = words(&script)?;
        // An empty room often comes up empty again, and a die that seems to do nothing is taken for broken.
        for _ in 0..MOST_THROWS {
            script.push_in_line(&YamlPath::of(&RESTOCK), &name)?;
            if words(&script).ok().is_none_or(|now| now != before && now != as_rolled) {
                return self.checked(Ok(script));
            }
        }
        Err(Problem::new("the dice leave this entry as it is"))
    }
}

impl HexTools<'_> {
    /// Where a sandbox with a map of its own keeps its note on a hex.
    fn note(&self, script: &Script, cell: Cell) -> YamlPath {
        let notes = YamlPath::of(&NOTES);
        match script.entries(&notes).into_iter().find(|(key, _)| parse_cell(key) == Some(cell)) {
            Some((key, node)) if is_map(&node) && field(&node, &NOTE_TEXT).is_some() => notes.key(&key).to(&NOTE_TEXT),
            Some((key, _)) => notes.key(&key),
            None => notes.key(&self.map.notation().cell(cell)),
        }
    }

    fn blanks(&self, cell: Cell) -> Vec<Value> {
        let (site, script) = (self.region.site(cell).cloned().unwrap_or_default(), self.board.script());
        if !self.can_paint() {
            let note = script.get(&self.note(&script, cell));
            return vec![blank(
                &NOTES,
                "Your note",
                "words",
                note.as_ref().and_then(|it| it.text().ok()).unwrap_or(""),
            )];
        }
        vec![
            blank(&HEX_NAME, "Name", "line", site.name.as_deref().unwrap_or("")),
            blank(&HEX_NOTE, "Your note", "words", site.note.as_deref().unwrap_or("")),
            blank(&HEX_SECRET, "Hidden from the players", "flag", &site.secret.to_string()),
        ]
    }

    fn rewritten(&self, cell: Cell, key: &str, value: &str) -> Result<Script> {
        let mut script = self.board.script();
        if !self.can_paint() {
            let note = self.note(&script, cell);
            if value.is_empty() {
                script.remove(&note)?
            } else {
                script.set(&note, &quoted(value))?
            }
            return script.prune(&YamlPath::of(&NOTES)).map(|()| script);
        }
        let site = self.as_rolled().site(cell).cloned().unwrap_or_default();
        let rolled = match key {
            _ if key == HEX_NAME.name => site.name,
            _ if key == HEX_NOTE.name => site.note,
            _ => Some(site.secret.to_string()),
        };
        let yaml = (rolled.unwrap_or_default() != value).then(|| quoted(if value.is_empty() { "none" } else { value }));
        self.change(&mut script, &BTreeSet::from([cell]), &[(key, yaml)]).map(|()| script)
    }
}

impl PlanTools<'_> {
    fn blanks(&self, room: &KeyedRoom) -> Vec<Value> {
        let creatures = Vec::from_iter(room.creatures.iter().map(spelt));
        let tools = Vec::from_iter([""].iter().chain(Paving::NAMES).copied());
        vec![
            blank(&NAME, "Name", "line", &room.name),
            blank(&TEXT, "What the key says", "words", printed(room)),
            blank(&CREATURES, "Creatures, such as 4 goblins, ogre", "line", &creatures.join(", ")),
            blank(&SHAPE, "Shape", Shape::NAMES, self.shape(room).name()),
            blank(&FLOOR, "Floor", tools, self.space(room).paving.map_or("", Paving::name)),
        ]
    }

    fn rewritten(&self, room: &KeyedRoom, key: &str, value: &str) -> Result<Script> {
        let mut script = self.board.script();
        if key == SHAPE.name {
            let shape = Shape::from_name(value).unwrap_or_default();
            let is_squared = |shape| matches!(shape, Shape::Square | Shape::Cave);
            let blocks = if is_squared(shape) && is_squared(self.shape(room)) {
                self.blocks(room)
            } else {
                vec![self.bounds(room)]
            };
            self.redraw(&mut script, room, &blocks, shape)?;
            return self.mended(script);
        }
        let known = [NAME.description, TEXT.description, CREATURES.description, FLOOR.description];
        let key =
            known.iter().find(|known| known.name == key).ok_or_else(|| Problem::new("a room has no such blank"))?;
        let companies = value.split([',', ';']).map(str::trim).filter(|it| !it.is_empty()).map(quoted);
        let yaml = if key.name == CREATURES.name { in_brackets(companies) } else { quoted(value) };
        // Either of these replaces all that the dice put in the room, so the other is written down as it stands.
        let creatures = || in_brackets(room.creatures.iter().map(|company| quoted(&spelt(company))));
        let both = match room.contents {
            Some(_) if key.name == TEXT.name => [yaml, creatures()],
            Some(_) if key.name == CREATURES.name => [quoted(printed(room)), yaml],
            _ => {
                self.change_room(&mut script, room, &[(key, (!value.is_empty()).then_some(yaml))])?;
                return self.mended(script);
            }
        };
        let [text, creatures] = both.map(Some);
        self.edit_room(&mut script, room, &[(&TEXT, text), (&CREATURES, creatures)])?;
        self.mended(script)
    }
}
