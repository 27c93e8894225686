//! The straight sides that bound a filled or stroked path.

use super::coverage::Coverage;
use crate::base::geometry::{Affine, Point, Rect, Vec2};
use crate::scene::{Cap, Join, MITRE_LIMIT, Path, Step, Stroke};

/// How far a side may stray from its curve, in pixels.
const TOLERANCE: f64 = 0.125;
const MOST_SIDES_OF_A_CURVE: u32 = 500;
/// A line with more dashes than this is drawn solid.
const MOST_DASHES: f64 = 1e6;

/// Where a path is drawn.
#[derive(Clone, Copy)]
pub struct View {
    pub to_pixels: Affine,
    /// What shows, in the path's own coordinates.
    pub shown: Rect,
    /// A pixel's side, in the same.
    pub pixel: f64,
}

impl View {
    pub fn new(to_pixels: Affine, canvas: Rect) -> Self {
        let [a, b, c, d, ..] = to_pixels.as_coeffs();
        let shown = to_pixels.inverse().transform_rect_bbox(canvas.inflate(1.0, 1.0));
        Self { to_pixels, shown, pixel: 1.0 / (a * a + b * b).max(c * c + d * d).sqrt() }
    }
}

/// `points` is room to work in.
pub fn fill(coverage: &mut Coverage, path: &Path, view: View, points: &mut Vec<Point>) {
    for part in path.parts_in(view.shown) {
        flatten(part, view.pixel, points);
        let Some(mut from) = points.last().map(|&last| view.to_pixels * last) else { continue };
        for to in points.iter().map(|&point| view.to_pixels * point) {
            coverage.add_side(std::mem::replace(&mut from, to), to);
        }
    }
}

/// With `width` for the stroke's own.
pub fn stroke(coverage: &mut Coverage, path: &Path, stroke: &Stroke, width: f64, view: View, points: &mut Vec<Point>) {
    let mut nib = Nib::new(coverage, stroke, width / 2.0, view);
    for part in path.parts_in(view.shown.inset(width * MITRE_LIMIT / 2.0)) {
        let is_closed = flatten(part, view.pixel, points);
        if is_closed {
            points.push(points[0]);
        }
        if stroke.dashes.is_empty() || !dash(points, &stroke.dashes, |dash| nib.trace(dash, false)) {
            nib.trace(points, is_closed);
        }
    }
}

/// Replaces `points` with those of one subpath, and tells whether it is closed.
fn flatten(steps: impl Iterator<Item = Step>, pixel: f64, points: &mut Vec<Point>) -> bool {
    points.clear();
    let mut is_closed = false;
    for step in steps {
        match (step, points.last()) {
            (Step::Curve(first, second, end), Some(&start)) => {
                let (lead, middle, tail) = (first - start, second - first, end - second);
                let bend = (middle - lead).length_squared().max((tail - middle).length_squared()).sqrt();
                let count = ((0.75 * bend / (TOLERANCE * pixel)).sqrt() as u32).min(MOST_SIDES_OF_A_CURVE) + 1;
                let (cubic, square, share) =
                    (tail - 2.0 * middle + lead, 3.0 * (middle - lead), 1.0 / f64::from(count));
                let along = (1..count).map(|index| f64::from(index) * share);
                points.extend(along.map(|t| start + ((cubic * t + square) * t + 3.0 * lead) * t));
                points.push(end);
            }
            (Step::Move(to) | Step::Line(to) | Step::Curve(.., to), _) => points.push(to),
            (Step::Close, last) => is_closed = last.is_some(),
        }
    }
    is_closed
}

/// Gives `draw` each dash of a line, unless they are too many.
fn dash(line: &[Point], pattern: &[f64], mut draw: impl FnMut(&mut Vec<Point>)) -> bool {
    let length: f64 = line.windows(2).map(|side| (side[1] - side[0]).length_squared().sqrt()).sum();
    if length >= MOST_DASHES * pattern.iter().sum::<f64>() {
        return false;
    }
    let (mut index, mut left, mut dash) = (0, pattern[0], vec![line[0]]);
    for side in line.windows(2) {
        let (length, mut gone) = ((side[1] - side[0]).length_squared().sqrt(), 0.0);
        while left < length - gone {
            gone += left;
            let at = side[0].lerp(side[1], gone / length);
            if index % 2 == 0 {
                dash.push(at);
                draw(&mut dash);
            }
            dash.clear();
            dash.push(at);
            index += 1;
            left = pattern[index % pattern.len()];
        }
        left -= length - gone;
        dash.push(side[1]);
    }
    if index % 2 == 0 {
        draw(&mut dash);
    }
    true
}

/// A straight part of a line.
#[derive(Clone, Copy)]
struct Leg {
    /// A unit vector.
    way: Vec2,
    length: f64,
}

impl Leg {
    fn new(from: Point, to: Point) -> Self {
        let length = (to - from).length_squared().sqrt();
        Self { way: (to - from) * (1.0 / length), length }
    }
}

