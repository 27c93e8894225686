//! The floors of rooms and caves. They lie flat and pale, so that the grid and the props stand out.

use crate::base::geometry::Bearing;
use std::sync::Arc;

use super::outlines::{blocks, lobed, stretches};
use super::{HAIR, Painter};
use crate::art::dungeon::courses;
use crate::art::pen::Pen;
use crate::art::sketch::lump;
use crate::base::geometry::convex::sides;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Corner, Point, Polygons, Rect, corners_of, line, pairs, pose};
use crate::base::{Named, Side};
use crate::model::battlemap::{Battlemap, CELL, Purpose};
use crate::scene::theme::battlemap::{JOINTS, SHADOWS, Shadow};
use crate::scene::{Cap, Path, Stroke, Symbol};

/// Of each grade of paving, the share of stones whose joints show.
const JOINTED: [f64; 4] = [0.0, 0.3, 0.75, 1.0];
/// Where each course of a panel starts. They interlock, so that no square grid shows.
const COURSES: [f64; 3] = [0.0, -31.0, -14.0];

/// The drawing in the middle of a room's floor, and where it lies. A drain keeps clear of what stands there.
pub fn inlay(map: &Battlemap) -> Option<(&'static str, Point)> {
    let bounds = Some(map.grid.bounds()).filter(|bounds| bounds.size().min_side() > 4.9 * CELL)?;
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
        self.paving(pen, bounds);
        wall_shadow(pen, floor);
        let is_bare = |at: Point| !bounds.inset(-22.0).contains(at);
        let own = match self.map.purpose() {
            Some(Purpose::Barracks | Purpose::Guardroom | Purpose::Kitchen | Purpose::Store) => ("straw", 0.14),
            Some(Purpose::Library) => ("papers", 0.12),
            Some(Purpose::Crypt | Purpose::Shrine | Purpose::Vault) => ("moss", 0.08),
            Some(Purpose::Hall | Purpose::Smithy) | None => ("pebbles", 0.08),
        };
        self.litter(pen, &[("grit", 0.15), ("crack", 0.12), ("pebbles", 0.08), own], is_bare);
        self.cobwebs(pen, bounds);
        if let Some((name, at)) = inlay {
            let turn = if bounds.width() < bounds.height() { Side::East.turn() } else { 0.0 };
            self.put(pen, name, pose(at, turn, 1.0));
        }
        for (at, side) in self.map.torches() {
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

    /// Flagstones, whose joints show by the walls and are worn away in the middle.
    fn paving(&mut self, pen: &mut Pen, bounds: Rect) {
        let grades = JOINTED.map(|jointed| [(); 5].map(|()| self.panel(pen.fresh(), jointed)));
        let (wear, panels) = (Noise::new(&mut self.dice, 380.0), bounds.scale_from_origin(1.0 / CELL).expand());
        for (row, column) in pairs(0..panels.y1 as i32, 0..panels.x1 as i32 + 1) {
            let corner = Point::new(column.into(), row.into()).to_vec2() * CELL;
            let at = corner.to_point() + (CELL / 2.0 - 15.0, CELL / 2.0);
            let from_wall = at.x.min(at.y).min(bounds.x1 - at.x).min(bounds.y1 - at.y).min(2.2 * CELL);
            let grade = (pen.theme.of(JOINTS) - from_wall / 75.0 + 0.8 * wear.at(at)).clamp(0.0, 3.0) as usize;
            pen.scene.place(self.dice.pick(&grades[grade]), Affine::translate(corner));
        }
    }

    /// One cell's worth of stones.
    fn panel(&mut self, mut pen: Pen, jointed: f64) -> Arc<Symbol> {
        for (course, start) in COURSES.into_iter().enumerate() {
            let (top, joint) = (course as f64 * CELL / 3.0, start + self.dice.between(38.0, 62.0));
            for (left, right) in [(start, joint), (joint, start + CELL)] {
                let slab = Rect::new(left, top, right, top + CELL / 3.0).inset(-1.5);
                let mut chipped = Vec::new();
                for (from, to) in sides(&corners_of(slab)) {
                    let way = (to - from).normalize();
                    let mut chip = || way * (1.5 + 5.0 * self.dice.unit().powi(4));
                    chipped.extend([from + chip(), to - chip()]);
                }
                let is_jointed = self.dice.chance(jointed);
                let tones = if is_jointed { ["inlay", "inlay", "slab"] } else { ["floor", "worn", "worn"] };
                pen.tint(Path::polygon(&chipped), tones[self.dice.below(tones.len())]);
                if is_jointed {
                    pen.line(Path::polygon(&chipped), "joint", HAIR * 0.8);
                }
            }
        }
        Symbol::new(pen.scene)
    }

    pub(super) fn cave_floor(&mut self, pen: &mut Pen, floor: &Polygons) {
        self.mottle(pen, [pen.colour("inlay"), pen.colour("worn")]);
        self.begin("ledges");
        self.ledges(pen, floor);
        let litter =
            [("plates", 0.2), ("shingle", 0.1), ("grit", 0.6), ("pebbles", 0.3), ("crack", 0.2), ("moss", 0.05)];
        self.litter(pen, &litter, |_| false);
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

fn wall_shadow(pen: &mut Pen, floor: &Polygons) {
    if pen.theme.of(SHADOWS) == Some(Shadow::Soft) {
        for (width, strength) in [(28.0, 0.04), (14.0, 0.08)] {
            let stroke =
                Stroke { colour: pen.colour("ink").with_opacity(strength), cap: Cap::Butt, ..pen.stroke("ink", width) };
            stretches(floor).into_iter().for_each(|stretch| pen.scene.stroke(stretch, stroke.clone()));
        }
    }
}
