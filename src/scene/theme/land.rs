//! The roles of terrains, features and maps.

use super::paper::INK;
use super::tones::{Tone, Tones, tones};
use super::{ByDetail, Paint, Role, dark};
use crate::base::Colour;

// The tones of each terrain: pale, light, ground, mid, dark and line, in `colour` and then in `primary`.

pub const WATER: Role<Tones> = tones(
    [0xc4e5e8, 0xacd9e4, 0x98cde1, 0x86c0db, 0x4a87a8, 0x2c5873],
    [0x8fdcff, 0x5cc6fa, 0x38b2f5, 0x249fee, 0x0b5cc4, 0x000000],
);
pub const MARSH: Role<Tones> = tones(
    [0xd3e0b4, 0xc6d8a8, 0xb7cf9f, 0x9fbe8c, 0x6f9670, 0x35523a],
    [0x9fe8c0, 0x74dcaa, 0x4ccf98, 0x2fb584, 0x0f9468, 0x000000],
);
pub const PLAINS: Role<Tones> = tones(
    [0xeeeec0, 0xe4e6af, 0xdce2a4, 0xd4dd9b, 0xa9bc70, 0x667a3a],
    [0xd2f078, 0x9fdf4c, 0x93d943, 0x8ad43e, 0x55ad26, 0x000000],
);
pub const FARMLAND: Role<Tones> = tones(
    [0xf2e5a8, 0xedd27c, 0xcdd68e, 0xdab57c, 0xa9c470, 0x6b5a35],
    [0xffe552, 0xffc52e, 0x9dd843, 0xf59a38, 0x62be34, 0x000000],
);
pub const SCRUB: Role<Tones> = tones(
    [0xeee6bb, 0xe7deac, 0xddd49a, 0xb0b468, 0x93a35c, 0x4d502c],
    [0xf8ee60, 0xf2e646, 0xecde34, 0x7fb52a, 0x4f9c22, 0x000000],
);
pub const FOREST: Role<Tones> = tones(
    [0xbcd584, 0x9dc26c, 0x7dab5b, 0x609455, 0x3d6842, 0x27452c],
    [0xa8de55, 0x66c43e, 0x2fa83a, 0x1c9236, 0x0c6e30, 0x000000],
);
pub const JUNGLE: Role<Tones> = tones(
    [0xb4dc80, 0x84c878, 0x4f9f6e, 0x3b8763, 0x24594a, 0x173d30],
    [0xb8e84a, 0x62cc4a, 0x12a86a, 0x0a9260, 0x066e4e, 0x000000],
);
pub const HILLS: Role<Tones> = tones(
    [0xf8f0c4, 0xece3aa, 0xded79b, 0xd0c788, 0xb3a970, 0x625331],
    [0xffe04a, 0xffc83a, 0xffb02e, 0xf89422, 0xe87416, 0x000000],
);
pub const MOUNTAINS: Role<Tones> = tones(
    [0xeadec3, 0xd3c49d, 0xdbd09e, 0xb7a48a, 0x80757c, 0x3a3034],
    [0xc070ff, 0xb05cfa, 0xa850f5, 0x8838e6, 0x5a1cc0, 0x000000],
);
pub const DESERT: Role<Tones> = tones(
    [0xfcf0c8, 0xf8e6b2, 0xf4dc9e, 0xe8c480, 0xd7a865, 0x7d572c],
    [0xfff3a0, 0xffe96e, 0xffdf52, 0xffb838, 0xf59022, 0x000000],
);
pub const TUNDRA: Role<Tones> = tones(
    [0xfafcfc, 0xe0e4d6, 0xd3d9c7, 0xc9cfb4, 0x9aa6a6, 0x525a58],
    [0xffffff, 0xc4f2e8, 0x94e4d6, 0x80d8cf, 0x22a6b8, 0x000000],
);
pub const ICE: Role<Tones> = tones(
    [0xffffff, 0xf6fbfe, 0xe8f4fa, 0xcce4f2, 0x86bcdd, 0x35688a],
    [0xffffff, 0xffffff, 0xd9fcff, 0x8af0ff, 0x1ac6ff, 0x000000],
);
pub const ROAD: Role<Tones> = tones(
    [0xf8f0d6, 0xe4e0d6, 0xf0dfab, 0xb99c68, 0x96754a, 0x5e3a20],
    [0xffffff, 0xffffff, 0xffffff, 0xff9d00, 0xe86a00, 0xd40000],
);

