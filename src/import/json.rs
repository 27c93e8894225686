//! Tells where in a JSON file something is wrong.

use std::sync::Arc;

use crate::base::{Place, Problem, Source};

pub fn faulty(source: &Arc<Source>, error: serde_json::Error) -> Problem {
    let line = source.text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line[..line.floor_char_boundary(error.column())].chars().count();
    let message = error.to_string();
    let what = message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what);
    let in_words = |what: String, name| what.replace(name, "a whole number");
    let what = ["i32", "u32", "usize"].into_iter().fold(what.replace("f64", "a number"), in_words);
    let hint = if error.is_data() {
        "compare it with a file that hexpress saved"
    } else {
        "check the commas, quotes and brackets near here"
    };
    source.at(error.line().max(1), column.max(1)).problem(format!("this JSON cannot be read: {what}")).hint(hint)
}

/// Finds places for messages, which the parser does not keep.
pub struct Finder<'a>(pub &'a Arc<Source>);

impl Finder<'_> {
    /// Where a key or a text first stands.
    pub fn text(&self, text: &str) -> Place {
        self.nth(text, 0)
    }

    pub fn nth(&self, text: &str, number: usize) -> Place {
        self.at(self.0.text.match_indices(&format!("\"{text}\"")).nth(number).map_or(0, |found| found.0))
    }

    pub fn at(&self, byte: usize) -> Place {
        let before = &self.0.text[..byte];
        self.0.at(before.matches('\n').count() + 1, before.rsplit('\n').next().unwrap_or_default().chars().count() + 1)
    }
}
