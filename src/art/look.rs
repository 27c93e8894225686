//! The style and the user's colours: all that art knows about a job's settings.

use std::collections::BTreeMap;

use crate::named::named;
use crate::scene::{Colour, Stroke};

named! {
    pub enum Style {
        Colour = "colour" | "color",
        Primary = "primary",
        Bw = "bw" | "b&w" | "b/w" | "black and white" | "mono",
        Outline = "outline" | "colouring" | "coloring",
    }
}

/// What `palette` can colour, besides the terrains.
pub const PALETTE_NAMES: &[&str] = &["river", "road"];

#[derive(Clone, Debug)]
pub struct Look {
    pub style: Style,
    /// By a terrain's name, or one of [`PALETTE_NAMES`].
    pub palette: BTreeMap<&'static str, Colour>,
}

impl Look {
    #[cfg(test)]
    pub fn new(style: Style) -> Self {
        Self { style, palette: BTreeMap::new() }
    }

    pub fn is_coloured(&self) -> bool {
        matches!(self.style, Style::Colour | Style::Primary)
    }

    /// The colour of lines and text.
    pub fn ink(&self) -> Colour {
        if self.style == Style::Colour { Colour::hex(0x2b2420) } else { Colour::BLACK }
    }

    /// The second colour, for headings and links.
    pub fn accent(&self) -> Colour {
        match self.style {
            Style::Colour => Colour::hex(0x8c2f1b),
            Style::Primary => Colour::hex(0x0038d8),
            Style::Bw | Style::Outline => Colour::BLACK,
        }
    }

    /// The line under a page's title.
    pub fn title_rule(&self) -> Stroke {
        Stroke::new(self.accent(), 1.2).sharp()
    }

    /// For footers, rules and guides. Only `colour` has a grey.
    pub fn quiet_ink(&self) -> Colour {
        if self.style == Style::Colour { Colour::hex(0x6b625a) } else { Colour::BLACK }
    }

    /// The colour that the user gave to `name`, in the styles that have colours.
    pub fn own_colour(&self, name: &str) -> Option<Colour> {
        self.palette.get(name).copied().filter(|_| self.is_coloured())
    }
}
