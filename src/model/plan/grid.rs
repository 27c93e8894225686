//! Cells of a square grid, steps between them, and the turns and mirrorings that keep the grid.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_2;
use std::ops::{Add, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::base::geometry::{Affine, Point, Rect, Vec2};
use crate::base::{Area, Cell, Named, Side};
use crate::model::region::Notation;

/// `(x, y)` from the top left. It also serves as a step from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(pub i32, pub i32);

pub const NORTH: Square = Square(0, -1);
pub const EAST: Square = Square(1, 0);
pub const SOUTH: Square = Square(0, 1);
pub const WEST: Square = Square(-1, 0);
/// Clockwise, as the sides of a tile are counted.
pub const STEPS: [Square; 4] = [NORTH, EAST, SOUTH, WEST];

impl Square {
    /// The cell of a map that holds a point.
    pub fn holding(point: Point) -> Self {
        Self(point.x.floor() as i32, point.y.floor() as i32)
    }

    /// `A1` is `(0, 0)`.
    pub fn of(cell: Cell) -> Self {
        Self(cell.column - 1, cell.row - 1)
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.0 + 1, self.1 + 1)
    }

    /// As users write it: `C12`.
    pub fn name(self) -> String {
        Notation::Letters.cell(self.cell())
    }

    /// Row by row.
    pub fn all_in(area: Area) -> impl Iterator<Item = Self> {
        Self::all_within(Self::size_of(area)).map(move |step| Self::of(area.first) + step)
    }

    pub fn size_of(area: Area) -> Self {
        Self::of(area.last) - Self::of(area.first) + Self(1, 1)
    }

    /// On a map, where grid lines lie at whole numbers.
    pub fn rect_of(area: Area) -> Rect {
        Self::of(area.first).block(Self::size_of(area))
    }

    /// A block, moved by this step.
    pub fn shift(self, area: Area) -> Area {
        let [first, last] = [area.first, area.last].map(|cell| (Self::of(cell) + self).cell());
        Area { first, last }
    }

    /// The step out of that side.
    pub fn towards(side: Side) -> Self {
        STEPS[side as usize]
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

    /// The turn that takes north to this step.
    pub fn turn(self) -> f64 {
        self.side() as f64 * FRAC_PI_2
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

    /// The box of this many columns and rows whose top left cell is `self`.
    pub fn block(self, size: Self) -> Rect {
        Rect::from_origin_size(self.vector().to_point(), size.vector().to_size())
    }

    /// The middle of one of its sides.
    pub fn edge(self, step: Self) -> Point {
        self.centre() + step.vector() / 2.0
    }
}

impl Add for Square {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Square {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Neg for Square {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Mul<i32> for Square {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

/// A cell and a step out of it: where a door is, or could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Socket {
    pub cell: Square,
    pub out: Square,
}

impl Socket {
    pub fn between(cell: Square, beyond: Square) -> Self {
        Self { cell, out: beyond - cell }
    }

    pub fn beyond(self) -> Square {
        self.cell + self.out
    }

    pub fn reversed(self) -> Self {
        Self { cell: self.beyond(), out: -self.out }
    }

    /// The same for both sides of an edge.
    pub fn edge(self) -> Self {
        self.min(self.reversed())
    }

    pub fn side(self) -> Side {
        Side::ALL[self.out.side()]
    }

    /// As users write it: `F4 east`.
    pub fn name(self) -> String {
        format!("{} {}", self.cell.name(), self.side())
    }

    pub fn middle(self) -> Point {
        self.cell.edge(self.out)
    }

    /// The cell on this side, then the cell beyond.
    pub fn cells(self) -> [Square; 2] {
        [self.cell, self.beyond()]
    }
}

/// Where a room or tile lies: where its origin goes, and where its own east and south point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub at: Square,
    pub east: Square,
    pub south: Square,
}

impl Pose {
    /// Turned clockwise by quarters, after any mirroring of left and right.
    pub fn new(at: Square, turns: usize, mirrored: bool) -> Self {
        let east = STEPS[(1 + turns) % 4];
        Self { at, east: if mirrored { -east } else { east }, south: east.right() }
    }

    /// Turns a box of `size` and puts its top left corner at `corner`.
    pub fn of_box(size: Square, corner: Square, turns: usize) -> Self {
        let turned = Self::new(corner, turns, false);
        let far = turned.step(size - Square(1, 1));
        Self { at: corner - Square(far.0.min(0), far.1.min(0)), ..turned }
    }

    pub fn step(self, step: Square) -> Square {
        self.east * step.0 + self.south * step.1
    }

    pub fn cell(self, cell: Square) -> Square {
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
        let back = |step: Square| Square(step.dot(self.east), step.dot(self.south));
        Self { at: -back(self.at), east: back(EAST), south: back(SOUTH) }
    }

    /// The reflection of the map in the north-south axis of what lies here.
    pub fn reflection(self) -> Self {
        self.after(Self::new(Square(0, 0), 0, true)).after(self.inverse())
    }

    /// From a room's own coordinates, in which cells' centres are whole numbers, to the map's.
    pub fn affine(self) -> Affine {
        let (east, south, at) = (self.east.vector(), self.south.vector(), self.at.centre());
        Affine::new([east.x, east.y, south.x, south.y, at.x, at.y])
    }
}

/// The cells that can be reached from `start`, nearest first.
pub fn flood(start: Square, can_cross: impl Fn(Socket) -> bool) -> Vec<Square> {
    let (mut found, mut known, mut next) = (vec![start], BTreeSet::from([start]), 0);
    while let Some(&cell) = found.get(next) {
        next += 1;
        for at in STEPS.map(|out| Socket { cell, out }) {
            if !known.contains(&at.beyond()) && can_cross(at) {
                known.insert(at.beyond());
                found.push(at.beyond());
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
        let pose = Pose::of_box(Square(3, 2), Square(10, 20), 1);
        assert_eq!([Square(0, 0), Square(2, 1)].map(|cell| pose.cell(cell)), [Square(11, 20), Square(10, 22)]);
        assert_eq!(STEPS.map(Square::side), [0, 1, 2, 3]);
    }

    #[test]
    fn a_reflection_swaps_a_rooms_own_left_and_right() {
        let pose = Pose::new(Square(7, 4), 3, true);
        assert_eq!(pose.reflection().cell(pose.cell(Square(2, -1))), pose.cell(Square(-2, -1)));
    }
}
