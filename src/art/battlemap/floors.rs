//! The floors of rooms and caves. They lie flat and pale, so that the grid and the props stand out.

use super::outlines::{blocks, lobed, stretches};
use super::{HAIR, Painter, paving};
use crate::art::dungeon::courses;
use crate::art::pen::Pen;
use crate::art::sketch::lump;
use crate::base::geometry::{Bearing, Corner, Point, Polygons, Rect, corners_of, line, pose};
use crate::base::{Named, Side};
use crate::model::battlemap::{Battlemap, CELL, Purpose, Venue};
use crate::model::plan::Paving;
use crate::scene::theme::battlemap::{SHADOWS, Shadow};
use crate::scene::{Cap, Path, Stroke};

pub(super) const CAVE_LITTER: &[(&str, f64)] =
    &[("plates", 0.2), ("shingle", 0.1), ("grit", 0.6), ("pebbles", 0.3), ("crack", 0.2), ("moss", 0.05)];

/// The drawing in the middle of a room's floor, and where it lies. A drain keeps clear of what stands there.
pub fn inlay(map: &Battlemap) -> Option<(&'static str, Point)> {
    let bounds = Some(map.grid.bounds()).filter(|bounds| map.has_inlay && bounds.size().min_side() > 4.9 * CELL)?;
    match map.purpose() {
        Some(Purpose::Hall | Purpose::Barracks) => Some(("rug", bounds.center())),
        Some(Purpose::Library | Purpose::Shrine) => Some(("sigil", bounds.center())),
        Some(Purpose::Crypt | Purpose::Vault | Purpose::Guardroom) => Some(("mosaic", bounds.center())),
        Some(Purpose::Kitchen | Purpose::Smithy | Purpose::Store) | None => {
            let middle = map.grid.cell_at(bounds.center());
            let is_clear = |cell: &_| {
                let props = map.props.iter().flat_map(|prop| &prop.cells);
                !props.chain(map.marks.iter().map(|mark| &mark.cell)).any(|taken| taken == cell)
            };
            let cell = [middle].into_iter().chain(map.grid.round(middle)).find(is_clear)?;
            Some(("drain", map.grid.centre(cell)))
        }
    }
}

impl Painter<'_> {
    pub(super) fn room_floor(&mut self, pen: &mut Pen, floor: &Polygons) {
        let (bounds, inlay) = (self.map.grid.bounds(), inlay(self.map));
        let paving = self.map.venue.paving().unwrap_or(Paving::Stone);
        self.pave(pen, paving, bounds);
        wall_shadow(pen, floor);
        let is_bare = |at: Point| !bounds.inset(-22.0).contains(at);
        let own = match self.map.purpose() {
            Some(Purpose::Barracks | Purpose::Guardroom | Purpose::Kitchen | Purpose::Store) => ("straw", 0.14),
            Some(Purpose::Library) => ("papers", 0.12),
            Some(Purpose::Crypt | Purpose::Shrine | Purpose::Vault) => ("moss", 0.08),
            Some(Purpose::Hall | Purpose::Smithy) | None => ("pebbles", 0.08),
        };
        let is_room = matches!(self.map.venue, Venue::Room(_));
        self.litter(pen, &[paving::litter(paving), is_room.then_some(own).as_slice()].concat(), is_bare);
        if is_room {
            self.cobwebs(pen, bounds);
        }
        if let Some((name, at)) = inlay {
            let turn = if bounds.width() < bounds.height() { Side::East.turn() } else { 0.0 };
            self.put(pen, name, pose(at, turn, 1.0));
        }
        for (at, side) in self.map.lights().into_iter().filter(|_| !self.map.venue.has_windows()) {
            self.put(pen, "torch", pose(at, side.turn(), 1.0));
        }
    }

    /// In some of the corners that hold no furniture.
    fn cobwebs(&mut self, pen: &mut Pen, bounds: Rect) {
        for (corner, side) in corners_of(bounds).into_iter().zip(Side::ALL) {
            let mut cells = self.map.props.iter().flat_map(|prop| &prop.cells);
            if cells.all(|&cell| self.map.grid.centre(cell).distance(corner) > 1.3 * CELL) && self.dice.chance(0.65) {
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
