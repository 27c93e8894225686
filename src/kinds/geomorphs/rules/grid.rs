//! Cells of a square grid, steps between them, and the turns and mirrorings that keep the grid.

use std::ops::{Add, Mul, Neg, Sub};

use serde::Serialize;

use crate::geometry::{Affine, Point, Vec2};

/// `(x, y)` from the top left. It also serves as a step from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell(pub i32, pub i32);

pub const NORTH: Cell = Cell(0, -1);
pub const EAST: Cell = Cell(1, 0);
pub const SOUTH: Cell = Cell(0, 1);
pub const WEST: Cell = Cell(-1, 0);
/// Clockwise, as the sides of a tile are counted.
pub const STEPS: [Cell; 4] = [NORTH, EAST, SOUTH, WEST];

impl Cell {
    /// The cell of a map that holds a point.
    pub fn holding(point: Point) -> Self {
        Self(point.x.floor() as i32, point.y.floor() as i32)
    }

    /// Every cell of a box that starts at the origin, row by row.
    pub fn all_within(size: Self) -> impl Iterator<Item = Self> {
        (0..size.1).flat_map(move |y| (0..size.0).map(move |x| Self(x, y)))
    }

    /// A step, turned clockwise.
    pub fn right(self) -> Self {
        Self(-self.1, self.0)
    }

    /// A step's place in [`STEPS`].
    pub fn side(self) -> usize {
        (if self.0 == 0 { 1 + self.1 } else { 2 - self.0 }) as usize
    }

    pub fn around(self) -> [Self; 4] {
        STEPS.map(|step| self + step)
    }

    pub fn dot(self, other: Self) -> i32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn vector(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into())
    }

    /// On a map, where grid lines lie at whole numbers.
    pub fn centre(self) -> Point {
        Point::new(0.5, 0.5) + self.vector()
    }

    /// The middle of one of its sides.
    pub fn edge(self, step: Self) -> Point {
        self.centre() + step.vector() / 2.0
    }
}

impl Add for Cell {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Cell {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Neg for Cell {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Mul<i32> for Cell {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

/// A cell and a step out of it: where a door is, or could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Socket {
    pub cell: Cell,
    pub out: Cell,
}

impl Socket {
    pub fn between(cell: Cell, beyond: Cell) -> Self {
        Self { cell, out: beyond - cell }
    }

    pub fn beyond(self) -> Cell {
        self.cell + self.out
    }

    pub fn reversed(self) -> Self {
        Self { cell: self.beyond(), out: -self.out }
    }

    pub fn middle(self) -> Point {
        self.cell.edge(self.out)
    }
}

/// Where a room or tile lies: where its origin goes, and where its own east and south point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub at: Cell,
    pub east: Cell,
    pub south: Cell,
}

impl Pose {
    /// Turned clockwise by quarters, after any mirroring of left and right.
    pub fn new(at: Cell, turns: usize, mirrored: bool) -> Self {
        let east = STEPS[(1 + turns) % 4];
        Self { at, east: if mirrored { -east } else { east }, south: east.right() }
    }

    /// Turns a box of `size` and puts its top left corner at `corner`.
    pub fn of_box(size: Cell, corner: Cell, turns: usize) -> Self {
        let turned = Self::new(corner, turns, false);
        let far = turned.step(size - Cell(1, 1));
        Self { at: corner - Cell(far.0.min(0), far.1.min(0)), ..turned }
    }

    pub fn step(self, step: Cell) -> Cell {
        self.east * step.0 + self.south * step.1
    }

    pub fn cell(self, cell: Cell) -> Cell {
        self.at + self.step(cell)
    }

    pub fn socket(self, socket: Socket) -> Socket {
        Socket { cell: self.cell(socket.cell), out: self.step(socket.out) }
    }

    /// This pose, applied after `inner`.
    pub fn after(self, inner: Self) -> Self {
        Self { at: self.cell(inner.at), east: self.step(inner.east), south: self.step(inner.south) }
    }

    pub fn inverse(self) -> Self {
        let back = |step: Cell| Cell(step.dot(self.east), step.dot(self.south));
        Self { at: -back(self.at), east: back(EAST), south: back(SOUTH) }
    }

    /// The reflection of the map in the north-south axis of what lies here.
    pub fn reflection(self) -> Self {
        self.after(Self::new(Cell(0, 0), 0, true)).after(self.inverse())
    }

    /// From a room's own coordinates, in which cells' centres are whole numbers, to the map's.
    pub fn affine(self) -> Affine {
        let (east, south, at) = (self.east.vector(), self.south.vector(), self.at.centre());
        Affine::new([east.x, east.y, south.x, south.y, at.x, at.y])
    }
}

/// The cells that can be reached from `start`, nearest first. For small areas only: it takes quadratic time.
pub fn flood(start: Cell, passable: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&cell) = found.get(next) {
        next += 1;
        for beside in cell.around() {
            if !found.contains(&beside) && passable(beside) {
                found.push(beside);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_box_covers_the_same_ground() {
        let pose = Pose::of_box(Cell(3, 2), Cell(10, 20), 1);
        assert_eq!([Cell(0, 0), Cell(2, 1)].map(|cell| pose.cell(cell)), [Cell(11, 20), Cell(10, 22)]);
        assert_eq!(STEPS.map(Cell::side), [0, 1, 2, 3]);
    }

    #[test]
    fn a_reflection_swaps_a_rooms_own_left_and_right() {
        let pose = Pose::new(Cell(7, 4), 3, true);
        assert_eq!(pose.reflection().cell(pose.cell(Cell(2, -1))), pose.cell(Cell(-2, -1)));
    }
}
