//! Puts a page together from its drawn pieces, guides, furniture and footer.

use crate::base::Colour;
use crate::base::geometry::{Affine, INCH, MM, Point};
use crate::layout::{Audience, Frame, HAIRLINE, Page, Piece, Placing, Print, Printing};
use crate::scene::text::direction::isolated;
use crate::scene::theme::paper::{CUT_FILE_MARKS, CUT_FILE_PAGE};
use crate::scene::{Align, Group, Path, Scene, Shape, Stroke, Type, shortened};

/// The page at `index` among the `pages` of one file. `drawn` gives the scene of each piece on it, if that is at hand.
pub fn compose<'s>(
    printing: &Printing,
    pages: &[Page],
    index: usize,
    drawn: impl Fn(usize) -> Option<&'s Scene>,
    print: &Print,
) -> Scene {
    let page = &pages[index];
    let (mut pieces, mut guides, mut labels) = (Scene::new(), Scene::new(), Scene::new());
    for placing in &page.placings {
        let piece = &printing.pieces[placing.piece];
        let window = placing.shown.map(|shown| placing.transform.inverse().transform_rect_bbox(shown));
        let scene = match (drawn(placing.piece), piece.overview().filter(|_| placing.is_overview), window) {
            (_, Some(overview), _) => overview(),
            (Some(art), _, window) => window.map_or_else(|| art.clone(), |window| art.within(window)),
            (None, _, Some(window)) => piece.draw_window(window),
            (None, _, None) => (piece.draw)(),
        };
        let mut placed = Scene::new();
        let clip = if placing.is_overview { &piece.cut.outline } else { &piece.cut.bled };
        placed.group(Group { scene, transform: placing.transform, clip: Some(clip.clone()), layer: None });
        show(&mut pieces, placed, placing);
        if let Some(symbol) = &placing.guide {
            let mut guide = Scene::new();
            guide.place(symbol, placing.transform);
            show(&mut guides, guide, placing);
        }
        labels.add(furniture(piece, placing), placing.transform);
    }
    labels.append(page.scene.clone());
    labels.append(printing.sets_page.as_ref().map(|set| set(index)).unwrap_or_default());

    let mut scene = Scene::new();
    scene.layer("pieces", pieces);
    scene.layer("guides", guides);
    scene.layer("labels", labels);
    if page.has_footer {
        scene.layer("footer", footer(page, index + 1, pages.len(), print));
    }
    scene
}

fn show(layer: &mut Scene, scene: Scene, placing: &Placing) {
    match placing.shown {
        Some(shown) => layer.clipped(scene, shown),
        None => layer.append(scene),
    }
}

fn furniture(piece: &Piece, placing: &Placing) -> Scene {
    let Some(furniture) = piece.furniture.as_ref().filter(|_| !placing.is_overview) else { return Scene::new() };
    let (whole, to_piece): (_, Affine) = (piece.size().to_rect(), placing.transform.inverse());
    (furniture.draw)(placing.shown.map_or(whole, |shown| to_piece.transform_rect_bbox(shown).intersect(whole)))
}

const TEXT: Type = Type::new(7.0);
const SMALL_TEXT: Type = Type::new(6.0);
/// The ruler with its labels.
const RULER_WIDTH: f64 = INCH + 23.0;
/// The ruler's line, above the margin.
const RULER_HEIGHT: f64 = 6.5;
/// What a mark takes at each end of the footer.
const MARK_ROOM: f64 = 10.5;

