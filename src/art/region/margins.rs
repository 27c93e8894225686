//! What stands round a map: its title, scale bar and north mark, and the numbers of its columns and rows.

use super::RegionView;
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::geometry::{Affine, Point, Rect, Vec2};
use crate::base::{Cell, Colour, Orientation};
use crate::model::region::Notation;
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Align, Path, Scene, Stroke, Theme, Type};

/// Lengths are for Letter paper, and grow on larger.
pub const HEADER: f64 = 30.0;
pub const GAP: f64 = 3.0;
const NUMBER_SIZE: f64 = 7.0;
const LONGEST_SCALE_BAR: f64 = 90.0;

/// From its top left: the title, the scale bar and the north mark, over a rule.
pub fn header(title: &str, width: f64, hex: f64, hex_miles: f64, theme: &Theme) -> Scene {
    let (rule, mut scene) = (HEADER - GAP, Scene::new());
    scene.stroke(Path::polyline(&[Point::new(0.0, rule), Point::new(width, rule)]), theme.title_rule());
    scene.add(north_mark(theme), Affine::translate((width - 10.0, 15.0)));
    let bar = scale_bar(hex, hex_miles, LONGEST_SCALE_BAR.min(width / 4.0), theme);
    let bar_left = width - 28.0 - bar.bounds().x1;
    scene.add(bar, Affine::translate((bar_left, 13.0)));
    let title = theme.fonts.fitted(title, Type::new(18.0).bold(), 8.0, bar_left - 14.0);
    scene.text(title, Point::new(0.0, rule - 6.5), Align::Left, theme.accent());
    scene
}

/// Dark and light by turns.
fn chequer(number: u32, theme: &Theme) -> Colour {
    if number.is_multiple_of(2) && theme.of(FILLS_SOLIDS) { theme.ink() } else { Colour::WHITE }
}

/// A four-pointed star about the origin, with an N over it.
fn north_mark(theme: &Theme) -> Scene {
    let (pen, mut scene) = (Stroke::new(theme.ink(), 0.4), Scene::new());
    scene.stroke(Path::circle(Point::ZERO, 5.6), pen.clone());
    for way in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(Vec2::from) {
        for (half, hand) in [(0, 1.0), (1, -1.0)] {
            let corners = [Vec2::ZERO, way * 8.5, (way + way.turn_90() * hand) * 1.9].map(Vec2::to_point);
            scene.fill_and_stroke(Path::polygon(&corners), chequer(half, theme), pen.clone());
        }
    }
    scene.text(theme.fonts.line("N", Type::new(7.1).bold()), Point::new(0.0, -9.6), Align::Centre, theme.ink());
    scene
}

/// From its left end. It spans a round number of hexes, or a round part of one.
fn scale_bar(hex: f64, hex_miles: f64, longest: f64, theme: &Theme) -> Scene {
    const SPANS: [(f64, u32); 9] =
        [(20.0, 4), (10.0, 5), (5.0, 5), (4.0, 4), (2.0, 2), (1.0, 2), (0.5, 2), (0.2, 2), (0.04, 2)];
    let (hexes, parts) = SPANS.into_iter().find(|span| span.0 * hex <= longest).unwrap_or(SPANS[8]);
    let (length, edge, mut scene) = (hexes * hex, Stroke::new(theme.ink(), 0.4).sharp(), Scene::new());
    for part in 0..parts {
        let [x0, x1] = [part, part + 1].map(|end| length * f64::from(end) / f64::from(parts));
        scene.fill_and_stroke(Rect::new(x0, -1.3, x1, 1.3), chequer(part, theme), edge.clone());
    }
    let miles = |hexes: f64| {
        let miles = (hexes * hex_miles * 1e4).round() / 1e4;
        format!("{miles} {}", if miles == 1.0 { "mile" } else { "miles" })
    };
    let mut write = |text: &str, style, at, align| scene.text(theme.fonts.line(text, style), at, align, theme.ink());
    let small = Type::new(7.1);
    write("0", small, Point::new(-3.0, 2.3), Align::Right);
    write(&miles(hexes), small, Point::new(length + 3.0, 2.3), Align::Left);
    write(&format!("{} to a hex", miles(1.0)), small.italic(), Point::new(length / 2.0, 10.0), Align::Centre);
    scene
}

/// What the [`numbers`] take on each side of the map, at a zoom of 1.
pub fn band(view: &RegionView, notation: Notation) -> Vec2 {
    let figures = notation.row(view.map.area.first.row).len().max(notation.row(view.map.area.last.row).len());
    Vec2::new(figures as f64 * 0.56, 0.8) * NUMBER_SIZE + Vec2::new(GAP, GAP)
}

/// On all four sides of `window`, each in line with the nearest hex of its column or row.
pub fn numbers(view: &RegionView, hex: f64, window: Rect, notation: Notation, zoom: f64, theme: &Theme) -> Scene {
    let (area, mut scene) = (view.map.area, Scene::new());
    let nearest = |corner: Point| {
        let Cell { column, row } = view.cell_at(corner, hex);
        Cell::new(column.clamp(area.first.column, area.last.column), row.clamp(area.first.row, area.last.row))
    };
    let inner = window.inset(-hex.min(window.size().min_side()) * 0.4);
    let (first, last) = (nearest(inner.origin()), nearest(Point::new(inner.x1, inner.y1)));
    let is_flat = view.map.grid.orientation == Orientation::Flat;
    let steps = if is_flat { Vec2::new(COLUMN_STEP, 1.0) } else { Vec2::new(1.0, COLUMN_STEP) } * hex;
    let letters = notation.column(first.column).len().max(notation.column(last.column).len());
    let size = (NUMBER_SIZE * zoom).min(steps.y * 0.62).min(steps.x * 0.98 / letters as f64);
    let mut write = |text: String, middle: Point, align| {
        scene.text_mid(theme.fonts.line(&text, Type::new(size).tabular()), middle, align, theme.ink());
    };
    let gap = GAP * zoom;
    for (row, y) in [(first.row, window.y0 - gap - size * 0.35), (last.row, window.y1 + gap + size * 0.35)] {
        let columns = (first.column - 1).max(area.first.column)..=(last.column + 1).min(area.last.column);
        let places = columns.map(|column| (column, view.centre(Cell::new(column, row), hex).x));
        for (column, x) in places.filter(|(_, x)| (window.x0..window.x1).contains(x)) {
            write(notation.column(column), Point::new(x, y), Align::Centre);
        }
    }
    let sides = [(first.column, window.x0 - gap, Align::Right), (last.column, window.x1 + gap, Align::Left)];
    for (column, x, align) in sides {
        for row in (first.row - 1).max(area.first.row)..=(last.row + 1).min(area.last.row) {
            let y = view.centre(Cell::new(column, row), hex).y;
            (window.y0..window.y1).contains(&y).then(|| write(notation.row(row), Point::new(x, y), align));
        }
    }
    scene
}
