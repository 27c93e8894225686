//! Points that are random but evenly spaced, and a way to find the points near one.

use std::sync::LazyLock;

use super::{Point, Rect, Vec2, pairs};
use crate::base::dice::{Dice, Seed};

/// The side of [`PATTERN`].
const PERIOD: f64 = 16.0;

/// Poisson-disc points at least 1 apart, in a square that repeats. Throwing darts once makes every later scatter a copy.
static PATTERN: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let mut dice = Seed::new("scatter").dice("pattern");
    let mut crowd = Crowd::new(Rect::new(-1.0, -1.0, PERIOD + 1.0, PERIOD + 1.0), 1.0);
    let mut points = Vec::new();
    for _ in 0..6000 {
        let dart = Point::new(dice.between(0.0, PERIOD), dice.between(0.0, PERIOD));
        if !crowd.has_near(dart, 1.0, |_, ()| true) {
            points.push(dart);
            let copies = |at: f64| [at, if at < PERIOD / 2.0 { at + PERIOD } else { at - PERIOD }];
            for x in copies(dart.x) {
                copies(dart.y).into_iter().for_each(|y| crowd.add(Point::new(x, y), ()));
            }
        }
    }
    points
});

/// The side of one of [`BLOCKS`], and how many lie along [`PATTERN`].
const BLOCK: f64 = PERIOD / BLOCKS_ACROSS as f64;
const BLOCKS_ACROSS: i32 = 4;

/// The same points in squares, row by row, each from its square's corner.
static BLOCKS: LazyLock<Vec<Vec<Vec2>>> = LazyLock::new(|| {
    let block = |(row, column): (i32, i32)| {
        let square = Rect::from_origin_size((f64::from(column) * BLOCK, f64::from(row) * BLOCK), (BLOCK, BLOCK));
        PATTERN.iter().filter(|&&point| square.contains(point)).map(|&point| point - square.origin()).collect()
    };
    pairs(0..BLOCKS_ACROSS, 0..BLOCKS_ACROSS).map(block).collect()
});

/// Points all over the plane, at least `gap` apart: about one in each 1.6 `gap`².
#[derive(Clone, Copy)]
pub struct Scatter {
    gap: f64,
    shift: Vec2,
}

impl Scatter {
    pub fn new(dice: &mut Dice, gap: f64) -> Self {
        Self { gap, shift: Vec2::new(dice.unit(), dice.unit()) * PERIOD * gap }
    }

    /// Areas that share an edge share no point.
    pub fn within(self, area: Rect) -> impl Iterator<Item = Point> {
        let size = PERIOD * self.gap;
        let copies = (area - self.shift).scale_from_origin(1.0 / size).expand();
        let places = pairs(copies.y0 as i32..copies.y1 as i32, copies.x0 as i32..copies.x1 as i32);
        let corners = places.map(move |(row, column)| Vec2::new(column.into(), row.into()) * size);
        let points = corners.flat_map(move |corner| {
            PATTERN.iter().map(move |point| (point.to_vec2() * self.gap + corner + self.shift).to_point())
        });
        points.filter(move |&point| area.contains(point))
    }

    /// Adds the same points, but for those of each small square that fails a test of its middle and radius.
    pub fn add_within(self, points: &mut Vec<Point>, area: Rect, may_matter: impl Fn(Point, f64) -> bool) {
        let size = BLOCK * self.gap;
        let span = (area - self.shift).scale_from_origin(1.0 / size).expand();
        for (row, column) in pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32) {
            let corner = (Vec2::new(column.into(), row.into()) * size + self.shift).to_point();
            if may_matter(corner + (size / 2.0, size / 2.0), 0.71 * size) {
                let block = row.rem_euclid(BLOCKS_ACROSS) * BLOCKS_ACROSS + column.rem_euclid(BLOCKS_ACROSS);
                let all = BLOCKS[block as usize].iter().map(|&arm| corner + arm * self.gap);
                points.extend(all.filter(|&point| area.contains(point)));
            }
        }
    }
}

/// Dice for each point of the plane, so that a mark depends on where it is, and not on what was drawn before it.
#[derive(Clone, Copy)]
pub struct Chances(u64);

