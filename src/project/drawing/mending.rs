//! What a change to the floor leaves with nothing under it: how the text is mended, and what the user is told.

use super::blocks::cover;
use super::plans::PlanTools;
use super::rooms::gives_floor;
use super::script::{Script, YamlPath, field, in_brackets};
use super::sketches::named;
use super::{Board, Drawn, Map};
use crate::base::{Result, counted, listed};
use crate::kinds::RESTOCK;
use crate::kinds::plan_keys::{DOORS, ENTRANCE, NUMBER};
use crate::kinds::reveal_keys::REVEAL;
use crate::kinds::thing_keys::{THINGS, TO};
use crate::model::dungeon::Level;
use crate::model::plan::typed::{block, edges};
use crate::model::plan::{Door, Socket, Square};
use crate::settings::edit::in_flow;
use crate::settings::{Node, parse_numbers};

impl PlanTools<'_> {
    /// Cuts the doors, things and the like down to the floor and the rooms that a stroke has left.
    pub fn mended(&self, script: Script) -> Result<Script> {
        let bare = self.mending(script.clone(), drop_entry)?;
        if bare.text == script.text {
            return Ok(bare);
        }
        let level = self.after(&bare, Level::clone)?;
        self.mending(script, |script, path| cut_down(script, path, &level))
    }

    /// Gives `mend` each entry that an error points at, until there is none or it changes nothing.
    fn mending(&self, mut script: Script, mend: impl Fn(&mut Script, &YamlPath) -> Result<()>) -> Result<Script> {
        loop {
            self.tidy(&mut script)?;
            let Err(problem) = self.board.attempt(&script.text) else { return Ok(script) };
            let path = problem.position().and_then(|(_, line, column)| script.find(line as usize, column as usize));
            let is_stray = |path: &YamlPath| {
                let is_words = |room: Node| field(&room, &NUMBER).is_some() && !gives_floor(&room);
                let is_in_list = [DOORS, THINGS, ENTRANCE, REVEAL, RESTOCK].iter().any(|key| path.is_in(key));
                is_in_list || script.get(path).is_some_and(is_words)
            };
            let before = script.text.clone();
            if let Some(path) = path.filter(is_stray) {
                mend(&mut script, &path)?;
            }
            if script.text == before {
                return Err(problem);
            }
        }
    }
}

fn drop_entry(script: &mut Script, path: &YamlPath) -> Result<()> {
    // Without the key, the players would see all.
    if path.is_in(&REVEAL) && path.last_key().is_some() { script.set(path, "[]") } else { script.remove(path) }
}

/// An entry that stands whole on `level` is wrong for another reason, and is left to be refused.
fn cut_down(script: &mut Script, path: &YamlPath, level: &Level) -> Result<()> {
    let (plan, key) = (&level.plan, path.last_key().unwrap_or_default());
    let Some(node) = script.get(path) else { return Ok(()) };
    let parts: Vec<String> = if path.is_in(&RESTOCK) {
        return cut_restock(script, &node, level);
    } else if let Some(area) = block(key).ok().filter(|_| path.is_in(&THINGS)) {
        let floor = Vec::from_iter(area.cells().filter(|&cell| plan.is_floor(Square::of(cell))));
        if floor.len() == area.count() {
            return Ok(());
        }
        // Stairs that were cut in two would be two ways.
        let most = if field(&node, &TO).is_some() { 1 } else { usize::MAX };
        cover(floor).into_iter().take(most).map(named).collect()
    } else if let Some(run) = edges(key).ok().filter(|_| path.is_in(&DOORS)) {
        let has_floor = |at: &Socket| at.cells().iter().any(|&cell| plan.is_floor(cell));
        if run.iter().all(has_floor) {
            return Ok(());
        }
        run.into_iter().filter(has_floor).map(Socket::name).collect()
    } else {
        return drop_entry(script, path);
    };
    for part in parts.iter().map(|part| path.parent().key(part)) {
        if script.get(&part).is_none() {
            script.set(&part, &in_flow(&node))?;
        }
    }
    script.remove(path)
}

/// Puts in place of a range those of its rooms that are still stocked.
fn cut_restock(script: &mut Script, range: &Node, level: &Level) -> Result<()> {
    let (typed, list) = (range.text()?, YamlPath::of(&RESTOCK));
    let (on_level, numbers) = typed.split_at(typed.find('/').map_or(0, |at| at + 1));
    let Some(Ok(numbers)) = parse_numbers(numbers) else { return Ok(()) };
    let rooms = level.key.iter().filter(|room| numbers.contains(&room.number) && room.contents.is_some());
    let rooms = Vec::from_iter(rooms.map(|room| format!("{on_level}{}", room.number)));
    let item = |(_, item): (YamlPath, Node)| match item.text().is_ok_and(|own| own == typed) {
        true => rooms.clone(),
        false => vec![in_flow(&item)],
    };
    let items = in_brackets(script.items(&list).into_iter().flat_map(item));
    script.set(&list, &items)
}

/// Its doors, things, squares of water and ways to other levels.
fn inventory(level: &Level) -> [(usize, &'static str); 4] {
    let plan = &level.plan;
    let wet = plan.floor().filter(|&square| plan.hazard(square).is_some());
    [
        (plan.links.iter().filter(|link| link.door != Door::Open).count(), "door"),
        (plan.spaces.iter().map(|space| space.props.len()).sum(), "thing"),
        (wet.count(), "flooded square"),
        (plan.stairways.len(), "stairway"),
    ]
}

impl Board {
    /// With words on what a change to a room has cost.
    pub(super) fn with_loss(&self, drawn: Drawn) -> Drawn {
        let Ok(Map::Plan(tools)) = self.map() else { return drawn };
        let Ok(after) = tools.after(&Script::new(&drawn.text, self.job), inventory) else { return drawn };
        let lost = inventory(tools.level).into_iter().zip(after).filter(|((before, _), (after, _))| before > after);
        let lost = Vec::from_iter(lost.map(|((before, noun), (after, _))| counted(before - after, noun)));
        Drawn { loss: (!lost.is_empty()).then(|| format!("that left no place for {}", listed(&lost))), ..drawn }
    }
}
