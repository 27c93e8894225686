//! Lays tiles into levels, closes them with caps, and joins the levels.

mod key;
pub mod mix;
mod own_caps;
mod pockets;
mod stairs;

use std::collections::BTreeSet;

pub use self::key::wall;
use self::mix::Mix;
use self::own_caps::CapDealer;
use super::geomorph::caps::{DEPTH, EdgeCap, Need};
use super::geomorph::rim::{self, Rim};
use super::geomorph::{Geomorph, GeomorphSpec, furnish};
use crate::base::{Dice, Seed, Sort, threads};
use crate::model::dungeon::{Connector, LaidTile, Level, OwnTile, Slot, TilePart};
use crate::model::plan::{EAST, NORTH, Plan, Pose, SOUTH, STEPS, Socket, Square, Stairway, View, WEST};

/// A large map is drawn in parts of this many cells a side.
const DISTRICT: i32 = 45;

/// All that a dungeon's content depends on, besides the dice.
pub struct DungeonSpec {
    pub tile: GeomorphSpec,
    /// Columns and rows.
    pub tiles: Square,
    pub mix: Mix,
    pub levels: usize,
    pub has_caps: bool,
    /// They are laid in place of all tiles of their size.
    pub own: Vec<OwnTile>,
}

impl DungeonSpec {
    /// The cells round the tiles that the caps take.
    pub fn border(&self) -> i32 {
        let caps = self.own.iter().filter(|own| own.part != TilePart::Whole);
        if self.has_caps { caps.map(|cap| own_caps::depth(cap.size)).fold(DEPTH, i32::max) } else { 0 }
    }

    pub fn has_own(&self, size: Square) -> bool {
        self.own.iter().any(|own| own.size == size)
    }
}

pub fn levels(spec: &DungeonSpec, seed: Seed) -> Vec<Level> {
    let mut slots = spec.mix.slots(spec.tiles, spec.tile.rim.size, &mut seed.dice("mix"));
    let (border, view) = (spec.border(), spec.tile.view);
    slots.iter_mut().for_each(|slot| slot.corner = slot.corner + Square(border, border));
    let size = far_corner(&slots) + Square(border, border);
    let mut levels: Vec<Level> = (0..spec.levels).map(|index| lay_tiles(spec, &slots, size, index, seed)).collect();
    let dice = &mut seed.dice("ways");
    let mut ways_out = vec![Vec::new(); levels.len()];
    let gate = *dice.pick(&edge(&levels[0], if view == View::Top { SOUTH } else { NORTH }, border));
    ways_out[0].push(gate);
    let off_map = |at: Socket| Socket { cell: at.cell + at.out * border, ..at };
    (levels[0].gate, levels[0].entrance) = (Some(off_map(gate)), off_map(gate).cell);
    let mut letters = 'A'..='Z';
    for index in (1..levels.len()).filter(|_| view == View::Side) {
        for (doors, letter) in side_doors(&levels[index - 1], &levels[index], border).into_iter().zip(&mut letters) {
            for (door, own, other) in [(doors[0], index - 1, index), (doors[1], index, index - 1)] {
                ways_out[own].push(door);
                let way = Stairway {
                    at: off_map(door).cell,
                    to_level: other + 1,
                    letter,
                    out: Some(door.out),
                    secret: false,
                };
                levels[own].plan.stairways.push(way);
            }
        }
    }
    for (index, (level, ways_out)) in levels.iter_mut().zip(&ways_out).enumerate() {
        if spec.has_caps {
            add_caps(level, spec, ways_out, seed.child("level").nth(index));
        }
        join_tiles(&mut level.plan);
        // Any through connector reaches all the others.
        let hub = level.tiles.iter().flat_map(|tile| &tile.connectors).find(|connector| !connector.is_dead_end);
        let hub = hub.map(|connector| connector.at.cell).filter(|&cell| level.plan[cell].floor);
        pockets::open(&mut level.plan, hub);
    }
    if view == View::Top {
        stairs::join(&mut levels, dice);
    }
    for (index, level) in levels.iter_mut().enumerate() {
        furnish::refurnish(&mut level.plan);
        if index > 0 {
            level.entrance = level.plan.stairways[0].at;
        }
        level.key = key::entries(level, seed.child("level").nth(index));
    }
    levels
}

