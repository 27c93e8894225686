//! Roles that are asked for by name, as the classes of a sheet are.

use super::tones::Tone;
use super::{Role, Theme, Tones, dark, light, paper};
use crate::base::Colour;

/// What a named role looks like.
pub struct Paint {
    role: &'static str,
    colour: Role<Colour>,
    /// Black in `bw`, where the other roles are white.
    dark: bool,
    /// The name in `palette` that changes it, and which of that colour's tones it takes.
    follows: Option<(&'static str, Tone)>,
}

/// Every table has these.
const COMMON: &[Paint] = &[Paint::dark("ink", 0x2b2420, 0x000000), Paint::light("white", 0xffffff, 0xffffff)];

impl Paint {
    pub const fn light(role: &'static str, colour: u32, primary: u32) -> Self {
        Self { role, colour: light(colour, primary), dark: false, follows: None }
    }

    pub const fn dark(role: &'static str, colour: u32, primary: u32) -> Self {
        Self { role, colour: dark(colour, primary), dark: true, follows: None }
    }

    pub const fn follows(self, name: &'static str, tone: Tone) -> Self {
        Self { follows: Some((name, tone)), ..self }
    }

    pub fn find(table: &'static [Self], role: &str) -> &'static Self {
        let found = table.iter().chain(COMMON).find(|paint| paint.role == role);
        found.unwrap_or_else(|| panic!("no paint is called {role}"))
    }

    pub fn colour(&self, theme: &Theme) -> Colour {
        let own = self.follows.and_then(|(name, tone)| Some(tone(Tones::around(theme.own_colour(name)?))));
        own.unwrap_or(theme.of(self.colour))
    }

    /// Whether an area of it would be solid ink, and so is left white to be coloured.
    pub fn is_emptied(&self, theme: &Theme) -> bool {
        self.dark && !theme.of(paper::FILLS_SOLIDS)
    }
}
