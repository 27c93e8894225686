//! What every part of the painter needs to know: the scale, the pens, the seams and the ground that is taken.

use std::f64::consts::TAU;

use super::seams::{FAR, SeamPoint, Seams};
use super::survey::{STEP, Survey};
use super::{Extent, Land, Stamps, THINNEST_LINE, Tones};
use crate::art::ways::RIVER_WIDTH;
use crate::base::geometry::field::{Field, Mesh, lesser};
use crate::base::geometry::line::LOCALITY;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::scatter::Chances;
use crate::base::geometry::{MM, Point, Rect, Vec2, distance_outside, mix};
use crate::base::{Colour, Dice};
use crate::model::Terrain;
use crate::model::tile::{CELL, TileSide};
use crate::scene::theme::land;
use crate::scene::theme::paper::SHOWS_DETAIL;
use crate::scene::{Stroke, Theme};

pub const HAIR: f64 = 0.4;
pub const FINE: f64 = 0.6;
pub const FIRM: f64 = 1.0;
pub const BOLD: f64 = 1.5;
/// From the middle of a road to its edge, where cells are 100 across.
const ROAD_HALF: f64 = 3.4;
/// Between marks and the bank of a river or the edge of a road.
pub const VERGE: f64 = 1.8;

/// How far from a place its marks, and the lines that pass it, may begin.
const PAINTED_MARGIN: f64 = 2.0 * LOCALITY;
/// The marks of a colouring page are larger, and give way to each other from this much further off.
const CRAYON_MARGIN: f64 = 2.0 * LOCALITY;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Rich,
    /// The same land in a few large, closed shapes.
    Crayon,
    /// One symbol to a cell.
    Plain,
}

/// All lengths are in the units of the marks, which suit the printed size. On one-inch hexes they are the land's.
pub struct Country<'a> {
    pub land: &'a Land,
    pub theme: &'a Theme,
    /// Points on paper for each unit.
    pub scale: f64,
    pub cell: f64,
    /// All that is surveyed.
    pub bounds: Rect,
    /// The part of that which is painted.
    pub painted: Rect,
    pub seams: Seams,
    pub survey: Survey,
    pub manner: Manner,
    /// The distance to whatever marks must give way to.
    pub clear: Field,
    /// The same without the features, if there are any. Hills and mountains run on beneath those.
    pub unbuilt: Option<Field>,
}

impl<'a> Country<'a> {
    pub fn new(land: &'a Land, theme: &'a Theme, scale: f64, cell: f64) -> Self {
        let seams = match &land.frame {
            Extent::Map(_) => Seams::none(),
            Extent::Tile(tile) => Seams::of(tile, cell, (MM / scale).min(0.25 * cell), land.bleed),
        };
        let manner = match (theme.is_plain(), theme.of(land::IS_FOR_CRAYONS)) {
            (true, _) => Manner::Plain,
            (false, true) => Manner::Crayon,
            (false, false) => Manner::Rich,
        };
        // A hill or a peak takes its shape from the cells round its own.
        let further = if manner == Manner::Crayon { CRAYON_MARGIN } else { 0.0 };
        let surveyed = land.window.inset(1.3 * cell + 130.0 + further);
        let bounds = land.bounds().inset(1.2 * land.bleed + 2.0 * STEP).intersect(surveyed);
        let painted = bounds.intersect(land.window.inset(PAINTED_MARGIN + further));
        let (survey, clear) = (Survey::of(land, &seams, cell, bounds), Mesh::covering(bounds, STEP).filled(FAR));
        let mut country =
            Self { land, theme, scale, cell, bounds, painted, seams, survey, manner, clear, unbuilt: None };
        country.clear_names_and_bare_ground();
        country
    }

    fn clear_names_and_bare_ground(&mut self) {
        let is_bold = |terrain: Terrain| terrain.is_wooded() || terrain.is_upland() && self.manner == Manner::Rich;
        for &name in &self.land.names {
            self.clear.update(name.inset(FAR), |point, clear| {
                if is_bold(self.survey.terrain_at(point)) { clear } else { clear.min(distance_outside(name, point)) }
            });
        }
        for cell in self.land.cells.iter().filter(|cell| cell.bare.is_some()) {
            let reach = Rect::from_center_size(cell.centre, (1.2 * self.cell, 1.2 * self.cell)).inset(FAR);
            self.clear.update(reach, |point, clear| clear.min(-self.land.shape.inside(point - cell.centre, self.cell)));
        }
    }

    /// `lake` is the distance from the shore, negative on land.
    pub fn keep_off(&mut self, lake: &Field) {
        let ashore = |lake: f32, [clear]: [f32; 1]| lesser(clear, lesser(FAR as f32, -lake) - VERGE as f32 - 0.5);
        self.clear = lake.resampled(self.clear.mesh()).merged([&self.clear], ashore);
    }

    /// Makes [`Self::clear`] obey the seam rule. Call it when all is cleared.
    pub fn fix_clear_at_seams(&mut self) {
        if self.seams.are_any() {
            let mut clear = self.clear.clone();
            self.seams.pin_all(&mut clear, 6.0, |place| self.clear_on_cut(place.edge.side, place.offset));
            self.clear = clear;
        }
    }

