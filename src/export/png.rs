//! Scene to PNG.

use std::io::Write;

use png::{BitDepth, ColorType, Compression, Encoder, PixelDimensions, Unit};
use tiny_skia::Pixmap;

use crate::base::geometry::{Affine, INCH, Rect, Size};
use crate::scene::Scene;
use crate::scene::raster::Painter;

/// A large picture is painted in bands of this many pixels, so that memory does not grow with it.
const BAND_PIXELS: u32 = 9_000_000;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub dpi: f64,
    /// Anti-aliasing. Without it a paint bucket fills right up to a line.
    pub smooth: bool,
    /// On white paper, not on a transparent ground.
    pub opaque: bool,
    /// Whose art it holds, and on what terms.
    pub credit: Option<&'a str>,
}

impl Options<'_> {
    pub fn on_white(dpi: f64) -> Self {
        Self { dpi, smooth: true, opaque: true, credit: None }
    }
}

/// The width and height in pixels of `size` points.
pub fn pixels(size: Size, dpi: f64) -> (u32, u32) {
    let count = |points: f64| (points * dpi / INCH).round().max(1.0) as u32;
    (count(size.width), count(size.height))
}

/// The part of `scene` in `view`, which is in points and fills the picture exactly.
pub fn encode(scene: &Scene, view: Rect, options: Options) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, scene, view, options).expect("a picture of a checked size can be written to memory");
    bytes
}

fn write(bytes: &mut Vec<u8>, scene: &Scene, view: Rect, options: Options) -> Result<(), png::EncodingError> {
    let (width, height) = pixels(view.size(), options.dpi);
    let mut encoder = Encoder::new(bytes, width, height);
    encoder.set_color(if options.opaque { ColorType::Rgb } else { ColorType::Rgba });
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    let per_metre = (options.dpi / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
    if let Some(credit) = options.credit {
        encoder.add_itxt_chunk("Copyright".into(), credit.into())?;
    }
    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer_with_size(1 << 16)?;

    let to_pixels = Affine::scale_non_uniform(f64::from(width) / view.width(), f64::from(height) / view.height())
        * Affine::translate(-view.origin().to_vec2());
    let mut row = Vec::new();
    let band_height = (BAND_PIXELS / width).max(1);
    for top in (0..height).step_by(band_height as usize) {
        let mut band = Pixmap::new(width, band_height.min(height - top)).ok_or(png::EncodingError::LimitsExceeded)?;
        if options.opaque {
            band.data_mut().fill(255);
        }
        // A painter keeps the bitmaps that it has drawn, so each band has its own.
        Painter::new(options.smooth).paint(&mut band, scene, Affine::translate((0.0, -f64::from(top))) * to_pixels);
        for pixels in band.pixels().chunks_exact(width as usize) {
            row.clear();
            if options.opaque {
                row.extend(pixels.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
            } else {
                let plain = pixels.iter().map(|pixel| pixel.demultiply());
                row.extend(plain.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]));
            }
            stream.write_all(&row)?;
        }
    }
    stream.finish()?;
    file.finish()
}
