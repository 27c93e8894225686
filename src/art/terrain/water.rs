//! Rivers and lakes. All their banks are drawn before any of their water, so they share one shore.

use super::Tones;
use super::country::{BOLD, Country, FIRM, HAIR};
use super::mass::{Mass, Sowing, stamp};
use super::windings::{STEP, Stream};
use super::window::{curves, rounded, stack};
use crate::base::geometry::field::Field;
use crate::base::geometry::{Point, ease, line};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Shape};

const SHORE: f64 = 1.1 * FIRM;
/// A long river is drawn in pieces of this many points.
const PIECE: usize = 150;
/// For each line that follows a shore: its distance from it, and the level of a noise below which it is broken.
const RIPPLES: [(f64, f64); 4] = [(2.8, -9.0), (6.5, -0.9), (11.5, -0.2), (18.0, 0.5)];

pub fn paint(country: &Country, rivers: &[Stream], lake: Option<&Mass>) -> Scene {
    let (tones, mut scene) = (Tones::river(country.theme), Scene::new());
    let pieces: Vec<Piece> = rivers.iter().flat_map(Piece::all_of).collect();
    let shores = lake.map(shores).unwrap_or_default();
    let water = country.tones(Terrain::Water);
    if country.theme.is_coloured() {
        let beach = country.pen(country.tones(Terrain::Plains).pale, 2.0 * (SHORE + 1.5));
        shores.iter().for_each(|shore| scene.stroke(shore.clone(), beach.clone()));
    }
    let banks: Vec<Path> = pieces.iter().map(|piece| piece.band(|half| half - SHORE / 2.0)).collect();
    // On a colouring page, water must stand out from the grid.
    let edge = |colour| country.pen(colour, 2.0 * if country.separate { 1.2 * BOLD } else { SHORE });
    banks.iter().for_each(|bank| scene.stroke(bank.clone(), edge(tones.line)));
    for shore in &shores {
        scene.stroke(if country.separate { short_of_cuts(shore, country) } else { shore.clone() }, edge(water.line));
    }
    banks.into_iter().for_each(|bank| scene.fill(bank, tones.light));
    shores.into_iter().for_each(|shore| scene.fill(shore, water.light));
    if country.theme.is_coloured() {
        pieces.iter().for_each(|piece| scene.fill(piece.band(|half| half - 2.8), tones.ground));
    }
    if let Some(lake) = lake {
        open_water(lake, &mut scene);
    }
    if country.shows_detail() {
        let is_river = |point| lake.is_none_or(|lake| lake.inside.at(point) < 0.0) && country.seams.allows(point, 1.0);
        let pen = country.pen(country.theme.of(land::SOFT_LINE)(tones), HAIR);
        pieces.iter().for_each(|piece| scene.stroke(piece.currents(is_river), pen.clone()));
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
    let country = lake.country;
    if country.separate {
        let cells = country.land.cells.iter().filter(|cell| cell.terrain == Terrain::Water && cell.bare.is_none());
        return cells.map(|cell| Path::polygon(&country.land.shape.corners(cell.centre, country.cell))).collect();
    }
    lake.windows.iter().map(|window| rounded(&window.mesh(4.0).sample(|point| lake.inside.at(point)), 0.5)).collect()
}

/// A shore that follows the grid would differ from side to side, so it is left out of the last millimetre.
fn short_of_cuts(shore: &Path, country: &Country) -> Path {
    let is_inside = |point| country.seams.allows(point, 2.0 * BOLD);
    let shown = |side| Path::polylines(line::spans(&line::resample(side, 2.0), is_inside));
    line::flatten(&shore.to_curve(), 1.0).iter().flat_map(|ring| ring.windows(2)).map(shown).collect()
}

fn open_water(lake: &Mass, scene: &mut Scene) {
    let (country, tones) = (lake.country, lake.tones);
    let pen = country.pen(country.theme.of(land::SOFT_LINE)(tones), HAIR);
    let breaks = ["first", "second", "third", "fourth"].map(|name| country.pattern(name, 34.0));
    stack(scene, &lake.windows, |window| {
        let (depth, mut shapes) = (window.mesh(4.0).sample(|point| lake.inside.at(point)), Vec::new());
        if country.theme.is_coloured() {
            let deeps = [(2.8, tones.ground), (15.0, tones.mid)];
            shapes.extend(deeps.map(|(level, tone)| Shape::filled(rounded(&depth, level), tone)));
        }
        // On a colouring page they are all broken, so that one click fills the lake.
        let skipped = if country.separate { RIPPLES.len() } else { usize::from(!country.shows_detail()) };
        for (&(level, lowest), breaks) in RIPPLES.iter().zip(&breaks).skip(skipped) {
            let lines = window.lines(&depth, level, |point| breaks.at(point) > lowest && country.clear.at(point) > 0.0);
            shapes.push(Shape::stroked(curves(&lines), pen.clone()));
        }
        shapes
    });
    let (wind, shallows) = (country.drift("waves", 300.0), if country.separate { 0.0 } else { 23.0 });
    let gap = country.theme.of(land::WAVE_GAP);
    let waves = lake.spots(Sowing { name: "wave", gap, radius: 8.5 }, |point| lake.inside.at(point) > shallows);
    let stamps = country.stamps("wave", 1.0, Tones { line: pen.colour, ..tones });
    stamp(scene, &stamps, waves.into_iter().filter(|spot| !spot.is_fixed).map(|spot| spot.turned(wind(spot.at))));
}

struct Piece<'a> {
    points: &'a [Point],
    halves: &'a [f64],
}

impl<'a> Piece<'a> {
    /// They overlap, so that each hides the end of the next.
    fn all_of(river: &'a Stream) -> impl Iterator<Item = Self> {
        (0..river.points.len() - 1).step_by(PIECE).map(|start| {
            let range = start..(start + PIECE + 3).min(river.points.len());
            Self { points: &river.points[range.clone()], halves: &river.halves[range] }
        })
    }

    /// With round ends, which fill the notch where rivers meet.
    fn band(&self, half: impl Fn(f64) -> f64) -> Path {
        let reach = |index: usize| half(self.halves[index]).max(0.0);
        let mut path = Path::polygon(&line::simplify(&line::closed(&line::band(self.points, reach)), 0.06));
        [0, self.points.len() - 1].into_iter().for_each(|end| path.add_circle(self.points[end], reach(end)));
        path
    }

    /// Broken lines that follow each bank.
    fn currents(&self, is_river: impl Fn(Point) -> bool) -> Path {
        let mut lines = Vec::new();
        for (side, period) in [(1.0, 47.0), (-1.0, 59.0)] {
            let shows = |&index: &usize| {
                self.halves[index] > 3.4
                    && (index as f64 * STEP + 20.0 * side).rem_euclid(period) < 0.62 * period
                    && is_river(self.points[index])
            };
            let indices: Vec<usize> = (0..self.points.len().min(PIECE)).collect();
            let aside = |&index: &usize| {
                self.points[index] + line::normal(self.points, index) * side * (self.halves[index] - 2.8).max(1.2)
            };
            let runs = indices.split(|index| !shows(index)).filter(|run| run.len() > 2);
            lines.extend(runs.map(|run| run.iter().map(aside).collect()));
        }
        curves(&lines)
    }
}
