//! The footer of every page: what it is, how to make it again, and a ruler to check the printer's scale.

use super::{Audience, HAIRLINE, Page, Print};
use crate::base::geometry::{Affine, INCH, MM, Point, pose};
use crate::scene::text::direction::isolated;
use crate::scene::{Align, Path, Scene, Stroke, Type, shortened};

const TEXT: Type = Type::new(7.0);
const SMALL_TEXT: Type = Type::new(6.0);
/// The ruler with its labels.
const RULER_WIDTH: f64 = INCH + 23.0;
/// The ruler's line, above the margin.
const RULER_HEIGHT: f64 = 6.5;

/// `number` counts from 1.
pub fn footer(page: &Page, number: usize, count: usize, print: &Print) -> Scene {
    let printable = page.frame.printable;
    // It is drawn along the x axis, above it.
    let (length, place) = match page.frame.has_side_footer {
        true => (printable.height(), pose(Point::new(printable.x1, printable.y1), -std::f64::consts::FRAC_PI_2, 1.0)),
        false => (printable.width(), Affine::translate((printable.x0, printable.y1))),
    };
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
        scene.text(
            print.theme.fonts.fitted(&page.note, SMALL_TEXT, SMALL_TEXT.size, room),
            Point::new(0.5, -8.5),
            Align::Left,
            ink,
        );
    }
    scene.add(ruler(print), Affine::translate((length - RULER_WIDTH, -RULER_HEIGHT)));
    scene.transformed(place)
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
