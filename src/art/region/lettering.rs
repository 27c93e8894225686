//! The numbers in the hexes.

use super::labels::Labels;
use super::view::RegionView;
use crate::art::halos::paper;
use crate::base::geometry::{Affine, Point, Rect, Vec2};
use crate::model::region::Notation;
use crate::scene::theme::land;
use crate::scene::{Align, Path, Scene, Stroke, Symbol, Theme, Type};

#[derive(Clone, Copy)]
pub struct Numbers {
    notation: Notation,
    style: Type,
    /// From the middle of a number to the middle of its slip's round end.
    half: Vec2,
    /// From the centre of a hex to its number.
    lift: f64,
}

impl Numbers {
    pub fn new(view: &RegionView, hex: f64, notation: Notation) -> Self {
        let digits = notation.cell(view.map.area.last).len().max(notation.cell(view.map.area.first).len()) as f64;
        let style = Type::new((hex * 0.15).clamp(4.0, 7.0).min(hex * 1.2 / digits)).tabular();
        let lift = if view.map.grid.upright() == Affine::IDENTITY {
            hex * 0.47 - style.size * 0.55
        } else {
            hex * 0.33 - style.size * 0.2
        };
        Self { notation, style, half: Vec2::new(digits * 0.26 - 0.25, 0.0) * style.size, lift }
    }

    /// Where the number of the hex with this centre may stand: at its top, or else at its foot.
    pub fn places(self, centre: Point) -> [Rect; 2] {
        let size = (2.0 * self.half.x + self.style.size * 0.6, self.style.size * 0.8);
        [-self.lift, self.lift].map(|down| Rect::from_center_size(centre + (0.0, down), size))
    }

    /// Each on a slip of paper where there is anything to hide it.
    pub fn draw(self, view: &RegionView, hex: f64, labels: &Labels, theme: &Theme) -> Scene {
        let (mut slip, ends) = (Scene::new(), [(-self.half).to_point(), self.half.to_point()]);
        let opacity = theme.of(land::NUMBER_SLIP_OPACITY);
        let colour = paper(theme).with_opacity(opacity.unwrap_or_default());
        slip.stroke(Path::polyline(&ends), Stroke::new(colour, self.style.size * 0.95));
        let (slip, mut slips, mut figures) = (Symbol::new(slip), Scene::new(), Scene::new());
        for (cell, site) in view.map.sites() {
            let [top, foot] = self.places(view.centre(cell, hex));
            let middle = if labels.cover(top) { foot } else { top }.center();
            if site.ground.is_some() && opacity.is_some() {
                slips.place(&slip, Affine::translate(middle.to_vec2()));
            }
            let line = theme.fonts.line(&self.notation.cell(cell), self.style);
            figures.text_mid(line, middle, Align::Centre, theme.ink());
        }
        slips.append(figures);
        slips
    }
}
