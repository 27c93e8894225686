//! The floors of rooms and caves. They lie flat and pale, so that the grid and the props stand out.

use super::outlines::{blocks, lobed, stretches};
use super::{HAIR, Painter, paving};
use crate::art::dungeon::courses;
use crate::art::pen::Pen;
use crate::art::sketch::lump;
use crate::base::geometry::{Affine, Bearing, Corner, Point, Polygons, Rect, Size, Vec2};
use crate::base::geometry::{corners_of, distance_outside, line, pairs, pose};
use crate::base::{Cell, Named, Side};
use crate::model::battlemap::{Battlemap, CELL, Purpose, Venue};
use crate::model::plan::Paving;
use crate::scene::theme::battlemap::{GRID_WIDTH, IS_DRESSED, SHADOWS, Shadow};
use crate::scene::{Cap, Path, Scene, Shape, Stroke};

pub(super) const CAVE_LITTER: &[(&str, f64)] =
    &[("plates", 0.2), ("shingle", 0.1), ("grit", 0.6), ("pebbles", 0.3), ("crack", 0.2), ("moss", 0.05)];

/// A drawing that lies in a room's floor.
pub struct Inlay {
    name: &'static str,
    place: Affine,
    is_round: bool,
    /// The box round it.
    pub area: Rect,
}

/// A large one near the middle, and a small one where the floor is emptiest. Both keep clear of all that is there.
pub fn inlays(map: &Battlemap) -> Vec<Inlay> {
    let (grid, bounds) = (map.grid, map.grid.bounds());
    let names = match map.purpose() {
        _ if !map.has_inlay || bounds.size().min_side() < 4.9 * CELL => return Vec::new(),
        Some(Purpose::Hall | Purpose::Barracks) => ["rug", "hide"],
        Some(Purpose::Library | Purpose::Shrine) => ["sigil", "mat"],
        Some(Purpose::Crypt | Purpose::Vault) => ["mosaic", "mat"],
        Some(Purpose::Guardroom) => ["mosaic", "hide"],
        Some(Purpose::Kitchen | Purpose::Smithy | Purpose::Store) | None => ["gully", "mat"],
    };
    let props = map.props.iter().flat_map(|prop| &prop.cells).map(|&cell| (grid.centre(cell), 50.0));
    let marks = map.marks.iter().map(|mark| (grid.centre(mark.cell), 38.0));
    let exits = map.shown_exits().map(|exit| (exit.threshold(grid), 70.0));
    let is_near = |(at, _): &(Point, f64)| at.distance(bounds.center()) < 12.0 * CELL;
    let taken: Vec<(Point, f64)> = props.chain(marks).chain(exits).filter(is_near).collect();
    let is_upright = bounds.width() < bounds.height();
    let mut inlays: Vec<Inlay> = Vec::new();
    for name in names {
        let (size, is_round) = match name {
            "rug" => (Size::new(280.0, 166.0), false),
            "hide" | "mat" => (Size::new(180.0, 120.0), false),
            _ => (Size::new(232.0, 232.0), true),
        };
        let (size, turn) =
            if is_upright && !is_round { (Size::new(size.height, size.width), Side::East.turn()) } else { (size, 0.0) };
        let worth = |&(at, scale): &(Point, f64)| {
            let area = Rect::from_center_size(at, size * scale);
            let gap = |other: Point| {
                if is_round { other.distance(at) - area.width() / 2.0 } else { distance_outside(area, other) }
            };
            let walls = corners_of(area).map(|corner| -distance_outside(bounds, corner) - 35.0);
            let apart = inlays.iter().map(|other| {
                let beside = other.area.inflate(area.width() / 2.0, area.height() / 2.0);
                distance_outside(beside, at) - 25.0
            });
            let gaps = taken.iter().map(|&(other, reach)| gap(other) - reach).chain(walls).chain(apart);
            let (clearance, off_centre) = (gaps.fold(f64::MAX, f64::min), at.distance(bounds.center()));
            let worth = if inlays.is_empty() { scale - off_centre / 600.0 } else { scale + clearance / 400.0 };
            (clearance > 0.0).then_some((worth, at, scale))
        };
        let places = pairs(-16..=16, -16..=16).map(|(x, y)| bounds.center() + Vec2::new(x.into(), y.into()) * 25.0);
        // A round one is drawn to fit the joints of seven hexes.
        let places = places.map(|at| if is_round { grid.centre(grid.cell_at(at)) } else { at });
        let scales = if is_round { &[1.0][..] } else { &[1.0, 0.8] };
        let tries = places.flat_map(|at| scales.iter().map(move |&scale| (at, scale)));
        let best = tries.filter_map(|one| worth(&one)).max_by(|one, other| one.0.total_cmp(&other.0));
        inlays.extend(best.map(|(_, at, scale)| Inlay {
            name,
            is_round,
            place: pose(at, turn, scale),
            area: Rect::from_center_size(at, size * scale),
        }));
    }
    inlays
}

