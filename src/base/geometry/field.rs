//! Values sampled on a square mesh: heights, distances and the like.

use std::ops::Range;

use super::{Point, Rect, Vec2, nearest_whole};

/// Samples lie on multiples of the step, so two meshes of one step agree where they overlap.
#[derive(Clone, Copy, Debug)]
pub struct Mesh {
    origin: Point,
    pub step: f64,
    /// Its inverse, since multiplying is faster than dividing.
    per_step: f64,
    pub columns: usize,
    pub rows: usize,
    /// The last column and row.
    last: Vec2,
}

impl Mesh {
    /// It has at least two samples each way.
    pub fn covering(area: Rect, step: f64) -> Self {
        let whole = area.scale_from_origin(1.0 / step).expand();
        let count = |length: f64| (length as usize + 1).max(2);
        let origin = Point::new(whole.x0 * step, whole.y0 * step);
        let (columns, rows) = (count(whole.width()), count(whole.height()));
        let last = Vec2::new((columns - 1) as f64, (rows - 1) as f64);
        Self { origin, step, per_step: 1.0 / step, columns, rows, last }
    }

    #[inline]
    pub fn point(self, column: usize, row: usize) -> Point {
        self.origin + Vec2::new(f64::from(column as u32), f64::from(row as u32)) * self.step
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| self.point(column, row)))
    }

    /// The place in [`Self::points`] of the nearest sample.
    #[inline]
    pub fn index(self, point: Point) -> usize {
        let (column, row) = self.place(point);
        row * self.columns + column
    }

    /// The column and row of the nearest sample.
    #[inline]
    fn place(self, point: Point) -> (usize, usize) {
        let at = self.within(point);
        // Halves go up, so that neighbouring meshes agree on them.
        let whole = |exact: f64| nearest_whole(exact + 1e-6).0 as usize;
        (whole(at.x), whole(at.y))
    }

    /// In steps from the first sample, and just short of the last.
    #[inline]
    fn within(self, point: Point) -> Vec2 {
        // Unlike `clamp`, this turns NaN into 0, and compiles to two instructions.
        let held = |at: f64, most: f64| {
            let at = if at > 0.0 { at } else { 0.0 };
            if at < most { at } else { most }
        };
        let at = (point - self.origin) * self.per_step;
        Vec2::new(held(at.x, self.last.x - 1e-9), held(at.y, self.last.y - 1e-9))
    }

    /// The columns and rows of the samples in `area`.
    fn spans(self, area: Rect) -> (Range<usize>, Range<usize>) {
        let span = |low: f64, high: f64, start: f64, count: usize| {
            let index = |at: f64| ((at - start) / self.step + 1.0).clamp(0.0, count as f64) as usize;
            index(low)..index(high.max(low))
        };
        (span(area.x0, area.x1, self.origin.x, self.columns), span(area.y0, area.y1, self.origin.y, self.rows))
    }

    pub fn sample(self, mut value: impl FnMut(Point) -> f64) -> Field {
        self.by_rows(|row, values| values.extend((0..self.columns).map(|column| value(self.point(column, row)) as f32)))
    }

    /// `add` must add the samples of the row that it is given.
    pub fn by_rows(self, mut add: impl FnMut(usize, &mut Vec<f32>)) -> Field {
        let mut values = Vec::with_capacity(self.columns * self.rows);
        (0..self.rows).for_each(|row| add(row, &mut values));
        Field { mesh: self, values }
    }

    pub fn filled(self, value: f64) -> Field {
        Field { mesh: self, values: vec![value as f32; self.columns * self.rows] }
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub(super) mesh: Mesh,
    pub(super) values: Vec<f32>,
}

impl Field {
    /// Interpolated between samples. Beyond the mesh, its edge carries on.
    #[inline(always)]
    pub fn at(&self, point: Point) -> f64 {
        let (at, columns) = (self.mesh.within(point), self.mesh.columns);
        let ((column, across), (row, down)) = (split(at.x), split(at.y));
        let along = |start: usize| self.values[start] + (self.values[start + 1] - self.values[start]) * across;
        let (top, bottom) = (along(row * columns + column), along((row + 1) * columns + column));
        f64::from(top + (bottom - top) * down)
    }

    pub fn mesh(&self) -> Mesh {
        self.mesh
    }

    /// [`Self::at`] each point of another mesh, at a fifth of the cost.
    pub fn resampled(&self, mesh: Mesh) -> Self {
        let own = self.mesh;
        let columns = Vec::from_iter((0..mesh.columns).map(|column| split(own.within(mesh.point(column, 0)).x)));
        let mut lines = Lines::default();
        mesh.by_rows(|row, values| {
            let (row, down) = split(own.within(mesh.point(0, row)).y);
            let [top, bottom] = lines.starting_at(row, |row, line| {
                let own = &self.values[row * own.columns..][..own.columns];
                line.extend(columns.iter().map(|&(left, across)| own[left] + (own[left + 1] - own[left]) * across));
            });
            values.extend(top.iter().zip(bottom).map(|(top, bottom)| top + (bottom - top) * down));
        })
    }

