//! A plan that was drawn with signs, one to a square. Lines such as `3 Well: It is dry.` below it are its key.

use std::collections::{BTreeMap, BTreeSet};

use super::Imported;
use super::areas::Floor;
use super::grid::{Grid, Mark};
use crate::base::{Place, Result, fold};
use crate::model::dungeon::Note;
use crate::model::plan::sketch::{Item, RoomSketch, Sketch};
use crate::model::plan::{Door, EAST, Hazard, Link, SOUTH, STEPS, Sign, Socket, Square};
use crate::scene::Fonts;

/// `None` if there is no drawing.
pub fn read(grids: Vec<Grid>, fonts: &Fonts) -> Result<Option<Imported>> {
    let Some(first) = grids.first() else { return Ok(None) };
    for (words, place) in grids.iter().flat_map(|grid| grid.before.iter().chain(&grid.after)) {
        fonts.check(words).map_err(|problem| problem.at(place))?;
    }
    let (mut levels, mut story) = (Vec::new(), Vec::new());
    for (index, grid) in grids.iter().enumerate() {
        let has = |index: Option<usize>, mark: Mark| {
            grids.get(index?)?.marks.iter().any(|one| one.1 == mark).then_some(index? + 1)
        };
        let mut sketch = level(grid, has(index.checked_sub(1), Mark::Down), has(Some(index + 1), Mark::Up))?;
        for (words, place) in grid.before.iter().chain(&grid.after).filter(|(words, _)| !is_level_heading(words)) {
            if !add_entry(&mut sketch, words, place)? {
                story.push(words.clone());
            }
        }
        levels.push(sketch);
    }
    let mut imported = Imported::of(levels);
    let has_title = story.first().is_some_and(|line| first.before.first().is_some_and(|(words, _)| words == line));
    imported.dungeon.title = has_title.then(|| story.remove(0).trim_matches(['#', ' ']).to_owned());
    imported.dungeon.story = story;
    Ok(Some(imported))
}

fn is_level_heading(words: &str) -> bool {
    let plain = fold(words.trim_matches(['#', ':', ' ']));
    plain == "key" || plain.strip_prefix("level-").is_some_and(|number| number.parse::<usize>().is_ok())
}

/// Whether the line starts with a room's number.
fn add_entry(sketch: &mut Sketch, line: &str, place: &Place) -> Result<bool> {
    let (figures, rest) = line.split_at(line.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(line.len()));
    let Ok(number) = figures.parse::<usize>() else { return Ok(false) };
    let Some(room) = sketch.rooms.iter_mut().find(|room| room.number == Some(number)) else {
        let problem = place.problem(format!("there is no room {number} in the drawing"));
        return Err(problem.hint("put that number on a square of its floor"));
    };
    if room.text.is_some() {
        let problem = place.problem(format!("room {number} has two lines in the key"));
        return Err(problem.hint("join them into one, or start this one with a word"));
    }
    let rest = rest.trim_start_matches(['.', ')', ':', '-', '=', ' ', '\t']);
    let (name, text) = rest.split_once([':', '.']).unwrap_or((rest, ""));
    let (name, text) =
        if name.split_whitespace().count() > 6 { (None, rest) } else { (Some(name.trim().to_owned()), text) };
    (room.name, room.text) = (name, Some(text.trim().to_owned()));
    Ok(true)
}

