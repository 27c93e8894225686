//! The terrains and features that all kinds share.

use crate::base::named::named;

named! {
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
    /// The terrain whose habits this one takes where it has none of its own: its battlemaps, its lairs, the pace of
    /// travel and its art on small hexes.
    pub fn like(self) -> Self {
        self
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
    }
}
