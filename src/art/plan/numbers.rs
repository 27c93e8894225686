//! Finds each room's number a place where it hides nothing: on clear floor, or else in the rock beside the room.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_1_SQRT_2;

use crate::base::Sort;
use crate::base::geometry::{Point, Rect, Vec2, distance_outside};
use crate::model::plan::{Climbs, Decor, Plan, STEPS, Space, Square};

/// Of a row, in cells.
const STRETCH: f64 = 16.0;

pub struct Spot {
    pub at: Point,
    /// From a spot in the rock, the way to its room.
    pub pointer: Option<Vec2>,
}

pub struct Numberer<'a> {
    plan: &'a Plan,
    climbs: Climbs,
    /// Props, doors and the numbers so far, by the row and the [`STRETCH`] of their middle.
    taken: BTreeMap<(i32, i32), Vec<Rect>>,
    radius: f64,
}

impl<'a> Numberer<'a> {
    pub fn new(plan: &'a Plan, taken: Vec<Rect>, radius: f64) -> Self {
        let mut numberer = Self { plan, climbs: Climbs::of(plan), taken: BTreeMap::new(), radius };
        taken.into_iter().for_each(|area| numberer.take(area));
        numberer
    }

    fn take(&mut self, area: Rect) {
        self.taken.entry((area.center().y as i32, (area.center().x / STRETCH) as i32)).or_default().push(area);
    }

    pub fn place(&mut self, space: &Space) -> Spot {
        let (plan, radius, room) = (self.plan, self.radius, space.bounds());
        let [first, last] = [room.x0 - 4.0, room.x1 + 4.0].map(|x| (x / STRETCH) as i32);
        let rows = (room.y0 as i32 - 2..room.y1 as i32 + 2).flat_map(|y| self.taken.range((y, first)..=(y, last)));
        let rows = rows.flat_map(|(_, row)| row);
        let near = rows.copied().filter(|area| area.overlaps(room.inflate(1.2, 1.2)));
        let climbs = space.cells.iter().filter(|&&cell| self.climbs.touches(cell));
        let obstacles: Vec<Rect> =
            near.chain(climbs.map(|cell| Rect::from_center_size(cell.centre(), (0.5, 1.0)))).collect();
        // How far a disc at `at` reaches over things, and a little for being close to them.
        let crowding = |at: Point| -> f64 {
            let gaps = obstacles.iter().map(|area| distance_outside(*area, at) - radius);
            gaps.map(|gap| (-gap).max(0.0) + 0.08 * (0.25 - gap).max(0.0)).sum()
        };
        let offsets = || Square::all_within(Square(4, 4)).map(|offset| (offset - Square(2, 2)).vector() * 0.25);
        let mut best = (f64::INFINITY, Spot { at: room.center(), pointer: None });
        let mut cells = space.cells.clone();
        // From the middle outwards, so that most places are ruled out by their distance alone.
        cells.order_by_key(|cell| (cell.centre().distance_squared(room.center()) * 4.0) as u32);
        for at in cells.iter().flat_map(|cell| offsets().map(|offset| cell.centre() + offset)) {
            let cost = Some(0.01 * (room.center() - at).length())
                .filter(|&cost| cost < best.0)
                .map(|cost| cost + crowding(at))
                .filter(|&cost| cost < best.0)
                .map(|cost| cost + self.awkwardness(space, at));
            if let Some(cost) = cost.filter(|&cost| cost < best.0) {
                best = (cost, Spot { at, pointer: None });
            }
        }
        let walls = space.cells.iter().flat_map(|&cell| STEPS.map(|out| (cell, out)));
        for (cell, out) in walls.filter(|&(cell, out)| !plan[cell + out].floor) {
            let at = cell.edge(out) + out.vector() * (radius + 0.22);
            let is_rock = |at: Point| plan.contains(Square::holding(at)) && !plan[Square::holding(at)].floor;
            let cost = 0.2 + crowding(at) + 0.01 * room.center().distance(at);
            if cost < best.0 && depth(space, cell.edge(out)).abs() < 0.3 && rim(at, radius).all(is_rock) {
                best = (cost, Spot { at, pointer: Some(-out.vector()) });
            }
        }
        let spot = best.1;
        self.take(Rect::from_center_size(spot.at, (2.0 * radius, 2.0 * radius)));
        spot
    }

    /// How badly a disc at `at` lies across the room's walls, or on its rugs, pools and bridges.
    fn awkwardness(&self, space: &Space, at: Point) -> f64 {
        let outside = |at: Point| match self.plan.space_at(Square::holding(at)) {
            Some(own) if std::ptr::eq(own, space) => 0.0,
            Some(_) => 0.15,
            None => 0.06,
        };
        let on_wall = rim(at, self.radius + 0.08).map(outside).sum::<f64>();
        let Some((room, pose)) = space.room() else { return on_wall };
        let own = pose.affine().inverse() * at;
        let on_decor = room.design.decor.iter().map(|(decor, form)| {
            let depth = form.depth(own);
            let is_broad = matches!(decor, Decor::Slab(_) | Decor::Water | Decor::Terrace | Decor::Steps(_));
            let overlap = (self.radius - if is_broad { depth.abs() } else { -depth }).clamp(0.0, self.radius);
            overlap * if is_broad { 0.3 } else { 0.45 }
        });
        on_wall + on_decor.sum::<f64>() + (self.radius + 0.1 - depth(space, at)).max(0.0)
    }
}

/// About how far inside a room's walls a point is.
fn depth(space: &Space, at: Point) -> f64 {
    space.room().map_or(1.0, |(room, pose)| room.design.depth(pose.affine().inverse() * at))
}

fn rim(at: Point, radius: f64) -> impl Iterator<Item = Point> {
    let corners = STEPS.map(|way| (way + way.right()).vector() * FRAC_1_SQRT_2);
    STEPS.map(Square::vector).into_iter().chain(corners).map(move |way| at + way * radius)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::plan::{Design, Pose, Room, View, rect};

    #[test]
    fn a_number_takes_the_clear_floor_or_else_points_from_the_rock() {
        let mut plan = Plan::new(Square(9, 9), View::Top);
        let room = Room::new(Design::new("Store", "", rect(3, 3)), View::Top);
        let index = plan.add_room(&room, Pose::of_box(Square(1, 1), Square(4, 4), 0), 0);
        let place = |taken: Rect| Numberer::new(&plan, vec![taken], 0.38).place(&plan.spaces[index]);

        let beside = place(Rect::new(3.0, 3.0, 5.0, 6.0));
        assert!(beside.pointer.is_none() && (5.38..5.62).contains(&beside.at.x), "{:?}", beside.at);
        let outside = place(Rect::new(3.0, 3.0, 6.0, 6.0));
        assert!(!plan[Square::holding(outside.at)].floor);
        assert!(plan[Square::holding(outside.at + outside.pointer.expect("a pointer"))].floor);
    }
}
