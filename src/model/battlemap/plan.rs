//! A battlemap on squares as a plan, with one cell of rim all round.

use super::{Battlemap, CELL, Surface, Thing, Venue};
use crate::base::geometry::{Point, pose};
use crate::base::{Cell, Named, Side};
use crate::model::plan::{Plan, Prop, STEPS, Sign, Socket, Square, View};

/// In cells. A door stands in the middle of its wall, which lies outside the floor.
const DOOR_SETBACK: f64 = 0.075;
/// How many cells far any flame lights.
const SHINE: f64 = 4.0;

impl Battlemap {
    /// Its grid must be square.
    pub fn plan(&self) -> Plan {
        let square = |cell: Cell| Square(cell.column, cell.row);
        let mut plan = Plan::new(Square(self.grid.columns + 2, self.grid.rows + 2), View::Top);
        let rock = &self.cells_of(Surface::Rock) | &self.cells_of(Surface::Crag);
        let floor = self.grid.cells().filter(|cell| !rock.contains(cell)).map(square).collect();
        plan.add_area(floor, !matches!(self.venue, Venue::Room(_)), self.plan_props());
        for exit in &self.exits {
            let at = Socket { cell: square(exit.cell), out: STEPS[exit.side as usize] };
            plan.add_mouth(Socket { cell: at.beyond(), ..at }, 0, false);
            let link = plan.link(at);
            (link.door, link.setback) = (exit.door, DOOR_SETBACK);
        }
        plan
    }

    fn plan_props(&self) -> Vec<Prop> {
        let prop = |sign: Sign, at: Point, wall: Option<Side>, girth: Option<f64>, is_lit: bool| {
            let place = pose(Point::new(1.0, 1.0) + at.to_vec2() / CELL, wall.map_or(0.0, Side::turn), 1.0);
            Prop { girth, shine: is_lit.then_some(SHINE), ..Prop::new(sign, place) }
        };
        let torches = self.torches().into_iter();
        let torches = torches.map(|(at, side)| prop(Sign::Candles, at - side.outward() * 15.0, Some(side), None, true));
        let things = self.props.iter().filter_map(|one| {
            let is_lit = matches!(one.thing, Thing::Campfire | Thing::Cauldron);
            Some(prop(one.thing.sign()?, one.middle(self.grid), one.wall, one.thing.girth(), is_lit))
        });
        let marks = self.marks.iter().filter_map(|mark| {
            let sign = Sign::from_name(mark.result?)?;
            let girth = matches!(sign, Sign::Pillar | Sign::Statue).then_some(0.3);
            Some(prop(sign, self.grid.centre(mark.cell), None, girth, sign == Sign::Brazier))
        });
        torches.chain(things).chain(marks).collect()
    }
}
