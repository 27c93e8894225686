//! A counter before anything is drawn on it: its outline, and where things go. A unit is 0.01 of a cell, as in the
//! figures' art.

use std::f64::consts::TAU;

use super::standee::Stature;
use crate::art::figures::{BAND, CELL, Footing, NUMBER_RADIUS, RIM};
use crate::base::geometry::hex::{COLUMN_STEP, Hex, RADIUS, outlines};
use crate::base::geometry::{Affine, Corner, Point, Polygons, Rect, Vec2, pose};
use crate::model::counter::CounterShape;
use crate::scene::Path;

/// One hex, square or circle.
#[derive(Clone, Copy)]
pub struct Panel {
    pub shape: CounterShape,
    pub centre: Point,
    /// Half its height.
    pub half: f64,
}

impl Panel {
    pub fn shrunk(self, distance: f64) -> Self {
        Self { half: self.half - distance, ..self }
    }

    /// Its width at `y` below its centre.
    pub fn width_at(&self, y: f64) -> f64 {
        match self.shape {
            _ if y.abs() > self.half => 0.0,
            CounterShape::Hex => (2.0 * self.half - y.abs()) / COLUMN_STEP,
            CounterShape::Square | CounterShape::Standee => 2.0 * self.half,
            CounterShape::Round => 2.0 * (self.half * self.half - y * y).sqrt(),
        }
    }

    /// Clockwise.
    pub fn corners(&self) -> Vec<Point> {
        let (count, reach, first) = match self.shape {
            CounterShape::Hex => (6, self.half / COLUMN_STEP, 0.0),
            CounterShape::Square | CounterShape::Standee => (4, self.half * 2.0_f64.sqrt(), 0.5),
            CounterShape::Round => (72, self.half, 0.0),
        };
        let angle = |n: i32| (f64::from(n) + first) * TAU / f64::from(count);
        (0..count).map(|n| pose(self.centre, angle(n), reach) * Point::new(1.0, 0.0)).collect()
    }

    /// The label band's usual depth. A circle is too narrow at its top for a word.
    pub fn band(&self) -> f64 {
        if self.shape == CounterShape::Round { BAND + 0.12 * self.half } else { BAND }
    }

    fn path(&self) -> Path {
        match self.shape {
            CounterShape::Round => Path::circle(self.centre, self.half),
            _ => Path::polygon(&self.corners()),
        }
    }
}

pub struct Blank {
    pub outline: Path,
    /// What the rim leaves.
    pub inside: Polygons,
    /// The label band lies along the top of this.
    pub head: Panel,
    /// Where art goes that was not drawn for this outline.
    pub field: Panel,
    /// Empty for a square or circle.
    pub footprint: Vec<Hex>,
    /// The centres of its hexes, in the piece's points.
    pub centres: Vec<Point>,
    pub front: Vec2,
    pub nose: Option<Point>,
    /// The centre of the number, under a band of the usual depth.
    pub number: Point,
    /// From its front to it: a mirroring, for the back of an outline that is not symmetrical.
    pub flip: Affine,
    /// From these units to the piece's points.
    pub to_piece: Affine,
    /// Of a standee.
    pub stature: Option<Stature>,
}

impl Blank {
    /// A cell is `size` points across.
    pub fn new(footing: &Footing, is_back: bool, shape: CounterShape, size: f64) -> Self {
        let hexes = footing.footprint.len();
        let flip = if is_back && shape == CounterShape::Hex && hexes > 2 { Affine::FLIP_X } else { Affine::IDENTITY };
        let Shaped { outline, head, field, front, nose, number } =
            if shape == CounterShape::Hex { Shaped::of_hexes(footing) } else { Shaped::of_cell(shape, hexes) };
        let outline = outline.transformed(flip);
        let to_piece = Affine::scale(size / CELL) * Affine::translate(-outline.bounds().origin().to_vec2());
        let footprint = if shape == CounterShape::Hex { footing.footprint.clone() } else { Vec::new() };
        let inside = Polygons::from_curve(&outline.to_curve(), 0.02).grown(-RIM, Corner::Sharp);
        let centres = footprint.iter().map(|hex| to_piece * flip * hex.centre(CELL)).collect();
        let [head, field] = [head, field].map(|panel| Panel { centre: flip * panel.centre, ..panel });
        let (front, nose, number) = ((flip * front.to_point()).to_vec2(), nose.map(|nose| flip * nose), flip * number);
        Self { outline, inside, head, field, footprint, centres, front, nose, number, flip, to_piece, stature: None }
    }

