//! What is built on a battlemap: courses of stone, inner walls, roofs, bridges, carpets and railings.

use std::collections::BTreeSet;

use super::outlines::{blocks, stretches};
use super::toolbox::{SHADOW, Shading};
use super::{BOLD, FINE, FIRM, HAIR, Painter};
use crate::art::pen::Pen;
use crate::art::sketch::{clipped, oblong};
use crate::base::geometry::{Affine, Bearing, Point, Polygons, Rect, Vec2, corners_of, line, pose};
use crate::base::{Area, Cell, Named, Side};
use crate::model::battlemap::{Battlemap, CELL, Partition, Site, Surface, Venue};
use crate::model::plan::Paving;
use crate::scene::Path;

const DOOR_WIDTH: f64 = 80.0;

fn thickness(map: &Battlemap) -> f64 {
    if map.venue.is_indoors() { 15.0 } else { 26.0 }
}

/// The stretches of a wall that are solid: all of it, or a stub on each side of its door.
fn solid_parts(map: &Battlemap, wall: Partition) -> Vec<[Point; 2]> {
    let [from, to] = wall.ends(map.grid);
    let (middle, way) = (from.midpoint(to), (to - from).normalize());
    match wall.has_door() {
        true => vec![[from, middle - way * DOOR_WIDTH / 2.0], [middle + way * DOOR_WIDTH / 2.0, to]],
        false => vec![[from, to]],
    }
}

/// It runs on out of sight where it meets the edge of the map.
fn plot(map: &Battlemap, cells: &[Cell], overrun: f64) -> Rect {
    let (plot, whole) =
        (map.grid.block(Area::around(cells.iter().copied()).unwrap_or(map.grid.area())), map.grid.bounds());
    let beyond = |own: f64, edge: f64| if own == edge { overrun } else { 0.0 };
    let Rect { x0, y0, x1, y1 } = plot;
    Rect::new(
        x0 - beyond(x0, whole.x0),
        y0 - beyond(y0, whole.y0),
        x1 + beyond(x1, whole.x1),
        y1 + beyond(y1, whole.y1),
    )
}

fn houses(map: &Battlemap) -> impl Iterator<Item = Rect> {
    let overrun = if map.venue == Venue::Site(Site::Street) { 1.1 * CELL } else { 0.0 };
    let houses = map.patches.iter().filter(|patch| patch.surface == Surface::Building);
    houses.map(move |patch| plot(map, &patch.cells, overrun))
}

/// The inner walls and the buildings, which stop sight.
pub fn obstacles(map: &Battlemap) -> Polygons {
    let parts = map.walls.iter().flat_map(|&wall| solid_parts(map, wall));
    let walls = parts
        .map(|[from, to]| oblong(from.midpoint(to), (to - from).bearing(), from.distance(to) + 4.0, thickness(map)));
    let houses = houses(map).map(|plot| oblong(plot.center(), 0.0, plot.width(), plot.height()));
    Polygons::from_rings(walls.chain(houses))
}

