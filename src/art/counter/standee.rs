//! A paper miniature: a picture over its label and a tab, and the same again upside down beyond the fold.

use std::sync::Arc;

use kurbo::Shape as _;

use super::arrangement::{Arrangement, Arranger, LABEL_SIZE, PADDING, STATS_SIZE, TITLE_SIZE};
use super::blank::{Blank, Panel, cells_across};
use super::face::{Face, LINE};
use super::lettering::{HeldAt, Zone};
use super::{Art, CounterDesign};
use crate::art::figures::{BAND, CELL, Miniature, NUMBER_RADIUS, RIM};
use crate::base::Result;
use crate::base::geometry::{Point, Rect, Size};
use crate::model::counter::CounterShape;
use crate::model::creature::Body;
use crate::scene::theme::figures;
use crate::scene::{Path, Scene, Stroke};

/// Over a figure's head, for its number.
const HEADROOM: f64 = 2.0 * NUMBER_RADIUS + 3.0;
/// Round a figure.
const MARGIN: f64 = 2.5;
/// The tallest picture, at which a standee of three one-inch cells still fits the page.
const TALLEST: f64 = 2.8 * CELL;

/// What one half measures. Its tab is half as deep as it is wide.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stature {
    pub cells: u8,
    /// From the fold at its head, to the foot of the picture and to the tab.
    pub picture: u16,
    pub panel: u16,
}

fn picture_height(design: &CounterDesign, width: f64) -> f64 {
    let inside = width - 2.0 * RIM;
    let height = match &design.art {
        Art::None => 0.9 * width,
        Art::Own { picture, .. } => (inside / picture.size.aspect_ratio_width() + RIM).min(1.5 * width),
        &Art::Figure(figure, kit) => {
            let miniature = Miniature { figure, kit, hexes: design.hexes, section: None, fallen: false };
            let height = miniature.height_within(Size::new(inside - 2.0 * MARGIN, width.min(TALLEST - HEADROOM)));
            // People are of one height, however they stand.
            let least = if design.hexes == 1 && figure.creature().body != Body::Small { CELL } else { 0.0 };
            (height + HEADROOM + RIM).max(least)
        }
    };
    height.clamp(0.6 * width, TALLEST)
}

impl Arranger<'_> {
    /// The back of a standee has the `stature` of its front.
    pub(super) fn standee(&mut self, design: &Arc<CounterDesign>, front: Option<Stature>) -> Result<Arrangement> {
        let cells = cells_across(design.hexes);
        let (width, least) = (f64::from(cells) * CELL, self.least_text());
        let panel = Panel { shape: CounterShape::Square, centre: Point::ZERO, half: width / 2.0 - RIM };
        let zone =
            |reach: f64, held_at, largest: f64| Zone { panel, heights: -reach..reach, held_at, sizes: least..largest };
        let has_art = !matches!(design.art, Art::None);
        let (mut label, mut title) = (None, None);
        if has_art {
            label = self.fit(&design.label, &zone(1.5 * least.max(LABEL_SIZE), HeldAt::Top, LABEL_SIZE + 1.0))?;
        }
        let band = label.as_ref().map_or(RIM, |label| BAND.max(label.bottom() - label.top + 2.0 * PADDING));
        let whole = front.map_or((picture_height(design, width) + band).ceil(), |front| front.panel.into());
        let stature = Stature { cells, picture: (whole - band) as u16, panel: whole as u16 };
        let picture = f64::from(stature.picture);
        if !has_art {
            let reach = (picture / 2.0 - HEADROOM).min(panel.half);
            title = self.fit(&design.label, &zone(reach, HeldAt::Middle, TITLE_SIZE * f64::from(cells)))?;
        }
        let mut stats = self.fit(&design.stats, &zone(width / 4.0 - RIM, HeldAt::Middle, 1.5 * STATS_SIZE))?;
        for (lettering, middle) in
            [(&mut label, picture.midpoint(whole)), (&mut title, picture / 2.0), (&mut stats, whole + width / 4.0)]
        {
            if let Some(lettering) = lettering {
                lettering.top = middle - width / 2.0 - (lettering.bottom() - lettering.top) / 2.0;
            }
        }
        let size = self.size;
        let halves = || [false, true].map(|is_back| Blank::of_standee(stature, is_back, size).into());
        let [front, back] = self.standees.entry(stature).or_insert_with(halves).clone();
        Ok(Arrangement { label, title, stats, ..Arrangement::bare(design, None, [front, back]) })
    }
}

impl Face<'_> {
    /// The other half is drawn by its own face.
    pub(super) fn standee_plate(&self, stature: Stature) -> Scene {
        let (blank, mut scene) = (self.blank, Scene::new());
        let (window, tab) = (blank.inside.bounds(), f64::from(stature.panel));
        scene.fill(Rect { y0: -0.2, ..self.surround }, self.inks.rim);
        scene.fill(Rect { y0: tab, ..self.surround }, self.inks.strip);
        scene.fill(window, self.inks.ground);
        match &self.arrangement.design.art {
            Art::Own { picture, fit, .. } => self.picture(&mut scene, picture, *fit, &blank.inside),
            &Art::Figure(figure, kit) => {
                let miniature =
                    Miniature { figure, kit, hexes: self.arrangement.design.hexes, section: None, fallen: false };
                let room = Rect::new(window.x0 + MARGIN, window.y0 + MARGIN, window.x1 - MARGIN, window.y1 - MARGIN);
                let reach = (0.44 * room.width().min(room.height()), 0.15 * room.width().min(room.height()));
                let base = kurbo::Ellipse::new((0.0, room.y1 - reach.1), reach, 0.0).to_path(0.05);
                scene.fill_and_stroke(&base, self.theme.of(figures::STANDEE_BASE), self.pen(LINE));
                scene.append(miniature.draw_standing(room, self.theme, self.inks.side));
            }
            Art::None => {}
        }
        scene.stroke(window, self.pen(LINE).sharp());
        if !self.has_bleed {
            scene.stroke(blank.outline.clone(), self.pen(2.0 * LINE).sharp());
        }
        let half = blank.head.half;
        for (y, colour) in [(0.0, self.inks.on_rim), (tab + LINE, self.theme.ink())] {
            let pen = Stroke { colour, ..self.pen(LINE).sharp().dashed(&[3.0, 2.0]) };
            scene.stroke(Path::polyline(&[Point::new(-half, y), Point::new(half, y)]), pen);
        }
        scene
    }
}
