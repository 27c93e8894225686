//! The same land for a child to colour in: each terrain as a few large, closed shapes.

use std::f64::consts::TAU;

use super::country::{BOLD, FIRM};
use super::mass::{Footing, Mass, Massing, Sowing, stamp};
use super::ridges::{self, Peak};
use super::window::{curves, edged, faceted, rings, stack, stations_along};
use super::{marsh, survey, woods};
use crate::base::Colour;
use crate::base::geometry::field::Field;
use crate::base::geometry::{Point, convex, line, pose, unit_at};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::{Path, Scene, Stroke};

/// The width of a line round a shape.
pub const LINE: f64 = 1.25;
/// A crayon cannot fill less: on one-inch hexes it is 10 mm².
const SMALLEST_SHAPE: f64 = 155.0;
/// The radius of the scallops round a wood.
const SCALLOP: f64 = 10.5;

fn pen(mass: &Mass, width: f64) -> Stroke {
    mass.country.pen(mass.tones.line, width)
}

/// All that is above 0 and large enough to colour. A shape on a cut stays, since the next tile has the rest.
fn large_shapes(mass: &Mass, field: &Field) -> Path {
    let mut rings = rings(field, 0.0);
    let least = SMALLEST_SHAPE * (mass.country.cell / CELL).min(1.0);
    rings.retain(|ring| convex::area(ring).abs() > least || ring.iter().any(|&at| !mass.country.seams.allows(at, 0.0)));
    if mass.country.seams.are_any() {
        // Where a curve crossed the cut would depend on points far inside, where tiles differ.
        return Path::polygons(rings.iter().map(|ring| line::simplify(ring, 0.04)));
    }
    curves(&rings)
}

/// A line round the whole terrain, so that it can have a colour of its own.
fn border(mass: &Mass, art: &mut Massing) {
    if mass.country.land.borders && mass.terrain != mass.country.seams.base {
        stack(&mut art.relief, &mass.windows, |window| {
            let inside = window.mesh(survey::STEP).sample(|point| mass.inside.at(point) + 0.5);
            edged(large_shapes(mass, &inside), Colour::WHITE, pen(mass, FIRM)).to_vec()
        });
    }
}

/// Small cells take smaller marks, so that each has a few.
pub fn zoom(mass: &Mass) -> f64 {
    (mass.country.cell / CELL).clamp(0.55, 1.0).sqrt()
}

