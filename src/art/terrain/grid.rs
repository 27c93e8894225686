//! The hexes and regions: a closed shape for each, and the lines between them.

use std::collections::{BTreeMap, HashSet};

use super::CellShape;
use super::country::{Country, Manner};
use super::mass::Mass;
use super::window::{curves, rings};
use crate::base::Colour;
use crate::base::geometry::{convex, line};
use crate::model::Terrain;
use crate::scene::theme::land::{self, GridPen};
use crate::scene::{Cap, Path, Scene, Shape, Stroke};

/// A shape with an id for each cell, to be recoloured in an editor. Only bare ground and colouring pages paint them.
pub fn cells(country: &Country, scene: &mut Scene) {
    let is_for_crayons = country.theme.of(land::IS_FOR_CRAYONS);
    for cell in country.land.cells.iter().filter(|cell| cell.id.is_some() || cell.bare.is_some()) {
        let outline = Path::polygon(&country.land.shape.corners(cell.centre, country.cell));
        let fill = cell.bare.filter(|_| country.theme.is_coloured()).or(is_for_crayons.then_some(Colour::WHITE));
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

/// Dark lines, on a pale casing where they cross a canopy or a range.
pub fn lines(country: &Country) -> Scene {
    /// The lines of each such square are one shape, so that a page of a poster gets only its own.
    const BLOCK: f64 = 640.0;
    let (land, mut drawn) = (country.land, HashSet::new());
    if !land.grid || land.shape == CellShape::Squares {
        return Scene::new();
    }
    let (line, casing) = country.theme.of(land::GRID);
    let is_bold = |terrain: Terrain| {
        let is_lined = !country.theme.is_coloured() && terrain.like() == Terrain::Farmland;
        terrain.is_wooded() || terrain.like() == Terrain::Mountains || is_lined
    };
    let is_cased = |point| is_bold(country.terrain_at(point)) && country.clear.at(point) > 1.0;
    let mut blocks: BTreeMap<[i32; 2], [Path; 2]> = BTreeMap::new();
    for cell in land.cells.iter().filter(|cell| country.painted.inset(country.cell).contains(cell.centre)) {
        for (from, to) in convex::sides(&land.shape.corners(cell.centre, country.cell)) {
            let middle = [from.midpoint(to).x, from.midpoint(to).y];
            // The odd shift keeps every middle clear of a rounding boundary.
            if !drawn.insert(middle.map(|at| (at + 0.137).round() as i32)) {
                continue;
            }
            let [casings, lines] = blocks.entry(middle.map(|at| ((at + 0.137) / BLOCK).round() as i32)).or_default();
            if country.manner == Manner::Crayon {
                DASHES.into_iter().for_each(|dash| lines.add_polyline(&dash.map(|share| from.lerp(to, share))));
            } else {
                lines.add_polyline(&[from, to]);
            }
            if casing.is_some() {
                let points = line::divide(&[from, to], 12);
                let steps = Vec::from_iter(points.windows(2).map(|at| (at, is_cased(at[0].midpoint(at[1])))));
                let runs = steps.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
                runs.for_each(|run| casings.add_polyline(&[run[0].0[0], run[run.len() - 1].0[1]]));
            }
        }
    }
    // Round ends close the corners, so that they hold paint.
    let cap = if country.theme.of(land::IS_FOR_CRAYONS) { Cap::Round } else { Cap::Butt };
    let pen = |(colour, opacity, width): GridPen| Stroke { cap, ..country.pen(colour.with_opacity(opacity), width) };
    let (casings, lines): (Vec<Path>, Vec<Path>) = blocks.into_values().map(|[casing, line]| (casing, line)).unzip();
    let casings = casings.into_iter().filter_map(|path| Some(Shape::stroked(path, pen(casing?))));
    casings.chain(lines.into_iter().map(|path| Shape::stroked(path, pen(line)))).collect()
}

/// Along each side of a hex. A broken line can be followed, and does not cut up what is to be coloured.
const DASHES: [[f64; 2]; 4] = [[0.0, 0.11], [0.27, 0.42], [0.58, 0.73], [0.89, 1.0]];
