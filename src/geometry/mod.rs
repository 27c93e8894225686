//! Plane geometry. `y` runs down, so angles run clockwise.

pub mod hex;
pub mod line;
mod region;

pub use kurbo::{Affine, BezPath, Insets, Point, Rect, Size, Vec2};
pub use region::{Corner, Region};

/// Points in an inch.
pub const INCH: f64 = 72.0;
/// Points in a millimetre.
pub const MM: f64 = INCH / 25.4;

/// Turns by `angle`, scales, then moves the origin to `at`.
pub fn pose(at: Point, angle: f64, scale: f64) -> Affine {
    let (sin, cos) = libm::sincos(angle);
    Affine::new([cos * scale, sin * scale, -sin * scale, cos * scale, at.x, at.y])
}

/// How much a transform enlarges, on average.
pub fn magnification(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}
