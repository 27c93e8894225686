//! A plan as the user or another tool describes it, before it is built. Each part knows where it was written.

use super::{Hazard, Sign};
use crate::base::{Area, Place, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Sign(Sign),
    Hazard(Hazard),
    /// It clears its squares.
    Nothing,
}

/// An entry of `things`.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub area: Area,
    pub item: Item,
    /// Where its front looks, or where stairs go down.
    pub facing: Option<Side>,
    pub secret: bool,
    /// The level that it leads to, from 1.
    pub to: Option<usize>,
    pub place: Place,
}
