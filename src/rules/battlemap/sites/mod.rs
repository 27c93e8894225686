//! Scenes that are laid out to a design: a tavern, a street, a bridge.
//!
//! A design counts cells from 0, across the map and away from its `head`, so that it serves for any side.

mod indoors;
mod outdoors;

use std::ops::RangeInclusive;

use super::furnish::{Furnisher, Use, how_many};
use super::{PAGE_OF_CELLS, ways};
use crate::base::geometry::Point;
use crate::base::{Area, Cell, Dice, Named, Seed, Side, Sort};
use crate::model::battlemap::{
    BattleGrid, Exit, Lattice, Partition, Patch, PlacedThing, Site, Surface, Venue, block_from,
};
use crate::model::plan::{Door, Sign, Square};

/// A map before its marks and what is strewn on it.
pub struct Stage {
    grid: BattleGrid,
    venue: Venue,
    dice: Dice,
    is_mirrored: bool,
    pub head: Side,
    pub furnisher: Furnisher,
    pub exits: Vec<Exit>,
    pub ways: Vec<Vec<Point>>,
    pub patches: Vec<Patch>,
    pub props: Vec<PlacedThing>,
    pub walls: Vec<Partition>,
}

/// The two ends of a map's longer axis.
pub fn ends(grid: BattleGrid) -> [Side; 2] {
    if grid.columns > grid.rows { [Side::East, Side::West] } else { [Side::North, Side::South] }
}

impl Stage {
    /// It leaves cells for this many `marks`. A scene that has no design gets only its ways.
    pub fn new(grid: BattleGrid, venue: Venue, exits: Vec<Exit>, marks: usize, seed: Seed) -> Self {
        let site = if let Venue::Site(site) = venue { Some(site) } else { None };
        let wanders = matches!(site, None | Some(Site::Camp | Site::Graveyard | Site::Ruin));
        let ways = if wanders { ways(grid, &exits, &mut seed.dice("ways")) } else { Vec::new() };
        let (furnisher, mut dice) = (Furnisher::new(grid, &ways, marks + exits.len()), seed.dice("site"));
        let (patches, props, walls, is_mirrored) = (Vec::new(), Vec::new(), Vec::new(), dice.chance(0.5));
        let head = Side::North;
        let mut stage = Self { grid, venue, dice, is_mirrored, head, furnisher, exits, ways, patches, props, walls };
        match site {
            Some(Site::Tavern) => stage.tavern(),
            Some(Site::Temple) => stage.temple(),
            Some(Site::House) => stage.house(),
            Some(Site::Street) => stage.street(),
            Some(Site::Bridge) => stage.bridge(),
            Some(Site::Camp) => stage.camp(),
            Some(Site::Graveyard) => stage.graveyard(),
            Some(Site::Ruin) => stage.ruin(),
            None => {}
        }
        stage
    }

    fn is_hex(&self) -> bool {
        self.grid.lattice == Lattice::Hex
    }

    fn exits_on(&self, side: Side) -> usize {
        self.exits.iter().filter(|exit| exit.side == side).count()
    }

    /// The dice choose among the sides that are worth most.
    fn choose_head<T: Ord>(&mut self, worth: impl Fn(&Self, Side) -> T) {
        let mut sides = Side::ALL.to_vec();
        self.dice.shuffle(&mut sides);
        self.head = sides.into_iter().max_by_key(|&side| worth(self, side)).unwrap_or(self.head);
    }

    fn is_upright(&self) -> bool {
        matches!(self.head, Side::North | Side::South)
    }

    /// Its width and depth.
    fn size(&self) -> (i32, i32) {
        let BattleGrid { columns, rows, .. } = self.grid;
        if self.is_upright() { (columns, rows) } else { (rows, columns) }
    }

    fn cell(&self, across: i32, away: i32) -> Cell {
        let (width, depth) = self.size();
        let across = if self.is_mirrored { width - across } else { across + 1 };
        let away = if matches!(self.head, Side::North | Side::West) { away + 1 } else { depth - away };
        if self.is_upright() { Cell::new(across, away) } else { Cell::new(away, across) }
    }

