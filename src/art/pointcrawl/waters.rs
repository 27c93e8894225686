//! The rivers that part the regions: one great river, its tributaries, and brooks that rise between the others.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};
use std::ops::RangeInclusive;

use kurbo::{CubicBez, ParamCurve};

use super::chart::{Chart, Meeting, next_to};
use super::crossing::Junction;
use crate::art::sketch::clipped;
use crate::art::ways::swollen;
use crate::base::geometry::{self, Point, Polygons, Vec2, ease, line};
use crate::model::pointcrawl::{Crawl, Edges};
use crate::scene::theme::dungeon::{WATER, WaterMark};
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Shape, Stroke, Theme, Tones};

/// A river is drawn through this many steps.
pub const STEPS: usize = 48;
/// The least width that floats a ferry.
const NAVIGABLE: f64 = 4.2;

/// Between the lines of ruled water.
const RULING: f64 = 1.45;
/// How far the shallows reach from a bank.
const SHALLOWS: f64 = 1.9;
/// The width of a brook at its mouth, in points on the usual map.
const STREAM: f64 = 2.4;
const WIDEST: f64 = 12.5;
/// The share of its border that lies above a brook's spring.
const WATERSHED: RangeInclusive<f64> = 0.2..=0.3;
/// What the great river brings onto the map, where each corner adds 1.
const INFLOW: f64 = 11.0;

/// From its upper or left end.
pub struct BorderRiver {
    pub course: Vec<Point>,
    /// Half its width at each point.
    pub halves: Vec<f64>,
    /// The point at which the regions on its two banks are joined.
    pub ford: usize,
    pub water: Polygons,
}

pub struct Waters<'a> {
    pub chart: &'a Chart,
    pub junctions: BTreeMap<Meeting, Junction>,
    rivers: BTreeMap<(Meeting, Meeting), BorderRiver>,
}

impl<'a> Waters<'a> {
    pub fn new(chart: &'a Chart, crawl: &Crawl) -> Self {
        let (drainage, grid) = (Outflows::new(chart), chart.grid);
        let junction = |corner: Meeting| {
            let widths = next_to(corner).map(|to| drainage.width(corner, to));
            (corner, Junction::new(corner, widths.into_iter().fold(0.0, f64::max) * chart.scale(), chart, crawl))
        };
        let junctions = chart.all_corners().filter(|&corner| chart.is_inland(corner)).map(junction).collect();
        let mut waters = Self { chart, junctions, rivers: BTreeMap::new() };
        for from in chart.all_corners() {
            for to in [(from.0 + 1, from.1), (from.0, from.1 + 1)] {
                let is_outer = chart.is_outer(from, to);
                if to.0 <= grid.columns && to.1 <= grid.rows && (!is_outer || grid.edges == Edges::Wrap) {
                    let river =
                        if is_outer { waters.dry_edge(from, to) } else { waters.lay_river(from, to, &drainage) };
                    waters.rivers.insert((from, to), river);
                }
            }
        }
        waters
    }

    /// Where ways leave a map that wraps. Their rivers lie beyond it.
    fn dry_edge(&self, from: Meeting, to: Meeting) -> BorderRiver {
        let [start, end] = [from, to].map(|corner| self.chart.corner(corner));
        let course = (0..=STEPS).map(|step| start.lerp(end, step as f64 / STEPS as f64)).collect();
        BorderRiver { course, halves: vec![0.5; STEPS + 1], ford: STEPS / 2, water: Polygons::default() }
    }

