//! The roles of battlemaps. Widths are in hundredths of a cell.

use super::{ByDetail, Paint, Role};
use crate::base::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shadow {
    Soft,
    Inked,
}

pub const SHADOWS: ByDetail<Option<Shadow>> =
    ByDetail(Role([Some(Shadow::Soft), Some(Shadow::Inked), Some(Shadow::Inked), None]), Role([None; 4]));
/// How far fills tend to white.
pub const PALENESS: ByDetail<f64> = ByDetail(Role([0.0; 4]), Role([0.6, 0.6, 0.0, 0.0]));
/// What shadows and shaded sides tend to.
pub const DUSK: Colour = Colour::hex(0x33283c);
/// How far a shaded side does.
pub const SHADE: ByDetail<f64> = ByDetail(Role([0.22, 0.18, 0.0, 0.0]), Role([0.0; 4]));
/// A hex map's colours are paled for the ground.
pub const WASHES_GROUND: Role<bool> = Role([true, false, false, false]);
/// The paints of a trail's verge and middle, where a hex map's road is white and would be snow here.
pub const TRAIL: Role<Option<[&str; 2]>> = Role([None, Some(["wood", "earth"]), None, None]);
pub const TRAIL_EDGE: Role<f64> = Role([1.2, 1.2, 1.6, 1.6]);
/// In black ink it must outweigh the joints of a floor, but not the outline of a prop.
pub const GRID_WIDTH: ByDetail<f64> = ByDetail(Role([1.0, 1.2, 1.1, 1.0]), Role([0.9, 0.9, 1.2, 1.6]));
/// Half the gap between two flagstones. Without one, the grid alone parts them.
pub const GROUT: Role<Option<f64>> = Role([Some(1.8), None, None, None]);
/// Paving, litter, hatching and all else that is only there to be looked at.
pub const IS_DRESSED: ByDetail<bool> = ByDetail(Role([true; 4]), Role([false; 4]));
/// How far the tint under the hatching reaches from the floor.
pub const EARTH_REACH: ByDetail<Option<f64>> = ByDetail(Role([Some(32.0), Some(32.0), None, None]), Role([None; 4]));
pub const HATCHES_ROCK: ByDetail<bool> = ByDetail(Role([true, true, true, false]), Role([false; 4]));
/// The line at the foot of a room's wall.
pub const WALL_FACE: ByDetail<f64> = ByDetail(Role([4.7, 5.0, 6.5, 5.0]), Role([2.0; 4]));
/// The share of grit, cracks and pebbles that is drawn. They are too small to colour.
pub const SPECK_SHARE: Role<f64> = Role([1.0, 1.0, 0.8, 0.0]);
/// The share of plants that is drawn. In black ink they are louder.
pub const PLANT_SHARE: Role<f64> = Role([1.0, 1.0, 0.62, 0.3]);
/// On a colouring page, small things must be large enough to colour.
pub const PLANT_SIZE: Role<f64> = Role([1.0, 1.0, 1.0, 1.8]);

