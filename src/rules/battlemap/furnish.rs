//! Finds places for a scene's patches of ground, then its marks, then its props. The ways between exits stay clear.

use std::collections::{BTreeMap, BTreeSet};

use super::PAGE_OF_CELLS;
use crate::base::geometry::Point;
use crate::base::{Cell, Dice, Named, Side, Sort};
use crate::model::battlemap::{BattleGrid, Exit, Lattice, Patch, PlacedThing, Stand, Surface, Venue};
use crate::model::plan::Sign;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Way,
    /// A hex that a wall runs through.
    Wall,
    Mark,
    Patch(Surface),
    Prop(Sign),
}

pub struct Furnisher {
    grid: BattleGrid,
    pub used: BTreeMap<Cell, Use>,
    /// The cells that patches and a site's design may still take.
    spare: usize,
}

impl Furnisher {
    /// Patches leave `needed` cells for marks and exits.
    pub fn new(grid: BattleGrid, ways: &[Vec<Point>], needed: usize) -> Self {
        let on_ways = ways.iter().flatten().map(|&point| (grid.cell_at(point), Use::Way));
        Self { grid, used: on_ways.filter(|(cell, _)| grid.holds(*cell)).collect(), spare: grid.count() - needed }
    }

    fn pages(&self) -> f64 {
        self.grid.count() as f64 / PAGE_OF_CELLS
    }

    pub fn lay_ground(&mut self, venue: Venue, dice: &mut Dice) -> Vec<Patch> {
        let mut patches = if venue == Venue::Cave { self.rock(dice) } else { Vec::new() };
        for &(surface, usual, size) in venue.scenery().patches {
            let count = how_many(usual, self.pages().max(1.0), dice);
            let size = (size as f64 * self.pages().min(1.0)).ceil() as usize;
            patches.extend(self.patches(surface, count, size, dice));
        }
        patches
    }

    /// On plain ground. As far as can be, they are off the edge and apart from one another.
    pub fn place_marks(&mut self, count: usize, exits: &[Exit], dice: &mut Dice) -> Vec<Cell> {
        let exits: BTreeSet<Cell> = exits.iter().map(|exit| exit.cell).collect();
        let is_plain = |cell: &Cell| !exits.contains(cell) && !self.blocks(*cell);
        let mut cells: Vec<Cell> = self.grid.cells().filter(is_plain).collect();
        dice.shuffle(&mut cells);
        let mut crowded = BTreeSet::new();
        let (mut best, rest): (Vec<_>, Vec<_>) = cells.into_iter().partition(|&cell| {
            let is_apart = self.grid.depth(cell) > 0 && !crowded.contains(&cell);
            if is_apart {
                crowded.extend(self.grid.round(cell));
            }
            is_apart
        });
        best.order_by_key(|&cell| self.grid.beside(cell).any(|next| self.is_patch(&next)));
        let chosen: Vec<Cell> = best.into_iter().chain(rest).take(count).collect();
        self.used.extend(chosen.iter().map(|&cell| (cell, Use::Mark)));
        chosen
    }

    pub fn place_props(mut self, venue: Venue, dice: &mut Dice) -> Vec<PlacedThing> {
        let mut props = Vec::new();
        for &(thing, usual) in venue.scenery().things {
            let is_unique = matches!(thing, Sign::Altar | Sign::Throne);
            // Two wells or two carts in one fight look like a mistake, so what is rare grows slowly with the map.
            let pages = if usual < 1.0 { self.pages().min(1.0).max(self.pages() / 3.0) } else { self.pages() };
            let count = if is_unique { 1 } else { how_many(usual, pages, dice) };
            props.extend(self.props(thing, count, dice));
        }
        props
    }

    fn is_patch(&self, cell: &Cell) -> bool {
        matches!(self.used.get(cell), Some(Use::Patch(_)))
    }

    pub fn blocks(&self, cell: Cell) -> bool {
        matches!(self.used.get(&cell), Some(Use::Patch(_) | Use::Prop(_) | Use::Wall))
    }

    /// Takes all of these cells, or none if the marks need them.
    pub fn take(&mut self, cells: impl Iterator<Item = Cell>, usage: Use) -> bool {
        let cells: Vec<Cell> = cells.collect();
        let Some(spare) = self.spare.checked_sub(cells.len()) else { return false };
        self.spare = spare;
        self.used.extend(cells.into_iter().map(|cell| (cell, usage)));
        true
    }

