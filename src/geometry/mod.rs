//! Plane geometry. `y` runs down, so angles run clockwise.

mod buckets;
mod contour;
pub mod convex;
pub mod field;
pub mod hex;
pub mod line;
pub mod noise;
mod region;
pub mod scatter;

pub use buckets::Buckets;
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

/// Rises smoothly from 0 to 1 as `share` does, and stays there.
pub fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// `share` of the way from one number to the other.
pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
