//! Puts counters on pages, with their backs, guides and credits.

mod calibration;
mod diagram;
mod guides;
mod packing;
mod sides;

use std::collections::BTreeSet;

pub use self::calibration::{LARGEST_OFFSET, calibration_pages};
use self::guides::Guides;
use self::packing::{PackedPage, Packer};
use self::sides::Sides;
use super::flow::{Block, Flow, SetText};
use super::{Cut, Page, Piece, Placing, Print, check_page_count};
use crate::base::geometry::{Affine, Insets, Point, Rect, Vec2};
use crate::base::{Result, named};
use crate::model::counter::{CounterShape, Section};

named! {
    pub enum Packing { Straight = "straight", Tight = "tight" }
}

named! {
    pub enum Duplex { LongEdge = "long-edge" | "long", ShortEdge = "short-edge" | "short", Fold = "fold" | "folded" }
}

/// How counters lie on their sheets.
pub struct Imposition {
    /// Of a counter that covers one cell.
    pub size: f64,
    pub shape: CounterShape,
    pub packing: Packing,
    pub has_backs: bool,
    pub duplex: Duplex,
    /// Of the backs, against a printer's drift.
    pub offset: Vec2,
}

/// One copy of a counter, to be packed. Points are its piece's.
#[derive(Clone, Copy)]
pub struct Packed<'a> {
    /// An index into the printing's pieces.
    pub piece: usize,
    pub cut: &'a Cut,
    /// It is larger than one cell.
    pub is_large: bool,
    /// Those of its hexes. A square or circle has none.
    pub centres: &'a [Point],
    pub joint: Option<Joint>,
}

/// Where a section of a split figure meets the other.
#[derive(Clone, Copy)]
pub struct Joint {
    pub figure: &'static str,
    pub section: Section,
    /// The point about which the head turns.
    pub pivot: Point,
}

/// `pieces` are the fronts, then any backs in the same order.
pub fn counter_pages(pieces: &[Piece], items: &[Packed], imposition: &Imposition, print: &Print) -> Result<Vec<Page>> {
    let credits = pieces.iter().filter_map(|piece| piece.credit.as_deref()).collect();
    Press { imposition, print, pieces, credits }.pages(items)
}

struct Press<'a> {
    imposition: &'a Imposition,
    print: &'a Print,
    pieces: &'a [Piece<'a>],
    credits: BTreeSet<&'a str>,
}

impl Press<'_> {
    /// Uses the paper in the way that takes the fewest sheets.
    fn pages(&self, items: &[Packed]) -> Result<Vec<Page>> {
        let (imposition, print) = (self.imposition, self.print);
        let packed = Sides::ways(imposition, print).into_iter().filter_map(|sides| {
            let (area, credits) = self.with_credits(sides.area)?;
            Some((Packer::new(area, imposition, print).pack(items)?, sides, credits))
        });
        let Some((sheets, sides, credits)) = packed.min_by_key(|way| way.0.len()) else {
            let problem = print.problem("size", "a counter is too large for the paper");
            return Err(problem.hint("make `size` smaller or `paper` larger"));
        };
        check_page_count(sheets.len() * if sides.has_back_pages() { 2 } else { 1 }, print)?;
        let (mut pages, mut guides) = (Vec::new(), Guides { imposition, print, known: Default::default() });
        for sheet in &sheets {
            let mut front = self.front(sheet, &sides, &mut guides);
            if front.placings.iter().any(|placing| self.pieces[placing.piece].credit.is_some()) {
                front.scene.append(credits.scene.clone());
            }
            let backs = sides.behind.map(|behind| self.backs(&front, behind)).unwrap_or_default();
            if sides.has_back_pages() {
                pages.extend([front, Page { placings: backs, ..Page::back(sides.frame, imposition.duplex) }]);
            } else {
                front.placings.extend(backs);
                sides.mark_fold(&mut front, print);
                pages.push(front);
            }
        }
        Ok(pages)
    }

    /// Sets the credits at the foot of `area`, and gives what they leave of it.
    fn with_credits(&self, area: Rect) -> Option<(Rect, SetText)> {
        if self.credits.is_empty() {
            return Some((area, SetText::default()));
        }
        let flow = Flow::new(&self.print.theme).sized(6.0);
        let blocks = [Block::Columns(1), Block::paragraph(Vec::from_iter(self.credits.iter().copied()).join(" "))];
        let area = area - Insets::uniform_xy(0.5, 0.0);
        let height = flow.in_box(&blocks, area)?.bottom - area.y0 + 0.5;
        let text = flow.in_box(&blocks, Rect { y0: area.y1 - height, ..area })?;
        Some((Rect { y1: area.y1 - height - 5.0, ..area }, text))
    }

    fn front(&self, sheet: &PackedPage, sides: &Sides, guides: &mut Guides) -> Page {
        let mut page = Page { has_marks: true, ..Page::new(sides.frame) };
        for (spots, is_large) in [(&sheet.block, false), (&sheet.band, true)] {
            for &(piece, corner) in spots {
                let guide = guides.round(&self.pieces[piece].cut, is_large);
                page.placings.push(Placing::new(piece, Affine::translate(corner.to_vec2()), guide));
            }
        }
        guides.across(&mut page.scene, sheet.block.iter().map(|spot| spot.1));
        if let Some(diagram) = &sheet.diagram {
            diagram.draw(&mut page, self.print);
        }
        page
    }

    /// A back's outline is its front's, mirrored from left to right.
    fn backs(&self, front: &Page, behind: Affine) -> Vec<Placing> {
        let back = |front: &Placing| {
            let unmirror = Affine::translate((self.pieces[front.piece].size().width, 0.0)) * Affine::FLIP_X;
            Placing::new(self.pieces.len() / 2 + front.piece, behind * front.transform * unmirror, None)
        };
        front.placings.iter().filter(|placing| !placing.is_overview).map(back).collect()
    }
}
