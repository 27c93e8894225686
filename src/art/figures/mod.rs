//! The built-in figures, each seen from the side that tells it best. A unit is 0.01 of a cell, and a figure that is
//! seen from above faces the bottom of the page.
//!
//! The art is in `symbols/figures/`, as `symbols/README.md` tells. It holds no text, so a back may mirror it.

mod assemble;
mod dress;
mod fit;
mod footing;
mod paint;
mod shade;
#[cfg(test)]
mod tests;
mod tint;

use self::assemble::moved;
pub use self::footing::{BAND, CELL, Footing, NUMBER_RADIUS, RIM};
use super::sheet::Part;
use crate::base::Colour;
use crate::base::geometry::{Affine, Polygons, Rect, Size};
use crate::model::counter::Section;
use crate::model::creature::{Body, Figure, Kit};
use crate::model::outfit::HairStyle;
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

#[derive(Debug, PartialEq, Eq)]
pub enum Unseen {
    Skin,
    Hair,
    /// There is no hair to have it.
    HairColour,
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
        self.draw_enlarged(room, 1.0, theme, side)
    }

    /// The same where a figure of a single cell may be so many `times` its size, with lines no heavier.
    pub fn draw_enlarged(&self, room: &Polygons, times: f64, theme: &Theme, side: Colour) -> Scene {
        let (parts, largest) = (self.whole(), if self.hexes == 1 { times } else { f64::INFINITY });
        let place = fit::within(room, &parts, largest);
        paint::paint(&moved(parts, place), theme, side)
    }

    /// The same on the floor of `room`, for a standee.
    pub fn draw_standing(&self, room: Rect, theme: &Theme, side: Colour) -> Scene {
        let parts = self.whole();
        let (bounds, scale) = self.standing(room.size(), &parts);
        let (floor, feet) = ((room.center().x, room.y1 - paint::BOLD_REACH), (-bounds.center().x, -bounds.y1));
        paint::paint(
            &moved(parts, Affine::translate(floor) * Affine::scale(scale) * Affine::translate(feet)),
            theme,
            side,
        )
    }

    /// How tall it then stands.
    pub fn height_within(&self, room: Size) -> f64 {
        let (bounds, scale) = self.standing(room, &self.whole());
        bounds.height() * scale
    }

    fn standing(&self, room: Size, parts: &[Part]) -> (Rect, f64) {
        const SMALL: Size = Size::new(72.0, 60.0);
        match (self.hexes, self.figure.creature().body) {
            (1, Body::Small) => fit::standing(room.min(SMALL), parts, 1.0),
            (1, _) => fit::standing(room, parts, 1.2),
            _ => fit::standing(room, parts, f64::INFINITY),
        }
    }

    fn whole(&self) -> Vec<Part> {
        assemble::parts(self, if self.hexes == 1 { "hexes-1" } else { "coiled" })
    }

    /// What was chosen of its outfit, and cannot be seen.
    pub fn unseen(&self) -> impl Iterator<Item = Unseen> {
        let (outfit, parts) = (self.kit.outfit, self.whole());
        let is_bald = outfit.hair_style == Some(HairStyle::Bald);
        let hair = match (outfit.hair_style.filter(|_| !is_bald), outfit.hair_colour) {
            (Some(_), _) => (!dress::shows(&parts, dress::is_hair)).then_some(Unseen::Hair),
            (None, Some(_)) if !dress::shows(&parts, dress::is_hair_or_beard) => {
                Some(if !is_bald && parts.iter().any(|part| part.has("hat")) {
                    Unseen::Hair
                } else {
                    Unseen::HairColour
                })
            }
            _ => None,
        };
        outfit.skin.filter(|_| !dress::shows(&parts, dress::is_skin)).map(|_| Unseen::Skin).into_iter().chain(hair)
    }
}
