//! The outlines of regions: natural ones for what the rules lay out in cells, and long ones in parts.

use crate::art::dungeon::courses;
use crate::art::sketch::{lump, rounded};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::unit_at;
use crate::base::geometry::{Corner, Point, Polygons, Rect, Vec2, convex, line};
use crate::base::{Cell, Dice};
use crate::model::battlemap::BattleGrid;
use crate::scene::{Path, Scene};

/// A map of two pages stays whole.
const LARGEST_BLOCK: f64 = 1800.0;

pub fn smooth(region: &Polygons) -> Path {
    curved(region, 17.0)
}

/// Its outline as curves about `step` long.
pub fn curved(region: &Polygons, step: f64) -> Path {
    courses(region, step).map(|course| rounded(&course[1..])).collect()
}

/// Lines about `gap` apart that fill it, along the unit vector `way`.
pub fn ruling(region: &Polygons, way: Vec2, gap: f64) -> Path {
    Path::polylines(region.rings().flat_map(|ring| convex::hatch(&ring, way, gap)))
}

/// With its corners rounded.
pub fn shrunk(region: &Polygons, by: f64) -> Polygons {
    swollen(&swollen(region, -by - 9.0), 9.0)
}

/// Grown, without the corners that smoothing would hide: the work of growing goes with their number.
pub fn swollen(region: &Polygons, by: f64) -> Polygons {
    let plain = |ring: Vec<Point>| line::simplify(&line::closed(&ring), 0.9)[1..].to_vec();
    Polygons::from_rings(region.rings().map(plain)).grown(by, Corner::Round)
}

/// With lobes and bays, which stray less than `sway` from its edge.
pub fn lobed(region: &Polygons, sway: f64, dice: &mut Dice) -> Polygons {
    let (broad, fine) = (Noise::new(dice, 135.0), Noise::new(dice, 52.0));
    let swayed = |course: Vec<Point>| -> Vec<Point> {
        let reach = |at: Point| sway * (0.72 * libm::tanh(broad.at(at)) + 0.28 * libm::tanh(fine.at(at)));
        (1..course.len()).map(|index| course[index] + line::normal(&course, index) * reach(course[index])).collect()
    };
    Polygons::from_rings(courses(region, 9.0).map(swayed))
}

/// A lobed shape over the middles of these cells, and of no others.
pub fn footprint(grid: BattleGrid, cells: &[Cell], dice: &mut Dice) -> Polygons {
    let mut lumps = Vec::new();
    for &cell in cells {
        let own = grid.centre(cell);
        lumps.push(lump(own + unit_at(dice.angle()) * 7.0, dice.between(46.0, 60.0), 11, 0.05, dice));
        for next in grid.beside(cell).filter(|next| cell < *next && cells.contains(next)) {
            lumps.push(lump(own.midpoint(grid.centre(next)), dice.between(38.0, 50.0), 9, 0.05, dice));
        }
    }
    let joined = swollen(&swollen(&Polygons::from_rings(lumps), 26.0), -26.0);
    lobed(&joined, 19.0, dice)
}

/// Each page stores all that touches it, so a shape that runs all over a large map is cut up. The blocks overlap a
/// little, so that no hairline shows between them.
pub fn blocks(region: Polygons) -> Vec<Polygons> {
    blocks_with(region, &Scene::new()).into_iter().map(|(block, _)| block).collect()
}

/// The same, each with what touches it of a scene. Both are halved together, so that no block looks through it all.
pub fn blocks_with(region: Polygons, scene: &Scene) -> Vec<(Polygons, Scene)> {
    let bounds = region.bounds();
    let scene = scene.within(bounds);
    if bounds.size().max_side() <= LARGEST_BLOCK {
        return if region.is_empty() { Vec::new() } else { vec![(region, scene)] };
    }
    let middle = bounds.center();
    let halves = if bounds.width() > bounds.height() {
        [Rect { x1: middle.x, ..bounds }, Rect { x0: middle.x, ..bounds }]
    } else {
        [Rect { y1: middle.y, ..bounds }, Rect { y0: middle.y, ..bounds }]
    };
    let cut = |half: Rect| blocks_with(region.intersection(&Polygons::rect(half.inset(2.0))), &scene);
    halves.into_iter().flat_map(cut).collect()
}

/// Its outline in parts, to be stroked with round ends.
pub fn stretches(region: &Polygons) -> Vec<Path> {
    let cut = |ring: Vec<Point>| line::pieces(&line::closed(&ring), 100).map(Path::polyline).collect::<Vec<_>>();
    region.rings().flat_map(cut).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Seed;
    use crate::model::battlemap::Lattice;

    #[test]
    fn a_footprint_covers_the_middles_of_its_own_cells_alone() {
        let cells = [(2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (4, 4), (4, 5)].map(|(x, y)| Cell::new(x, y));
        for (number, lattice) in [Lattice::Hex, Lattice::Square].into_iter().cycle().take(40).enumerate() {
            let grid = BattleGrid { lattice, columns: 6, rows: 6 };
            let shape = footprint(grid, &cells, &mut Seed::new("ponds").nth(number).dice("art"));
            for cell in grid.cells() {
                assert_eq!(shape.contains(grid.centre(cell)), cells.contains(&cell), "{cell:?} of pond {number}");
            }
        }
    }
}
