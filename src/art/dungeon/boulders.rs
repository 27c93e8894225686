//! A tile's rock in whole boulders, fitted between the walls. None crosses its edge.

use std::f64::consts::SQRT_2;

use super::shore::{SPACING, Shore};
use super::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::Sort;
use crate::base::geometry::convex;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Polygons, Rect, Vec2, corners_of, pairs};
use crate::model::plan::Stuff;
use crate::scene::theme::dungeon::HATCHING;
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
/// In points: the gap between sites, so that a crayon fits at any scale.
const PRINTED_GAP: f64 = 10.0;

/// At least `gap` apart. Those by a wall are sown first, so that they line it.
fn sites(shore: &Shore, area: Rect, gap: f64) -> (Vec<Point>, Crowd<()>) {
    let step = 0.4 * gap;
    let span = area.scale_from_origin(1.0 / step).expand();
    let tried = pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32).filter_map(|(y, x)| {
        let [across, down, rank, _] = luck(0, x, y);
        let at = Point::new((f64::from(x) + across) * step, (f64::from(y) + down) * step);
        let margin = (at.x - area.x0).min(area.x1 - at.x).min(at.y - area.y0).min(area.y1 - at.y);
        let depth = (margin > LEAST_DEPTH).then(|| shore.depth(at).unwrap_or(margin).min(margin))?;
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

impl Ink {
    /// Each is a small polygon under a wide pen, which rounds it in fewer bytes than curves take.
    pub(super) fn boulders(&self, floor: &Polygons, area: Rect) -> Scene {
        let (shore, gap) = (Shore::new(floor, area), (PRINTED_GAP / self.cell).clamp(0.68, 1.2));
        let (sites, crowd) = sites(&shore, area, gap);
        let is_seen = |site: &Point| shore.depth(*site).is_some() || !floor.contains(*site);
        let cores = sites.into_iter().filter(is_seen).map(|site| core(site, gap, &crowd, &shore, area));
        let cores = Path::polygons(cores.filter(|core| core.len() > 1)).snapped(0.01);
        let edge = if self.is_tinted() { 0.11 } else { self.pen(Weight::Fine).width };
        let (tone, width, mut scene) = (self.tone(Stuff::Earth), 2.0 * ROUNDING * gap, Scene::new());
        scene.stroke(cores.clone(), Stroke::new(self.theme.of(HATCHING), width + edge));
        scene.fill_and_stroke(cores, tone, Stroke::new(tone, width - edge));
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
        let all = Polygons::from_rings(sites.iter().map(|&site| core(site, 1.0, &crowd, &shore, area)));
        let all = all.grown(ROUNDING, Corner::Round);
        assert!(all.area() > 0.7 * (area.area() - floor.area()), "{}", all.area());
        assert!(all.intersection(&floor).is_empty() && area.contains_rect(all.bounds()));
    }
}
