//! Where the tiles go. Four of 15 × 15 cover the same ground as nine of 10 × 10, and meet them at every opening.

use crate::base::{Dice, Problem, Result, Sort, counted, named};
use crate::model::dungeon::Slot;
use crate::model::plan::Square;

pub const SMALL: i32 = 10;
const LARGE: i32 = 15;

named! {
    pub enum Mix {
        None = "none" | "false" | "no",
        Rows = "rows",
        Columns = "columns",
        Embedded = "embedded",
        Random = "random",
    }
}

impl Mix {
    /// Whether it can be laid in so many columns and rows.
    pub fn check(self, tiles: Square) -> Result<()> {
        let (along, across) = match self {
            Self::None => return Ok(()),
            Self::Rows => ((tiles.0, "columns"), (tiles.1, "rows")),
            Self::Columns => ((tiles.1, "rows"), (tiles.0, "columns")),
            Self::Embedded | Self::Random if tiles.0.min(tiles.1) >= 2 => return Ok(()),
            Self::Embedded | Self::Random => {
                let problem =
                    Problem::new("nine small tiles take the place of 2 × 2 large ones, and this map is narrower");
                return Err(problem.hint("use at least 2 `columns` and 2 `rows`"));
            }
        };
        if along.0 % 2 == 1 {
            let squares = counted((along.0 * LARGE) as usize, "square");
            let problem = Problem::new(format!("a strip of {squares} is not a whole number of 10 × 10 tiles"));
            let fewer = if along.0 > 1 { along.0 - 1 } else { 2 };
            return Err(problem.hint(format!("set `{}` to an even number, such as {fewer} or {}", along.1, fewer + 2)));
        }
        if across.0 < 2 {
            let problem = Problem::new("one strip cannot hold both sizes of tile");
            return Err(problem.hint(format!("set `{}` to 2 or more", across.1)));
        }
        Ok(())
    }

    /// Row by row. `size` is that of the usual tile.
    pub fn slots(self, tiles: Square, size: Square, dice: &mut Dice) -> Vec<Slot> {
        let mut slots = match self {
            Self::None => block(Square(0, 0), tiles, size).collect(),
            Self::Rows => strips(tiles),
            Self::Columns => {
                let flip = |cell: Square| Square(cell.1, cell.0);
                strips(flip(tiles)).into_iter().map(|slot| Slot { corner: flip(slot.corner), ..slot }).collect()
            }
            Self::Embedded => embedded(tiles, dice),
            Self::Random => {
                let mut fitting = vec![Self::Rows, Self::Columns, Self::Embedded];
                fitting.retain(|mix| mix.check(tiles).is_ok());
                dice.pick(&fitting).slots(tiles, size, dice)
            }
        };
        slots.order_by_key(|slot| (slot.corner.1, slot.corner.0));
        slots
    }
}

fn block(corner: Square, tiles: Square, size: Square) -> impl Iterator<Item = Slot> {
    Square::all_within(tiles).map(move |at| Slot { corner: corner + Square(at.0 * size.0, at.1 * size.1), size })
}

/// Rows of large and small tiles in turn.
fn strips(tiles: Square) -> Vec<Slot> {
    let strip = |row: i32| {
        let (side, top) = if row % 2 == 0 { (LARGE, 0) } else { (SMALL, LARGE) };
        block(Square(0, row / 2 * (LARGE + SMALL) + top), Square(tiles.0 * LARGE / side, 1), Square(side, side))
    };
    (0..tiles.1).flat_map(strip).collect()
}

/// One block of small tiles for about every twelve large ones.
fn embedded(tiles: Square, dice: &mut Dice) -> Vec<Slot> {
    let mut places: Vec<Square> = Square::all_within(tiles - Square(1, 1)).collect();
    dice.shuffle(&mut places);
    let mut blocks: Vec<Square> = Vec::new();
    for place in places {
        let is_apart = |other: &Square| (other.0 - place.0).abs() > 2 || (other.1 - place.1).abs() > 2;
        if blocks.len() < (tiles.0 * tiles.1 / 12).max(1) as usize && blocks.iter().all(is_apart) {
            blocks.push(place);
        }
    }
    let is_covered = |slot: &Slot| {
        blocks.iter().any(|&at| Square::all_within(Square(2, 2)).any(|part| (at + part) * LARGE == slot.corner))
    };
    let large = block(Square(0, 0), tiles, Square(LARGE, LARGE)).filter(|slot| !is_covered(slot));
    large.chain(blocks.iter().flat_map(|&at| block(at * LARGE, Square(3, 3), Square(SMALL, SMALL)))).collect()
}
