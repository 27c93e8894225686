//! The street, the bridge, the camp, the graveyard and the ruin.

use std::collections::BTreeSet;

use super::{Stage, ends};
use crate::base::geometry::{Point, line};
use crate::base::{Area, Cell, Named, Side, Sort};
use crate::model::battlemap::{CELL, Exit, Partition, Patch, Surface, block_from};
use crate::model::plan::Sign::{self, *};
use crate::model::plan::{Door, Square};
use crate::rules::battlemap::exit_cells;
use crate::rules::battlemap::furnish::Use;

impl Stage {
    /// Takes for its head an end of the road that the exits suggest.
    fn choose_road(&mut self) {
        self.choose_head(|stage, side| {
            let open_ends = [side, side.opposite()].into_iter().filter(|&end| stage.exits_on(end) > 0).count();
            (open_ends, ends(stage.grid).contains(&side))
        });
    }

    fn is_at_end(&self, exit: &Exit) -> bool {
        exit.side == self.head || exit.side == self.head.opposite()
    }

    /// Moves each exit to the cell of its side that costs least, and that no other has.
    fn move_exits(&mut self, cost: impl Fn(&Self, &Exit, (i32, i32)) -> i32) {
        let mut taken: BTreeSet<Cell> = self.exits.iter().map(|exit| exit.cell).collect();
        for index in 0..self.exits.len() {
            let exit = &self.exits[index];
            taken.remove(&exit.cell);
            let cells = exit_cells(self.grid, exit.side).into_iter().filter(|cell| !taken.contains(cell));
            let moved = |cell: Cell| (cell.column - exit.cell.column).abs() + (cell.row - exit.cell.row).abs();
            let best = cells.min_by_key(|&cell| (cost(self, exit, self.place_of(cell)), moved(cell)));
            self.exits[index].cell = best.unwrap_or(exit.cell);
            taken.insert(self.exits[index].cell);
        }
    }

    pub(super) fn street(&mut self) {
        self.choose_road();
        let (width, depth) = self.size();
        let pitch = width / ((width + 4) / 14).max(1);
        let middle = |across: i32| (across / pitch).min(width / pitch - 1) * pitch + pitch / 2;
        self.move_exits(|stage, exit, (across, _)| i32::from(stage.is_at_end(exit)) * (across - middle(across)).abs());
        for (across, away) in Vec::from_iter(self.exits.iter().map(|exit| self.place_of(exit.cell))) {
            self.keep_clear(self.block(across..=middle(across), away..=away));
        }
        for away in (depth.min(14) / 2..depth).step_by(14).filter(|_| width >= 2 * pitch) {
            self.keep_clear(self.block(0..=width - 1, away..=away + 1));
        }
        for start in (0..width / pitch).map(|street| street * pitch) {
            let end = if start + 2 * pitch > width { width - 1 } else { start + pitch - 1 };
            self.keep_clear(self.block(middle(start)..=middle(start), 0..=depth - 1));
            let deep = ((pitch + 1) / 4).clamp(1, 4);
            let fronts = [self.terrace(start, 1, deep), self.terrace(end, -1, deep)].concat();
            self.line_street(self.block(start..=end, 0..=depth - 1), fronts);
        }
    }

    /// A row of houses with their backs at `back`. It gives the cells before them, and the way that those face.
    fn terrace(&mut self, back: i32, step: i32, deep: i32) -> Vec<(Cell, Side)> {
        let (depth, mut away, mut fronts) = (self.size().1, 0, Vec::new());
        let facing = if step > 0 { self.left().opposite() } else { self.left() };
        while away < depth {
            let front = back + step * (deep - 1 - i32::from(deep > 2 && self.dice.chance(0.35)));
            let wanted = self.dice.whole(2..=4);
            let wanted = if depth - away - wanted == 1 { wanted + 1 } else { wanted };
            let mut lengths = (1 + i32::from(depth > 4)..=wanted).rev();
            let length = lengths.find(|length| self.build(self.block(back..=front, away..=away + length - 1)));
            fronts.extend((away..away + length.unwrap_or(0)).map(|at| (self.cell(front + step, at), facing)));
            away += length.unwrap_or(1) + i32::from(length.is_some() && self.dice.chance(0.2));
        }
        fronts
    }

