//! A piece of country, described plainly. A unit is a hundredth of a cell, so a hex is 100 across.

use crate::base::geometry::hex::{COLUMN_STEP, Hex};
use crate::base::geometry::unit_at;
use crate::base::geometry::{Point, Rect, Vec2};
use crate::base::{Colour, Seed};
use crate::model::tile::{CELL, TileSide};
use crate::model::{Course, Feature, Terrain, Way};

#[derive(Clone, Debug)]
pub struct Land {
    pub seed: Seed,
    pub frame: Extent,
    pub shape: CellShape,
    /// Every cell that shows, the part hexes of a tile too.
    pub cells: Vec<LandCell>,
    /// The rivers and roads, by the centres of the cells that they run through. The painter makes them wind.
    /// A road that ends at a feature leads into it. A river's end is a spring, unless it is at the midpoint of a tile's
    /// side, in an outer cell's edge or beyond, in water, or at a stop of another river.
    pub courses: Vec<Course<Point>>,
    /// Slight marks keep out of these. A gap in a wood or a range would hide what the hex is.
    pub names: Vec<Rect>,
    /// Only this part is wanted, and it is painted as it is in the whole. Cells and courses are needed as far as
    /// [`Self::CONTEXT`] round it.
    pub window: Rect,
    /// Whether to draw the hexes. Squares are never drawn.
    pub grid: bool,
    /// How far past the frame the picture must reach. It may reach further: the caller clips it.
    pub bleed: f64,
}

impl Land {
    pub const CONTEXT: f64 = 7.0 * CELL;
    pub const EVERYWHERE: Rect = Rect::new(-1e9, -1e9, 1e9, 1e9);

    /// With no rivers, roads, grid or bleed.
    pub fn new(seed: Seed, frame: Extent, shape: CellShape, cells: Vec<LandCell>) -> Self {
        let ((courses, names), window) = (Default::default(), Self::EVERYWHERE);
        Self { seed, frame, shape, cells, courses, names, window, grid: false, bleed: 0.0 }
    }

    /// Flat hexes about the origin, as a legend shows them.
    pub fn sample(seed: Seed, cells: Vec<LandCell>) -> Self {
        let frame = Rect::from_center_size(Point::ZERO, (3.0 * CELL, 3.0 * CELL));
        Self::new(seed, Extent::Map(frame), CellShape::FlatHexes, cells)
    }

    /// All of it, whatever its window.
    pub fn bounds(&self) -> Rect {
        match &self.frame {
            Extent::Map(frame) => *frame,
            Extent::Tile(tile) => {
                let width = if tile.sides.len() == 6 { tile.across / COLUMN_STEP } else { tile.across };
                Rect::from_center_size(Point::ZERO, (width, tile.across))
            }
        }
    }

    /// About how many hexes all of it has.
    pub fn hexes(&self) -> usize {
        (self.bounds().area() / (COLUMN_STEP * CELL * CELL)) as usize
    }

    pub fn shows_grid(&self) -> bool {
        self.grid && self.shape != CellShape::Squares
    }

    pub fn courses_of(&self, way: Way) -> impl Iterator<Item = &Course<Point>> + Clone {
        self.courses.iter().filter(move |course| course.way == way)
    }

    /// With every place and length multiplied by `factor`, but for the widths of rivers.
    pub(super) fn scaled(&self, factor: f64) -> Self {
        let mut land = self.clone();
        let centres = land.cells.iter_mut().map(|cell| &mut cell.centre);
        let stops = land.courses.iter_mut().flat_map(|course| &mut course.stops);
        centres.chain(stops).for_each(|point| *point = (point.to_vec2() * factor).to_point());
        let areas = land.names.iter_mut().chain([&mut land.window]);
        areas.for_each(|area| *area = area.scale_from_origin(factor));
        land.bleed *= factor;
        match &mut land.frame {
            Extent::Map(frame) => *frame = frame.scale_from_origin(factor),
            Extent::Tile(tile) => tile.across *= factor,
        }
        land
    }
}

#[derive(Clone, Debug)]
pub enum Extent {
    Map(Rect),
    Tile(TileRim),
}

/// A hex or square about the origin, with a flat top. Its sides obey the seam rule.
#[derive(Clone, Debug)]
pub struct TileRim {
    /// From flat side to flat side.
    pub across: f64,
    /// Four or six, clockwise from the top.
    pub sides: Vec<TileSide>,
    /// The terrain of the corners, and of the sides that name no other.
    pub base: Terrain,
}

impl TileRim {
    pub fn midpoint(&self, side: usize) -> Point {
        let angle = std::f64::consts::TAU * (side as f64 / self.sides.len() as f64 - 0.25);
        (unit_at(angle) * self.across / 2.0).to_point()
    }
}

/// The shape of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellShape {
    FlatHexes,
    PointyHexes,
    Squares,
}

impl CellShape {
    /// How far inside a cell that is `size` across a point is, by its `offset` from the centre. Negative outside.
    pub fn inside(self, offset: Vec2, size: f64) -> f64 {
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let outward = match self {
            Self::FlatHexes => y.max(COLUMN_STEP * x + 0.5 * y),
            Self::PointyHexes => x.max(COLUMN_STEP * y + 0.5 * x),
            Self::Squares => x.max(y),
        };
        size / 2.0 - outward
    }

    /// The corners, clockwise, of the cell at `centre` when cells are `size` across.
    pub fn corners(self, centre: Point, size: f64) -> Vec<Point> {
        let (flat, half) = (Hex::ORIGIN.corners(size), size / 2.0);
        let arms = match self {
            Self::FlatHexes => flat.map(Point::to_vec2).to_vec(),
            Self::PointyHexes => flat.map(|corner| corner.to_vec2().turn_90()).to_vec(),
            Self::Squares => [(-half, -half), (half, -half), (half, half), (-half, half)].map(Vec2::from).to_vec(),
        };
        arms.into_iter().map(|arm| centre + arm).collect()
    }
}

#[derive(Clone, Debug)]
pub struct LandCell {
    pub centre: Point,
    pub terrain: Terrain,
    pub feature: Option<Feature>,
    /// The id of its closed shape in SVG.
    pub id: Option<String>,
    /// Bare ground of this colour in place of `terrain`, for the caller to draw a terrain of the user's own on.
    pub bare: Option<Colour>,
}

impl LandCell {
    pub fn new(centre: Point, terrain: Terrain) -> Self {
        Self { centre, terrain, feature: None, id: None, bare: None }
    }
}
