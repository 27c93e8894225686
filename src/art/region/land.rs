//! Describes a map to the terrain painters.

use std::collections::{BTreeMap, BTreeSet};

use super::{OwnTerrain, RegionView};
use crate::art::terrain::{CellShape, Extent, Land, LandCell};
use crate::base::geometry::{Point, Rect};
use crate::base::{Cell, Colour, Orientation, Seed};
use crate::model::region::{Ground, Notation, Site, stretches};
use crate::model::tile::CELL;
use crate::model::{Course, Terrain, Way};
use crate::scene::Theme;

/// The flow, in hexes of river upstream, of one that comes from beyond the map.
const ARRIVING_FLOW: f64 = 9.0;
/// The least at the first stops of one that leaves a lake. Were it carried on, a new lake would widen the whole river.
const OUTFLOW: f64 = 3.0;

/// It is fixed, so that a map looks the same whichever job draws it, and an edit redraws only its own hex.
pub fn seed() -> Seed {
    Seed::new("hexmap")
}

pub fn cell_shape(view: &RegionView) -> CellShape {
    if view.map.grid.orientation == Orientation::Flat { CellShape::FlatHexes } else { CellShape::PointyHexes }
}

pub fn centre(view: &RegionView, cell: Cell) -> Point {
    (view.map.grid.centre(cell).to_vec2() * CELL).to_point()
}

pub fn centres(view: &RegionView, cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| centre(view, cell)).collect()
}

/// As much as a `window` needs. With `ids`, each hex is named for SVG.
pub fn describe(
    view: &RegionView,
    window: Rect,
    terrains: &[OwnTerrain],
    theme: &Theme,
    ids: Option<Notation>,
) -> Land {
    let cell = |(cell, site): (Cell, &Site)| LandCell {
        feature: site.feature,
        id: ids.map(|notation| format!("hex-{}", notation.cell(cell))),
        bare: bare_colour(site, terrains, theme),
        ..LandCell::new(centre(view, cell), site.terrain().unwrap_or(Terrain::Plains))
    };
    let context = window.inset(Land::CONTEXT);
    let cells = view.sites_in(context).filter(|&(cell, _)| view.shows(cell)).map(cell).collect();
    let roads = lines(view, &Way::Road).into_iter().map(|cells| Course::new(Way::Road, centres(view, &cells)));
    let land = Land::new(seed(), Extent::Map(view.bounds.scale_from_origin(CELL)), cell_shape(view), cells);
    let courses = rivers(view).into_iter().chain(roads).flat_map(|course| parts_in(&course, context)).collect();
    Land { courses, window, grid: true, ..land }
}

fn parts_in(course: &Course<Point>, area: Rect) -> Vec<Course<Point>> {
    let indices = Vec::from_iter(0..course.stops.len());
    let runs = indices.split(|&index| !area.contains(course.stops[index])).filter(|run| run.len() > 1);
    let part = |run: &[usize]| Course {
        flows: run.iter().filter_map(|&index| course.flows.get(index).copied()).collect(),
        ..course.along(run.iter().map(|&index| course.stops[index]))
    };
    runs.map(part).collect()
}

pub fn bare_colour(site: &Site, terrains: &[OwnTerrain], theme: &Theme) -> Option<Colour> {
    let colour = match &site.ground {
        Some(Ground::Known(_)) => return None,
        Some(Ground::Own(name)) => terrains.iter().find(|terrain| terrain.name == *name).map(|terrain| terrain.colour),
        None => site.tint,
    };
    Some(colour.filter(|_| theme.is_coloured()).unwrap_or(Colour::WHITE))
}

/// The parts of each course that show. A river or road that stops on the map's edge for no other reason runs on over it.
pub fn lines(view: &RegionView, way: &Way) -> Vec<Vec<Cell>> {
    let map = &view.map;
    let crossings = map.crossings(way.clone(), map.area);
    let mut left_by = BTreeSet::new();
    let mut way_out = |end: Cell, before: Cell| {
        let site = map.site(end).filter(|_| view.shows(end) && !way.is_minor())?;
        let is_joined = map.area.index(end).is_some_and(|index| crossings[index] > 1);
        let has_arrived = site.is_water()
            || if *way == Way::River { !left_by.insert(end) } else { is_joined || site.feature.is_some() };
        let outside = map.grid.neighbours(end).into_iter().filter(|&cell| map.site(cell).is_none() && !has_arrived);
        let is_off = |cell: &Cell| map.site(*cell).is_none();
        outside.max_by_key(|&cell| {
            (map.grid.neighbours(cell).iter().filter(|cell| is_off(cell)).count(), map.grid.distance(before, cell))
        })
    };
    let parts = map.courses_of(way.clone()).flat_map(|course| stretches(&course.stops, |cell| view.shows(cell)));
    let line = |cells: &[Cell]| {
        let (&[first, second, ..], &[.., before, last]) = (cells, cells) else { return None };
        Some(way_out(first, second).into_iter().chain(cells.iter().copied()).chain(way_out(last, before)).collect())
    };
    parts.filter_map(line).collect()
}

/// A river widens with all that runs into it.
fn rivers(view: &RegionView) -> Vec<Course<Point>> {
    let mut inflows: BTreeMap<Cell, f64> = BTreeMap::new();
    let mut rivers = Vec::new();
    // Tributaries come after the river that they join.
    for cells in lines(view, &Way::River).into_iter().rev() {
        let mut flow = if view.shows(cells[0]) { 0.0 } else { ARRIVING_FLOW };
        let least = if view.map.terrain(cells[0]) == Some(Terrain::Water) { OUTFLOW } else { 0.0 };
        let mut flows = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            flow += if index + 1 < cells.len() { inflows.remove(cell).unwrap_or(0.0) } else { 0.0 };
            flows.push(flow.max(least - 0.5 * index.saturating_sub(1) as f64));
            flow += 1.0;
        }
        *inflows.entry(cells[cells.len() - 1]).or_default() += flow;
        let mut stops = centres(view, &cells);
        if view.map.terrain(cells[0]) == Some(Terrain::Mountains) {
            // It rises on the flank, and leaves the peak its place.
            stops[0] = stops[0].lerp(stops[1], 0.34);
        }
        rivers.push(Course { flows, ..Course::new(Way::River, stops) });
    }
    rivers.reverse();
    rivers
}
