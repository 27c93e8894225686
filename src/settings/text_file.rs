//! Text as people save it: UTF-8, UTF-16 or an older code page, with any line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::base::{Problem, Result};

/// Lines end in `\n` alone. `name` is for the error.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[bom..]);
    let Some(text) = text.filter(|text| !text.contains('\0') && !text.starts_with("{\\rtf")) else {
        return Err(Problem::new(format!("{name} is not plain text")).hint("save it again as plain text, in UTF-8"));
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() })
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but takes seconds over a large file.
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let files: [&[u8]; 3] = ["\u{feff}Forêt\r\n€".as_bytes(), b"For\xeat\r\x80", &utf16("\u{feff}Forêt\n€")];
        for bytes in files {
            assert_eq!(decode("a.txt", bytes).unwrap(), "Forêt\n€");
        }
    }

    #[test]
    fn other_files_are_refused() {
        for bytes in [&b"PK\x03\x04\0\0"[..], b"{\\rtf1 jobs"] {
            assert_eq!(decode("a.yaml", bytes).unwrap_err().message(), "a.yaml is not plain text");
        }
    }
}
