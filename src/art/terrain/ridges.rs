//! The crests of a range: one peak in each cell, joined to its neighbours, with spurs that run out over its own ground.

use super::LandCell;
use super::mass::Mass;
use super::relief::stations;
use crate::art::sketch::gaps;
use crate::base::geometry::scatter::{Chances, Crowd};
use crate::base::geometry::{Bearing, Maths, Point, Rect, Vec2, mix, unit_at};
use crate::base::{Dice, Sort};
use crate::model::tile::{CELL, TileSide};
use crate::scene::theme::land;

/// Heights are those of a range on one-inch hexes.
const SADDLE: f64 = 26.0;
/// How far a range's foot may spread outside its ground.
pub const OVERHANG: f64 = 9.0;

/// A crooked line, from its high end.
pub struct Ridge {
    pub points: Vec<Point>,
    pub heights: Vec<f64>,
    pub is_spur: bool,
}

#[derive(Clone, Copy)]
struct Peak {
    at: Point,
    height: f64,
}

/// One peak's ridges. They depend on no other peak's, but only on where those stand.
struct Massif<'a> {
    mass: &'a Mass<'a>,
    peak: Peak,
    neighbours: Vec<Peak>,
    dice: Dice,
    /// The size of a cell, against a one-inch hex.
    size: f64,
    ridges: Vec<Ridge>,
    crests: Crowd<()>,
    /// Of the ridges that leave the peak.
    bearings: Vec<f64>,
}

/// A peak, with the saddles that join it to others, and the peaks round it.
pub struct Summit {
    pub at: Point,
    pub saddles: Vec<Point>,
    pub neighbours: Vec<Point>,
}

pub fn summits(mass: &Mass) -> Vec<Summit> {
    let summit = |massif: Massif| Summit {
        at: massif.peak.at,
        saddles: massif.ridges.iter().filter_map(|ridge| ridge.points.last().copied()).collect(),
        neighbours: massif.neighbours.iter().map(|peak| peak.at).collect(),
    };
    joined(mass).0.into_iter().map(summit).collect()
}

/// The massifs that show, with only the ridges between them, and all the peaks.
fn joined<'a>(mass: &'a Mass<'a>) -> (Vec<Massif<'a>>, Crowd<Peak>) {
    let (country, peaks) = (mass.country, peaks(mass));
    let mut crowd = Crowd::new(country.bounds, country.cell);
    peaks.iter().for_each(|&peak| crowd.add(peak.at, peak));
    let shown = peaks.into_iter().filter(|peak| country.painted.inset(0.6 * country.cell).contains(peak.at));
    let mut massifs: Vec<Massif> = shown.map(|peak| Massif::new(mass, peak, &crowd)).collect();
    massifs.iter_mut().for_each(|massif| massif.join(mass.chances("ridges")));
    (massifs, crowd)
}

pub fn grow(mass: &Mass) -> Vec<Ridge> {
    let (country, (mut massifs, peaks)) = (mass.country, joined(mass));
    let mut ridges = Vec::new();
    // Each climbs to a peak if one is near.
    for (crossing, outward) in across_cuts(mass) {
        let (start, height) = (crossing.points[0], crossing.heights[0]);
        let is_ahead = |massif: &&mut Massif| {
            let run = start - massif.peak.at;
            run.length() < 0.75 * country.cell && run.normalize().dot(outward) > 0.4
        };
        let distance = |massif: &Massif| massif.peak.at.distance(start);
        match massifs.iter_mut().filter(is_ahead).min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            Some(massif) if massif.is_open(massif.peak.at, start) => massif.descend(start, height),
            _ => {
                let mut outlier = Massif::new(mass, Peak { at: start, height }, &peaks);
                outlier.spur(start, height, (start - crossing.points[1]).bearing());
                ridges.extend(outlier.branched());
            }
        }
        ridges.push(crossing);
    }
    for mut massif in massifs {
        massif.radiate();
        ridges.extend(massif.branched());
    }
    ridges
}

