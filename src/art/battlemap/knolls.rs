//! Knolls: terraces that crowd to one side, each with a shaded flank and a broken contour.

use super::outdoors::wash;
use super::outlines::{curved, lobed, shifted, shrunk, smooth};
use super::relief::SHADOW;
use super::{FINE, FIRM, HAIR, Painter};
use crate::art::dungeon::courses;
use crate::art::pen::Pen;
use crate::art::sketch::add_wedge;
use crate::base::Colour;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Point, Polygons, Vec2, line};
use crate::scene::{Path, Tones};

/// A smaller terrace than this would be a speck.
const LEAST_TERRACE: f64 = 1500.0;

/// On a colouring page a few strokes down the shaded side tell a knoll from a pond. They close nothing off.
fn ticks(pen: &mut Pen, terrace: &Polygons) {
    let mut strokes = Path::new();
    for course in courses(terrace, 11.0) {
        for (index, &at) in course.iter().enumerate() {
            let out = -line::normal(&course, index);
            if out.dot(SHADOW) > -0.3 {
                strokes.add_polyline(&[at, at + out * (7.0 + 7.0 * out.dot(SHADOW))]);
            }
        }
    }
    pen.line(strokes, "ink", HAIR);
}

impl Painter<'_> {
    pub(super) fn knoll(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point], tones: Tones) {
        let steep = Vec2::from_angle(SHADOW.angle() + self.dice.bell(0.6));
        let mut terrace = shifted(shape, -SHADOW * 5.0);
        let colours = [tones.ground, tones.light, tones.light.mix(tones.pale, 0.8), tones.pale.mix(Colour::WHITE, 0.4)];
        for (level, colour) in colours.into_iter().enumerate() {
            if pen.theme.is_coloured() {
                for (reach, strength) in [(19.0, 0.16), (10.0, 0.26)] {
                    pen.scene.fill(curved(&shifted(&terrace, SHADOW * reach), 36.0), tones.dark.with_opacity(strength));
                }
            }
            pen.scene.fill(curved(&terrace, 20.0), wash(colour, pen, 0.25));
            if pen.shows_detail() {
                self.brow(pen, &terrace, level == 0);
            } else {
                pen.line(smooth(&terrace), "ink", if level == 0 { FIRM } else { FINE });
                ticks(pen, &terrace);
            }
            let above = shifted(&shrunk(&terrace, 31.0), steep * 6.0);
            let rings = lobed(&above, 11.0, &mut self.dice);
            terrace = Polygons::from_rings(rings.rings().filter(|ring| Polygons::polygon(ring).area() > LEAST_TERRACE));
        }
        for &centre in centres {
            let (at, name) = (self.near(centre, 18.0), *self.dice.pick(&["tuft", "tuft", "grit", "pebbles"]));
            self.strew(pen, name, at);
        }
    }

    /// A terrace's edge: heavy and hachured in the shade, thin in the light. Only the foot is never broken.
    fn brow(&mut self, pen: &mut Pen, terrace: &Polygons, is_foot: bool) {
        let (noise, mut ink) = (Noise::new(&mut self.dice, 80.0), Path::new());
        let mut contour = Path::new();
        for course in courses(terrace, 6.0) {
            let steepness =
                |index: usize| 0.35 - 0.6 * line::normal(&course, index).dot(SHADOW) + 0.22 * noise.at(course[index]);
            for (index, &at) in course.iter().enumerate().filter(|(index, _)| steepness(*index) > 0.2) {
                let length = (4.0 + 17.0 * steepness(index)) * if index % 2 == 0 { 1.0 } else { 0.55 };
                let fall = -line::normal(&course, index) * length * self.dice.between(0.8, 1.2);
                add_wedge(&mut ink, at, at + fall, 0.9 + 1.1 * steepness(index));
            }
            line::runs(&course, |at| is_foot || noise.at(at) > -0.7)
                .for_each(|run| contour.add_polyline(&line::simplify(run, 0.35)));
        }
        pen.area(ink, "slope", 0.0);
        pen.line(contour, "slope", if is_foot { 1.6 } else { FINE });
    }
}
