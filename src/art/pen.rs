//! Draws shapes that name a role, never a colour, so that one drawing serves all four styles.
//!
//! In a sheet, a shape is filled with its role, and edged in ink if it has a `stroke-width`. More classes change that:
//! `line` strokes it in its role instead, `tint` shows only in colour, `mono` only without colour. `detail` is left off
//! a colouring page, and `blank` stands in for it there.

use super::sheet::Part;
use crate::base::Colour;
use crate::base::geometry::{Affine, magnification};
use crate::scene::theme::paper;
use crate::scene::{Paint, Path, Scene, Shape, Stroke, Theme};

pub struct Pen<'a> {
    pub theme: &'a Theme,
    pub scene: Scene,
    paints: &'static [Paint],
    /// No line is drawn finer than this.
    hair: f64,
    /// How far its fills, but for ink, tend to white.
    paleness: f64,
}

impl<'a> Pen<'a> {
    pub fn new(theme: &'a Theme, paints: &'static [Paint], hair: f64) -> Self {
        Self { theme, scene: Scene::new(), paints, hair, paleness: 0.0 }
    }

    pub fn paled(self, paleness: f64) -> Self {
        Self { paleness, ..self }
    }

    /// The same pen on a clean sheet.
    pub fn fresh(&self) -> Self {
        Self::new(self.theme, self.paints, self.hair).paled(self.paleness)
    }

    pub fn colour(&self, role: &str) -> Colour {
        self.paint(role).colour(self.theme)
    }

    /// An area with an ink edge of this width, or none if that is 0.
    pub fn area(&mut self, path: impl Into<Path>, role: &str, edge: f64) {
        let is_emptied = self.paint(role).is_emptied(self.theme);
        let fill = if is_emptied { Colour::WHITE } else { self.colour(role) };
        let fill = if self.paleness > 0.0 && role != "ink" { fill.mix(Colour::WHITE, self.paleness) } else { fill };
        let edge = if is_emptied && edge == 0.0 { 2.0 * self.hair } else { edge };
        self.scene.shape(Shape::new(path, Some(fill), (edge > 0.0).then(|| self.stroke("ink", edge))));
    }

    /// A patch of colour, which the styles without colour leave out.
    pub fn tint(&mut self, path: impl Into<Path>, role: &str) {
        if self.theme.is_coloured() {
            self.area(path, role, 0.0);
        }
    }

    pub fn line(&mut self, path: impl Into<Path>, role: &str, width: f64) {
        self.scene.stroke(path, self.stroke(role, width));
    }

    pub fn stroke(&self, role: &str, width: f64) -> Stroke {
        Stroke::new(self.colour(role), width.max(self.hair))
    }

    /// Whether there is room for shading and texture, which would only clog a colouring page.
    pub fn shows_detail(&self) -> bool {
        self.theme.of(paper::SHOWS_DETAIL)
    }

    /// Edges keep their weight at any scale.
    pub fn drawing(&mut self, parts: &[Part], transform: Affine) {
        for part in parts.iter().filter(|part| shows(part, self.theme)) {
            let (path, width) = (Path::from(&part.path).transformed(transform), part.width.unwrap_or(0.0));
            if part.has("line") {
                self.line(path, part.role(), width * magnification(transform));
            } else {
                self.area(path, part.role(), width);
            }
        }
    }

    /// A heavy line that reaches so far outside a drawing's areas, which are to be drawn over it. In `bw` a white one
    /// round that parts it from the hatching behind.
    pub fn contour(&mut self, parts: &[Part], transform: Affine, reach: f64) {
        let is_area = |part: &&Part| shows(part, self.theme) && !["line", "tint", "mono"].iter().any(|it| part.has(it));
        let areas = Path::from_iter(parts.iter().filter(is_area).map(|part| Path::from(&part.path)));
        let areas = areas.transformed(transform);
        if self.shows_detail() && !self.theme.is_coloured() {
            self.line(areas.clone(), "white", 5.0 * reach);
        }
        self.line(areas, "ink", 2.0 * reach);
    }

    fn paint(&self, role: &str) -> &'static Paint {
        Paint::find(self.paints, role)
    }
}

/// Whether its classes let a part show in this style.
pub fn shows(part: &Part, theme: &Theme) -> bool {
    !part.has(if theme.is_coloured() { "mono" } else { "tint" })
        && !part.has(if theme.of(paper::SHOWS_DETAIL) { "blank" } else { "detail" })
}
