//! Rivers and lakes. All their banks are drawn before any of their water, so they share one shore.

use super::Tones;
use super::country::{BOLD, Country, FINE, FIRM, HAIR, Manner};
use super::crayon;
use super::mass::{Mass, Sowing, stamp};
use super::windings::{Stream, leg};
use super::window::{Window, curves, rounded, stack};
use crate::base::geometry::field::Field;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Point, ease, line, rotation_by};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Shape};

const SHORE: f64 = 1.1 * FIRM;
/// For each line that follows a shore: its distance from it, and the level of a noise below which it is broken.
const RIPPLES: [(f64, f64); 4] = [(2.8, -9.0), (6.5, -0.9), (11.5, -0.2), (18.0, 0.5)];
/// Where water is ruled, its distances from the shore.
const SHORE_LINES: [f64; 2] = [2.5, 5.0];

pub fn paint(country: &Country, rivers: &[Stream], lake: Option<&Mass>) -> Scene {
    let (tones, water, mut scene) = (Tones::river(country.theme), country.tones(Terrain::Water), Scene::new());
    let near = country.painted.inset(country.cell);
    let pieces = rivers.iter().flat_map(|river| Piece::all_of(river, leg(country)));
    let pieces: Vec<Piece> = pieces.filter(|piece| near.contains(piece.points[0])).collect();
    let (shores, is_rich) = (lake.map(shores).unwrap_or_default(), country.manner == Manner::Rich);
    if country.theme.is_coloured() && is_rich {
        let beach = country.pen(country.tones(Terrain::Plains).pale, 2.0 * (SHORE + 1.5));
        shores.iter().for_each(|shore| scene.stroke(shore.clone(), beach.clone()));
    }
    let banks: Vec<Path> = pieces.iter().map(|piece| piece.band(|half| half - SHORE / 2.0)).collect();
    let edge = |colour| country.pen(colour, 2.0 * if country.shows_detail() { SHORE } else { BOLD });
    banks.iter().for_each(|bank| scene.stroke(bank.clone(), edge(tones.line)));
    let coast = if country.theme.is_coloured() { edge(water.line) } else { country.pen(water.line, 2.4 * BOLD) };
    shores.iter().for_each(|shore| scene.stroke(shore.clone(), coast.clone()));
    let shallows = |tones: Tones| if is_rich { tones.light } else { tones.plain(true, country.theme) };
    banks.into_iter().for_each(|bank| scene.fill(bank, shallows(tones)));
    shores.into_iter().for_each(|shore| scene.fill(shore, shallows(water)));
    if country.theme.is_coloured() && is_rich {
        pieces.iter().for_each(|piece| scene.fill(piece.band(|half| half - 2.8), tones.ground));
    }
    if let Some(lake) = lake {
        match is_rich {
            true if country.theme.of(land::RULES_WATER) => ruled_water(lake, &mut scene),
            true => open_water(lake, &mut scene),
            false => crayon::water(lake, &mut scene),
        }
    }
    let is_river = |point| lake.is_none_or(|lake| lake.inside.at(point) < 0.0) && country.seams.allows(point, 1.0);
    let (ink, breaks) = (country.theme.of(land::SOFT_LINE)(tones), Noise::new(&mut country.dice("currents"), 45.0));
    for piece in &pieces {
        if !country.theme.is_coloured() {
            scene.stroke(piece.ripples(country, is_river), country.pen(ink, FINE));
        } else if is_rich {
            scene.stroke(piece.currents(breaks, is_river), country.pen(ink, HAIR));
        }
    }
    scene
}

/// A river widens as it nears a lake, and stops once it is in it.
pub fn flare(river: &mut Stream, lake: &Field, country: &Country) {
    for (&point, half) in river.points.iter().zip(&mut river.halves) {
        let inside = lake.at(point);
        let widening = ease((inside + 24.0) / 26.0).powi(2) * (1.0 - ease((inside - 4.0) / 10.0));
        *half *= 1.0 + 0.9 * widening * country.seams.freedom_at(point, 20.0);
    }
}

