//! A user's photograph or scan. It is held compressed, and decoded only while it is needed.

use std::hash::{Hash, Hasher};
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, ImageReader, RgbaImage};
use xxhash_rust::xxh3::xxh3_64;

/// High enough that compressing a photograph again does not show in print.
const JPEG_QUALITY: u8 = 93;

#[derive(Debug)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// A whole file that is known to decode, in sRGB and with no notes, so that every viewer shows it alike.
    pub file: Vec<u8>,
    pub coding: Coding,
    /// Equal for equal pictures, so that each is stored once.
    pub key: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coding {
    Png,
    Jpeg { grey: bool },
}

impl Bitmap {
    pub fn from_file(file: Vec<u8>, coding: Coding, (width, height): (u32, u32)) -> Self {
        Self { width, height, key: xxh3_64(&file), file, coding }
    }

    pub fn exact(pixels: &DynamicImage) -> Self {
        let mut file = Cursor::new(Vec::new());
        pixels.write_to(&mut file, ImageFormat::Png).expect("writing to memory cannot fail");
        Self::from_file(file.into_inner(), Coding::Png, (pixels.width(), pixels.height()))
    }

    /// For pixels that came from a JPEG, which would be many times as large if they were kept exact.
    pub fn photograph(pixels: &DynamicImage) -> Self {
        let mut file = Vec::new();
        let written = pixels.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY));
        written.expect("writing to memory cannot fail");
        Self::from_file(file, Coding::Jpeg { grey: !pixels.color().has_color() }, (pixels.width(), pixels.height()))
    }

    pub fn decoded(&self) -> DynamicImage {
        let format = if self.coding == Coding::Png { ImageFormat::Png } else { ImageFormat::Jpeg };
        let mut file = ImageReader::with_format(Cursor::new(&self.file), format);
        file.no_limits();
        file.decode().expect("it was decoded or encoded when it was read")
    }

    pub fn pixels(&self) -> RgbaImage {
        self.decoded().into_rgba8()
    }

    pub fn negative(&self) -> Self {
        let mut pixels = self.decoded();
        pixels.invert();
        if self.coding == Coding::Png { Self::exact(&pixels) } else { Self::photograph(&pixels) }
    }
}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
