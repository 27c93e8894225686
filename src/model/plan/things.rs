//! What stands in a dungeon, and what it is made of.

use crate::base::named::named;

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
