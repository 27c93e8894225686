//! The parts of a line: hex numbers, words, names and a comment.

use crate::base::{Cell, Place, Result};
use crate::import::region::LevelCell;
use crate::model::region::number;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub enum Token<'a> {
    Word(&'a str),
    /// In quotes, with the word that stood before an `=`, if any.
    Text(&'a str, &'a str),
    Comment(&'a str),
}

pub fn tokens<'t>(text: &'t str, at: &dyn Fn(&str) -> Place) -> Result<Vec<Token<'t>>> {
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let (mut rest, mut tokens) = (text.trim_start_matches(is_gap), Vec::new());
    while !rest.is_empty() {
        if let Some(comment) = ["# ", "//", "%%"].into_iter().find_map(|mark| rest.strip_prefix(mark)) {
            tokens.push(Token::Comment(comment));
            break;
        }
        let mut end = rest.find(|character| is_gap(character) || QUOTES.contains(&character)).unwrap_or(rest.len());
        if rest[..end].contains('(') {
            end = rest.find(')').map_or(rest.len(), |close| close + 1);
        }
        let (word, after) = rest.split_at(end);
        rest = match after.strip_prefix(QUOTES).filter(|_| word.is_empty() || word.ends_with('=')) {
            Some(inside) => {
                // Straight quotes may hold curly ones.
                let closed =
                    inside.split_once('"').filter(|_| after.starts_with('"')).or_else(|| inside.split_once(QUOTES));
                let unclosed = || at(after).problem("this name has no closing quote").hint("end it with \"");
                let (name, after) = closed.ok_or_else(unclosed)?;
                tokens.push(Token::Text(word.trim_end_matches('='), name));
                after
            }
            None => {
                tokens.push(Token::Word(word));
                after
            }
        }
        .trim_start_matches(is_gap);
    }
    Ok(tokens)
}

/// One coordinate, or several joined by `-`.
pub fn parse_spots(text: &str) -> Option<Vec<LevelCell>> {
    let (mut rest, mut spots) = (text, Vec::new());
    loop {
        spots.push(take_spot(&mut rest)?);
        if rest.is_empty() {
            return Some(spots);
        }
        rest = rest.strip_prefix(['-', '–'])?;
    }
}

/// `XXYY`, `XXYYZZ`, `X.Y` or `X.Y.Z`.
fn take_spot(rest: &mut &str) -> Option<LevelCell> {
    let is_dotted = rest.trim_start_matches('-').trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.');
    let take = |rest: &mut &str, is_first: bool| {
        let text = if is_dotted && !is_first { rest.strip_prefix('.')? } else { *rest };
        let sign = usize::from(text.starts_with('-'));
        let digits = if is_dotted { text[sign..].bytes().take_while(u8::is_ascii_digit).count() } else { 2 };
        let (digits, after) = text.split_at_checked(sign + digits)?;
        *rest = after;
        number(digits)
    };
    let cell = Cell::new(take(rest, true)?, take(rest, false)?);
    let has_level = rest.starts_with(|next: char| next == '.' || next.is_ascii_digit());
    Some((if has_level { take(rest, false)? } else { 0 }, cell))
}
