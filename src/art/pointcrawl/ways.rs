//! Paths and roads from region to region, with their ferries, bridges and days.

use std::f64::consts::{PI, TAU};

use kurbo::{CubicBez, ParamCurve};

use super::crossing::Crossing;
use super::district::District;
use super::signs::Signs;
use crate::base::geometry::{Affine, Point, Rect, Vec2, distance_outside, line};
use crate::model::pointcrawl::Passage;
use crate::model::{Course, Way};
use crate::scene::{Align, Path, Scene, Type};

/// A leg is drawn through this many steps.
const STEPS: usize = 24;
/// Between a way and a river that it runs beside.
const VERGE: f64 = 5.5;
/// The room that a way's days would like round them.
const DAYS_ROOM: f64 = 8.5;

/// Half of a way: from a region's hub to the water.
pub struct Leg<'a> {
    pub path: Option<&'a Passage>,
    pub to: usize,
    /// It leads round to the map's other side.
    pub wraps: bool,
    pub crossing: Crossing,
    /// From −1 to 1: how it winds.
    pub sway: f64,
    pub course: Course<Point>,
}

pub struct Days {
    pub at: Point,
    /// Empty on a blank map.
    pub text: String,
}

impl Leg<'_> {
    pub fn is_road(&self) -> bool {
        self.course.way == Way::Road
    }

    /// A little inland, where it lines up with its crossing.
    pub fn landfall(&self) -> Point {
        self.crossing.banks[0] - self.crossing.heading * 6.0
    }

    /// It winds a little, keeps off the shore, and goes round the label.
    pub fn lay(&mut self, hub: Point, label: Option<Rect>, shore: &[(Point, f64)]) {
        let bank = self.crossing.banks[0] - self.crossing.heading * 0.6;
        let (length, across) = (hub.distance(bank), (bank - hub).normalize().turn_90());
        let curve = CubicBez::new(hub, hub.lerp(bank, 0.3), bank - self.crossing.heading * length * 0.3, bank);
        let wind = 0.075 * length * (0.5 + self.sway.abs() / 2.0).copysign(self.sway);
        let point = |step: usize| {
            let share = step as f64 / STEPS as f64;
            curve.eval(share) + across * wind * libm::sin(TAU * share + 2.0 * self.sway) * libm::sin(PI * share).powi(2)
        };
        self.course.stops = (0..=STEPS).map(point).collect();
        self.keep_off(shore);
        let Some(label) = label else { return };
        let is_on_label = |point: Point| distance_outside(label.inset(-2.0), point) < 4.5;
        let away = across * across.dot(hub - label.center()).signum();
        for easing in [3, 3, 3, 3, 3, 3, 2, 2, 2, 1, 1, 1] {
            if !self.course.stops[2..STEPS - 1].iter().any(|&point| is_on_label(point)) {
                break;
            }
            for point in &mut self.course.stops[1..STEPS] {
                let mut places = (0..12).map(|step| *point + away * f64::from(step) * 0.5);
                *point = places.find(|&place| !is_on_label(place)).unwrap_or(*point + away * 6.0);
            }
            line::relax(&mut self.course.stops, easing);
        }
    }

    /// It may come nearer to the water as it comes to its crossing.
    fn keep_off(&mut self, shore: &[(Point, f64)]) {
        let (hub, bank) = (self.course.stops[0], self.course.stops[STEPS]);
        let reach = Rect::from_points(hub, bank).inset(VERGE + 8.0);
        for &(water, half) in shore.iter().filter(|(water, _)| reach.contains(*water)) {
            for point in &mut self.course.stops[1..STEPS] {
                let (away, least) = (*point - water, half + VERGE.min(0.5 * (bank - *point).length()));
                if away.length() < least {
                    *point += (away.normalize() + (hub - water).normalize()).normalize() * (least - away.length());
                }
            }
        }
        line::relax(&mut self.course.stops, 2);
    }

    /// Of a way's two legs, one draws what they share.
    fn leads(&self, region: usize) -> bool {
        self.wraps || self.to > region
    }

    fn add_crossing(&self, scene: &mut Scene, signs: &Signs) {
        match self.is_road() {
            true => signs.bridge(scene, self.crossing.banks),
            // Its hull lies on the water, under the middle of its picture.
            false => {
                scene.place(&signs.ferry, Affine::translate(self.crossing.mooring.to_vec2() - Vec2::new(0.0, 2.0)))
            }
        }
    }

    fn add_far_end(&self, scene: &mut Scene, signs: &Signs) {
        let line = signs.theme.fonts.line(&self.to.to_string(), Type::new(8.0).italic());
        let (heading, edge) = (self.crossing.heading, self.crossing.banks[1]);
        let barbs = [1.0, -1.0].map(|side| edge + heading * 1.2 + heading.turn_90() * side * 2.6);
        scene.stroke(Path::polyline(&[barbs[0], edge + heading * 4.2, barbs[1]]), signs.edge(1.0));
        let at = edge + heading * 10.5;
        scene.text_mid(line, at, Align::Centre, signs.theme.ink());
    }
}

/// The days that stand in each region. Those of a way stand near its crossing, on whichever bank has more room.
pub fn place_days(districts: &[District]) -> Vec<Vec<Days>> {
    let mut placed: Vec<Vec<Days>> = districts.iter().map(|_| Vec::new()).collect();
    for district in districts {
        for leg in district.legs.iter().filter(|leg| leg.leads(district.number)) {
            let beyond = &districts[leg.to - 1];
            let back = beyond.legs.iter().find(|back| !leg.wraps && back.to == district.number);
            let mut best = (f64::MIN, district.number, leg.landfall());
            for (district, leg) in [(district, leg)].into_iter().chain(back.map(|back| (beyond, back))) {
                for &at in &leg.course.stops[STEPS / 4..] {
                    let others = placed[district.number - 1].iter().map(|days| days.at.distance(at) - 6.0);
                    let from_bank = at.distance(leg.crossing.banks[0]);
                    let room = others
                        .fold(district.room_at(at, leg), f64::min)
                        .min(from_bank - if leg.is_road() { 7.0 } else { 8.0 });
                    let merit = room.min(DAYS_ROOM) - 0.04 * from_bank;
                    if merit > best.0 {
                        best = (merit, district.number, at);
                    }
                }
            }
            let text = leg.path.map(|path| path.written_road_days().unwrap_or_else(|| path.days.to_string()));
            placed[best.1 - 1].push(Days { at: best.2, text: text.unwrap_or_default() });
        }
    }
    placed
}

/// Adds to `labels` the regions that ways off the map lead to.
pub fn draw(districts: &[District], signs: &Signs, labels: &mut Scene) -> Scene {
    let (mut ways, mut boats, mut bridges) = <(Scene, Scene, Scene)>::default();
    for district in districts {
        let (mut trails, mut roads, mut wakes) = <(Path, Path, Path)>::default();
        for leg in &district.legs {
            if leg.is_road() { &mut roads } else { &mut trails }.add_polyline(&line::simplify(&leg.course.stops, 0.08));
            if leg.wraps {
                leg.add_far_end(labels, signs);
            }
            if leg.wraps || !leg.leads(district.number) {
                continue;
            }
            if !leg.is_road() {
                wakes.add_polyline(&leg.crossing.banks);
            }
            if leg.path.is_some() {
                leg.add_crossing(if leg.is_road() { &mut bridges } else { &mut boats }, signs);
            }
        }
        signs.wakes(&mut ways, wakes);
        signs.trail().draw(&mut ways, trails);
        signs.road().draw(&mut ways, roads);
    }
    ways.append(bridges);
    ways.append(boats);
    ways
}
