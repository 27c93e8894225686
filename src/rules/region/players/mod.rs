//! A map as the players know it. All that is made for them starts from here, and so has nothing to give away.

mod routes;

use std::collections::BTreeSet;

use super::Additions;
use crate::base::Cell;
use crate::model::region::{Ground, Region, Revealed, Site, stretches};
use crate::model::{Course, Feature, Terrain};

/// It has the map's own hexes, of which the unexplored are empty. Each course has the hex before and after it too,
/// which show where it goes.
pub fn known(map: &Region, revealed: &Revealed, additions: &Additions) -> Region {
    let is_revealed = |cell: Cell| map.area.index(cell).is_some_and(|index| revealed[index]);
    let mut open = without_secrets(map, additions);
    blend(map, is_revealed, &mut open);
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
            seen.symbol.clone_from(&site.symbol);
        }
    }
    unplough(map, additions, &mut open);
    open.courses = routes::open_courses(map);
    open
}

/// In steps: how far from its town a field may lie.
const REACH: i32 = 3;

/// The generator ploughs only round towns and cities, so the fields of a hidden one in `map` go back to the wild in
/// `open`. Farmland that the user set stays.
fn unplough(map: &Region, additions: &Additions, open: &mut Region) {
    let is_town = |site: &Site| matches!(site.feature, Some(Feature::Town | Feature::City));
    let around = |cell: Cell| map.grid.within(cell, REACH).filter_map(|near| Some((near, map.site(near)?)));
    let changes = |cell: Cell| additions.hexes.get(&cell).into_iter().chain(additions.edits.get(&cell));
    let is_own = |cell: Cell| changes(cell).any(|change| change.ground.is_some());
    // Only a generated landscape has heights, and its saved JSON keeps them.
    let is_ploughed = |&(cell, site): &(Cell, &Site)| {
        site.terrain() == Some(Terrain::Farmland) && site.elevation.is_some() && !is_own(cell)
    };
    for (town, _) in map.sites().filter(|(_, site)| is_town(site) && site.is_hidden()) {
        let count = |terrain| around(town).filter(|(_, site)| site.terrain() == Some(terrain)).count();
        let wild = if count(Terrain::Scrub) > count(Terrain::Plains) { Terrain::Scrub } else { Terrain::Plains };
        for (field, _) in around(town).filter(is_ploughed) {
            let is_nearer = |other: Cell| map.grid.distance(field, other) <= map.grid.distance(field, town);
            if !around(field).any(|(other, site)| is_town(site) && !site.is_hidden() && is_nearer(other)) {
                open.site_mut(field).ground = Some(Ground::Known(wild));
            }
        }
    }
}

/// A hidden place may stand on a blank hex among terrain, or be drawn as a terrain of its own that nothing else has.
/// In `open` such a hex looks like those beside it that the players know.
fn blend(map: &Region, is_revealed: impl Fn(Cell) -> bool, open: &mut Region) {
    let is_open = |site: &Site| !site.secret && !site.is_hidden();
    let usual: BTreeSet<&Ground> =
        map.sites().filter(|(_, site)| is_open(site)).filter_map(|(_, site)| site.ground.as_ref()).collect();
    for (cell, site) in map.sites().filter(|(_, site)| !is_open(site)) {
        let beside = map.grid.neighbours(cell).into_iter().filter(|&near| is_revealed(near));
        let beside = beside.filter_map(|near| map.site(near)).filter(|near| is_open(near));
        let stands_out = match &site.ground {
            Some(Ground::Known(_)) => false,
            Some(own) => !usual.contains(own),
            None => !beside.clone().any(|near| near.has_ground_of(site)),
        };
        if stands_out {
            let like = Site::default().likeliest_ground(beside).cloned();
            open.site_mut(cell).take_ground(&like.unwrap_or_default());
        }
    }
}
