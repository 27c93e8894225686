//! Strews each terrain with its marks, on lattices whose points stray.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::patch::Tract;
use super::ways::Obstacles;
use super::{Brush, Coats, colouring, luck};
use crate::art::terrain::{Land, SMALLEST_STAMP, Stamps};
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::geometry::{Point, pose};
use crate::model::land::Terrain::{self, *};
use crate::scene::theme::{Style, Tones};

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// Lies on the ground under everything, whatever crosses it.
    Stain,
    /// A hill, with its dark flank towards the shade.
    Shaded,
    /// Lies on the ground along a grain that swings slowly about this angle.
    Combed(f64),
    /// Lies level on the water.
    Afloat,
    /// Lies on the ground any way round.
    Loose,
    /// Stands over rivers and roads.
    Standing,
    /// The same, and shares one edge with its neighbours.
    Canopy,
}

/// Lengths are for one-inch hexes, and grow with the brush's zoom.
#[derive(Clone, Copy)]
struct Sowing {
    terrain: Terrain,
    /// The mark and its size: for the larger hexes, then for the smaller, where it may be left out.
    marks: [(&'static str, f64); 2],
    /// The terrain whose tones it takes, and how far they are shifted.
    tones: (Terrain, f64),
    habit: Habit,
    spacing: f64,
    /// The share of places that get one.
    share: f64,
    /// The least and greatest depth in the terrain at which it stands.
    depths: (f64, f64),
    /// The room that it needs.
    radius: f64,
}

const NONE: (&str, f64) = ("", 0.0);

const fn sow(terrain: Terrain, marks: [(&'static str, f64); 2], habit: Habit, spacing: f64, radius: f64) -> Sowing {
    Sowing { terrain, marks, tones: (terrain, 0.0), habit, spacing, share: 1.0, depths: (0.58, 1.1), radius }
}

impl Sowing {
    const fn toned(self, terrain: Terrain, shift: f64) -> Self {
        Self { tones: (terrain, shift), ..self }
    }

    const fn share(self, share: f64) -> Self {
        Self { share, ..self }
    }

    const fn depths(self, least: f64, greatest: f64) -> Self {
        Self { depths: (least, greatest), ..self }
    }
}

const PATCH: [(&str, f64); 2] = [("small-patch", 1.0), NONE];

/// From the bottom up.
#[rustfmt::skip]
const SOWINGS: &[Sowing] = &[
    sow(Plains, PATCH, Habit::Stain, 52.0, 0.0).toned(Plains, -0.75).share(0.5).depths(0.85, 1.1),
    sow(Plains, PATCH, Habit::Stain, 60.0, 0.0).toned(Plains, 0.8).share(0.4).depths(0.85, 1.1),
    sow(Tundra, PATCH, Habit::Stain, 42.0, 0.0).toned(Tundra, 0.9).share(0.6).depths(0.85, 1.1),
    sow(Ice, PATCH, Habit::Stain, 46.0, 0.0).toned(Ice, -0.6).share(0.6).depths(0.9, 1.1),
    sow(Hills, [("small-knoll", 1.0), ("small-mound", 0.85)], Habit::Shaded, 37.0, 10.0).depths(0.6, 1.1),
    sow(Desert, [("small-specks", 0.9), NONE], Habit::Loose, 26.0, 6.0).share(0.45),
    sow(Desert, [("small-dune", 1.0), ("small-dune", 0.8)], Habit::Combed(0.0), 27.0, 8.0).share(0.8).depths(0.66, 1.1),
    sow(Marsh, [("small-pool", 0.95), ("small-pool", 0.8)], Habit::Combed(0.0), 25.0, 8.0).toned(Water, 0.0).share(0.8).depths(0.62, 1.1),
    sow(Marsh, [("small-reed", 1.1), ("small-reed", 1.15)], Habit::Loose, 16.0, 3.0).share(0.8).depths(0.52, 1.1),
    sow(Tundra, [("ring", 0.95), ("small-specks", 0.8)], Habit::Loose, 25.0, 7.0).share(0.7),
    sow(Tundra, [("boulder", 1.0), ("boulder", 1.0)], Habit::Loose, 33.0, 4.0).share(0.55),
    sow(Ice, [("crevasse", 0.8), ("crevasse", 0.7)], Habit::Combed(1.2), 27.0, 9.0).share(0.75).depths(0.72, 1.1),
    sow(Water, [("wave", 0.9), ("wave", 0.9)], Habit::Afloat, 46.0, 9.0).share(0.55).depths(0.999, 1.1),
    sow(Plains, [("tuft", 1.1), ("tuft", 1.0)], Habit::Loose, 30.0, 4.0).share(0.42),
    sow(Scrub, [("small-specks", 0.8), NONE], Habit::Loose, 30.0, 5.0).share(0.4),
    sow(Scrub, [("bush", 0.85), ("bush", 0.85)], Habit::Standing, 17.0, 3.5).share(0.72).depths(0.52, 1.1),
    sow(Forest, [("tree", 0.8), NONE], Habit::Standing, 17.0, 4.0).share(0.2).depths(0.14, 0.4),
    sow(Forest, [("crown", 0.82), ("tree", 1.75)], Habit::Canopy, 13.0, 6.5).toned(Forest, -0.7).depths(0.53, 1.1),
    sow(Forest, [("crown", 0.9), ("tree", 1.7)], Habit::Standing, 21.0, 8.5).toned(Forest, 0.25).share(0.8).depths(0.62, 1.1),
    sow(Jungle, [("crown", 0.82), ("tree", 1.75)], Habit::Canopy, 13.0, 6.5).toned(Jungle, -0.6).depths(0.53, 1.1),
    sow(Jungle, [("small-frond", 0.95), ("small-frond", 0.95)], Habit::Standing, 19.0, 8.0).share(0.9).depths(0.58, 1.1),
];

struct Seeds {
    number: u64,
    sowing: Sowing,
    /// The mark, and then what goes under it.
    stamps: Vec<Stamps>,
}

/// The marks that a land needs, made once for all its patches.
pub struct Seedbag {
    seeds: Vec<Seeds>,
    pub emblems: colouring::Emblems,
}

impl Seedbag {
    pub fn new(land: &Land, brush: Brush) -> Self {
        let present: BTreeSet<Terrain> =
            land.cells.iter().filter(|cell| cell.bare.is_none()).map(|cell| cell.terrain).collect();
        if brush.theme.style == Style::Outline {
            return Self { seeds: Vec::new(), emblems: colouring::Emblems::new(&present, brush) };
        }
        let seeds = |(&sowing, number): (&Sowing, u64)| {
            let (mark, size) = sowing.marks[usize::from(!brush.is_fine())];
            let is_seen = brush.theme.is_coloured() || !matches!(sowing.habit, Habit::Stain | Habit::Afloat);
            let is_modelled = brush.models_relief && sowing.terrain == Hills;
            (present.contains(&sowing.terrain) && size > 0.0 && is_seen && !is_modelled).then(|| {
                let (size, tones) = (size * brush.zoom, Tones::of(sowing.tones.0, brush.theme).shifted(sowing.tones.1));
                let tones =
                    Tones { line: if sowing.habit == Habit::Afloat { tones.pale } else { tones.line }, ..tones };
                let stamps = |mark, tones| Stamps::new(mark, size, tones, brush.theme, brush.scale);
                let mut passes = vec![stamps(mark, tones)];
                match sowing.habit {
                    Habit::Canopy => passes.push(Stamps::rims(mark, size, tones, brush.weight(0.6))),
                    Habit::Shaded => passes.push(stamps("small-slope", tones)),
                    _ => {}
                }
                Seeds { number, sowing, stamps: passes }
            })
        };
        Self { seeds: SOWINGS.iter().zip(100..).filter_map(seeds).collect(), emblems: colouring::Emblems::default() }
    }

    pub fn sow(&self, patch: &Tract, obstacles: &Obstacles, brush: Brush, coats: &mut Coats) {
        for seeds in self.seeds.iter().filter(|seeds| patch.has(seeds.sowing.terrain)) {
            let habit = seeds.sowing.habit;
            for (point, [variant, turn, size, _]) in seeds.places(patch, obstacles, brush) {
                let angle = match habit {
                    Habit::Shaded => brush.shade(point) + (turn - 0.5) * 0.7,
                    Habit::Afloat => 0.0,
                    Habit::Combed(grain) => grain + brush.sway(9, point, 520.0) * 1.1 + (turn - 0.5) * 0.35,
                    _ => turn * TAU,
                };
                // A file is far smaller when turns and sizes repeat, and nobody can see that they do.
                let step = TAU / if matches!(habit, Habit::Shaded | Habit::Combed(_)) { 36.0 } else { 7.0 };
                let place =
                    pose(point.round(), (angle / step).round() * step, SMALLEST_STAMP + (size * 3.0).floor() * 0.16);
                let passes = match habit {
                    Habit::Stain => [Some(&mut coats.stains), None],
                    Habit::Shaded => [&mut coats.relief, &mut coats.slopes].map(Some),
                    Habit::Combed(_) | Habit::Loose => [Some(&mut coats.relief), None],
                    Habit::Standing | Habit::Canopy | Habit::Afloat => [&mut coats.plants, &mut coats.rims].map(Some),
                };
                for (coat, stamps) in passes.into_iter().flatten().zip(&seeds.stamps) {
                    coat.place(stamps.variant((variant * 1000.0) as usize), place);
                }
            }
        }
    }
}

impl Seeds {
    /// Each with numbers from 0 to 1 of its own. They are shuffled, so that overlapping marks do not lie like scales.
    fn places(&self, patch: &Tract, obstacles: &Obstacles, brush: Brush) -> Vec<(Point, [f64; 4])> {
        let Sowing { habit, spacing, share, radius, .. } = self.sowing;
        let step = spacing * brush.zoom;
        let stray = if matches!(habit, Habit::Shaded | Habit::Canopy) { 0.36 } else { 0.6 };
        let span = |from: f64, to: f64, step: f64| (from / step) as i32 - 2..=(to / step) as i32 + 2;
        let place = |(x, y): (i32, i32)| {
            let [across, down, chance, _] = luck(self.number, x, y);
            let (across, down) = (f64::from(x) + f64::from(y & 1) / 2.0 + across * stray, f64::from(y) + down * stray);
            let point = Point::new(across * step, down * step * COLUMN_STEP);
            let point = (chance < share && patch.square.contains(point) && self.suits(patch, point))
                .then(|| brush.warp(point))?;
            (habit == Habit::Stain || obstacles.is_clear(point, radius * brush.zoom))
                .then(|| (point, luck(self.number + 100, x, y)))
        };
        let row = |y| span(patch.square.x0, patch.square.x1, step).map(move |x| (x, y));
        let mut places: Vec<_> =
            span(patch.square.y0, patch.square.y1, step * COLUMN_STEP).flat_map(row).filter_map(place).collect();
        places.sort_by(|one, other| one.1[3].total_cmp(&other.1[3]));
        places
    }

    fn suits(&self, patch: &Tract, point: Point) -> bool {
        let Sowing { terrain, depths: (least, greatest), .. } = self.sowing;
        let depth = |terrain| patch.depth(point, terrain);
        // Strays outside their mass stand only on open ground, and nothing hangs over a shore.
        (least..greatest).contains(&depth(terrain))
            && (greatest > 1.0 || depth(Plains) + depth(Hills) > 0.6)
            && (terrain == Water || depth(Water) < 0.32)
    }
}
