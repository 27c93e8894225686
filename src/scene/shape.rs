//! A path with its fill and stroke.

use std::hash::{Hash, Hasher};

use super::{Path, Scene};
use crate::base::Colour;
use crate::base::geometry::Rect;

/// How far a sharp corner may reach, in line widths. It is SVG's default, and is set in the other formats.
pub const MITRE_LIMIT: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    Butt,
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Join {
    Mitre,
    Round,
    Bevel,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub cap: Cap,
    pub join: Join,
    /// Lengths of dash and gap in turn; empty for a solid line.
    pub dashes: Vec<f64>,
}

impl Stroke {
    /// With round ends and corners, as a pen draws.
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, cap: Cap::Round, join: Join::Round, dashes: Vec::new() }
    }

    /// With flat ends and sharp corners, as a ruling pen draws.
    pub fn sharp(self) -> Self {
        Self { cap: Cap::Butt, join: Join::Mitre, ..self }
    }

    pub fn dashed(self, dashes: &[f64]) -> Self {
        Self { dashes: dashes.to_vec(), ..self }
    }
}

impl Hash for Stroke {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.colour, self.width.to_bits(), self.cap, self.join).hash(state);
        self.dashes.iter().for_each(|dash| dash.to_bits().hash(state));
    }
}

/// The stroke is drawn over the fill.
#[derive(Clone, Debug, Hash)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Colour>,
    /// Fill by the even-odd rule, not the non-zero one.
    pub even_odd: bool,
    pub stroke: Option<Stroke>,
    /// Its `id` in SVG, where it is kept even if it has no paint.
    pub id: Option<String>,
}

impl Shape {
    pub fn new(path: impl Into<Path>, fill: Option<Colour>, stroke: Option<Stroke>) -> Self {
        Self { path: path.into(), fill, even_odd: false, stroke, id: None }
    }

    pub fn filled(path: impl Into<Path>, colour: Colour) -> Self {
        Self::new(path, Some(colour), None)
    }

    pub fn stroked(path: impl Into<Path>, stroke: Stroke) -> Self {
        Self::new(path, None, Some(stroke))
    }

    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    pub fn bounds(&self) -> Rect {
        self.path.bounds().inflate(self.reach(), self.reach())
    }

    /// The furthest that ink can lie from the path.
    fn reach(&self) -> f64 {
        let widths = |join| if join == Join::Mitre { MITRE_LIMIT / 2.0 } else { 0.75 };
        self.stroke.as_ref().map_or(0.0, |stroke| stroke.width * widths(stroke.join))
    }

    /// As much of a long one as shows in `window`. Dashes would shift, so a dashed one is never cut.
    pub fn within(&self, window: Rect) -> Option<Self> {
        let is_solid = self.stroke.as_ref().is_none_or(|stroke| stroke.dashes.is_empty());
        (self.path.is_long() && is_solid).then(|| Self {
            path: self.path.within(window.inflate(self.reach(), self.reach())),
            stroke: self.stroke.clone(),
            id: self.id.clone(),
            ..*self
        })
    }
}

impl From<Shape> for Scene {
    fn from(shape: Shape) -> Self {
        Self::from_iter([shape])
    }
}

impl FromIterator<Shape> for Scene {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Self {
        let mut scene = Self::new();
        shapes.into_iter().for_each(|shape| scene.shape(shape));
        scene
    }
}
