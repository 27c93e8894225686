//! A job's JSON: its content, and where its pieces lie on its pages.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::geometry::Rect;
use crate::export::json::{Json, VERSION, whole_file};
use crate::layout::{Page, PageSide, Placing, Print, Printing};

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
    side: PageSide,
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
        let rotation = (libm::atan2(b, a).to_degrees().round() as i32).rem_euclid(360);
        let shown = placing.shown.map(|shown| measures(shown.intersect(bounds)));
        Placed { id: &piece.id, x, y, width, height, rotation, shown }
    };
    let sheet = |page: &Page| {
        let [.., width, height] = measures(page.frame.size.to_rect());
        let pieces = page.placings.iter().filter(|placing| !placing.is_overview).map(placed).collect();
        Sheet { width, height, side: page.side, pieces }
    };
    let [pages, players_pages] = [&printing.pages, &printing.handout].map(|pages| pages.iter().map(sheet).collect());
    let (name, seed, content) = (&print.name, &print.seed, content.raw());
    let file = File { version: VERSION, kind, name, seed, content, pages, players_pages };
    whole_file(&file)
}

fn measures(rect: Rect) -> [f64; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()].map(|points| (points * 1000.0).round() / 1000.0 + 0.0)
}
