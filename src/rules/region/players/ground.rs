//! Takes away the marks that a hidden place leaves on the ground.

use std::collections::BTreeSet;

use crate::base::Cell;
use crate::model::region::{Ground, Region, Site};
use crate::model::{Feature, Terrain};
use crate::rules::region::Additions;

/// In steps: how far from its town a field may lie.
const REACH: i32 = 3;

/// The generator ploughs only round towns and cities, so the fields of a hidden one in `map` go back to the wild in
/// `open`. Farmland that the user set stays.
pub fn unplough(map: &Region, additions: &Additions, open: &mut Region) {
    let is_town = |site: &Site| matches!(site.feature, Some(Feature::Town | Feature::City));
    let around = |cell: Cell| map.grid.within(cell, REACH).filter_map(|near| Some((near, map.site(near)?)));
    let is_own = |cell: Cell| {
        [&additions.hexes, &additions.edits]
            .iter()
            .any(|own| own.get(&cell).is_some_and(|change| change.ground.is_some()))
    };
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
pub fn blend(map: &Region, is_revealed: impl Fn(Cell) -> bool, open: &mut Region) {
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
