//! Cuts up shapes that run all over a large map. Each page stores all that touches it, so a cave's whole wall would
//! otherwise be stored again for every page.

use crate::base::geometry::{Polygons, Rect};
use crate::scene::Path;

/// A map of two pages stays whole.
const LARGEST_BLOCK: f64 = 1800.0;
const STRETCH_CORNERS: usize = 100;

/// They overlap a little, so that no hairline shows between them.
pub fn blocks(region: Polygons) -> Vec<Polygons> {
    let bounds = region.bounds();
    if bounds.size().max_side() <= LARGEST_BLOCK {
        return if region.is_empty() { Vec::new() } else { vec![region] };
    }
    let middle = bounds.center();
    let halves = if bounds.width() > bounds.height() {
        [Rect { x1: middle.x, ..bounds }, Rect { x0: middle.x, ..bounds }]
    } else {
        [Rect { y1: middle.y, ..bounds }, Rect { y0: middle.y, ..bounds }]
    };
    halves.into_iter().flat_map(|half| blocks(region.intersection(&Polygons::rect(half.inset(2.0))))).collect()
}

/// Its outline, to be stroked with round ends.
pub fn stretches(region: &Polygons) -> Vec<Path> {
    let mut stretches = Vec::new();
    for mut ring in region.rings() {
        ring.push(ring[0]);
        let starts = (0..ring.len() - 1).step_by(STRETCH_CORNERS);
        stretches.extend(starts.map(|start| Path::polyline(&ring[start..ring.len().min(start + STRETCH_CORNERS + 1)])));
    }
    stretches
}
