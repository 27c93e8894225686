//! The roles of land and places that are seen from the side.

use super::tones::{Tones, tones};
use super::{ByDetail, Paint, Role};

/// Mountains, in a hue that no other ground has.
pub const CRAGS: Role<Tones> = tones(
    [0xe4ded6, 0xdcd5cc, 0xd2c8bc, 0xb0a5a2, 0x8a8088, 0x3a3034],
    [0xe4d0ff, 0xd8bcff, 0xb26bff, 0xa878f5, 0x8548e8, 0x000000],
);
/// Whether pictures stand on the full colour of their terrain, and not on a paler one.
pub const IS_BOLD: Role<bool> = Role([false, true, false, false]);
/// How far the odd and the even rows of a table's column are from its terrain's colour towards white.
pub const COLUMN_PALENESS: ByDetail<Option<[f64; 2]>> =
    ByDetail(Role([Some([0.76, 0.48]), Some([0.42, 0.12]), None, None]), Role([None; 4]));
/// Whether a table's headings are white on black.
pub const REVERSES_HEADS: ByDetail<bool> = ByDetail(Role([false, false, true, false]), Role([false; 4]));

/// The classes of `scenery.svg`, `landmarks.svg` and `vistas.svg`.
pub const PAINTS: &[Paint] = &[
    Paint::light("sky", 0xd9ebf0, 0x8fdcff),
    Paint::light("cloud", 0xffffff, 0xffffff),
    Paint::light("snow", 0xffffff, 0xffffff),
    Paint::light("snow-shade", 0xc9dcec, 0x8af0ff),
    Paint::light("sun", 0xf8d66a, 0xffe600),
    Paint::light("far", 0xb4c5d2, 0x5c9cff),
    Paint::light("grass", 0xcbd892, 0x9de04a),
    Paint::light("earth", 0xdcc594, 0xffc23d),
    Paint::light("earth-shade", 0xb99c68, 0xf08a1e),
    Paint::light("sand", 0xf6e0a4, 0xffe94e).follows("desert", |tones| tones.ground),
    Paint::light("sand-shade", 0xdfb672, 0xffb020).follows("desert", |tones| tones.dark),
    Paint::light("hill", 0xdcd088, 0xffb52e).follows("hills", |tones| tones.light),
    Paint::light("hill-shade", 0xb0a262, 0xe87a14).follows("hills", |tones| tones.dark),
    Paint::light("crag", 0xd2c8bc, 0xc9a6ff).follows("mountains", |tones| tones.light),
    Paint::light("crag-shade", 0x8a8088, 0x8548e8).follows("mountains", |tones| tones.dark),
    Paint::light("rock", 0xd6cbb8, 0xffcf70),
    Paint::light("rock-shade", 0xa0948a, 0xe8862a),
    Paint::light("stone", 0xf0ebdf, 0xffffff),
    Paint::light("stone-shade", 0xc2b9aa, 0x8fc8ff),
    Paint::light("plaster", 0xfbf1d4, 0xffffff),
    Paint::light("plaster-shade", 0xdfcba0, 0xffe552),
    Paint::light("leaf", 0x8dba60, 0x4cc832).follows("forest", |tones| tones.light),
    Paint::light("leaf-shade", 0x578c4c, 0x12962e).follows("forest", |tones| tones.mid),
    Paint::light("fir", 0x5f9a62, 0x14a84a).follows("forest", |tones| tones.ground),
    Paint::dark("fir-shade", 0x386848, 0x087030).follows("forest", |tones| tones.dark),
    Paint::light("frond", 0x62b070, 0x14c060).follows("jungle", |tones| tones.light),
    Paint::light("bush", 0xa9b464, 0x7fc41e).follows("scrub", |tones| tones.mid),
    Paint::light("reed", 0x8a5a30, 0xb84a00),
    Paint::light("timber", 0xc49660, 0xf59422),
    Paint::light("timber-shade", 0x94693e, 0xc85e0a),
    Paint::light("thatch", 0xebc96e, 0xffe000).follows("farmland", |tones| tones.light),
    Paint::light("thatch-shade", 0xc29a48, 0xffa800).follows("farmland", |tones| tones.mid),
    Paint::light("hide", 0xe6c9a0, 0xffc861),
    Paint::light("red", 0xd9694a, 0xff3020),
    Paint::dark("tile", 0xc9553a, 0xf01818),
    Paint::dark("slate", 0x5f7896, 0x1450f0),
    Paint::light("gold", 0xf2c442, 0xffe600),
    Paint::light("water", 0x9bcfe0, 0x38b2f5).follows("water", |tones| tones.ground),
    Paint::light("blue", 0x6f9fd4, 0x2a7cff),
    Paint::light("ash", 0x77706e, 0x9a7cff),
    Paint::light("dawn", 0xfbe3b4, 0xffe95a),
    Paint::light("dusk", 0xf2bfa2, 0xff9ab8),
    Paint::light("skin", 0xf6cda4, 0xffc890),
    // The columns of a lair table, whose neighbours must differ in hue.
    Paint::light("plains", 0xd3e38c, 0xb4f03c).follows("plains", |tones| tones.ground),
    Paint::light("scrub", 0xe6bdb4, 0xff94c8).follows("scrub", |tones| tones.ground),
    Paint::light("forest", 0x93c486, 0x3cd25a).follows("forest", |tones| tones.ground),
    Paint::light("desert", 0xf8e294, 0xffe61e).follows("desert", |tones| tones.ground),
    Paint::light("hills", 0xe4b47c, 0xffa028).follows("hills", |tones| tones.ground),
    Paint::light("mountains", 0xc3bbd6, 0xbe8cff).follows("mountains", |tones| tones.ground),
    Paint::light("marsh", 0x9ccfc4, 0x28dcd2).follows("marsh", |tones| tones.ground),
    Paint::dark("dark", 0x352c2a, 0x000000),
];
