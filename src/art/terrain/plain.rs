//! The plain manner: one symbol in each cell.

use super::mass::{Mass, Massing};
use crate::art::colouring::Emblems;
use crate::base::geometry::{Affine, Point, unit_at};
use crate::model::Terrain;
use crate::model::tile::{CELL, TileSide};

pub fn paint(mass: &Mass, art: &mut Massing) {
    let (country, chances) = (mass.country, mass.chances("emblems"));
    let emblems = Emblems::new(mass.terrain, (country.land.shape, country.cell), country.theme, country.scale);
    let is_clear = |at: Point, radius: f64| {
        // Distances stop counting at less than a large symbol's radius.
        let mut rim = (0..8).map(|step| at + unit_at(0.785 * f64::from(step)) * 0.6 * radius).chain([at]);
        country.seams.allows(at, radius) && rim.all(|point| mass.clear.at(point) > 0.4 * radius)
    };
    for cell in mass.cells() {
        let dice = &mut chances.at(cell.centre);
        let turn = if country.seams.are_any() && country.shows_detail() { dice.angle() } else { 0.0 };
        emblems.place(&mut art.symbols, cell.centre, turn, dice, is_clear);
    }
    if mass.terrain == Terrain::Forest {
        copses(mass, art);
    }
}

/// Three crowns on the cut, which the next tile completes.
fn copses(mass: &Mass, art: &mut Massing) {
    let (seams, size) = (&mass.country.seams, mass.country.cell / CELL);
    let crowns = [0.85, 1.1].map(|share| mass.country.stamps("crown", share * size, mass.tones));
    for edge in seams.edges.iter().filter(|edge| edge.side == TileSide::Copse && seams.base != mass.terrain) {
        let halves = edge.halves();
        halves
            .iter()
            .for_each(|&half| art.symbols.place(crowns[0].variant(0), half * Affine::translate((15.0 * size, 0.0))));
        art.symbols.place(crowns[1].variant(0), halves[0]);
    }
}