impl Chances {
    pub fn new(dice: &mut Dice) -> Self {
        Self(dice.bits())
    }

    pub fn at(self, point: Point) -> Dice {
        // The odd shift keeps round numbers clear of a boundary.
        let [x, y] = [point.x, point.y].map(|at| (at * 4.0 + 1_000_000.371_9) as u64);
        Dice::light(Dice::light(self.0 ^ (x << 32 | y)).bits())
    }
}

/// Things at points, sorted into buckets. Points outside its area are kept too, but found more slowly.
pub struct Crowd<T> {
    origin: Point,
    size: f64,
    columns: usize,
    rows: usize,
    /// For each bucket, its latest member.
    latest: Vec<Option<u32>>,
    /// Each with the one before it in its bucket.
    members: Vec<(Point, T, Option<u32>)>,
}

impl<T> Crowd<T> {
    /// `size` is best near the usual reach of a search.
    pub fn new(area: Rect, size: f64) -> Self {
        // Buckets lie on multiples of their size, so that a search gives the same order in any area.
        let area = area.scale_from_origin(1.0 / size).expand().scale_from_origin(size);
        let (columns, rows) = ((area.width() / size) as usize + 1, (area.height() / size) as usize + 1);
        Self { origin: area.origin(), size, columns, rows, latest: vec![None; columns * rows], members: Vec::new() }
    }

    pub fn add(&mut self, point: Point, thing: T) {
        let (column, row) = self.bucket(point);
        let before = self.latest[row * self.columns + column].replace(self.members.len() as u32);
        self.members.push((point, thing, before));
    }

    /// Whether any that is less than `reach` away passes a test. It is quicker than asking [`Self::near`].
    #[inline]
    pub fn has_near(&self, point: Point, reach: f64, test: impl Fn(Point, &T) -> bool) -> bool {
        let corner = Vec2::new(reach, reach);
        let ((left, top), (right, bottom)) = (self.bucket(point - corner), self.bucket(point + corner));
        for row in top..bottom + 1 {
            for &latest in &self.latest[row * self.columns..][left..right + 1] {
                let mut next = latest;
                while let Some((at, thing, before)) = next.map(|index| &self.members[index as usize]) {
                    if (at.distance_squared(point) < reach * reach) & test(*at, thing) {
                        return true;
                    }
                    next = *before;
                }
            }
        }
        false
    }

    /// Those less than `reach` away, in no useful order.
    pub fn near(&self, point: Point, reach: f64) -> impl Iterator<Item = (Point, &T)> {
        let corner = Vec2::new(reach, reach);
        let ((left, top), (right, bottom)) = (self.bucket(point - corner), self.bucket(point + corner));
        let buckets = (top..=bottom).flat_map(move |row| &self.latest[row * self.columns..][left..=right]);
        let member = |index: Option<u32>| index.map(|index| &self.members[index as usize]);
        let members = buckets.flat_map(move |&latest| std::iter::successors(member(latest), move |own| member(own.2)));
        members.filter(move |own| own.0.distance_squared(point) < reach * reach).map(|own| (own.0, &own.1))
    }

    pub fn nearest(&self, point: Point, reach: f64) -> Option<(Point, &T)> {
        self.near(point, reach).min_by(|a, b| a.0.distance_squared(point).total_cmp(&b.0.distance_squared(point)))
    }

    fn bucket(&self, point: Point) -> (usize, usize) {
        let at = (point - self.origin) / self.size;
        ((at.x as u32 as usize).min(self.columns - 1), (at.y as u32 as usize).min(self.rows - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scattered_points_keep_their_gap_and_leave_no_hole() {
        let area = Rect::new(-70.0, -20.0, 50.0, 90.0);
        let mut crowd = Crowd::new(area, 5.0);
        for point in Scatter::new(&mut Seed::new("scatter").dice("test"), 3.0).within(area) {
            assert!(crowd.near(point, 2.999).next().is_none());
            crowd.add(point, ());
        }
        assert!((0..100).all(|n| crowd.nearest(Point::new(f64::from(n) - 60.0, f64::from(n) - 15.0), 4.5).is_some()));
    }
}
