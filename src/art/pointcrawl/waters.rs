//! The waters that part the regions: one great river, its tributaries and their brooks, and a mere wherever four regions
//! meet. So each way crosses the water once: a diagonal one over a mere, and any other over a river.

use std::collections::BTreeMap;

use super::chart::{Chart, Meeting, winding};
use crate::art::sketch::{clipped, lump, rounded};
use crate::art::ways::swollen;
use crate::base::Sort;
use crate::base::geometry::{Affine, Corner, Point, Polygons, ease, line, mix};
use crate::scene::theme::crawl::{BANK, DEEPS, LEAST_RIVER, RIPPLES};
use crate::scene::theme::land::RULES_WATER;
use crate::scene::{Path, Scene, Shape, Stroke, Symbol, Theme, Tones};

/// How far the shallows reach from a bank.
const SHALLOWS: f64 = 1.7;
/// The width of a brook at its mouth, in points on the usual map.
const STREAM: f64 = 3.6;
const WIDEST: f64 = 13.0;
/// What the great river brings onto the map, where each corner adds 1.
const INFLOW: f64 = 14.0;
/// The least and the greatest radius of a mere.
const MERES: (f64, f64) = (14.0, 28.0);

/// From one corner to the next.
type Step = (i32, i32);

/// Along one border, downstream.
pub struct River {
    from: Meeting,
    course: Vec<Point>,
    /// Half its width at each point.
    halves: Vec<f64>,
    /// The point at which the regions on its two banks are joined.
    pub ford: Point,
}

/// The water at a corner.
struct Mere {
    /// The way that it leaves.
    outflow: Step,
    at: Point,
    radius: f64,
    shore: Polygons,
}

pub struct Waters<'a> {
    pub chart: &'a Chart,
    meres: BTreeMap<Meeting, Mere>,
    rivers: BTreeMap<(Meeting, Meeting), River>,
}

impl<'a> Waters<'a> {
    /// All flows north, and either east or west.
    pub fn new(chart: &'a Chart) -> Self {
        let (mut dice, columns, rows) = (chart.seed.dice("drainage"), chart.grid.columns, chart.grid.rows);
        let (across, up) = ((if dice.chance(0.5) { 1 } else { -1 }, 0), (0, -1));
        let ahead = |(x, y): Meeting| (if across.0 > 0 { columns - x } else { x }, y);
        let mut corners = Vec::from_iter(chart.all_corners());
        corners.order_by_key(|&corner| -ahead(corner).0 - ahead(corner).1);
        let mut waters = Self { chart, meres: BTreeMap::new(), rivers: BTreeMap::new() };
        for &corner in corners.iter().filter(|&&corner| chart.is_inland(corner)) {
            let (x, y) = ahead(corner);
            let outflow = if dice.chance(f64::from(x) / f64::from(x + y)) { across } else { up };
            waters.meres.insert(corner, Mere::new(corner, outflow, chart));
        }
        let first = if across.0 > 0 { 0 } else { columns };
        let source = if dice.chance(0.5) { (first + across.0, rows) } else { (first, rows - 1) };
        let mut gathered = BTreeMap::from([(source, INFLOW)]);
        for (from, step) in corners.into_iter().flat_map(|corner| [(corner, across), (corner, up)]) {
            let to = (from.0 + step.0, from.1 + step.1);
            if chart.is_inland(from) || chart.is_inland(to) {
                let is_fed = waters.meres.get(&from).is_none_or(|mere| mere.outflow == step);
                let flow = gathered.get(&from).filter(|_| is_fed).copied().unwrap_or(0.0);
                *gathered.entry(to).or_default() += flow + 0.5;
                waters.rivers.insert((from.min(to), from.max(to)), waters.lay_river(from, step, flow));
            }
        }
        waters
    }

    fn lay_river(&self, from: Meeting, step: Step, flow: f64) -> River {
        let (chart, to) = (self.chart, (from.0 + step.0, from.1 + step.1));
        let mut dice = chart.seed.at(from.0 + to.0, from.1 + to.1).dice("river");
        let (x, y) = from.max(to);
        let [near, far] = [(x - 1, y - 1), (x - step.0.abs(), y - step.1.abs())].map(|square| chart.hub(square));
        let ford = near.lerp(far, dice.between(0.47, 0.53)) + (far - near).turn_90() * dice.between(-0.06, 0.06);
        let width = swollen(flow, STREAM, 1.9, WIDEST);
        let knots = [chart.corner(from), ford, chart.corner(to)];
        let [straight, bent] = [0.0, 0.19 - 0.005 * width].map(|sway| winding(&knots, sway, &mut dice));
        // Near a mere it keeps straight, between the diagonal ways.
        let freedom = |at: Point| ease(at.distance(knots[0]).min(at.distance(knots[2])) / (52.0 * chart.scale()));
        let course = Vec::from_iter(straight.into_iter().zip(bent).map(|(at, aside)| at.lerp(aside, freedom(at))));
        let phase = dice.angle();
        let half = |index: usize| width * (1.0 + 0.13 * libm::sin(phase + 0.45 * index as f64)) * chart.scale() / 2.0;
        River { from, halves: (0..course.len()).map(half).collect(), course, ford }
    }

    pub fn river(&self, one: Meeting, other: Meeting) -> Option<&River> {
        self.rivers.get(&(one.min(other), one.max(other)))
    }

    /// Where the way from a corner to a `hub` has come ashore.
    pub fn landing(&self, corner: Meeting, hub: Point) -> Point {
        let Mere { at, radius, .. } = self.meres[&corner];
        at + (hub - at).normalize() * (radius + 4.0 * self.chart.scale()).max(27.0 * self.chart.scale())
    }

