//! Keeps roads off rivers, but for where they cross: there they go straight over, at a right angle.

use super::country::Country;
use super::windings::{STEP, Stream};
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Vec2, line};

/// A road this near to the middle of a river must take note of it.
const REACH: f64 = 40.0;
/// The straight road on either side of a bridge.
const APPROACH: f64 = 13.0;

/// The rivers, indexed by place.
pub struct Banks {
    reaches: Crowd<Reach>,
    /// From a bank to the middle of a road that follows it.
    verge: f64,
}

/// One point of a river.
#[derive(Clone, Copy)]
struct Reach {
    at: Point,
    right: Vec2,
    half: f64,
    river: usize,
}

impl Reach {
    fn aside(self, point: Point) -> f64 {
        (point - self.at).dot(self.right)
    }
}

impl Banks {
    pub fn of(rivers: &[Stream], country: &Country) -> Self {
        let mut reaches = Crowd::new(country.bounds, REACH);
        for (river, stream) in rivers.iter().enumerate() {
            for (index, (&at, &half)) in stream.points.iter().zip(&stream.halves).enumerate() {
                reaches.add(at, Reach { at, right: line::normal(&stream.points, index), half, river });
            }
        }
        Self { reaches, verge: country.road_half() + 7.0 }
    }

    fn nearest(&self, point: Point) -> Option<Reach> {
        self.reaches.nearest(point, REACH).map(|(_, &reach)| reach)
    }

    pub fn is_wet(&self, point: Point) -> bool {
        self.nearest(point).is_some_and(|reach| reach.at.distance(point) < reach.half + 0.5)
    }

    /// The point, or one near it that leaves room for a bridge.
    pub fn ashore(&self, point: Point) -> Point {
        self.nearest(point).map_or(point, |reach| reach.at + reach.right * (0.8 * REACH).copysign(reach.aside(point)))
    }

    /// The same road between the same ends, moved where it meets a river.
    pub fn respected(&self, road: Vec<Point>) -> Vec<Point> {
        let points: Vec<(Point, Option<Reach>)> = road.iter().map(|&point| (point, self.nearest(point))).collect();
        let mut moved = vec![road[0]];
        for run in points.chunk_by(|a, b| a.1.map(|reach| reach.river) == b.1.map(|reach| reach.river)) {
            let contact: Vec<(Point, Reach)> = run.iter().filter_map(|&(point, reach)| Some((point, reach?))).collect();
            if contact.is_empty() {
                moved.extend(run.iter().map(|&(point, _)| point));
            } else {
                self.pass(&contact, &mut moved);
            }
        }
        moved.push(road[road.len() - 1]);
        let mut moved = line::resample(&moved, STEP);
        line::relax(&mut moved, 12);
        line::resample(&moved, STEP)
    }

    /// A stretch beside one river keeps to the bank that it came by, and crosses once if it must leave by the other.
    fn pass(&self, contact: &[(Point, Reach)], road: &mut Vec<Point>) {
        let side = |&(point, reach): &(Point, Reach)| reach.aside(point).signum();
        let (coming, going) = (side(&contact[0]), side(&contact[contact.len() - 1]));
        let on_bank = |side: f64, &(point, reach): &(Point, Reach)| {
            point + reach.right * side * (reach.half + self.verge - side * reach.aside(point)).max(0.0)
        };
        if coming == going {
            return road.extend(contact.iter().map(|point| on_bank(coming, point)));
        }
        // The best place is near the road, where the river lies most squarely across its way.
        let way = (contact[contact.len() - 1].0 - contact[0].0).normalize();
        let merit = |&(point, reach): &(Point, Reach)| going * reach.right.dot(way) - 0.012 * reach.at.distance(point);
        let over = (0..contact.len()).max_by(|&a, &b| merit(&contact[a]).total_cmp(&merit(&contact[b]))).unwrap_or(0);
        let bridge = contact[over].1;
        let is_clear = |point: &Point| point.distance(bridge.at) > bridge.half + APPROACH + 18.0;
        road.extend(contact[..over].iter().map(|point| on_bank(coming, point)).filter(is_clear));
        road.extend([coming, going].map(|side| bridge.at + bridge.right * side * (bridge.half + APPROACH)));
        road.extend(contact[over..].iter().map(|point| on_bank(going, point)).filter(is_clear));
    }
}
