//! A [`Land`] of hexes too small for the full art, in the same colours and at a small part of the cost.
//!
//! Masses are outlined hex by hex and strewn with shared marks. A large map is painted in square tracts, so that a
//! page of a poster takes only those that it touches. All that is random depends on place alone, so tracts agree.

mod grid;
mod ground;
mod hems;
pub(super) mod inked;
mod ridges;
mod shore;
pub(super) mod strewing;
mod tract;
mod upright;
mod ways;

use self::strewing::Seedbag;
use self::tract::Tract;
use self::ways::{Obstacles, WayArt};
use super::colouring::{self, FINE_HEX, PICTURE_RADIUS};
use super::features;
use super::scenery::{self, Easel};
use super::sketch::layered;
use super::terrain::{self, Land, LandCell, MOST_IN_FULL_ART, Stamps, THINNEST_LINE};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::scatter::Chances;
use crate::base::geometry::{Point, Vec2, pose};
use crate::base::threads;
use crate::model::tile::CELL;
use crate::model::{Feature, Terrain};
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Theme, Tones};
use std::collections::BTreeMap;

/// In points: from this size on, hills and mountains have room for the full art's.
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
    /// One symbol to a hex. A colouring page has no other way here.
    is_plain: bool,
    /// The land is drawn from the side.
    pub is_upright: bool,
    noise: Noise,
    chances: Chances,
}

impl<'a> Brush<'a> {
    pub fn new(land: &Land, theme: &'a Theme, scale: f64) -> Self {
        let is_plain = theme.is_plain() || theme.of(land::IS_FOR_CRAYONS);
        let is_pictured = theme.of(land::IS_PICTURED) && !is_plain && scale * CELL >= FINE_HEX;
        let has_room = scale * CELL >= MODELLED_HEX && land.hexes() <= MOST_IN_FULL_ART;
        Self {
            theme,
            scale,
            zoom: libm::pow(0.72 / scale, 0.55),
            models_relief: has_room && !is_pictured && !is_plain,
            is_upright: is_pictured || theme.of(land::IS_FOR_CRAYONS),
            is_plain,
            chances: Chances::new(&mut land.seed.dice("hexes")),
            noise: Noise::new(&mut land.seed.dice("small terrain"), 1.5),
        }
    }

    fn is_fine(self) -> bool {
        self.scale * CELL >= FINE_HEX
    }

    /// Smaller hexes have a wave each instead.
    fn rules_water(self) -> bool {
        self.theme.of(land::RULES_WATER) && self.is_fine() && !self.is_plain
    }

    /// How much wider than on the sheet a picture's lines are. In large hexes they grow less than it does.
    fn picture_weight(self) -> f64 {
        (0.34 / self.scale).sqrt().min(1.0)
    }

    /// A width on paper, in units.
    fn points(self, width: f64) -> f64 {
        width.max(THINNEST_LINE) / self.scale
    }

    /// The same for a line that grows a little with the hexes. `width` is right for those of half an inch.
    pub fn weight(self, width: f64) -> f64 {
        self.points(width * (self.scale / 0.36).sqrt().min(1.2))
    }

    /// A mark whose `size` is right for one-inch hexes.
    pub fn stamps(self, name: &str, size: f64, tones: Tones) -> Stamps {
        Stamps::new(name, size * self.zoom, tones, self.theme, self.scale)
    }

