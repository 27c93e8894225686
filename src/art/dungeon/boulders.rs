//! Whole boulders, fitted between the walls: all of a tile's rock, and one row of a map's. None crosses the edge.

use std::f64::consts::SQRT_2;

use super::shore::{SPACING, Shore};
use super::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::geometry::convex;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Polygons, Rect, Vec2, corners_of, pairs};
use crate::base::{Colour, Sort};
use crate::model::plan::Stuff;
use crate::scene::theme::dungeon::{HATCHING, LINING, LINING_EDGE};
use crate::scene::{Path, Scene, Stroke};

/// In cells, as all here are. No boulder is sown nearer to a wall.
const LEAST_DEPTH: f64 = 0.27;
/// How far from the floor a boulder stays, so that its line meets the wall's.
const SETBACK: f64 = 0.1;
/// The same from the edge of the map.
const MARGIN: f64 = 0.04;
/// Half the gap between two, which is so narrow that they share one line.
const JOINT: f64 = 0.005;
/// The radius of its corners, as a share of the gap between sites.
const ROUNDING: f64 = 0.3;
/// The furthest that it reaches along or across, as such a share.
const REACH: f64 = 1.1;
/// How far a row reaches from its wall, as such a share.
const COURSE: f64 = 0.88;
/// In points: the gap between sites, so that a crayon fits at any scale.
const PRINTED_GAP: f64 = 10.0;
/// The same along the walls of a map.
const LINING_GAP: f64 = 14.0;
/// A wider gap would reach walls that a [`Shore`] does not see.
const WIDEST_GAP: f64 = 1.2;

/// At least `gap` apart. Those by a wall are sown first, so that they line it, and alone if `is_row`.
fn sites(shore: &Shore, area: Rect, gap: f64, is_row: bool) -> (Vec<Point>, Crowd<()>) {
    let step = 0.4 * gap;
    let span = area.scale_from_origin(1.0 / step).expand();
    let tried = pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32).filter_map(|(y, x)| {
        let [across, down, rank, _] = luck(0, x, y);
        let at = Point::new((f64::from(x) + across) * step, (f64::from(y) + down) * step);
        let margin = (at.x - area.x0).min(area.x1 - at.x).min(at.y - area.y0).min(area.y1 - at.y);
        let to_wall = (margin > LEAST_DEPTH).then(|| shore.depth(at).unwrap_or(f64::MAX))?;
        let depth = if is_row { Some(to_wall).filter(|&depth| depth < 0.55 * gap)? } else { to_wall.min(margin) };
        let is_lining = (0.42 * gap..SETBACK + 0.7 * gap).contains(&depth);
        (depth > LEAST_DEPTH).then_some((if is_lining { rank } else { rank + 1.0 }, at))
    });
    let mut tried: Vec<_> = tried.collect();
    tried.order_by(|one, other| one.0.total_cmp(&other.0));
    let (mut sites, mut crowd) = (Vec::new(), Crowd::new(area, gap));
    for (_, at) in tried {
        if !crowd.has_near(at, gap, |_, ()| true) {
            crowd.add(at, ());
            sites.push(at);
        }
    }
    (sites, crowd)
}

/// Its share of the rock, cut back from every wall, less what the pen will add.
fn core(site: Point, gap: f64, crowd: &Crowd<()>, shore: &Shore, area: Rect) -> Vec<Point> {
    let side = 2.0 * REACH * gap;
    let bounds = Rect::from_center_size(site, (side, side)).intersect(area.inset(-MARGIN));
    // Any whose square overlaps its own.
    let rivals = crowd.near(site, side * SQRT_2).map(|(other, ())| other);
    let mut corners = convex::nearest_to(site, rivals, corners_of(bounds).to_vec());
    // Each point of the shore stands for a stretch of wall, or a corner could lie unseen between two.
    let stretch = |&(at, inward): &(Point, Vec2)| {
        let along = inward.turn_90();
        let nearest = (site - at).dot(along).clamp(-SPACING / 2.0, SPACING / 2.0);
        [nearest, -SPACING / 2.0, SPACING / 2.0].map(|far| at + along * far)
    };
    let mut walls: Vec<[Point; 3]> = shore.near(site, 2).map(stretch).collect();
    let distance = |wall: &[Point; 3]| wall[0].distance_squared(site);
    while let Some(&[nearest, ..]) = walls.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        let away = (site - nearest).normalize();
        corners = convex::cut(&corners, nearest + away * SETBACK, away);
        walls.retain(|wall| wall.iter().any(|&at| (at - nearest).dot(away) > 0.03));
    }
    let mut corners = convex::shrunk(&corners, JOINT + ROUNDING * gap);
    corners.dedup_by(|one, other| one.distance(*other) < 0.02);
    corners
}