    /// The smaller a river is, the tighter it winds.
    fn lay_river(&self, from: Meeting, to: Meeting, drainage: &Outflows) -> BorderRiver {
        let (width, spring) = (drainage.width(from, to), drainage.spring(from, to, self.chart));
        let (chart, scale) = (self.chart, self.chart.scale());
        let mut dice = chart.seed.at(from.0 + to.0, from.1 + to.1).dice("river");
        let way = Vec2::new((to.0 - from.0).into(), (to.1 - from.1).into());
        let end = |corner, way| self.junctions.get(&corner).map_or((chart.corner(corner), way), |at| at.fork(way));
        let ((start, leaving), (end, returning)) = (end(from, way), end(to, -way));
        let length = start.distance(end);
        let curve = CubicBez::new(start, start + leaving * length / 4.0, end + returning * length / 4.0, end);
        let wavelength = (30.0 + 5.0 * width) * dice.between(0.85, 1.3) * scale;
        let waves =
            [(2.7, 0.04), (1.0, 0.085), (0.43, 0.04)].map(|(long, steep)| (long * wavelength, steep, dice.angle()));
        let share = |step: usize| step as f64 / STEPS as f64;
        let point = |step: usize| {
            let wave = |&(long, steep, phase): &(f64, f64, f64)| {
                long * steep * libm::sin(TAU * share(step) * length / long + phase)
            };
            let freedom = ease((libm::sin(PI * share(step)) * 1.1).min(1.0));
            curve.eval(share(step)) + (end - start).turn_90() / length * waves.iter().map(wave).sum::<f64>() * freedom
        };
        let course: Vec<Point> = (0..=STEPS).map(point).collect();

        let skew = |&step: &usize| line::normal(&course, step).dot(way).abs() + 1.5 * (share(step) - 0.5).abs();
        let ford = (STEPS / 3..=2 * STEPS / 3).min_by(|one, other| skew(one).total_cmp(&skew(other))).unwrap_or(0);
        let (phase, dry) = (dice.angle(), dice.between(*WATERSHED.start(), *WATERSHED.end()));
        // From 0 at a brook's spring to 1 at its mouth.
        let grown = |step: usize| match spring {
            Some(spring) => (if spring == from { share(step) } else { 1.0 - share(step) } - dry) / (1.0 - dry),
            None => 1.0,
        };
        let half = |step: usize| {
            let near = |place: usize, spread: f64| libm::exp(-((share(step) - share(place)) * length / spread).powi(2));
            let is_wet = |corner| chart.is_inland(corner) && spring != Some(corner);
            let mouth = |corner, place| if is_wet(corner) { 2.6 * near(place, 12.0 * scale) } else { 0.0 };
            let (own, swell) = (width * grown(step).max(0.0).sqrt(), 1.0 + 0.1 * libm::sin(phase + 13.0 * share(step)));
            let pool = (NAVIGABLE - own).max(0.0) * near(ford, 9.0 * scale) * (6.0 * grown(step)).clamp(0.0, 1.0);
            (own * swell + pool + mouth(from, 0) + mouth(to, STEPS)).max(0.3) * scale / 2.0
        };
        let halves: Vec<f64> = (0..=STEPS).map(half).collect();
        let wet = Vec::from_iter((0..=STEPS).filter(|&step| grown(step) >= 0.0));
        let wet = wet[0]..wet[wet.len() - 1] + 1;
        BorderRiver { water: water_along(&course[wet.clone()], &halves[wet]), course, halves, ford }
    }

    pub fn river(&self, one: Meeting, other: Meeting) -> Option<&BorderRiver> {
        self.rivers.get(&(one.min(other), one.max(other)))
    }

    /// A region's border, clockwise, with the room that the water or the frame takes at each point.
    pub fn border(&self, region: usize) -> Vec<(Point, f64)> {
        let corners = self.chart.corners(region);
        let side = |side: usize| {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let Some(river) = self.river(from, to) else {
                let dry = line::resample(&[from, to].map(|corner| self.chart.corner(corner)), 4.0);
                return dry.into_iter().map(|point| (point, 2.0)).collect();
            };
            let points = river.course.iter().copied().zip(river.halves.iter().copied());
            if from < to { points.collect::<Vec<_>>() } else { points.rev().collect() }
        };
        (0..4).flat_map(side).collect()
    }

    pub fn all(&self) -> Polygons {
        let rivers = self.rivers.values().map(|river| &river.water);
        Polygons::union_all(rivers.chain(self.junctions.values().map(|junction| &junction.water)))
    }

