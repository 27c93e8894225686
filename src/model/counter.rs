//! What the painting of counters and their packing both know of them.

use crate::base::named;

named! {
    pub enum CounterShape { Hex = "hex" | "hexagon" | "hexes", Square = "square", Round = "round" | "circle", Standee = "standee" | "paper miniature" }
}

named! {
    /// One of the two counters of a split figure.
    pub enum Section { Head = "head", Body = "body" }
}

/// The head goes this many clockwise steps of 60° about the joint: one way, straight on, the other.
pub const HEAD_TURNS: [usize; 3] = [5, 0, 1];
