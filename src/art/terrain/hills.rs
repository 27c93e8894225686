//! Hills: soft light and shade under nested contours, which break in the light and grow hachures on the dark flank.

use crate::base::geometry::{Bearing, rotation_by, unit_at};
use std::f64::consts::TAU;

use super::country::{FINE, FIRM};
use super::mass::{Mass, Massing, Sowing};
use super::relief::{Flank, engrave, stations};
use super::seams::SeamPoint;
use super::window::{Window, curves, faceted, stack};
use crate::art::sketch::add_wedge;
use crate::base::Dice;
use crate::base::geometry::field::{Field, Mesh};
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Affine, Point, Rect, Vec2, line};
use crate::model::tile::TileSide;
use crate::scene::{Path, Shape};

const STEP: f64 = 2.5;
/// A slope like this takes half the shade of a cliff.
const GENTLE_SLOPE: f64 = 0.018;
const LEVELS: [f64; 5] = [0.24, 0.41, 0.58, 0.75, 0.92];
/// In small cells, more than these would run together.
const FEW_LEVELS: [f64; 4] = [0.26, 0.46, 0.65, 0.84];
/// A knoll of this radius is 1 high.
const USUAL_RADIUS: f64 = 26.0;
/// A swell's skirts reach this many radii.
const SKIRT: f64 = 2.6;
const OVERHANG: f64 = 11.0;
/// No swell reaches further from its middle.
const REACH: f64 = 90.0;

/// One window's fields.
struct Downs<'a> {
    mass: &'a Mass<'a>,
    window: Window,
    height: Field,
    /// From about -1 on a steep slope in full light to 1 on one in full shade.
    shade: Field,
}

pub fn paint(mass: &Mass, art: &mut Massing) {
    let knolls = Knolls::grow(mass);
    stack(&mut art.relief, &mass.windows, |window| {
        let downs = Downs::raise(mass, &knolls, window);
        if mass.country.shows_detail() { downs.shaded() } else { downs.outlined() }
    });
    let is_free = |point| mass.country.seams.allows(point, 4.0) && knolls.is_low(point);
    mass.sow(&mut art.symbols, Sowing { name: "tuft", gap: 15.0, radius: 3.0 }, is_free);
}

impl<'a> Downs<'a> {
    fn raise(mass: &'a Mass<'a>, knolls: &Knolls, window: Window) -> Self {
        let wider = knolls.heights(window.core.inset(10.0), STEP);
        let height = window.mesh(STEP).sample(|point| wider.nearest(point));
        let flank = Flank::over(mass.country, window);
        let shade = height.map(|point, height| {
            let uphill = if height > 0.02 { wider.slope(point) } else { return 0.0 };
            -1.4 * uphill.dot(flank.at(point)) / (uphill.length() + GENTLE_SLOPE)
        });
        Self { mass, window, height, shade }
    }

    fn shaded(&self) -> Vec<Shape> {
        let (country, tones) = (self.mass.country, self.mass.tones);
        let mut shapes = if country.theme.is_coloured() { self.tints() } else { Vec::new() };
        let (mut marks, usual) = (Path::new(), (1.45 * country.thinnest()).max(0.58));
        let (levels, swell) = if country.has_small_cells() { (&FEW_LEVELS[..], 0.3) } else { (&LEVELS[..], 0.46) };
        for (number, &level) in levels.iter().enumerate() {
            // The foot shows only in the shade.
            let width = |point| usual * (if number == 0 { 0.5 } else { 1.0 } + swell * self.shade.at(point));
            engrave(&mut marks, self.window, (&self.height, level), country, width);
        }
        levels[1..levels.len() - 1].iter().for_each(|&level| self.hachure(&mut marks, level, 4.5 * usual));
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
        let (country, dice) = (self.mass.country, &mut self.mass.dice("hachures"));
        for contour in self.window.lines(&self.height, level, |point| self.shade.at(point) > 0.3) {
            let contour = line::resample(&contour, gap);
            for (index, &root) in contour.iter().enumerate().skip(1) {
                let length = (0.4 + 5.5 * self.shade.at(root).min(0.8)) * dice.between(0.8, 1.15);
                let reach = line::normal(&contour, index) * -length;
                if [root, root + reach].iter().all(|&end: &Point| country.seams.allows(end, 0.0)) {
                    add_wedge(path, root, root + reach, 0.7_f64.max(country.thinnest()));
                }
            }
        }
    }

