//! Lava: plates of dark crust, with the fire showing in the cracks.

use std::f64::consts::TAU;

use super::{Ink, Weight};
use crate::base::geometry::{Point, Polygons, Rect, convex, pose};
use crate::base::{Colour, Dice};
use crate::model::plan::Stuff;
use crate::scene::theme::dungeon::COBBLES_ROCK;
use crate::scene::{Path, Scene, Stroke};

impl Ink {
    pub fn lava(&self, pool: &Polygons, dice: &mut Dice) -> Scene {
        if self.theme.of(COBBLES_ROCK) {
            return self.bubbling(pool, dice);
        }
        let (sites, mut plates) = (sites(pool.bounds(), dice), Path::new());
        // The crust gapes along a few winding streams.
        let phases = [dice.angle(), dice.angle()];
        let heat = |at: Point| libm::sin(1.3 * at.x + 1.4 * libm::sin(1.1 * at.y + phases[0]) + phases[1]).max(0.0);
        for &site in &sites {
            let rivals = sites.iter().copied().filter(|&other| (1e-9..3.0).contains(&(other - site).hypot2()));
            let plate = convex::shrunk(&convex::voronoi_cell(site, rivals, 0.8), 0.045 + 0.11 * heat(site).powi(2));
            plates.add_polygon(&chipped(&plate, dice));
        }
        let (mut scene, mut crust) = (Scene::new(), Scene::new());
        if self.is_tinted() {
            scene.fill(pool, self.tone(Stuff::Gold));
            crust.stroke(plates.clone(), Stroke::new(self.tone(Stuff::Fire), 0.17));
            crust.fill_and_stroke(plates, self.tone(Stuff::Crust), Stroke::new(self.tone(Stuff::Ember), 0.04));
        } else {
            scene.fill(pool, Colour::WHITE);
            self.solid(&mut crust, plates, Stuff::Solid, Weight::Fine);
        }
        scene.clipped(crust, pool);
        scene.stroke(pool, self.pen(Weight::Bold));
        scene
    }

    /// On a colouring page, plates would pass for the stones of the rock.
    fn bubbling(&self, pool: &Polygons, dice: &mut Dice) -> Scene {
        let (mut scene, mut surface, mut marks) = (Scene::new(), Scene::new(), Path::new());
        for (index, site) in sites(pool.bounds(), dice).into_iter().enumerate() {
            let radius = dice.between(0.14, 0.22);
            let flare = |n: u32| {
                let reach = if n.is_multiple_of(2) { 1.2 * radius } else { 0.6 * radius };
                pose(site, index as f64 + f64::from(n) * TAU / 14.0, reach) * Point::new(1.0, 0.0)
            };
            if index.is_multiple_of(3) {
                marks.add_polygon(&(0..14).map(flare).collect::<Vec<_>>());
            } else {
                marks.add_circle(site, 0.55 * radius);
            }
        }
        self.solid(&mut scene, pool, Stuff::Fire, Weight::Bold);
        surface.stroke(marks, self.pen(Weight::Fine));
        scene.clipped(surface, pool);
        scene
    }
}

/// Unevenly spaced, so that the plates differ in size.
fn sites(area: Rect, dice: &mut Dice) -> Vec<Point> {
    let mut sites: Vec<Point> = Vec::new();
    for _ in 0..(area.area() * 5.0) as usize {
        let at = Point::new(dice.between(area.x0, area.x1), dice.between(area.y0, area.y1));
        if sites.iter().all(|&site| (site - at).hypot2() > 0.2) {
            sites.push(at);
        }
    }
    sites
}

/// With its corners knocked off.
fn chipped(plate: &[Point], dice: &mut Dice) -> Vec<Point> {
    let ends =
        |(from, to): (Point, Point)| [from.lerp(to, dice.between(0.05, 0.2)), to.lerp(from, dice.between(0.05, 0.2))];
    convex::sides(plate).flat_map(ends).collect()
}
