//! The same land for a child to colour in: each terrain as a few large, closed shapes. Like the rest, it has no up.

use std::f64::consts::TAU;

use super::country::FIRM;
use super::mass::{Footing, Mass, Massing, Sowing, stamp};
use super::survey;
use super::window::{curves, edged, rings, stack};
use super::woods::{self, Canopy};
use crate::base::Colour;
use crate::base::geometry::field::Field;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, convex, line, pose, unit_at};
use crate::model::tile::CELL;
use crate::scene::{Path, Scene, Shape, Stroke};

/// The width of a line round a whole wood or range, of one round a shape, and of one that only marks it.
pub const HEAVY: f64 = 1.6;
pub const LINE: f64 = 1.25;
pub const MARK: f64 = 0.75;
/// A crayon cannot fill less: on one-inch hexes it is 10 mm².
const SMALLEST_SHAPE: f64 = 155.0;

fn pen(mass: &Mass, width: f64) -> Stroke {
    mass.country.pen(mass.tones.line, width)
}

/// All that is above `level` and large enough to colour. A shape on a cut stays, since the next tile has the rest.
fn large_rings(mass: &Mass, field: &Field, level: f64) -> Vec<Vec<Point>> {
    let mut rings = rings(field, level);
    let least = SMALLEST_SHAPE * (mass.country.cell / CELL).min(1.0);
    rings.retain(|ring| convex::area(ring).abs() > least || ring.iter().any(|&at| !mass.country.seams.allows(at, 0.0)));
    rings
}

fn shapes(mass: &Mass, rings: &[Vec<Point>], width: f64) -> [Shape; 2] {
    let path = match mass.country.seams.are_any() {
        // Where a curve crossed the cut would depend on points far inside, where tiles differ.
        true => Path::polygons(rings.iter().map(|ring| line::simplify(ring, 0.04))),
        false => curves(rings),
    };
    edged(path, Colour::WHITE, pen(mass, width))
}

/// Where no grid does so, a line round the whole terrain lets it have a colour of its own.
fn border(mass: &Mass, art: &mut Massing) {
    let land = mass.country.land;
    if !land.shows_grid() && mass.terrain != mass.country.seams.base {
        stack(&mut art.relief, &mass.windows, |window| {
            let inside = mass.inside.resampled(window.mesh(survey::STEP));
            shapes(mass, &large_rings(mass, &inside, -0.5), FIRM).to_vec()
        });
    }
}

/// Small cells take smaller marks, so that each has a few.
pub fn zoom(mass: &Mass) -> f64 {
    (mass.country.cell / CELL).clamp(0.55, 1.0).sqrt()
}

/// A mark's name, the gap between two of them, and its radius.
type Marks = (&'static str, f64, f64);

/// The places for a mark. None is on a cut, which would halve it, or on a line of the grid.
fn spots(mass: &Mass, (name, gap, radius): Marks, keep: impl Fn(Point) -> bool) -> Vec<Footing> {
    let (zoom, land, cell) = (zoom(mass), mass.country.land, mass.country.cell);
    let mut centres = Crowd::new(mass.country.bounds, cell);
    land.cells.iter().filter(|_| land.shows_grid()).for_each(|own| centres.add(own.centre, ()));
    let is_off_grid = |at: Point| {
        let least = (0.75 * radius).min(13.0) * zoom * zoom;
        centres.nearest(at, cell).is_none_or(|(centre, ())| land.shape.inside(at - centre, cell) > least)
    };
    let mut spots = mass.spots(Sowing { name, gap: gap * zoom, radius: radius * zoom * zoom }, keep);
    spots.retain(|spot| !spot.is_fixed && is_off_grid(spot.at));
    spots
}

/// It returns their places.
fn sow(mass: &Mass, scene: &mut Scene, marks: Marks, keep: impl Fn(Point) -> bool) -> Crowd<()> {
    let (spots, mut taken) = (spots(mass, marks, keep), Crowd::new(mass.country.painted, 30.0));
    spots.iter().for_each(|spot| taken.add(spot.at, ()));
    stamp(scene, &mass.country.stamps(marks.0, zoom(mass), mass.tones), spots);
    taken
}

/// Passes the points that are `reach` from all that is taken.
fn clear_of<'a>(mass: &Mass, taken: &'a Crowd<()>, reach: f64) -> impl Fn(Point) -> bool + use<'a> {
    let reach = reach * zoom(mass);
    move |point| taken.near(point, reach).next().is_none()
}

/// On a tile they lie along a grain that wanders, and on a map level.
fn comb(mass: &Mass, scene: &mut Scene, marks: Marks, keep: impl Fn(Point) -> bool) {
    let (grain, is_turned) = (mass.country.drift(marks.0, 420.0), mass.country.seams.are_any());
    let turned = |spot: Footing| spot.turned(if is_turned { grain(spot.at) } else { 0.0 });
    let spots = spots(mass, marks, keep).into_iter().map(turned);
    stamp(scene, &mass.country.stamps(marks.0, 0.9 * zoom(mass), mass.tones), spots);
}

pub fn plains(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let trees = sow(mass, &mut art.symbols, ("crayon-tree", 100.0, 24.0), |_| true);
    let flowers = sow(mass, &mut art.symbols, ("crayon-flower", 52.0, 15.0), clear_of(mass, &trees, 35.0));
    let (off_trees, off_flowers) = (clear_of(mass, &trees, 27.0), clear_of(mass, &flowers, 23.0));
    sow(mass, &mut art.symbols, ("crayon-tuft", 30.0, 8.0), |point| off_trees(point) && off_flowers(point));
}

