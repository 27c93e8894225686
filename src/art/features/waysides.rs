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
    for index in 0..4 {
        let bearing = works.front + 1.0 + f64::from(index) * 1.43 + works.dice.bell(0.04);
        works.put("tent", polar(bearing, 22.0), bearing + PI, 1.05);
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
