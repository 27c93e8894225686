//! The colours of a counter's face in each style.

use super::arrangement::Arrangement;
use crate::art::figures::Allegiance;
use crate::base::colour::Colour;
use crate::scene::theme::{Style, Theme};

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
    pub fn new(plan: &Arrangement, is_slain: bool, theme: &Theme) -> Self {
        let (allegiance, ink) = (plan.design.allegiance, theme.ink());
        let side = plan.design.colour.unwrap_or(allegiance.colour(theme.style));
        let plain = Self {
            side,
            rim: WHITE,
            on_rim: ink,
            ground: WHITE,
            on_ground: ink,
            strip: WHITE,
            mark: WHITE,
            cross: WHITE,
        };
        let coloured = Self { rim: side, on_rim: if side.luma() < 0.56 { WHITE } else { Colour::BLACK }, ..plain };
        let inks = match theme.style {
            Style::Colour => Self {
                ground: Colour::hex(if is_slain { 0xdcd8d0 } else { 0xf8f0dc }),
                strip: side.mix(WHITE, 0.86),
                mark: Colour::hex(0xf6c238),
                cross: Colour::hex(0xc8242b),
                ..coloured
            },
            Style::Primary => Self { mark: Colour::hex(0xffd500), cross: Colour::hex(0xf5201a), ..coloured },
            Style::Bw if allegiance == Allegiance::Foe => Self { rim: Colour::BLACK, on_rim: WHITE, ..plain },
            Style::Bw => Self { mark: Colour::BLACK, ..plain },
            Style::Outline => plain,
        };
        if plan.design.artwork().is_some_and(|art| art.is_pale) {
            let ground = if theme.is_coloured() { dark(side, is_slain) } else { Colour::BLACK };
            return Self { ground, mark: if theme.is_coloured() { inks.mark } else { WHITE }, ..inks };
        }
        // A counter of words alone has no band to show its side, so the whole of it does.
        let is_chit = plan.title.is_some() && theme.is_coloured() && !is_slain;
        if is_chit { Self { ground: inks.rim, on_ground: inks.on_rim, ..inks } } else { inks }
    }
}

/// The side's colour, as dark as white art needs it.
fn dark(side: Colour, is_slain: bool) -> Colour {
    const LIGHTEST: f64 = 0.42;
    let side = if is_slain { side.mix(Colour::hex(0x606060), 0.6) } else { side };
    side.mix(Colour::BLACK, (1.0 - LIGHTEST / side.luma()).max(0.0))
}
