//! Convex polygons, which are far cheaper to cut than a [`Polygons`](super::Polygons). Their corners run clockwise.

use super::{Point, Vec2};

/// Each side as its two ends.
pub fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> + Clone {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The part that lies in the direction `keep` from a line through `through`.
pub fn cut(polygon: &[Point], through: Point, keep: Vec2) -> Vec<Point> {
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (from, to) in sides(polygon) {
        let (here, there) = ((from - through).dot(keep), (to - through).dot(keep));
        if here >= 0.0 {
            kept.push(from);
        }
        if (here < 0.0) != (there < 0.0) {
            kept.push(from.lerp(to, here / (here - there)));
        }
    }
    kept
}

/// With every side moved `distance` inwards.
pub fn shrunk(polygon: &[Point], distance: f64) -> Vec<Point> {
    sides(polygon).filter(|(from, to)| from.distance_squared(*to) > 1e-9).fold(polygon.to_vec(), |rest, (from, to)| {
        let inward = (to - from).turn_90().normalize();
        cut(&rest, from + inward * distance, inward)
    })
}

/// All that is nearer to `site` than to any of the `others`, and within a square that reaches `reach` from it.
pub fn voronoi_cell(site: Point, others: impl Iterator<Item = Point>, reach: f64) -> Vec<Point> {
    let square = [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)].map(|arm| site + arm);
    nearest_to(site, others, square.to_vec())
}

/// The same within any polygon.
pub fn nearest_to(site: Point, others: impl Iterator<Item = Point>, within: Vec<Point>) -> Vec<Point> {
    others.filter(|&other| other != site).fold(within, |cell, other| cut(&cell, site.midpoint(other), site - other))
}

/// Of any polygon, convex or not. It is negative if the corners run anticlockwise.
pub fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|(from, to)| from.to_vec2().cross(to.to_vec2())).sum::<f64>() / 2.0
}

/// The same polygon, reversed if it ran anticlockwise.
pub fn clockwise(mut polygon: Vec<Point>) -> Vec<Point> {
    if area(&polygon) < 0.0 {
        polygon.reverse();
    }
    polygon
}

/// Lines about `gap` apart that run along the unit vector `way` and fill any polygon, convex or not.
pub fn hatch(polygon: &[Point], way: Vec2, gap: f64) -> Vec<[Point; 2]> {
    let level = |point: Point| way.cross(point.to_vec2());
    let (low, high) =
        polygon.iter().fold((f64::MAX, f64::MIN), |(low, high), &p| (low.min(level(p)), high.max(level(p))));
    let count = ((high - low) / gap).round() as usize;
    let mut lines = Vec::new();
    for row in (1..count).map(|row| low + (high - low) * row as f64 / count as f64) {
        let crossed = sides(polygon).filter(|&(from, to)| (level(from) < row) != (level(to) < row));
        let mut ends: Vec<Point> =
            crossed.map(|(from, to)| from.lerp(to, (row - level(from)) / (level(to) - level(from)))).collect();
        ends.sort_by(|a, b| way.dot(a.to_vec2()).total_cmp(&way.dot(b.to_vec2())));
        lines.extend(ends.as_chunks::<2>().0);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_cut_shrunk_and_hatched() {
        let cell = voronoi_cell(Point::ZERO, [Point::new(4.0, 0.0)].into_iter(), 5.0);
        assert_eq!((area(&cell), area(&shrunk(&cell, 1.0))), (70.0, 40.0));
        let lines = hatch(&cell, Vec2::new(1.0, 0.0), 5.0);
        assert_eq!(lines, [[Point::new(-5.0, 0.0), Point::new(2.0, 0.0)]]);
    }
}
