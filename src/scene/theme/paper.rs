//! The roles of type, rules and tables, and those that all art shares.

use super::{BLACK, Role, dark, light};
use crate::base::Colour;

/// Without them there is black ink alone, and the user's colours do not show.
pub const HAS_COLOURS: Role<bool> = Role([true, true, false, false]);
/// Shading and texture, which would clog a colouring page.
pub const SHOWS_DETAIL: Role<bool> = Role([true, true, true, false]);
/// Areas of solid ink, which no crayon can colour.
pub const FILLS_SOLIDS: Role<bool> = Role([true, true, true, false]);
/// Anti-aliasing in PNG. Without it a paint bucket fills right up to a line.
pub const IS_SMOOTH: Role<bool> = Role([true, true, true, false]);

/// Lines and text.
pub const INK: Role<Colour> = dark(0x2b2420, BLACK);
/// Headings and links.
pub const ACCENT: Role<Colour> = dark(0x8c2f1b, 0x0038d8);
/// Footers, rules and guides.
pub const QUIET_INK: Role<Colour> = dark(0x6b625a, BLACK);
pub const BEHIND_NAMES: Role<Colour> = light(0xfbf7e6, super::WHITE);
/// The strip at the foot of a card.
pub const BEHIND_FIGURES: Role<Colour> = light(0xefe2df, 0xffe600);

pub const LIGHT_RULE: Role<Colour> = dark(0xb9ae9f, BLACK);
pub const LIGHT_RULE_WIDTH: Role<f64> = Role([0.35, 0.25, 0.25, 0.25]);

/// The lines of a cutting machine's file that are not to be cut.
pub const CUT_FILE_PAGE: Colour = Colour::hex(0x0000ff);
pub const CUT_FILE_MARKS: Colour = Colour::hex(0xff0000);
