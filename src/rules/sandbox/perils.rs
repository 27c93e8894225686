//! Rules for the attacks that a stat line only names.

use super::words::all_that_fit;
use crate::base::{Seed, Sort};
use crate::model::bestiary::Species;
use crate::model::sandbox::Text;
use crate::model::tables::Tables;
use crate::rules::composer::{Composer, Facts};

/// Each with its heading, in the order of the alphabet. Every word of these creatures' stats is a condition.
pub fn perils(creatures: &[Species], tables: &Tables) -> Vec<(String, Text)> {
    let words = creatures.iter().flat_map(|species| species.stats.split(|letter: char| !letter.is_alphabetic()));
    let facts = words.fold(Facts::new(), |facts, word| facts.flag(&word.to_lowercase(), true));
    let rows = all_that_fit(&mut Composer::new(tables), "perils", &facts, &mut Seed::new("perils").dice("perils"));
    let mut perils = Vec::from_iter(rows.iter().map(|parts| (parts.plain(0), parts.text(1))));
    perils.order_by(|one, other| one.0.cmp(&other.0));
    perils
}