fn shores(lake: &Mass) -> Vec<Path> {
    lake.windows.iter().map(|window| rounded(&lake.inside.resampled(window.mesh(4.0)), 0.5)).collect()
}

fn open_water(lake: &Mass, scene: &mut Scene) {
    let (country, tones) = (lake.country, lake.tones);
    let pen = country.pen(country.theme.of(land::SOFT_LINE)(tones), HAIR);
    let breaks = ["first", "second", "third", "fourth"].map(|name| country.pattern(name, 34.0));
    stack(scene, &lake.windows, |window| {
        let (depth, deeps) = (lake.inside.resampled(window.mesh(4.0)), [(2.8, tones.ground), (15.0, tones.mid)]);
        let mut shapes = deeps.map(|(level, tone)| Shape::filled(rounded(&depth, level), tone)).to_vec();
        for (&(level, lowest), breaks) in RIPPLES.iter().zip(&breaks) {
            let lines = window.lines(&depth, level, |point| breaks.at(point) > lowest && country.clear.at(point) > 0.0);
            shapes.push(Shape::stroked(curves(&lines), pen.clone()));
        }
        shapes
    });
    let wind = country.drift("waves", 300.0);
    let waves = lake.spots(Sowing { name: "wave", gap: 25.0, radius: 8.5 }, |point| lake.inside.at(point) > 23.0);
    let stamps = country.stamps("wave", 1.0, Tones { line: pen.colour, ..tones });
    stamp(scene, &stamps, waves.into_iter().filter(|spot| !spot.is_fixed).map(|spot| spot.turned(wind(spot.at))));
}

/// Closely near the shore, and more openly far from it.
fn ruled_water(lake: &Mass, scene: &mut Scene) {
    let (country, breaks) = (lake.country, Noise::new(&mut lake.dice("breaks"), 30.0));
    stack(scene, &lake.windows, |window| {
        let depth = lake.inside.resampled(window.mesh(4.0));
        let lines =
            SHORE_LINES.map(|level| window.lines(&depth, level, |point| country.clear.at(point) > 0.0)).concat();
        let is_open = |point: Point, row: i32| {
            let (depth, calm) = (depth.at(point), || breaks.at(point + (37.0 * f64::from(row), 0.0)));
            let shows = || if row % 2 == 0 { depth < 24.0 || calm() < 0.9 } else { depth + 4.0 * calm() < 19.0 };
            depth > 7.5 && shows() && country.clear.at(point) > 0.0
        };
        vec![Shape::stroked(curves(&lines), country.pen(lake.tones.line, FINE)), ruled(country, window, is_open)]
    });
}

/// Wavy lines, which run on from one window to the next. `is_open` is asked about a point and the number of its line.
pub fn ruled(country: &Country, window: Window, is_open: impl Fn(Point, i32) -> bool) -> Shape {
    /// To half a wave.
    const STEPS: i32 = 5;
    let to_page = rotation_by(country.dice("rules").angle()) * Affine::scale_non_uniform(1.1, 2.5);
    let (area, mut path) = (to_page.inverse().transform_rect_bbox(window.core).expand(), Path::new());
    let steps = Vec::from_iter(area.x0 as i32..area.x1 as i32);
    for row in area.y0 as i32..area.y1 as i32 {
        let at = |step: f64| {
            let turn = (step / f64::from(STEPS)).rem_euclid(2.0) - 1.0;
            to_page * Point::new(step, f64::from(row) + 1.3 * turn * (1.0 - turn.abs()))
        };
        let shows =
            |point| window.core.inset(0.6).contains(point) && is_open(point, row) && country.seams.allows(point, 0.0);
        for run in steps.split(|&step| !shows(at(step.into()))).filter(|run| run.len() > 2) {
            let (mut from, last) = (run[0], run[run.len() - 1]);
            path.move_to(at(from.into()));
            while from < last {
                let to = last.min((from.div_euclid(STEPS) + 1) * STEPS);
                let (chord, middle) = (at(from.into()).midpoint(at(to.into())), at(f64::from(from + to) / 2.0));
                path.quad_to(chord.lerp(middle, 2.0), at(to.into()));
                from = to;
            }
        }
    }
    Shape::stroked(path, country.pen(country.tones(Terrain::Water).line, 0.5))
}

