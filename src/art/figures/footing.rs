//! The hexes that a figure stands on, and the places that its art leaves free.

use std::f64::consts::FRAC_PI_6;

use crate::base::geometry::hex::{Hex, RADIUS};
use crate::base::geometry::{Affine, Corner, Point, Polygons, Rect, Vec2, pose};
use crate::model::counter::Section;
use crate::model::creature::Body;

/// A hex, flat to flat.
pub const CELL: f64 = 100.0;
/// The widest rim that hides no art.
pub const RIM: f64 = 3.5;
/// The deepest label band that hides no art, measured from the cut.
pub const BAND: f64 = 16.0;
pub const NUMBER_RADIUS: f64 = 7.3;

/// From the centre of the band's hex to the number, which stands under the band's right-hand end.
const BESIDE_BAND: Vec2 = Vec2::new(32.0, -27.5);
const HEAD: [(i32, i32); 3] = [(1, 0), (0, 1), (1, 1)];
const BODY: [(i32, i32); 4] = [(-1, -1), (0, -1), (-1, 0), (0, 0)];

/// The origin is the centre of hex (0, 0). A split figure's sections share it: it is the body's front hex.
#[derive(Clone, Debug)]
pub struct Footing {
    pub footprint: Vec<Hex>,
    /// The way that the figure faces, as a unit vector.
    pub front: Vec2,
    /// The point of the cut line that is straight ahead, for the tip of the facing mark. A body section has none.
    pub nose: Option<Point>,
    /// The label band lies along the top side of this hex.
    pub band: Hex,
    /// The centre of the number's disc.
    pub number: Point,
}

impl Footing {
    pub fn new(body: Body, hexes: u8, section: Option<Section>) -> Self {
        // Three or more hexes have no upright axis, so those figures face a little to the right.
        let front = if hexes < 3 { Vec2::new(0.0, 1.0) } else { Vec2::new(0.5, 0.75_f64.sqrt()) };
        // The band's hex comes first. The nose lies so many cells ahead of the origin.
        let (cells, nose) = match (hexes, section) {
            (_, Some(Section::Head)) => (HEAD.to_vec(), Some(4.0 * RADIUS)),
            (_, Some(Section::Body)) => (BODY.to_vec(), None),
            (7, _) => ([BODY.as_slice(), &HEAD].concat(), Some(4.0 * RADIUS)),
            (4, _) => (BODY.to_vec(), Some(RADIUS)),
            (3, _) if body == Body::Broad => (vec![(0, 0), (1, 0), (0, 1)], Some(2.0 * RADIUS)),
            (3, _) => (BODY[1..].to_vec(), Some(RADIUS)),
            (2, _) => (vec![(0, 0), (0, 1)], Some(1.5)),
            _ => (vec![(0, 0)], Some(0.5)),
        };
        let footprint: Vec<Hex> = cells.into_iter().map(|(q, r)| Hex::new(q, r)).collect();
        let band = footprint[0];
        let nose = nose.map(|cells| (front * cells * CELL).to_point());
        Self { footprint, front, nose, band, number: band.centre(CELL) + BESIDE_BAND }
    }

    /// From a sheet, where every figure faces straight down.
    pub(super) fn turn(&self) -> Affine {
        if self.front.x == 0.0 { Affine::IDENTITY } else { pose(Point::ZERO, -FRAC_PI_6, 1.0) }
    }
}

/// What the rim and the band leave of a single hex.
pub(super) fn room_in_one_hex() -> Polygons {
    let inside = Polygons::polygon(&Hex::ORIGIN.corners(CELL)).grown(-RIM, Corner::Sharp);
    inside.intersection(&Polygons::rect(Rect::new(-CELL, BAND - CELL / 2.0, CELL, CELL)))
}
