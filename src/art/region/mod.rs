//! Draws a map: its land by one of the terrain painters, then all that only maps have.

mod labels;
mod land;
pub mod margins;
mod overlays;
mod reach;
pub mod samples;
mod tags;
mod view;

use std::sync::Arc;

pub use self::labels::{Labels, Numbers};
pub use self::reach::ground_reach;
pub use self::tags::{Tag, TagKind};
pub use self::view::RegionView;
use super::colouring::{self, PICTURE_RADIUS};
use super::small_terrain::{self, Brush};
use super::terrain::{self, Land, MOST_IN_FULL_ART};
use super::{features, scenery};
use crate::base::Colour;
use crate::base::geometry::{Affine, INCH, Point, Rect, line};
use crate::model::Feature;
use crate::model::region::Notation;
use crate::model::tile::CELL;
use crate::scene::theme::land::{IS_FOR_CRAYONS, IS_PICTURED};
use crate::scene::thumbnail::Thumbnail;
use crate::scene::{Path, Picture, Scene, Stroke, Theme};

/// Hexes of this size and more get the full art, unless the style has pictures for them.
const FULL_ART_HEX: f64 = 0.6 * INCH;

pub fn has_full_art(view: &RegionView, hex: f64, theme: &Theme) -> bool {
    // Only the full art has a landscape to colour in.
    let least = if theme.of(IS_PICTURED) { scenery::SMALLEST_PLANNED_HEX } else { FULL_ART_HEX };
    let has_room = hex >= least - 1e-6 && view.map.area.count() <= MOST_IN_FULL_ART;
    !theme.has_plain_hex_maps() && (has_room || theme.of(IS_FOR_CRAYONS))
}

/// In points: how far a feature reaches from the centre of its hex.
fn feature_reach(view: &RegionView, hex: f64, feature: Feature, theme: &Theme) -> f64 {
    let reach = match has_full_art(view, hex, theme) {
        _ if colouring::has_picture(feature, hex, theme) => PICTURE_RADIUS,
        true if scenery::has_place_for_plan(feature, hex) => scenery::place_radius(feature, theme),
        true => features::design(feature).reach,
        false => small_terrain::mark_radius(feature, hex / CELL, theme),
    };
    reach * hex / CELL
}

/// What a map may show besides the region itself.
#[derive(Clone, Copy)]
pub struct Extras<'a> {
    pub terrains: &'a [OwnTerrain],
    pub symbols: &'a [OwnFeature],
    /// Printed in each hex.
    pub numbers: Option<Notation>,
    /// Given to each hex's shape in SVG.
    pub ids: Option<Notation>,
}

/// `hex` is the size of a hex in points.
pub fn map(view: &RegionView, hex: f64, labels: &Labels, extras: Extras, theme: &Theme) -> Scene {
    window(view, hex, view.size(hex).to_rect().inset(hex), labels, extras, theme)
}

/// In hexes: how far from a hex's centre a change to its terrain, its feature or a road through it can show. A name
/// that must make way for a feature or a shore may move from further off.
pub const EDIT_REACH: f64 = 2.6;

