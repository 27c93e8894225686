//! What stands in a dungeon, and what it is made of.

use super::Sign;
use crate::base::geometry::{Affine, Point, magnification};
use crate::base::named;

named! {
    /// Floor that cannot be walked on.
    pub enum Hazard {
        Water = "water" | "pool" | "stream",
        Lava = "lava" | "magma",
        Chasm = "chasm" | "abyss",
    }
}

named! {
    /// What a room's floor is made of.
    pub enum Paving {
        Stone = "stone" | "flagstone" | "flags" | "rock",
        Wood = "wood" | "wooden" | "boards" | "planks" | "timber",
        Earth = "earth" | "dirt" | "mud" | "soil",
        Tiles = "tiles" | "tiled" | "marble",
        Cobbles = "cobbles" | "cobblestone" | "brick",
        Sand = "sand",
        Straw = "straw" | "hay" | "rushes",
        Grass = "grass" | "moss",
        Carpet = "carpet",
    }
}

named! {
    /// Also the classes in the symbol sheets.
    pub enum Stuff {
        Paper = "paper",
        Stone = "stone",
        Earth = "earth",
        Sand = "sand",
        Wood = "wood",
        Cloth = "cloth",
        Gold = "gold",
        Iron = "iron",
        Fire = "fire",
        Ember = "ember",
        Crust = "crust",
        Water = "water",
        /// What has the usual colour of water, but must not follow `palette`.
        Azure = "azure",
        Leaf = "leaf",
        Magic = "magic",
        /// The colour of the ink, except on a colouring page.
        Solid = "solid",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub sign: Sign,
    pub place: Affine,
    /// A loose prop gives way to doors and ladders. Doors give way to the others.
    pub loose: bool,
    /// Only the referee sees it.
    pub secret: bool,
    /// The radius of the part that stops sight, in cells.
    pub girth: Option<f64>,
    /// How many cells far its flame lights.
    pub shine: Option<f64>,
}

impl Prop {
    pub fn new(sign: Sign, place: Affine) -> Self {
        let shine = match sign {
            Sign::Candles | Sign::Oven => Some(1.5),
            Sign::Brazier | Sign::Hearth | Sign::Torch => Some(3.0),
            Sign::Campfire | Sign::Furnace => Some(5.0),
            _ => None,
        };
        let girth = matches!(sign, Sign::Pillar | Sign::Column).then_some(0.2);
        Self { sign, place, loose: false, secret: sign.is_trap(), girth, shine }
    }

    pub fn at(&self) -> Point {
        self.place.translation().to_point()
    }

    /// About how far it reaches from its middle.
    pub fn radius(&self) -> f64 {
        let plain = match self.sign {
            Sign::Ship => 2.2,
            Sign::Wyrm | Sign::Maze => 1.35,
            Sign::Sigil | Sign::Furnace | Sign::Web | Sign::Spiral | Sign::Stair => 0.95,
            Sign::Effigy | Sign::Bull | Sign::Bed | Sign::Tent | Sign::Boat | Sign::Table => 0.75,
            Sign::Toadstool | Sign::Altar | Sign::Tomb | Sign::Robbed | Sign::Mosaic | Sign::Spider => 0.6,
            _ => 0.4,
        };
        plain * magnification(self.place)
    }
}
