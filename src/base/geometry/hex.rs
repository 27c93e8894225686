//! Flat-topped hexes in axial coordinates. Sides and corners are numbered clockwise, from the top side and its
//! left-hand corner.

use super::{Point, Vec2};

/// From one column's centre to the next, for hexes that are 1 flat to flat.
pub const COLUMN_STEP: f64 = 0.866_025_403_784_438_6;
/// From centre to corner, and so the length of a side, for a hex that is 1 flat to flat.
pub const RADIUS: f64 = 0.5 / COLUMN_STEP;

const STEPS: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

/// `q` grows to the south-east, `r` to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

impl Hex {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The hex under a point, for hexes of `size` flat to flat with the origin's centre at 0, 0.
    pub fn containing(point: Point, size: f64) -> Self {
        let q = point.x / size / COLUMN_STEP;
        Self::rounded(q, point.y / size - q / 2.0)
    }

    pub fn rounded(q: f64, r: f64) -> Self {
        let exact = [q, r, -q - r];
        let whole = exact.map(f64::round);
        let [dq, dr, ds] = [0, 1, 2].map(|axis| (whole[axis] - exact[axis]).abs());
        let [q, r, s] = whole.map(|value| value as i32);
        if dq > dr && dq > ds {
            Self::new(-r - s, r)
        } else if dr > ds {
            Self::new(q, -q - s)
        } else {
            Self::new(q, r)
        }
    }

    pub fn centre(self, size: f64) -> Point {
        let (q, r) = (f64::from(self.q), f64::from(self.r));
        Point::new(q * COLUMN_STEP * size, (r + q / 2.0) * size)
    }

    /// Side `n` runs from corner `n` to corner `n + 1`.
    pub fn corners(self, size: f64) -> [Point; 6] {
        let (half, centre) = (RADIUS / 2.0, self.centre(size));
        [(-half, -0.5), (half, -0.5), (RADIUS, 0.0), (half, 0.5), (-half, 0.5), (-RADIUS, 0.0)]
            .map(|(x, y)| centre + Vec2::new(x, y) * size)
    }

    pub fn neighbour(self, side: usize) -> Self {
        let (q, r) = STEPS[side % 6];
        Self::new(self.q + q, self.r + r)
    }

    pub fn neighbours(self) -> [Self; 6] {
        std::array::from_fn(|side| self.neighbour(side))
    }

    pub fn distance(self, other: Self) -> i32 {
        let (q, r) = (self.q - other.q, self.r - other.r);
        (q.abs() + r.abs() + (q + r).abs()) / 2
    }

    /// Turned clockwise about the origin, 60° a step.
    pub fn turned(self, steps: usize) -> Self {
        (0..steps % 6).fold(self, |hex, _| Self::new(-hex.r, hex.q + hex.r))
    }
}

/// The borders of a set of hexes, holes included: closed rounds of sides, each with the set on its right. `hexes` must
/// list all for which `is_inside` holds, or at least those on its borders.
pub fn outlines(hexes: impl Iterator<Item = Hex>, is_inside: impl Fn(Hex) -> bool) -> Vec<Vec<(Hex, usize)>> {
    let (mut rounds, mut walked) = (Vec::new(), std::collections::HashSet::new());
    // Every round has a top side.
    for start in hexes.filter(|hex| !is_inside(hex.neighbour(0))) {
        let (mut round, mut hex, mut side) = (Vec::new(), start, 0);
        while side != 0 || walked.insert(hex) {
            round.push((hex, side));
            let ahead = hex.neighbour(side + 1);
            (hex, side) = if is_inside(ahead) { (ahead, (side + 5) % 6) } else { (hex, (side + 1) % 6) };
        }
        rounds.extend((!round.is_empty()).then_some(round));
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hex_holds_the_points_just_inside_its_corners() {
        let hex = Hex::new(3, -5);
        for corner in hex.corners(40.0) {
            assert_eq!(Hex::containing(corner.lerp(hex.centre(40.0), 0.01), 40.0), hex);
        }
    }

    #[test]
    fn a_ring_of_hexes_has_an_outer_border_and_a_hole() {
        let rounds = outlines(Hex::ORIGIN.neighbours().into_iter(), |hex| hex.distance(Hex::ORIGIN) == 1);
        assert_eq!(rounds.iter().map(Vec::len).collect::<Vec<_>>(), [18, 6]);
    }

    #[test]
    fn a_turn_moves_each_neighbour_on_by_one_side() {
        assert_eq!(Hex::ORIGIN.neighbour(0).turned(2), Hex::ORIGIN.neighbour(2));
    }
}
