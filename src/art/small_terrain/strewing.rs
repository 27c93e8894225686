//! Strews each terrain with its marks, on lattices whose points stray.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use super::inked::Filler;
use super::tract::{Covering, Tract};
use super::upright::Uprights;
use super::ways::Obstacles;
use super::{Brush, Coats};
use crate::art::colouring::Emblems;
use crate::art::looks::look_of;
use crate::art::sketch::luck;
use crate::art::terrain::{Land, SMALLEST_STAMP, Stamps};
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::geometry::{Point, Rect, pairs, pose};
use crate::model::Terrain;
use crate::model::land::Terrain::*;
use crate::model::tile::CELL;
use crate::scene::Tones;
use crate::scene::theme::land::SMALL_WOOD_EDGE;

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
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
pub struct Strewing {
    /// Its own among all the terrains'. It seeds its places, and a higher one lies over a lower.
    number: u64,
    /// The mark and its size: for the larger hexes, then for the smaller, where it may be left out.
    marks: [(&'static str, f64); 2],
    /// The terrain whose tones it takes, if not its own, and how far they are shifted.
    toned: Option<Terrain>,
    shift: f64,
    habit: Habit,
    spacing: f64,
    /// The share of places that get one.
    share: f64,
    /// The least and greatest depth in the terrain at which it stands.
    depths: (f64, f64),
    /// The room that it needs.
    radius: f64,
}

pub const fn strew(number: u64, marks: [(&'static str, f64); 2], habit: Habit, spacing: f64, radius: f64) -> Strewing {
    let (number, depths) = (100 + number, (0.58, 1.1));
    Strewing { number, marks, toned: None, shift: 0.0, habit, spacing, share: 1.0, depths, radius }
}

impl Strewing {
    pub const fn toned(self, terrain: Terrain) -> Self {
        Self { toned: Some(terrain), ..self }
    }

    pub const fn shifted(self, shift: f64) -> Self {
        Self { shift, ..self }
    }

    pub const fn share(self, share: f64) -> Self {
        Self { share, ..self }
    }

    pub const fn depths(self, least: f64, greatest: f64) -> Self {
        Self { depths: (least, greatest), ..self }
    }

    /// A canopy of which only the outer edge shows.
    fn as_edge(self) -> Self {
        Self { marks: [("small-canopy", 1.0); 2], spacing: 9.5, radius: 9.0, depths: (0.6, 1.1), ..self }
    }
}

struct Seeds {
    terrain: Terrain,
    strewing: Strewing,
    /// The mark, and then what goes under it.
    stamps: Vec<Stamps>,
}

/// The marks that a land needs, made once for all its tracts.
pub struct Seedbag {
    seeds: Vec<Seeds>,
    fillers: Vec<Filler>,
    emblems: BTreeMap<Terrain, Emblems>,
    uprights: Option<Uprights>,
}

impl Seedbag {
    pub fn new(land: &Land, brush: Brush) -> Self {
        let present: BTreeSet<Terrain> =
            land.cells.iter().filter(|cell| cell.bare.is_none()).map(|cell| cell.terrain).collect();
        let pictured = present.iter().copied().filter(|&terrain| terrain != Water || !brush.rules_water());
        let uprights = brush.is_upright.then(|| Uprights::new(pictured, land.shape, brush));
        let mut bag = Self { seeds: Vec::new(), fillers: Vec::new(), emblems: BTreeMap::new(), uprights };
        let is_painted = |terrain| brush.is_upright || brush.models_relief && terrain == Hills;
        for terrain in present.into_iter().filter(|&terrain| !is_painted(terrain)) {
            let look =
                Some(look_of(terrain)).filter(|own| !own.strewings.is_empty()).unwrap_or(look_of(terrain.like()));
            let strewings = look.strewings.iter().copied();
            if brush.is_plain {
                bag.emblems.insert(terrain, Emblems::new(terrain, (land.shape, CELL), brush.theme, brush.scale));
            } else if land.grid && !brush.theme.is_coloured() {
                let canopy = strewings.filter(|strewing| strewing.habit == Habit::Canopy).map(Strewing::as_edge);
                bag.seeds.extend(canopy.filter_map(|strewing| Seeds::new(terrain, strewing, brush)));
                bag.fillers.push(Filler::new(terrain, look.fills, land.shape, brush));
            } else {
                bag.seeds.extend(strewings.filter_map(|strewing| Seeds::new(terrain, strewing, brush)));
            }
        }
        bag.seeds.sort_by_key(|seeds| seeds.strewing.number);
        bag
    }

    pub(super) fn sow(&self, tract: &Tract, obstacles: &Obstacles, brush: Brush, coats: &mut Coats) {
        if let Some(uprights) = &self.uprights {
            return uprights.paint(tract, obstacles, brush, &mut coats.plants);
        }
        if brush.is_plain {
            for (hex, plot) in tract.own_plots() {
                let (Covering::Land(terrain), centre) = (plot.cover, tract.centre(hex)) else { continue };
                let is_clear = |at, radius| obstacles.is_open(at, radius);
                self.emblems[&terrain].place(&mut coats.plants, centre, 0.0, &mut brush.chances.at(centre), is_clear);
            }
            return;
        }
        for seeds in self.seeds.iter().filter(|seeds| tract.has(seeds.terrain)) {
            let habit = seeds.strewing.habit;
            for (point, [variant, turn, size, _]) in seeds.places(tract, obstacles, brush) {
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
        self.fillers.iter().for_each(|filler| filler.paint(tract, obstacles, brush, coats));
    }
}

impl Seeds {
    /// `None` if it would not show.
    fn new(terrain: Terrain, strewing: Strewing, brush: Brush) -> Option<Self> {
        let (habit, (mark, size)) = (strewing.habit, strewing.marks[usize::from(!brush.is_fine())]);
        if size == 0.0 || !brush.theme.is_coloured() && habit == Habit::Stain {
            return None;
        }
        let tones = Tones::of(strewing.toned.unwrap_or(terrain), brush.theme).shifted(strewing.shift);
        let tones = Tones {
            line: if habit == Habit::Afloat && brush.theme.is_coloured() { tones.pale } else { tones.line },
            ..tones
        };
        let mut stamps = vec![brush.stamps(mark, size, tones)];
        match habit {
            Habit::Canopy => {
                stamps.push(Stamps::rims(mark, size * brush.zoom, tones, brush.weight(brush.theme.of(SMALL_WOOD_EDGE))))
            }
            Habit::Shaded => stamps.push(brush.stamps("small-slope", size, tones)),
            _ => {}
        }
        Some(Self { terrain, strewing, stamps })
    }

    /// Each with numbers from 0 to 1 of its own. They are shuffled, so that overlapping marks do not lie like scales.
    fn places(&self, tract: &Tract, obstacles: &Obstacles, brush: Brush) -> Vec<(Point, [f64; 4])> {
        let Strewing { number, habit, spacing, share, radius, .. } = self.strewing;
        let step = spacing * brush.zoom;
        let stray = if matches!(habit, Habit::Shaded | Habit::Canopy) { 0.36 } else { 0.6 };
        let span = |from: f64, to: f64, step: f64| (from / step) as i32 - 2..=(to / step) as i32 + 2;
        let place = |(y, x): (i32, i32)| {
            let [across, down, chance, _] = luck(number, x, y);
            let (across, down) = (f64::from(x) + f64::from(y & 1) / 2.0 + across * stray, f64::from(y) + down * stray);
            let point = Point::new(across * step, down * step * COLUMN_STEP);
            let point = (chance < share && tract.square.contains(point) && self.suits(tract, point))
                .then(|| brush.warp(point))?;
            let has_room = match habit {
                Habit::Stain => true,
                _ if self.terrain.is_wooded() || self.terrain.is_upland() => {
                    obstacles.is_clear(point, radius * brush.zoom)
                }
                _ => obstacles.is_open(point, radius * brush.zoom),
            };
            has_room.then(|| (point, luck(number + 100, x, y)))
        };
        let Rect { x0, y0, x1, y1 } = tract.square;
        let mut places: Vec<_> =
            pairs(span(y0, y1, step * COLUMN_STEP), span(x0, x1, step)).filter_map(place).collect();
        places.sort_by(|one, other| one.1[3].total_cmp(&other.1[3]));
        places
    }

    fn suits(&self, tract: &Tract, point: Point) -> bool {
        let (terrain, (least, greatest)) = (self.terrain, self.strewing.depths);
        let depth = |terrain| tract.depth(point, terrain);
        // Strays outside their mass stand only on open ground, and nothing hangs over a shore.
        (least..greatest).contains(&depth(terrain))
            && (greatest > 1.0 || depth(Plains) + depth(Hills) > 0.6)
            && (terrain == Water || depth(Water) < 0.32)
    }
}