impl Painter<'_> {
    pub(super) fn room_floor(&mut self, pen: &mut Pen, floor: &Polygons) {
        let (map, bounds, inlays) = (self.map, self.map.grid.bounds(), inlays(self.map));
        let paving = self.map.venue.paving().unwrap_or(Paving::Stone);
        match paving {
            Paving::Stone => self.flag(pen, bounds),
            _ => self.pave(pen, paving, bounds),
        }
        wall_shadow(pen, floor);
        let is_inlaid = |at: Point| inlays.iter().any(|inlay| inlay.area.inset(32.0).contains(at));
        let is_on_step = |at: Point| map.shown_exits().any(|exit| exit.threshold(map.grid).distance(at) < 70.0);
        let is_bare = |at: Point| !bounds.inset(-22.0).contains(at) || is_inlaid(at) || is_on_step(at);
        self.litter(pen, paving::litter(paving), is_bare);
        if matches!(map.venue, Venue::Room(_)) && pen.theme.of(IS_DRESSED) {
            let is_webbed = |at: Point| corners_of(bounds).iter().any(|corner| corner.distance(at) < CELL);
            self.strays(pen, |at| is_bare(at) || is_webbed(at));
        }
    }

    /// What lies along a room's walls, over the grid.
    pub(super) fn skirting(&mut self, pen: &mut Pen) {
        self.begin("skirting");
        if matches!(self.map.venue, Venue::Room(_)) && pen.theme.of(IS_DRESSED) {
            let fittings = self.fittings(pen);
            self.cobwebs(pen, &fittings);
            for exit in self.map.shown_exits() {
                self.put(pen, "doorstep", pose(exit.threshold(self.map.grid), exit.side.turn(), 1.0));
            }
        }
        for (at, side) in self.map.lights().into_iter().filter(|_| !self.map.venue.has_windows()) {
            self.put(pen, "torch", pose(at, side.turn(), 1.0));
        }
    }

    /// They lie on the grid, which runs on through a mosaic. On a rug it is dotted, and leaves the pattern whole.
    pub(super) fn inlays(&mut self) -> Scene {
        self.begin("inlays");
        let (grid, mut pen) = (self.map.grid, self.toolbox.pen());
        for inlay in inlays(self.map).into_iter().filter(|_| !self.showing.theme.is_plain()) {
            self.put(&mut pen, inlay.name, inlay.place);
            let cells = grid.cells().filter(|&cell| inlay.area.inset(0.6 * CELL).contains(grid.centre(cell)));
            let (outlines, first) =
                (Path::polygons(cells.map(|cell| grid.corners(cell))), grid.corners(Cell::new(1, 1)));
            let stroke = match inlay.is_round {
                true => pen.stroke("grid", pen.theme.of(GRID_WIDTH)),
                // So many to a side that the dots of two cells fall together.
                false => pen.stroke("grid", 1.7).dashed(&[0.01, first[0].distance(first[1]) / 10.0 - 0.01]),
            };
            pen.scene.clipped(Shape::stroked(outlines, stroke).into(), inlay.area);
        }
        pen.scene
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