/// One thing where there are colours, and another where there is black ink alone.
const fn by_ink<T: Copy>(coloured: T, black: T) -> Role<T> {
    Role([coloured, coloured, black, black])
}

/// One thing on a colouring page, and another on all others.
const fn by_page<T: Copy>(usual: T, colouring: T) -> Role<T> {
    Role([usual, usual, usual, colouring])
}

// Ground. Lengths are in the land's units, of which a hex is 100 across.

/// The land is drawn in a few large, closed shapes, and its features as pictures that a child would know.
pub const IS_FOR_CRAYONS: Role<bool> = by_page(false, true);
/// A map's land is drawn from the side, in pictures, where its hexes are neither tiny nor large enough for ground plans.
pub const IS_PICTURED: Role<bool> = Role([false, true, true, true]);
/// What lies under a plain picture's symbols: on land, and on water.
pub const PLAIN_GROUND: Role<[Tone; 2]> = Role([
    [|land| land.ground.mix(Colour::WHITE, 0.76), |water| water.ground.mix(Colour::WHITE, 0.6)],
    [|_| Colour::WHITE, |water| water.pale],
    [|_| Colour::WHITE; 2],
    [|_| Colour::WHITE; 2],
]);
/// Hills take on the colour of barren ground round them. Bright colours would mix to mud.
pub const BLENDS_TERRAINS: Role<bool> = Role([true, false, false, false]);
/// Ripples, and the edges of snowdrifts.
pub const SOFT_LINE: Role<Tone> = by_ink(|tones| tones.dark, |tones| tones.line);
/// How far a furrow is from its field's colour towards that of lines.
pub const FURROW_STRENGTH: Role<f64> = Role([0.7, 1.0, 1.0, 1.0]);
/// Of furrows. Fine ones in black would print as grey.
pub const FURROW_SIZE: Role<f64> = Role([1.0, 1.0, 1.6, 1.0]);
/// How far hills spread outside their ground. Bare lines would tangle with those of their neighbours.
pub const HILLS_OVERHANG: Role<f64> = by_ink(11.0, 3.0);
/// The size of a wood's crowns. In black ink small ones are only noise.
pub const CROWN_SIZE: Role<f64> = Role([1.0, 1.15, 1.55, 1.3]);
/// Between the bushes of scrub, and the size of such slight marks.
pub const BUSHES: Role<(f64, f64)> = by_ink((10.0, 1.0), (16.0, 1.5));
/// The tone of water that a marsh's pools have, and how much of the marsh's colour they take on.
pub const POOL: Role<(Tone, f64)> = Role([
    (|water| water.light, 0.15),
    (|water| water.ground, 0.0),
    (|water| water.light, 0.0),
    (|water| water.light, 0.0),
]);
/// With wavy lines, since white water would pass for land.
pub const RULES_WATER: Role<bool> = Role([false, false, true, false]);

