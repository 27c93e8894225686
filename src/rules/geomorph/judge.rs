//! Says whether a plan will do, and prices its faults.

use crate::model::dungeon::Interior;
use crate::model::plan::{EAST, Outline, Plan, SOUTH, Square, View};

/// Too much passage, dead rock, chance walls, and traffic through private rooms. `None` if it will not do at all.
pub fn faults(plan: &Plan, interior: Interior, hall: Option<usize>) -> Option<i32> {
    let (area, floor) = (plan.size.0 * plan.size.1, plan.floor_count() as i32);
    let loops = loops(plan);
    let is_roomy = plan.size.0.min(plan.size.1) >= 14 && plan.exits.len() >= 4;
    let is_sound = loops > 0 && (35 * area..=75 * area).contains(&(100 * floor));
    if is_roomy && !is_sound && area <= 15 * 15 {
        return None;
    }
    let (floor_wanted, passage_wanted) = match interior {
        Interior::Caves => (area * 45 / 100, area * 15 / 100),
        Interior::Labyrinth => (area * 68 / 100, area * 45 / 100),
        _ => (area * 56 / 100, area * 12 / 100),
    };
    let passages = plan.spaces.iter().filter(|space| matches!(space.shape, Outline::Passage));
    let passage: i32 = passages.map(|space| space.cells.len() as i32).sum();
    let bulk = 5 * (floor - floor_wanted).abs() + 5 * (passage - passage_wanted).abs() + 15 * dead_rock(plan);
    let doors_of_hall = hall.map_or(0, |hall| plan.spaces[hall].near.len().min(4) as i32);
    let contact = if interior == Interior::Labyrinth { 0 } else { chance_contact(plan) + 4 * along_the_rim(plan) };
    Some(plan.toll + bulk + contact + thoroughfares(plan, hall) - 40 * loops.min(2) - 20 * doors_of_hall)
}

/// The ways round a piece of rock or wall, by Euler's formula. Each group is one connected part.
pub fn loops(plan: &Plan) -> i32 {
    let parts = plan.spaces.iter().fold(0_u32, |groups, space| groups | 1 << space.group).count_ones();
    let surplus = |cell: Square| {
        let [east, south] = [EAST, SOUTH].map(|step| plan[cell].is_open(step) && plan[cell + step].floor);
        let is_square = east && south && plan[cell + EAST].is_open(SOUTH) && plan[cell + SOUTH].is_open(EAST);
        i32::from(east) + i32::from(south) - i32::from(is_square) - 1
    };
    parts as i32 + plan.floor().map(surplus).sum::<i32>()
}

/// Cells of passage that run beside the rim, where they would show the seam.
fn along_the_rim(plan: &Plan) -> i32 {
    let passages = plan.spaces.iter().filter(|space| matches!(space.shape, Outline::Passage));
    let is_outer = |cell: &&Square| [1, plan.size.0 - 2].contains(&cell.0) || [1, plan.size.1 - 2].contains(&cell.1);
    passages.flat_map(|space| &space.cells).filter(is_outer).count() as i32
}

/// Cells with no floor anywhere round them.
fn dead_rock(plan: &Plan) -> i32 {
    let is_dead = |corner: &Square| Square::all_within(Square(3, 3)).all(|offset| !plan[*corner + offset].floor);
    Square::all_within(plan.size - Square(2, 2)).filter(is_dead).count() as i32
}

/// Spaces that lie side by side without having been joined there.
fn chance_contact(plan: &Plan) -> i32 {
    // Seen from the side, caves that run together lose their floors.
    let touch = if plan.view == View::Side { 70 } else { 30 };
    let price = |cell: Square, step: Square| match (plan.space_at(cell), plan.space_at(cell + step)) {
        _ if plan[cell].owner() == plan[cell + step].owner() => 0,
        (Some(one), Some(other)) if one.wild && other.wild => touch,
        _ if plan[cell].is_open(step) => 0,
        (Some(one), Some(other)) if one.is_room() && other.is_room() => 1,
        (Some(_), Some(_)) => 6,
        _ => 0,
    };
    let joined = plan.links.iter().filter(|link| plan.is_wild(link.at.cell) && plan.is_wild(link.at.beyond()));
    plan.floor().map(|cell| price(cell, EAST) + price(cell, SOUTH)).sum::<i32>() - touch * joined.count() as i32
}

/// A room with a door is worth having, and less for each further door.
fn thoroughfares(plan: &Plan, hall: Option<usize>) -> i32 {
    let others = plan.spaces.iter().enumerate().filter(|(index, _)| Some(*index) != hall);
    let private = others.filter(|(_, space)| space.room().is_some_and(|(room, _)| room.design.entry.is_shut()));
    private.map(|(_, space)| 25 * space.near.len() as i32 - 60).sum()
}