/// Just past the last cell of all the tiles.
fn far_corner<'a>(slots: impl IntoIterator<Item = &'a Slot>) -> Square {
    slots.into_iter().map(|slot| slot.corner + slot.size).max().unwrap_or_default()
}

fn district(cell: Square) -> Square {
    Square(cell.0 / DISTRICT, cell.1 / DISTRICT)
}

fn lay_tiles(spec: &DungeonSpec, slots: &[Slot], size: Square, index: usize, seed: Seed) -> Level {
    let dice = &mut seed.child("level").nth(index).dice("turns");
    let spec_of = |slot: &Slot| match slot.size == spec.tile.rim.size {
        true => spec.tile.clone(),
        false => GeomorphSpec { rim: Rim::usual(slot.size.0), dead_ends: false, ..spec.tile },
    };
    let roll = |(number, slot): (usize, &Slot)| {
        (!spec.has_own(slot.size)).then(|| Geomorph::roll(&spec_of(slot), seed, index * slots.len() + number, 0))
    };
    let rolled: Vec<Option<Geomorph>> = threads::map(slots.iter().enumerate(), roll);
    let (mut plan, mut tiles, mut pack) = (Plan::new(size, spec.tile.view), Vec::new(), Vec::new());
    for (&slot, tile) in slots.iter().zip(rolled) {
        let GeomorphSpec { rim, view, interior, .. } = spec_of(&slot);
        let turns = match view {
            View::Side => 0,
            View::Top if rim.is_square() => dice.below(4),
            View::Top => 2 * dice.below(2),
        };
        let (pose, d4) = (Pose::of_box(slot.size, slot.corner, turns), tile.as_ref().and_then(|tile| tile.d4));
        let connector = |(number, exit): (usize, Socket)| Connector {
            at: pose.socket(exit),
            is_dead_end: d4.is_some_and(|d4| rim::groups(d4)[number] != 0),
        };
        tiles.push(LaidTile {
            slot,
            turns,
            mirrored: view == View::Side && tile.is_none() && dice.chance(0.5),
            picture: tile.is_none().then(|| deal_picture(&spec.own, slot.size, &mut pack, dice)),
            interior: tile.as_ref().map_or(interior, |tile| tile.interior),
            connectors: rim.exits().into_iter().enumerate().map(connector).collect(),
        });
        match tile {
            Some(tile) => plan.paste(tile.plan, pose, district(slot.corner)),
            None => plan.set_aside(slot.corner, slot.size),
        }
    }
    Level { tiles, frame: Some(size), ..Level::new(plan, seed.child("art").nth(index)) }
}

/// Takes a picture of this size from the pack, which is shuffled anew when it has none left.
fn deal_picture(own: &[OwnTile], size: Square, pack: &mut Vec<usize>, dice: &mut Dice) -> usize {
    let fits = |index: &usize| own[*index].size == size && own[*index].part == TilePart::Whole;
    if let Some(place) = pack.iter().rposition(fits) {
        return pack.remove(place);
    }
    let mut fresh: Vec<usize> = (0..own.len()).filter(fits).collect();
    dice.shuffle(&mut fresh);
    pack.extend_from_slice(&fresh[1..]);
    fresh[0]
}

/// The through connectors on one edge of the tiles.
fn edge(level: &Level, out: Square, border: i32) -> Vec<Socket> {
    let connectors = level.tiles.iter().flat_map(|tile| &tile.connectors).filter(|connector| !connector.is_dead_end);
    let is_outermost = |at: &Socket| at.out == out && !level.plan.contains(at.beyond() + out * border);
    connectors.map(|connector| connector.at).filter(is_outermost).collect()
}

/// One or two pairs of connectors, at the same height on the right of one map and the left of the next.
fn side_doors(left: &Level, right: &Level, border: i32) -> Vec<[Socket; 2]> {
    let arrivals = edge(right, WEST, border);
    let facing = |door: Socket| arrivals.iter().find(|other| other.cell.1 == door.cell.1).map(|&other| [door, other]);
    let mut pairs: Vec<[Socket; 2]> = edge(left, EAST, border).into_iter().filter_map(facing).collect();
    pairs.order_by_key(|pair| pair[0].cell.1);
    let places = if pairs.len() < 3 { vec![0] } else { vec![pairs.len() / 4, pairs.len() - 1] };
    places.into_iter().map(|place| pairs[place]).collect()
}

