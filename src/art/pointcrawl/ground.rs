//! The scenery of a region, which gives way to its rivers, ways and signs.

use std::f64::consts::TAU;

use super::chart::Chart;
use super::district::District;
use super::sower::Sower;
use super::waters::Waters;
use super::ways::Route;
use crate::base::geometry::{Buckets, Point, Polygons, Rect, distance_outside, line, unit_at};
use crate::scene::theme::crawl::{ELBOW_ROOM, LEAST_RIVER};
use crate::scene::{Scene, Theme};

/// No picture asks for more room than this.
const MOST_ROOM: f64 = 24.0;
/// The bare ground on each side of a way's middle.
const VERGE: f64 = 5.0;

pub struct Ground<'a> {
    chart: &'a Chart,
    /// Discs, each with its radius.
    clearings: Buckets<(Point, f64)>,
    elbow_room: f64,
    sower: Sower<'a>,
}

impl<'a> Ground<'a> {
    pub fn new(districts: &[District], routes: &[Route], waters: &Waters<'a>, theme: &'a Theme) -> Self {
        let (chart, mut clearings) = (waters.chart, Buckets::new(MOST_ROOM));
        let (elbow_room, least) = (theme.of(ELBOW_ROOM) * chart.scale(), theme.of(LEAST_RIVER) * chart.scale());
        let ways = routes.iter().flat_map(|route| line::resample(&route.course, 6.0)).map(|at| (at, VERGE));
        let signs = routes.iter().map(|route| (route.sign, 11.0 + elbow_room));
        let hubs = districts.iter().flat_map(|it| [(it.centre, it.reach() + 2.0), (it.number_at(), 9.0 + elbow_room)]);
        let banks = waters.discs(least).step_by(2).map(|(at, half)| (at, half.max(3.0) + 1.6));
        for (at, radius) in banks.chain(ways).chain(signs).chain(hubs) {
            clearings.add(Rect::from_points(at, at).inset(radius + MOST_ROOM), (at, radius));
        }
        let terrains = districts.iter().filter_map(|district| district.region).flat_map(|region| region.terrains);
        Self { chart, clearings, elbow_room, sower: Sower::new(terrains, chart.scale().sqrt(), theme) }
    }

    /// Most is of the dominant terrain. The secondary lies to one side, and the minor well round from it.
    pub fn scenery(&self, district: &District) -> Scene {
        let (chart, Some(region)) = (self.chart, district.region) else { return Scene::new() };
        let (mut dice, [dominant, secondary, minor]) =
            (chart.seed.nth(district.number).dice("patches"), region.terrains);
        let inside = Polygons::polygon(&line::simplify(&district.outline, 2.0));
        let (size, bearing, land) = (chart.cell.min_side(), dice.angle(), chart.land);
        let patches = [(secondary, 0.0, 0.25), (minor, 0.42, 0.15)].map(|(terrain, turn, radius)| {
            (terrain, district.centre + unit_at(bearing + turn * TAU) * 0.45 * size, radius * size)
        });
        let survey = |point: Point| {
            let to_frame = (point.x - land.x0).min(land.x1 - point.x).min(point.y - land.y0).min(land.y1 - point.y);
            let rooms = self.clearings.at(point).iter().map(|&(at, radius)| (at - point).hypot2().sqrt() - radius);
            let to_name = distance_outside(district.plate, point) - self.elbow_room;
            let room = rooms.fold(MOST_ROOM.min(to_name).min(0.72 * to_frame - 1.0), f64::min);
            let patch = patches.iter().find(|patch| patch.1.distance_squared(point) < patch.2 * patch.2);
            (room > 2.0 && inside.contains(point)).then(|| (patch.map_or(dominant, |patch| patch.0), room))
        };
        self.sower.sow(inside.bounds(), &mut dice, survey)
    }
}
