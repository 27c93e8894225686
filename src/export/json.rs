//! JSON with one hex or piece to a line so that people can edit it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

pub const VERSION: u32 = 1;

/// A kind's `content`, ready to stand in the file.
pub struct Json(Box<RawValue>);

impl Json {
    pub fn new(content: &impl Serialize) -> Self {
        let text = String::from_utf8(write(content, LineBreaks::new(1, 2))).expect("JSON is UTF-8");
        Self(RawValue::from_string(text).expect("it was just written as JSON"))
    }

    pub fn raw(&self) -> &RawValue {
        &self.0
    }

    #[cfg(test)]
    pub fn text(&self) -> &str {
        self.0.get()
    }
}

/// An object with these fields, in this order, written like a struct that needs no declaring. Unlike `json!`, it builds
/// no tree of values.
macro_rules! object {
    ($($(#[$attribute:meta])* $key:ident $(: $value:expr)?),+ $(,)?) => {{
        #[allow(non_camel_case_types, reason = "each field's type is a parameter of the same name")]
        let object = {
            #[derive(serde::Serialize)]
            struct Object<$($key),+> { $($(#[$attribute])* $key: $key),+ }
            Object { $($key $(: $value)?),+ }
        };
        object
    }};
}
pub(crate) use object;

pub fn whole_file(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = write(value, LineBreaks::new(0, 4));
    bytes.push(b'\n');
    bytes
}

fn write(value: &impl Serialize, layout: LineBreaks) -> Vec<u8> {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), layout);
    value.serialize(&mut serializer).expect("content is plain data whose maps have text for keys");
    serializer.into_inner()
}

/// Breaks lines in the outer levels only.
struct LineBreaks {
    indent: usize,
    broken_levels: usize,
    depth: usize,
    has_items: bool,
}

impl LineBreaks {
    fn new(indent: usize, broken_levels: usize) -> Self {
        Self { indent, broken_levels, depth: 0, has_items: false }
    }

    fn open<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.has_items) = (self.depth + 1, false);
        out.write_all(bracket)
    }

    fn item<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        match (self.depth <= self.broken_levels, first) {
            (true, _) => write!(out, "{}\n{:2$}", if first { "" } else { "," }, "", 2 * (self.indent + self.depth)),
            (false, true) => Ok(()),
            (false, false) => out.write_all(b", "),
        }
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if self.depth < self.broken_levels && self.has_items {
            write!(out, "\n{:1$}", "", 2 * (self.indent + self.depth))?;
        }
        out.write_all(bracket)
    }
}

impl Formatter for LineBreaks {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array_value<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.has_items = true;
        Ok(())
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.end_array_value(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_has_one_item_to_a_line() {
        let json = Json::new(&serde_json::json!({"hexes": [{"at": [1, 2]}, {"at": []}], "roads": []}));
        let wanted = "{\n    \"hexes\": [\n      {\"at\": [1, 2]},\n      {\"at\": []}\n    ],\n    \"roads\": []\n  }";
        assert_eq!(json.text(), wanted);
    }
}
