//! Seeded dice. Every random step draws from a stream of its own, named by seed, job, piece and purpose, so that
//! threads may run in any order and a change to one step moves no other.
//!
//! Stored settings must give the same content for ever. So ranges and shuffles are done here over the raw ChaCha
//! stream, which is stable, and not by `rand`, whose sampling may change in a minor release.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use xxhash_rust::xxh3::Xxh3Default;

/// The name of a family of streams: `seed.child("tile").nth(7).dice("terrain")`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u128);

impl Seed {
    pub fn new(text: &str) -> Self {
        Self(0).child(text)
    }

    pub fn child(self, name: &str) -> Self {
        self.mixed(b's', name.as_bytes())
    }

    pub fn nth(self, index: usize) -> Self {
        self.mixed(b'n', &(index as u64).to_le_bytes())
    }

    /// The seed of one cell of a grid.
    pub fn at(self, x: i32, y: i32) -> Self {
        self.mixed(b'c', &((u64::from(x as u32) << 32) | u64::from(y as u32)).to_le_bytes())
    }

    pub fn dice(self, purpose: &str) -> Dice {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&self.child(purpose).0.to_le_bytes());
        Dice(Stream::Frozen(Box::new(ChaCha8Rng::from_seed(key))))
    }

    fn mixed(self, tag: u8, bytes: &[u8]) -> Self {
        let mut hash = Xxh3Default::new();
        hash.update(&self.0.to_le_bytes());
        hash.update(&[tag]);
        hash.update(bytes);
        Self(hash.digest128())
    }
}

/// It is saved in hexadecimal, since not every reader of JSON keeps so long a number.
impl serde::Serialize for Seed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}", self.0))
    }
}

impl<'de> serde::Deserialize<'de> for Seed {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u128::from_str_radix(&String::deserialize(deserializer)?, 16).map(Self).map_err(serde::de::Error::custom)
    }
}

#[derive(Clone)]
pub struct Dice(Stream);

#[derive(Clone)]
enum Stream {
    Frozen(Box<ChaCha8Rng>),
    /// SplitMix64.
    Light(u64),
}

impl Dice {
    /// Dice that cost nothing to make, so that each mark of a picture can have its own. They are not for content.
    pub fn light(start: u64) -> Self {
        Self(Stream::Light(start))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        match &mut self.0 {
            Stream::Frozen(stream) => stream.next_u64(),
            Stream::Light(state) => {
                *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
                let bits = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
                bits ^ bits >> 31
            }
        }
    }

    /// From 0 up to but not including `bound`; 0 if that is 0. The bias is under `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// One die, from 1 to `sides`.
    pub fn d(&mut self, sides: u32) -> u32 {
        1 + self.below(sides as usize) as u32
    }

    /// The sum of several dice: 3d6 is `roll(3, 6)`.
    pub fn roll(&mut self, count: u32, sides: u32) -> u32 {
        (0..count).map(|_| self.d(sides)).sum()
    }

    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1).max(0) as usize) as i32
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Any direction, in radians.
    pub fn angle(&mut self) -> f64 {
        self.unit() * std::f64::consts::TAU
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// A bell curve about 0 that ends at three deviations, so art never meets a freak value.
    pub fn bell(&mut self, deviation: f64) -> f64 {
        (self.unit() + self.unit() + self.unit() - 1.5) * 2.0 * deviation
    }

    /// `items` must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// `None` if no item has any weight.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> f64) -> Option<&'a T> {
        let mut left = self.unit() * items.iter().map(&weight).sum::<f64>();
        let mut chosen = None;
        for item in items.iter().filter(|item| weight(item) > 0.0) {
            chosen = Some(item);
            left -= weight(item);
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_differ_by_every_part_of_their_name() {
        let seed = Seed::new("7");
        let streams = [seed.dice("a"), seed.dice("b"), seed.nth(1).dice("a"), seed.at(0, 1).dice("a")];
        let firsts: std::collections::BTreeSet<u64> = streams.map(|mut dice| dice.bits()).into();
        assert_eq!(firsts.len(), 4);
        assert_ne!(seed.child("ab").child("c"), seed.child("a").child("bc"));
    }

    #[test]
    fn a_die_is_fair() {
        let mut dice = Seed::new("fair").dice("d6");
        let mut faces = [0_u32; 6];
        for _ in 0..60_000 {
            faces[dice.d(6) as usize - 1] += 1;
        }
        assert!(faces.iter().all(|count| count.abs_diff(10_000) < 400), "{faces:?}");
    }

    #[test]
    fn what_has_no_weight_is_never_chosen() {
        let mut dice = Seed::new("weights").dice("pick");
        assert!((0..200).all(|_| dice.weighted(&[0.0, 2.0, 0.0], |&weight| weight) == Some(&2.0)));
        assert_eq!(dice.weighted(&[0.0], |&weight| weight), None);
    }
}
