//! Paints a counter: its rim, ground, art, words, number and facing mark.

mod arrangement;
mod blank;
mod face;
mod lettering;

pub use self::arrangement::{Arrangement, Arranger};
pub use self::blank::Blank;
pub use self::face::{Face, Plates};
use crate::base::{Colour, Place, named};
use crate::model::creature::{Allegiance, Figure, Kit};
use crate::scene::Picture;

named! {
    pub enum Fit { Whole = "whole" | "contain", Fill = "fill" | "cover" }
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
}

impl CounterDesign {
    pub fn figure(&self) -> Option<Figure> {
        if let Art::Figure(figure, _) = self.art { Some(figure) } else { None }
    }
}
