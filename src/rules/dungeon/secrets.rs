//! What the players may know of a level.

use super::Level;
use crate::model::plan::Plan;
use crate::model::plan::design::Portal;

/// With walls for its secret doors, plain doors for its locked ones, and no traps.
pub fn disguised(layout: &Plan) -> Plan {
    let mut plain = layout.clone();
    plain.close_secret_doors();
    plain.links.iter_mut().filter(|link| link.portal == Portal::Locked).for_each(|link| link.portal = Portal::Door);
    plain.spaces.iter_mut().for_each(|space| space.props.retain(|prop| !prop.sign.is_trap()));
    plain
}

/// The same, with rock for what lies only behind a secret door.
pub fn known(level: &Level) -> Plan {
    let mut plain = disguised(&level.layout);
    plain.keep_only(&plain.reached_from(ways_in(level)));
    plain
}

/// For each space, the fewest secret doors on the way to it.
pub fn depths(level: &Level) -> Vec<usize> {
    let (layout, plain) = (&level.layout, disguised(&level.layout));
    let (mut depths, mut starts) = (vec![0; layout.spaces.len()], Vec::from_iter(ways_in(level)));
    while !starts.is_empty() {
        let reached = plain.reached_from(starts.iter().copied());
        depths.iter_mut().zip(&reached).for_each(|(depth, &reached)| *depth += usize::from(!reached));
        let ends = layout.links.iter().map(|link| [link.at.cell, link.at.beyond()].map(|cell| layout.owner(cell)));
        let frontier: Vec<usize> = ends.filter(|ends| reached[ends[0]] != reached[ends[1]]).flatten().collect();
        if frontier.is_empty() {
            break;
        }
        starts.extend(frontier);
    }
    depths
}

fn ways_in(level: &Level) -> impl Iterator<Item = usize> {
    let cells = level.layout.exits.iter().map(|exit| exit.cell).chain(level.ways.iter().map(|way| way.at));
    cells.map(|cell| level.layout.owner(cell))
}
