//! Roads and their bridges.

use super::Tones;
use super::country::{BOLD, Country, FINE, FIRM};
use super::courses::Courses;
use super::crossings::Banks;
use super::window::curves;
use crate::base::geometry::{Affine, Point, line, pose};
use crate::scene::{Cap, Path, Scene, Stroke};

/// From one dash to the next.
const PERIOD: f64 = 8.5;
/// A long road is drawn in pieces of this many points.
const PIECE: usize = 150;

pub fn paint(country: &Country, courses: &Courses, scene: &mut Scene) {
    let (tones, width) = (Tones::road(country.theme), 2.0 * country.road_half());
    let pieces = courses.roads.iter().flat_map(|road| {
        (0..road.len() - 1)
            .step_by(PIECE)
            .map(|start| curves(&[road[start..road.len().min(start + PIECE + 1)].to_vec()]))
    });
    let pieces: Vec<Path> = pieces.collect();
    let mut band = |pen: Stroke| pieces.iter().for_each(|piece| scene.stroke(piece.clone(), pen.clone()));
    if country.is_outline() {
        band(country.pen(tones.line, width + FIRM));
        band(country.pen(tones.ground, width + FIRM - 2.0 * FIRM.max(country.thinnest())));
    } else if country.theme.is_coloured() {
        band(country.pen(tones.mid, width + 0.4));
        band(country.pen(tones.ground, width - 0.4));
    }
    let banks = Banks::of(&courses.rivers, country);
    for road in &courses.roads {
        let pen = country.pen(tones.line, if country.is_outline() { FINE } else { 1.1 * BOLD });
        dashes(country, road).chunks(50).for_each(|dashes| scene.stroke(curves(dashes), pen.clone()));
    }
    for road in &courses.roads {
        for span in line::runs(&line::resample(road, 1.0), |point| banks.is_wet(point)) {
            bridge(country, scene, span[0], span[span.len() - 1]);
        }
    }
}

/// Spaced so that the middle of a dash lies on each cut.
fn dashes(country: &Country, road: &[Point]) -> Vec<Vec<Point>> {
    let mut inside = road.to_vec();
    let mut outside = Vec::new();
    for _ in 0..2 {
        inside.reverse();
        let Some(place) = inside.last().and_then(|&end| country.seams.place(end, 0.0)) else { continue };
        let at = |depth: f64| place.edge.halves()[0] * Point::new(0.0, depth);
        inside.truncate(inside.iter().rposition(|&point| country.seams.allows(point, 0.0)).map_or(0, |last| last + 1));
        inside.push(at(0.0));
        let middles = (0..=(-place.depth / PERIOD) as u32).map(|dash| -PERIOD * f64::from(dash));
        outside.extend(middles.map(|depth| vec![at(depth - PERIOD / 4.0), at(depth + PERIOD / 4.0)]));
    }
    let length = line::length(&inside);
    let quarters = line::resample(&inside, length / (length / PERIOD).round().max(1.0) / 4.0);
    let whole = quarters.get(3..).unwrap_or_default().as_chunks::<4>().0;
    whole.iter().map(|quarters| quarters[..3].to_vec()).chain(outside).collect()
}

/// A deck between two parapets that splay at their ends.
fn bridge(country: &Country, scene: &mut Scene, from: Point, to: Point) {
    let (tones, frame) = (Tones::road(country.theme), pose(from.midpoint(to), (to - from).angle(), 1.0));
    let (long, wide) = (from.distance(to) / 2.0 + 3.5, country.road_half() + 0.7);
    let parapet = [(-long - 2.8, wide + 2.4), (-long, wide), (long, wide), (long + 2.8, wide + 2.4)].map(Point::from);
    let deck = Path::polyline(&[Point::new(-long - 1.0, 0.0), Point::new(long + 1.0, 0.0)]).transformed(frame);
    scene.stroke(deck, Stroke { cap: Cap::Butt, ..Stroke::new(tones.light, 2.0 * wide) });
    for side in [frame, frame * Affine::FLIP_Y] {
        scene.stroke(Path::polyline(&parapet).transformed(side), country.pen(country.theme.ink(), BOLD));
    }
}
