//! Rows that add up others, and would print as counters or a creature called "Total".

const TOTALS: &str = "total totals totale totaal sum summe gesamt suma razem итого всего";
const SUBTOTALS: &str = "subtotal subtotals zwischensumme";
/// Words that leave no doubt beside one of those.
const PLAIN: &str = "grand sub sous all of overall running army points pts cost count counters pieces units figures";

/// The counts of the rows so far.
#[derive(Default)]
pub struct Tally {
    all: usize,
    /// Since the last total.
    section: usize,
    section_rows: usize,
}

impl Tally {
    pub fn add(&mut self, count: usize) {
        self.all = self.all.saturating_add(count);
        self.section = self.section.saturating_add(count);
        self.section_rows += 1;
    }

    pub fn start_section(&mut self) {
        (self.section, self.section_rows) = (0, 0);
    }

    pub fn comes_to(&self, count: Option<usize>) -> bool {
        count.is_some_and(|count| count == self.section || count == self.all)
    }

    /// `Total:` and `Red subtotal` always are. `Red total` is if its count adds up, and `Total War` may be a name.
    pub fn is_total(&self, text: &str, count: Option<usize>) -> bool {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let Some(at) = words.iter().position(|word| is_in(TOTALS, word) || is_in(SUBTOTALS, word)) else {
            return false;
        };
        is_in(SUBTOTALS, words[at])
            || words.iter().all(|word| is_in(TOTALS, word) || is_in(PLAIN, word))
            || text.ends_with(':')
            || text.starts_with("sub total")
            || text.starts_with("sub-total")
            || self.comes_to(count) && (at + 1 == words.len() || self.section_rows > 1 || count > Some(1))
    }
}