/// Each is a small polygon under a wide pen, which rounds it in fewer bytes than curves take.
fn rounded(cores: impl Iterator<Item = Vec<Point>>, gap: f64, tone: Colour, edge: Stroke) -> Scene {
    let cores = Path::polygons(cores.filter(|core| core.len() > 1)).snapped(0.01);
    let (width, mut scene) = (2.0 * ROUNDING * gap, Scene::new());
    scene.stroke(cores.clone(), Stroke::new(edge.colour, width + edge.width));
    scene.fill_and_stroke(cores, tone, Stroke::new(tone, width - edge.width));
    scene
}

/// The cores of one row along the walls. Their backs are level, but thin rock is filled, or a sliver would be left.
fn row(shore: &Shore, area: Rect, gap: f64) -> impl Iterator<Item = Vec<Point>> {
    let ((sites, crowd), course, back) = (sites(shore, area, gap, true), COURSE * gap, (COURSE - ROUNDING) * gap);
    sites.into_iter().filter_map(move |site| {
        let ((wall, inward), core) = (shore.nearest(site)?, core(site, gap, &crowd, shore, area));
        let away = Some((site - wall).normalize()).filter(|away| away.dot(inward) > -0.95).unwrap_or(-inward);
        if shore.depth(wall + away * 1.4 * course).is_some_and(|depth| depth < 0.9 * course) {
            return Some(core);
        }
        // Where the wall turns away, a straight stone would jut out.
        let bent = |at: Point| shore.nearest(at).map(|(wall, _)| wall.lerp(at, (back / wall.distance(at)).min(1.0)));
        Some(convex::cut(&core, wall + away * back, -away).into_iter().filter_map(bent).collect())
    })
}

impl Ink {
    pub(super) fn boulders(&self, floor: &Polygons, area: Rect) -> Scene {
        let (shore, gap) = (Shore::new(floor, area), (PRINTED_GAP / self.cell).clamp(0.68, WIDEST_GAP));
        let (sites, crowd) = sites(&shore, area, gap, false);
        let is_seen = |site: &Point| shore.depth(*site).is_some() || !floor.contains(*site);
        let cores = sites.into_iter().filter(is_seen).map(|site| core(site, gap, &crowd, &shore, area));
        let edge = if self.is_tinted() { 0.11 } else { self.pen(Weight::Fine).width };
        rounded(cores, gap, self.tone(Stuff::Earth), Stroke::new(self.theme.of(HATCHING), edge))
    }

    pub(super) fn lining(&self, floor: &Polygons, area: Rect) -> Scene {
        let (shore, gap) = (Shore::new(floor, area), (LINING_GAP / self.cell).clamp(0.68, WIDEST_GAP));
        let edge = Stroke { colour: self.theme.of(LINING_EDGE), ..self.pen(Weight::Plain) };
        rounded(row(&shore, area, gap), gap, self.theme.of(LINING), edge)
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
        let (sites, crowd) = sites(&shore, area, 1.0, false);
        let all = Polygons::from_rings(sites.iter().map(|&site| core(site, 1.0, &crowd, &shore, area)));
        let all = all.grown(ROUNDING, Corner::Round);
        assert!(all.area() > 0.7 * (area.area() - floor.area()), "{}", all.area());
        assert!(all.intersection(&floor).is_empty() && area.contains_rect(all.bounds()));
    }

    #[test]
    fn a_row_of_stones_goes_all_round_a_room_and_leaves_the_rest_plain() {
        let (area, room) = (Rect::new(0.0, 0.0, 20.0, 20.0), Rect::new(6.0, 6.0, 14.0, 14.0));
        let floor = Polygons::rect(room);
        let all = Polygons::from_rings(row(&Shore::new(&floor, area), area, 1.0)).grown(ROUNDING, Corner::Round);
        let band = Polygons::rect(room.inset(0.6)).minus(&Polygons::rect(room.inset(0.2)));
        assert!(all.intersection(&band).area() > 0.75 * band.area());
        assert!(all.intersection(&floor).is_empty() && room.inset(1.5).contains_rect(all.bounds()));
    }
}