/// What the page is, how to make it again, and a ruler to check the printer's scale. `number` counts from 1.
pub(super) fn footer(page: &Page, number: usize, count: usize, print: &Print) -> Scene {
    let [start, end] = page.frame.footer;
    let indent = if page.has_marks { MARK_ROOM } else { 0.0 };
    // It is drawn along the x axis, above it.
    let (length, way) = (start.distance(end) - 2.0 * indent, (end - start).normalize());
    let place = Affine::new([way.x, way.y, -way.y, way.x, start.x, start.y]) * Affine::translate((indent, 0.0));
    let mut scene = Scene::new();
    let (ink, room) = (print.theme.quiet_ink(), length - RULER_WIDTH - 6.0);
    let pages = format!("page {number} of {count}");
    let credits = |title: &str, seed: &str| match page.audience {
        Audience::Referee => format!("{} · seed {} · {pages}", isolated(title), isolated(seed)),
        Audience::Table | Audience::Players => format!("{} · {pages}", isolated(title)),
    };
    let whole = credits(print.title_or_name(), &print.seed);
    let one_line =
        print.theme.fonts.line(&if page.note.is_empty() { whole } else { format!("{whole} · {}", page.note) }, TEXT);
    if one_line.width <= room {
        scene.text(one_line, Point::new(0.5, -4.0), Align::Left, ink);
    } else {
        let cut_both = |most| credits(&shortened(print.title_or_name(), most), &shortened(&print.seed, most));
        scene.text(print.theme.fonts.longest(cut_both, SMALL_TEXT, room), Point::new(0.5, -2.0), Align::Left, ink);
        let note = print.theme.fonts.fitted(&page.note, SMALL_TEXT, SMALL_TEXT.size, room);
        scene.text(note, Point::new(0.5, -8.5), Align::Left, ink);
    }
    scene.add(ruler(print), Affine::translate((length - RULER_WIDTH, -RULER_HEIGHT)));
    let mut scene = scene.transformed(place);
    if page.has_marks {
        scene.stroke(marks(page.frame), Stroke::new(print.theme.ink(), HAIRLINE).sharp());
    }
    scene
}

/// A cross at each end of the footer, by which a cutting machine's lines are laid on the print.
fn marks(frame: Frame) -> Path {
    let ([start, end], arm) = (frame.footer, MARK_ROOM / 3.0);
    let way = (end - start).normalize();
    let centres = [start + way * (arm + 0.5), end - way * (arm + 0.5)].map(|at| at - way.turn_90() * RULER_HEIGHT);
    Path::polylines(centres.into_iter().flat_map(|at| [way, way.turn_90()].map(|way| [at - way * arm, at + way * arm])))
}

/// What a cutting machine needs of a page. Such programs crop a file to its lines, so the page's edge is one of them.
/// They also sort lines by colour, so that only the outlines need be cut.
pub fn cut_lines(printing: &Printing, page: &Page) -> Scene {
    let (mut lines, mut scene, pen) = (Scene::new(), Scene::new(), |ink| Stroke::new(ink, 0.25).sharp());
    // A spread piece's outline is cut to its sheet, as the machine would follow it off the paper.
    for placing in page.placings.iter().filter(|placing| !placing.is_overview) {
        lines.stroke(printing.pieces[placing.piece].cut.on_page(placing), pen(Colour::BLACK));
    }
    scene.layer("page", Shape::stroked(page.frame.size.to_rect(), pen(CUT_FILE_PAGE)).into());
    if page.has_marks {
        scene.layer("marks", Shape::stroked(marks(page.frame), pen(CUT_FILE_MARKS)).into());
    }
    scene.layer("cut", lines);
    scene
}

/// Quarter inches above a line, and 5 mm steps below it.
fn ruler(print: &Print) -> Scene {
    let mut ticks = Path::polyline(&[Point::ZERO, Point::new(INCH, 0.0)]);
    for (steps, step, way) in [(4, INCH / 4.0, -1.0), (5, 5.0 * MM, 1.0)] {
        for index in 0..=steps {
            let (x, height) = (f64::from(index) * step, if index % steps == 0 { 4.5 } else { 2.0 });
            ticks.add_polyline(&[Point::new(x, 0.0), Point::new(x, way * height)]);
        }
    }
    let (mut scene, ink) = (Scene::new(), print.theme.quiet_ink());
    scene.stroke(ticks, Stroke::new(ink, HAIRLINE).sharp());
    for (label, baseline) in [("1 in", -1.2), ("25 mm", 5.2)] {
        scene.text(print.theme.fonts.line(label, SMALL_TEXT), Point::new(INCH + 3.0, baseline), Align::Left, ink);
    }
    scene
}
