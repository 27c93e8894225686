//! Where the rock meets the floor.

use std::collections::BTreeSet;

use crate::base::geometry::convex::{self, sides};
use crate::base::geometry::{Point, Polygons, Rect, Vec2, pairs};
use crate::model::plan::Square;

/// Between the points of a [`Shore`], along or across.
pub const SPACING: f64 = 0.25;

/// The squares of `area` whose middles have floor all round them.
pub fn enclosed(floor: &Polygons, area: Rect) -> BTreeSet<Square> {
    let mut squares = BTreeSet::new();
    for hole in floor.rings().filter(|ring| convex::area(ring) < 0.0) {
        let hole = Polygons::polygon(&convex::clockwise(hole));
        let span = hole.bounds().intersect(area).expand();
        let all = pairs(span.x0 as i32..span.x1 as i32, span.y0 as i32..span.y1 as i32).map(|(x, y)| Square(x, y));
        squares.extend(all.filter(|square| hole.contains(square.centre())));
    }
    squares
}

/// Points along a floor's outline, filed by cell, to find the nearest quickly.
pub struct Shore {
    area: Rect,
    columns: usize,
    cells: Vec<Vec<(Point, Vec2)>>,
}

/// Where a side crosses the lines of a fine lattice. A change to an outline moves none of those on the rest of it.
fn crossings(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let is_level = (to.x - from.x).abs() > (to.y - from.y).abs();
    let [start, end] = [from, to].map(|at| if is_level { at.x } else { at.y } / SPACING - 0.5);
    let lines = start.min(end).ceil() as i32..=start.max(end).floor() as i32;
    lines.map(move |line| from.lerp(to, (f64::from(line) - start) / (end - start)))
}

impl Shore {
    pub fn new(floor: &Polygons, area: Rect) -> Self {
        let area = area.inflate(3.0, 3.0).expand();
        let columns = area.width() as usize;
        let mut shore = Self { area, columns, cells: vec![Vec::new(); columns * area.height() as usize] };
        for ring in floor.rings() {
            for (from, to) in sides(&ring).filter(|(from, to)| from != to) {
                let inward = (to - from).turn_90().normalize();
                for point in crossings(from, to).filter(|point| area.contains(*point)) {
                    let cell = shore.index(point);
                    shore.cells[cell].push((point, inward));
                }
            }
        }
        shore
    }

    fn index(&self, point: Point) -> usize {
        (point.y - self.area.y0) as usize * self.columns + (point.x - self.area.x0) as usize
    }

    /// Those within so many cells of a point's own, which are two at most, each with the way to the floor.
    pub fn near(&self, point: Point, reach: usize) -> impl Iterator<Item = &(Point, Vec2)> {
        let first = self.index(point) - reach * self.columns - reach;
        let rows = (0..=2 * reach).map(move |row| first + row * self.columns);
        rows.flat_map(move |start| self.cells[start..=start + 2 * reach].iter().flatten())
    }

    /// How far into the rock a point is: negative on the floor, and `None` if no wall is near.
    pub fn depth(&self, point: Point) -> Option<f64> {
        let near = self.near(point, 1);
        let (squared, at, inward) =
            near.map(|&(at, inward)| ((point - at).hypot2(), at, inward)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let distance = squared.sqrt();
        Some(if (point - at).dot(inward) > 0.7 * distance { -distance } else { distance })
    }
}
