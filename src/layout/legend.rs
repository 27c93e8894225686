//! A legend: samples with their meanings, in columns.

use super::Print;
use crate::base::capitalised;
use crate::base::geometry::{Affine, Point};
use crate::scene::{Align, Group, Item, Line, Scene, Shape, Symbol, Type};

const ROW: f64 = 17.0;
const GAP: f64 = 3.5;
const GUTTER: f64 = 6.0;

/// `T` stands for a sample, which need not be drawn until the legend is.
pub struct Legend<T> {
    entries: Vec<(T, Line)>,
    sample_width: f64,
    /// From one row to the next.
    pub row: f64,
}

impl<T> Legend<T> {
    pub fn new(entries: impl IntoIterator<Item = (T, impl AsRef<str>)>, sample_width: f64, print: &Print) -> Self {
        let caption = |meaning: &str| print.theme.fonts.line(&capitalised(meaning), Type::new(7.5));
        let entries = entries.into_iter().map(|(sample, meaning)| (sample, caption(meaning.as_ref())));
        Self { entries: entries.collect(), sample_width, row: ROW }
    }

    /// The fewest rows that fit, filled down each column, and the width of each column.
    fn columns(&self, width: f64, size: f64) -> (usize, Vec<f64>) {
        let widths = |rows: usize| -> Vec<f64> {
            let widest = |column: &[(T, Line)]| column.iter().map(|entry| entry.1.width).fold(0.0, f64::max);
            self.entries.chunks(rows).map(|column| size * self.sample_width + GAP + widest(column)).collect()
        };
        let fits = |rows: &usize| widths(*rows).iter().map(|width| width + GUTTER).sum::<f64>() - GUTTER <= width;
        let rows = (1..=self.entries.len()).find(fits).unwrap_or(self.entries.len());
        (rows, widths(rows.max(1)))
    }

    pub fn height(&self, width: f64) -> f64 {
        self.reduced_height(width, 1.0)
    }

    /// With its samples and its rows reduced to `size`.
    pub fn reduced_height(&self, width: f64, size: f64) -> f64 {
        self.columns(width, size).0 as f64 * self.row * size
    }

    /// From its top left. `sample` draws each one about the origin.
    pub fn draw(&self, width: f64, print: &Print, sample: impl Fn(&T) -> Scene) -> Scene {
        self.draw_reduced(width, 1.0, print, sample)
    }

    pub fn draw_reduced(&self, width: f64, size: f64, print: &Print, sample: impl Fn(&T) -> Scene) -> Scene {
        let ((rows, widths), mut scene) = (self.columns(width, size), Scene::new());
        let (half, step) = (size * self.sample_width / 2.0, size * self.row);
        let spare = width - widths.iter().sum::<f64>();
        let gutter = (spare / (widths.len().max(2) - 1) as f64).min(4.0 * GUTTER);
        let mut left = (spare - gutter * widths.len().saturating_sub(1) as f64) / 2.0;
        for (column, column_width) in self.entries.chunks(rows.max(1)).zip(widths) {
            for (row, (entry, caption)) in column.iter().enumerate() {
                let middle = Point::new(left + half, (row as f64 + 0.5) * step);
                let sample = if size < 1.0 { thickened(&sample(entry), 1.0 / size) } else { sample(entry) };
                scene.add(sample, Affine::translate(middle.to_vec2()) * Affine::scale(size));
                let start = middle + (half + GAP, caption.cap_height() / 2.0);
                scene.text(caption.clone(), start, Align::Left, print.theme.ink());
            }
            left += column_width + gutter;
        }
        scene
    }
}

/// With wider lines, so that they still print when it is reduced.
fn thickened(sample: &Scene, times: f64) -> Scene {
    let mut scene = Scene::new();
    for item in sample.items() {
        match item {
            Item::Shape(shape) => {
                let mut shape = Shape::clone(shape);
                shape.stroke.iter_mut().for_each(|stroke| stroke.width *= times);
                scene.shape(shape);
            }
            Item::Group(group) => scene.group(Group { scene: thickened(&group.scene, times), ..Group::clone(group) }),
            Item::Instance(symbol, place) => scene.place(&Symbol::new(thickened(&symbol.scene, times)), *place),
            Item::Text(text, place) => scene.text_along(text.0.clone(), *place, text.1),
            Item::Image(bitmap, place) => scene.image(bitmap, *place),
            Item::Gradient(gradient, place) => scene.gradient((**gradient).clone(), *place),
            Item::Link(anchor, area) => scene.link(*area, anchor),
        }
    }
    scene
}