/// One leg of a river.
struct Piece<'a> {
    points: &'a [Point],
    halves: &'a [f64],
    /// How many of the points are its own, and not the next piece's too.
    own: usize,
    /// Those at which the river ends.
    ends: [Option<usize>; 2],
}

impl<'a> Piece<'a> {
    /// They overlap, so that each hides the end of the next.
    fn all_of(river: &'a Stream, leg: usize) -> impl Iterator<Item = Self> {
        let count = river.points.len();
        (0..count - 1).step_by(leg).map(move |start| {
            let range = start..(start + leg + 3).min(count);
            let ends = [(start == 0).then_some(0), (range.end == count).then_some(range.len() - 1)];
            Self {
                points: &river.points[range.clone()],
                own: range.len().min(leg + 1),
                halves: &river.halves[range],
                ends,
            }
        })
    }

    /// A river has round ends, which fill the notch where it meets another.
    fn band(&self, half: impl Fn(f64) -> f64) -> Path {
        let reach = |index: usize| half(self.halves[index]).max(0.0);
        let mut path = Path::polygon(&line::simplify(&line::closed(&line::band(self.points, reach)), 0.06));
        self.ends.into_iter().flatten().for_each(|end| path.add_circle(self.points[end], reach(end)));
        path
    }

    /// Broken lines that follow each bank.
    fn currents(&self, breaks: Noise, is_river: impl Fn(Point) -> bool) -> Path {
        let (indices, mut lines) = (Vec::from_iter(0..self.own), Vec::new());
        for side in [1.0, -1.0] {
            let shows = |&index: &usize| {
                let at = self.points[index];
                self.halves[index] > 3.4 && breaks.at(at + (100.0 * side, 0.0)) > -0.3 && is_river(at)
            };
            let aside = |&index: &usize| {
                self.points[index] + line::normal(self.points, index) * side * (self.halves[index] - 2.8).max(1.2)
            };
            let runs = indices.split(|index| !shows(index)).filter(|run| run.len() > 2);
            lines.extend(runs.map(|run| run.iter().map(aside).collect()));
        }
        curves(&lines)
    }

    /// Wavy strokes in the stream. Without them, or colour, two banks would pass for a road.
    fn ripples(&self, country: &Country, is_river: impl Fn(Point) -> bool) -> Path {
        const STEPS: usize = 5;
        let (mut path, period) = (Path::new(), if country.manner == Manner::Rich { 4 } else { 11 });
        for (number, start) in (0..self.own.min(self.points.len().saturating_sub(STEPS))).step_by(period).enumerate() {
            let room = self.halves[start..=start + STEPS].iter().copied().fold(f64::MAX, f64::min) - SHORE;
            if room < 2.0 || !self.points[start..=start + STEPS].iter().all(|&point| is_river(point)) {
                continue;
            }
            let lane = if period > STEPS { 0.0 } else { [0.45, -0.45][number % 2] * room };
            let at = |index: usize, aside: f64| self.points[index] + line::normal(self.points, index) * (lane + aside);
            path.move_to(at(start, 0.0));
            for index in start..start + STEPS {
                let aside = [1.0, -1.0][index % 2] * (0.45 * room).min(1.9);
                path.quad_to(at(index, aside).midpoint(at(index + 1, aside)), at(index + 1, 0.0));
            }
        }
        path
    }
}
