//! The letters and numbers of a plan's columns and rows.

use crate::base::geometry::{Point, Rect};
use crate::model::region::Notation;
use crate::scene::{Align, Scene, Theme, Type};

/// What they take on each side of the map, in points.
pub const BAND: f64 = 15.0;
const GAP: f64 = 3.0;

/// Round a `window` on a map of `area`, whose squares are `cell` points across. Where they would crowd, some are
/// left out.
pub fn draw(area: Rect, cell: f64, window: Rect, theme: &Theme) -> Scene {
    let (size, mut scene) = ((cell * 0.6).clamp(6.0, 7.5), Scene::new());
    let mut write = |text: &str, middle: Point, align| {
        scene.text_mid(theme.fonts.line(text, Type::new(size).tabular()), middle, align, theme.ink());
    };
    let lines = |first: f64, last: f64, from: f64, to: f64, width: f64| {
        let every = (width / cell).ceil() as i32;
        let shown = (first.max(0.0) as i32..last as i32).filter(move |line| line % every == 0);
        let places = shown.map(move |line| (line + 1, (f64::from(line) + 0.5 - first) * cell));
        places.filter(move |(_, along)| (from..to).contains(along))
    };
    let widest = Notation::Letters.column(area.x1 as i32).len() as f64 * 0.8 * size;
    for (column, x) in lines(area.x0, area.x1, window.x0, window.x1, widest) {
        for y in [window.y0 - GAP - size * 0.4, window.y1 + GAP + size * 0.4] {
            write(&Notation::Letters.column(column), Point::new(x, y), Align::Centre);
        }
    }
    for (row, y) in lines(area.y0, area.y1, window.y0, window.y1, size) {
        write(&row.to_string(), Point::new(window.x0 - GAP, y), Align::Right);
        write(&row.to_string(), Point::new(window.x1 + GAP, y), Align::Left);
    }
    scene
}
