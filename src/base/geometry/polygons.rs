//! Areas of the plane, with booleans and offsets.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

use super::{Affine, BezPath, Point, Rect, Vec2, corners_of, line};

type Ring = Vec<[f64; 2]>;

/// What an offset does at a corner.
#[derive(Clone, Copy)]
pub enum Corner {
    Round,
    Sharp,
}

/// Polygons with holes, none crossing another. Outer rings run clockwise on the page, holes against it.
#[derive(Clone, Debug, Default)]
pub struct Polygons(Vec<Vec<Ring>>);

impl Polygons {
    pub fn polygon(corners: &[Point]) -> Self {
        Self::from_rings([corners])
    }

    pub fn rect(rect: Rect) -> Self {
        Self::polygon(&corners_of(rect))
    }

    /// What the non-zero rule would fill: rings that run the same way unite, and one that runs back is a hole.
    pub fn from_rings<R: AsRef<[Point]>>(rings: impl IntoIterator<Item = R>) -> Self {
        let rings = rings.into_iter().filter(|ring| ring.as_ref().len() > 2);
        Self::simplified(rings.map(plain).collect(), FillRule::NonZero)
    }

    /// What the even-odd rule would fill.
    pub fn even_odd(rings: &[Vec<Point>]) -> Self {
        Self::simplified(rings.iter().map(plain).collect(), FillRule::EvenOdd)
    }

    pub fn from_curve(path: &BezPath, tolerance: f64) -> Self {
        Self::from_rings(line::flatten(path, tolerance))
    }

    /// Much faster than uniting them one by one.
    pub fn union_all<'a>(regions: impl IntoIterator<Item = &'a Self>) -> Self {
        let rings = regions.into_iter().flat_map(|region| region.0.iter().flatten().cloned());
        Self::simplified(rings.collect(), FillRule::NonZero)
    }

    fn simplified(rings: Vec<Ring>, rule: FillRule) -> Self {
        if rings.is_empty() { Self::default() } else { Self(rings.simplify_shape(rule)) }
    }

    pub fn union(&self, other: &Self) -> Self {
        self.overlay(other, OverlayRule::Union)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.overlay(other, OverlayRule::Intersect)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.overlay(other, OverlayRule::Difference)
    }

    fn overlay(&self, other: &Self, rule: OverlayRule) -> Self {
        Self(self.0.overlay(&other.0, rule, FillRule::NonZero))
    }

    /// Grown by `distance`, or shrunk if that is negative.
    pub fn grown(&self, distance: f64, corner: Corner) -> Self {
        if distance == 0.0 || self.is_empty() {
            return self.clone();
        }
        let join = match corner {
            Corner::Round => LineJoin::Round(0.3),
            Corner::Sharp => LineJoin::Miter(0.5),
        };
        Self(self.0.outline(&OutlineStyle::new(distance).line_join(join)))
    }

    pub fn transformed(&self, transform: Affine) -> Self {
        let mut moved = self.clone();
        for ring in moved.0.iter_mut().flatten() {
            for corner in ring.iter_mut() {
                let point = transform * Point::new(corner[0], corner[1]);
                *corner = [point.x, point.y];
            }
            if transform.determinant() < 0.0 {
                ring.reverse();
            }
        }
        moved
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        self.transformed(Affine::translate(by))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Outer rings and holes alike. The first corner is not repeated at the end.
    pub fn rings(&self) -> impl Iterator<Item = Vec<Point>> {
        self.0.iter().flatten().map(|ring| ring.iter().map(|&[x, y]| Point::new(x, y)).collect())
    }

    pub fn bounds(&self) -> Rect {
        let corners = self.0.iter().flatten().flatten().map(|&[x, y]| Rect::new(x, y, x, y));
        corners.reduce(|all, corner| all.union(corner)).unwrap_or_default()
    }

    pub fn area(&self) -> f64 {
        self.edges().map(|([x0, y0], [x1, y1])| x0 * y1 - x1 * y0).sum::<f64>() / 2.0
    }

    /// Takes time in proportion to the number of corners.
    pub fn contains(&self, point: Point) -> bool {
        let crosses = |&([x0, y0], [x1, y1]): &([f64; 2], [f64; 2])| {
            (y0 > point.y) != (y1 > point.y) && point.x < x0 + (point.y - y0) / (y1 - y0) * (x1 - x0)
        };
        self.edges().filter(crosses).count() % 2 == 1
    }

    fn edges(&self) -> impl Iterator<Item = ([f64; 2], [f64; 2])> {
        self.0.iter().flatten().flat_map(|ring| ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)))
    }
}

fn plain(ring: impl AsRef<[Point]>) -> Ring {
    ring.as_ref().iter().map(|point| [point.x, point.y]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn booleans_and_offsets_have_the_right_areas() {
        let square = Polygons::rect(Rect::new(0.0, 0.0, 10.0, 10.0));
        let frame = square.minus(&square.grown(-2.0, Corner::Sharp));
        assert!((frame.area() - 64.0).abs() < 0.01);
        assert!(frame.contains(Point::new(1.0, 5.0)) && !frame.contains(Point::new(5.0, 5.0)));
        assert!((square.grown(1.0, Corner::Sharp).area() - 144.0).abs() < 0.01);
        assert!((square.grown(1.0, Corner::Round).area() - 143.14).abs() < 0.1);
    }

    #[test]
    fn a_mirrored_region_still_unites() {
        let square = Polygons::rect(Rect::new(-1.0, 0.0, 3.0, 1.0));
        assert!((Polygons::union_all([&square, &square.transformed(Affine::FLIP_X)]).area() - 6.0).abs() < 0.01);
    }

    #[test]
    fn an_empty_region_takes_part_in_booleans() {
        let (square, empty) = (Polygons::rect(Rect::new(0.0, 0.0, 2.0, 2.0)), Polygons::default());
        assert!((square.minus(&empty).area() - 4.0).abs() < 0.01);
        assert!(empty.union(&empty).is_empty() && square.intersection(&empty).is_empty());
    }
}
