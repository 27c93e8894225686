//! For the legend: a sample of each thing that is on a map.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{OwnFeature, OwnTerrain, RegionView, has_full_art, land, overlays};
use crate::art::features::{self, Grounds};
use crate::art::sketch::placed;
use crate::art::small_terrain::{self, Brush};
use crate::art::swatch::sample_middle;
use crate::art::terrain::{Land, LandCell};
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, Point, Rect, Size, pose};
use crate::base::{Colour, Seed};
use crate::model::region::{Ground, Region, Site};
use crate::model::tile::CELL;
use crate::model::{Course, Feature, Terrain, Way};
use crate::scene::theme::land::HEXES_STAND_APART;
use crate::scene::{Path, Scene, Stroke, Symbol, Theme};

pub const SAMPLE: Size = Size::new(22.0, 14.0);
/// Of a file's own kinds of path, no more than these are listed.
const MOST_MINOR_WAYS: usize = 12;
/// The flow of a river of middling width.
const FLOW: f64 = 6.5536;

pub enum Sample {
    Ground(Ground),
    Feature(Feature),
    /// One of the user's `symbols`.
    Symbol(Arc<str>),
    /// A course with no stops, and its number among the minor ways.
    Way(Course, usize),
}

impl Sample {
    pub fn all_on(map: &Region) -> impl Iterator<Item = Self> {
        let grounds: BTreeSet<&Ground> = map.sites().filter_map(|(_, site)| site.ground.as_ref()).collect();
        let features =
            BTreeSet::from_iter(map.sites().filter_map(|(_, site)| site.feature.filter(|_| site.symbol.is_none())));
        let symbols = BTreeSet::from_iter(map.sites().filter_map(|(_, site)| site.symbol.clone()));
        let major = [Way::River, Way::Road].into_iter().filter_map(|way| Some((map.courses_of(way).next()?, 0)));
        let ways = major.chain(overlays::minor_ways(map).zip(0..MOST_MINOR_WAYS));
        (grounds.into_iter().cloned().map(Self::Ground))
            .chain(ways.map(|(course, number)| Self::Way(course.along([]), number)))
            .chain(features.into_iter().map(Self::Feature))
            .chain(symbols.into_iter().map(Self::Symbol))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Ground(ground) => ground.name(),
            Self::Feature(feature) => feature.name(),
            Self::Symbol(name) => name,
            Self::Way(course, _) => course.way.name(),
        }
    }

    /// About the origin, in points, for a map with hexes of this size.
    pub fn draw(
        &self,
        view: &RegionView,
        hex: f64,
        terrains: &[OwnTerrain],
        symbols: &[OwnFeature],
        theme: &Theme,
    ) -> Scene {
        // Near the map's own, so that marks look as they do there.
        let scale = if hex < 36.0 { hex.max(13.0) } else { 30.0 } / CELL;
        let (frame, mut scene) = (Rect::from_center_size(Point::ZERO, SAMPLE), Scene::new());
        let edge = Stroke::new(theme.ink(), 0.4).sharp();
        match *self {
            Self::Ground(Ground::Known(terrain)) => {
                scene.clipped(ground(terrain, scale, theme), frame);
                scene.stroke(frame, edge);
            }
            Self::Ground(ref own @ Ground::Own(ref name)) => {
                let site = Site { ground: Some(own.clone()), ..Site::default() };
                scene.fill_and_stroke(frame, land::bare_colour(&site, terrains, theme).unwrap_or(Colour::WHITE), edge);
                for terrain in terrains.iter().filter(|terrain| terrain.name == *name) {
                    scene.place(&overlays::symbol(terrain, theme), Affine::scale(0.2));
                }
            }
            Self::Feature(feature) if has_full_art(view, hex) => {
                let plan = features::draw(feature, theme, &Grounds::default(), &mut Seed::new("legend").dice("plan"));
                [plan.below, plan.above].into_iter().for_each(|part| scene.add(part, Affine::scale(8.2 / plan.radius)));
            }
            Self::Feature(feature) => {
                scene.place(&features::mark(feature, theme), pose(Point::ZERO, 0.0, 7.0 / features::MARK_RADIUS))
            }
            Self::Symbol(ref name) => {
                scene.place(&features::mark(Feature::Marker, theme), Affine::scale(8.4 / features::MARK_RADIUS));
                symbols.iter().filter(|own| own.name == *name).for_each(|own| own.draw(&mut scene, Point::ZERO, 7.5));
            }
            Self::Way(ref course, number) => scene.clipped(way(course, number, scale, theme), frame),
        }
        // As a symbol, it is stored once for all the sheets of a poster.
        placed(&Symbol::new(scene), Affine::IDENTITY)
    }
}

fn ground(terrain: Terrain, scale: f64, theme: &Theme) -> Scene {
    let draw = |cells, scale| small_terrain::draw(&Land::sample(land::seed(), cells), theme, scale);
    if theme.of(HEXES_STAND_APART) {
        // It is shrunk to fit, but must be the mark that the map's own hexes take.
        let drawn_at = scale.clamp(0.165, small_terrain::FINE_HEX / CELL);
        return draw(vec![LandCell::new(Point::ZERO, terrain)], drawn_at).transformed(Affine::scale(0.165));
    }
    let cell = |hex: Hex| match terrain {
        // Without colour, water is known by its shore.
        Terrain::Water if hex.q < 0 => Terrain::Plains,
        // One of the full art's knolls fills a sample, and would seldom lie in the middle of it.
        Terrain::Hills if hex != Hex::ORIGIN && scale * CELL >= small_terrain::MODELLED_HEX => Terrain::Plains,
        _ => terrain,
    };
    let hexes = Hex::ORIGIN.neighbours().into_iter().chain([Hex::ORIGIN]);
    let picture = draw(hexes.map(|hex| LandCell::new(hex.centre(CELL), cell(hex))).collect(), scale);
    let middle = sample_middle(terrain, &picture, SAMPLE / scale).to_vec2();
    let shift = if terrain == Terrain::Water { 43.0 * scale - 6.0 } else { 0.0 };
    picture.transformed(Affine::translate((shift, 0.0)) * Affine::scale(scale) * Affine::translate(-middle))
}

fn way(like: &Course, number: usize, scale: f64, theme: &Theme) -> Scene {
    let (mut land, mut scene) = (Land::sample(land::seed(), Vec::new()), Scene::new());
    let stops = [-CELL, 0.0, CELL].map(|x| Point::new(x, 0.0));
    if like.way.is_minor() {
        overlays::draw_path(&mut scene, Path::polyline(&stops), like, number, Brush::new(&land, theme, scale));
    } else {
        land.courses.push(Course { flows: vec![FLOW; 3], ..like.along(stops) });
    }
    scene.append(small_terrain::draw(&land, theme, scale));
    let off_level = scene.bounds().center().y;
    scene.transformed(Affine::scale(scale) * Affine::translate((0.0, -off_level)))
}
