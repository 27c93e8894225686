//! The rivers that part the regions: one great river, its tributaries, and brooks that rise between the others.
//!
//! Of the four borders at each corner, two bring water, one takes it away, and along the last a brook rises a little way
//! off. The fork lies away from that brook. So the two diagonal ways cross each other on dry land, and then each crosses
//! one river, on its own side of the fork.

use std::collections::BTreeMap;

use super::chart::{Chart, Meeting, STEPS, Square, winding};
use crate::art::sketch::{clipped, lump, rounded};
use crate::art::ways::swollen;
use crate::base::Sort;
use crate::base::geometry::{Affine, Corner, Point, Polygons, Vec2, line};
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

/// From one corner to the next.
type Step = (i32, i32);

/// Along one border, downstream.
pub struct River {
    from: Meeting,
    course: Vec<Point>,
    /// How many points of its course lie above its spring.
    dry: usize,
    /// Half its width at each point, before it is tapered.
    halves: Vec<f64>,
    /// The point at which the regions on its two banks are joined.
    pub ford: Point,
}

/// The waters at a corner.
struct Fork {
    /// The way that they leave.
    outflow: Step,
    /// Where the diagonal ways cross, above the fork and below it, each with the region that is beyond.
    fords: [(Square, Point); 2],
    at: Point,
}

pub struct Waters<'a> {
    pub chart: &'a Chart,
    forks: BTreeMap<Meeting, Fork>,
    rivers: BTreeMap<(Meeting, Meeting), River>,
}

