//! The ground of a region, whose marks give way to its rivers, ways and words.

use std::f64::consts::TAU;

use super::chart::Chart;
use super::district::District;
use super::ways::Days;
use crate::art::sketch::clipped;
use crate::art::swatch::{GROUND_SCALE, painted};
use crate::art::terrain::{CellShape, Extent, Land, LandCell};
use crate::base::Dice;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Point, Polygons, Rect, line, pairs, unit_at};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Theme};

/// Empty on a blank map.
pub fn paint(district: &District, days: &[Days], chart: &Chart, theme: &Theme) -> Scene {
    let Some(region) = district.region else { return Scene::new() };
    // Each region is painted about its own middle, which keeps the numbers in a file short.
    let (origin, seed) = (chart.centre(district.number).round().to_vec2(), chart.seed.nth(district.number));
    let to_land = Affine::scale(1.0 / GROUND_SCALE) * Affine::translate(-origin);
    let inside = Polygons::polygon(&line::simplify(&district.outline, 2.0)).transformed(to_land);
    let cells = patches(region.terrains, &inside, &mut seed.dice("patches"));
    let mut land = Land::new(seed, Extent::Map(inside.bounds()), CellShape::FlatHexes, cells);
    // The rivers close each region, and more lines would pass for ways.
    land.borders = false;
    // Woods and hills run on a little way under the map's frame.
    let framed = to_land.transform_rect_bbox(chart.land.inset(-1.0));
    let is_on_frame = |at| !framed.contains(at) && framed.inset(0.4 * CELL).contains(at);
    let clearings = clearings(district, days, theme).map(|area| to_land.transform_rect_bbox(area));
    land.clear = clearings.chain(surroundings(&inside)).filter(|area| !is_on_frame(area.center())).collect();
    clipped(painted(&land, theme).transformed(Affine::translate(origin)), Path::polygon(&district.outline))
}

fn clearings(district: &District, days: &[Days], theme: &Theme) -> impl Iterator<Item = Rect> {
    let verge = theme.of(land::CRAWL_VERGE);
    let square = move |at: Point, half: f64| Rect::from_points(at, at).inset(half + verge);
    let banks = district.shore.iter().step_by(2).map(move |&(at, half)| square(at, 0.8 * half));
    let ways = district.along_ways(4.0).map(move |at| square(at, 0.0));
    let days = days.iter().map(move |days| square(days.at, 2.5));
    let words = [square(district.hub, 0.85 * district.hub_radius + 1.0), district.label.inset(verge - 1.0)];
    banks.chain(ways).chain(days).chain(words)
}

/// Squares over what lies outside a region, where marks would only be hidden.
fn surroundings(inside: &Polygons) -> impl Iterator<Item = Rect> {
    const SIDE: f64 = 0.3 * CELL;
    let span = inside.bounds().inset(1.3 * CELL).scale_from_origin(1.0 / SIDE).expand();
    let places = pairs(span.x0 as i32..=span.x1 as i32, span.y0 as i32..=span.y1 as i32);
    let centres = places.map(|(x, y)| Point::new(f64::from(x) * SIDE, f64::from(y) * SIDE));
    centres.filter(|&at| !inside.contains(at)).map(|at| Rect::from_center_size(at, (0.7 * SIDE, 0.7 * SIDE)))
}

/// The secondary terrain lies to one side and the minor well round from it, so that each is a ragged patch.
fn patches([dominant, secondary, minor]: [Terrain; 3], inside: &Polygons, dice: &mut Dice) -> Vec<LandCell> {
    let (bearing, noise) = (dice.angle(), Noise::new(dice, 2.0 * CELL));
    let size = inside.bounds().size().max_side();
    let reach = (size / CELL) as i32 + 1;
    let hexes = pairs(-reach..=reach, -reach..=reach).map(|(q, r)| Hex::new(q, r));
    let touches =
        |hex: &Hex| hex.corners(CELL).into_iter().any(|corner| inside.contains(corner.lerp(hex.centre(CELL), 0.3)));
    let mut cells: Vec<LandCell> = hexes.filter(touches).map(|hex| LandCell::new(hex.centre(CELL), dominant)).collect();
    let (count, mut free) = (cells.len(), &mut cells[..]);
    for (terrain, count, turn) in [(secondary, count * 2 / 9, 0.0), (minor, count.div_ceil(9), 0.42)] {
        let towards = (unit_at(bearing + turn * TAU) * 0.33 * size).to_point();
        let distance = |cell: &LandCell| cell.centre.distance(towards) + 0.4 * CELL * noise.at(cell.centre);
        free.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        let (patch, rest) = free.split_at_mut(count);
        patch.iter_mut().for_each(|cell| cell.terrain = terrain);
        free = rest;
    }
    cells
}
