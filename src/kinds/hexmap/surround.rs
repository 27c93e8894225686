//! What stands round a map on its page: title, scale bar, north mark, margin numbers and legend.

use std::sync::OnceLock;

use super::legend::MapLegend;
use super::settings::{Numbering, Settings};
use crate::art::region::RegionView;
use crate::base::colour::Colour;
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::geometry::{Affine, Insets, Point, Rect, Vec2};
use crate::base::grid::{Cell, Orientation};
use crate::layout::print::Print;
use crate::model::region::coordinates::Notation;
use crate::scene::text::{Align, Type};
use crate::scene::theme::Style;
use crate::scene::{Path, Scene, Stroke};

/// Lengths are for Letter paper, and grow on larger.
const HEADER: f64 = 30.0;
const NUMBER_SIZE: f64 = 7.0;
const GAP: f64 = 3.0;
const LONGEST_SCALE_BAR: f64 = 90.0;

pub struct Surround<'a> {
    title: String,
    notation: Notation,
    settings: &'a Settings,
    print: &'a Print,
    legend: MapLegend,
    /// Every page of a poster has the same.
    drawn_legend: OnceLock<Scene>,
    zoom: f64,
    /// What the numbers take on each side of the map.
    band: Vec2,
    /// Of the header and the legend.
    width: f64,
}

impl<'a> Surround<'a> {
    pub fn new(view: &RegionView, title: String, notation: Notation, settings: &'a Settings, print: &'a Print) -> Self {
        let zoom = (print.paper.min_side() / 600.0).sqrt().clamp(0.85, 2.0);
        let figures = [view.map.area.first.row, view.map.area.last.row]
            .map(|row| notation.row(row).len())
            .into_iter()
            .fold(1, usize::max);
        let numbers = Vec2::new(figures as f64 * 0.56, 0.8) * NUMBER_SIZE + Vec2::new(GAP, GAP);
        let band = if settings.numbering == Numbering::Margin { numbers * zoom } else { Vec2::new(1.0, 1.0) };
        Self {
            title,
            notation,
            settings,
            print,
            legend: MapLegend::new(view, print),
            drawn_legend: OnceLock::new(),
            zoom,
            band,
            width: 0.0,
        }
    }

    /// The size of a hex: that `wanted`, or else the largest that fits one page. The legend's width goes with it.
    pub fn choose_size(&mut self, view: &RegionView, wanted: Option<f64>) -> f64 {
        let narrowest_page = self.print.frames().iter().map(|frame| frame.area.width()).fold(f64::MAX, f64::min) - 1.0;
        let least = (400.0 * self.zoom).min(narrowest_page);
        let width_at = |hex: f64, band: Vec2| (view.size(hex).width + 2.0 * band.x).max(least);
        // A wider map has a shallower legend, which leaves room for a wider map.
        self.width = least;
        let mut fit = 0.0;
        for _ in 0..3 {
            fit = self.print.scale_to_fit(view.bounds.size(), self.room()).max(fit);
            self.width = width_at(fit, self.band);
        }
        let hex = wanted.unwrap_or(fit);
        self.width = if hex > fit + 1e-6 { narrowest_page } else { width_at(hex, self.band) };
        hex
    }

    pub fn room(&self) -> Insets {
        let legend = self.legend.height(self.width / self.zoom);
        let below = if legend > 0.0 { legend + 3.0 * GAP } else { 0.0 };
        Insets::new(self.band.x, self.band.y + (HEADER + GAP) * self.zoom, self.band.x, self.band.y + below * self.zoom)
    }

    pub fn draw(&self, view: &RegionView, hex: f64, window: Rect) -> Scene {
        let mut scene =
            if self.settings.numbering == Numbering::Margin { self.numbers(view, hex, window) } else { Scene::new() };
        let (left, width) = (window.center().x - self.width / 2.0, self.width / self.zoom);
        let at = |y: f64| Affine::translate((left, y)) * Affine::scale(self.zoom);
        scene.add(self.header(width, hex / self.zoom), at(window.y0 - self.room().y0));
        let legend =
            self.drawn_legend.get_or_init(|| self.legend.draw(view, hex, width, &self.settings.terrains, self.print));
        if !legend.is_empty() {
            let (top, mut rule) = (window.y1 + self.band.y + 1.5 * GAP * self.zoom, Scene::new());
            rule.stroke(
                Path::polyline(&[Point::ZERO, Point::new(width, 0.0)]),
                Stroke::new(self.print.theme.ink(), 0.4).sharp(),
            );
            scene.add(rule, at(top));
            scene.add(legend.clone(), at(top + 1.5 * GAP * self.zoom));
        }
        scene
    }

    /// From its top left: the title, the scale bar and the north mark, over a rule.
    fn header(&self, width: f64, hex: f64) -> Scene {
        let (ink, mut scene) = (self.print.theme.accent(), Scene::new());
        let rule = HEADER - GAP;
        scene.stroke(Path::polyline(&[Point::new(0.0, rule), Point::new(width, rule)]), self.print.theme.title_rule());
        scene.add(self.north_mark(), Affine::translate((width - 10.0, 15.0)));
        let bar = self.scale_bar(hex, LONGEST_SCALE_BAR.min(width / 4.0));
        let bar_left = width - 28.0 - bar.bounds().x1;
        scene.add(bar, Affine::translate((bar_left, 13.0)));
        let title = self.print.theme.fonts.fitted(&self.title, Type::new(18.0).bold(), 8.0, bar_left - 14.0);
        scene.text(title, Point::new(0.0, rule - 6.5), Align::Left, ink);
        scene
    }

