//! Breaks prose into lines, and draws them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use rustc_hash::FxBuildHasher;
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Prose;
use super::prose::{PAGE_ROOM, Span};
use crate::base::Colour;
use crate::base::geometry::{Point, Rect};
use crate::scene::text::direction::{self, Directions, Stretch};
use crate::scene::{Align, Fonts, Line, Scene, Theme, Type, Typeface};

/// Forgives the rounding in a width that was itself measured from the text.
const SLACK: f64 = 0.01;
/// Text this short is likely to come again, as words and figures do.
const WORTH_KEEPING: usize = 24;

/// One line of prose: its stretches from the left, each with the anchor that it leads to.
pub struct SetLine {
    stretches: Vec<(Line, Option<String>)>,
}

impl SetLine {
    pub fn width(&self) -> f64 {
        self.stretches.iter().map(|(line, ..)| line.width).sum()
    }

    /// `at` is on the baseline.
    pub fn draw(self, scene: &mut Scene, at: Point, align: Align, ink: Colour, theme: &Theme) {
        let mut x = match align {
            Align::Left => at.x,
            Align::Centre => at.x - self.width() / 2.0,
            Align::Right => at.x - self.width(),
        };
        for (line, link) in self.stretches {
            let (width, size) = (line.width, line.size);
            let ink = if link.is_some() { theme.accent() } else { ink };
            scene.text(line, Point::new(x, at.y), Align::Left, ink);
            if let Some(anchor) = link {
                scene.link(Rect::new(x, at.y - 0.85 * size, x + width, at.y + 0.3 * size), &anchor);
            }
            x += width;
        }
    }
}

/// A face, whether figures are tabular, and whether letters are small capitals.
type Cut = (Typeface, bool, bool);

pub struct Breaker<'a> {
    fonts: &'a Fonts,
    /// Short texts, shaped at one point.
    shaped: RefCell<HashMap<Cut, HashMap<String, Line, FxBuildHasher>, FxBuildHasher>>,
    /// The page of each anchor, once that is known.
    pub pages: HashMap<String, usize>,
    /// Lines are counted, and left empty.
    pub is_measuring: bool,
}

impl<'a> Breaker<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, shaped: RefCell::default(), pages: HashMap::new(), is_measuring: false }
    }

    /// How wide it is if only its own line ends break it.
    pub fn natural_width(&self, prose: &Prose, style: Type) -> f64 {
        let text = prose.text();
        self.breaks(prose, &text, style, f64::INFINITY).into_iter().map(|(_, width)| width).fold(0.0, f64::max)
    }

    /// Plain spans take the face of `style`. A word that is wider than `width` is cut.
    pub fn lines(&self, prose: &Prose, style: Type, width: f64) -> Vec<SetLine> {
        let text = prose.text();
        if self.is_measuring {
            return self.breaks(prose, &text, style, width).iter().map(|_| SetLine { stretches: Vec::new() }).collect();
        }
        let is_ours = prose.spans.iter().any(|span| direction::starts_left_to_right(&span.text));
        let directions = if is_ours { Directions::left_to_right(&text) } else { Directions::of(&text) };
        let set = |(range, _)| {
            let mut line = Vec::new();
            for Stretch { bytes, is_right_to_left } in directions.stretches(range) {
                let start = line.len();
                line.extend(stretches(prose, bytes).map(|(span, words)| {
                    let page = span.page_of.as_ref().and_then(|anchor| self.pages.get(anchor));
                    let numbered = page.map(|page| words.replace(PAGE_ROOM, &page.to_string()));
                    let words = numbered.as_deref().unwrap_or(words);
                    let set = match is_right_to_left {
                        true => self.shape(&direction::leftwards(words), styled(span, style)),
                        false => self.word_by_word(words, styled(span, style)),
                    };
                    (set, span.link.clone())
                }));
                if is_right_to_left {
                    line[start..].reverse();
                }
            }
            SetLine { stretches: line }
        };
        self.breaks(prose, &text, style, width).into_iter().map(set).collect()
    }

    /// Each line's bytes and width.
    fn breaks(&self, prose: &Prose, text: &str, style: Type, width: f64) -> Vec<(Range<usize>, f64)> {
        let measure = |range| -> f64 {
            stretches(prose, range).map(|(span, words)| self.measure(words, styled(span, style))).sum()
        };
        let mut lines = Vec::new();
        let (mut line, mut line_width) = (0..0, 0.0);
        for (word, ends_line) in words(prose, text) {
            let word_width = measure(word.clone());
            let cut = (word_width > width + SLACK).then(|| letters(text, word.clone()));
            let parts = cut.as_deref().unwrap_or(std::slice::from_ref(&word));
            let whole = parts.len() == 1;
            for (index, part) in parts.iter().cloned().enumerate() {
                let part_width = if whole { word_width } else { measure(part.clone()) };
                let longer = line_width + measure(line.end..part.start) + part_width;
                if line.is_empty() || longer > width + SLACK || (!whole && index == 0) {
                    lines.extend((!line.is_empty()).then_some((line, line_width)));
                    (line, line_width) = (part, part_width);
                } else {
                    (line.end, line_width) = (part.end, longer);
                }
            }
            if ends_line {
                lines.push((line.clone(), line_width));
                line.start = line.end;
            }
        }
        lines
    }

    fn measure(&self, text: &str, style: Type) -> f64 {
        self.kept(text, style, |line| line.width) * style.size
    }

    pub fn shape(&self, text: &str, style: Type) -> Line {
        self.kept(text, style, Line::clone).resized(style.size)
    }

    /// From the words that were shaped to measure it.
    fn word_by_word(&self, text: &str, style: Type) -> Line {
        if style.tracking != 0.0 {
            return self.shape(text, style);
        }
        let mut line = Line { text: String::with_capacity(text.len()), size: 1.0, width: 0.0, runs: Vec::new() };
        for (index, word) in text.split(' ').enumerate() {
            if index > 0 {
                self.kept(" ", style, |space| line.append(space));
            }
            self.kept(word, style, |word| line.append(word));
        }
        line.resized(style.size)
    }

    fn kept<T>(&self, text: &str, style: Type, read: impl FnOnce(&Line) -> T) -> T {
        let mut shaped = self.shaped.borrow_mut();
        let known = shaped.entry((style.face, style.tabular, style.small_caps)).or_default();
        if let Some(line) = known.get(text) {
            return read(line);
        }
        let line = self.fonts.line(text, Type { size: 1.0, ..style });
        let found = read(&line);
        if text.len() <= WORTH_KEEPING {
            known.insert(text.to_owned(), line);
        }
        found
    }
}

