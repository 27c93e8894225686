//! The lines that tell Text Mapper how to draw, of which the options and some colours count here.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::parse_spots;
use crate::base::{Colour, HexGrid, Orientation, Shift, fold};

/// Such a line is known by its first word or its second.
const FIRST: [&str; 8] = ["include", "text", "glow", "label", "license", "other", "url", "option"];
const SECOND: [&str; 4] = ["attributes", "path", "lib", "xml"];

#[derive(Default)]
pub struct SetUp {
    pub grid: HexGrid,
    pub fills: BTreeMap<String, Colour>,
    /// The words that have a pen, and its colour.
    strokes: BTreeMap<String, Option<Colour>>,
    /// The words that have a ground or a picture, which a pen may be for.
    pictured: BTreeSet<String>,
}

impl SetUp {
    /// False if the line is not set-up.
    pub fn read(&mut self, line: &str) -> bool {
        let mut typed = line.split_whitespace();
        let (first, second) = (typed.next().unwrap_or_default(), typed.next().unwrap_or_default());
        let is_among = |known: &[&str], word: &str| known.iter().any(|known| known.eq_ignore_ascii_case(word));
        if !(is_among(&FIRST, first) || is_among(&SECOND, second) && parse_spots(first).is_none()) {
            return false;
        }
        let colour = |attribute: &str| {
            let (_, rest) = line.split_once(attribute)?;
            Colour::parse(rest.get(1..)?.split(['"', '\'']).next()?).filter(|colour| colour.alpha == 255)
        };
        let words: Vec<String> = line.split_whitespace().take(3).map(fold).collect();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["option", "horizontal", ..] => self.grid.orientation = Orientation::Pointy,
            ["option", "swap-even-odd", ..] => self.grid.shift = Shift::Odd,
            [word, "path", "attributes"] => self.strokes.extend([(word.to_owned(), colour(" stroke="))]),
            [word, "attributes", ..] => {
                self.fills.extend(colour(" fill=").map(|fill| (word.to_owned(), fill)));
                self.pictured.insert(word.to_owned());
            }
            [word, "path" | "lib" | "xml", ..] => self.pictured.extend([word.to_owned()]),
            _ => {}
        }
        true
    }

    /// Whether the file makes a kind of path of this word.
    pub fn is_line(&self, word: &str) -> bool {
        self.strokes.contains_key(word) && !self.pictured.contains(word)
    }

    pub fn stroke(&self, word: &str) -> Option<Colour> {
        *self.strokes.get(word)?
    }
}
