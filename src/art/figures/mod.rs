//! The built-in figures, seen from above. A unit is 0.01 of a cell, and a figure faces the bottom of the page.
//!
//! The art is in `symbols/figures/`, whose README says how a sheet is made. It holds no text, so a back may mirror it.

mod assemble;
mod catalogue;
mod fit;
mod paint;
mod shade;
mod sheets;
mod stance;
#[cfg(test)]
mod tests;
mod tones;

pub use self::catalogue::{Allegiance, Figure, Kit, Sex, Troop, Weapon};
use self::stance as layout;
pub use self::stance::{BAND, CELL, HEAD_TURNS, NUMBER_RADIUS, RIM, Section, Stance};
use super::sheet::Part;
use crate::base::colour::Colour;
use crate::base::geometry::{Affine, Polygons};
use crate::scene::Scene;
use crate::scene::theme::Theme;

/// One drawing of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Model {
    pub figure: Figure,
    pub kit: Kit,
    /// One of [`Figure::sizes`]. Either section of the split dragon counts as 7.
    pub hexes: u8,
    /// For the split dragon only.
    pub section: Option<Section>,
    pub fallen: bool,
}

impl Model {
    /// Standing, whole, and with its usual kit and size.
    pub fn new(figure: Figure) -> Self {
        Self { figure, kit: figure.kit(), hexes: figure.usual_size(), section: None, fallen: false }
    }

    pub fn layout(&self) -> Stance {
        Stance::of(self)
    }

    /// On the hexes of its [`Self::layout`], clear of the rim and band. A section of the split dragon runs past the
    /// cut at the joint: draw it over the rim, and clip it.
    pub fn draw(&self, theme: &Theme, side: Colour) -> Scene {
        if self.hexes == 1 {
            return self.draw_within(&layout::room_in_one_hex(), theme, side);
        }
        let drawing = match (self.figure, self.section) {
            (Figure::Dragon, Some(section)) => format!("split-{section}"),
            (Figure::Dragon, None) => format!("hexes-{}", self.hexes),
            _ => assemble::stance(self).to_owned(),
        };
        paint::paint(&moved(assemble::parts(self, &drawing), self.layout().turn()), theme, side)
    }

    /// The whole figure, facing straight down, in any convex `room`: a square, a circle, or what a tall label leaves.
    /// A large figure fills the room. One of a single cell only shrinks, so that a halfling stays small.
    pub fn draw_within(&self, room: &Polygons, theme: &Theme, side: Colour) -> Scene {
        let drawing = match (self.figure, self.hexes) {
            (Figure::Dragon, 1) => "hexes-1",
            (Figure::Dragon, _) => "coiled",
            _ => assemble::stance(self),
        };
        let parts = assemble::parts(self, drawing);
        let place = fit::within(room, &parts, if self.hexes == 1 { 1.0 } else { f64::INFINITY });
        paint::paint(&moved(parts, place), theme, side)
    }
}

/// Parts are moved before they are painted, so that lines keep their weight and the light its direction.
fn moved(mut parts: Vec<Part>, transform: Affine) -> Vec<Part> {
    parts.iter_mut().for_each(|part| part.path.apply_affine(transform));
    parts
}
