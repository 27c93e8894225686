//! Turns waypoints into the winding lines of rivers and roads.

use crate::base::geometry::Maths;
use std::collections::HashMap;

use kurbo::{CubicBez, ParamCurve};

use super::country::Country;
use super::roads::Banks;
use crate::art::ways::{RIVER_WIDTH, Spot, eased, river_width, spot, unshared, visits};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Point, Vec2, ease, line, mix};
use crate::model::tile::CELL;
use crate::model::{Course, Terrain, Way};

/// Between the points of a course.
pub const STEP: f64 = 3.0;

/// Half the width of a river where it rises.
const SPRING: f64 = 0.8;

/// A river as it is drawn.
pub struct Stream {
    pub points: Vec<Point>,
    /// From the middle to the bank, at each point.
    pub halves: Vec<f64>,
}

/// A land's rivers and roads as they are drawn.
pub struct Windings {
    pub rivers: Vec<Stream>,
    pub roads: Vec<Vec<Point>>,
    /// For each cell with a feature, where that stands.
    sites: HashMap<Spot, Point>,
}

/// A waypoint on its way to being part of a line.
#[derive(Clone, Copy)]
struct Node {
    at: Point,
    /// The line must pass exactly through it: another course or a feature is there.
    is_anchor: bool,
    /// At the cut, the way into the tile.
    inward: Option<Vec2>,
}

impl Windings {
    pub fn of(country: &Country) -> Self {
        let mut courses = Self { rivers: Vec::new(), roads: Vec::new(), sites: HashMap::new() };
        for cell in country.land.cells.iter().filter(|cell| cell.feature.is_some_and(|feature| !feature.is_crossing()))
        {
            // A feature beside the cut steps back from the side's own marks.
            let near = country.seams.place(cell.centre, 0.58 * country.cell);
            let back = near.map_or(Vec2::ZERO, |place| place.edge.outward * (place.depth - 0.58 * country.cell));
            courses.sites.insert(spot(cell.centre), cell.centre + back);
        }
        courses.add_rivers(country);
        courses.add_roads(country);
        courses
    }

    pub fn site(&self, centre: Point) -> Point {
        self.sites.get(&spot(centre)).copied().unwrap_or(centre)
    }

    fn add_rivers(&mut self, country: &Country) {
        let (rivers, meanders) = (country.land.courses_of(Way::River), Meanders::new(country, "rivers", 16.0));
        let visits = visits(rivers.clone().map(|river| &river.stops[..]));
        let mut detours = HashMap::new();
        for river in rivers.filter(|river| river.stops.len() > 1) {
            let waypoints = &river.stops;
            let mut nodes: Vec<Node> =
                waypoints.iter().map(|&at| Node::new(country, at, visits[&spot(at)] > 1)).collect();
            for (index, node) in nodes.iter_mut().enumerate() {
                // A feature and its river take one half of the cell each.
                if let Some(site) = self.sites.get_mut(&spot(node.at)) {
                    node.is_anchor = true;
                    node.at = *detours.entry(spot(node.at)).or_insert_with(|| {
                        let aside = inside_of_bend(waypoints, index) * country.cell;
                        *site -= aside * 0.13;
                        *site + aside * 0.5
                    });
                }
            }
            let points = meanders.through(country, waypoints, &nodes);
            let is_spring =
                [0, nodes.len() - 1].map(|end| visits[&spot(waypoints[end])] == 1 && rises(country, waypoints[end]));
            let points = run_off(country, points, &nodes);
            let mut halves = halves(country, &points, river, is_spring, meanders.swell);
            if visits[&spot(waypoints[nodes.len() - 1])] > 1 {
                // A tributary's round end must not show beyond the far bank of the river that it joins.
                halves.iter_mut().rev().zip([0.65, 0.85]).for_each(|(half, share)| *half *= share);
            }
            self.rivers.push(Stream { points, halves });
        }
    }

    fn add_roads(&mut self, country: &Country) {
        let (roads, meanders) = (unshared(country.land.courses_of(Way::Road)), Meanders::new(country, "roads", 5.0));
        let (visits, banks) = (visits(roads.iter().copied()), Banks::of(&self.rivers, country));
        for road in &roads {
            let node = |&at: &Point| match self.sites.get(&spot(at)) {
                Some(&site) => Node { at: site, is_anchor: true, inward: None },
                None if visits[&spot(at)] > 1 => Node::new(country, banks.ashore(at), true),
                None => Node::new(country, at, false),
            };
            let nodes: Vec<Node> = road.iter().map(node).collect();
            let points = banks.respected(country, &meanders.through(country, road, &nodes));
            self.roads.push(run_off(country, points, &nodes));
        }
    }
}

impl Node {
    /// A course runs straight through the last millimetre, so a node on the cut moves inside that.
    fn new(country: &Country, at: Point, is_anchor: bool) -> Self {
        let inward = country.seams.place(at, 1.0).map(|place| -place.edge.outward);
        Self { at: at + inward.unwrap_or_default() * (country.seams.margin + 3.0), is_anchor, inward }
    }
}

fn inside_of_bend(waypoints: &[Point], index: usize) -> Vec2 {
    let around = waypoints[index.saturating_sub(1)].midpoint(waypoints[(index + 1).min(waypoints.len() - 1)]);
    let right = line::normal(waypoints, index);
    // Where there is no bend, rounding must not choose the side, or two maps of one land could differ.
    if right.dot(around - waypoints[index]) < -1e-6 { -right } else { right }
}

