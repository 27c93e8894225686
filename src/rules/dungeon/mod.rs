//! Lays tiles into levels, closes them with caps, and joins the levels.

pub mod mix;
mod pockets;
pub mod secrets;
mod stairs;

use std::collections::BTreeSet;

use crate::base::threads;

use self::mix::Slot;
use super::geomorph::caps::{DEPTH, EdgeCap, Need};
use super::geomorph::rim::{self, Rim};
use super::geomorph::{Geomorph, Interior, Spec, furnish};
use crate::base::dice::{Dice, Seed};
use crate::kinds::dungeon::own_caps::{CapDealer, CapPart, LaidCap};
use crate::kinds::dungeon::settings::Settings;
use crate::model::plan::grid::{EAST, NORTH, Pose, SOUTH, STEPS, Socket, Square, WEST};
use crate::model::plan::{Plan, View};

/// A large map is drawn in parts of this many cells a side.
const DISTRICT: i32 = 45;

pub struct Level {
    pub layout: Plan,
    pub tiles: Vec<Laid>,
    pub own_caps: Vec<LaidCap>,
    /// On later levels, where one arrives.
    pub entrance: Square,
    /// On the first level, the way out to the open air.
    pub gate: Option<Socket>,
    pub ways: Vec<Stairway>,
}

/// A stair, or in the side view a door, to another level.
#[derive(Clone, Copy)]
pub struct Stairway {
    pub at: Square,
    /// Counted from 1.
    pub to_level: usize,
    /// The same at both ends.
    pub letter: char,
    /// For a door, the way that it leads off the map.
    pub out: Option<Square>,
}

pub struct Laid {
    /// On the map, caps included.
    pub slot: Slot,
    pub turns: usize,
    /// Only pictures seen from the side are mirrored.
    pub mirrored: bool,
    /// Which folder, and which picture in it.
    pub picture: Option<(usize, usize)>,
    pub theme: Interior,
    connectors: Vec<Connector>,
}

#[derive(Clone, Copy)]
struct Connector {
    at: Socket,
    is_dead_end: bool,
}

pub fn levels(settings: &Settings, seed: Seed) -> Vec<Level> {
    let mut slots = settings.mix.slots(settings.tiles, settings.spec.rim.size, &mut seed.dice("mix"));
    let border = Square(1, 1) * settings.border();
    slots.iter_mut().for_each(|slot| slot.corner = slot.corner + border);
    let size = far_corner(&slots) + border;
    let mut levels: Vec<Level> =
        (0..settings.levels).map(|index| lay_tiles(settings, &slots, size, index, seed)).collect();
    let dice = &mut seed.dice("ways");
    let mut ways_out = vec![Vec::new(); levels.len()];
    let gate = choose_gate(&levels[0], settings, dice);
    ways_out[0].push(gate);
    let off_map = |at: Socket| Socket { cell: at.cell + at.out * settings.border(), ..at };
    (levels[0].gate, levels[0].entrance) = (Some(off_map(gate)), off_map(gate).cell);
    let mut letters = 'A'..='Z';
    for index in (1..levels.len()).filter(|_| settings.spec.view == View::Side) {
        for (doors, letter) in side_doors(&levels[index - 1], &levels[index], settings).into_iter().zip(&mut letters) {
            for (door, own, other) in [(doors[0], index - 1, index), (doors[1], index, index - 1)] {
                ways_out[own].push(door);
                levels[own].ways.push(Stairway {
                    at: off_map(door).cell,
                    to_level: other + 1,
                    letter,
                    out: Some(door.out),
                });
            }
        }
    }
    for (index, (level, ways_out)) in levels.iter_mut().zip(&ways_out).enumerate() {
        if settings.has_caps {
            add_caps(level, settings, ways_out, seed.child("level").nth(index));
        }
        join_tiles(&mut level.layout);
        // Any through connector reaches all the others.
        let hub = level.tiles.iter().flat_map(|tile| &tile.connectors).find(|connector| !connector.is_dead_end);
        let hub = hub.map(|connector| connector.at.cell).filter(|&cell| level.layout[cell].floor);
        pockets::open(&mut level.layout, hub);
    }
    if settings.spec.view == View::Top {
        stairs::join(&mut levels, dice);
    }
    for (index, level) in levels.iter_mut().enumerate() {
        furnish::refurnish(&mut level.layout);
        if index > 0 {
            level.entrance = level.ways[0].at;
        }
    }
    levels
}

