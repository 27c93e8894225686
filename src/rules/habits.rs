//! What the generators know of each terrain. A change to a row moves everybody's stored maps.

use crate::model::Terrain;
use crate::model::land::Terrain::*;

pub struct Habits {
    terrain: Terrain,
    /// The fewest and most cells of a mass on a tile, and the terrain that skirts it.
    pub mass: (f64, f64),
    pub skirt: Option<Terrain>,
    /// From 0 to 1, for the rivers of a map that has no heights.
    pub height: f64,
    /// How well settlers like it, if they can live there at all.
    pub appeal: Option<f64>,
    /// The cost of a step of road, if one can be built.
    pub going: Option<u32>,
    /// The hexes that a stretch of it must have to be named.
    pub named_from: Option<usize>,
    /// Its column in the table of lairs.
    pub lairs_of: Terrain,
}

#[rustfmt::skip]
const HABITS: &[Habits] = &[
    Habits { terrain: Water,     mass: (2.5, 5.0),  skirt: Some(Marsh),  height: 0.0,  appeal: None,       going: None,     named_from: Some(3),  lairs_of: Water },
    Habits { terrain: Marsh,     mass: (4.0, 7.0),  skirt: None,         height: 0.05, appeal: Some(-1.5), going: Some(40), named_from: Some(7),  lairs_of: Marsh },
    Habits { terrain: Plains,    mass: (5.0, 8.0),  skirt: None,         height: 0.2,  appeal: Some(1.2),  going: Some(10), named_from: None,     lairs_of: Plains },
    Habits { terrain: Farmland,  mass: (3.0, 5.0),  skirt: None,         height: 0.2,  appeal: Some(1.2),  going: Some(10), named_from: None,     lairs_of: Plains },
    Habits { terrain: Scrub,     mass: (4.0, 7.0),  skirt: None,         height: 0.2,  appeal: Some(0.7),  going: Some(14), named_from: Some(18), lairs_of: Scrub },
    Habits { terrain: Forest,    mass: (6.0, 11.0), skirt: None,         height: 0.2,  appeal: Some(0.3),  going: Some(20), named_from: Some(11), lairs_of: Forest },
    Habits { terrain: Jungle,    mass: (6.0, 11.0), skirt: None,         height: 0.2,  appeal: Some(0.0),  going: Some(26), named_from: Some(11), lairs_of: Forest },
    Habits { terrain: Hills,     mass: (5.0, 8.0),  skirt: None,         height: 0.5,  appeal: Some(0.3),  going: Some(20), named_from: Some(18), lairs_of: Hills },
    Habits { terrain: Mountains, mass: (4.5, 7.5),  skirt: Some(Hills),  height: 0.9,  appeal: None,       going: Some(70), named_from: Some(7),  lairs_of: Mountains },
    Habits { terrain: Desert,    mass: (5.0, 10.0), skirt: Some(Scrub),  height: 0.2,  appeal: Some(0.0),  going: Some(14), named_from: Some(11), lairs_of: Desert },
    Habits { terrain: Tundra,    mass: (5.0, 8.0),  skirt: None,         height: 0.2,  appeal: Some(0.0),  going: Some(14), named_from: Some(18), lairs_of: Desert },
    Habits { terrain: Ice,       mass: (4.0, 8.0),  skirt: Some(Tundra), height: 0.9,  appeal: None,       going: Some(70), named_from: Some(11), lairs_of: Desert },
];

impl Habits {
    /// Its own row, or else that of the terrain that it is like.
    pub fn of(terrain: Terrain) -> &'static Self {
        let row = |terrain| HABITS.iter().find(|row| row.terrain == terrain);
        row(terrain).or_else(|| row(terrain.like())).expect("a terrain is like one that has a row")
    }
}