/// `above` and `below` are the numbers of the levels that its stairs lead to.
fn level(grid: &Grid, above: Option<usize>, below: Option<usize>) -> Result<Sketch> {
    let is_door = |mark: Mark| matches!(mark, Mark::Door | Mark::Secret);
    let those =
        |wanted: bool| BTreeSet::from_iter(grid.marks.iter().filter(|one| is_door(one.1) == wanted).map(|one| one.0));
    let (floor, doors) = (those(false), those(true));
    let mut numbers = BTreeMap::new();
    for (cell, mark, place) in &grid.marks {
        if let Mark::Number(number) = *mark
            && let Some((first, _)) = numbers.insert(number, (*cell, place))
        {
            let problem = place.problem(format!("{} and {} both have the number {number}", first.name(), cell.name()));
            return Err(problem.hint("number each room once, and use . for the rest of its floor"));
        }
    }
    if let Some((cell, place)) = numbers.get(&0) {
        return Err(place
            .problem(format!("{} has the number 0", cell.name()))
            .hint("number rooms from 1, and use . for floor"));
    }
    let numbers = Vec::from_iter(numbers);
    let seeds: Vec<Square> = numbers.iter().map(|(_, (cell, _))| *cell).collect();
    let (rooms, rest) = Floor { cells: &floor, shut: &BTreeSet::new() }.rooms(&seeds);
    let mut sketch = Sketch { corridors: rest, is_traced: true, ..Sketch::default() };
    let mut unused = numbers.last().map_or(1, |(last, _)| last + 1)..;
    for found in rooms {
        let (number, place) =
            found.seed.map_or((None, &grid.marks[0].2), |seed| (Some(numbers[seed].0), numbers[seed].1.1));
        sketch.rooms.push(RoomSketch { number: number.or_else(|| unused.next()), ..found.sketch(place) });
    }
    sketch.corridors.extend(doors.iter().map(|&cell| (cell, false)));
    let mut ways_in = Vec::new();
    for &(cell, mark, ref place) in &grid.marks {
        let onward = STEPS.into_iter().filter(|&out| floor.contains(&(cell + out)) || doors.contains(&(cell + out)));
        match mark {
            Mark::Door | Mark::Secret => {
                let door = if mark == Mark::Door { Door::Plain } else { Door::Secret };
                ways_in.extend(
                    add_door(&mut sketch, cell, door, &floor, &doors, place)?
                        .map(|out| (mark == Mark::Secret, cell, Some(out), place)),
                );
            }
            Mark::Up | Mark::Down => {
                // They are entered from the side that has most floor behind it.
                let depth = |&out: &Square| {
                    (1..4).take_while(|&steps| floor.contains(&(cell + out * steps))).count() * 2
                        + usize::from(!floor.contains(&(cell - out)))
                };
                let foot = onward.max_by_key(depth).unwrap_or(SOUTH);
                let (down, to, word) = if mark == Mark::Up { (foot, above, "up") } else { (-foot, below, "down") };
                sketch.add_thing(cell, Item::Sign(Sign::Stair), Some(down), place).to = to;
                if to.is_none() {
                    let beside = if floor.contains(&(cell - foot)) { cell + foot } else { cell - foot };
                    sketch.notes.push(Note { label: word.to_owned(), at: vec![beside], text: String::new() });
                }
                ways_in.extend((mark == Mark::Up && to.is_none()).then_some((true, cell, None, place)));
            }
            Mark::Trap => _ = sketch.add_thing(cell, Item::Sign(Sign::Trap), None, place),
            Mark::Water => _ = sketch.add_thing(cell, Item::Hazard(Hazard::Water), None, place),
            Mark::Floor | Mark::Number(_) => {}
        }
    }
    // Stairs up may lie behind a secret door, so they are the way in only where room 1 is not.
    let has_first_room = numbers.first().is_some_and(|(number, _)| *number == 1);
    let way_in = ways_in.iter().filter(|(is_doubtful, ..)| !(*is_doubtful && has_first_room)).min_by_key(|way| way.0);
    way_in.into_iter().for_each(|&(_, cell, out, place)| sketch.add_entrance(cell, out, place));
    Ok(sketch)
}

/// Across its square. Returns the way out, if it leads off the plan.
fn add_door(
    sketch: &mut Sketch,
    cell: Square,
    door: Door,
    floor: &BTreeSet<Square>,
    doors: &BTreeSet<Square>,
    place: &Place,
) -> Result<Option<Square>> {
    let worth =
        |out: Square| 2 * usize::from(floor.contains(&(cell + out))) + usize::from(doors.contains(&(cell + out)));
    let way = [SOUTH, EAST]
        .into_iter()
        .max_by_key(|&way| (worth(way).min(worth(-way)), worth(way).max(worth(-way))))
        .unwrap_or(EAST);
    let way = if worth(-way) >= worth(way) { way } else { -way };
    if worth(-way) == 0 {
        let problem = place.problem(format!("the door at {} has no floor on either side", cell.name()));
        return Err(problem.hint("put it between two squares of floor"));
    }
    sketch.add_door(Socket { cell: cell - way, out: way }, door, Link::IN_SQUARE, place);
    for out in [way.right(), -way.right()].into_iter().filter(|&out| floor.contains(&(cell + out))) {
        sketch.add_door(Socket { cell, out }, Door::Wall, 0.0, place);
    }
    if worth(way) == 0 {
        sketch.add_door(Socket { cell, out: way }, Door::Open, 0.0, place);
    }
    Ok((worth(way) == 0).then_some(way))
}
