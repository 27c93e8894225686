//! Colour profiles. Everything is drawn in sRGB.

use image::{DynamicImage, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// Of 255. A profile that moves no colour further than this is one of the many that describe sRGB.
const UNSEEN_SHIFT: u8 = 3;

/// A picture's profile, if its colours need converting.
pub struct Profile(ColorProfile);

impl Profile {
    /// Like other viewers, this passes over a profile that is damaged or is for another sort of picture.
    pub fn read(bytes: &[u8], space: DataColorSpace) -> Option<Self> {
        let profile = Self(ColorProfile::new_from_slice(bytes).ok().filter(|profile| profile.color_space == space)?);
        let (layout, channels) = match space {
            DataColorSpace::Gray => (Layout::Gray, 1),
            DataColorSpace::Rgb => (Layout::Rgb, 3),
            _ => return profile.convert(&[0; 4], Layout::Rgba, Layout::Rgb).map(|_| profile),
        };
        let tones = (0..216).flat_map(|n: u8| [n / 36, n / 6 % 6, n % 6]).map(|step| step * 51);
        let tones: Vec<u8> = tones.take(216 * channels).collect();
        let converted = profile.convert(&tones, layout, Layout::Rgb)?;
        let shifts = converted.iter().step_by(3 / channels).zip(tones).map(|(new, old)| new.abs_diff(old));
        (shifts.max() > Some(UNSEEN_SHIFT)).then_some(profile)
    }

    /// CMYK comes as four channels, with black in the place of opacity.
    pub fn to_srgb(&self, pixels: DynamicImage) -> Option<DynamicImage> {
        let (width, height) = (pixels.width(), pixels.height());
        let is_see_through = pixels.has_alpha() && self.0.color_space != DataColorSpace::Cmyk;
        let from = match (pixels.color().has_color(), pixels.has_alpha()) {
            (true, true) => Layout::Rgba,
            (true, false) => Layout::Rgb,
            (false, true) => Layout::GrayAlpha,
            (false, false) => Layout::Gray,
        };
        let samples = self.convert(pixels.as_bytes(), from, if is_see_through { Layout::Rgba } else { Layout::Rgb })?;
        match is_see_through {
            true => image::RgbaImage::from_raw(width, height, samples).map(Into::into),
            false => RgbImage::from_raw(width, height, samples).map(Into::into),
        }
    }

    fn convert(&self, samples: &[u8], from: Layout, to: Layout) -> Option<Vec<u8>> {
        let transform = self.0.create_transform_8bit(from, &ColorProfile::new_srgb(), to, TransformOptions::default());
        let mut converted = vec![0; samples.len() / from.channels() * to.channels()];
        transform.ok()?.transform(samples, &mut converted).ok()?;
        Some(converted)
    }
}
