//! The colours of a document, beside those of its text.

use crate::art::{Look, Style};
use crate::scene::Colour;

pub fn faint_ink(look: &Look) -> Colour {
    if look.style == Style::Colour { Colour::hex(0x998f83) } else { Colour::BLACK }
}

/// What lies behind every other row of a ledger.
pub fn stripe(look: &Look) -> Option<Colour> {
    (look.style == Style::Colour).then(|| Colour::hex(0xf7f2e4))
}
