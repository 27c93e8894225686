//! How much of a map has to be drawn again when the ground of a hex changes.

use std::collections::BTreeSet;

use super::{EDIT_REACH, RegionView, has_full_art};
use crate::base::Cell;
use crate::base::geometry::Rect;
use crate::model::region::Region;
use crate::model::{Terrain, Way};
use crate::scene::Theme;
use crate::scene::theme::land::IS_FOR_CRAYONS;

/// In hexes from a centre: the edge of a hex's own ground with the marks on it, and the slopes of a hill or peak beside it.
const GROUND_REACH: f64 = 1.4;
const SLOPE_REACH: f64 = 1.12;

/// For any hex, the box in hexes within which its ground may show.
pub fn ground_reach<'a>(view: &'a RegionView<'a>, hex: f64, theme: &Theme) -> impl Fn(Cell) -> Rect + use<'a> {
    let (map, is_rich): (&'a Region, _) = (&view.map, has_full_art(view, hex, theme) && !theme.of(IS_FOR_CRAYONS));
    // The ground that a river rises in shapes its first bends.
    let springs = BTreeSet::from_iter(map.courses_of(Way::River).filter_map(|river| river.stops.first()));
    let round = |cell: Cell, reach: f64| Rect::from_center_size(map.grid.centre(cell), (2.0 * reach, 2.0 * reach));
    move |cell| {
        let own = round(cell, if is_rich && !springs.contains(&cell) { GROUND_REACH } else { EDIT_REACH });
        let slopes =
            map.grid.neighbours(cell).into_iter().filter(|&it| map.terrain(it).is_some_and(Terrain::is_upland));
        slopes.fold(own, |all, other| all.union(round(other, SLOPE_REACH)))
    }
}
