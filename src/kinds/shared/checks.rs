//! What the tests of both crawls assert.

use std::collections::BTreeSet;

use crate::layout::flow::{Block, markdown};

/// Within four standard deviations, of enough trials to mean something.
pub fn assert_odds(what: &str, trials: impl IntoIterator<Item = bool>, chance: f64) {
    let (hits, count) = trials.into_iter().fold((0.0, 0.0), |(hits, count), hit| (hits + f64::from(hit), count + 1.0));
    assert!(count >= 100.0, "only {count} trials of {what}");
    let allowed = 4.0 * (count * chance * (1.0 - chance)).sqrt();
    assert!((hits - count * chance).abs() <= allowed, "{what}: {hits} of {count}, against a chance of {chance}");
}

/// Each number comes as often as it does in the sum of these dice.
pub fn assert_spread(what: &str, numbers: impl IntoIterator<Item = u32>, count: u32, sides: u32) {
    let sums = (0..count)
        .fold(vec![0], |sums, _| (1..=sides).flat_map(|face| sums.iter().map(move |sum| sum + face)).collect());
    assert_like(what, numbers, &sums);
}

/// Each number comes as often as it does among `outcomes`, and no other comes at all.
pub fn assert_like(what: &str, numbers: impl IntoIterator<Item = u32>, outcomes: &[u32]) {
    let numbers: Vec<u32> = numbers.into_iter().collect();
    for value in numbers.iter().chain(outcomes).collect::<BTreeSet<_>>() {
        let chance = outcomes.iter().filter(|outcome| *outcome == value).count() as f64 / outcomes.len() as f64;
        assert_odds(&format!("{what} of {value}"), numbers.iter().map(|number| number == value), chance);
    }
}

/// No anchor comes twice, and every link leads to one of them or to one of those `elsewhere`.
pub fn assert_links_resolve(blocks: &[Block], elsewhere: &[&str]) {
    let text = markdown(blocks);
    let between = |open, close| text.split(open).skip(1).filter_map(move |rest: &str| Some(rest.split_once(close)?.0));
    let anchors: Vec<&str> = between("<a id=\"", '"').chain(elsewhere.iter().copied()).collect();
    assert_eq!(anchors.len(), anchors.iter().collect::<BTreeSet<_>>().len(), "an anchor comes twice");
    assert!(between("](#", ')').count() > 10);
    between("](#", ')').for_each(|link| assert!(anchors.contains(&link), "nothing is called {link}"));
}
