//! Mountains from above: a peak in each hex, joined by saddles into ranges, with spurs that run down from them.

use std::f64::consts::TAU;

use super::patch::Patch;
use super::ways::Obstacles;
use super::{Brush, luck};
use crate::art::terrain::Tones;
use crate::geometry::hex::Hex;
use crate::geometry::{Point, Vec2, line};
use crate::land::Terrain;
use crate::scene::{Colour, Path, Scene, Stroke};

/// How far to each side of a saddle its flanks reach.
const SADDLE_FLANK: f64 = 30.0;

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

/// The shapes of a patch's mountains, gathered by colour. Flanks are from the lightest to the darkest.
#[derive(Default)]
struct Paints {
    flanks: [Path; 4],
    ribs: [Path; 4],
    snow: [Path; 2],
    hachures: Path,
    crests: Path,
}

struct Survey<'a> {
    patch: &'a Patch,
    obstacles: &'a Obstacles,
    brush: Brush<'a>,
}

pub fn draw(patch: &Patch, obstacles: &Obstacles, brush: Brush) -> Scene {
    let (survey, mut paints) = (Survey { patch, obstacles, brush }, Paints::default());
    for (hex, _) in patch.plots().filter(|&(hex, _)| patch.square.contains(patch.centre(hex))) {
        survey.peak(hex).inspect(|&peak| survey.carve(hex, peak, &mut paints));
    }
    let (tones, mut scene) = (Tones::of(Terrain::Mountains, brush.look), Scene::new());
    if brush.look.is_coloured() {
        let colours = [tones.pale, tones.light, tones.mid, tones.dark];
        let snow =
            [Colour::WHITE, Tones::of(Terrain::Ice, brush.look).dark.mix(tones.dark, 0.45).mix(Colour::WHITE, 0.3)];
        let shapes = paints.flanks.into_iter().zip(colours).chain(paints.ribs.into_iter().zip(colours));
        shapes.chain(paints.snow.into_iter().zip(snow)).for_each(|(path, colour)| scene.fill(path, colour));
    }
    scene.stroke(paints.hachures, Stroke::new(tones.line, brush.weight(0.4)));
    scene.fill(paints.crests, tones.line);
    scene
}

