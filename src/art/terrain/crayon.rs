//! The same land for a child to colour in: each terrain as a few large, closed shapes.

use super::country::{BOLD, FIRM};
use super::knolls::Knolls;
use super::mass::{Mass, Massing, Sowing, stamp};
use super::mountains::Slopes;
use super::relief::Flank;
use super::ridges::{self, Ridge};
use super::window::{Window, curves, edged, faceted, rings, stack, stations_along};
use super::{marsh, survey, woods};
use crate::base::Colour;
use crate::base::geometry::field::Field;
use crate::base::geometry::{Point, convex, line};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::{Path, Scene, Shape, Stroke};

/// The width of a line round a shape.
pub const LINE: f64 = 1.25;
/// A crayon cannot fill less: on one-inch hexes it is 10 mm².
const SMALLEST_SHAPE: f64 = 155.0;
/// The radius of the scallops round a wood.
const SCALLOP: f64 = 10.5;
/// The height at which a range's foot is drawn.
const FOOT: f64 = 7.0;

fn pen(mass: &Mass, width: f64) -> Stroke {
    mass.country.pen(mass.tones.line, width)
}

/// The rings at a level that are large enough to colour. Those on a cut stay, since the next tile has the rest.
fn large_rings(mass: &Mass, field: &Field, level: f64) -> Vec<Vec<Point>> {
    let mut rings = rings(field, level);
    let least = SMALLEST_SHAPE * (mass.country.cell / CELL).min(1.0);
    rings.retain(|ring| convex::area(ring).abs() > least || ring.iter().any(|&at| !mass.country.seams.allows(at, 0.0)));
    rings
}

/// A line round the whole terrain, so that it can have a colour of its own.
fn border(mass: &Mass, art: &mut Massing) {
    if mass.country.land.borders && mass.terrain != mass.country.seams.base {
        stack(&mut art.relief, &mass.windows, |window| {
            let inside = window.mesh(survey::STEP).sample(|point| mass.inside.at(point) + 0.5);
            edged(curves(&large_rings(mass, &inside, 0.0)), Colour::WHITE, pen(mass, FIRM)).to_vec()
        });
    }
}

/// Marks that have no up are turned any way on a tile, and stand upright on a map.
fn sow(mass: &Mass, scene: &mut Scene, (name, gap, radius): (&'static str, f64, f64), keep: impl Fn(Point) -> bool) {
    let spots = mass.spots(Sowing { name, gap, radius }, keep);
    let is_upright = !mass.country.seams.are_any() && !matches!(name, "child-tree" | "child-palm" | "child-rock");
    let spots = spots.into_iter().map(|spot| if is_upright { spot.turned(0.0) } else { spot });
    stamp(scene, &mass.country.stamps(name, 1.0, mass.tones), spots);
}

pub fn plains(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let trees = mass.spots(Sowing { name: "lone tree", gap: 105.0, radius: 24.0 }, |_| true);
    let trees = Vec::from_iter(trees.into_iter().filter(|tree| !tree.is_fixed));
    let is_open = |point: Point| trees.iter().all(|tree| tree.at.distance(point) > 22.0);
    sow(mass, &mut art.symbols, ("child-tuft", 36.0, 7.0), is_open);
    stamp(&mut art.symbols, &mass.country.stamps("child-tree", 0.85, mass.country.tones(Terrain::Forest)), trees);
}

pub fn scrub(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("child-bush", 32.0, 14.0), |_| true);
}

pub fn desert(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let (wind, is_level) = (mass.country.drift("dunes", 420.0), !mass.country.seams.are_any());
    let dunes = mass.spots(Sowing { name: "child-dune", gap: 45.0, radius: 21.0 }, |_| true).into_iter();
    let dunes = dunes.filter(|dune| !dune.is_fixed).map(|dune| dune.turned(if is_level { 0.0 } else { wind(dune.at) }));
    stamp(&mut art.symbols, &mass.country.stamps("child-dune", 0.75, mass.tones), dunes);
}

