//! The terrains and features that all kinds share.

use crate::base::named;

named! {
    /// Weights are rolled in this order, so a new one may go anywhere but no two may change places.
    pub enum Terrain {
        Water = "water" | "sea" | "lake" | "ocean",
        Marsh = "marsh" | "marshes" | "swamp" | "wetland" | "bog" | "fen",
        Plains = "plains" | "grassland" | "grass",
        Farmland = "farmland" | "farm" | "fields",
        Scrub = "scrub" | "scrubland" | "brush" | "heath",
        Forest = "forest" | "woods" | "woodland",
        Jungle = "jungle" | "rainforest",
        Hills = "hills",
        Mountains = "mountains",
        Desert = "desert",
        Tundra = "tundra",
        Ice = "ice" | "glacier",
    }
}

impl Terrain {
    /// The terrain whose habits this one takes where it has none of its own: its battlemaps, its lairs, how roads and
    /// settlers find it, and its marks on small hexes. The first twelve have all their own.
    pub fn like(self) -> Self {
        use Terrain::*;
        match self {
            Water | Marsh | Plains | Farmland | Scrub | Forest | Jungle => self,
            Hills | Mountains | Desert | Tundra | Ice => self,
        }
    }

    pub fn is_wooded(self) -> bool {
        matches!(self.like(), Self::Forest | Self::Jungle)
    }

    pub fn is_upland(self) -> bool {
        matches!(self.like(), Self::Hills | Self::Mountains)
    }

    pub fn is_barren(self) -> bool {
        matches!(self.like(), Self::Desert | Self::Tundra | Self::Ice)
    }
}

named! {
    pub enum Feature {
        Village = "village" | "hamlet",
        Town = "town",
        City = "city" | "cities",
        Castle = "castle" | "keep" | "fort",
        Tower = "tower",
        Temple = "temple" | "shrine",
        Ruin = "ruin",
        Cave = "cave",
        Mine = "mine",
        Stones = "stones" | "stone circle" | "standing stones",
        Volcano = "volcano" | "volcanoes",
        Lair = "lair",
        // The rest are the user's to place: no dice deal them.
        Ford = "ford",
        Bridge = "bridge",
        Dungeon = "dungeon",
        Camp = "camp",
        Inn = "inn",
        Lighthouse = "lighthouse",
        Battlefield = "battlefield",
        Portal = "portal",
        /// A blank disc, which may bear a symbol of the user's.
        Marker = "marker",
    }
}

impl Feature {
    pub const SETTLEMENTS: [Self; 3] = [Self::Village, Self::Town, Self::City];

    pub fn is_settlement(self) -> bool {
        Self::SETTLEMENTS.contains(&self)
    }

    /// Whether it lies across a river, where others stand back from one.
    pub fn is_crossing(self) -> bool {
        matches!(self, Self::Ford | Self::Bridge)
    }

    /// Whether people farm round it and keep roads to it.
    pub fn is_settled(self) -> bool {
        self.is_settlement() || self == Self::Castle
    }
}
