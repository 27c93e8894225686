//! The small picture of a split figure in its three positions.

use std::f64::consts::FRAC_PI_3;

use super::{Joint, Packed};
use crate::base::geometry::{Affine, Point, Rect, Size, pose};
use crate::layout::print::Print;
use crate::layout::{Page, Placing};
use crate::model::counter::{HEAD_TURNS, Section};
use crate::scene::{Align, Type};

const WORDS: [&str; 4] =
    ["Lay the head against the", "shoulders, straight on or", "one step to either side.", "Shown reduced."];
const WORDS_WIDTH: f64 = 100.0;
/// The least and the largest size of its hexes, in points.
const HEX: [f64; 2] = [13.0, 27.0];
/// Its three pictures together, in hexes.
const PICTURES: Size = Size::new(10.2, 4.0);
const ABOVE: f64 = 6.0;

#[derive(Clone, Copy)]
pub struct SplitFigure<'a> {
    head: (Packed<'a>, Joint),
    body: (Packed<'a>, Joint),
}

impl<'a> SplitFigure<'a> {
    /// `None` unless both sections of one are printed.
    pub fn first_among(items: &[Packed<'a>]) -> Option<Self> {
        let all = |section| {
            items.iter().filter_map(move |item| Some((*item, item.joint.filter(|joint| joint.section == section)?)))
        };
        let head = all(Section::Head).next()?;
        Some(Self { head, body: all(Section::Body).find(|body| body.1.figure == head.1.figure)? })
    }
}

pub struct Diagram {
    pub area: Rect,
    figure: &'static str,
    /// Pieces, each with its place on the page.
    parts: Vec<(usize, Affine)>,
}

impl Diagram {
    /// At the top of `room`, for hexes of `cell` points. `None` if the room is too small.
    pub fn new(SplitFigure { head, body }: SplitFigure, cell: f64, room: Rect) -> Option<Self> {
        let fitting = ((room.width() - WORDS_WIDTH) / PICTURES.width).min((room.height() - ABOVE) / PICTURES.height);
        // However small the counters are, it must not be taken for some to cut out.
        let largest = (0.5 * cell).clamp(HEX[0], HEX[1]);
        let hex = Some(fitting.min(largest)).filter(|&hex| hex >= HEX[0])?;
        let size = PICTURES * hex + Size::new(WORDS_WIDTH, 0.0);
        let area = Rect::from_origin_size((room.center().x - size.width / 2.0, room.y0 + ABOVE), size);
        let (mut parts, mut left) = (Vec::new(), area.x0 + WORDS_WIDTH);
        for turn in HEAD_TURNS.into_iter().rev() {
            let posed = [(body, 0), (head, turn)].map(|((item, joint), turn)| {
                let about_pivot = Affine::translate(-joint.pivot.to_vec2());
                (item, pose(Point::ZERO, turn as f64 * FRAC_PI_3, hex / cell) * about_pivot)
            });
            let bounds = posed.map(|(item, place)| item.cut.outline.transformed(place).bounds());
            let Rect { x0, y0, x1, .. } = bounds[0].union(bounds[1]);
            let shift = Affine::translate((left + 0.5 * hex - x0, area.y0 - y0));
            parts.extend(posed.map(|(item, place)| (item.piece, shift * place)));
            left += 0.5 * hex + x1 - x0;
        }
        Some(Self { area, figure: head.1.figure, parts })
    }

    pub fn draw(&self, page: &mut Page, print: &Print) {
        let view =
            |&(piece, place): &(usize, Affine)| Placing { is_overview: true, ..Placing::new(piece, place, None) };
        page.placings.extend(self.parts.iter().map(view));
        let mut at = Point::new(self.area.x0 + WORDS_WIDTH - 2.0, self.area.center().y - 17.0);
        let heading = print.theme.fonts.line(&format!("The split {}", self.figure), Type::new(9.5).bold());
        page.scene.text(heading, at, Align::Right, print.theme.ink());
        at.y += 2.0;
        for words in WORDS {
            at.y += 9.5;
            page.scene.text(print.theme.fonts.line(words, Type::new(7.5)), at, Align::Right, print.theme.quiet_ink());
        }
    }
}
