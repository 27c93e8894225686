//! Lays the user's own things over a rolled map. Only what is in their way gives place.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::{Area, Cell, Side};
use crate::model::battlemap::{Battlemap, Patch, PlacedThing, Stand, Surface, as_faced, block_from};
use crate::model::plan::sketch::{Item, Stamp};
use crate::model::plan::{Sign, Square};

impl Battlemap {
    /// Leaves its walls, ground and marks.
    pub fn unfurnish(&mut self) {
        self.props.clear();
        self.patches.retain(|patch| patch.surface != Surface::Carpet);
        self.has_inlay = false;
    }

    /// Each stamp lies on the grid. A later one covers an earlier. A secret one changes nothing that is drawn.
    pub fn stamp(&mut self, stamps: &[Stamp]) {
        let (mut things, mut hazards, mut cleared) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
        let walled: BTreeSet<(Cell, Side)> = self.walls.iter().flat_map(|wall| wall.faces()).collect();
        for stamp in stamps {
            match stamp.item {
                Item::Sign(sign) if stamp.secret => self.secrets.extend(self.tiled(sign, stamp, &walled)),
                Item::Sign(sign) => things.extend(self.tiled(sign, stamp, &walled)),
                Item::Hazard(hazard) => hazards.extend(stamp.area.cells().map(|cell| (cell, Surface::from(hazard)))),
                Item::Nothing => {
                    things.retain(|thing| !thing.cells.iter().any(|&cell| stamp.area.contains(cell)));
                    hazards.retain(|&cell, _| !stamp.area.contains(cell));
                    cleared.extend(stamp.area.cells());
                }
            }
        }
        cleared.extend(hazards.keys());
        let (mut things, mut taken) = (uppermost(things), cleared.clone());
        taken.extend(things.iter().flat_map(|thing| &thing.cells));
        self.has_inlay &= hazards.is_empty() && !things.iter().any(|one| one.thing.lies_flat());
        self.clear_ground(&taken, &cleared);
        for surface in [Surface::Water, Surface::Lava, Surface::Chasm] {
            let cells = hazards.iter().filter(|(_, own)| **own == surface).map(|(cell, _)| *cell);
            self.patches.extend(self.grid.parts(cells.collect()).into_iter().map(|cells| Patch { surface, cells }));
        }
        self.props.append(&mut things);
        self.move_marks(&taken);
    }

    /// Rock and houses go as a whole, since part of one might shut a thing in.
    fn clear_ground(&mut self, taken: &BTreeSet<Cell>, bared: &BTreeSet<Cell>) {
        self.patches.retain_mut(|patch| {
            let is_built = matches!(patch.surface, Surface::Bridge | Surface::Carpet | Surface::Flagstones);
            let is_in_the_way = patch.surface.is_solid() && patch.cells.iter().any(|cell| taken.contains(cell));
            patch.cells.retain(|cell| is_built || !bared.contains(cell));
            !is_in_the_way && !patch.cells.is_empty()
        });
        let water = self.cells_of(Surface::Water);
        self.props.retain(|prop| {
            let is_aground = prop.thing.spot() == Stand::Afloat && !prop.cells.iter().all(|cell| water.contains(cell));
            !is_aground && !prop.cells.iter().any(|cell| taken.contains(cell))
        });
    }

    /// Those on `taken` cells go to free ones, and stay where there are none.
    fn move_marks(&mut self, taken: &BTreeSet<Cell>) {
        if !self.marks.iter().any(|mark| taken.contains(&mark.cell)) {
            return;
        }
        let mut used = taken.clone();
        used.extend(self.props.iter().flat_map(|prop| &prop.cells));
        used.extend(self.patches.iter().filter(|patch| patch.surface != Surface::Flagstones).flat_map(|it| &it.cells));
        used.extend(self.marks.iter().map(|mark| mark.cell).chain(self.exits.iter().map(|exit| exit.cell)));
        used.extend(self.walls.iter().filter_map(|wall| wall.cut_cell(self.grid)));
        let mut free: Vec<Cell> = self.grid.cells().filter(|cell| !used.contains(cell)).collect();
        self.seed.dice("moved marks").shuffle(&mut free);
        for mark in self.marks.iter_mut().filter(|mark| taken.contains(&mark.cell)) {
            mark.cell = free.pop().unwrap_or(mark.cell);
        }
    }

