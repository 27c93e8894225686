//! Fits text into a hex, square or circle, whose width changes from line to line. It shrinks a little before it wraps.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::blank::Panel;
use crate::base::Colour;
use crate::base::geometry::Point;
use crate::scene::text::direction::wrapped_line;
use crate::scene::{Align, Fonts, Scene, Type};

const STYLE: Type = Type::new(1.0).bold();
const MOST_LINES: usize = 12;
/// A line is one em deep, and its baseline lies this far down.
const BASELINE: f64 = 0.79;
/// Text may move in from its edge, to where the counter is wider, in steps of this.
const STEP: f64 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub enum HeldAt {
    Top,
    Middle,
    Bottom,
}

/// Where text may go. Heights are from the panel's centre.
pub struct Zone {
    pub panel: Panel,
    pub heights: Range<f64>,
    pub held_at: HeldAt,
    /// The least and the largest size.
    pub sizes: Range<f64>,
}

pub struct Lettering {
    lines: Vec<String>,
    size: f64,
    /// From the panel's centre.
    pub top: f64,
}

struct Word {
    bytes: Range<usize>,
    width: f64,
    /// The spaces after it.
    gap: f64,
    ends_line: bool,
}

impl Lettering {
    /// `None` if it does not fit at the least size.
    pub fn fit(text: &str, zone: &Zone, fonts: &Fonts) -> Option<Self> {
        const MOST_LETTERS: usize = 2000;
        let words = words(Some(text).filter(|text| text.len() < MOST_LETTERS)?, fonts);
        let (least, largest) = (zone.sizes.start, zone.sizes.end.max(zone.sizes.start));
        // What a unit of size is worth, in units of the counter's height that are left for its art.
        let worth = if zone.held_at == HeldAt::Middle { 12.0 } else { 2.2 };
        let mut best: Option<(f64, Self)> = None;
        for size in std::iter::successors(Some(largest), |&size| (size > least).then(|| (size * 0.96).max(least))) {
            for (count, inset, top) in zone.places(size) {
                let cost = worth * (largest - size) + inset + size * (count - 1) as f64;
                if best.as_ref().is_some_and(|best| best.0 <= cost) {
                    continue;
                }
                if let Some(lines) = wrap(&words, (0..count).map(|line| zone.measure(top, line, size))) {
                    let lines = lines.into_iter().map(|line| wrapped_line(text, line)).collect();
                    best = Some((cost, Self { lines, size, top }));
                }
            }
        }
        best.map(|best| best.1)
    }

    pub fn bottom(&self) -> f64 {
        self.top + self.size * self.lines.len() as f64
    }

    pub fn draw(&self, scene: &mut Scene, centre: Point, colour: Colour, fonts: &Fonts) {
        for (index, line) in self.lines.iter().enumerate() {
            let baseline = centre + (0.0, self.top + self.size * (index as f64 + BASELINE));
            scene.text(fonts.line(line, Type { size: self.size, ..STYLE }), baseline, Align::Centre, colour);
        }
    }
}

impl Zone {
    /// Each number of lines, with each distance from the zone's edge and the top that this gives.
    fn places(&self, size: f64) -> impl Iterator<Item = (usize, f64, f64)> {
        let spare = move |count: usize| self.heights.end - self.heights.start - size * count as f64;
        (1..=MOST_LINES).take_while(move |&count| spare(count) >= 0.0).flat_map(move |count| {
            let steps = if self.held_at == HeldAt::Middle { 0 } else { (spare(count) / STEP) as u32 };
            (0..=steps).map(move |step| {
                let inset = f64::from(step) * STEP;
                let above = match self.held_at {
                    HeldAt::Top => inset,
                    HeldAt::Middle => spare(count) / 2.0,
                    HeldAt::Bottom => spare(count) - inset,
                };
                (count, inset, self.heights.start + above)
            })
        })
    }

    /// The room for a line, in ems.
    fn measure(&self, top: f64, line: usize, size: f64) -> f64 {
        let [upper, lower] = [0.08, 0.95].map(|ems| self.panel.width_at(top + size * (line as f64 + ems)));
        upper.min(lower) / size
    }
}

/// Measured in ems.
fn words(text: &str, fonts: &Fonts) -> Vec<Word> {
    let (mut start, space) = (0, fonts.line(" ", STYLE).width);
    let word = |(end, opportunity): (usize, BreakOpportunity)| {
        let bytes = std::mem::replace(&mut start, end)..end;
        let letters = text[bytes.clone()].trim_end();
        let gap = space * (bytes.len() - letters.len()) as f64;
        let ends_line = opportunity == BreakOpportunity::Mandatory;
        Word { bytes, width: fonts.line(letters, STYLE).width, gap, ends_line }
    };
    linebreaks(text).map(word).collect()
}

/// The bytes of each line, if the words take just as many lines as there are `measures`.
fn wrap(mut words: &[Word], measures: impl Iterator<Item = f64>) -> Option<Vec<Range<usize>>> {
    let mut lines = Vec::new();
    for measure in measures {
        let (mut pen, mut count) = (0.0, 0);
        for word in words {
            if pen + word.width > measure {
                break;
            }
            (pen, count) = (pen + word.width + word.gap, count + 1);
            if word.ends_line {
                break;
            }
        }
        let (line, rest) = words.split_at(count);
        lines.push(line.first()?.bytes.start..line.last()?.bytes.end);
        words = rest;
    }
    words.is_empty().then_some(lines)
}
