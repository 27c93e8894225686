//! The `reroll` key.

use super::selection::parse_range;
use super::{Description, Fields};
use crate::base::quoted;

/// How often each of `total` tiles, whose ids start with `stem`, is rolled again.
pub fn read_rerolls(fields: &Fields, key: &Description, stem: &str, total: usize) -> Vec<usize> {
    let mut rerolls = vec![0; total];
    fields.each(key, |node| {
        let typed = node.text()?;
        let numbers = parse_range(typed.trim_start_matches(&format!("{stem}-"))).transpose()?;
        let listed = numbers.and_then(|numbers| rerolls.get_mut(numbers.start().checked_sub(1)?..*numbers.end()));
        let missing =
            || node.problem(format!("there is no tile {}", quoted(typed))).hint(format!("the tiles are 1..{total}"));
        listed.ok_or_else(missing)?.iter_mut().for_each(|times| *times += 1);
        Ok(())
    });
    rerolls
}
