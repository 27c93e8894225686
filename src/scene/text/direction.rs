//! Text that mixes directions, such as Hebrew with figures in it.

use std::borrow::Cow;
use std::ops::Range;

use unicode_bidi::{BidiClass, BidiInfo, Direction, Level, bidi_class, get_base_direction};

/// A stretch of text that runs one way.
pub struct Stretch {
    pub bytes: Range<usize>,
    pub is_right_to_left: bool,
}

/// Which way each letter of a text runs. It depends on the whole paragraph, so it is settled before lines are broken.
pub struct Directions<'a>(Option<BidiInfo<'a>>);

impl<'a> Directions<'a> {
    /// Each paragraph runs as its first letter does.
    pub fn of(text: &'a str) -> Self {
        Self(has_right_to_left(text).then(|| BidiInfo::new(text, None)))
    }

    /// For a sentence of ours, which may start with a name of the user's.
    pub fn left_to_right(text: &'a str) -> Self {
        Self(has_right_to_left(text).then(|| BidiInfo::new(text, Some(Level::ltr()))))
    }

    /// The stretches of one line, from the left.
    pub fn stretches(&self, line: Range<usize>) -> Vec<Stretch> {
        let Some(info) = &self.0 else { return vec![Stretch { bytes: line, is_right_to_left: false }] };
        let in_paragraph = info.paragraphs.iter().flat_map(|paragraph| {
            let part = line.start.max(paragraph.range.start)..line.end.min(paragraph.range.end);
            let (levels, runs) = if part.is_empty() { Default::default() } else { info.visual_runs(paragraph, part) };
            runs.into_iter().map(move |bytes| Stretch { is_right_to_left: levels[bytes.start].is_rtl(), bytes })
        });
        in_paragraph.collect()
    }
}

pub fn starts_left_to_right(text: &str) -> bool {
    get_base_direction(text) == Direction::Ltr
}

pub fn starts_right_to_left(text: &str) -> bool {
    get_base_direction(text) == Direction::Rtl
}

/// The user's words, marked so that they cannot turn round a line that they are put into.
pub fn isolated(text: &str) -> Cow<'_, str> {
    if has_right_to_left(text) { format!("\u{2068}{text}\u{2069}").into() } else { text.into() }
}

/// A right-to-left [`Stretch`], marked so that it stays one when it is set alone.
pub fn leftwards(text: &str) -> String {
    format!("\u{202e}{text}\u{202c}")
}

/// One line of a wrapped `text`, marked so that it runs as its paragraph does when it is set alone.
pub fn wrapped_line(text: &str, line: Range<usize>) -> String {
    let paragraph = text[..line.start].rfind('\n').map_or(0, |end| end + 1);
    let (paragraph, line) = (&text[paragraph..], text[line].trim());
    match (starts_right_to_left(paragraph), starts_right_to_left(line)) {
        (true, false) => format!("\u{200f}{line}"),
        (false, true) => format!("\u{200e}{line}"),
        _ => line.to_owned(),
    }
}

/// The characters that only say which way others run.
pub(super) fn is_mark(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn has_right_to_left(text: &str) -> bool {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    !text.is_ascii() && text.chars().any(|character| matches!(bidi_class(character), R | AL | AN | RLE | RLI | RLO))
}
