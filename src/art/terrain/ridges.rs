//! The crests of a range: a tree that joins one peak in each cell, with spurs that run out until they meet something.

use pathfinding::undirected::kruskal::kruskal_indices;

use super::mass::Mass;
use super::relief::stations;
use crate::art::sketch::gaps;
use crate::base::Dice;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Bearing, Maths, Point, mix, unit_at};
use crate::model::tile::{CELL, TileSide};

/// Heights are those of a range on one-inch hexes.
const SADDLE: f64 = 26.0;
const SPUR_GAP: f64 = 12.0;
/// How far a range's foot may spread outside its ground.
pub const OVERHANG: f64 = 9.0;

/// A crooked line, from its high end.
pub struct Ridge {
    pub points: Vec<Point>,
    pub heights: Vec<f64>,
    pub is_spur: bool,
}

struct Peak {
    at: Point,
    height: f64,
    /// The bearings of the ridges that leave it.
    bearings: Vec<f64>,
}

struct Range<'a> {
    mass: &'a Mass<'a>,
    dice: Dice,
    /// The size of a cell, against a one-inch hex.
    size: f64,
    ridges: Vec<Ridge>,
    crests: Crowd<()>,
}

pub fn grow(mass: &Mass) -> Vec<Ridge> {
    let (country, ridges) = (mass.country, Vec::new());
    let crests = Crowd::new(country.bounds, 16.0);
    let mut range = Range { mass, dice: mass.dice("ridges"), size: country.cell / CELL, ridges, crests };
    let mut peaks = range.peaks();
    if !country.separate {
        range.join(&mut peaks);
        range.cross_cuts(&mut peaks);
    }
    peaks.iter_mut().for_each(|peak| range.radiate(peak));
    range.branch();
    range.ridges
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

impl Range<'_> {
    fn peaks(&mut self) -> Vec<Peak> {
        let (mass, country) = (self.mass, self.mass.country);
        let cells = country.land.cells.iter().filter(|cell| cell.terrain == mass.terrain && cell.bare.is_none());
        let room = |at: Point| {
            let depth = country.seams.place(at, country.cell).map_or(f64::MAX, |place| 0.95 * place.depth);
            mass.room_beyond(at, OVERHANG).min(depth)
        };
        let mut peaks: Vec<Peak> = Vec::new();
        for cell in cells {
            // It stands near the middle of its cell, unless a river, a road or the cut is in the way.
            let reaches =
                [if country.separate { 4.0 } else { 13.0 }, 22.0, 22.0, 22.0, 33.0, 33.0, 33.0, 33.0, 33.0, 33.0];
            let tries = reaches.map(|reach| cell.centre + unit_at(self.dice.angle()) * reach * self.size);
            let score = |at: &Point| room(*at).min(24.0 * self.size) - 0.05 * at.distance(cell.centre);
            let at = tries.into_iter().max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(cell.centre);
            if room(at) > 8.0 * self.size {
                let tallest = if country.separate { 48.0 } else { 53.0 };
                let height = (tallest - self.dice.between(0.0, 8.0)).min(1.65 * room(at) / self.size.min(1.0));
                peaks.push(Peak { at, height, bearings: Vec::new() });
            }
        }
        peaks
    }

    /// By the shortest ridges that connect them all.
    fn join(&mut self, peaks: &mut [Peak]) {
        let (mut crowd, mut pairs) = (Crowd::new(self.mass.country.bounds, self.mass.country.cell), Vec::new());
        for (index, peak) in peaks.iter().enumerate() {
            let near = crowd.near(peak.at, 135.0 * self.size).filter(|&(other, _)| self.is_open(peak.at, other));
            pairs.extend(near.map(|(at, &other)| (other, index, (at.distance(peak.at) * 100.0) as u32)));
            crowd.add(peak.at, index);
        }
        for (one, other, _) in kruskal_indices(peaks.len(), pairs) {
            let aside = unit_at(self.dice.angle()) * 8.0 * self.size;
            let saddle = peaks[one].at.midpoint(peaks[other].at) + aside;
            let height = SADDLE.min(0.8 * peaks[one].height.min(peaks[other].height));
            [one, other].into_iter().for_each(|end| self.descend(&mut peaks[end], saddle, height));
        }
    }

    fn is_open(&self, from: Point, to: Point) -> bool {
        (1..10).all(|step| self.mass.room_beyond(from.lerp(to, f64::from(step) / 10.0), OVERHANG) > 8.0)
    }

    /// Fixed ridges cross each cut, and climb to a peak if one is near.
    fn cross_cuts(&mut self, peaks: &mut [Peak]) {
        let (mass, seams) = (self.mass, &self.mass.country.seams);
        for edge in &seams.edges {
            for (saddle, half) in Saddle::all_on(mass, edge.side).flat_map(|on| edge.halves().map(|half| (on, half))) {
                let depths = [seams.margin + 1.0, 0.0, -14.0, -40.0];
                let points = depths.map(|depth| half * Point::new(saddle.at(depth).0, depth));
                let (start, heights) = (points[0], depths.map(|depth| saddle.at(depth).1));
                self.add(Ridge { points: points.to_vec(), heights: heights.to_vec(), is_spur: false });
                let is_ahead = |peak: &&mut Peak| {
                    let run = start - peak.at;
                    run.length() < 75.0 * self.size && run.normalize().dot(edge.outward) > 0.4
                };
                let distance = |peak: &Peak| peak.at.distance(start);
                match peaks.iter_mut().filter(is_ahead).min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                    Some(peak) if self.is_open(peak.at, start) => self.descend(peak, start, heights[0]),
                    _ => self.spur(start, heights[0], (start - points[1]).bearing()),
                }
            }
        }
    }

    fn descend(&mut self, peak: &mut Peak, to: Point, low: f64) {
        peak.bearings.push((to - peak.at).bearing());
        self.crooked((peak.at, peak.height), (to, low), false);
    }

    /// Spurs fill the wide angles between a peak's ridges.
    fn radiate(&mut self, peak: &mut Peak) {
        if peak.bearings.is_empty() {
            peak.bearings.push(self.dice.angle());
            self.spur(peak.at, peak.height, peak.bearings[0]);
        }
        peak.bearings.sort_by(f64::total_cmp);
        for (from, to) in gaps(&peak.bearings) {
            let count = ((to - from) / 1.35).round();
            for spur in 1..count as u32 {
                let bearing = mix(from, to, f64::from(spur) / count) + self.dice.bell(0.15);
                self.spur(peak.at, peak.height, bearing);
            }
        }
    }

    /// Side spurs leave every ridge so far, to left and right in turn.
    fn branch(&mut self) {
        for index in 0..self.ridges.len() {
            let count = self.ridges[index].points.len();
            for corner in 3.min(count / 2 + 1)..count - 1 {
                let Ridge { points, heights, .. } = &self.ridges[index];
                let turn = self.dice.between(0.75, 1.25) * if corner % 2 == 0 { 1.0 } else { -1.0 };
                self.spur(points[corner], heights[corner], (points[count - 1] - points[0]).bearing() + turn);
            }
        }
    }

    fn spur(&mut self, root: Point, height: f64, bearing: f64) {
        let (way, longest) = (unit_at(bearing), 1.6 * height * self.size);
        let is_free = |&length: &f64| {
            let at = root + way * length;
            let has_room = self.mass.room_beyond(at, OVERHANG) > 3.0 && self.mass.country.seams.allows(at, 2.0);
            length < longest && has_room && self.crests.near(at, SPUR_GAP.min(0.55 * length)).next().is_none()
        };
        let length = (3..).map(|step| 2.0 * f64::from(step)).take_while(is_free).last().unwrap_or_default();
        if length > 15.0 * self.size.min(1.0).sqrt() {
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
        self.add(ridge);
    }

    fn add(&mut self, ridge: Ridge) {
        for pair in ridge.points.windows(2) {
            self.crests.add(pair[0].midpoint(pair[1]), ());
            self.crests.add(pair[1], ());
        }
        self.ridges.push(ridge);
    }
}
