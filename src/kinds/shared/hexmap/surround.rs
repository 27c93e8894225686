//! Finds room on the page for what stands round a map: header, margin numbers and legend.

use std::sync::OnceLock;

use super::{Numbering, Settings};
use crate::art::region::margins::{self, GAP, HEADER};
use crate::art::region::samples::{SAMPLE, Sample};
use crate::art::region::{RegionView, Tag};
use crate::base::geometry::{Affine, Insets, Point, Rect, Vec2};
use crate::layout::{Legend, Print};
use crate::model::region::Notation;
use crate::scene::{Path, Scene, Stroke};

const MOST_LETTERS: usize = 28;
/// The legend has the same room whatever it lists, so that no edit changes the size of the hexes: that of so many
/// entries of the usual width. More are set smaller, and only a great many of the user's own take more room.
const USUAL_ENTRIES: f64 = 24.0;
const USUAL_ENTRY_WIDTH: f64 = 60.0;
const ROW: f64 = SAMPLE.height + 1.5;
/// Of the whole, and of its samples within that.
const LEGEND_SIZES: [(f64, f64); 5] = [(1.0, 1.0), (0.9, 1.0), (0.8, 1.0), (0.8, 0.72), (0.8, 0.5)];

pub struct Surround<'a> {
    title: String,
    notation: Notation,
    settings: &'a Settings,
    print: &'a Print,
    legend: Legend<Sample>,
    /// Every page of a poster has the same.
    drawn_legend: OnceLock<Scene>,
    zoom: f64,
    /// What the numbers take on each side of the map.
    band: Vec2,
    /// Of the header and the legend.
    width: f64,
}

impl<'a> Surround<'a> {
    pub fn new(
        view: &RegionView,
        tags: &[Tag],
        title: String,
        notation: Notation,
        settings: &'a Settings,
        print: &'a Print,
    ) -> Self {
        let zoom = (print.paper.min_side() / 600.0).sqrt().clamp(0.85, 2.0);
        let numbers = margins::band(view, notation);
        let band = if settings.numbering == Numbering::Margin { numbers * zoom } else { Vec2::new(1.0, 1.0) };
        let captioned = Sample::all_on(&view.map, tags).map(|sample| {
            let caption: String = sample.name().chars().take(MOST_LETTERS).collect();
            (sample, caption)
        });
        let mut legend = Legend::new(captioned, SAMPLE.width, print);
        legend.row = ROW;
        Self { title, notation, settings, print, legend, drawn_legend: OnceLock::new(), zoom, band, width: 0.0 }
    }

    /// The size of a hex: that `wanted`, or else the largest that fits one page. The legend's width goes with it.
    pub fn choose_size(&mut self, view: &RegionView, wanted: Option<f64>) -> f64 {
        let narrowest_page =
            self.print.fullest_frames().iter().map(|frame| frame.area.width()).fold(f64::MAX, f64::min) - 1.0;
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

    /// The legend's room, and how much it and its samples are reduced to fit that.
    fn legend_room(&self) -> (f64, (f64, f64)) {
        let width = self.width / self.zoom;
        let usual = (USUAL_ENTRIES * USUAL_ENTRY_WIDTH / width).round().max(2.0) * ROW;
        let height = |(size, samples): (f64, f64)| self.legend.reduced_height(width / size, samples) * size;
        let sizes = LEGEND_SIZES.into_iter().find(|&sizes| height(sizes) <= usual).unwrap_or(LEGEND_SIZES[4]);
        (usual.max(height(sizes)), sizes)
    }

    pub fn room(&self) -> Insets {
        let below = self.legend_room().0 + 2.5 * GAP;
        Insets::new(self.band.x, self.band.y + (HEADER + GAP) * self.zoom, self.band.x, self.band.y + below * self.zoom)
    }

    pub fn draw(&self, view: &RegionView, hex: f64, window: Rect) -> Scene {
        let (Self { settings, zoom, .. }, theme) = (self, &self.print.theme);
        let numbers = || margins::numbers(view, hex, window, self.notation, *zoom, theme);
        let mut scene = if settings.numbering == Numbering::Margin { numbers() } else { Scene::new() };
        let (left, width) = (window.center().x - self.width / 2.0, self.width / zoom);
        let at = |y: f64| Affine::translate((left, y)) * Affine::scale(*zoom);
        let header = margins::header(&self.title, width, hex / zoom, settings.odds.hex_miles, theme);
        scene.add(header, at(window.y0 - self.room().y0));
        let sample = |sample: &Sample| sample.draw(view, hex, &settings.terrains, &settings.symbols, theme);
        let (_, (size, samples)) = self.legend_room();
        let legend =
            self.drawn_legend.get_or_init(|| self.legend.draw_reduced(width / size, samples, self.print, sample));
        if !legend.is_empty() {
            let (top, mut rule) = (window.y1 + self.band.y + 1.5 * GAP * zoom, Scene::new());
            rule.stroke(Path::polyline(&[Point::ZERO, Point::new(width, 0.0)]), Stroke::new(theme.ink(), 0.4).sharp());
            scene.add(rule, at(top));
            scene.add(legend.clone(), at(top + GAP * zoom) * Affine::scale(size));
        }
        scene
    }
}
