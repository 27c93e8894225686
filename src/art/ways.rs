//! What the painters of rivers and roads share: the network, its curves, the widths, the cased line and the bridge.
//!
//! How a course winds is each painter's own, since that depends on its scale and on what it must meet.

use std::collections::{HashMap, HashSet};

use kurbo::{CubicBez, Line, ParamCurve};

use crate::art::sketch::luck;
use crate::base::geometry::{Point, Vec2};
use crate::model::Course;
use crate::model::tile::CELL;
use crate::scene::{Path, Scene, Stroke};

/// The width of a river where it crosses the side of a tile, and a good one anywhere.
pub const RIVER_WIDTH: f64 = 12.0;
/// How far a course cuts its corners, where hexes are small.
pub const EASE: f64 = 0.42;

/// The width of a river that has gathered `flow`: that of its source, and more by the root of the flow, up to a limit.
pub fn swollen(flow: f64, source: f64, growth: f64, widest: f64) -> f64 {
    (source + growth * flow.sqrt()).min(widest)
}

/// At one of its stops, where a cell is 100 across.
pub fn river_width(river: &Course<Point>, stop: usize) -> f64 {
    river.flows.get(stop).map_or(RIVER_WIDTH, |&flow| swollen(flow, 1.6, 2.5, 17.0))
}

/// A stop, rounded so that equal ones match. The maps with these keys are only ever looked up.
pub type Spot = (i32, i32);

pub fn spot(point: Point) -> Spot {
    (point.x.round() as i32, point.y.round() as i32)
}

/// How many lines pass each stop.
pub fn visits<'a>(lines: impl Iterator<Item = &'a [Point]>) -> HashMap<Spot, usize> {
    let mut visits = HashMap::new();
    lines.flatten().for_each(|&at| *visits.entry(spot(at)).or_default() += 1);
    visits
}

/// The same network, with no stretch in it twice.
pub fn unshared<'a>(courses: impl Iterator<Item = &'a Course<Point>>) -> Vec<&'a [Point]> {
    let (mut seen, mut pieces) = (HashSet::new(), Vec::new());
    for course in courses {
        let is_new = |&from: &Point, &to: &Point| seen.insert((spot(from).min(spot(to)), spot(from).max(spot(to))));
        pieces.extend(course.stops.chunk_by(is_new).filter(|piece| piece.len() > 1));
    }
    pieces
}

/// One place for each stop, which all the courses through it share, so that they meet. Those that pass through come
/// before those that end there.
pub fn junctions<'a>(
    courses: impl Iterator<Item = &'a Course<Point>> + Clone,
    place: impl Fn(&[Point], usize) -> Point,
) -> HashMap<Spot, Point> {
    let mut places = HashMap::new();
    for wants_ends in [false, true] {
        for Course { stops, .. } in courses.clone() {
            for index in (0..stops.len()).filter(|&index| (index == 0 || index + 1 == stops.len()) == wants_ends) {
                places.entry(spot(stops[index])).or_insert_with(|| place(stops, index));
            }
        }
    }
    places
}

/// A stop drawn `share` of the way towards its neighbours, which cuts the corner.
pub fn eased(stops: &[Point], index: usize, share: f64) -> Point {
    match (index.checked_sub(1), stops.get(index + 1)) {
        (Some(before), Some(&after)) => stops[index].lerp(stops[before].midpoint(after), share),
        _ => stops[index],
    }
}

/// Up to 1 each way, and the same whenever it is asked of one waypoint.
pub fn stray(point: Point) -> Vec2 {
    let [across, down, ..] = luck(10, spot(point).0, spot(point).1);
    Vec2::new(across - 0.5, down - 0.5) * 2.0
}

/// A smooth line: two curves from each waypoint to the next.
pub struct Spline(pub Vec<CubicBez>);

impl Spline {
    /// The course of a way that nothing joins.
    pub fn alone(waypoints: &[Point]) -> Path {
        let nodes: Vec<Point> = (0..waypoints.len()).map(|index| eased(waypoints, index, EASE)).collect();
        path_of(&Self::through(&nodes, 5.0).0)
    }

    /// Between nodes it swings up to `swing` aside.
    pub fn through(nodes: &[Point], swing: f64) -> Self {
        let at = |points: &[Point], index: usize, step: isize| {
            points[index.saturating_add_signed(step).min(points.len() - 1)]
        };
        let mut knots: Vec<Point> = nodes.first().copied().into_iter().collect();
        for index in 1..nodes.len() {
            let [before, from, to, after] = [-2, -1, 0, 1].map(|step| at(nodes, index, step));
            let middle = from.midpoint(to);
            let aside = (to - from).turn_90() / CELL * (stray(middle).x * swing);
            knots.extend([middle + (middle - before.midpoint(after)) / 8.0 + aside, to]);
        }
        let curve = |index: usize| {
            let [before, from, to, after] = [-2, -1, 0, 1].map(|step| at(&knots, index, step));
            CubicBez::new(from, from + (to - before) / 5.5, to - (after - from) / 5.5, to)
        };
        Self((1..knots.len()).map(curve).collect())
    }

    /// With small bends, such as no road has. Each curve becomes four, which depend on no other.
    pub fn meandering(&self) -> Self {
        let bends = |(index, &CubicBez { p0, p1, p2, p3 }): (usize, &CubicBez)| {
            let hand = if index % 2 == 0 { 1.0 } else { -1.0 };
            let bent = |end: Point, handle: Point, hand: f64| {
                handle + (handle - end).turn_90() * hand * (0.4 + 0.2 * stray(end).y)
            };
            let curve = CubicBez::new(p0, bent(p0, p1, hand), bent(p3, p2, -hand), p3);
            [0.0, 0.25, 0.5, 0.75].map(|from| curve.subsegment(from..from + 0.25))
        };
        Self(self.0.iter().enumerate().flat_map(bends).collect())
    }

    /// Short straight steps along it, each with the number of its curve.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Line)> {
        let third =
            |curve: &CubicBez, n: u8| Line::new(curve.eval(f64::from(n) / 3.0), curve.eval(f64::from(n + 1) / 3.0));
        self.0.iter().enumerate().flat_map(move |(index, curve)| (0..3).map(move |n| (index, third(curve, n))))
    }
}

pub fn path_of(curves: &[CubicBez]) -> Path {
    let mut path = Path::new();
    curves.first().inspect(|first| path.move_to(first.p0));
    curves.iter().for_each(|curve| path.curve_to(curve.p1, curve.p2, curve.p3));
    path
}

/// A line on a wider one: a road's dashes on its band, or a river between its banks.
#[derive(Clone)]
pub struct Cased {
    pub band: Option<Stroke>,
    pub line: Stroke,
}

impl Cased {
    pub fn draw(self, scene: &mut Scene, path: Path) {
        draw_network(scene, vec![(path, self)]);
    }
}

/// All the bands go under all the lines, so that ways run into one another.
pub fn draw_network(scene: &mut Scene, ways: Vec<(Path, Cased)>) {
    for (path, pens) in &ways {
        pens.band.iter().for_each(|band| scene.stroke(path.clone(), band.clone()));
    }
    ways.into_iter().for_each(|(path, pens)| scene.stroke(path, pens.line));
}

/// One side of a bridge that lies along the x axis. It runs as far as `corner` each way, and then splays.
pub fn parapet(corner: Point, splay: Vec2) -> Path {
    let end = corner + splay;
    Path::polyline(&[Point::new(-end.x, end.y), Point::new(-corner.x, corner.y), corner, end])
}
