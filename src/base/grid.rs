//! Columns and rows, and where their hexes lie: the one model of maps, battlemaps and laid tiles.

use serde::Serialize;

use super::geometry::Vec2;
use super::named;
use crate::base::geometry::hex::{COLUMN_STEP, Hex};
use crate::base::geometry::{Affine, Point};

named! {
    pub enum Orientation {
        Flat = "flat" | "flat top" | "flat topped",
        Pointy = "pointy" | "pointy top" | "pointy topped" | "pointed",
    }
}

named! {
    pub enum Shift {
        Even = "even",
        Odd = "odd",
    }
}

/// A hex or square as users number it, from 1. Cells sort down each column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// On the usual grid, counted from its first cell.
    pub fn hex(self) -> Hex {
        let hex = HexGrid::default().hex(self);
        Hex::new(hex.q - 1, hex.r)
    }

    pub fn of(hex: Hex) -> Self {
        HexGrid::default().cell(Hex::new(hex.q + 1, hex.r))
    }
}

named! {
    pub enum Side {
        North = "north" | "n" | "top",
        East = "east" | "e" | "right",
        South = "south" | "bottom",
        West = "west" | "w" | "left",
    }
}

impl Side {
    pub fn outward(self) -> Vec2 {
        [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][self as usize].into()
    }

    pub fn opposite(self) -> Self {
        [Self::South, Self::West, Self::North, Self::East][self as usize]
    }

    /// The turn that takes north to this side.
    pub fn turn(self) -> f64 {
        f64::from(self as u8) * std::f64::consts::FRAC_PI_2
    }
}

/// A block of columns and rows, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub fn sized(columns: usize, rows: usize) -> Self {
        Self { first: Cell::new(1, 1), last: Cell::new(columns as i32, rows as i32) }
    }

    pub fn of(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(Self::of).reduce(Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            first: Cell::new(self.first.column.min(other.first.column), self.first.row.min(other.first.row)),
            last: Cell::new(self.last.column.max(other.last.column), self.last.row.max(other.last.row)),
        }
    }

    /// The `count` columns or rows just past one side.
    pub fn beyond(self, side: Side, count: usize) -> Self {
        let (Self { mut first, mut last }, count) = (self, count as i32);
        match side {
            Side::North => (first.row, last.row) = (first.row - count, first.row - 1),
            Side::East => (first.column, last.column) = (last.column + 1, last.column + count),
            Side::South => (first.row, last.row) = (last.row + 1, last.row + count),
            Side::West => (first.column, last.column) = (first.column - count, first.column - 1),
        }
        Self { first, last }
    }

    /// The outermost column or row on one side.
    pub fn rim(self, side: Side) -> Self {
        let Self { mut first, mut last } = self;
        match side {
            Side::North => last.row = first.row,
            Side::East => first.column = last.column,
            Side::South => first.row = last.row,
            Side::West => last.column = first.column,
        }
        Self { first, last }
    }

    pub fn columns(self) -> usize {
        (self.last.column - self.first.column + 1) as usize
    }

    pub fn rows(self) -> usize {
        (self.last.row - self.first.row + 1) as usize
    }

    pub fn count(self) -> usize {
        self.columns().saturating_mul(self.rows())
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.column..=self.last.column).contains(&cell.column)
            && (self.first.row..=self.last.row).contains(&cell.row)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let starts_in_time =
            |one: Self, other: Self| one.first.column <= other.last.column && one.first.row <= other.last.row;
        starts_in_time(self, other) && starts_in_time(other, self)
    }

    pub fn is_on_rim(self, cell: Cell) -> bool {
        [self.first.column, self.last.column].contains(&cell.column)
            || [self.first.row, self.last.row].contains(&cell.row)
    }

    /// A cell's place in [`Self::cells`].
    pub fn index(self, cell: Cell) -> Option<usize> {
        let index = || (cell.column - self.first.column) as usize * self.rows() + (cell.row - self.first.row) as usize;
        self.contains(cell).then(index)
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(self.first.column + (index / self.rows()) as i32, self.first.row + (index % self.rows()) as i32)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let down = move |column| (self.first.row..=self.last.row).map(move |row| Cell::new(column, row));
        (self.first.column..=self.last.column).flat_map(down)
    }
}

/// How cells are laid. A pointy grid is a flat one turned 30° against the clock, so side 1 is north-east in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HexGrid {
    pub orientation: Orientation,
    pub shift: Shift,
}

impl Default for HexGrid {
    fn default() -> Self {
        Self { orientation: Orientation::Flat, shift: Shift::Even }
    }
}

