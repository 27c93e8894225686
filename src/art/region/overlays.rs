//! What the terrain painters do not know of: the user's terrains, wooded hills, other paths, and unexplored hexes.
//! All are in the land's units.

use std::collections::BTreeSet;
use std::f64::consts::TAU;
use std::sync::Arc;

use super::{OwnFeature, OwnTerrain, RegionView, land};
use crate::art::sketch::{add_wedge, luck, placed};
use crate::art::small_terrain::Brush;
use crate::art::ways::{Cased, Spline};
use crate::base::geometry::{Affine, Point, Rect, line, pose, unit_at};
use crate::base::{Colour, capitalised};
use crate::model::Course;
use crate::model::region::{Ground, Region};
use crate::model::tile::CELL;
use crate::scene::theme::land::{BORDER, MINOR_BAND_OPACITY, OTHER_WAYS, SCARP, TRAIL};
use crate::scene::thumbnail::Thumbnail;
use crate::scene::{Path, Scene, Shape, Stroke, Symbol, Theme, Tones, Type};

/// The side of the square that a user's picture fills.
const SYMBOL_SIDE: f64 = 62.0;

pub fn symbols(view: &RegionView, part: Rect, terrains: &[OwnTerrain], brush: Brush, theme: &Theme) -> Scene {
    let own: Vec<_> = terrains.iter().map(|terrain| (&terrain.name, symbol(terrain, theme))).collect();
    let (mut scene, mut trees) = (Scene::new(), None);
    for (cell, site) in view.sites_in(part) {
        let centre = land::centre(view, cell);
        if let (Some(Ground::Own(name)), None) = (&site.ground, site.feature) {
            let named = own.iter().filter(|own| own.0 == name);
            named.for_each(|own| scene.place(&own.1, Affine::translate(centre.to_vec2())));
        }
        if site.wooded {
            let trees = trees.get_or_insert_with(|| brush.trees());
            let [turn, variant, ..] = luck(0, cell.column, cell.row);
            for (n, angle) in [0.0, 0.07, 0.14, 0.4, 0.47, 0.7, 0.77].into_iter().enumerate() {
                let at = centre + unit_at((turn + angle) * TAU) * if n % 2 == 0 { 34.0 } else { 28.0 };
                let place = pose(at, if brush.is_upright { 0.0 } else { angle * 40.0 }, 0.85 + (n % 3) as f64 * 0.1);
                scene.place(trees.variant((variant * 9.0) as usize + n), place);
            }
        }
    }
    scene
}

/// Each on its marker, which has this radius.
pub fn own_features(view: &RegionView, part: Rect, symbols: &[OwnFeature], radius: f64) -> Scene {
    let mut scene = Scene::new();
    for (cell, name) in view.sites_in(part).filter_map(|(cell, site)| Some((cell, site.symbol.as_ref()?))) {
        let named = symbols.iter().filter(|own| own.name == *name);
        named.for_each(|own| own.draw(&mut scene, land::centre(view, cell), radius));
    }
    scene
}

/// The user's picture, or else the terrain's initials, since colour alone must not tell terrains apart.
pub fn symbol(terrain: &OwnTerrain, theme: &Theme) -> Arc<Symbol> {
    if let Some(picture) = &terrain.symbol {
        let is_lost = (!theme.is_coloured() || terrain.colour.luma() > 0.8) && Thumbnail::of(picture).is_pale();
        let picture = if is_lost { &picture.inverted() } else { picture };
        let square = Rect::from_center_size(Point::ZERO, (SYMBOL_SIDE, SYMBOL_SIDE));
        return Symbol::new(placed(&picture.symbol, picture.fit(square)));
    }
    let initials: String = terrain.name.chars().take(2).collect();
    let line = theme.fonts.line(&capitalised(&initials), Type::new(34.0).italic());
    let colour = if theme.is_coloured() { Tones::around(terrain.colour).dark } else { theme.ink() };
    let centred = Affine::translate((-line.width / 2.0, line.cap_height() / 2.0));
    Symbol::new(Shape::filled(line.outline().transformed(centred), colour).into())
}

