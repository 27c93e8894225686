//! A legend: samples with their meanings, in columns.

use super::Print;
use crate::base::capitalised;
use crate::base::geometry::{Affine, Point};
use crate::scene::{Align, Line, Scene, Type};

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
    fn columns(&self, width: f64) -> (usize, Vec<f64>) {
        let widths = |rows: usize| -> Vec<f64> {
            let widest = |column: &[(T, Line)]| column.iter().map(|entry| entry.1.width).fold(0.0, f64::max);
            self.entries.chunks(rows).map(|column| self.sample_width + GAP + widest(column)).collect()
        };
        let fits = |rows: &usize| widths(*rows).iter().map(|width| width + GUTTER).sum::<f64>() - GUTTER <= width;
        let rows = (1..=self.entries.len()).find(fits).unwrap_or(self.entries.len());
        (rows, widths(rows.max(1)))
    }

    pub fn height(&self, width: f64) -> f64 {
        self.columns(width).0 as f64 * self.row
    }

    /// From its top left. `sample` draws each one about the origin.
    pub fn draw(&self, width: f64, print: &Print, sample: impl Fn(&T) -> Scene) -> Scene {
        let ((rows, widths), mut scene) = (self.columns(width), Scene::new());
        let spare = width - widths.iter().sum::<f64>();
        let gutter = (spare / (widths.len().max(2) - 1) as f64).min(4.0 * GUTTER);
        let mut left = (spare - gutter * widths.len().saturating_sub(1) as f64) / 2.0;
        for (column, column_width) in self.entries.chunks(rows.max(1)).zip(widths) {
            for (row, (entry, caption)) in column.iter().enumerate() {
                let middle = Point::new(left + self.sample_width / 2.0, (row as f64 + 0.5) * self.row);
                scene.add(sample(entry), Affine::translate(middle.to_vec2()));
                let start = middle + (self.sample_width / 2.0 + GAP, caption.cap_height() / 2.0);
                scene.text(caption.clone(), start, Align::Left, print.theme.ink());
            }
            left += column_width + gutter;
        }
        scene
    }
}