/// Just past the last cell of all the tiles.
pub fn far_corner<'a>(slots: impl IntoIterator<Item = &'a Slot>) -> Square {
    slots.into_iter().map(|slot| slot.corner + slot.size).max().unwrap_or_default()
}

fn district(cell: Square) -> Square {
    Square(cell.0 / DISTRICT, cell.1 / DISTRICT)
}

fn lay_tiles(settings: &Settings, slots: &[Slot], size: Square, index: usize, seed: Seed) -> Level {
    let dice = &mut seed.child("level").nth(index).dice("turns");
    let spec_of = |slot: &Slot| match slot.size == settings.spec.rim.size {
        true => settings.spec.clone(),
        false => Spec { rim: Rim::usual(slot.size.0), dead_ends: false, ..settings.spec },
    };
    let is_picture = |slot: &Slot| settings.folders.iter().any(|folder| folder.size == slot.size);
    let roll = |(number, slot): (usize, &Slot)| {
        (!is_picture(slot)).then(|| Geomorph::roll(&spec_of(slot), seed, index * slots.len() + number, 0))
    };
    let rolled: Vec<Option<Geomorph>> = threads::map(slots.iter().enumerate(), roll);
    let (mut layout, mut tiles, mut pack) = (Plan::new(size, settings.spec.view), Vec::new(), Vec::new());
    for (&slot, tile) in slots.iter().zip(rolled) {
        let Spec { rim, view, theme, .. } = spec_of(&slot);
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
        tiles.push(Laid {
            slot,
            turns,
            mirrored: view == View::Side && tile.is_none() && dice.chance(0.5),
            picture: tile.is_none().then(|| draw_picture(settings, slot.size, &mut pack, dice)),
            theme: tile.as_ref().map_or(theme, |tile| tile.theme),
            connectors: rim.exits().into_iter().enumerate().map(connector).collect(),
        });
        match tile {
            Some(tile) => layout.paste(tile.layout, pose, district(slot.corner)),
            None => layout.set_aside(slot.corner, slot.size),
        }
    }
    Level { layout, tiles, own_caps: Vec::new(), entrance: Square(0, 0), gate: None, ways: Vec::new() }
}

/// Takes a picture of this size from the pack, which is shuffled anew when it has none left.
fn draw_picture(settings: &Settings, size: Square, pack: &mut Vec<(usize, usize)>, dice: &mut Dice) -> (usize, usize) {
    if let Some(place) = pack.iter().rposition(|&(folder, _)| settings.folders[folder].size == size) {
        return pack.remove(place);
    }
    let folders = settings.folders.iter().enumerate().filter(|(_, folder)| folder.size == size);
    let mut fresh: Vec<_> =
        folders.flat_map(|(index, folder)| (0..folder.pictures.len()).map(move |file| (index, file))).collect();
    dice.shuffle(&mut fresh);
    pack.extend_from_slice(&fresh[1..]);
    fresh[0]
}

impl Level {
    /// The through connectors on one edge of the tiles.
    fn edge(&self, out: Square, border: i32) -> Vec<Socket> {
        let connectors = self.tiles.iter().flat_map(|tile| &tile.connectors).filter(|connector| !connector.is_dead_end);
        let is_outermost = |at: &Socket| at.out == out && !self.layout.contains(at.beyond() + out * border);
        connectors.map(|connector| connector.at).filter(is_outermost).collect()
    }
}

/// From the south, or in the side view from above.
fn choose_gate(level: &Level, settings: &Settings, dice: &mut Dice) -> Socket {
    *dice.pick(&level.edge(if settings.spec.view == View::Top { SOUTH } else { NORTH }, settings.border()))
}

