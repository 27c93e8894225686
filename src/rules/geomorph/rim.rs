//! A tile's size and connectors, and the d4 rule.

use crate::model::dungeon::usual_connectors;
use crate::model::plan::{STEPS, Socket, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rim {
    pub size: Square,
    /// The connectors on the top and bottom, counted from 1, in order and symmetric.
    pub across: Vec<i32>,
    /// Those on the left and right.
    pub down: Vec<i32>,
}

/// A d4 for the top, right, bottom and left.
pub type D4 = [u32; 4];

impl Rim {
    /// A square tile with the usual connectors.
    pub fn usual(side: i32) -> Self {
        Self { size: Square(side, side), across: usual_connectors(side), down: usual_connectors(side) }
    }

    /// The length of the top, right, bottom or left, and its connectors.
    pub fn side(&self, side: usize) -> (i32, &[i32]) {
        if side.is_multiple_of(2) { (self.size.0, &self.across) } else { (self.size.1, &self.down) }
    }

    /// Whether a quarter turn leaves it the same.
    pub fn is_square(&self) -> bool {
        self.side(0) == self.side(1)
    }

    /// The d4 rule takes three connectors a side, and space behind each for a room.
    pub fn allows_dead_ends(&self) -> bool {
        let is_roomy = |side: &[i32]| matches!(*side, [first, middle, _] if first >= 3 && middle - first >= 3);
        is_roomy(&self.across) && is_roomy(&self.down)
    }

    /// The ways out, clockwise from the top left.
    pub fn exits(&self) -> Vec<Socket> {
        let Square(right, bottom) = self.size - Square(1, 1);
        let corners = [Square(0, 0), Square(right, 0), Square(right, bottom), Square(0, bottom)];
        let on_side = |side: usize| {
            let out = STEPS[side];
            self.side(side).1.iter().map(move |place| Socket { cell: corners[side] + out.right() * (place - 1), out })
        };
        (0..4).flat_map(on_side).collect()
    }
}

/// The group of each of twelve connectors: 0 unless it is a dead end. Two that flank a corner share a group.
pub fn groups(d4: D4) -> [u8; 12] {
    let is_dead = |index: usize| d4[index / 3] as usize == index % 3 + 1;
    std::array::from_fn(|index| {
        let before = (index + 11) % 12;
        match is_dead(index) {
            false => 0,
            true if index.is_multiple_of(3) && is_dead(before) => before as u8 + 1,
            true => index as u8 + 1,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dead_ends_that_flank_a_corner_are_one() {
        assert_eq!(groups([1, 2, 4, 3]), [12, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 12]);
        assert_eq!(groups([4; 4]), [0; 12]);
    }

    #[test]
    fn connectors_are_counted_clockwise() {
        let cells: Vec<Square> = Rim::usual(10).exits().iter().map(|exit| exit.cell).collect();
        assert_eq!(cells[..6], [Square(2, 0), Square(7, 0), Square(9, 2), Square(9, 7), Square(7, 9), Square(2, 9)]);
    }
}
