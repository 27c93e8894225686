//! How much of each pixel a shape covers, from its sides given in any order.
//!
//! Each side leaves its signed area in the pixels that it crosses, and a sweep along each row adds them up. So the work
//! grows with a shape's outline, and no list of edges is sorted.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::base::geometry::{Point, Rect, nearest_whole};

/// The coverage of a pixel that is wholly inside.
pub const FULL: u32 = 256;
/// Places are counted in this many parts of a pixel.
const PARTS: i32 = FULL as i32;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// What the sides in this pixel add to all the pixels to its right.
    height: i32,
    /// What they add to this one, times twice [`PARTS`].
    area: i32,
}

/// It is empty again after each sweep, so one serves for every shape.
#[derive(Default)]
pub struct Coverage {
    cells: Vec<Cell>,
    /// A bit for each cell that a side has crossed.
    crossed: Vec<u64>,
    /// The pixels that the shape may touch.
    window: Rect,
    /// Of a row of cells: whole words of `crossed`, and more than the window's width.
    stride: usize,
}

impl Coverage {
    /// `window` is in whole pixels, none of them negative.
    pub fn start(&mut self, window: Rect) {
        (self.window, self.stride) = (window, (window.width() as usize + 1).next_multiple_of(64));
        let count = self.stride * window.height() as usize;
        if self.cells.len() < count {
            self.cells.resize(count, Cell::default());
            self.crossed.resize(count / 64, 0);
        }
    }

    #[inline]
    pub fn add_side(&mut self, from: Point, to: Point) {
        let Rect { x0, y0, x1, y1 } = self.window;
        let is_inside = |Point { x, y }| (x >= x0) & (x <= x1) & (y >= y0) & (y <= y1);
        if is_inside(from) & is_inside(to) {
            self.add_inside(from, to);
        } else if (from.y < y1 || to.y < y1) && (from.y > y0 || to.y > y0) {
            self.add_clipped(from, to);
        }
    }

    /// What lies to the left or right of the window is pressed flat against that side of it.
    fn add_clipped(&mut self, from: Point, to: Point) {
        let Rect { x0, y0, x1, y1 } = self.window;
        let slope = (to.x - from.x) / (to.y - from.y);
        if !slope.is_finite() {
            return;
        }
        let [first, last] = [from.y, to.y].map(|y| y.clamp(y0, y1));
        let sides = if from.x < to.x { [x0, x1] } else { [x1, x0] };
        let [enters, leaves] = sides.map(|x| (from.y + (x - from.x) / slope).max(first.min(last)).min(first.max(last)));
        let stops = [first, enters, leaves, last].map(|y| Point::new((from.x + (y - from.y) * slope).clamp(x0, x1), y));
        stops.windows(2).for_each(|part| self.add_inside(part[0], part[1]));
    }

    fn add_inside(&mut self, from: Point, to: Point) {
        let parts = |along: f64| nearest_whole(along * f64::from(PARTS)).0 as i32;
        let [from, to] = [from, to].map(|point| (parts(point.x - self.window.x0), parts(point.y - self.window.y0)));
        let (top, bottom, sign) = select_unpredictable(from.1 < to.1, (from, to, 1), (to, from, -1));
        if top.1 == bottom.1 {
            return;
        }
        let ((mut x, mut y), mut foot) = (top, (top.1 | (PARTS - 1)) + 1);
        let mut row = (y as u32 / FULL) as usize * self.stride;
        if foot < bottom.1 {
            let slope = (i64::from(bottom.0 - x) << 24) / i64::from(bottom.1 - y);
            while foot < bottom.1 {
                let next = top.0 + ((i64::from(foot - top.1) * slope) >> 24) as i32;
                self.add_in_row(row, x, next, (foot - y) * sign);
                (x, y, foot, row) = (next, foot, foot + PARTS, row + self.stride);
            }
        }
        self.add_in_row(row, x, bottom.0, (bottom.1 - y) * sign);
    }

    /// `row` is the index of its first cell.
    #[inline(always)]
    fn add_in_row(&mut self, row: usize, one: i32, other: i32, height: i32) {
        let (first, last) = (one.min(other), one.max(other));
        let (mut x, mut end, mut risen) = (first, (first | (PARTS - 1)) + 1, 0);
        let mut index = row + (x as u32 / FULL) as usize;
        let mut add = |index: usize, height: i32, breadths: i32| {
            let cell = &mut self.cells[index];
            cell.height = cell.height.wrapping_add(height);
            cell.area = cell.area.wrapping_add(height * breadths);
            self.crossed[index / 64] |= 1 << (index % 64);
        };
        if end < last {
            let rise = (height << 22) / (last - first);
            while end < last {
                let next = ((end - first) * rise) >> 22;
                add(index, next - risen, end - x);
                (x, end, risen, index) = (end, end + PARTS, next, index + 1);
            }
        }
        add(index, height - risen, 2 * end - x - last);
    }

    /// Tells `paint` of each run of pixels, by their indices in a picture that is `width` across. `cover` gives a run's
    /// coverage from how often the sides wind round it, times [`FULL`].
    #[inline]
    pub fn sweep(&mut self, width: usize, cover: impl Fn(u32) -> u32, mut paint: impl FnMut(Range<usize>, u32)) {
        let (left, top, columns) = (self.window.x0 as usize, self.window.y0 as usize, self.window.width() as usize);
        let rows = self.cells.chunks_exact_mut(self.stride).zip(self.crossed.chunks_exact_mut(self.stride / 64));
        for (row, (cells, crossed)) in rows.take(self.window.height() as usize).enumerate() {
            let (start, mut winding, mut done) = ((top + row) * width + left, 0_i32, 0);
            for (word, bits) in crossed.iter_mut().enumerate() {
                while *bits != 0 {
                    let column = word * 64 + bits.trailing_zeros() as usize;
                    *bits &= *bits - 1;
                    if (column > done) & (winding != 0) {
                        paint(start + done..start + column, cover(winding.unsigned_abs()));
                    }
                    let cell = std::mem::take(&mut cells[column]);
                    if column < columns {
                        paint(
                            start + column..start + column + 1,
                            cover((winding + cell.area / (2 * PARTS)).unsigned_abs()),
                        );
                    }
                    (winding, done) = (winding + cell.height, column + 1);
                }
            }
        }
    }
}
