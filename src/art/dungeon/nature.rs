//! What nobody built: crags, loose stones, water, lava and chasms.

use std::f64::consts::TAU;

use super::{Ink, Weight};
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Affine, Corner, Point, Polygons, Rect, Vec2, convex, line, pairs, pose};
use crate::base::{Colour, Dice, Seed};
use crate::model::plan::Stuff;
use crate::scene::theme::dungeon::{HAS_DARK_MASSES, HAS_LITTER, RIPPLES, WATER, WaterMark};
use crate::scene::theme::paper::SHOWS_DETAIL;
use crate::scene::{Path, Scene, Shape, Stroke, Tones};

/// Between the places along a wall where litter may lie.
const STATION_GAP: f64 = 0.3;

/// Points evenly round each of its rings, with the inside on their right.
pub fn courses(region: &Polygons, step: f64) -> impl Iterator<Item = Vec<Point>> {
    region.rings().map(move |ring| line::resample(&line::closed(&ring), step))
}

/// The points of its [`courses`], each with the unit vector that leads inwards.
pub fn edge_points(region: &Polygons, step: f64) -> impl Iterator<Item = (Point, Vec2)> {
    courses(region, step).flat_map(|course| (0..course.len()).map(move |at| (course[at], line::normal(&course, at))))
}

/// The outline of a stone.
pub fn stone(at: Point, radius: f64, sides: u32, dice: &mut Dice) -> Vec<Point> {
    let spin = dice.angle();
    let corner = |n: u32| {
        let angle = spin + (f64::from(n) + dice.between(-0.3, 0.3)) * TAU / f64::from(sides);
        pose(at, angle, radius * dice.between(0.78, 1.12)) * Point::new(1.0, 0.0)
    };
    (0..sides).map(corner).collect()
}

/// Breaks a floor's smooth outline into boulders, which bulge into the floor with a cleft between each two. No point
/// moves further than 0.15 of a cell times the `roughness` there.
pub fn crags(ring: &[Point], roughness: impl Fn(Point) -> f64, dice: &mut Dice) -> Vec<Point> {
    crags_along(&line::closed(ring), roughness, dice)
}

/// The same for a stretch of an outline, up to but without its last point.
pub fn crags_along(stretch: &[Point], roughness: impl Fn(Point) -> f64, dice: &mut Dice) -> Vec<Point> {
    let points = line::resample(stretch, 0.11);
    let (mut crags, mut start) = (Vec::new(), 0);
    while start + 1 < points.len() {
        let length = (4 + dice.below(8)).min(points.len() - 1 - start);
        let bulge = 0.02 + 0.011 * length as f64;
        let mut corners = vec![(0, -dice.between(0.03, 0.14))];
        if length >= 3 {
            corners.push((1 + length / 7, bulge * dice.between(0.1, 0.8)));
            corners.extend((length >= 5).then(|| (length / 2, bulge * dice.between(0.6, 1.0))));
            corners.push((length - 1, bulge * dice.between(0.1, 0.8)));
        }
        for (step, inward) in corners {
            let at = points[start + step];
            crags.push(at + line::normal(&points, start + step) * inward * roughness(at));
        }
        start += length;
    }
    crags
}

impl Ink {
    /// A firm shore, and broken lines that follow it. Without colour, water has waves.
    pub fn water(&self, pool: &Polygons) -> Scene {
        let mut scene = Scene::from(self.solid_shape(pool, Stuff::Water, Weight::Plain));
        let shallows = pool.grown(-0.13, Corner::Sharp);
        let mut pen = self.pen(Weight::Fine);
        if self.theme.of(WATER) != WaterMark::Tint {
            let pitch = if self.theme.of(WATER) == WaterMark::Rules { 0.3 } else { 0.58 };
            let waves = Shape::stroked(waves(pool.bounds(), pitch), self.pen(Weight::Plain));
            scene.clipped(waves.into(), &pool.grown(-0.2, Corner::Sharp));
            scene.stroke(&shallows, pen);
            scene.stroke(pool, self.pen(Weight::Bold));
            return scene;
        }
        if let Some(own) = self.water {
            pen.colour = Tones::around(own).line;
        } else if let Some(deep) = self.theme.of(RIPPLES) {
            pen.colour = self.tone(Stuff::Water).mix(deep, 0.65);
        }
        scene.stroke(&shallows, pen.clone().dashed(&[1.5, 0.12, 0.6, 0.1]));
        scene.stroke(&pool.grown(-0.32, Corner::Sharp), pen.dashed(&[0.45, 0.25, 0.12, 0.3]));
        scene
    }

