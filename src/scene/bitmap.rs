//! A user's photograph or scan.

use std::hash::{Hash, Hasher};

use image::RgbaImage;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Debug)]
pub struct Bitmap {
    pub pixels: RgbaImage,
    /// The file itself, if it is a JPEG that PDF and SVG viewers show just as `pixels` are. It is far smaller.
    pub jpeg: Option<Jpeg>,
    /// Equal for equal pictures, so that each is stored once.
    pub key: u64,
}

#[derive(Debug)]
pub struct Jpeg {
    pub bytes: Vec<u8>,
    pub grey: bool,
}

impl Bitmap {
    pub fn new(pixels: RgbaImage, jpeg: Option<Jpeg>) -> Self {
        let key = xxh3_64(pixels.as_raw()) ^ u64::from(pixels.width());
        Self { pixels, jpeg, key }
    }
}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
