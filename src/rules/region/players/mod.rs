//! A map as the players know it. All that is made for them starts from here, and so has nothing to give away.

mod ground;
mod routes;

use super::Additions;
use crate::base::Cell;
use crate::model::Course;
use crate::model::region::{Region, Revealed, Site, stretches};

/// It has the map's own hexes, of which the unexplored are empty. Each course has the hex before and after it too,
/// which show where it goes.
pub fn known(map: &Region, revealed: &Revealed, additions: &Additions) -> Region {
    let is_revealed = |cell: Cell| map.area.index(cell).is_some_and(|index| revealed[index]);
    let mut open = without_secrets(map, additions);
    ground::blend(map, is_revealed, &mut open);
    for cell in open.blanks().into_iter().filter(|&cell| is_revealed(cell)) {
        open.site_mut(cell);
    }
    open.sites_mut().filter(|&(cell, _)| !is_revealed(cell)).for_each(|(_, site)| *site = Site::default());
    for course in std::mem::take(&mut open.courses) {
        let parts = stretches(&course.stops, |cell| is_revealed(cell) && open.site(cell).is_some());
        open.courses.extend(parts.into_iter().map(|cells| course.along(cells.to_vec())));
    }
    open
}

/// The same for lists, which name no hex that is unexplored.
pub fn listed(known: &Region, revealed: &Revealed) -> Region {
    let is_known =
        |cell: Cell| known.site(cell).is_some() && known.area.index(cell).is_some_and(|index| revealed[index]);
    let mut listed = Region::new(known.grid, known.area);
    listed.level = known.level;
    known.sites().filter(|&(cell, _)| is_known(cell)).for_each(|(cell, site)| listed.site_mut(cell).clone_from(site));
    let trimmed = |course: &Course| course.along(course.stops.iter().copied().filter(|&cell| is_known(cell)));
    listed.courses = known.courses.iter().map(trimmed).collect();
    listed
}

/// The whole map as it would be if its hidden places had never been.
fn without_secrets(map: &Region, additions: &Additions) -> Region {
    let mut open = Region::new(map.grid, map.area);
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
