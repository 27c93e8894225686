//! What lies out in the wild: cave, mine, stones, volcano and lair.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::Works;
use crate::art::sketch::{add_wedge, boulder, lump, oblong, polar, rounded};
use crate::art::terrain::country::{FINE, FIRM};
use crate::base::geometry::{Maths, Point, line, unit_at};
use crate::scene::Path;

/// Broken ground behind an opening.
fn outcrop(works: &mut Works, radius: f64) {
    let centre = polar(works.front, -3.0);
    works.below.tint(rounded(&lump(centre, radius, 10, 0.06, works.dice)), "earth");
    for step in [-3.1, 2.9, -2.0, 1.8, -0.6, 0.5] {
        let at = centre + unit_at(works.front + PI + step * 0.5) * (radius - works.dice.between(6.0, 8.0));
        let size = works.dice.between(3.5, 6.5);
        boulder(&mut works.above, at, size, 0.8, works.dice);
    }
}

/// Boulders in a horseshoe that opens to the front, the largest at its back.
fn crag(works: &mut Works, centre: Point, reach: f64, size: f64) {
    for step in [-3.0_f64, 3.0, -2.0, 2.0, -1.0, 1.0, 0.0] {
        let at = centre + unit_at(works.front + PI + step * 0.6 + works.dice.bell(0.04)) * reach;
        let size = size * (1.0 - 0.11 * step.abs()) * works.dice.between(0.92, 1.08);
        boulder(&mut works.above, at, size, FIRM, works.dice);
    }
}

fn scree(works: &mut Works, count: usize, near: f64, far: f64) {
    for index in 0..count {
        let bearing = works.front + works.dice.between(0.55, 1.3) * if index % 2 == 0 { 1.0 } else { -1.0 };
        let (at, size) = (polar(bearing, works.dice.between(near, far)), works.dice.between(1.3, 3.0));
        boulder(&mut works.above, at, size, FINE, works.dice);
    }
}

pub fn cave(works: &mut Works) {
    outcrop(works, 34.0);
    works.face("cave-mouth");
    crag(works, polar(works.front, 1.0), 18.0, 10.5);
    scree(works, 6, 22.0, 32.0);
}

pub fn mine(works: &mut Works) {
    outcrop(works, 33.0);
    crag(works, polar(works.front, -11.0), 13.0, 8.5);
    let facing = works.face("mine");
    for index in (0..14).rev().map(f64::from) {
        let at = facing * Point::new(13.0, 21.0) + unit_at(index * 2.4) * index.sqrt() * 2.5;
        boulder(&mut works.above, at, 3.4 - index * 0.13, FINE, works.dice);
    }
}

pub fn stones(works: &mut Works) {
    works.below.tint(Path::circle(Point::ZERO, 33.0), works.lawn);
    works.below.tint(Path::circle(Point::ZERO, 17.0), "yard");
    let mut bank = Path::new();
    for bearing in (3..62).map(|step| works.front + f64::from(step) * TAU / 64.0) {
        add_wedge(&mut bank, polar(bearing, 31.0), polar(bearing, 34.5), 1.0);
    }
    if works.below.shows_detail() {
        works.below.area(bank, "furrow", 0.0);
    }
    let count = 9 + works.dice.below(3);
    let fallen = 1 + works.dice.below(count - 2);
    for index in 0..count {
        let bearing = works.front + (index as f64 + 0.5) * TAU / count as f64;
        let turn = bearing + works.dice.bell(0.1) + if index == fallen { 1.1 } else { 0.0 };
        let (design, scale) = (*works.dice.pick(&["menhir-a", "menhir-b"]), works.dice.between(0.9, 1.12));
        works.put(design, polar(bearing, 23.0), turn, scale);
    }
    works.put("altar", Point::ZERO, works.front, 1.0);
}

pub fn volcano(works: &mut Works) {
    cone(works);
    works.above.area(Path::polygon(&lump(Point::ZERO, 14.0, 15, 0.07, works.dice)), "rock-top", FIRM);
    for (turn, length) in [(0.0, 38.0), (2.0, 27.0), (3.9, 32.0)] {
        let bearing = works.front + turn + works.dice.bell(0.25);
        lava_flow(works, bearing, length);
    }
    works.above.area(Path::polygon(&lump(Point::ZERO, 10.5, 13, 0.08, works.dice)), "pit", FINE);
    works.above.tint(rounded(&lump(Point::ZERO, 8.4, 8, 0.14, works.dice)), "lava");
    works.above.area(rounded(&lump(Point::ZERO, 5.0, 7, 0.3, works.dice)), "glow", 0.0);
}

