//! The hexes and regions: a closed shape for each, and the lines between them.

use std::collections::{BTreeMap, HashSet};

use tiny_skia::Pixmap;

use super::CellShape;
use super::country::{Country, Manner};
use super::mass::Mass;
use super::window::{curves, rings};
use crate::base::Colour;
use crate::base::geometry::{Affine, Bearing, Point, Rect, convex, line, pose};
use crate::model::Terrain;
use crate::scene::raster::Painter;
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

/// Dark lines over `picture`. They lie on a pale casing deep in a canopy or a range.
pub fn lines(country: &Country, picture: &Scene) -> Scene {
    if !country.land.shows_grid() {
        return Scene::new();
    }
    let (line, casing) = country.theme.of(land::GRID);
    // Round ends close the corners, so that they hold paint.
    let cap = if country.theme.of(land::IS_FOR_CRAYONS) { Cap::Round } else { Cap::Butt };
    let pen = |(colour, opacity, width): GridPen| Stroke { cap, ..country.pen(colour.with_opacity(opacity), width) };
    let (mut casings, mut lines, painter) = (Scene::new(), Scene::new(), Painter::new(true));
    for (block, mut sides) in blocks(country) {
        if let Some(casing) = casing {
            casings.stroke(Path::polylines(sides.iter().flat_map(|&side| cased(country, side))), pen(casing));
        }
        if country.manner == Manner::Crayon {
            let middle = Point::new(f64::from(block[0]) * BLOCK, f64::from(block[1]) * BLOCK);
            let near = picture.within(Rect::from_center_size(middle, (BLOCK, BLOCK)).inset(country.cell));
            sides = sides.into_iter().flat_map(|side| clear_of_ink(&painter, &near, side)).collect();
        }
        lines.stroke(Path::polylines(sides), pen(line));
    }
    casings.append(lines);
    casings
}

/// The lines of each such square are one shape, so that a page of a poster gets only its own.
const BLOCK: f64 = 640.0;

/// Each side of a cell, once.
fn blocks(country: &Country) -> BTreeMap<[i32; 2], Vec<[Point; 2]>> {
    let (land, mut drawn, mut blocks) = (country.land, HashSet::new(), BTreeMap::<_, Vec<_>>::new());
    for cell in land.cells.iter().filter(|cell| country.painted.inset(country.cell).contains(cell.centre)) {
        for (from, to) in convex::sides(&land.shape.corners(cell.centre, country.cell)) {
            // The odd shift keeps every middle clear of a rounding boundary.
            let middle = [from.midpoint(to).x + 0.137, from.midpoint(to).y + 0.137];
            if drawn.insert(middle.map(|at| at.round() as i32)) {
                blocks.entry(middle.map(|at| (at / BLOCK).round() as i32)).or_default().push([from, to]);
            }
        }
    }
    blocks
}

/// The stretches of a side with dark ground well to either side. Near a mass's edge a casing would slice crumbs off it.
fn cased(country: &Country, [from, to]: [Point; 2]) -> Vec<[Point; 2]> {
    let is_dark =
        |terrain: Terrain| terrain.is_wooded() || matches!(terrain.like(), Terrain::Mountains | Terrain::Farmland);
    let aside = (to - from).turn_90().normalize() * 0.1 * country.cell;
    let is_cased = |point: Point| {
        let is_open = country.seams.allows(point, 4.0) && country.clear.at(point) > 1.0;
        is_open && [point - aside, point + aside].iter().all(|&at| is_dark(country.terrain_at(at)))
    };
    line::spans(&line::divide(&[from, to], 12), is_cased).collect()
}

/// A side that stops a hair short of each line that it meets. It still looks whole, but cuts no shape into crumbs.
fn clear_of_ink(painter: &Painter, picture: &Scene, [from, to]: [Point; 2]) -> Vec<[Point; 2]> {
    const PIXELS_FOR_A_UNIT: f64 = 3.6;
    /// In pixels, from the middle of the grid's line to any ink.
    const GAP: usize = 4;
    let steps = (from.distance(to) * PIXELS_FOR_A_UNIT) as usize + 1;
    let width = steps + 2 * GAP;
    let Some(mut strip) = Pixmap::new(width as u32, 2 * GAP as u32) else { return Vec::new() };
    strip.data_mut().fill(255);
    let to_page = pose(from, (to - from).bearing(), from.distance(to) / steps as f64);
    painter.paint(&mut strip, picture, Affine::translate((GAP as f64, GAP as f64)) * to_page.inverse());
    let is_inked = |column: usize| strip.pixels()[column..].iter().step_by(width).any(|pixel| pixel.red() < 128);
    let inked = Vec::from_iter((0..width).map(is_inked));
    let places = Vec::from_iter(0..=steps);
    let runs = places.split(|&step| inked[step..step + 2 * GAP].contains(&true)).filter(|run| run.len() > GAP);
    runs.map(|run| [run[0], run[run.len() - 1]].map(|step| from.lerp(to, step as f64 / steps as f64))).collect()
}