impl<M> Painter<'_, M> {
    /// Dressed stones from one point to another. Each has its own joint, so that two courses may overlap.
    pub(super) fn course(&mut self, pen: &mut Pen, [from, to]: [Point; 2], width: f64) {
        let (way, length) = ((to - from).normalize(), from.distance(to));
        let (count, mut joint) = ((length / (20.0 + 0.7 * width)).round().max(1.0) as usize, 0.0_f64);
        for index in 1..=count {
            let next =
                length * index as f64 / count as f64 + if index < count { self.dice.between(-7.0, 7.0) } else { 0.0 };
            let (middle, role) = (from + way * joint.midpoint(next), *self.dice.pick(&["rock", "rock", "rock-top"]));
            pen.area(Path::polygon(&oblong(middle, way.bearing(), next - joint, width)), role, FIRM);
            joint = next;
        }
    }

    /// Planks across a way that runs along the x axis of `place`, and a rail on each side.
    pub(super) fn planks(&mut self, pen: &mut Pen, place: Affine, length: f64, width: f64) {
        let shape = |area: Rect| Path::from(area).transformed(place);
        let count = (length / 21.0).round().max(1.0);
        for start in (0..count as usize).map(|index| length * (index as f64 / count - 0.5)) {
            let [top, bottom] = [-1.0, 1.0].map(|side| side * (width / 2.0 + self.dice.between(0.0, 5.0)));
            let role = *self.dice.pick(&["board", "board-dark", "sand"]);
            pen.area(shape(Rect::new(start, top, start + length / count, bottom)), role, 1.0);
        }
        for y in [-1.0, 1.0].map(|side| side * (width / 2.0 - 4.0)) {
            pen.area(shape(Rect::new(-length / 2.0, y - 3.5, length / 2.0, y + 3.5)), "wood-dark", FIRM);
            for post in line::resample(&[Point::new(-length / 2.0, y), Point::new(length / 2.0, y)], 85.0) {
                pen.area(Path::circle(place * post, 7.5), "wood", FIRM);
            }
        }
    }
}

/// A carpet with a border, in the shape of `area`.
pub fn carpet(pen: &mut Pen, area: Rect) {
    pen.area(area, "rug", FINE);
    pen.area(area.inset(-11.0), "rug-pale", HAIR);
    let half =
        if area.width() > area.height() { Vec2::new(area.width(), 0.0) } else { Vec2::new(0.0, area.height()) } / 2.0;
    let reach = (area.size().min_side() / 2.0 - 20.0).clamp(6.0, 34.0);
    for pair in
        line::resample(&[area.center() - half * 0.92, area.center() + half * 0.92], 2.6 * reach + 20.0).windows(2)
    {
        for (size, role) in [(1.41, "rug"), (0.6, "rug-pale")] {
            let diamond = oblong(pair[0].midpoint(pair[1]), std::f64::consts::FRAC_PI_4, size * reach, size * reach);
            pen.scene.fill_and_stroke(Path::polygon(&diamond), pen.colour(role), pen.stroke("faint", HAIR));
        }
    }
}

