//! How each terrain is drawn: one row for each.
//!
//! A plain picture takes the marks `hex-NAME-1` and `sign-NAME-1` from `symbols/colouring.svg`. Where
//! a terrain lacks those, or has no strewings or fills, it takes those of the terrain that it is like, in its own tones.

use super::small_terrain::inked::{Fill, fill};
use super::small_terrain::strewing::Habit::*;
use super::small_terrain::strewing::{Strewing, strew};
use super::terrain::mass::{Mass, Massing};
use super::terrain::{cold, crags, crayon, farmland, hills, marsh, mountains, open, woods};
use crate::model::Terrain;
use crate::model::land::Terrain::*;
use crate::scene::theme::land;
use crate::scene::{Role, Theme, Tones};

#[derive(Clone, Copy)]
pub struct Look {
    tones: Role<Tones>,
    /// Its marks in the full art. Water has none here, since lakes are painted with the rivers.
    pub paint: Painter,
    /// The same for a child to colour in.
    pub outline: Painter,
    /// A terrain hangs over those of a lower rank: in the full art, and on small hexes.
    pub rank: u8,
    pub small_rank: u8,
    /// Its marks on small hexes.
    pub strewings: &'static [Strewing],
    /// Those that take their place in black ink, where each hex has its own.
    pub fills: &'static [Fill],
    /// A sample of it must look for a place that shows some marks.
    pub is_sparse: bool,
    /// The angle of its plain symbol, for a hex's luck from 0 to 1.
    pub turn: fn(f64) -> f64,
}

const NONE: (&str, f64) = ("", 0.0);
const STAIN: [(&str, f64); 2] = [("small-patch", 1.0), NONE];