/// Whether a river that ends here, and meets no other, ends in a spring.
fn rises(country: &Country, end: Point) -> bool {
    let is_inland = country.land.bounds().inset(8.0 - 0.2 * country.cell).contains(end);
    is_inland && country.seams.allows(end, 0.0) && country.terrain_at(end) != Terrain::Water
}

/// The steps from one waypoint to the next. On a map there are always so many, and a change to one leg leaves the
/// points of the others as they were. It is a multiple of three, since some use every third point.
pub fn leg(country: &Country) -> usize {
    3 * (country.cell / STEP / 3.0).round().max(2.0) as usize
}

/// The same line with its points evenly spaced: on a map, between those nearest to each waypoint of `like`.
pub fn evened(country: &Country, points: &[Point], like: &[Point]) -> Vec<Point> {
    if country.seams.are_any() {
        return line::resample(points, STEP);
    }
    let (leg, mut even, mut rest) = (leg(country), vec![points[0]], points);
    for index in (leg..like.len()).step_by(leg) {
        let distance = |at: &usize| rest[*at].distance_squared(like[index]);
        let nearest = (1..rest.len().min(3 * leg)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let end = nearest.filter(|_| index + 1 < like.len()).unwrap_or(rest.len() - 1);
        even.extend_from_slice(&line::divide(&rest[..=end], leg)[1..]);
        rest = &rest[end..];
    }
    even
}

/// How a course winds at each place.
struct Meanders {
    swing: f64,
    loops: Noise,
    bends: Noise,
    swell: Noise,
}

impl Meanders {
    fn new(country: &Country, purpose: &str, swing: f64) -> Self {
        let (dice, size) = (&mut country.dice(purpose), country.cell / CELL);
        let [loops, bends, swell] = [115.0 * size, 330.0 * size, 90.0].map(|wavelength| Noise::new(dice, wavelength));
        Self { swing: swing * size, loops, bends, swell }
    }

    /// A smooth line past the nodes, which grows calm near anchors and ends.
    fn through(&self, country: &Country, waypoints: &[Point], nodes: &[Node]) -> Vec<Point> {
        let straight = spline(country, waypoints, nodes);
        let anchors = nodes.iter().filter(|node| node.is_anchor).chain([&nodes[0], &nodes[nodes.len() - 1]]);
        let held: Vec<Point> = anchors.map(|node| node.at).collect();
        let meander = |index: usize| {
            let at = straight[index];
            let to_cut = country.seams.place(at, country.cell).map_or(f64::MAX, |place| place.depth);
            let calm = held.iter().map(|anchor| anchor.distance(at)).fold(to_cut, f64::min);
            let wave = 0.72 * self.loops.at(at) + 0.5 * self.bends.at(at);
            let aside = self.swing * wave / (1.0 + 0.2 * wave * wave).sqrt();
            at + line::normal(&straight, index) * aside * ease(calm / (0.55 * country.cell))
        };
        let mut points: Vec<Point> = (0..straight.len()).map(meander).collect();
        line::relax(&mut points, 6);
        evened(country, &points, &points)
    }
}

/// Corners are cut by the waypoints and not the nodes, so that a node which steps aside moves no other.
fn spline(country: &Country, waypoints: &[Point], nodes: &[Node]) -> Vec<Point> {
    let last = nodes.len() - 1;
    let stop = |index: usize| match nodes[index] {
        Node { is_anchor: false, inward: None, .. } => eased(waypoints, index, 0.45),
        Node { at, .. } => at,
    };
    let stops: Vec<Point> = (0..=last).map(stop).collect();
    let heading = |index: usize| match nodes[index].inward {
        Some(inward) => inward * if index == 0 { 1.0 } else { -1.0 },
        None => -line::normal(&stops, index).turn_90(),
    };
    let mut points = vec![stops[0]];
    for index in 0..last {
        let (from, to) = (stops[index], stops[index + 1]);
        let pull = from.distance(to) * 0.36;
        let curve = CubicBez::new(from, from + heading(index) * pull, to - heading(index + 1) * pull, to);
        points.extend((1..=leg(country)).map(|step| curve.eval(step as f64 / leg(country) as f64)));
    }
    evened(country, &points, &points)
}

/// Carries a line straight on through the cut, at each end that reaches one.
fn run_off(country: &Country, mut points: Vec<Point>, nodes: &[Node]) -> Vec<Point> {
    let steps = ((country.seams.margin + country.land.bleed + 12.0) / STEP) as u32;
    for node in [nodes[nodes.len() - 1], nodes[0]] {
        if let Some(inward) = node.inward {
            points.extend((1..=steps).map(|step| node.at - inward * STEP * f64::from(step)));
        }
        points.reverse();
    }
    points
}

fn halves(country: &Country, points: &[Point], river: &Course<Point>, rises: [bool; 2], swell: Noise) -> Vec<f64> {
    let last = points.len() - 1;
    let taper = (1.4 * country.cell).min(0.8 * last as f64 * STEP);
    let half = |index: usize| {
        let stop = index as f64 / last as f64 * (river.stops.len() - 1) as f64;
        let width = mix(river_width(river, stop as usize), river_width(river, stop.ceil() as usize), stop.fract());
        let swell = 1.0 + 0.09 * swell.at(points[index]);
        let rising = [index, last - index].into_iter().zip(rises).filter(|&(_, is_spring)| is_spring);
        let grown = rising.map(|(steps, _)| (steps as f64 * STEP / taper).power(0.75)).fold(1.0, f64::min);
        let free = mix(SPRING, country.river_half(width) * swell, grown);
        country.seams.pin(points[index], free, 20.0, |_| country.river_half(RIVER_WIDTH))
    };
    (0..=last).map(half).collect()
}
