//! Colour that changes from place to place. Only users' art has any.

use std::hash::{Hash, Hasher};

use crate::base::Colour;
use crate::base::geometry::{Point, Rect};

/// Fills `area`; a clip gives it a shape. It runs from `x = 0` to `x = 1`, or from `focus` out to the unit circle, and
/// its end colours carry on beyond.
#[derive(Clone, Debug)]
pub struct Gradient {
    pub area: Rect,
    pub focus: Option<Point>,
    /// In rising order, the first at 0 and the last at 1.
    pub stops: Vec<(f32, Colour)>,
}

impl Hash for Gradient {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.area.x0, self.area.y0, self.area.x1, self.area.y1].map(f64::to_bits).hash(state);
        self.focus.map(|focus| [focus.x, focus.y].map(f64::to_bits)).hash(state);
        self.stops.iter().for_each(|(offset, colour)| (offset.to_bits(), colour).hash(state));
    }
}
