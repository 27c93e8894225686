//! Plots of land, and the roofs on them. Plots are convex.

use super::HAIR;
use crate::art::pen::Pen;
use crate::art::terrain::country::FINE;
use crate::base::Dice;
use crate::base::geometry::convex::{area, cut, sides};
use crate::base::geometry::{Point, Vec2};
use crate::scene::Path;

/// The roles of a roof's light and dark pitch.
pub type Roofing = (&'static str, &'static str);
pub const CLAY: Roofing = ("clay", "clay-shade");
pub const THATCH: Roofing = ("thatch", "thatch-shade");
pub const SLATE: Roofing = ("slate", "slate-shade");

/// The part of a plot that lies more than `beyond` from `from` in the direction `way`.
pub fn trimmed(plot: &[Point], from: Point, way: Vec2, beyond: f64) -> Vec<Point> {
    cut(plot, from + way * beyond, way)
}

pub fn middle(plot: &[Point]) -> Point {
    (plot.iter().map(|corner| corner.to_vec2()).sum::<Vec2>() / plot.len() as f64).to_point()
}

fn longest_side(plot: &[Point]) -> (Point, Point) {
    sides(plot).max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1))).unwrap_or_default()
}

/// Halves a block again and again, down to plots of about `size` in area. The first cuts are alleys.
pub fn divide(block: Vec<Point>, size: f64, dice: &mut Dice, plots: &mut Vec<Vec<Point>>) {
    let whole = area(&block);
    if whole < size * dice.between(1.1, 1.7) {
        plots.push(block);
        return;
    }
    let (start, end) = longest_side(&block);
    let (line, way) = (start.lerp(end, dice.between(0.4, 0.6)), (end - start).normalize());
    let gap = if whole > size * 4.5 { 1.1 } else { 0.0 };
    for way in [way, -way] {
        divide(trimmed(&block, line, way, gap), size, dice, plots);
    }
}

/// Whether a plot is square enough to build on.
pub fn takes_a_house(plot: &[Point], size: f64) -> bool {
    let (start, end) = longest_side(plot);
    plot.len() > 3 && area(plot) > size * 0.4 && area(plot) > start.distance_squared(end) * 0.3
}

/// Gabled roofs of one kind, each with its ridge along its plot.
pub fn gabled(pen: &mut Pen, plots: &[&Vec<Point>], (light, dark): Roofing) {
    let pitch = |plot: &&Vec<Point>| {
        let (start, end) = longest_side(plot);
        let across = (end - start).turn_90().normalize();
        let depth = plot.iter().map(|&corner| (corner - start).dot(across)).fold(0.0, f64::max);
        trimmed(plot, start, across, depth * 0.54)
    };
    let eaves = Path::polygons(plots);
    pen.area(eaves.clone(), light, 0.0);
    if pen.shows_detail() {
        pen.area(Path::polygons(plots.iter().map(pitch)), dark, 0.0);
    }
    pen.line(eaves, "ink", FINE);
}

pub fn hipped(pen: &mut Pen, eaves: [Point; 4], (light, dark): Roofing) {
    let [a, b, c, d] = eaves;
    let (left, right, hip) = (a.midpoint(d), b.midpoint(c), 0.36 * a.distance(d) / a.distance(b));
    let ridge = [left.lerp(right, hip), right.lerp(left, hip)];
    pen.area(Path::polygon(&eaves), light, 0.0);
    pen.area(Path::polygon(&[a, b, ridge[1], ridge[0]]), dark, HAIR);
    pen.line(Path::polyline(&[d, ridge[0], ridge[1], c]), "ink", HAIR);
    pen.line(Path::polygon(&eaves), "ink", 0.8);
}
