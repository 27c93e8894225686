//! The rock of a colouring page: whole boulders, fitted between the walls. None crosses a tile's edge.

use super::shore::Shore;
use super::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::Colour;
use crate::base::geometry::convex;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Polygons, Rect, corners_of, pairs};
use crate::scene::{Path, Scene, Stroke};

/// In cells, as all here are: between the places that are tried.
const STEP: f64 = 0.5;
/// No boulder is sown nearer to a wall.
const LEAST_DEPTH: f64 = 0.33;
/// How far from the floor a boulder stays, so that it clears the wall.
const SETBACK: f64 = 0.17;
/// Half the gap between two.
const JOINT: f64 = 0.04;
/// The radius of its corners.
const ROUNDING: f64 = 0.21;
/// No further than the walls that it heeds.
const REACH: f64 = 2.0;

/// In points. Where cells print smaller, boulders take more of them.
const LEAST_CELL: f64 = 16.0;

/// The further from a wall, the more room each has.
fn sites(shore: &Shore, area: Rect, spread: f64) -> (Vec<Point>, Crowd<()>) {
    let span = area.scale_from_origin(1.0 / STEP).expand();
    let tried = pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32).filter_map(|(y, x)| {
        let [across, down, rank, size] = luck(0, x, y);
        let at = Point::new((f64::from(x) + across) * STEP, (f64::from(y) + down) * STEP);
        let margin = (at.x - area.x0).min(area.x1 - at.x).min(at.y - area.y0).min(area.y1 - at.y);
        let depth = (margin > LEAST_DEPTH).then(|| shore.depth(at).unwrap_or(2.0).min(2.0).min(0.6 * margin + 0.2))?;
        (depth > LEAST_DEPTH).then_some((rank, at, (spread * (0.5 + depth * (0.75 + 0.6 * size))).min(2.4 + size)))
    });
    let mut tried: Vec<_> = tried.collect();
    tried.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (mut sites, mut crowd) = (Vec::new(), Crowd::new(area, REACH));
    for (_, at, room) in tried {
        if !crowd.has_near(at, room, |other, ()| other.distance_squared(at) < room * room) {
            crowd.add(at, ());
            sites.push(at);
        }
    }
    (sites, crowd)
}

/// Its share of the rock, cut back from every wall, less what the pen will add.
fn core(site: Point, crowd: &Crowd<()>, shore: &Shore, area: Rect) -> Vec<Point> {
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
    let mut corners = convex::shrunk(&corners, JOINT + ROUNDING);
    corners.dedup_by(|one, other| one.distance(*other) < 0.1);
    corners
}

impl Ink {
    /// Each is a small polygon under a wide pen, which rounds it in fewer bytes than curves take.
    pub(super) fn boulders(&self, floor: &Polygons, area: Rect) -> Scene {
        let shore = Shore::new(floor, area);
        let (sites, crowd) = sites(&shore, area, (LEAST_CELL / self.cell).clamp(1.0, 1.5));
        let is_seen = |site: &Point| shore.depth(*site).is_some() || !floor.contains(*site);
        let cores = sites.into_iter().filter(is_seen).map(|site| core(site, &crowd, &shore, area));
        let cores = Path::polygons(cores.filter(|core| core.len() > 1)).snapped(0.02);
        let (edge, mut scene) = (self.pen(Weight::Fine).width, Scene::new());
        scene.stroke(cores.clone(), Stroke::new(self.colour, 2.0 * ROUNDING + edge));
        scene.fill_and_stroke(cores, Colour::WHITE, Stroke::new(Colour::WHITE, 2.0 * ROUNDING - edge));
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Corner;

    #[test]
    fn boulders_fill_the_rock_and_keep_off_the_floor_and_the_edge() {
        let (area, floor) = (Rect::new(0.0, 0.0, 12.0, 12.0), Polygons::rect(Rect::new(3.0, 3.0, 5.0, 9.0)));
        let shore = Shore::new(&floor, area);
        let (sites, crowd) = sites(&shore, area, 1.0);
        let all = Polygons::from_rings(sites.iter().map(|&site| core(site, &crowd, &shore, area)));
        let all = all.grown(ROUNDING, Corner::Round);
        assert!(all.area() > 0.7 * (area.area() - floor.area()), "{}", all.area());
        assert!(all.intersection(&floor).is_empty() && area.contains_rect(all.bounds()));
    }
}
