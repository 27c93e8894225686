//! Puts the counters on pages, with their backs, guides and credits.

mod calibration;
mod diagram;
mod guides;
mod packing;
mod sides;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::guides::Guides;
use self::packing::{Packed, PackedPage, Packer};
use self::sides::Sides;
use super::face::{Face, Plates};
use super::roster::{Counter, STEM};
use super::settings::{Backs, Settings};
use crate::base::geometry::{Affine, Insets, Rect};
use crate::base::problem::{Result, counted};
use crate::layout::flow::{Block, Flow, SetText};
use crate::layout::print::Print;
use crate::layout::{Page, PageSide, Piece, Placing, Printing, check_page_count};

pub fn print<'a>(counters: &'a [Counter<'a>], settings: &'a Settings, print: &'a Print) -> Result<Printing<'a>> {
    if settings.calibrate {
        let pages = calibration::pages(settings, print)?;
        return Ok(Printing::new("a calibration sheet".into(), Vec::new(), pages));
    }
    let mut plates = Plates::default();
    let all = counters.iter().zip(1..);
    let mut pieces = print.selection.keep(side_of(all, Backs::None, &mut plates, print))?;
    let chosen: Vec<_> = pieces.iter().filter_map(|piece| piece.number).map(|id| (&counters[id - 1], id)).collect();
    if settings.backs != Backs::None {
        pieces.extend(side_of(chosen.iter().copied(), settings.backs, &mut plates, print));
    }

    let items = Packed::list(chosen.iter().map(|chosen| chosen.0));
    let credits: BTreeSet<&str> = pieces.iter().filter_map(|piece| piece.credit.as_deref()).collect();
    let press = Press { settings, print, pieces: &pieces, fronts: chosen.len(), credits };
    let pages = press.pages(&items)?;
    let with_backs = if settings.backs == Backs::None { "" } else { " with backs" };
    Ok(Printing::new(counted(items.len(), "counter") + with_backs, pieces, pages))
}

/// The fronts, or else the backs, of counters with these ids.
fn side_of<'a>(
    counters: impl Iterator<Item = (&'a Counter<'a>, usize)>,
    backs: Backs,
    plates: &mut Plates,
    print: &'a Print,
) -> Vec<Piece<'a>> {
    let mut faces = std::collections::HashMap::new();
    let piece = |(counter, id): (&'a Counter<'a>, usize)| {
        let make = || Arc::new(plates.face(counter.plan, backs, print));
        let face: Arc<Face> = faces.entry(std::ptr::from_ref(counter.plan)).or_insert_with(make).clone();
        let mut piece = Piece::numbered(STEM, id, face.blank.cut.clone(), move || face.draw(counter.number));
        piece.credit = counter.plan.design.artwork().and_then(|art| art.credit.clone());
        if backs != Backs::None {
            piece.id.push_str("-back");
        }
        piece
    };
    counters.map(piece).collect()
}

struct Press<'a> {
    settings: &'a Settings,
    print: &'a Print,
    /// The fronts, then any backs in the same order.
    pieces: &'a [Piece<'a>],
    fronts: usize,
    credits: BTreeSet<&'a str>,
}

impl Press<'_> {
    /// Uses the paper in the way that takes the fewest sheets.
    fn pages(&self, items: &[Packed]) -> Result<Vec<Page>> {
        let (settings, print) = (self.settings, self.print);
        let packed = Sides::ways(settings, print).into_iter().filter_map(|sides| {
            let (area, credits) = self.with_credits(sides.area)?;
            Some((Packer::new(area, settings, print).pack(items)?, sides, credits))
        });
        let Some((sheets, sides, credits)) = packed.min_by_key(|way| way.0.len()) else {
            let problem = print.problem("size", "a counter is too large for the paper");
            return Err(problem.hint("make `size` smaller or `paper` larger"));
        };
        check_page_count(sheets.len() * if sides.has_back_pages() { 2 } else { 1 }, print)?;
        let (mut pages, mut guides) = (Vec::new(), Guides::new(settings, print));
        for sheet in &sheets {
            let mut front = self.front(sheet, &sides, &mut guides);
            if front.placings.iter().any(|placing| self.pieces[placing.piece].credit.is_some()) {
                front.scene.append(credits.scene.clone());
            }
            let backs = sides.behind.map(|behind| self.backs(&front, behind)).unwrap_or_default();
            if sides.has_back_pages() {
                pages.extend([front, Page { side: PageSide::Back, placings: backs, ..Page::new(sides.frame) }]);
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
        let mut page = Page::new(sides.frame);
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
            Placing::new(self.fronts + front.piece, behind * front.transform * unmirror, None)
        };
        front.placings.iter().filter(|placing| !placing.is_overview).map(back).collect()
    }
}