    /// Changes each sample, given it and those of `others`, which must be on its mesh. If `value` does not branch,
    /// several are worked out at once.
    #[inline]
    pub fn merged<const N: usize>(mut self, others: [&Self; N], value: impl Fn(f32, [f32; N]) -> f32) -> Self {
        debug_assert!(
            others.iter().all(|it| (it.mesh.origin, it.values.len()) == (self.mesh.origin, self.values.len()))
        );
        let values = &mut self.values[..];
        let others: [&[f32]; N] = std::array::from_fn(|field| &others[field].values[..values.len()]);
        for index in 0..values.len() {
            values[index] = value(values[index], std::array::from_fn(|field| others[field][index]));
        }
        self
    }

    /// The two parts of the way uphill, which is as long as the ground is steep. The outermost take those of their neighbours.
    pub fn slopes(&self) -> [Self; 2] {
        let (Mesh { columns, rows, .. }, scale) = (self.mesh, 0.5 * self.mesh.per_step as f32);
        let line = |row: usize| &self.values[row * columns..][..columns];
        let rise = |(from, to): (&f32, &f32)| (to - from) * scale;
        let across = self.mesh.by_rows(|row, values| {
            let (line, third) = (line(row), 2.min(columns - 1));
            values.push(rise((&line[0], &line[third])));
            values.extend(line.iter().zip(&line[2..]).map(rise));
            values.push(rise((&line[columns - 1 - third], &line[columns - 1])));
        });
        let down = self.mesh.by_rows(|row, values| {
            let below = (row + 1).max(2).min(rows - 1);
            values.extend(line(below.saturating_sub(2)).iter().zip(line(below)).map(rise));
        });
        [across, down]
    }

    pub fn map(&self, mut value: impl FnMut(Point, f64) -> f64) -> Self {
        let mut changed = self.clone();
        changed.update(Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX), &mut value);
        changed
    }

    /// Both fields must be on one mesh.
    pub fn zip(&self, other: &Self, value: impl Fn(f64, f64) -> f64) -> Self {
        debug_assert_eq!((self.mesh.origin, self.values.len()), (other.mesh.origin, other.values.len()));
        let pairs = self.values.iter().zip(&other.values);
        Self { mesh: self.mesh, values: pairs.map(|(&own, &other)| value(own.into(), other.into()) as f32).collect() }
    }

    /// Changes the samples in `area`.
    pub fn update(&mut self, area: Rect, mut value: impl FnMut(Point, f64) -> f64) {
        let (mesh, (columns, rows)) = (self.mesh, self.mesh.spans(area));
        for row in rows {
            let samples = &mut self.values[row * mesh.columns..][columns.clone()];
            for (column, sample) in columns.clone().zip(samples) {
                *sample = value(mesh.point(column, row), f64::from(*sample)) as f32;
            }
        }
    }

    /// Changes the samples within `reach` of a segment, and some beyond. `value` is given how far along the segment
    /// its nearest point lies, from 0 to 1, how far away that is, and the sample. If it does not branch, several
    /// samples are worked out at once.
    #[inline]
    pub fn update_near(&mut self, segment: Segment, reach: f64, value: impl Fn(f32, f32, f32) -> f32) {
        let area = Rect::from_points(segment.from, segment.from + segment.run).inflate(reach, reach);
        let (mesh, (columns, rows)) = (self.mesh, self.mesh.spans(area));
        let [run_x, run_y, inverse_square, step] =
            [segment.run.x, segment.run.y, segment.inverse_square, mesh.step].map(|exact| exact as f32);
        // Rows are short, so they are made a whole number of lanes long.
        let count = columns.len().next_multiple_of(LANES).min(mesh.columns);
        let start = columns.start.min(mesh.columns - count);
        for row in rows {
            let first = mesh.point(start, row) - segment.from;
            let (left, y) = (first.x as f32, first.y as f32);
            let changed = |index: f32, sample: f32| {
                let x = left + step * index;
                let share = lesser(greater((x * run_x + y * run_y) * inverse_square, 0.0), 1.0);
                let (across, down) = (x - run_x * share, y - run_y * share);
                value(share, (across * across + down * down).sqrt(), sample)
            };
            let (groups, rest) = self.values[row * mesh.columns + start..][..count].as_chunks_mut::<LANES>();
            let mut indices = [0.0, 1.0, 2.0, 3.0];
            for group in groups {
                for (sample, index) in group.iter_mut().zip(&mut indices) {
                    (*sample, *index) = (changed(*index, *sample), *index + LANES as f32);
                }
            }
            rest.iter_mut().zip(indices).for_each(|(sample, index)| *sample = changed(index, *sample));
        }
    }

    /// Lowers the field to the distance from a line, less `radius` at each of its points, as far out as `reach`.
    pub fn lower_along(&mut self, line: &[Point], reach: f64, radius: impl Fn(usize) -> f64) {
        for (index, pair) in line.windows(2).enumerate() {
            let (from, to) = (radius(index) as f32, radius(index + 1) as f32);
            self.update_near(Segment::new(pair[0], pair[1]), reach + f64::from(from.max(to)), |share, apart, value| {
                lesser(apart - (from + (to - from) * share), value)
            });
        }
    }

    /// The box of the samples in `area` that are above `level`.
    pub fn box_above(&self, level: f64, area: Rect) -> Option<Rect> {
        let mesh = self.mesh;
        let (first, last) = (mesh.index(area.origin()), mesh.index(Point::new(area.x1, area.y1)));
        let (left, right) = (first % mesh.columns, last % mesh.columns);
        let rows = (first / mesh.columns..=last / mesh.columns).filter_map(|row| {
            let (samples, is_above) = (&self.values[row * mesh.columns..][left..=right], |&v: &f32| v > level as f32);
            let (from, to) = (samples.iter().position(is_above)?, samples.iter().rposition(is_above)?);
            Some(Rect::from_points(mesh.point(left + from, row), mesh.point(left + to, row)))
        });
        rows.reduce(|all, row| all.union(row))
    }
}

