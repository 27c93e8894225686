//! The colours of a counter's face.

use super::{Arrangement, Art};
use crate::base::Colour;
use crate::model::creature::Allegiance;
use crate::scene::Theme;
use crate::scene::theme::figures::{
    BLACKENS_FOES, CROSS, FACING_MARK, FOE, GROUND, HERO, NEUTRAL, PALLOR, SLAIN_GROUND, STRIP_WHITENESS,
};

const WHITE: Colour = Colour::WHITE;

#[derive(Clone, Copy)]
pub struct Inks {
    /// What a figure wears of it.
    pub side: Colour,
    pub rim: Colour,
    pub on_rim: Colour,
    pub ground: Colour,
    pub on_ground: Colour,
    /// Behind the stats.
    pub strip: Colour,
    pub mark: Colour,
    pub cross: Colour,
}

impl Inks {
    pub fn new(arrangement: &Arrangement, is_slain: bool, theme: &Theme) -> Self {
        let (design, ink) = (&arrangement.design, theme.ink());
        let side = design.colour.unwrap_or(theme.of(match design.allegiance {
            Allegiance::Hero => HERO,
            Allegiance::Foe => FOE,
            Allegiance::Neutral => NEUTRAL,
        }));
        let (rim, on_rim, mark) = if theme.is_coloured() {
            (side, if side.luma() < 0.56 { WHITE } else { Colour::BLACK }, theme.of(FACING_MARK))
        } else if design.allegiance == Allegiance::Foe && theme.of(BLACKENS_FOES) {
            (Colour::BLACK, WHITE, WHITE)
        } else {
            (WHITE, ink, theme.of(FACING_MARK))
        };
        let ground = theme.of(if is_slain { SLAIN_GROUND } else { GROUND });
        let strip = side.mix(WHITE, theme.of(STRIP_WHITENESS));
        let inks = Self { side, rim, on_rim, ground, on_ground: ink, strip, mark, cross: theme.of(CROSS) };
        if matches!(design.art, Art::Own { is_pale: true, .. }) {
            let ground = if theme.is_coloured() { dark(side, is_slain) } else { Colour::BLACK };
            return Self { ground, mark: if theme.is_coloured() { inks.mark } else { WHITE }, ..inks };
        }
        // A counter of words alone has no band to show its side, so the whole of it does.
        let is_chit = arrangement.title.is_some() && theme.is_coloured() && !is_slain;
        if is_chit { Self { ground: inks.rim, on_ground: inks.on_rim, ..inks } } else { inks }
    }
}

/// The side's colour, as dark as white art needs it.
fn dark(side: Colour, is_slain: bool) -> Colour {
    const LIGHTEST: f64 = 0.42;
    let side = if is_slain { side.mix(PALLOR, 0.6) } else { side };
    side.mix(Colour::BLACK, (1.0 - LIGHTEST / side.luma()).max(0.0))
}
