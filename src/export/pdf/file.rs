//! A PDF's bytes, which grow as its objects are finished, so that none of them is held twice.

use std::io::{self, Write};

use lopdf::{Dictionary, Document, Object, Writer};

pub struct File {
    bytes: Vec<u8>,
    /// Where each object starts, by its number. It is 0 for a number that is not in use.
    starts: Vec<usize>,
}

impl Default for File {
    fn default() -> Self {
        Self { bytes: b"%PDF-1.7\n%\xbb\xad\xc0\xde\n".into(), starts: Vec::new() }
    }
}

impl File {
    /// Moves all of a document's objects here.
    pub fn take_from(&mut self, document: &mut Document) {
        self.starts.resize(document.max_id as usize + 1, 0);
        for ((number, _), object) in std::mem::take(&mut document.objects) {
            self.starts[number as usize] = self.bytes.len();
            self.write(&format!("{number} 0 obj\n"), &object, "\nendobj\n").expect("writing to memory cannot fail");
        }
    }

    pub fn finish(mut self, mut trailer: Dictionary) -> Vec<u8> {
        let mut index = format!("xref\n0 {}\n", self.starts.len());
        for start in &self.starts {
            index += &format!("{start:010} {} \n", if *start == 0 { "65535 f" } else { "00000 n" });
        }
        trailer.set("Size", self.starts.len() as i64);
        let end = format!("\nstartxref\n{}\n%%EOF\n", self.bytes.len());
        self.write(&(index + "trailer\n"), &trailer.into(), &end).expect("writing to memory cannot fail");
        self.bytes
    }

    fn write(&mut self, before: &str, object: &Object, after: &str) -> io::Result<()> {
        self.bytes.write_all(before.as_bytes())?;
        Writer::write_object(&mut self.bytes, object)?;
        self.bytes.write_all(after.as_bytes())
    }
}
