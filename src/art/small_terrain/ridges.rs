//! Mountains from above: a peak in each hex, joined by saddles into ranges, with spurs that run down from them.

use crate::base::geometry::{Bearing, unit_at};
use std::f64::consts::TAU;

use super::Brush;
use super::tract::Tract;
use super::ways::Obstacles;
use crate::art::sketch::{gaps, luck};
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Point, Vec2, line};
use crate::base::{Colour, Sort};
use crate::model::Terrain;
use crate::scene::{Path, Scene, Stroke, Tones};

/// How far to each side of a saddle its flanks reach.
const SADDLE_FLANK: f64 = 36.0;
const SNOW_LINE: f64 = 0.84;

#[derive(Clone, Copy)]
struct Peak {
    top: Point,
    /// From about 0.6 on the edge of a range to 1.1 in its heart.
    height: f64,
}

/// A crest that runs out from a peak.
struct Arm {
    crest: [Point; 4],
    /// It ends in a saddle, where the next peak's arm meets it.
    is_link: bool,
}

impl Arm {
    fn way(&self) -> Vec2 {
        self.crest[3] - self.crest[0]
    }
}

/// The shapes of a tract's mountains, gathered by colour. Flanks are from the lightest to the darkest.
#[derive(Default)]
struct Facets {
    flanks: [Path; 4],
    ribs: [Path; 4],
    snow: [Path; 2],
    hachures: Path,
    spines: Path,
    spurs: Path,
}

struct Carver<'a> {
    tract: &'a Tract,
    obstacles: &'a Obstacles,
    brush: Brush<'a>,
}

pub fn draw(tract: &Tract, obstacles: &Obstacles, brush: Brush) -> Scene {
    let (carver, mut facets) = (Carver { tract, obstacles, brush }, Facets::default());
    for (hex, _) in tract.plots().filter(|&(hex, _)| tract.square.contains(tract.centre(hex))) {
        carver.peak(hex).inspect(|&peak| carver.carve(hex, peak, &mut facets));
    }
    let (tones, mut scene) = (Tones::of(Terrain::Mountains, brush.theme), Scene::new());
    if brush.theme.is_coloured() {
        let colours = [tones.pale, tones.light, tones.mid, tones.dark];
        let snow =
            [Colour::WHITE, Tones::of(Terrain::Ice, brush.theme).dark.mix(tones.dark, 0.45).mix(Colour::WHITE, 0.3)];
        let rock = facets.flanks.into_iter().chain(facets.ribs).zip(colours.into_iter().cycle());
        for (path, colour) in rock.chain(facets.snow.into_iter().zip(snow)) {
            scene.fill(brush.snapped(&path), colour);
        }
    }
    scene.stroke(brush.snapped(&facets.hachures), Stroke::new(tones.line, brush.weight(0.42)));
    scene.fill(facets.spurs, tones.line);
    scene.stroke(brush.snapped(&facets.spines), Stroke::new(tones.line, brush.weight(0.85)));
    scene
}

