//! Makes a flat drawing stand up, as the counters do: a bold line round the whole, a lit and a shaded side to each
//! part, and a shadow on the ground.

use super::HAIR;
use super::outlines::shifted;
use crate::art::pen::Pen;
use crate::art::sheet::Part;
use crate::base::Colour;
use crate::base::geometry::{Affine, Polygons, Vec2, convex, line};
use crate::scene::Path;
use crate::scene::theme::battlemap::{DUSK, SHADE, SHADOWS, Shadow};

/// The way that shadows fall on a map.
pub const SHADOW: Vec2 = Vec2::new(0.6, 0.8);
const TOLERANCE: f64 = 0.3;
/// Smaller parts take no shade: it would not show on paper.
const LEAST_SHADED: f64 = 150.0;

/// How much a drawing stands out.
#[derive(Clone, Copy)]
pub struct Shading {
    /// How far its shadow falls.
    pub height: f64,
    /// The width of the line round it.
    pub contour: f64,
}

impl Shading {
    /// `away` is the way that shadows fall, as the drawing lies.
    pub fn draw(self, pen: &mut Pen, parts: &[Part], away: Vec2) {
        let regions: Vec<Polygons> = parts.iter().map(body).collect();
        // Firelight lies on the ground, under the shadow.
        let glow = parts.iter().take_while(|part| part.has("tint")).count();
        pen.drawing(&parts[..glow], Affine::IDENTITY);
        self.ground(pen, &Polygons::union_all(&regions), away);
        for (part, region) in parts.iter().zip(&regions).skip(glow) {
            if !part.has("line") && region.area() > LEAST_SHADED && pen.shows_detail() {
                shade(pen, part, region, away);
            } else {
                pen.drawing(std::slice::from_ref(part), Affine::IDENTITY);
            }
        }
    }

    /// The shadow and the bold line of something that is then drawn over them.
    pub fn ground(self, pen: &mut Pen, whole: &Polygons, away: Vec2) {
        match pen.theme.of(SHADOWS) {
            Some(Shadow::Soft) => pen.scene.fill(&shifted(whole, away * self.height), DUSK.with_opacity(0.18)),
            Some(Shadow::Inked) => pen.area(&shifted(whole, away * self.height.sqrt() * 1.3), "ink", 0.0),
            None => {}
        }
        pen.line(whole, "ink", self.contour);
    }
}

/// What a part covers, if it is a solid thing and no mere marking. Bones and roots are thick lines.
fn body(part: &Part) -> Polygons {
    match part.width {
        Some(width) if !part.has("line") && width > 0.0 => Polygons::from_curve(&part.path, TOLERANCE),
        Some(width) if part.role() == "ink" && width > 4.5 => {
            let strokes = line::flatten(&part.path, TOLERANCE);
            Polygons::from_rings(strokes.iter().map(|stroke| line::ribbon(stroke, |_| (width * 0.4, width * 0.4))))
        }
        _ => Polygons::default(),
    }
}

/// Draws a solid part with its lit and shaded sides.
fn shade(pen: &mut Pen, part: &Part, region: &Polygons, away: Vec2) {
    pen.area(&part.path, part.role(), 0.0);
    let perimeter: f64 = region.rings().map(|ring| line::length(&ring)).sum();
    let depth = (region.area() / perimeter * 0.62).min(7.0);
    let dark = region.minus(&shifted(region, -away * depth));
    if pen.theme.is_coloured() {
        let own = pen.colour(part.role());
        pen.scene.fill(&dark, own.mix(DUSK, pen.theme.of(SHADE)));
        pen.scene.fill(&region.minus(&shifted(region, away * depth * 0.6)), own.mix(Colour::WHITE, 0.38));
    } else if depth > 2.5 {
        let mut strokes = Path::new();
        dark.rings().flat_map(|ring| convex::hatch(&ring, away, 3.0)).for_each(|ends| strokes.add_polyline(&ends));
        pen.line(strokes, "ink", HAIR);
    }
    pen.line(&part.path, "ink", part.width.unwrap_or(HAIR));
}
