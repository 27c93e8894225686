//! Doors, and where they stand.

use super::{Sign, Socket, Square};
use crate::base::geometry::Point;
use crate::base::named;

named! {
    /// What stands where two spaces meet. Where they want different things, the later one here is built.
    pub enum Door {
        Open = "open" | "none" | "opening",
        Arch = "arch" | "archway" | "doorway",
        Plain = "door",
        Double = "double",
        Stuck = "stuck",
        Locked = "locked",
        Bars = "portcullis" | "bars" | "gate" | "grate",
        Secret = "secret" | "hidden" | "concealed",
        Wall = "wall",
        Window = "window",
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
            Self::Double => Some(Sign::Double),
            Self::Window => Some(Sign::Window),
            Self::Stuck => Some(Sign::Stuck),
            Self::Locked => Some(Sign::Locked),
            Self::Bars => Some(Sign::Bars),
            Self::Secret => Some(Sign::Secret),
        }
    }
}

/// A way from floor to other floor, or to a loose end. It is never a wall or a window.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub at: Socket,
    pub door: Door,
    /// How far past the edge the door stands, in cells.
    pub setback: f64,
}

impl Link {
    /// The setback of a door that has a square to itself. Just short of the middle, it parts the two squares' centres.
    pub const IN_SQUARE: f64 = 0.45;

    /// With its door on the edge itself.
    pub fn flush(at: Socket, door: Door) -> Self {
        Self { at, door, setback: 0.0 }
    }

    /// The middle of its door. A secret one is flush with its wall.
    pub fn middle(&self) -> Point {
        self.at.middle() + self.at.out.vector() * if self.door == Door::Secret { 0.0 } else { self.setback }
    }

    /// The square that is only the thickness of its wall.
    pub fn sill(&self) -> Option<Square> {
        (self.setback == Self::IN_SQUARE).then(|| self.at.beyond())
    }
}
