//! Fills a labyrinth's spare rock with winding blind alleys.

use crate::base::dice::Dice;
use crate::model::plan::grid::{STEPS, Socket, Square};
use crate::model::plan::{Plan, View};

/// The most of a tile, in hundredths, that becomes floor.
const FILL: i32 = 73;

pub fn fill(layout: &mut Plan, dice: &mut Dice) {
    let mut left = (layout.size.0 * layout.size.1 * FILL / 100) - layout.floor_count() as i32;
    let mut starts: Vec<Socket> = Vec::new();
    let mut surveyed = 0;
    while left > 1 {
        for space in (surveyed..layout.spaces.len()).filter(|&space| !layout.spaces[space].is_room()) {
            starts.extend(layout.ports(space).map(|(port, _)| port).filter(|_| layout.spaces[space].group == 0));
        }
        surveyed = layout.spaces.len();
        if starts.is_empty() {
            return;
        }
        let start = starts.swap_remove(dice.below(starts.len()));
        if layout.price(start).is_some() && layout.is_free(start.beyond(), 0, false) {
            let alley = wander(layout, start, left.min(16) as usize, dice);
            if alley.len() > 1 {
                layout.add_passage(start.cell, &alley, false);
                left -= alley.len() as i32;
            }
        }
    }
}

/// It keeps to the walls, which leaves no scraps of rock that nothing can reach.
fn wander(layout: &Plan, start: Socket, most: usize, dice: &mut Dice) -> Vec<Square> {
    let (mut alley, mut cell) = (vec![start.beyond()], start.beyond());
    while alley.len() < most {
        let is_free = |cell: Square| layout.is_free(cell, 0, false) && !alley.contains(&cell);
        let appeal = |&step: &Square| {
            let walls = (cell + step).around().into_iter().filter(|&beside| !is_free(beside)).count() as f64;
            let is_level = layout.view == View::Side && step.1 == 0;
            if is_free(cell + step) { walls * walls * if is_level { 6.0 } else { 1.0 } } else { 0.0 }
        };
        let Some(&step) = dice.weighted(&STEPS, appeal) else { break };
        cell = cell + step;
        alley.push(cell);
    }
    alley
}
