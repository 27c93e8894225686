//! The square at home, where the traitor is unmasked and the affair ends.

use super::drawn::Drawing;
use super::survey::Spot;
use super::words::placed_rows;
use crate::base::{Dice, Named, Result, Sort};
use crate::model::Terrain;
use crate::model::dungeon::{Dungeon, Level};
use crate::model::plan::sketch::Sketch;
use crate::model::sandbox::{Venue, VenueRoom};
use crate::rules::composer::{Composer, Facts};

const TABLE: &str = "home rooms";

pub fn build(home: &Spot, facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> Result<Venue> {
    let told = composer.can_say("home ground", facts).then(|| composer.words("home ground", facts, dice));
    let mut drawing = Drawing { sketch: Sketch::default(), place: &composer.tables.get(TABLE).place };
    let told = told.map(|name| drawing.known(&name, Terrain::from_name)).transpose()?;
    let own = home.terrain.filter(|terrain| terrain.like() != Terrain::Water);
    drawing.sketch.outside = Some(told.or(own).or(Some(Terrain::Plains)));
    let (mut rows, mut rooms) = (placed_rows(composer, TABLE, facts, dice), Vec::new());
    rows.order_by_key(|(_, parts)| parts.plain(0).parse::<usize>().ok());
    for (number, (place, parts)) in (1..).zip(rows) {
        drawing.place = place;
        drawing.add_room(number, &parts.plain(1), parts.words(3))?;
        drawing.furnish(parts.words(4), parts.words(5))?;
        rooms.push(VenueRoom { name: parts.plain(1), text: parts.text(2) });
    }
    // No one door is the way in.
    let level = Level { gate: None, ..drawing.build()? };
    Ok(Venue { plan: Dungeon { levels: vec![level], ..Dungeon::default() }, rooms })
}
