//! Smooth noise over the plane. It decides the land of hex maps, so its values must never change.

use super::{Affine, Point, nearest_whole, pose};
use crate::base::dice::Dice;

const DIAGONAL: f32 = std::f32::consts::FRAC_1_SQRT_2;
const SLOPES: [[f32; 2]; 8] = [
    [1.0, 0.0],
    [DIAGONAL, DIAGONAL],
    [0.0, 1.0],
    [-DIAGONAL, DIAGONAL],
    [-1.0, 0.0],
    [-DIAGONAL, -DIAGONAL],
    [0.0, -1.0],
    [DIAGONAL, -DIAGONAL],
];

/// Gradient noise with a mean of 0 and a deviation of about 1. It stays within ±3 and never repeats.
#[derive(Clone, Copy, Debug)]
pub struct Noise {
    to_lattice: Affine,
    salt: u32,
}

impl Noise {
    /// `wavelength` is the usual distance from one crest to the next.
    pub fn new(dice: &mut Dice, wavelength: f64) -> Self {
        // Far from the origin all coordinates are positive.
        let start = Point::new(1e6 + dice.unit(), 1e6 + dice.unit());
        Self { to_lattice: pose(start, dice.angle(), 1.5 / wavelength), salt: dice.bits() as u32 }
    }

    #[inline]
    pub fn at(&self, point: Point) -> f64 {
        let at = self.to_lattice * point;
        let ((column, left), (row, top)) = (nearest_whole(at.x - 0.5), nearest_whole(at.y - 0.5));
        let (x, y) = ((at.x - left) as f32, (at.y - top) as f32);
        let corner = |right: u32, down: u32| {
            let hash = column.wrapping_add(right).wrapping_mul(0x9e37_79b1)
                ^ row.wrapping_add(down).wrapping_mul(0x85eb_ca77)
                ^ self.salt;
            let slope = SLOPES[((hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d) >> 29) as usize];
            slope[0] * (x - right as f32) + slope[1] * (y - down as f32)
        };
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
        f64::from(4.2 * blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Seed;

    #[test]
    fn its_deviation_is_about_one() {
        let noise = Noise::new(&mut Seed::new("noise").dice("test"), 10.0);
        let values = (0..10_000).map(|n| noise.at(Point::new(f64::from(n % 100) * 3.1, f64::from(n / 100) * -3.1)));
        let deviation = (values.map(|value| value * value).sum::<f64>() / 10_000.0).sqrt();
        assert!((0.85..1.15).contains(&deviation), "{deviation}");
    }
}