    /// A drop with no bottom in sight.
    pub fn chasm(&self, gap: &Polygons, dice: &mut Dice) -> Scene {
        let mut scene = Scene::from(Shape::filled(gap, self.tone(Stuff::Stone)));
        scene.append(self.cliff(gap, 0.55, dice));
        let depths = Path::polygons(gap.grown(-0.45, Corner::Sharp).rings().map(|ring| crags(&ring, |_| 0.8, dice)));
        let stuff = if self.theme.of(HAS_DARK_MASSES) { Stuff::Solid } else { Stuff::Paper };
        self.solid(&mut scene, depths, stuff, Weight::Fine);
        scene
    }

    /// An edge with tapering strokes, up to `reach` long, on its low side: the inside. A colouring page has a ledge.
    pub fn cliff(&self, hollow: &Polygons, reach: f64, dice: &mut Dice) -> Scene {
        if !self.theme.of(SHOWS_DETAIL) {
            let ledge = Shape::stroked(&hollow.grown(-0.45 * reach.max(0.5), Corner::Round), self.pen(Weight::Fine));
            return Scene::from_iter([ledge, Shape::stroked(hollow, self.pen(Weight::Bold))]);
        }
        let strokes = Path::polygons(edge_points(hollow, 0.13).map(|(at, inward)| {
            let half = inward.turn_90() * 0.028;
            [at - half, at + half, at + inward * reach * dice.between(0.45, 1.0)]
        }));
        Scene::from_iter([Shape::filled(strokes, self.colour), Shape::stroked(hollow, self.pen(Weight::Bold))])
    }

    /// Stones and grit at the foot of the walls, about `gap` apart, wherever `is_clear` allows.
    pub fn litter(&self, floor: &Polygons, gap: f64, is_clear: impl Fn(Point) -> bool, seed: Seed) -> Scene {
        // Small and black, it would be taken for things.
        if !self.theme.of(HAS_LITTER) || (self.is_small() && !self.theme.is_coloured()) {
            return Scene::new();
        }
        let (mut stones, mut grit) = (Path::new(), Path::new());
        let is_cave = gap < 3.0;
        for (foot, inward) in floor.rings().flat_map(|ring| stations(&ring)) {
            let dice = &mut seed.at((foot.x * 4.0) as i32, (foot.y * 4.0) as i32).dice("litter");
            let place = |along: f64, out: f64| foot + inward.turn_90() * along + inward * out;
            if !dice.chance(STATION_GAP / gap) || !is_clear(place(0.0, 0.3)) {
                continue;
            }
            let drift = [(0.15, 0.0), (0.1, 0.28), (0.07, -0.24), (0.05, 0.05)];
            for &(radius, along) in &drift[if is_cave { dice.below(2) } else { 2 }..] {
                let out = radius + dice.between(0.12, 0.19) + if along == 0.05 { 0.22 } else { 0.0 };
                stones.add_polygon(&stone(place(along, out), radius, 5, dice));
            }
            for _ in 0..if is_cave { 5 } else { 2 } {
                grit.add_dot(place(dice.bell(0.2), dice.between(0.08, 0.45)));
            }
        }
        let grit = Shape::stroked(grit, self.pen(Weight::Plain));
        Scene::from_iter([grit, self.solid_shape(stones, Stuff::Stone, Weight::Fine)])
    }

    /// Plates of dark crust, with the fire showing in the cracks.
    pub fn lava(&self, pool: &Polygons, dice: &mut Dice) -> Scene {
        if !self.theme.of(HAS_DARK_MASSES) {
            return self.flames(pool);
        }
        let (sites, mut plates) = (sites(pool.bounds(), dice), Path::new());
        // The crust gapes along a few winding streams.
        let phases = [dice.angle(), dice.angle()];
        let heat = |at: Point| libm::sin(1.3 * at.x + 1.4 * libm::sin(1.1 * at.y + phases[0]) + phases[1]).max(0.0);
        let mut crowd = Crowd::new(pool.bounds(), 1.0);
        sites.iter().for_each(|&site| crowd.add(site, ()));
        for &site in &sites {
            let rivals = crowd.near(site, 1.73).map(|(other, ())| other).filter(|&other| other != site);
            let plate = convex::shrunk(&convex::voronoi_cell(site, rivals, 0.8), 0.045 + 0.11 * heat(site).powi(2));
            plates.add_polygon(&chipped(&plate, dice));
        }
        let (mut scene, mut crust) = (Scene::new(), Scene::new());
        if self.is_tinted() {
            scene.fill(pool, self.tone(Stuff::Gold));
            crust.stroke(plates.clone(), Stroke::new(self.tone(Stuff::Fire), 0.17));
            crust.fill_and_stroke(plates, self.tone(Stuff::Crust), Stroke::new(self.tone(Stuff::Ember), 0.04));
        } else {
            scene.fill(pool, Colour::WHITE);
            self.solid(&mut crust, plates, Stuff::Solid, Weight::Fine);
        }
        scene.clipped(crust, pool);
        scene.stroke(pool, self.pen(Weight::Bold));
        scene
    }

