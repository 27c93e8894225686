//! How one design's counter is divided between its label, its stats and its art.

use std::collections::HashMap;
use std::sync::Arc;

use super::blank::Blank;
use super::lettering::{HeldAt, Lettering, Zone};
use super::standee::Stature;
use super::unit::UnitLayout;
use super::{Art, CounterDesign, Words};
use crate::art::figures::{CELL, Footing, NUMBER_RADIUS, RIM};
use crate::base::Result;
use crate::model::counter::{CounterShape, Section};
use crate::model::creature::Body;
use crate::scene::{Fonts, shortened};

/// No text is smaller than this many points.
pub const LEAST_POINTS: f64 = 5.0;
pub const NUMBER_SIZE: f64 = 12.0;
pub const LABEL_SIZE: f64 = 12.0;
pub const STATS_SIZE: f64 = 11.5;
/// A square is as wide at its foot as anywhere.
const SQUARE_STATS_SIZE: f64 = 15.0;
/// For a label that has the counter to itself.
pub const TITLE_SIZE: f64 = 30.0;
/// Between text and the edge of its band.
pub const PADDING: f64 = 2.0;
/// How far the facing mark reaches in from the cut.
pub const MARK_DEPTH: f64 = 7.0;
/// Of the stripe across a reduced side.
pub const STRIPE: f64 = 8.0;
/// Text leaves at least this much height for art.
const LEAST_ART: f64 = 24.0;
/// What is kept of a label that is cut short.
const LEAST_LETTERS: usize = 3;
const MOST_LETTERS: usize = 40;

pub struct Arrangement {
    pub design: Arc<CounterDesign>,
    pub section: Option<Section>,
    pub front: Arc<Blank>,
    pub back: Arc<Blank>,
    /// In the band.
    pub label: Option<Lettering>,
    /// The label of a counter that has no art, in the middle of its field.
    pub title: Option<Lettering>,
    /// At the foot of the field.
    pub stats: Option<Lettering>,
    /// A wargame's counter has this in place of those three.
    pub unit: Option<Box<UnitLayout>>,
    /// That of the design's own back.
    pub reverse: Option<Box<Arrangement>>,
}

impl Arrangement {
    pub(super) fn bare(design: &Arc<CounterDesign>, section: Option<Section>, [front, back]: [Arc<Blank>; 2]) -> Self {
        let design = design.clone();
        Self { design, section, front, back, label: None, title: None, stats: None, unit: None, reverse: None }
    }

    /// The depth of the label band, from the cut.
    pub fn band(&self) -> Option<f64> {
        let head = self.front.head;
        let label = self.label.as_ref().filter(|_| self.front.stature.is_none());
        label.map(|label| head.band().max(head.half + label.bottom() + PADDING - 0.3))
    }

    /// Where the stats' strip starts, from the field's centre.
    pub fn strip(&self) -> Option<f64> {
        self.stats.as_ref().map(|stats| stats.top - 1.8)
    }
}

/// Arranges counters of one shape and size.
pub struct Arranger<'a> {
    shape: CounterShape,
    /// Of a cell, in points.
    pub(super) size: f64,
    pub(super) fonts: &'a Fonts,
    /// Fronts and backs.
    blanks: HashMap<(Body, u8, Option<Section>), [Arc<Blank>; 2]>,
    pub(super) standees: HashMap<Stature, [Arc<Blank>; 2]>,
}

impl<'a> Arranger<'a> {
    pub fn new(shape: CounterShape, size: f64, fonts: &'a Fonts) -> Self {
        Self { shape, size, fonts, blanks: HashMap::new(), standees: HashMap::new() }
    }

    /// It fails if some words do not fit.
    pub fn arrange(&mut self, design: &Arc<CounterDesign>, section: Option<Section>) -> Result<Arrangement> {
        let mut front = self.side(design, section, None)?;
        if let Some(back) = &design.back {
            let reverse = self.side(back, section, front.front.stature)?;
            if reverse.front.footprint != front.front.footprint {
                let problem = back.label.place.problem("the back's figure lies on other hexes than the front's");
                return Err(problem.hint("print it as a piece of its own, or use square counters"));
            }
            front.reverse = Some(Box::new(reverse));
        }
        Ok(front)
    }

