//! The roles of figures and counters.

use super::{BLACK, Role, Theme, WHITE, dark, inks, light};
use crate::base::Colour;

/// How a figure's parts are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// In three tones, with shadows.
    Shaded,
    /// In one tone.
    Flat,
    /// In white, and masses of black.
    Massed,
    /// Not at all.
    Empty,
}

pub const FINISH: Role<Finish> = Role([Finish::Shaded, Finish::Flat, Finish::Massed, Finish::Empty]);

/// The sides' colours, unless the user gives one.
pub const HERO: Role<Colour> = dark(0x2f6cc4, 0x0057ff);
pub const FOE: Role<Colour> = dark(0x872330, 0xe60012);
pub const NEUTRAL: Role<Colour> = dark(0x6b625a, 0xffd500);
/// With no colours to tell the sides apart, foes have a black rim.
pub const BLACKENS_FOES: Role<bool> = Role([false, false, true, false]);

pub const GROUND: Role<Colour> = light(0xf8f0dc, WHITE);
pub const SLAIN_GROUND: Role<Colour> = light(0xdcd8d0, WHITE);
/// What a side's colour fades towards, behind the pale art of a slain counter.
pub const PALLOR: Colour = Colour::hex(0x606060);
/// The share of white in the side's colour, behind the stats.
pub const STRIP_WHITENESS: Role<f64> = Role([0.86, 1.0, 1.0, 1.0]);
pub const FACING_MARK: Role<Colour> = inks(0xf6c238, BLACK, BLACK, WHITE);
/// Over a slain counter that has no fallen figure.
pub const CROSS: Role<Colour> = light(0xc8242b, 0xf5201a);
/// A region that is to be coloured in must have a line all round it.
pub const CLOSES_REGIONS: Role<bool> = Role([false, false, false, true]);
/// The share of white in the side's colour, in a unit's box.
pub const UNIT_WHITENESS: Role<f64> = Role([0.84, 1.0, 1.0, 1.0]);
/// Across a figure's counter, on its reduced side.
pub const STRIPE: Role<Colour> = inks(0xc8242b, 0xf5201a, BLACK, WHITE);
/// What a standee's figure stands on.
pub const STANDEE_BASE: Role<Colour> = light(0xcfc29b, 0xb4f000);

/// Black or white, whichever reads better on a colour.
pub fn ink_on(ground: Colour) -> Colour {
    if ground.luma() < 0.56 { Colour::WHITE } else { Colour::BLACK }
}

/// Behind the factors of a reduced unit: pale on a dark side, and dark on a pale one.
pub fn stripe_on(side: Colour, theme: &Theme) -> Colour {
    const CONTRAST: Role<f64> = Role([0.78, 1.0, 1.0, 0.0]);
    side.mix(ink_on(side), theme.of(CONTRAST))
}

/// The colour of a unit that is lost.
pub fn faded(side: Colour, theme: &Theme) -> Colour {
    const FADING: Role<f64> = Role([0.55, 0.0, 0.0, 0.0]);
    side.mix(theme.of(SLAIN_GROUND), theme.of(FADING))
}

