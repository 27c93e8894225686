//! Which way is north: a small needle, and a rose for where a map has rock to spare. Both are drawn in points.

use std::f64::consts::FRAC_PI_4;

use crate::art::dungeon::Ink;
use crate::base::Colour;
use crate::base::geometry::{Point, Rect, pose};
use crate::model::plan::{Plan, Square, Stuff};
use crate::scene::{Align, Path, Scene, Stroke, Theme, Type};

/// What a rose leaves between itself and any floor, in cells.
const CLEARANCE: f64 = 2.2;
/// Its radius, in points.
const RADII: std::ops::Range<f64> = 24.0..34.0;

/// One point, lit on one side.
fn point(scene: &mut Scene, middle: Point, turn: f64, [length, width]: [f64; 2], dark: Colour, ink: Colour) {
    for (side, colour) in [(-1.0, Colour::WHITE), (1.0, dark)] {
        let corners = [(0.0, 0.0), (side * width, -width), (0.0, -length)].map(Point::from);
        let half = Path::polygon(&corners).transformed(pose(middle, turn, 1.0));
        scene.fill_and_stroke(half, colour, Stroke::new(ink, 0.6));
    }
}

fn dark(ink: &Ink) -> Colour {
    if ink.is_tinted() { ink.theme.accent() } else { ink.tone(Stuff::Solid) }
}

/// 20 points high, with its letter beside it.
pub fn needle(middle: Point, ink: &Ink, theme: &Theme) -> Scene {
    let mut scene = Scene::new();
    for (side, colour) in [(-1.0, Colour::WHITE), (1.0, dark(ink))] {
        let corners = [(0.0, 5.5), (side * 4.5, 10.0), (0.0, -10.0)].map(|corner| middle + corner);
        scene.fill_and_stroke(Path::polygon(&corners), colour, Stroke::new(theme.ink(), 0.6));
    }
    scene.text_mid(theme.fonts.line("N", Type::new(9.0).bold()), middle + (7.0, -5.0), Align::Centre, theme.ink());
    scene
}

fn rose(middle: Point, radius: f64, ink: &Ink, theme: &Theme) -> Scene {
    let (mut scene, line) = (Scene::new(), theme.ink());
    scene.fill_and_stroke(Path::circle(middle, radius), ink.tone(Stuff::Sand), Stroke::new(line, 1.4));
    scene.fill_and_stroke(Path::circle(middle, 0.68 * radius), Colour::WHITE, Stroke::new(line, 0.6));
    for (eighth, letter) in [(1, ""), (3, ""), (5, ""), (7, ""), (0, "N"), (2, "E"), (4, "S"), (6, "W")] {
        let turn = f64::from(eighth) * FRAC_PI_4;
        if letter.is_empty() {
            point(&mut scene, middle, turn, [0.92 * radius, 0.1 * radius], ink.tone(Stuff::Gold), line);
        } else {
            point(&mut scene, middle, turn, [0.68 * radius, 0.15 * radius], dark(ink), line);
            let at = pose(middle, turn, radius) * Point::new(0.0, -0.835);
            scene.text_mid(theme.fonts.line(letter, Type::new(0.26 * radius).bold()), at, Align::Centre, line);
        }
    }
    scene
}

/// A rose in a stretch of bare rock, and in up to `relics` larger ones some old bones. It is empty if no rose fits.
pub fn ornaments(plan: &Plan, labels: &[Square], area: Rect, relics: usize, ink: &Ink, theme: &Theme) -> Scene {
    let (mut clearings, mut scene) = (Vec::<Rect>::new(), Scene::new());
    while clearings.len() <= relics {
        let is_taken = |at: Square| labels.contains(&at) || clearings.iter().any(|it| it.contains(at.centre()));
        let next = largest_block(area, |at| !plan.is_floor(at) && !is_taken(at));
        let Some(next) = next.filter(|it| (it.width() / 2.0 - CLEARANCE) * ink.cell >= RADII.start) else { break };
        clearings.push(next);
    }
    let on_page = |clearing: Rect| ((clearing.center() - area.origin()) * ink.cell).to_point();
    let Some(last) = clearings.pop() else { return scene };
    for (index, clearing) in clearings.into_iter().enumerate() {
        let scale = ((clearing.width() - CLEARANCE - 1.6) / 3.0).min(RADII.end / ink.cell);
        scene.place(&ink.relic(index, scale), pose(on_page(clearing), -0.3 * index as f64, scale * ink.cell));
    }
    scene.append(rose(on_page(last), ((last.width() / 2.0 - CLEARANCE) * ink.cell).min(RADII.end), ink, theme));
    scene
}

/// The largest square in `area` that is all clear.
fn largest_block(area: Rect, is_clear: impl Fn(Square) -> bool) -> Option<Rect> {
    let (corner, columns) = (Square::holding(area.origin()), area.width() as usize);
    // For each square, the side of the largest clear block that ends there.
    let (mut above, mut best) = (vec![0; columns + 1], (0, Vec::new()));
    for y in 0..area.height() as i32 {
        let mut row = vec![0; columns + 1];
        for x in 0..columns {
            let at = corner + Square(x as i32, y);
            if is_clear(at) {
                row[x + 1] = 1 + row[x].min(above[x]).min(above[x + 1]);
            }
            if row[x + 1] > best.0 {
                best = (row[x + 1], vec![at]);
            } else if row[x + 1] == best.0 {
                best.1.push(at);
            }
        }
        above = row;
    }
    let (side, end) = (best.0, *best.1.get(best.1.len() / 2)?);
    Some((end + Square(1 - side, 1 - side)).block(Square(side, side)))
}
