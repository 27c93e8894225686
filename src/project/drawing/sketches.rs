//! Where a level's drawing is written: in its `plan`, and in those of `edits` that are for it.
//!
//! Each is laid over the one before, and fills rock before it digs. So a stroke goes into the last.

use std::collections::BTreeSet;

use super::blocks::{cover, name, overlap, stops};
use super::plans::Floors;
use super::script::{Script, Spot, field, in_brackets, is_map};
use crate::base::{Area, Cell, Result};
use crate::kinds::block;
use crate::model::plan::Square;
use crate::model::region::Notation;
use crate::rules::plan::trail;
use crate::settings::Node;
use crate::settings::edit::{Step, in_flow};

const PARTS: [&str; 6] = ["rock", "rooms", "passages", "corridors", "doors", "things"];

pub fn named(area: Area) -> String {
    name(area, Notation::Letters)
}

/// Of a room, a passage or `rock`.
pub fn blocks_of(node: &Node) -> Vec<Area> {
    field(node, "at").unwrap_or(node).items().iter().filter_map(|item| item.parse(block).ok()).collect()
}

/// One block, or a list of them.
pub fn written(blocks: &[Area]) -> String {
    if let [only] = blocks { named(*only) } else { in_brackets(blocks.iter().copied().map(named)) }
}

pub fn passage(squares: &[Square], is_cave: bool) -> String {
    let at = in_brackets(stops(squares, trail).into_iter().map(Square::name));
    if is_cave { format!("{{at: {at}, shape: cave}}") } else { at }
}