/// Slopes scored by gullies, which crowd and deepen on one flank.
fn cone(works: &mut Works) {
    const GULLIES: usize = 44;
    let (dark_side, phase) = (works.dice.angle(), works.dice.angle());
    let foot = |bearing: f64| 37.0 + 2.2 * (3.0 * bearing + phase).sine() + 1.6 * (7.0 * bearing - phase).sine();
    let bearings: Vec<f64> = (0..GULLIES).map(|step| dark_side + (step as f64 / GULLIES as f64 - 0.5) * TAU).collect();
    let mut ring = |share: f64, rough: f64| -> Vec<Point> {
        bearings.iter().map(|&way| polar(way, foot(way) * (share + works.dice.between(-rough, rough)))).collect()
    };
    let (skirt, shoulder) = (ring(1.0, 0.025), ring(0.7, 0.12));
    works.above.area(rounded(&skirt), "cinder", if works.above.shows_detail() { 0.0 } else { FINE });
    works.above.tint(Path::polygon(&shoulder), "ash");
    let flank = [&[Point::ZERO], &shoulder[11..14], &skirt[14..30], &shoulder[30..33]].concat();
    works.above.tint(Path::polygon(&flank), "ash-shade");
    let mut gullies = contours(&skirt, works);
    for (index, &bearing) in bearings.iter().enumerate().step_by(if works.above.shows_detail() { 3 } else { 4 }) {
        let depth = 0.5 + 0.5 * (bearing - dark_side).cosine();
        let (top, end) = if index % 2 == 0 { (12.0, 0.75) } else { (works.dice.between(22.0, 27.0), 1.05) };
        let end = foot(bearing) * works.dice.between(end - 0.15, end);
        let point = |step| polar(bearing + works.dice.bell(0.022), top + (end - top) * f64::from(step) / 5.0);
        let course: Vec<Point> = (0..=5).map(point).collect();
        let half = |step: usize| (0.35 + 0.25 * depth) * [0.6, 1.0, 1.0, 0.8, 0.5, 0.1][step];
        if works.above.shows_detail() {
            gullies.add_polygon(&line::band(&course, half));
        } else {
            works.above.line(Path::polyline(&course), "ink", FINE);
        }
    }
    works.above.area(gullies, "basalt", 0.0);
}

/// Engraved rings inside the cone's foot. They swell on the dark flank, which is the middle of `foot`.
fn contours(foot: &[Point], works: &mut Works) -> Path {
    let mut rings = Path::new();
    for level in (0..10_usize).filter(|_| works.above.shows_detail()) {
        let lit = (level * 3 / 2).saturating_sub(works.dice.below(5)) * usize::from(level % 3 != 0);
        let at = |(index, point): (usize, &Point)| {
            let notch = 0.03 * (((index + lit) * 7 % 5) as f64 / 4.0) + works.dice.between(-0.008, 0.008);
            Point::ZERO.lerp(*point, 0.42 + 0.062 * level as f64 + notch)
        };
        let ring: Vec<Point> = foot[lit..foot.len() - lit].iter().enumerate().map(at).collect();
        let half = |index: usize| 0.18 + 0.3 * (PI * index as f64 / ring.len() as f64).sine().powi(4);
        rings.add_polygon(&line::band(&ring, half));
    }
    rings
}

fn lava_flow(works: &mut Works, bearing: f64, length: f64) {
    let phase = works.dice.angle();
    let radii = (0..=14).map(|step| 9.0 + (length - 9.0) * f64::from(step) / 14.0);
    let course: Vec<Point> =
        radii.map(|radius| polar(bearing + 2.2 * (radius / 3.2 + phase).sine() / radius, radius)).collect();
    let half = |step: usize| 2.0 + 1.1 * (step as f64 / 2.6 - 3.2).sine().max(-0.3);
    works.above.area(rounded(&line::band(&course, half)), "lava", FINE);
    works.above.line(Path::polyline(&course[..13]), "glow", 1.1);
}

pub fn lair(works: &mut Works) {
    works.below.tint(rounded(&lump(Point::ZERO, 34.0, 12, 0.14, works.dice)), "earth");
    let den = polar(works.front, -13.0);
    let sticks = Path::polygons((0..34).map(|step| f64::from(step) * 2.4).map(|bearing| {
        let at = den + unit_at(bearing) * works.dice.between(13.0, 17.5);
        oblong(at, bearing + FRAC_PI_2 + works.dice.bell(0.3), works.dice.between(9.0, 14.0), 1.6)
    }));
    works.above.area(rounded(&lump(den, 15.0, 9, 0.05, works.dice)), "pit", FINE);
    works.above.line(sticks.clone(), "ink", 2.0 * FINE);
    works.above.area(sticks, "timber", 0.0);
    works.face("lair");
}