    /// Rings of flame, where there is no crust.
    fn flames(&self, pool: &Polygons) -> Scene {
        let mut rings = Path::new();
        for depth in [0.6, 1.35] {
            for course in courses(&pool.grown(-depth, Corner::Round), 0.6).filter(|course| course.len() > 3) {
                rings.move_to(course[0]);
                for pair in course.windows(2) {
                    let (along, out) = (pair[1] - pair[0], -(pair[1] - pair[0]).normalize().turn_90());
                    let tip = pair[0] + along * 0.85 + out * 0.45;
                    rings.quad_to(pair[0] + out * 0.3, tip);
                    rings.quad_to(pair[0] + along * 0.6 + out * 0.15, pair[1]);
                }
                rings.close();
            }
        }
        let mut scene = Scene::from(self.solid_shape(pool, Stuff::Fire, Weight::Bold));
        scene.stroke(rings, self.pen(Weight::Plain));
        scene
    }
}

/// Points along a ring, each with the way inwards. They lie on a fixed lattice, so that a change to one part of the
/// ring moves no others.
fn stations(ring: &[Point]) -> Vec<(Point, Vec2)> {
    let (mut stations, corner) = (Vec::new(), |index: usize| ring[index % ring.len()]);
    for index in 0..ring.len() {
        let [before, from, to, after] = [0, 1, 2, 3].map(|step| corner(index + step));
        // The faces of a crag point every way.
        let heading = if from.distance(to) < 0.5 { after - before } else { to - from };
        let ends = if (to.x - from.x).abs() > (to.y - from.y).abs() { [from.x, to.x] } else { [from.y, to.y] };
        let [start, end] = ends.map(|end| (end - 0.013) / STATION_GAP);
        for mark in start.min(end).ceil() as i32..start.max(end).ceil() as i32 {
            stations.push((from.lerp(to, (f64::from(mark) - start) / (end - start)), heading.normalize().turn_90()));
        }
    }
    stations
}

/// Staggered rows `pitch` apart. Being curved, they are never taken for hatching.
fn waves(area: Rect, pitch: f64) -> Path {
    let (crest, mut path) = (0.75 * pitch, Path::new());
    let span = Affine::scale_non_uniform(1.0 / (3.0 * crest), 1.0 / pitch).transform_rect_bbox(area).expand();
    for (row, column) in pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32 - 1..span.x1 as i32) {
        let start = Point::new((f64::from(column) + f64::from(row & 1) / 2.0) * 3.0 * crest, f64::from(row) * pitch);
        path.move_to(start);
        for end in (1..=2).map(|step| start + (f64::from(step) * crest, 0.0)) {
            path.quad_to(end + (-crest / 2.0, 0.7 * crest), end);
        }
    }
    path
}

/// Unevenly spaced, so that the plates differ in size.
fn sites(area: Rect, dice: &mut Dice) -> Vec<Point> {
    let (mut sites, mut crowd) = (Vec::new(), Crowd::new(area, 1.0));
    for _ in 0..(area.area() * 5.0) as usize {
        let at = Point::new(dice.between(area.x0, area.x1), dice.between(area.y0, area.y1));
        if crowd.near(at, 0.5).all(|(site, ())| (site - at).hypot2() > 0.2) {
            crowd.add(at, ());
            sites.push(at);
        }
    }
    sites
}

/// With its corners knocked off.
fn chipped(plate: &[Point], dice: &mut Dice) -> Vec<Point> {
    let ends =
        |(from, to): (Point, Point)| [from.lerp(to, dice.between(0.05, 0.2)), to.lerp(from, dice.between(0.05, 0.2))];
    convex::sides(plate).flat_map(ends).collect()
}