    /// A four-pointed star about the origin, with an N over it.
    fn north_mark(&self) -> Scene {
        let (theme, mut scene) = (&self.print.theme, Scene::new());
        let pen = Stroke::new(theme.ink(), 0.4);
        scene.stroke(Path::circle(Point::ZERO, 5.6), pen.clone());
        for way in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(Vec2::from) {
            for (hand, is_dark) in [(1.0, theme.style != Style::Outline), (-1.0, false)] {
                let corners = [Vec2::ZERO, way * 8.5, (way + way.turn_90() * hand) * 1.9].map(Vec2::to_point);
                scene.fill_and_stroke(
                    Path::polygon(&corners),
                    if is_dark { theme.ink() } else { Colour::WHITE },
                    pen.clone(),
                );
            }
        }
        scene.text(
            self.print.theme.fonts.line("N", Type::new(7.1).bold()),
            Point::new(0.0, -9.6),
            Align::Centre,
            theme.ink(),
        );
        scene
    }

    /// From its left end. It spans a round number of hexes, or a round part of one.
    fn scale_bar(&self, hex: f64, longest: f64) -> Scene {
        const SPANS: [(f64, u32); 9] =
            [(20.0, 4), (10.0, 5), (5.0, 5), (4.0, 4), (2.0, 2), (1.0, 2), (0.5, 2), (0.2, 2), (0.04, 2)];
        let (hexes, parts) = SPANS.into_iter().find(|span| span.0 * hex <= longest).unwrap_or(SPANS[8]);
        let (theme, length, mut scene) = (&self.print.theme, hexes * hex, Scene::new());
        for part in 0..parts {
            let [x0, x1] = [part, part + 1].map(|end| length * f64::from(end) / f64::from(parts));
            let is_dark = part % 2 == 0 && theme.style != Style::Outline;
            scene.fill_and_stroke(
                Rect::new(x0, -1.3, x1, 1.3),
                if is_dark { theme.ink() } else { Colour::WHITE },
                Stroke::new(theme.ink(), 0.4).sharp(),
            );
        }
        let miles = |hexes: f64| {
            let miles = (hexes * self.settings.odds.hex_miles * 1e4).round() / 1e4;
            format!("{miles} {}", if miles == 1.0 { "mile" } else { "miles" })
        };
        let mut write = |text: &str, style: Type, at: Point, align| {
            scene.text(self.print.theme.fonts.line(text, style), at, align, theme.ink())
        };
        write("0", Type::new(7.1), Point::new(-3.0, 2.3), Align::Right);
        write(&miles(hexes), Type::new(7.1), Point::new(length + 3.0, 2.3), Align::Left);
        write(
            &format!("{} to a hex", miles(1.0)),
            Type::new(7.1).italic(),
            Point::new(length / 2.0, 10.0),
            Align::Centre,
        );
        scene
    }

    /// On all four sides, each in line with the nearest hex of its column or row.
    fn numbers(&self, view: &RegionView, hex: f64, window: Rect) -> Scene {
        let (area, mut scene) = (view.map.area, Scene::new());
        let nearest = |corner: Point| {
            let cell = view.cell_at(corner, hex);
            Cell::new(
                cell.column.clamp(area.first.column, area.last.column),
                cell.row.clamp(area.first.row, area.last.row),
            )
        };
        let inner = window.inset(-hex.min(window.size().min_side()) * 0.4);
        let (first, last) = (nearest(inner.origin()), nearest(Point::new(inner.x1, inner.y1)));
        let steps = if view.map.grid.orientation == Orientation::Flat {
            Vec2::new(COLUMN_STEP, 1.0)
        } else {
            Vec2::new(1.0, COLUMN_STEP)
        } * hex;
        let letters = [first.column, last.column]
            .map(|column| self.notation.column(column).len())
            .into_iter()
            .fold(1, usize::max);
        let size = (NUMBER_SIZE * self.zoom).min(steps.y * 0.62).min(steps.x * 0.98 / letters as f64);
        let mut write = |text: String, middle: Point, align| {
            let line = self.print.theme.fonts.line(&text, Type::new(size).tabular());
            scene.text_mid(line, middle, align, self.print.theme.ink());
        };
        let gap = GAP * self.zoom;
        for (row, y) in [(first.row, window.y0 - gap - size * 0.35), (last.row, window.y1 + gap + size * 0.35)] {
            for column in (first.column - 1).max(area.first.column)..=(last.column + 1).min(area.last.column) {
                let x = view.centre(Cell::new(column, row), hex).x;
                (window.x0..window.x1)
                    .contains(&x)
                    .then(|| write(self.notation.column(column), Point::new(x, y), Align::Centre));
            }
        }
        for (column, x, align) in
            [(first.column, window.x0 - gap, Align::Right), (last.column, window.x1 + gap, Align::Left)]
        {
            for row in (first.row - 1).max(area.first.row)..=(last.row + 1).min(area.last.row) {
                let y = view.centre(Cell::new(column, row), hex).y;
                (window.y0..window.y1).contains(&y).then(|| write(self.notation.row(row), Point::new(x, y), align));
            }
        }
        scene
    }
}
