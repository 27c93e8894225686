//! Paints a stack of parts in each style.

use kurbo::{PathEl, Shape as _};

use super::shade::{self, Lighting, Solid};
use crate::art::sheet::Part;
use crate::base::Colour;
use crate::base::geometry::{BezPath, Corner, Point, Polygons, line};
use crate::scene::theme::figures::{FINISH, Finish, Shades};
use crate::scene::theme::paper::SHOWS_DETAIL;
use crate::scene::{Path, Scene, Stroke, Theme};

/// Line weights: round the whole figure, round its head, round each part, and round patches and along details.
const BOLD: f64 = 1.6;
const RAISED: f64 = 1.25;
const EDGE: f64 = 0.75;
const FINE: f64 = 0.5;
/// The widest point of a detail stroke.
const BRUSH: f64 = 0.95;
/// How far ink lies outside a figure's shapes.
pub const BOLD_REACH: f64 = BOLD - EDGE / 2.0;
/// No crayon fills a smaller area.
const LEAST_CELL: f64 = 14.0;
/// Away from the face, a colouring page leaves out smaller patches and shorter strokes.
const LEAST_PATCH: f64 = 45.0;
const LEAST_STROKE: f64 = 22.0;
/// The broadest mark that is solid on a colouring page, such as a pupil.
const BROADEST_INK: f64 = 4.2;

pub fn paint(parts: &[Part], theme: &Theme, side: Colour) -> Scene {
    let (mut solids, finish) = (Solid::stack(parts), theme.of(FINISH));
    if !theme.of(SHOWS_DETAIL) {
        solids.retain(|solid| {
            !solid.part.has("detail") && (solid.part.has("raised") || area_of(solid.part) >= 1.5 * LEAST_CELL)
        });
    }
    let regions: Vec<Polygons> = match finish {
        Finish::Massed => solids.iter().map(|solid| shade::region(solid.part)).collect(),
        Finish::Shaded | Finish::Flat | Finish::Empty => Vec::new(),
    };
    let mut painter = Painter { scene: Scene::new(), theme, side };
    let ground = solids.iter().take_while(|solid| solid.part.has("ground")).count();
    let is_raised = |solid: &Solid| solid.part.has("raised");
    for (index, solid) in solids.iter().enumerate() {
        if index == ground {
            painter.silhouette(solids[ground..].iter(), if finish == Finish::Empty { RAISED } else { BOLD });
        } else if is_raised(solid) && !solids[..index].last().is_some_and(is_raised) {
            // A black part has a keyline, which a heavier line would cover.
            let run = solids[index..].iter().take_while(|solid| is_raised(solid));
            painter.silhouette(run.filter(|solid| finish != Finish::Massed || !is_black(solid.part)), RAISED);
        }
        match finish {
            Finish::Shaded if shade::is_worth_shading(solid.part) => {
                painter.shaded(solid, &Lighting::of(&solids[index..]));
            }
            Finish::Shaded | Finish::Flat => painter.flat(solid),
            Finish::Massed => painter.massed(&solids[index..], &regions[index..]),
            Finish::Empty => painter.empty(solid),
        }
    }
    painter.scene
}

struct Painter<'a> {
    scene: Scene,
    theme: &'a Theme,
    side: Colour,
}

