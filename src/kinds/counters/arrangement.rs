//! How one design's counter is divided between its label, its stats and its art.

use std::collections::HashMap;
use std::sync::Arc;

use super::MOST_ERRORS;
use super::blank::Blank;
use super::design::{Art, CounterDesign, Words};
use super::lettering::{Lettering, Seat, Zone};
use super::settings::{CounterShape, Settings};
use crate::art::figures::{CELL, Figure, Model, NUMBER_RADIUS, RIM, Section};
use crate::base::problem::{Result, quoted};
use crate::layout::print::Print;
use crate::settings::Reader;

/// No text is smaller than this many points.
pub const LEAST_POINTS: f64 = 5.0;
pub const NUMBER_SIZE: f64 = 12.0;
const LABEL_SIZE: f64 = 12.0;
const STATS_SIZE: f64 = 11.5;
/// A square is as wide at its foot as anywhere.
const SQUARE_STATS_SIZE: f64 = 15.0;
/// For a label that has the counter to itself.
const TITLE_SIZE: f64 = 30.0;
/// Between text and the edge of its band.
const PADDING: f64 = 2.0;
/// How far the facing mark reaches in from the cut.
pub const MARK_DEPTH: f64 = 7.0;
/// Text leaves at least this much height for art.
const LEAST_ART: f64 = 24.0;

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
}

impl Arrangement {
    /// `None` if any text does not fit, which is reported.
    pub fn all(settings: &Settings, print: &Print, reader: &Reader) -> Option<Vec<Self>> {
        let (mut plans, mut blanks, mut failures) = (Vec::new(), HashMap::new(), 0);
        let fitter = Fitter { print, least: LEAST_POINTS * CELL / settings.size };
        for design in &settings.designs {
            for &section in design.sections() {
                // Art that was not drawn at this size borrows the giant's layout.
                let figure =
                    design.figure().filter(|figure| figure.sizes().contains(&design.hexes)).unwrap_or(Figure::Giant);
                let sides = blanks.entry((figure, design.hexes, section)).or_insert_with(|| {
                    let layout = Model { hexes: design.hexes, section, ..Model::new(figure) }.layout();
                    [false, true].map(|is_back| Arc::new(Blank::new(&layout, is_back, settings, print)))
                });
                let [front, back] = sides.clone();
                let bare = Self { design: design.clone(), section, front, back, label: None, title: None, stats: None };
                let Some(plan) = reader.accept(fitter.letter(bare)) else {
                    failures += 1;
                    break;
                };
                plans.push(plan);
            }
            if failures == MOST_ERRORS {
                break;
            }
        }
        (failures == 0).then_some(plans)
    }

    /// The depth of the label band, from the cut.
    pub fn band(&self) -> Option<f64> {
        let head = self.front.head;
        self.label.as_ref().map(|label| head.band().max(head.half + label.bottom() + PADDING - 0.3))
    }

    /// Where the stats' strip starts, from the field's centre.
    pub fn strip(&self) -> Option<f64> {
        self.stats.as_ref().map(|stats| stats.top - 1.8)
    }
}

struct Fitter<'a> {
    print: &'a Print,
    /// The least size of text, in units.
    least: f64,
}

impl Fitter<'_> {
    fn letter(&self, mut plan: Arrangement) -> Result<Arrangement> {
        let (design, field) = (&plan.design, plan.front.field);
        // Art that is drawn to fill its hexes leaves room for the band alone.
        if plan.front.has_several_hexes() && !matches!(design.art, Art::None) {
            let both = format!("{}\n{}", design.label.text, design.stats.text).trim().to_owned();
            plan.label = self.in_band(&Words { text: both, place: design.label.place.clone() }, &plan, 0.0)?;
            return Ok(plan);
        }
        let inside = field.shrunk(RIM + 1.0);
        let largest = if field.shape == CounterShape::Square { SQUARE_STATS_SIZE } else { STATS_SIZE };
        let (heights, sizes) = (0.0..field.half - MARK_DEPTH - 0.5, self.least..largest);
        plan.stats = self.fit(&design.stats, &Zone { cell: inside, heights, anchor: Seat::Bottom, sizes })?;
        if matches!(design.art, Art::None) {
            let disc = 2.0 * NUMBER_RADIUS * (self.least / NUMBER_SIZE).max(1.0);
            let number = if design.is_numbered { disc + 2.0 } else { 0.0 };
            let heights = number - inside.half..plan.strip().unwrap_or(inside.half - 2.0);
            let (cell, sizes) = (inside.shrunk(2.0), self.least..TITLE_SIZE * field.half / 50.0);
            plan.title = self.fit(&design.label, &Zone { cell, heights, anchor: Seat::Middle, sizes })?;
        } else {
            plan.label =
                self.in_band(&design.label, &plan, plan.strip().map_or(0.0, |strip| strip - LEAST_ART).min(0.0))?;
        }
        Ok(plan)
    }

    fn in_band(&self, words: &Words, plan: &Arrangement, lowest: f64) -> Result<Option<Lettering>> {
        let head = plan.front.head;
        let top = head.band() - head.half - LABEL_SIZE - PADDING + 0.3;
        let (cell, sizes) = (head.shrunk(PADDING), self.least..LABEL_SIZE);
        let mut label = self.fit(words, &Zone { cell, heights: top..lowest, anchor: Seat::Top, sizes })?;
        if let Some(label) = &mut label {
            // A line that has shrunk is centred in the band.
            label.top += (top + LABEL_SIZE - label.bottom()).max(0.0) / 2.0;
        }
        Ok(label)
    }

    fn fit(&self, words: &Words, zone: &Zone) -> Result<Option<Lettering>> {
        if words.text.is_empty() {
            return Ok(None);
        }
        Lettering::fit(&words.text, zone, &self.print.theme.fonts).map(Some).ok_or_else(|| {
            let message = format!("{} does not fit its counter, even at {LEAST_POINTS} pt", quoted(&words.text));
            words.place.problem(message).hint("use fewer or shorter words, or a larger `size`")
        })
    }
}
