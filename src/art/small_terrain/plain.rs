//! A plain map: one symbol to a hex. To colour in, each hex stands apart, and the coast follows their sides.

use std::collections::BTreeMap;

use super::tract::{Covering, Tract};
use super::ways::Obstacles;
use super::{Brush, Coats};
use crate::art::colouring::Emblems;
use crate::base::Colour;
use crate::model::Terrain;
use crate::scene::{Path, Stroke};

pub fn symbols(
    tract: &Tract,
    obstacles: &Obstacles,
    emblems: &BTreeMap<Terrain, Emblems>,
    brush: Brush,
    coats: &mut Coats,
) {
    for (hex, plot) in tract.own_plots() {
        let (Covering::Land(terrain), centre) = (plot.cover, tract.centre(hex)) else { continue };
        let is_clear = |at, radius| obstacles.is_open(at, radius);
        emblems[&terrain].place(&mut coats.plants, centre, 0.0, &mut brush.chances.at(centre), is_clear);
    }
}

pub fn hexes_apart(tract: &Tract, brush: Brush, coats: &mut Coats) {
    coats.ground.fill(tract.square.inflate(brush.points(0.6), brush.points(0.6)), Colour::WHITE);
    let (mut coast, mut sea) = (Path::new(), Path::new());
    let is_land = |hex| tract.plot(hex).is_some_and(|plot| plot.is_real) && !tract.is(hex, Terrain::Water);
    for (hex, _) in tract.own_plots().filter(|&(hex, _)| tract.is(hex, Terrain::Water)) {
        let (corners, shores) = (tract.corners(hex), (0..6).filter(|&side| is_land(hex.neighbour(side))));
        shores.for_each(|side| coast.add_polyline(&[corners[side], corners[(side + 1) % 6]]));
        if hex.neighbours().into_iter().any(is_land) {
            sea.add_polygon(&corners);
        }
    }
    // This hides the ends of the rivers.
    coats.sea.fill(sea, Colour::WHITE);
    coats.grid.stroke(coast, Stroke::new(brush.theme.ink(), brush.weight(1.7)));
}
