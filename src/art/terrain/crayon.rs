//! The same land for a child to colour in: each terrain as a few large, closed shapes, with some flowers and a rare creature.
//! Like the rest, it has no up.

use std::f64::consts::TAU;

use super::country::FIRM;
use super::mass::{Footing, Mass, Massing, Sowing, stamp};
use super::survey;
use super::window::{curves, edged, rings, stack};
use super::woods::{self, Canopy};
use crate::base::Colour;
use crate::base::geometry::field::Field;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, convex, line, pose, unit_at};
use crate::model::tile::{CELL, TileSide};
use crate::scene::{Path, Scene, Shape, Stroke};

/// The width of a line round a whole wood or range, of one round a shape, and of one that only marks it.
pub const HEAVY: f64 = 1.8;
pub const LINE: f64 = 1.25;
pub const MARK: f64 = 0.9;
/// A crayon cannot fill less: on one-inch hexes it is 10 mm².
const SMALLEST_SHAPE: f64 = 155.0;

fn pen(mass: &Mass, width: f64) -> Stroke {
    mass.country.pen(mass.tones.line, width)
}

/// All that is above `level` and large enough to colour. A shape on a cut stays, since the next tile has the rest.
pub fn large_rings(mass: &Mass, field: &Field, level: f64) -> Vec<Vec<Point>> {
    let mut rings = rings(field, level);
    let least = SMALLEST_SHAPE * (mass.country.cell / CELL).min(1.0);
    rings.retain(|ring| convex::area(ring).abs() > least || ring.iter().any(|&at| !mass.country.seams.allows(at, 0.0)));
    rings
}

pub fn shapes(mass: &Mass, rings: &[Vec<Point>], width: f64) -> [Shape; 2] {
    let path = match mass.country.seams.are_any() {
        // Where a curve crossed the cut would depend on points far inside, where tiles differ.
        true => Path::polygons(rings.iter().map(|ring| line::simplify(ring, 0.04))),
        false => curves(rings),
    };
    edged(path, Colour::WHITE, pen(mass, width))
}

/// Where no grid does so, a line round the whole terrain lets it have a colour of its own.
pub fn border(mass: &Mass, art: &mut Massing) {
    let land = mass.country.land;
    if !land.shows_grid() && mass.terrain != mass.country.seams.base {
        stack(&mut art.relief, &mass.windows, |window| {
            let inside = mass.inside.resampled(window.mesh(survey::STEP));
            shapes(mass, &large_rings(mass, &inside, -0.5), FIRM).to_vec()
        });
    }
}