    /// As many as fill the stamp's block. One that is typed on a single cell takes the cells that it needs.
    fn tiled(&self, sign: Sign, stamp: &Stamp, walled: &BTreeSet<(Cell, Side)>) -> Vec<PlacedThing> {
        let facing = stamp.facing.unwrap_or_else(|| self.best_facing(sign, stamp.area, walled));
        let area = if stamp.area.count() == 1 { self.reach(sign, stamp.area.first, facing) } else { stamp.area };
        let room = as_faced(Square::size_of(area), facing);
        let span = match sign {
            _ if sign.lies_flat() => room,
            _ if sign.runs() => Square(room.0, 1),
            Sign::Table | Sign::Altar if room == Square(2, 1) => room,
            _ => Square(sign.span().0.min(room.0), sign.span().1.min(room.1)),
        };
        let (step, whole) = (as_faced(span, facing), Square::size_of(area));
        let piece = |at: Square| {
            let first = Cell::new(area.first.column + at.0 * step.0, area.first.row + at.1 * step.1);
            let block = block_from(first, step, Side::South);
            self.grid.set(self.venue, sign, block, facing)
        };
        Square::all_within(Square(whole.0 / step.0, whole.1 / step.1)).map(piece).collect()
    }

    /// The block that a thing takes from one cell, moved as far as it must be to lie on the map.
    fn reach(&self, sign: Sign, cell: Cell, facing: Side) -> Area {
        let (Area { first, last }, grid) = (block_from(cell, sign.span(), facing), self.grid);
        let inside = |low: i32, high: i32, most: i32| {
            let shift = (1 - low).max(0) + (most - high).min(0);
            [low, high].map(|end| (end + shift).clamp(1, most))
        };
        let (columns, rows) = (inside(first.column, last.column, grid.columns), inside(first.row, last.row, grid.rows));
        Area { first: Cell::new(columns[0], rows[0]), last: Cell::new(columns[1], rows[1]) }
    }

    /// The way in which it suits its block, and then has a wall at its back, or else looks into the map.
    fn best_facing(&self, sign: Sign, area: Area, walled: &BTreeSet<(Cell, Side)>) -> Side {
        let worth = |&facing: &Side| {
            let (room, span, back) = (as_faced(Square::size_of(area), facing), sign.span(), facing.opposite());
            let is_along = sign.runs() || sign.lies_flat() || (sign.is_long() && span == Square(1, 1));
            let fits = if is_along { room.0 >= room.1 } else { room.0 % span.0 == 0 && room.1 % span.1 == 0 };
            let is_backed =
                !self.grid.holds(area.beyond(back, 1).first) || walled.contains(&(area.rim(back).first, back));
            let inward = (self.grid.bounds().center() - self.grid.centre(area.first)).dot(facing.outward()) > 0.0;
            (fits, sign.backs_on_wall() && is_backed, sign.runs() && sign.backs_on_wall() && inward)
        };
        [Side::West, Side::North, Side::East, Side::South].into_iter().max_by_key(worth).unwrap_or(Side::South)
    }
}

/// Without those that a later one stands on. Anything may stand on what lies flat.
fn uppermost(mut things: Vec<PlacedThing>) -> Vec<PlacedThing> {
    let mut taken = BTreeSet::new();
    things.reverse();
    things.retain(|one| {
        let places = || one.cells.iter().map(|&cell| (cell, one.thing.lies_flat()));
        let is_clear = !places().any(|place| taken.contains(&place));
        taken.extend(places().filter(|_| is_clear));
        is_clear
    });
    things.reverse();
    things
}
