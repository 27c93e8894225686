//! The rooms' numbers, and what the key says of each.

use super::far_corner;
use crate::base::{Dice, Seed, Sort};
use crate::model::dungeon::{KeyedRoom, Level};
use crate::model::plan::{Socket, Space, Square, View};
use crate::rules::names::read_rules;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static FINDS: LazyLock<BTreeMap<&str, Vec<&str>>> =
    LazyLock::new(|| read_rules(include_str!("../../../tables/dungeon.txt")));

/// Numbered tile by tile, so that near numbers are near on the map. The caps' bays speak for themselves.
pub fn entries(level: &Level, seed: Seed) -> Vec<KeyedRoom> {
    let plan = &level.plan;
    let is_stairs = |space: &Space| plan.stairways.iter().any(|way| space.cells.contains(&way.at));
    let (first, far) = (level.tiles[0].slot, far_corner(level.tiles.iter().map(|tile| &tile.slot)) - Square(1, 1));
    let is_in_tiles = |at: Square| (first.corner.0..=far.0).contains(&at.0) && (first.corner.1..=far.1).contains(&at.1);
    let is_keyed = |space: &Space| space.is_room() && !is_stairs(space) && is_in_tiles(space.cells[0]);
    let mut rooms: Vec<usize> = (0..plan.spaces.len()).filter(|&index| is_keyed(&plan.spaces[index])).collect();
    rooms.order_by_key(|&index| {
        let at = plan.spaces[index].cells[0];
        let inside = at - first.corner;
        (inside.1 / first.size.1, inside.0 / first.size.0, at.1, at.0)
    });
    let secret = plan.secret_doors().flat_map(|link| [link.at, link.at.reversed()]);
    let mut secret: Vec<(usize, Socket)> = secret.map(|at| (plan.owner(at.cell), at)).collect();
    secret.order_by_key(|(owner, _)| *owner);
    let (mut dice, mut packs) = (seed.dice("key"), [Vec::new(), Vec::new()]);
    let entry = |(index, space): (usize, usize)| {
        let (room, _) = plan.spaces[space].room()?;
        let mut sentences = vec![room.design.note.to_owned()];
        if room.cells.len() > 5 && dice.chance(0.35) {
            sentences.push(find(room.design.wild, &mut packs, &mut dice).to_owned());
        }
        let first = secret.partition_point(|(owner, _)| *owner < space);
        let doors = secret[first..].iter().take_while(|(owner, _)| *owner == space);
        sentences.extend(doors.map(|(_, door)| format!("A secret door is in the {}.", wall(door.out, plan.view))));
        let (at, name) = (plan.spaces[space].cells[0], room.design.name.to_owned());
        Some(KeyedRoom { number: index + 1, at, name, text: sentences.join(" "), ..KeyedRoom::default() })
    };
    rooms.into_iter().enumerate().filter_map(entry).collect()
}

/// None comes twice until all have come.
fn find(wild: bool, packs: &mut [Vec<&'static str>; 2], dice: &mut Dice) -> &'static str {
    let pack = &mut packs[usize::from(wild)];
    if pack.is_empty() {
        pack.extend(&FINDS[if wild { "caves" } else { "rooms" }]);
    }
    pack.swap_remove(dice.below(pack.len()))
}

pub fn wall(out: Square, view: View) -> &'static str {
    let names = match view {
        View::Top => ["north wall", "east wall", "south wall", "west wall"],
        View::Side => ["ceiling", "right wall", "floor", "left wall"],
    };
    names[out.side()]
}
