//! A battlemap's content: its exits, and the marks with their d6 table.

mod chosen;
mod furnish;
mod scenery;
mod sites;

pub use self::scenery::DEALT_PURPOSES;
use self::sites::Stage;
use crate::base::geometry::{Point, Vec2};
use crate::base::{Cell, Dice, Named, Seed, Side, Sort};
use crate::model::battlemap::{BattleGrid, Battlemap, CELL, Exit, Mark, Site, Six, Stain, Venue};
use crate::model::plan::Door;

/// About as many cells as a page holds.
pub const PAGE_OF_CELLS: f64 = 70.0;

/// Each with its usual number for a page.
const STAINS: [(Stain, usize); 3] = [(Stain::Blood, 3), (Stain::Char, 1), (Stain::Claw, 1)];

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
        let stains = STAINS.into_iter().zip(self.counts);
        stains.flat_map(|((stain, usual), count)| std::iter::repeat_n(stain, count.unwrap_or(usual * pages))).collect()
    }

    pub fn may_be_pools(&self) -> bool {
        self.six == Six::Pool && self.counts != [Some(0); 3]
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

impl Battlemap {
    /// One that is no part of a dungeon. The dice choose a room's purpose, and without `sides` its exits too.
    pub fn roll_alone(
        grid: BattleGrid,
        mut venue: Venue,
        sides: Option<&[Side]>,
        marking: &Marking,
        pages: usize,
        seed: Seed,
    ) -> Self {
        let scene = venue.name();
        if let Venue::Room(purpose @ None) = &mut venue {
            *purpose = Some(*seed.dice("purpose").pick(&DEALT_PURPOSES));
        }
        let rolled = roll_sides(grid, venue, grid.count() - marking.stains(pages).len(), &mut seed.dice("sides"));
        let exits = place_exits(grid, venue, sides.unwrap_or(&rolled), &mut seed.dice("exits"));
        Self { scene, ..Self::roll(grid, venue, exits, marking, pages, seed) }
    }

    /// The marks must fit beside the exits. `pages` scales those whose number was not given.
    pub fn roll(grid: BattleGrid, venue: Venue, exits: Vec<Exit>, marking: &Marking, pages: usize, seed: Seed) -> Self {
        let stains = marking.stains(pages);
        let Stage { head, mut furnisher, exits, ways, mut patches, mut props, walls, .. } =
            Stage::new(grid, venue, exits, stains.len(), seed);
        patches.extend(furnisher.lay_ground(venue, &mut seed.dice("patches")));
        let cells = furnisher.place_marks(stains.len(), &exits, &mut seed.dice("marks"));
        let mut rolls = seed.dice("rolls");
        let mark = |(stain, cell)| {
            let roll = marking.resolve.then(|| rolls.d(6));
            Mark { cell, stain, roll, result: roll.map(|roll| marking.result(stain, roll)) }
        };
        let marks = stains.into_iter().zip(cells).map(mark).collect();
        props.extend(furnisher.place_props(venue, &mut seed.dice("props")));
        let (scene, secrets, has_inlay) = ("room", Vec::new(), matches!(venue, Venue::Room(_)));
        Self { grid, scene, venue, exits, marks, patches, props, walls, secrets, head, has_inlay, ways, seed }
    }
}

/// Two different sides, or three if `most` allows. A road runs the length of the map, and a building has fewer doors.
fn roll_sides(grid: BattleGrid, venue: Venue, most: usize, dice: &mut Dice) -> Vec<Side> {
    let mut sides = Side::ALL.to_vec();
    dice.shuffle(&mut sides);
    let (count, ends) = (2 + dice.below(2), sites::ends(grid));
    match venue {
        Venue::Site(Site::Street | Site::Bridge) => sides.order_by_key(|side| !ends.contains(side)),
        Venue::Site(Site::Temple) => sides.retain(|&side| side == ends[count % 2]),
        Venue::Site(Site::Tavern | Site::House) => sides.truncate(count - 1),
        Venue::Site(_) => sides.truncate(2),
        _ => {}
    }
    sides.truncate(count.min(most));
    sides.order_by(Ord::cmp);
    sides
}

/// The cells of a wall that can hold an exit: not those in a corner, so that no two walls share one. The north wall
/// of three columns of hexes has no others.
pub fn exit_cells(grid: BattleGrid, side: Side) -> Vec<Cell> {
    let is_inner = |cell: &Cell| (2..grid.columns).contains(&cell.column) || (2..grid.rows).contains(&cell.row);
    let (inner, corners): (Vec<_>, Vec<_>) = grid.along(side).into_iter().partition(is_inner);
    if inner.is_empty() { corners } else { inner }
}

/// A side that is listed twice gets two exits, each in its own half.
fn place_exits(grid: BattleGrid, venue: Venue, sides: &[Side], dice: &mut Dice) -> Vec<Exit> {
    let mut exits = Vec::new();
    for &side in Side::ALL {
        let (cells, count) = (exit_cells(grid, side), sides.iter().filter(|&&listed| listed == side).count());
        for index in 0..count {
            let stretch = &cells[cells.len() * index / count..cells.len() * (index + 1) / count];
            let middle = &stretch[stretch.len() / 5..stretch.len() - stretch.len() / 5];
            let (cell, has_door) = match (venue, *dice.pick(middle), dice.chance(0.6)) {
                (Venue::Site(Site::Temple), ..) => (stretch[stretch.len() / 2], true),
                (Venue::Room(_), cell, has_door) => (cell, has_door),
                (_, cell, _) => (cell, venue.is_indoors()),
            };
            let door = if has_door { Door::Plain } else { Door::Open };
            exits.push(Exit { cell, side, door, label: String::new(), plate: String::new() });
        }
    }
    exits
}

/// A winding line from beyond one exit to beyond the next, past the middle, and from each other exit to that line.
fn ways(grid: BattleGrid, exits: &[Exit], dice: &mut Dice) -> Vec<Vec<Point>> {
    let mut stray = |reach: f64| Vec2::new(dice.between(-reach, reach), dice.between(-reach, reach));
    let inside = |exit: &Exit| grid.centre(exit.cell) - exit.side.outward() * 0.6 * CELL;
    let middle = grid.bounds().center() + stray(0.4 * CELL);
    let mut corners = |exit: &Exit, end: Point| -> Vec<Point> {
        let (start, out, turn) = (grid.centre(exit.cell), exit.side.outward(), inside(exit));
        let legs = (turn.distance_squared(end).sqrt() / (2.2 * CELL)).ceil().max(1.0) as usize;
        let bends = (1..legs).map(|leg| turn.lerp(end, leg as f64 / legs as f64) + stray(0.4 * CELL));
        [start + out * 2.0 * CELL, start + out * 0.3 * CELL, turn].into_iter().chain(bends).chain([end]).collect()
    };
    let smooth = |line: Vec<Point>| (0..3).fold(line, |line, _| with_corners_cut(&line));
    let [first, second, others @ ..] = exits else {
        return exits.iter().map(|exit| smooth(corners(exit, middle))).collect();
    };
    // Between exits that are close together, a way through the very middle would be a hairpin.
    let bend = middle.lerp(inside(first).midpoint(inside(second)), 0.65);
    let (there, back) = (corners(first, bend), corners(second, bend));
    let main = smooth(there.into_iter().chain(back.into_iter().rev().skip(1)).collect());
    let fork = main.iter().copied().min_by_key(|point| point.distance_squared(bend) as i64).unwrap_or(bend);
    std::iter::once(main).chain(others.iter().map(|exit| smooth(corners(exit, fork)))).collect()
}

fn with_corners_cut(line: &[Point]) -> Vec<Point> {
    let cuts = line.windows(2).flat_map(|leg| [leg[0].lerp(leg[1], 0.25), leg[0].lerp(leg[1], 0.75)]);
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}
