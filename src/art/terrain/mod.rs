//! Countryside seen from straight above, for tiles and maps. Describe it as a [`Land`] and [`draw`] it.
//!
//! The cells are merged into masses (`survey`), rivers and roads are laid (`windings`), and each terrain then paints
//! the room that is left to it (`mass`). On a tile, all of them obey `seams`.
//!
//! Each mark depends only on what lies near it: its dice are those of its place, and long lines are worked on a
//! stretch at a time. So an edit redraws only its surroundings, and a window of a map can be painted alone.

pub(super) mod cold;
pub mod country;
pub(super) mod crags;
pub(super) mod crayon;
pub(super) mod farmland;
mod grid;
pub(super) mod hills;
mod knolls;
mod land;
pub(super) mod marsh;
pub(super) mod mass;
pub(super) mod mountains;
pub(super) mod open;
mod plain;
mod relief;
mod ridges;
pub mod roads;
mod seams;
mod sites;
mod stamps;
mod survey;
mod water;
pub mod windings;
mod window;
pub(super) mod woods;

use self::country::{Country, Manner, VERGE};
pub use self::land::{CellShape, Extent, Land, LandCell, TileRim};
use self::mass::{Mass, Massing};
use self::seams::FAR;
use self::sites::Sites;
pub use self::stamps::{SMALLEST_STAMP, Stamps, THINNEST_LINE};
use self::windings::Windings;
use self::window::{rounded, stack};
use super::looks::look_of;
use super::sketch::layered;
use crate::base::geometry::Maths;
use crate::base::geometry::field::Field;
use crate::base::geometry::{Affine, INCH, Point};
use crate::base::{Colour, Named, Sort};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::{Scene, Shape, Theme, Tones};

/// The full art of more cells than this would take minutes and gigabytes.
pub const MOST_IN_FULL_ART: usize = 10_000;

/// The layers terrain, water, roads, symbols and grid, in the land's units. `scale` is the points that one of those
/// will take on paper: 0.72 for one-inch hexes.
pub fn draw(land: &Land, theme: &Theme, scale: f64) -> Scene {
    let grain = grain(scale);
    let land = land.scaled(1.0 / grain);
    let mut country = Country::new(&land, theme, scale * grain, CELL / grain);
    let mut courses = Windings::of(&country);
    let Sites { below: mut roads, above: features, grounds } = Sites::of(&country, &courses);
    let lake = lake(&country, &mut courses, &grounds);
    make_way(&mut country, &courses);

    let lake = lake.map(|inside| Mass::new(&country, Terrain::Water, inside));
    let mut water = water::paint(&country, &courses.rivers, lake.as_ref());
    lake.iter().for_each(|lake| grid::regions(lake, &mut water));
    if let Some(Mass { inside, .. }) = lake {
        country.keep_off(&inside);
        country.fix_clear_at_seams();
    }
    build_on(&mut country, &grounds);
    let (terrain, mut symbols) = paint_masses(&country);
    roads::paint(&country, &courses, &mut roads);
    symbols.append(features);

    let mut scene = layered([("terrain", terrain), ("water", water), ("roads", roads), ("symbols", symbols)]);
    scene.layer("grid", grid::lines(&country, &scene));
    scene.transformed(Affine::scale(grain))
}

/// The hills and mountains alone, for a painter that draws the rest itself. They keep out of the `taken` discs, each a
/// centre and a radius.
pub fn relief(land: &Land, terrains: &[Terrain], theme: &Theme, scale: f64, taken: &[(Point, f64)]) -> Scene {
    let (grain, mut art) = (grain(scale), Massing::default());
    let land = land.scaled(1.0 / grain);
    let mut country = Country::new(&land, theme, scale * grain, CELL / grain);
    for &(centre, radius) in taken {
        country.clear.lower_along(&[Affine::scale(1.0 / grain) * centre; 2], FAR, |_| radius / grain);
    }
    if let Some(lake) = mass::extent(&country, Terrain::Water) {
        country.keep_off(&lake);
    }
    for mass in terrains.iter().filter_map(|&terrain| Mass::of(&country, terrain)) {
        (look_of(mass.terrain).paint)(&mass, &mut art);
    }
    art.relief.append(art.symbols);
    art.relief.transformed(Affine::scale(grain))
}

/// Marks shrink and grow less than the cells do, so small cells hold fewer of them.
fn grain(scale: f64) -> f64 {
    (INCH / CELL / scale).power(0.6).clamp(0.7, 3.5)
}

