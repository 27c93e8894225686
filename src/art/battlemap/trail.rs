//! The way between the exits, outdoors: a worn trail, or a line of footprints.

use super::outdoors::wash;
use super::outlines::{blocks, lobed, stretches};
use super::{HAIR, Painter};
use crate::art::pen::Pen;
use crate::art::sketch::lump;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Corner, Point, Polygons, line, pose};
use crate::scene::theme::battlemap::{TRAIL, TRAIL_EDGE};
use crate::scene::{Path, Tones};

/// With their kinks eased out. The first is the main way, and the others still end on it.
fn eased(ways: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let mut courses: Vec<Vec<Point>> = Vec::new();
    for mut course in ways.iter().map(|way| line::resample(way, 14.0)) {
        if let Some(main) = courses.first() {
            let fork = |at: &Point| main.iter().copied().min_by_key(|on| on.distance_squared(*at) as i64);
            let met = course.iter().position(|at| fork(at).is_some_and(|on| on.distance(*at) < 20.0));
            course.truncate(met.map_or(course.len(), |index| index + 1));
            course.extend(course.last().and_then(fork));
        }
        line::relax(&mut course, 20);
        courses.push(course);
    }
    courses
}

impl Painter<'_> {
    pub(super) fn trail(&mut self, pen: &mut Pen) {
        let courses = eased(&self.map.ways);
        let (width, mut strips) = (Noise::new(&mut self.dice, 260.0), Vec::new());
        for course in &courses {
            let reach = |index: usize| 27.0 + 2.5 * width.at(course[index]);
            strips.push(Polygons::polygon(&line::ribbon(course, |index| (reach(index), reach(index)))));
            strips.push(Polygons::polygon(&lump(course[course.len() - 1], 25.0, 10, 0.05, &mut self.dice)));
        }
        let even = Polygons::union_all(&strips).grown(35.0, Corner::Round).grown(-35.0, Corner::Round);
        let trail = lobed(&even, 3.5, &mut self.dice);
        if pen.theme.is_coloured() {
            let road = Tones::road(pen.theme);
            let [verge, worn] = match pen.theme.of(TRAIL).filter(|_| pen.theme.own_colour("road").is_none()) {
                Some(paints) => paints.map(|paint| pen.colour(paint)),
                None => [wash(road.ground.mix(road.mid, 0.3), pen, 0.15), wash(road.ground, pen, 0.35)],
            };
            let middle = lobed(&even.grown(-9.0, Corner::Round), 6.0, &mut self.dice);
            for (region, colour) in [(trail.clone(), verge), (middle, worn)] {
                blocks(region).iter().for_each(|block| pen.scene.fill(block, colour));
            }
        }
        let edge = match pen.shows_detail() {
            true => pen.stroke("grain", pen.theme.of(TRAIL_EDGE)).dashed(&[70.0, 5.0, 1.0, 4.0, 38.0, 6.0, 14.0, 4.0]),
            false => pen.stroke("ink", pen.theme.of(TRAIL_EDGE)),
        };
        stretches(&trail).into_iter().for_each(|stretch| pen.scene.stroke(stretch, edge.clone()));
        courses.iter().for_each(|course| self.wear(pen, course));
    }

    /// Ruts and gravel.
    fn wear(&mut self, pen: &mut Pen, course: &[Point]) {
        for (aside, dashes) in [(-10.0, [46.0, 14.0, 9.0, 52.0]), (11.0, [18.0, 43.0, 61.0, 25.0])] {
            let rut: Vec<Point> = (0..course.len()).map(|at| course[at] + line::normal(course, at) * aside).collect();
            for stretch in rut.chunks(100).filter(|stretch| stretch.len() > 1) {
                if pen.shows_detail() {
                    pen.scene.stroke(Path::polyline(stretch), pen.stroke("sand-line", HAIR).dashed(&dashes));
                }
            }
        }
        for index in (0..course.len()).step_by(3) {
            let name = *self.dice.pick(&["grit", "grit", "grit", "pebbles"]);
            let place = pose(self.near(course[index], 7.0), line::normal(course, index).turn_90().angle(), 1.0);
            self.put(pen, name, place);
        }
    }

    pub(super) fn footprints(&mut self, pen: &mut Pen) {
        for course in eased(&self.map.ways).iter().map(|way| line::resample(way, 52.0)) {
            for stride in course.windows(2) {
                self.put(pen, "steps", pose(stride[0].midpoint(stride[1]), (stride[1] - stride[0]).angle(), 1.0));
            }
        }
    }
}