    fn line_street(&mut self, street: Area, mut fronts: Vec<(Cell, Side)>) {
        for (thing, usual) in [(Booth, 2.0), (Wagon, 0.8), (Well, 0.6), (Barrels, 1.2), (Crate, 1.2), (Trough, 0.7)] {
            let mut count = self.count(usual, street).max(usize::from(matches!(thing, Booth | Barrels)));
            self.dice.shuffle(&mut fronts);
            for &(cell, facing) in &fronts {
                let area = block_from(cell, thing.span(), facing);
                let is_crowded = thing.span().0 > 1 && !self.is_apart(area);
                if count > 0 && !is_crowded && self.put_in(street, thing, area, facing) {
                    count -= 1;
                }
            }
        }
    }

    pub(super) fn bridge(&mut self) {
        self.choose_road();
        let (width, depth) = self.size();
        let (wide, broad) = ((width / 3).clamp(1, 3), (depth / 3).clamp(1, 8));
        let [aside, along] = [width, depth].map(|length| self.dice.whole(-(length / 7)..=length / 7));
        let (left, near) = ((width - wide) / 2 + aside, ((depth - broad) / 2 + along).clamp(1, depth - broad - 1));
        let (deck, river) = (self.block(left..=left + wide - 1, near..=near + broad - 1), near..near + broad);
        self.move_exits(|stage, exit, (across, away)| match stage.is_at_end(exit) {
            true => ((across - left - wide / 2).abs() - 1).max(0),
            false => i32::from(river.contains(&away)) + i32::from((near - 1..=near + broad).contains(&away)),
        });
        self.lay_road(deck, near);
        let (mut cells, mut sway) = (Vec::new(), 0);
        for across in (left..width).chain((0..left).rev()) {
            let is_by_deck = (left - 1..=left + wide).contains(&across);
            sway = if is_by_deck || broad < 2 { 0 } else { (sway + self.dice.whole(-2..=2) / 2).clamp(-1, 1) };
            let wet = river.clone().map(|away| self.cell(across, away + sway));
            cells.extend(wet.filter(|&cell| deck.contains(cell) || self.furnisher.is_free(cell)));
        }
        self.furnisher.take(deck.cells(), Use::Patch(Surface::Bridge));
        let water = Use::Patch(Surface::Water);
        cells.retain(|&cell| deck.contains(cell) || self.furnisher.take([cell].into_iter(), water));
        self.patches.push(Patch { surface: Surface::Water, cells });
        self.pave(Surface::Bridge, deck);
    }

    /// Over the `deck`, which starts `near` cells from the head, and from each exit to the end of it on its own bank.
    fn lay_road(&mut self, deck: Area, near: i32) {
        let banks = [self.head, self.head.opposite()];
        let feet = banks.map(|end| self.grid.block(deck.beyond(end, 1)).center());
        let mut approaches: [Vec<Vec<Point>>; 2] = Default::default();
        for exit in &self.exits {
            let (bank, at) = (usize::from(self.place_of(exit.cell).1 >= near), self.grid.centre(exit.cell));
            let rank = if self.is_at_end(exit) { 0 } else { approaches[bank].len() };
            approaches[bank].insert(rank, vec![at + exit.side.outward() * 2.0 * CELL, at, feet[bank]]);
        }
        let [mut there, mut back] = approaches.map(Vec::into_iter);
        let [from, to] = [there.next(), back.next()].map(Option::unwrap_or_default);
        let mut main: Vec<Point> = from.into_iter().chain(feet).chain(to.into_iter().rev()).collect();
        main.dedup();
        self.ways = [main].into_iter().chain(there).chain(back).map(|way| line::resample(&way, 25.0)).collect();
        let trodden = self.ways.iter().flatten().map(|&at| self.grid.cell_at(at));
        let ramps = banks.into_iter().flat_map(|end| deck.beyond(end, 1).cells());
        for cell in Vec::from_iter(trodden.chain(ramps).chain(self.exits.iter().map(|exit| exit.cell))) {
            self.keep_clear(Area::of(cell));
        }
    }

    /// A fire for each part of the map, with tents that face it.
    pub(super) fn camp(&mut self) {
        let fires = Square((self.grid.columns / 9).max(1), (self.grid.rows / 9).max(1));
        for Square(x, y) in Square::all_within(fires) {
            let share = |index: i32, count: i32| (f64::from(index) + 0.5) / f64::from(count);
            let size = self.grid.bounds().size();
            let middle = Point::new(size.width * share(x, fires.0), size.height * share(y, fires.1));
            let Some(fire) = self.pitch(Campfire, middle, 0.0) else { continue };
            let tents = 2 + self.dice.below(2) + self.grid.count() / (fires.0 * fires.1) as usize / 45;
            let gear = [(Log, 1.2), (Bedroll, 1.6), (Wagon, 3.4), (Woodpile, 1.8), (Sacks, 2.6), (Crate, 3.0)];
            for (thing, distance) in std::iter::repeat_n((Tent, 2.7), tents).chain(gear) {
                if thing == Tent || self.dice.chance(0.8) {
                    self.pitch(thing, fire, distance);
                }
            }
        }
    }

