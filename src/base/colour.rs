//! Colours, in sRGB.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(code: u32) -> Self {
        Self { red: (code >> 16) as u8, green: (code >> 8) as u8, blue: code as u8, alpha: 255 }
    }

    /// Any CSS colour: a name, `#2e8b3d` or `rgb(…)`.
    pub fn parse(text: &str) -> Option<Self> {
        let svgtypes::Color { red, green, blue, alpha } = text.parse().ok()?;
        Some(Self { red, green, blue, alpha })
    }

    /// Solid fills print and render faster, so prefer [`Self::mix`] where the ground is known.
    pub fn with_opacity(self, opacity: f64) -> Self {
        Self { alpha: (opacity * 255.0).round() as u8, ..self }
    }

    /// `share` of the way from this colour to the other.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let blend = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8;
        Self {
            red: blend(self.red, other.red),
            green: blend(self.green, other.green),
            blue: blend(self.blue, other.blue),
            alpha: blend(self.alpha, other.alpha),
        }
    }

    /// How light it looks, from 0 to 1.
    pub fn luma(self) -> f64 {
        (0.3 * f64::from(self.red) + 0.59 * f64::from(self.green) + 0.11 * f64::from(self.blue)) / 255.0
    }

    pub fn opacity(self) -> f64 {
        f64::from(self.alpha) / 255.0
    }
}

/// As `#rrggbb`, without the opacity.
impl std::fmt::Display for Colour {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }
}
