//! Joins levels by the things that lead `to` another.

use std::collections::{BTreeMap, BTreeSet};

use super::within;
use crate::base::{Problem, counted};
use crate::model::dungeon::Level;
use crate::model::plan::sketch::Stamp;
use crate::model::plan::{Plan, Prop, Square, Stairway};

/// Each flight is the index of its level, and its thing. Two that lead to each other's levels are one stair, the
/// nearest first. One that has no other end arrives on the same square.
pub fn join(levels: &mut [Level], flights: &[(usize, &Stamp)]) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut waiting: BTreeMap<(usize, usize), Vec<(Square, &Stamp)>> = BTreeMap::new();
    for &(from, stamp) in flights {
        let (to, plan) = (stamp.to.unwrap_or(1) - 1, &levels[from].plan);
        if to >= levels.len() || to == from {
            let problem = stamp.place.problem(format!("this cannot lead to level {}", to + 1));
            let has = counted(levels.len(), "level");
            problems.push(
                problem
                    .hint(format!("it is on level {}, and the plan has {has}: name another, or remove `to`", from + 1)),
            );
            continue;
        }
        waiting
            .entry((from, to))
            .or_default()
            .extend(within(plan, stamp.area).find(|&cell| plan[cell].floor).map(|at| (at, stamp)));
    }
    let used = levels.iter().flat_map(|level| &level.plan.stairways).map(|way| way.letter).collect::<BTreeSet<_>>();
    let mut letters = ('A'..='Z').chain('a'..='z').filter(|letter| !used.contains(letter));
    while let Some(((from, to), tops)) = waiting.pop_first() {
        for (top, stamp) in tops {
            let others = waiting.entry((to, from)).or_default();
            let distance = |&index: &usize| (others[index].0 - top).vector().hypot2() as u64;
            let other = (0..others.len()).min_by_key(distance).map(|index| others.remove(index));
            let below = within(&levels[to].plan, stamp.area).find(|&cell| levels[to].plan[cell].floor);
            let Some(foot) = other.map(|other| other.0).or(below) else {
                let problem =
                    stamp.place.problem(format!("this leads to {} on level {}, which is rock", top.name(), to + 1));
                problems.push(
                    problem.hint(format!("put its other end on that level, as {{type: stairs, to: {}}}", from + 1)),
                );
                continue;
            };
            let Some(letter) = letters.next() else {
                return vec![
                    stamp.place.problem("there are more than 52 ways between levels").hint("leave `to` off some"),
                ];
            };
            let is_hidden = other.map_or(stamp.secret, |other| other.1.secret);
            for (level, at, to_level, secret) in [(from, top, to + 1, stamp.secret), (to, foot, from + 1, is_hidden)] {
                levels[level].plan.stairways.push(Stairway { at, to_level, letter, out: None, secret });
            }
            if other.is_none() {
                copy_flight(levels, (from, top), (to, foot));
            }
        }
    }
    // An edit may have taken one end away.
    let ends: Vec<Vec<char>> =
        levels.iter().map(|level| level.plan.stairways.iter().map(|way| way.letter).collect()).collect();
    for level in levels {
        level
            .plan
            .stairways
            .retain(|way| ends.get(way.to_level - 1).is_some_and(|letters| letters.contains(&way.letter)));
    }
    problems
}

/// Draws stairs at their other end too, where that is bare floor.
fn copy_flight(levels: &mut [Level], (from, top): (usize, Square), (to, foot): (usize, Square)) {
    let is_there = |prop: &&Prop| prop.at().distance(top.centre()) <= prop.radius().max(0.75);
    let props = &levels[from].plan.spaces[levels[from].plan.owner(top)].props;
    let nearest = props.iter().filter(is_there).min_by_key(|prop| (prop.at().distance(top.centre()) * 100.0) as u64);
    let (flight, plan) = (nearest.copied().filter(|prop| !prop.sign.is_trap()), &mut levels[to].plan);
    let owner = plan.owner(foot);
    if plan.spaces[owner].props.iter().find(is_there).is_none() {
        plan.spaces[owner].props.extend(flight);
    }
}

/// For each plan, the floor that can be walked to from its starts or, by stairs, from any other's.
pub fn reached(plans: &[&Plan], starts: Vec<Vec<Square>>) -> Vec<BTreeSet<Square>> {
    let mut reached = Vec::from_iter(plans.iter().map(|plan| vec![false; (plan.size.0 * plan.size.1) as usize]));
    let place = |plan: &Plan, cell: Square| (cell - plan.origin).dot(Square(1, plan.size.0)) as usize;
    let mut queue: Vec<(usize, Square)> = starts
        .into_iter()
        .enumerate()
        .flat_map(|(index, cells)| cells.into_iter().map(move |cell| (index, cell)))
        .collect();
    while let Some((index, cell)) = queue.pop() {
        if plans[index].is_floor(cell) && !std::mem::replace(&mut reached[index][place(plans[index], cell)], true) {
            queue.extend(plans[index].onward(cell).map(|next| (index, next)));
            for way in plans[index].stairways.iter().filter(|way| way.at == cell) {
                let ends = plans[way.to_level - 1].stairways.iter().filter(|end| end.letter == way.letter);
                queue.extend(ends.map(|end| (way.to_level - 1, end.at)));
            }
        }
    }
    let floor =
        |(plan, reached): (&&Plan, Vec<bool>)| plan.floor().filter(|&cell| reached[place(plan, cell)]).collect();
    plans.iter().zip(reached).map(floor).collect()
}
