//! Pages of half the paper's size, laid two to a side so that the sheets fold into a booklet.

use std::f64::consts::FRAC_PI_2;

use super::compose::footer;
use super::counters::Duplex;
use super::{Audience, Page, PageSide, Placing, Print, Printing};
use crate::base::geometry::{Affine, Point, Size, pose};
use crate::scene::Anchor;
use crate::settings::{Key, keys};

keys! {
    /// Prints two pages to a side, in the order for folding and stapling. Print on both sides, flipping on the short edge.
    pub BOOKLET: bool = Key::flag("booklet").usually("false").print_only().labelled("Fold and staple");
}

/// A page of a booklet that is folded from this paper.
pub fn half(paper: Size) -> Size {
    Size::new(paper.max_side() / 2.0, paper.min_side())
}

/// The players' pages are not bound, so they keep their order.
pub fn impose(printing: &mut Printing, print: &Print) {
    let count = printing.pages.len().next_multiple_of(4);
    let bound =
        (0..count / 2).map(|side| if side % 2 == 0 { [count - 1 - side, side] } else { [side, count - 1 - side] });
    printing.pages = sides(&printing.pages, bound, print);
    printing
        .pages
        .iter_mut()
        .skip(1)
        .step_by(2)
        .for_each(|page| (page.side, page.duplex) = (PageSide::Back, Some(Duplex::ShortEdge)));
    let loose = (0..printing.handout.len()).step_by(2).map(|left| [left, left + 1]);
    (printing.handout, printing.preview) = (sides(&printing.handout, loose, print), 0);
}

/// Each pair is the left page and the right. One past the end is blank.
fn sides(pages: &[Page], pairs: impl Iterator<Item = [usize; 2]>, print: &Print) -> Vec<Page> {
    let (leaf, audience) = (print.paper, pages.first().map_or(Audience::Referee, |page| page.audience));
    let frame = print.frame_of(Size::new(2.0 * leaf.width, leaf.height));
    let side = |pair: [usize; 2]| {
        let mut side = Page { audience, has_footer: false, ..Page::new(frame) };
        for (index, left) in pair.into_iter().zip([0.0, leaf.width]) {
            let Some(page) = pages.get(index) else { continue };
            let upright = match page.frame.size == leaf {
                true => Affine::IDENTITY,
                false => pose(Point::new(0.0, leaf.height), -FRAC_PI_2, 1.0),
            };
            let onto = Affine::translate((left, 0.0)) * upright;
            side.placings.extend(page.placings.iter().map(|placing| Placing {
                transform: onto * placing.transform,
                shown: placing.shown.map(|shown| onto.transform_rect_bbox(shown)),
                ..placing.clone()
            }));
            side.anchors.extend(page.anchors.iter().map(|anchor| Anchor { at: onto * anchor.at, ..anchor.clone() }));
            side.scene.add(page.scene.clone(), onto);
            side.scene.add(footer(page, index + 1, pages.len(), print), onto);
        }
        side
    };
    pairs.map(side).collect()
}
