//! Where a way meets the water.

use std::iter::successors;

use super::chart::{is_diagonal, next_to};
use super::waters::{BorderRiver, STEPS, Waters};
use crate::base::geometry::{Point, Vec2, line};
use crate::model::Direction;

/// As seen from one of its banks.
pub struct Crossing {
    /// The near bank and the far one.
    pub banks: [Point; 2],
    /// The unit vector in which it crosses.
    pub heading: Vec2,
    /// Where a ferry lies, and the way that it points.
    pub mooring: (Point, Vec2),
    /// The shores of an island on the way.
    pub island: Option<[Point; 2]>,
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
        let aside = junction.axis * if junction.island.is_some() { 0.0 } else { 0.36 * junction.reach };
        let middle = if is_along { junction.centre } else { junction.centre + aside };
        let rivers = next_to(corner).map(|to| &river(corner, to).water);
        let is_wet = |point: &Point| [&junction.water].into_iter().chain(rivers).any(|water| water.contains(*point));
        // In long strides to the last that is wet, and then in short ones.
        let wade = |from: Point, stride: Vec2| {
            successors(Some(from), |&at| Some(at + stride).filter(is_wet)).last().unwrap_or(from)
        };
        let banks = [-heading, heading].map(|way| wade(wade(middle, way * 3.0), way * 0.6) + way * 0.6);
        let mooring = if is_along { junction.centre - aside * 1.2 } else { banks[0].midpoint(banks[1]) };
        let island = junction.island.map(|radius| [middle - heading * radius, middle + heading * radius]);
        Self { banks, heading, mooring: (mooring, heading), island }
    }

    /// Straight over, from the side that `centre` is on. A ferry lies along the stream.
    fn over(river: &BorderRiver, step: usize, centre: Point) -> Self {
        let (at, normal) = (river.course[step], line::normal(&river.course, step));
        let heading = normal * normal.dot(at - centre).signum();
        let banks = [-1.0, 1.0].map(|side| at + heading * side * river.halves[step]);
        Self { banks, heading, mooring: (at, normal.turn_90()), island: None }
    }
}
