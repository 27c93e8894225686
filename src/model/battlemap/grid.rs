//! The cells of a battlemap. A cell is 100 across, and the grid's box starts at the origin.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{PlacedThing, Venue};
use crate::base::geometry::hex::{COLUMN_STEP, Hex, RADIUS};
use crate::base::geometry::{Point, Rect, Size, Vec2};
use crate::base::{Area, Cell, Side, named};
use crate::model::plan::Sign;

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

    /// The parts that these cells fall into, each all of a piece.
    pub fn parts(self, mut cells: BTreeSet<Cell>) -> Vec<Vec<Cell>> {
        let mut parts = Vec::new();
        while let Some(first) = cells.pop_first() {
            let (mut part, mut next) = (vec![first], 0);
            while let Some(&cell) = part.get(next) {
                part.extend(self.beside(cell).filter(|beside| cells.remove(beside)));
                next += 1;
            }
            parts.push(part);
        }
        parts
    }

    /// An oblong over the middles of a block's cells and of no others. It takes in the scraps along the map's edge.
    pub fn block(self, area: Area) -> Rect {
        let (pitch, drop) = if self.lattice == Lattice::Hex { (COLUMN_STEP, CELL / 4.0) } else { (1.0, 0.0) };
        let [x0, x1] = [area.first, area.last].map(|cell| self.centre(cell).x);
        let (Area { first, last }, whole) = (area, self.bounds());
        Rect {
            x0: if first.column == 1 { whole.x0 } else { x0 - pitch * CELL / 2.0 },
            y0: if first.row == 1 { whole.y0 } else { f64::from(first.row - 1) * CELL + drop },
            x1: if last.column == self.columns { whole.x1 } else { x1 + pitch * CELL / 2.0 },
            y1: if last.row == self.rows { whole.y1 } else { f64::from(last.row) * CELL + drop },
        }
    }

    /// Whether a cell would touch a straight wall on this side of it.
    pub fn is_flush(self, cell: Cell, side: Side) -> bool {
        let wants_odd = side == Side::North || cell.row < self.rows;
        self.lattice == Lattice::Square
            || matches!(side, Side::East | Side::West)
            || (cell.column % 2 == 1) == wants_odd
    }

    /// A thing that is set square to the map. It takes an outer wall behind it for its own.
    pub fn set(self, venue: Venue, thing: Sign, area: Area, facing: Side) -> PlacedThing {
        let back = facing.opposite();
        let is_backed =
            !self.holds(area.beyond(back, 1).first) && area.rim(back).cells().any(|at| self.is_flush(at, back));
        let wall = (is_backed && venue.is_indoors() && thing.backs_on_wall()).then_some(back);
        PlacedThing { thing, cells: area.cells().collect(), wall, facing: Some(facing) }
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