impl Carver<'_> {
    fn luck(&self, hex: Hex, number: u64) -> [f64; 4] {
        luck(20 + number, hex.q, hex.r)
    }

    /// It stands aside for a river, a road or a feature.
    fn peak(&self, hex: Hex) -> Option<Peak> {
        let plot = self.tract.plot(hex).filter(|plot| plot.is_real && self.tract.is(hex, Terrain::Mountains))?;
        let [across, down, tall, turn] = self.luck(hex, 0);
        let around = hex.neighbours().into_iter().filter(|&next| self.tract.is(next, Terrain::Mountains)).count();
        let (centre, height) = (self.tract.centre(hex), 0.6 + around as f64 * 0.055 + tall * 0.2);
        let middle = Peak { top: centre + Vec2::new(across - 0.5, down - 0.5) * 30.0, height };
        let tops = (0..6).map(|step| centre + unit_at(turn + f64::from(step) * TAU / 6.0) * 36.0);
        let aside = tops.map(|top| Peak { top, height: 0.5 });
        let room = if plot.has_feature { 6.0 } else { 20.0 };
        [middle].into_iter().chain(aside).find(|peak| self.obstacles.is_clear(peak.top, room))
    }

    /// Of three peaks that all touch, the two with the lowest saddle are not joined, so ranges branch and do not mesh.
    fn saddle(&self, hex: Hex, side: usize) -> Option<Point> {
        let rank = |one: Hex, other: Hex| {
            let between = self.luck(Hex::new(one.q + other.q, one.r + other.r), 1);
            let (one, other) = (self.peak(one)?, self.peak(other)?);
            let saddle = one.top.midpoint(other.top) + Vec2::new(between[0] - 0.5, between[1] - 0.5) * 18.0;
            let points = [saddle, saddle.midpoint(one.top), saddle.midpoint(other.top)];
            let is_open = points.into_iter().all(|point| self.obstacles.is_clear(point, 12.0));
            is_open.then_some((one.height + other.height + between[2] * 0.15, saddle))
        };
        let other = hex.neighbour(side);
        let (height, saddle) = rank(hex, other)?;
        let is_higher = |one, other| rank(one, other).is_some_and(|link| link.0 > height);
        let is_bypassed = |third: Hex| is_higher(hex, third) && is_higher(third, other);
        (![side + 1, side + 5].into_iter().any(|side| is_bypassed(hex.neighbour(side)))).then_some(saddle)
    }

    /// Clockwise: the links to other peaks, and spurs in the gaps between them.
    fn arms(&self, hex: Hex, peak: Peak) -> Vec<Arm> {
        let arm = |end: Point, is_link: bool, number: u64| {
            let ([first, second, ..], way) = (self.luck(hex, 2 + number), end - peak.top);
            let kink = |share: f64, luck: f64| peak.top + way * share + way.turn_90() * (luck - 0.5) * 0.3;
            Arm { crest: [peak.top, kink(0.34, first), kink(0.68, second), end], is_link }
        };
        let mut arms: Vec<Arm> =
            (0..6).filter_map(|side| Some(arm(self.saddle(hex, side)?, true, side as u64))).collect();
        let mut bearings: Vec<f64> = arms.iter().map(|arm| arm.way().bearing()).collect();
        bearings.order_by(f64::total_cmp);
        let first = self.luck(hex, 8)[0] * TAU;
        let gaps = if bearings.is_empty() { vec![(first, first + TAU * 1.2)] } else { gaps(&bearings) };
        for (from, to) in gaps {
            let parts = ((to - from) / if self.brush.is_fine() { 1.15 } else { 1.45 }).round();
            for part in 1..parts as u32 {
                let number = 10 + arms.len() as u64;
                let [_, _, stray, long] = self.luck(hex, 2 + number);
                let way = unit_at(from + (to - from) * (f64::from(part) + (stray - 0.5) * 0.45) / parts);
                let length = self.room(peak.top, way, (40.0 + long * 16.0) * (0.55 + peak.height * 0.65));
                arms.push(arm(peak.top + way * length, false, number));
            }
        }
        arms.order_by(|one, other| one.way().bearing().total_cmp(&other.way().bearing()));
        arms
    }

    /// How much of `wanted` a spur can have before it meets a river, a road or the sea.
    fn room(&self, from: Point, way: Vec2, wanted: f64) -> f64 {
        let is_free = |length: &f64| {
            let point = from + way * *length;
            self.obstacles.is_clear(point, 5.0) && self.tract.depth(point, Terrain::Water) < 0.45
        };
        (2..=6).map(|step| wanted * f64::from(step) / 6.0).take_while(is_free).last().unwrap_or(wanted / 4.0)
    }

    /// From 0 for a slope that faces the light to 3 for one that faces the shade.
    fn tone(&self, at: Point, facing: Vec2) -> usize {
        match facing.normalize().dot(unit_at(self.brush.shade(at))) {
            ..-0.45 => 0,
            ..0.0 => 1,
            ..0.4 => 2,
            _ => 3,
        }
    }

    fn carve(&self, hex: Hex, peak: Peak, facets: &mut Facets) {
        let arms = self.arms(hex, peak);
        for (index, arm) in arms.iter().enumerate() {
            let (next, previous) = (&arms[(index + 1) % arms.len()], &arms[(index + arms.len() - 1) % arms.len()]);
            for (number, (hand, other)) in (2 * index as u64..).zip([(1.0, next), (-1.0, previous)]) {
                let flank = self.flank(arm, other, hand);
                let [top, first, second, end] = arm.crest;
                let mut corners = [top, first, second, end, flank.shoulder, flank.foot];
                add_clockwise(&mut facets.flanks[flank.tone], &mut corners, hand);
                if self.brush.is_fine() {
                    self.ribs(&flank, self.luck(hex, 40 + number), facets);
                }
                if self.brush.theme.is_coloured() {
                    flank.add_snow(peak.height, facets);
                } else {
                    flank.add_hachures(self.brush.weight(1.3).max(self.brush.points(0.95)), &mut facets.hachures);
                }
            }
            if arm.is_link {
                facets.spines.add_polyline(&arm.crest);
            } else if self.brush.is_fine() {
                add_taper(&mut facets.spurs, &arm.crest, self.brush.weight(0.9) * peak.height.max(0.8));
            } else {
                facets.hachures.add_polyline(&arm.crest[..if self.brush.theme.is_coloured() { 3 } else { 4 }]);
            }
        }
    }

    fn flank<'a>(&self, arm: &'a Arm, other: &Arm, hand: f64) -> Flank<'a> {
        let ([top, .., end], along, length) = (arm.crest, arm.way().normalize(), arm.way().length());
        let outward = along.turn_90() * hand;
        let gap = ((other.way().bearing() - along.bearing()) * hand).rem_euclid(TAU);
        let gully = unit_at(along.bearing() + hand * gap / 2.0);
        let (shoulder, fall) = if arm.is_link {
            (end + outward * SADDLE_FLANK, outward + along * 0.1)
        } else {
            (end + (outward * 0.13 - along * 0.12) * length, outward + along * 0.45)
        };
        let foot = top + gully * length.midpoint(other.way().length()) * 0.7;
        // A spine has one side in full light and one in full shade, whichever way it runs.
        let tone = self.tone(top, fall);
        let tone = if arm.is_link { tone / 2 * 3 } else { tone };
        Flank { arm, hand, shoulder, foot, fall: fall.normalize(), tone }
    }

    /// Lesser spurs down a flank. Each has one side a tone off from the slope: darker in the light, lighter in the shade.
    fn ribs(&self, flank: &Flank, [first, second, bend, long]: [f64; 4], facets: &mut Facets) {
        let (crest, along) = (flank.arm.crest, flank.arm.way().normalize());
        let roots = [crest[1].lerp(crest[2], first * 0.7), crest[2].lerp(crest[3], 0.4 + second * 0.5)];
        for &root in &roots[..if flank.arm.is_link { 2 } else { usize::from(long > 0.35) }] {
            let way = (flank.fall + along * (bend * 0.4 + if flank.arm.is_link { 0.0 } else { 0.45 })).normalize();
            let length = self.room(root, way, flank.descent(root, way) * (1.0 + long * 0.25));
            let rib = [root, root + (way * 0.5 + way.turn_90() * (first - 0.5) * 0.25) * length, root + way * length];
            let is_lit = flank.tone < 2;
            let side = if (self.tone(root, way.turn_90()) > 1) == is_lit { 1.0 } else { -1.0 };
            let foot = root + (way * 0.72 + way.turn_90() * side * 0.26) * length;
            let tone = if is_lit { flank.tone + 1 } else { flank.tone - 1 };
            add_clockwise(&mut facets.ribs[tone], &mut [rib[0], rib[1], rib[2], foot], side);
            add_taper(&mut facets.spurs, &rib, self.brush.weight(0.5));
        }
    }
}