/// The classes of `symbols/battlemap.svg`.
pub const PAINTS: &[Paint] = &[
    Paint::light("floor", 0xfffdf9, 0xffffff),
    Paint::light("worn", 0xfbf8f0, 0xffffff),
    Paint::light("inlay", 0xf9f4e8, 0xffffff),
    Paint::light("slab", 0xf2ebda, 0xffd400),
    Paint::light("flag", 0xfffbee, 0xffffff),
    Paint::light("flag-dark", 0xfdf3df, 0xffffff),
    Paint::light("flag-cool", 0xfdf8ec, 0xffffff),
    Paint::dark("bevel", 0xefe3c9, 0x2ec8ff),
    Paint::dark("grout", 0xdcd2be, 0x2ec8ff),
    Paint::light("sett", 0xf0e7d4, 0x2ee0ff),
    Paint::light("mortar", 0xb5aa95, 0x0047c2),
    Paint::dark("pitting", 0xcdc1a8, 0xffffff),
    Paint::dark("joint", 0xd6cab0, 0x1fa0ff),
    Paint::light("wall", 0xd8d2c6, 0x2e9bff),
    Paint::light("wall-top", 0xeeeae0, 0x2e9bff),
    Paint::dark("weave", 0xc98370, 0xff3b30),
    Paint::light("tessera", 0xb9743f, 0xff4838),
    Paint::light("board", 0xfdf7ea, 0xffe94d),
    Paint::light("board-dark", 0xfaf1de, 0xffdd33),
    Paint::dark("seam", 0xdcc49c, 0xe09020),
    Paint::light("lawn", 0xebf2d6, 0xd8ffb0),
    Paint::light("tile", 0xefc9b2, 0xffa880),
    Paint::light("slate", 0xd3d9e0, 0xb8dcff),
    Paint::light("thatch", 0xeedfae, 0xffe866),
    Paint::dark("faint", 0x9c8f77, 0x000000),
    Paint::dark("grid", 0x756b5e, 0x000000),
    Paint::light("rock", 0xd8d2c6, 0xa64dff),
    Paint::light("rock-top", 0xeeeae0, 0xffffff),
    Paint::light("rock-shade", 0x9f978f, 0x6410d0),
    Paint::light("dripstone", 0xd2b896, 0xffb84d),
    Paint::light("earth", 0xebe0cc, 0xffd400),
    Paint::light("cliff", 0xbfb4a6, 0x8a2bf2),
    Paint::dark("dark", 0x3b3331, 0x000000),
    Paint::light("wood", 0xe3bf88, 0xffa51f),
    Paint::light("wood-dark", 0xbb8c58, 0xe86a00),
    Paint::light("bark", 0xb39b7c, 0xffa51f),
    Paint::dark("grain", 0x8d6740, 0x000000),
    Paint::light("iron", 0xb0b9c2, 0x2ee0ff),
    Paint::light("gold", 0xf3d270, 0xffd400),
    Paint::light("cloth", 0xf1e6c8, 0xffe600),
    Paint::light("red", 0xcf6f58, 0xff4838),
    Paint::light("blue", 0x9db8d2, 0x1f8bff),
    Paint::light("clay", 0xe5ab82, 0xff8a3c),
    Paint::light("bone", 0xfffcf0, 0xffffff),
    Paint::light("rug", 0xeec7b8, 0xffd21f),
    Paint::light("rug-pale", 0xf8e8da, 0xff4838),
    Paint::light("spell", 0xe9e2f2, 0xffffff),
    Paint::light("crystal", 0xcdb8ea, 0xd23cff),
    Paint::light("fire", 0xf28a3c, 0xff5010),
    Paint::dark("crust", 0x9c6a58, 0x7a1f00),
    Paint::light("glow", 0xffe27a, 0xffe600),
    Paint::light("halo", 0xfdf0c2, 0xffe600),
    Paint::dark("blood", 0xa8574c, 0xe81c1c),
    Paint::dark("blood-dry", 0xc99284, 0xff3b30),
    Paint::dark("blood-wet", 0x8b3f39, 0xb80000),
    Paint::dark("soot", 0x5a514c, 0x000000),
    Paint::light("cinders", 0x9a9088, 0xff5010),
    Paint::light("ash", 0xd3ccc1, 0xff8a3c),
    Paint::dark("gouge", 0x6b5b4e, 0x000000),
    Paint::light("leaf", 0xa8cd84, 0x3fd435),
    Paint::light("leaf-dark", 0x84b370, 0x12b028),
    Paint::light("leaf-light", 0xcfe5a2, 0xa4f55c),
    Paint::dark("bough", 0x39583a, 0x000000),
    Paint::dark("blade", 0x6f8f4a, 0x007a1f),
    Paint::light("turf", 0xc6db9c, 0x6fe63c),
    Paint::light("autumn", 0xe6c583, 0xffb81f),
    Paint::light("olive", 0xc9c784, 0xb4dc14),
    Paint::light("needle", 0x93bd9a, 0x20c878),
    Paint::light("needle-light", 0xbdd9b8, 0x80f0a8),
    Paint::light("lichen", 0xe6dba6, 0xffe600),
    Paint::light("water", 0xcde8ef, 0x7fe3ff).follows("water", |tones| tones.pale),
    Paint::dark("ripple", 0x5d97b3, 0x0047c2).follows("water", |tones| tones.dark),
    Paint::light("ice", 0xc9e3f2, 0x8af0ff),
    Paint::light("ice-top", 0xffffff, 0xffffff),
    Paint::dark("deep", 0x4d7fa3, 0x0047c2),
    Paint::light("sand", 0xf1dba8, 0xffd040),
    Paint::dark("slope", 0x77703f, 0x000000),
    Paint::light("sunlit", 0xfef8e6, 0xfff04d),
    Paint::light("lee", 0xe6c78c, 0xffb02e),
    Paint::light("mud", 0xd9cfa6, 0xffc81f),
    Paint::dark("sand-line", 0xa9803f, 0x000000),
];