    /// Closed contours, which can be coloured one by one.
    fn outlined(&self) -> Vec<Shape> {
        let (country, ink) = (self.mass.country, self.mass.tones.line);
        let lines = |level| curves(&self.window.lines(&self.height, level, |_| true));
        let contour = |(level, width)| Shape::stroked(lines(level), country.pen(ink, width));
        let mut marks = Path::new();
        self.hachure(&mut marks, 0.4, 3.4);
        [(0.4, FIRM), (0.62, FINE), (0.82, FINE)].map(contour).into_iter().chain([Shape::filled(marks, ink)]).collect()
    }
}

/// How knolls are built, for one size of cell.
struct Build {
    /// The least and greatest radius of each size, from the largest down.
    radii: [(f64, f64); 3],
    /// The room that a knoll needs, and its distance from the next, in radii.
    room: f64,
    apart: f64,
    /// The least and greatest distance to the middle of a spur, in radii.
    spurs: (f64, f64),
    /// A saddle's height against that of the lower knoll.
    saddle: f64,
    /// The ground sinks over this distance as it nears the end of its room.
    fade: f64,
}

const ROOMY: Build = Build {
    radii: [(25.0, 32.0), (19.0, 24.0), (14.0, 18.0)],
    room: 0.95,
    apart: 1.25,
    spurs: (0.55, 0.92),
    saddle: 0.58,
    fade: 24.0,
};
/// Smaller and rounder, since a few contours could not show more.
const CRAMPED: Build = Build {
    radii: [(21.0, 26.0), (17.0, 20.0), (13.0, 16.0)],
    room: 0.82,
    apart: 1.15,
    spurs: (0.45, 0.8),
    saddle: 0.48,
    fade: 16.0,
};

/// An oval rise in the ground.
struct Swell {
    /// From the page to where the swell is a unit circle.
    to_round: Affine,
    top: f64,
    bounds: Rect,
}

impl Swell {
    fn new(at: Point, (length, width): (f64, f64), angle: f64, top: f64) -> Self {
        let oval = (rotation_by(angle) * Affine::scale_non_uniform(length, width)).then_translate(at.to_vec2());
        let [a, b, c, d, ..] = oval.as_coeffs();
        // The last of the skirt is too low to matter.
        let size = (Vec2::new(a, c).length() * 1.5 * SKIRT, Vec2::new(b, d).length() * 1.5 * SKIRT);
        Self { to_round: oval.inverse(), top, bounds: Rect::from_center_size(at, size) }
    }

    fn knoll(at: Point, radius: f64, angle: f64) -> Self {
        Self::new(at, (1.15 * radius, 0.8 * radius), angle, top(radius))
    }

    fn height(&self, point: Point) -> f64 {
        let nearness = (1.0 - (self.to_round * point).to_vec2().hypot2() / (SKIRT * SKIRT)).max(0.0);
        self.top * nearness.powi(5)
    }
}

fn top(radius: f64) -> f64 {
    (0.3 + 0.7 * radius / USUAL_RADIUS).min(1.1)
}

/// The shape of the hills: knolls with spurs, joined by saddles into downs.
struct Knolls<'a> {
    mass: &'a Mass<'a>,
    build: &'static Build,
    swells: Crowd<Swell>,
}

