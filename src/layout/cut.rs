//! A piece's cut outline, its bleed, and the guides for cutting along it.

use std::sync::Arc;

use super::{CutGuide, Placing, Print};
use crate::base::Colour;
use crate::base::geometry::{Corner, Point, Polygons, Size};
use crate::scene::{Path, Scene, Step, Stroke, Symbol};

pub const HAIRLINE: f64 = 0.3;
const SHORTEST_MARK: f64 = 4.0;
const LONGEST_MARK: f64 = 10.0;
const FLATNESS: f64 = 0.02;

pub struct Cut {
    /// Its box starts at the origin.
    pub outline: Arc<Path>,
    /// The outline grown by the bleed.
    pub bled: Arc<Path>,
    pub size: Size,
    pub region: Polygons,
}

impl Cut {
    /// `outline`'s box must start at the origin.
    pub fn new(outline: Path, print: &Print) -> Arc<Self> {
        let bounds = outline.bounds();
        debug_assert!(bounds.origin().distance(Point::ZERO) < 0.01, "an outline's box starts at {bounds:?}");
        let region = Polygons::from_curve(&outline.to_curve(), FLATNESS);
        let outline = Arc::new(outline);
        let grown = || Arc::new(Path::from(&region.grown(print.bleed, Corner::Sharp)));
        Arc::new(Self {
            bled: if print.bleed > 0.0 { grown() } else { outline.clone() },
            outline,
            size: bounds.size(),
            region,
        })
    }

    /// The room that bleed and guide take round a piece.
    pub fn clearance(print: &Print) -> f64 {
        match print.cut_guide {
            CutGuide::Marks => print.bleed + SHORTEST_MARK + 1.0,
            CutGuide::Line | CutGuide::None => Self::least_clearance(print),
        }
    }

    /// The same where room is short: marks then start on the bleed.
    pub(super) fn least_clearance(print: &Print) -> f64 {
        print.bleed.max(match print.cut_guide {
            CutGuide::Marks => SHORTEST_MARK + 2.0,
            CutGuide::Line => 2.0 * HAIRLINE,
            CutGuide::None => 0.0,
        })
    }

    /// The job's cut guide, reaching no further than `room` from the outline.
    pub fn guide(&self, print: &Print, room: f64) -> Option<Arc<Symbol>> {
        match print.cut_guide {
            CutGuide::None => None,
            CutGuide::Line => Some(self.hairline(print)),
            CutGuide::Marks => {
                let end = room.min(print.bleed + 1.0 + LONGEST_MARK) - HAIRLINE;
                let mut scene = Scene::new();
                let start = (print.bleed + 1.0).max(2.0).min(end - SHORTEST_MARK + HAIRLINE);
                scene.stroke(self.marks(start, end), pen(print));
                Some(Symbol::new(scene))
            }
        }
    }

    /// A line just outside the cut. On bleed it is dark and white in turn, to show on any colour.
    pub fn hairline(&self, print: &Print) -> Arc<Symbol> {
        let (path, mut scene) = (Path::from(&self.region.grown(HAIRLINE / 2.0, Corner::Sharp)), Scene::new());
        scene.stroke(path.clone(), pen(print));
        if print.bleed > 0.0 {
            scene.stroke(path, Stroke { colour: Colour::WHITE, ..pen(print) }.dashed(&[2.0, 2.0]));
        }
        Symbol::new(scene)
    }

    /// Each straight cut, carried on past both its corners. An irregular piece is marked by its box.
    fn marks(&self, start: f64, end: f64) -> Path {
        let corners = |path: &Path| -> Option<Vec<Point>> {
            let ends = path.steps().filter(|step| *step != Step::Close);
            ends.map(|step| if let Step::Move(point) | Step::Line(point) = step { Some(point) } else { None }).collect()
        };
        let simple = corners(&self.outline).filter(|corners| corners.len() <= 7);
        let mut corners = simple.or_else(|| corners(&self.size.to_rect().into())).unwrap_or_default();
        corners.extend(corners.first().copied());
        corners.dedup();
        let mut marks = Path::new();
        for (from, to) in corners.windows(2).flat_map(|edge| [(edge[0], edge[1]), (edge[1], edge[0])]) {
            let way = (to - from).normalize();
            marks.add_polyline(&[to + way * start, to + way * end]);
        }
        marks
    }

    /// The outline as it lies on a page, and of a spread piece only the part that the page shows.
    pub fn on_page(&self, placing: &Placing) -> Path {
        match placing.shown {
            Some(shown) => Path::from(&self.region.transformed(placing.transform).intersection(&Polygons::rect(shown))),
            None => self.outline.transformed(placing.transform),
        }
    }
}

fn pen(print: &Print) -> Stroke {
    Stroke::new(print.theme.quiet_ink(), HAIRLINE).sharp()
}
