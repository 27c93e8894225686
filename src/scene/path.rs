//! Paths as the scene stores them: nine bytes a corner, where `kurbo` takes 56.

use std::hash::{Hash, Hasher};

use kurbo::{PathEl, Shape as _};

use crate::base::geometry::{Affine, BezPath, Loops, Point, Polygons, Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Move,
    Line,
    Curve,
    Close,
}

impl Verb {
    fn point_count(self) -> usize {
        match self {
            Self::Move | Self::Line => 1,
            Self::Curve => 3,
            Self::Close => 0,
        }
    }
}

/// One step of a path. Curves are cubic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

/// Any number of subpaths. Many marks of one colour are cheapest as one path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    verbs: Vec<Verb>,
    points: Vec<[f32; 2]>,
}

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn polyline(points: &[Point]) -> Self {
        Self::polylines([points])
    }

    pub fn polylines(lines: impl IntoIterator<Item: AsRef<[Point]>>) -> Self {
        let mut path = Self::new();
        lines.into_iter().for_each(|line| path.add_polyline(line.as_ref()));
        path
    }

    pub fn polygon(corners: &[Point]) -> Self {
        Self::polygons([corners])
    }

    pub fn polygons(rings: impl IntoIterator<Item: AsRef<[Point]>>) -> Self {
        let mut path = Self::new();
        rings.into_iter().for_each(|ring| path.add_polygon(ring.as_ref()));
        path
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        let mut path = Self::new();
        path.add_circle(centre, radius);
        path
    }

    pub fn move_to(&mut self, point: Point) {
        self.push(Verb::Move, &[point]);
    }

    pub fn line_to(&mut self, point: Point) {
        self.push(Verb::Line, &[point]);
    }

    pub fn curve_to(&mut self, first: Point, second: Point, end: Point) {
        self.push(Verb::Curve, &[first, second, end]);
    }

    pub fn quad_to(&mut self, control: Point, end: Point) {
        let start = self.points.last().map_or(control, widen);
        self.curve_to(start.lerp(control, 2.0 / 3.0), end.lerp(control, 2.0 / 3.0), end);
    }

    pub fn close(&mut self) {
        self.verbs.push(Verb::Close);
    }

    pub fn add_polyline(&mut self, points: &[Point]) {
        if let [first, rest @ ..] = points
            && !rest.is_empty()
        {
            debug_assert!(rest.iter().all(|point| point.is_finite()), "a path went through {points:?}");
            self.verbs.reserve(points.len() + 1);
            self.points.reserve(points.len());
            self.move_to(*first);
            self.verbs.resize(self.verbs.len() + rest.len(), Verb::Line);
            self.points.extend(rest.iter().copied().map(narrow));
        }
    }

    pub fn add_polygon(&mut self, corners: &[Point]) {
        if corners.len() > 2 {
            self.add_polyline(corners);
            self.close();
        }
    }

    /// Stroked with round caps, this is a dot as wide as the line, at a fifth of a circle's cost.
    pub fn add_dot(&mut self, at: Point) {
        self.add_polyline(&[at, at]);
    }

    pub fn add_circle(&mut self, centre: Point, radius: f64) {
        const HANDLE: f64 = 0.552_284_75;
        let mut arm = Vec2::new(radius, 0.0);
        self.move_to(centre + arm);
        for _ in 0..4 {
            let next = Vec2::new(-arm.y, arm.x);
            self.curve_to(centre + arm + next * HANDLE, centre + next + arm * HANDLE, centre + next);
            arm = next;
        }
        self.close();
    }

    pub fn append(&mut self, other: &Self) {
        self.verbs.extend_from_slice(&other.verbs);
        self.points.extend_from_slice(&other.points);
    }

    pub fn transformed(&self, transform: Affine) -> Self {
        let points = self.points.iter().map(|point| narrow(transform * widen(point))).collect();
        Self { verbs: self.verbs.clone(), points }
    }

    /// With every point moved to the nearest multiple of `step`.
    pub fn snapped(&self, step: f32) -> Self {
        let points = self.points.iter().map(|point| point.map(|along| (along / step).round() * step)).collect();
        Self { verbs: self.verbs.clone(), points }
    }

    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// Holds the control points too, so it may be a little large.
    pub fn bounds(&self) -> Rect {
        bounds_of(&self.points)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        steps_of(&self.verbs, &self.points)
    }

    /// Whether cutting it down to a window is worth a copy.
    pub fn is_long(&self) -> bool {
        self.points.len() > 2000
    }

    /// The same inside `window`. Parts that miss it are left out, and a stretch beyond one side becomes one line.
    pub fn within(&self, window: Rect) -> Self {
        let sides_passed = |at: Point| {
            let passed = [at.x < window.x0, at.x > window.x1, at.y < window.y0, at.y > window.y1];
            passed.into_iter().fold(0_u8, |sides, is_past| sides << 1 | u8::from(is_past))
        };
        let mut path = Self::new();
        for steps in self.parts_in(window) {
            // The sides that all is beyond since the last corner that was kept, and where that stretch has got to.
            let (mut passed, mut reached) = (0, None);
            for step in steps {
                let (sides, end) = match step {
                    Step::Line(end) => (sides_passed(end), Some(end)),
                    Step::Curve(a, b, end) => (sides_passed(a) & sides_passed(b) & sides_passed(end), Some(end)),
                    Step::Move(_) | Step::Close => (0, None),
                };
                if passed & sides != 0 {
                    (passed, reached) = (passed & sides, end);
                    continue;
                }
                if let Some(corner) = reached.take() {
                    path.line_to(corner);
                }
                match step {
                    Step::Move(start) => path.move_to(start),
                    Step::Line(end) => path.line_to(end),
                    Step::Curve(a, b, end) => path.curve_to(a, b, end),
                    Step::Close => path.close(),
                }
                passed = end.map_or(0, sides_passed);
            }
            if let Some(end) = reached {
                path.line_to(end);
            }
        }
        path
    }

    /// The steps of each subpath that may touch `window`.
    pub fn parts_in(&self, window: Rect) -> impl Iterator<Item = impl Iterator<Item = Step>> {
        let mut rest = &self.points[..];
        self.verbs.chunk_by(|_, &next| next != Verb::Move).filter_map(move |verbs| {
            let points;
            (points, rest) = rest.split_at(verbs.iter().map(|verb| verb.point_count()).sum());
            bounds_of(points).overlaps(window).then(|| steps_of(verbs, points))
        })
    }

    pub fn to_curve(&self) -> BezPath {
        let element = |step| match step {
            Step::Move(point) => PathEl::MoveTo(point),
            Step::Line(point) => PathEl::LineTo(point),
            Step::Curve(first, second, end) => PathEl::CurveTo(first, second, end),
            Step::Close => PathEl::ClosePath,
        };
        self.steps().map(element).collect()
    }

    fn push(&mut self, verb: Verb, points: &[Point]) {
        debug_assert!(points.iter().all(|point| point.is_finite()), "a path went through {points:?}");
        self.verbs.push(verb);
        self.points.extend(points.iter().copied().map(narrow));
    }
}

