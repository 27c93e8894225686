//! Gives a piece pages of its own: one if it fits, else a grid of overlapping sheets at true size.

use std::collections::BTreeSet;

use super::{Cut, Frame, HAIRLINE, Page, Piece, Placing, Print, check_page_count, scale_note};
use crate::base::geometry::{Affine, Insets, Point, Rect, Size, Vec2, pairs};
use crate::base::limits::PAGES;
use crate::base::{Colour, Result};
use crate::scene::{Align, Path, Scene, Stroke, Type};

/// With more sheets than this, an overview shows how they go together.
const MOST_WITHOUT_OVERVIEW: usize = 4;
const MARK_RADIUS: f64 = 3.0;
/// Where sheets may be left out, their grid is tried at this many offsets each way.
const OFFSETS: i32 = 12;

/// The largest piece that `columns` × `rows` sheets hold, with furniture that takes `room` on each.
pub fn largest_spread(frame: &Frame, room: Insets, columns: usize, rows: usize, print: &Print) -> Size {
    let window = (frame.area - room).size();
    let span =
        |one: f64, count: usize| (one - print.overlap) * count as f64 + print.overlap - 2.0 * Cut::clearance(print);
    Size::new(span(window.width, columns), span(window.height, rows))
}

/// The pages of one piece, as few as can be.
pub fn spread(pieces: &[Piece], index: usize, print: &Print) -> Result<Vec<Page>> {
    let piece = &pieces[index];
    let room = piece.furniture.as_ref().map_or(Insets::ZERO, |furniture| furniture.room);
    let whole = piece.size().to_rect() + Insets::uniform(Cut::clearance(print));
    let grids = print.frames().into_iter().filter_map(|frame| Windows::new(frame, room, whole, print.overlap));
    let Some(grid) = grids.map(|grid| grid.thinned(room, &piece.needed)).min_by_key(Windows::count) else {
        let problem = print.problem("paper", "the paper is too small to show this piece, even in parts");
        return Err(problem.hint("use larger paper, or a smaller `margin` or `overlap`"));
    };
    check_page_count(grid.count(), print)?;

    let guide = piece.cut.guide(print, Cut::clearance(print));
    let sheet = |number: usize| {
        let (window, mut page) = (grid.window(number), Page::new(grid.frame));
        let shift = (grid.frame.area - room).center() - window.center();
        let mut placing = Placing::new(index, Affine::translate(shift), guide.clone());
        if !piece.needed.is_empty() {
            page.note = piece.caption.clone().unwrap_or_default();
        }
        placing.shown = (grid.count() > 1 || !window.inset(0.01).contains_rect(whole)).then(|| window + shift);
        if grid.count() > 1 {
            page.scene.add(grid.alignment_marks(number, print), placing.transform);
            page.note = grid.describe(number, piece);
        }
        page.placings.push(placing);
        page
    };
    let mut pages: Vec<Page> = (0..grid.count()).map(sheet).collect();
    if grid.count() > MOST_WITHOUT_OVERVIEW {
        pages.push(grid.overview(index, print));
    }
    Ok(pages)
}

/// Equal windows on a grid that covers a piece, counted in reading order from 0.
struct Windows {
    frame: Frame,
    whole: Rect,
    overlap: f64,
    /// The top left of the first row and column.
    origin: Point,
    step: Vec2,
    columns: usize,
    rows: usize,
    /// The row and column of each, in order, if some are left out.
    kept: Option<Vec<(usize, usize)>>,
}

impl Windows {
    fn new(frame: Frame, room: Insets, whole: Rect, overlap: f64) -> Option<Self> {
        let space = frame.area - room;
        let count = |length: f64, window: f64| {
            let several = ((length - overlap) / (window - overlap) - 1e-5).ceil() as usize;
            if length <= window + 1e-3 { Some(1) } else { (window > 1.5 * overlap + 1.0).then_some(several) }
        };
        let (columns, rows) = (count(whole.width(), space.width())?, count(whole.height(), space.height())?);
        let step = Vec2::new((whole.width() - overlap) / columns as f64, (whole.height() - overlap) / rows as f64);
        Some(Self { frame, whole, overlap, origin: whole.origin(), step, columns, rows, kept: None })
    }

    /// Only those that show some of what is `needed`, on the grid that takes fewest. Whole sheets are tried too.
    fn thinned(self, room: Insets, needed: &[Rect]) -> Self {
        if needed.is_empty() || self.count() == 1 || self.count() > 100 * PAGES {
            return self;
        }
        let full = (self.frame.area - room).size().to_vec2() - Vec2::new(self.overlap, self.overlap);
        // A very large piece gains little from the best offset, and would be long in finding it.
        let offsets = if needed.len().max(self.count()) > 2000 { OFFSETS / 4 } else { OFFSETS };
        let shifted = pairs(0..offsets, 0..offsets).map(|(across, down)| {
            let shift = Vec2::new(full.x * f64::from(across), full.y * f64::from(down)) / f64::from(offsets);
            (self.origin - shift, full)
        });
        let thin = |(origin, step): (Point, Vec2)| {
            let span = |from: f64, to: f64, step: f64| {
                // What lies in an overlap is on both its sheets, and needs only one.
                let last = ((to - self.overlap) / step - 1e-9).max(0.0) as usize;
                ((from / step) as usize).min(last)..=last
            };
            let mut kept = BTreeSet::new();
            for part in needed.iter().map(|&part| part - origin.to_vec2()) {
                kept.extend(pairs(span(part.y0, part.y1, step.y), span(part.x0, part.x1, step.x)));
            }
            Self { origin, step, kept: Some(kept.into_iter().collect()), ..self }
        };
        [(self.origin, self.step)].into_iter().chain(shifted).map(thin).min_by_key(Self::count).unwrap_or(self)
    }

