//! Hills: soft light and shade under nested contours, which break in the light and grow hachures on the dark flank.

use super::knolls::Knolls;
use super::mass::{Mass, Massing, Sowing};
use super::relief::{engrave, flanks};
use super::window::{Window, faceted, stack, stations_along};
use crate::art::sketch::add_wedge;
use crate::base::geometry::Point;
use crate::base::geometry::field::Field;
use crate::scene::theme::land;
use crate::scene::{Path, Shape};

const STEP: f64 = 2.5;
/// A slope like this takes half the shade of a cliff.
const GENTLE_SLOPE: f32 = 0.018;
const LEVELS: [f64; 5] = [0.24, 0.41, 0.58, 0.75, 0.92];
/// In small cells, more than these would run together.
const FEW_LEVELS: [f64; 4] = [0.26, 0.46, 0.65, 0.84];

/// One window's fields.
struct Downs<'a> {
    mass: &'a Mass<'a>,
    window: Window,
    height: Field,
    /// From about -1 on a steep slope in full light to 1 on one in full shade.
    shade: Field,
}

pub fn paint(mass: &Mass, art: &mut Massing) {
    let (knolls, windows) = (Knolls::grow(mass), mass.windows_to(mass.country.theme.of(land::HILLS_OVERHANG)));
    stack(&mut art.relief, &windows, |window| Downs::raise(mass, &knolls, window).shaded());
    let is_free =
        |point| mass.country.seams.allows(point, 4.0) && mass.country.clear.at(point) > 3.0 && knolls.is_low(point);
    mass.sow(&mut art.symbols, Sowing { name: "tuft", gap: 15.0, radius: 3.0 }, is_free);
}

impl<'a> Downs<'a> {
    fn raise(mass: &'a Mass<'a>, knolls: &Knolls, window: Window) -> Self {
        let height = knolls.heights(window.mesh(STEP));
        let ([x, y], [east, south]) = (height.slopes(), flanks(mass.country, height.mesh()));
        let shade = x.merged([&y, &east, &south, &height], |x, [y, east, south, height]| {
            let shade = -1.4 * (x * east + y * south) / ((x * x + y * y).sqrt() + GENTLE_SLOPE);
            if height > 0.02 { shade } else { 0.0 }
        });
        Self { mass, window, height, shade }
    }

    fn shaded(&self) -> Vec<Shape> {
        let (country, tones) = (self.mass.country, self.mass.tones);
        let mut shapes = if country.theme.is_coloured() { self.tints() } else { Vec::new() };
        let (mut marks, usual) = (Path::new(), (1.45 * country.thinnest()).max(country.theme.of(land::CONTOURS).0));
        let (levels, swell) = match country.has_small_cells() {
            true => (&FEW_LEVELS[..], 0.3),
            false if country.theme.is_coloured() => (&LEVELS[..], 0.46),
            false => (&FEW_LEVELS[..], 0.6),
        };
        for (number, &level) in levels.iter().enumerate() {
            // The foot shows only in the shade.
            let width = |point| usual * (if number == 0 { 0.5 } else { 1.0 } + swell * self.shade.at(point));
            engrave(&mut marks, self.window, (&self.height, level), country, width);
        }
        levels[1..levels.len() - 1].iter().for_each(|&level| self.hachure(&mut marks, level, 2.0 + 1.1 * usual));
        shapes.push(Shape::filled(marks, tones.line));
        shapes
    }

    /// The tones follow the light and not the contours, or each knoll would be a heap of plates.
    fn tints(&self) -> Vec<Shape> {
        let tones = self.mass.tones;
        let light = self.height.zip(&self.shade, |height, shade| 0.9 * height - shade);
        let dark = self.height.zip(&self.shade, |height, shade| shade - 0.1 * height);
        let lit = [(0.45, tones.ground.mix(tones.light, 0.55)), (0.8, tones.light), (1.2, tones.pale)];
        let shaded = [(0.12, tones.mid), (0.42, tones.mid.mix(tones.dark, 0.45)), (0.7, tones.dark)];
        let band = |field: &Field, (level, tone)| Shape::filled(faceted(field, level), tone);
        lit.map(|tint| band(&light, tint)).into_iter().chain(shaded.map(|tint| band(&dark, tint))).collect()
    }

    /// Strokes that hang from a contour, longest in the deepest shade.
    fn hachure(&self, path: &mut Path, level: f64, gap: f64) {
        let (country, chances) = (self.mass.country, self.mass.chances("hachures"));
        let (_, least) = country.theme.of(land::CONTOURS);
        for contour in self.window.lines(&self.height, level, |point| self.shade.at(point) > least) {
            for (root, uphill) in stations_along(&contour, gap) {
                let length = (0.4 + 5.5 * self.shade.at(root).clamp(0.3, 0.8)) * chances.at(root).between(0.8, 1.15);
                let reach = uphill * -length;
                if [root, root + reach].iter().all(|&end: &Point| country.seams.allows(end, 0.0)) {
                    add_wedge(
                        path,
                        root,
                        root + reach,
                        (1.2 * country.theme.of(land::CONTOURS).0).max(country.thinnest()),
                    );
                }
            }
        }
    }
}
