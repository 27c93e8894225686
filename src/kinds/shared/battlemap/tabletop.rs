//! A square-grid battlemap for a virtual tabletop, with one cell of rim all round.

use std::f64::consts::TAU;

use crate::art::battlemap as draw;
use crate::art::battlemap::{DOOR_WIDTH, Showing};
use crate::base::geometry::{Affine, Point, Polygons, line, pose};
use crate::export::vtt;
use crate::model::battlemap::grid::{Board, CELL};
use crate::model::battlemap::scenery::{Going, Thing, Venue};
use crate::model::battlemap::{Battlemap, Exit, Gate};
use crate::scene::theme::Theme;

pub fn pixel_count(grid: Board) -> u64 {
    vtt::pixel_count(grid.columns as usize + 2, grid.rows as usize + 2)
}

pub fn trace(map: &Battlemap, theme: &Theme) -> vtt::Map {
    let (grid, view) = (map.grid, map.grid.bounds().inset(CELL));
    let to_cells = Affine::scale(1.0 / CELL) * Affine::translate((CELL, CELL));
    let whole = to_cells.transform_rect_bbox(view);
    let mut walls: Vec<Vec<Point>> = match map.site {
        Venue::Room(_) | Venue::Cave => {
            vtt::walls_round(&draw::floor(map, map.exits.iter()).transformed(to_cells), whole)
        }
        Venue::Outdoors(_) => cliffs(map).transformed(to_cells).rings().map(|ring| line::closed(&ring)).collect(),
    };
    let ends = |exit: &Exit, depth: f64| {
        let across = exit.side.outward().turn_90() * DOOR_WIDTH / 2.0;
        [-across, across].map(|reach| to_cells * (exit.threshold(grid) + exit.side.outward() * depth + reach))
    };
    let behind = |gate: Gate| map.exits.iter().filter(move |exit| exit.gate == gate);
    walls.extend(behind(Gate::Secret).map(|exit| ends(exit, 0.0).to_vec()));
    let ring = |(at, radius)| {
        (0..=8)
            .map(|step| to_cells * (pose(at, f64::from(step % 8) * TAU / 8.0, radius) * Point::new(1.0, 0.0)))
            .collect()
    };
    vtt::Map {
        columns: grid.columns as usize + 2,
        rows: grid.rows as usize + 2,
        scene: draw::draw(map, &Showing { theme, area: view, scale: 0.72, megahexes: false, fonts: None }),
        view,
        walls,
        objects: obstacles(map).into_iter().map(ring).collect(),
        doors: behind(Gate::Door).map(|exit| vtt::Door { ends: ends(exit, 7.5), blocks_sight: true }).collect(),
        lights: flames(map).into_iter().map(|at| (to_cells * at, 4.0)).collect(),
    }
}

fn cliffs(map: &Battlemap) -> Polygons {
    let cells = map.patches.iter().filter(|patch| patch.ground == Going::Crag).flat_map(|patch| &patch.cells);
    Polygons::from_rings(cells.map(|&cell| map.grid.corners(cell)))
}

/// What stands taller than a person, each with its radius.
fn obstacles(map: &Battlemap) -> Vec<(Point, f64)> {
    let props = map.props.iter().filter_map(|prop| {
        let radius = match prop.thing {
            Thing::Tree | Thing::Pine | Thing::Palm | Thing::Snag => 14.0,
            Thing::Stalagmites | Thing::Serac | Thing::Haystack | Thing::Idol => 30.0,
            _ => return None,
        };
        Some((prop.middle(map.grid), radius))
    });
    let marks = map.marks.iter().filter(|mark| matches!(mark.shown(), "pillar" | "statue"));
    props.chain(marks.map(|mark| (map.grid.centre(mark.cell), 30.0))).collect()
}

fn flames(map: &Battlemap) -> Vec<Point> {
    let torches = draw::torches(map).into_iter().map(|(at, side)| at - side.outward() * 15.0);
    let fires = map.props.iter().filter(|prop| matches!(prop.thing, Thing::Campfire | Thing::Cauldron));
    let braziers = map.marks.iter().filter(|mark| mark.shown() == "brazier").map(|mark| map.grid.centre(mark.cell));
    torches.chain(fires.map(|prop| prop.middle(map.grid))).chain(braziers).collect()
}
