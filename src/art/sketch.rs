//! Irregular shapes, and the chance that makes them so.

use std::f64::consts::TAU;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::pen::Pen;
use crate::base::Dice;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Affine, Point, pose, unit_at};
use crate::scene::{Path, Scene, Symbol};

pub fn polar(angle: f64, radius: f64) -> Point {
    (unit_at(angle) * radius).to_point()
}

/// The corners of an oblong whose length lies along `angle`, clockwise.
pub fn oblong(centre: Point, angle: f64, length: f64, width: f64) -> [Point; 4] {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    corners.map(|(x, y)| pose(centre, angle, 1.0) * Point::new(x * length, y * width))
}

/// Corners round a centre, clockwise, each up to `roughness` of the radius nearer or further.
pub fn lump(centre: Point, radius: f64, corners: usize, roughness: f64, dice: &mut Dice) -> Vec<Point> {
    let start = dice.angle();
    let corner = |index| {
        let angle = start + (index as f64 + dice.between(-0.25, 0.25)) * TAU / corners as f64;
        centre + unit_at(angle) * radius * (1.0 + dice.between(-roughness, roughness))
    };
    (0..corners).map(corner).collect()
}

/// A closed curve through the middle of each side of a polygon.
pub fn rounded(corners: &[Point]) -> Path {
    let mut path = Path::new();
    let [first, .., last] = corners else { return path };
    path.move_to(last.midpoint(*first));
    for (corner, next) in sides(corners) {
        path.quad_to(corner, corner.midpoint(next));
    }
    path.close();
    path
}

/// Adds a hachure: a sliver that is `width` wide at its root and ends in a point.
pub fn add_wedge(path: &mut Path, root: Point, tip: Point, width: f64) {
    let across = (tip - root).turn_90() * width / 2.0 / root.distance(tip).max(1e-9);
    path.add_polygon(&[root - across, tip, root + across]);
}

/// A boulder with a flat top and one dark flank, in the roles `rock`, `rock-top` and `rock-shade`.
pub fn boulder(pen: &mut Pen, centre: Point, radius: f64, edge: f64, dice: &mut Dice) {
    let foot = lump(centre, radius, 6 + dice.below(3), 0.16, dice);
    let summit = centre.lerp(foot[5], 0.3);
    let top: Vec<Point> = foot.iter().map(|&corner| summit.lerp(corner, dice.between(0.5, 0.68))).collect();
    pen.area(Path::polygon(&foot), "rock", 0.0);
    pen.tint(Path::polygon(&[foot[0], foot[1], foot[2], foot[3], top[3], top[2], top[1], top[0]]), "rock-shade");
    pen.tint(Path::polygon(&top), "rock-top");
    let mut creases = Path::polyline(&[foot[0], top[0], top[1], top[2], top[3], foot[3]]);
    creases.add_polyline(&[top[2], foot[2]]);
    if pen.shows_detail() && !pen.theme.is_coloured() {
        let strokes = (radius / edge / 2.2).clamp(1.0, 7.0).round();
        for side in 0..3 {
            for share in (0..strokes as usize).map(|stroke| stroke as f64 / strokes) {
                creases.add_polyline(&[top[side].lerp(top[side + 1], share), foot[side].lerp(foot[side + 1], share)]);
            }
        }
    }
    if radius > 3.0 * edge {
        pen.line(creases, "ink", edge * 0.5);
    }
    pen.line(Path::polygon(&foot), "ink", edge);
}

/// A picture of named layers, from the bottom up.
pub fn layered(layers: impl IntoIterator<Item = (&'static str, Scene)>) -> Scene {
    let mut scene = Scene::new();
    layers.into_iter().for_each(|(name, layer)| scene.layer(name, layer));
    scene
}

/// A scene of one symbol alone.
pub fn placed(symbol: &Arc<Symbol>, transform: Affine) -> Scene {
    let mut scene = Scene::new();
    scene.place(symbol, transform);
    scene
}

/// What shows of a scene inside an outline.
pub fn clipped(scene: Scene, outline: impl Into<Path>) -> Scene {
    let mut shown = Scene::new();
    shown.clipped(scene, outline);
    shown
}

/// Four numbers from 0 to 1 that belong to one point of a lattice. Far cheaper than dice of its own.
pub fn luck(number: u64, x: i32, y: i32) -> [f64; 4] {
    let bits = xxh3_64(&(u128::from(number) << 64 | u128::from(x as u32) << 32 | u128::from(y as u32)).to_le_bytes());
    [0, 16, 32, 48].map(|shift| f64::from((bits >> shift) as u16) / 65_536.0)
}

/// Each bearing with the next, which is always the greater.
pub fn gaps(ways: &[f64]) -> Vec<(f64, f64)> {
    ways.iter().copied().zip(ways.iter().copied().skip(1).chain([ways[0] + TAU])).collect()
}