fn styled(span: &Span, style: Type) -> Type {
    if span.face == Typeface::Regular { style } else { Type { face: span.face, ..style } }
}

/// Each span, with its place in the prose's whole text.
fn placed(prose: &Prose) -> impl Iterator<Item = (&Span, Range<usize>)> {
    prose.spans.iter().scan(0, |end, span| {
        *end += span.text.len();
        Some((span, *end - span.text.len()..*end))
    })
}

/// The part of each span that lies in `range`.
fn stretches(prose: &Prose, range: Range<usize>) -> impl Iterator<Item = (&Span, &str)> {
    placed(prose).filter_map(move |(span, place)| {
        let (start, end) = (range.start.max(place.start), range.end.min(place.end));
        (start < end).then(|| (span, &span.text[start - place.start..end - place.start]))
    })
}

/// The stretches between the places where a line may end, less their trailing space, and whether it must end there.
fn words<'a>(prose: &'a Prose, text: &'a str) -> impl Iterator<Item = (Range<usize>, bool)> + 'a {
    let is_whole = |span: &Span| span.link.is_some() || span.page_of.is_some();
    let in_link = move |at| placed(prose).any(|(span, place)| is_whole(span) && place.start < at && at < place.end);
    let in_range = |at: usize| text[..at].ends_with('–') && text[at..].starts_with(|next: char| next.is_ascii_digit());
    linebreaks(text).filter(move |&(at, _)| !in_link(at) && !in_range(at)).scan(0, |start, (end, kind)| {
        let word = *start..*start + text[*start..end].trim_end().len();
        *start = end;
        Some((word, kind == BreakOpportunity::Mandatory))
    })
}

fn letters(text: &str, word: Range<usize>) -> Vec<Range<usize>> {
    let place = |(at, letter): (usize, char)| word.start + at..word.start + at + letter.len_utf8();
    text[word.clone()].char_indices().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn broken(prose: &Prose, width: f64) -> Vec<String> {
        let fonts = Fonts::default();
        let lines = Breaker::new(&fonts).lines(prose, Type::new(10.0), width);
        assert!(lines.iter().all(|line| line.width() <= width + 1.0), "a line is wider than {width}");
        lines.iter().map(|line| line.stretches.iter().map(|(line, ..)| line.text.as_str()).collect()).collect()
    }

    #[test]
    fn lines_end_at_spaces_hyphens_and_line_ends() {
        assert_eq!(broken(&"a well-trodden way\nup".into(), 58.0), ["a well-", "trodden way", "up"]);
    }

    #[test]
    fn a_range_of_rolls_stays_whole() {
        assert_eq!(broken(&"a roll of 4–500".into(), 52.0), ["a roll of", "4–500"]);
    }

    #[test]
    fn a_link_stays_whole_with_its_full_stop() {
        let prose = Prose::marked("Go *east*, and ").link("turn to 17", "entry-17").plain(".");
        assert_eq!(broken(&prose, 90.0), ["Go east, and", "turn to 17."]);
    }

    #[test]
    fn a_word_wider_than_the_column_is_cut_and_nothing_is_lost() {
        let word = "ż".repeat(50);
        let lines = broken(&word.as_str().into(), 40.0);
        assert!(lines.len() > 4);
        assert_eq!(lines.concat(), word);
    }
}
