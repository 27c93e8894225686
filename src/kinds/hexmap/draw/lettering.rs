//! The numbers in the hexes.

use super::view::View;
use crate::art::Style;
use crate::art::halos::paper;
use crate::geometry::{Affine, Vec2};
use crate::kinds::hexmap::coordinates::Notation;
use crate::scene::{Colour, Path, Scene, Stroke, Symbol};
use crate::settings::Print;
use crate::text::{Align, Type};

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
