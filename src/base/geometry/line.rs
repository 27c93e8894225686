//! Polylines.

use std::hint::select_unpredictable;

use kurbo::PathEl;

use super::field::Segment;
use super::{BezPath, Point, Vec2};

pub fn length(line: &[Point]) -> f64 {
    line.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

/// A ring as a line that ends where it starts.
pub fn closed(ring: &[Point]) -> Vec<Point> {
    [ring, &ring[..1]].concat()
}

/// The same course with points about `step` apart. Both ends are kept.
pub fn resample(line: &[Point], step: f64) -> Vec<Point> {
    divide(line, (length(line) / step).round().max(1.0) as usize)
}

/// The same course in `count` equal steps.
pub fn divide(line: &[Point], count: usize) -> Vec<Point> {
    let [first, .., last] = line else { return line.to_vec() };
    let step = length(line) / count as f64;
    let (mut points, mut ahead) = (Vec::with_capacity(count + 1), step);
    points.push(*first);
    for pair in line.windows(2) {
        let span = (pair[1] - pair[0]).length();
        while ahead < span && points.len() < count {
            points.push(pair[0].lerp(pair[1], ahead / span));
            ahead += step;
        }
        ahead -= span;
    }
    points.push(*last);
    points
}

/// The unit vector to the right of travel at one of a line's points.
pub fn normal(line: &[Point], index: usize) -> Vec2 {
    let way = line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)];
    Vec2::new(-way.y, way.x) / way.length().max(1e-12)
}

/// The outline of a stroke whose width varies. `reach` gives its extent to the left and right of each point.
pub fn ribbon(line: &[Point], reach: impl Fn(usize) -> (f64, f64)) -> Vec<Point> {
    let left = (0..line.len()).map(|index| line[index] - normal(line, index) * reach(index).0);
    let right = (0..line.len()).rev().map(|index| line[index] + normal(line, index) * reach(index).1);
    left.chain(right).collect()
}

/// A [`ribbon`] that reaches `half` its width to either side.
pub fn band(line: &[Point], half: impl Fn(usize) -> f64) -> Vec<Point> {
    ribbon(line, |index| (half(index), half(index)))
}

/// In pieces of `steps` steps that share their ends, so that a page of a poster need not hold all of a long line.
pub fn pieces(line: &[Point], steps: usize) -> impl Iterator<Item = &[Point]> {
    (0..line.len() - 1).step_by(steps).map(move |start| &line[start..line.len().min(start + steps + 1)])
}

/// Each subpath as a polyline within `tolerance` of it. A closed one ends on its first point.
pub fn flatten(path: &BezPath, tolerance: f64) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, tolerance, |element| match (element, lines.last_mut()) {
        (PathEl::MoveTo(point), _) => lines.push(vec![point]),
        (PathEl::LineTo(point), Some(line)) => line.push(point),
        (PathEl::ClosePath, Some(line)) if line.last() != line.first() => line.push(line[0]),
        _ => {}
    });
    lines
}

/// The stretches of two or more points that all pass the test.
pub fn runs(line: &[Point], keep: impl Fn(Point) -> bool) -> impl Iterator<Item = &[Point]> {
    line.split(move |&point| !keep(point)).filter(|run| run.len() > 1)
}

/// The two ends of each of those [`runs`].
pub fn spans(line: &[Point], keep: impl Fn(Point) -> bool) -> impl Iterator<Item = [Point; 2]> {
    runs(line, keep).map(|run| [run[0], run[run.len() - 1]])
}

/// Fewer points, within `tolerance` of the same course. Both ends are kept.
pub fn simplify(line: &[Point], tolerance: f64) -> Vec<Point> {
    let mut kept = Vec::from_iter(line.first().copied());
    if !line.is_empty() {
        add_simplified(&mut kept, line, tolerance, &mut Vec::new());
    }
    kept
}