/// The places for a mark. None is on a cut, which would halve it. Those that have a level keep it.
fn spots(mass: &Mass, (name, gap, radius): (&'static str, f64, f64), keep: impl Fn(Point) -> bool) -> Vec<Footing> {
    let zoom = zoom(mass);
    let spots = mass.spots(Sowing { name, gap: gap * zoom, radius: radius * zoom * zoom }, keep).into_iter();
    let is_level = !matches!(name, "child-tree" | "child-palm" | "child-rock");
    spots.filter(|spot| !spot.is_fixed).map(|spot| if is_level { spot.turned(0.0) } else { spot }).collect()
}

fn sow(mass: &Mass, scene: &mut Scene, sowing: (&'static str, f64, f64), keep: impl Fn(Point) -> bool) {
    stamp(scene, &mass.country.stamps(sowing.0, zoom(mass), mass.tones), spots(mass, sowing, keep));
}

/// On a plain tile, which has no up, they lie along a grain that wanders.
fn comb(mass: &Mass, scene: &mut Scene, sowing: (&'static str, f64, f64), size: f64, keep: impl Fn(Point) -> bool) {
    let (grain, is_turned) =
        (mass.country.drift(sowing.0, 420.0), mass.country.seams.are_any() && mass.country.shows_detail());
    let spots = spots(mass, sowing, keep).into_iter();
    let spots = spots.map(|spot| if is_turned { spot.turned(grain(spot.at)) } else { spot });
    stamp(scene, &mass.country.stamps(sowing.0, size * zoom(mass), mass.tones), spots);
}

pub fn plains(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let trees = mass.spots(Sowing { name: "lone tree", gap: 105.0, radius: 24.0 }, |_| true);
    let trees = Vec::from_iter(trees.into_iter().filter(|tree| !tree.is_fixed));
    let is_open = |point: Point| trees.iter().all(|tree| tree.at.distance(point) > 22.0);
    sow(mass, &mut art.symbols, ("child-tuft", 42.0, 13.0), is_open);
    stamp(
        &mut art.symbols,
        &mass.country.stamps("child-tree", 0.8 * zoom(mass), mass.country.tones(Terrain::Forest)),
        trees,
    );
}

pub fn scrub(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("child-bush", 30.0, 14.0), |_| true);
}

pub fn desert(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    comb(mass, &mut art.symbols, ("child-dune", 41.0, 20.0), 0.72, |_| true);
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
    let wet = marsh::wetness(mass, 1.5 * zoom(mass));
    stack(&mut art.relief, &mass.windows, |window| {
        let pools = large_shapes(mass, &window.mesh(2.2).sample(wet));
        edged(pools, Colour::WHITE, pen(mass, LINE)).to_vec()
    });
    sow(mass, &mut art.symbols, ("child-reed", 23.0, 9.5), |point| wet(point) < -0.4);
}

/// What lies on open water. A plain picture takes it too, without the fish.
pub fn water(lake: &Mass, scene: &mut Scene) {
    let fish = spots(lake, ("child-fish", 85.0, 22.0), |_| !lake.country.theme.is_plain());
    let is_open = |point: Point| fish.iter().all(|fish| fish.at.distance(point) > 30.0 * zoom(lake));
    comb(lake, scene, ("child-wave", 29.0, 14.0), 0.9, is_open);
    stamp(scene, &lake.country.stamps("child-fish", zoom(lake), lake.tones), fish);
}

pub fn forest(mass: &Mass, art: &mut Massing) {
    canopy(mass, &mut art.symbols);
    sow(mass, &mut art.symbols, ("child-tree", 36.0, 15.0), |_| true);
}

pub fn jungle(mass: &Mass, art: &mut Massing) {
    canopy(mass, &mut art.symbols);
    sow(mass, &mut art.symbols, ("child-palm", 41.0, 17.0), |_| true);
}

/// One shape with a scalloped edge.
fn canopy(mass: &Mass, scene: &mut Scene) {
    let (seams, level) = (&mass.country.seams, SCALLOP + 1.5);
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

pub fn hills(mass: &Mass, art: &mut Massing) {
    heights(mass, &mut art.relief, "child-hill", [0.54, 0.45, 0.36, 0.26]);
}

pub fn mountains(mass: &Mass, art: &mut Massing) {
    heights(mass, &mut art.relief, "child-peak", [0.62, 0.5, 0.39, 0.28]);
}

/// One in each cell, of the largest radius that has room, in cells. They are seen aslant, since in bare lines from
/// straight above a child would take a hill for a pond, and a peak for a leaf.
fn heights(mass: &Mass, scene: &mut Scene, name: &str, radii: [f64; 4]) {
    const DRAWN_RADIUS: f64 = 51.0;
    let (country, chances, mut peaks) = (mass.country, mass.chances("caps"), ridges::peaks(mass));
    let radii = radii.map(|share| share * country.cell);
    let stamps = radii.map(|radius| country.stamps(name, radius / DRAWN_RADIUS, mass.tones));
    peaks.sort_by(|one, other| one.at.y.total_cmp(&other.at.y));
    for Peak { at, .. } in peaks {
        let fits = |&radius: &f64| {
            let mut rim = (0..12).map(|step| at + unit_at(f64::from(step) * TAU / 12.0) * 0.76 * radius);
            country.seams.allows(at, radius) && rim.all(|point| mass.room_beyond(point, 10.0) > 0.0)
        };
        if let Some(size) = radii.iter().position(fits) {
            let dice = &mut chances.at(at);
            scene.place(stamps[size].pick(dice), pose(at, dice.bell(0.09), 1.0));
        }
    }
}
