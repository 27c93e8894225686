//! Plane geometry. `y` runs down, so angles run clockwise.

mod angles;
mod buckets;
mod contour;
pub mod convex;
pub mod field;
pub mod hex;
pub mod line;
mod loops;
pub mod noise;
mod polygons;
pub mod scatter;

pub use kurbo::{Affine, BezPath, Insets, Point, Rect, Size, Vec2};

pub use self::angles::{Bearing, Maths, rotation_by, unit_at};
pub use self::buckets::Buckets;
pub use self::loops::Loops;
pub use self::polygons::{Corner, Polygons};

/// Points in an inch.
pub const INCH: f64 = 72.0;
/// Points in a millimetre.
pub const MM: f64 = INCH / 25.4;

/// Turns by `angle`, scales, then moves the origin to `at`.
pub fn pose(at: Point, angle: f64, scale: f64) -> Affine {
    let (sin, cos) = libm::sincos(angle);
    Affine::new([cos * scale, sin * scale, -sin * scale, cos * scale, at.x, at.y])
}

/// The nearest whole number to `value`, which must be from -0.5 to 2³², and the same as a float. Noise and fields spend
/// a third of their time on this if it is done by a cast, which has to guard against every other value.
#[inline]
pub fn nearest_whole(value: f64) -> (u32, f64) {
    // From here on floats are whole, so the sum is rounded, and its low bits count up from 0.
    const FIRST_WITHOUT_FRACTION: f64 = 1.5 * (1_u64 << 52) as f64;
    let sum = value + FIRST_WITHOUT_FRACTION;
    (sum.to_bits() as u32, sum - FIRST_WITHOUT_FRACTION)
}

/// How much a transform enlarges, on average.
pub fn magnification(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}

pub fn skia_transform(transform: Affine) -> tiny_skia::Transform {
    let [a, b, c, d, e, f] = transform.as_coeffs().map(|value| value as f32);
    tiny_skia::Transform::from_row(a, b, c, d, e, f)
}

/// Clockwise from the top left.
pub fn corners_of(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

/// Every pair of them. The second changes faster.
pub fn pairs<T: Copy, I: Iterator<Item = T> + Clone>(firsts: I, seconds: I) -> impl Iterator<Item = (T, T)> {
    firsts.flat_map(move |first| seconds.clone().map(move |second| (first, second)))
}

/// Negative inside.
pub fn distance_outside(area: Rect, point: Point) -> f64 {
    let (x, y) = ((area.x0 - point.x).max(point.x - area.x1), (area.y0 - point.y).max(point.y - area.y1));
    Vec2::new(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0)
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