/// The roles of the figures' sheets: the shade, base and light in `colour`, then the one tone in `primary`.
pub const SHADES: &[(&str, [u32; 4])] = &[
    ("skin", [0xd99568, 0xf6c59a, 0xfde0c2, 0xffc78f]),
    ("brown-skin", [0x8f5632, 0xbd7f50, 0xd9a273, 0xe08a3c]),
    ("pale-skin", [0xe6b9a4, 0xfde6d6, 0xfff5ec, 0xffe6d0]),
    ("tan-skin", [0xb87a45, 0xdfa66b, 0xf0c490, 0xffab52]),
    ("dark-skin", [0x5f3822, 0x8a5637, 0xab7550, 0xb05a1e]),
    ("green-skin", [0x5f8f4a, 0x8fbf6a, 0xb8dc92, 0x5ce62e]),
    ("grey-skin", [0x74748f, 0xa3a3bd, 0xc9c9dc, 0xb5c4ff]),
    ("orc", [0x4f7f2e, 0x7fb044, 0xa9d06a, 0x35c420]),
    ("goblin", [0x8f9a26, 0xc3cc48, 0xe2e683, 0xb4f000]),
    ("corpse", [0x74917f, 0xa9c2a8, 0xd0e0c8, 0x7fe8c0]),
    ("metal", [0x8193a6, 0xc3cfd9, 0xffffff, 0xd5f0ff]),
    ("iron", [0x3b404d, 0x5d6675, 0x909bab, 0x2a8cff]),
    ("gold", [0xcf8c1c, 0xf6c238, 0xffe993, 0xffd500]),
    ("leather", [0x5e3a22, 0x8b5a33, 0xad7a4a, 0xc85a00]),
    ("wood", [0x87562b, 0xb98345, 0xd7a869, 0xf08c1a]),
    ("bone", [0xcdb98d, 0xf6edd2, 0xffffff, 0xffffff]),
    ("white", [0xbcc3d3, 0xf7f7f7, 0xffffff, 0xffffff]),
    ("ginger", [0xb04a16, 0xe67a26, 0xf9a850, 0xff7a00]),
    ("lilac", [0x8a76c9, 0xb3a2e8, 0xd6ccf7, 0xe07aff]),
    ("violet", [0x3a2678, 0x5b3fa8, 0x8468d2, 0x8a1fff]),
    ("green", [0x1f6139, 0x35904f, 0x62b56c, 0x00a83c]),
    ("leaf", [0x4c9a48, 0x7cc45e, 0xb0e08a, 0x5ce62e]),
    ("slime", [0x3f9e4a, 0x7ed957, 0xd2f7a0, 0x4dff3a]),
    ("fur", [0x666c7a, 0x989fab, 0xc0c6ce, 0x8cc8ff]),
    ("pelt", [0x68411f, 0x986434, 0xb9854f, 0xd96a0b]),
    ("tan", [0xc2955a, 0xe8c48a, 0xf8e2b6, 0xffd966]),
    ("pink", [0xd3777f, 0xf2a9a8, 0xfbd0c8, 0xff8fc0]),
    ("stone", [0x7f7d80, 0xb0aeab, 0xd6d4cf, 0x5cb8ff]),
    ("marble", [0xb5b0a6, 0xe4e0d6, 0xffffff, 0xffffff]),
    ("night", [0x241f2e, 0x453b57, 0x7a6c95, 0x9040ff]),
    ("hide", [0x921f1f, 0xcc3629, 0xec6242, 0xf5201a]),
    ("maroon", [0x45141c, 0x6e1c24, 0x9c3034, 0xb8001f]),
    ("wing", [0xdd7328, 0xf6a441, 0xfcc971, 0xffb300]),
    ("red", [0xa51d22, 0xdc3430, 0xf46a55, 0xf5201a]),
    ("blood", [0x7d1118, 0xb01c22, 0xd9484a, 0xe60012]),
    ("blue", [0x24508f, 0x3a78c9, 0x74a8e6, 0x0a6bff]),
    ("teal", [0x1c6f70, 0x33a39c, 0x74cfc2, 0x00c2b0]),
    ("olive", [0x555a26, 0x80863c, 0xabb063, 0x8fb800]),
    ("rust", [0x7e3418, 0xb5552a, 0xd9824d, 0xf05a0a]),
    ("pallid", [0xa7a9bd, 0xdcdde6, 0xf6f6fa, 0xe0e8ff]),
    ("straw", [0xb8952f, 0xe5c65a, 0xf7e699, 0xffe11a]),
    ("glow", [0x45b9dd, 0xa5ecfa, 0xffffff, 0x2ee6ff]),
];

#[derive(Clone, Copy)]
pub struct Shades {
    pub shade: Colour,
    pub base: Colour,
    pub light: Colour,
}

impl Shades {
    /// For the styles that have colours. `role` is `ink`, `side` or one of [`SHADES`], as a test of the sheets holds, or
    /// the code of a colour that the user chose.
    pub fn of(role: &str, theme: &Theme, side: Colour) -> Self {
        match role {
            "ink" => Self::flat(theme.ink()),
            "side" => Self::around(side),
            _ if role.starts_with('#') => Self::around(Colour::parse(role).expect("it was written from a colour")),
            _ => {
                let known = SHADES.iter().find(|(name, _)| *name == role);
                let [shade, base, light, flat] =
                    known.unwrap_or_else(|| panic!("no role is called {role}")).1.map(Colour::hex);
                if theme.of(FINISH) == Finish::Shaded { Self { shade, base, light } } else { Self::flat(flat) }
            }
        }
    }

    fn around(base: Colour) -> Self {
        Self { shade: base.mix(Colour::hex(0x100820), 0.35), base, light: base.mix(Colour::WHITE, 0.28) }
    }

    fn flat(colour: Colour) -> Self {
        Self { shade: colour, base: colour, light: colour }
    }
}
