//! A battlemap on squares as a plan, with one cell of rim all round.

use std::collections::BTreeSet;

use super::{Battlemap, CELL};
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
        let socket = |cell: Cell, side: Side| Socket { cell: square(cell), out: STEPS[side as usize] };
        let mut plan = Plan::new(Square(self.grid.columns + 2, self.grid.rows + 2), View::Top);
        let solid = self.patches.iter().filter(|patch| patch.surface.is_solid());
        let solid: BTreeSet<&Cell> = solid.flat_map(|patch| &patch.cells).collect();
        let floor = self.grid.cells().filter(|cell| !solid.contains(cell)).map(square).collect();
        plan.add_area(floor, !self.venue.is_indoors(), self.plan_props());
        for exit in &self.exits {
            let at = socket(exit.cell, exit.side);
            plan.add_mouth(Socket { cell: at.beyond(), ..at }, 0, false);
            let link = plan.link(at);
            (link.door, link.setback) = (exit.door, DOOR_SETBACK);
        }
        for wall in self.walls.iter().filter(|wall| wall.has_door()) {
            plan.link(socket(wall.cell, wall.side)).door = wall.door;
        }
        plan
    }

    fn plan_props(&self) -> Vec<Prop> {
        let prop = |sign: Sign, at: Point| {
            let plain = Prop::new(sign, pose(Point::new(1.0, 1.0) + at.to_vec2() / CELL, 0.0, 1.0));
            let is_lit = plain.shine.is_some() || sign == Sign::Cauldron;
            Prop { girth: sign.girth(), shine: is_lit.then_some(SHINE), ..plain }
        };
        let torches = self.lights().into_iter().filter(|_| !self.venue.has_windows());
        let torches = torches.map(|(at, side)| prop(Sign::Torch, at - side.outward() * 15.0));
        let things = self.props.iter().map(|one| prop(one.thing, one.middle(self.grid)));
        let marks = self.marks.iter();
        let marks = marks.filter_map(|mark| Some(prop(Sign::from_name(mark.result?)?, self.grid.centre(mark.cell))));
        torches.chain(things).chain(marks).collect()
    }
}
