//! Stable sorts that share one copy of the algorithm.
//!
//! The library's sort is compiled anew for each closure, and ours together were a tenth of the engine's code. Inner loops
//! still use it, for speed.

use std::cmp::Ordering;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is made once, in turn, and none for fewer than two items.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            let swaps = swaps(keys.len(), &mut |one, other| keys[one].cmp(&keys[other]));
            swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
        }
    }
}

/// For each place in turn, the one to swap it with.
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An earlier swap may have moved the item on.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::Sort;
    use crate::base::Seed;

    #[test]
    fn the_order_is_that_of_the_librarys_stable_sort() {
        let mut dice = Seed::new("order").dice("order");
        for count in 0..80 {
            let items = Vec::from_iter((0..count).map(|place| (dice.below(9), place)));
            let [mut wanted, mut by_key, mut by_pairs] = [(); 3].map(|()| items.clone());
            wanted.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by_pairs.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!((&by_key, &by_pairs), (&wanted, &wanted));
        }
    }
}
