//! A mass is painted a window at a time, so that fields stay small and a poster's page gets only the shapes near it.

use super::country::Country;
use crate::base::Colour;
use crate::base::geometry::field::{Field, Mesh};
use crate::base::geometry::{Point, Rect, Vec2, line, pairs};
use crate::scene::{Path, Scene, Shape, Stroke};

/// The side of a window, and the corner of one: on a map, and on a tile, where one holds all of the usual size.
const LATTICES: [(f64, f64); 2] = [(450.0, -70.0), (640.0, -320.0)];
/// Fills reach this far into the next window, so that no hairline shows between them.
const OVERLAP: f64 = 6.0;
/// Shorter outlines are crumbs.
const SHORTEST_RING: f64 = 14.0;

#[derive(Clone, Copy)]
pub struct Window {
    pub core: Rect,
}

impl Window {
    /// Windows that hold all that is painted where the field is above `level`. They lie on a fixed lattice.
    pub fn over(field: &Field, level: f64, country: &Country) -> Vec<Self> {
        let ((size, first), bounds) = (LATTICES[usize::from(country.seams.are_any())], country.painted);
        let span = (bounds - Vec2::new(first, first)).scale_from_origin(1.0 / size).expand();
        let block = |(row, column): (i32, i32)| {
            let corner = Point::new(first + f64::from(column) * size, first + f64::from(row) * size);
            Rect::from_origin_size(corner, (size, size)).intersect(bounds)
        };
        let blocks = pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32).map(block);
        let cores = blocks.filter_map(|block| Some(field.box_above(level, block)?.inset(4.0).intersect(block)));
        cores.filter(|core| core.area() > 0.0).map(|core| Self { core }).collect()
    }

    pub fn mesh(self, step: f64) -> Mesh {
        Mesh::covering(self.core.inset(OVERLAP), step)
    }

    /// The window's share of a field's outlines, where `keep` passes them.
    pub fn lines(self, field: &Field, level: f64, keep: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let (own, mut lines) = (self.core.inset(2.0), Vec::new());
        let keep = |point| own.contains(point) && keep(point);
        for mut ring in rings(field, level) {
            match ring.iter().position(|&point| !keep(point)) {
                // Where a ring starts depends on all of it, and must not cut a line in two.
                Some(gap) => {
                    line::start_at(&mut ring, gap);
                    lines.extend(line::runs(&ring, keep).map(<[Point]>::to_vec));
                }
                None => lines.push(ring),
            }
        }
        lines
    }
}

/// Paints every window's first shape, then every window's second, and so on.
pub fn stack(scene: &mut Scene, windows: &[Window], paint: impl FnMut(Window) -> Vec<Shape>) {
    let mut piles: Vec<_> = windows.iter().copied().map(paint).map(Vec::into_iter).collect();
    while piles.iter().any(|pile| pile.len() > 0) {
        piles.iter_mut().filter_map(Iterator::next).for_each(|shape| scene.shape(shape));
    }
}

pub fn rings(field: &Field, level: f64) -> Vec<Vec<Point>> {
    let mut rings = field.outlines(level);
    rings.retain(|ring| ring.len() > 20 || line::length(ring) > SHORTEST_RING);
    rings.iter_mut().for_each(line::anchor);
    rings
}

/// All that is above `level`, with a rounded outline.
pub fn rounded(field: &Field, level: f64) -> Path {
    curves(&rings(field, level))
}

/// All that is above `level`, with corners.
pub fn faceted(field: &Field, level: f64) -> Path {
    let mut path = Path::new();
    rings(field, level).iter().for_each(|ring| path.add_polygon(&line::simplify_locally(ring, 0.25)[1..]));
    path
}

pub fn polylines(lines: &[Vec<Point>]) -> Path {
    Path::polylines(lines.iter().map(|line| line::simplify_locally(line, 0.2)))
}

/// Smooth curves through a few points of each line. Sharp corners stay sharp.
pub fn curves(lines: &[Vec<Point>]) -> Path {
    let mut path = Path::new();
    for points in lines.iter().map(|line| line::simplify_locally(line, 0.3)).filter(|points| points[0] != points[1]) {
        let last = points.len() - 1;
        let is_ring = points[0] == points[last];
        let beyond = if is_ring { [points[last - 1], points[1]] } else { [points[0], points[last]] };
        path.move_to(points[0]);
        for index in 0..last {
            let (from, to) = (points[index], points[index + 1]);
            let before = if index > 0 { points[index - 1] } else { beyond[0] };
            let after = points.get(index + 2).copied().unwrap_or(beyond[1]);
            path.curve_to(from + handle(before, from, to), to + handle(after, to, from), to);
        }
        if is_ring {
            path.close();
        }
    }
    path
}

/// The handle at `at` of the curve to `next`.
fn handle(previous: Point, at: Point, next: Point) -> Vec2 {
    let (behind, ahead) = (at - previous, next - at);
    let is_smooth = behind.dot(ahead) > 0.3 * behind.length() * ahead.length();
    if is_smooth { (behind + ahead).normalize() * (ahead.length() / 3.0).min(behind.length()) } else { ahead / 3.0 }
}

/// A line round the outside of a fill. It goes under the fill, so where windows meet it is hidden.
pub fn edged(path: Path, colour: Colour, pen: Stroke) -> [Shape; 2] {
    [Shape::stroked(path.clone(), Stroke { width: 2.0 * pen.width, ..pen }), Shape::filled(path, colour)]
}

/// Points about `gap` apart along a line, each with the way to its right.
pub fn stations_along(line: &[Point], gap: f64) -> Vec<(Point, Vec2)> {
    let points = line::locally(line, |stretch| line::resample(stretch, gap));
    let apart = (1..points.len()).filter(|&index| points[index].distance(points[index - 1]) > 0.5 * gap);
    apart.map(|index| (points[index], line::normal(&points, index))).collect()
}

/// A stroke that swells in its middle and ends in points.
pub fn swelling(points: &[Point], left: f64, right: f64) -> Vec<Point> {
    line::ribbon(points, |index| {
        let share = index as f64 / (points.len() - 1) as f64;
        let swell = (4.0 * share * (1.0 - share)).sqrt();
        (left * swell, right * swell)
    })
}
