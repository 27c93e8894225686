//! A line of small print beside a map: a d6 table, or the key to its signs.

use std::sync::Arc;

use super::Print;
use crate::base::geometry::{Affine, Point, Rect};
use crate::scene::{Align, Line, Path, Scene, Stroke, Symbol, Type};

const ROW: f64 = 26.0;
const GAP: f64 = 10.0;

/// A picture, with a bold line and a plain one beside it.
pub struct Caption {
    /// Each in points about its middle, and [`Strip::ICON`] across.
    pub icons: Vec<(Arc<Symbol>, Affine)>,
    pub head: String,
    pub text: String,
}

impl Caption {
    pub fn new(head: impl Into<String>, text: impl Into<String>) -> Self {
        Self { icons: Vec::new(), head: head.into(), text: text.into() }
    }

    pub fn with(mut self, icon: &Arc<Symbol>, transform: Affine) -> Self {
        self.icons.push((icon.clone(), transform));
        self
    }
}

/// Entries set in centred rows, from the origin down.
pub struct Strip {
    scene: Scene,
    pub height: f64,
}

struct Set<'a> {
    entry: &'a Caption,
    lines: [Line; 2],
    text_start: f64,
    width: f64,
    opens_group: bool,
}

impl Strip {
    pub const ICON: f64 = 19.0;

    /// A rule parts the groups. A group starts a new row sooner than be split.
    pub fn new(groups: &[Vec<Caption>], width: f64, print: &Print) -> Self {
        let mut rows: Vec<Vec<Set>> = Vec::new();
        for group in groups {
            let sets: Vec<Set> = group.iter().enumerate().map(|(index, entry)| set(entry, index == 0, print)).collect();
            let whole = span(&sets);
            for set in sets {
                let needs = if set.opens_group { whole } else { set.width };
                match rows.last_mut() {
                    Some(row) if span(row) + GAP + needs <= width => row.push(set),
                    _ => rows.push(vec![set]),
                }
            }
        }
        let (mut scene, height) = (Scene::new(), rows.len() as f64 * ROW);
        for (index, row) in rows.into_iter().enumerate() {
            draw_row(&mut scene, row, (index as f64 + 0.45) * ROW, width, print);
        }
        Self { scene, height }
    }

    /// Centred over a window.
    pub fn above(&self, window: Rect) -> Scene {
        self.scene.clone().transformed(Affine::translate((window.center().x, window.y0 - self.height)))
    }
}

fn span(row: &[Set]) -> f64 {
    row.iter().map(|set| set.width + GAP).sum::<f64>() - GAP
}

fn set<'a>(entry: &'a Caption, opens_group: bool, print: &Print) -> Set<'a> {
    let is_title = entry.text.is_empty();
    let head = print.theme.fonts.line(&entry.head, Type::new(if is_title { 12.0 } else { 8.0 }).bold());
    let text = print.theme.fonts.line(&entry.text, Type::new(7.0));
    let text_start = entry.icons.len() as f64 * (Strip::ICON + 2.0);
    Set { entry, text_start, width: text_start + head.width.max(text.width), lines: [head, text], opens_group }
}

fn draw_row(scene: &mut Scene, row: Vec<Set>, middle: f64, width: f64, print: &Print) {
    let slack = ((width - span(&row)) / row.len() as f64).clamp(0.0, GAP);
    let mut x = -(span(&row) + slack * (row.len() - 1) as f64) / 2.0;
    for (index, Set { entry, lines: [head, text], text_start, width, opens_group }) in row.into_iter().enumerate() {
        if opens_group && index > 0 {
            let ends = [-8.0, 8.0].map(|reach| Point::new(x - (GAP + slack) / 2.0, middle + reach));
            scene.stroke(Path::polyline(&ends), Stroke::new(print.theme.quiet_ink(), 0.4));
        }
        for (place, (icon, transform)) in entry.icons.iter().enumerate() {
            scene
                .place(icon, Affine::translate((x + (place as f64 + 0.34) * (Strip::ICON + 2.0), middle)) * *transform);
        }
        let drop = if entry.text.is_empty() { head.cap_height() / 2.0 } else { -1.2 };
        scene.text(head, Point::new(x + text_start, middle + drop), Align::Left, print.theme.ink());
        scene.text(text, Point::new(x + text_start, middle + 7.0), Align::Left, print.theme.ink());
        x += width + GAP + slack;
    }
}
