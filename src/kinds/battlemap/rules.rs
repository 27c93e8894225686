//! A battlemap's content: its exits, and the marks with their d6 table.

use std::collections::BTreeSet;

use serde::Serialize;

use super::furnish::{Furnisher, Patch, Prop};
use super::grid::{CELL, Cell, Grid, Side};
use super::scenery::{Purpose, Site};
use crate::dice::{Dice, Seed};
use crate::geometry::{Point, Vec2};
use crate::named::{Named, named};

/// About as many cells as a page holds.
pub const PAGE_OF_CELLS: f64 = 70.0;

named! {
    pub enum Stain { Blood = "blood", Char = "char", Claw = "claw" }
}

named! {
    pub enum Six { Pit = "pit", Statue = "statue", Pool = "pool", Brazier = "brazier" }
}

named! {
    /// What stands in an exit.
    pub enum Gate { Open = "open", Door = "door", Secret = "secret" }
}

/// The settings of the marks.
#[derive(Clone, Copy, Debug)]
pub struct Marking {
    /// For the whole map, in the order of [`Stain`]. `None` is the usual number for each page.
    pub counts: [Option<usize>; 3],
    pub six: Six,
    pub resolve: bool,
}

impl Marking {
    pub fn stains(&self, pages: usize) -> Vec<Stain> {
        let count = |stain: Stain| self.counts[stain as usize].unwrap_or([3, 1, 1][stain as usize] * pages);
        Stain::ALL.iter().flat_map(|&stain| std::iter::repeat_n(stain, count(stain))).collect()
    }

