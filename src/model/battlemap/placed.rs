//! A thing on its cells.

use serde::{Serialize, Serializer};

use super::BattleGrid;
use crate::base::geometry::{Point, Vec2};
use crate::base::{Area, Cell, Side};
use crate::model::plan::{Sign, Square};

#[derive(Debug, Serialize)]
pub struct PlacedThing {
    #[serde(rename = "type", serialize_with = "by_common_name")]
    pub thing: Sign,
    /// A block from one corner to the other, or two cells side by side.
    pub cells: Vec<Cell>,
    /// The outer wall at its back.
    pub wall: Option<Side>,
    /// What the dice have strewn has none: it lies along its cells, or askew.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Side>,
}

fn by_common_name<S: Serializer>(thing: &Sign, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(thing.common_name())
}

impl PlacedThing {
    pub fn strewn(thing: Sign, cells: Vec<Cell>, wall: Option<Side>) -> Self {
        Self { thing, cells, wall, facing: None }
    }

    pub fn middle(&self, grid: BattleGrid) -> Point {
        let sum = self.cells.iter().map(|&cell| grid.centre(cell).to_vec2()).sum::<Vec2>();
        (sum / self.cells.len() as f64).to_point()
    }

    pub fn area(&self) -> Area {
        Area::of(self.cells[0]).union(Area::of(self.cells[self.cells.len() - 1]))
    }
}

/// Columns and rows as width and depth, to something that faces this way; or the other way about.
pub fn as_faced(size: Square, facing: Side) -> Square {
    if matches!(facing, Side::North | Side::South) { size } else { Square(size.1, size.0) }
}

/// The block of this width and depth that has `cell` at its back, and reaches the way that it faces.
pub fn block_from(cell: Cell, span: Square, facing: Side) -> Area {
    let Square(across, down) = as_faced(span, facing) - Square(1, 1);
    let (across, down) =
        (if facing == Side::West { -across } else { across }, if facing == Side::North { -down } else { down });
    Area::of(cell).union(Area::of(Cell::new(cell.column + across, cell.row + down)))
}