impl<'a> Knolls<'a> {
    /// Large ones first, then small ones in the gaps.
    fn grow(mass: &'a Mass<'a>) -> Self {
        let (country, dice) = (mass.country, &mut mass.dice("knolls"));
        let build = if country.separate || country.has_small_cells() { &CRAMPED } else { &ROOMY };
        let mut knolls = Self { mass, build, swells: Crowd::new(country.bounds, 50.0) };
        let mut radii = Crowd::new(country.bounds, 50.0);
        for edge in &country.seams.edges {
            for (offset, radius) in on_cut(mass, edge.side) {
                for at in edge.halves().map(|half| half * Point::new(offset, 0.0)) {
                    radii.add(at, radius);
                    knolls.swells.add(at, Swell::knoll(at, radius, edge.outward.bearing()));
                }
            }
        }
        let grain = country.drift("grain", 300.0);
        for (low, high) in build.radii {
            for at in mass.scatter(dice, 9.0) {
                let radius = dice.between(low, high);
                let is_apart = |(other, own): (Point, &f64)| other.distance(at) > build.apart * (own + radius);
                let fits = mass.room_beyond(at, 4.0) > build.room * radius && country.seams.allows(at, 0.85 * radius);
                if fits && radii.near(at, 85.0).all(is_apart) {
                    knolls.add(at, radius, grain(at) + dice.bell(0.45), dice);
                    knolls.join(at, radius, &radii);
                    radii.add(at, radius);
                }
            }
        }
        knolls
    }

    /// Spurs keep a knoll's contours from being ovals, which look like pebbles.
    fn add(&mut self, at: Point, radius: f64, angle: f64, dice: &mut Dice) {
        self.swells.add(at, Swell::knoll(at, radius, angle));
        let (count, first) = (if radius > 22.0 { 4 + dice.below(2) } else { 3 }, dice.angle());
        for spur in 0..count {
            let bearing = first + (spur as f64 + dice.between(-0.22, 0.22)) * TAU / count as f64;
            let out = radius * dice.between(self.build.spurs.0, self.build.spurs.1);
            let size = (out * 0.95, radius * 0.42);
            let height = top(radius) * dice.between(0.5, 0.7);
            let middle = at + unit_at(bearing) * out;
            self.swells.add(middle, Swell::new(middle, size, bearing + dice.bell(0.25), height));
        }
    }

    /// A saddle to the nearest knoll, if nothing runs between them.
    fn join(&mut self, at: Point, radius: f64, radii: &Crowd<f64>) {
        let Some((other, &own)) = radii.nearest(at, 3.2 * radius) else { return };
        let (middle, span, least) = (at.midpoint(other), other - at, radius.min(own));
        if self.mass.room(middle) > 8.0 {
            let size = (0.6 * span.length(), 0.55 * least);
            self.swells.add(middle, Swell::new(middle, size, span.bearing(), self.build.saddle * top(least)));
        }
    }

    fn is_low(&self, point: Point) -> bool {
        self.swells.near(point, 45.0).all(|(_, swell)| swell.height(point) < 0.25)
    }

    /// Swells add up as the fourth root of their fourth powers, which rounds the hollows between them.
    fn heights(&self, area: Rect, step: f64) -> Field {
        let (mass, mesh) = (self.mass, Mesh::covering(area, step));
        let (seams, mut powers) = (&mass.country.seams, mesh.filled(0.0));
        for (_, swell) in self.swells.near(area.center(), area.size().to_vec2().length() / 2.0 + REACH) {
            powers.update(swell.bounds, |point, sum| sum + swell.height(point).powi(4));
        }
        let [east, south] = ["hills east", "hills south"].map(|purpose| mass.country.pattern(purpose, 40.0));
        let fixed = |place: SeamPoint| {
            let height = |(offset, radius)| {
                Swell::knoll(Point::new(0.0, offset), radius, 0.0).height((place.depth, place.offset).into())
            };
            on_cut(mass, place.edge.side).map(|knoll| height(knoll).powi(4)).sum::<f64>().sqrt().sqrt()
        };
        mesh.sample(|point| {
            let room = mass.room_beyond(point, OVERHANG);
            if room <= 0.0 {
                return 0.0;
            }
            let warp = Vec2::new(east.at(point), south.at(point)) * seams.freedom_at(point, 20.0);
            let free = powers.at(point + warp).sqrt().sqrt();
            seams.pin(point, free, 16.0, fixed) * (1.0 - (1.0 - room / self.build.fade).max(0.0).powi(2))
        })
    }
}

/// The offset and radius of each knoll that straddles half a side.
fn on_cut(mass: &Mass, side: TileSide) -> impl Iterator<Item = (f64, f64)> {
    let knolls = stations(mass.country, 66.0).zip([24.0, 17.0, 26.0].into_iter().cycle());
    knolls.filter(move |&(offset, radius)| mass.room_on_cut(side, offset, 4.0) > 0.7 * radius)
}