    fn result(&self, stain: Stain, roll: u32) -> &'static str {
        match roll {
            ..=3 => stain.name(),
            4 => "rubble",
            5 => "pillar",
            _ => self.six.name(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Exit {
    #[serde(flatten)]
    pub cell: Cell,
    pub side: Side,
    #[serde(rename = "type")]
    pub gate: Gate,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
}

impl Exit {
    /// Where it passes through the wall.
    pub fn threshold(&self, grid: Grid) -> Point {
        grid.on_wall(grid.centre(self.cell), self.side)
    }
}

#[derive(Debug, Serialize)]
pub struct Mark {
    #[serde(flatten)]
    pub cell: Cell,
    #[serde(rename = "type")]
    pub stain: Stain,
    pub roll: Option<u32>,
    pub result: Option<&'static str>,
}

impl Mark {
    /// The name of what the map shows in its cell.
    pub fn shown(&self) -> &'static str {
        self.result.unwrap_or(self.stain.name())
    }
}

#[derive(Debug, Serialize)]
pub struct Battlemap {
    #[serde(flatten)]
    pub grid: Grid,
    #[serde(rename = "scene")]
    pub site: Site,
    pub exits: Vec<Exit>,
    pub marks: Vec<Mark>,
    pub patches: Vec<Patch>,
    pub props: Vec<Prop>,
    /// From each exit to the middle. Only marks lie on them.
    #[serde(skip)]
    pub ways: Vec<Vec<Point>>,
    #[serde(skip)]
    pub six: Six,
    /// For what the art leaves to chance.
    #[serde(skip)]
    pub seed: Seed,
}

impl Battlemap {
    /// The marks must fit beside the exits. `pages` scales those whose number was not given.
    pub fn roll(grid: Grid, site: Site, exits: Vec<Exit>, marking: &Marking, pages: usize, seed: Seed) -> Self {
        let cells = scatter(grid, &exits, &mut seed.dice("marks"));
        let mut rolls = seed.dice("rolls");
        let mark = |(stain, cell)| {
            let roll = marking.resolve.then(|| rolls.d(6));
            Mark { cell, stain, roll, result: roll.map(|roll| marking.result(stain, roll)) }
        };
        let marks: Vec<Mark> = marking.stains(pages).into_iter().zip(cells).map(mark).collect();
        let ways = ways(grid, &exits, &mut seed.dice("ways"));
        let (patches, props) = Furnisher::new(grid, &ways, &marks).furnish(site, seed);
        Self { grid, site, exits, marks, patches, props, ways, six: marking.six, seed }
    }

    pub fn purpose(&self) -> Option<Purpose> {
        if let Site::Room(purpose) = self.site { purpose } else { None }
    }
}

/// Two different sides, or three if `most` allows.
pub fn roll_sides(most: usize, dice: &mut Dice) -> Vec<Side> {
    let mut sides = Side::ALL.to_vec();
    dice.shuffle(&mut sides);
    sides.truncate((2 + dice.below(2)).min(most));
    sides.sort();
    sides
}

/// The cells of a wall that can hold an exit: not those in a corner, so that no two walls share one.
pub fn exit_cells(grid: Grid, side: Side) -> Vec<Cell> {
    let is_inner = |cell: &Cell| (2..grid.columns).contains(&cell.column) || (2..grid.rows).contains(&cell.row);
    grid.along(side).into_iter().filter(is_inner).collect()
}

/// A side that is listed twice gets two exits, each in its own half.
pub fn place_exits(grid: Grid, site: Site, sides: &[Side], dice: &mut Dice) -> Vec<Exit> {
    let mut exits = Vec::new();
    for &side in Side::ALL {
        let (cells, count) = (exit_cells(grid, side), sides.iter().filter(|&&listed| listed == side).count());
        for index in 0..count {
            let stretch = &cells[cells.len() * index / count..cells.len() * (index + 1) / count];
            let middle = &stretch[stretch.len() / 5..stretch.len() - stretch.len() / 5];
            let (cell, has_door) = (*dice.pick(middle), dice.chance(0.6) && matches!(site, Site::Room(_)));
            exits.push(Exit { cell, side, gate: if has_door { Gate::Door } else { Gate::Open }, label: String::new() });
        }
    }
    exits
}

/// Every cell but the exits, the best for marks first: off the edge and apart from one another.
fn scatter(grid: Grid, exits: &[Exit], dice: &mut Dice) -> Vec<Cell> {
    let taken: BTreeSet<Cell> = exits.iter().map(|exit| exit.cell).collect();
    let mut cells: Vec<Cell> = grid.cells().filter(|cell| !taken.contains(cell)).collect();
    dice.shuffle(&mut cells);
    let mut crowded = BTreeSet::new();
    let (mut best, rest): (Vec<_>, Vec<_>) = cells.into_iter().partition(|&cell| {
        let is_apart = grid.depth(cell) > 0 && !crowded.contains(&cell);
        if is_apart {
            crowded.extend(grid.round(cell));
        }
        is_apart
    });
    best.extend(rest);
    best
}

/// Winding lines from beyond each exit to a meeting place near the middle.
fn ways(grid: Grid, exits: &[Exit], dice: &mut Dice) -> Vec<Vec<Point>> {
    let mut stray = |reach: f64| Vec2::new(dice.between(-reach, reach), dice.between(-reach, reach));
    let hub = grid.bounds().center() + stray(0.4 * CELL);
    let way = |exit: &Exit| {
        let (start, out) = (grid.centre(exit.cell), exit.side.outward());
        let turn = start - out * 0.6 * CELL;
        let legs = (turn.distance_squared(hub).sqrt() / (1.7 * CELL)).ceil().max(1.0) as usize;
        let bends = (1..legs).map(|leg| turn.lerp(hub, leg as f64 / legs as f64) + stray(0.45 * CELL));
        let corners: Vec<Point> =
            [start + out * 2.0 * CELL, start + out * 0.3 * CELL, turn].into_iter().chain(bends).chain([hub]).collect();
        (0..3).fold(corners, |line, _| with_corners_cut(&line))
    };
    exits.iter().map(way).collect()
}

fn with_corners_cut(line: &[Point]) -> Vec<Point> {
    let cuts = line.windows(2).flat_map(|leg| [leg[0].lerp(leg[1], 0.25), leg[0].lerp(leg[1], 0.75)]);
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}