/// One or two pairs of connectors, at the same height on the right of one map and the left of the next.
fn side_doors(left: &Level, right: &Level, settings: &Settings) -> Vec<[Socket; 2]> {
    let arrivals = right.edge(WEST, settings.border());
    let facing = |door: Socket| arrivals.iter().find(|other| other.cell.1 == door.cell.1).map(|&other| [door, other]);
    let mut pairs: Vec<[Socket; 2]> = left.edge(EAST, settings.border()).into_iter().filter_map(facing).collect();
    pairs.sort_by_key(|pair| pair[0].cell.1);
    let places = if pairs.len() < 3 { vec![0] } else { vec![pairs.len() / 4, pairs.len() - 1] };
    places.into_iter().map(|place| pairs[place]).collect()
}

/// The user's own where there are any. They have no plan, so the ways in, out, up and down are in generated ones.
fn add_caps(level: &mut Level, settings: &Settings, ways_out: &[Socket], seed: Seed) {
    let (dice, mut dealer, border) =
        (&mut seed.dice("caps"), CapDealer::new(settings, seed.dice("own caps")), settings.border());
    let has_stairs = settings.levels > 1 && settings.spec.view == View::Top;
    let for_stairs = [(0, NORTH), (level.tiles.len() - 1, EAST)];
    for (index, tile) in level.tiles.iter().enumerate() {
        let is_outermost = |out: Square| {
            let past = if out.0 + out.1 < 0 { 1 } else { tile.slot.size.dot(out) };
            !level.layout.contains(tile.slot.corner + out * (past + border))
        };
        let outermost = STEPS.map(is_outermost);
        for (side, out) in STEPS.into_iter().enumerate().filter(|&(side, _)| outermost[side]) {
            if outermost[(side + 3) % 4] {
                level.own_caps.extend(dealer.deal(CapPart::Corner, tile.slot, side));
            }
            let (along, Slot { corner, size }) = (Square(out.1.abs(), out.0.abs()), tile.slot);
            let cap_corner = corner + out * if out.0 + out.1 < 0 { DEPTH } else { size.dot(out) };
            let facing = tile.connectors.iter().filter(|connector| connector.at.out == out);
            let needs_plan = facing.clone().any(|connector| ways_out.contains(&connector.at))
                || (has_stairs && for_stairs.contains(&(index, out)));
            if !needs_plan && let Some(cap) = dealer.deal(CapPart::Edge, tile.slot, side) {
                level.own_caps.push(cap);
                continue;
            }
            let need = |connector: &Connector| match connector {
                _ if ways_out.contains(&connector.at) => Need::WayOut,
                Connector { is_dead_end: true, .. } => Need::Company,
                _ => Need::Anything,
            };
            let mut connectors: Vec<_> = facing.map(|one| ((one.at.cell - corner).dot(along) + 1, need(one))).collect();
            connectors.sort_by_key(|(place, _)| *place);
            let cap = EdgeCap {
                side,
                length: size.dot(along),
                connectors: &connectors,
                theme: tile.theme,
                view: level.layout.view,
            };
            level.layout.paste(cap.lay_out(dice), Pose::new(cap_corner, 0, false), district(corner));
        }
    }
    level.own_caps.iter().for_each(|cap| level.layout.set_aside(cap.slot.corner, cap.slot.size));
    ways_out.iter().filter(|_| border > DEPTH).for_each(|&way| lengthen(&mut level.layout, way, border));
}

/// Carries a way out on from its cap to the edge of the map, which deeper caps have moved further off.
fn lengthen(layout: &mut Plan, way: Socket, border: i32) {
    let at = |steps: i32| way.cell + way.out * steps;
    layout.exits.retain(|exit| exit.cell != at(DEPTH));
    layout.add_passage(at(DEPTH), &(DEPTH + 1..=border).map(at).collect::<Vec<_>>(), false);
    layout.add_exit(Socket { cell: at(border), ..way });
}

/// Links the exits that face each other. A mouth may then be left sideways too, along the seam.
fn join_tiles(layout: &mut Plan) {
    let exits: BTreeSet<(Square, Square)> = layout.exits.iter().map(|exit| (exit.cell, exit.out)).collect();
    let is_met = |exit: &mut Socket| exits.contains(&(exit.beyond(), -exit.out));
    for exit in layout.exits.extract_if(.., is_met).collect::<Vec<_>>() {
        if [EAST, SOUTH].contains(&exit.out) {
            layout.link(exit);
        }
        for side in [exit.out.right(), -exit.out.right()] {
            layout[exit.cell].ports[side.side()] = Some(20);
        }
    }
}
