//! PNG and JPEG.

use std::io::Cursor;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use super::damaged;
use crate::geometry::{Affine, Size};
use crate::limits::PIXELS;
use crate::problem::{Problem, Result, thousands};
use crate::scene::{Bitmap, Jpeg};

#[derive(Clone)]
pub struct Decoded {
    /// As stored, so that a JPEG need not be compressed again.
    pub bitmap: Arc<Bitmap>,
    /// Turns the unit square as the camera asked.
    pub upright: Affine,
    /// In pixels, once it is upright.
    pub size: Size,
}

/// `None` if it is neither a PNG nor a JPEG.
pub fn decode(name: &str, bytes: &[u8]) -> Option<Result<Decoded>> {
    let format = image::guess_format(bytes).ok()?;
    matches!(format, ImageFormat::Png | ImageFormat::Jpeg).then(|| decode_as(name, bytes, format))
}

fn decode_as(name: &str, bytes: &[u8], format: ImageFormat) -> Result<Decoded> {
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
    let jpeg = if format == ImageFormat::Jpeg { plain_jpeg(name, bytes)? } else { None };
    let upright = turn(decoder.orientation().unwrap_or(Orientation::NoTransforms));
    let pixels = DynamicImage::from_decoder(decoder).map_err(|_| damaged(name))?.into_rgba8();
    let is_on_its_side = upright.as_coeffs()[0] == 0.0;
    let (width, height) = if is_on_its_side { (height, width) } else { (width, height) };
    Ok(Decoded { bitmap: Arc::new(Bitmap::new(pixels, jpeg)), upright, size: Size::new(width.into(), height.into()) })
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

/// The file without its notes: some viewers obey a rotation or a colour profile and some do not, and a photograph's
/// notes tell where it was taken. `None` for CMYK and the rare codings, on which viewers disagree.
fn plain_jpeg(name: &str, bytes: &[u8]) -> Result<Option<Jpeg>> {
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let (mut kept, mut rest, mut channels) = (bytes[..2].to_vec(), &bytes[2..], None);
    loop {
        let (marker, length) = match *rest {
            [0xff, SCAN, ..] => break,
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => (marker, usize::from(u16::from_be_bytes([high, low]))),
            [_, ..] => {
                rest = &rest[1..];
                continue;
            }
            [] => return Err(damaged(name)),
        };
        let (segment, after) = rest.split_at_checked(2 + length).ok_or_else(|| damaged(name))?;
        if let (0xc0..=0xc2, Some(8)) = (marker, segment.get(4)) {
            channels = segment.get(9).copied();
        }
        let is_note = matches!(marker, 0xe1..=0xed | 0xef | 0xfe);
        kept.extend_from_slice(if is_note { &[] } else { segment });
        rest = after;
    }
    // The decoder would fill a torn file's missing part with grey.
    let end = rest.windows(2).rposition(|pair| pair == END).ok_or_else(|| damaged(name))?;
    kept.extend_from_slice(&rest[..end + 2]);
    Ok(matches!(channels, Some(1 | 3)).then_some(Jpeg { bytes: kept, grey: channels == Some(1) }))
}
