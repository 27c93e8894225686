//! Hills: rounded knolls that merge, in nested contours that swell and grow hachures on the dark flank.

use super::country::{FINE, HAIR};
use super::mass::{Art, Mass, Sowing};
use super::relief::{Flank, engrave, stations};
use super::seams::Place;
use super::window::{Window, add_wedge, curves, faceted, filled, stack, stroked};
use crate::geometry::field::Field;
use crate::geometry::scatter::Crowd;
use crate::geometry::{Affine, Point, Rect, Vec2, line};
use crate::scene::{Path, Shape};

const STEP: f64 = 2.5;
/// A knoll of the usual radius is 1 high.
const USUAL_RADIUS: f64 = 22.0;
const LEVELS: [f64; 4] = [0.2, 0.4, 0.6, 0.8];
/// A knoll's skirts reach this many radii.
const SKIRT: f64 = 2.6;
const OVERHANG: f64 = 9.0;

struct Knoll {
    at: Point,
    radius: f64,
    /// From the page to where the knoll is a unit circle.
    to_round: Affine,
}

impl Knoll {
    fn new(at: Point, radius: f64, angle: f64) -> Self {
        let oval = Affine::scale_non_uniform(1.38 * radius, 0.82 * radius).then_rotate(angle);
        Self { at, radius, to_round: oval.then_translate(at.to_vec2()).inverse() }
    }

    fn height(&self, point: Point) -> f64 {
        let nearness = (1.0 - (self.to_round * point).to_vec2().hypot2() / (SKIRT * SKIRT)).max(0.0);
        (0.25 + 0.75 * self.radius / USUAL_RADIUS).min(1.1) * nearness.powi(5)
    }

    fn bounds(&self) -> Rect {
        Rect::from_center_size(self.at, (0.0, 0.0)).inset(SKIRT * self.radius)
    }
}

pub fn paint(mass: &Mass, art: &mut Art) {
    let knolls = knolls(mass);
    stack(&mut art.relief, &mass.windows, |window| {
        let height = raise(mass, &knolls, window);
        let shade = shade(mass, window, &height);
        if mass.country.is_outline() {
            outlined(mass, window, &height, &shade)
        } else {
            shaded(mass, window, &height, &shade)
        }
    });
    let is_low = |point| knolls.near(point, 45.0).all(|(_, knoll)| knoll.height(point) < 0.2);
    let is_free = |point| mass.country.seams.allows(point, 4.0);
    mass.sow(&mut art.symbols, Sowing { name: "tuft", gap: 15.0, radius: 3.0 }, |at| is_free(at) && is_low(at));
}

/// Large ones first, then small ones in the gaps.
fn knolls(mass: &Mass) -> Crowd<Knoll> {
    let (country, dice) = (mass.country, &mut mass.dice("knolls"));
    let mut knolls = Crowd::new(country.bounds, 50.0);
    for edge in &country.seams.edges {
        for (offset, radius) in on_cut(mass, edge.side) {
            for at in edge.halves().map(|half| half * Point::new(offset, 0.0)) {
                knolls.add(at, Knoll::new(at, radius, edge.outward.angle()));
            }
        }
    }
    let grain = country.drift("grain", 300.0);
    for (low, high) in [(21.0, 27.0), (16.0, 20.0), (12.0, 15.0)] {
        for at in mass.scatter(dice, 9.0) {
            let (radius, apart) =
                (dice.between(low, high), if country.separate { 0.0 } else { dice.between(0.0, 7.0) });
            let fits = mass.room_beyond(at, 4.0) > 0.92 * radius && country.seams.allows(at, 0.85 * radius);
            if fits && knolls.near(at, 62.0).all(|(other, knoll)| other.distance(at) > knoll.radius + radius + apart) {
                knolls.add(at, Knoll::new(at, radius, grain(at) + dice.bell(0.45)));
            }
        }
    }
    knolls
}

/// The offset and radius of each knoll that straddles half a side.
fn on_cut(mass: &Mass, side: super::Side) -> impl Iterator<Item = (f64, f64)> {
    let knolls = stations(mass.country, 66.0).zip([19.0, 14.0, 22.0].into_iter().cycle());
    knolls.filter(move |&(offset, radius)| mass.room_on_cut(side, offset, 4.0) > 0.8 * radius)
}

