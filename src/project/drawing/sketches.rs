//! Where a level's drawing is written: in its `plan`, and in those of `edits` that are for it.
//!
//! Each is laid over the one before, and fills rock before it digs. So a stroke goes into the last.

use std::collections::BTreeSet;

use super::blocks::{cover, name, stops};
use super::plans::PlanTools;
use super::script::{Script, YamlPath, field, in_brackets, is_map};
use crate::base::{Area, Cell, Result};
use crate::kinds::RESTOCK;
use crate::kinds::plan_keys::{
    AT, DOORS, EDITS, LEVEL, PASSAGES, PLAN, ROCK, ROOMS, SHAPE, is_one_passage, level_index,
};
use crate::kinds::thing_keys::{THINGS, TYPE};
use crate::model::plan::Square;
use crate::model::plan::typed::block;
use crate::model::region::Notation;
use crate::rules::plan::trail;
use crate::settings::edit::in_flow;
use crate::settings::{Key, Node};

const PARTS: [Key<Node>; 5] = [ROCK, ROOMS, PASSAGES, DOORS, THINGS];

pub fn named(area: Area) -> String {
    name(area, Notation::Letters)
}

/// Of a room, a passage or `rock`.
pub fn blocks_of(node: &Node) -> Vec<Area> {
    field(node, &AT).unwrap_or(node).items().iter().filter_map(|item| item.parse(block).ok()).collect()
}

/// One block, or a list of them.
pub fn written(blocks: &[Area]) -> String {
    if let [only] = blocks { named(*only) } else { in_brackets(blocks.iter().copied().map(named)) }
}

pub fn passage(squares: &[Square], is_cave: bool) -> String {
    let at = in_brackets(stops(squares, trail).into_iter().map(Square::name));
    if is_cave { format!("{{at: {at}, shape: cave}}") } else { at }
}

impl PlanTools<'_> {
    pub fn edits(&self, script: &Script) -> Vec<YamlPath> {
        let is_ours = |(index, (_, node)): &(usize, (YamlPath, Node))| {
            level_index(*index, field(node, &LEVEL).and_then(|level| LEVEL.read(level).ok())) == self.index
        };
        script.items(&YamlPath::of(&EDITS)).into_iter().enumerate().filter(is_ours).map(|(_, (path, _))| path).collect()
    }

    pub fn sketches(&self, script: &Script) -> Vec<YamlPath> {
        let plan = script.items(&YamlPath::of(&PLAN)).into_iter().nth(self.index).map(|(path, _)| path);
        plan.into_iter().chain(self.edits(script)).collect()
    }

    pub fn last_sketch(&self, script: &mut Script) -> Result<YamlPath> {
        self.sketches(script).pop().map_or_else(|| self.new_edit(script), Ok)
    }

    pub fn last_edit(&self, script: &mut Script) -> Result<YamlPath> {
        self.edits(script).pop().map_or_else(|| self.new_edit(script), Ok)
    }

    pub fn new_edit(&self, script: &mut Script) -> Result<YamlPath> {
        let edits = YamlPath::of(&EDITS);
        if self.index == 0 && script.get(&edits).is_none() {
            return Ok(edits);
        }
        script.push(&edits, &format!("level: {}", self.index + 1))
    }

    /// Takes out what has been emptied. An edit's place may tell its level, so only the last ones go.
    pub fn tidy(&self, script: &mut Script) -> Result<()> {
        for sketch in self.sketches(script) {
            PARTS.iter().try_for_each(|part| script.prune(&sketch.to(part)))?;
        }
        let is_idle = |(_, node): &(YamlPath, Node)| {
            node.entries().is_ok_and(|all| all.len() == usize::from(field(node, &LEVEL).is_some()))
        };
        while let Some((path, _)) = script.items(&YamlPath::of(&EDITS)).pop().filter(is_idle) {
            script.remove(&path)?;
        }
        [EDITS, RESTOCK].iter().try_for_each(|key| script.prune(&YamlPath::of(key)))
    }

    /// Where a sketch lists its passages. `[G4, J4]`, which is one without its outer brackets, gets them.
    pub fn passages(&self, script: &mut Script, sketch: &YamlPath) -> Result<YamlPath> {
        let list = sketch.to(&PASSAGES);
        if let Some(one) = script.get(&list).filter(is_one_passage) {
            script.set(&list, &format!("- {}", in_flow(&one)))?;
        }
        Ok(list)
    }

    /// Shortens and parts the passages that run through an area. A wide one is left for rock to fill.
    pub fn cut_passages(&self, script: &mut Script, area: Area) -> Result<()> {
        for sketch in self.sketches(script) {
            let list = self.passages(script, &sketch)?;
            for (path, node) in script.items(&list).into_iter().rev() {
                let ends = match blocks_of(&node)[..] {
                    [only] if only.columns().min(only.rows()) == 1 => vec![only.first, only.last],
                    ref all if all.iter().all(|it| it.count() == 1) => all.iter().map(|it| it.first).collect(),
                    _ => continue,
                };
                let squares = trail(&Vec::from_iter(ends.into_iter().map(Square::of)));
                let is_cut = |square: &Square| area.contains(square.cell());
                if squares.iter().any(is_cut) {
                    script.remove(&path)?;
                    let is_cave = field(&node, &SHAPE).is_some_and(|shape| !shape.is("square"));
                    let digs = |run: &&[Square]| run.iter().any(|&square| self.room_at(square).is_none());
                    for run in squares.split(is_cut).filter(digs) {
                        script.push(&list, &passage(run, is_cave))?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn add_rock(&self, script: &mut Script, edit: &YamlPath, cells: &BTreeSet<Cell>) -> Result<()> {
        let old = script.get(&edit.to(&ROCK)).map(|node| blocks_of(&node)).unwrap_or_default();
        let all = cover(old.into_iter().flat_map(Area::cells).chain(cells.iter().copied()));
        script.replace_items(&edit.to(&ROCK), |_| true, &Vec::from_iter(all.into_iter().map(named)))
    }

    /// The entries of `things` that touch an area.
    pub fn things_in(&self, script: &Script, area: Area) -> Vec<(YamlPath, Area, Node)> {
        let of_sketch = |sketch: YamlPath| {
            let things = sketch.to(&THINGS);
            let entries = script.entries(&things).into_iter();
            entries.filter_map(move |(key, node)| Some((things.key(&key), block(&key).ok()?, node)))
        };
        self.sketches(script).into_iter().flat_map(of_sketch).filter(|(_, own, _)| own.overlaps(area)).collect()
    }
}

/// What an entry of `things` puts there.
pub fn thing_name(node: &Node) -> &str {
    let named = if is_map(node) { field(node, &TYPE) } else { Some(node) };
    named.and_then(|node| node.text().ok()).unwrap_or_default()
}
