//! Compresses a PDF's streams.

use std::cell::RefCell;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

/// A stream of more bytes is compressed as it is written, and so is never held whole.
pub const LONG_STREAM: usize = 50_000;
const WINDOW_BYTES: usize = 1 << 16;

type Encoder = ZlibEncoder<Vec<u8>>;

thread_local! {
    /// A new one for every page or symbol leaves the heap full of holes.
    static KEPT: RefCell<Option<Encoder>> = const { RefCell::new(None) };
}

pub struct Deflater {
    encoder: Encoder,
}

impl Deflater {
    pub fn new() -> Self {
        Self { encoder: KEPT.take().unwrap_or_else(encoder) }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        self.encoder.write_all(bytes).expect("writing to memory cannot fail");
    }

    pub fn finish(mut self, last: &[u8]) -> Vec<u8> {
        let length = self.encoder.total_in() as usize + last.len();
        let deflated = self.end_stream(last);
        // What stays in its window could sway the next stream's last match, and so make bytes depend on the threads.
        self.end_stream(&vec![0; length.min(WINDOW_BYTES)]);
        KEPT.set(Some(self.encoder));
        deflated
    }

    fn end_stream(&mut self, last: &[u8]) -> Vec<u8> {
        self.add(last);
        self.encoder.reset(Vec::new()).expect("writing to memory cannot fail")
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    Deflater::new().finish(bytes)
}

/// Higher levels take up to twice the time to save a twentieth.
fn encoder() -> Encoder {
    ZlibEncoder::new(Vec::new(), Compression::new(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_encoder_gives_the_bytes_of_a_new_one() {
        for lines in (0..40_usize).map(|round| round * 3571 % 20_000) {
            let stream: Vec<u8> =
                (0..lines).flat_map(|line| format!("{} 0 l\n", line * line % 97).into_bytes()).collect();
            let mut new = encoder();
            new.write_all(&stream).unwrap();
            assert!(deflate(&stream) == new.finish().unwrap(), "{lines} lines");
        }
    }
}
