//! The roles of dungeon plans. Widths are in cells.

use super::{ByDetail, Paint, Role, dark, light};
use crate::base::Colour;

/// What things are made of, which are also the classes of `symbols/dungeon.svg`.
pub const STUFFS: &[Paint] = &[
    Paint::light("paper", 0xffffff, 0xffffff),
    Paint::light("stone", 0xe6e2d8, 0xa968ff),
    Paint::light("earth", 0xe9dcc3, 0xffdc00),
    Paint::light("sand", 0xf6ead0, 0xffe94d),
    Paint::light("wood", 0xdcb583, 0xff8c1a),
    Paint::light("cloth", 0xd47f6e, 0xff3b30),
    Paint::light("gold", 0xf3cd5b, 0xffe000),
    Paint::light("iron", 0xaab2b8, 0x00c8e6),
    Paint::light("fire", 0xf59a45, 0xff6a00),
    Paint::light("ember", 0xd1432b, 0xff1a00),
    Paint::light("crust", 0x4a2f2b, 0xd40000),
    Paint::light("water", 0xbfe0ec, 0x2ee0ff),
    Paint::light("azure", 0xbfe0ec, 0x2ee0ff),
    Paint::light("leaf", 0xa9c98a, 0x3ddc4a),
    Paint::light("magic", 0xc7b0de, 0xff4fd0),
];
/// The S of a secret door.
pub const SECRET: Role<Colour> = dark(0xc8242b, 0xe60012);
/// Wood too thin to have a line round it.
pub const TIMBER: Role<Colour> = dark(0x94602f, 0x9c4a00);

/// How far they are mixed with white.
pub const STUFF_PALENESS: ByDetail<f64> = ByDetail(Role([0.0; 4]), Role([0.65; 4]));

/// Fine, plain and bold. A crayon needs firm lines to stop at.
pub const PENS: Role<[f64; 3]> = Role([FULL_PENS, FULL_PENS, [0.029, 0.042, 0.058], [0.032, 0.044, 0.06]]);
const FULL_PENS: [f64; 3] = [0.023, 0.038, 0.056];
/// How far the line of a cave's wall swells and thins.
pub const CAVE_SWAY: ByDetail<f64> = ByDetail(Role([0.04, 0.04, 0.04, 0.0]), Role([0.0; 4]));
/// A cave's wall, as a share of a built one.
pub const CAVE_WEIGHT: ByDetail<f64> = ByDetail(Role([0.75, 0.75, 1.05, 1.0]), Role([1.0; 4]));
/// The share of its full weight that a wall has.
pub const WALL_WEIGHT: ByDetail<f64> = ByDetail(Role([1.0; 4]), Role([0.33; 4]));
pub const FOOT_OF_WALL: ByDetail<Option<Colour>> =
    ByDetail(Role([Some(Colour::hex(0xe9e6e0)), None, None, None]), Role([None; 4]));
/// The colour that the grid's ink is mixed with, and how far. Where it cannot be pale it is dotted.
pub const GRID: Role<Option<(Colour, f64)>> =
    Role([Some((Colour::WHITE, 0.6)), Some((Colour::hex(0x2a9dff), 1.0)), None, Some((Colour::BLACK, 1.0))]);
pub const GRID_WIDTH: ByDetail<f64> = ByDetail(Role([0.018, 0.025, 0.052, 0.01]), Role([0.012, 0.012, 0.024, 0.01]));

pub const BLUE_ROCK: Role<Colour> = dark(0x2f7fbf, 0x0066dd);
/// The stones that line a wall.
pub const LINING: Role<Colour> = light(0xe6e2d8, 0xffb800);
pub const LINING_EDGE: Role<Colour> = dark(0x5e4b3a, 0xd96a00);
/// The strokes on the rock, or the lines between its shapes.
pub const HATCHING: Role<Colour> = dark(0x5e4b3a, 0xff9500);
/// Floors may have pale patterns. Elsewhere they are white, and what is inlaid is at full strength.
pub const HAS_PALE_FLOORS: Role<bool> = Role([true, false, false, false]);
/// In points: what a wall swells to where squares print small, to outweigh the ink round it.
pub const THINNEST_WALL: ByDetail<f64> = ByDetail(Role([0.0, 0.0, 2.9, 2.6]), Role([0.0; 4]));
/// In points. On a colouring page a thicker wall would be a solid area.
pub const THICKEST_WALL: Role<f64> = Role([f64::MAX, f64::MAX, f64::MAX, 3.1]);

/// What `rock: hatch` draws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RockFace {
    /// Strokes along the walls, on a tint.
    Fringed,
    /// Strokes along the walls, and through all rock that lies between them, which would otherwise pass for a room.
    Hatched,
    /// Large closed shapes: one row of stones along the walls of a map, and boulders all through a tile.
    Shaped,
}

pub const ROCK_FACE: Role<RockFace> = Role([RockFace::Fringed, RockFace::Shaped, RockFace::Hatched, RockFace::Shaped]);
/// In points: what is added to the line round a thing, which without a colour would be lost on the grid.
pub const CONTOUR: ByDetail<f64> = ByDetail(Role([0.0, 0.0, 0.35, 0.4]), Role([0.0; 4]));
/// Things cast a shadow in solid ink, and their `inked` parts are filled with it.
pub const HAS_BLACKS: ByDetail<bool> = ByDetail(Role([false, false, true, false]), Role([false; 4]));
/// How much larger small things are drawn where they have room.
pub const GROWTH: Role<f64> = Role([1.0, 1.15, 1.15, 1.35]);
/// Lava has a crust, and a chasm is black. They are too much for a crayon, or for a page that saves ink.
pub const HAS_DARK_MASSES: ByDetail<bool> = ByDetail(Role([true, true, true, false]), Role([false; 4]));
/// Loose stones and grit, which are too small to colour.
pub const HAS_LITTER: ByDetail<bool> = ByDetail(Role([true, true, true, false]), Role([false; 4]));

/// What tells water from floor, on plans and battlemaps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WaterMark {
    Tint,
    Rules,
    Waves,
}

pub const WATER: Role<WaterMark> = Role([WaterMark::Tint, WaterMark::Tint, WaterMark::Rules, WaterMark::Waves]);
/// What water is mixed with for its ripples, which are otherwise in ink.
pub const RIPPLES: Role<Option<Colour>> = Role([Some(Colour::hex(0x1f5f86)), None, None, None]);

/// How far a floor and its darker slabs are mixed with white, and its joints with ink.
pub const FLOOR_MIXES: Role<[f64; 3]> = Role([[0.72, 0.56, 0.0], [0.72, 0.56, 0.0], [1.0; 3], [1.0; 3]]);
/// How far the ground round a building is mixed with white.
pub const GROUNDS_PALENESS: ByDetail<f64> = ByDetail(Role([0.25, 0.3, 1.0, 1.0]), Role([0.85, 0.85, 1.0, 1.0]));