    /// How far across and away a cell is.
    fn place_of(&self, cell: Cell) -> (i32, i32) {
        let origin = self.cell(0, 0);
        let (columns, rows) = ((cell.column - origin.column).abs(), (cell.row - origin.row).abs());
        if self.is_upright() { (columns, rows) } else { (rows, columns) }
    }

    fn block(&self, across: RangeInclusive<i32>, away: RangeInclusive<i32>) -> Area {
        Area::of(self.cell(*across.start(), *away.start())).union(Area::of(self.cell(*across.end(), *away.end())))
    }

    fn one(&self, across: i32, away: i32) -> Area {
        Area::of(self.cell(across, away))
    }

    /// The side at which the count across starts.
    fn left(&self) -> Side {
        let side = if self.is_upright() { Side::West } else { Side::North };
        if self.is_mirrored { side.opposite() } else { side }
    }

    /// For a place of this size, given the usual number for a page.
    fn count(&mut self, usual: f64, area: Area) -> usize {
        how_many(usual, area.count() as f64 / PAGE_OF_CELLS, &mut self.dice)
    }

    fn shuffled(&mut self, area: Area) -> Vec<Cell> {
        let mut cells: Vec<Cell> = area.cells().collect();
        self.dice.shuffle(&mut cells);
        cells
    }

    fn is_free(&self, area: Area) -> bool {
        area.cells().all(|cell| self.furnisher.is_free(cell))
    }

    /// Nothing will stand on these cells.
    fn keep_clear(&mut self, area: Area) {
        for cell in area.cells().filter(|&cell| self.grid.holds(cell)) {
            self.furnisher.used.entry(cell).or_insert(Use::Way);
        }
    }

    fn keep_exits_clear(&mut self) {
        for (cell, side) in Vec::from_iter(self.exits.iter().map(|exit| (exit.cell, exit.side))) {
            self.keep_clear(block_from(cell, Square(1, 2), side.opposite()));
        }
    }

    fn put(&mut self, thing: Sign, area: Area, facing: Side) -> bool {
        let fits = self.is_free(area) && self.furnisher.take(area.cells(), Use::Prop(thing));
        self.props.extend(fits.then(|| self.grid.set(self.venue, thing, area, facing)));
        fits
    }

    /// The same, if it shuts off no part of `room`.
    fn put_in(&mut self, room: Area, thing: Sign, area: Area, facing: Side) -> bool {
        let cells: Vec<Cell> = area.cells().collect();
        let leaves_a_way = |order: &[Cell]| {
            (0..order.len()).all(|index| {
                let is_blocked = |next: Cell| !room.contains(next) || order[..index].contains(&next);
                self.furnisher.cuts_nothing_off(order[index], |next| is_blocked(next) || self.furnisher.blocks(next))
            })
        };
        let is_inside = room.contains(area.first) && room.contains(area.last);
        is_inside
            && self.is_free(area)
            && (leaves_a_way(&cells) || leaves_a_way(&Vec::from_iter(cells.iter().rev().copied())))
            && self.put(thing, area, facing)
    }

    /// With their backs to the walls of `room`, and a clear cell before each. Goods gather in the corners.
    fn line_walls(&mut self, room: Area, thing: Sign, mut count: usize) {
        let mut places = Vec::new();
        for &side in Side::ALL {
            let wall = room.rim(side);
            for (index, cell) in wall.cells().enumerate() {
                let off_middle = ((2 * index + 1) as f64 / wall.count() as f64 - 1.0).abs();
                let liking = match thing {
                    Sign::Hearth | Sign::Bench | Sign::DoubleBed => -off_middle,
                    Sign::Barrels | Sign::Bed | Sign::Crate | Sign::Sacks | Sign::Stair => 1.5 * off_middle,
                    _ => 0.0,
                };
                places.push((liking + self.dice.unit(), cell, side));
            }
        }
        places.order_by(|a, b| b.0.total_cmp(&a.0));
        for (_, cell, side) in places {
            let (facing, area) = (side.opposite(), block_from(cell, thing.span(), side.opposite()));
            let front = area.beyond(facing, 1);
            let is_approached = front.cells().all(|cell| room.contains(cell) && !self.furnisher.blocks(cell));
            let is_flush = area.rim(side).cells().all(|cell| self.grid.is_flush(cell, side));
            let (is_deep, is_stair) = (thing.span().1 > 1, thing == Sign::Stair);
            if count > 0 && is_flush && (is_approached || (is_deep && !is_stair)) {
                if !self.put_in(room, thing, area, if is_stair { side } else { facing }) {
                    continue;
                }
                count -= 1;
                if is_stair || !is_deep {
                    self.keep_clear(front);
                }
            }
        }
    }

