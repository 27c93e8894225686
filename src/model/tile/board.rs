//! The cells of a tile, which are the same for every tile of a set.

use crate::base::geometry::Point;
use crate::base::geometry::hex::Hex;
use crate::base::{Cell, HexGrid};
use crate::model::tile::{CELL, TileShape};

const SQUARE_STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub struct Board {
    pub shape: TileShape,
    /// Cells from flat side to flat side.
    pub across: usize,
    /// The whole cells. Everything else names one by its index here.
    pub cells: Vec<BoardCell>,
    /// The hexes that the cut runs through.
    pub parts: Vec<Sector>,
    /// For each side, the cell at its midpoint.
    pub gates: Vec<usize>,
}

pub struct BoardCell {
    /// From the tile's centre: `q` and `r` for a hex, right and down for a square.
    pub at: (i32, i32),
    pub centre: Point,
    /// Clockwise from the top.
    pub neighbours: Vec<Option<usize>>,
    /// The cell that it becomes when the tile is turned by one step.
    pub turned: usize,
    /// The sides that it lies along, with no whole cell between.
    pub sides: Vec<usize>,
}

pub struct Sector {
    pub hex: Hex,
    /// `None` at a corner.
    pub side: Option<usize>,
}

impl Board {
    pub fn new(shape: TileShape, across: usize) -> Self {
        let across = across as i32;
        // Twice a cell's distance from a side, in cells: 0 if the cut runs through it, and 1 if it touches the cut.
        let depth = |(x, y): (i32, i32), side: usize| match shape {
            TileShape::Hex => {
                let Hex { q, r } = Hex::new(x, y).turned(6 - side);
                across + 2 * r + q
            }
            TileShape::Square => across - 2 * (x * SQUARE_STEPS[side].0 + y * SQUARE_STEPS[side].1),
        };
        let sides_within =
            |at, most: i32| (0..shape.sides()).filter(|&side| depth(at, side) <= most).collect::<Vec<_>>();
        let all = (-across..=across).flat_map(|x| (-across..=across).map(move |y| (x, y)));
        let (whole, cut): (Vec<_>, Vec<_>) =
            all.filter(|&at| sides_within(at, -1).is_empty()).partition(|&at| sides_within(at, 0).is_empty());

        let index = |at: (i32, i32)| whole.binary_search(&at).ok();
        let cell = |&at: &(i32, i32)| BoardCell {
            at,
            centre: centre(shape, at),
            neighbours: (0..shape.sides()).map(|side| index(step(shape, at, side))).collect(),
            turned: index(turned(shape, at)).expect("a tile is symmetric"),
            sides: sides_within(at, 2),
        };
        let part = |&at: &(i32, i32)| Sector {
            hex: Hex::new(at.0, at.1),
            side: if let [only] = sides_within(at, 0)[..] { Some(only) } else { None },
        };
        let gate = |side| index((0..across / 2).fold((0, 0), |at, _| step(shape, at, side))).expect("a gate is whole");
        Self {
            shape,
            across: across as usize,
            cells: whole.iter().map(cell).collect(),
            parts: cut.iter().map(part).collect(),
            gates: (0..shape.sides()).map(gate).collect(),
        }
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.cells[cell].neighbours.iter().flatten().copied()
    }

    pub fn is_on_rim(&self, cell: usize) -> bool {
        !self.cells[cell].sides.is_empty()
    }
}

fn centre(shape: TileShape, (x, y): (i32, i32)) -> Point {
    match shape {
        TileShape::Hex => Hex::new(x, y).centre(CELL),
        TileShape::Square => Point::new(f64::from(x) * CELL, f64::from(y) * CELL),
    }
}

/// The neighbour across a side, in axial or square coordinates.
fn step(shape: TileShape, (x, y): (i32, i32), side: usize) -> (i32, i32) {
    match shape {
        TileShape::Hex => {
            let Hex { q, r } = Hex::new(x, y).neighbour(side);
            (q, r)
        }
        TileShape::Square => (x + SQUARE_STEPS[side].0, y + SQUARE_STEPS[side].1),
    }
}

fn turned(shape: TileShape, (x, y): (i32, i32)) -> (i32, i32) {
    match shape {
        TileShape::Hex => (-y, x + y),
        TileShape::Square => (-y, x),
    }
}

/// The place across a side of a tile in an assembly, by column and row.
pub fn place_beside(shape: TileShape, (column, row): (i32, i32), side: usize) -> (i32, i32) {
    match shape {
        TileShape::Hex => {
            let beyond = HexGrid::default().neighbours(Cell::new(column, row))[side % 6];
            (beyond.column, beyond.row)
        }
        TileShape::Square => step(shape, (column, row), side),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_have_their_whole_hexes_halves_and_corners() {
        let counts = |shape, across| {
            let board = Board::new(shape, across);
            let halves = board.parts.iter().filter(|part| part.side.is_some()).count();
            (board.cells.len(), halves, board.parts.len() - halves)
        };
        assert_eq!(
            [counts(TileShape::Hex, 5), counts(TileShape::Hex, 3), counts(TileShape::Square, 5)],
            [(19, 12, 0), (7, 0, 6), (25, 0, 0)]
        );
    }

    #[test]
    fn a_gate_lies_on_its_own_side() {
        let board = Board::new(TileShape::Hex, 5);
        assert_eq!(board.cells[board.gates[1]].at, (2, -2));
        assert_eq!(board.cells[board.gates[1]].sides, [1]);
        assert_eq!(board.cells[board.gates[1]].turned, board.gates[2]);
    }
}
