//! All that art knows of a job's settings: what each role looks like in its style, the user's colours, and the fonts.
//!
//! A painter asks `theme.of(ROLE)`, and never which style it is in. The roles are in the tables beside this file.

pub mod battlemap;
pub mod cover;
pub mod crawl;
pub mod dungeon;
pub mod figures;
pub mod land;
mod paint;
pub mod paper;
mod tones;
pub mod views;

use std::collections::BTreeMap;

pub use self::paint::Paint;
pub use self::tones::Tones;
use super::{Fonts, Stroke};
use crate::base::{Colour, named};

named! {
    pub enum Style {
        Colour = "colour" | "color",
        Primary = "primary",
        Bw = "bw" | "b&w" | "b/w" | "black and white" | "mono",
        Outline = "outline" | "colouring" | "coloring",
    }
}

named! {
    pub enum Detail { Rich = "rich", Plain = "plain" }
}

/// What `palette` can colour, besides the terrains.
pub const PALETTE_NAMES: &[&str] = &["river", "road"];

/// An ink, a weight or a way of drawing, as each style has it: `colour`, `primary`, `bw` and `outline`.
#[derive(Clone, Copy, Debug)]
pub struct Role<T>([T; 4]);

/// A role that `detail` changes too: as it is in a rich picture, and in a plain one.
#[derive(Clone, Copy, Debug)]
pub struct ByDetail<T>(Role<T>, Role<T>);

impl<T: Copy> From<Role<T>> for ByDetail<T> {
    fn from(role: Role<T>) -> Self {
        Self(role, role)
    }
}

const BLACK: u32 = 0x000000;
const WHITE: u32 = 0xffffff;

const fn inks(colour: u32, primary: u32, bw: u32, outline: u32) -> Role<Colour> {
    Role([Colour::hex(colour), Colour::hex(primary), Colour::hex(bw), Colour::hex(outline)])
}

/// It is black where there are no colours.
const fn dark(colour: u32, primary: u32) -> Role<Colour> {
    inks(colour, primary, BLACK, BLACK)
}

/// It is white where there are no colours.
const fn light(colour: u32, primary: u32) -> Role<Colour> {
    inks(colour, primary, WHITE, WHITE)
}

#[derive(Debug)]
pub struct Theme {
    pub style: Style,
    /// As the user gave it. Without one all is rich, but for a hex map to colour in.
    pub detail: Option<Detail>,
    /// By a terrain's name, or one of [`PALETTE_NAMES`].
    pub palette: BTreeMap<&'static str, Colour>,
    pub fonts: Fonts,
}

impl Theme {
    pub fn new(style: Style) -> Self {
        Self { style, detail: None, palette: BTreeMap::new(), fonts: Fonts::default() }
    }

    /// For a picture that would take much ink however pale it was.
    pub fn lines_alone() -> Self {
        Self::new(Style::Outline)
    }

    pub fn of<T: Copy>(&self, role: impl Into<ByDetail<T>>) -> T {
        let ByDetail(rich, plain) = role.into();
        (if self.is_plain() { plain } else { rich }).0[self.style as usize]
    }

    /// Among much text, figures in plain ink look like a book's, and those in soft colours like a toy's.
    pub fn for_spot_pictures(&self) -> Self {
        Self { detail: self.detail, ..Self::new(if self.style == Style::Colour { Style::Bw } else { self.style }) }
    }

    pub fn is_plain(&self) -> bool {
        self.detail == Some(Detail::Plain)
    }

    pub fn has_plain_hex_maps(&self) -> bool {
        self.detail.map_or(self.style == Style::Outline, |detail| detail == Detail::Plain)
    }

    pub fn is_coloured(&self) -> bool {
        self.of(paper::HAS_COLOURS)
    }

    pub fn ink(&self) -> Colour {
        self.of(paper::INK)
    }

    pub fn accent(&self) -> Colour {
        self.of(paper::ACCENT)
    }

    pub fn quiet_ink(&self) -> Colour {
        self.of(paper::QUIET_INK)
    }

    /// The line under a page's title.
    pub fn title_rule(&self) -> Stroke {
        Stroke::new(self.accent(), 1.2).sharp()
    }

    /// The colour that the user gave to `name`, in the styles that have colours.
    pub fn own_colour(&self, name: &str) -> Option<Colour> {
        self.palette.get(name).copied().filter(|_| self.is_coloured())
    }
}
