//! A settlement from above in an oval, with the roads that leave it.

use crate::base::geometry::unit_at;
use kurbo::{Ellipse, Shape as _};

use super::terrain::{self, CellShape, Extent, Land, LandCell};
use crate::base::Seed;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Point, Rect, Size, Vec2, pairs};
use crate::model::tile::CELL;
use crate::model::{Course, Direction, Feature, Terrain, Way};
use crate::scene::{Path, Scene, Stroke, Theme};

/// How many hexes the picture is wide.
const HEXES_ACROSS: f64 = 4.8;
/// The land is drawn for hexes no larger than this and then enlarged, which keeps it bold and its file small.
const LARGEST_SCALE: f64 = 0.6;
/// From the land to the outer rule round it, in points.
const RIM: f64 = 5.0;

pub struct Vignette {
    pub feature: Feature,
    /// The open ground, what grows on it, and what lies to one side.
    pub terrains: [Terrain; 3],
    pub roads: Vec<Direction>,
}

impl Vignette {
    pub fn draw(&self, size: Size, seed: Seed, theme: &Theme) -> Scene {
        let scale = size.width / HEXES_ACROSS / CELL;
        let land = self.land(Rect::from_center_size(Point::ZERO, size / scale), seed);
        let (ground, mut scene) = (terrain::draw(&land, theme, scale.min(LARGEST_SCALE)), Scene::new());
        let oval = |inset: f64| Path::from(&Ellipse::from_rect(size.to_rect().inset(-inset)).to_path(0.05));
        scene.clipped(ground.transformed(Affine::translate(size.to_vec2() / 2.0) * Affine::scale(scale)), oval(RIM));
        scene.stroke(oval(RIM), Stroke::new(theme.ink(), 0.8));
        scene.stroke(oval(1.0), Stroke::new(theme.accent(), 1.5));
        scene
    }

    fn land(&self, frame: Rect, seed: Seed) -> Land {
        let ([open, growth, aside], mut dice) = (self.terrains, seed.dice("land"));
        let (noise, side) = (Noise::new(&mut dice, 3.0 * CELL), unit_at(dice.angle()));
        let road = |direction: &Direction| {
            let (right, down) = direction.step();
            let way = Vec2::new(right.into(), down.into()).normalize() * CELL;
            let stop =
                |step: u32| way * f64::from(step) + way.turn_90() * dice.between(-0.42, 0.42) * f64::from(step.min(1));
            Course::new(Way::Road, (0..=4).map(stop).map(Vec2::to_point).collect())
        };
        let courses: Vec<Course<Point>> = self.roads.iter().map(road).collect();
        let is_on_road =
            |centre: Point| courses.iter().flat_map(|road| &road.stops).any(|stop| stop.distance(centre) < 0.95 * CELL);
        let is_farmed = !matches!(growth, Terrain::Desert | Terrain::Tundra);
        let cleared = if open.is_wooded() { Terrain::Plains } else { open };
        let cell = |centre: Point| {
            let (distance, along) = (centre.to_vec2().length() / CELL, centre.to_vec2().dot(side) / CELL);
            let terrain = match () {
                () if distance < 0.5 => cleared,
                () if distance < 1.5 && along < 0.0 && is_farmed => Terrain::Farmland,
                () if distance < 1.5 && along < 0.6 => cleared,
                () if along + 0.3 * noise.at(centre) > 1.0 && !(aside == Terrain::Water && is_on_road(centre)) => aside,
                () if noise.at(centre) > -0.3 => growth,
                () => open,
            };
            LandCell { feature: (distance < 0.5).then_some(self.feature), ..LandCell::new(centre, terrain) }
        };
        let centres = pairs(-6..=6, -6..=6).map(|(q, r)| Hex::new(q, r).centre(CELL));
        let cells = centres.filter(|&centre| frame.inset(CELL).contains(centre)).map(cell).collect();
        Land { courses, ..Land::new(seed, Extent::Map(frame), CellShape::FlatHexes, cells) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_road_runs_through_the_lake() {
        let terrains = [Terrain::Plains, Terrain::Forest, Terrain::Water];
        let home = Vignette { feature: Feature::Village, terrains, roads: Direction::CARDINAL.to_vec() };
        let (frame, mut lakes) = (Rect::from_center_size(Point::ZERO, (480.0, 480.0)), 0);
        for land in (0..30).map(|number| home.land(frame, Seed::new("covers").nth(number))) {
            for cell in land.cells.iter().filter(|cell| cell.terrain == Terrain::Water) {
                let mut stops = land.courses.iter().flat_map(|road| &road.stops);
                assert!(stops.all(|stop| stop.distance(cell.centre) > CELL / 2.0));
                lakes += 1;
            }
        }
        assert!(lakes > 30, "{lakes} hexes of water");
    }
}
