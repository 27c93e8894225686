//! Mountains for crayons: one jagged crest from peak to peak, and a few spurs that part its slopes into large faces.

use std::f64::consts::TAU;

use super::crayon::{self, HEAVY};
use super::mass::{Mass, Massing, Sowing};
use super::ridges::{self, Summit};
use super::seams::Seams;
use crate::art::sketch::gaps;
use crate::base::geometry::{Bearing, Point, Vec2, line, mix, unit_at};
use crate::base::{Colour, Dice, Sort};
use crate::scene::{Path, Scene, Symbol};

/// Between two spurs, in radians.
const SPUR_ANGLE: f64 = 1.3;
/// Between the strokes down a shaded slope.
const STROKE_GAP: f64 = 8.0;

/// The lines of some peaks.
#[derive(Default)]
struct Crags {
    feet: Vec<Path>,
    crests: Path,
    spurs: Path,
    strokes: Path,
}

pub fn paint(mass: &Mass, art: &mut Massing) {
    let (country, chances, mut crags) = (mass.country, mass.chances("crags"), Crags::default());
    let flank = country.drift("flank", 650.0);
    for Summit { at, saddles, neighbours } in ridges::summits(mass) {
        let is_open = |point: Point, overlap: f64| {
            let own = point.distance(at);
            let is_own = neighbours.iter().all(|other| other.distance(point) > own - overlap);
            is_own
                && own < 0.66 * country.cell
                && mass.room_beyond(point, 0.0) > 2.0
                && country.seams.allows(point, 3.0)
        };
        crags.carve(at, &saddles, flank(at), is_open, &mut chances.at(at));
    }
    art.relief.append(crags.drawn(mass));

    let (radius, mut lone) = ((0.31 * country.cell).min(26.0), Crags::default());
    lone.carve(Point::ZERO, &[], 0.0, |point, _| point.to_vec2().length() < radius, &mut Seams::dice("crag"));
    let lone = Symbol::new(lone.drawn(mass));
    let on_cuts = mass.spots_on_cut(Sowing { name: "peak", gap: 0.3 * country.cell, radius });
    on_cuts.into_iter().for_each(|spot| art.relief.place(&lone, spot.pose));
}

impl Crags {
    /// `is_open` is asked about a point, and how far that may lie on another peak's ground.
    fn carve(
        &mut self,
        top: Point,
        saddles: &[Point],
        flank: f64,
        is_open: impl Fn(Point, f64) -> bool,
        dice: &mut Dice,
    ) {
        let reach = |from: Point, way: Vec2, overlap: f64| {
            (1..).map(|step| from + way * f64::from(step)).take_while(|&at| is_open(at, overlap)).last().unwrap_or(from)
        };
        let mut ways = Vec::from_iter(saddles.iter().map(|&saddle| (saddle - top).bearing()));
        ways.order_by(f64::total_cmp);
        let first = dice.angle();
        let wide = if ways.is_empty() { vec![(first, first + TAU)] } else { gaps(&ways) };
        let mut foot = Vec::new();
        for (from, to) in wide {
            let count = ((to - from) / SPUR_ANGLE).round().max(1.0) as u32;
            // The foot has a point at each spur, and a notch, a lesser point and a notch between two.
            for step in 0..4 * count {
                let stray = if step == 0 { 0.0 } else { dice.between(-0.25, 0.25) };
                let way = unit_at(mix(from, to, (f64::from(step) + stray) / f64::from(4 * count)));
                let (own, shared) = (reach(top, way, 0.0), reach(top, way, 26.0));
                let is_outer = shared.distance(own) < 4.0;
                foot.push(if is_outer && step % 2 == 1 { top.lerp(own, dice.between(0.8, 0.88)) } else { shared });
                if step % 4 == 0 && (step > 0 || saddles.is_empty()) && own.distance(top) > 12.0 {
                    let spur = jagged(top, if is_outer { shared } else { own }, dice);
                    self.spurs.add_polyline(&spur);
                    self.shade(&spur, 0.8, flank, &reach);
                }
            }
        }
        self.feet.push(Path::polygon(&foot));
        for &saddle in saddles {
            let crest = jagged(top, saddle, dice);
            self.crests.add_polyline(&crest);
            self.shade(&crest, 1.25, flank, &reach);
        }
    }

    /// Strokes that fall from a ridge's dark side, at an angle to it. They stop well short, so that a face is one shape.
    fn shade(&mut self, ridge: &[Point], angle: f64, flank: f64, reach: &impl Fn(Point, Vec2, f64) -> Point) {
        let along = ridge[ridge.len() - 1] - ridge[0];
        let way = unit_at(along.bearing() + angle.copysign(along.cross(unit_at(flank))));
        let roots = line::resample(ridge, STROKE_GAP);
        for &root in &roots[1..roots.len() - 1] {
            let length =
                (0.6 * reach(root, way, 0.0).distance(root)).min(0.8 * root.distance(ridge[0]) + 3.0).min(20.0);
            (length > 4.0).then(|| self.strokes.add_polyline(&[root, root + way * length]));
        }
    }

    /// All the feet share one line.
    fn drawn(self, mass: &Mass) -> Scene {
        let (pen, mut scene) = (|width| mass.country.pen(mass.tones.line, width), Scene::new());
        self.feet.iter().for_each(|foot| scene.stroke(foot.clone(), pen(2.0 * HEAVY)));
        self.feet.into_iter().for_each(|foot| scene.fill(foot, Colour::WHITE));
        for (path, width) in [(self.strokes, crayon::MARK), (self.spurs, HEAVY), (self.crests, 1.6 * HEAVY)] {
            scene.stroke(path, pen(width));
        }
        scene
    }
}

fn jagged(from: Point, to: Point, dice: &mut Dice) -> [Point; 5] {
    let aside = (to - from).turn_90() * if dice.chance(0.5) { 0.06 } else { -0.06 };
    let mut kink =
        |share: f64, side: f64| from.lerp(to, share + dice.bell(0.03)) + aside * side * dice.between(0.6, 1.2);
    [from, kink(0.25, 1.0), kink(0.5, -1.0), kink(0.75, 1.0), to]
}
