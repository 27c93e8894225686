//! A [`Land`] of hexes too small for the full art, in the same colours and at a small part of the cost.
//!
//! Masses are outlined hex by hex and strewn with shared marks. A large map is painted in square patches, so that a
//! page of a poster takes only those that it touches. All that is random depends on place alone, so patches agree.

mod colouring;
mod grid;
mod ground;
mod patch;
mod ridges;
mod sowing;
mod ways;

use crate::base::threads;
use xxhash_rust::xxh3::xxh3_64;

use self::patch::Tract;
use self::sowing::Seedbag;
use self::ways::{Obstacles, WayArt};
pub use self::ways::{Spline, eased};
use super::features;
use super::terrain::{self, Land, MOST_IN_FULL_ART, RELIEF, THINNEST_LINE};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Point, Vec2, pose};
use crate::model::land::Feature;
use crate::model::tile::CELL;
use crate::scene::theme::{Style, Theme};
use crate::scene::{Path, Scene};

/// In points: hexes under this take the plainer marks.
pub const FINE_HEX: f64 = 18.0;
/// From this size on, hills and mountains have room for the full art's.
pub const MODELLED_HEX: f64 = 26.0;

/// What every part of the painter needs to know.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub theme: &'a Theme,
    /// The points that a unit takes on paper.
    pub scale: f64,
    /// How much larger marks are, against their hex, than on a map of one-inch hexes.
    pub zoom: f64,
    /// Whether hills and mountains are those of the full art.
    models_relief: bool,
    noise: Noise,
}

impl<'a> Brush<'a> {
    pub fn new(land: &Land, theme: &'a Theme, scale: f64) -> Self {
        Self {
            theme,
            scale,
            zoom: libm::pow(0.72 / scale, 0.55),
            models_relief: scale * CELL >= MODELLED_HEX && land.cells.len() <= MOST_IN_FULL_ART,
            noise: Noise::new(&mut land.seed.dice("small terrain"), 1.5),
        }
    }

    fn is_fine(self) -> bool {
        self.scale * CELL >= FINE_HEX
    }

    /// A width on paper, in units.
    fn points(self, width: f64) -> f64 {
        width.max(THINNEST_LINE) / self.scale
    }

    /// The same for a line that grows a little with the hexes. `width` is right for those of half an inch.
    pub fn weight(self, width: f64) -> f64 {
        self.points(width * (self.scale / 0.36).sqrt().min(1.2))
    }

    /// With its points on a lattice too fine to see on paper, which halves the room that it takes in a file.
    fn snapped(self, path: &Path) -> Path {
        path.snapped(if self.is_fine() { 0.5 } else { 1.0 })
    }

    /// Smooth noise from about −1 to 1, with rises about `size` across. Each `number` gives other noise.
    fn sway(self, number: u64, point: Point, size: f64) -> f64 {
        self.noise.at(Point::new(point.x / size + number as f64 * 37.3, point.y / size)) * 0.4
    }

    /// Bends the plane a little, so that nothing drawn through it runs straight.
    fn warp(self, point: Point) -> Point {
        let sway = |first: u64, size| Vec2::new(self.sway(first, point, size), self.sway(first + 1, point, size));
        point + sway(0, 135.0) * 13.0 + sway(2, 52.0) * 7.0
    }

    /// The way that shadows fall. It wanders, but over many hexes, so that a range is lit as one thing.
    fn shade(self, point: Point) -> f64 {
        0.75 + self.sway(4, point, 900.0) * 0.4
    }
}

/// What one patch adds to the picture, from the bottom up.
#[derive(Default)]
struct Coats {
    ground: Scene,
    stains: Scene,
    slopes: Scene,
    relief: Scene,
    coast: Scene,
    sea: Scene,
    rims: Scene,
    plants: Scene,
    grid: Scene,
}

/// Four numbers from 0 to 1 that belong to one point of a lattice. Far cheaper than dice of its own.
pub fn luck(number: u64, x: i32, y: i32) -> [f64; 4] {
    let bits = xxh3_64(&(u128::from(number) << 64 | u128::from(x as u32) << 32 | u128::from(y as u32)).to_le_bytes());
    [0, 16, 32, 48].map(|shift| f64::from((bits >> shift) as u16) / 65_536.0)
}