/// Two rows of a coarse lattice, each spread along a finer mesh. All that mesh's rows between them are blends of these,
/// and a blend is worked out several samples at a time.
#[derive(Default)]
pub(super) struct Lines {
    first: Option<usize>,
    lines: [Vec<f32>; 2],
}

impl Lines {
    /// This row and the next. `spread` fills an empty line for the row that it is given.
    pub fn starting_at(&mut self, row: usize, spread: impl Fn(usize, &mut Vec<f32>)) -> &[Vec<f32>; 2] {
        let first_new = match self.first.replace(row) {
            Some(before) if before == row => row + 2,
            Some(before) if before + 1 == row => row + 1,
            _ => row,
        };
        for row in first_new..row + 2 {
            self.lines.swap(0, 1);
            self.lines[1].clear();
            spread(row, &mut self.lines[1]);
        }
        &self.lines
    }
}

/// How many samples a processor works on at once.
const LANES: usize = 4;

/// The sample before a place, and how far on towards the next that lies.
#[inline(always)]
pub(super) fn split(exact: f64) -> (usize, f32) {
    let (index, whole) = nearest_whole(exact - 0.5);
    (index as usize, (exact - whole) as f32)
}

/// Unlike `f32::min`, this takes no care over NaN, and so is one instruction.
#[inline]
pub fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// The counterpart of [`lesser`].
#[inline]
pub fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// A straight line, made ready for many questions.
#[derive(Clone, Copy)]
pub struct Segment {
    from: Point,
    run: Vec2,
    inverse_square: f64,
}

impl Segment {
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, run: to - from, inverse_square: 1.0 / (to - from).hypot2().max(1e-12) }
    }

    /// How far along it the nearest point lies, from 0 to 1, and the square of its distance.
    #[inline]
    pub fn nearest_squared(self, point: Point) -> (f64, f64) {
        let share = ((point - self.from).dot(self.run) * self.inverse_square).clamp(0.0, 1.0);
        (share, (point - self.from - self.run * share).hypot2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plane_is_read_back_exactly_between_samples() {
        let field = Mesh::covering(Rect::new(-9.0, -9.0, 9.0, 9.0), 4.0).sample(|point| 2.0 * point.x - point.y);
        assert!((field.at(Point::new(1.5, -2.25)) - 5.25).abs() < 1e-5);
        assert_eq!(field.slopes().map(|part| part.at(Point::new(12.0, -12.0))), [2.0, -1.0]);
        assert_eq!(
            field.box_above(30.0, Rect::new(-20.0, -20.0, 20.0, 20.0)),
            Some(Rect::new(12.0, -12.0, 12.0, -8.0))
        );
    }

    #[test]
    fn whole_meshes_give_what_single_points_do() {
        let field = Mesh::covering(Rect::new(-9.0, -9.0, 9.0, 9.0), 4.0).sample(|at| at.x * at.x - 3.0 * at.x * at.y);
        let finer = Mesh::covering(Rect::new(-20.0, -3.0, 5.0, 20.0), 1.5);
        let (resampled, [across, down]) = (field.resampled(finer), field.slopes());
        assert!(finer.points().all(|point| (resampled.at(point) - field.at(point)).abs() < 1e-3));
        for point in Mesh::covering(Rect::new(-8.0, -8.0, 8.0, 8.0), 4.0).points() {
            assert_eq!([across.at(point), down.at(point)], [2.0 * point.x - 3.0 * point.y, -3.0 * point.x]);
        }
    }

    #[test]
    fn a_line_lowers_only_what_is_in_reach() {
        let mut field = Mesh::covering(Rect::new(0.0, 0.0, 40.0, 40.0), 2.0).filled(99.0);
        field.lower_along(&[Point::new(0.0, 10.0), Point::new(40.0, 10.0)], 8.0, |_| 1.0);
        assert_eq!([4.0, 10.0, 30.0].map(|y| field.at(Point::new(20.0, y))), [5.0, -1.0, 99.0]);
    }
}
