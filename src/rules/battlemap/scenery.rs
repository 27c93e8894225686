//! What each scene holds. Numbers are for a map of one page, and grow with a larger one.
//!
//! The dice go down these lists in order, so a change to one moves what users have stored.

use crate::model::Terrain;
use crate::model::battlemap::{Purpose, Site, Surface, Venue};
use crate::model::plan::Sign::{self, *};

/// Those that a room is dealt from. A new purpose stays out of it.
pub const DEALT_PURPOSES: [Purpose; 10] = {
    use Purpose::*;
    [Barracks, Crypt, Guardroom, Hall, Kitchen, Library, Shrine, Smithy, Store, Vault]
};

pub struct Scenery {
    /// Each kind of ground, how many patches of it, and the cells in one.
    pub patches: &'static [(Surface, f64, usize)],
    /// A fraction is a chance of one more.
    pub things: &'static [(Sign, f64)],
}

impl Venue {
    pub fn scenery(self) -> Scenery {
        match self {
            Self::Room(purpose) => Scenery { patches: &[], things: purpose.map_or(&[], furniture) },
            Self::Cave => Scenery {
                patches: &[(Surface::Water, 0.8, 4)],
                things: &[(Stalagmite, 3.0), (Boulders, 1.0), (Fungus, 1.3), (Crystal, 0.7), (Bones, 0.7)],
            },
            Self::Outdoors(terrain) => countryside(terrain),
            Self::Site(site) => Scenery { patches: &[], things: surroundings(site) },
        }
    }
}

fn furniture(purpose: Purpose) -> &'static [(Sign, f64)] {
    match purpose {
        Purpose::Barracks => &[(Bed, 3.0), (Table, 0.6), (Chest, 1.0), (Rack, 1.5)],
        Purpose::Crypt => &[(Effigy, 2.0), (Urn, 3.0), (Bones, 1.5)],
        Purpose::Guardroom => &[(Table, 1.0), (Bed, 0.7), (Rack, 2.0), (Barrels, 1.0), (Crate, 1.0)],
        Purpose::Hall => &[(Throne, 1.0), (Table, 1.0), (Urn, 1.5), (Rack, 1.0), (Chest, 0.7)],
        Purpose::Kitchen => &[(Table, 1.0), (Cauldron, 1.0), (Barrels, 2.0), (Sacks, 1.5), (Urn, 1.0)],
        Purpose::Library => &[(Shelf, 3.0), (Desk, 1.3), (Chest, 0.7), (Cauldron, 0.4)],
        Purpose::Shrine => &[(Altar, 1.0), (Urn, 2.5), (Chest, 0.6), (Bones, 1.0)],
        Purpose::Smithy => &[(Anvil, 1.0), (Rack, 2.0), (Barrels, 1.0), (Crate, 1.5), (Sacks, 0.7)],
        Purpose::Store => &[(Crate, 3.0), (Barrels, 3.0), (Sacks, 1.5), (Chest, 0.5)],
        Purpose::Vault => &[(Chest, 3.0), (Urn, 2.0), (Sacks, 1.0), (Bones, 1.0)],
    }
}

/// What is strewn round a site's own design.
fn surroundings(site: Site) -> &'static [(Sign, f64)] {
    match site {
        Site::Tavern | Site::Temple | Site::House | Site::Street => &[],
        Site::Bridge => &[(Boat, 0.6), (Tree, 2.0), (Reeds, 3.0), (Lilies, 1.5), (Boulders, 1.5), (Bush, 2.0)],
        Site::Camp => &[(Tree, 3.0), (Bush, 2.0), (Stump, 1.0)],
        Site::Graveyard => &[(Snag, 1.5), (Pine, 0.7), (Bones, 1.0)],
        Site::Ruin => &[(Tree, 1.0), (Boulders, 1.0), (Bush, 3.0), (Fern, 2.0)],
    }
}

fn countryside(terrain: Terrain) -> Scenery {
    use Surface::*;
    let (patches, things): (&[_], &[_]) = match terrain.like() {
        Terrain::Water => {
            (&[(Water, 1.0, 26), (Water, 0.5, 3)], &[(Boat, 1.0), (Boulders, 2.5), (Log, 0.8), (Reeds, 1.5)])
        }
        Terrain::Marsh => (&[(Water, 3.5, 5)], &[(Snag, 1.3), (Reeds, 6.0), (Lilies, 3.0), (Log, 0.6), (Stump, 0.6)]),
        Terrain::Farmland => {
            (&[(Field, 2.0, 9)], &[(Wagon, 0.8), (Fence, 2.0), (Tree, 0.7), (Haystack, 2.0), (Well, 0.7)])
        }
        Terrain::Scrub => {
            (&[(Grass, 1.0, 4)], &[(Snag, 0.8), (Gorse, 7.0), (Bush, 3.0), (Boulders, 2.0), (Bones, 0.5)])
        }
        Terrain::Forest => (&[], &[(Log, 1.0), (Tree, 8.0), (Bush, 3.0), (Stump, 1.0), (Fungus, 1.0)]),
        Terrain::Jungle => (&[(Water, 0.8, 4)], &[(Idol, 0.8), (Palm, 6.0), (Tree, 1.5), (Fern, 7.0), (Lilies, 1.0)]),
        Terrain::Hills => {
            (&[(Knoll, 1.0, 11), (Knoll, 1.3, 6)], &[(Tree, 0.6), (Boulders, 2.0), (Bush, 2.0), (Cairn, 0.5)])
        }
        Terrain::Mountains => (&[(Crag, 2.6, 6)], &[(Pine, 3.0), (Boulders, 4.0), (Cairn, 0.5)]),
        Terrain::Desert => (&[], &[(Dune, 4.0), (Ribcage, 0.8), (Cactus, 3.0), (Boulders, 1.5)]),
        Terrain::Tundra => {
            (&[(Snow, 2.5, 4), (Water, 0.5, 3)], &[(Ribcage, 0.5), (Pine, 1.0), (Boulders, 3.0), (Cairn, 1.0)])
        }
        Terrain::Ice => (&[(Water, 1.0, 5), (Snow, 1.5, 5)], &[(Crevasse, 3.0), (Serac, 4.0)]),
        // Plains, and any terrain that is like no other.
        _ => (&[(Grass, 2.0, 6)], &[(Tent, 0.5), (Tree, 1.0), (Campfire, 0.6), (Boulders, 1.5), (Bush, 2.0)]),
    };
    Scenery { patches, things }
}