    /// One half of a standee, hanging from the middle of the fold. The outline is that of both.
    pub fn of_standee(stature: Stature, is_back: bool, size: f64) -> Self {
        let half = f64::from(stature.cells) * CELL / 2.0;
        let (length, way) = (f64::from(stature.panel) + half, if is_back { -1.0 } else { 1.0 });
        let head = Panel { shape: CounterShape::Square, centre: Point::new(0.0, half), half };
        let corner = RIM + 1.5 + NUMBER_RADIUS;
        Self {
            outline: Rect::new(-half, -length, half, length).into(),
            inside: Polygons::rect(Rect::new(RIM - half, RIM, half - RIM, stature.picture.into())),
            head,
            field: head,
            footprint: Vec::new(),
            centres: Vec::new(),
            front: Vec2::new(0.0, 1.0),
            nose: None,
            number: Point::new(half - corner, corner),
            flip: Affine::IDENTITY,
            to_piece: Affine::scale(size / CELL) * Affine::translate((half, length)) * Affine::scale(way),
            stature: Some(stature),
        }
    }

    pub fn has_several_hexes(&self) -> bool {
        self.footprint.len() > 1
    }
}

/// Of a counter that is not made of hexes, and stands for so many.
pub fn cells_across(hexes: u8) -> u8 {
    match hexes {
        1 => 1,
        2..=4 => 2,
        _ => 3,
    }
}

/// The parts of a blank that depend on its shape.
struct Shaped {
    outline: Path,
    head: Panel,
    field: Panel,
    front: Vec2,
    nose: Option<Point>,
    number: Point,
}

impl Shaped {
    fn of_cell(shape: CounterShape, hexes: usize) -> Self {
        let cell = Panel { shape, centre: Point::ZERO, half: f64::from(cells_across(hexes as u8)) * CELL / 2.0 };
        let y = cell.band() - cell.half + NUMBER_RADIUS + 0.5;
        let edge = if shape == CounterShape::Round { 2.0 } else { RIM + 2.5 };
        let number = Point::new(cell.shrunk(NUMBER_RADIUS + edge).width_at(y) / 2.0, y);
        let (front, nose) = (Vec2::new(0.0, 1.0), Some(Point::new(0.0, cell.half)));
        Self { outline: cell.path(), head: cell, field: cell, front, nose, number }
    }

    fn of_hexes(footing: &Footing) -> Self {
        let hexes = &footing.footprint;
        let head = Panel { shape: CounterShape::Hex, centre: footing.band.centre(CELL), half: CELL / 2.0 };
        let middle = hexes.iter().map(|hex| hex.centre(CELL).to_vec2()).sum::<Vec2>() / hexes.len() as f64;
        let disc = |half| Panel { shape: CounterShape::Round, centre: middle.to_point(), half };
        let field = match hexes.len() {
            1 => head,
            2 => Panel { centre: hexes[1].centre(CELL), ..head },
            3 => disc(RADIUS * CELL + RIM),
            4 => disc(0.76 * CELL),
            _ => Panel { centre: Point::ZERO, ..disc(RADIUS * CELL) },
        };
        let Footing { front, nose, number, band, .. } = *footing;
        // The band's hex has none above it, so the border starts there.
        let border = &outlines(std::iter::once(band), |hex| hexes.contains(&hex))[0];
        let corners: Vec<Point> = border.iter().map(|&(hex, side)| hex.corners(CELL)[side]).collect();
        Self { outline: Path::polygon(&corners), head, field, front, nose, number }
    }
}