    pub fn draw(&self, theme: &Theme) -> Scene {
        let frame = self.chart.land;
        let water = self.all().intersection(&Polygons::rect(frame.inset(2.0 * SHALLOWS)));
        let (tones, mut scene) = (Tones::river(theme), Scene::new());
        let bank = Stroke::new(tones.line, theme.of(land::CRAWL_BANK));
        let shore = edge(&water);
        match theme.of(WATER) {
            WaterMark::Tint => {
                scene.fill(shore.clone(), tones.light);
                let deeps = (!theme.is_plain()).then(|| water.grown(-SHALLOWS, geometry::Corner::Round));
                deeps.into_iter().for_each(|deeps| scene.fill(edge(&deeps), tones.mid));
            }
            WaterMark::Rules => {
                let heights = (0..=(frame.y1 / RULING) as u32).map(|row| f64::from(row) * RULING);
                let rules = Path::polylines(heights.map(|y| [frame.x0, frame.x1].map(|x| Point::new(x, y))));
                scene.fill(shore.clone(), tones.light);
                scene.clipped(Shape::stroked(rules, Stroke::new(tones.line, 0.26)).into(), shore.clone());
            }
            WaterMark::Waves => {
                let deeps = edge(&water.grown(-2.0 * SHALLOWS, geometry::Corner::Round));
                scene.fill(shore.clone(), tones.light);
                // A broken line lets one click fill a river.
                scene.stroke(deeps, Stroke::new(tones.line, 0.35).dashed(&[7.0, 9.0, 3.0, 7.0]));
            }
        }
        scene.stroke(shore, bank);
        clipped(scene, frame)
    }
}

fn edge(water: &Polygons) -> Path {
    Path::polygons(water.rings().map(|ring| line::simplify(&ring, 0.1))).snapped(0.1)
}

/// It runs on a little past both ends, to meet whatever is there.
fn water_along(course: &[Point], halves: &[f64]) -> Polygons {
    let beyond = |end: usize, next: usize| course[end] + (course[end] - course[next]);
    let last = course.len() - 1;
    let longer = [&[beyond(0, 1)], course, &[beyond(last, last - 1)]].concat();
    Polygons::polygon(&line::band(&longer, |index| halves[index.clamp(1, last + 1) - 1]))
}

/// Which way the water runs, so that the borders of the regions read as one great river and its tributaries.
/// For each corner that drains, the corner that it drains to and how much it sends there.
struct Outflows(BTreeMap<Meeting, (Meeting, f64)>);

impl Outflows {
    fn new(chart: &Chart) -> Self {
        let (mut dice, columns, rows) = (chart.seed.dice("drainage"), chart.grid.columns, chart.grid.rows);
        let mut ends = match dice.chance(0.6) {
            true => [(dice.whole(1..=columns / 2), 0), (dice.whole(columns / 2 + 1..=columns).min(columns - 1), rows)],
            false => [(0, dice.whole(1..=rows / 2)), (columns, dice.whole(rows / 2 + 1..=rows).min(rows - 1))],
        };
        if dice.chance(0.5) {
            ends = ends.map(|(x, y)| (columns - x, y));
        }
        dice.shuffle(&mut ends);
        let [source, mouth] = ends;
        let distance = |(x, y): Meeting| (x - mouth.0).abs() + (y - mouth.1).abs();
        let mut corners: Vec<Meeting> = chart.all_corners().filter(|&at| at == source || chart.is_inland(at)).collect();
        corners.sort_by_key(|&corner| -distance(corner));
        let (mut received, mut drains) = (BTreeMap::from([(source, INFLOW)]), BTreeMap::new());
        for corner in corners {
            let is_lower = |&to: &Meeting| distance(to) < distance(corner) && (to == mouth || chart.is_inland(to));
            let lower: Vec<Meeting> = next_to(corner).into_iter().filter(is_lower).collect();
            let (to, flow) = (*dice.pick(&lower), 1.0 + received.get(&corner).unwrap_or(&0.0));
            *received.entry(to).or_default() += flow;
            drains.insert(corner, (to, flow));
        }
        Self(drains)
    }

    fn flow(&self, one: Meeting, other: Meeting) -> f64 {
        let flow = |from, to| self.0.get(&from).filter(|drain| drain.0 == to).map_or(0.0, |drain| drain.1);
        flow(one, other) + flow(other, one)
    }

    /// Of the river between two neighbouring corners.
    fn width(&self, one: Meeting, other: Meeting) -> f64 {
        swollen(self.flow(one, other), STREAM, 1.9, WIDEST)
    }

    /// Where no corner drains along a border, a brook rises near its higher end. So the waters branch like a tree, and
    /// close no ring.
    fn spring(&self, one: Meeting, other: Meeting, chart: &Chart) -> Option<Meeting> {
        let water = |corner| self.0.get(&corner).filter(|_| chart.is_inland(corner)).map_or(0.0, |drain| drain.1);
        (self.flow(one, other) == 0.0).then(|| if water(one) <= water(other) { one } else { other })
    }
}