pub fn tundra(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("child-rock", 38.0, 14.0), |_| true);
}

pub fn ice(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("child-flake", 29.0, 12.0), |_| true);
}

pub fn marsh(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let wet = marsh::wetness(mass, 1.7);
    stack(&mut art.relief, &mass.windows, |window| {
        let pools = large_rings(mass, &window.mesh(3.0).sample(wet), 0.0);
        edged(curves(&pools), Colour::WHITE, pen(mass, LINE)).to_vec()
    });
    sow(mass, &mut art.symbols, ("child-reed", 19.0, 8.5), |point| wet(point) < -0.4);
}

/// What lies on open water. A plain picture takes it too, without the fish.
pub fn water(lake: &Mass, scene: &mut Scene) {
    let country = lake.country;
    let fish = lake.spots(Sowing { name: "child-fish", gap: 85.0, radius: 22.0 }, |_| !country.theme.is_plain());
    let fish = Vec::from_iter(fish.into_iter().filter(|fish| !fish.is_fixed));
    let is_open = |point: Point| fish.iter().all(|fish| fish.at.distance(point) > 30.0);
    let waves = lake.spots(Sowing { name: "child-wave", gap: 33.0, radius: 16.0 }, is_open);
    let (wind, is_level) = (country.drift("waves", 300.0), !country.seams.are_any());
    let waves = waves.into_iter().filter(|wave| !wave.is_fixed);
    let waves = waves.map(|wave| wave.turned(if is_level { 0.0 } else { wind(wave.at) }));
    stamp(scene, &country.stamps("child-wave", 0.9, lake.tones), waves);
    stamp(scene, &country.stamps("child-fish", 1.0, lake.tones), fish);
}

pub fn forest(mass: &Mass, art: &mut Massing) {
    canopy(mass, &mut art.symbols);
    sow(mass, &mut art.symbols, ("child-tree", 33.0, 14.0), |_| true);
}

pub fn jungle(mass: &Mass, art: &mut Massing) {
    canopy(mass, &mut art.symbols);
    sow(mass, &mut art.symbols, ("child-palm", 41.0, 17.0), |_| true);
}

/// One shape with a scalloped edge.
fn canopy(mass: &Mass, scene: &mut Scene) {
    let (seams, level) = (&mass.country.seams, SCALLOP - 1.0);
    let (mut floors, mut scallops) = (Vec::new(), Vec::new());
    for window in &mass.windows {
        let room = window.mesh(survey::STEP).sample(|point| mass.room_beyond(point, woods::OVERHANG));
        let mut dots = Path::new();
        for edge in window.lines(&room, level, |point| seams.allows(point, SCALLOP + BOLD)) {
            dots.add_dot(edge[0]);
            stations_along(&edge, 1.5 * SCALLOP).into_iter().for_each(|(point, _)| dots.add_dot(point));
        }
        floors.push(faceted(&room, level));
        scallops.push(dots);
    }
    for edge in &seams.edges {
        let is_wooded = |offset: f64| mass.room_on_cut(edge.side, offset, woods::OVERHANG) > level;
        let ends = (0..seams.half as u32).map(f64::from).filter(|&at| is_wooded(at) != is_wooded(at + 1.0));
        let dots = ends.flat_map(|offset| edge.halves().map(|half| [half * Point::new(offset, 0.0); 2]));
        scallops.push(Path::polylines(dots));
    }
    floors.iter().for_each(|floor| scene.stroke(floor.clone(), pen(mass, 2.0 * BOLD)));
    scallops.iter().for_each(|dots| scene.stroke(dots.clone(), pen(mass, 2.0 * (SCALLOP + BOLD))));
    floors.into_iter().for_each(|floor| scene.fill(floor, Colour::WHITE));
    scallops.into_iter().for_each(|dots| scene.stroke(dots, Stroke::new(Colour::WHITE, 2.0 * SCALLOP)));
}