/// Small cells take smaller marks, so that each has a few.
fn zoom(mass: &Mass) -> f64 {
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

/// One way to fill a cell with a picture: its name, its radius on the sheet and here, how far from the cell's middle it
/// stands, and how many the cell may have. Lengths are for a cell that is 100 across.
type Fit = (&'static str, f64, f64, f64, usize);

/// Gives each cell whose middle `is_chosen` the first of the `fits` that it has room for. It returns their places
/// and radii.
fn furnish(mass: &Mass, scene: &mut Scene, fits: &[Fit], is_chosen: impl Fn(Point) -> bool) -> Crowd<f64> {
    let (country, chances, cell) = (mass.country, mass.chances("pictures"), mass.country.cell);
    let (size, first, mut taken) = (cell / CELL, mass.dice("pictures").below(64), Crowd::new(country.bounds, 50.0));
    let stamps = Vec::from_iter(fits.iter().map(|fit| country.stamps(fit.0, size * fit.2 / fit.1, mass.tones)));
    for centre in mass.cells().map(|cell| cell.centre).filter(|&centre| is_chosen(centre)) {
        let (dice, hex) = (&mut chances.at(centre), Hex::containing(centre, cell));
        // No two neighbours have the same. The modulus divides by any count of variants up to ten.
        let variant = first + (hex.q + 3 * hex.r).rem_euclid(2520) as usize;
        let (turn, mut places) = (dice.angle(), Vec::<Point>::new());
        for (&(_, _, radius, reach, most), stamps) in fits.iter().zip(&stamps) {
            for step in 0..if reach > 0.0 { 12 } else { 1 } {
                let (at, radius) =
                    (centre + unit_at(turn + f64::from(step) * TAU / 12.0) * reach * size, radius * size);
                let is_apart = places.len() < most && places.iter().all(|other| other.distance(at) > 2.0 * radius);
                if is_apart && has_room(mass, at, radius) {
                    scene.place(stamps.variant(variant + places.len()), pose(at, dice.angle(), 1.0));
                    taken.add(at, radius);
                    places.push(at);
                }
            }
            if !places.is_empty() {
                break;
            }
        }
    }
    taken
}

/// Whether a mark of this radius keeps off the pictures.
fn is_off(mass: &Mass, pictures: &Crowd<f64>, point: Point, radius: f64) -> bool {
    !pictures.has_near(point, mass.country.cell, |at, own| at.distance(point) < own + radius * zoom(mass))
}

/// Distances stop counting at less than a large shape's radius, so its middle and its rim are tried.
fn has_room(mass: &Mass, at: Point, radius: f64) -> bool {
    let (seams, overhang) = (&mass.country.seams, if mass.country.land.shows_grid() { 16.0 } else { 5.0 });
    let is_in_copse = |point| {
        let near = seams.place(point, 29.0 * zoom(mass));
        near.is_some_and(|place| place.edge.side == TileSide::Copse && place.offset < 0.3 * seams.half + 6.0)
    };
    let rim = (0..20).map(|step| at + unit_at(f64::from(step) * TAU / 20.0) * 0.92 * radius);
    let is_free = |point| mass.room_beyond(point, overhang) > 0.0 && !is_in_copse(point);
    seams.allows(at, 1.06 * radius) && [at].into_iter().chain(rim).all(is_free)
}

/// Passes the middles of the cells that may have a creature: two of a tile, whatever their terrains, and a few of a map.
fn haunts(mass: &Mass) -> impl Fn(Point) -> bool + use<> {
    let (chances, cell, is_tile) = (mass.country.chances("haunts"), mass.country.cell, mass.country.seams.are_any());
    let way = unit_at(chances.at(Point::ZERO).angle()) * cell;
    let pair = [1.0, -1.4].map(|far| Hex::containing((way * far).to_point(), cell));
    move |centre| match is_tile {
        _ if cell < 0.55 * CELL => false,
        true => pair.contains(&Hex::containing(centre, cell)),
        false => chances.at(centre).chance(0.08),
    }
}

pub fn plains(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let (is_haunt, chances, has_blooms) = (haunts(mass), mass.chances("blooms"), mass.country.cell >= 0.55 * CELL);
    let beasts = furnish(mass, &mut art.symbols, &[("crayon-beast", 34.0, 27.0, 14.0, 1)], &is_haunt);
    let blooms = furnish(mass, &mut art.symbols, &[("crayon-bloom", 34.0, 23.0, 19.0, 1)], |centre| {
        has_blooms && !is_haunt(centre) && chances.at(centre).chance(0.25)
    });
    let is_bare = |at: Point, radius: f64| [&beasts, &blooms].iter().all(|taken| is_off(mass, taken, at, radius));
    let flowers = sow(mass, &mut art.symbols, ("crayon-flower", 48.0, 17.0), |at| is_bare(at, 17.0));
    let off_flowers = clear_of(mass, &flowers, 25.0);
    sow(mass, &mut art.symbols, ("crayon-tuft", 30.0, 8.0), |at| is_bare(at, 10.0) && off_flowers(at));
}

pub fn farmland(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let farm = |radius, reach| ("crayon-farm", 45.0, radius, reach, 1);
    let fits =
        [farm(47.0, 0.0), farm(41.0, 6.0), farm(35.0, 13.0), farm(31.0, 20.0), ("crayon-plot", 19.0, 19.0, 30.0, 3)];
    furnish(mass, &mut art.symbols, &fits, |_| true);
}

const BASKERS: [Fit; 1] = [("crayon-basker", 32.0, 26.0, 14.0, 1)];

pub fn scrub(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let pictures = furnish(mass, &mut art.symbols, &BASKERS, haunts(mass));
    let bushes = sow(mass, &mut art.symbols, ("crayon-bush", 34.0, 17.0), |at| is_off(mass, &pictures, at, 19.0));
    let off_bushes = clear_of(mass, &bushes, 25.0);
    sow(mass, &mut art.symbols, ("crayon-tuft", 26.0, 7.0), |point| {
        is_off(mass, &pictures, point, 10.0) && off_bushes(point)
    });
}

pub fn desert(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let pictures = furnish(mass, &mut art.symbols, &BASKERS, haunts(mass));
    let cacti = sow(mass, &mut art.symbols, ("crayon-cactus", 110.0, 15.0), |at| is_off(mass, &pictures, at, 19.0));
    let off_cacti = clear_of(mass, &cacti, 38.0);
    comb(mass, &mut art.symbols, ("crayon-dune", 48.0, 21.0), |point| {
        is_off(mass, &pictures, point, 26.0) && off_cacti(point)
    });
}

pub fn tundra(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("crayon-rock", 38.0, 14.0), |_| true);
}

pub fn ice(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    sow(mass, &mut art.symbols, ("crayon-flake", 29.0, 12.0), |_| true);
}

/// A pool in each cell, or else reeds.
pub fn marsh(mass: &Mass, art: &mut Massing) {
    border(mass, art);
    let fits = [(46.0, 0.0), (40.0, 7.0), (32.0, 18.0)].map(|(radius, reach)| ("crayon-pool", 45.0, radius, reach, 1));
    let pools = furnish(mass, &mut art.symbols, &fits, |_| true);
    sow(mass, &mut art.symbols, ("crayon-reed", 24.0, 11.0), |point| is_off(mass, &pools, point, 12.0));
}

/// What lies on open water. A plain picture takes only the waves.
pub fn water(lake: &Mass, scene: &mut Scene) {
    let (country, is_rich) = (lake.country, !lake.country.theme.is_plain());
    let is_haunt = haunts(lake);
    let fish = furnish(lake, scene, &[("crayon-fish", 27.0, 27.0, 10.0, 1)], |centre| is_rich && is_haunt(centre));
    let lilies = sow(lake, scene, ("crayon-lily", 62.0, 18.0), |at| is_rich && is_off(lake, &fish, at, 14.0));
    let off_lilies = clear_of(lake, &lilies, 24.0);
    comb(lake, scene, ("crayon-wave", 25.0, 15.0), |at| is_off(lake, &fish, at, 12.0) && off_lilies(at));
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
