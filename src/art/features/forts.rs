//! What masons built: castle, tower, temple and ruin.

use std::f64::consts::{FRAC_PI_2, PI};

use super::roofs::{self, CLAY};
use super::settlements::streets;
use super::{HAIR, SHEET, Works};
use crate::art::pen::Pen;
use crate::art::sketch::{boulder, gaps, lump, oblong, polar};
use crate::art::terrain::country::{FINE, FIRM};
use crate::base::geometry::{Bearing, Corner, Point, Polygons, line, unit_at};
use crate::scene::{Path, Stroke};

/// A wall with a walk of this width on top.
pub fn curtain(pen: &mut Pen, course: Path, width: f64) {
    pen.line(course.clone(), "ink", width + 2.0 * FIRM);
    pen.line(course, "stone", width);
}

pub fn castle(works: &mut Works) {
    let gates = streets(works, 7.0);
    let mut towers: Vec<(Point, f64)> = Vec::new();
    for (from, to) in gaps(&gates) {
        let spans = ((to - from - 0.5) / works.dice.between(1.1, 1.45)).round().max(1.0) as usize;
        for index in 0..=spans {
            let bearing = from + 0.25 + (to - from - 0.5) * index as f64 / spans as f64;
            let is_gate = index == 0 || index == spans;
            let (reach, size) = if is_gate { (26.0, 0.72) } else { (works.dice.between(26.5, 29.0), 1.0) };
            towers.push((polar(bearing, reach), size));
        }
    }
    let corners: Vec<Point> = towers.iter().map(|tower| tower.0).collect();
    let ward = Polygons::polygon(&corners);
    works.below.area(&ward.grown(13.0, Corner::Round), "water", FINE);
    if works.below.shows_detail() && !works.below.theme.is_coloured() {
        let ripple = Stroke::new(works.below.theme.ink(), HAIR).dashed(&[5.0, 2.0]);
        works.below.scene.stroke(&ward.grown(10.0, Corner::Round), ripple);
    }
    works.below.area(&ward.grown(7.0, Corner::Round), works.lawn, FINE);
    works.above.area(&ward, "yard", 0.0);
    curtain(&mut works.above, Path::polygon(&corners), 3.2);
    if works.above.shows_detail() {
        let merlons = Stroke::new(works.above.theme.ink(), 1.3).sharp().dashed(&[1.5, 1.5]);
        works.above.scene.stroke(&ward.grown(1.1, Corner::Sharp), merlons);
    }
    for gate in gates {
        works.put("drawbridge", polar(gate, 25.0), gate, 1.0);
    }
    for side in [-1.0, 1.0] {
        let bearing = works.front + side * works.dice.between(0.95, 1.1);
        roofs::hipped(&mut works.above, oblong(polar(bearing, 15.0), bearing + FRAC_PI_2, 9.5, 5.0), CLAY);
    }
    let turn = works.front + works.dice.bell(0.12);
    works.put("keep", polar(works.front, -4.5), turn, 1.0);
    for (at, size) in towers {
        works.put("drum", at, at.to_vec2().bearing(), size);
    }
}

pub fn tower(works: &mut Works) {
    works.lay_lawn(37.0, 9, 0.08);
    for index in 0..3 {
        let bearing = works.front + 1.3 + f64::from(index) * 1.8 + works.dice.bell(0.15);
        boulder(&mut works.above, polar(bearing, 33.0), 3.6, 0.8, works.dice);
        works.plant(polar(bearing + 0.28, 34.0), 1.0);
    }
    let facing = works.facing();
    works.above.drawing(SHEET.drawing("tower"), facing.pre_scale(1.4));
}

pub fn temple(works: &mut Works) {
    works.lay_lawn(36.0, 12, 0.04);
    let design = *works.dice.pick(&["temple-cross", "temple-round"]);
    for quarter in [0.25, 0.75, 1.25, 1.75] {
        let scale = works.dice.between(0.75, 1.0);
        works.plant(polar(works.front + quarter * PI, 32.0), scale);
    }
    works.put(design, Point::ZERO, works.front, 1.0);
}

/// The sheet gives the building as it stood. The dice knock it down.
pub fn ruin(works: &mut Works) {
    let (design, facing) = (*works.dice.pick(&["ruin-hall", "ruin-abbey", "ruin-fort"]), works.facing());
    works.lay_lawn(34.0, 10, 0.1);
    let (mut standing, mut breaches) = (Vec::new(), Vec::new());
    for part in SHEET.drawing(design) {
        let outline = facing * &part.path;
        if part.role() != "paving" {
            works.above.drawing(std::slice::from_ref(part), facing);
            continue;
        }
        let floor = Polygons::from_curve(&outline, 0.1);
        works.above.area(&floor, "paving", HAIR);
        standing.push(floor.grown(1.7, Corner::Sharp).minus(&floor.grown(-1.7, Corner::Sharp)));
        let stations = line::resample(&line::flatten(&outline, 0.1)[0], 4.0);
        let first = works.dice.below(7);
        breaches.extend(stations.into_iter().skip(first).step_by(9));
    }
    let holes = breaches.iter().map(|&at| lump(at, works.dice.between(3.5, 6.5), 7, 0.35, works.dice));
    let walls = Polygons::union_all(&standing).minus(&Polygons::from_rings(holes));
    works.above.area(&walls, "masonry", FINE);
    for (index, &breach) in breaches.iter().enumerate() {
        spill(works, breach);
        if index % 3 == 1 {
            works.plant(breach + breach.to_vec2().normalize() * 4.0, 0.75);
        }
    }
}

/// Fallen blocks round a breach.
fn spill(works: &mut Works, breach: Point) {
    let (mut blocks, start) = (Path::new(), works.dice.angle());
    for index in 0..5 {
        let at = breach + unit_at(start + f64::from(index) * 2.4) * (1.0 + 1.3 * f64::from(index));
        let size = works.dice.between(1.8, 3.4) - 0.15 * f64::from(index);
        blocks.add_polygon(&oblong(at, works.dice.angle(), size, size * 0.7));
    }
    works.above.area(blocks, "stone", FINE);
}
