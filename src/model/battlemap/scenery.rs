//! Where a fight may be, and what may be there.

use serde::{Serialize, Serializer};

use self::Thing::*;
use crate::base::{Named, named};
use crate::model::land::Terrain;
use crate::model::plan::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A room with no purpose stands empty.
    Room(Option<Purpose>),
    Cave,
    Outdoors(Terrain),
}

impl Venue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Room(_) => "room",
            Self::Cave => "cave",
            Self::Outdoors(terrain) => terrain.name(),
        }
    }
}

impl Serialize for Venue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

named! {
    pub enum Purpose {
        Barracks = "barracks", Crypt = "crypt", Guardroom = "guardroom", Hall = "hall", Kitchen = "kitchen",
        Library = "library", Shrine = "shrine", Smithy = "smithy", Store = "store", Vault = "vault",
    }
}

named! {
    /// Ground that differs from the rest.
    pub enum Surface {
        Rock = "rock", Water = "water", Grass = "tall grass", Field = "field", Knoll = "knoll", Crag = "crag",
        Snow = "snow",
    }
}

named! {
    /// Each has drawings of its name in the sheet.
    pub enum Thing {
        Altar = "altar", Anvil = "anvil", Barrels = "barrels", Bed = "bed", Boat = "boat", Bones = "bones",
        Boulders = "boulders", Bush = "bush", Cactus = "cactus", Cairn = "cairn", Campfire = "campfire", Cart = "cart",
        Cauldron = "cauldron", Chest = "chest", Crates = "crates", Crevasse = "crevasse", Crystals = "crystals",
        Desk = "desk", Dune = "dune", Fence = "fence", Fern = "fern", Gorse = "gorse", Haystack = "haystack",
        Idol = "idol",
        Lilies = "lilies", Log = "log", Mushrooms = "mushrooms", Palm = "palm", Pine = "pine", Rack = "rack",
        Reeds = "reeds", Ribcage = "ribcage", Sacks = "sacks", Sarcophagus = "sarcophagus", Serac = "serac",
        Shelves = "shelves", Snag = "snag", Stalagmites = "stalagmites", Stump = "stump", Table = "table",
        Tent = "tent", Throne = "throne", Tree = "tree", Urns = "urns", Well = "well",
    }
}

/// Where a thing likes to stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stand {
    Wall,
    Edge,
    Open,
    Shore,
    Afloat,
}

impl Thing {
    /// It takes two cells.
    pub fn is_long(self) -> bool {
        matches!(self, Altar | Bed | Boat | Cart | Crevasse | Dune | Fence | Log | Ribcage)
            || matches!(self, Sarcophagus | Shelves | Table | Tent)
    }

    /// It spreads over the cells round its own.
    pub fn is_broad(self) -> bool {
        matches!(self, Dune | Palm | Pine | Snag | Tree)
    }

    /// The radius of what stands taller than a person, in cells.
    pub fn girth(self) -> Option<f64> {
        match self {
            Palm | Pine | Snag | Tree => Some(0.14),
            Haystack | Idol | Serac | Stalagmites => Some(0.3),
            _ => None,
        }
    }

    /// What stands for it on a plan, which has nothing for low plants and the lie of the land.
    pub fn sign(self) -> Option<Sign> {
        match self {
            Boulders | Cairn => Some(Sign::Rubble),
            Idol => Some(Sign::Statue),
            Mushrooms => Some(Sign::Fungus),
            Sarcophagus => Some(Sign::Effigy),
            Shelves => Some(Sign::Shelf),
            _ => Sign::from_name(self.name()).or(self.girth().map(|_| Sign::Column)),
        }
    }

    pub fn spot(self) -> Stand {
        match self {
            Altar | Barrels | Bed | Chest | Crates | Desk | Rack | Sacks | Shelves | Throne | Urns => Stand::Wall,
            Cart | Crystals | Fence | Mushrooms | Palm | Pine | Stalagmites | Tent | Tree => Stand::Edge,
            Reeds => Stand::Shore,
            Boat | Lilies => Stand::Afloat,
            _ => Stand::Open,
        }
    }
}
