//! Text, shaped and measured once for every format.

pub mod direction;
mod font;

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use self::direction::{Directions, Stretch};
pub use self::font::Font;
use super::Path;
use crate::base::geometry::{Affine, Point, Rect};
use crate::base::{Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Regular,
    Italic,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line is set: `Type::new(9.0).italic()`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub size: f64,
    pub face: Typeface,
    /// Figures all of one width, for columns.
    pub tabular: bool,
    pub small_caps: bool,
    /// Extra space after each letter, in ems. Past 0.1, PDF readers take the letters for separate words.
    pub tracking: f64,
}

impl Type {
    pub const fn new(size: f64) -> Self {
        Self { size, face: Typeface::Regular, tabular: false, small_caps: false, tracking: 0.0 }
    }

    pub const fn italic(self) -> Self {
        Self { face: Typeface::Italic, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { face: Typeface::Bold, ..self }
    }

    pub const fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    pub const fn small_caps(self) -> Self {
        Self { small_caps: true, tracking: 0.04, ..self }
    }
}

/// One shaped line. Its baseline starts at the origin.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub size: f64,
    pub width: f64,
    pub runs: Vec<Run>,
}

/// A stretch of a line in one font. Runs and glyphs are listed from the left.
#[derive(Clone, Debug)]
pub struct Run {
    pub font: Arc<Font>,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    /// From the start of the line, in ems.
    pub x: f32,
    pub y: f32,
    /// The bytes of the line's text that it stands for.
    pub source: Range<u32>,
}

impl Line {
    /// The same line at another size, without shaping it again.
    pub fn resized(self, size: f64) -> Self {
        Self { width: self.width * size / self.size, size, ..self }
    }

    /// Goes on with more of the same size. Both run left to right, and nothing is kerned across the join.
    pub fn append(&mut self, more: &Self) {
        let (ems, bytes) = ((self.width / self.size) as f32, self.text.len() as u32);
        for run in &more.runs {
            let moved = |glyph: &Glyph| Glyph {
                x: glyph.x + ems,
                source: glyph.source.start + bytes..glyph.source.end + bytes,
                ..*glyph
            };
            match self.runs.last_mut().filter(|last| Arc::ptr_eq(&last.font, &run.font)) {
                Some(last) => last.glyphs.extend(run.glyphs.iter().map(moved)),
                None => {
                    // The room that was made for its text tells how much more is to come.
                    let mut glyphs = Vec::with_capacity(self.text.capacity() - self.text.len());
                    glyphs.extend(run.glyphs.iter().map(moved));
                    self.runs.reserve_exact(1);
                    self.runs.push(Run { font: run.font.clone(), glyphs });
                }
            }
        }
        self.text += &more.text;
        self.width += more.width;
    }

    /// Half of this, added to a centre, gives the baseline that centres capitals and figures.
    pub fn cap_height(&self) -> f64 {
        self.size * self.runs.first().map_or(0.7, |run| run.font.cap_height)
    }

    /// Where the baseline starts if the line is aligned on `at`.
    pub fn start(&self, at: Point, align: Align) -> Point {
        let share = match align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        Point::new(at.x - self.width * share, at.y)
    }

    /// Generous enough for accents and swashes.
    pub fn ink_bounds(&self) -> Rect {
        Rect::new(-0.3 * self.size, -1.2 * self.size, self.width + 0.3 * self.size, 0.5 * self.size)
    }

    /// The letters as a path. Stroke it for a halo.
    pub fn outline(&self) -> Path {
        let mut path = Path::new();
        for run in &self.runs {
            for glyph in &run.glyphs {
                let place = Affine::scale(self.size) * Affine::translate((f64::from(glyph.x), f64::from(glyph.y)));
                path.append(&run.font.outline(glyph.id).transformed(place));
            }
        }
        path
    }

    pub fn source(&self, glyph: &Glyph) -> &str {
        self.text.get(glyph.source.start as usize..glyph.source.end as usize).unwrap_or_default()
    }
}

impl Hash for Line {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.text, self.size.to_bits(), self.width.to_bits()).hash(state);
        for run in &self.runs {
            run.font.key.hash(state);
            run.glyphs.iter().for_each(|glyph| glyph.id.hash(state));
        }
    }
}

/// A job's fonts: the user's if there is one, and the built-in ones for whatever that lacks.
#[derive(Debug, Default)]
pub struct Fonts {
    own: Option<Arc<Font>>,
    own_bold: Option<Arc<Font>>,
    /// The least character that was set although no font has it, so that no build ships an empty box.
    unprintable: Mutex<Option<char>>,
}

impl Fonts {
    pub fn new(own: Option<Arc<Font>>) -> Self {
        Self { own_bold: own.as_ref().and_then(|own| own.bold()), own, unprintable: Mutex::default() }
    }