    /// A region's border, clockwise.
    pub fn border(&self, region: usize) -> Vec<Point> {
        let corners = self.chart.corners(region);
        let side = |side: usize| {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            match self.river(from, to) {
                Some(river) if river.from == from => river.course.clone(),
                Some(river) => river.course.iter().rev().copied().collect(),
                None => vec![self.chart.corner(from), self.chart.corner(to)],
            }
        };
        (0..4).flat_map(side).collect()
    }

    /// Discs that cover the water.
    pub fn discs(&self, least: f64) -> impl Iterator<Item = (Point, f64)> {
        let rivers = self.rivers.values().flat_map(move |river| {
            (0..river.course.len()).map(move |index| (river.course[index], river.half(index, least)))
        });
        let shores =
            self.meres.values().flat_map(|mere| mere.shore.rings()).flat_map(|ring| line::resample(&ring, 5.0));
        rivers.chain(shores.map(|at| (at, 0.0))).chain(self.meres.values().map(|mere| (mere.at, 0.7 * mere.radius)))
    }

    /// No river is narrower than `least`.
    pub fn all(&self, least: f64) -> Polygons {
        let band = |river: &River| {
            // It runs on a little past both ends, and so off the map.
            let (course, last) = (&river.course[..], river.course.len() - 1);
            let beyond = |end: usize, next: usize| {
                let reach = if self.chart.land.inset(-1.0).contains(course[end]) { 1.5 } else { WIDEST };
                course[end] + (course[end] - course[next]).normalize() * reach
            };
            let longer = [&[beyond(0, 1)], course, &[beyond(last, last - 1)]].concat();
            Polygons::polygon(&line::band(&longer, |index| river.half(index.clamp(1, last + 1) - 1, least)))
        };
        let rivers = Vec::from_iter(self.rivers.values().map(band));
        Polygons::union_all(rivers.iter().chain(self.meres.values().map(|mere| &mere.shore)))
    }

    pub fn draw(&self, theme: &Theme) -> Scene {
        let (tones, scale, mut scene) = (Tones::river(theme), self.chart.scale(), Scene::new());
        // Shrinking it again rounds the corners of each mouth.
        let water = self.all(theme.of(LEAST_RIVER) * scale).grown(2.5, Corner::Round).grown(-2.5, Corner::Round);
        scene.fill_and_stroke(edge(&water), tones.light, Stroke::new(tones.line, theme.of(BANK)));
        if let Some(tone) = theme.of(DEEPS) {
            scene.fill(edge(&water.grown(-SHALLOWS, Corner::Round)), tone(tones));
        }
        if let Some(tone) = theme.of(RIPPLES) {
            scene.stroke(self.ripples(theme.of(LEAST_RIVER) * scale), Stroke::new(tone(tones), 0.55));
        } else if theme.of(RULES_WATER) {
            scene.clipped(self.rules(Stroke::new(tones.line, 0.6)), edge(&water));
        }
        clipped(scene, self.chart.land)
    }

    /// Close, level waves over all the map.
    fn rules(&self, pen: Stroke) -> Scene {
        const GAP: f64 = 1.9;
        const HALF_WAVE: f64 = 3.2;
        let (land, mut wave, mut scene) = (self.chart.land, Path::new(), Scene::new());
        wave.move_to(Point::ZERO);
        for step in 0..=(land.width() / HALF_WAVE) as u32 {
            let (x, y) = (f64::from(step) * HALF_WAVE, if step % 2 == 0 { 1.1 } else { -1.1 });
            wave.quad_to(Point::new(x + HALF_WAVE / 2.0, y), Point::new(x + HALF_WAVE, 0.0));
        }
        let wave = Symbol::new(Shape::stroked(wave, pen).into());
        let rows = (0..=(land.height() / GAP) as u32).map(|row| land.y0 + f64::from(row) * GAP);
        rows.for_each(|y| scene.place(&wave, Affine::translate((land.x0, y))));
        scene
    }

    fn ripples(&self, least: f64) -> Path {
        let (scale, mut ripples) = (self.chart.scale(), Path::new());
        for river in self.rivers.values() {
            let course = line::resample(&river.course, 1.2 * scale);
            let half = river.halves[river.halves.len() / 2].max(least / 2.0);
            let ends = [course[0], course[course.len() - 1]];
            let is_stream = |at: Point| ends.iter().all(|end| end.distance(at) > 9.0 * scale);
            let reaches = course.chunks_exact(14).enumerate();
            for (index, reach) in reaches.filter(|(_, reach)| half > 2.4 * scale && is_stream(reach[5])) {
                let aside = (half - 3.0 * scale).max(0.0) * if index % 2 == 0 { 0.7 } else { -0.7 };
                let wave =
                    |at: usize| reach[at] + line::normal(reach, at) * (aside + 0.6 * libm::sin(1.25 * at as f64));
                ripples.add_polyline(&Vec::from_iter((2..10).map(wave)));
            }
        }
        ripples.snapped(0.1)
    }
}

impl River {
    /// Half its width at a point of its course.
    fn half(&self, index: usize, least: f64) -> f64 {
        self.halves[index].max(least / 2.0)
    }
}

impl Mere {
    fn new(corner: Meeting, outflow: Step, chart: &Chart) -> Self {
        let (mut dice, at) = (chart.seed.at(corner.0, corner.1).dice("mere"), chart.corner(corner));
        let radius = mix(MERES.0, MERES.1, dice.unit().powi(2)) * chart.scale();
        let shore = Polygons::from_curve(&rounded(&lump(at, 1.05 * radius, 9, 0.26, &mut dice)).to_curve(), 0.1);
        Self { outflow, at, radius, shore }
    }
}

fn edge(water: &Polygons) -> Path {
    Path::polygons(water.rings().map(|ring| line::simplify(&ring, 0.1))).snapped(0.1)
}
