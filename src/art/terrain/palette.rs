//! The colours of the terrains, rivers and roads in each style.

use crate::base::colour::Colour;
use crate::model::land::Terrain;
use crate::scene::theme::{Style, Theme};

/// A ground colour with two lighter and two darker tones, and the colour of lines drawn on it.
/// In `bw` and `outline` the line is black and all the rest white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tones {
    pub pale: Colour,
    pub light: Colour,
    pub ground: Colour,
    pub mid: Colour,
    pub dark: Colour,
    pub line: Colour,
}

/// Pale, light, ground, mid, dark and line.
type Ramp = [u32; 6];

const MONOCHROME: Ramp = [0xffffff, 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0x000000];

impl Tones {
    pub fn of(terrain: Terrain, theme: &Theme) -> Self {
        Self::chosen(theme, terrain.name(), colour_ramp(terrain), primary_ramp(terrain))
    }

    /// Those of water, unless the user coloured rivers.
    pub fn river(theme: &Theme) -> Self {
        theme.own_colour("river").map_or_else(|| Self::of(Terrain::Water, theme), Self::around)
    }

    /// A road is a band of `ground` with dashes of `line`.
    pub fn road(theme: &Theme) -> Self {
        let colour = [0xf8f0d6, 0xe4e0d6, 0xf0dfab, 0xb99c68, 0x96754a, 0x5e3a20];
        Self::chosen(theme, "road", colour, [0xffffff, 0xffffff, 0xffffff, 0xff9d00, 0xe86a00, 0xd40000])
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
        let mix = |tone: fn(Self) -> Colour| tone(self).mix(tone(other), share);
        Self {
            pale: mix(|tones| tones.pale),
            light: mix(|tones| tones.light),
            ground: mix(|tones| tones.ground),
            mid: mix(|tones| tones.mid),
            dark: mix(|tones| tones.dark),
            line: self.line,
        }
    }

    fn chosen(theme: &Theme, name: &str, colour: Ramp, primary: Ramp) -> Self {
        let ramp = match theme.style {
            Style::Colour => colour,
            Style::Primary => primary,
            Style::Bw | Style::Outline => MONOCHROME,
        };
        let [pale, light, ground, mid, dark, line] = ramp.map(Colour::hex);
        theme.own_colour(name).map_or(Self { pale, light, ground, mid, dark, line }, Self::around)
    }
}

fn colour_ramp(terrain: Terrain) -> Ramp {
    match terrain {
        Terrain::Water => [0xc4e5e8, 0xacd9e4, 0x98cde1, 0x86c0db, 0x4a87a8, 0x2c5873],
        Terrain::Marsh => [0xd3e0b4, 0xc6d8a8, 0xb7cf9f, 0x9fbe8c, 0x6f9670, 0x35523a],
        Terrain::Plains => [0xeeeec0, 0xe4e6af, 0xdce2a4, 0xd4dd9b, 0xa9bc70, 0x667a3a],
        Terrain::Farmland => [0xf2e5a8, 0xedd27c, 0xcdd68e, 0xdab57c, 0xa9c470, 0x6b5a35],
        Terrain::Scrub => [0xeee6bb, 0xe7deac, 0xddd49a, 0xb0b468, 0x93a35c, 0x4d502c],
        Terrain::Forest => [0xbcd584, 0x9dc26c, 0x7dab5b, 0x609455, 0x3d6842, 0x27452c],
        Terrain::Jungle => [0xb4dc80, 0x84c878, 0x4f9f6e, 0x3b8763, 0x24594a, 0x173d30],
        Terrain::Hills => [0xf5edbd, 0xe8e0a4, 0xd5d795, 0xc3cb84, 0xa0b36c, 0x625631],
        Terrain::Mountains => [0xeadec3, 0xd3c49d, 0xd0d39a, 0xb7a48a, 0x80757c, 0x3a3034],
        Terrain::Desert => [0xfcf0c8, 0xf8e6b2, 0xf4dc9e, 0xe8c480, 0xd7a865, 0x7d572c],
        Terrain::Tundra => [0xfafcfc, 0xe0e4d6, 0xd3d9c7, 0xc9cfb4, 0x9aa6a6, 0x525a58],
        Terrain::Ice => [0xffffff, 0xf6fbfe, 0xe8f4fa, 0xcce4f2, 0x86bcdd, 0x35688a],
    }
}

fn primary_ramp(terrain: Terrain) -> Ramp {
    match terrain {
        Terrain::Water => [0x7fe3ff, 0x45ccff, 0x1ab2ff, 0x0a9bff, 0x0047c2, 0x000000],
        Terrain::Marsh => [0x8cf5c8, 0x5cedb4, 0x38e0a4, 0x1cc790, 0x00a070, 0x000000],
        Terrain::Plains => [0xe4ff6b, 0xccf747, 0xbdf23a, 0xaeea2e, 0x6cc417, 0x000000],
        Terrain::Farmland => [0xfff23d, 0xffc814, 0xbdf23a, 0xff9626, 0x62d629, 0x000000],
        Terrain::Scrub => [0xffe08a, 0xffd166, 0xffc14d, 0x8cc919, 0x4db317, 0x000000],
        Terrain::Forest => [0x9cf545, 0x5ce033, 0x21c22b, 0x0fa826, 0x007a1f, 0x000000],
        Terrain::Jungle => [0xd6ff33, 0x73f03c, 0x00b86b, 0x00a160, 0x00734a, 0x000000],
        Terrain::Hills => [0xffff8c, 0xf5fa4a, 0xdcf230, 0xb4eb28, 0x73dc1f, 0x000000],
        Terrain::Mountains => [0xe3c2ff, 0xcf9bff, 0xcfed32, 0xa95cff, 0x7326e6, 0x000000],
        Terrain::Desert => [0xfff782, 0xffec52, 0xffe030, 0xffb51f, 0xff8c12, 0x000000],
        Terrain::Tundra => [0xffffff, 0xc2fff0, 0x8ff5e0, 0x7aebdc, 0x14b8c4, 0x000000],
        Terrain::Ice => [0xffffff, 0xffffff, 0xd9fcff, 0x8af0ff, 0x1ac6ff, 0x000000],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
