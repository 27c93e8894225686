//! The shape of the hills: a knoll in each cell and lesser ones between, with spurs, joined by saddles into downs.

use std::collections::HashSet;
use std::f64::consts::TAU;

use super::mass::Mass;
use super::relief::stations;
use super::seams::SeamPoint;
use crate::art::ways::spot;
use crate::base::Dice;
use crate::base::geometry::field::{self, Field, Mesh};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Affine, Bearing, Point, Rect, Vec2, rotation_by, unit_at};
use crate::model::tile::TileSide;
use crate::scene::theme::land;

/// A knoll of this radius is 1 high.
const USUAL_RADIUS: f64 = 26.0;
/// A swell's skirts reach this many radii.
const SKIRT: f64 = 2.6;
/// No swell reaches further from its middle.
const REACH: f64 = 150.0;

/// How knolls are built, for one size of cell.
struct Build {
    /// The least and greatest radius of a cell's own knoll.
    radius: (f64, f64),
    /// How far that stands from the cell's middle, in cells.
    stray: f64,
    /// The room that a knoll needs, and its distance from the next, in radii.
    room: f64,
    apart: f64,
    /// The least and greatest distance to the middle of a spur, in radii.
    spurs: (f64, f64),
    /// A saddle's height against that of the lower knoll.
    saddle: f64,
    /// The ground sinks over this distance as it nears the end of its room.
    fade: f64,
    /// Whether lesser knolls stand between the cells' own, and how many of those are joined to a neighbour.
    has_foothills: bool,
    joined: f64,
}

const ROOMY: Build = Build {
    radius: (23.0, 31.0),
    stray: 0.2,
    room: 0.95,
    apart: 1.1,
    spurs: (0.55, 0.92),
    saddle: 0.58,
    fade: 24.0,
    has_foothills: true,
    joined: 0.34,
};
/// Smaller and rounder, since a few contours could not show more.
const CRAMPED: Build =
    Build { radius: (21.0, 26.0), stray: 0.09, room: 0.82, spurs: (0.45, 0.8), saddle: 0.48, fade: 16.0, ..ROOMY };
/// Few, broad and smooth, since bare lines would tangle.
const LINED: Build = Build {
    radius: (27.0, 34.0),
    stray: 0.09,
    room: 0.75,
    spurs: (0.4, 0.72),
    saddle: 0.52,
    fade: 15.0,
    has_foothills: false,
    joined: 0.6,
    ..ROOMY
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
        let nearness = (1.0 - (self.to_round * point).to_vec2().hypot2() * (1.0 / (SKIRT * SKIRT))).max(0.0);
        self.top * nearness.powi(5)
    }
}

fn top(radius: f64) -> f64 {
    (0.3 + 0.7 * radius / USUAL_RADIUS).min(1.1)
}

pub struct Knolls<'a> {
    mass: &'a Mass<'a>,
    build: &'static Build,
    swells: Crowd<Swell>,
    /// The place and radius of each cell's own knoll.
    pub tops: Vec<(Point, f64)>,
}

impl<'a> Knolls<'a> {
    pub fn grow(mass: &'a Mass<'a>) -> Self {
        let (country, chances) = (mass.country, mass.chances("knolls"));
        let build = match country.has_small_cells() {
            true => &CRAMPED,
            false if country.theme.is_coloured() => &ROOMY,
            false => &LINED,
        };
        let mut knolls = Self { mass, build, swells: Crowd::new(country.bounds, 50.0), tops: Vec::new() };
        let mut on_cuts = Crowd::new(country.bounds, 50.0);
        for edge in &country.seams.edges {
            for (offset, radius) in on_cut(mass, edge.side) {
                for at in edge.halves().map(|half| half * Point::new(offset, 0.0)) {
                    on_cuts.add(at, radius);
                    knolls.swells.add(at, Swell::knoll(at, radius, edge.outward.bearing()));
                }
            }
        }
        let (grain, smallest) = (country.drift("grain", 300.0), (0.17 * country.cell).min(12.0));
        let between = |others: &Crowd<f64>, at: Point| {
            others.near(at, 85.0).map(|(other, own)| other.distance(at) / build.apart - own).fold(f64::MAX, f64::min)
        };
        let mut greater = Crowd::new(country.bounds, 50.0);
        for cell in mass.cells() {
            let dice = &mut chances.at(cell.centre);
            let wanted = dice.between(build.radius.0, build.radius.1).min(0.4 * country.cell);
            // A feature stands on the top of its knoll, whose slopes show round it.
            let is_built_on = cell.feature.is_some();
            let (wanted, stray) = if is_built_on { (0.42 * country.cell, 0.0) } else { (wanted, build.stray) };
            let (at, room) = mass.stand(cell.centre, stray * dice.between(0.4, 1.0), 0.8 * wanted.min(28.0), dice);
            let radius = if room > 27.0 { wanted } else { wanted.min(room / build.room) }.min(between(&on_cuts, at));
            if radius > smallest {
                knolls.add(at, radius, grain(at) + dice.bell(0.45), dice);
                for (other, &own) in greater.near(at, 1.2 * country.cell) {
                    let is_joined = chances.at(at.midpoint(other)).chance(build.joined);
                    is_joined.then(|| knolls.join((at, radius), (other, own)));
                }
                greater.add(at, radius);
                knolls.tops.push((at, radius));
            }
        }
        let mut seen = HashSet::new();
        let corners = mass.cells().flat_map(|cell| country.land.shape.corners(cell.centre, country.cell));
        for corner in corners.filter(|&corner| build.has_foothills && seen.insert(spot(corner + (0.137, 0.137)))) {
            let dice = &mut chances.at(corner);
            let at = corner + unit_at(dice.angle()) * dice.between(0.0, 0.08) * country.cell;
            let room = (mass.room_beyond(at, 4.0) / build.room).min(between(&greater, at)).min(between(&on_cuts, at));
            let radius = dice.between(15.0, 23.0).min(room);
            if radius > 14.0 && dice.chance(0.8) && country.seams.allows(at, 0.85 * radius) {
                knolls.add(at, radius, grain(at) + dice.bell(0.45), dice);
                let nearest = greater.nearest(at, 3.2 * radius);
                nearest.inspect(|&(other, &own)| knolls.join((at, radius), (other, own)));
            }
        }
        knolls
    }

