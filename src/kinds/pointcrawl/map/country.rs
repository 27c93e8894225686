//! The ground of each region, and the rivers between them.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::Arc;

use rayon::prelude::*;

use super::layout::{Corner, Layout};
use crate::art::terrain::{CELL, Cell, Frame, Land, Lattice, Tones};
use crate::art::{Look, Style, small_terrain};
use crate::dice::Dice;
use crate::geometry::hex::Hex;
use crate::geometry::{self, Affine, Point, Rect, Region, Vec2, line};
use crate::kinds::pointcrawl::rules::{self, Crawl};
use crate::land::Terrain;
use crate::scene::{Group, Item, Path, Scene, Stroke, Symbol};

/// The points that a unit of terrain takes.
const GROUND_SCALE: f64 = 0.35;
pub const RIVER_WIDTH: f64 = 7.0;
pub const POOL_RADIUS: f64 = 16.0;

/// The ground of each type of region. It is painted once, and each region shows it turned or mirrored, which keeps
/// the file small. Terrain has no up, so the likeness does not show.
pub struct Grounds {
    by_terrains: BTreeMap<[Terrain; 3], Arc<Symbol>>,
    /// For each region, how many before it have the same terrains.
    repeats: Vec<usize>,
}

impl Grounds {
    pub fn new(layout: &Layout, crawl: &Crawl, look: &Look) -> Self {
        let mut counts = BTreeMap::new();
        let count =
            |region: &rules::Region| *counts.entry(region.terrains).and_modify(|count| *count += 1).or_insert(0);
        let repeats = crawl.regions.iter().map(count).collect();
        let sides =
            layout.grid.numbers().map(|region| Path::polygon(&layout.outline(region)).bounds().size().max_side());
        let side = sides.fold(0.0, f64::max) / GROUND_SCALE;
        let paint = |(terrains, _): ([Terrain; 3], usize)| {
            let seed = terrains.iter().fold(layout.seed, |seed, terrain| seed.child(terrain.name()));
            let frame = Rect::from_center_size(Point::ZERO, (side, side));
            let cells = patches(terrains, frame, seed.dice("patches").angle());
            let land = Land::new(seed, Frame::Map(frame), Lattice::FlatHexes, cells);
            (terrains, Symbol::new(painted(&land, look)))
        };
        Self { by_terrains: counts.into_par_iter().map(paint).collect(), repeats }
    }

    pub fn draw(&self, scene: &mut Scene, layout: &Layout, region: &rules::Region) {
        let outline = Path::polygon(&layout.outline(region.number));
        let turn = self.repeats[region.number - 1];
        let mirror = if turn % 2 == 1 { Affine::FLIP_X } else { Affine::IDENTITY };
        let angle = ((turn + turn / 4) % 4) as f64 * TAU / 4.0;
        let mut ground = Scene::new();
        ground
            .place(&self.by_terrains[&region.terrains], geometry::pose(outline.bounds().center(), angle, 1.0) * mirror);
        scene.clipped(ground, outline);
    }
}

/// Many of these go into one layer of the map, so the painter's own layers lose their names.
pub fn painted(land: &Land, look: &Look) -> Scene {
    let mut scene = Scene::new();
    for item in small_terrain::draw(land, look, GROUND_SCALE).items() {
        if let Item::Group(layer) = item {
            scene.group(Group {
                layer: None,
                transform: Affine::scale(GROUND_SCALE) * layer.transform,
                ..Group::clone(layer)
            });
        }
    }
    scene
}

/// The secondary terrain lies towards `bearing` and the minor well round from it, so that each is one patch.
fn patches([dominant, secondary, minor]: [Terrain; 3], frame: Rect, bearing: f64) -> Vec<Cell> {
    let reach = (frame.width() / CELL) as i32 + 1;
    let hexes = (-reach..=reach).flat_map(|q| (-reach..=reach).map(move |r| Hex::new(q, r).centre(CELL)));
    let centres = hexes.filter(|&centre| frame.inset(0.3 * CELL).contains(centre));
    let mut cells: Vec<Cell> = centres.map(|centre| Cell::new(centre, dominant)).collect();
    let (count, mut free) = (cells.len(), &mut cells[..]);
    for (terrain, count, turn) in [(secondary, count / 5, 0.0), (minor, count.div_ceil(15), 0.45)] {
        let towards = geometry::pose(Point::ZERO, bearing + turn * TAU, 1.0) * Point::new(0.36 * frame.width(), 0.0);
        let distance = |cell: &Cell| cell.centre.distance_squared(towards);
        free.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        let (patch, rest) = free.split_at_mut(count);
        patch.iter_mut().for_each(|cell| cell.terrain = terrain);
        free = rest;
    }
    cells
}