/// Adds what is kept after the first point. `ends` is empty, and is lent to save making one for each stretch.
fn add_simplified(kept: &mut Vec<Point>, line: &[Point], tolerance: f64, ends: &mut Vec<usize>) {
    let mut from = 0;
    ends.push(line.len() - 1);
    while let Some(&to) = ends.last() {
        let (mut most, mut furthest) = (tolerance * tolerance, 0);
        if to > from + 1 {
            let chord = Segment::new(line[from], line[to]);
            for (index, &point) in (from + 1..).zip(&line[from + 1..to]) {
                let (_, square) = chord.nearest_squared(point);
                furthest = select_unpredictable(square > most, index, furthest);
                most = if square > most { square } else { most };
            }
        }
        if furthest > 0 {
            ends.push(furthest);
        } else {
            kept.push(line[to]);
            from = to;
            ends.pop();
        }
    }
}

/// The side of the squares within which [`locally`] works.
pub const LOCALITY: f64 = 40.0;

fn locality(point: Point) -> (i32, i32) {
    ((point.x * (1.0 / LOCALITY) + 100_000.013) as i32, (point.y * (1.0 / LOCALITY) + 100_000.013) as i32)
}

/// Changes a line a stretch at a time, cutting it where it enters a new square of a fixed lattice. So a change to one
/// part of the line moves no point far from it. `change` must keep a stretch's ends.
pub fn locally(line: &[Point], change: impl Fn(&[Point]) -> Vec<Point>) -> Vec<Point> {
    by_stretches(line, |changed, stretch| changed.extend_from_slice(&change(stretch)[1..]))
}

pub fn simplify_locally(line: &[Point], tolerance: f64) -> Vec<Point> {
    let mut ends = Vec::with_capacity(16);
    by_stretches(line, |kept, stretch| add_simplified(kept, stretch, tolerance, &mut ends))
}

/// `add` adds what becomes of a stretch, after its first point.
fn by_stretches(line: &[Point], mut add: impl FnMut(&mut Vec<Point>, &[Point])) -> Vec<Point> {
    let Some(&first) = line.first() else { return Vec::new() };
    let (mut changed, mut start, mut square) = (Vec::with_capacity(line.len().min(1024)), 0, locality(first));
    changed.push(first);
    for (index, &point) in line.iter().enumerate().skip(1) {
        if locality(point) != square || index + 1 == line.len() {
            add(&mut changed, &line[start..=index]);
            (start, square) = (index, locality(point));
        }
    }
    changed
}

/// Makes a closed line start at a point where [`locally`] would cut it anyway.
pub fn anchor(ring: &mut Vec<Point>) {
    if let Some(before) = ring.windows(2).position(|pair| locality(pair[0]) != locality(pair[1])) {
        start_at(ring, before + 1);
    }
}

/// Makes a closed line start and end at another of its points.
pub fn start_at(ring: &mut Vec<Point>, index: usize) {
    ring.pop();
    ring.rotate_left(index);
    ring.push(ring[0]);
}

/// Rounds a line's corners: `passes` times, each point but the ends moves halfway to the middle of its neighbours.
pub fn relax(line: &mut [Point], passes: usize) {
    for _ in 0..passes {
        let mut before = line.first().copied().unwrap_or_default();
        for index in 1..line.len().saturating_sub(1) {
            let moved = line[index].midpoint(before.midpoint(line[index + 1]));
            before = std::mem::replace(&mut line[index], moved);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simplifying_keeps_the_corners_of_a_ring() {
        let ring = [(0.0, 0.0), (2.0, 0.05), (4.0, 0.0), (4.0, 4.0), (0.0, 0.0)].map(Point::from);
        assert_eq!(simplify(&ring, 0.1), [ring[0], ring[2], ring[3], ring[4]]);
    }

    #[test]
    fn resampling_spaces_points_evenly_round_a_corner() {
        let points = resample(&[(0.0, 0.0), (3.0, 0.0), (3.0, 3.0)].map(Point::from), 2.0);
        assert_eq!(points, [(0.0, 0.0), (2.0, 0.0), (3.0, 1.0), (3.0, 3.0)].map(Point::from));
    }
}
