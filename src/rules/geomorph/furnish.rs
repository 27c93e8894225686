//! Finishes a plan: settles its doors, and puts in the furniture that they leave space for.

use std::collections::BTreeSet;

use crate::base::geometry::{Affine, Point, Vec2, pose};
use crate::base::{Dice, Sort};
use crate::model::dungeon::Interior;
use crate::model::plan::{Climbs, Door, GROUND, Outline, Plan, Pose, Prop, SOUTH, Sign, Socket, Space, Square, View};

pub fn furnish(plan: &mut Plan, interior: Interior, dice: &mut Dice) {
    thin_doors(plan, dice);
    settle_doors(plan);
    let climbs = Climbs::of(plan);
    for index in 0..plan.spaces.len() {
        let space = &plan.spaces[index];
        let mut props = match &space.shape {
            Outline::Room(..) => furniture(plan, space, &climbs),
            Outline::Passage if plan.view == View::Top => flight(plan, space, interior, dice).into_iter().collect(),
            Outline::Passage | Outline::Mouth | Outline::Area | Outline::Corridor => Vec::new(),
        };
        props.extend(end_of_alley(plan, space, &climbs, dice));
        plan.spaces[index].props = props;
    }
}

/// Makes way for doors and ladders that were added since.
pub fn refurnish(plan: &mut Plan) {
    settle_doors(plan);
    let climbs = Climbs::of(plan);
    for index in 0..plan.spaces.len() {
        let space = &plan.spaces[index];
        if space.is_room() {
            plan.spaces[index].props = furniture(plan, space, &climbs);
        }
    }
}

/// A door at every connector would mark the seams, and a hatch at every ladder would hide the ladder.
fn thin_doors(plan: &mut Plan, dice: &mut Dice) {
    for index in 0..plan.links.len() {
        let link = plan.links[index];
        let ends = link.at.cells();
        let at_rim = ends.iter().any(|&cell| plan.space_at(cell).is_some_and(Space::is_mouth));
        let is_hatch = plan.view == View::Side && link.at.out.0 == 0;
        if is_hatch && link.door != Door::Secret {
            plan.links[index].door = Door::Open;
        } else if link.door == Door::Plain && at_rim && dice.chance(0.4) {
            plan.links[index].door = Door::Arch;
        }
    }
}

/// Of two doors side by side or a step apart, the plainer becomes an arch.
fn settle_doors(plan: &mut Plan) {
    let mut doors: Vec<_> = plan.links.iter_mut().filter(|link| link.door.is_shut()).collect();
    doors.order_by_key(|link| std::cmp::Reverse(link.door));
    let place = |at: Socket| at.cell + at.beyond();
    let mut taken = BTreeSet::new();
    for door in doors {
        let Socket { cell, out } = door.at;
        let near = cell.around().map(|cell| place(Socket { cell, out }));
        if door.door != Door::Secret && near.iter().any(|place| taken.contains(place)) {
            door.door = Door::Arch;
        } else {
            taken.insert(place(door.at));
        }
    }
}

/// A room's props, less the loose ones that are in the way.
fn furniture(plan: &Plan, space: &Space, climbs: &Climbs) -> Vec<Prop> {
    let Some((room, pose)) = space.room() else { return Vec::new() };
    let leads_out = |cell: Square| plan[cell].ways().any(|step| plan[cell + step].owner() != plan[cell].owner());
    let doorways: Vec<Point> = space.cells.iter().filter(|&&cell| leads_out(cell)).map(|cell| cell.centre()).collect();
    let is_clear = |at: Point| doorways.iter().all(|&doorway| (doorway - at).hypot2() > 0.6);
    let stays = |own: &&Prop| {
        let at = pose.affine() * own.at();
        match plan.view {
            // What comes in pairs for show goes in pairs.
            View::Top if matches!(own.sign, Sign::Brazier | Sign::Statue) && own.loose => {
                is_clear(at) && is_clear(pose.affine() * Affine::FLIP_X * own.at())
            }
            View::Top if space.wild => !own.loose || is_on_floor(plan, at, own.radius()),
            View::Top => !own.loose || is_clear(at),
            View::Side if own.loose => has_footing(plan, own, pose, climbs),
            View::Side => !space.wild || own.at().y != GROUND || !plan[Square::holding(at)].is_open(SOUTH),
        }
    };
    room.design.props.iter().filter(stays).map(|prop| Prop { place: pose.affine() * prop.place, ..*prop }).collect()
}

/// A cave's walls follow its cells, and not the form that its props were strewn in.
fn is_on_floor(plan: &Plan, at: Point, radius: f64) -> bool {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|corner| Vec2::from(corner) * radius * 0.85);
    corners.into_iter().all(|corner| plan.is_wild(Square::holding(at + corner)))
}

/// In the side view: whether a prop is clear of the ladders and, if it stands on the ground, has ground there.
fn has_footing(plan: &Plan, prop: &Prop, pose: Pose, climbs: &Climbs) -> bool {
    let (at, reach) = (pose.affine() * prop.at(), prop.radius() * 0.8);
    [-reach, reach].into_iter().all(|offset| {
        let cell = Square::holding(Point::new(at.x + offset, at.y));
        !climbs.touches(cell) && (prop.at().y < GROUND || !plan[cell].is_open(SOUTH))
    })
}

/// Steps on a straight stretch of passage.
fn flight(plan: &Plan, space: &Space, interior: Interior, dice: &mut Dice) -> Option<Prop> {
    let is_straight = |cell: Square, step: Square| plan[cell].ways().all(|way| way == step || way == -step);
    let pairs = space.cells.windows(2).map(|pair| Socket::between(pair[0], pair[1]));
    let runs: Vec<Socket> =
        pairs.filter(|run| is_straight(run.cell, run.out) && is_straight(run.beyond(), run.out)).collect();
    let chance = if interior == Interior::Labyrinth { 0.08 } else { 0.28 };
    if runs.is_empty() || space.cells.len() < 4 || !dice.chance(chance) {
        return None;
    }
    let run = *dice.pick(&runs);
    let turn = pose(run.middle(), run.out.turn(), 1.0);
    Some(Prop::new(if space.wild { Sign::Ledges } else { Sign::Stair }, turn))
}

/// Something to find at the end of a blind alley.
fn end_of_alley(plan: &Plan, space: &Space, climbs: &Climbs, dice: &mut Dice) -> Option<Prop> {
    let end = *space.cells.last().filter(|_| matches!(space.shape, Outline::Passage))?;
    let [back] = plan[end].ways().collect::<Vec<_>>()[..] else { return None };
    let is_in_the_air = plan.view == View::Side && back == SOUTH;
    if climbs.touches(end) || !dice.chance(0.55) || is_in_the_air {
        return None;
    }
    let sign = *dice.pick(&[Sign::Bones, Sign::Trap, Sign::Chest, Sign::Urn, Sign::Rubble]);
    let place = match plan.view {
        View::Top => pose(end.centre(), (-back).turn(), 0.85),
        View::Side => pose(end.centre() + SOUTH.vector() * GROUND, 0.0, 0.85),
    };
    Some(Prop::new(sign, place))
}
