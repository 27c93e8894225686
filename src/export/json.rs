//! A job's content and layout as JSON, with one hex or piece to a line so that people can edit it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

use crate::geometry::Rect;
use crate::impose::{Page, Placing, Printing, Side};
use crate::settings::Print;

pub const VERSION: u32 = 1;

/// A kind's `content`, ready to stand in the file.
pub struct Json(Box<RawValue>);

impl Json {
    pub fn new(content: &impl Serialize) -> Self {
        let text = String::from_utf8(write(content, Layout::new(1, 2))).expect("JSON is UTF-8");
        Self(RawValue::from_string(text).expect("it was just written as JSON"))
    }

    #[cfg(test)]
    pub fn text(&self) -> &str {
        self.0.get()
    }
}

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    kind: &'a str,
    name: &'a str,
    seed: &'a str,
    content: &'a RawValue,
    pages: Vec<Sheet<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players_pages: Vec<Sheet<'a>>,
}

#[derive(Serialize)]
struct Sheet<'a> {
    width: f64,
    height: f64,
    side: Side,
    pieces: Vec<Placed<'a>>,
}

#[derive(Serialize)]
struct Placed<'a> {
    id: &'a str,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    rotation: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<[f64; 4]>,
}

pub fn encode(kind: &str, content: &Json, printing: &Printing, print: &Print) -> Vec<u8> {
    let placed = |placing: &Placing| {
        let piece = &printing.pieces[placing.piece];
        let bounds = piece.cut.outline.transformed(placing.transform).bounds();
        let ([x, y, width, height], [a, b, ..]) = (measures(bounds), placing.transform.as_coeffs());
        let rotation = (b.atan2(a).to_degrees().round() as i32).rem_euclid(360);
        let shown = placing.shown.map(|shown| measures(shown.intersect(bounds)));
        Placed { id: &piece.id, x, y, width, height, rotation, shown }
    };
    let sheet = |page: &Page| {
        let [.., width, height] = measures(page.frame.size.to_rect());
        let pieces = page.placings.iter().filter(|placing| !placing.is_overview).map(placed).collect();
        Sheet { width, height, side: page.side, pieces }
    };
    let [pages, players_pages] = [&printing.pages, &printing.handout].map(|pages| pages.iter().map(sheet).collect());
    let (name, seed, content) = (&print.name, &print.seed, &content.0);
    let file = File { version: VERSION, kind, name, seed, content, pages, players_pages };
    let mut bytes = write(&file, Layout::new(0, 4));
    bytes.push(b'\n');
    bytes
}

fn measures(rect: Rect) -> [f64; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()].map(|points| (points * 1000.0).round() / 1000.0 + 0.0)
}

fn write(value: &impl Serialize, layout: Layout) -> Vec<u8> {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), layout);
    value.serialize(&mut serializer).expect("content is plain data whose maps have text for keys");
    serializer.into_inner()
}

/// Breaks lines in the outer levels only.
struct Layout {
    indent: usize,
    broken_levels: usize,
    depth: usize,
    has_items: bool,
}

impl Layout {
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

impl Formatter for Layout {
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
