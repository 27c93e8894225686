//! The shapes that rooms are put together from.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI, TAU};

use serde::{Deserialize, Serialize};

use crate::base::geometry::{Point, Rect, Vec2, pose, unit_at};

#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub centre: Point,
    /// Half its width and height.
    pub half: Vec2,
    pub edge: Contour,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contour {
    /// A box with this much cut off each corner, at 45 degrees.
    Cut(f64),
    Rounded(f64),
    /// An ellipse with two, three, four and five waves round it: the height and phase of each.
    Wavy([(f64, f64); 4]),
    /// A regular polygon in the box's circle, with a side to the south.
    Sides(u8),
}

pub fn rect(width: impl Into<f64>, height: impl Into<f64>) -> Footprint {
    Footprint { centre: Point::ZERO, half: Vec2::new(width.into(), height.into()) / 2.0, edge: Contour::Cut(0.0) }
}

pub fn disc(radius: f64) -> Footprint {
    rect(2.0 * radius, 2.0 * radius).rounded(radius)
}

impl Footprint {
    pub fn at(self, x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self { centre: Point::new(x.into(), y.into()), ..self }
    }

    pub fn cut(self, corner: f64) -> Self {
        Self { edge: Contour::Cut(corner), ..self }
    }

    pub fn rounded(self, radius: f64) -> Self {
        Self { edge: Contour::Rounded(radius), ..self }
    }

    /// Smaller all round, or larger if `by` is negative.
    pub fn shrunk(self, by: f64) -> Self {
        let edge = match self.edge {
            Contour::Cut(corner) if corner > 0.0 => Contour::Cut((corner - by * (2.0 - 2.0_f64.sqrt())).max(0.0)),
            Contour::Rounded(radius) => Contour::Rounded((radius - by).max(0.01)),
            Contour::Sides(count) => {
                let by = by / libm::cos(PI / f64::from(count));
                return Self { half: self.half - Vec2::new(by, by), ..self };
            }
            other => other,
        };
        Self { half: self.half - Vec2::new(by, by), edge, ..self }
    }

    pub fn bounds(&self) -> Rect {
        let swell = if matches!(self.edge, Contour::Wavy(_)) { 1.3 } else { 1.0 };
        Rect::from_points(self.centre - self.half * swell, self.centre + self.half * swell)
    }

    /// About how far inside a point is; negative outside.
    pub fn depth(&self, point: Point) -> f64 {
        let offset = point - self.centre;
        let (x, y) = (self.half.x - offset.x.abs(), self.half.y - offset.y.abs());
        match self.edge {
            Contour::Cut(corner) => x.min(y).min((x + y - corner) * FRAC_1_SQRT_2),
            Contour::Rounded(radius) if x < radius && y < radius => radius - length(radius - x, radius - y),
            Contour::Rounded(_) => x.min(y),
            Contour::Sides(count) => {
                let reach = |side| offset.dot(unit_at(FRAC_PI_2 + TAU * f64::from(side) / f64::from(count)));
                self.half.x * libm::cos(PI / f64::from(count)) - (0..count).map(reach).fold(f64::MIN, f64::max)
            }
            Contour::Wavy(waves) => {
                let (x, y) = (offset.x / self.half.x, offset.y / self.half.y);
                (wavy_radius(&waves, libm::atan2(y, x)) - length(x, y)) * self.half.x.min(self.half.y)
            }
        }
    }

    /// Clockwise.
    pub fn outline(&self) -> Vec<Point> {
        let (radius, steps) = match self.edge {
            Contour::Cut(corner) => (corner, u32::from(corner > 0.0)),
            Contour::Rounded(radius) => (radius, 3 + (radius.sqrt() * 6.0) as u32),
            Contour::Wavy(waves) => return self.wavy_outline(&waves),
            Contour::Sides(count) => {
                let angle = |corner| FRAC_PI_2 + TAU * (f64::from(corner) + 0.5) / f64::from(count);
                return (0..count).map(|corner| self.centre + unit_at(angle(corner)) * self.half.x).collect();
            }
        };
        let mut points = Vec::new();
        for (quarter, (x, y)) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate() {
            let hub = self.centre + Vec2::new(x * (self.half.x - radius), y * (self.half.y - radius));
            let angle = |step: u32| (quarter as f64 + f64::from(step) / f64::from(steps.max(1))) * FRAC_PI_2;
            points.extend((0..=steps).map(|step| pose(hub, angle(step), radius) * Point::new(1.0, 0.0)));
        }
        points.dedup_by(|a, b| (*a - *b).hypot2() < 1e-9);
        points
    }

    fn wavy_outline(&self, waves: &[(f64, f64); 4]) -> Vec<Point> {
        let steps = 24 + (8.0 * self.half.x.max(self.half.y)) as u32;
        let point = |step: u32| {
            let angle = f64::from(step) / f64::from(steps) * TAU;
            let ((sin, cos), radius) = (libm::sincos(angle), wavy_radius(waves, angle));
            self.centre + Vec2::new(cos * self.half.x, sin * self.half.y) * radius
        };
        (0..steps).map(point).collect()
    }
}

/// Unlike `hypot`, a square root is the same on every platform.
fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

fn wavy_radius(waves: &[(f64, f64); 4], angle: f64) -> f64 {
    let swell = |(&(height, phase), count): (&(f64, f64), i32)| height * libm::sin(f64::from(count) * angle + phase);
    1.0 + waves.iter().zip(2..).map(swell).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_lies_where_the_depth_is_nothing() {
        let wavy = Footprint { edge: Contour::Wavy([(0.1, 1.0), (0.14, 4.0), (0.08, 2.5), (0.05, 0.3)]), ..rect(5, 3) };
        let pentagon = Footprint { edge: Contour::Sides(5), ..rect(7, 7) }.shrunk(0.1);
        for form in [pentagon, rect(5, 3).cut(0.7), disc(2.5).at(1, -2), rect(3, 1).rounded(0.5).shrunk(0.1), wavy] {
            assert!(form.outline().iter().all(|&point| form.depth(point).abs() < 1e-6), "{form:?}");
        }
    }
}