    /// While the floor round a cell is all of a piece, filling the cell cuts nothing off.
    pub fn cuts_nothing_off(&self, cell: Cell, is_filled: impl Fn(Cell) -> bool) -> bool {
        let round: Vec<bool> = self.grid.round(cell).into_iter().map(is_filled).collect();
        (0..round.len()).filter(|&at| round[at] != round[(at + 1) % round.len()]).count() <= 2
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid.holds(cell) && !self.used.contains_key(&cell)
    }

    /// A cave's corners, and spurs along its sides.
    fn rock(&mut self, dice: &mut Dice) -> Vec<Patch> {
        let BattleGrid { columns, rows, .. } = self.grid;
        let largest = (self.grid.count() / 18).clamp(1, 24);
        let corners = [(1, 1), (columns, 1), (columns, rows), (1, rows)].map(|(column, row)| Cell::new(column, row));
        let edge: Vec<Cell> = self.grid.cells().filter(|&cell| self.grid.depth(cell) == 0).collect();
        let mut starts: Vec<_> =
            corners.map(|corner| (corner, largest.div_ceil(2) + dice.below(largest.div_ceil(2)))).into();
        starts.extend((0..edge.len() / 13).map(|_| (*dice.pick(&edge), 1 + dice.below(largest / 3))));
        starts.into_iter().filter_map(|(start, size)| self.grow(Surface::Rock, start, size, dice)).collect()
    }

    /// Patches start where they have most room.
    fn patches(&mut self, surface: Surface, count: usize, size: usize, dice: &mut Dice) -> Vec<Patch> {
        let mut starts: Vec<Cell> = self.grid.cells().collect();
        dice.shuffle(&mut starts);
        let crowding = |cell: &Cell| {
            let near = self.grid.round(*cell).into_iter().flat_map(|next| self.grid.beside(next));
            near.map(|near| if self.used.contains_key(&near) { 3 } else { usize::from(!self.grid.holds(near)) })
                .sum::<usize>()
        };
        starts.order_by_key(|cell| crowding(cell) / 6);
        starts.into_iter().filter_map(|start| self.grow(surface, start, size, dice)).take(count).collect()
    }

    /// Spreads from `start`, nearest cells first. A patch that finds little room is given up.
    fn grow(&mut self, surface: Surface, start: Cell, size: usize, dice: &mut Dice) -> Option<Patch> {
        let (origin, stretch) = (self.grid.centre(start), dice.between(0.7, 1.4));
        let (mut cells, mut frontier) = (Vec::new(), BTreeSet::from([(0, start)]));
        while cells.len() < size.min(self.spare)
            && let Some((_, cell)) = frontier.pop_first()
        {
            if !self.can_take(surface, cell, &cells) {
                continue;
            }
            cells.push(cell);
            self.used.insert(cell, Use::Patch(surface));
            for next in self.grid.beside(cell) {
                let apart = self.grid.centre(next) - origin;
                let cost = apart.x * apart.x * stretch + apart.y * apart.y / stretch;
                frontier.insert(((cost * dice.between(0.85, 1.15)) as i64, next));
            }
        }
        if cells.is_empty() || (surface != Surface::Rock && cells.len() < (size * 2 / 3).min(6)) {
            cells.iter().for_each(|cell| _ = self.used.remove(cell));
            return None;
        }
        self.spare -= cells.len();
        Some(Patch { surface, cells })
    }

    fn can_take(&self, surface: Surface, cell: Cell, own: &[Cell]) -> bool {
        let round = self.grid.round(cell);
        if surface != Surface::Rock {
            let is_other = |next: &Cell| self.is_patch(next) && !own.contains(next);
            return self.is_free(cell) && !round.iter().any(is_other);
        }
        let is_rock = |next: Cell| !self.grid.holds(next) || self.used.get(&next) == Some(&Use::Patch(Surface::Rock));
        self.is_free(cell) && self.cuts_nothing_off(cell, is_rock)
    }

