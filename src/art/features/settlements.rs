//! A village is loose and open, a town is packed inside a stockade, and a city inside a towered wall.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::roofs::{self, CLAY, Roofing, SLATE, THATCH};
use super::{Works, forts};
use crate::art::sketch::{gaps, lump, oblong, polar, rounded};
use crate::art::terrain::country::{FINE, FIRM};
use crate::base::Sort;
use crate::base::geometry::convex::{area, sides};
use crate::base::geometry::{Point, Vec2, line, unit_at};
use crate::scene::Path;

/// The bearings of the streets in order, once round: the roads, and lanes until no gap is wider than `widest`.
pub fn streets(works: &mut Works, widest: f64) -> Vec<f64> {
    let mut ways: Vec<f64> =
        works.roads.iter().map(|road| works.front + (road - works.front).rem_euclid(TAU)).collect();
    ways.push(works.front);
    ways.order_by(f64::total_cmp);
    ways.dedup_by(|later, earlier| *later - *earlier < 0.7);
    ways.retain(|way| way - works.front < TAU - 0.7);
    let mut all = Vec::new();
    for (from, to) in gaps(&ways) {
        let count = ((to - from) / widest).ceil();
        all.push(from);
        let lane = |lane| from + (to - from) * (lane as f64 + works.dice.between(-0.12, 0.12)) / count;
        all.extend((1..count as usize).map(lane));
    }
    all
}

