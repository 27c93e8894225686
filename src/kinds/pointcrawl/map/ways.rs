//! Paths and roads from region to region, with their crossings and their days.

use super::country::POOL_RADIUS;
use super::layout::{Layout, is_diagonal};
use super::signs::Signs;
use crate::geometry::{Point, Vec2, pose};
use crate::kinds::crawl::Direction;
use crate::kinds::pointcrawl::rules::{self, Crawl};
use crate::scene::{Path, Scene};
use crate::text::{Align, Type};

/// Half of a path: from a region's centre to the water.
pub struct Leg<'a> {
    path: Option<&'a rules::Path>,
    direction: Direction,
    centre: Point,
    crossing: Point,
    /// The unit vector in which it crosses.
    heading: Vec2,
    /// The region that it leads to, if that lies round on the map's other side.
    wraps_to: Option<usize>,
}

impl<'a> Leg<'a> {
    pub fn all_from(region: usize, layout: &Layout, crawl: &'a Crawl) -> Vec<Self> {
        let leg = |(direction, to): (Direction, usize)| {
            let (right, down) = direction.step();
            Self {
                path: crawl.path(region, to),
                direction,
                centre: layout.centre(region),
                crossing: layout.crossing(region, direction),
                heading: Vec2::new(right.into(), down.into()).normalize(),
                wraps_to: layout.grid.leaves_the_map(region, direction).then_some(to),
            }
        };
        layout.grid.neighbours(region).map(leg).collect()
    }

    pub fn is_road(&self) -> bool {
        self.path.is_some_and(|path| path.road_days.is_some())
    }

    pub fn bearing(&self) -> f64 {
        libm::atan2(self.heading.y, self.heading.x)
    }

    /// Of a path's two legs, the one that runs up or left has its signs: that half of a region has no name in it.
    fn has_signs(&self) -> bool {
        let (right, down) = self.direction.step();
        (down, right) < (0, 0)
    }

    /// From the crossing to dry land.
    fn bank(&self, scale: f64) -> f64 {
        scale * if is_diagonal(self.direction) { POOL_RADIUS + 1.0 } else { 5.0 }
    }

    fn add_course(&self, course: &mut Path, scale: f64) {
        let landing = self.crossing - self.heading * self.bank(scale);
        let handle = self.heading * self.centre.distance(landing) / 2.2;
        course.move_to(landing);
        course.curve_to(landing - handle, self.centre + handle * 0.7, self.centre);
    }

    fn add_crossing(&self, scene: &mut Scene, signs: &Signs, scale: f64) {
        let (symbol, at) = match (self.is_road(), is_diagonal(self.direction)) {
            (true, true) => (&signs.long_bridge, self.crossing),
            (true, false) => (&signs.bridge, self.crossing),
            (false, true) => (&signs.ferry, self.crossing - self.heading * 10.0 * scale),
            (false, false) => (&signs.ferry, self.crossing),
        };
        scene.place(symbol, pose(at, self.bearing(), scale));
    }

    fn add_days(&self, scene: &mut Scene, signs: &Signs, scale: f64) {
        let days = self.path.map(|path| path.written_road_days().unwrap_or_else(|| path.days.to_string()));
        let at = self.crossing - self.heading * (self.bank(scale) + 4.0 * scale + 7.0);
        signs.days(scene, at, &days.unwrap_or_default(), self.is_road());
    }

    fn add_far_end(&self, scene: &mut Scene, region: usize, signs: &Signs, scale: f64) {
        let line = signs.print.fonts.line(&region.to_string(), Type::new(8.0).italic());
        let at = self.crossing + self.heading * (self.bank(scale.min(1.0)) + 9.0) + (0.0, line.cap_height() / 2.0);
        scene.text(line, at, Align::Centre, signs.print.look.ink());
    }
}

/// The ways with their crossings, and the labels that go over them.
pub fn draw(legs: &[Vec<Leg>], signs: &Signs, scale: f64) -> (Scene, Scene) {
    let (mut ways, mut labels) = (Scene::new(), Scene::new());
    for region in legs {
        let (mut tracks, mut roads) = (Path::new(), Path::new());
        region.iter().for_each(|leg| leg.add_course(if leg.is_road() { &mut roads } else { &mut tracks }, scale));
        let mut wakes = Path::new();
        for leg in region.iter().filter(|leg| !leg.is_road()) {
            wakes.add_polyline(&[leg.crossing, leg.crossing - leg.heading * leg.bank(scale)]);
        }
        signs.wakes(&mut ways, wakes);
        signs.tracks(&mut ways, tracks);
        signs.roads(&mut ways, roads);
    }
    for leg in legs.iter().flatten() {
        if leg.path.is_some() && (leg.has_signs() || leg.wraps_to.is_some()) {
            leg.add_crossing(&mut ways, signs, scale);
        }
        if leg.has_signs() {
            leg.add_days(&mut labels, signs, scale);
        }
        if let Some(region) = leg.wraps_to {
            leg.add_far_end(&mut labels, region, signs, scale);
        }
    }
    (ways, labels)
}