    fn count(&self) -> usize {
        self.kept.as_ref().map_or(self.columns.saturating_mul(self.rows), Vec::len)
    }

    /// Its row and column.
    fn place(&self, number: usize) -> (usize, usize) {
        self.kept.as_ref().map_or((number / self.columns, number % self.columns), |kept| kept[number])
    }

    fn number(&self, (row, column): (usize, usize)) -> Option<usize> {
        match &self.kept {
            Some(kept) => kept.binary_search(&(row, column)).ok(),
            None => (row < self.rows && column < self.columns).then(|| row * self.columns + column),
        }
    }

    fn window(&self, number: usize) -> Rect {
        let ((row, column), Vec2 { x, y }) = (self.place(number), self.step);
        let window = Rect::from_origin_size(
            self.origin + (x * column as f64, y * row as f64),
            (x + self.overlap, y + self.overlap),
        );
        if self.kept.is_some() { window.intersect(self.whole) } else { window }
    }

    /// The sheets to the left, right, top and bottom.
    fn neighbours(&self, number: usize) -> [Option<usize>; 4] {
        let (row, column) = self.place(number);
        let beside = |(down, across)| self.number((row.checked_add_signed(down)?, column.checked_add_signed(across)?));
        [(0, -1), (0, 1), (-1, 0), (1, 0)].map(beside)
    }

    fn describe(&self, number: usize, piece: &Piece) -> String {
        let sides = ["left", "right", "above", "below"].into_iter().zip(self.neighbours(number));
        let joins: Vec<_> = sides.filter_map(|(side, sheet)| Some(format!("{} {side}", sheet? + 1))).collect();
        let name = piece.caption.as_ref().map_or(String::new(), |caption| format!("{caption}, "));
        let (row, column) = self.place(number);
        let joins = if joins.is_empty() { "no other".to_owned() } else { joins.join(", ") };
        format!("{name}sheet {} (row {}, column {}) joins {joins}", number + 1, row + 1, column + 1)
    }

    /// Two crosses in the middle of each overlap. Both sheets have them, so laying cross on cross aligns the two.
    fn alignment_marks(&self, number: usize, print: &Print) -> Scene {
        let window = self.window(number);
        let seams = window - Insets::uniform(self.overlap / 2.0);
        let inset = |length: f64| -(self.overlap + 4.0 * MARK_RADIUS).min(length / 3.0);
        let ends = window.inflate(inset(window.width()), inset(window.height()));
        let places = [
            [(seams.x0, ends.y0), (seams.x0, ends.y1)],
            [(seams.x1, ends.y0), (seams.x1, ends.y1)],
            [(ends.x0, seams.y0), (ends.x1, seams.y0)],
            [(ends.x0, seams.y1), (ends.x1, seams.y1)],
        ];
        let joined = places.into_iter().zip(self.neighbours(number)).filter(|(_, sheet)| sheet.is_some());
        let mut crosses = Path::new();
        for centre in joined.flat_map(|(places, _)| places.map(Point::from)) {
            crosses.add_circle(centre, MARK_RADIUS);
            for arm in [Vec2::new(2.0 * MARK_RADIUS, 0.0), Vec2::new(0.0, 2.0 * MARK_RADIUS)] {
                crosses.add_polyline(&[centre - arm, centre + arm]);
            }
        }
        let (mut marks, mut clipped) = (Scene::new(), Scene::new());
        marks.stroke(crosses.clone(), Stroke::new(Colour::WHITE, 4.0 * HAIRLINE));
        marks.stroke(crosses, Stroke::new(print.theme.ink(), HAIRLINE));
        clipped.clipped(marks, window);
        clipped
    }

    fn overview(&self, index: usize, print: &Print) -> Page {
        let scale_in = |frame: &Frame| {
            let space = frame.area - Insets::uniform(1.0);
            (space.width() / self.whole.width()).min(space.height() / self.whole.height())
        };
        let [upright, _, _, _, turned, ..] = print.frames();
        let frame = if scale_in(&turned) > scale_in(&upright) { turned } else { upright };
        let scale = scale_in(&frame);
        let transform = Affine::translate(frame.area.center().to_vec2())
            * Affine::scale(scale)
            * Affine::translate(-self.whole.center().to_vec2());

        let mut page = Page::new(frame);
        page.placings.push(Placing { is_overview: true, ..Placing::new(index, transform, None) });
        page.note = format!("how the sheets join, {}", scale_note(scale));
        let ink = print.theme.ink();
        for number in 0..self.count() {
            let sheet = transform.transform_rect_bbox(self.window(number) - Insets::uniform(self.overlap / 2.0));
            let style = Type::new((sheet.size().min_side() / 4.0).min(18.0)).bold();
            let label = print.theme.fonts.line(&(number + 1).to_string(), style);
            let badge = Path::circle(sheet.center(), label.size.max(label.width) * 0.75);
            page.scene.stroke(sheet, Stroke::new(ink, 1.0).sharp());
            page.scene.fill_and_stroke(badge, Colour::WHITE, Stroke::new(ink, 0.5));
            page.scene.text_mid(label, sheet.center(), Align::Centre, ink);
        }
        page
    }
}
