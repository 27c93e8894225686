//! Where the fronts may lie on a page so that their backs, behind them, keep inside the margins too.

use super::{Duplex, Imposition};
use crate::base::geometry::{Affine, Point, Rect, Vec2};
use crate::layout::print::Print;
use crate::layout::{Frame, HAIRLINE, Page};
use crate::scene::{Path, Stroke};

/// Between a fold and the counters.
const FOLD_ROOM: f64 = 4.0;

pub struct Sides {
    pub frame: Frame,
    /// For the fronts.
    pub area: Rect,
    /// From a point of a front to the point of its back.
    pub behind: Option<Affine>,
    fold: Option<[Point; 2]>,
}

impl Sides {
    /// Every way to use the paper, the most usual first.
    pub fn ways(imposition: &Imposition, print: &Print) -> Vec<Self> {
        let frames = print.frames().into_iter();
        match (imposition.has_backs, imposition.duplex) {
            (false, _) => frames.map(|frame| Self { frame, area: frame.area, behind: None, fold: None }).collect(),
            (_, Duplex::Fold) => frames.flat_map(Self::folded).collect(),
            // The offset was read from a page that was not turned.
            _ => frames
                .filter(|frame| imposition.offset == Vec2::ZERO || frame.size == print.paper)
                .map(|frame| Self::two_sided(frame, imposition))
                .collect(),
        }
    }

    fn two_sided(frame: Frame, imposition: &Imposition) -> Self {
        let is_upright = frame.size.width <= frame.size.height;
        let turns_like_a_book = is_upright == (imposition.duplex == Duplex::LongEdge);
        let behind = Affine::translate(imposition.offset) * mirror(frame.size.to_rect().center(), turns_like_a_book);
        let area = frame.area.intersect(behind.inverse().transform_rect_bbox(frame.area));
        Self { frame, area, behind: Some(behind), fold: None }
    }

    fn folded(frame: Frame) -> [Self; 2] {
        let (all, Point { x, y }) = (frame.area, frame.area.center());
        let way = |area, fold: [(f64, f64); 2], is_upright| {
            let behind = Some(mirror(all.center(), is_upright));
            Self { frame, area, behind, fold: Some(fold.map(Point::from)) }
        };
        [
            way(Rect { x1: x - FOLD_ROOM, ..all }, [(x, all.y0), (x, all.y1)], true),
            way(Rect { y1: y - FOLD_ROOM, ..all }, [(all.x0, y), (all.x1, y)], false),
        ]
    }

    pub fn has_back_pages(&self) -> bool {
        self.behind.is_some() && self.fold.is_none()
    }

    pub fn mark_fold(&self, page: &mut Page, print: &Print) {
        let Some(fold) = self.fold else { return };
        let pen = Stroke::new(print.theme.quiet_ink(), 1.5 * HAIRLINE).sharp().dashed(&[7.0, 2.5, 1.0, 2.5]);
        page.scene.stroke(Path::polyline(&fold), pen);
        page.note = "fold on the broken line, glue, then cut".into();
    }
}

/// In a line through `centre`, which is upright or level.
fn mirror(centre: Point, is_upright: bool) -> Affine {
    let flip = if is_upright { Affine::FLIP_X } else { Affine::FLIP_Y };
    Affine::translate(centre.to_vec2()) * flip * Affine::translate(-centre.to_vec2())
}