/// The first course of each minor way on a map, which gives all of that way their colour.
pub fn minor_ways(map: &Region) -> impl Iterator<Item = &Course> {
    let mut seen = BTreeSet::new();
    map.courses.iter().filter(move |&course| course.way.is_minor() && seen.insert(&course.way))
}

pub fn paths(view: &RegionView, brush: Brush) -> Scene {
    let mut scene = Scene::new();
    for (number, first) in minor_ways(&view.map).enumerate() {
        for cells in land::lines(view, &first.way) {
            draw_path(&mut scene, Spline::alone(&land::centres(view, &cells)), first, number, brush);
        }
    }
    scene
}

/// A word of no known meaning gets the colour that it names, if any, and dashes by its `number` among the map's kinds.
pub fn draw_path(scene: &mut Scene, path: Path, like: &Course, number: usize, brush: Brush) {
    const DASHES: [&[f64]; 4] = [&[], &[7.0, 3.0], &[5.0, 2.5, 0.0, 2.5, 0.0, 2.5], &[1.5, 3.0]];
    let (theme, word) = (brush.theme, like.way.name());
    let (usual, width, dashes): (_, f64, &[f64]) = match word {
        "trail" | "track" | "path" => (TRAIL, 1.15, &[0.0, 2.4]),
        "border" | "boundary" => (BORDER, 1.2, &[5.0, 2.6, 0.0, 2.6]),
        "canyon" | "cliff" => (SCARP, 0.6, &[]),
        _ => (OTHER_WAYS[number % 4], 1.3, DASHES[number % 4]),
    };
    let named = Colour::parse(word).filter(|colour| colour.alpha == 255).map(|colour| colour.mix(theme.ink(), 0.2));
    let colour = like.tint.or(named).filter(|_| theme.is_coloured()).unwrap_or(theme.of(usual));
    let dashes: Vec<f64> = dashes.iter().map(|length| length * brush.weight(1.0)).collect();
    let line = Stroke::new(colour, brush.weight(width)).dashed(&dashes);
    let (lines, ticks) = match word {
        "canyon" => scarps(&path, &[-17.0, 17.0], brush),
        "cliff" => scarps(&path, &[-6.0], brush),
        _ => (path, Path::new()),
    };
    let band = Stroke::new(Colour::WHITE.with_opacity(theme.of(MINOR_BAND_OPACITY)), brush.weight(width + 1.3));
    Cased { band: Some(band), line }.draw(scene, lines);
    scene.fill(ticks, colour);
}

/// A line at each distance beside a path, with hachures that point towards the path.
fn scarps(path: &Path, distances: &[f64], brush: Brush) -> (Path, Path) {
    let (mut lines, mut ticks) = (Path::new(), Path::new());
    for course in line::flatten(&path.to_curve(), 0.2) {
        let points = line::resample(&course, brush.weight(2.0));
        for &distance in distances.iter().filter(|_| points.len() > 1) {
            let edge: Vec<Point> =
                (0..points.len()).map(|at| points[at] + line::normal(&points, at) * distance).collect();
            lines.add_polyline(&edge);
            for (at, &root) in edge.iter().enumerate() {
                let reach = if at % 2 == 0 { 10.0 } else { 6.0 } * -distance.signum();
                add_wedge(&mut ticks, root, root + line::normal(&points, at) * reach, brush.weight(1.0));
            }
        }
    }
    (lines, ticks)
}

/// Blank hexes for the players to fill in. They also trim whatever hangs over from the known ones.
pub fn unexplored(view: &RegionView, part: Rect, brush: Brush) -> Scene {
    let pen = Stroke::new(brush.theme.quiet_ink(), brush.weight(0.35));
    let hidden = view.sites_in(part).filter(|&(cell, _)| !view.shows(cell));
    let hexes = hidden.map(|(cell, _)| land::cell_shape(view).corners(land::centre(view, cell), CELL));
    hexes.map(|corners| Shape::new(Path::polygon(&corners), Some(Colour::WHITE), Some(pen.clone()))).collect()
}
