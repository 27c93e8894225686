//! The small picture of the split dragon in its three positions.

use std::f64::consts::FRAC_PI_3;

use super::packing::Item;
use crate::art::figures::{CELL, HEAD_TURNS, Section};
use crate::geometry::{Affine, Point, Rect, Size, pose};
use crate::impose::{Page, Placing};
use crate::settings::Print;
use crate::text::{Align, Type};

const HEADING: &str = "The split dragon";
const WORDS: [&str; 4] =
    ["Lay the head against the", "shoulders, straight on or", "one step to either side.", "Shown reduced."];
const WORDS_WIDTH: f64 = 100.0;
/// The least and the largest size of its hexes, in points.
const HEX: [f64; 2] = [9.0, 21.0];
/// Its three pictures together, in hexes.
const PICTURES: Size = Size::new(10.2, 4.0);
const ABOVE: f64 = 6.0;

pub struct Diagram {
    pub size: Size,
    /// Pieces, each with its place from the diagram's corner.
    parts: Vec<(usize, Affine)>,
}

impl Diagram {
    /// `None` if no split dragon is printed whole, or `width` is too little.
    pub fn of_first_dragon(items: &[Item], width: f64) -> Option<Self> {
        let find = |section| items.iter().find(|item| item.plan.section == Some(section));
        let (head, body) = (find(Section::Head)?, find(Section::Body)?);
        let hex = Some(((width - WORDS_WIDTH) / PICTURES.width).min(HEX[1])).filter(|&hex| hex >= HEX[0])?;
        let size = Size::new(WORDS_WIDTH + PICTURES.width * hex, ABOVE + (PICTURES.height * hex).max(52.0));
        let (mut parts, mut left) = (Vec::new(), WORDS_WIDTH);
        for turn in HEAD_TURNS.into_iter().rev() {
            // Both sections have their origin at the joint.
            let posed = [(body, 0), (head, turn)]
                .map(|(item, turn)| (item, pose(Point::ZERO, turn as f64 * FRAC_PI_3, hex / CELL)));
            let bounds = posed.map(|(item, place)| item.plan.front.outline.transformed(place).bounds());
            let Rect { x0, y0, x1, .. } = bounds[0].union(bounds[1]);
            let shift = Affine::translate((left + 0.5 * hex - x0, ABOVE - y0));
            parts.extend(posed.map(|(item, place)| (item.piece, shift * place * item.plan.front.to_piece.inverse())));
            left += 0.5 * hex + x1 - x0;
        }
        Some(Self { size, parts })
    }

    pub fn draw(&self, page: &mut Page, corner: Point, print: &Print) {
        let view = |&(piece, place): &(usize, Affine)| Placing {
            is_overview: true,
            ..Placing::new(piece, Affine::translate(corner.to_vec2()) * place, None)
        };
        page.placings.extend(self.parts.iter().map(view));
        let mut at = corner + (WORDS_WIDTH - 4.0, (ABOVE + self.size.height) / 2.0 - 17.0);
        page.scene.text(print.fonts.line(HEADING, Type::new(9.5).bold()), at, Align::Right, print.look.ink());
        at.y += 2.0;
        for words in WORDS {
            at.y += 9.5;
            page.scene.text(print.fonts.line(words, Type::new(7.5)), at, Align::Right, print.look.quiet_ink());
        }
    }
}
