//! A design, measured against the grid.

use std::sync::Arc;

use super::grid::flood;
use super::{Design, Door, SOUTH, STEPS, Socket, Square, View};
use crate::base::geometry::{Point, Vec2};

/// A point is in a room if it is this far inside its outline. It decides content, so it ignores the art's walls.
pub const CLEAR_OF_WALL: f64 = 0.09 + 0.01;

#[derive(Debug)]
pub struct Room {
    pub design: Design,
    /// Its floor.
    pub cells: Vec<Square>,
    /// Its floor, then the rock that its walls or water cut into.
    pub claim: Vec<Square>,
    /// Cells that cannot be walked on, and why.
    pub hazards: Vec<(Square, &'static str)>,
    /// Where it can be entered, and what a builder would have against that.
    pub ports: Vec<(Socket, u8)>,
}

fn centre(cell: Square) -> Point {
    cell.vector().to_point()
}

impl Room {
    pub fn new(design: Design, view: View) -> Arc<Self> {
        let area = design.forms.iter().fold(design.forms[0].bounds(), |all, form| all.union(form.bounds())).round();
        let size = Square(area.width() as i32 + 1, area.height() as i32 + 1);
        let near: Vec<Square> = Square::all_within(size).map(|cell| cell + Square::holding(area.origin())).collect();
        let inside: Vec<Square> =
            near.iter().copied().filter(|&cell| design.depth(centre(cell)) > CLEAR_OF_WALL).collect();
        let cells = flood(Square(0, 0), |at| inside.contains(&at.beyond()));
        let hazards = cells.iter().filter_map(|&cell| Some((cell, hazard(&design, cell, view)?))).collect();
        let mut room = Self { design, claim: cells.clone(), cells, hazards, ports: Vec::new() };
        room.claim_rock(&near);
        room.ports = room.find_ports(view);
        Arc::new(room)
    }

    /// One whose cells are already known, and which is not dug to.
    pub fn of_cells(design: Design, cells: Vec<Square>, rock: &[Square], view: View) -> Arc<Self> {
        let hazards = cells.iter().filter_map(|&cell| Some((cell, hazard(&design, cell, view)?))).collect();
        Arc::new(Self { design, claim: [&cells, rock].concat(), cells, hazards, ports: Vec::new() })
    }

    /// Its shorter side and its longer, in cells.
    pub fn extent(&self) -> (i32, i32) {
        let span = |axis: fn(&Square) -> i32| {
            let places = || self.claim.iter().map(axis);
            places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
        };
        let (width, height) = (span(|cell| cell.0), span(|cell| cell.1));
        (width.min(height), width.max(height))
    }

    fn claim_rock(&mut self, near: &[Square]) {
        let is_cut = |cell: &Square| {
            let rim = Square::all_within(Square(3, 3)).map(|corner| (corner - Square(1, 1)).vector() * 0.45);
            rim.into_iter().any(|offset| self.design.depth(centre(*cell) + offset) > CLEAR_OF_WALL)
        };
        // Caves have no thin walls, so rock has to keep other caves away from the water.
        let cut: Vec<Square> = if self.design.wild {
            self.hazards.iter().flat_map(|(cell, _)| cell.around()).collect()
        } else {
            near.iter().copied().filter(|cell| !self.cells.contains(cell)).filter(is_cut).collect()
        };
        for cell in cut {
            if !self.claim.contains(&cell) {
                self.claim.push(cell);
            }
        }
    }

    fn find_ports(&self, view: View) -> Vec<(Socket, u8)> {
        let sockets = self.dry_floor().into_iter().flat_map(|cell| STEPS.map(|out| Socket { cell, out }));
        let open = sockets.filter(|&socket| !self.claim.contains(&socket.beyond()) && self.has_wall_for(socket));
        let priced = |socket| match view {
            View::Top => self.price_from_above(socket),
            View::Side => self.price_from_the_side(socket),
        };
        open.filter_map(|socket| Some((socket, priced(socket)?))).collect()
    }

    /// The largest part of the floor that can be crossed dry-shod.
    fn dry_floor(&self) -> Vec<Square> {
        let mut left = self.cells.clone();
        left.retain(|cell| self.hazards.iter().all(|(at, _)| at != cell));
        if self.hazards.is_empty() {
            return left;
        }
        let mut largest = Vec::new();
        while left.len() > largest.len() {
            let part = flood(left[0], |at| left.contains(&at.beyond()));
            left.retain(|cell| !part.contains(cell));
            largest = std::cmp::max_by_key(part, largest, Vec::len);
        }
        largest
    }

    /// Whether the wall there is straight enough, and wide enough, for a door.
    fn has_wall_for(&self, Socket { cell, out }: Socket) -> bool {
        let (sill, across): (Point, Vec2) = (centre(cell) + out.vector() * 0.3, out.right().vector() * 0.4);
        self.design.wild || [sill + across, sill - across].iter().all(|&jamb| self.design.depth(jamb) > 0.0)
    }

    fn price_from_above(&self, Socket { cell, out }: Socket) -> Option<u8> {
        let Design { gates, props, wild, .. } = &self.design;
        let allowed = if gates.is_empty() {
            *wild || props.iter().all(|prop| prop.loose || (prop.at() - centre(cell)).hypot2() > 0.64)
        } else {
            gates.contains(&Square(cell.0.abs(), cell.1))
        };
        let is_on_axis = cell.dot(out.right()) == 0;
        allowed.then_some(if *wild || is_on_axis { 0 } else { 25 })
    }

    /// Any way in but a door on the ground takes a ladder, which needs a clear column.
    fn price_from_the_side(&self, Socket { cell, out }: Socket) -> Option<u8> {
        let x = f64::from(cell.0);
        let is_clear = self.design.props.iter().all(|prop| prop.loose || (prop.at().x - x).abs() > prop.radius() + 0.2)
            && self.hazards.iter().all(|(at, _)| at.0 != cell.0);
        match (out.1, cell.1) {
            (0, 0) => Some(0),
            _ if self.design.entry == Door::Secret => None,
            (0, _) => is_clear.then_some(35),
            _ => is_clear.then_some(if out == SOUTH { 15 } else { 25 }),
        }
    }
}

fn hazard(design: &Design, cell: Square, view: View) -> Option<&'static str> {
    let mut covering = design.decor.iter().filter(|(_, form)| form.depth(centre(cell)) > 0.0).map(|(decor, _)| decor);
    let is_spanned = view == View::Top && covering.clone().any(|decor| decor.is_dry());
    covering.find_map(|decor| decor.hazard()).filter(|_| !is_spanned)
}
