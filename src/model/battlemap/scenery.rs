//! Where a fight may be, and how things stand there.

use crate::base::named;
use crate::model::land::Terrain;
use crate::model::plan::Sign::{self, *};
use crate::model::plan::{Hazard, Paving};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A room with no purpose stands empty.
    Room(Option<Purpose>),
    Cave,
    Outdoors(Terrain),
    Site(Site),
}

impl Venue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Room(purpose) => purpose.map_or("room", Purpose::name),
            Self::Cave => "cave",
            Self::Outdoors(terrain) => terrain.name(),
            Self::Site(site) => site.name(),
        }
    }

    /// The country that it lies in, if it is under the sky.
    pub fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Outdoors(terrain) => Some(terrain),
            Self::Site(Site::Camp) => Some(Terrain::Forest),
            Self::Site(Site::Street | Site::Bridge | Site::Graveyard | Site::Ruin) => Some(Terrain::Plains),
            Self::Room(_) | Self::Cave | Self::Site(Site::Tavern | Site::Temple | Site::House) => None,
        }
    }

    /// Whether it has built walls all round.
    pub fn is_indoors(self) -> bool {
        self != Self::Cave && self.terrain().is_none()
    }

    /// Whether daylight takes the place of torches.
    pub fn has_windows(self) -> bool {
        matches!(self, Self::Site(Site::Tavern | Site::House))
    }

    pub fn paving(self) -> Option<Paving> {
        match self {
            Self::Room(_) => Some(Paving::Stone),
            Self::Site(Site::Tavern | Site::House) => Some(Paving::Wood),
            Self::Site(Site::Temple) => Some(Paving::Tiles),
            Self::Site(Site::Street) => Some(Paving::Cobbles),
            _ => None,
        }
    }
}

named! {
    pub enum Purpose {
        Barracks = "barracks", Crypt = "crypt" | "tomb", Guardroom = "guardroom" | "guard room",
        Hall = "hall" | "throne room", Kitchen = "kitchen", Library = "library" | "study", Shrine = "shrine",
        Smithy = "smithy" | "forge", Store = "store" | "storeroom" | "cellar", Vault = "vault" | "treasury",
    }
}

named! {
    /// A scene that is laid out to a design of its own.
    pub enum Site {
        Tavern = "tavern" | "inn" | "pub", Temple = "temple" | "church" | "chapel", House = "house" | "cottage",
        Street = "street" | "town" | "market", Bridge = "bridge", Camp = "camp" | "campsite",
        Graveyard = "graveyard" | "cemetery", Ruin = "ruin",
    }
}

named! {
    /// Ground that differs from the rest.
    pub enum Surface {
        Rock = "rock", Water = "water", Grass = "tall grass", Field = "field", Knoll = "knoll", Crag = "crag",
        Snow = "snow", Lava = "lava", Chasm = "chasm", Building = "building", Bridge = "bridge", Carpet = "carpet",
        Flagstones = "flagstones",
    }
}

impl Surface {
    /// Whether it stops both feet and sight.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Crag | Self::Building)
    }
}

impl From<Hazard> for Surface {
    fn from(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Water => Self::Water,
            Hazard::Lava => Self::Lava,
            Hazard::Chasm => Self::Chasm,
        }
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

impl Sign {
    /// It takes two cells when the dice strew it.
    pub fn is_long(self) -> bool {
        matches!(self, Altar | Bed | Boat | Crevasse | Dune | Effigy | Fence | Log | Ribcage)
            || matches!(self, Shelf | Table | Tent | Wagon)
    }

    /// It spreads over the cells round its own.
    pub fn is_broad(self) -> bool {
        matches!(self, Dune | Palm | Pine | Snag | Tree)
    }

    /// The radius of what stands taller than a person on a battlemap, in cells.
    pub fn girth(self) -> Option<f64> {
        match self {
            Palm | Pine | Snag | Tree => Some(0.14),
            Column | Haystack | Idol | Menhir | Pillar | Serac | Stalagmite | Statue => Some(0.3),
            _ => None,
        }
    }

    pub fn spot(self) -> Stand {
        match self {
            Altar | Barrels | Bed | Chest | Crate | Desk | Rack | Sacks | Shelf | Throne | Urn => Stand::Wall,
            Crystal | Fence | Fungus | Palm | Pine | Stalagmite | Tent | Tree | Wagon => Stand::Edge,
            Reeds => Stand::Shore,
            Boat | Lilies => Stand::Afloat,
            _ => Stand::Open,
        }
    }
}
