//! Numbers for PDF and SVG: as short as print allows, the same on every platform, and quick, as they are most of a file.

use crate::base::geometry::{Affine, Rect};

/// Positions are rounded to steps of at most this many points: a third of a dot at 300 dpi.
const STEP: f64 = 0.075;
const POWERS: [f64; 10] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

/// The digits of each number under 1000, first digit lowest, and in the top byte how many they are. 0 has none.
static WHOLES: [u32; 1000] = {
    let (mut all, mut number) = ([0; 1000], 1);
    while number < all.len() {
        let (before, digit) = (all[number / 10], b'0' as u32 + number as u32 % 10);
        all[number] = before + (digit << (8 * (before >> 24))) + (1 << 24);
        number += 1;
    }
    all
};

/// The same for each count of thousandths: a point, its digits and a space. The space is not counted.
static FRACTIONS: [u64; 1000] = {
    let (mut all, mut number) = ([b' ' as u64; 1000], 1);
    while number < all.len() {
        let digits =
            u64::from_le_bytes([0, (number / 100) as u8, (number / 10 % 10) as u8, (number % 10) as u8, 0, 0, 0, 0]);
        let length = digits.ilog2() as u64 / 8 + 1;
        let text = (digits + u32::from_le_bytes(*b".000") as u64) & ((1 << (8 * length)) - 1);
        all[number] = text | (b' ' as u64) << (8 * length) | length << 56;
        number += 1;
    }
    all
};

/// A number of decimal places.
#[derive(Clone, Copy, Debug)]
pub struct Precision {
    places: usize,
}

impl Precision {
    /// For coordinates of which one unit is `scale` points.
    pub fn at_scale(scale: f64) -> Self {
        Self::places(POWERS.iter().position(|power| scale <= STEP * power).unwrap_or(POWERS.len() - 1))
    }

    pub const fn places(places: usize) -> Self {
        Self { places }
    }

    /// For line widths and the like, where a small error shows.
    pub fn finer(self) -> Self {
        Self::places((self.places + 1).min(POWERS.len() - 1))
    }

    /// In units of the last place.
    #[inline]
    pub fn round(self, value: f64) -> i64 {
        let scaled = value * POWERS[self.places];
        (scaled + 0.5_f64.copysign(scaled)) as i64
    }

    #[inline]
    pub fn write(self, out: &mut Vec<u8>, value: f64) {
        self.write_rounded(out, self.round(value));
    }

    /// With a space after it.
    #[inline(always)]
    pub fn write_spaced(self, out: &mut Vec<u8>, value: f64) {
        self.write_ended(out, self.round(value), true);
    }

    /// Without a leading or trailing zero: `-.5`.
    #[inline]
    pub fn write_rounded(self, out: &mut Vec<u8>, rounded: i64) {
        self.write_ended(out, rounded, false);
    }

    /// Most of a file is numbers of up to three digits and three places. Those are put together with no branch.
    #[inline(always)]
    fn write_ended(self, out: &mut Vec<u8>, rounded: i64, is_spaced: bool) {
        let thousandths = rounded.unsigned_abs().saturating_mul(*[1000, 100, 10, 1].get(self.places).unwrap_or(&0));
        if !(1..1_000_000).contains(&thousandths) {
            self.write_any(out, rounded);
            return out.extend(is_spaced.then_some(b' '));
        }
        let (whole, fraction) = (WHOLES[thousandths as usize / 1000], FRACTIONS[thousandths as usize % 1000]);
        let (sign, digits) = (usize::from(rounded < 0), (whole >> 24) as usize % 4);
        let start = out.len();
        // A fixed count of bytes is copied in one step, where any other would take a call.
        out.extend_from_slice(&[b'-'; 12]);
        let text = &mut out[start..start + 12];
        text[sign..][..4].copy_from_slice(&whole.to_le_bytes());
        text[sign + digits..][..8].copy_from_slice(&fraction.to_le_bytes());
        out.truncate(start + sign + digits + (fraction >> 56) as usize + usize::from(is_spaced));
    }

    fn write_any(self, out: &mut Vec<u8>, rounded: i64) {
        let (mut rest, mut places) = (rounded.unsigned_abs(), self.places);
        if rest == 0 {
            return out.push(b'0');
        }
        while places > 0 && rest % 10 == 0 {
            (rest, places) = (rest / 10, places - 1);
        }
        if rounded < 0 {
            out.push(b'-');
        }
        let start = out.len();
        for _ in 0..places {
            out.push(b'0' + (rest % 10) as u8);
            rest /= 10;
        }
        if places > 0 {
            out.push(b'.');
        }
        while rest > 0 {
            out.push(b'0' + (rest % 10) as u8);
            rest /= 10;
        }
        out[start..].reverse();
    }

    pub fn text(self, value: f64) -> String {
        let mut digits = Vec::new();
        self.write(&mut digits, value);
        digits.into_iter().map(char::from).collect()
    }
}

/// The scale at which a symbol's coordinates are rounded. It is written once for all its uses, so this cannot depend
/// on any one of them: its own coordinates are taken to be no coarser than points, and it may be drawn an inch across.
pub fn symbol_scale(bounds: Rect) -> f64 {
    (72.0 / bounds.size().max_side().max(1e-6)).max(1.0)
}

/// Six numbers parted by spaces, exact enough for something with these `bounds`, where the outer unit is `scale` points.
pub fn write_matrix(out: &mut Vec<u8>, transform: Affine, bounds: Rect, scale: f64) {
    let reach = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].into_iter().fold(0.0, |reach, side| side.abs().max(reach));
    // Small things may be out by a step. Large ones must meet their neighbours and measure true.
    let is_large = reach * scale * crate::base::geometry::magnification(transform) > 24.0;
    let care = if is_large { 10.0 } else { 0.8 };
    for (index, value) in transform.as_coeffs().into_iter().enumerate() {
        if index > 0 {
            out.push(b' ');
        }
        Precision::at_scale(if index < 4 { scale * reach * care } else { scale * care.max(1.0) }).write(out, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_exact_to_their_places() {
        let written = [0.0, -0.004, 0.05, -0.5, 12.0, 100.0, 1234.567].map(|value| Precision::places(2).text(value));
        assert_eq!(written, ["0", "0", ".05", "-.5", "12", "100", "1234.57"]);
    }

    #[test]
    fn the_quick_way_writes_the_same() {
        for precision in (0..4).map(Precision::places) {
            for rounded in (-2000..2000).chain((-1_000_100..1_000_100).step_by(97)) {
                let (mut quick, mut slow) = (Vec::new(), Vec::new());
                precision.write_ended(&mut quick, rounded, true);
                precision.write_any(&mut slow, rounded);
                assert_eq!(quick, [&slow[..], b" "].concat());
            }
        }
    }

    #[test]
    fn larger_units_get_more_places() {
        assert_eq!([0.72, 1.0, 24.0].map(|scale| Precision::at_scale(scale).places), [1, 2, 3]);
    }
}
