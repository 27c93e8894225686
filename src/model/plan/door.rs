//! Doors, and where they stand.

use super::{Sign, Socket};
use crate::base::geometry::Point;
use crate::base::named;

named! {
    /// What stands where two spaces meet. Where they want different things, the later one here is built.
    pub enum Door {
        Open = "open", Arch = "arch", Plain = "door", Stuck = "stuck", Locked = "locked", Bars = "portcullis",
        Secret = "secret", Wall = "wall" | "none",
    }
}

impl Door {
    /// Whether one cannot simply walk through.
    pub fn is_shut(self) -> bool {
        self >= Self::Plain
    }

    /// What the players take it for.
    pub fn as_seen(self) -> Self {
        match self {
            Self::Stuck | Self::Locked => Self::Plain,
            Self::Secret => Self::Wall,
            other => other,
        }
    }

    pub fn sign(self) -> Option<Sign> {
        match self {
            Self::Open | Self::Wall => None,
            Self::Arch => Some(Sign::Arch),
            Self::Plain => Some(Sign::Door),
            Self::Stuck => Some(Sign::Stuck),
            Self::Locked => Some(Sign::Locked),
            Self::Bars => Some(Sign::Bars),
            Self::Secret => Some(Sign::Secret),
        }
    }
}

/// A way between two spaces. It is never a wall.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub at: Socket,
    pub door: Door,
    /// How far past the edge the door stands, in cells.
    pub setback: f64,
}

impl Link {
    /// The middle of its door.
    pub fn middle(&self) -> Point {
        self.at.middle() + self.at.out.vector() * self.setback
    }
}
