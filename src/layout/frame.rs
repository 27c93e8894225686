//! The ways in which a sheet of paper can be used: upright or turned, with the footer below or at the side.

use super::{Cut, Print};
use crate::base::geometry::{Insets, Rect, Size};

/// The footer, with the gap between it and the pieces.
const FOOTER_ROOM: f64 = 17.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub size: Size,
    /// Inside the margins.
    pub printable: Rect,
    /// What the footer leaves of that.
    pub area: Rect,
    pub has_side_footer: bool,
}

impl Frame {
    pub fn new(size: Size, margin: Insets, has_side_footer: bool) -> Self {
        let printable = size.to_rect() - margin;
        let (x1, y1) = if has_side_footer { (FOOTER_ROOM, 0.0) } else { (0.0, FOOTER_ROOM) };
        Self { size, printable, area: printable - Insets { x1, y1, ..Insets::ZERO }, has_side_footer }
    }
}

impl Print {
    /// The paper as it was given, with the footer below.
    pub fn frame(&self) -> Frame {
        Frame::new(self.paper, self.margin, false)
    }

    /// Every way to use the paper, the most usual first.
    pub fn frames(&self) -> [Frame; 4] {
        // Printers turn a page either way, so each side keeps any wide margin that may end up there.
        let Insets { x0, y0, x1, y1 } = self.margin;
        let (across, down) = (y0.max(y1), x0.max(x1));
        let margin = Insets { x0: x0.max(across), y0: y0.max(down), x1: x1.max(across), y1: y1.max(down) };
        let turned = Size::new(self.paper.height, self.paper.width);
        [
            self.frame(),
            Frame::new(self.paper, self.margin, true),
            Frame::new(turned, margin, false),
            Frame::new(turned, margin, true),
        ]
    }

    /// The largest scale at which something of `size` fits one page, with furniture that takes `room`.
    pub fn scale_to_fit(&self, size: Size, room: Insets) -> f64 {
        let scale = |frame: &Frame| {
            let space = frame.area - room - Insets::uniform(Cut::clearance(self));
            (space.width() / size.width).min(space.height() / size.height)
        };
        // The footer moves, or the page turns, only for a gain that shows.
        self.frames().iter().map(scale).fold(0.0, |best, scale| if scale > best * 1.04 { scale } else { best })
    }
}
