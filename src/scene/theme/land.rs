//! The roles of terrains, features and maps.

use super::paper::INK;
use super::tones::{Tone, Tones, tones};
use super::{Paint, Role, dark};
use crate::base::Colour;

// The tones of each terrain: pale, light, ground, mid, dark and line, in `colour` and then in `primary`.

pub const WATER: Role<Tones> = tones(
    [0xc4e5e8, 0xacd9e4, 0x98cde1, 0x86c0db, 0x4a87a8, 0x2c5873],
    [0x7fe3ff, 0x45ccff, 0x1ab2ff, 0x0a9bff, 0x0047c2, 0x000000],
);
pub const MARSH: Role<Tones> = tones(
    [0xd3e0b4, 0xc6d8a8, 0xb7cf9f, 0x9fbe8c, 0x6f9670, 0x35523a],
    [0x8cf5c8, 0x5cedb4, 0x38e0a4, 0x1cc790, 0x00a070, 0x000000],
);
pub const PLAINS: Role<Tones> = tones(
    [0xeeeec0, 0xe4e6af, 0xdce2a4, 0xd4dd9b, 0xa9bc70, 0x667a3a],
    [0xe4ff6b, 0xccf747, 0xbdf23a, 0xaeea2e, 0x6cc417, 0x000000],
);
pub const FARMLAND: Role<Tones> = tones(
    [0xf2e5a8, 0xedd27c, 0xcdd68e, 0xdab57c, 0xa9c470, 0x6b5a35],
    [0xfff23d, 0xffc814, 0xbdf23a, 0xff9626, 0x62d629, 0x000000],
);
pub const SCRUB: Role<Tones> = tones(
    [0xeee6bb, 0xe7deac, 0xddd49a, 0xb0b468, 0x93a35c, 0x4d502c],
    [0xffe08a, 0xffd166, 0xffc14d, 0x8cc919, 0x4db317, 0x000000],
);
pub const FOREST: Role<Tones> = tones(
    [0xbcd584, 0x9dc26c, 0x7dab5b, 0x609455, 0x3d6842, 0x27452c],
    [0x9cf545, 0x5ce033, 0x21c22b, 0x0fa826, 0x007a1f, 0x000000],
);
pub const JUNGLE: Role<Tones> = tones(
    [0xb4dc80, 0x84c878, 0x4f9f6e, 0x3b8763, 0x24594a, 0x173d30],
    [0xd6ff33, 0x73f03c, 0x00b86b, 0x00a160, 0x00734a, 0x000000],
);
pub const HILLS: Role<Tones> = tones(
    [0xf5edbd, 0xe8e0a4, 0xd5d795, 0xc3cb84, 0xa0b36c, 0x625631],
    [0xffff8c, 0xf5fa4a, 0xdcf230, 0xb4eb28, 0x73dc1f, 0x000000],
);
pub const MOUNTAINS: Role<Tones> = tones(
    [0xeadec3, 0xd3c49d, 0xd0d39a, 0xb7a48a, 0x80757c, 0x3a3034],
    [0xe3c2ff, 0xcf9bff, 0xcfed32, 0xa95cff, 0x7326e6, 0x000000],
);
pub const DESERT: Role<Tones> = tones(
    [0xfcf0c8, 0xf8e6b2, 0xf4dc9e, 0xe8c480, 0xd7a865, 0x7d572c],
    [0xfff782, 0xffec52, 0xffe030, 0xffb51f, 0xff8c12, 0x000000],
);
pub const TUNDRA: Role<Tones> = tones(
    [0xfafcfc, 0xe0e4d6, 0xd3d9c7, 0xc9cfb4, 0x9aa6a6, 0x525a58],
    [0xffffff, 0xc2fff0, 0x8ff5e0, 0x7aebdc, 0x14b8c4, 0x000000],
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

/// Each hex is closed and has marks of its own, so that it can be coloured in.
pub const HEXES_STAND_APART: Role<bool> = by_page(false, true);
/// Hills take on the colour of barren ground round them. Bright colours would mix to mud.
pub const BLENDS_TERRAINS: Role<bool> = Role([true, false, false, false]);
/// Ripples, and the edges of snowdrifts.
pub const SOFT_LINE: Role<Tone> = by_ink(|tones| tones.dark, |tones| tones.line);
pub const UNDER_CANOPY: Role<Tone> =
    Role([|tones| tones.dark, |tones| tones.dark, |tones| tones.line, |tones| tones.dark]);
/// On a colouring page each bush must be large enough to colour.
pub const BUSH_SIZE: Role<f64> = by_page(1.0, 1.55);
pub const FURROW_SPACING: Role<f64> = by_page(1.0, 1.7);
/// How far a furrow is from its field's colour towards that of lines.
pub const FURROW_STRENGTH: Role<f64> = Role([0.7, 1.0, 1.0, 1.0]);
pub const ICE_CLIFF_STROKE_GAP: Role<f64> = by_page(2.7, 5.0);
pub const CREVASSE_EDGE: Role<f64> = by_page(0.4, 0.6);
pub const WAVE_GAP: Role<f64> = by_ink(25.0, 19.0);
/// The tone of water that a marsh's pools have, and how much of the marsh's colour they take on.
pub const POOL: Role<(Tone, f64)> = Role([
    (|water| water.light, 0.15),
    (|water| water.ground, 0.0),
    (|water| water.light, 0.0),
    (|water| water.light, 0.0),
]);
pub const RULES_POOLS: Role<bool> = Role([false, false, true, false]);

#[derive(Clone, Copy)]
pub enum Shading {
    Toned,
    Engraved,
    Outlined,
}

pub const MOUNTAIN_SHADING: Role<Shading> =
    Role([Shading::Toned, Shading::Toned, Shading::Engraved, Shading::Outlined]);
/// In half and in full shade. Without these it takes the tones of ice.
pub const SHADED_SNOW: Role<Option<[Colour; 2]>> =
    Role([Some([Colour::hex(0xd6ddea), Colour::hex(0xa9b6d2)]), None, None, None]);
/// A crest's height against half its width, for a ridge and for a spur. With no tones to show them, they must be bold.
pub const CREST_SLENDERNESS: Role<[f64; 2]> = by_page([60.0, 88.0], [46.0, 46.0]);
/// How far the ground of small mountains is towards their light tone. Bright green and violet would mix to mud.
pub const SMALL_MOUNTAIN_LIGHTNESS: Role<f64> = Role([0.6, 1.0, 0.6, 0.6]);
/// In points.
pub const SMALL_FURROW_GAP: Role<f64> = by_ink(1.7, 2.3);
pub const SMALL_FURROW: Role<Tone> = by_ink(|tones| tones.line.with_opacity(0.4), |tones| tones.line);
pub const SMALL_HEDGE: Role<Tone> = by_ink(|tones| tones.line.mix(tones.dark, 0.3), |tones| tones.line);

// The lines between hexes.

/// A colour, its opacity and a width.
pub type GridPen = (Colour, f64, f64);

/// What becomes of a dark line among trees, where it would be lost.
#[derive(Clone, Copy)]
pub enum InWoods {
    Pale(GridPen),
    Cased(GridPen),
    Unchanged,
}

pub const GRID: Role<(GridPen, InWoods)> = Role([
    ((INK.0[0], 0.5, 0.6), InWoods::Pale((Colour::hex(0xf0f4cc), 0.62, 0.9))),
    ((Colour::BLACK, 1.0, 1.0), InWoods::Pale((Colour::WHITE, 1.0, 1.0))),
    ((Colour::BLACK, 1.0, 0.4), InWoods::Cased((Colour::WHITE, 1.0, 1.7))),
    ((Colour::BLACK, 1.0, 0.8), InWoods::Unchanged),
]);
/// In points.
pub const SMALL_GRID: Role<(GridPen, InWoods)> = Role([
    ((INK.0[0], 0.42, 0.35), InWoods::Pale((Colour::hex(0xf4f8d8), 0.7, 0.55))),
    ((Colour::BLACK, 0.7, 0.35), InWoods::Pale((Colour::hex(0xf4f8d8), 0.7, 0.55))),
    ((Colour::BLACK, 1.0, 0.32), InWoods::Cased((Colour::WHITE, 1.0, 1.3))),
    ((Colour::BLACK, 1.0, 0.55), InWoods::Unchanged),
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
pub const SMALL_BANK: Role<(f64, f64)> = by_ink((0.45, 0.0), (0.95, 0.6));
pub const MINOR_BAND_OPACITY: Role<f64> = by_ink(0.65, 1.0);
pub const TRAIL: Role<Colour> = dark(0x6b4428, 0x6b4428);
pub const BORDER: Role<Colour> = dark(0xb3261e, 0xb3261e);
pub const SCARP: Role<Colour> = dark(0x4d3a2a, 0x4d3a2a);
/// For a file's ways of no known meaning, in turn.
pub const OTHER_WAYS: [Role<Colour>; 4] =
    [dark(0x7a3b8f, 0x7a3b8f), dark(0xb3541e, 0xb3541e), dark(0x1f6f78, 0x1f6f78), dark(0x8f1f4b, 0x8f1f4b)];

// A pointcrawl's map, in points.

/// The road's tone that lies under a trail, and its width.
pub const CRAWL_TRAIL_BAND: Role<Option<(Tone, f64)>> = Role([
    Some((|road| road.pale.with_opacity(0.8), 2.6)),
    Some((|road| road.pale, 2.4)),
    Some((|road| road.pale, 3.6)),
    None,
]);
pub const CRAWL_TRAIL_DASHES: Role<[f64; 2]> = by_ink([0.01, 2.6], [2.2, 2.7]);
/// The widths of its band and its line.
pub const CRAWL_ROAD: Role<(f64, f64)> = by_ink((3.8, 1.6), (4.0, 1.9));
/// How far its line is towards the accent.
pub const CRAWL_ROAD_ACCENT: Role<f64> = Role([0.6, 0.0, 0.0, 0.0]);
pub const CRAWL_BANK: Role<f64> = by_ink(0.5, 0.7);
/// The line round deep water, where that is not filled. A broken one lets one click fill a river.
pub const CRAWL_DEEPS_DASHES: Role<Option<&[f64]>> = Role([None, None, Some(&[]), Some(&[7.0, 4.0, 2.5, 4.0])]);
/// Without colour, only white space sets a line apart from the ground.
pub const CRAWL_VERGE: Role<f64> = Role([0.0, 0.0, 1.9, 2.8]);

// Names and numbers.

pub const NAMES_WATER_IN_BLUE: Role<bool> = Role([true, false, false, false]);
/// Against a village's. On a colouring page a name's slip covers what is to be coloured, so it stays small.
pub const LARGEST_NAME: Role<f64> = by_page(f64::MAX, 1.0);
/// Of the slip under a hex's number, where there is one.
pub const NUMBER_SLIP_OPACITY: Role<Option<f64>> = Role([Some(0.72), Some(0.72), Some(1.0), None]);

// The classes of the sheets.

pub const FERRY_PAINTS: &[Paint] = &[Paint::dark("timber", 0xe6b877, 0xffe600)];
pub const FEATURE_PAINTS: &[Paint] = &[
    Paint::light("yard", 0xf2e6bf, 0xfff3b0),
    Paint::light("turf", 0xc5d392, 0x9be04a),
    Paint::light("earth", 0xd8bf8e, 0xffc861),
    Paint::light("stone", 0xe9e5db, 0xffffff),
    Paint::light("paving", 0xd3ccba, 0xffe9a0),
    Paint::dark("masonry", 0x625c58, 0x000000),
    Paint::light("rock", 0xc4baab, 0xe0c8ff),
    Paint::light("rock-top", 0xe9e1d0, 0xffffff),
    Paint::light("rock-shade", 0x8d8385, 0x9a66f0),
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
