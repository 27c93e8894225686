//! What the user adds as a campaign goes on: crossings, stopping places and the scenes of its story.

use std::f64::consts::{PI, TAU};

use super::{SHEET, Works};
use crate::art::sketch::{boulder, lump, polar, rounded};
use crate::base::geometry::{Point, rotation_by};

/// On a hex with no river it brings a stream of its own.
pub fn crossing(works: &mut Works, id: &str) {
    if !works.is_on_river {
        works.below.drawing(SHEET.drawing("stream"), rotation_by(works.front));
    }
    works.face(id);
}

/// Bare ground, with this many rocks round its edge.
fn waste(works: &mut Works, radius: f64, rocks: usize) {
    works.below.tint(rounded(&lump(Point::ZERO, radius, 11, 0.06, works.dice)), "earth");
    for index in 0..rocks {
        let bearing = works.front + (index as f64 + works.dice.between(0.4, 0.6)) * TAU / rocks as f64;
        let size = works.dice.between(0.1, 0.14) * radius;
        boulder(&mut works.above, polar(bearing, 0.84 * radius), size, 0.8, works.dice);
    }
}

pub fn dungeon(works: &mut Works) {
    waste(works, 35.0, 7);
    works.face("dungeon");
}

pub fn camp(works: &mut Works) {
    waste(works, 34.0, 0);
    let pitches = [(0.85, "bell-tent"), (2.0, "tent"), (3.2, "bell-tent"), (4.35, "tent"), (5.45, "bell-tent")];
    for (turn, id) in pitches {
        let bearing = works.front + turn + works.dice.bell(0.03);
        let facing = bearing + PI + works.dice.bell(0.2);
        works.put(id, polar(bearing, 23.0), facing, 1.0);
    }
    works.face("campfire");
}

pub fn inn(works: &mut Works) {
    works.lay_lawn(35.0, 10, 0.05);
    for bearing in [1.5, PI, -1.6] {
        works.plant(polar(works.front + bearing, 28.5), 1.1);
    }
    works.face("inn");
}

pub fn lighthouse(works: &mut Works) {
    waste(works, 26.0, 6);
    works.face("lighthouse");
}

pub fn battlefield(works: &mut Works) {
    waste(works, 35.0, 0);
    works.face("battlefield");
}

pub fn portal(works: &mut Works) {
    works.lay_lawn(34.0, 12, 0.04);
    works.face("portal");
}
