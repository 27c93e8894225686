//! The one list of things: the furniture of plans and battlemaps, and the signs for doors.

use self::Sign::*;
use super::Square;
use crate::base::{Named, fold, named};

named! {
    /// From above, a sign is centred on the origin with its back to the north, and a door lies along the x axis, one
    /// cell wide. From the side, a sign stands on the origin or hangs from it. Those from `Stair` on are things, which
    /// users may place.
    pub enum Sign {
        Door = "door", Double = "double", Locked = "locked", Stuck = "stuck", Secret = "secret", Bars = "bars",
        Arch = "arch", Window = "window", Arrow = "arrow", Dune = "dune",

        Stair = "stair" | "staircase" | "stairway" | "steps", Spiral = "spiral" | "spiral stairs" | "spiral staircase",
        Ladder = "ladder", Trapdoor = "trapdoor" | "trap door" | "hatch", Ledges = "ledges", Trap = "trap",
        Pit = "pit" | "hole", Lever = "lever", Grate = "grate" | "drain",

        Pillar = "pillar", Column = "column" | "post", Statue = "statue", Idol = "idol", Bull = "bull",
        Altar = "altar" | "shrine", Lectern = "lectern" | "pulpit", Throne = "throne", Pew = "pew",
        Fountain = "fountain" | "font", Well = "well", Sigil = "sigil" | "magic circle" | "pentagram",
        Mosaic = "mosaic", Maze = "maze", Rug = "rug" | "carpet", Brazier = "brazier", Candles = "candles",
        Torch = "torch" | "torches" | "sconce",

        Bar = "bar", Counter = "counter", Table = "table" | "round table", LongTable = "long table" | "dining table",
        Chair = "chair", Stool = "stool", Bench = "bench" | "benches", Plate = "plate",
        Hearth = "hearth" | "fireplace", Oven = "oven" | "stove", Cauldron = "cauldron" | "pot",
        Bed = "bed" | "cot" | "bunk", DoubleBed = "double bed", Bedroll = "bedroll",
        Wardrobe = "wardrobe" | "cupboard" | "cabinet" | "dresser", Tub = "tub" | "bath" | "bathtub",
        Privy = "privy" | "latrine" | "toilet", Desk = "desk",
        Shelf = "shelf" | "shelves" | "bookshelf" | "bookshelves" | "bookcase", Chest = "chest" | "trunk",
        Crate = "crate" | "box" | "boxes", Barrels = "barrels", Cask = "cask" | "keg", Sacks = "sacks" | "bags",
        Urn = "urn" | "jar" | "vase", Coins = "coins" | "treasure" | "gold",

        Workbench = "workbench", Anvil = "anvil", Furnace = "furnace" | "forge", Flasks = "flasks" | "potions",
        Rack = "rack" | "weapon rack", Shields = "shields", Swords = "swords", Cage = "cage",
        Chains = "chains" | "shackles", Pick = "pick", Cart = "cart" | "mine cart",

        Stall = "stall" | "stable", Trough = "trough" | "manger", Hay = "hay" | "bales" | "hay bales", Straw = "straw",
        Haystack = "haystack", Woodpile = "woodpile" | "firewood", Booth = "market stall" | "booth", Wagon = "wagon",
        Fence = "fence", Tent = "tent", Campfire = "campfire" | "fire" | "fire pit", Boat = "boat", Ship = "ship",

        Grave = "grave", Gravestone = "gravestone" | "headstone" | "tombstone", Tomb = "tomb" | "coffin",
        Robbed = "robbed" | "open tomb" | "open coffin", Effigy = "effigy" | "sarcophagus" | "sarcophagi",
        Bones = "bones", Skull = "skull", Skeleton = "skeleton", Ribcage = "ribcage", Fossil = "fossil",

        Rubble = "rubble" | "debris", Boulders = "boulders" | "rocks", Cairn = "cairn",
        Menhir = "menhir" | "standing stone", Stalagmite = "stalagmite", Crystal = "crystal",
        Fungus = "fungus" | "fungi" | "mushrooms", Toadstool = "toadstool", Web = "web" | "cobweb", Spider = "spider",
        Eggs = "eggs", Wyrm = "wyrm",

        Tree = "tree", Pine = "pine", Palm = "palm", Snag = "snag" | "dead tree", Stump = "stump", Log = "log",
        Bush = "bush" | "bushes" | "shrub", Gorse = "gorse", Fern = "fern", Reeds = "reeds",
        Lilies = "lilies" | "lily", Cactus = "cactus" | "cacti", Crevasse = "crevasse", Serac = "serac" | "ice block",
    }
}

