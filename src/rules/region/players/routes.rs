//! Takes away the secret paths, and the roads and trails that lead only to a hidden place.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::Cell;
use crate::model::region::{Region, Site};
use crate::model::{Course, Way};

/// These lie where they do whatever is built beside them. Any other kind of path is taken to lead somewhere.
const LANDMARKS: [&str; 7] = ["river", "stream", "border", "boundary", "canyon", "cliff", "wall"];

/// The hexes that each hex has a route to.
#[derive(Default)]
struct Network(BTreeMap<Cell, BTreeSet<Cell>>);

impl Network {
    fn join(&mut self, one: Cell, other: Cell) {
        self.0.entry(one).or_default().insert(other);
        self.0.entry(other).or_default().insert(one);
    }

    fn has(&self, one: Cell, other: Cell) -> bool {
        self.0.get(&one).is_some_and(|joins| joins.contains(&other))
    }

    fn ways_out(&self, cell: Cell) -> usize {
        self.0.get(&cell).map_or(0, BTreeSet::len)
    }

    /// Returns the hexes that it was joined to.
    fn remove(&mut self, cell: Cell) -> BTreeSet<Cell> {
        let joins = self.0.remove(&cell).unwrap_or_default();
        for other in &joins {
            self.0.entry(*other).or_default().remove(&cell);
        }
        joins
    }
}

fn is_route(way: &Way) -> bool {
    !LANDMARKS.contains(&way.name())
}

/// A route that ends at a hidden place is left off back to the last fork or known place. One that passes by stays.
pub fn open_courses(map: &Region) -> Vec<Course> {
    let courses = || map.courses.iter().filter(|course| !course.secret);
    let routes = || courses().filter(|course| is_route(&course.way));
    let (mut network, mut passed) = (Network::default(), BTreeSet::<Cell>::new());
    for Course { stops, .. } in routes() {
        stops.windows(2).for_each(|pair| network.join(pair[0], pair[1]));
        passed.extend(stops.windows(3).filter(|three| three[0] != three[2]).map(|three| three[1]));
    }
    let goals = map.sites().filter(|(cell, site)| site.is_hidden() && !passed.contains(cell));
    let mut loose: Vec<Cell> = goals.flat_map(|(cell, _)| network.remove(cell)).collect();
    let is_known_place =
        |site: &Site| !site.is_hidden() && (site.feature.is_some() || site.name.is_some() && site.name_size.is_none());
    let ends: BTreeSet<&Cell> =
        routes().flat_map(|route| [route.stops.first(), route.stops.last()]).flatten().collect();
    let leaves_the_map =
        |cell: Cell| ends.contains(&cell) && map.grid.neighbours(cell).iter().any(|&next| map.site(next).is_none());
    let mut forks = BTreeSet::new();
    while let Some(cell) = loose.pop() {
        match network.ways_out(cell) {
            _ if map.site(cell).is_some_and(is_known_place) => {}
            1 if !leaves_the_map(cell) => loose.extend(network.remove(cell)),
            2 => forks.extend([cell]),
            _ => {}
        }
    }
    let mut open = Vec::new();
    for course in courses() {
        let parts = course.stops.chunk_by(|&one, &other| !is_route(&course.way) || network.has(one, other));
        // A road may be named for where it led.
        let name = |part: &[Cell]| course.name.clone().filter(|_| part.len() == course.stops.len());
        open.extend(
            parts.filter(|part| part.len() > 1).map(|part| Course { name: name(part), ..course.along(part.to_vec()) }),
        );
    }
    join_at(&forks, open)
}

/// Where a fork has lost a branch, the two that are left become one course, which has no kink to mark the spot.
fn join_at(forks: &BTreeSet<Cell>, mut courses: Vec<Course>) -> Vec<Course> {
    let ends = |course: &Course| [course.stops[0], course.stops[course.stops.len() - 1]];
    let mut ending: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    for (index, course) in courses.iter().enumerate().filter(|(_, course)| is_route(&course.way)) {
        for end in ends(course).into_iter().filter(|end| forks.contains(end)) {
            ending.entry(end).or_default().push(index);
        }
    }
    while let Some((fork, meeting)) = ending.pop_first() {
        let [first, second] = meeting[..] else { continue };
        let Ok([one, other]) = courses.get_disjoint_mut([first, second]) else { continue };
        if one.way != other.way || one.name.is_some() && other.name.is_some() {
            continue;
        }
        if one.stops[0] == fork {
            one.stops.reverse();
        }
        if other.stops[0] != fork {
            other.stops.reverse();
        }
        one.stops.extend(std::mem::take(&mut other.stops).into_iter().skip(1));
        one.name = one.name.take().or(other.name.take());
        let at_far_end = ending.get_mut(&ends(one)[1]).into_iter().flatten();
        at_far_end.filter(|index| **index == second).for_each(|index| *index = first);
    }
    courses.retain(|course| !course.stops.is_empty());
    courses
}