/// Between the spurs of a range. Flat colours and black ink need fewer, larger faces.
pub const SPUR_GAP: Role<f64> = Role([12.0, 17.0, 16.0, 16.0]);
/// How much heavier its crests are than in `colour`.
pub const CREST_WEIGHT: Role<f64> = Role([1.0, 1.6, 1.7, 1.7]);
/// In half and in full shade. Without these it takes the tones of ice.
pub const SHADED_SNOW: Role<Option<[Colour; 2]>> = Role([
    Some([Colour::hex(0xd6ddea), Colour::hex(0xa9b6d2)]),
    Some([Colour::WHITE, Colour::hex(0xc070ff)]),
    None,
    None,
]);
/// In points.
pub const SMALL_FURROW_GAP: Role<f64> = by_ink(1.7, 2.2);
pub const SMALL_WOOD_EDGE: Role<f64> = by_ink(0.6, 1.05);
pub const SMALL_FURROW: Role<Tone> = by_ink(|tones| tones.line.with_opacity(0.4), |tones| tones.line);
pub const SMALL_HEDGE_WIDTH: Role<f64> = by_ink(0.35, 0.65);
pub const SMALL_HEDGE: Role<Tone> = by_ink(|tones| tones.line.mix(tones.dark, 0.3), |tones| tones.line);

// The lines between hexes.

/// A colour, its opacity and a width.
pub type GridPen = (Colour, f64, f64);

/// The line, and the casing that it lies on where it would be lost among trees or crags.
pub type GridPens = (GridPen, Option<GridPen>);

const CASING: Colour = Colour::hex(0xfbf9dc);

pub const GRID: ByDetail<GridPens> = ByDetail(
    Role([
        ((INK.0[0], 0.85, 1.0), Some((CASING, 0.42, 3.2))),
        ((Colour::BLACK, 1.0, 1.3), Some((Colour::hex(0xeaff9c), 0.55, 3.6))),
        ((Colour::BLACK, 1.0, 1.25), Some((Colour::WHITE, 1.0, 6.0))),
        ((Colour::BLACK, 1.0, 0.9), None),
    ]),
    Role([
        ((INK.0[0], 0.6, 0.65), None),
        ((Colour::BLACK, 1.0, 0.7), None),
        ((Colour::BLACK, 1.0, 0.7), None),
        ((Colour::BLACK, 1.0, 0.9), None),
    ]),
);
/// In points.
pub const SMALL_GRID: Role<GridPens> = Role([
    ((INK.0[0], 0.72, 0.48), Some((CASING, 0.36, 1.6))),
    ((Colour::BLACK, 1.0, 0.5), Some((Colour::hex(0xeaff9c), 0.45, 1.7))),
    ((Colour::BLACK, 1.0, 0.42), None),
    ((Colour::BLACK, 1.0, 0.36), None),
]);
/// In points: a line that must hold paint is never finer.
pub const THINNEST_GRID: Role<f64> = by_page(0.0, 0.4);

// Rivers, roads and other ways.

#[derive(Clone, Copy)]
pub enum RoadBand {
    Tinted,
    Edged,
    Absent,
}

pub const ROAD_BAND: Role<RoadBand> = Role([RoadBand::Tinted, RoadBand::Tinted, RoadBand::Absent, RoadBand::Edged]);
pub const ROAD_DASH: Role<f64> = by_page(1.1 * 1.5, 0.6);
/// A narrow road lies on a pale band, which would cut the lines of a colouring page.
pub const BANDS_WAYS: Role<bool> = by_page(true, false);
/// In points: the usual and the least width of a river's bank, where hexes are small.
pub const SMALL_BANK: Role<(f64, f64)> = by_ink((0.45, 0.0), (0.9, 0.5));
/// In points: what a river gains in width there. Without colour it needs room for a texture, or for a crayon.
pub const SMALL_RIVER_SWELL: Role<f64> = Role([0.3, 0.6, 0.6, 1.7]);
/// With ink, since two banks with nothing between them would pass for a road.
pub const FILLS_SMALL_RIVERS: Role<bool> = Role([false, false, true, false]);
/// In points: the widths of a road's band and line there, and whether the line is dashed.
pub const SMALL_ROAD: Role<(f64, f64, bool)> =
    Role([(3.1, 1.35, true), (3.0, 1.6, false), (3.8, 1.35, true), (0.0, 1.25, true)]);
