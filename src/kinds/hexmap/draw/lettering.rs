//! Text that stays readable on any ground.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::view::View;
use crate::art::{Look, Style};
use crate::geometry::{Affine, Vec2, line};
use crate::kinds::hexmap::coordinates::Notation;
use crate::scene::{Colour, Path, Scene, Stroke, Symbol};
use crate::settings::Print;
use crate::text::{Align, Line, Type};

/// The reach of a halo, in ems.
pub const HALO: f64 = 0.17;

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
                let (mut rough, mut scene) = (Path::new(), Scene::new());
                let rings = line::flatten(&font.outline(glyph.id).transformed(Affine::scale(EM)).to_curve(), 0.2);
                rings.iter().for_each(|ring| rough.add_polygon(&line::simplify(ring, 0.45)));
                scene.fill_and_stroke(rough.snapped(0.5), colour, Stroke::new(colour, 2.0 * HALO * EM));
                Symbol::new(scene)
            });
            let offset = Vec2::new(glyph.x.into(), glyph.y.into()) * line.size;
            self.scene.place(letter, place * Affine::translate(offset) * Affine::scale(line.size / EM));
        }
    }
}

pub fn paper(look: &Look) -> Colour {
    if look.style == Style::Colour { Colour::hex(0xfbf7e6) } else { Colour::WHITE }
}

/// Each hex's number, at its top, on a slip of paper where there is anything to hide it.
pub fn numbers(view: &View, hex: f64, notation: Notation, print: &Print) -> Scene {
    let digits = notation.cell(view.map.area.last).len().max(notation.cell(view.map.area.first).len()) as f64;
    let style = Type::new((hex * 0.15).clamp(4.0, 7.0).min(hex * 1.2 / digits)).tabular();
    let (mut slip, half) = (Scene::new(), Vec2::new(digits * 0.26 - 0.25, 0.0) * style.size);
    let colour = if print.look.is_coloured() { paper(&print.look).with_opacity(0.72) } else { Colour::WHITE };
    slip.stroke(Path::polyline(&[(-half).to_point(), half.to_point()]), Stroke::new(colour, style.size * 0.95));
    let (slip, mut slips, mut figures) = (Symbol::new(slip), Scene::new(), Scene::new());
    let lift = if view.map.grid.upright() == Affine::IDENTITY {
        hex * 0.47 - style.size * 0.55
    } else {
        hex * 0.33 - style.size * 0.2
    };
    for (cell, site) in view.map.sites() {
        let (line, middle) = (print.fonts.line(&notation.cell(cell), style), view.centre(cell, hex) - (0.0, lift));
        if site.ground.is_some() && print.look.style != Style::Outline {
            slips.place(&slip, Affine::translate(middle.to_vec2()));
        }
        figures.text_mid(line, middle, Align::Centre, print.look.ink());
    }
    slips.append(figures);
    slips
}