#[rustfmt::skip]
pub fn look_of(terrain: Terrain) -> &'static Look {
    match terrain {
        Water => &const { look(land::WATER, |_, _| {}, |_, _| {}, [0, 120]).sparse().level().strewn(&const { [
            strew(12, [("wave", 0.9), ("wave", 0.9)], Afloat, 46.0, 9.0).share(0.55).depths(0.999, 1.1),
        ] }).filled(&const { [
            fill("sign-water", 0.8, 8.0).most(4, 19.0).level(),
        ] }) },
        Plains => &const { look(land::PLAINS, open::plains, crayon::plains, [10, 0]).sparse().level().strewn(&const { [
            strew(0, STAIN, Stain, 52.0, 0.0).shifted(-0.75).share(0.5).depths(0.85, 1.1),
            strew(1, STAIN, Stain, 60.0, 0.0).shifted(0.8).share(0.4).depths(0.85, 1.1),
            strew(13, [("tuft", 1.1), ("tuft", 1.0)], Loose, 30.0, 4.0).share(0.42),
        ] }).filled(&const { [
            fill("tuft", 1.1, 5.0).most(2, 30.0),
        ] }) },
        Scrub => &const { look(land::SCRUB, open::scrub, crayon::scrub, [20, 30]).strewn(&const { [
            strew(14, [("small-specks", 0.8), NONE], Loose, 30.0, 5.0).share(0.4),
            strew(15, [("bush", 0.85), ("bush", 0.85)], Standing, 17.0, 3.5).share(0.72).depths(0.52, 1.1),
        ] }).filled(&const { [
            fill("bush", 1.0, 5.0).most(7, 14.0),
        ] }) },
        Desert => &const { look(land::DESERT, open::desert, crayon::desert, [30, 40]).sparse().level().strewn(&const { [
            strew(5, [("small-specks", 0.9), NONE], Loose, 26.0, 6.0).share(0.45),
            strew(6, [("small-dune", 1.0), ("small-dune", 0.8)], Combed(0.0), 27.0, 8.0).share(0.8).depths(0.66, 1.1),
        ] }).filled(&const { [
            fill("small-dune", 0.95, 10.0).most(3, 20.0).level(),
            fill("small-specks", 0.7, 4.5).most(3, 14.0),
        ] }) },
        Tundra => &const { look(land::TUNDRA, cold::tundra, crayon::tundra, [40, 50]).sparse().strewn(&const { [
            strew(2, STAIN, Stain, 42.0, 0.0).shifted(0.9).share(0.6).depths(0.85, 1.1),
            strew(9, [("ring", 0.95), ("small-specks", 0.8)], Loose, 25.0, 7.0).share(0.7),
            strew(10, [("boulder", 1.0), ("boulder", 1.0)], Loose, 33.0, 4.0).share(0.55),
        ] }).filled(&const { [
            fill("ring", 0.95, 7.5).most(3, 19.0),
            fill("boulder", 1.0, 3.5).most(2, 16.0),
        ] }) },
        Marsh => &const { look(land::MARSH, marsh::paint, crayon::marsh, [50, 60]).level().strewn(&const { [
            strew(7, [("small-pool", 0.95), ("small-pool", 0.8)], Combed(0.0), 25.0, 8.0).toned(Water).share(0.8).depths(0.62, 1.1),
            strew(8, [("small-reed", 1.1), ("small-reed", 1.15)], Loose, 16.0, 3.0).share(0.8).depths(0.52, 1.1),
        ] }).filled(&const { [
            fill("small-fen", 1.15, 8.0).most(4, 18.0).level(),
        ] }) },
        Hills => &const { look(land::HILLS, hills::paint, hills::outline, [60, 70]).lit().strewn(&const { [
            strew(4, [("small-knoll", 1.0), ("small-mound", 0.85)], Shaded, 37.0, 10.0).depths(0.6, 1.1),
        ] }).filled(&const { [
            fill("sign-hills", 1.15, 14.0).level(),
            fill("sign-hills", 0.65, 8.0).most(2, 17.0).level(),
        ] }) },
        Farmland => &const { look(land::FARMLAND, farmland::paint, crayon::farmland, [70, 20]) },
        Ice => &const { look(land::ICE, cold::ice, crayon::ice, [80, 110]).sparse().lit().strewn(&const { [
            strew(3, STAIN, Stain, 46.0, 0.0).shifted(-0.6).share(0.6).depths(0.9, 1.1),
            strew(11, [("small-crack", 1.0), ("small-crack", 0.8)], Loose, 27.0, 9.0).share(0.8).depths(0.72, 1.1),
            strew(21, [("flake", 0.85), NONE], Loose, 47.0, 5.0).share(0.6).depths(0.72, 1.1),
        ] }).filled(&const { [
            fill("flake", 1.15, 6.0).most(2, 26.0),
            fill("small-crack", 0.75, 9.0).most(2, 20.0),
        ] }) },
        Mountains => &const { look(land::MOUNTAINS, mountains::paint, crags::paint, [90, 80]).lit() },
        Forest => &const { look(land::FOREST, woods::forest, crayon::forest, [100, 90]).strewn(&const { [
            strew(16, [("tree", 0.8), NONE], Standing, 17.0, 4.0).share(0.2).depths(0.14, 0.4),
            strew(17, [("crown", 0.82), ("tree", 1.75)], Canopy, 13.0, 6.5).shifted(-0.7).depths(0.53, 1.1),
            strew(18, [("crown", 0.9), ("tree", 1.7)], Standing, 21.0, 8.5).shifted(0.25).share(0.8).depths(0.62, 1.1),
        ] }).filled(&const { [
            fill("crown", 0.88, 8.0).most(6, 13.0),
        ] }) },
        Jungle => &const { look(land::JUNGLE, woods::jungle, crayon::jungle, [110, 100]).strewn(&const { [
            strew(19, [("crown", 0.82), ("tree", 1.75)], Canopy, 13.0, 6.5).shifted(-0.6).depths(0.53, 1.1),
            strew(20, [("small-frond", 0.95), ("small-frond", 0.95)], Standing, 19.0, 8.0).share(0.9),
        ] }).filled(&const { [
            fill("small-frond", 0.95, 8.0).most(6, 14.5),
        ] }) },
    }
}

type Painter = fn(&Mass, &mut Massing);

const fn look(tones: Role<Tones>, paint: Painter, outline: Painter, [rank, small_rank]: [u8; 2]) -> Look {
    let turn = |luck| luck * std::f64::consts::TAU;
    Look { tones, paint, outline, rank, small_rank, strewings: &[], fills: &[], is_sparse: false, turn }
}

impl Look {
    const fn strewn(self, strewings: &'static [Strewing]) -> Self {
        Self { strewings, ..self }
    }

    const fn sparse(self) -> Self {
        Self { is_sparse: true, ..self }
    }

    const fn filled(self, fills: &'static [Fill]) -> Self {
        Self { fills, ..self }
    }

    const fn level(self) -> Self {
        Self { turn: |_| 0.0, ..self }
    }

    /// Lit from one side, a range reads as one thing.
    const fn lit(self) -> Self {
        Self { turn: |luck| 0.7 * luck - 0.4, ..self }
    }
}

impl Tones {
    pub fn of(terrain: Terrain, theme: &Theme) -> Self {
        Self::named(theme, terrain.name(), look_of(terrain).tones)
    }
}