    /// Small ones, to stand on another terrain.
    pub fn trees(self) -> Stamps {
        let tones = Tones::of(Terrain::Forest, self.theme);
        match self.is_upright {
            true => Stamps::weighted(
                upright::name(Terrain::Forest, self).as_str(),
                (if self.is_plain { 0.27 } else { 0.62 }, 0.7),
                tones,
                self.theme,
                self.scale,
            ),
            false => self.stamps("tree", 1.3, tones),
        }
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

/// What one tract adds to the picture, from the bottom up.
#[derive(Default)]
struct Coats {
    ground: Scene,
    stains: Scene,
    slopes: Scene,
    relief: Scene,
    drifts: Scene,
    coast: Scene,
    sea: Scene,
    rims: Scene,
    plants: Scene,
    grid: Scene,
}

/// How far a feature's mark reaches, when a unit takes `scale` points.
pub fn mark_radius(feature: Feature, scale: f64, theme: &Theme) -> f64 {
    if colouring::has_picture(feature, scale * CELL, theme) {
        return PICTURE_RADIUS;
    }
    if scenery::has_place(feature, scale * CELL) {
        return scenery::place_radius(feature, theme);
    }
    (features::design(feature).mark_size * (19.0 * libm::pow(0.72 / scale, 0.42)).max(24.0)).min(46.0)
}

/// The same layers as [`super::terrain::draw`] gives, for a land of hexes whose origin is the centre of one.
pub fn draw(land: &Land, theme: &Theme, scale: f64) -> Scene {
    let brush = Brush::new(land, theme, scale);
    let ways = WayArt::new(land, brush);
    let obstacles = Obstacles::new(land, &ways, brush);
    let seedbag = Seedbag::new(land, brush);
    let paint = |tract: Tract| {
        let mut coats = Coats::default();
        if !brush.is_plain && theme.of(land::BLENDS_TERRAINS) && theme.own_colour(Terrain::Hills.name()).is_none() {
            coats.drifts = ground::drifts(&tract, brush);
        }
        if land.grid {
            grid::lines(&tract, brush, &mut coats);
        }
        if theme.of(land::IS_FOR_CRAYONS) {
            shore::paint(&tract, brush, &mut coats);
            hems::paint(&tract, brush, &mut coats);
        } else {
            ground::paint(&tract, brush, &mut coats);
        }
        seedbag.sow(&tract, &obstacles, brush, &mut coats);
        if !brush.is_plain && tract.has(Terrain::Farmland) {
            coats.slopes.append(ground::fields(&tract, &obstacles, brush));
        }
        if !brush.is_plain && !brush.is_upright && !brush.models_relief {
            coats.relief.append(ridges::draw(&tract, &obstacles, brush));
        }
        coats
    };
    let (mut tracts, modelled): (Vec<Coats>, _) =
        threads::join(|| threads::map(Tract::split(land), paint), || modelled_relief(land, &ways, brush));
    let mut gather = |coat: fn(&mut Coats) -> &mut Scene| {
        let mut scene = Scene::new();
        tracts.iter_mut().for_each(|coats| scene.add(std::mem::take(coat(coats)), Default::default()));
        scene
    };
    let (ground, stains) = (gather(|coats| &mut coats.ground), gather(|coats| &mut coats.stains));
    let (slopes, relief) = (gather(|coats| &mut coats.slopes), gather(|coats| &mut coats.relief));
    let mut layers = [
        (
            "terrain",
            vec![
                ground,
                grid::named_hexes(land, theme),
                stains,
                slopes,
                relief,
                modelled,
                gather(|coats| &mut coats.drifts),
            ],
        ),
        ("water", vec![gather(|coats| &mut coats.coast), ways.rivers(brush), gather(|coats| &mut coats.sea)]),
        ("roads", vec![ways.roads(brush)]),
        ("symbols", vec![gather(|coats| &mut coats.rims), gather(|coats| &mut coats.plants)]),
        ("grid", vec![gather(|coats| &mut coats.grid)]),
        ("features", vec![marks(land, brush)]),
    ];
    if brush.is_upright && !brush.is_plain {
        // Peaks and trees stand in front of the grid.
        layers.swap(3, 4);
    }
    layered(layers.map(|(name, coats)| {
        let mut layer = Scene::new();
        coats.into_iter().for_each(|coat| layer.append(coat));
        (name, layer)
    }))
}

/// The ground and the water alone, for a view that is too much reduced to show a mark.
pub fn overview(land: &Land, theme: &Theme, scale: f64) -> Scene {
    let brush = Brush::new(land, theme, scale);
    let mut scene = Scene::new();
    threads::map(Tract::split(land), |tract| ground::overview(&tract, brush))
        .into_iter()
        .for_each(|part| scene.append(part));
    scene
}

fn modelled_relief(land: &Land, ways: &WayArt, brush: Brush) -> Scene {
    let near = land.window.inset(2.0 * CELL);
    let modelled = [Terrain::Hills, Terrain::Mountains];
    let is_relief =
        |cell: &LandCell| cell.bare.is_none() && modelled.contains(&cell.terrain) && near.contains(cell.centre);
    if !brush.models_relief || !land.cells.iter().any(is_relief) {
        return Scene::new();
    }
    // Roads run over them, or a hex with a road would have no room to show what it is.
    terrain::relief(land, &modelled, brush.theme, brush.scale, &Vec::from_iter(ways.river_discs(brush)))
}

fn marks(land: &Land, brush: Brush) -> Scene {
    let (theme, mut scene, mut made) = (brush.theme, Scene::new(), BTreeMap::new());
    for (cell, feature) in land.cells.iter().filter_map(|cell| Some((cell, cell.feature?))) {
        let (centre, radius) = (cell.centre, mark_radius(feature, brush.scale, theme));
        if colouring::has_picture(feature, brush.scale * CELL, theme) {
            let pictures = colouring::pictures(feature, radius, 2.7 * brush.picture_weight(), theme, brush.scale);
            scene.place(pictures.pick(&mut brush.chances.at(centre)), pose(centre, 0.0, 1.0));
            continue;
        }
        if scenery::has_place(feature, brush.scale * CELL) {
            let easel = Easel { theme, scale: brush.scale };
            let places =
                made.entry(feature).or_insert_with(|| easel.places(feature, radius, theme.of(land::PLACE_HALO)));
            scene.place(brush.chances.at(centre).pick(places), pose(centre, 0.0, 1.0));
            continue;
        }
        // Hills and mountains run on beneath it.
        if brush.models_relief && cell.bare.is_none() && cell.terrain.is_upland() && !feature.is_crossing() {
            scene.fill(Path::circle(centre, radius + brush.weight(0.6)), Tones::of(cell.terrain, theme).light);
        }
        let marks = made.entry(feature).or_insert_with(|| features::marks(feature, theme));
        scene.place(
            &marks[brush.chances.at(centre).below(marks.len())],
            pose(centre, 0.0, radius / features::MARK_RADIUS),
        );
    }
    scene
}
