//! Writes a dungeon's new rooms, its doors and things, and what the players have seen of it.

use std::collections::BTreeSet;

use super::blocks::cover;
use super::plans::{PlanTools, WAY_IN, door_at};
use super::script::{Script, YamlPath, field, is_map};
use super::sketches::{named, thing_name};
use crate::base::{Area, Named, Problem, Result, Side};
use crate::kinds::plan_keys::{DOORS, ENTRANCE, PLAN, ROOMS, SOURCE};
use crate::kinds::reveal_keys::{self, REVEAL};
use crate::kinds::thing_keys::{FACING, THINGS};
use crate::model::dungeon::{KeyedRoom, Level};
use crate::model::plan::sketch::Shape;
use crate::model::plan::typed::{block, edges};
use crate::model::plan::{Hazard, Sign, Socket, Square};
use crate::project::forms;
use crate::settings::edit::{in_flow, quoted};
use crate::settings::{Node, parse_numbers};

impl PlanTools<'_> {
    pub fn with_room(&self, area: Area, shape: Shape) -> Result<Script> {
        let (mut script, board) = (self.board.script(), self.board);
        let shape = if shape == Shape::Square { String::new() } else { format!(", shape: {shape}") };
        let room = format!("{{at: {}{shape}}}", named(area));
        if board.blank.is_none() {
            let list = self.last_sketch(&mut script)?.to(&ROOMS);
            return script.push(&list, &room).map(|_| script);
        }
        let script = board.undrawn(&[&SOURCE])?;
        let plan = format!("rooms:\n  - {room}");
        Ok(Script::new(
            &forms::change(&board.now.project, &script.text, board.job, PLAN.name, &[], Some(&plan))?,
            board.job,
        ))
    }

    pub fn hang(&self, script: &mut Script, edge: Socket, door: Option<&str>) -> Result<()> {
        if !self.level.plan.is_floor(edge.cell) {
            return Err(Problem::new("there is no floor here; a door goes on the edge of a room or passage"));
        }
        let last = self.last_sketch(script)?;
        if door == Some(WAY_IN) {
            return script.set(&last.to(&ENTRANCE), &edge.name());
        }
        let mut is_set = false;
        for sketch in self.sketches(script) {
            let doors = sketch.to(&DOORS);
            for (key, node) in script.entries(&doors) {
                let (same, others): (Vec<Socket>, Vec<Socket>) =
                    edges(&key).unwrap_or_default().into_iter().partition(|at| at.edge() == edge.edge());
                match door.filter(|_| sketch == last && others.is_empty()) {
                    _ if same.is_empty() => {}
                    Some(door) => (is_set, ()) = (true, script.set(&doors.key(&key), door)?),
                    None => {
                        others.iter().try_for_each(|at| script.set(&doors.key(&at.name()), &in_flow(&node)))?;
                        script.remove(&doors.key(&key))?;
                    }
                }
            }
        }
        self.tidy(script)?;
        let is_left = door.is_none() && self.after(script, |level| door_at(level, edge).is_some())?;
        if let Some(door) = door.filter(|_| !is_set).or(is_left.then_some("none")) {
            let sketch = self.last_sketch(script)?;
            script.set(&sketch.to(&DOORS).key(&edge.name()), door)?;
        }
        Ok(())
    }

    /// A thing that is stamped again where it stands is turned.
    pub fn furnish(&self, script: &mut Script, area: Area, thing: Option<&str>) -> Result<()> {
        let lies_flat = |name: &str| Sign::thing(name).is_some_and(Sign::lies_flat);
        let mut yaml = thing.map(quoted);
        for (path, own, node) in self.things_in(script, area) {
            let name = thing_name(&node);
            let is_again = thing.is_some_and(|new| Sign::thing(new).is_some_and(|new| Sign::thing(name) == Some(new)));
            if is_again && (own == area || area.count() == 1) {
                let facing = field(&node, &FACING).and_then(|side| side.named("side").ok()).unwrap_or(Side::South);
                if !is_map(&node) {
                    script.set(&path, &format!("{{type: {}}}", in_flow(&node)))?;
                }
                return script.set(&path.to(&FACING), Side::ALL[(facing as usize + 1) % 4].name());
            }
            if own != area && thing.is_some_and(|new| lies_flat(new) != lies_flat(name)) {
                continue;
            }
            script.remove(&path)?;
            if Hazard::from_name(name).is_some() || name == "none" {
                let rest =
                    own.cells().filter(|&cell| !area.contains(cell) && self.level.plan.is_floor(Square::of(cell)));
                cover(rest).into_iter().try_for_each(|part| script.set(&path.parent().key(&named(part)), name))?;
            }
        }
        self.tidy(script)?;
        let has_things = |level: &Level| {
            let plan = &level.plan;
            let has_prop =
                |at| plan.space_at(at).is_some_and(|it| it.props.iter().any(|prop| plan.cell_of(it, prop) == at));
            Square::all_in(area).any(|square| has_prop(square) || plan.hazards.contains_key(&square))
        };
        if thing.is_none() && self.after(script, has_things)? {
            yaml = Some("none".to_owned());
        }
        let Some(yaml) = yaml else { return Ok(()) };
        let sketch = self.last_sketch(script)?;
        script.set(&sketch.to(&THINGS).key(&named(area)), &yaml)
    }

    pub fn reveal(
        &self,
        script: &mut Script,
        rooms: &[&KeyedRoom],
        secret: Option<String>,
        erases: bool,
    ) -> Result<()> {
        let mut list = YamlPath::of(&REVEAL);
        if (rooms.is_empty() && secret.is_none()) || (erases && script.get(&list).is_none()) {
            return Ok(());
        }
        let is_ours = |(_, node): &(YamlPath, Node)| {
            is_map(node)
                && field(node, &reveal_keys::LEVEL).and_then(|it| it.whole(1..=usize::MAX).ok()).unwrap_or(1)
                    == self.index + 1
        };
        if self.index > 0 && !script.items(&list).iter().any(is_ours) {
            script.push_in_line(&list, &format!("{{level: {}, rooms: []}}", self.index + 1))?;
        }
        if let Some((record, _)) = script.items(&list).into_iter().find(is_ours) {
            list = record.to(&reveal_keys::ROOMS);
        }
        if let Some(secret) = secret {
            let place = |typed: &str| (block(typed).ok(), edges(typed).ok().map(|all| all[0].edge()));
            let is_it = |node: &Node| node.text().is_ok_and(|typed| place(typed) == place(&secret));
            return script.replace_items(&list, is_it, &Vec::from_iter((!erases).then(|| secret.clone())));
        }
        let mut numbers =
            BTreeSet::from_iter(self.sights().into_iter().flat_map(|mut all| all.swap_remove(self.index).rooms));
        rooms
            .iter()
            .for_each(|room| _ = if erases { numbers.remove(&room.number) } else { numbers.insert(room.number) });
        let numbers = Vec::from_iter(numbers);
        let range =
            |run: &[usize]| if let [first, .., last] = run { format!("{first}..{last}") } else { run[0].to_string() };
        let ranges = Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(range));
        script.replace_items(&list, |node| node.text().is_ok_and(|typed| parse_numbers(typed).is_some()), &ranges)
    }
}
