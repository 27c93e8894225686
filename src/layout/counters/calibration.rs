//! The sheet from which a printer's drift is read: a cross on the front, and behind it two rulers.

use super::{Duplex, Imposition};
use crate::base::geometry::{MM, Point, Rect, Vec2};
use crate::base::{Colour, Result};
use crate::layout::flow::{Block, Flow, Prose};
use crate::layout::print::Print;
use crate::layout::{HAIRLINE, Page};
use crate::scene::{Align, Path, Scene, Stroke, Type};

/// The rulers reach this far each way.
pub const LARGEST_OFFSET: f64 = 12.0 * MM;
/// From the middle of the page to each ruler.
const RULER_AT: f64 = 16.0 * MM;
const ARM: f64 = RULER_AT + 4.0 * MM;
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

pub fn calibration_pages(imposition: &Imposition, print: &Print) -> Result<Vec<Page>> {
    let frame = print.frame();
    // Whichever way the sheet is turned, its middle lies behind its middle.
    let middle = frame.size.to_rect().center();
    let (mut front, mut back) = (Page::new(frame), Page::back(frame, imposition.duplex));

    let mut cross = Path::new();
    [RIGHT, DOWN].iter().for_each(|&way| cross.add_polyline(&[middle - way * ARM, middle + way * ARM]));
    front.scene.stroke(cross, Stroke::new(Colour::BLACK, 0.7).sharp());
    ruler(&mut back.scene, middle - DOWN * RULER_AT, RIGHT, "right", print);
    ruler(&mut back.scene, middle - RIGHT * RULER_AT, DOWN, "down", print);
    back.scene.stroke(Path::circle(middle + imposition.offset, MM), Stroke::new(Colour::BLACK, HAIRLINE));

    let edge = if imposition.duplex == Duplex::LongEdge { "long" } else { "short" };
    let printing = format!(
        "Print this sheet on both sides, at actual size, turned over its {edge} edge, just as you will print the \
         counters. Then hold it up to a light with the rulers facing you."
    );
    let reading = "Read where the cross on the other side meets each ruler. If that is 1.5 right and −2 down, write \
                   offset: [1.5mm, -2mm] in your settings, and remove calibrate. The ring shows the offset that you \
                   have now: it is right when the cross lies in the ring.";
    // Words on one side would show through those on the other, so the back's go below.
    let flow = Flow::new(&print.theme);
    let (area, reach) = (flow.area(frame), ARM + 12.0 * MM);
    let narrow = area.intersect(Rect::from_center_size(middle, (330.0, 2.0 * (reach + 90.0))));
    for (page, heading, words, area) in [
        (&mut front, "Lining up the backs. ", printing.as_str(), Rect { y1: middle.y - ARM, ..narrow }),
        (&mut back, "Reading the offset. ", reading, Rect { y0: middle.y + ARM + 8.0, ..narrow }),
    ] {
        let blocks = [Block::Columns(1), Block::paragraph(Prose::new().bold(heading).plain(words))];
        let too_small =
            || print.problem("calibrate", "the calibration sheet does not fit the paper").hint("use a5 or larger");
        page.scene.append(flow.in_box(&blocks, area).ok_or_else(too_small)?.scene);
    }
    Ok(vec![front, back])
}

/// Millimetres along `way`, with its ticks and numbers on the side away from the middle of the page.
fn ruler(scene: &mut Scene, zero: Point, way: Vec2, name: &str, print: &Print) {
    let (out, most, mut ticks) = (-Vec2::new(way.y, way.x), (LARGEST_OFFSET / MM).round() as i32, Path::new());
    let mut write = |text: &str, at: Point, style: Type| {
        let align = if way == DOWN { Align::Right } else { Align::Centre };
        let line = print.theme.fonts.line(text, style);
        let lift = if way == DOWN { line.cap_height() / 2.0 } else { 0.0 };
        scene.text(line, at + DOWN * lift, align, Colour::BLACK);
    };
    for step in -most..=most {
        let at = zero + way * f64::from(step) * MM;
        ticks.add_polyline(&[at, at + out * if step % 5 == 0 { 10.0 } else { 6.0 }]);
        if step % 5 == 0 {
            write(&step.to_string().replace('-', "−"), at + out * 13.0, Type::new(7.0));
        }
    }
    write(&format!("mm {name}"), zero + out * if way == DOWN { 26.0 } else { 24.0 }, Type::new(8.0).italic());
    scene.stroke(ticks, Stroke::new(Colour::BLACK, HAIRLINE).sharp());
}
