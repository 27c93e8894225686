//! The scalloped edge of a colouring page's woods. Like its coast, it takes the place of the grid's sides, so that each
//! hex is still one area.

use super::tract::{Covering, Tract};
use super::{Brush, Coats, shore};
use crate::base::geometry::hex::Hex;
use crate::model::Terrain;
use crate::scene::theme::land::THINNEST_GRID;
use crate::scene::{Path, Stroke};

/// `None` on water and off the map.
fn is_wooded(tract: &Tract, hex: Hex) -> Option<bool> {
    match tract.plot(hex).filter(|plot| plot.is_real)?.cover {
        Covering::Land(Terrain::Water) => None,
        Covering::Land(terrain) => Some(terrain.is_wooded()),
        Covering::Bare(_) => Some(false),
    }
}

pub fn is_on(tract: &Tract, hex: Hex, side: usize, brush: Brush) -> bool {
    let astride = is_wooded(tract, hex).zip(is_wooded(tract, hex.neighbour(side)));
    brush.is_fine() && astride.is_some_and(|(own, other)| own != other)
}

pub fn paint(tract: &Tract, brush: Brush, coats: &mut Coats) {
    let mut path = Path::new();
    for (hex, _) in tract.own_plots().filter(|&(hex, _)| is_wooded(tract, hex) == Some(true)) {
        for side in (0..6).filter(|&side| is_on(tract, hex, side, brush)) {
            let corners = shore::corners(tract, hex);
            let (from, to) = (corners[side], corners[(side + 1) % 6]);
            let at = |along: f64, out: f64| from.lerp(to, along) - (to - from).normalize().turn_90() * out;
            path.move_to(from);
            path.quad_to(at(0.2, 8.0), at(0.33, -3.5));
            path.quad_to(at(0.5, 10.0), at(0.67, -3.5));
            path.quad_to(at(0.8, 8.0), to);
        }
    }
    // Over rivers and behind names it is no heavier than the grid.
    let (path, pen) = (brush.snapped(&path), |width| Stroke::new(brush.theme.ink(), width));
    coats.coast.stroke(path.clone(), pen(brush.weight(0.9)));
    coats.grid.stroke(path, pen(brush.points(brush.theme.of(THINNEST_GRID))));
}
