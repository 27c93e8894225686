//! What stands in a dungeon, and what it is made of.

use crate::base::geometry::{Affine, Point, magnification};
use crate::base::named;

named! {
    /// From above, a sign is centred on the origin with its back to the north, and a door lies along the x axis, one
    /// cell wide. From the side, a sign stands on the origin or hangs from it.
    pub enum Sign {
        Door = "door", Locked = "locked", Secret = "secret", Bars = "bars", Arch = "arch", Arrow = "arrow",
        Stuck = "stuck",
        Stair = "stair", Spiral = "spiral", Ledges = "ledges", Trap = "trap", Pit = "pit",
        Pillar = "pillar", Column = "column", Statue = "statue", Brazier = "brazier", Altar = "altar",
        Throne = "throne", Pew = "pew", Fountain = "fountain", Well = "well", Sigil = "sigil", Mosaic = "mosaic",
        Maze = "maze", Candles = "candles", Bed = "bed", Table = "table", Chair = "chair", Plate = "plate",
        Desk = "desk", Shelf = "shelf", Rack = "rack", Shields = "shields", Chest = "chest", Crate = "crate",
        Barrels = "barrels", Cask = "cask", Sacks = "sacks", Coins = "coins", Anvil = "anvil", Furnace = "furnace",
        Hearth = "hearth", Cauldron = "cauldron", Flasks = "flasks", Cage = "cage", Chains = "chains",
        Straw = "straw", Swords = "swords", Tomb = "tomb", Robbed = "robbed", Effigy = "effigy", Urn = "urn",
        Bones = "bones", Skull = "skull", Skeleton = "skeleton", Ship = "ship", Bull = "bull", Rubble = "rubble",
        Stalagmite = "stalagmite", Fungus = "fungus", Toadstool = "toadstool", Crystal = "crystal", Web = "web",
        Spider = "spider", Eggs = "eggs", Wyrm = "wyrm", Campfire = "campfire", Tent = "tent", Cart = "cart",
        Pick = "pick", Boat = "boat", Menhir = "menhir", Fossil = "fossil",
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

impl Sign {
    /// Whether only the referee may see it.
    pub fn is_trap(self) -> bool {
        matches!(self, Self::Trap | Self::Pit)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub sign: Sign,
    pub place: Affine,
    /// A loose prop gives way to doors and ladders. Doors give way to the others.
    pub loose: bool,
    /// The radius of the part that stops sight, in cells.
    pub girth: Option<f64>,
    /// How many cells far its flame lights.
    pub shine: Option<f64>,
}

impl Prop {
    pub fn new(sign: Sign, place: Affine) -> Self {
        let shine = match sign {
            Sign::Candles => Some(1.5),
            Sign::Brazier | Sign::Hearth => Some(3.0),
            Sign::Campfire | Sign::Furnace => Some(5.0),
            _ => None,
        };
        Self { sign, place, loose: false, girth: matches!(sign, Sign::Pillar | Sign::Column).then_some(0.2), shine }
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