pub const MINOR_BAND_OPACITY: Role<f64> = by_ink(0.65, 1.0);
pub const TRAIL: Role<Colour> = dark(0x6b4428, 0x6b4428);
pub const BORDER: Role<Colour> = dark(0xb3261e, 0xb3261e);
pub const SCARP: Role<Colour> = dark(0x4d3a2a, 0x4d3a2a);
/// For a file's ways of no known meaning, in turn.
pub const OTHER_WAYS: [Role<Colour>; 4] =
    [dark(0x7a3b8f, 0x7a3b8f), dark(0xb3541e, 0xb3541e), dark(0x1f6f78, 0x1f6f78), dark(0x8f1f4b, 0x8f1f4b)];

// Names and numbers.

/// How far a village that is seen from the side reaches, where a hex is 100 across.
pub const PLACE_RADIUS: Role<f64> = by_page(37.0, 39.0);
/// In points: the paper round it, which would cut the lines of a colouring page.
pub const PLACE_HALO: Role<f64> = Role([1.0, 1.2, 2.0, 0.0]);
pub const NAMES_WATER_IN_BLUE: Role<bool> = Role([true, false, false, false]);
/// Bright ground and black ink need heavy type.
pub const NAMES_ARE_BOLD: Role<bool> = Role([false, true, true, true]);
/// Against a village's. On a colouring page a name covers what is to be coloured, so it stays small.
pub const LARGEST_NAME: Role<f64> = by_page(f64::MAX, 1.0);
/// Of the slip under a hex's number, where there is one.
pub const NUMBER_SLIP_OPACITY: Role<Option<f64>> = Role([Some(0.72), Some(0.72), Some(1.0), None]);

// The classes of the sheets.

pub const FEATURE_PAINTS: &[Paint] = &[
    Paint::light("yard", 0xf2e6bf, 0xfff3b0),
    Paint::light("turf", 0xc5d392, 0x9be04a),
    Paint::light("earth", 0xd8bf8e, 0xffc861),
    Paint::light("stone", 0xe9e5db, 0xffffff),
    Paint::light("paving", 0xd3ccba, 0xffe9a0),
    Paint::dark("masonry", 0x625c58, 0x000000),
    Paint::light("rock", 0xc4baab, 0xffc890),
    Paint::light("rock-top", 0xe9e1d0, 0xffffff),
    Paint::light("rock-shade", 0x8d8385, 0xd9602a),
    Paint::light("clay", 0xe58f60, 0xff7a3c),
    Paint::dark("clay-shade", 0xb04d32, 0xe81818),
    Paint::light("thatch", 0xebcd7e, 0xffe600),
    Paint::dark("thatch-shade", 0xa87f3e, 0xff9500),
    Paint::light("slate", 0xa9b6c6, 0x6cc4ff),
    Paint::dark("slate-shade", 0x5c6b85, 0x1450f0),
    Paint::light("gold", 0xf6cf55, 0xffe600),
    Paint::light("timber", 0xc9a06a, 0xffa530),
    Paint::light("leaf", 0x74a55c, 0x14b828),
    Paint::light("leaf-light", 0xa3c672, 0x7cf03c),
    Paint::dark("furrow", 0x6f7f3c, 0x008a1e),
    Paint::light("water", 0x9bcfe0, 0x38b6ff),
    Paint::light("bone", 0xfbf6e6, 0xffffff),
    Paint::light("cinder", 0xcdbda4, 0xffd890),
    Paint::light("ash", 0xb09e90, 0xffa860),
    Paint::light("ash-shade", 0x877a7a, 0xe87a2e),
    Paint::dark("basalt", 0x4d4140, 0x000000),
    Paint::dark("lava", 0xe2492a, 0xff1010),
    Paint::light("glow", 0xffc43d, 0xffe600),
    Paint::dark("pit", 0x2f2726, 0x000000),
];