/// How far a feature's mark reaches, when a unit takes `scale` points.
pub fn mark_radius(feature: Feature, scale: f64) -> f64 {
    let importance = match feature {
        Feature::City => 1.3,
        Feature::Village => 1.0,
        Feature::Town | Feature::Castle | Feature::Volcano => 1.05,
        _ => 0.92,
    };
    (importance * 19.0 * libm::pow(0.72 / scale, 0.42)).min(46.0)
}

/// The same layers as [`super::terrain::draw`] gives, for a land of hexes whose origin is the centre of one.
pub fn draw(land: &Land, theme: &Theme, scale: f64) -> Scene {
    let brush = Brush::new(land, theme, scale);
    let ways = WayArt::new(land, brush);
    let obstacles = Obstacles::new(land, &ways, brush);
    let seedbag = Seedbag::new(land, brush);
    let paint = |patch: Tract| {
        let mut coats =
            Coats { grid: if land.grid { grid::lines(&patch, brush) } else { Scene::new() }, ..Coats::default() };
        if theme.style == Style::Outline {
            colouring::paint(&patch, &obstacles, &seedbag.emblems, brush, &mut coats);
        } else {
            ground::paint(&patch, &obstacles, brush, &mut coats);
            seedbag.sow(&patch, &obstacles, brush, &mut coats);
            if !brush.models_relief {
                coats.relief.append(ridges::draw(&patch, &obstacles, brush));
            }
        }
        coats
    };
    let (mut patches, modelled): (Vec<Coats>, _) =
        threads::join(|| threads::map(Tract::split(land), paint), || modelled_relief(land, &ways, brush));
    let mut gather = |coat: fn(&mut Coats) -> &mut Scene| {
        let mut scene = Scene::new();
        patches.iter_mut().for_each(|coats| scene.add(std::mem::take(coat(coats)), Default::default()));
        scene
    };
    let layers = [
        (
            "terrain",
            vec![
                gather(|coats| &mut coats.ground),
                grid::named_hexes(land, theme),
                gather(|coats| &mut coats.stains),
                gather(|coats| &mut coats.slopes),
                gather(|coats| &mut coats.relief),
                modelled,
            ],
        ),
        ("water", vec![gather(|coats| &mut coats.coast), ways.rivers(brush), gather(|coats| &mut coats.sea)]),
        ("roads", vec![ways.roads(brush)]),
        ("symbols", vec![gather(|coats| &mut coats.rims), gather(|coats| &mut coats.plants)]),
        ("grid", vec![gather(|coats| &mut coats.grid)]),
        ("features", vec![marks(land, brush)]),
    ];
    let mut picture = Scene::new();
    for (name, coats) in layers {
        let mut layer = Scene::new();
        coats.into_iter().for_each(|coat| layer.append(coat));
        picture.layer(name, layer);
    }
    picture
}

fn modelled_relief(land: &Land, ways: &WayArt, brush: Brush) -> Scene {
    let has_any = land.cells.iter().any(|cell| cell.bare.is_none() && RELIEF.contains(&cell.terrain));
    if !(has_any && brush.models_relief) || brush.theme.style == Style::Outline {
        return Scene::new();
    }
    let taken: Vec<_> = ways.discs(brush).chain(ways::feature_discs(land, brush)).collect();
    terrain::relief(land, brush.theme, brush.scale, &taken)
}

fn marks(land: &Land, brush: Brush) -> Scene {
    let (mut scene, mut made) = (Scene::new(), std::collections::BTreeMap::new());
    for (feature, centre) in land.cells.iter().filter_map(|cell| Some((cell.feature?, cell.centre))) {
        let mark = made.entry(feature).or_insert_with(|| features::mark(feature, brush.theme));
        scene.place(mark, pose(centre, 0.0, mark_radius(feature, brush.scale) / features::MARK_RADIUS));
    }
    scene
}
