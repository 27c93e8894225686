//! Changes to the rooms that are there: moving, sizing, wording and rubbing out.

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::cover;
use super::plans::Floors;
use super::script::{Script, Spot, field, is_map};
use super::sketches::{blocks_of, named, written};
use crate::base::{Area, Cell, Named, Problem, Result};
use crate::model::dungeon::{KeyedRoom, Level};
use crate::model::plan::sketch::Shape;
use crate::model::plan::{Sign, Space, Square};
use crate::settings::Node;
use crate::settings::edit::{in_flow, quoted};

pub fn shifted(area: Area, by: Square) -> Area {
    let [first, last] = [area.first, area.last].map(|cell| (Square::of(cell) + by).cell());
    Area { first, last }
}

fn number_at(level: &Level, square: Square) -> Option<usize> {
    let owner = level.plan.is_floor(square).then(|| level.plan.owner(square))?;
    level.key.iter().find(|room| level.plan.owner(room.at) == owner).map(|room| room.number)
}

impl Floors<'_> {
    pub fn room_at(&self, square: Square) -> Option<&KeyedRoom> {
        let number = number_at(self.level, square)?;
        self.level.key.iter().find(|room| room.number == number)
    }

    pub fn space(&self, room: &KeyedRoom) -> &Space {
        &self.level.plan.spaces[self.level.plan.owner(room.at)]
    }

    pub fn shape(&self, room: &KeyedRoom) -> Shape {
        Shape::from_name(self.space(room).shape_name()).unwrap_or(Shape::Octagon)
    }

    pub fn bounds(&self, room: &KeyedRoom) -> Area {
        Area::around(self.space(room).cells.iter().map(|square| square.cell())).unwrap_or(Area::of(room.at.cell()))
    }

    /// As `at` would give them.
    pub fn blocks(&self, room: &KeyedRoom) -> Vec<Area> {
        let mut typed = self.entries_of(&self.board.script(), room).into_iter().map(|(_, node)| blocks_of(&node));
        let floor = || cover(self.space(room).cells.iter().map(|square| square.cell()));
        match self.shape(room) {
            Shape::Square | Shape::Cave => floor(),
            _ => typed.rfind(|blocks| !blocks.is_empty()).unwrap_or_else(|| vec![self.bounds(room)]),
        }
    }

    /// Every entry of the level's `rooms`, with the number that it comes to.
    fn room_entries(&self, script: &Script) -> Vec<(Spot, Node, Option<usize>)> {
        let entry = |(spot, node): (Spot, Node)| {
            let given = field(&node, "number").and_then(|number| number.whole(1..=usize::MAX).ok());
            let middle = |block: &Area| {
                Square((block.first.column + block.last.column) / 2 - 1, (block.first.row + block.last.row) / 2 - 1)
            };
            let blocks = blocks_of(&node);
            let squares = blocks.iter().map(middle).chain(blocks.iter().copied().flat_map(Square::all_in));
            let number = given.or(squares.into_iter().find_map(|square| number_at(self.level, square)));
            (spot, node, number)
        };
        self.sketches(script).iter().flat_map(|sketch| script.items(&sketch.key("rooms"))).map(entry).collect()
    }

    fn entries_of(&self, script: &Script, room: &KeyedRoom) -> Vec<(Spot, Node)> {
        let entries = self.room_entries(script).into_iter();
        entries.filter(|(.., number)| *number == Some(room.number)).map(|(spot, node, _)| (spot, node)).collect()
    }

    /// Gives some keys of a room their YAML. `None` leaves a thing as it was rolled.
    pub fn change_room(&self, script: &mut Script, room: &KeyedRoom, changes: &[(&str, Option<String>)]) -> Result<()> {
        let spot = match self.entries_of(script, room).pop() {
            Some((spot, node)) => as_record(script, spot, &node)?,
            None => {
                let list = self.last_edit(script)?.key("rooms");
                script.push(&list, &format!("{{number: {}}}", room.number))?
            }
        };
        for (key, yaml) in changes {
            let key = match *key {
                "text" => script.spelt(&spot, &["text", "description"]),
                "creatures" => script.spelt(&spot, &["creatures", "monsters"]),
                key => spot.key(key),
            };
            match yaml {
                Some(yaml) => script.set(&key, yaml)?,
                None => script.remove(&key)?,
            }
        }
        if matches!(&script.entries(&spot)[..], [(key, _)] if key == "number") {
            script.remove(&spot)?;
        }
        self.tidy(script)
    }

    pub fn redraw(&self, script: &mut Script, room: &KeyedRoom, blocks: &[Area], shape: Shape) -> Result<()> {
        if blocks.iter().any(|block| block.first.column < 1 || block.first.row < 1) {
            return Err(Problem::new("this room would run off the paper"));
        }
        let shape = (shape != Shape::Square).then(|| shape.name().to_owned());
        self.change_room(script, room, &[("at", Some(written(blocks))), ("shape", shape)])
    }

    /// With all that stands in it.
    pub fn moved(&self, room: &KeyedRoom, by: Square) -> Result<Script> {
        let (mut script, space) = (self.board.script(), self.space(room));
        let blocks = Vec::from_iter(self.blocks(room).into_iter().map(|block| shifted(block, by)));
        self.redraw(&mut script, room, &blocks, self.shape(room))?;
        let mut own = self.things_in(&script, self.bounds(room));
        own.retain(|(_, area, _)| Square::all_in(*area).any(|square| space.cells.contains(&square)));
        let mut things = BTreeMap::new();
        let rolled = space.props.iter().map(|prop| (self.level.plan.cell_of(space, prop).cell(), prop));
        let rolled = Vec::from_iter(rolled.filter(|(cell, _)| own.iter().all(|(_, area, _)| !area.contains(*cell))));
        for (cell, _) in rolled.iter().filter(|(cell, _)| blocks.iter().any(|block| block.contains(*cell))) {
            things.insert(Area::of(*cell), "none".to_owned());
        }
        for (cell, prop) in rolled.iter().filter(|(_, prop)| prop.sign >= Sign::Stair) {
            let name = quoted(prop.sign.common_name());
            let yaml = if prop.secret == prop.sign.is_trap() {
                name
            } else {
                format!("{{type: {name}, secret: {}}}", prop.secret)
            };
            things.insert(shifted(Area::of(*cell), by), yaml);
        }
        for (spot, area, node) in own {
            script.remove(&spot)?;
            things.insert(shifted(area, by), in_flow(&node));
        }
        self.tidy(&mut script)?;
        for (area, yaml) in things.into_iter().filter(|(area, _)| area.first.column >= 1 && area.first.row >= 1) {
            let sketch = self.last_sketch(&mut script)?;
            script.set(&sketch.key("things").key(&named(area)), &yaml)?;
        }
        self.mended(script)
    }

    /// The blocks of a room whose box is to be `new`. Those that touch a side of its box go on touching it.
    pub fn stretched(&self, room: &KeyedRoom, new: Area) -> Vec<Area> {
        let (blocks, old) = (self.blocks(room), self.bounds(room));
        let span = |own: [i32; 2], old: [i32; 2], new: [i32; 2]| {
            let first = if own[0] <= old[0] { new[0] } else { own[0].max(new[0]) };
            let last = if own[1] >= old[1] { new[1] } else { own[1].min(new[1]) };
            (first <= last).then_some([first, last])
        };
        let stretch = |block: Area| {
            let [columns, rows] = [|cell: Cell| cell.column, |cell: Cell| cell.row].map(|axis| {
                let [own, old, new] = [block, old, new].map(|area| [axis(area.first), axis(area.last)]);
                span(own, old, new)
            });
            let (columns, rows) = (columns?, rows?);
            Some(Area { first: Cell::new(columns[0], rows[0]), last: Cell::new(columns[1], rows[1]) })
        };
        Some(Vec::from_iter(blocks.into_iter().filter_map(stretch))).filter(|all| !all.is_empty()).unwrap_or(vec![new])
    }

    /// What the user drew is taken out of the text, and what is left is filled with rock. No other room's number changes.
    pub fn rubbed_out(&self, area: Area) -> Result<Script> {
        if !Square::all_in(area).any(|square| self.level.plan.is_floor(square)) {
            return Ok(self.board.script());
        }
        let keeps_numbers = |script: &Script| {
            let kept =
                self.level.key.iter().flat_map(|room| self.space(room).cells.iter().map(|at| (*at, room.number)));
            let mut kept = kept.filter(|(at, _)| !area.contains(at.cell()));
            self.after(script, |level| kept.all(|(at, number)| number_at(level, at) == Some(number))).unwrap_or(false)
        };
        if let Some(plain) = self.rub_out(self.board.script(), area).ok().filter(keeps_numbers) {
            return Ok(plain);
        }
        let mut script = self.board.script();
        for (spot, node, number) in self.room_entries(&script) {
            if let Some(number) = number.filter(|_| field(&node, "number").is_none()) {
                let spot = as_record(&mut script, spot, &node)?;
                script.set(&spot.key("number"), &number.to_string())?;
            }
        }
        self.rub_out(script, area)
    }

    fn rub_out(&self, mut script: Script, area: Area) -> Result<Script> {
        let stays = |square: Square| self.level.plan.is_floor(square) && !area.contains(square.cell());
        if !self.level.plan.floor().any(stays) {
            return Err(Problem::new("a level needs some floor; draw another room first"));
        }
        for (spot, node, _) in self.room_entries(&script).into_iter().rev() {
            let cells = BTreeSet::from_iter(blocks_of(&node).into_iter().flat_map(Area::cells));
            let rest = cover(cells.iter().copied().filter(|&cell| stays(Square::of(cell))));
            let shape = field(&node, "shape").and_then(|shape| shape.named("shape").ok()).unwrap_or(Shape::Square);
            match shape {
                _ if !cells.iter().any(|&cell| area.contains(cell)) => {}
                _ if rest.is_empty() => script.remove(&spot)?,
                Shape::Square | Shape::Cave => {
                    let spot = as_record(&mut script, spot, &node)?;
                    script.set(&spot.key("at"), &written(&rest))?;
                }
                Shape::Round | Shape::Octagon => {}
            }
        }
        self.cut_passages(&mut script, area)?;
        for is_new in [false, true] {
            script = self.mended(script)?;
            let floor = |level: &Level| level.plan.floor().filter(|&square| !stays(square)).map(Square::cell).collect();
            let left: BTreeSet<Cell> = self.after(&script, floor)?;
            if left.is_empty() {
                break;
            }
            let mut filled = script.clone();
            let edit = if is_new { self.new_edit(&mut filled)? } else { self.last_edit(&mut filled)? };
            self.add_rock(&mut filled, &edit, &left)?;
            let filled = self.mended(filled)?;
            if is_new || self.after(&filled, floor)?.is_empty() {
                return Ok(filled);
            }
        }
        Ok(script)
    }
}

/// A room that is only its squares becomes one with keys.
fn as_record(script: &mut Script, spot: Spot, node: &Node) -> Result<Spot> {
    if !is_map(node) {
        script.set(&spot, &format!("{{at: {}}}", in_flow(node)))?;
    }
    Ok(spot)
}