impl Painter<'_> {
    /// The parts will cover all of this line but what lies outside them all.
    fn silhouette<'a>(&mut self, solids: impl Iterator<Item = &'a Solid<'a>>, weight: f64) {
        let all: Path = solids.map(|solid| Path::from(&solid.part.path)).collect();
        self.scene.stroke(all, self.pen(2.0 * weight - EDGE));
    }

    fn shaded(&mut self, solid: &Solid, lighting: &Lighting) {
        let shades = self.shades(solid.part);
        self.scene.fill(&solid.part.path, shades.shade);
        self.scene.fill(&lighting.base, shades.base);
        self.scene.fill(&lighting.light, shades.light);
        for detail in solid.details {
            if detail.role() == "fold" {
                self.scene.fill(&detail.path, shades.shade);
            } else if detail.has("patch") && shade::is_worth_shading(detail) {
                let shades = self.shades(detail);
                self.scene.fill(&detail.path, shades.shade);
                self.scene.fill(&lighting.base_of(detail), shades.base);
            } else if detail.has("patch") {
                self.scene.fill(&detail.path, self.shades(detail).base);
            }
        }
        self.ink(solid, self.theme.ink());
    }

    fn flat(&mut self, solid: &Solid) {
        for part in std::iter::once(solid.part).chain(patches(solid)) {
            self.scene.fill(&part.path, self.shades(part).base);
        }
        self.ink(solid, self.theme.ink());
    }

    /// Paints the first of `solids`, which the others lie on.
    fn massed(&mut self, solids: &[Solid], regions: &[Polygons]) {
        let fill = |part: &Part| if is_black(part) { Colour::BLACK } else { Colour::WHITE };
        let solid = &solids[0];
        self.scene.fill(&solid.part.path, fill(solid.part));
        for patch in patches(solid).filter(|patch| !patch.has("tint")) {
            if is_black(patch) || is_black(solid.part) || patch.path.area().abs() < LEAST_CELL {
                self.scene.fill(&patch.path, fill(patch));
            } else {
                self.scene.fill_and_stroke(&patch.path, Colour::WHITE, self.pen(FINE));
            }
        }
        if !is_black(solid.part) {
            let folds = solid.details.iter().filter(|detail| detail.role() == "fold");
            folds.for_each(|fold| self.scene.fill(&fold.path, Colour::BLACK));
            return self.ink(solid, Colour::BLACK);
        }
        // A white keyline keeps black on black from being one blob.
        let touches = |other: &Solid| is_black(other.part) && other.bounds.overlaps(solid.bounds);
        let above = solids.iter().zip(regions).skip(1).filter(|(other, _)| touches(other)).map(|(_, region)| region);
        let keyline = Polygons::union_all(above).grown(EDGE / 2.0 + 0.7, Corner::Sharp).intersection(&regions[0]);
        self.scene.fill(&keyline, Colour::WHITE);
        self.ink(solid, Colour::WHITE);
    }

    fn empty(&mut self, solid: &Solid) {
        self.scene.fill(&solid.part.path, Colour::WHITE);
        for detail in solid.details.iter().filter(|detail| !detail.has("detail") && !detail.has("tint")) {
            let is_face = detail.has("raised");
            let least = if is_face || detail.role() == "ink" { LEAST_CELL } else { LEAST_PATCH };
            let is_cell = detail.has("patch") && area_of(detail) >= least;
            let pieces = |is_kept: &dyn Fn(&BezPath) -> bool| -> Path {
                pieces_of(&detail.path).filter(is_kept).map(|piece| Path::from(&piece)).collect()
            };
            match detail.role() {
                "cord" => self.scene.stroke(&detail.path, self.pen(FINE)),
                "line" => {
                    let least = if is_face { LEAST_STROKE / 3.0 } else { LEAST_STROKE };
                    self.scene.stroke(pieces(&|piece| piece.perimeter(0.5) >= least), self.pen(EDGE));
                }
                role if is_cell && !is_face && role != "ink" => {
                    let large = pieces(&|piece| piece.area().abs() >= LEAST_CELL);
                    self.scene.fill_and_stroke(large, Colour::WHITE, self.pen(EDGE));
                }
                "ink" if is_cell => self.empty_ink(detail),
                _ if is_cell => self.scene.fill_and_stroke(&detail.path, Colour::WHITE, self.pen(EDGE)),
                "ink" => self.scene.fill(&detail.path, Colour::BLACK),
                _ if detail.has("patch") => self.scene.fill(&detail.path, Colour::WHITE),
                _ => {}
            }
        }
        self.scene.stroke(&solid.part.path, self.pen(EDGE));
    }

    /// An eye that was left hollow would stare, so it has a pupil.
    fn empty_ink(&mut self, detail: &Part) {
        for piece in pieces_of(&detail.path) {
            let bounds = piece.bounding_box();
            if bounds.size().min_side() <= BROADEST_INK {
                self.scene.fill(&piece, Colour::BLACK);
                continue;
            }
            self.scene.fill_and_stroke(&piece, Colour::WHITE, self.pen(EDGE));
            if detail.has("awake") && bounds.width() < 1.7 * bounds.height() {
                self.scene.fill(Path::circle(bounds.center(), BROADEST_INK / 2.0), Colour::BLACK);
            }
        }
    }

    /// Detail strokes in `colour`, then the line round the part, then cords, which may leave it.
    fn ink(&mut self, solid: &Solid, colour: Colour) {
        let (mut strokes, mut edges) = (Path::new(), Path::from(&solid.part.path));
        for detail in solid.details {
            match detail.role() {
                "line" => add_brush_strokes(&mut strokes, detail),
                "cord" => edges.append(&Path::from(&detail.path)),
                _ => {}
            }
        }
        self.scene.fill(strokes, colour);
        self.scene.stroke(edges, self.pen(EDGE));
    }

    fn shades(&self, part: &Part) -> Shades {
        Shades::of(part.role(), self.theme, self.side)
    }

    fn pen(&self, width: f64) -> Stroke {
        Stroke::new(self.theme.ink(), width)
    }
}

fn pieces_of(path: &BezPath) -> impl Iterator<Item = BezPath> {
    let pieces = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    pieces.map(|piece| BezPath::from_vec(piece.to_vec()))
}

/// Of all its pieces, which would cancel out where one is another's mirror image.
fn area_of(part: &Part) -> f64 {
    pieces_of(&part.path).map(|piece| piece.area().abs()).sum()
}

fn is_black(part: &Part) -> bool {
    part.has("black") || part.role() == "ink"
}

fn patches<'a>(solid: &Solid<'a>) -> impl Iterator<Item = &'a Part> {
    solid.details.iter().filter(|detail| detail.has("patch"))
}

/// Strokes that swell and end in points. Moving the control points aside keeps each one a few curves.
fn add_brush_strokes(strokes: &mut Path, lines: &Part) {
    let curves: Vec<_> = lines.path.segments().map(|segment| segment.to_cubic()).collect();
    for run in curves.chunk_by(|curve, next| curve.p3 == next.p0) {
        let rest = run.iter().flat_map(|curve| [curve.p1, curve.p2, curve.p3]);
        let controls: Vec<Point> = std::iter::once(run[0].p0).chain(rest).collect();
        let swell = if run.len() == 1 { BRUSH * 2.0 / 3.0 } else { BRUSH / 2.0 };
        let reach = |index| if index == 0 || index == controls.len() - 1 { FINE / 4.0 } else { swell };
        let outline = line::band(&controls, reach);
        let (out, back) = outline.split_at(controls.len());
        strokes.move_to(out[0]);
        out[1..].chunks_exact(3).for_each(|curve| strokes.curve_to(curve[0], curve[1], curve[2]));
        strokes.line_to(back[0]);
        back[1..].chunks_exact(3).for_each(|curve| strokes.curve_to(curve[0], curve[1], curve[2]));
        strokes.close();
    }
}
