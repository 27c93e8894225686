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
    /// For short streams and for long ones. A new one for every page or symbol leaves the heap full of holes.
    static KEPT: RefCell<[Option<Encoder>; 2]> = const { RefCell::new([None, None]) };
}

pub struct Deflater {
    encoder: Encoder,
    is_long: bool,
}

impl Deflater {
    pub fn new(is_long: bool) -> Self {
        let kept = KEPT.with_borrow_mut(|kept| kept[usize::from(is_long)].take());
        Self { encoder: kept.unwrap_or_else(|| encoder(is_long)), is_long }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        self.encoder.write_all(bytes).expect("writing to memory cannot fail");
    }

    pub fn finish(mut self, last: &[u8]) -> Vec<u8> {
        let deflated = self.end_stream(last);
        // What stays in its window could sway the next stream's last match, and so make bytes depend on the threads.
        self.end_stream(&vec![0; if self.is_long { WINDOW_BYTES } else { last.len() }]);
        KEPT.with_borrow_mut(|kept| kept[usize::from(self.is_long)] = Some(self.encoder));
        deflated
    }

    fn end_stream(&mut self, last: &[u8]) -> Vec<u8> {
        self.add(last);
        self.encoder.reset(Vec::new()).expect("writing to memory cannot fail")
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    Deflater::new(bytes.len() > LONG_STREAM).finish(bytes)
}

/// Higher levels take up to twice the time to save a twentieth.
fn encoder(is_long: bool) -> Encoder {
    ZlibEncoder::new(Vec::new(), Compression::new(if is_long { 2 } else { 3 }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_encoder_gives_the_bytes_of_a_new_one() {
        for lines in (0..40_usize).map(|round| round * 3571 % 20_000) {
            let stream: Vec<u8> =
                (0..lines).flat_map(|line| format!("{} 0 l\n", line * line % 97).into_bytes()).collect();
            let mut new = encoder(stream.len() > LONG_STREAM);
            new.write_all(&stream).unwrap();
            assert!(deflate(&stream) == new.finish().unwrap(), "{lines} lines");
        }
    }
}
