//! Ground for the places that a file gives no terrain.

use std::collections::BTreeSet;

use super::Draft;
use crate::base::Cell;
use crate::model::region::Site;

/// Gives each of these hexes the ground that most of its neighbours have, working inwards where several lie together.
pub fn settle(mut lone: BTreeSet<(i32, Cell)>, draft: &mut Draft) {
    let mut wave = lone.clone();
    while !wave.is_empty() {
        let found: Vec<_> =
            wave.into_iter().filter_map(|hex| Some((hex, usual_neighbour(hex, draft)?.clone()))).collect();
        for (hex, like) in &found {
            draft.sites.entry(*hex).or_default().take_ground(like);
            lone.remove(hex);
        }
        wave = found.iter().flat_map(|(hex, _)| neighbours(*hex, draft)).filter(|hex| lone.contains(hex)).collect();
    }
}

fn neighbours((level, cell): (i32, Cell), draft: &Draft) -> [(i32, Cell); 6] {
    draft.grid(level).neighbours(cell).map(|cell| (level, cell))
}

fn usual_neighbour<'a>(hex: (i32, Cell), draft: &'a Draft) -> Option<&'a Site> {
    draft.sites.get(&hex)?.likeliest_ground(neighbours(hex, draft).into_iter().filter_map(|hex| draft.sites.get(&hex)))
}
