//! Paints a counter: its rim, ground, art, words, number and facing mark.

mod arrangement;
mod blank;
mod face;
mod lettering;
mod standee;
mod unit;

use std::sync::Arc;

use self::arrangement::LEAST_POINTS;
pub use self::arrangement::{Arrangement, Arranger};
pub use self::blank::Blank;
pub use self::face::{Face, Plates, Showing};
pub use self::unit::Unit;
use crate::base::geometry::{Rect, Size};
use crate::base::{Colour, Place, named};
use crate::base::{Problem, quoted};
use crate::model::creature::{Allegiance, Figure, Kit};
use crate::scene::Picture;

named! {
    pub enum Fit { Whole = "whole" | "contain", Fill = "fill" | "cover" }
}

impl Fit {
    /// Where a picture of this size goes: over `all`, or in the middle of `room`.
    fn area(self, picture: Size, all: Rect, room: Rect) -> Rect {
        let scales = |area: Rect| (area.width() / picture.width, area.height() / picture.height);
        match (self, scales(all), scales(room)) {
            (Self::Fill, (across, down), _) => Rect::from_center_size(all.center(), picture * across.max(down)),
            (Self::Whole, _, (across, down)) => Rect::from_center_size(room.center(), picture * across.min(down)),
        }
    }
}

pub enum Art {
    None,
    Figure(Figure, Kit),
    /// A pale picture shows only on a dark ground.
    Own {
        picture: Picture,
        fit: Fit,
        is_pale: bool,
    },
}

pub struct Words {
    pub text: String,
    /// Where to report that they do not fit.
    pub place: Place,
    /// They are cut short if they do not fit, as the user did not write them for this counter.
    pub may_be_cut: bool,
}

impl Words {
    fn too_long(&self) -> Problem {
        let message = format!("{} does not fit its counter, even at {LEAST_POINTS} pt", quoted(&self.text));
        self.place.problem(message).hint("use fewer or shorter words, or a larger `size`")
    }
}

/// What some counters show, which differ only in their number.
pub struct CounterDesign {
    pub art: Art,
    pub label: Words,
    pub stats: Words,
    pub count: usize,
    pub is_numbered: bool,
    pub colour: Option<Colour>,
    pub allegiance: Allegiance,
    pub hexes: u8,
    /// What makes it a wargame's counter.
    pub unit: Option<Box<Unit>>,
    /// It is the side with the stripe.
    pub is_reduced: bool,
    pub back: Option<Arc<CounterDesign>>,
}

impl CounterDesign {
    pub fn figure(&self) -> Option<Figure> {
        if let Art::Figure(figure, _) = self.art { Some(figure) } else { None }
    }
}