/// The distance from the shore of the open water, which leaves dry land for roads and features.
fn lake(country: &Country, courses: &mut Windings, grounds: &[(Point, f64)]) -> Option<Field> {
    let mut lake = mass::extent(country, Terrain::Water)?;
    courses.roads.iter().for_each(|road| lake.lower_along(road, FAR, |_| mass::causeway(country)));
    grounds.iter().for_each(|&(at, radius)| lake.lower_along(&[at, at], FAR, |_| radius + 2.0));
    courses.rivers.iter_mut().for_each(|river| water::flare(river, &lake, country));
    Some(lake)
}

fn make_way(country: &mut Country, courses: &Windings) {
    // Every third point is near enough, at a third of the cost.
    let thinned = |points: &[Point]| points.iter().step_by(3).chain(points.last()).copied().collect::<Vec<_>>();
    for river in &courses.rivers {
        let half = |index: usize| river.halves[(3 * index).min(river.halves.len() - 1)];
        country.clear.lower_along(&thinned(&river.points), FAR, |index| half(index) + VERGE);
    }
    let road_half = country.road_half();
    courses.roads.iter().for_each(|road| country.clear.lower_along(&thinned(road), FAR, |_| road_half + VERGE));
    if !country.land.courses.is_empty() {
        country.fix_clear_at_seams();
    }
}

fn build_on(country: &mut Country, grounds: &[(Point, f64)]) {
    if !grounds.is_empty() {
        country.unbuilt = (country.manner == Manner::Rich).then(|| country.clear.clone());
        grounds.iter().for_each(|&(at, radius)| country.clear.lower_along(&[at, at], FAR, |_| radius));
        country.fix_clear_at_seams();
    }
}

/// The layers terrain and symbols.
fn paint_masses(country: &Country) -> (Scene, Scene) {
    let (mut ground, mut regions, mut art, base) = (Scene::new(), Scene::new(), Massing::default(), country.seams.base);
    ground.fill(country.bounds, ground_colour(country, base));
    let mut dry: Vec<Terrain> = Terrain::ALL.iter().copied().filter(|&terrain| terrain != Terrain::Water).collect();
    dry.retain(|_| country.land.cells.iter().any(|cell| cell.bare.is_none()));
    dry.order_by_key(|&terrain| look_of(terrain).rank);
    for mass in dry.into_iter().filter_map(|terrain| Mass::of(country, terrain)) {
        if country.theme.is_coloured() && (mass.terrain != Terrain::Plains || base != Terrain::Plains) {
            paint_ground(&mass, &mut ground);
        }
        grid::regions(&mass, &mut regions);
        match country.manner {
            Manner::Rich => (look_of(mass.terrain).paint)(&mass, &mut art),
            Manner::Crayon => (look_of(mass.terrain).outline)(&mass, &mut art),
            Manner::Plain => plain::paint(&mass, &mut art),
        }
    }
    ground.append(regions);
    // A colouring page's cells go under its marks, and bare ground goes over the tints of what it replaces.
    if country.theme.is_coloured() {
        ground.append(std::mem::take(&mut art.relief));
    }
    grid::cells(country, &mut ground);
    ground.append(art.relief);
    (ground, art.symbols)
}

fn paint_ground(mass: &Mass, scene: &mut Scene) {
    let country = mass.country;
    stack(scene, &mass.windows_to(1.0), |window| {
        let inside = mass.inside.resampled(window.mesh(survey::STEP));
        // A little too large, so that no hairline shows between neighbours.
        vec![Shape::filled(rounded(&inside, -0.7), ground_colour(country, mass.terrain))]
    });
}

/// What shows between a terrain's marks, and round its edge.
fn ground_colour(country: &Country, terrain: Terrain) -> Colour {
    let is_covered = |terrain: Terrain| terrain.is_wooded() || terrain == Terrain::Water;
    let open = if is_covered(country.seams.base) { Terrain::Plains } else { country.seams.base };
    if country.manner == Manner::Plain {
        return country.plain_ground(if terrain == Terrain::Water { open } else { terrain });
    }
    let (own, open) = (country.tones(terrain).ground, country.tones(open).ground);
    match terrain {
        _ if terrain.is_wooded() => open.mix(own, 0.3),
        Terrain::Water => open,
        _ => own,
    }
}
