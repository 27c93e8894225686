//! The outlines of a field, by marching squares.

use super::field::Field;
use super::{Point, Vec2, line};

/// Right, down, left and up.
const HEADINGS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

const BLOCK: usize = 16;

impl Field {
    /// Rings round all that is above `level`, with the high ground on their right, so the non-zero rule fills them.
    /// Where that ground meets the edge of the mesh, a ring follows the edge. Each ends on its first point.
    pub fn outlines(&self, level: f64) -> Vec<Vec<Point>> {
        let mut march = March::new(self, level as f32);
        let mut rings = Vec::new();
        // Nearly all of a field is far from an outline, so it is searched many samples at a time.
        for block in (0..march.ways_in.len()).step_by(BLOCK) {
            if march.ways_in[block..][..BLOCK] != [false; BLOCK] {
                for start in block..block + BLOCK {
                    if march.ways_in[start] {
                        rings.push(march.ring(start));
                    }
                }
            }
        }
        rings
    }

    /// The distance to the outline at 0, negative outside it, and never more than `reach` either way.
    /// The edge of the mesh is no outline.
    pub fn distances(&self, reach: f64) -> Self {
        let mesh = self.mesh;
        let inner =
            super::Rect::from_points(mesh.point(0, 0), mesh.point(mesh.columns - 1, mesh.rows - 1)).inset(-0.01);
        let mut apart = mesh.filled(reach);
        for mut ring in self.outlines(0.0) {
            line::anchor(&mut ring);
            for run in line::runs(&ring, |point| inner.contains(point)) {
                apart.lower_along(&line::simplify_locally(run, mesh.step / 18.0), reach, |_| 0.0);
            }
        }
        apart.merged([self], |distance, [value]| if value > 0.0 { distance } else { -distance })
    }
}

/// The samples, inside a border of low ones.
struct March<'a> {
    field: &'a Field,
    level: f32,
    width: usize,
    high: Vec<bool>,
    /// Whether an outline that is not yet walked passes to the left of this sample. It holds whole blocks.
    ways_in: Vec<bool>,
    /// The ring in hand. It is kept, so that it need not grow again.
    points: Vec<Point>,
}

impl<'a> March<'a> {
    fn new(field: &'a Field, level: f32) -> Self {
        let width = field.mesh.columns + 2;
        let mut high = vec![false; width * (field.mesh.rows + 2)];
        for (flags, values) in high.chunks_mut(width).skip(1).zip(field.values.chunks(field.mesh.columns)) {
            flags[1..].iter_mut().zip(values).for_each(|(flag, &value)| *flag = value > level);
        }
        let mut ways_in = vec![false; high.len().next_multiple_of(BLOCK)];
        for (way_in, (&left, &own)) in ways_in[1..].iter_mut().zip(high.iter().zip(&high[1..])) {
            *way_in = !left & own;
        }
        Self { field, level, width, high, ways_in, points: Vec::with_capacity(1024) }
    }

    /// Walks between a high sample and the low one that it faces. Its turns cannot be foreseen, so they are worked out
    /// and not branched on.
    fn ring(&mut self, start: usize) -> Vec<Point> {
        const LEFT: usize = 2;
        let strides = HEADINGS.map(|(x, y)| x as isize + y as isize * self.width as isize);
        let (mut column, mut row) = ((start % self.width) as i32 - 1, (start / self.width) as i32 - 1);
        let (mut at, mut facing) = (start, LEFT);
        self.points.clear();
        loop {
            let point = self.crossing(column, row, facing);
            self.points.push(point);
            self.ways_in[at] &= facing != LEFT;
            let onward = (facing + 1) % 4;
            let ahead = at.wrapping_add_signed(strides[onward]);
            let goes_on = self.high[ahead];
            let turns = goes_on & self.high[ahead.wrapping_add_signed(strides[facing])];
            at = at.wrapping_add_signed(isize::from(goes_on) * strides[onward] + isize::from(turns) * strides[facing]);
            column += i32::from(goes_on) * HEADINGS[onward].0 + i32::from(turns) * HEADINGS[facing].0;
            row += i32::from(goes_on) * HEADINGS[onward].1 + i32::from(turns) * HEADINGS[facing].1;
            facing = (facing + 5 - usize::from(goes_on) - usize::from(turns)) % 4;
            if (at == start) & (facing == LEFT) {
                return [&self.points[..], &self.points[..1]].concat();
            }
        }
    }

    #[inline(always)]
    fn crossing(&self, column: i32, row: i32, facing: usize) -> Point {
        let (mesh, (x, y)) = (self.field.mesh, HEADINGS[facing]);
        let (next_column, next_row) = ((column + x) as usize, (row + y) as usize);
        let point = mesh.point(column as usize, row as usize);
        if next_column >= mesh.columns || next_row >= mesh.rows {
            return point;
        }
        let high = self.field.values[row as usize * mesh.columns + column as usize];
        let low = self.field.values[next_row * mesh.columns + next_column];
        point + Vec2::new(x.into(), y.into()) * (mesh.step * f64::from((high - self.level) / (high - low)))
    }
}

#[cfg(test)]
mod tests {
    use crate::base::geometry::field::Mesh;
    use crate::base::geometry::{Point, Polygons, Rect};

    fn mesh() -> Mesh {
        Mesh::covering(Rect::new(-30.0, -30.0, 30.0, 30.0), 1.0)
    }

    #[test]
    fn a_ring_of_high_ground_has_a_hole() {
        let rings = mesh().sample(|point| 5.0 - (point.to_vec2().length() - 15.0).abs()).outlines(0.0);
        assert_eq!(rings.len(), 2);
        assert!((Polygons::from_rings(rings).area() - 300.0 * std::f64::consts::PI).abs() < 2.0);
    }

    #[test]
    fn the_edge_of_the_mesh_closes_a_ring_but_is_no_shore() {
        let field = mesh().sample(|point| 7.0 * (point.x - 0.5));
        assert!((Polygons::from_rings(field.outlines(0.0)).area() - 29.5 * 60.0).abs() < 0.01);
        let distances = field.distances(12.0);
        assert_eq!([-4.0, 8.0, 29.0].map(|x| distances.at(Point::new(x, 27.0))), [-4.5, 7.5, 12.0]);
    }
}