impl<'a> Waters<'a> {
    /// All flows north, and either east or west: that keeps most fords from under the regions' names.
    pub fn new(chart: &'a Chart) -> Self {
        let (mut dice, columns, rows) = (chart.seed.dice("drainage"), chart.grid.columns, chart.grid.rows);
        let (across, up) = ((if dice.chance(0.5) { 1 } else { -1 }, 0), (0, -1));
        let ahead = |(x, y): Meeting| (if across.0 > 0 { columns - x } else { x }, y);
        let mut corners = Vec::from_iter(chart.all_corners());
        corners.order_by_key(|&corner| -ahead(corner).0 - ahead(corner).1);
        let mut waters = Self { chart, forks: BTreeMap::new(), rivers: BTreeMap::new() };
        for &corner in corners.iter().filter(|&&corner| chart.is_inland(corner)) {
            let (x, y) = ahead(corner);
            let steps = if dice.chance(f64::from(x) / f64::from(x + y)) { [across, up] } else { [up, across] };
            waters.forks.insert(corner, Fork::new(corner, steps, chart));
        }
        let first = if across.0 > 0 { 0 } else { columns };
        let source = if dice.chance(0.5) { (first + across.0, rows) } else { (first, rows - 1) };
        let mut gathered = BTreeMap::from([(source, INFLOW)]);
        for (from, step) in corners.into_iter().flat_map(|corner| [(corner, across), (corner, up)]) {
            let to = (from.0 + step.0, from.1 + step.1);
            if chart.is_inland(from) || chart.is_inland(to) {
                let is_fed = waters.forks.get(&from).is_none_or(|fork| fork.outflow == step);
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
        let (mut knots, dry) = match self.forks.get(&from) {
            Some(fork) if fork.outflow == step => (vec![fork.at, fork.fords[1].1], 0),
            Some(fork) => (vec![fork.at, chart.corner(from)], STEPS + STEPS / 2),
            None => (vec![chart.corner(from)], 0),
        };
        knots.push(ford);
        knots.extend(match self.forks.get(&to) {
            Some(fork) if fork.outflow == step => vec![fork.fords[0].1, fork.at],
            Some(fork) => vec![fork.at],
            None => vec![chart.corner(to)],
        });
        let width = swollen(flow, STREAM, 1.9, WIDEST);
        let course = winding(&knots, 0.11 - 0.004 * width, &mut dice);
        let phase = dice.angle();
        let half = |index: usize| width * (1.0 + 0.13 * libm::sin(phase + 0.45 * index as f64)) * chart.scale() / 2.0;
        River { from, halves: (0..course.len()).map(half).collect(), course, dry, ford }
    }

    pub fn river(&self, one: Meeting, other: Meeting) -> Option<&River> {
        self.rivers.get(&(one.min(other), one.max(other)))
    }

    /// Where the way from a corner to one of its regions crosses the water, if it does.
    pub fn ford_towards(&self, corner: Meeting, region: Square) -> Option<Point> {
        self.forks[&corner].fords.iter().find(|ford| ford.0 == region).map(|ford| ford.1)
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
        self.rivers.values().flat_map(move |river| {
            (river.dry..river.course.len()).map(move |index| (river.course[index], river.half(index, least)))
        })
    }

    /// No river is narrower than `least`, except where it rises.
    pub fn all(&self, least: f64) -> Polygons {
        let mut parts = Vec::new();
        for river in self.rivers.values() {
            let course = &river.course[river.dry..];
            // It runs on a little past both ends, to meet whatever is there.
            let last = course.len() - 1;
            let beyond = |end: usize, next: usize| {
                let reach = if self.chart.land.inset(-1.0).contains(course[end]) { 1.5 } else { WIDEST };
                course[end] + (course[end] - course[next]).normalize() * reach
            };
            let longer = [&[beyond(0, 1)], course, &[beyond(last, last - 1)]].concat();
            let half = |index: usize| river.half(river.dry + index.clamp(1, last + 1) - 1, least);
            parts.push(Polygons::polygon(&line::band(&longer, half)));
            let mut dice = self.chart.seed.at(river.from.0, river.from.1).dice("pool");
            let pool = lump(course[0], 1.15 * half(0), 7, 0.16, &mut dice);
            parts.push(Polygons::from_curve(&rounded(&pool).to_curve(), 0.1));
        }
        Polygons::union_all(&parts)
    }

    pub fn draw(&self, theme: &Theme) -> Scene {
        let (tones, scale, mut scene) = (Tones::river(theme), self.chart.scale(), Scene::new());
        // Shrinking it again rounds the crotch of each fork.
        let water = self.all(theme.of(LEAST_RIVER) * scale).grown(2.5, Corner::Round).grown(-2.5, Corner::Round);
        scene.fill_and_stroke(edge(&water), tones.light, Stroke::new(tones.line, theme.of(BANK)));
        if let Some(tone) = theme.of(DEEPS) {
            scene.fill(edge(&water.grown(-SHALLOWS, Corner::Round)), tone(tones));
        }
        if let Some(tone) = theme.of(RIPPLES) {
            scene.stroke(self.ripples(theme.of(LEAST_RIVER) * scale), Stroke::new(tone(tones), 0.55));
        } else if theme.of(RULES_WATER) {
            scene.clipped(self.rules(Stroke::new(tones.line, 0.55)), edge(&water));
        }
        clipped(scene, self.chart.land)
    }

    /// Close, level waves over all the map.
    fn rules(&self, pen: Stroke) -> Scene {
        const GAP: f64 = 2.1;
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
        let diagonal = self.forks.values().flat_map(|fork| fork.fords.map(|ford| ford.1));
        let fords = Vec::from_iter(self.rivers.values().map(|river| river.ford).chain(diagonal));
        for river in self.rivers.values() {
            let course = line::resample(&river.course[river.dry..], 1.2 * scale);
            let half = river.halves[river.halves.len() / 2].max(least / 2.0);
            let reaches = course.chunks_exact(10).enumerate().skip(if river.dry > 0 { 2 } else { 0 });
            // A way has white water round it, even where a casing would breach the banks and let paint out.
            let is_clear = |reach: &[Point]| fords.iter().all(|ford| ford.distance(reach[5]) > 13.0 * scale);
            for (index, reach) in reaches.filter(|(_, reach)| half > 2.4 * scale && is_clear(reach)) {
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
    /// Half its width at a point of its course. A brook tapers to its spring.
    fn half(&self, index: usize, least: f64) -> f64 {
        let grown = if self.dry > 0 { ((index - self.dry) as f64 / 7.0).min(1.0) } else { 1.0 };
        self.halves[index].max(least / 2.0) * (0.15 + 0.85 * grown * (2.0 - grown))
    }
}

impl Fork {
    fn new(corner: Meeting, [outflow, brook]: [Step; 2], chart: &Chart) -> Self {
        let (mut dice, crossroads) = (chart.seed.at(corner.0, corner.1).dice("fork"), chart.corner(corner));
        let fords = [-1, 1].map(|side| {
            let (x, y) = (side * outflow.0 - brook.0, side * outflow.1 - brook.1);
            let region = (corner.0 + x.min(0), corner.1 + y.min(0));
            // A region's name hangs below its hub.
            let share = if y < 0 { dice.between(0.26, 0.3) } else { dice.between(0.31, 0.37) };
            (region, crossroads.lerp(chart.hub(region), share))
        });
        let away = Vec2::new(brook.0.into(), brook.1.into()) * -3.0 * chart.scale();
        Self { outflow, fords, at: fords[0].1.lerp(fords[1].1, 0.55) + away }
    }
}

fn edge(water: &Polygons) -> Path {
    Path::polygons(water.rings().map(|ring| line::simplify(&ring, 0.1))).snapped(0.1)
}