impl Survey<'_> {
    fn luck(&self, hex: Hex, number: u64) -> [f64; 4] {
        luck(20 + number, hex.q, hex.r)
    }

    /// It stands aside for a river, a road or a feature.
    fn peak(&self, hex: Hex) -> Option<Peak> {
        let plot = self.patch.plot(hex).filter(|plot| plot.is_real && self.patch.is(hex, Terrain::Mountains))?;
        let [across, down, tall, turn] = self.luck(hex, 0);
        let around = hex.neighbours().into_iter().filter(|&next| self.patch.is(next, Terrain::Mountains)).count();
        let (centre, height) = (self.patch.centre(hex), 0.6 + around as f64 * 0.055 + tall * 0.2);
        let middle = Peak { top: centre + Vec2::new(across - 0.5, down - 0.5) * 30.0, height };
        let aside = (0..6).map(|step| Peak {
            top: centre + Vec2::from_angle(turn + f64::from(step) * TAU / 6.0) * 36.0,
            height: 0.5,
        });
        let room = if plot.has_feature { 6.0 } else { 20.0 };
        [middle].into_iter().chain(aside).find(|peak| self.obstacles.is_clear(peak.top, room, false))
    }

    /// Of three peaks that all touch, the two with the lowest saddle are not joined, so ranges branch and do not mesh.
    fn saddle(&self, hex: Hex, side: usize) -> Option<Point> {
        let rank = |one: Hex, other: Hex| {
            let between = self.luck(Hex::new(one.q + other.q, one.r + other.r), 1);
            let (one, other) = (self.peak(one)?, self.peak(other)?);
            let saddle = one.top.midpoint(other.top) + Vec2::new(between[0] - 0.5, between[1] - 0.5) * 18.0;
            let is_open = [saddle, saddle.midpoint(one.top), saddle.midpoint(other.top)]
                .into_iter()
                .all(|point| self.obstacles.is_clear(point, 12.0, false));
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
        let mut bearings: Vec<f64> = arms.iter().map(|arm| arm.way().angle()).collect();
        bearings.sort_by(f64::total_cmp);
        let first = bearings.first().copied().unwrap_or(self.luck(hex, 8)[0] * TAU);
        let gaps: Vec<(f64, f64)> = match bearings.len() {
            0 => vec![(first, first + TAU * 1.2)],
            _ => bearings.iter().copied().zip(bearings.iter().copied().skip(1).chain([first + TAU])).collect(),
        };
        for (from, to) in gaps {
            let parts = ((to - from) / if self.brush.is_fine() { 1.1 } else { 1.25 }).round();
            for part in 1..parts as u32 {
                let number = 10 + arms.len() as u64;
                let [_, _, stray, long] = self.luck(hex, 2 + number);
                let way = Vec2::from_angle(from + (to - from) * (f64::from(part) + (stray - 0.5) * 0.45) / parts);
                arms.push(arm(
                    peak.top + way * self.room(peak.top, way, (40.0 + long * 16.0) * (0.55 + peak.height * 0.65)),
                    false,
                    number,
                ));
            }
        }
        arms.sort_by(|one, other| one.way().angle().total_cmp(&other.way().angle()));
        arms
    }

    /// How much of `wanted` a spur can have before it meets a river, a road or the sea.
    fn room(&self, from: Point, way: Vec2, wanted: f64) -> f64 {
        let is_free = |length: &f64| {
            let point = from + way * *length;
            self.obstacles.is_clear(point, 5.0, false) && self.patch.depth(point, Terrain::Water) < 0.45
        };
        (2..=6).map(|step| wanted * f64::from(step) / 6.0).take_while(is_free).last().unwrap_or(wanted / 4.0)
    }

    /// From 0 for a slope that faces the light to 3 for one that faces the shade.
    fn tone(&self, at: Point, facing: Vec2) -> usize {
        match facing.normalize().dot(Vec2::from_angle(self.brush.shade(at))) {
            ..-0.45 => 0,
            ..0.0 => 1,
            ..0.4 => 2,
            _ => 3,
        }
    }

    fn carve(&self, hex: Hex, peak: Peak, paints: &mut Paints) {
        let arms = self.arms(hex, peak);
        for (index, arm) in arms.iter().enumerate() {
            for (hand, other) in
                [(1.0, &arms[(index + 1) % arms.len()]), (-1.0, &arms[(index + arms.len() - 1) % arms.len()])]
            {
                self.flank(peak, arm, other, hand, paints);
                if self.brush.is_fine() {
                    self.ribs(hex, index, arm, hand, paints);
                }
            }
            let (root, tip) = if arm.is_link { (0.55, 0.36) } else { (0.42, 0.0) };
            let reach =
                |at: usize| self.brush.weight(1.0) * (root + (tip - root) * at as f64 / 3.0) * peak.height.max(0.75);
            paints.crests.add_polygon(&line::ribbon(&arm.crest, |at| (reach(at), reach(at))));
        }
    }

    /// One side of an arm, down to the gully between it and the next. `hand` is 1 for the clockwise side, else −1.
    fn flank(&self, peak: Peak, arm: &Arm, other: &Arm, hand: f64, paints: &mut Paints) {
        let (along, length) = (arm.way().normalize(), arm.way().length());
        let outward = along.turn_90() * hand;
        let gap = ((other.way().angle() - along.angle()) * hand).rem_euclid(TAU);
        let gully = Vec2::from_angle(along.angle() + hand * gap / 2.0);
        let foot = peak.top + gully * length.midpoint(other.way().length()) * 0.72;
        let shoulder = arm.crest[3]
            + if arm.is_link { outward * SADDLE_FLANK } else { outward * length * 0.14 - along * length * 0.1 };
        let tone = self.tone(peak.top, outward + along * if arm.is_link { 0.1 } else { 0.4 });
        let [top, first, second, end] = arm.crest;
        add_clockwise(&mut paints.flanks[tone], &mut [top, first, second, end, shoulder, foot], hand);
        if peak.height > 0.86 {
            let reach = (peak.height - 0.86) * 2.5 + 0.35;
            let (tip, notch) = (first.lerp(second, reach), top.lerp(foot, 0.22 + reach * 0.2));
            let tongue = top.lerp(shoulder.midpoint(foot), 0.36 + reach * 0.25);
            let cleft = first.lerp(tongue, 0.3);
            add_clockwise(&mut paints.snow[usize::from(tone > 1)], &mut [top, first, tip, cleft, tongue, notch], hand);
        }
        if !self.brush.look.is_coloured() && tone > 1 {
            let count = (length * self.brush.scale / if tone == 3 { 0.95 } else { 1.7 }).max(2.0) as usize;
            let crest = line::resample(&arm.crest, line::length(&arm.crest) / count as f64);
            for (step, &from) in crest.iter().enumerate() {
                let to = foot.lerp(shoulder, step as f64 / count as f64);
                paints.hachures.add_polyline(&[from, from.lerp(to, if step % 2 == 0 { 0.95 } else { 0.7 })]);
            }
        }
    }

    /// Lesser spurs on one side of an arm, each with a flank that is lighter than the slope and one that is darker.
    fn ribs(&self, hex: Hex, index: usize, arm: &Arm, hand: f64, paints: &mut Paints) {
        let along = arm.way().normalize();
        let [first, second, bend, long] = self.luck(hex, 40 + 2 * index as u64 + u64::from(hand > 0.0));
        let roots = [
            (arm.crest[1].lerp(arm.crest[2], first * 0.8), 1.0),
            (arm.crest[2].lerp(arm.crest[3], 0.3 + second * 0.6), 0.95),
        ];
        for &(root, size) in &roots[..if arm.is_link { 2 } else { 1 }] {
            let way =
                (along.turn_90() * hand + along * if arm.is_link { bend * 0.7 } else { 0.9 + bend * 0.5 }).normalize();
            let wanted = if arm.is_link { 30.0 + long * 12.0 } else { arm.way().length() * (0.36 + long * 0.16) };
            let length = self.room(root, way, wanted * size);
            let crest =
                [root, root + way * length * 0.5 + way.turn_90() * (first - 0.5) * length * 0.25, root + way * length];
            for side in [1.0, -1.0] {
                let outward = way.turn_90() * side;
                let tone = self.tone(root, outward + along.turn_90() * hand * 0.7);
                let foot = root + way * length * 0.62 + outward * length * 0.27;
                add_clockwise(&mut paints.ribs[tone], &mut [crest[0], crest[1], crest[2], foot], side);
            }
            let reach = |at: usize| self.brush.weight(0.25) * (2 - at) as f64 / 2.0 * 0.9;
            paints.crests.add_polygon(&line::ribbon(&crest, |at| (reach(at), reach(at))));
        }
    }
}

/// Shapes of one colour must all run one way round, or they would cancel where they overlap.
fn add_clockwise(path: &mut Path, corners: &mut [Point], hand: f64) {
    if hand < 0.0 {
        corners.reverse();
    }
    path.add_polygon(corners);
}
