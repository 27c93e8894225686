//! Places the features.

use super::Stamps;
use super::country::{Country, Manner};
use super::windings::Windings;
use crate::art::colouring::{self, PICTURE_RADIUS};
use crate::art::features::{self, Grounds, MARK_RADIUS};
use crate::art::scenery::{self, Easel};
use crate::art::sketch::{lump, rounded};
use crate::base::geometry::Bearing;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{MM, Point, line, pose};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::Scene;
use crate::scene::theme::land::PLACE_HALO;

/// In points. Smaller cells take a feature's plain mark in place of its plan.
const SMALLEST_PLAN: f64 = 12.0 * MM;

#[derive(Default)]
pub struct Sites {
    /// Under the roads.
    pub below: Scene,
    pub above: Scene,
    /// The centre and radius of the ground that each needs.
    pub grounds: Vec<(Point, f64)>,
}

impl Sites {
    pub fn of(country: &Country, courses: &Windings) -> Self {
        let (mut sites, size, chances) = (Self::default(), country.cell / CELL, country.chances("sites"));
        let mut roads = Crowd::new(country.bounds, country.cell);
        for road in &courses.roads {
            road.iter().enumerate().for_each(|(index, &point)| roads.add(point, (road, index)));
        }
        let mut rivers = Crowd::new(country.bounds, country.cell);
        for river in &courses.rivers {
            river.points.iter().enumerate().for_each(|(index, &point)| rivers.add(point, (river, index)));
        }
        for (cell, feature) in country.land.cells.iter().filter_map(|cell| Some((cell, cell.feature?))) {
            // A crossing lies where a road meets the river, or else as near to the middle of its cell as the river comes.
            let off_road =
                |point: Point| roads.nearest(point, 8.0 * size).map_or(f64::MAX, |road| road.0.distance(point));
            let unfitness = |point: Point| off_road(point).min(100.0 * size + point.distance(cell.centre));
            let wet = rivers.near(cell.centre, 55.0 * size).filter(|_| feature.is_crossing());
            let crossing = wet.min_by(|a, b| unfitness(a.0).total_cmp(&unfitness(b.0)));
            let across = crossing.map(|(_, &(river, index))| line::normal(&river.points, index).bearing());
            let at = crossing.map_or_else(|| courses.site(cell.centre), |(point, _)| point);
            let bank = rivers.nearest(at, country.cell).filter(|_| crossing.is_none());
            let to_bank = bank.map_or(f64::MAX, |(bank, &(river, index))| bank.distance(at) - river.halves[index]);
            // It shrinks a little rather than stand in a river.
            let fitted = |radius: f64| (to_bank / radius).clamp(0.7 * size, size * share_of_cell(cell.terrain));
            let hex = country.cell * country.scale;
            let has_picture = colouring::has_picture(feature, hex, country.theme)
                && (!country.seams.are_any() || Stamps::has(&format!("crayon-{feature}")));
            if !has_picture && !country.seams.are_any() && scenery::has_place_for_plan(feature, hex) {
                let (theme, radius) = (country.theme, scenery::place_radius(feature, country.theme) * size);
                let pictures = Easel { theme, scale: country.scale }.places(feature, radius, theme.of(PLACE_HALO));
                sites.above.place(chances.at(cell.centre).pick(&pictures), pose(at, 0.0, 1.0));
                sites.grounds.push((at, 0.85 * radius));
                continue;
            }
            if has_picture {
                let radius = (to_bank / PICTURE_RADIUS).clamp(0.8 * size, size) * PICTURE_RADIUS;
                let (dice, is_tile) = (&mut chances.at(cell.centre), country.seams.are_any());
                let pictures = match is_tile {
                    // A tile is turned, so its pictures are from above.
                    true => {
                        let (name, tones) = (format!("crayon-{feature}"), country.tones(cell.terrain));
                        Stamps::weighted(&name, (radius / PICTURE_RADIUS, 1.3), tones, country.theme, country.scale)
                    }
                    false => colouring::pictures(feature, radius, 1.2, country.theme, country.scale),
                };
                sites.above.place(pictures.pick(dice), pose(at, if is_tile { dice.angle() } else { 0.0 }, 1.0));
                sites.grounds.push((at, radius));
                continue;
            }
            let radius = features::design(feature).radius;
            if cell.terrain.is_upland() && cell.bare.is_none() && country.manner == Manner::Rich && across.is_none() {
                let clearing = lump(at, 0.96 * radius * fitted(radius), 12, 0.04, &mut chances.at(cell.centre));
                sites.below.fill(rounded(&clearing), country.tones(cell.terrain).light);
            }
            if hex < SMALLEST_PLAN {
                let scale = fitted(MARK_RADIUS);
                let marks = features::marks(feature, country.theme);
                sites.above.place(&marks[chances.at(cell.centre).below(marks.len())], pose(at, 0.0, scale));
                sites.grounds.push((at, MARK_RADIUS * scale));
                continue;
            }
            sites.grounds.push((at, radius * fitted(radius)));
            if !country.painted.contains(at) {
                continue;
            }
            let dice = &mut country.land.seed.at(cell.centre.x as i32, cell.centre.y as i32).dice("feature");
            let ways = across.map_or_else(|| bearings(&roads, at, 30.0 * size), |across| vec![across]);
            let site = Grounds { roads: ways, is_barren: cell.terrain.is_barren(), is_on_river: across.is_some() };
            let plan = features::draw(feature, country.theme, &site, dice);
            let scale = fitted(plan.radius);
            let plan = plan.printable(country.thinnest() / scale);
            sites.below.add(plan.below, pose(at, 0.0, scale));
            sites.above.add(plan.above, pose(at, 0.0, scale));
        }
        sites
    }
}

/// A feature leaves room for its cell's terrain to show round it.
fn share_of_cell(terrain: Terrain) -> f64 {
    if terrain == Terrain::Plains { 1.0 } else { 0.92 }
}

/// The ways in which roads leave a circle round `at`.
fn bearings(roads: &Crowd<(&Vec<Point>, usize)>, at: Point, radius: f64) -> Vec<f64> {
    let leaving = roads.near(at, radius).flat_map(|(_, &(road, index))| {
        [index.wrapping_sub(1), index + 1].into_iter().filter_map(|next| road.get(next))
    });
    leaving.filter(|point| point.distance(at) >= radius).map(|&point| (point - at).bearing()).collect()
}