    fn side(
        &mut self,
        design: &Arc<CounterDesign>,
        section: Option<Section>,
        front: Option<Stature>,
    ) -> Result<Arrangement> {
        if self.shape == CounterShape::Standee {
            return self.standee(design, front);
        }
        let (hexes, creature) = (design.hexes, design.figure().map(|figure| figure.creature()));
        let body = creature.filter(|creature| creature.sizes.contains(&hexes)).map_or(Body::Broad, |drawn| drawn.body);
        let sides = self.blanks.entry((body, hexes, section)).or_insert_with(|| {
            let footing = Footing::new(body, hexes, section);
            [false, true].map(|is_back| Arc::new(Blank::new(&footing, is_back, self.shape, self.size)))
        });
        let bare = Arrangement::bare(design, section, sides.clone());
        match &design.unit {
            Some(unit) => Ok(Arrangement { unit: Some(self.unit(design, unit, bare.front.field)?.into()), ..bare }),
            None => self.letter(bare),
        }
    }

    fn letter(&self, mut arrangement: Arrangement) -> Result<Arrangement> {
        let (design, field) = (&arrangement.design, arrangement.front.field);
        // Art that is drawn to fill its hexes leaves room for the band alone.
        if arrangement.front.has_several_hexes() && !matches!(design.art, Art::None) {
            let both = format!("{}\n{}", design.label.text, design.stats.text).trim().to_owned();
            let may_be_cut = design.label.may_be_cut && design.stats.text.is_empty();
            arrangement.label =
                self.in_band(&Words { text: both, place: design.label.place.clone(), may_be_cut }, &arrangement, 0.0)?;
            return Ok(arrangement);
        }
        let least = self.least_text();
        let inside = field.shrunk(RIM + 1.0);
        let largest = if field.shape == CounterShape::Square { SQUARE_STATS_SIZE } else { STATS_SIZE };
        let (heights, sizes) = (0.0..field.half - MARK_DEPTH - 0.5, least..largest);
        arrangement.stats =
            self.fit(&design.stats, &Zone { panel: inside, heights, held_at: HeldAt::Bottom, sizes })?;
        if matches!(design.art, Art::None) {
            let disc = 2.0 * NUMBER_RADIUS * (least / NUMBER_SIZE).max(1.0);
            let number = if design.is_numbered { disc + 2.0 } else { 0.0 };
            let stripe = if design.is_reduced { STRIPE + MARK_DEPTH } else { 0.0 };
            let heights = number - inside.half..arrangement.strip().unwrap_or(inside.half - 2.0) - stripe;
            let (panel, sizes) = (inside.shrunk(2.0), least..TITLE_SIZE * field.half / 50.0);
            arrangement.title = self.fit(&design.label, &Zone { panel, heights, held_at: HeldAt::Middle, sizes })?;
        } else {
            let lowest = arrangement.strip().map_or(0.0, |strip| strip - LEAST_ART).min(0.0);
            arrangement.label = self.in_band(&design.label, &arrangement, lowest)?;
        }
        Ok(arrangement)
    }

    fn in_band(&self, words: &Words, arrangement: &Arrangement, lowest: f64) -> Result<Option<Lettering>> {
        let head = arrangement.front.head;
        let top = head.band() - head.half - LABEL_SIZE - PADDING + 0.3;
        let (panel, sizes) = (head.shrunk(PADDING), self.least_text()..LABEL_SIZE);
        let mut label = self.fit(words, &Zone { panel, heights: top..lowest, held_at: HeldAt::Top, sizes })?;
        if let Some(label) = &mut label {
            // A line that has shrunk is centred in the band.
            label.top += (top + LABEL_SIZE - label.bottom()).max(0.0) / 2.0;
        }
        Ok(label)
    }

    /// The least size of text, in units.
    pub(super) fn least_text(&self) -> f64 {
        LEAST_POINTS * CELL / self.size
    }

    pub(super) fn fit(&self, words: &Words, zone: &Zone) -> Result<Option<Lettering>> {
        if words.text.is_empty() {
            return Ok(None);
        }
        let lengths = (LEAST_LETTERS..=MOST_LETTERS).rev().filter(|&most| words.may_be_cut && most < words.text.len());
        let mut texts = [words.text.clone()].into_iter().chain(lengths.map(|most| shortened(&words.text, most)));
        texts.find_map(|text| Lettering::fit(&text, zone, self.fonts)).map(Some).ok_or_else(|| words.too_long())
    }
}
