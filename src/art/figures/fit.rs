//! Finds the largest size at which a figure stands in a convex room.

use kurbo::Shape as _;

use super::paint::BOLD_REACH;
use crate::art::sheet::Part;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Size, Vec2, line, pairs};

/// Keeps a figure's bold line from running into the rim.
const CLEARANCE: f64 = 0.6;

/// One side of the room, and how far the figure reaches towards it from its own middle.
struct Wall {
    outward: Vec2,
    distance: f64,
    reach: f64,
}

/// Scales `parts` by `largest` at most, and moves them no further than they must go.
pub fn within(room: &Polygons, parts: &[Part], largest: f64) -> Affine {
    let points: Vec<Point> = parts.iter().flat_map(|part| line::flatten(&part.path, 0.3)).flatten().collect();
    let bounds = points.iter().map(|&point| Rect::from_points(point, point)).reduce(|all, one| all.union(one));
    let middle = bounds.unwrap_or_default().center();
    let walls = walls(room, &points, middle);
    let scale_at = |at: Point| {
        let scales = walls.iter().map(|wall| (wall.distance - wall.outward.dot(at.to_vec2())) / wall.reach);
        scales.fold(largest, f64::min)
    };
    // Where only its height limits a figure, it must not wander sideways.
    let at = climb(middle, room.bounds().width() / 8.0, |at| scale_at(at) - 1e-4 * (at.x - middle.x).abs());
    Affine::translate(at.to_vec2()) * Affine::scale(scale_at(at).max(0.0)) * Affine::translate(-middle.to_vec2())
}

/// The box round `parts`, and the scale, of `largest` at most, at which they fit `room`.
pub fn standing(room: Size, parts: &[Part], largest: f64) -> (Rect, f64) {
    let bounds =
        parts.iter().map(|part| part.path.bounding_box()).reduce(|all, one| all.union(one)).unwrap_or_default();
    let share = |room: f64, reach: f64| (room - 2.0 * BOLD_REACH) / reach;
    (bounds, share(room.width, bounds.width()).min(share(room.height, bounds.height())).min(largest))
}

fn walls(room: &Polygons, points: &[Point], middle: Point) -> Vec<Wall> {
    let corners = room.rings().next().unwrap_or_default();
    let wall = |(from, to): (Point, Point)| {
        let along = (to - from) / (to - from).length();
        let outward = Vec2::new(along.y, -along.x);
        let reach = points.iter().map(|&point| outward.dot(point - middle)).fold(1.0, f64::max);
        Wall { outward, distance: outward.dot(from.to_vec2()) - BOLD_REACH - CLEARANCE, reach }
    };
    sides(&corners).map(wall).collect()
}

/// Walks uphill in ever shorter steps. `height` is concave, so its only summit is the highest.
fn climb(mut at: Point, mut step: f64, height: impl Fn(Point) -> f64) -> Point {
    let ways: Vec<Vec2> = pairs(-2..=2, -2..=2).map(|(x, y)| Vec2::new(x.into(), y.into()) / 2.0).collect();
    while step > 0.05 {
        let best = ways.iter().map(|&way| at + way * step).max_by(|&a, &b| height(a).total_cmp(&height(b)));
        match best.filter(|&best| height(best) > height(at) + 1e-6) {
            Some(best) => at = best,
            None => step /= 2.0,
        }
    }
    at
}