/// Two closed contours, and broken ones on the dark flank.
pub fn hills(mass: &Mass, art: &mut Massing) {
    let knolls = Knolls::grow(mass);
    stack(&mut art.relief, &mass.windows, |window| {
        let (height, flank) = (knolls.heights(window.core.inset(6.0), 2.5), Flank::over(mass.country, window));
        let contour = |level, width| edged(curves(&large_rings(mass, &height, level)), Colour::WHITE, pen(mass, width));
        let is_dark = |point| {
            mass.country.seams.allows(point, 1.0)
                && height.slope(point).dot(flank.at(point)) < -0.4 * height.slope(point).length()
        };
        let flanks = |level| {
            let mut lines = window.lines(&height, level, is_dark);
            lines.retain(|line| line::length(line) > 14.0);
            Shape::stroked(curves(&lines), pen(mass, 0.8))
        };
        [&contour(0.36, LINE)[..], &contour(0.74, FIRM), &[flanks(0.22), flanks(0.55)]].concat()
    });
}

/// A jagged foot and snowcaps, with crests that stop short of the foot and strokes down their dark side.
pub fn mountains(mass: &Mass, art: &mut Massing) {
    let (ridges, mut caps) = (ridges::grow(mass), Vec::new());
    let jagged = |field: &Field, level: f64, tolerance: f64| {
        let is_free = |stretch: &[Point]| stretch.iter().all(|&at| mass.country.seams.allows(at, 0.0));
        let cut = |stretch: &[Point]| line::simplify(stretch, if is_free(stretch) { tolerance } else { 0.25 });
        Path::polygons(large_rings(mass, field, level).iter().map(|ring| line::locally(ring, cut)))
    };
    stack(&mut art.relief, &mass.windows, |window| {
        let slopes = Slopes::raise(mass, &ridges, window);
        caps.push(edged(jagged(&slopes.snow(&mass.country.seams), 2.0, 1.2), Colour::WHITE, pen(mass, FIRM)));
        let foot = edged(jagged(&slopes.height, FOOT, 1.7), Colour::WHITE, pen(mass, BOLD));
        [&foot[..], &[Shape::stroked(hatching(mass, &ridges, window, &slopes.height), pen(mass, 0.75))]].concat()
    });
    let crest = |ridge: &Ridge, heights: std::ops::Range<f64>| {
        let shown = ridge.points.iter().zip(&ridge.heights).filter(|(_, height)| heights.contains(height));
        Path::polyline(&Vec::from_iter(shown.map(|(&point, _)| point)))
    };
    for ridge in &ridges {
        let (lowest, width) = if ridge.is_spur { (FOOT + 5.0, FIRM) } else { (0.0, 1.3 * BOLD) };
        art.relief.stroke(crest(ridge, lowest..f64::MAX), pen(mass, width));
    }
    (0..2).for_each(|coat| caps.iter().for_each(|cap| art.relief.shape(cap[coat].clone())));
    ridges.iter().for_each(|ridge| art.relief.stroke(crest(ridge, 35.0..f64::MAX), pen(mass, LINE)));
}

fn hatching(mass: &Mass, ridges: &[Ridge], window: Window, height: &Field) -> Path {
    let (flank, size, mut strokes) = (Flank::over(mass.country, window), mass.country.cell / CELL, Path::new());
    for ridge in ridges.iter().filter(|ridge| window.core.contains(ridge.points[0])) {
        let along = (ridge.points[ridge.points.len() - 1] - ridge.points[0]).normalize();
        let side = along.turn_90() * along.turn_90().dot(flank.at(ridge.points[0])).signum();
        let (way, length) = if ridge.is_spur { (side + along * 0.7, 5.0) } else { (side + along * 0.2, 11.0) };
        for root in line::resample(&ridge.points, 4.2) {
            let ends = [root, root + way * length * size];
            if ends.iter().all(|&end| height.at(end) > FOOT + 3.0 && mass.country.seams.allows(end, 1.0)) {
                strokes.add_polyline(&ends);
            }
        }
    }
    strokes
}
