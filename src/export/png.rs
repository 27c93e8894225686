//! Scene to PNG.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{BitDepth, ColorType, Encoder, PixelDimensions, Unit, chunk};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::base::geometry::{Affine, INCH, Rect, Size};
use crate::base::threads;
use crate::scene::Scene;
use crate::scene::raster::Painter;

/// A picture is painted and compressed in bands of about this many pixels, on all cores.
const BAND_PIXELS: u32 = 500_000;
/// Every band reads every path that crosses it, so those of a wide picture must not be too thin.
const LEAST_BAND_ROWS: u32 = 64;
/// A painter keeps the bitmaps that it has drawn, so it serves only this many bands.
const BANDS_FOR_A_PAINTER: usize = 32;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
/// An empty block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub dpi: f64,
    /// Anti-aliasing. Without it a paint bucket fills right up to a line.
    pub smooth: bool,
    /// On white paper, not on a transparent ground.
    pub opaque: bool,
    /// A sixth smaller and a little slower, for a picture that is to be uploaded.
    pub is_compact: bool,
    /// Whose art it holds, and on what terms.
    pub credit: Option<&'a str>,
}

impl Options<'_> {
    pub fn on_white(dpi: f64) -> Self {
        Self { dpi, smooth: true, opaque: true, is_compact: false, credit: None }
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
    let per_metre = (options.dpi / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
    if let Some(credit) = options.credit {
        encoder.add_itxt_chunk("Copyright".into(), credit.into())?;
    }
    let mut file = encoder.write_header()?;
    let to_pixels = Affine::scale_non_uniform(f64::from(width) / view.width(), f64::from(height) / view.height())
        * Affine::translate(-view.origin().to_vec2());
    let band_height = (BAND_PIXELS / width).max(LEAST_BAND_ROWS);
    let (tops, mut checksum) = (Vec::from_iter((0..height).step_by(band_height as usize)), 1);
    file.write_chunk(chunk::IDAT, &ZLIB_HEADER)?;
    for tops in tops.chunks(BANDS_FOR_A_PAINTER) {
        let painter = Painter::new(options.smooth);
        let bands = threads::map(tops, |&top| {
            let mut pixels = Pixmap::new(width, band_height.min(height - top))?;
            if options.opaque {
                pixels.data_mut().fill(255);
            }
            painter.paint(&mut pixels, scene, Affine::translate((0.0, -f64::from(top))) * to_pixels);
            Band::of(&pixels, options).ok()
        });
        for band in bands {
            let band = band.ok_or(png::EncodingError::LimitsExceeded)?;
            file.write_chunk(chunk::IDAT, &band.blocks)?;
            checksum = band.checksum_after(checksum);
        }
    }
    file.write_chunk(chunk::IDAT, &[&LAST_BLOCK[..], &checksum.to_be_bytes()].concat())?;
    file.finish()
}

/// The first byte stays 0, for no filter: flat colours repeat exactly, which a filter would hide from the compressor.
fn fill_row(row: &mut [u8], pixels: &[PremultipliedColorU8], opaque: bool) {
    if opaque {
        let plain = pixels.iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        row[1..].as_chunks_mut().0.iter_mut().zip(plain).for_each(|(bytes, pixel)| *bytes = pixel);
    } else {
        let plain = pixels.iter().map(|pixel| pixel.demultiply());
        let plain = plain.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
        row[1..].as_chunks_mut().0.iter_mut().zip(plain).for_each(|(bytes, pixel)| *bytes = pixel);
    }
}

/// A stretch of a zlib stream that needs nothing from what comes before it.
struct Band {
    blocks: Vec<u8>,
    /// Adler-32.
    checksum: u32,
    length: usize,
}

impl Band {
    fn of(pixels: &Pixmap, options: Options) -> io::Result<Self> {
        let width = pixels.width() as usize;
        let mut row = vec![0; 1 + width * if options.opaque { 3 } else { 4 }];
        let mut stream = ZlibEncoder::new(Vec::new(), Compression::new(if options.is_compact { 4 } else { 2 }));
        for pixels in pixels.pixels().chunks_exact(width) {
            fill_row(&mut row, pixels, options.opaque);
            stream.write_all(&row)?;
        }
        // This ends its blocks on a whole byte. What follows is the last block, and the checksum.
        stream.flush()?;
        let end = stream.get_ref().len();
        let stream = stream.finish()?;
        let checksum = stream.last_chunk().map_or(0, |&bytes| u32::from_be_bytes(bytes));
        let length = row.len() * pixels.height() as usize;
        Ok(Self { blocks: stream[ZLIB_HEADER.len()..end].to_vec(), checksum, length })
    }

    /// That of the stream up to its end, from that of the stream before it.
    fn checksum_after(&self, before: u32) -> u32 {
        const PRIME: u64 = 65_521;
        let halves = |checksum: u32| (u64::from(checksum & 0xffff), u64::from(checksum >> 16));
        let ((sum, weighted), (own_sum, own_weighted)) = (halves(before), halves(self.checksum));
        let carried = sum + PRIME - 1;
        let weighted = (weighted + own_weighted + carried * self.length as u64) % PRIME;
        ((weighted << 16) | ((carried + own_sum) % PRIME)) as u32
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;
    use crate::base::Colour;

    #[test]
    fn bands_join_into_one_sound_stream() {
        let (mut scene, view) = (Scene::new(), Rect::new(0.0, 0.0, 4000.0, 300.0));
        scene.fill(Rect::new(10.0, 100.0, 3990.0, 280.0), Colour::hex(0x20_4060));
        let file = encode(&scene, view, Options::on_white(INCH));
        let (mut rest, mut stream, mut rows) = (&file[8..], Vec::new(), Vec::new());
        while let Some(&length) = rest.first_chunk() {
            let chunk;
            (chunk, rest) = rest.split_at(12 + u32::from_be_bytes(length) as usize);
            stream.extend(chunk[8..chunk.len() - 4].iter().filter(|_| &chunk[4..8] == b"IDAT"));
        }
        // Unlike a PNG reader, this one checks the sum.
        flate2::read::ZlibDecoder::new(&stream[..]).read_to_end(&mut rows).unwrap();
        let reds = rows.chunks(1 + 3 * 4000).map(|row| row[1 + 3 * 10]);
        assert!(reds.eq([vec![255; 100], vec![0x20; 180], vec![255; 20]].concat()));
    }
}
