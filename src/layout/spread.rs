//! Gives a piece pages of its own: one if it fits, else a grid of overlapping sheets at true size.

use super::{Cut, Frame, HAIRLINE, Page, Piece, Placing, Print, check_page_count, scale_note};
use crate::base::geometry::{Affine, Insets, Point, Rect, Size, Vec2};
use crate::base::{Colour, Result};
use crate::scene::{Align, Path, Scene, Stroke, Type};

/// With more sheets than this, an overview shows how they go together.
const MOST_WITHOUT_OVERVIEW: usize = 4;
const MARK_RADIUS: f64 = 3.0;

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
    let Some(grid) = grids.min_by_key(Windows::count) else {
        let problem = print.problem("paper", "the paper is too small to show this piece, even in parts");
        return Err(problem.hint("use larger paper, or a smaller `margin` or `overlap`"));
    };
    check_page_count(grid.count(), print)?;

    let guide = piece.cut.guide(print, Cut::clearance(print));
    let sheet = |number: usize| {
        let (window, mut page) = (grid.window(number), Page::new(grid.frame));
        let shift = (grid.frame.area - room).center() - window.center();
        let mut placing = Placing::new(index, Affine::translate(shift), guide.clone());
        if grid.count() > 1 {
            placing.shown = Some(window + shift);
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

/// Equal windows that cover a piece, counted in reading order from 0.
struct Windows {
    frame: Frame,
    whole: Rect,
    overlap: f64,
    columns: usize,
    rows: usize,
}

impl Windows {
    fn new(frame: Frame, room: Insets, whole: Rect, overlap: f64) -> Option<Self> {
        let space = frame.area - room;
        let count = |length: f64, window: f64| {
            let several = ((length - overlap) / (window - overlap) - 1e-5).ceil() as usize;
            if length <= window + 1e-3 { Some(1) } else { (window > 1.5 * overlap + 1.0).then_some(several) }
        };
        let (columns, rows) = (count(whole.width(), space.width())?, count(whole.height(), space.height())?);
        Some(Self { frame, whole, overlap, columns, rows })
    }

    fn count(&self) -> usize {
        self.columns.saturating_mul(self.rows)
    }

    fn window(&self, number: usize) -> Rect {
        let step = |length: f64, count: usize| (length - self.overlap) / count as f64;
        let step = Vec2::new(step(self.whole.width(), self.columns), step(self.whole.height(), self.rows));
        let (column, row) = ((number % self.columns) as f64, (number / self.columns) as f64);
        let corner = self.whole.origin() + (step.x * column, step.y * row);
        Rect::from_origin_size(corner, (step.x + self.overlap, step.y + self.overlap))
    }

    /// The sheets to the left, right, top and bottom.
    fn neighbours(&self, number: usize) -> [Option<usize>; 4] {
        let (column, row) = (number % self.columns, number / self.columns);
        [
            (column > 0).then(|| number - 1),
            (column + 1 < self.columns).then(|| number + 1),
            (row > 0).then(|| number - self.columns),
            (row + 1 < self.rows).then(|| number + self.columns),
        ]
    }

    fn describe(&self, number: usize, piece: &Piece) -> String {
        let sides = ["left", "right", "above", "below"].into_iter().zip(self.neighbours(number));
        let joins: Vec<_> = sides.filter_map(|(side, sheet)| Some(format!("{} {side}", sheet? + 1))).collect();
        let name = piece.caption.as_ref().map_or(String::new(), |caption| format!("{caption}, "));
        let (row, column) = (number / self.columns + 1, number % self.columns + 1);
        format!("{name}sheet {} (row {row}, column {column}) joins {}", number + 1, joins.join(", "))
    }

    /// Two crosses in the middle of each overlap. Both sheets have them, so laying cross on cross aligns the two.
    fn alignment_marks(&self, number: usize, print: &Print) -> Scene {
        let window = self.window(number);
        let seams = window - Insets::uniform(self.overlap / 2.0);
        let ends = window - Insets::uniform(self.overlap + 4.0 * MARK_RADIUS);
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
        let [upright, _, turned, _] = print.frames();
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
