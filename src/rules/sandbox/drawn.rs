//! Reads the plans that are drawn in the tables, whose squares, things and doors are those of a typed plan.

use crate::base::{Area, Named, Place, Problem, Result, Side, quoted};
use crate::model::dungeon::Level;
use crate::model::plan::sketch::{Item, PassageSketch, RoomSketch, Shape, Sketch, Stamp};
use crate::model::plan::typed::{block, edges, item};
use crate::model::plan::{Door, Paving};
use crate::rules::plan;

pub struct Drawing<'a> {
    pub sketch: Sketch,
    /// Of the entry that is being read.
    pub place: &'a Place,
}

impl Drawing<'_> {
    /// `B2..F5 G3..H4 cave earth`
    pub fn add_room(&mut self, number: usize, name: &str, floor: &str) -> Result<()> {
        let mut room = RoomSketch::new(Vec::new(), Shape::Square, self.place);
        for word in floor.split_whitespace() {
            match (Shape::from_name(word), Paving::from_name(word)) {
                (Some(shape), _) => room.shape = shape,
                (_, paving @ Some(_)) => room.paving = paving,
                _ => room.blocks.push(self.read(word, block)?),
            }
        }
        self.known(floor, |_| room.blocks.first())?;
        self.sketch.rooms.push(RoomSketch { number: Some(number), name: Some(name.to_owned()), ..room });
        Ok(())
    }

    /// `G4 J4, D6 D8 K8`
    pub fn add_passages(&mut self, passages: &str) -> Result<()> {
        for passage in items(passages) {
            let blocks: Result<Vec<Area>> = passage.split_whitespace().map(|stop| self.read(stop, block)).collect();
            self.sketch.passages.extend(PassageSketch::through(&blocks?, None));
        }
        Ok(())
    }

    /// `C3 table, E2 throne facing south`, and `F4 east door, B2..B3 west none`
    pub fn furnish(&mut self, things: &str, doors: &str) -> Result<()> {
        for thing in items(things) {
            let (thing, side) = thing.split_once(" facing ").map_or((thing, None), |(it, side)| (it, Some(side)));
            let (at, name) = self.known(thing, |thing| thing.split_once(' '))?;
            let (area, item) = (self.read(at, block)?, self.read(name, item)?);
            let facing = side.map(|side| self.known(side, Side::from_name)).transpose()?;
            let secret = matches!(item, Item::Sign(sign) if sign.is_trap());
            self.sketch.things.push(Stamp { area, item, facing, secret, to: None, place: self.place.clone() });
        }
        for door in items(doors) {
            let (run, kind) = self.known(door, |door| door.rsplit_once(' '))?;
            let door = self.known(kind, Door::from_name)?;
            self.read(run, edges)?.into_iter().for_each(|at| self.sketch.add_door(at, door, 0.0, self.place));
        }
        Ok(())
    }

    /// `B3 west`
    pub fn add_entrance(&mut self, edge: &str) -> Result<()> {
        for at in self.read(edge, edges)? {
            self.sketch.add_entrance(at.cell, Some(at.out), self.place);
        }
        Ok(())
    }

    /// Floor that no way leads to is an error here, as nobody sees a warning about a table.
    pub fn build(self) -> Result<Level> {
        let mut levels = [Level::empty(0)];
        let problem = plan::build(&mut levels, &[(0, self.sketch)], self.place).into_iter().next();
        let [level] = levels;
        match problem {
            Some(warning) if warning.is_warning() => Err(self.place.problem(warning.message()).hint("give it a door")),
            Some(error) => Err(error),
            None => Ok(level),
        }
    }

    fn read<T>(&self, typed: &str, read: fn(&str) -> Result<T>) -> Result<T> {
        read(typed).map_err(|problem| problem.at(self.place))
    }

    pub fn known<'t, T>(&self, typed: &'t str, read: impl FnOnce(&'t str) -> Option<T>) -> Result<T> {
        let problem = || Problem::new(format!("{} means nothing in this part of the entry", quoted(typed)));
        read(typed).ok_or_else(|| problem().hint("compare it with ours, in the table of that name").at(self.place))
    }
}

pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}