/// Draws the two banks of a line at once: the right one forwards, and the left one backwards.
struct Nib<'a> {
    coverage: &'a mut Coverage,
    stroke: &'a Stroke,
    view: View,
    half: f64,
    /// The cosine and sine of the angle from one corner of a round end to the next.
    turn: Vec2,
    /// Where the right and the left bank have got to, in pixels.
    banks: [Point; 2],
}

const RIGHT: usize = 0;
const LEFT: usize = 1;

impl<'a> Nib<'a> {
    fn new(coverage: &'a mut Coverage, stroke: &'a Stroke, half: f64, view: View) -> Self {
        let of_half_turn = 1.0 - (TOLERANCE * view.pixel / half).clamp(1e-5, 0.08);
        let cosine = 2.0 * of_half_turn * of_half_turn - 1.0;
        let turn = Vec2::new(cosine, (1.0 - cosine * cosine).sqrt());
        Self { coverage, stroke, view, half, turn, banks: [Point::ZERO; 2] }
    }

    /// A closed line ends on its first point.
    fn trace(&mut self, line: &mut Vec<Point>, is_closed: bool) {
        if line.len() < 2 {
            return;
        }
        let least = 1e-4 * self.view.pixel;
        line.dedup_by(|next, kept| (*next - *kept).length_squared() < least * least);
        let (first, last) = (line[0], line[line.len() - 1]);
        let dot = Leg { way: Vec2::new(1.0, 0.0), length: 0.0 };
        let opening = line.get(1).map_or(dot, |&next| Leg::new(first, next));
        let across = opening.way.turn_90() * self.half;
        let starts = [first + across, first - across].map(|point| self.view.to_pixels * point);
        let mut leg = opening;
        self.banks = starts;
        for pair in line[1..].windows(2) {
            let next = Leg::new(pair[0], pair[1]);
            self.join(pair[0], std::mem::replace(&mut leg, next), next);
        }
        if is_closed && line.len() > 2 {
            self.join(first, leg, opening);
            return [RIGHT, LEFT].into_iter().for_each(|bank| self.reach(bank, starts[bank]));
        }
        let across = leg.way.turn_90() * self.half;
        self.go(RIGHT, last + across);
        self.go(LEFT, last - across);
        self.cap(last, leg.way);
        self.banks = [starts[LEFT], starts[RIGHT]];
        self.cap(first, -opening.way);
    }

    /// From the right bank round to the left.
    fn cap(&mut self, end: Point, way: Vec2) {
        let across = way.turn_90();
        match self.stroke.cap {
            Cap::Butt => {}
            Cap::Round => self.round(RIGHT, end, across, -across),
            Cap::Square => {
                [across, -across].into_iter().for_each(|side| self.go(RIGHT, end + (side + way) * self.half))
            }
        }
        self.reach(RIGHT, self.banks[LEFT]);
    }

    #[inline]
    fn join(&mut self, corner: Point, before: Leg, after: Leg) {
        let (cosine, sine) = (before.way.dot(after.way), before.way.cross(after.way));
        let (outer, inner, outwards) = if sine > 0.0 { (LEFT, RIGHT, -1.0) } else { (RIGHT, LEFT, 1.0) };
        let (from, to) = (before.way.turn_90() * outwards, after.way.turn_90() * outwards);
        let mitre = (from + to) * (self.half / (1.0 + cosine));
        // The inner banks meet if both legs are long enough. Otherwise they go by the corner, and overlap.
        if 2.0 * self.half * sine.abs() < (1.0 + cosine) * before.length.min(after.length) && cosine > -0.999 {
            self.go(inner, corner - mitre);
        } else {
            [from, Vec2::ZERO, to].into_iter().for_each(|out| self.go(inner, corner - out * self.half));
        }
        let is_sharp = self.stroke.join == Join::Mitre && (1.0 + cosine) * MITRE_LIMIT * MITRE_LIMIT >= 2.0;
        if is_sharp || cosine > self.turn.x {
            return self.go(outer, corner + mitre);
        }
        self.go(outer, corner + from * self.half);
        if self.stroke.join == Join::Round {
            self.round(outer, corner, from, to);
        }
        self.go(outer, corner + to * self.half);
    }

    /// The corners of an arc that lie between two unit vectors.
    fn round(&mut self, bank: usize, centre: Point, mut from: Vec2, to: Vec2) {
        let sine = if bank == LEFT { self.turn.y } else { -self.turn.y };
        // Corners just outside the circle leave it its area.
        let radius = self.half * (1.0 + (1.0 - self.turn.x) / 6.0);
        while from.dot(to) < self.turn.x {
            from = from * self.turn.x + from.turn_90() * sine;
            self.go(bank, centre + from * radius);
        }
    }

    #[inline]
    fn go(&mut self, bank: usize, to: Point) {
        self.reach(bank, self.view.to_pixels * to);
    }

    fn reach(&mut self, bank: usize, to: Point) {
        let from = std::mem::replace(&mut self.banks[bank], to);
        let (from, to) = if bank == RIGHT { (from, to) } else { (to, from) };
        self.coverage.add_side(from, to);
    }
}