pub fn scrub(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let bushes = sow(mass, &mut art.symbols, ("crayon-bush", 38.0, 17.0), |_| true);
    sow(mass, &mut art.symbols, ("crayon-tuft", 22.0, 7.0), clear_of(mass, &bushes, 25.0));
}

pub fn desert(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let cacti = sow(mass, &mut art.symbols, ("crayon-cactus", 110.0, 15.0), |_| true);
    comb(mass, &mut art.symbols, ("crayon-dune", 48.0, 21.0), clear_of(mass, &cacti, 38.0));
}

pub fn tundra(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("crayon-rock", 38.0, 14.0), |_| true);
}

pub fn ice(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("crayon-flake", 29.0, 12.0), |_| true);
}

/// A pool in each cell, and reeds round it.
pub fn marsh(mass: &Mass, art: &mut Massing) {
    const DRAWN_RADIUS: f64 = 42.0;
    border(mass, art);
    let (country, chances, mut pools) = (mass.country, mass.chances("pools"), Crowd::new(mass.country.bounds, 50.0));
    let radii = [0.42, 0.35, 0.28].map(|share| share * country.cell);
    let stamps = radii.map(|radius| country.stamps("crayon-pool", radius / DRAWN_RADIUS, mass.tones));
    for cell in mass.cells() {
        let dice = &mut chances.at(cell.centre);
        let (at, _) = mass.stand(cell.centre, 0.05, 27.0, dice);
        if let Some(size) = radii.iter().position(|&radius| has_room(mass, at, radius, 4.0)) {
            art.symbols.place(stamps[size].pick(dice), pose(at, dice.angle(), 1.0));
            pools.add(at, radii[size]);
        }
    }
    let is_dry = |point: Point| !pools.has_near(point, country.cell, |at, radius| at.distance(point) < radius + 8.0);
    sow(mass, &mut art.symbols, ("crayon-reed", 24.0, 10.0), is_dry);
}

/// For a mark that is larger than the fields of distance can tell.
fn has_room(mass: &Mass, at: Point, radius: f64, overhang: f64) -> bool {
    let mut rim = (0..12).map(|step| at + unit_at(f64::from(step) * TAU / 12.0) * 0.85 * radius);
    mass.country.seams.allows(at, 1.06 * radius) && rim.all(|point| mass.room_beyond(point, overhang) > 0.0)
}

/// What lies on open water. A plain picture takes only the waves.
pub fn water(lake: &Mass, scene: &mut Scene) {
    let (country, is_rich) = (lake.country, !lake.country.theme.is_plain());
    let fish = sow(lake, scene, ("crayon-fish", 58.0, 27.0), |_| is_rich);
    let off_fish = clear_of(lake, &fish, 36.0);
    let lilies = sow(lake, scene, ("crayon-lily", 75.0, 18.0), |point| is_rich && off_fish(point));
    let off_lilies = clear_of(lake, &lilies, 24.0);
    comb(lake, scene, ("crayon-wave", 25.0, 15.0), |point| off_fish(point) && off_lilies(point));
    let breaks = country.pattern("shallows", 45.0);
    for window in lake.windows.iter().filter(|_| is_rich) {
        let shows = |point| breaks.at(point) > -0.5 && country.seams.allows(point, 2.0);
        let mut lines = window.lines(&lake.inside.resampled(window.mesh(survey::STEP)), 5.5, shows);
        lines.retain(|line| line.len() > 3 && line[0] != line[line.len() - 1]);
        scene.stroke(curves(&lines), pen(lake, MARK));
    }
}

pub fn forest(mass: &Mass, art: &mut Massing) {
    let zoom = zoom(mass);
    let sizes = [(27.0, 52.0), (21.0, 22.0), (14.5, 7.0)].map(|(radius, gap)| (radius * zoom, gap * zoom));
    let crowns =
        Canopy { crown: "crayon-crown", sizes, shades: [0.0; 3], overhang: 9.0, floor: 20.0 * zoom, rim: HEAVY };
    woods::canopy(mass, &mut art.symbols, &crowns);
}

pub fn jungle(mass: &Mass, art: &mut Massing) {
    forest(mass, art);
    sow(mass, &mut art.symbols, ("crayon-palm", 62.0, 24.0), |_| true);
}

/// A hill of three terraces in each cell. Neighbours are shaded on the same flank, but that wanders.
pub fn hills(mass: &Mass, art: &mut Massing) {
    const DRAWN_RADIUS: f64 = 45.0;
    border(mass, art);
    let (country, chances) = (mass.country, mass.chances("hills"));
    let flank = country.drift("flank", 650.0);
    let radii = [0.44, 0.39, 0.33, 0.27].map(|share| share * country.cell);
    let stamps = radii.map(|radius| country.stamps("crayon-hill", radius / DRAWN_RADIUS, mass.tones));
    let on_cuts = Sowing { name: "hill", gap: 0.3 * country.cell, radius: radii[3].min(26.0) };
    stamp(&mut art.relief, &stamps[3], mass.spots_on_cut(on_cuts));
    for cell in mass.cells() {
        let dice = &mut chances.at(cell.centre);
        let (first, _) = mass.stand(cell.centre, 0.0, 27.0, dice);
        // Beside a copse it stands nearer to the middle of its tile.
        let places = [first, first - first.to_vec2() * (0.14 * country.cell / first.to_vec2().length().max(1.0))];
        let tries = (0..radii.len()).flat_map(|size| places.map(|at| (size, at)));
        let mut tries = tries.filter(|&(size, at)| at == first || size > 1 && country.seams.are_any());
        if let Some((size, at)) = tries.find(|&(size, at)| has_room(mass, at, radii[size], 2.0)) {
            art.relief.place(stamps[size].pick(dice), pose(at, flank(at) + dice.bell(0.25), 1.0));
        }
    }
}
