//! Paths and roads from region to region. Each bears its days where it crosses the water.

use super::chart::winding;
use super::signs::Signs;
use super::waters::Waters;
use crate::base::geometry::{Point, line};
use crate::model::pointcrawl::{Crawl, Passage};
use crate::model::{Direction, Way};
use crate::scene::{Align, Path, Scene, Type};

pub struct Route<'a> {
    /// `None` on a blank map.
    pub path: Option<&'a Passage>,
    /// The region that it leads to round the map's other side. Then it stops at the edge, and crosses no water.
    pub wraps_to: Option<usize>,
    pub course: Vec<Point>,
    /// Where its days stand.
    pub sign: Point,
}

/// Each way once, but for one that leaves the map, which has a piece at each end.
pub fn lay<'a>(crawl: &'a Crawl, waters: &Waters) -> Vec<Route<'a>> {
    let grid = waters.chart.grid;
    let all = grid.numbers().flat_map(|from| grid.neighbours(from).map(move |(direction, to)| (from, direction, to)));
    let once = all.filter(|&(from, direction, to)| to > from || grid.leaves_the_map(from, direction));
    once.map(|(from, direction, to)| Route::new(crawl.path(from, to), from, direction, to, waters)).collect()
}

impl<'a> Route<'a> {
    fn new(path: Option<&'a Passage>, from: usize, direction: Direction, to: usize, waters: &Waters) -> Self {
        let (chart, (right, down)) = (waters.chart, direction.step());
        let mut dice = chart.seed.nth(from).nth(direction as usize).dice("way");
        let [(x, y), beyond] = [from, to].map(|region| chart.grid.cell(region));
        let (start, end) = (chart.hub((x, y)), chart.hub(beyond));
        if chart.grid.leaves_the_map(from, direction) {
            // A diagonal leaves a little short of the corner, where it would meet another.
            let exit = |at: i32, step: i32, count: i32| {
                f64::from(at) + 0.5 + f64::from(step) * if (0..count).contains(&(at + step)) { 0.36 } else { 0.5 }
            };
            let end = chart.place(Point::new(exit(x, right, chart.grid.columns), exit(y, down, chart.grid.rows)));
            return Self {
                path,
                wraps_to: Some(to),
                course: winding(&[start, end], 0.0, &mut dice),
                sign: start.lerp(end, 0.84),
            };
        }
        let (corners, side) = (chart.corners(from), direction as usize / 2);
        let [before, corner] = [corners[side], corners[(side + 1) % 4]];
        let (sign, knots) = if Direction::CARDINAL.contains(&direction) {
            let ford = waters.river(before, corner).expect("a river parts neighbours").ford;
            (ford, vec![start, ford, end])
        } else if let Some(ford) = waters.ford_towards(corner, beyond) {
            (ford, vec![start, chart.corner(corner), ford, end])
        } else {
            let ford = waters.ford_towards(corner, (x, y)).expect("a diagonal crosses the water on one side");
            (ford, vec![start, ford, chart.corner(corner), end])
        };
        Self { path, wraps_to: None, course: winding(&knots, 0.035, &mut dice), sign }
    }

    fn way(&self) -> Way {
        self.path.map_or(Way::Trail, Passage::way)
    }

    fn add_far_end(&self, to: usize, scene: &mut Scene, signs: &Signs) {
        let line = signs.theme.fonts.line(&to.to_string(), Type::new(8.0).italic());
        let edge = self.course[self.course.len() - 1];
        let heading = (edge - self.course[0]).normalize();
        let barbs = [1.0, -1.0].map(|side| edge + heading * 1.2 + heading.turn_90() * side * 2.6);
        scene.stroke(Path::polyline(&[barbs[0], edge + heading * 4.2, barbs[1]]), signs.edge(1.0));
        scene.text_mid(line, edge + heading * 10.5, Align::Centre, signs.theme.ink());
    }
}

/// Adds to `labels` the days, and the regions that ways off the map lead to. Where two ways cross, one is seen to pass
/// over the other.
pub fn draw(routes: &[Route], signs: &Signs, labels: &mut Scene) -> Scene {
    let (mut trails, mut roads) = <(Scene, Scene)>::default();
    for route in routes {
        let (way, course) = (&route.way(), Path::polyline(&line::simplify(&route.course, 0.08)).snapped(0.1));
        signs.way(if *way == Way::Road { &mut roads } else { &mut trails }, way, course);
        let days = route.path.map(|path| path.written_road_days().unwrap_or_else(|| path.days.to_string()));
        signs.days(labels, route.sign, &days.unwrap_or_default());
        route.wraps_to.into_iter().for_each(|to| route.add_far_end(to, labels, signs));
    }
    trails.append(roads);
    trails
}