    fn is_apart(&self, area: Area) -> bool {
        let mut round = area.cells().flat_map(|cell| self.grid.round(cell));
        !round.any(|next| matches!(self.furnisher.used.get(&next), Some(Use::Prop(_))))
    }

    /// On the open floor of `room`, with space all round each. Those that are clear of its walls come first.
    fn scatter(&mut self, room: Area, thing: Sign, mut count: usize) {
        let mut cells = self.shuffled(room);
        cells.order_by_key(|&cell| room.is_on_rim(cell));
        for cell in cells {
            // Hexes are in line only from north to south.
            let is_turned = thing.span().0 > thing.span().1 && (self.is_hex() || self.dice.chance(0.5));
            let facing = if is_turned { Side::East } else { Side::South };
            let area = block_from(cell, thing.span(), facing);
            if count > 0 && self.is_apart(area) && self.put_in(room, thing, area, facing) {
                count -= 1;
            }
        }
    }

    /// Ground that is walked on like any other.
    fn pave(&mut self, surface: Surface, area: Area) {
        self.patches.push(Patch { surface, cells: area.cells().collect() });
    }

    fn build(&mut self, area: Area) -> bool {
        let fits = self.is_free(area) && self.furnisher.take(area.cells(), Use::Patch(Surface::Building));
        self.patches.extend(fits.then(|| Patch { surface: Surface::Building, cells: area.cells().collect() }));
        fits
    }

    /// Parts `whole` into rooms of about `most` cells at most. It gives them, and the cells west or north of each wall.
    fn divide(&mut self, whole: Area, most: usize) -> (Vec<Area>, Vec<(Area, Side)>) {
        let (mut rooms, mut walls, mut waiting) = (Vec::new(), Vec::new(), vec![whole]);
        while let Some(room) = waiting.pop() {
            let side = if room.columns() >= room.rows() { Side::East } else { Side::South };
            let length = room.columns().max(room.rows()) as i32;
            let least = (length / 3).max(if self.is_hex() || length > 5 { 3 } else { 2 });
            let halves = |count: i32| {
                let near = room.rim(side.opposite()).union(room.rim(side.opposite()).beyond(side, count as usize - 1));
                (near, near.beyond(side, (length - count) as usize))
            };
            let is_clear = |(near, _): &(Area, Area)| {
                let cut = |cell| Partition { cell, side, door: Door::Wall }.cut_cell(self.grid);
                near.rim(side).cells().filter_map(cut).all(|cell| self.furnisher.is_free(cell))
            };
            let cuts: Vec<_> = (least..=length - least).map(halves).filter(is_clear).collect();
            if room.count() <= most || cuts.is_empty() {
                rooms.push(room);
                continue;
            }
            let &(near, far) = self.dice.pick(&cuts);
            waiting.extend([near, far]);
            walls.push((near.rim(side), side));
        }
        (rooms, walls)
    }

    /// One cell's length of wall.
    fn raise(&mut self, wall: Partition) {
        let cut = wall.cut_cell(self.grid).filter(|&cell| !self.furnisher.blocks(cell));
        self.furnisher.take(cut.into_iter(), Use::Wall);
        self.walls.push(wall);
    }
}