/// A fixed ridge that crosses a cut. It dips and bends there, so that with its mirror image it makes a saddle.
#[derive(Clone, Copy)]
pub struct Saddle {
    offset: f64,
    height: f64,
    /// How far it moves along the side for each step away from the cut.
    slant: f64,
}

impl Saddle {
    pub fn all_on(mass: &Mass, side: TileSide) -> impl Iterator<Item = Self> {
        let shapes = [(25.0, -0.45), (18.0, 0.6), (27.0, -0.3), (19.0, -0.55)].into_iter().cycle();
        let all = stations(mass.country, 0.4 * mass.country.cell).zip(shapes);
        let saddles = all.map(|(offset, (height, slant))| Self { offset, height, slant });
        saddles.filter(move |saddle| mass.room_on_cut(side, saddle.offset, OVERHANG) > 14.0)
    }

    /// Its offset and height at a depth.
    pub fn at(self, depth: f64) -> (f64, f64) {
        let away = depth.abs().min(14.0);
        (self.offset + self.slant * away, self.height + 0.6 * away)
    }
}

fn peaks(mass: &Mass) -> Vec<Peak> {
    let (chances, size) = (mass.chances("peaks"), mass.country.cell / CELL);
    let peak = |cell: &LandCell| {
        let dice = &mut chances.at(cell.centre);
        let (at, room) = mass.stand(cell.centre, 0.13, (24.0 * size).min(27.0), dice);
        let height = dice.between(45.0, 53.0).min(1.65 * room / size.min(1.0));
        (room > 8.0 * size).then_some(Peak { at, height })
    };
    mass.cells().filter_map(peak).collect()
}

/// The fixed ridges that cross each cut, each with the way out of the tile.
fn across_cuts(mass: &Mass) -> Vec<(Ridge, Vec2)> {
    let (seams, mut ridges) = (&mass.country.seams, Vec::new());
    let depths = [seams.margin + 1.0, 0.0, -14.0, -40.0];
    for edge in &seams.edges {
        for (saddle, half) in Saddle::all_on(mass, edge.side).flat_map(|on| edge.halves().map(|half| (on, half))) {
            let points = depths.map(|depth| half * Point::new(saddle.at(depth).0, depth)).to_vec();
            let heights = depths.map(|depth| saddle.at(depth).1).to_vec();
            ridges.push((Ridge { points, heights, is_spur: false }, edge.outward));
        }
    }
    ridges
}

impl<'a> Massif<'a> {
    fn new(mass: &'a Mass<'a>, peak: Peak, peaks: &Crowd<Peak>) -> Self {
        let cell = mass.country.cell;
        Self {
            mass,
            peak,
            neighbours: peaks.near(peak.at, 1.6 * cell).map(|near| *near.1).filter(|own| own.at != peak.at).collect(),
            dice: mass.chances("ridges").at(peak.at),
            size: cell / CELL,
            ridges: Vec::new(),
            crests: Crowd::new(Rect::from_points(peak.at, peak.at).inset(cell), 16.0),
            bearings: Vec::new(),
        }
    }

    /// Of three peaks that are all near, the two furthest apart are not joined, so a range branches and does not mesh.
    fn join(&mut self, chances: Chances) {
        let own = self.peak;
        for other in self.neighbours.clone() {
            let (apart, middle) = (own.at.distance(other.at), own.at.midpoint(other.at));
            let is_nearer = |one: Point, other: Point| one.distance(other) < apart && self.is_open(one, other);
            let is_bypassed =
                |third: &Peak| third.at != other.at && is_nearer(own.at, third.at) && is_nearer(other.at, third.at);
            if apart < 135.0 * self.size && self.is_open(own.at, other.at) && !self.neighbours.iter().any(is_bypassed) {
                let saddle = middle + unit_at(chances.at(middle).angle()) * 8.0 * self.size;
                self.descend(saddle, SADDLE.min(0.8 * own.height.min(other.height)));
            }
        }
    }

