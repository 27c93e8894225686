//! The hexes or squares of a piece, so that a point on a page can be told as a place in the game.

use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, Point, Rect, Vec2};
use crate::base::{Area, Cell, HexGrid};

/// A point is on an edge within this share of a cell.
const EDGE_REACH: f64 = 0.15;
const SQUARE_SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

#[derive(Clone, Copy, Debug)]
pub struct Mesh {
    /// `None` for squares.
    pub hexes: Option<HexGrid>,
    pub area: Area,
    /// From cells that are 1 across, with the centre of the area's first at the origin and north up, to the piece.
    pub to_piece: Affine,
}

impl Mesh {
    /// Of cells that are `size` points across, the first of which has its centre at `first`.
    pub fn new(hexes: Option<HexGrid>, area: Area, first: Point, size: f64) -> Self {
        Self { hexes, area, to_piece: Affine::translate(first.to_vec2()) * Affine::scale(size) }
    }

    /// Of the part of a plan that a piece shows. Its squares count from 0.
    pub fn of_squares(plan: Rect, size: f64) -> Self {
        let area = Area {
            first: Cell::new(plan.x0 as i32, plan.y0 as i32),
            last: Cell::new(plan.x1 as i32 - 1, plan.y1 as i32 - 1),
        };
        Self::new(None, area, Point::new(size, size).midpoint(Point::ZERO), size)
    }

    fn centre(self, cell: Cell) -> Point {
        let plain =
            |cell: Cell| self.hexes.map_or(Point::new(cell.column.into(), cell.row.into()), |grid| grid.centre(cell));
        (plain(cell) - plain(self.area.first)).to_point()
    }

    /// Clockwise. Side `n` runs from corner `n` to the next.
    fn neighbours(self, cell: Cell) -> Vec<Cell> {
        let squares = || SQUARE_SIDES.map(|(across, down)| Cell::new(cell.column + across, cell.row + down)).into();
        self.hexes.map_or_else(squares, |grid| grid.neighbours(cell).into())
    }

    /// The cell under a point of the piece and, near one of its edges, the cell beyond that.
    pub fn at(self, point: Point) -> Option<(Cell, Option<Cell>)> {
        let (point, first) = (self.to_piece.inverse() * point, self.area.first);
        let cell = match self.hexes {
            Some(grid) => {
                grid.cell(Hex::containing(grid.upright().inverse() * (point + grid.centre(first).to_vec2()), 1.0))
            }
            None => Cell::new(
                first.column.saturating_add(point.x.round() as i32),
                first.row.saturating_add(point.y.round() as i32),
            ),
        };
        let cell = Some(cell).filter(|&cell| self.area.contains(cell))?;
        let reach = |other: &Cell| (point - self.centre(cell)).dot(self.centre(*other) - self.centre(cell));
        let nearest = self.neighbours(cell).into_iter().max_by(|one, other| reach(one).total_cmp(&reach(other)));
        Some((cell, nearest.filter(|other| reach(other) > 0.5 - EDGE_REACH)))
    }

    /// On the piece: a cell's corners, or the ends of its edge with `beyond`.
    pub fn outline(self, cell: Cell, beyond: Option<Cell>) -> Option<Vec<Point>> {
        let square = || [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(Vec2::from).to_vec();
        let hexagon =
            |grid: HexGrid| Hex::ORIGIN.corners(1.0).map(|corner| (grid.upright() * corner).to_vec2()).to_vec();
        let corners = self.hexes.map_or_else(square, hexagon).into_iter();
        let corners: Vec<Point> = corners.map(|corner| self.to_piece * (self.centre(cell) + corner)).collect();
        self.area.contains(cell).then_some(())?;
        let Some(beyond) = beyond else { return Some(corners) };
        let side = self.neighbours(cell).iter().position(|&other| other == beyond)?;
        Some(vec![corners[side], corners[(side + 1) % corners.len()]])
    }
}
