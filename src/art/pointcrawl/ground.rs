//! The ground of a region, whose pictures give way to its rivers, ways and words.

use std::f64::consts::TAU;

use super::chart::Chart;
use super::district::District;
use super::ways::Days;
use crate::art::scenery::{Sower, underfoot};
use crate::art::sketch::{clipped, lump, rounded};
use crate::base::geometry::{Buckets, Point, Polygons, Rect, distance_outside, line, unit_at};
use crate::scene::{Path, Scene, Theme};

/// No picture asks for more room than this.
const MOST_ROOM: f64 = 24.0;
/// The bare ground on each side of a way's middle.
const VERGE: f64 = 5.4;

/// Its colours, and the pictures on them. Both are empty on a blank map.
pub fn paint(district: &District, days: &[Days], chart: &Chart, sower: &Sower, theme: &Theme) -> [Scene; 2] {
    let Some(region) = district.region else { return Default::default() };
    let (mut dice, [dominant, secondary, minor]) = (chart.seed.nth(district.number).dice("patches"), region.terrains);
    let inside = Polygons::polygon(&line::simplify(&district.outline, 2.0));
    let (bounds, size, bearing) = (inside.bounds(), chart.cell.min_side(), dice.angle());
    // The secondary terrain lies to one side and the minor well round from it.
    let patches = [(secondary, 0.0, 0.38), (minor, 0.42, 0.27)].map(|(terrain, turn, radius)| {
        let centre = chart.centre(district.number) + unit_at(bearing + turn * TAU) * 0.42 * size;
        (terrain, rounded(&lump(centre, radius * size, 9, 0.18, &mut dice)))
    });
    let mut ground = Scene::new();
    ground.fill(bounds.inset(3.0), underfoot(dominant, theme));
    patches.iter().for_each(|(terrain, patch)| ground.fill(patch.clone(), underfoot(*terrain, theme)));

    let patches = patches.map(|(terrain, patch)| (terrain, Polygons::from_curve(&patch.to_curve(), 1.5)));
    let mut taken = Buckets::new(MOST_ROOM);
    for (at, radius) in clearings(district, days) {
        taken.add(Rect::from_points(at, at).inset(radius + MOST_ROOM), (at, radius));
    }
    let survey = |point: Point| {
        let rooms = taken.at(point).iter().map(|&(at, radius)| (at - point).hypot2().sqrt() - radius);
        let room = rooms.fold(MOST_ROOM.min(distance_outside(district.label, point) - 1.5), f64::min);
        let terrain = || patches.iter().rev().find(|patch| patch.1.contains(point)).map_or(dominant, |patch| patch.0);
        (room > 2.0 && inside.contains(point)).then(|| (terrain(), room))
    };
    [clipped(ground, Path::polygon(&district.outline)), sower.sow(bounds, &mut dice, survey)]
}

/// Discs, each with its radius.
fn clearings(district: &District, days: &[Days]) -> impl Iterator<Item = (Point, f64)> {
    let banks = district.shore.iter().step_by(2).map(|&(at, half)| (at, half + 1.5));
    let ways = district.along_ways(5.0).map(|at| (at, VERGE));
    let crossings = district.legs.iter().map(|leg| (leg.crossing.mooring, 9.0));
    let days = days.iter().map(|days| (days.at, 8.0));
    banks.chain(ways).chain(crossings).chain(days).chain([(district.hub, district.hub_radius + 2.0)])
}