impl HexGrid {
    pub fn hex(self, Cell { column, row }: Cell) -> Hex {
        match self.orientation {
            Orientation::Flat => Hex::new(column, row - self.slant(column)),
            Orientation::Pointy => Hex::new(column - self.slant(row), row),
        }
    }

    pub fn cell(self, Hex { q, r }: Hex) -> Cell {
        match self.orientation {
            Orientation::Flat => Cell::new(q, r + self.slant(q)),
            Orientation::Pointy => Cell::new(q + self.slant(r), r),
        }
    }

    fn slant(self, line: i32) -> i32 {
        (line + i32::from(self.shift == Shift::Even)).div_euclid(2)
    }

    /// From the flat-topped plane of [`Hex`] to the map's own, where north is up.
    pub fn upright(self) -> Affine {
        match self.orientation {
            Orientation::Flat => Affine::IDENTITY,
            Orientation::Pointy => Affine::new([COLUMN_STEP, -0.5, 0.5, COLUMN_STEP, 0.0, 0.0]),
        }
    }

    /// For hexes that are 1 flat to flat, with north up.
    pub fn centre(self, cell: Cell) -> Point {
        self.upright() * self.hex(cell).centre(1.0)
    }

    pub fn neighbours(self, cell: Cell) -> [Cell; 6] {
        self.hex(cell).neighbours().map(|hex| self.cell(hex))
    }

    pub fn distance(self, from: Cell, to: Cell) -> usize {
        self.hex(from).distance(self.hex(to)) as usize
    }

    /// The cells at most `radius` steps away.
    pub fn within(self, cell: Cell, radius: i32) -> impl Iterator<Item = Cell> {
        let centre = self.hex(cell);
        let column = move |q: i32| ((-radius).max(-q - radius)..=radius.min(radius - q)).map(move |r| (q, r));
        (-radius..=radius).flat_map(column).map(move |(q, r)| self.cell(Hex::new(centre.q + q, centre.r + r)))
    }

    /// A course through `stops`, with the gaps filled by the straightest way.
    pub fn fill_gaps(self, stops: &[Cell]) -> Vec<Cell> {
        let mut course: Vec<Cell> = stops.first().copied().into_iter().collect();
        for pair in stops.windows(2) {
            let steps = self.distance(pair[0], pair[1]);
            let (from, to) = (self.hex(pair[0]), self.hex(pair[1]));
            course.extend((1..=steps).map(|step| {
                let along = |from: i32, to: i32| f64::from(from) + f64::from(to - from) * step as f64 / steps as f64;
                let (q, r) = (along(from.q, to.q), along(from.r, to.r));
                // Along a row or column the line runs between two hexes. Lean to the one that stays in it.
                let either = [1e-6, -1e-6].map(|lean| self.cell(Hex::rounded(q + lean, r - 2.0 * lean)));
                let other = [1e-6, -1e-6].map(|lean| self.cell(Hex::rounded(q - 2.0 * lean, r + lean)));
                let block = Area::of(pair[0]).union(Area::of(pair[1]));
                either.into_iter().chain(other).find(|&cell| block.contains(cell)).unwrap_or(either[0])
            }));
        }
        course
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::named::Named;

    fn grids() -> impl Iterator<Item = HexGrid> {
        Orientation::ALL
            .iter()
            .flat_map(|&orientation| Shift::ALL.iter().map(move |&shift| HexGrid { orientation, shift }))
    }

    #[test]
    fn the_shifted_lines_sit_low_or_right() {
        let step = |grid: HexGrid, to| grid.centre(to) - grid.centre(Cell::new(1, 1));
        let found: Vec<_> =
            grids().map(|grid| (step(grid, Cell::new(2, 1)).y, step(grid, Cell::new(1, 2)).x)).collect();
        let wanted = [(0.5, 0.0), (-0.5, 0.0), (0.0, 0.5), (0.0, -0.5)];
        assert!(found.iter().zip(wanted).all(|(a, b)| (a.0 - b.0).abs() + (a.1 - b.1).abs() < 1e-9), "{found:?}");
    }

    #[test]
    fn a_filled_gap_skips_no_hex_and_keeps_to_its_block() {
        let area = Area { first: Cell::new(-3, -2), last: Cell::new(4, 4) };
        for grid in grids() {
            for (from, to) in area.cells().flat_map(|from| area.cells().map(move |to| (from, to))) {
                let course = grid.fill_gaps(&[from, to]);
                assert_eq!((course.len(), course.last()), (grid.distance(from, to) + 1, Some(&to)));
                assert!(course.windows(2).all(|pair| grid.distance(pair[0], pair[1]) == 1), "{course:?}");
                assert!(course.iter().all(|&cell| area.contains(cell)), "{grid:?} {course:?}");
            }
        }
    }
}
