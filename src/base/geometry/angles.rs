//! Angles and powers through `libm`. The platform's own differ in their last bits, and `clippy.toml` bans them: a seed
//! must give the same content everywhere, and the studio the same bytes as the command line.

use super::{Affine, Point, Vec2, pose};

pub trait Maths {
    fn sine(self) -> f64;
    fn cosine(self) -> f64;
    fn power(self, exponent: f64) -> f64;
}

impl Maths for f64 {
    fn sine(self) -> f64 {
        libm::sin(self)
    }

    fn cosine(self) -> f64 {
        libm::cos(self)
    }

    fn power(self, exponent: f64) -> f64 {
        libm::pow(self, exponent)
    }
}

pub trait Bearing {
    /// Its angle from the x axis.
    fn bearing(self) -> f64;
}

impl Bearing for Vec2 {
    fn bearing(self) -> f64 {
        libm::atan2(self.y, self.x)
    }
}

/// One long, at this angle from the x axis.
pub fn unit_at(angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    Vec2::new(cos, sin)
}

/// About the origin.
pub fn rotation_by(angle: f64) -> Affine {
    pose(Point::ZERO, angle, 1.0)
}
