//! A plan as the JSON lists it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Climb, Climbs, Door, EAST, Plan, SOUTH, Space, Square};
use crate::base::geometry::Point;

#[derive(Debug, Serialize)]
pub struct SavedPlan {
    /// Rows of `#` for rock and `.` for floor.
    pub cells: Vec<String>,
    pub walls: Vec<[Square; 2]>,
    pub doors: Vec<SavedDoor>,
    pub features: Vec<SavedFeature>,
}

#[derive(Debug, Serialize)]
pub struct SavedDoor {
    pub between: [Square; 2],
    pub r#type: Door,
}

#[derive(Debug, Serialize)]
pub struct SavedFeature {
    pub at: Square,
    pub r#type: &'static str,
}

impl SavedPlan {
    pub fn of(plan: &Plan) -> Self {
        let row = |y| (0..plan.size.0).map(|x| if plan[Square(x, y)].floor { '.' } else { '#' }).collect();
        let sides = plan.floor().flat_map(|cell| [(cell, EAST), (cell, SOUTH)]);
        let walls = sides.filter(|&(cell, step)| plan[cell + step].floor && !plan[cell].is_open(step));
        let doors = plan.links.iter().filter(|link| link.door.is_shut());
        Self {
            cells: (0..plan.size.1).map(row).collect(),
            walls: walls.map(|(cell, step)| [cell, cell + step]).collect(),
            doors: doors.map(|link| SavedDoor { between: link.at.cells(), r#type: link.door }).collect(),
            features: features(plan).into_iter().map(|(at, r#type)| SavedFeature { at, r#type }).collect(),
        }
    }
}

/// One to a cell, and the later of these wins. Only a dead end that is all ladders has its feature listed beside one.
fn features(plan: &Plan) -> Vec<(Square, &'static str)> {
    let mut features = BTreeMap::new();
    for space in &plan.spaces {
        features
            .extend(space.props.iter().rev().map(|prop| (nearest_cell(space, prop.at(), |_| false), prop.sign.name())));
        if let Some((room, pose)) = space.room() {
            features.extend(room.hazards.iter().map(|&(cell, hazard)| (pose.cell(cell), hazard)));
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

fn nearest_cell(space: &Space, point: Point, is_taken: impl Fn(Square) -> bool) -> Square {
    let distance = |cell: &&Square| (is_taken(**cell), ((cell.centre() - point).hypot2() * 100.0).round() as i32);
    space.cells.iter().min_by_key(distance).copied().unwrap_or_default()
}
