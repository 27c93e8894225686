//! The cells of a battlemap. A cell is 100 across, and the grid's box starts at the origin.

use serde::Serialize;

use crate::base::geometry::hex::{COLUMN_STEP, Hex, RADIUS};
use crate::base::geometry::{Point, Rect, Size, Vec2};
use crate::base::{Area, Cell, Side, named};

pub const CELL: f64 = 100.0;
const FIRST_HEX: Vec2 = Vec2::new(RADIUS * CELL, CELL / 2.0);

named! {
    pub enum Lattice { Hex = "hex" | "hexes" | "hexagon", Square = "square" }
}

/// The middle one of a cell's group of seven hexes.
pub fn megahex(cell: Cell) -> Cell {
    let is_middle = |hex: &Hex| (hex.q + 5 * hex.r).rem_euclid(7) == 0;
    cell.hex().neighbours().into_iter().find(is_middle).map_or(cell, Cell::of)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BattleGrid {
    #[serde(rename = "grid")]
    pub lattice: Lattice,
    pub columns: i32,
    pub rows: i32,
}

impl BattleGrid {
    /// The most cells that a box holds.
    pub fn within(lattice: Lattice, room: Size) -> Self {
        let (across, down) = (room.width / CELL + 1e-9, room.height / CELL + 1e-9);
        let (columns, rows) = match lattice {
            Lattice::Hex => ((across - 2.0 * RADIUS) / COLUMN_STEP + 1.0, down - 0.5),
            Lattice::Square => (across, down),
        };
        Self { lattice, columns: (columns as i32).max(0), rows: (rows as i32).max(0) }
    }

    pub fn area(self) -> Area {
        Area::sized(self.columns as usize, self.rows as usize)
    }

    pub fn count(self) -> usize {
        self.area().count()
    }

    pub fn bounds(self) -> Rect {
        let (columns, rows) = (f64::from(self.columns), f64::from(self.rows));
        let size = match self.lattice {
            Lattice::Hex => Size::new((columns - 1.0) * COLUMN_STEP + 2.0 * RADIUS, rows + 0.5),
            Lattice::Square => Size::new(columns, rows),
        };
        (size * CELL).to_rect()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.rows).flat_map(move |row| (1..=self.columns).map(move |column| Cell { column, row }))
    }

    pub fn holds(self, cell: Cell) -> bool {
        self.depth(cell) >= 0
    }

    /// The cells between this one and the nearest edge.
    pub fn depth(self, Cell { column, row }: Cell) -> i32 {
        (column - 1).min(row - 1).min(self.columns - column).min(self.rows - row)
    }

    pub fn centre(self, cell: Cell) -> Point {
        match self.lattice {
            Lattice::Hex => cell.hex().centre(CELL) + FIRST_HEX,
            Lattice::Square => Point::new((f64::from(cell.column) - 0.5) * CELL, (f64::from(cell.row) - 0.5) * CELL),
        }
    }

    /// It may lie off the grid.
    pub fn cell_at(self, point: Point) -> Cell {
        match self.lattice {
            Lattice::Hex => Cell::of(Hex::containing(point - FIRST_HEX, CELL)),
            Lattice::Square => Cell::new((point.x / CELL).floor() as i32 + 1, (point.y / CELL).floor() as i32 + 1),
        }
    }

    /// Clockwise, from the left end of the top side.
    pub fn corners(self, cell: Cell) -> Vec<Point> {
        match self.lattice {
            Lattice::Hex => cell.hex().corners(CELL).map(|corner| corner + FIRST_HEX).into(),
            Lattice::Square => {
                let steps = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
                steps.map(|step| self.centre(cell) + Vec2::from(step) * CELL).into()
            }
        }
    }

    /// All that touch a cell, if only at a corner, clockwise from the top. Some may lie off the grid.
    pub fn round(self, cell: Cell) -> Vec<Cell> {
        match self.lattice {
            Lattice::Hex => cell.hex().neighbours().map(Cell::of).into(),
            Lattice::Square => {
                let steps = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
                steps.map(|(across, down)| Cell::new(cell.column + across, cell.row + down)).into()
            }
        }
    }

    /// Those that share a side with it, in the order of its sides.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.round(cell).into_iter().step_by(if self.lattice == Lattice::Hex { 1 } else { 2 })
    }

    /// The cells that touch one wall. Every other hex stands half a cell off the north and south walls.
    pub fn along(self, side: Side) -> Vec<Cell> {
        let touches = |column: &i32| self.lattice == Lattice::Square || (column % 2 == 1) == (side == Side::North);
        let across = |row| (1..=self.columns).filter(touches).map(|column| Cell { column, row }).collect();
        let down = |column| (1..=self.rows).map(|row| Cell { column, row }).collect();
        match side {
            Side::North => across(1),
            Side::East => down(self.columns),
            Side::South => across(self.rows),
            Side::West => down(1),
        }
    }

    /// The point of a wall that is nearest to `from`.
    pub fn on_wall(self, from: Point, side: Side) -> Point {
        let Rect { x0, y0, x1, y1 } = self.bounds();
        [(from.x, y0), (x1, from.y), (from.x, y1), (x0, from.y)][side as usize].into()
    }

    /// The cell on a wall that is nearest to this share of the way along it.
    pub fn wall_cell(self, side: Side, share: f64) -> Cell {
        let wanted = self.on_wall((self.bounds().size() * share).to_vec2().to_point(), side);
        let distance = |cell: &Cell| self.centre(*cell).distance_squared(wanted).round() as i64;
        self.along(side).into_iter().min_by_key(distance).unwrap_or(Cell::new(1, 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_just_fits_its_own_bounds() {
        for lattice in [Lattice::Hex, Lattice::Square] {
            let grid = BattleGrid { lattice, columns: 8, rows: 9 };
            assert_eq!(BattleGrid::within(lattice, grid.bounds().size()), grid);
            assert_eq!(BattleGrid::within(lattice, grid.bounds().inset(-1.0).size()).count(), 7 * 8);
            assert!(grid.cells().all(|cell| grid.cell_at(grid.centre(cell)) == cell));
        }
    }

    #[test]
    fn a_megahex_is_a_hex_and_the_six_round_it() {
        let grid = BattleGrid { lattice: Lattice::Hex, columns: 12, rows: 12 };
        assert_eq!(megahex(Cell::new(1, 1)), Cell::new(1, 1));
        for middle in grid.cells().map(megahex) {
            assert!(megahex(middle) == middle && grid.beside(middle).all(|cell| megahex(cell) == middle));
        }
    }
}
