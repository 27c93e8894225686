//! The tones of each terrain.

use crate::model::land::Terrain;
use crate::scene::theme::{Theme, Tones, land};

impl Tones {
    pub fn of(terrain: Terrain, theme: &Theme) -> Self {
        let role = match terrain {
            Terrain::Water => land::WATER,
            Terrain::Marsh => land::MARSH,
            Terrain::Plains => land::PLAINS,
            Terrain::Farmland => land::FARMLAND,
            Terrain::Scrub => land::SCRUB,
            Terrain::Forest => land::FOREST,
            Terrain::Jungle => land::JUNGLE,
            Terrain::Hills => land::HILLS,
            Terrain::Mountains => land::MOUNTAINS,
            Terrain::Desert => land::DESERT,
            Terrain::Tundra => land::TUNDRA,
            Terrain::Ice => land::ICE,
        };
        Self::named(theme, terrain.name(), role)
    }
}
