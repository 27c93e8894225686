//! Text that stays readable on any ground.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Vec2, line};
use crate::scene::{Line, Path, Scene, Shape, Stroke, Symbol, Theme};

/// The reach of a halo, in ems.
pub const HALO: f64 = 0.22;

/// Halos are made of one rough, shared symbol for each letter, which takes far less room than their outlines.
#[derive(Default)]
pub struct Halos {
    pub scene: Scene,
    letters: BTreeMap<(u64, u16, Colour), Arc<Symbol>>,
}

impl Halos {
    pub fn add(&mut self, line: &Line, place: Affine, colour: Colour) {
        // Drawn at a size that keeps a file's rounding from showing.
        const EM: f64 = 20.0;
        for (font, glyph) in line.runs.iter().flat_map(|run| run.glyphs.iter().map(move |glyph| (&run.font, glyph))) {
            let letter = self.letters.entry((font.key, glyph.id, colour)).or_insert_with(|| {
                let rings = line::flatten(&font.outline(glyph.id).transformed(Affine::scale(EM)).to_curve(), 0.2);
                let rough = Path::polygons(rings.iter().map(|ring| line::simplify(ring, 0.45))).snapped(0.5);
                Symbol::new(Shape::new(rough, Some(colour), Some(Stroke::new(colour, 2.0 * HALO * EM))).into())
            });
            let offset = Vec2::new(glyph.x.into(), glyph.y.into()) * line.size;
            self.scene.place(letter, place * Affine::translate(offset) * Affine::scale(line.size / EM));
        }
    }

    /// So that no scrap of the ground shows between the letters.
    pub fn fill_gaps(&mut self, line: &Line, place: Affine, colour: Colour) {
        let ends = [0.25 * line.size, line.width - 0.25 * line.size].map(|x| place * Point::new(x, -0.23 * line.size));
        self.scene.stroke(Path::polyline(&ends), Stroke::new(colour, (0.46 + 2.0 * HALO) * line.size));
    }
}

pub fn paper(theme: &Theme) -> Colour {
    theme.of(crate::scene::theme::paper::BEHIND_NAMES)
}