/// How far `at` lies from the nearest street, and that street's bearing.
fn nearest_street(ways: &[f64], at: Point) -> (f64, f64) {
    let distance = |way: Vec2| at.distance((way * at.to_vec2().dot(way).max(0.0)).to_point());
    ways.iter().map(|&way| (distance(unit_at(way)), way)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// What sets one village apart from the next.
#[derive(Clone, Copy)]
struct Parish {
    /// The widest angle between two of its streets.
    widest: f64,
    houses: usize,
    /// No house stands nearer to its middle.
    green: f64,
    roofing: [Roofing; 3],
    has_chapel: bool,
}

const PARISHES: [Parish; 5] = [
    // At a crossroads.
    Parish { widest: 2.2, houses: 11, green: 10.0, roofing: [THATCH, THATCH, CLAY], has_chapel: false },
    // Along one street.
    Parish { widest: 3.3, houses: 9, green: 10.0, roofing: [CLAY, CLAY, CLAY], has_chapel: true },
    // Round a green with a pond.
    Parish { widest: 1.6, houses: 9, green: 21.0, roofing: [THATCH, CLAY, CLAY], has_chapel: true },
    // A few farms among their orchards.
    Parish { widest: 3.3, houses: 5, green: 10.0, roofing: [THATCH, THATCH, THATCH], has_chapel: false },
    // Of stone.
    Parish { widest: 2.9, houses: 8, green: 10.0, roofing: [SLATE, SLATE, THATCH], has_chapel: false },
];

pub fn village(works: &mut Works) {
    let parish = *works.dice.pick(&PARISHES);
    let ways = [streets(works, parish.widest), works.roads.to_vec()].concat();
    works.lay_lawn(32.0, 11, 0.12);
    if works.below.theme.is_coloured() {
        works.below.line(Path::polylines(ways.iter().map(|&way| [Point::ZERO, polar(way, 27.0)])), "yard", 6.0);
    }
    if parish.green > 20.0 {
        let pond = lump(polar(works.front + 0.8, 7.5), 6.5, 7, 0.2, works.dice);
        works.below.area(rounded(&pond), "water", FINE);
    } else {
        works.below.tint(Path::circle(Point::ZERO, 2.0 * parish.houses as f64), "yard");
        if works.roads.is_empty() {
            works.put("well", Point::ZERO, works.front, 1.0);
        }
    }

    let mut spots: Vec<Point> =
        (0..900).map(|_| polar(works.dice.angle(), works.dice.between(parish.green, 31.0))).collect();
    let cost = |at: &Point| nearest_street(&ways, *at).0 + 0.35 * at.to_vec2().length();
    // No cost is negative, so their bits are in their order.
    spots.order_by_key(|at| cost(at).to_bits());
    let mut taken: Vec<(Point, f64)> = Vec::new();
    for at in spots {
        let (distance, way) = nearest_street(&ways, at);
        let is_house = taken.len() < parish.houses && distance < 16.0;
        let room = if taken.is_empty() { 8.5 } else { 5.8 };
        if distance < room + 2.8 || taken.iter().any(|&(other, needs)| other.distance(at) < room + needs) {
            continue;
        }
        if is_house && taken.is_empty() && parish.has_chapel {
            works.put("chapel", at, way, 0.85);
        } else if is_house {
            homestead(works, at, way, taken.is_empty(), parish.roofing);
        } else if taken.len().is_multiple_of(3) {
            works.put("garden", at, way, 1.0);
        } else {
            let scale = works.dice.between(0.8, 1.15);
            works.plant(at, scale);
        }
        taken.push((at, room));
    }
}

fn homestead(works: &mut Works, at: Point, street: f64, is_hall: bool, roofings: [Roofing; 3]) {
    let dice = &mut *works.dice;
    let (length, width) = if is_hall { (17.0, 9.5) } else { (dice.between(9.5, 12.0), dice.between(6.5, 7.5)) };
    let turn = street + dice.bell(0.1) + if !is_hall && dice.chance(0.3) { FRAC_PI_2 } else { 0.0 };
    let roofing = *dice.pick(&roofings);
    works.below.tint(Path::circle(at, length * 0.62), "yard");
    roofs::hipped(&mut works.above, oblong(at, turn, length, width), roofing);
}

/// How a walled place is built up.
struct Quarter {
    plot: f64,
    street: f64,
    square: f64,
    roofing: [Roofing; 4],
    /// Its drawing, and the ground that this takes.
    landmark: (&'static str, f64),
}

pub fn town(works: &mut Works) {
    let ways = streets(works, 2.2);
    let bounds = lump(Point::ZERO, 35.5, 13, 0.035, works.dice);
    works.above.area(Path::polygon(&bounds), "yard", 0.0);
    let roofing = [CLAY, CLAY, CLAY, THATCH];
    let quarter = Quarter { plot: 52.0, street: 2.8, square: 8.0, roofing, landmark: ("chapel", 8.5) };
    build_up(works, &bounds, &ways, &quarter);
    let posts = line::resample(&line::closed(&bounds), 2.7).into_iter().skip(1);
    let stakes: Path = posts.filter(|&at| nearest_street(&ways, at).0 > 4.5).map(|at| Path::circle(at, 1.4)).collect();
    works.above.area(stakes, "timber", FINE);
    works.put("well", Point::ZERO, works.front, 1.0);
}

pub fn city(works: &mut Works) {
    let ways = streets(works, 1.5);
    let mut towers = Vec::new();
    for (from, to) in gaps(&ways) {
        let spans = ((to - from - 0.3) / 0.6).round().max(1.0);
        let tower =
            |index| polar(from + 0.15 + (to - from - 0.3) * index as f64 / spans, works.dice.between(38.0, 40.5));
        towers.extend((0..=spans as usize).map(tower));
    }
    works.above.area(Path::polygon(&towers), "yard", 0.0);
    let roofing = [CLAY, CLAY, CLAY, SLATE];
    let quarter = Quarter { plot: 27.0, street: 1.9, square: 5.5, roofing, landmark: ("minster", 10.5) };
    build_up(works, &towers, &ways, &quarter);
    let walls = sides(&towers).filter(|(a, b)| nearest_street(&ways, a.midpoint(*b)).0 > 3.0);
    forts::curtain(&mut works.above, Path::polylines(walls.map(|(a, b)| [a, b])), 2.2);
    for tower in towers {
        works.above.area(Path::circle(tower, 3.3), "stone", FIRM);
        works.above.area(Path::circle(tower, 1.5), "slate-shade", 0.0);
    }
    works.put("well", Point::ZERO, works.front, 0.8);
}

/// Fills the wedges between the streets with houses. The widest holds the landmark.
fn build_up(works: &mut Works, bounds: &[Point], ways: &[f64], quarter: &Quarter) {
    let inside: Vec<Point> = bounds.iter().map(|corner| corner.lerp(Point::ZERO, 0.095)).collect();
    let (mut plots, wedges) = (Vec::new(), gaps(ways));
    for &(from, to) in &wedges {
        let block = roofs::trimmed(&inside, Point::ZERO, unit_at(from + FRAC_PI_2), quarter.street);
        let block = roofs::trimmed(&block, Point::ZERO, unit_at(to - FRAC_PI_2), quarter.street);
        let block = roofs::trimmed(&block, Point::ZERO, unit_at(from.midpoint(to)), quarter.square);
        roofs::divide(block, quarter.plot, works.dice, &mut plots);
    }
    let (from, to) = wedges.into_iter().max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0))).unwrap_or_default();
    let ((landmark, close), bearing) = (quarter.landmark, from.midpoint(to));
    let site = polar(bearing, 19.5);
    plots.retain(|plot| plot.len() > 2 && roofs::middle(plot).distance(site) > close + 1.5);
    let (houses, greens): (Vec<_>, Vec<_>) =
        plots.into_iter().partition(|plot| roofs::takes_a_house(plot, quarter.plot));
    let kinds: Vec<Roofing> = houses.iter().map(|_| *works.dice.pick(&quarter.roofing)).collect();
    for roofing in [CLAY, THATCH, SLATE] {
        let alike: Vec<_> =
            houses.iter().zip(&kinds).filter(|(_, kind)| **kind == roofing).map(|(plot, _)| plot).collect();
        roofs::gabled(&mut works.above, &alike, roofing);
    }
    for green in greens.iter().filter(|green| area(green) > 12.0) {
        works.plant(roofs::middle(green), 0.55);
    }
    works.put(landmark, site, bearing, 1.0);
}
