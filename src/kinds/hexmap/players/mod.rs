//! A map as the players know it. All that is made for them starts from here, and so has nothing to give away.

mod ground;
mod routes;

use super::grid::Cell;
use super::map::{Course, Map, Site};
use super::rules::Additions;

/// Which hexes of the first map's area the players have explored.
pub type Revealed = [bool];

/// It has the map's own hexes, of which the unexplored are empty. Each course has the hex before and after it too,
/// which show where it goes.
pub fn known(map: &Map, revealed: &Revealed, additions: &Additions) -> Map {
    let is_revealed = |cell: Cell| map.area.index(cell).is_some_and(|index| revealed[index]);
    let mut open = without_secrets(map, additions);
    ground::blend(map, is_revealed, &mut open);
    for cell in open.blanks().into_iter().filter(|&cell| is_revealed(cell)) {
        open.site_mut(cell);
    }
    open.sites_mut().filter(|&(cell, _)| !is_revealed(cell)).for_each(|(_, site)| *site = Site::default());
    for course in std::mem::take(&mut open.courses) {
        let parts = stretches(&course.cells, |cell| is_revealed(cell) && open.site(cell).is_some());
        open.courses.extend(parts.into_iter().map(|cells| course.along(cells)));
    }
    open
}

/// The same for lists, which name no hex that is unexplored.
pub fn listed(known: &Map, revealed: &Revealed) -> Map {
    let is_known =
        |cell: Cell| known.site(cell).is_some() && known.area.index(cell).is_some_and(|index| revealed[index]);
    let mut listed = Map::new(known.grid, known.area);
    listed.level = known.level;
    known.sites().filter(|&(cell, _)| is_known(cell)).for_each(|(cell, site)| listed.site_mut(cell).clone_from(site));
    let trimmed = |course: &Course| {
        course.along(&course.cells.iter().copied().filter(|&cell| is_known(cell)).collect::<Vec<_>>())
    };
    listed.courses = known.courses.iter().map(trimmed).collect();
    listed
}

/// The whole map as it would be if its hidden places had never been.
fn without_secrets(map: &Map, additions: &Additions) -> Map {
    let mut open = Map::new(map.grid, map.area);
    open.level = map.level;
    for (cell, site) in map.sites() {
        let seen = open.site_mut(cell);
        seen.take_ground(site);
        if !site.is_hidden() {
            (seen.feature, seen.name, seen.name_size) = (site.feature, site.name.clone(), site.name_size);
        }
    }
    ground::unplough(map, additions, &mut open);
    open.courses = routes::open_courses(map);
    open
}

/// The runs of a course that pass `is_shown`, each with the hex before and after it, which show where it goes.
pub fn stretches(cells: &[Cell], is_shown: impl Fn(Cell) -> bool) -> Vec<&[Cell]> {
    let (mut start, mut stretches) = (0_usize, Vec::new());
    for run in cells.chunk_by(|&one, &other| is_shown(one) == is_shown(other)) {
        if is_shown(run[0]) {
            stretches.push(&cells[start.saturating_sub(1)..(start + run.len() + 1).min(cells.len())]);
        }
        start += run.len();
    }
    stretches
}
