//! Changes to the rooms that are there: moving, sizing, wording and rubbing out.

use std::collections::BTreeSet;

use super::blocks::cover;
use super::plans::PlanTools;
use super::script::{Script, YamlPath, field, is_map};
use super::sketches::{blocks_of, named, written};
use crate::base::{Area, Cell, Named, Problem, Result};
use crate::kinds::plan_keys::{AT, EDITS, MOVE, NUMBER, ROOMS, SHAPE};
use crate::model::dungeon::{KeyedRoom, Level};
use crate::model::plan::sketch::Shape;
use crate::model::plan::{Space, Square};
use crate::settings::edit::in_flow;
use crate::settings::{Description, Node};

/// Keys of a room, each with its YAML.
type Changes<'a> = [(&'a Description, Option<String>)];

/// Whether an entry of `rooms` does more than reword one.
pub fn gives_floor(room: &Node) -> bool {
    !is_map(room) || field(room, &AT).is_some() || field(room, &MOVE).is_some()
}

fn number_at(level: &Level, square: Square) -> Option<usize> {
    let owner = level.plan.is_floor(square).then(|| level.plan.owner(square))?;
    level.key.iter().find(|room| level.plan.owner(room.at) == owner).map(|room| room.number)
}

impl PlanTools<'_> {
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
        let typed = self.floor_entry(&self.board.script(), room).map(|(_, node)| blocks_of(&node));
        let floor = || cover(self.space(room).cells.iter().map(|square| square.cell()));
        match self.shape(room) {
            Shape::Square | Shape::Cave => floor(),
            _ => typed.filter(|blocks| !blocks.is_empty()).unwrap_or_else(|| vec![self.bounds(room)]),
        }
    }

    /// Every entry of the level's `rooms`, with the number that it comes to.
    fn room_entries(&self, script: &Script) -> Vec<(YamlPath, Node, Option<usize>)> {
        let entry = |(path, node): (YamlPath, Node)| {
            let given = field(&node, &NUMBER).and_then(|number| number.whole(1..=usize::MAX).ok());
            let middle = |block: &Area| {
                Square((block.first.column + block.last.column) / 2 - 1, (block.first.row + block.last.row) / 2 - 1)
            };
            let blocks = blocks_of(&node);
            let squares = blocks.iter().map(middle).chain(blocks.iter().copied().flat_map(Square::all_in));
            let number = given.or(squares.into_iter().find_map(|square| number_at(self.level, square)));
            (path, node, number)
        };
        self.sketches(script).iter().flat_map(|sketch| script.items(&sketch.to(&ROOMS))).map(entry).collect()
    }

    fn entries_of(&self, script: &Script, room: &KeyedRoom) -> Vec<(YamlPath, Node)> {
        let entries = self.room_entries(script).into_iter();
        entries.filter(|(.., number)| *number == Some(room.number)).map(|(path, node, _)| (path, node)).collect()
    }

    /// The last that gives the room its floor.
    fn floor_entry(&self, script: &Script, room: &KeyedRoom) -> Option<(YamlPath, Node)> {
        self.entries_of(script, room).into_iter().rfind(|(_, node)| gives_floor(node))
    }

    /// Gives some keys of a room their YAML. `None` leaves a thing as it was rolled.
    pub fn change_room(&self, script: &mut Script, room: &KeyedRoom, changes: &Changes) -> Result<()> {
        let entry = self.entries_of(script, room).pop();
        self.change_entry(script, room, entry, changes)
    }

    /// The same in `edits`, which come after stocking. In a plan, a room's words would have the others stocked anew.
    pub fn edit_room(&self, script: &mut Script, room: &KeyedRoom, changes: &Changes) -> Result<()> {
        let entry = self.entries_of(script, room).pop().filter(|(path, _)| path.is_in(&EDITS));
        self.change_entry(script, room, entry, changes)
    }

    /// Without an `entry`, it starts one in the last edit.
    fn change_entry(
        &self,
        script: &mut Script,
        room: &KeyedRoom,
        entry: Option<(YamlPath, Node)>,
        changes: &Changes,
    ) -> Result<()> {
        let path = match entry {
            Some((path, node)) => as_record(script, path, &node)?,
            None => {
                let list = self.last_edit(script)?.to(&ROOMS);
                script.push(&list, &format!("{{number: {}}}", room.number))?
            }
        };
        for (key, yaml) in changes {
            match yaml {
                Some(yaml) => script.set(&path.to(key), yaml)?,
                None => script.remove(&path.to(key))?,
            }
        }
        if matches!(&script.entries(&path)[..], [(key, _)] if NUMBER.answers_to(key)) {
            script.remove(&path)?;
        }
        self.tidy(script)
    }

    pub fn redraw(&self, script: &mut Script, room: &KeyedRoom, blocks: &[Area], shape: Shape) -> Result<()> {
        blocks.iter().copied().try_for_each(check_on_paper)?;
        let shape = (shape != Shape::Square).then(|| shape.name().to_owned());
        self.change_room(script, room, &[(&AT, Some(written(blocks))), (&SHAPE, shape)])
    }

    /// With all that is in it. `move` carries what was there before the room's entry, and what is typed later is
    /// typed anew.
    pub fn moved(&self, room: &KeyedRoom, by: Square) -> Result<Script> {
        let mut script = self.board.script();
        let sketches = self.sketches(&script);
        let is_last = |(path, _): &(YamlPath, Node)| sketches.last().is_some_and(|last| path.is_under(last));
        let entry = self.floor_entry(&script, room).filter(|(_, node)| !blocks_of(node).is_empty());
        let entry = entry.or_else(|| self.entries_of(&script, room).pop().filter(is_last));
        let node = entry.as_ref().map(|(_, node)| node);
        let blocks = Vec::from_iter(node.into_iter().flat_map(blocks_of).map(|block| by.shift(block)));
        blocks.iter().copied().chain([by.shift(self.bounds(room))]).try_for_each(check_on_paper)?;
        let so_far = node.and_then(|node| MOVE.read(field(node, &MOVE)?).ok());
        let is_numbered_edit = |(path, node): &(YamlPath, Node)| path.is_in(&EDITS) && field(node, &NUMBER).is_some();
        let may_be_older = entry.as_ref().is_none_or(is_numbered_edit);

        let own = entry.as_ref().map(|(path, _)| sketches.iter().position(|sketch| path.is_under(sketch)));
        let first = own.flatten().unwrap_or(sketches.len() - self.edits(&script).len().min(1));
        let (cells, mut things) = (&self.space(room).cells, self.things_in(&script, self.bounds(room)));
        things.retain(|(path, area, _)| {
            sketches[first..].iter().any(|sketch| path.is_under(sketch))
                && Square::all_in(*area).any(|square| cells.contains(&square))
        });
        things.iter().try_for_each(|(path, ..)| script.remove(path).and_then(|()| script.prune(&path.parent())))?;
        for (path, area, node) in things {
            // What reaches out of the room leaves that part where it is.
            let (inside, outside): (Vec<Cell>, Vec<Cell>) =
                area.cells().partition(|&at| cells.contains(&Square::of(at)));
            let stays = outside.into_iter().filter(|&at| self.level.plan.is_floor(Square::of(at)));
            for part in cover(inside).into_iter().map(|part| by.shift(part)).chain(cover(stays)) {
                script.set(&path.parent().key(&named(part)), &in_flow(&node))?;
            }
        }

        let attempt = |carries: bool| {
            let (mut script, Square(east, south)) = (script.clone(), so_far.unwrap_or_default() + by);
            let at = (!blocks.is_empty()).then(|| written(&blocks));
            let shift = (carries && (east, south) != (0, 0)).then(|| format!("[{east}, {south}]"));
            self.change_entry(&mut script, room, entry.clone(), &[(&AT, at), (&MOVE, shift)])?;
            self.mended(script)
        };
        // A room that an edit makes may have a number too, and then there is nothing to carry.
        let may_be_new = !blocks.is_empty() && so_far.is_none();
        attempt(may_be_older).or_else(|problem| if may_be_older && may_be_new { attempt(false) } else { Err(problem) })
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
        for (path, node, number) in self.room_entries(&script) {
            if let Some(number) = number.filter(|_| field(&node, &NUMBER).is_none()) {
                let path = as_record(&mut script, path, &node)?;
                script.set(&path.to(&NUMBER), &number.to_string())?;
            }
        }
        self.rub_out(script, area)
    }

    fn rub_out(&self, mut script: Script, area: Area) -> Result<Script> {
        let stays = |square: Square| self.level.plan.is_floor(square) && !area.contains(square.cell());
        if !self.level.plan.floor().any(stays) {
            return Err(Problem::new("a level needs some floor; draw another room first"));
        }
        for (path, node, _) in self.room_entries(&script).into_iter().rev() {
            let cells = BTreeSet::from_iter(blocks_of(&node).into_iter().flat_map(Area::cells));
            let rest = cover(cells.iter().copied().filter(|&cell| stays(Square::of(cell))));
            let shape = field(&node, &SHAPE).and_then(|shape| shape.named("shape").ok()).unwrap_or(Shape::Square);
            match shape {
                _ if !cells.iter().any(|&cell| area.contains(cell)) => {}
                _ if rest.is_empty() => script.remove(&path)?,
                Shape::Square | Shape::Cave => {
                    let path = as_record(&mut script, path, &node)?;
                    script.set(&path.to(&AT), &written(&rest))?;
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

fn check_on_paper(block: Area) -> Result<()> {
    let is_on = block.first.column >= 1 && block.first.row >= 1;
    if is_on { Ok(()) } else { Err(Problem::new("this room would run off the paper")) }
}

/// A room that is only its squares becomes one with keys.
fn as_record(script: &mut Script, path: YamlPath, node: &Node) -> Result<YamlPath> {
    if !is_map(node) {
        script.set(&path, &format!("{{at: {}}}", in_flow(node)))?;
    }
    Ok(path)
}
