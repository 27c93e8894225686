//! The rock of a colouring page: whole boulders, fitted between the walls. None crosses a tile's edge.

use super::shore::Shore;
use super::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::geometry::convex::{self, sides};
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Polygons, Rect, corners_of, pairs};
use crate::scene::{Path, Scene};

/// In cells, as all here are: between the places that are tried.
const STEP: f64 = 0.5;
/// No boulder is sown nearer to a wall.
const LEAST_DEPTH: f64 = 0.42;
/// How far from the floor a boulder stays, so that it clears the wall.
const SETBACK: f64 = 0.2;
/// Half the gap between two.
const JOINT: f64 = 0.05;
const REACH: f64 = 2.4;

/// A convex outline with each corner rounded off, by `most` at the most.
pub fn worn(corners: &[Point], most: f64) -> Path {
    let towards = |from: Point, to: Point| from.lerp(to, (most / from.distance(to)).min(0.5));
    let (mut path, mut last) = (Path::new(), corners[corners.len() - 1]);
    path.move_to(towards(last, corners[0]));
    for (corner, next) in sides(corners) {
        if last.distance(corner) > 2.0 * most {
            path.line_to(towards(corner, last));
        }
        path.quad_to(corner, towards(corner, next));
        last = corner;
    }
    path.close();
    path
}

/// The deepest places are taken first, and have most room.
fn sites(shore: &Shore, area: Rect) -> (Vec<Point>, Crowd<()>) {
    let span = area.scale_from_origin(1.0 / STEP).expand();
    let tried = pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32).filter_map(|(y, x)| {
        let [across, down, rank, size] = luck(0, x, y);
        let at = Point::new((f64::from(x) + across) * STEP, (f64::from(y) + down) * STEP);
        let depth = area.inset(-LEAST_DEPTH).contains(at).then(|| shore.depth(at).unwrap_or(2.0).min(2.0))?;
        (depth > LEAST_DEPTH).then_some((depth + 0.9 * rank, at, 0.85 + depth * (0.55 + 0.55 * size)))
    });
    let mut tried: Vec<_> = tried.collect();
    tried.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (mut sites, mut crowd) = (Vec::new(), Crowd::new(area, REACH));
    for (_, at, room) in tried {
        if !crowd.has_near(at, room, |other, ()| other.distance_squared(at) < room * room) {
            crowd.add(at, ());
            sites.push(at);
        }
    }
    (sites, crowd)
}

/// Its share of the rock, cut back from every wall.
fn outline(site: Point, crowd: &Crowd<()>, shore: &Shore, area: Rect) -> Vec<Point> {
    let bounds = Rect::from_center_size(site, (2.0 * REACH, 2.0 * REACH)).intersect(area.inset(-JOINT));
    let rivals = crowd.near(site, 2.0 * REACH).map(|(other, ())| other);
    let mut corners = convex::nearest_to(site, rivals, corners_of(bounds).to_vec());
    let mut walls: Vec<Point> = shore.near(site, 2).map(|&(at, inward)| at - inward * SETBACK).collect();
    while let Some(&nearest) = walls.iter().min_by(|a, b| a.distance_squared(site).total_cmp(&b.distance_squared(site)))
    {
        let away = site - nearest;
        corners = convex::cut(&corners, nearest, away);
        walls.retain(|&wall| (wall - nearest).dot(away) > 0.06 * away.length());
    }
    let mut corners = convex::shrunk(&corners, JOINT);
    corners.dedup_by(|one, other| one.distance(*other) < 0.25);
    corners
}

impl Ink {
    pub(super) fn boulders(&self, floor: &Polygons, area: Rect) -> Scene {
        let (shore, mut stones) = (Shore::new(floor, area), Path::new());
        let (sites, crowd) = sites(&shore, area);
        for corners in sites.into_iter().map(|site| outline(site, &crowd, &shore, area)) {
            if corners.len() > 2 && convex::area(&corners) > 0.3 {
                stones.append(&worn(&corners, 0.7));
            }
        }
        let mut scene = Scene::new();
        scene.stroke(stones, self.pen(Weight::Plain));
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boulders_fill_the_rock_and_keep_off_the_floor_and_the_edge() {
        let (area, floor) = (Rect::new(0.0, 0.0, 12.0, 12.0), Polygons::rect(Rect::new(3.0, 3.0, 5.0, 9.0)));
        let shore = Shore::new(&floor, area);
        let (sites, crowd) = sites(&shore, area);
        let all = Polygons::from_rings(sites.iter().map(|&site| outline(site, &crowd, &shore, area)));
        assert!(all.area() > 0.7 * (area.area() - floor.area()), "{}", all.area());
        assert!(all.intersection(&floor).is_empty() && area.contains_rect(all.bounds()));
    }
}
