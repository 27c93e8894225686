//! The hexes and regions: a closed shape for each, and the lines between them.

use std::collections::HashSet;

use super::CellShape;
use super::country::Country;
use super::mass::Mass;
use super::window::{curves, rings};
use crate::base::Colour;
use crate::base::geometry::{convex, line};
use crate::scene::theme::land::{self, GridPen, InWoods};
use crate::scene::{Cap, Path, Scene, Shape, Stroke};

/// A shape with an id for each cell, to be recoloured in an editor. Only bare ground and colouring pages paint them.
pub fn cells(country: &Country, scene: &mut Scene) {
    for cell in country.land.cells.iter().filter(|cell| cell.id.is_some() || cell.bare.is_some()) {
        let outline = Path::polygon(&country.land.shape.corners(cell.centre, country.cell));
        let fill = cell.bare.filter(|_| country.theme.is_coloured()).or(country.separate.then_some(Colour::WHITE));
        scene.shape(Shape { id: cell.id.clone(), ..Shape::new(outline, fill, None) });
    }
}

/// Where there are no hexes, each region of a terrain has a shape with an id instead.
pub fn regions(mass: &Mass, scene: &mut Scene) {
    if mass.country.land.shape == CellShape::Squares {
        let outer = rings(&mass.inside, 0.0).into_iter().filter(|ring| convex::area(ring) > 0.0);
        for (number, ring) in (1..).zip(outer) {
            scene.shape(Shape::new(curves(&[ring]), None, None).with_id(format!("{}_{number}", mass.terrain)));
        }
    }
}

/// Dark lines, which turn pale where they cross a canopy.
pub fn lines(country: &Country) -> Scene {
    let (land, mut scene, mut drawn) = (country.land, Scene::new(), HashSet::new());
    if !land.grid || land.shape == CellShape::Squares {
        return scene;
    }
    let is_wooded = |point| country.terrain_at(point).is_wooded() && country.clear.at(point) > 2.0;
    for cells in land.cells.chunks(40) {
        let [mut all, mut open, mut wooded] = [(); 3].map(|()| Path::new());
        for cell in cells {
            for (from, to) in convex::sides(&land.shape.corners(cell.centre, country.cell)) {
                let middle = from.midpoint(to);
                // The odd shift keeps every middle clear of a rounding boundary.
                if !drawn.insert([middle.x, middle.y].map(|at| (at + 0.137).round() as i32)) {
                    continue;
                }
                all.add_polyline(&[from, to]);
                let points = line::resample(&[from, to], from.distance(to) / 12.0);
                let steps = Vec::from_iter(points.windows(2).map(|at| (at, is_wooded(at[0].midpoint(at[1])))));
                for run in steps.chunk_by(|a, b| a.1 == b.1) {
                    let path = if run[0].1 { &mut wooded } else { &mut open };
                    path.add_polyline(&[run[0].0[0], run[run.len() - 1].0[1]]);
                }
            }
        }
        // Round ends close the corners, so that they hold paint.
        let cap = if country.separate { Cap::Round } else { Cap::Butt };
        let pen =
            |(colour, opacity, width): GridPen| Stroke { cap, ..country.pen(colour.with_opacity(opacity), width) };
        let strokes = match country.theme.of(land::GRID) {
            (line, InWoods::Pale(pale)) => vec![(open, line), (wooded, pale)],
            (line, InWoods::Cased(casing)) => vec![(wooded, casing), (all, line)],
            (line, InWoods::Unchanged) => vec![(all, line)],
        };
        strokes.into_iter().for_each(|(path, ink)| scene.stroke(path, pen(ink)));
    }
    scene
}