/// A part of the [`map`], as it is there. What lies outside `shown` may be wrong.
pub fn window(view: &RegionView, hex: f64, shown: Rect, labels: &Labels, extras: Extras, theme: &Theme) -> Scene {
    let (scale, to_piece) = (hex / CELL, view.to_piece(hex) * Affine::scale(1.0 / CELL));
    let to_land = |area: Rect| to_piece.inverse().transform_rect_bbox(area);
    let (part, context) = (to_land(shown).inset(CELL), to_land(shown).inset(Land::CONTEXT));
    let mut land = land::describe(view, to_land(shown), extras.terrains, theme, extras.ids);
    for (tag, symbol) in labels.tags.iter().filter_map(|(tag, _)| Some((tag, tag.symbol(&view.map)?))) {
        let centre = land::centre(view, tag.cell);
        land.cells.iter_mut().filter(|cell| cell.centre == centre).for_each(|cell| cell.feature = Some(symbol));
    }
    let numbers = extras.numbers.map(|notation| Numbers::new(view, hex, notation));
    land.names = labels.boxes().map(to_land).filter(|name| name.overlaps(context)).collect();
    let is_full = has_full_art(view, hex, theme);
    if let Some(numbers) = numbers.filter(|_| !is_full && (theme.has_plain_hex_maps() || theme.of(IS_PICTURED))) {
        let number = |(cell, _)| to_land(numbers.place(view.centre(cell, hex), labels));
        land.names.extend(view.sites_in(part.inset(2.0 * CELL)).map(number));
    }
    let mut scene = if is_full { terrain::draw(&land, theme, scale) } else { small_terrain::draw(&land, theme, scale) };

    let brush = Brush::new(&land, theme, scale);
    scene.layer("own symbols", overlays::symbols(view, part, extras.terrains, brush, theme));
    scene.layer("paths", overlays::paths(view, brush));
    let marker = feature_reach(view, hex, Feature::Marker, theme) / scale;
    scene.layer("own features", overlays::own_features(view, part, extras.symbols, marker));
    scene.layer("unexplored", overlays::unexplored(view, part, brush));
    let (mut scene, [mut names, text]) = (scene.transformed(to_piece), labels.draw(shown, theme));
    if labels::lie_on_grid(theme) {
        scene.insert_under("grid", "halos", std::mem::take(&mut names));
    }
    names.append(text);
    scene.layer("border", border(view, hex, theme));
    if let Some(numbers) = numbers {
        scene.layer("numbers", numbers.draw(view, hex, part, labels, theme));
    }
    scene.layer("labels", names);
    if !labels.tags.is_empty() {
        let mut key = Scene::new();
        labels.tags.iter().for_each(|(tag, _)| tag.draw(&mut key, view, hex, theme));
        scene.layer("key", key);
    }
    scene.within(shown)
}

/// Its ground alone, for a map so large that its overview could show no mark.
pub fn overview(view: &RegionView, hex: f64, terrains: &[OwnTerrain], theme: &Theme) -> Scene {
    let land = land::describe(view, Land::EVERYWHERE, terrains, theme, None);
    let mut scene = Scene::new();
    scene.add(small_terrain::overview(&land, theme, 0.01), view.to_piece(hex) * Affine::scale(1.0 / CELL));
    scene
}

/// In short lengths, for a poster's sake. The outer half of the line is cut away with all else outside the map.
fn border(view: &RegionView, hex: f64, theme: &Theme) -> Scene {
    let mut scene = Scene::new();
    let pen = Stroke::new(theme.ink(), (hex / 22.0).clamp(1.0, 2.0));
    for corners in view.borders(hex) {
        line::pieces(&line::closed(&corners), 60).for_each(|piece| scene.stroke(Path::polyline(piece), pen.clone()));
    }
    scene
}

pub struct OwnTerrain {
    pub name: Arc<str>,
    pub colour: Colour,
    pub symbol: Option<Picture>,
}

/// One of the user's `symbols`.
pub struct OwnFeature {
    pub name: Arc<str>,
    picture: Picture,
}

impl OwnFeature {
    /// A pale picture would be lost on its disc, and becomes its negative.
    pub fn new(name: &str, picture: Picture) -> Self {
        Self {
            name: name.into(),
            picture: if Thumbnail::of(&picture).is_pale() { picture.inverted() } else { picture },
        }
    }

    /// As large as suits a disc.
    fn draw(&self, scene: &mut Scene, centre: Point, radius: f64) {
        let size = self.picture.size * (1.8 * radius / self.picture.size.to_vec2().length());
        scene.place(&self.picture.symbol, self.picture.stretch(Rect::from_center_size(centre, size)));
    }
}