pub fn rivers(layout: &Layout, look: &Look) -> Scene {
    let (mut waters, grid) = (Vec::new(), layout.grid);
    for corner in (0..=grid.columns).flat_map(|x| (0..=grid.rows).map(move |y| (x, y))) {
        let onward = [(corner.0 + 1, corner.1), (corner.0, corner.1 + 1)].into_iter();
        let borders = onward.filter(|to| to.0 <= grid.columns && to.1 <= grid.rows);
        waters.extend(borders.filter(|&to| layout.has_river(corner, to)).map(|to| river(layout, corner, to)));
        waters.extend(has_pool(layout, corner).then(|| pool(layout, corner)));
    }
    let (water, tones) = (Region::union_all(&waters), Tones::river(look));
    let mut scene = Scene::new();
    scene.fill(&water, tones.ground);
    if look.style == Style::Bw {
        let mut ruled = Scene::new();
        ruled.stroke(ruling(water.bounds()), Stroke::new(tones.line, 0.25));
        scene.clipped(ruled, &water);
    }
    scene.stroke(&water, Stroke::new(tones.line, if look.is_coloured() { 0.6 } else { 0.9 }));
    scene
}

/// Slanting lines, which tell water from land where there is no colour.
fn ruling(area: Rect) -> Path {
    const PITCH: f64 = 2.6;
    let mut lines = Path::new();
    for step in 0..((area.width() + area.height()) / PITCH) as u32 {
        let x = area.x0 + f64::from(step) * PITCH;
        lines.add_polyline(&[Point::new(x, area.y0), Point::new(x - area.height(), area.y1)]);
    }
    lines
}

/// Diagonal paths cross there.
fn has_pool(layout: &Layout, (x, y): Corner) -> bool {
    layout.has_river((x, y), (x + 1, y)) && layout.has_river((x, y), (x, y + 1))
}

/// It widens towards a pool, and runs on past the side of the map.
fn river(layout: &Layout, from: Corner, to: Corner) -> Region {
    let mut course = layout.border(from, to);
    let last = course.len() - 1;
    let (before, after) = (course[0] + (course[0] - course[1]), course[last] + (course[last] - course[last - 1]));
    course.insert(0, before);
    course.push(after);
    let phase = layout.seed.at(from.0 + to.0, from.1 + to.1).dice("width").angle();
    let reach = |index: usize| {
        let share = index as f64 / (course.len() - 1) as f64;
        let mouth =
            |corner, away: f64| if has_pool(layout, corner) { (1.0 - away / 0.28).max(0.0).powi(2) } else { 0.0 };
        let swell = 1.0 + 0.14 * libm::sin(phase + 11.0 * share) + 2.6 * (mouth(from, share) + mouth(to, 1.0 - share));
        let half = swell * RIVER_WIDTH * layout.scale() / 2.0;
        (half, half)
    };
    Region::polygon(&line::ribbon(&course, reach))
}

fn pool(layout: &Layout, corner: Corner) -> Region {
    let mut dice = layout.seed.at(corner.0, corner.1).dice("pool");
    Region::polygon(&blot(layout.corner(corner), POOL_RADIUS * layout.scale(), &mut dice))
}

/// An uneven round.
pub fn blot(centre: Point, radius: f64, dice: &mut Dice) -> Vec<Point> {
    let phases = [dice.angle(), dice.angle()];
    let edge = |step: u32| {
        let angle = f64::from(step) * TAU / 36.0;
        let swell = 1.0 + 0.06 * libm::sin(2.0 * angle + phases[0]) + 0.04 * libm::sin(5.0 * angle + phases[1]);
        let (sin, cos) = libm::sincos(angle);
        centre + Vec2::new(cos, sin) * swell * radius
    };
    (0..36).map(edge).collect()
}
