//! The range of tones that a terrain, a river or a road is painted in.

use super::{BLACK, Role, Theme, WHITE, land};
use crate::base::Colour;

/// A ground colour with two lighter and two darker tones, and the colour of lines drawn on it.
/// In `bw` and `outline` the line is black and all the rest white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tones {
    pub pale: Colour,
    pub light: Colour,
    pub ground: Colour,
    pub mid: Colour,
    pub dark: Colour,
    pub line: Colour,
}

/// Picks or mixes one colour from them.
pub type Tone = fn(Tones) -> Colour;

/// Pale, light, ground, mid, dark and line.
type Ramp = [u32; 6];

/// The tones of the two styles that have colours.
pub(super) const fn tones(colour: Ramp, primary: Ramp) -> Role<Tones> {
    const fn from(ramp: Ramp) -> Tones {
        let ([pale, light, ground, mid, dark, line], hex) = (ramp, Colour::hex);
        Tones {
            pale: hex(pale),
            light: hex(light),
            ground: hex(ground),
            mid: hex(mid),
            dark: hex(dark),
            line: hex(line),
        }
    }
    let plain = from([WHITE, WHITE, WHITE, WHITE, WHITE, BLACK]);
    Role([from(colour), from(primary), plain, plain])
}

impl Tones {
    /// Those of `role`, unless the user gave a colour to `name`.
    pub fn named(theme: &Theme, name: &str, role: Role<Self>) -> Self {
        theme.own_colour(name).map_or_else(|| theme.of(role), Self::around)
    }

    /// Those of water, unless the user coloured rivers.
    pub fn river(theme: &Theme) -> Self {
        theme.own_colour("river").map_or_else(|| Self::named(theme, "water", land::WATER), Self::around)
    }

    /// A road is a band of `ground` with dashes of `line`.
    pub fn road(theme: &Theme) -> Self {
        Self::named(theme, "road", land::ROAD)
    }

    /// What lies under a plain picture's symbols.
    pub fn plain(self, is_water: bool, theme: &Theme) -> Colour {
        theme.of(land::PLAIN_GROUND)[usize::from(is_water)](self)
    }

    /// Tones for any ground colour.
    pub fn around(ground: Colour) -> Self {
        let (lighter, darker) = (|share| ground.mix(Colour::WHITE, share), |share| ground.mix(Colour::BLACK, share));
        // Black lines would be lost on a ground that is nearly black.
        let line = if ground.luma() < 0.1 { lighter(0.65) } else { darker(0.66) };
        Self { pale: lighter(0.45), light: lighter(0.22), ground, mid: darker(0.13), dark: darker(0.33), line }
    }

    /// Each tone moved `share` of the way to the next lighter one, or darker if that is negative.
    pub fn shifted(self, share: f64) -> Self {
        let Self { pale, light, ground, mid, dark, line } = self;
        let next = if share > 0.0 { [pale, pale, light, ground, mid] } else { [light, ground, mid, dark, dark] };
        let own = [pale, light, ground, mid, dark];
        let [pale, light, ground, mid, dark] = std::array::from_fn(|n| own[n].mix(next[n], share.abs()));
        Self { pale, light, ground, mid, dark, line }
    }

    /// Each tone moved `share` of the way to its like in `other`. The line stays.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let [own, other] = [self, other].map(|tones| [tones.pale, tones.light, tones.ground, tones.mid, tones.dark]);
        let [pale, light, ground, mid, dark] = std::array::from_fn(|n| own[n].mix(other[n], share));
        Self { pale, light, ground, mid, dark, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::theme::Style;

    #[test]
    fn rivers_follow_water_until_they_are_given_a_colour() {
        let mut theme = Theme::new(Style::Colour);
        theme.palette.insert("water", Colour::hex(0x00ffff));
        assert_eq!(Tones::river(&theme).ground, Colour::hex(0x00ffff));
        theme.palette.insert("river", Colour::hex(0x0000ff));
        assert_eq!(Tones::river(&theme).ground, Colour::hex(0x0000ff));
        theme.style = Style::Bw;
        assert_eq!(Tones::river(&theme).ground, Colour::WHITE);
    }
}