impl Painter<'_> {
    /// The floors that a site lays on its ground.
    pub(super) fn built_ground(&mut self, pen: &mut Pen, surface: Surface, cells: &[Cell]) {
        let plot = plot(self.map, cells, 0.0);
        match surface {
            Surface::Carpet => carpet(pen, plot.inset(-10.0)),
            Surface::Bridge => self.bridge(pen, plot),
            Surface::Flagstones => self.old_floor(pen, plot),
            _ => {}
        }
    }

    /// A ruin's, with the grass breaking through.
    fn old_floor(&mut self, pen: &mut Pen, plot: Rect) {
        let mut floor = pen.fresh();
        floor.area(plot, "worn", 0.0);
        self.flag(&mut floor, plot);
        pen.scene.append(floor.scene);
        for cell in self.map.grid.cells().filter(|&cell| plot.contains(self.map.grid.centre(cell))) {
            let name = *self.dice.pick(&["moss", "moss", "tuft", "crack", "grass", "shingle", "pebbles"]);
            let at = self.near(self.map.grid.centre(cell), 32.0);
            self.strew(pen, name, at);
        }
    }

    /// Of stone or of timber. It reaches well on to each bank.
    fn bridge(&mut self, pen: &mut Pen, plot: Rect) {
        let along = self.map.head.outward();
        let [length, width] = [along, along.turn_90()].map(|way| plot.size().to_vec2().dot(way).abs());
        let (place, length) = (pose(plot.center(), along.bearing(), 1.0), length + 1.3 * CELL);
        let deck = place.transform_rect_bbox(Rect::from_center_size(Point::ZERO, (length, width)));
        Shading { height: 16.0, contour: FINE }.ground(pen, &Polygons::rect(deck), SHADOW);
        if self.dice.chance(0.4) {
            return self.planks(pen, place, length, width);
        }
        let mut road = pen.fresh();
        road.area(deck, "floor", 0.0);
        self.pave(&mut road, Paving::Cobbles, deck);
        pen.scene.append(clipped(road.scene, deck));
        for y in [-width / 2.0, width / 2.0] {
            let ends = [-length / 2.0, length / 2.0].map(|x| Point::new(x, y));
            for pier in line::resample(&ends, 170.0).windows(3).map(|three| three[1]) {
                let cutwater = [(-24.0, 0.0), (0.0, 42.0_f64.copysign(y)), (24.0, 0.0)].map(|by| place * (pier + by));
                pen.area(Path::polygon(&cutwater), "rock", FIRM);
            }
            self.course(pen, ends.map(|end| place * end), 18.0);
            for end in ends {
                pen.area(Rect::from_center_size(place * end, (30.0, 30.0)), "rock-top", BOLD);
            }
        }
    }

    /// All that stands above the grid.
    pub(super) fn buildings(&mut self, pen: &mut Pen) {
        self.begin("buildings");
        houses(self.map).for_each(|plot| self.roof(pen, plot.inset(-3.0)));
        self.partitions(pen);
        if self.map.venue == Venue::Site(Site::Graveyard) {
            self.railings(pen);
        }
    }

    fn partitions(&mut self, pen: &mut Pen) {
        let (map, width) = (self.map, thickness(self.map));
        let parts: Vec<[Point; 2]> = map.walls.iter().flat_map(|&wall| solid_parts(map, wall)).collect();
        let is_ruined = !map.venue.is_indoors();
        let lengthened = |&[from, to]: &[Point; 2]| {
            let more = (to - from).normalize() * if is_ruined { width / 2.0 } else { 0.0 };
            [from - more, to + more]
        };
        let ring = |[from, to]: [Point; 2]| oblong(from.midpoint(to), (to - from).bearing(), from.distance(to), width);
        let whole = Polygons::from_rings(parts.iter().map(lengthened).map(ring));
        for block in blocks(whole.clone()) {
            Shading { height: if is_ruined { 12.0 } else { 3.0 }, contour: FINE }.ground(pen, &block, SHADOW);
        }
        stretches(&whole).into_iter().for_each(|stretch| pen.line(stretch, "ink", 1.5 * BOLD));
        parts.iter().for_each(|part| self.course(pen, lengthened(part), width));
        let mut ends = BTreeSet::new();
        for end in parts.iter().flatten().filter(|_| is_ruined).map(|at| (at.x.round() as i32, at.y.round() as i32)) {
            _ = ends.insert(end) || ends.remove(&end);
        }
        for (x, y) in ends {
            for name in ["shingle", "stones", "shingle"] {
                let at = self.near(Point::new(x.into(), y.into()), 20.0);
                self.strew(pen, name, at);
            }
        }
        for wall in map.walls.iter().filter(|wall| wall.has_door()) {
            let [from, to] = wall.ends(map.grid);
            ["door", "jambs"]
                .into_iter()
                .for_each(|name| self.put(pen, name, pose(from.midpoint(to), wall.side.turn(), 1.0)));
        }
    }

    /// Hipped, with its ridge along its longer side.
    fn roof(&mut self, pen: &mut Pen, eaves: Rect) {
        let is_tomb = self.map.venue == Venue::Site(Site::Graveyard);
        let role = if is_tomb { "slate" } else { *self.dice.pick(&["tile", "tile", "slate", "thatch"]) };
        let turn = if eaves.width() < eaves.height() { Side::East.turn() } else { 0.0 };
        let (place, long, short) =
            (pose(eaves.center(), turn, 1.0), eaves.size().max_side() / 2.0, eaves.size().min_side() / 2.0);
        let ridge = long - short * if self.dice.chance(0.5) { 0.6 } else { 0.02 };
        Shading { height: 15.0, contour: 1.5 * BOLD }.ground(pen, &Polygons::rect(eaves), SHADOW);
        for (side, is_hip) in [(1.0, true), (-1.0, true), (1.0, false), (-1.0, false)] {
            // Its eaves and then its top, each from one end to the other.
            let corners = match is_hip {
                true => [(long, -short), (long, short), (ridge, 0.0), (ridge, 0.0)],
                false => [(-long, short), (long, short), (-ridge, 0.0), (ridge, 0.0)],
            };
            let [a, b, c, d] = corners.map(|(x, y)| place * Point::new(side * x, side * y));
            let (slope, fall) = (Path::polygon(&[a, b, d, c]), a.midpoint(b) - c.midpoint(d));
            let is_shaded = fall.dot(SHADOW) > 0.0;
            let colour = pen.colour(role);
            pen.scene.fill(slope.clone(), if is_shaded { colour } else { colour.mix(pen.colour("white"), 0.45) });
            let (rows, mut tiles) = ((fall.length() / 19.0).round(), Path::new());
            for (row, share) in (0..rows as usize).map(|row| (row, row as f64 / rows)) {
                let (from, to) = (a.lerp(c, share), b.lerp(d, share));
                tiles.add_polyline(&[from, to]);
                let gap = if role == "thatch" { 7.0 } else { 13.0 };
                for &joint in line::resample(&[from, to], gap).iter().skip(1 + row % 2).step_by(2) {
                    if pen.shows_detail()
                        && joint.distance(from).min(joint.distance(to)) > 14.0
                        && self.dice.chance(0.7)
                    {
                        tiles.add_polyline(&[joint, joint - fall / rows * if role == "thatch" { 0.55 } else { 1.0 }]);
                    }
                }
            }
            pen.line(tiles, "faint", HAIR);
            pen.line(slope, "ink", FINE);
        }
        pen.area(Path::from(Rect::new(-ridge, -4.0, ridge, 4.0)).transformed(place), role, FINE);
        if is_tomb {
            let cross =
                [(14.0, 64.0), (44.0, 14.0)].map(|size| Polygons::rect(Rect::from_center_size(eaves.center(), size)));
            pen.area(&cross[0].shifted(Vec2::new(0.0, 9.0)).union(&cross[1]), "rock-top", FIRM);
        } else {
            let at = place * Point::new(ridge * self.dice.between(-0.6, 0.6), *self.dice.pick(&[-24.0, 24.0]));
            let stack = Rect::from_center_size(at, (32.0, 32.0));
            Shading { height: 12.0, contour: BOLD }.ground(pen, &Polygons::rect(stack), SHADOW);
            pen.area(stack, "rock", FINE);
            pen.area(stack.inset(-8.0), "dark", FINE);
        }
    }

    /// Round the map, with a gate at each exit.
    fn railings(&mut self, pen: &mut Pen) {
        let (grid, fence) = (self.map.grid, self.map.grid.bounds().inset(5.0));
        let gates: Vec<Point> = self.map.shown_exits().map(|exit| exit.threshold(grid)).collect();
        let corners = corners_of(fence);
        for side in 0..Side::ALL.len() {
            let bars = line::resample(&[corners[side], corners[(side + 1) % 4]], 14.0);
            for run in line::runs(&bars, |at| gates.iter().all(|gate| gate.distance(at) > 48.0)) {
                let ends = [run[0], run[run.len() - 1]];
                pen.line(Path::polyline(&ends), "ink", FIRM);
                run.iter().for_each(|&bar| pen.area(Path::circle(bar, 3.0), "dark", HAIR));
                for post in line::resample(&ends, 1.8 * CELL) {
                    pen.area(Rect::from_center_size(post, (17.0, 17.0)), "rock", FIRM);
                }
            }
        }
    }
}
