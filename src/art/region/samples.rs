//! For the legend: a sample of each thing that is on a map.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{FULL_ART_HEX, OwnFeature, OwnTerrain, RegionView, Tag, TagKind, has_full_art, land, overlays};
use crate::art::colouring::{self, FINE_HEX, PICTURE_RADIUS};
use crate::art::features::{self, Grounds};
use crate::art::looks::look_of;
use crate::art::scenery::{self, Easel};
use crate::art::sketch::placed;
use crate::art::small_terrain::{self, Brush, MODELLED_HEX};
use crate::art::terrain::{self, CellShape, Land, LandCell};
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, Point, Rect, Size, Vec2, pairs, pose};
use crate::base::{Colour, Seed};
use crate::model::region::{Ground, Region, Site};
use crate::model::tile::CELL;
use crate::model::{Course, Feature, Terrain, Way};
use crate::scene::theme::land::{IS_FOR_CRAYONS, IS_PICTURED};
use crate::scene::{Group, Item};
use crate::scene::{Path, Scene, Stroke, Symbol, Theme};

pub const SAMPLE: Size = Size::new(23.1, 20.0);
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
    Tag(TagKind),
}

impl Sample {
    pub fn all_on<'a>(map: &'a Region, tags: &[Tag]) -> impl Iterator<Item = Self> + use<'a> {
        let grounds: BTreeSet<&Ground> = map.sites().filter_map(|(_, site)| site.ground.as_ref()).collect();
        let features = map.sites().filter_map(|(_, site)| site.feature.filter(|_| site.symbol.is_none()));
        let features = BTreeSet::from_iter(features.chain(tags.iter().filter_map(|tag| tag.symbol(map))));
        let tags = BTreeSet::from_iter(tags.iter().map(|tag| tag.kind));
        let symbols = BTreeSet::from_iter(map.sites().filter_map(|(_, site)| site.symbol.clone()));
        let major = [Way::River, Way::Road].into_iter().filter_map(|way| Some((map.courses_of(way).next()?, 0)));
        let ways = major.chain(overlays::minor_ways(map).zip(0..MOST_MINOR_WAYS));
        (grounds.into_iter().cloned().map(Self::Ground))
            .chain(ways.map(|(course, number)| Self::Way(course.along([]), number)))
            .chain(features.into_iter().map(Self::Feature))
            .chain(symbols.into_iter().map(Self::Symbol))
            .chain(tags.into_iter().map(Self::Tag))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Ground(ground) => ground.name(),
            Self::Feature(feature) => feature.name(),
            Self::Symbol(name) => name,
            Self::Way(course, _) => course.way.name(),
            Self::Tag(kind) => kind.meaning(),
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
        let is_full = has_full_art(view, hex, theme);
        let (frame, mut scene) =
            (Path::polygon(&land::cell_shape(view).corners(Point::ZERO, across(view))), Scene::new());
        let edge = Stroke::new(theme.ink(), 0.4).sharp();
        match *self {
            Self::Ground(Ground::Known(terrain)) => {
                scene.clipped(ground(terrain, view, hex, theme), frame.clone());
                scene.stroke(frame, edge);
            }
            Self::Ground(ref own @ Ground::Own(ref name)) => {
                let site = Site { ground: Some(own.clone()), ..Site::default() };
                scene.fill_and_stroke(frame, land::bare_colour(&site, terrains, theme).unwrap_or(Colour::WHITE), edge);
                for terrain in terrains.iter().filter(|terrain| terrain.name == *name) {
                    scene.place(&overlays::symbol(terrain, theme), Affine::scale(0.2));
                }
            }
            Self::Tag(kind) => kind.sample(&mut scene, theme),
            Self::Feature(feature) if colouring::has_picture(feature, hex, theme) => {
                let scale = 10.5 / PICTURE_RADIUS;
                scene.place(
                    colouring::pictures(feature, PICTURE_RADIUS, 2.6, theme, scale).variant(0),
                    Affine::scale(scale),
                );
            }
            Self::Feature(feature)
                if scenery::has_place_for_plan(feature, hex) || !is_full && scenery::has_place(feature, hex) =>
            {
                scene.place(&Easel::in_points(theme).places(feature, 11.0, 0.0)[0], Affine::translate((0.0, 0.8)));
            }
            Self::Feature(feature) if is_full && hex >= FULL_ART_HEX => {
                let plan = features::draw(feature, theme, &Grounds::default(), &mut Seed::new("legend").dice("plan"));
                [plan.below, plan.above].into_iter().for_each(|part| scene.add(part, Affine::scale(9.8 / plan.radius)));
            }
            Self::Feature(feature) => {
                scene.place(&features::mark(feature, theme), pose(Point::ZERO, 0.0, 8.0 / features::MARK_RADIUS))
            }
            Self::Symbol(ref name) => {
                scene.place(&features::mark(Feature::Marker, theme), Affine::scale(8.4 / features::MARK_RADIUS));
                symbols.iter().filter(|own| own.name == *name).for_each(|own| own.draw(&mut scene, Point::ZERO, 7.5));
            }
            Self::Way(ref course, number) => {
                let way = way(course, number, is_full, hex.clamp(13.0, 36.0) / CELL, theme);
                scene.clipped(way, Rect::from_center_size(Point::ZERO, SAMPLE));
            }
        }
        // As a symbol, it is stored once for all the sheets of a poster.
        placed(&Symbol::new(scene), Affine::IDENTITY)
    }
}

