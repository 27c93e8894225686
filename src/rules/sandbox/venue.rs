//! The few buildings at home in which the traitor is unmasked and the affair ends.

use super::words::{Parts, all_that_fit};
use crate::base::{Area, Dice, Named, Place, Problem, Result, Side, Sort, quoted};
use crate::model::Terrain;
use crate::model::dungeon::{Dungeon, Level, Note};
use crate::model::plan::sketch::{Item, RoomSketch, Shape, Sketch, Stamp};
use crate::model::plan::{Door, Paving, Sign, Socket, Square};
use crate::model::region::parse_range;
use crate::model::sandbox::{Venue, VenueRoom};
use crate::rules::composer::{Composer, Facts};
use crate::rules::plan;

const TABLE: &str = "home rooms";

pub fn build(facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> Result<Venue> {
    let place = &composer.tables.get(TABLE).rows[0].place;
    let mut rows = all_that_fit(composer, TABLE, facts, dice);
    rows.order_by_key(|parts| parts.plain(0));
    let (mut sketch, mut rooms) = (Sketch { outside: Some(Some(Terrain::Plains)), ..Sketch::default() }, Vec::new());
    for (number, parts) in (1..).zip(&rows) {
        add_room(&mut sketch, number, parts, place).map_err(|problem| problem.at(place))?;
        rooms.push(VenueRoom { name: parts.plain(1), text: parts.text(2) });
    }
    let mut levels = vec![Level::empty(0)];
    match plan::build(&mut levels, &[(0, sketch)], place).into_iter().find(|problem| !problem.is_warning()) {
        Some(problem) => Err(problem),
        None => Ok(Venue { plan: Dungeon { levels, ..Dungeon::default() }, rooms }),
    }
}

/// With no floor it is a place in the open, and only its number is drawn.
fn add_room(sketch: &mut Sketch, number: usize, parts: &Parts, place: &Place) -> Result<()> {
    let area = known(parts.words(3), block)?;
    if parts.words(4).is_empty() {
        sketch.notes.push(Note { label: number.to_string(), at: vec![Square::of(area.first)], text: String::new() });
        return Ok(());
    }
    let (number, paving) = (Some(number), Some(known(parts.words(4), Paving::from_name)?));
    sketch.rooms.push(RoomSketch { number, paving, ..RoomSketch::new(vec![area], Shape::Square, place) });
    for thing in parts.words(5).split(", ").filter(|thing| !thing.is_empty()) {
        let (at, name) = thing.split_once(' ').unwrap_or((thing, ""));
        let (area, item) = (known(at, block)?, Item::Sign(known(name, Sign::thing)?));
        sketch.things.push(Stamp { area, item, facing: None, secret: false, to: None, place: place.clone() });
    }
    for door in parts.words(6).split(", ").filter(|door| !door.is_empty()) {
        let mut words = door.split(' ');
        let mut next = || words.next().unwrap_or_default();
        let (cell, out) = (Square::of(known(next(), block)?.first), Square::towards(known(next(), Side::from_name)?));
        sketch.add_door(Socket { cell, out }, known(next(), Door::from_name)?, 0.0, place);
    }
    Ok(())
}

fn block(typed: &str) -> Option<Area> {
    parse_range(typed).filter(|area| area.first.column >= 1 && area.first.row >= 1)
}

fn known<T>(typed: &str, read: impl Fn(&str) -> Option<T>) -> Result<T> {
    let problem = || Problem::new(format!("{} means nothing in the table {}", quoted(typed), quoted(TABLE)));
    read(typed).ok_or_else(|| problem().hint("end each entry like `B2..F5 // stone // C3 table // D5 south door`"))
}
