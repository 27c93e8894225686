//! Refuses a gamebook that would pass the limit of pages, before it is rolled and set.

use std::mem::replace;

use super::{booklet, entries};
use crate::base::{Result, Seed};
use crate::layout::flow::Flow;
use crate::layout::{Print, check_page_count};
use crate::rules::mapless as rules;
use crate::rules::mapless::Spec;

const SAMPLE_LOCALES: usize = 300;
/// A whole book may run this much shorter than its sample, and one that fits must never be refused.
const SHORTEST: f64 = 0.93;

/// Sets the entries of a short book with the same tables, paper and font, and scales up.
pub fn check(spec: &mut Spec, print: &Print) -> Result<()> {
    let wanted = rules::locale_count(spec);
    if wanted < 10 * SAMPLE_LOCALES {
        return Ok(());
    }
    let (seed, asked) =
        (Seed::new("sample"), (replace(&mut spec.locales, SAMPLE_LOCALES), replace(&mut spec.territories, 1)));
    let sample = rules::roll(spec, seed);
    (spec.locales, spec.territories) = asked;
    let flow = Flow::new(&print.theme).sized(booklet::TYPE_SIZE);
    let full_pages = flow.pages(&entries::entries(&sample, &spec.tables, seed), print.frame()).len() - 1;
    let pages = SHORTEST * (full_pages * wanted) as f64 / sample.locales.len() as f64;
    check_page_count(pages as usize, print)
        .map_err(|problem| problem.hint("use fewer `locales` or `territories`, or larger paper"))
}
