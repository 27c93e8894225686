//! Which drawing stands for each thing, and where on a battlemap it goes.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_2;

use super::Painter;
use super::toolbox::LEAST_SCALE;
use crate::art::pen::Pen;
use crate::art::plan::props::untidied;
use crate::base::geometry::{Affine, Bearing, Point, pose};
use crate::base::{Cell, Side};
use crate::model::battlemap::{CELL, PlacedThing, Site, Venue, as_faced};
use crate::model::plan::{Sign, Square};
use crate::scene::Scene;

/// A thing's drawing, and what makes that lie as its sign does on a plan, and as large.
pub fn likeness(sign: Sign) -> (&'static str, Affine) {
    let (own, turned) = (sign.common_name(), pose(Point::ZERO, FRAC_PI_2, 1.0));
    match sign {
        Sign::Table => ("round table", Affine::IDENTITY),
        Sign::LongTable => ("table", Affine::IDENTITY),
        Sign::Shelf => ("bookcase", Affine::IDENTITY),
        Sign::Grate => ("drain", Affine::IDENTITY),
        Sign::Torch => (own, Affine::translate((0.0, -44.0))),
        Sign::Bed => {
            (own, Affine::translate((0.0, -8.0)) * turned * Affine::translate((0.0, 10.0)) * Affine::scale(0.95))
        }
        Sign::Effigy => (own, turned * Affine::scale(0.92)),
        Sign::Tent => (own, turned * Affine::scale(0.85)),
        Sign::Boat => (own, turned.inverse() * Affine::scale(0.85)),
        Sign::Altar => (own, Affine::scale(0.7)),
        Sign::Straw => (own, Affine::scale(1.8)),
        Sign::Flasks | Sign::Sigil => (own, Affine::scale(0.8)),
        Sign::Mosaic => (own, Affine::scale(0.5)),
        _ => (own, Affine::IDENTITY),
    }
}

impl<M> Painter<'_, M> {
    /// Pieces that run together share one outline, which goes under them all.
    pub(super) fn furniture(&mut self, pen: &mut Pen, things: &[(Sign, Affine)]) {
        for &(sign, place) in things {
            match sign {
                Sign::Bar => self.put(pen, "bar-under", place),
                Sign::Counter => self.put(pen, "counter-under", place),
                Sign::Pew => self.put(pen, "pew-under", place),
                _ => {}
            }
        }
        for &(sign, place) in things {
            let (name, fitting) = likeness(sign);
            self.put(pen, name, untidied(sign, place) * fitting);
        }
    }
}

impl Painter<'_> {
    /// Broad and flat ones go `under` the grid, so that cells can be counted beneath a tree.
    pub(super) fn props(&mut self, under: bool) -> Scene {
        self.begin(if under { "trees" } else { "props" });
        let (map, mut pen) = (self.map, self.toolbox.pen());
        let low = map.props.iter().filter(|prop| under && !prop.thing.is_broad());
        let mut others: BTreeSet<Cell> = low.flat_map(|prop| prop.cells.iter().copied()).collect();
        others.extend(map.props.iter().filter(|prop| prop.thing == Sign::Snag).map(|prop| prop.cells[0]));
        let walled: BTreeSet<(Cell, Side)> = map.walls.iter().flat_map(|wall| wall.faces()).collect();
        let is_drawn = |sign: Sign| (sign.is_broad() || sign.lies_flat()) == under && sign != Sign::Dune;
        let mut set = Vec::new();
        for prop in map.props.iter().filter(|prop| is_drawn(prop.thing)) {
            match prop.facing.filter(|_| !prop.thing.is_broad()) {
                Some(facing) => set.extend(self.settings(prop, facing, &walled)),
                None => {
                    let transform = self.stance(prop, &others);
                    self.put(&mut pen, prop.thing.common_name(), untidied(prop.thing, transform));
                }
            }
        }
        self.furniture(&mut pen, &set);
        pen.scene
    }

    /// The place of a thing that is set square to the map, or of each piece of one that runs.
    fn settings(&self, prop: &PlacedThing, facing: Side, walled: &BTreeSet<(Cell, Side)>) -> Vec<(Sign, Affine)> {
        let (grid, area, back) = (self.map.grid, prop.area(), facing.opposite());
        let (room, mut middle) = (as_faced(Square::size_of(area), facing), prop.middle(grid));
        if let Some(side) = prop.wall {
            middle = grid.on_wall(middle, side) - side.outward() * f64::from(room.1) * CELL / 2.0;
        } else if walled.contains(&(area.rim(back).first, back)) {
            middle -= back.outward() * 11.0;
        }
        let (place, span) = (pose(middle, back.turn(), 1.0), prop.thing.span());
        let (across, down) = (f64::from(room.0) / f64::from(span.0), f64::from(room.1) / f64::from(span.1));
        let pitch =
            (grid.centre(area.last) - grid.centre(area.first)).cross(back.outward()).abs() / f64::from(room.0 - 1);
        let pitch = if room.0 > 1 { pitch } else { CELL };
        let sized = match prop.thing {
            sign if sign.runs() => {
                let along =
                    |index: i32| Affine::translate(((f64::from(index) - f64::from(room.0 - 1) / 2.0) * CELL, 0.0));
                let place = place * Affine::scale_non_uniform(pitch / CELL, 1.0);
                return (0..room.0).map(|index| (sign, place * along(index))).collect();
            }
            Sign::Table if room == Square(2, 1) => return vec![(Sign::LongTable, place)],
            Sign::Altar if room == Square(2, 1) => likeness(Sign::Altar).1.inverse(),
            Sign::Altar if prop.wall.is_none() && self.map.venue == Venue::Site(Site::Temple) => Affine::scale(1.3),
            Sign::Rug => Affine::scale_non_uniform(across * pitch / CELL, down),
            Sign::Stair => Affine::scale_non_uniform(-across, -down),
            Sign::Tent => Affine::scale(1.15 * across.min(down)),
            sign if sign.lies_flat() => Affine::scale(across.min(down) * 0.85),
            _ => Affine::scale(across.min(down).min(1.0)),
        };
        vec![(prop.thing, place * sized)]
    }

    /// A crown makes room for the `others`: the cells of props that it would tangle with.
    fn stance(&mut self, prop: &PlacedThing, others: &BTreeSet<Cell>) -> Affine {
        let (grid, middle) = (self.map.grid, prop.middle(self.map.grid));
        match (prop.wall, &prop.cells[..]) {
            (Some(side), _) => pose(grid.on_wall(middle, side) - side.outward() * CELL / 2.0, side.turn(), 1.0),
            (None, &[from, to]) => {
                let slant = if self.map.venue.is_indoors() { 0.0 } else { self.dice.bell(0.04) };
                pose(middle, (grid.centre(to) - grid.centre(from)).bearing() + slant, 1.0)
            }
            (None, _) if prop.thing.is_broad() => {
                let crowding = grid.beside(prop.cells[0]).filter(|next| others.contains(next));
                match crowding.map(|next| middle - grid.centre(next)).reduce(|sum, push| sum + push) {
                    Some(push) => pose(middle + push * 0.1, self.askew(), LEAST_SCALE + 0.03),
                    None => pose(self.near(middle, 13.0), self.askew(), self.dice.between(0.85, 1.15)),
                }
            }
            (None, _) => pose(middle, self.askew(), self.dice.between(0.92, 1.02)),
        }
    }
}
