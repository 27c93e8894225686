//! Fills a labyrinth's spare rock with winding blind alleys.

use crate::base::Dice;
use crate::model::plan::{Plan, STEPS, Socket, Square, View};

/// The most of a tile, in hundredths, that becomes floor.
const FILL: i32 = 73;

pub fn fill(plan: &mut Plan, dice: &mut Dice) {
    let mut left = (plan.size.0 * plan.size.1 * FILL / 100) - plan.floor_count() as i32;
    let mut starts: Vec<Socket> = Vec::new();
    let mut surveyed = 0;
    while left > 1 {
        for space in (surveyed..plan.spaces.len()).filter(|&space| !plan.spaces[space].is_room()) {
            starts.extend(plan.ports(space).map(|(port, _)| port).filter(|_| plan.spaces[space].group == 0));
        }
        surveyed = plan.spaces.len();
        if starts.is_empty() {
            return;
        }
        let start = starts.swap_remove(dice.below(starts.len()));
        if plan.price(start).is_some() && plan.is_free(start.beyond(), 0, false) {
            let alley = wander(plan, start, left.min(16) as usize, dice);
            if alley.len() > 1 {
                plan.add_passage(start.cell, &alley, false);
                left -= alley.len() as i32;
            }
        }
    }
}

/// It keeps to the walls, which leaves no scraps of rock that nothing can reach.
fn wander(plan: &Plan, start: Socket, most: usize, dice: &mut Dice) -> Vec<Square> {
    let (mut alley, mut cell) = (vec![start.beyond()], start.beyond());
    while alley.len() < most {
        let is_free = |cell: Square| plan.is_free(cell, 0, false) && !alley.contains(&cell);
        let appeal = |&step: &Square| {
            let walls = (cell + step).around().into_iter().filter(|&beside| !is_free(beside)).count() as f64;
            let is_level = plan.view == View::Side && step.1 == 0;
            if is_free(cell + step) { walls * walls * if is_level { 6.0 } else { 1.0 } } else { 0.0 }
        };
        let Some(&step) = dice.weighted(&STEPS, appeal) else { break };
        cell = cell + step;
        alley.push(cell);
    }
    alley
}
