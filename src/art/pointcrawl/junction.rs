//! Where four regions meet. The rivers join in two forks with a reach of water between them, so one diagonal way
//! crosses the reach and the other sails along it. Two roads meet on an island instead.

use std::f64::consts::{FRAC_PI_4, TAU};

use super::chart::{Chart, Meeting};
use crate::base::geometry::{Point, Polygons, Vec2, pose};
use crate::model::Way;
use crate::model::pointcrawl::Crawl;

pub struct Junction {
    pub centre: Point,
    /// The unit vector along the reach. It points east of north or south.
    pub axis: Vec2,
    /// From the centre to each fork.
    pub reach: f64,
    pub water: Polygons,
    /// Its radius.
    pub island: Option<f64>,
}

impl Junction {
    /// `river` is the width of the widest that comes to it.
    pub fn new(corner: Meeting, river: f64, chart: &Chart, crawl: &Crawl) -> Self {
        let (mut dice, scale) = (chart.seed.at(corner.0, corner.1).dice("junction"), chart.scale());
        let region = |left: i32, up: i32| ((corner.1 - up) * chart.grid.columns + corner.0 - left + 1) as usize;
        let has_road = |one, other| crawl.path(one, other).is_some_and(|path| path.way() == Way::Road);
        let (falling_road, rising_road) = (has_road(region(1, 1), region(0, 0)), has_road(region(1, 0), region(0, 1)));
        let has_island = falling_road && rising_road;
        let is_lake = !falling_road && !rising_road && dice.chance(0.4);
        let rises = falling_road || (!rising_road && dice.chance(0.5));
        let angle = if rises { -FRAC_PI_4 } else { FRAC_PI_4 } + dice.between(-0.25, 0.25);
        let (reach, length, breadth) = if has_island {
            (12.0 * scale, 21.0 * scale, 18.5 * scale)
        } else {
            let reach = dice.between(15.0, 22.0) * scale;
            let breadth = if is_lake { dice.between(11.0, 15.0) * scale } else { (river / 2.0 + 1.0).max(5.2 * scale) };
            (reach, reach + if is_lake { 7.0 } else { 3.0 } * scale, breadth)
        };
        let (centre, roughness) = (chart.corner(corner), if is_lake { 1.0 } else { 0.45 });
        let mut blot = |length: f64, breadth: f64| {
            let waves = [(3.0, 0.12), (5.0, 0.08), (8.0, 0.04)].map(|(turns, size)| (turns, size, dice.angle()));
            let edge = |step: u32| {
                let turn = f64::from(step) * TAU / 64.0;
                let swell: f64 = waves.iter().map(|(turns, size, phase)| size * libm::sin(turns * turn + phase)).sum();
                let (sin, cos) = libm::sincos(turn);
                let (x, y) =
                    (cos * length * (1.0 + 0.4 * roughness * swell), sin * breadth * (1.0 + roughness * swell));
                pose(centre, angle, 1.0) * Point::new(x, y)
            };
            Polygons::polygon(&(0..64).map(edge).collect::<Vec<_>>())
        };
        let (water, island) = (blot(length, breadth), has_island.then_some(11.5 * scale));
        Self { centre, axis: Vec2::from_angle(angle), reach, water, island }
    }

    /// Where the river that leaves towards `way` starts, and the unit vector in which it does.
    pub fn fork(&self, way: Vec2) -> (Point, Vec2) {
        let outward = self.axis * self.axis.dot(way).signum();
        let aside = outward.turn_90() * outward.cross(way).signum();
        (self.centre + outward * self.reach, (outward + aside * 1.15).normalize())
    }
}