/// From flat side to flat side of a terrain's sample, which is a hex.
fn across(view: &RegionView) -> f64 {
    SAMPLE.height * if land::cell_shape(view) == CellShape::FlatHexes { 1.0 } else { 0.9 }
}

/// By the map's own painter, for the smallest hexes that take the map's marks.
fn ground(terrain: Terrain, view: &RegionView, hex: f64, theme: &Theme) -> Scene {
    let (is_full, across) = (has_full_art(view, hex, theme), across(view));
    let drawn = match hex {
        _ if !is_full && hex < FINE_HEX => FINE_HEX - 0.1,
        _ if is_full || hex >= MODELLED_HEX && !theme.of(IS_PICTURED) && !theme.has_plain_hex_maps() => MODELLED_HEX,
        _ => across,
    };
    let (shape, scale) = (land::cell_shape(view), drawn / CELL);
    let hexes = Hex::ORIGIN.neighbours().into_iter().chain([Hex::ORIGIN]);
    let cells = hexes.map(|hex| LandCell::new(view.map.grid.upright() * hex.centre(CELL), terrain)).collect();
    // Pictures keep to their own hexes, and in black ink so do the marks of a land with a grid.
    let is_by_hex = !is_full && theme.of(IS_PICTURED);
    let land = Land { shape, grid: is_by_hex, ..Land::sample(land::seed(), cells) };
    let paint = if is_full { terrain::draw } else { small_terrain::draw };
    let picture = only(&["terrain", "water", "symbols"], &paint(&land, theme, scale)).transformed(Affine::scale(scale));
    let middle = if is_by_hex { Point::ZERO } else { sample_middle(terrain, &picture, SAMPLE, scale, theme) };
    let picture = picture.within(Rect::from_center_size(middle, SAMPLE));
    picture.transformed(Affine::scale((across / drawn).max(1.0)) * Affine::translate(-middle.to_vec2()))
}

fn way(like: &Course, number: usize, is_full: bool, scale: f64, theme: &Theme) -> Scene {
    let (mut land, mut scene) = (Land::sample(land::seed(), Vec::new()), Scene::new());
    let stops = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|x| Point::new(x * CELL, 0.0));
    if like.way.is_minor() {
        overlays::draw_path(&mut scene, Path::polyline(&stops), like, number, Brush::new(&land, theme, scale));
    } else {
        land.courses.push(Course { flows: vec![FLOW; 5], ..like.along(stops) });
    }
    let paint = if is_full { terrain::draw } else { small_terrain::draw };
    scene.append(only(&["water", "roads"], &paint(&land, theme, scale)));
    let off_level = scene.within(Rect::new(-1.0, -CELL, 1.0, CELL)).bounds().center().y;
    scene.transformed(Affine::scale(scale) * Affine::translate((0.0, -off_level)))
}

/// Some layers of a picture, without their names.
fn only(layers: &[&str], picture: &Scene) -> Scene {
    let mut scene = Scene::new();
    for item in picture.items() {
        if let Item::Group(group) = item
            && group.layer.is_some_and(|name| layers.contains(&name))
        {
            scene.group(Group { layer: None, ..Group::clone(group) });
        }
    }
    scene
}

/// Where to take a sample of this size, from a picture in points of which a unit of land takes `scale`. Of a sparse
/// terrain, it is the place near the origin that shows most marks.
fn sample_middle(terrain: Terrain, picture: &Scene, size: Size, scale: f64, theme: &Theme) -> Point {
    let marks = marks(picture, Affine::IDENTITY);
    if theme.of(IS_FOR_CRAYONS) {
        let near =
            marks.into_iter().filter(|mark| mark.to_vec2().length() < 0.8 * CELL * scale && !terrain.is_upland());
        return near.min_by(|a, b| a.to_vec2().hypot2().total_cmp(&b.to_vec2().hypot2())).unwrap_or_default();
    }
    if !look_of(terrain).is_sparse || theme.is_plain() {
        return Point::ZERO;
    }
    let places = pairs(-2..=2, -2..=2).map(|(x, y)| (Vec2::new(x.into(), y.into()) * 15.0 * scale).to_point());
    let shown = |place| marks.iter().filter(|&&mark| Rect::from_center_size(place, size * 0.6).contains(mark)).count();
    places.max_by_key(|&place| shown(place)).unwrap_or_default()
}

fn marks(scene: &Scene, transform: Affine) -> Vec<Point> {
    let of_item = |item: &Item| match item {
        Item::Group(group) => marks(&group.scene, transform * group.transform),
        Item::Instance(_, place) => vec![transform * place.translation().to_point()],
        _ => Vec::new(),
    };
    scene.items().flat_map(of_item).collect()
}
