//! Roads and their bridges.

use super::Tones;
use super::country::{BOLD, Country, FIRM};
use super::crossings::Banks;
use super::windings::Windings;
use super::window::curves;
use crate::art::ways::{Cased, draw_network, parapet};
use crate::base::geometry::{Affine, Point, Vec2, line, pose};
use crate::scene::theme::land::{self, RoadBand};
use crate::scene::{Cap, Path, Scene, Stroke};

/// From one dash to the next.
const PERIOD: f64 = 8.5;
/// A long road is drawn in pieces of this many points.
const PIECE: usize = 150;

pub fn paint(country: &Country, courses: &Windings, scene: &mut Scene) {
    let (tones, width) = (Tones::road(country.theme), 2.0 * country.road_half());
    let pieces = courses.roads.iter().flat_map(|road| {
        (0..road.len() - 1)
            .step_by(PIECE)
            .map(|start| curves(&[road[start..road.len().min(start + PIECE + 1)].to_vec()]))
    });
    let bands = match country.theme.of(land::ROAD_BAND) {
        RoadBand::Tinted => Some([(tones.mid, width + 0.4), (tones.ground, width - 0.4)]),
        RoadBand::Edged => {
            Some([(tones.line, width + FIRM), (tones.ground, width + FIRM - 2.0 * FIRM.max(country.thinnest()))])
        }
        RoadBand::Absent => None,
    };
    if let Some([edge, band]) = bands.map(|bands| bands.map(|(colour, width)| country.pen(colour, width))) {
        draw_network(
            scene,
            pieces.map(|piece| (piece, Cased { band: Some(edge.clone()), line: band.clone() })).collect(),
        );
    }
    let banks = Banks::of(&courses.rivers, country);
    for road in &courses.roads {
        let pen = country.pen(tones.line, country.theme.of(land::ROAD_DASH));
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
    let deck = Path::polyline(&[Point::new(-long - 1.0, 0.0), Point::new(long + 1.0, 0.0)]).transformed(frame);
    scene.stroke(deck, Stroke { cap: Cap::Butt, ..Stroke::new(tones.light, 2.0 * wide) });
    for side in [frame, frame * Affine::FLIP_Y] {
        let parapet = parapet(Point::new(long, wide), Vec2::new(2.8, 2.4));
        scene.stroke(parapet.transformed(side), country.pen(country.theme.ink(), BOLD));
    }
}
