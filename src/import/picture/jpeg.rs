//! What JPEG files need besides decoding.

use image::{DynamicImage, RgbaImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

pub struct Plain {
    pub file: Vec<u8>,
    /// `None` for the rare codings, on which viewers disagree.
    pub channels: Option<u8>,
}

/// The file without its notes: some viewers obey a rotation or a colour profile and some do not, and a photograph's
/// notes tell where it was taken. `None` if it is torn.
pub fn plain(bytes: &[u8]) -> Option<Plain> {
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let (mut file, mut rest, mut channels) = (bytes[..2].to_vec(), &bytes[2..], None);
    loop {
        let (marker, length) = match *rest {
            [0xff, SCAN, ..] => break,
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => (marker, usize::from(u16::from_be_bytes([high, low]))),
            [_, ..] => {
                rest = &rest[1..];
                continue;
            }
            [] => return None,
        };
        let (segment, after) = rest.split_at_checked(2 + length)?;
        if let (0xc0..=0xc2, Some(8)) = (marker, segment.get(4)) {
            channels = segment.get(9).copied();
        }
        let is_note = matches!(marker, 0xe1..=0xed | 0xef | 0xfe);
        file.extend_from_slice(if is_note { &[] } else { segment });
        rest = after;
    }
    // The decoder would fill a torn file's missing part with grey.
    let end = rest.windows(2).rposition(|pair| pair == END)?;
    file.extend_from_slice(&rest[..end + 2]);
    Some(Plain { file, channels })
}

/// How much of each ink a CMYK file has, with black in the place of opacity.
pub fn inks(bytes: &[u8], (width, height): (u32, u32)) -> Option<DynamicImage> {
    let options = DecoderOptions::default().set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::CMYK);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut samples = JpegDecoder::new_with_options(ZCursor::new(bytes), options).decode().ok()?;
    // Files store no ink as 255.
    samples.iter_mut().for_each(|sample| *sample = !*sample);
    RgbaImage::from_raw(width, height, samples).map(Into::into)
}
