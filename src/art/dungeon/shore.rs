//! Where the rock meets the floor.

use crate::base::geometry::convex::sides;
use crate::base::geometry::{Point, Polygons, Rect, Vec2};

/// Between the points of a [`Shore`], along or across.
pub const SPACING: f64 = 0.25;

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

    pub fn nearest(&self, point: Point) -> Option<(Point, Vec2)> {
        let near = self.near(point, 1).map(|it| ((point - it.0).hypot2(), it));
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| *it)
    }

    /// How far into the rock a point is: negative on the floor, and `None` if no wall is near.
    pub fn depth(&self, point: Point) -> Option<f64> {
        let (at, inward) = self.nearest(point)?;
        let distance = (point - at).length();
        Some(if (point - at).dot(inward) > 0.7 * distance { -distance } else { distance })
    }
}