    /// The text, if every character of it can be printed.
    pub fn check<'t>(&self, text: &'t str) -> Result<&'t str> {
        self.lacks(text).map_or(Ok(text), |character| Err(Self::lacking(character)))
    }

    pub fn lacking(character: char) -> Problem {
        Problem::new(format!("no font has the character {character} (U+{:04X})", u32::from(character)))
            .hint("set `font` to a TTF or OTF file that has it")
    }

    /// Sets one line. Line breaks and tabs become spaces.
    pub fn line(&self, text: &str, style: Type) -> Line {
        let text: String = text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        let fonts = self.choices(style.face);
        let coverage: Vec<_> = fonts.iter().map(|font| font.coverage()).collect();
        let (mut pen, mut runs) = (0.0, Vec::new());
        for Stretch { bytes, is_right_to_left } in Directions::of(&text).stretches(0..text.len()) {
            let mut parts = self.by_font(&text, bytes, &coverage);
            if is_right_to_left {
                parts.reverse();
            }
            for (choice, bytes) in parts {
                let glyphs = fonts[choice].shape(&text, Stretch { bytes, is_right_to_left }, style, &mut pen);
                runs.push(Run { font: fonts[choice].clone(), glyphs });
            }
        }
        Line { text, size: style.size, width: (pen - style.tracking).max(0.0) * style.size, runs }
    }

    /// Splits `bytes` of `text` wherever another font is the first to cover it.
    fn by_font(
        &self,
        text: &str,
        bytes: Range<usize>,
        coverage: &[impl Fn(char) -> bool],
    ) -> Vec<(usize, Range<usize>)> {
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        for (start, character) in text[bytes.clone()].char_indices().filter(|&(_, one)| !direction::is_mark(one)) {
            let (start, last) = (bytes.start + start, parts.last().map(|part| part.0));
            let found = coverage.iter().position(|covers| covers(character)).filter(|_| !is_invisible(character));
            if found.is_none() && !needs_no_glyph(character) {
                let mut least = self.unprintable.lock().unwrap_or_else(PoisonError::into_inner);
                *least = Some(least.map_or(character, |known| known.min(character)));
            }
            let (choice, end) = (found.or(last).unwrap_or(0), start + character.len_utf8());
            match parts.last_mut() {
                Some((font, range)) if *font == choice && range.end == start => range.end = end,
                _ => parts.push((choice, start..end)),
            }
        }
        parts
    }

    /// One line no wider than `room`: smaller if it must be, down to `least` points, and then cut short.
    pub fn fitted(&self, text: &str, style: Type, least: f64, room: f64) -> Line {
        let line = self.line(text, style);
        let size = style.size * (room / line.width).min(1.0);
        if size >= least {
            return line.resized(size);
        }
        self.longest(|most| shortened(text, most), Type { size: least, ..style }, room)
    }

    /// The longest line that fits `room`, of those that `text` gives when it may use so many letters.
    pub fn longest(&self, text: impl Fn(usize) -> String, style: Type, room: f64) -> Line {
        let line = |most: usize| self.line(&text(most), style);
        // No letter is narrower than a fifth of its size.
        let choices: Vec<usize> = (1..=(5.0 * room / style.size) as usize).collect();
        line(choices.partition_point(|&most| line(most).width <= room).max(1))
    }

    /// The first character of `text` that no font has.
    pub fn lacks(&self, text: &str) -> Option<char> {
        let fonts = self.choices(Typeface::Regular);
        let coverage: Vec<_> = fonts.iter().map(|font| font.coverage()).collect();
        text.chars().find(|&character| !needs_no_glyph(character) && !coverage.iter().any(|covers| covers(character)))
    }

    /// A character that [`Self::line`] was asked for and could not set.
    pub fn unprintable(&self) -> Option<char> {
        *self.unprintable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn choices(&self, face: Typeface) -> Vec<Arc<Font>> {
        let upright = (face != Typeface::Regular).then(|| Font::built_in(Typeface::Regular));
        let own = self.own_bold.as_ref().filter(|_| face == Typeface::Bold).or(self.own.as_ref());
        own.cloned().into_iter().chain([Font::built_in(face)]).chain(upright).chain([Font::signs()]).collect()
    }
}

/// At most so many letters, with an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// The shaper deals with these by itself.
fn needs_no_glyph(character: char) -> bool {
    character.is_whitespace() || character.is_control() || is_invisible(character) || direction::is_mark(character)
}

/// Joiners and variation selectors, which belong with the character before them.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glyphs_keep_their_source_text() {
        let line = Fonts::default().line("Waffle Żółw", Type::new(10.0));
        let copied: String = line.runs.iter().flat_map(|run| &run.glyphs).map(|glyph| line.source(glyph)).collect();
        assert_eq!(copied, "Waffle Żółw");
        assert!((line.outline().bounds().x1 - line.width).abs() < 1.0, "{} wide", line.width);
    }

    #[test]
    fn a_long_title_shrinks_and_is_then_cut_short() {
        let fitted = |room| Fonts::default().fitted("The Marches of the Outer Duchy", Type::new(18.0), 8.0, room);
        assert_eq!((fitted(400.0).size, fitted(200.0).width.round()), (18.0, 200.0));
        assert!(fitted(60.0).size == 8.0 && fitted(60.0).width <= 60.0 && fitted(60.0).text.starts_with("The March"));
        assert!(fitted(60.0).text.ends_with('…'));
    }

    #[test]
    fn tabular_figures_share_a_width() {
        let width = |text| Fonts::default().line(text, Type::new(10.0).tabular()).width;
        assert_eq!(width("111"), width("808"));
    }

    #[test]
    fn a_character_that_no_font_has_is_noticed() {
        let fonts = Fonts::default();
        assert_eq!((fonts.lacks("Жук\u{200b}"), fonts.lacks("a𓀀")), (None, Some('𓀀')));
        fonts.line("a𓀀", Type::new(10.0));
        assert_eq!(fonts.unprintable(), Some('𓀀'));
    }
}
