//! The floors of rooms and caves. They lie flat and pale, so that the grid and the props stand out.

use super::outlines::{blocks, lobed, stretches};
use super::{HAIR, Painter, paving};
use crate::art::dungeon::courses;
use crate::art::pen::Pen;
use crate::art::sketch::lump;
use crate::base::geometry::{Bearing, Corner, Point, Polygons, corners_of, line, pose};
use crate::base::{Named, Side};
use crate::model::battlemap::{CELL, Venue};
use crate::model::plan::Paving;
use crate::scene::theme::battlemap::{IS_DRESSED, SHADOWS, Shadow};
use crate::scene::{Cap, Path, Stroke};

pub(super) const CAVE_LITTER: &[(&str, f64)] =
    &[("plates", 0.2), ("shingle", 0.1), ("grit", 0.6), ("pebbles", 0.3), ("crack", 0.2), ("moss", 0.05)];

impl Painter<'_> {
    pub(super) fn room_floor(&mut self, pen: &mut Pen, floor: &Polygons) {
        let (map, bounds) = (self.map, self.map.grid.bounds());
        let paving = self.map.venue.paving().unwrap_or(Paving::Stone);
        match paving {
            Paving::Stone => self.flag(pen, bounds),
            _ => self.pave(pen, paving, bounds),
        }
        wall_shadow(pen, floor);
        let is_on_step = |at: Point| map.shown_exits().any(|exit| exit.threshold(map.grid).distance(at) < 70.0);
        let is_bare = |at: Point| !bounds.inset(-22.0).contains(at) || is_on_step(at);
        self.litter(pen, paving::litter(paving), is_bare);
    }

    /// What lies along a room's walls, over the grid.
    pub(super) fn skirting(&mut self, pen: &mut Pen) {
        self.begin("skirting");
        if matches!(self.map.venue, Venue::Room(_)) && pen.theme.of(IS_DRESSED) {
            let fittings = self.fittings(pen);
            self.cobwebs(pen, &fittings);
            self.strays(pen);
        }
        for (at, side) in self.map.lights().into_iter().filter(|_| !self.map.venue.has_windows()) {
            self.put(pen, "torch", pose(at, side.turn(), 1.0));
        }
    }

    /// In some of the corners that hold no furniture.
    fn cobwebs(&mut self, pen: &mut Pen, fittings: &[Point]) {
        let (map, grid) = (self.map, self.map.grid);
        for (corner, side) in corners_of(grid.bounds()).into_iter().zip(Side::ALL) {
            let props = map.props.iter().flat_map(|prop| &prop.cells).map(|&cell| grid.centre(cell));
            let is_free = props.chain(fittings.iter().copied()).all(|at| at.distance(corner) > 1.3 * CELL);
            if is_free && self.dice.chance(0.65) {
                self.put(pen, "cobweb", pose(corner, side.turn(), 1.0));
            }
        }
    }

    pub(super) fn cave_floor(&mut self, pen: &mut Pen, floor: &Polygons) {
        self.mottle(pen, [pen.colour("inlay"), pen.colour("worn")]);
        self.begin("ledges");
        self.ledges(pen, floor);
        self.litter(pen, CAVE_LITTER, |_| false);
        wall_shadow(pen, floor);
    }

    /// A low shelf of rock along a cave's wall, with gravel at its foot.
    fn ledges(&mut self, pen: &mut Pen, floor: &Polygons) {
        let hollow = lobed(&floor.grown(-26.0, Corner::Round), 24.0, &mut self.dice);
        let mut brink = Vec::new();
        for course in courses(&hollow, 17.0) {
            brink.push(course[1..].iter().map(|&at| self.near(at, 3.5)).collect::<Vec<_>>());
            for index in (0..course.len()).step_by(2) {
                let inward = line::normal(&course, index);
                self.put(pen, "grit", pose(course[index] + inward * 9.0, inward.turn_90().bearing(), 1.0));
                if self.dice.chance(0.3) {
                    let at = course[index] + inward * self.dice.between(6.0, 16.0);
                    let pebble = lump(at, self.dice.between(2.5, 5.0), 5, 0.2, &mut self.dice);
                    pen.area(Path::polygon(&pebble), "rock", HAIR);
                }
            }
        }
        let hollow = Polygons::from_rings(brink);
        blocks(floor.minus(&hollow)).iter().for_each(|block| pen.area(block, "slab", 0.0));
        stretches(&hollow).into_iter().for_each(|stretch| pen.line(stretch, "gouge", 1.0));
    }
}

pub(super) fn wall_shadow(pen: &mut Pen, floor: &Polygons) {
    if pen.theme.of(SHADOWS) == Some(Shadow::Soft) {
        for (width, strength) in [(28.0, 0.04), (14.0, 0.08)] {
            let stroke =
                Stroke { colour: pen.colour("ink").with_opacity(strength), cap: Cap::Butt, ..pen.stroke("ink", width) };
            stretches(floor).into_iter().for_each(|stretch| pen.scene.stroke(stretch, stroke.clone()));
        }
    }
}
