//! Packs pieces in order into rows that are easy to cut.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::{Cut, Frame, Page, Piece, Placing, Print};
use crate::base::geometry::{Affine, Point, Size, pose};
use crate::scene::{Align, Scene, Type};

const CAPTION: Type = Type::new(6.5);
/// The strip beside a piece whose box has no empty corner for its caption.
const CAPTION_STRIP: f64 = 9.0;
/// Spare room is shared out between pieces, up to this much.
const WIDEST_GAP: f64 = 16.0;
const SLACK: f64 = 1e-3;

/// The indices of a page's pieces, row by row.
type Rows = Vec<Range<usize>>;

struct Packing<'p> {
    pieces: &'p [Piece<'p>],
    frame: Frame,
    clearance: f64,
}

pub fn fits(piece: &Piece, frames: &[Frame], print: &Print) -> bool {
    let cell = cell(piece, Cut::least_clearance(print));
    frames.iter().any(|frame| holds(frame, cell))
}

/// Every piece in `run` must fit a page. Uses the paper in the way that takes the fewest pages.
pub fn pack(pieces: &[Piece], run: Range<usize>, print: &Print) -> Vec<Page> {
    let clearances = [Cut::clearance(print), Cut::least_clearance(print)];
    let ways =
        clearances.into_iter().flat_map(|clearance| print.frames().map(|frame| Packing { pieces, frame, clearance }));
    let possible = ways.filter_map(|way| Some((way.sheets(run.clone())?, way)));
    let on_first = |sheets: &[Rows]| sheets[0].iter().map(Range::len).sum::<usize>();
    match possible.min_by_key(|(sheets, _)| (sheets.len(), usize::MAX - on_first(sheets))) {
        Some((sheets, way)) => sheets.iter().map(|rows| way.page(rows, print)).collect(),
        // Some fit only upright and others only turned.
        None => run.flat_map(|index| pack(pieces, index..index + 1, print)).collect(),
    }
}

fn holds(frame: &Frame, cell: Size) -> bool {
    cell.width <= frame.area.width() + SLACK && cell.height <= frame.area.height() + SLACK
}

/// The room that a piece takes on the page.
fn cell(piece: &Piece, clearance: f64) -> Size {
    piece.size() + Size::new(2.0 * clearance + caption_strip(piece, clearance), 2.0 * clearance)
}

fn caption_strip(piece: &Piece, clearance: f64) -> f64 {
    let corner = Point::new(CAPTION_STRIP + clearance, 5.0 * CAPTION.size);
    if piece.caption.is_some() && piece.cut.region.contains(corner) { CAPTION_STRIP } else { 0.0 }
}

impl Packing<'_> {
    fn cell(&self, index: usize) -> Size {
        cell(&self.pieces[index], self.clearance)
    }

    fn row_size(&self, row: &Range<usize>) -> Size {
        let cells = row.clone().map(|index| self.cell(index));
        cells.fold(Size::ZERO, |row, cell| Size::new(row.width + cell.width, row.height.max(cell.height)))
    }

    fn sheets(&self, run: Range<usize>) -> Option<Vec<Rows>> {
        let mut sheets: Vec<Rows> = vec![Vec::new()];
        let (mut top, mut row) = (0.0, Size::ZERO);
        for index in run {
            let cell = Some(self.cell(index)).filter(|&cell| holds(&self.frame, cell))?;
            let rows = sheets.last_mut()?;
            let longer = Size::new(row.width + cell.width, row.height.max(cell.height));
            if let Some(last) = rows.last_mut().filter(|_| holds(&self.frame, longer + Size::new(0.0, top))) {
                (last.end, row) = (index + 1, longer);
                continue;
            }
            (top, row) = (top + row.height, cell);
            if !holds(&self.frame, cell + Size::new(0.0, top)) {
                top = 0.0;
                sheets.push(Vec::new());
            }
            sheets.last_mut()?.push(index..index + 1);
        }
        Some(sheets)
    }

    fn page(&self, rows: &Rows, print: &Print) -> Page {
        let area = self.frame.area;
        let sizes: Vec<Size> = rows.iter().map(|row| self.row_size(row)).collect();
        let share = |spare: f64, count: usize| (spare / count as f64).clamp(0.0, WIDEST_GAP);
        let row_gap = share(area.height() - sizes.iter().map(|size| size.height).sum::<f64>(), rows.len());
        let gaps = rows.iter().zip(&sizes).map(|(row, size)| share(area.width() - size.width, row.len()));
        let gap = gaps.fold(WIDEST_GAP, f64::min);
        let width = rows.iter().zip(&sizes).map(|(row, size)| size.width + gap * row.len() as f64).fold(0.0, f64::max);

        let (mut page, mut guides) = (Page::new(self.frame), HashMap::new());
        let mut top = area.y0 + row_gap / 2.0;
        for (row, size) in rows.iter().zip(&sizes) {
            let mut left = area.center().x - width / 2.0 + gap / 2.0;
            for index in row.clone() {
                let piece = &self.pieces[index];
                let strip = caption_strip(piece, self.clearance);
                let corner = Point::new(left + strip + self.clearance, top + self.clearance);
                let room = self.clearance + gap.min(row_gap) / 2.0;
                let guide = guides.entry(Arc::as_ptr(&piece.cut)).or_insert_with(|| piece.cut.guide(print, room));
                page.placings.push(Placing::new(index, Affine::translate(corner.to_vec2()), guide.clone()));
                caption(&mut page.scene, piece, Point::new(left, corner.y), print);
                left += self.cell(index).width + gap;
            }
            top += size.height + row_gap;
        }
        page
    }
}

/// It reads upwards, so that it needs only a narrow strip.
fn caption(scene: &mut Scene, piece: &Piece, corner: Point, print: &Print) {
    let Some(caption) = &piece.caption else { return };
    let line = print.theme.fonts.line(caption, CAPTION);
    let start = line.start(Point::new(-2.0, 0.0), Align::Right);
    let place = pose(corner + (CAPTION.size - 0.5, 0.0), -std::f64::consts::FRAC_PI_2, 1.0);
    scene.text_along(line, place * Affine::translate(start.to_vec2()), print.theme.quiet_ink());
}
