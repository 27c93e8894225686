//! Roads and their bridges. Roads keep off rivers, but for where they cross: there they go straight over.

use super::Tones;
use super::country::{BOLD, Country, FIRM};
use super::windings::{Stream, Windings, evened, leg};
use super::window::curves;
use crate::art::ways::{Cased, draw_network, parapet};
use crate::base::geometry::Bearing;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Affine, Point, Vec2, line, pose};
use crate::scene::theme::land::{self, RoadBand};
use crate::scene::{Cap, Path, Scene, Stroke};

/// From one dash to the next.
const PERIOD: f64 = 8.5;
/// A road this near to the middle of a river must take note of it.
const REACH: f64 = 40.0;
/// The straight road on either side of a bridge.
const APPROACH: f64 = 13.0;

pub fn paint(country: &Country, courses: &Windings, scene: &mut Scene) {
    let (tones, width) = (Tones::road(country.theme), 2.0 * country.road_half());
    // On a map each leg has dashes of its own, which no change elsewhere can move.
    let piece = if country.seams.are_any() { usize::MAX / 2 } else { leg(country) };
    let pieces = courses.roads.iter().flat_map(|road| line::pieces(road, piece)).map(|piece| curves(&[piece.to_vec()]));
    let bands = match country.theme.of(land::ROAD_BAND) {
        RoadBand::Tinted => Some([(tones.mid, width + 0.4), (tones.ground, width - 0.4)]),
        RoadBand::Edged => {
            Some([(tones.line, width + FIRM), (tones.ground, width + FIRM - 2.0 * FIRM.max(country.thinnest()))])
        }
        RoadBand::Absent => None,
    };
    if let Some([edge, band]) = bands.map(|bands| bands.map(|(colour, width)| country.pen(colour, width))) {
        let pens = Cased { band: Some(edge), line: band };
        draw_network(scene, pieces.map(|piece| (piece, pens.clone())).collect());
    }
    let (banks, pen) =
        (Banks::of(&courses.rivers, country), country.pen(tones.line, country.theme.of(land::ROAD_DASH)));
    for road in &courses.roads {
        line::pieces(road, piece).for_each(|piece| scene.stroke(curves(&dashes(country, piece)), pen.clone()));
    }
    for points in courses.roads.iter().map(|road| line::locally(road, |stretch| line::resample(stretch, 1.0))) {
        line::spans(&points, |point| banks.is_wet(point)).for_each(|span| bridge(country, scene, span));
    }
}

/// Spaced so that the middle of a dash lies on each cut.
fn dashes(country: &Country, road: &[Point]) -> Vec<Vec<Point>> {
    let mut inside = road.to_vec();
    let mut outside = Vec::new();
    for _ in 0..2 {
        inside.reverse();
        let Some(place) = inside.last().and_then(|&end| country.seams.place(end, 0.0)) else { continue };
        let at = |depth: f64| place.edge.halves()[0] * Point::new(0.0, depth);
        inside.truncate(inside.iter().rposition(|&point| country.seams.allows(point, 0.0)).map_or(0, |last| last + 1));
        inside.push(at(0.0));
        let middles = (0..=(-place.depth / PERIOD) as u32).map(|dash| -PERIOD * f64::from(dash));
        outside.extend(middles.map(|depth| vec![at(depth - PERIOD / 4.0), at(depth + PERIOD / 4.0)]));
    }
    let length = line::length(&inside);
    let quarters = line::divide(&inside, 4 * (length / PERIOD).round().max(1.0) as usize);
    let whole = quarters.get(if country.seams.are_any() { 3 } else { 1 }..).unwrap_or_default().as_chunks::<4>().0;
    whole.iter().map(|quarters| quarters[..3].to_vec()).chain(outside).collect()
}

/// A deck between two parapets that splay at their ends.
fn bridge(country: &Country, scene: &mut Scene, [from, to]: [Point; 2]) {
    let (tones, frame) = (Tones::road(country.theme), pose(from.midpoint(to), (to - from).bearing(), 1.0));
    let (long, wide) = (from.distance(to) / 2.0 + 3.5, country.road_half() + 0.7);
    let deck = Path::polyline(&[Point::new(-long - 1.0, 0.0), Point::new(long + 1.0, 0.0)]).transformed(frame);
    scene.stroke(deck, Stroke { cap: Cap::Butt, ..Stroke::new(tones.light, 2.0 * wide) });
    for side in [frame, frame * Affine::FLIP_Y] {
        let parapet = parapet(Point::new(long, wide), Vec2::new(2.8, 2.4));
        scene.stroke(parapet.transformed(side), country.pen(country.theme.ink(), BOLD));
    }
}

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
    pub fn respected(&self, country: &Country, road: &[Point]) -> Vec<Point> {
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
        let mut moved = evened(country, &moved, road);
        line::relax(&mut moved, 12);
        evened(country, &moved, &moved)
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