    pub fn clear_on_cut(&self, side: TileSide, offset: f64) -> f64 {
        let taken = match side {
            TileSide::River => self.river_half(RIVER_WIDTH),
            TileSide::Road => self.road_half(),
            TileSide::Copse | TileSide::Terrain(_) => return FAR,
        };
        (offset - taken - VERGE).min(FAR)
    }

    /// Rivers and roads shrink less than the cells do, so that they still matter on small ones.
    pub fn river_half(&self, width: f64) -> f64 {
        width / 2.0 * (self.cell / CELL).sqrt()
    }

    pub fn road_half(&self) -> f64 {
        self.river_half(2.0 * ROAD_HALF)
    }

    /// The terrain at a point, true to the seam rule.
    pub fn terrain_at(&self, point: Point) -> Terrain {
        let Some(place) = self.seams.place(point, self.seams.margin) else { return self.survey.terrain_at(point) };
        let middle = self.seams.middle(place.edge.side).filter(|&(_, end)| place.offset < end);
        middle.map_or(self.seams.base, |(terrain, _)| terrain)
    }

    pub fn chances(&self, purpose: &str) -> Chances {
        Chances::new(&mut self.dice(purpose))
    }

    pub fn dice(&self, purpose: &str) -> Dice {
        self.land.seed.dice(purpose)
    }

    pub fn tones(&self, terrain: Terrain) -> Tones {
        let (own, base) = (Tones::of(terrain, self.theme), self.seams.base);
        // Bare downs would be out of place in snow.
        let is_ours = self.theme.of(land::BLENDS_TERRAINS) && self.theme.own_colour(terrain.name()).is_none();
        if terrain == Terrain::Hills && base.is_barren() && is_ours {
            own.mixed(Tones::of(base, self.theme), 0.55)
        } else {
            own
        }
    }

    /// What lies under a plain picture's symbols.
    pub fn plain_ground(&self, terrain: Terrain) -> Colour {
        self.tones(terrain).plain(terrain == Terrain::Water, self.theme)
    }

    /// Under about two thirds of an inch.
    pub fn has_small_cells(&self) -> bool {
        self.cell < 85.0
    }

    pub fn shows_detail(&self) -> bool {
        self.theme.of(SHOWS_DETAIL)
    }

    pub fn thinnest(&self) -> f64 {
        THINNEST_LINE / self.scale
    }

    pub fn pen(&self, colour: Colour, width: f64) -> Stroke {
        Stroke::new(colour, width.max(self.thinnest()))
    }

    pub fn stamps(&self, name: &str, size: f64, tones: Tones) -> Stamps {
        Stamps::new(name, size, tones, self.theme, self.scale)
    }

    pub fn pattern(&self, purpose: &str, wavelength: f64) -> Pattern<'_> {
        let (free, fixed) = (Noise::new(&mut self.dice(purpose), wavelength), &mut Seams::dice(purpose));
        let period = wavelength.min(95.0) * fixed.between(0.8, 1.0);
        let (phase, wobble, seams) = (fixed.angle(), Noise::new(fixed, 1.3 * period), &self.seams);
        Pattern { free, period, phase, wobble, seams, width: (wavelength / 4.0).min(24.0) }
    }

    /// A direction that wanders, so that nothing has an up.
    pub fn drift(&self, purpose: &str, wavelength: f64) -> impl Fn(Point) -> f64 + use<> {
        let dice = &mut self.dice(purpose);
        let (angle, noise) = (dice.angle(), Noise::new(dice, wavelength));
        move |point| angle + 0.7 * noise.at(point)
    }
}

/// Noise that obeys the seam rule. On the cut it is an uneven wave, since a fixed noise might stay high all along a side,
/// and so show every seam.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    free: Noise,
    period: f64,
    phase: f64,
    wobble: Noise,
    seams: &'a Seams,
    width: f64,
}

impl Pattern<'_> {
    pub fn at(&self, point: Point) -> f64 {
        let Some((place, freedom)) = self.seams.hold(point, self.width) else { return self.free.at(point) };
        self.held(place, freedom, if freedom > 0.0 { self.free.at(point) } else { 0.0 })
    }

    /// Like noise on a whole mesh, at far less cost. It is [`Self::at`] only on the cut.
    pub fn over(&self, mesh: Mesh) -> Field {
        let mut field = self.free.over(mesh);
        self.seams.hold_all(&mut field, self.width, |place, freedom, free| self.held(place, freedom, free));
        field
    }

    fn held(&self, place: SeamPoint, freedom: f64, free: f64) -> f64 {
        // It is mirrored in the cut and in the midpoint, and flattened there so that it shows no crease.
        // An outline that only grazed the cut would fall differently on each tile, so it is flattest across that.
        let flattened = |distance: f64, width: f64| distance * distance / (distance.abs() + width);
        let (along, across) = (flattened(place.offset, 2.0), flattened(place.depth, 8.0));
        let angle = TAU * along / self.period + self.phase + 1.2 * self.wobble.at(Point::new(along, 2.5 * across));
        let fixed = 1.3 * f64::from(libm::sinf(angle as f32));
        // A plain blend of two noises would be calmer than either.
        let spread = Vec2::new(freedom, 1.0 - freedom).length();
        mix(fixed, free, freedom) / spread
    }
}
