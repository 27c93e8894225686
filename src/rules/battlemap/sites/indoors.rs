//! The tavern, the temple and the house.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Stage, ends};
use crate::base::{Area, Cell, Side, Sort};
use crate::model::battlemap::{Partition, Surface};
use crate::model::plan::Door;
use crate::model::plan::Sign::{self, *};

/// The rooms of a house from the largest down, and again: what stands by the walls of each, and in its middle.
const ROOMS: [(&[Sign], Option<Sign>); 6] = [
    (&[Hearth, Shelf, Bench, Chair, Woodpile], Some(LongTable)),
    (&[Bed, Wardrobe, Chest, Bed, Chair], None),
    (&[Oven, Counter, Barrels, Sacks, Urn], Some(Table)),
    (&[Desk, Shelf, Chest, Shelf, Ladder], None),
    (&[DoubleBed, Wardrobe, Tub, Chest], None),
    (&[Workbench, Crate, Barrels, Sacks, Rack], Some(Trapdoor)),
];

impl Stage {
    pub(super) fn tavern(&mut self) {
        self.choose_head(|stage, side| {
            let is_in_line = !stage.is_hex() || matches!(side, Side::East | Side::West);
            (is_in_line, Reverse(stage.exits_on(side)))
        });
        self.keep_exits_clear();
        let (room, (width, depth)) = (self.grid.area(), self.size());
        let (away, longest) = ((depth - 3).clamp(0, 4) / 2, (width / 2 + self.dice.whole(0..=1)).min(width - 1).min(8));
        let clear_length = |stage: &Self| (0..longest).take_while(|&at| stage.is_free(stage.one(at, away))).count();
        let first = clear_length(self);
        self.is_mirrored = !self.is_mirrored;
        self.is_mirrored ^= clear_length(self) < first;
        let length = clear_length(self) as i32;
        if length > 0 && self.put(Bar, self.block(0..=length - 1, away..=away), self.head.opposite()) {
            self.keep_clear(self.block(0..=length, away - 1..=away - 1));
            self.keep_clear(self.block(length..=length, 0..=away));
            let stock = [Cask, Cask, Shelf, Barrels, Counter, Sacks].into_iter().cycle();
            for (across, thing) in (0..length).zip(stock) {
                let area = self.one(across, 0);
                _ = self.put(thing, area, self.head.opposite());
            }
            self.keep_clear(self.block(0..=length - 1, 0..=away + 1));
        } else {
            self.line_walls(room, Bar, 1);
        }
        let hearths = 1 + room.count() / 250;
        self.line_walls(room, Hearth, hearths);
        self.line_walls(room, Stair, usize::from(room.count() >= 60));
        for (thing, usual) in [(LongTable, 1.0), (Table, 7.0)] {
            let count = self.count(usual, room).max(usize::from(thing == Table));
            self.scatter(room, thing, count);
        }
        for (thing, usual) in [(Bench, 2.0), (Barrels, 1.0), (Woodpile, 0.5)] {
            let count = self.count(usual, room);
            self.line_walls(room, thing, count);
        }
    }

    pub(super) fn temple(&mut self) {
        self.choose_head(|stage, side| {
            (stage.exits_on(side) == 0, ends(stage.grid).contains(&side), stage.exits_on(side.opposite()))
        });
        self.keep_exits_clear();
        let (room, (width, depth), front) = (self.grid.area(), self.size(), self.head.opposite());
        let (near, far) = ((width - 1) / 2, width / 2);
        let altar = (i32::from(depth > 5)..depth)
            .find(|&away| self.put(Altar, self.block(near..=far, away..=away), front))
            .unwrap_or(0);
        let god = *self.dice.pick(&[Statue, Idol, Bull]);
        if altar == 1 {
            self.put(god, self.block(near..=far, 0..=0), front);
        }
        let aisle = self.block(near..=far, (altar + 1).min(depth - 1)..=depth - 1);
        self.keep_clear(aisle);
        self.pave(Surface::Carpet, aisle);
        let (light, niche) = (*self.dice.pick(&[Brazier, Candles]), *self.dice.pick(&[Statue, Urn, Fountain]));
        let (colonnade, shaft) = (i32::from(width >= 9), *self.dice.pick(&[Pillar, Column]));
        for _ in 0..2 {
            self.put_in(room, light, self.one(near - 1 - i32::from(self.is_hex()), (altar - 1).max(0)), front);
            self.put_in(room, niche, self.one(0, 0), front);
            for away in (altar + 2..depth - 1).step_by(2) {
                // A pew is four cells long at most, and then comes a gangway.
                let outermost = if width >= 7 { colonnade + 1 } else { 0 };
                for end in (outermost..near).rev().step_by(5) {
                    let pew = |start: i32| self.block(start..=end, away..=away);
                    let pews: Vec<Area> = ((end - 3).max(outermost)..=end).map(pew).collect();
                    pews.into_iter().any(|pew| self.put(Pew, pew, self.head));
                }
                if width >= 7 {
                    self.put(shaft, self.one(colonnade, away), front);
                }
            }
            self.is_mirrored = !self.is_mirrored;
        }
        self.put_in(room, Lectern, self.one(far + 1, altar + 1), self.head);
        self.put_in(room, Fountain, self.one(0, depth - 1), front);
    }

    pub(super) fn house(&mut self) {
        self.keep_exits_clear();
        let (mut rooms, walls) = self.divide(self.grid.area(), 24);
        let plain =
            |(cells, side): (Area, Side)| cells.cells().map(move |cell| Partition { cell, side, door: Door::Wall });
        let cut: BTreeSet<Cell> =
            walls.iter().copied().flat_map(plain).filter_map(|wall| wall.cut_cell(self.grid)).collect();
        for wall in walls {
            let mut pieces: Vec<Partition> = plain(wall).collect();
            let is_whole = |index: &usize| pieces[*index].faces().iter().all(|(cell, _)| !cut.contains(cell));
            let doors: Vec<usize> = (0..pieces.len()).filter(is_whole).collect();
            if !doors.is_empty() {
                let door = &mut pieces[*self.dice.pick(&doors)];
                door.door = Door::Plain;
                door.faces().into_iter().for_each(|(cell, _)| self.keep_clear(Area::of(cell)));
            }
            pieces.into_iter().for_each(|piece| self.raise(piece));
        }
        rooms.order_by_key(|room| Reverse(room.count()));
        if let [only] = rooms[..] {
            self.line_walls(only, Bed, 1);
        }
        for (room, &(by_walls, in_middle)) in rooms.into_iter().zip(ROOMS.iter().cycle()) {
            self.line_walls(room, by_walls[0], 1);
            in_middle.into_iter().for_each(|thing| self.scatter(room, thing, 1));
            by_walls[1..].iter().take(room.count() / 4).for_each(|&thing| self.line_walls(room, thing, 1));
            self.lay_rug(room);
        }
    }

    /// In the middle of a room, if that is bare. It is in nobody's way.
    fn lay_rug(&mut self, room: Area) {
        let Cell { column, row } = self.grid.cell_at(self.grid.block(room).center());
        let area = Area { first: Cell::new(column, row - 1), last: Cell::new(column, row) };
        if room.count() >= 12 && area.cells().all(|cell| !self.furnisher.blocks(cell) && !room.is_on_rim(cell)) {
            self.props.push(self.grid.set(self.venue, Rug, area, Side::East));
        }
    }
}