/// Knolls add up as the fourth root of their fourth powers, which rounds the saddles between them.
fn raise(mass: &Mass, knolls: &Crowd<Knoll>, window: Window) -> Field {
    let (country, mesh) = (mass.country, Window { core: window.core.inset(STEP) }.mesh(STEP));
    let mut powers = mesh.filled(0.0);
    for (_, knoll) in knolls.near(window.core.center(), window.core.size().to_vec2().length() / 2.0 + 70.0) {
        powers.update(knoll.bounds(), |point, sum| sum + knoll.height(point).powi(4));
    }
    let [east, south] = ["hills east", "hills south"].map(|purpose| country.pattern(purpose, 52.0));
    let fixed = |place: Place| {
        let height = |(offset, radius)| {
            Knoll::new(Point::new(0.0, offset), radius, 0.0).height((place.depth, place.offset).into())
        };
        on_cut(mass, place.edge.side).map(|knoll| height(knoll).powi(4)).sum::<f64>().sqrt().sqrt()
    };
    mesh.sample(|point| {
        let room = mass.room_beyond(point, OVERHANG);
        if room <= 0.0 {
            return 0.0;
        }
        let warp = Vec2::new(east.at(point), south.at(point)) * 2.6 * country.seams.freedom_at(point, 20.0);
        let free = powers.at(point + warp).sqrt().sqrt();
        country.seams.pin(point, free, 12.0, fixed) * (1.0 - (1.0 - room / 24.0).max(0.0).powi(2))
    })
}

/// From -1 in full light to 1 in full shade.
fn shade(mass: &Mass, window: Window, height: &Field) -> Field {
    let flank = Flank::over(mass.country, window);
    window.mesh(STEP).sample(|point| {
        let uphill = if height.nearest(point) > 0.05 { height.slope(point) } else { return -0.3 };
        -uphill.dot(flank.at(point)) / (uphill.length() + 0.008)
    })
}

fn shaded(mass: &Mass, window: Window, height: &Field, shade: &Field) -> Vec<Shape> {
    let (country, tones, mesh) = (mass.country, mass.tones, window.mesh(STEP));
    let mut shapes = Vec::new();
    if country.look.is_coloured() {
        let lit = [tones.ground.mix(tones.mid, 0.4), tones.ground.mix(tones.light, 0.55), tones.light, tones.pale];
        let own = mesh.sample(|point| height.nearest(point));
        for (level, tone) in LEVELS.into_iter().zip(lit) {
            let dark = own.zip(shade, |height, shade| (height - level).min((shade - 0.2) / 3.0));
            shapes
                .extend([filled(faceted(&own, level), tone), filled(faceted(&dark, 0.0), tone.mix(tones.dark, 0.45))]);
        }
    }
    let mut marks = Path::new();
    for (level, width) in LEVELS.into_iter().zip([0.15, 0.62, 0.68, 0.7]) {
        engrave(&mut marks, window, (height, level), country.thinnest(), |point| width + 0.42 * shade.at(point));
    }
    LEVELS[1..3].iter().for_each(|&level| hachure(&mut marks, mass, window.lines(height, level, |_| true), shade));
    shapes.push(filled(marks, tones.line));
    shapes
}

fn hachure(path: &mut Path, mass: &Mass, contours: Vec<Vec<Point>>, shade: &Field) {
    let dice = &mut mass.dice("hachures");
    for contour in
        contours.iter().map(|contour| line::resample(contour, if mass.country.is_outline() { 3.4 } else { 2.3 }))
    {
        for (index, &root) in contour.iter().enumerate().skip(1) {
            let length = (1.2 + 6.4 * shade.at(root).min(0.9)) * dice.between(0.8, 1.15);
            let reach = line::normal(&contour, index) * -length;
            if length > 2.0 && [root, root + reach].iter().all(|&end| mass.country.seams.allows(end, 0.0)) {
                add_wedge(path, root, reach, 0.75_f64.max(mass.country.thinnest()));
            }
        }
    }
}

/// Closed contours, which can be coloured one by one.
fn outlined(mass: &Mass, window: Window, height: &Field, shade: &Field) -> Vec<Shape> {
    let contour = |(level, width)| {
        stroked(curves(&window.lines(height, level, |_| true)), mass.country.pen(mass.tones.line, width))
    };
    let mut marks = Path::new();
    hachure(&mut marks, mass, window.lines(height, 0.42, |_| true), shade);
    [(0.42, 0.8), (0.62, FINE), (0.8, HAIR)].map(contour).into_iter().chain([filled(marks, mass.tones.line)]).collect()
}