    /// About `distance` cells from a point, and facing it. It gives where.
    fn pitch(&mut self, thing: Sign, hub: Point, distance: f64) -> Option<Point> {
        let Cell { column, row } = self.grid.cell_at(hub);
        let mut places = Vec::new();
        for cell in (Area { first: Cell::new(column - 5, row - 5), last: Cell::new(column + 5, row + 5) }).cells() {
            let towards = hub - self.grid.centre(cell);
            let facing = Side::ALL.iter().copied().max_by_key(|side| side.outward().dot(towards) as i64)?;
            let area = block_from(cell, thing.span(), facing);
            let off = (self.grid.block(area).center().distance(hub) / CELL - distance).abs();
            let crowding = if self.is_apart(area) || distance < 1.5 { 0.0 } else { 1.2 };
            let hemmed = self.grid.round(cell).into_iter().filter(|&next| !self.furnisher.is_free(next)).count();
            let cramp = if thing == Campfire { 0.45 * hemmed as f64 } else { 0.0 };
            places.push((off + crowding + cramp + 0.5 * self.dice.unit(), area, facing));
        }
        places.order_by(|a, b| a.0.total_cmp(&b.0));
        let found = places.into_iter().find(|&(_, area, facing)| self.put(thing, area, facing));
        found.map(|(_, area, _)| self.grid.block(area).center())
    }

    /// A mausoleum in a corner, and graves in rows.
    pub(super) fn graveyard(&mut self) {
        let ((width, depth), whole) = (self.size(), self.grid.area());
        let mut corners = [(0, 0), (width - 2, 0), (0, depth - 3), (width - 2, depth - 3)];
        self.dice.shuffle(&mut corners);
        if width.min(depth) >= 7 {
            corners.into_iter().any(|(across, away)| self.build(self.block(across..=across + 1, away..=away + 2)));
        }
        self.scatter(whole, Statue, whole.count() / 60);
        self.scatter(whole, Effigy, whole.count() / 60);
        for away in (0..depth).step_by(3) {
            for across in 0..width {
                let (kind, foot) = (self.dice.below(40), self.block(across..=across, away..=away + 1));
                let is_dug = kind < 22 && self.put(if kind == 0 { Robbed } else { Grave }, foot, Side::South);
                if !is_dug && kind < 30 {
                    self.put(Gravestone, self.one(across, away), Side::South);
                }
            }
        }
        self.scatter(whole, Gravestone, 2);
    }

    /// The shell of a building, breached here and there and wherever the way runs through it.
    pub(super) fn ruin(&mut self) {
        let (width, depth) = self.size();
        let [aside, back] = [width, depth].map(|length| i32::from(length >= 5));
        let shell = self.block(aside..=width - 1 - aside, back..=depth - 1 - back);
        self.pave(Surface::Flagstones, shell);
        let (rooms, mut walls) = self.divide(shell, 34);
        walls.extend(Side::ALL.iter().map(|&side| (shell.rim(side), side)));
        let mut breaches = Vec::new();
        for (cells, side) in walls {
            let fallen = self.dice.below(cells.count());
            for (index, cell) in cells.cells().enumerate() {
                let wall = Partition { cell, side, door: Door::Wall };
                let is_way = |cell: Cell| self.furnisher.used.get(&cell) == Some(&Use::Way);
                let is_trodden = wall.faces().iter().all(|&(cell, _)| is_way(cell) || !self.grid.holds(cell))
                    || wall.cut_cell(self.grid).is_some_and(is_way);
                if is_trodden || index == fallen || self.dice.chance(0.08) {
                    breaches.extend((index == fallen).then_some(cell));
                } else {
                    self.raise(wall);
                }
            }
        }
        for room in rooms {
            let relic = *self.dice.pick(&[Statue, Altar, Well, Idol]);
            self.scatter(room, relic, 1);
            self.scatter(room, Column, room.count() / 9);
        }
        for cell in breaches {
            self.put_in(self.grid.area(), Rubble, Area::of(cell), Side::South);
        }
    }
}