/// The user's own where there are any. They have no plan, so the ways in, out, up and down are in generated ones.
fn add_caps(level: &mut Level, spec: &DungeonSpec, ways_out: &[Socket], seed: Seed) {
    let (dice, mut dealer, border) =
        (&mut seed.dice("caps"), CapDealer::new(spec, seed.dice("own caps")), spec.border());
    let has_stairs = spec.levels > 1 && spec.tile.view == View::Top;
    let for_stairs = [(0, NORTH), (level.tiles.len() - 1, EAST)];
    for (index, tile) in level.tiles.iter().enumerate() {
        let is_outermost = |out: Square| {
            let past = if out.0 + out.1 < 0 { 1 } else { tile.slot.size.dot(out) };
            !level.plan.contains(tile.slot.corner + out * (past + border))
        };
        let outermost = STEPS.map(is_outermost);
        for (side, out) in STEPS.into_iter().enumerate().filter(|&(side, _)| outermost[side]) {
            if outermost[(side + 3) % 4] {
                level.own_caps.extend(dealer.deal(TilePart::Corner, tile, side));
            }
            let (along, Slot { corner, size }) = (Square(out.1.abs(), out.0.abs()), tile.slot);
            let cap_corner = corner + out * if out.0 + out.1 < 0 { DEPTH } else { size.dot(out) };
            let facing = tile.connectors.iter().filter(|connector| connector.at.out == out);
            let needs_plan = facing.clone().any(|connector| ways_out.contains(&connector.at))
                || (has_stairs && for_stairs.contains(&(index, out)));
            if !needs_plan && let Some(cap) = dealer.deal(TilePart::Edge, tile, side) {
                level.own_caps.push(cap);
                continue;
            }
            let need = |connector: &Connector| match connector {
                _ if ways_out.contains(&connector.at) => Need::WayOut,
                Connector { is_dead_end: true, .. } => Need::Company,
                _ => Need::Anything,
            };
            let mut connectors: Vec<_> = facing.map(|one| ((one.at.cell - corner).dot(along) + 1, need(one))).collect();
            connectors.order_by_key(|(place, _)| *place);
            let (length, interior, view) = (size.dot(along), tile.interior, level.plan.view);
            let cap = EdgeCap { side, length, connectors: &connectors, interior, view };
            level.plan.paste(cap.lay_out(dice), Pose::new(cap_corner, 0, false), district(corner));
        }
    }
    level.own_caps.iter().for_each(|cap| level.plan.set_aside(cap.slot.corner, cap.slot.size));
    ways_out.iter().filter(|_| border > DEPTH).for_each(|&way| lengthen(&mut level.plan, way, border));
}

/// Carries a way out on from its cap to the edge of the map, which deeper caps have moved further off.
fn lengthen(plan: &mut Plan, way: Socket, border: i32) {
    let at = |steps: i32| way.cell + way.out * steps;
    plan.exits.retain(|exit| exit.cell != at(DEPTH));
    plan.add_passage(at(DEPTH), &(DEPTH + 1..=border).map(at).collect::<Vec<_>>(), false);
    plan.add_exit(Socket { cell: at(border), ..way });
}

/// Links the exits that face each other. A mouth may then be left sideways too, along the seam.
fn join_tiles(plan: &mut Plan) {
    let exits: BTreeSet<(Square, Square)> = plan.exits.iter().map(|exit| (exit.cell, exit.out)).collect();
    let is_met = |exit: &mut Socket| exits.contains(&(exit.beyond(), -exit.out));
    for exit in plan.exits.extract_if(.., is_met).collect::<Vec<_>>() {
        if [EAST, SOUTH].contains(&exit.out) {
            plan.link(exit);
        }
        for side in [exit.out.right(), -exit.out.right()] {
            plan[exit.cell].ports[side.side()] = Some(20);
        }
    }
}
