//! Stairs between levels seen from above. They stand in the rock along a seam, which every level has in one place.

use std::sync::Arc;

use super::Level;
use crate::base::Dice;
use crate::base::geometry::pose;
use crate::model::plan::{Design, Door, Plan, Pose, Prop, Room, Sign, Socket, Space, Square, Stairway, View, disc};

pub fn join(levels: &mut [Level], dice: &mut Dice) {
    let tower = Design::new("Stairs", "They lead to another level.", disc(1.0).at(0.5, -0.5));
    let tower = Room::new(tower.entry(Door::Open).put(Sign::Spiral, 0.5, -0.5).turned(45), View::Top);
    let mut letters = 'A'..='Z';
    for index in 1..levels.len() {
        let [upper, lower] = &mut levels[index - 1..=index] else { continue };
        let wanted = if upper.tiles.len() < 6 { 1 } else { 2 };
        let mut mouths = common_mouths(upper, lower);
        dice.shuffle(&mut mouths);
        for letter in letters.by_ref().take(wanted) {
            let ways = upper.plan.stairways.iter().map(|way| way.at).chain([upper.entrance]);
            let distance = |cell: Square| ways.clone().map(|at| (at - cell).dot(at - cell)).min();
            // The furthest of a few from the other ways in and out, so that the level has to be crossed.
            let sites = mouths.iter().flat_map(|&mouth| sites(&upper.plan, mouth));
            let is_free = |cell: Square| upper.plan.is_free(cell, 0, false) && lower.plan.is_free(cell, 0, false);
            let fits = |site: &Pose| tower.claim.iter().all(|&cell| is_free(site.cell(cell)));
            let site = sites.filter(fits).take(6).max_by_key(|site| distance(site.at));
            let furthest_mouth = || mouths.iter().copied().max_by_key(|&mouth| distance(mouth));
            let Some(at) = site.map(|site| site.at).or_else(furthest_mouth) else { break };
            for (level, to_level) in [(&mut *upper, index + 1), (&mut *lower, index)] {
                match site {
                    Some(site) => add_tower(&mut level.plan, &tower, site),
                    None => add_in_passage(&mut level.plan, at),
                }
                level.plan.stairways.push(Stairway { at, to_level, letter, out: None, secret: false });
            }
            mouths.retain(|&mouth| mouth != at);
        }
    }
}

/// The connectors' cells that both levels have, and that no secret door hides on either.
fn common_mouths(upper: &Level, lower: &Level) -> Vec<Square> {
    let [above, below] = [upper, lower].map(|level| openly_reached(&level.plan));
    let is_open = |plan: &Plan, reached: &[bool], cell: Square| {
        plan.space_at(cell).is_some_and(Space::is_mouth) && reached[plan.owner(cell)]
    };
    let mouths = upper.plan.spaces.iter().filter(|space| space.is_mouth()).map(|mouth| mouth.cells[0]);
    mouths.filter(|&cell| is_open(&upper.plan, &above, cell) && is_open(&lower.plan, &below, cell)).collect()
}

/// The spaces of the largest part that has no secret door in it, and of any that lead into a picture.
fn openly_reached(plan: &Plan) -> Vec<bool> {
    let plain = plan.disguised();
    let hub = (0..plain.spaces.len()).filter(|&space| plain.spaces[space].is_mouth()).take(12);
    let hub = hub.max_by_key(|&mouth| plain.hops(mouth).iter().flatten().count());
    plain.reached_from(hub.into_iter().chain(plain.beside_pictures()))
}

/// The ways that a tower could lie beside a mouth, across the seam.
fn sites(plan: &Plan, mouth: Square) -> impl Iterator<Item = Pose> {
    let seam = plan[mouth].ways().find(|&out| plan.space_at(mouth + out).is_some_and(Space::is_mouth));
    seam.into_iter()
        .flat_map(move |out| [out.right(), -out.right()].map(|side| Pose { at: mouth + side, east: out, south: -side }))
}

fn add_tower(plan: &mut Plan, tower: &Arc<Room>, site: Pose) {
    let (index, door) = (plan.add_room(tower, site, 0), Socket { cell: site.at, out: site.south });
    plan.spaces[index].district = plan.spaces[plan.owner(door.beyond())].district;
    plan.link(door);
}

/// On a map with no seam to build in.
fn add_in_passage(plan: &mut Plan, at: Square) {
    let owner = plan.owner(at);
    plan.spaces[owner].props.push(Prop::new(Sign::Spiral, pose(at.centre(), 0.0, 0.46)));
}
