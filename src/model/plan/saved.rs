//! A layout as plain data: the JSON's plan.

use std::collections::BTreeMap;

use serde::Serialize;

use super::design::Portal;
use super::gravity::{self, Climb, Climbs};
use super::grid::{EAST, SOUTH, Square};
use super::{Plan, Space};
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
    pub r#type: Portal,
}

#[derive(Debug, Serialize)]
pub struct SavedFeature {
    pub at: Square,
    pub r#type: &'static str,
}

impl SavedPlan {
    pub fn of(layout: &Plan) -> Self {
        let row = |y| (0..layout.size.0).map(|x| if layout[Square(x, y)].floor { '.' } else { '#' }).collect();
        let sides = layout.floor().flat_map(|cell| [(cell, EAST), (cell, SOUTH)]);
        let walls = sides.filter(|&(cell, step)| layout[cell + step].floor && !layout[cell].is_open(step));
        let doors = layout.links.iter().filter(|link| link.portal.is_door());
        Self {
            cells: (0..layout.size.1).map(row).collect(),
            walls: walls.map(|(cell, step)| [cell, cell + step]).collect(),
            doors: doors
                .map(|link| SavedDoor { between: [link.at.cell, link.at.beyond()], r#type: link.portal })
                .collect(),
            features: features(layout).into_iter().map(|(at, r#type)| SavedFeature { at, r#type }).collect(),
        }
    }
}

/// One to a cell, and the later of these wins. Only a dead end that is all ladders has its feature listed beside one.
fn features(layout: &Plan) -> Vec<(Square, &'static str)> {
    let mut features = BTreeMap::new();
    for space in &layout.spaces {
        features
            .extend(space.props.iter().rev().map(|prop| (nearest_cell(space, prop.at(), |_| false), prop.sign.name())));
        if let Some((room, pose)) = space.room() {
            features.extend(room.hazards.iter().map(|&(cell, hazard)| (pose.cell(cell), hazard)));
        }
    }
    let climbs = Climbs::of(layout);
    features.extend(climbs.0.iter().filter(|(_, climb)| **climb != Climb::Upright).map(|(&cell, _)| (cell, "stair")));
    for (top, foot) in climbs.uprights(layout) {
        let name = if gravity::is_rope(layout, (top, foot)) { "rope" } else { "ladder" };
        features.extend((top.1..=foot.1).map(|y| (Square(top.0, y), name)));
    }
    let mut beside_climbs = Vec::new();
    for space in &layout.spaces {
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
