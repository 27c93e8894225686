//! A plan as the JSON lists it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Climb, Climbs, Door, EAST, Plan, Prop, SOUTH, Space, Square};
use crate::base::geometry::{Point, Vec2};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlan {
    /// Rows of `#` for rock and `.` for floor.
    pub cells: Vec<String>,
    pub walls: Vec<[Square; 2]>,
    pub doors: Vec<SavedDoor>,
    pub features: Vec<SavedFeature>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SavedDoor {
    pub between: [Square; 2],
    pub r#type: Door,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SavedFeature {
    pub at: Square,
    pub r#type: Cow<'static, str>,
}

impl SavedPlan {
    pub fn of(plan: &Plan) -> Self {
        let row = |y| (0..plan.size.0).map(|x| if plan[Square(x, y)].floor { '.' } else { '#' }).collect();
        let sides = plan.floor().flat_map(|cell| [(cell, EAST), (cell, SOUTH)]);
        let walls = sides.filter(|&(cell, step)| plan[cell + step].floor && !plan[cell].is_open(step));
        let doors = plan.links.iter().filter(|link| link.door.is_shut()).map(|link| (link.at, link.door));
        let doors = doors.chain(plan.windows.iter().map(|&at| (at, Door::Window)));
        Self {
            cells: (0..plan.size.1).map(row).collect(),
            walls: walls.map(|(cell, step)| [cell, cell + step]).collect(),
            doors: doors.map(|(at, r#type)| SavedDoor { between: at.cells(), r#type }).collect(),
            features: features(plan).into_iter().map(|(at, name)| SavedFeature { at, r#type: name.into() }).collect(),
        }
    }
}

/// One to a cell, and the later of these wins. Only a dead end that is all ladders has its feature listed beside one.
fn features(plan: &Plan) -> Vec<(Square, &'static str)> {
    let mut features: BTreeMap<_, _> = plan.hazards.iter().map(|(&cell, hazard)| (cell, hazard.name())).collect();
    for space in &plan.spaces {
        features.extend(space.props.iter().rev().map(|prop| (plan.cell_of(space, prop), prop.sign.name())));
        if let Some((room, pose)) = space.room() {
            let hazards = room.hazards.iter().map(|&(cell, hazard)| (pose.cell(cell), hazard));
            features.extend(hazards.filter(|(cell, _)| plan.is_floor(*cell)));
        }
    }
    let climbs = Climbs::of(plan);
    features.extend(climbs.0.iter().filter(|(_, climb)| **climb != Climb::Upright).map(|(&cell, _)| (cell, "stair")));
    for (top, foot) in climbs.uprights(plan) {
        let name = if plan.is_rope((top, foot)) { "rope" } else { "ladder" };
        features.extend((top.1..=foot.1).map(|y| (Square(top.0, y), name)));
    }
    let mut beside_climbs = Vec::new();
    for space in &plan.spaces {
        if let Some((feature, prop)) = space.room().and_then(|(room, _)| room.design.feature).zip(space.props.first()) {
            // A dungeon's secret hatch may open under it, and the ladder to that must stay listed.
            let cell = nearest_cell(space, prop.at(), |cell| climbs.touches(cell));
            if climbs.touches(cell) {
                beside_climbs.push((cell, feature));
            } else {
                features.insert(cell, feature);
            }
        }
    }
    features.into_iter().chain(beside_climbs).collect()
}

impl Plan {
    /// The square on which one of a space's props is listed.
    pub fn cell_of(&self, space: &Space, prop: &Prop) -> Square {
        let under = Square::holding(prop.at());
        let is_own = self.space_at(under).is_some_and(|other| std::ptr::eq(other, space));
        let Vec2 { x, y } = prop.at() - under.centre();
        if is_own && x.abs().max(y.abs()) < 0.49 { under } else { nearest_cell(space, prop.at(), |_| false) }
    }
}

fn nearest_cell(space: &Space, point: Point, is_taken: impl Fn(Square) -> bool) -> Square {
    let distance = |cell: &&Square| (is_taken(**cell), ((cell.centre() - point).hypot2() * 100.0).round() as i32);
    space.cells.iter().min_by_key(distance).copied().unwrap_or_default()
}