    /// Spurs keep a knoll's contours from being ovals, which look like pebbles.
    fn add(&mut self, at: Point, radius: f64, angle: f64, dice: &mut Dice) {
        self.swells.add(at, Swell::knoll(at, radius, angle));
        let (count, first) =
            (if radius > 22.0 && self.build.has_foothills { 4 + dice.below(2) } else { 3 }, dice.angle());
        for spur in 0..count {
            let bearing = first + (spur as f64 + dice.between(-0.22, 0.22)) * TAU / count as f64;
            let out = radius * dice.between(self.build.spurs.0, self.build.spurs.1);
            let size = (out * 0.95, radius * 0.42);
            let height = top(radius) * dice.between(0.5, 0.7);
            let middle = at + unit_at(bearing) * out;
            self.swells.add(middle, Swell::new(middle, size, bearing + dice.bell(0.25), height));
        }
    }

    /// By a saddle, if nothing runs between them. Each is a place and a radius.
    fn join(&mut self, (at, radius): (Point, f64), (other, own): (Point, f64)) {
        let (middle, span, least) = (at.midpoint(other), other - at, radius.min(own));
        if self.mass.room(middle) > 8.0 {
            let size = (0.6 * span.length(), 0.55 * least);
            self.swells.add(middle, Swell::new(middle, size, span.bearing(), self.build.saddle * top(least)));
        }
    }

    pub fn is_low(&self, point: Point) -> bool {
        !self.swells.has_near(point, 45.0, |_, swell| swell.height(point) >= 0.25)
    }

    /// Swells add up as the fourth root of their fourth powers, which rounds the hollows between them.
    pub fn heights(&self, mesh: Mesh) -> Field {
        let (mass, area) = (self.mass, Rect::from_points(mesh.point(0, 0), mesh.point(mesh.columns, mesh.rows)));
        let (seams, mut powers) = (&mass.country.seams, mesh.filled(0.0));
        for (_, swell) in self.swells.near(area.center(), area.size().to_vec2().length() / 2.0 + REACH) {
            powers.update(swell.bounds, |point, sum| sum + swell.height(point).powi(4));
        }
        let [east, south] =
            ["hills east", "hills south"].map(|purpose| Noise::new(&mut mass.country.dice(purpose), 40.0).over(mesh));
        let fixed = |place: SeamPoint| {
            let height = |(offset, radius)| {
                Swell::knoll(Point::new(0.0, offset), radius, 0.0).height((place.depth, place.offset).into())
            };
            on_cut(mass, place.edge.side).map(|knoll| height(knoll).powi(4)).sum::<f64>().sqrt().sqrt()
        };
        let smooth = powers.merged([], |power, []| power.sqrt().sqrt());
        // The ground is moved a little this way and that, so that contours waver.
        let ([x, y], freedom) = (smooth.slopes(), seams.freedoms(mesh, 20.0));
        let mut height = smooth.merged([&x, &y, &east, &south, &freedom], |height, [x, y, east, south, freedom]| {
            height + (x * east + y * south) * freedom
        });
        seams.pin_all(&mut height, 16.0, fixed);
        let per_fade = 1.0 / self.build.fade as f32;
        height.merged([&mass.rooms(mesh, mass.country.theme.of(land::HILLS_OVERHANG))], |height, [room]| {
            let lack = field::lesser(field::greater(1.0 - room * per_fade, 0.0), 1.0);
            height * (1.0 - lack * lack)
        })
    }
}

/// The offset and radius of each knoll that straddles half a side.
fn on_cut(mass: &Mass, side: TileSide) -> impl Iterator<Item = (f64, f64)> {
    let knolls = stations(mass.country, 66.0).zip([24.0, 17.0, 26.0].into_iter().cycle());
    knolls.filter(move |&(offset, radius)| mass.room_on_cut(side, offset, 4.0) > 0.7 * radius)
}
