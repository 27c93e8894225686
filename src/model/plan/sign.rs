//! The furniture, and the signs for doors, that a plan can show.

use super::Square;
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

impl Sign {
    /// Whether only the referee sees it, unless a plan says otherwise.
    pub fn is_trap(self) -> bool {
        matches!(self, Self::Trap | Self::Pit)
    }

    /// The squares that it takes across and down, with its back to the north.
    pub fn span(self) -> Square {
        match self {
            Self::Bed | Self::Stair => Square(1, 2),
            _ => Square(1, 1),
        }
    }

    /// Whether it turns its back to a wall that is beside it.
    pub fn backs_on_wall(self) -> bool {
        use Sign::*;
        matches!(self, Altar | Bed | Chest | Desk | Furnace | Hearth | Rack | Shelf | Shields | Statue | Throne)
    }
}