impl Floors<'_> {
    fn edits(&self, script: &Script) -> Vec<Spot> {
        let is_ours = |(index, (_, node)): &(usize, (Spot, Node))| {
            field(node, "level").and_then(|level| level.whole(1..=usize::MAX).ok()).unwrap_or(index + 1)
                == self.index + 1
        };
        script.items(&Spot::of("edits")).into_iter().enumerate().filter(is_ours).map(|(_, (spot, _))| spot).collect()
    }

    pub fn sketches(&self, script: &Script) -> Vec<Spot> {
        let plan = script.items(&Spot::of("plan")).into_iter().nth(self.index).map(|(spot, _)| spot);
        plan.into_iter().chain(self.edits(script)).collect()
    }

    pub fn last_sketch(&self, script: &mut Script) -> Result<Spot> {
        self.sketches(script).pop().map_or_else(|| self.new_edit(script), Ok)
    }

    pub fn last_edit(&self, script: &mut Script) -> Result<Spot> {
        self.edits(script).pop().map_or_else(|| self.new_edit(script), Ok)
    }

    pub fn new_edit(&self, script: &mut Script) -> Result<Spot> {
        let edits = Spot::of("edits");
        if self.index == 0 && script.get(&edits).is_none() {
            return Ok(edits);
        }
        script.push(&edits, &format!("level: {}", self.index + 1))
    }

    /// Takes out what has been emptied. An edit's place may tell its level, so only the last ones go.
    pub fn tidy(&self, script: &mut Script) -> Result<()> {
        for sketch in self.sketches(script) {
            PARTS.iter().try_for_each(|part| script.prune(&sketch.key(part)))?;
        }
        let is_idle =
            |(_, node): &(Spot, Node)| node.entries().is_ok_and(|all| all.iter().all(|(key, _)| key.is("level")));
        while let Some((spot, _)) = script.items(&Spot::of("edits")).pop().filter(is_idle) {
            script.remove(&spot)?;
        }
        ["edits", "restock"].iter().try_for_each(|key| script.prune(&Spot::of(key)))
    }

    /// Drops the doors, things and the like that a stroke has left without their floor or their room.
    pub fn mended(&self, mut script: Script) -> Result<Script> {
        let mut before = String::new();
        loop {
            self.tidy(&mut script)?;
            let Err(problem) = self.board.attempt(&script.text) else { return Ok(script) };
            let spot = problem.position().and_then(|(_, line, column)| script.find(line as usize, column as usize));
            let is_in = |spot: &Spot, key: &str| spot.0.contains(&Step::key(key));
            let is_stray = |spot: &Spot| {
                let is_words = script
                    .get(spot)
                    .is_some_and(|room| field(&room, "number").is_some() && field(&room, "at").is_none());
                is_words || ["doors", "things", "entrance", "reveal", "restock"].iter().any(|key| is_in(spot, key))
            };
            let is_stuck = std::mem::replace(&mut before, script.text.clone()) == script.text;
            match spot.filter(|spot| is_stray(spot) && !is_stuck) {
                // Without the key, the players would see all.
                Some(spot) if is_in(&spot, "reveal") && matches!(spot.0.last(), Some(Step::Key(_))) => {
                    script.set(&spot, "[]")?;
                }
                Some(spot) => script.remove(&spot)?,
                None => return Err(problem),
            }
        }
    }

    /// Where a sketch lists its passages. `[G4, J4]`, which is one without its outer brackets, gets them.
    pub fn passages(&self, script: &mut Script, sketch: &Spot) -> Result<Spot> {
        let list = script.spelt(sketch, &["passages", "corridors"]);
        let is_square = |item: &Node| item.parse(block).is_ok_and(|area| area.count() == 1);
        if let Some(one) = script.get(&list).filter(|it| it.items().len() > 1 && it.items().iter().all(is_square)) {
            script.set(&list, &format!("- {}", in_flow(&one)))?;
        }
        Ok(list)
    }

    /// Shortens and parts the passages that run through an area. A wide one is left for rock to fill.
    pub fn cut_passages(&self, script: &mut Script, area: Area) -> Result<()> {
        for sketch in self.sketches(script) {
            let list = self.passages(script, &sketch)?;
            for (spot, node) in script.items(&list).into_iter().rev() {
                let ends = match blocks_of(&node)[..] {
                    [only] if only.columns().min(only.rows()) == 1 => vec![only.first, only.last],
                    ref all if all.iter().all(|it| it.count() == 1) => all.iter().map(|it| it.first).collect(),
                    _ => continue,
                };
                let squares = trail(&Vec::from_iter(ends.into_iter().map(Square::of)));
                let is_cut = |square: &Square| area.contains(square.cell());
                if squares.iter().any(is_cut) {
                    script.remove(&spot)?;
                    let is_cave = field(&node, "shape").is_some_and(|shape| !shape.is("square"));
                    let digs = |run: &&[Square]| run.iter().any(|&square| self.room_at(square).is_none());
                    for run in squares.split(is_cut).filter(digs) {
                        script.push(&list, &passage(run, is_cave))?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn add_rock(&self, script: &mut Script, edit: &Spot, cells: &BTreeSet<Cell>) -> Result<()> {
        let old = script.get(&edit.key("rock")).map(|node| blocks_of(&node)).unwrap_or_default();
        let all = cover(old.into_iter().flat_map(Area::cells).chain(cells.iter().copied()));
        script.replace_items(&edit.key("rock"), |_| true, &Vec::from_iter(all.into_iter().map(named)))
    }

    /// The entries of `things` that touch an area.
    pub fn things_in(&self, script: &Script, area: Area) -> Vec<(Spot, Area, Node)> {
        let of_sketch = |sketch: Spot| {
            let things = sketch.key("things");
            let entries = script.entries(&things).into_iter();
            entries.filter_map(move |(key, node)| Some((things.key(&key), block(&key).ok()?, node)))
        };
        self.sketches(script).into_iter().flat_map(of_sketch).filter(|(_, own, _)| overlap(*own, area)).collect()
    }
}

/// What an entry of `things` puts there.
pub fn thing_name(node: &Node) -> &str {
    let named = if is_map(node) { field(node, "type").or(field(node, "thing")) } else { Some(node) };
    named.and_then(|node| node.text().ok()).unwrap_or_default()
}
