//! The built-in figures, seen from above. A unit is 0.01 of a cell, and a figure faces the bottom of the page.
//!
//! The art is in `symbols/figures/`, as `symbols/README.md` tells. It holds no text, so a back may mirror it.

mod assemble;
mod fit;
mod footing;
mod paint;
mod shade;
#[cfg(test)]
mod tests;
mod tint;

pub use self::footing::{BAND, CELL, Footing, NUMBER_RADIUS, RIM};
use super::sheet::Part;
use crate::base::Colour;
use crate::base::geometry::{Affine, Polygons};
use crate::model::counter::Section;
use crate::model::creature::{Figure, Kit};
use crate::scene::{Scene, Theme};

/// One drawing of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Miniature {
    pub figure: Figure,
    pub kit: Kit,
    /// Either section of a split figure counts as 7.
    pub hexes: u8,
    pub section: Option<Section>,
    pub fallen: bool,
}

impl Miniature {
    pub fn footing(&self) -> Footing {
        Footing::new(self.figure.creature().body, self.hexes, self.section)
    }

    /// On the hexes of its footing, clear of the rim and band, in one of the sizes in which it is drawn. A section
    /// runs past the cut at the joint: draw it over the rim, and clip it.
    pub fn draw(&self, theme: &Theme, side: Colour) -> Scene {
        if self.hexes == 1 {
            return self.draw_within(&footing::room_in_one_hex(), theme, side);
        }
        let drawing = match self.section {
            Some(section) => format!("split-{section}"),
            None => format!("hexes-{}", self.hexes),
        };
        paint::paint(&moved(assemble::parts(self, &drawing), self.footing().turn()), theme, side)
    }

    /// The whole figure, facing straight down, in any convex `room`: a square, a circle, or what a tall label leaves.
    /// A large figure fills the room. One of a single cell only shrinks, so that a halfling stays small.
    pub fn draw_within(&self, room: &Polygons, theme: &Theme, side: Colour) -> Scene {
        let (drawing, largest) = if self.hexes == 1 { ("hexes-1", 1.0) } else { ("coiled", f64::INFINITY) };
        let parts = assemble::parts(self, drawing);
        let place = fit::within(room, &parts, largest);
        paint::paint(&moved(parts, place), theme, side)
    }
}

/// Parts are moved before they are painted, so that lines keep their weight and the light its direction.
fn moved(mut parts: Vec<Part>, transform: Affine) -> Vec<Part> {
    parts.iter_mut().for_each(|part| part.path.apply_affine(transform));
    parts
}