    fn is_open(&self, from: Point, to: Point) -> bool {
        (1..10).all(|step| self.mass.room_beyond(from.lerp(to, f64::from(step) / 10.0), OVERHANG) > 8.0)
    }

    fn descend(&mut self, to: Point, low: f64) {
        self.bearings.push((to - self.peak.at).bearing());
        self.crooked((self.peak.at, self.peak.height), (to, low), false);
    }

    /// Spurs fill the wide angles between the ridges.
    fn radiate(&mut self) {
        let Peak { at, height } = self.peak;
        if self.bearings.is_empty() {
            self.bearings.push(self.dice.angle());
            self.spur(at, height, self.bearings[0]);
        }
        self.bearings.order_by(f64::total_cmp);
        for (from, to) in gaps(&self.bearings) {
            let count = ((to - from) / 1.35).round();
            for spur in 1..count as u32 {
                let bearing = mix(from, to, f64::from(spur) / count) + self.dice.bell(0.15);
                self.spur(at, height, bearing);
            }
        }
    }

    /// With side spurs that leave every ridge so far, to left and right in turn.
    fn branched(mut self) -> Vec<Ridge> {
        for index in 0..self.ridges.len() {
            let count = self.ridges[index].points.len();
            for corner in 3.min(count / 2 + 1)..count - 1 {
                let Ridge { points, heights, .. } = &self.ridges[index];
                let turn = self.dice.between(0.75, 1.25) * if corner % 2 == 0 { 1.0 } else { -1.0 };
                self.spur(points[corner], heights[corner], (points[count - 1] - points[0]).bearing() + turn);
            }
        }
        self.ridges
    }

    fn spur(&mut self, root: Point, height: f64, bearing: f64) {
        let (way, longest) = (unit_at(bearing), 1.6 * height * self.size);
        let gap = self.mass.country.theme.of(land::SPUR_GAP);
        let is_free = |&length: &f64| {
            let at = root + way * length;
            let has_room = self.mass.room_beyond(at, OVERHANG) > 3.0 && self.mass.country.seams.allows(at, 2.0);
            let own = at.distance(self.peak.at);
            let is_own = own < 72.0 * self.size
                && self.neighbours.iter().all(|other| other.at.distance(at) > own - 9.0 * self.size);
            length < longest && has_room && is_own && self.crests.near(at, gap.min(0.55 * length)).next().is_none()
        };
        let length = (3..).map(|step| 2.0 * f64::from(step)).take_while(is_free).last().unwrap_or_default();
        if length > 1.25 * gap * self.size.min(1.0).sqrt() {
            self.crooked((root, height), (root + way * length, (height - 0.8 * length / self.size).max(2.0)), true);
        }
    }

    fn crooked(&mut self, (from, high): (Point, f64), (to, low): (Point, f64), is_spur: bool) {
        let steps = (from.distance(to) / 6.0).round().max(2.0) as usize;
        let (side, bow) = ((to - from).turn_90() / from.distance(to).max(1.0), self.dice.bell(0.45) * steps as f64);
        let mut ridge = Ridge { points: Vec::new(), heights: Vec::new(), is_spur };
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            let kink = self.dice.between(0.1, 1.5) * if step % 2 == 0 { 1.0 } else { -1.0 };
            let aside = if step % steps == 0 { 0.0 } else { kink + 4.0 * bow * share * (1.0 - share) };
            let straight = from.lerp(to, share);
            ridge.points.push(straight + side * aside * self.mass.country.seams.freedom_at(straight, 6.0));
            ridge.heights.push(low + (high - low) * (1.0 - share).power(if is_spur { 1.0 } else { 1.2 }));
        }
        for pair in ridge.points.windows(2) {
            self.crests.add(pair[0].midpoint(pair[1]), ());
            self.crests.add(pair[1], ());
        }
        self.ridges.push(ridge);
    }
}
