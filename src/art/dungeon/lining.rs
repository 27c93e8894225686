//! A row of stones along every wall.

use super::shore::Shore;
use super::{Ink, Weight};
use crate::art::sketch::luck;
use crate::base::Sort;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Polygons, Rect};
use crate::scene::theme::dungeon::LINING;
use crate::scene::{Path, Scene, Stroke};

/// How far from the floor the stones reach, in points, and the least and most of that in cells.
const COURSE: f64 = 8.5;
const COURSES: (f64, f64) = (0.5, 0.8);

/// Each runs from a wall to the back of its stones, or else through thin rock to the next wall.
fn joints(shore: &Shore, area: Rect, course: f64) -> Vec<[Point; 2]> {
    let tried = shore.points().filter(|(foot, _)| area.contains(*foot)).filter_map(|&(foot, inward)| {
        let (back, through) = (foot - inward * course, foot - inward * 2.0 * course);
        // The faces of a crag point every way, so the joint is laid from its back.
        let root = shore.nearest(back)?.0;
        let end = root + (back - root).normalize() * course;
        let is_clear = (root - foot).length() < 0.6 * course && shore.depth(end)? > 0.95 * course;
        let is_thin =
            || shore.depth(through).is_some_and(|depth| depth < 0.1) && shore.depth(foot.midpoint(back)) > Some(0.2);
        let joint = if is_clear { [root, end] } else { is_thin().then_some([foot, through])? };
        Some((luck(0, (foot.x * 8.0) as i32, (foot.y * 8.0) as i32)[0], joint))
    });
    let mut tried: Vec<_> = tried.collect();
    tried.order_by(|one, other| one.0.total_cmp(&other.0));
    let (mut joints, mut crowd) = (Vec::new(), Crowd::new(area.inset(2.0), 1.3 * course));
    for (_, [from, to]) in tried {
        if !crowd.has_near(from.midpoint(to), 1.3 * course, |_, ()| true) {
            crowd.add(from.midpoint(to), ());
            joints.push([from, to]);
        }
    }
    joints
}

impl Ink {
    pub(super) fn lining(&self, floor: &Polygons, area: Rect) -> Scene {
        let (course, pen) = ((COURSE / self.cell).clamp(COURSES.0, COURSES.1), self.pen(Weight::Plain));
        let mut scene = Scene::new();
        scene.stroke(floor, Stroke::new(self.colour, 2.0 * course + pen.width));
        scene.stroke(floor, Stroke::new(self.theme.of(LINING), 2.0 * course - pen.width));
        scene.stroke(Path::polylines(joints(&Shore::new(floor, area), area, course)).snapped(0.01), pen);
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_joint_closes_a_stone() {
        let rooms = [2.0, 5.1].map(|x| Polygons::rect(Rect::new(x, 2.0, x + 2.2, 12.0)));
        let (floor, area) = (Polygons::union_all(&rooms), Rect::new(0.0, 0.0, 10.0, 14.0));
        let shore = Shore::new(&floor, area);
        let ends: Vec<f64> = joints(&shore, area, 0.6).iter().filter_map(|joint| shore.depth(joint[1])).collect();
        assert!(ends.iter().all(|&depth| !(0.1..0.56).contains(&depth)), "{ends:?}");
        assert!(ends.len() > 25 && ends.iter().any(|&depth| depth < 0.0), "{ends:?}");
    }
}