/// One side of an arm, down to the gully between it and the next.
struct Flank<'a> {
    arm: &'a Arm,
    /// 1 for the clockwise side, else −1.
    hand: f64,
    /// Its corners away from the crest: beside the arm's end, and at the mouth of the gully.
    shoulder: Point,
    foot: Point,
    /// The way downhill.
    fall: Vec2,
    tone: usize,
}

impl Flank<'_> {
    /// How far it is from a point of the crest to the flank's lower edge.
    fn descent(&self, from: Point, way: Vec2) -> f64 {
        let edges = [(self.arm.crest[0], self.foot), (self.foot, self.shoulder), (self.shoulder, self.arm.crest[3])];
        let meeting = |(start, end): (Point, Point)| {
            let (offset, edge) = (start - from, end - start);
            let (distance, share) = (offset.cross(edge) / way.cross(edge), offset.cross(way) / way.cross(edge));
            ((0.0..=1.0).contains(&share) && distance > 0.0).then_some(distance)
        };
        edges.into_iter().filter_map(meeting).reduce(f64::min).unwrap_or(4.0)
    }

    /// It lies further down a higher peak, and furthest along the range's spine.
    fn add_snow(&self, height: f64, facets: &mut Facets) {
        if height > SNOW_LINE {
            let ([top, first, second, _], depth) = (self.arm.crest, ((height - SNOW_LINE) * 4.0).min(1.0));
            let tip = first.lerp(second, if self.arm.is_link { 0.4 + depth * 0.6 } else { depth * 0.55 });
            let tongue = top.lerp(self.shoulder.midpoint(self.foot), 0.34 + depth * 0.16);
            let notch = top.lerp(self.foot, 0.36 + depth * 0.2);
            let snow = &mut facets.snow[usize::from(self.tone > 1)];
            add_clockwise(snow, &mut [top, first, tip, tongue, notch], self.hand);
        }
    }

    /// Strokes down the slope, closer in deeper shade.
    fn add_hachures(&self, gap: f64, path: &mut Path) {
        let gap = gap * if self.tone == 3 { 0.95 } else { 1.4 };
        for (step, &from) in line::resample(&self.arm.crest, gap).iter().enumerate().filter(|_| self.tone > 1).skip(1) {
            let length = self.descent(from, self.fall) * if step % 2 == 0 { 1.0 } else { 0.72 };
            path.add_polyline(&[from, from + self.fall * length]);
        }
    }
}

/// A line that is `width` wide at its start and ends in a point.
fn add_taper(path: &mut Path, points: &[Point], width: f64) {
    let mut corners = line::band(points, |at| width / 2.0 * (1.0 - at as f64 / (points.len() - 1) as f64));
    corners.dedup();
    path.add_polygon(&corners);
}

/// Shapes of one colour must all run one way round, or they would cancel where they overlap.
fn add_clockwise(path: &mut Path, corners: &mut [Point], hand: f64) {
    if hand < 0.0 {
        corners.reverse();
    }
    path.add_polygon(corners);
}
