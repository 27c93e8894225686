//! Hills: soft light and shade under nested contours, which break in the light and grow hachures on the dark flank. In
//! black ink they are hachured all round, and for crayons they are terraces.

use super::crayon;
use super::knolls::Knolls;
use super::mass::{Mass, Massing, Sowing};
use super::relief::{engrave, flanks, hachure};
use super::window::{Window, faceted, stack, stations_along};
use crate::art::sketch::add_wedge;
use crate::base::geometry::field::Field;
use crate::base::geometry::{Point, convex};
use crate::scene::theme::land;
use crate::scene::{Path, Shape};

const STEP: f64 = 2.5;
/// A slope like this takes half the shade of a cliff.
const GENTLE_SLOPE: f32 = 0.018;
const LEVELS: [f64; 5] = [0.24, 0.41, 0.58, 0.75, 0.92];
/// In small cells, more than these would run together.
const FEW_LEVELS: [f64; 4] = [0.26, 0.46, 0.65, 0.84];

/// In black ink: from the top to the foot of each ring of hachures.
const BANDS: [[f64; 2]; 3] = [[0.92, 0.7], [0.69, 0.44], [0.43, 0.16]];
const TERRACES: [f64; 3] = [0.2, 0.55, 0.84];
/// The width of a contour in colour, and the least shade in which hachures hang from it.
const CONTOUR: f64 = 0.58;
const HACHURED: f64 = 0.3;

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
    stack(&mut art.relief, &windows, |window| {
        let downs = Downs::raise(mass, &knolls, window);
        if mass.country.theme.is_coloured() { downs.shaded() } else { downs.inked() }
    });
    let is_free =
        |point| mass.country.seams.allows(point, 4.0) && mass.country.clear.at(point) > 3.0 && knolls.is_low(point);
    mass.sow(&mut art.symbols, Sowing { name: "tuft", gap: 15.0, radius: 3.0 }, is_free);
}

/// With a sheep on some of its slopes.
pub fn outline(mass: &Mass, art: &mut Massing) {
    crayon::border(mass, art);
    let (country, knolls) = (mass.country, Knolls::grow(mass));
    let windows = mass.windows_to(country.theme.of(land::HILLS_OVERHANG));
    stack(&mut art.relief, &windows, |window| Downs::raise(mass, &knolls, window).terraced());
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
        let (mut shapes, mut marks, usual) = (self.tints(), Path::new(), (1.45 * country.thinnest()).max(CONTOUR));
        let (levels, swell) = if country.has_small_cells() { (&FEW_LEVELS[..], 0.3) } else { (&LEVELS[..], 0.46) };
        for (number, &level) in levels.iter().enumerate() {
            // The foot shows only in the shade.
            let width = |point| usual * (if number == 0 { 0.5 } else { 1.0 } + swell * self.shade.at(point));
            engrave(&mut marks, self.window, (&self.height, level), country, width);
        }
        levels[1..levels.len() - 1].iter().for_each(|&level| self.hachure(&mut marks, level, 2.0 + 1.1 * usual));
        shapes.push(Shape::filled(marks, tones.line));
        shapes
    }

    /// Strokes are stoutest in the shade and near the top.
    fn inked(&self) -> Vec<Shape> {
        let (country, mut marks) = (self.mass.country, Path::new());
        for (band, weight) in BANDS.into_iter().zip([1.0, 0.9, 0.65]) {
            let width = |point| weight * (1.75 + 1.15 * self.shade.at(point).clamp(-0.7, 1.0));
            engrave(&mut marks, self.window, (&self.height, band[0]), country, |point| 0.55 * width(point));
            hachure(&mut marks, (self.window, country), (&self.height, band), 3.7, |root| Some((11.0, width(root))));
        }
        vec![Shape::filled(marks, self.mass.tones.line)]
    }

    fn terraced(&self) -> Vec<Shape> {
        let (mass, mut strokes) = (self.mass, Path::new());
        let terrace = |(level, width): (f64, f64)| {
            let mut rings = crayon::large_rings(mass, &self.height, level);
            // A hollow between three knolls would be a sliver.
            let is_sliver = |ring: &[Point]| (-0.2 * mass.country.cell.powi(2)..0.0).contains(&convex::area(ring));
            rings.retain(|ring| {
                level > TERRACES[0] || !is_sliver(ring) || ring.iter().any(|&at| !mass.country.seams.allows(at, 0.0))
            });
            crayon::shapes(mass, &rings, width)
        };
        let mut shapes =
            Vec::from_iter(TERRACES.into_iter().zip([crayon::HEAVY, crayon::LINE, crayon::LINE]).flat_map(terrace));
        let stroke = |root| (self.shade.at(root) > 0.15).then_some((9.0, 1.5));
        hachure(&mut strokes, (self.window, mass.country), (&self.height, [TERRACES[1], 0.27]), 7.0, stroke);
        shapes.push(Shape::filled(strokes, mass.tones.line));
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
        for contour in self.window.lines(&self.height, level, |point| self.shade.at(point) > HACHURED) {
            for (root, uphill) in stations_along(&contour, gap) {
                let length = (0.4 + 5.5 * self.shade.at(root).clamp(0.3, 0.8)) * chances.at(root).between(0.8, 1.15);
                let reach = uphill * -length;
                if [root, root + reach].iter().all(|&end: &Point| country.seams.allows(end, 0.0)) {
                    add_wedge(path, root, root + reach, (1.2 * CONTOUR).max(country.thinnest()));
                }
            }
        }
    }
}
