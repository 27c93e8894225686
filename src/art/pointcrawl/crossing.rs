//! Where a way meets the water, and where the rivers meet.

use crate::base::geometry::unit_at;
use std::f64::consts::{FRAC_PI_4, TAU};
use std::iter::successors;

use super::chart::{Chart, Meeting, is_diagonal, next_to};
use super::waters::{BorderRiver, STEPS, Waters};
use crate::base::geometry::{Point, Polygons, Vec2, line, pose};
use crate::model::pointcrawl::Crawl;
use crate::model::{Direction, Way};

/// As seen from one of its banks.
pub struct Crossing {
    /// The near bank and the far one.
    pub banks: [Point; 2],
    /// The unit vector in which it crosses.
    pub heading: Vec2,
    /// Where a ferry lies.
    pub mooring: Point,
}

impl Crossing {
    pub fn new(region: usize, direction: Direction, waters: &Waters) -> Self {
        let (chart, (right, down)) = (waters.chart, direction.step());
        let (corners, side) = (chart.corners(region), direction as usize / 2);
        let [before, corner, after] = [0, 1, 2].map(|step| corners[(side + step) % 4]);
        let (way, centre) = (Vec2::new(right.into(), down.into()), chart.centre(region));
        let river = |one, other| waters.river(one, other).expect("a way crosses a river");
        if !is_diagonal(direction) {
            return Self::over(river(before, corner), river(before, corner).ford, centre);
        }
        let Some(junction) = waters.junctions.get(&corner) else {
            // It leaves a map that wraps, a little short of the corner, where it would meet another.
            let other = if chart.is_outer(before, corner) { before } else { after };
            return Self::over(river(corner, other), if corner < other { STEPS / 6 } else { STEPS * 5 / 6 }, centre);
        };
        let is_along = junction.axis.dot(way).abs() > junction.axis.cross(way).abs();
        let axis = if is_along { junction.axis } else { junction.axis.turn_90() };
        let heading = axis * axis.dot(way).signum();
        // The two ways keep to opposite halves of the reach, so that their signs do not meet.
        let aside = junction.axis * if junction.is_crossroads { 0.0 } else { 0.45 * junction.reach };
        let middle = if is_along { junction.centre } else { junction.centre + aside };
        let rivers = next_to(corner).map(|to| &river(corner, to).water);
        let is_wet = |point: &Point| [&junction.water].into_iter().chain(rivers).any(|water| water.contains(*point));
        // In long strides to the last that is wet, and then in short ones.
        let wade = |from: Point, stride: Vec2| {
            successors(Some(from), |&at| Some(at + stride).filter(is_wet)).last().unwrap_or(from)
        };
        let banks = [-heading, heading].map(|way| wade(wade(middle, way * 3.0), way * 0.6) + way * 0.6);
        let mooring = if is_along { junction.centre - aside } else { banks[0].midpoint(banks[1]) };
        Self { banks, heading, mooring }
    }

    /// Straight over, from the side that `centre` is on.
    fn over(river: &BorderRiver, step: usize, centre: Point) -> Self {
        let (at, normal) = (river.course[step], line::normal(&river.course, step));
        let heading = normal * normal.dot(at - centre).signum();
        let banks = [-1.0, 1.0].map(|side| at + heading * side * river.halves[step]);
        Self { banks, heading, mooring: at }
    }
}

/// Where four regions meet. The rivers join in two forks with a reach of water between them, so one diagonal way
/// crosses the reach and the other sails along it. Two roads cross over a round pool instead.
pub struct Junction {
    pub centre: Point,
    /// The unit vector along the reach. It points east of north or south.
    pub axis: Vec2,
    /// From the centre to each fork.
    pub reach: f64,
    pub water: Polygons,
    pub is_crossroads: bool,
}

impl Junction {
    /// `river` is the width of the widest that comes to it.
    pub fn new(corner: Meeting, river: f64, chart: &Chart, crawl: &Crawl) -> Self {
        let (mut dice, scale) = (chart.seed.at(corner.0, corner.1).dice("junction"), chart.scale());
        let region = |left: i32, up: i32| ((corner.1 - up) * chart.grid.columns + corner.0 - left + 1) as usize;
        let has_road = |one, other| crawl.path(one, other).is_some_and(|path| path.way() == Way::Road);
        let (falling_road, rising_road) = (has_road(region(1, 1), region(0, 0)), has_road(region(1, 0), region(0, 1)));
        let is_crossroads = falling_road && rising_road;
        let is_lake = !falling_road && !rising_road && dice.chance(0.25);
        let rises = falling_road || (!rising_road && dice.chance(0.5));
        let angle = if rises { -FRAC_PI_4 } else { FRAC_PI_4 } + dice.between(-0.25, 0.25);
        let (reach, length, breadth) = if is_crossroads {
            (5.0 * scale, 12.0 * scale, 12.0 * scale)
        } else {
            let reach = dice.between(18.0, 23.0) * scale;
            let breadth = if is_lake { dice.between(11.0, 15.0) * scale } else { (river / 2.0 + 0.6).max(3.8 * scale) };
            (reach, reach + if is_lake { 7.0 } else { 3.0 } * scale, breadth)
        };
        let (centre, roughness) = (chart.corner(corner), if is_lake { 1.0 } else { 0.45 });
        let mut blot = |length: f64, breadth: f64| {
            let waves = [(3.0, 0.12), (5.0, 0.08), (8.0, 0.04)].map(|(turns, size)| (turns, size, dice.angle()));
            let edge = |step: u32| {
                let turn = f64::from(step) * TAU / 64.0;
                let swell: f64 = waves.iter().map(|(turns, size, phase)| size * libm::sin(turns * turn + phase)).sum();
                let (sin, cos) = libm::sincos(turn);
                let (x, y) =
                    (cos * length * (1.0 + 0.4 * roughness * swell), sin * breadth * (1.0 + roughness * swell));
                pose(centre, angle, 1.0) * Point::new(x, y)
            };
            Polygons::polygon(&(0..64).map(edge).collect::<Vec<_>>())
        };
        Self { centre, axis: unit_at(angle), reach, water: blot(length, breadth), is_crossroads }
    }

    /// Where the river that leaves towards `way` starts, and the unit vector in which it does.
    pub fn fork(&self, way: Vec2) -> (Point, Vec2) {
        let outward = self.axis * self.axis.dot(way).signum();
        let aside = outward.turn_90() * outward.cross(way).signum();
        (self.centre + outward * self.reach, (outward + aside * 1.4).normalize())
    }
}