const THING_COUNT: usize = Sign::ALL.len() - Stair as usize;

impl Sign {
    /// The common names of those that users may place.
    pub const THINGS: &[&str] = &{
        let (mut names, mut next) = ([""; THING_COUNT], 0);
        while next < THING_COUNT {
            names[next] = Self::ALL[Stair as usize + next].common_name();
            next += 1;
        }
        names
    };

    /// What users and a battlemap's JSON call it. A dungeon's JSON has its `name`.
    pub const fn common_name(self) -> &'static str {
        match self {
            Stair => "stairs",
            Spiral => "spiral stairs",
            Shelf => "shelves",
            Crate => "crates",
            Urn => "urns",
            Cart => "mine cart",
            Wagon => "cart",
            Robbed => "open tomb",
            Effigy => "sarcophagus",
            Stalagmite => "stalagmites",
            Crystal => "crystals",
            Fungus => "mushrooms",
            _ => Self::NAMES[self as usize],
        }
    }

    /// The thing that a user means.
    pub fn thing(typed: &str) -> Option<Self> {
        match fold(typed).as_str() {
            "cart" | "carts" => Some(Wagon),
            "bars" => Some(Bar),
            _ => Self::from_name(typed).filter(|&sign| sign >= Stair),
        }
    }

    /// Whether only the referee sees it, unless a plan says otherwise.
    pub fn is_trap(self) -> bool {
        matches!(self, Trap | Pit)
    }

    /// The squares that it takes across and down, with its back to the north.
    pub fn span(self) -> Square {
        match self {
            Bed | Bedroll | Boat | Effigy | Grave | Robbed | Stair | Stall | Tent | Tomb => Square(1, 2),
            Booth | Crevasse | Fence | Furnace | Log | LongTable | Ribcage | Wagon => Square(2, 1),
            Bull | DoubleBed | Sigil | Spiral | Web => Square(2, 2),
            Rug => Square(3, 2),
            Maze | Wyrm => Square(3, 3),
            Ship => Square(3, 5),
            _ => Square(1, 1),
        }
    }

    /// Whether it turns its back to a wall that is beside it.
    pub fn backs_on_wall(self) -> bool {
        matches!(self, Altar | Bar | Bed | Bench | Booth | Cask | Chains | Chair | Chest | Counter | Desk | DoubleBed)
            || matches!(self, Flasks | Furnace | Hearth | Idol | Ladder | Lever | Oven | Privy | Rack | Shelf | Shields)
            || matches!(self, Stall | Statue | Throne | Torch | Trough | Wardrobe | Woodpile | Workbench)
    }

    /// Whether several side by side are one long piece, which lies along its block.
    pub fn runs(self) -> bool {
        matches!(self, Bar | Counter | Pew)
    }

    /// Whether it grows to fill a block of a plan, where others would stand in rows.
    pub fn is_one_of_a_kind(self) -> bool {
        matches!(self, Altar | Boat | Bull | Campfire | Cauldron | Fountain | Furnace | Hearth | Idol | Ledges | Oven)
            || matches!(self, Pit | Ship | Spiral | Stair | Statue | Tent | Throne | Trapdoor | Tree | Wagon | Web)
            || matches!(self, Well | Wyrm)
            || self.lies_flat()
    }

    /// Whether it is part of the floor, so that other things may stand on it.
    pub fn lies_flat(self) -> bool {
        matches!(self, Maze | Mosaic | Rug | Sigil)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_name_finds_its_own_thing_and_no_door_is_one() {
        let found: Vec<_> = Sign::THINGS.iter().filter_map(|name| Sign::thing(name)).collect();
        assert_eq!(found, Sign::ALL[Stair as usize..]);
        let typed = ["Barrel", "fireplace", "bookshelf", "bars", "bar", "door"].map(Sign::thing);
        assert_eq!(typed, [Some(Barrels), Some(Hearth), Some(Shelf), Some(Bar), Some(Bar), None]);
    }
}