    fn props(&mut self, thing: Sign, count: usize, dice: &mut Dice) -> Vec<PlacedThing> {
        let mut places =
            if thing.spot() == Stand::Wall { self.against_walls(thing, dice) } else { self.on_floor(thing, dice) };
        let mut props = Vec::new();
        while props.len() < count
            && let Some(prop) = places.pop()
        {
            if prop.cells.iter().all(|&cell| self.suits(thing, cell)) {
                self.used.extend(prop.cells.iter().map(|&cell| (cell, Use::Prop(thing))));
                props.push(prop);
            }
        }
        props
    }

    /// The best last. Goods gather in corners, and what is honoured takes the middle of a wall.
    fn against_walls(&self, thing: Sign, dice: &mut Dice) -> Vec<PlacedThing> {
        let mut places = Vec::new();
        for &side in Side::ALL {
            let (wall, length) = (self.grid.along(side), 1 + usize::from(thing.is_long()));
            if length > 1 && self.grid.lattice == Lattice::Hex && matches!(side, Side::North | Side::South) {
                continue;
            }
            for (index, cells) in wall.windows(length).enumerate() {
                let off_middle = ((2 * index + length) as f64 / wall.len() as f64 - 1.0).abs();
                let liking = match thing {
                    Sign::Altar | Sign::Throne => -4.0 * off_middle,
                    Sign::Barrels | Sign::Crate | Sign::Sacks | Sign::Urn => 1.5 * off_middle,
                    _ => 0.0,
                };
                places.push((liking + dice.unit(), PlacedThing::strewn(thing, cells.to_vec(), Some(side))));
            }
        }
        best_last(places)
    }

    fn on_floor(&self, thing: Sign, dice: &mut Dice) -> Vec<PlacedThing> {
        let place = |cell: Cell| {
            let mut cells = vec![cell];
            if thing.is_long() {
                let beside: Vec<Cell> = self.grid.beside(cell).collect();
                // Furniture stands square to the walls, and one wind shapes all dunes.
                let is_aligned = matches!(thing, Sign::Table | Sign::Effigy | Sign::Dune);
                cells.push(if is_aligned { beside[0] } else { *dice.pick(&beside) });
            }
            let is_rock = |cell: &Cell| self.used.get(cell) == Some(&Use::Patch(Surface::Rock));
            let is_at_edge = |cell: &Cell| self.grid.depth(*cell) == 0 || self.grid.round(*cell).iter().any(is_rock);
            let liking = match (thing.spot(), cells.iter().any(is_at_edge)) {
                (Stand::Edge, true) => 0.2,
                (Stand::Open | Stand::Afloat, false) => 0.4,
                _ => 0.0,
            };
            // On a large map, a strong liking would leave the middle bare.
            let strength = (2.0 * PAGE_OF_CELLS / self.grid.count() as f64).min(1.0);
            (liking * strength + dice.unit(), PlacedThing::strewn(thing, cells, None))
        };
        best_last(self.grid.cells().map(place).collect())
    }

    fn suits(&self, thing: Sign, cell: Cell) -> bool {
        let water = Use::Patch(Surface::Water);
        let is_crowded = |near: Use| match near {
            Use::Prop(Sign::Dune) => true,
            Use::Prop(other) if thing.is_broad() && other.is_broad() => false,
            Use::Prop(_) => thing.is_broad() || thing.spot() == Stand::Open,
            Use::Mark | Use::Wall | Use::Patch(Surface::Building | Surface::Bridge) => thing.is_broad(),
            Use::Patch(Surface::Crag | Surface::Water) => thing.is_long(),
            Use::Way | Use::Patch(_) => false,
        };
        let beside = || self.grid.beside(cell).filter_map(|next| self.used.get(&next));
        match thing.spot() {
            Stand::Afloat => self.used.get(&cell) == Some(&water),
            Stand::Shore => self.is_free(cell) && beside().any(|&near| near == water),
            Stand::Wall => self.is_free(cell),
            Stand::Edge | Stand::Open => self.is_free(cell) && !beside().any(|&near| is_crowded(near)),
        }
    }
}

fn best_last(mut places: Vec<(f64, PlacedThing)>) -> Vec<PlacedThing> {
    places.order_by(|a, b| a.0.total_cmp(&b.0));
    places.into_iter().map(|(_, prop)| prop).collect()
}

pub fn how_many(usual: f64, pages: f64, dice: &mut Dice) -> usize {
    (usual * pages + dice.unit()) as usize
}
