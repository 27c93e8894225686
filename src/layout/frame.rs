//! The ways in which a sheet of paper can be used: upright or turned, and with the footer along one edge or another.

use super::{Cut, Print};
use crate::base::geometry::{INCH, Insets, Point, Rect, Size};

/// The footer, with the gap between it and the pieces.
const FOOTER_ROOM: f64 = 17.0;
const FOOTER_HEIGHT: f64 = 12.5;
/// Many inkjets let go of a sheet this far from its end, and print no more.
const LAST_STRETCH: f64 = 0.5 * INCH + 0.5;
/// A card that is narrower than this cannot spare that.
const NARROWEST_SHEET: f64 = 5.0 * INCH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub size: Size,
    /// Inside the margins.
    pub printable: Rect,
    /// What the footer leaves of that.
    pub area: Rect,
    /// The line on which the footer stands, from its start to its end.
    pub footer: [Point; 2],
}

/// A page that lies one way.
#[derive(Clone, Copy)]
struct Sheet {
    size: Size,
    printable: Rect,
    /// What any printer reaches of that. Printers turn a wide page either way, so it may end at either side.
    sure: Rect,
}

impl Sheet {
    fn new(size: Size, margin: Insets) -> Self {
        let (printable, last) =
            (size.to_rect() - margin, if size.min_side() < NARROWEST_SHEET { 0.0 } else { LAST_STRETCH });
        let ends =
            if size.width > size.height { Insets::uniform_xy(last, 0.0) } else { Insets { y1: last, ..Insets::ZERO } };
        Self { size, printable, sure: printable.intersect(size.to_rect() - ends) }
    }

    fn frame(self, area: Rect, footer: [(f64, f64); 2]) -> Frame {
        Frame { size: self.size, printable: self.printable, area, footer: footer.map(Point::from) }
    }

    fn footer_below(self) -> Frame {
        let Rect { x0, x1, y1, .. } = self.sure;
        self.frame(Rect { y1: y1 - FOOTER_ROOM, ..self.printable }, [(x0, y1), (x1, y1)])
    }

    /// With all the height that a footer leaves: it goes to the head of the page if the foot may not print.
    fn tallest(self) -> Frame {
        let Rect { x0, y0, x1, y1 } = self.sure;
        if y1 == self.printable.y1 {
            return self.footer_below();
        }
        self.frame(Rect { y0: y0 + FOOTER_ROOM, ..self.printable }, [x0, x1].map(|x| (x, y0 + FOOTER_HEIGHT)))
    }

    /// The footer reads upwards at `right`, and the pieces end at `bottom`.
    fn footer_beside(self, right: f64, bottom: f64) -> Frame {
        let area = Rect { x1: right - FOOTER_ROOM, y1: bottom, ..self.printable };
        self.frame(area, [(right, self.sure.y1), (right, self.sure.y0)])
    }

    /// Those that keep the pieces out of the last stretch too.
    fn cautious(self) -> [Frame; 2] {
        let bottom = self.sure.y1.max(self.printable.y1 - FOOTER_ROOM);
        [self.footer_below(), self.footer_beside(self.sure.x1, bottom)]
    }

    fn fullest(self) -> [Frame; 2] {
        [self.tallest(), self.footer_beside(self.printable.x1, self.printable.y1)]
    }
}

impl Print {
    fn sheets(&self) -> [Sheet; 2] {
        // Printers turn a page either way, so each side keeps any wide margin that may end up there.
        let Insets { x0, y0, x1, y1 } = self.margin;
        let (across, down) = (y0.max(y1), x0.max(x1));
        let margin = Insets { x0: x0.max(across), y0: y0.max(down), x1: x1.max(across), y1: y1.max(down) };
        [Sheet::new(self.paper, self.margin), Sheet::new(Size::new(self.paper.height, self.paper.width), margin)]
    }

    /// The paper as it was given, with the footer below.
    pub fn frame(&self) -> Frame {
        self.sheets()[0].footer_below()
    }

    /// The same for other paper.
    pub fn frame_of(&self, paper: Size) -> Frame {
        Sheet::new(paper, self.margin).footer_below()
    }

    /// Every way to use the paper, the most usual first.
    pub fn frames(&self) -> [Frame; 8] {
        let ways = self.sheets().map(|sheet| [sheet.cautious(), sheet.fullest()]);
        std::array::from_fn(|index| ways.as_flattened().as_flattened()[index])
    }

    /// Those of them that hold most, by which things are sized to the page. Stored maps depend on their areas.
    pub fn fullest_frames(&self) -> [Frame; 4] {
        let [[tallest, widest], [turned_tallest, turned_widest]] = self.sheets().map(Sheet::fullest);
        [tallest, widest, turned_tallest, turned_widest]
    }

    /// The largest scale at which something of `size` fits one page, with furniture that takes `room`.
    pub fn scale_to_fit(&self, size: Size, room: Insets) -> f64 {
        let scale = |frame: &Frame| {
            let space = frame.area - room - Insets::uniform(Cut::clearance(self));
            (space.width() / size.width).min(space.height() / size.height)
        };
        // The footer moves, or the page turns, only for a gain that shows.
        self.fullest_frames().iter().map(scale).fold(0.0, |best, scale| if scale > best * 1.04 { scale } else { best })
    }
}
