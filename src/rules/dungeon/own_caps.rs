//! Deals the user's own caps, so that none comes again while another that fits has come less often.

use super::DungeonSpec;
use crate::base::Dice;
use crate::model::dungeon::{LaidTile, OwnTile, Slot, TilePart};
use crate::model::plan::{STEPS, Square, View};

pub struct CapDealer<'a> {
    spec: &'a DungeonSpec,
    /// Each one's place among the user's tiles, and how often it has come.
    caps: Vec<(usize, usize)>,
    dice: Dice,
}

impl<'a> CapDealer<'a> {
    pub fn new(spec: &'a DungeonSpec, dice: Dice) -> Self {
        let caps = (0..spec.own.len()).filter(|&index| spec.own[index].part != TilePart::Whole);
        Self { spec, caps: caps.map(|index| (index, 0)).collect(), dice }
    }

    /// For that side of a tile, or for the corner at the start of that side, going clockwise.
    pub fn deal(&mut self, part: TilePart, tile: &LaidTile, side: usize) -> Option<LaidTile> {
        let (Slot { corner, size }, own, view) = (tile.slot, &self.spec.own, self.spec.tile.view);
        self.dice.shuffle(&mut self.caps);
        let fitting = self.caps.iter_mut().filter(|(index, _)| own[*index].part == part && own[*index].size == size);
        let turned = fitting.filter_map(|(index, uses)| Some((turn_to(own[*index], side, view)?, *index, uses)));
        let ((turns, mirrored), index, uses) = turned.min_by_key(|(.., uses)| **uses)?;
        *uses += 1;
        let out = if part == TilePart::Edge { STEPS[side] } else { STEPS[side] + STEPS[(side + 3) % 4] };
        let span = |out: i32, start: i32, length: i32| match out {
            0 => (start, length),
            1 => (start + length, depth(size)),
            _ => (start - depth(size), depth(size)),
        };
        let ((x, width), (y, height)) = (span(out.0, corner.0, size.0), span(out.1, corner.1, size.1));
        let slot = Slot { corner: Square(x, y), size: Square(width, height) };
        Some(LaidTile { slot, turns, mirrored, picture: Some(index), interior: tile.interior, connectors: Vec::new() })
    }
}

/// The turns and the mirroring that make a cap lie on that side. Seen from the side, nothing may be turned.
fn turn_to(cap: OwnTile, side: usize, view: View) -> Option<(usize, bool)> {
    let mirrored = (if cap.part == TilePart::Edge { 4 } else { 5 } - cap.side) % 4;
    match view {
        View::Top => Some((4 + side - cap.side, false)),
        View::Side => [cap.side, mirrored].contains(&side).then_some((0, side != cap.side)),
    }
}

/// The cells that a cap for tiles of this size is deep.
pub fn depth(tile: Square) -> i32 {
    (tile.0 + 1) / 2
}
