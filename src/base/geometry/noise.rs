//! Smooth noise over the plane. It decides the land of hex maps, so its values must never change.

use super::field::{Field, Lines, Mesh, split};
use super::{Affine, Point, magnification, nearest_whole, pose};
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
            let slope = self.slope(column.wrapping_add(right), row.wrapping_add(down));
            slope[0] * (x - right as f32) + slope[1] * (y - down as f32)
        };
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
        f64::from(4.2 * blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y))
    }

    /// Like noise on a whole mesh. Its lattice is not turned, so it differs from [`Self::at`], and costs a quarter.
    pub fn over(&self, mesh: Mesh) -> Field {
        let (scale, start) = (magnification(self.to_lattice), self.to_lattice.translation());
        let place = |along: f64| {
            let (index, share) = split(along);
            (index, share, share * share * (3.0 - 2.0 * share))
        };
        let columns = Vec::from_iter((0..mesh.columns).map(|column| place(start.x + scale * mesh.point(column, 0).x)));
        let (first, last) = (columns[0].0, columns[mesh.columns - 1].0 + 1);
        // On a row of the lattice: the height at each column of the mesh, and then the rise at each.
        let spread = |row: usize, line: &mut Vec<f32>| {
            let slopes = Vec::from_iter((first..last + 1).map(|column| self.slope(column as u32, row as u32)));
            line.resize(2 * mesh.columns, 0.0);
            let (heights, rises) = line.split_at_mut(mesh.columns);
            for ((height, rise), &(column, x, across)) in heights.iter_mut().zip(rises).zip(&columns) {
                let (left, right) = (slopes[column - first], slopes[column - first + 1]);
                let blend = |left: f32, right: f32| 4.2 * (left + (right - left) * across);
                (*height, *rise) = (blend(left[0] * x, right[0] * (x - 1.0)), blend(left[1], right[1]));
            }
        };
        let mut lines = Lines::default();
        mesh.by_rows(|row, values| {
            let (row, y, down) = place(start.y + scale * mesh.point(0, row).y);
            let [top, bottom] = lines.starting_at(row, spread).each_ref().map(|line| line.split_at(mesh.columns));
            let (top, bottom) = (top.0.iter().zip(top.1), bottom.0.iter().zip(bottom.1));
            values.extend(top.zip(bottom).map(|(top, bottom)| {
                let (top, bottom) = (top.0 + top.1 * y, bottom.0 + bottom.1 * (y - 1.0));
                top + (bottom - top) * down
            }));
        })
    }

    #[inline(always)]
    fn slope(&self, column: u32, row: u32) -> [f32; 2] {
        let hash = column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x85eb_ca77) ^ self.salt;
        SLOPES[((hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d) >> 29) as usize]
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

    #[test]
    fn on_a_mesh_it_is_the_noise_of_an_unturned_lattice() {
        let noise = Noise { to_lattice: pose(Point::new(1e6 + 0.3, 1e6 + 0.8), 0.0, 0.15), salt: 7 };
        let mesh = Mesh::covering(crate::base::geometry::Rect::new(-40.0, -9.0, 30.0, 50.0), 1.6);
        let field = noise.over(mesh);
        assert!(mesh.points().all(|point| (field.at(point) - noise.at(point)).abs() < 1e-4));
    }
}