fn bounds_of(points: &[[f32; 2]]) -> Rect {
    let Some(&first) = points.first() else { return Rect::ZERO };
    let (mut low, mut high) = (first, first);
    for point in points {
        low = [0, 1].map(|axis| if point[axis] < low[axis] { point[axis] } else { low[axis] });
        high = [0, 1].map(|axis| if point[axis] > high[axis] { point[axis] } else { high[axis] });
    }
    Rect::new(low[0].into(), low[1].into(), high[0].into(), high[1].into())
}

fn steps_of(verbs: &[Verb], points: &[[f32; 2]]) -> impl Iterator<Item = Step> {
    let mut points = points.iter().map(widen);
    verbs.iter().map_while(move |verb| {
        Some(match verb {
            Verb::Move => Step::Move(points.next()?),
            Verb::Line => Step::Line(points.next()?),
            Verb::Curve => Step::Curve(points.next()?, points.next()?, points.next()?),
            Verb::Close => Step::Close,
        })
    })
}

fn widen(&[x, y]: &[f32; 2]) -> Point {
    Point::new(x.into(), y.into())
}

fn narrow(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

impl Hash for Path {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // A hasher takes one long run of bytes far faster than many short ones.
        Vec::from_iter(self.verbs.iter().map(|&verb| verb as u8)).hash(state);
        state.write(Vec::from_iter(self.points.as_flattened().iter().map(|along| along.to_le_bytes())).as_flattened());
    }
}

impl From<&BezPath> for Path {
    fn from(curve: &BezPath) -> Self {
        let count = curve.elements().len();
        let mut path = Self { verbs: Vec::with_capacity(count), points: Vec::with_capacity(3 * count) };
        for element in curve {
            match element {
                PathEl::MoveTo(point) => path.move_to(point),
                PathEl::LineTo(point) => path.line_to(point),
                PathEl::QuadTo(control, end) => path.quad_to(control, end),
                PathEl::CurveTo(first, second, end) => path.curve_to(first, second, end),
                PathEl::ClosePath => path.close(),
            }
        }
        path
    }
}

impl From<&Polygons> for Path {
    fn from(region: &Polygons) -> Self {
        Self::polygons(region.rings())
    }
}

impl From<&Loops> for Path {
    fn from(area: &Loops) -> Self {
        Self::polygons(area.rings())
    }
}

impl From<Rect> for Path {
    fn from(rect: Rect) -> Self {
        Self::from(&rect.to_path(0.1))
    }
}

impl FromIterator<Self> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut path = Self::new();
        parts.into_iter().for_each(|part| path.append(&part));
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::pose;

    #[test]
    fn a_window_keeps_what_it_shows_of_a_ring_and_little_else() {
        let corner = |n: u32| pose(Point::ZERO, f64::from(n) / 480.0, 1.0) * Point::new(100.0 + f64::from(n % 7), 0.0);
        let ring = Path::polygon(&Vec::from_iter((0..3000).map(corner)));
        let winding = |path: &Path, at: Point| {
            let corners = path.points.iter().map(widen).map(PathEl::LineTo);
            let start = PathEl::MoveTo(widen(&path.points[0]));
            BezPath::from_iter([start].into_iter().chain(corners).chain([PathEl::ClosePath])).winding(at)
        };
        for middle in [(0.0, 0.0), (102.0, 0.0), (-70.0, 72.0), (95.0, 95.0)] {
            let window = Rect::from_center_size(middle, (20.0, 20.0));
            let part = ring.within(window);
            assert!(part.points.len() < 300, "{}", part.points.len());
            for n in 0..400 {
                let at = window.origin() + Vec2::new(f64::from(n % 20) + 0.51, f64::from(n / 20) + 0.49);
                assert_eq!(winding(&part, at), winding(&ring, at), "{at}");
            }
        }
    }
}
