//! Cut guides. Marks serve only where a knife can follow a rule, so other outlines get a hairline in their place.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Imposition, Packing};
use crate::base::geometry::hex::{COLUMN_STEP, Hex};
use crate::base::geometry::{Point, Vec2};
use crate::layout::print::{CutGuide, Print};
use crate::layout::{Cut, HAIRLINE};
use crate::model::counter::CounterShape;
use crate::scene::{Path, Scene, Stroke, Symbol};

/// Where a mark starts and ends, beyond the bleed.
const MARK: [f64; 2] = [1.0, 8.0];

fn block_has_marks(imposition: &Imposition, print: &Print) -> bool {
    let is_straight = imposition.shape == CounterShape::Hex && imposition.packing == Packing::Straight;
    print.cut_guide == CutGuide::Marks && (is_straight || imposition.shape == CounterShape::Square)
}

/// Beyond the bleed.
pub fn room_round_block(imposition: &Imposition, print: &Print) -> f64 {
    if block_has_marks(imposition, print) { MARK[1] + HAIRLINE } else { 2.0 * HAIRLINE }
}

/// From the cut.
pub fn room_round_large(imposition: &Imposition, print: &Print) -> f64 {
    match imposition.shape {
        CounterShape::Square | CounterShape::Standee => Cut::clearance(print).max(2.0),
        // The bleed reaches further at a corner.
        CounterShape::Hex | CounterShape::Round => print.bleed / COLUMN_STEP + 2.0,
    }
}

pub struct Guides<'a> {
    pub imposition: &'a Imposition,
    pub print: &'a Print,
    pub known: HashMap<*const Cut, Option<Arc<Symbol>>>,
}

impl Guides<'_> {
    /// The guide of one counter.
    pub fn round(&mut self, cut: &Arc<Cut>, is_large: bool) -> Option<Arc<Symbol>> {
        let (imposition, print) = (self.imposition, self.print);
        let make = || match print.cut_guide {
            CutGuide::None => None,
            _ if is_large && matches!(imposition.shape, CounterShape::Square | CounterShape::Standee) => {
                cut.guide(print, room_round_large(imposition, print))
            }
            _ if !is_large && block_has_marks(imposition, print) => None,
            _ => Some(cut.hairline(print)),
        };
        self.known.entry(Arc::as_ptr(cut)).or_insert_with(make).clone()
    }

    /// Marks both ends of each cut that runs across a block, whose counters have their boxes at `corners`.
    pub fn across(&self, scene: &mut Scene, corners: impl Iterator<Item = Point>) {
        if !block_has_marks(self.imposition, self.print) {
            return;
        }
        let (size, is_hex) = (self.imposition.size, self.imposition.shape == CounterShape::Hex);
        let outline: Vec<Point> = match is_hex {
            true => Hex::ORIGIN.corners(size).map(|at| at + (size / COLUMN_STEP / 2.0, size / 2.0)).into(),
            false => [(0.0, 0.0), (size, 0.0), (size, size), (0.0, size)].map(Point::from).into(),
        };
        let bleed = self.print.bleed / if is_hex { COLUMN_STEP } else { 1.0 };
        let (corners, half, mut marks) = (Vec::from_iter(corners), outline.len() / 2, Path::new());
        for side in 0..half {
            let way = (outline[side + 1] - outline[side]).normalize();
            let ends = [side, side + 1, side + half, (side + half + 1) % outline.len()].map(|end| outline[end]);
            let all = corners.iter().flat_map(|corner| ends.map(|end| end + corner.to_vec2()));
            for (first, last) in cuts(all, way) {
                marks.add_polyline(&MARK.map(|along| first - way * (bleed + along)));
                marks.add_polyline(&MARK.map(|along| last + way * (bleed + along)));
            }
        }
        scene.stroke(marks, Stroke::new(self.print.theme.ink(), HAIRLINE).sharp());
    }
}

/// The first and last of the points on each line that runs this `way`.
fn cuts(points: impl Iterator<Item = Point>, way: Vec2) -> impl Iterator<Item = (Point, Point)> {
    let mut lines: BTreeMap<i64, (Point, Point)> = BTreeMap::new();
    for point in points {
        let across = (way.cross(point.to_vec2()) * 100.0).round() as i64;
        let line = lines.range(across - 1..=across + 1).next().map_or(across, |(&known, _)| known);
        let (first, last) = lines.entry(line).or_insert((point, point));
        if way.dot(point - *first) < 0.0 {
            *first = point;
        }
        if way.dot(point - *last) > 0.0 {
            *last = point;
        }
    }
    lines.into_values()
}
