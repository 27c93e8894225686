//! PNG, JPEG, WebP, GIF and BMP.

use std::io::Cursor;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use moxcms::DataColorSpace;

use super::profile::Profile;
use super::{damaged, jpeg};
use crate::base::geometry::{Affine, Size};
use crate::base::limits::PIXELS;
use crate::base::{Problem, Result, thousands};
use crate::scene::{Bitmap, Coding};

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];

#[derive(Clone)]
pub struct Decoded {
    /// As stored, so that a JPEG need not be compressed again.
    pub bitmap: Arc<Bitmap>,
    /// Turns the unit square as the camera asked.
    pub upright: Affine,
    /// In pixels, once it is upright.
    pub size: Size,
}

/// `None` if it is none of these. It keeps at least `pixels` on its shorter side, if it has so many.
pub fn decode(name: &str, bytes: &[u8], pixels: u32) -> Option<Result<Decoded>> {
    let format = image::guess_format(bytes).ok().filter(|format| FORMATS.contains(format))?;
    Some(decode_as(name, bytes, format, pixels))
}

fn decode_as(name: &str, bytes: &[u8], format: ImageFormat, pixels: u32) -> Result<Decoded> {
    let mut file = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(PIXELS * 8);
    file.limits(limits);
    let mut decoder = file.into_decoder().map_err(|_| damaged(name))?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > PIXELS {
        let (width, height, most) = (thousands(width), thousands(height), thousands(PIXELS));
        let problem = Problem::new(format!("{name} is {width} by {height} pixels, and the limit is {most} in all"));
        return Err(problem.hint("make it smaller in a picture editor: 300 pixels to the inch are plenty"));
    }
    let upright = turn(decoder.orientation().unwrap_or(Orientation::NoTransforms));
    let bitmap =
        bitmap(decoder, (format == ImageFormat::Jpeg).then_some(bytes), pixels).ok_or_else(|| damaged(name))?;
    let is_on_its_side = upright.as_coeffs()[0] == 0.0;
    let (width, height) = if is_on_its_side { (height, width) } else { (width, height) };
    Ok(Decoded { bitmap: Arc::new(bitmap), upright, size: Size::new(width.into(), height.into()) })
}

/// All of it is decoded, so that damage is found before anything is written.
fn bitmap(mut decoder: impl ImageDecoder, jpeg: Option<&[u8]>, pixels: u32) -> Option<Bitmap> {
    let plain = if let Some(bytes) = jpeg { Some(jpeg::plain(bytes)?) } else { None };
    let (size, channels) = (decoder.dimensions(), plain.as_ref().and_then(|plain| plain.channels));
    let space = match channels {
        Some(4) => DataColorSpace::Cmyk,
        _ if decoder.color_type().has_color() => DataColorSpace::Rgb,
        _ => DataColorSpace::Gray,
    };
    let profile = decoder.icc_profile().ok().flatten().and_then(|bytes| Profile::read(&bytes, space));
    let factor = (size.0.min(size.1) / pixels).max(1);
    let mut decoded = match jpeg {
        Some(bytes) if space == DataColorSpace::Cmyk && profile.is_some() => jpeg::inks(bytes, size)?,
        _ => in_bytes(DynamicImage::from_decoder(decoder).ok()?),
    };
    if let (Some(plain), Some(1 | 3), None, 1) = (plain, channels, &profile, factor) {
        return Some(Bitmap::from_file(plain.file, Coding::Jpeg { grey: channels == Some(1) }, size));
    }
    if factor > 1 {
        decoded = reduced(decoded, factor, jpeg.is_none());
    }
    if let Some(profile) = profile {
        decoded = profile.to_srgb(decoded)?;
    }
    Some(if jpeg.is_some() { Bitmap::photograph(&decoded) } else { Bitmap::exact(&decoded) })
}

/// With one byte for each channel.
fn in_bytes(pixels: DynamicImage) -> DynamicImage {
    match (pixels.color().has_color(), pixels.has_alpha()) {
        (true, true) => pixels.into_rgba8().into(),
        (true, false) => pixels.into_rgb8().into(),
        (false, true) => pixels.into_luma_alpha8().into(),
        (false, false) => pixels.into_luma8().into(),
    }
}

/// Each pixel is the mean of a square `factor` across. Colours count by their opacity, or edges would darken.
fn reduced(mut pixels: DynamicImage, factor: u32, may_be_see_through: bool) -> DynamicImage {
    let weigh = |pixels: &mut DynamicImage, change: fn(u32, u32) -> u32| {
        let channels = usize::from(pixels.color().channel_count());
        let samples: &mut [u8] = match pixels {
            DynamicImage::ImageRgba8(pixels) if may_be_see_through => pixels,
            DynamicImage::ImageLumaA8(pixels) => pixels,
            _ => return,
        };
        for (alpha, colours) in samples.chunks_exact_mut(channels).filter_map(<[u8]>::split_last_mut) {
            if *alpha < 255 {
                colours.iter_mut().for_each(|tone| *tone = change((*tone).into(), (*alpha).into()).min(255) as u8);
            }
        }
    };
    weigh(&mut pixels, |tone, alpha| (tone * alpha + 127) / 255);
    let mut small = pixels.thumbnail_exact(pixels.width() / factor, pixels.height() / factor);
    weigh(&mut small, |tone, alpha| tone * 255 / alpha.max(1));
    small
}

fn turn(orientation: Orientation) -> Affine {
    Affine::new(match orientation {
        Orientation::NoTransforms => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
        Orientation::Rotate90 => [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
        Orientation::Rotate180 => [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
        Orientation::Rotate270 => [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
        Orientation::FlipHorizontal => [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
        Orientation::FlipVertical => [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
        Orientation::Rotate90FlipH => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
        Orientation::Rotate270FlipH => [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
    })
}
