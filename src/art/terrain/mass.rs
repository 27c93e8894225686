//! All the ground of one terrain, and the ways in which marks are spread over it.

use std::f64::consts::TAU;

use super::country::Country;
use super::seams::{FAR, Seams};
use super::window::Window;
use super::{LandCell, SMALLEST_STAMP, Stamps, Tones};
use crate::base::geometry::field::{Field, Mesh, lesser};
use crate::base::geometry::scatter::{Chances, Crowd, Scatter};
use crate::base::geometry::{Affine, Point, convex, mix, pose, unit_at};
use crate::base::{Colour, Dice};
use crate::model::Terrain;
use crate::model::tile::TileSide;
use crate::scene::{Path, Scene};

/// How far a terrain's marks may stray outside it.
const OVERHANG: f64 = 22.0;
const LARGEST_STAMP: f64 = 1.2;

pub struct Mass<'a> {
    pub country: &'a Country<'a>,
    pub terrain: Terrain,
    pub tones: Tones,
    /// The distance from its edge, negative outside.
    pub inside: Field,
    /// The distance to whatever it gives way to.
    pub clear: &'a Field,
    pub windows: Vec<Window>,
}

/// What a terrain paints over its ground colour.
#[derive(Default)]
pub struct Massing {
    pub relief: Scene,
    pub symbols: Scene,
}

/// The place of one mark.
#[derive(Clone, Copy)]
pub struct Footing {
    pub at: Point,
    /// Turned and scaled at random.
    pub pose: Affine,
    pub size: f64,
    pub variant: usize,
    /// One of a side's own marks, which must be drawn as it is.
    pub is_fixed: bool,
}

impl Footing {
    fn roll(at: Point, dice: &mut Dice) -> Self {
        let bits = dice.bits();
        let unit = |shift: u32| f64::from((bits >> shift) as u16) / f64::from(u16::MAX);
        let size = mix(SMALLEST_STAMP, LARGEST_STAMP, unit(0));
        Self { at, pose: pose(at, TAU * unit(16), size), size, variant: (bits >> 48) as usize, is_fixed: false }
    }

    /// Turned to `angle`, if it is free to turn.
    pub fn turned(self, angle: f64) -> Self {
        if self.is_fixed { self } else { Self { pose: pose(self.at, angle, self.size), ..self } }
    }
}

/// How thickly marks of one kind lie.
#[derive(Clone, Copy)]
pub struct Sowing {
    pub name: &'static str,
    pub gap: f64,
    pub radius: f64,
}

/// The distance from the edge of a terrain's ground, before the seam rule.
pub fn extent(country: &Country, terrain: Terrain) -> Option<Field> {
    Some(country.survey.lead(terrain, FAR + 8.0)?.distances(FAR))
}

impl<'a> Mass<'a> {
    /// `None` if the land has none of it.
    pub fn of(country: &'a Country<'a>, terrain: Terrain) -> Option<Self> {
        Some(Self::new(country, terrain, extent(country, terrain)?))
    }

    pub fn new(country: &'a Country<'a>, terrain: Terrain, mut inside: Field) -> Self {
        let seams = &country.seams;
        if seams.are_any() {
            let on_cut = |side, offset| match (terrain, side) {
                // A road crosses water on a causeway.
                (Terrain::Water, TileSide::Road) => seams.inside(terrain, side, offset).min(offset - causeway(country)),
                _ => seams.inside(terrain, side, offset),
            };
            seams.pin_all(&mut inside, 5.0, |place| on_cut(place.edge.side, place.offset));
            seams.fill_unseen(&mut inside, -FAR);
        }
        let windows = Window::over(&inside, -OVERHANG, country);
        let clear = country.unbuilt.as_ref().filter(|_| terrain.is_upland()).unwrap_or(&country.clear);
        Self { country, terrain, tones: country.tones(terrain), inside, clear, windows }
    }

    /// The radius of the largest mark that fits at a point.
    pub fn room(&self, point: Point) -> f64 {
        self.room_beyond(point, 0.0)
    }

    /// The same, for marks that may reach `overhang` outside the mass.
    pub fn room_beyond(&self, point: Point, overhang: f64) -> f64 {
        let inside = self.inside.at(point) + overhang;
        if inside < -4.0 { inside } else { inside.min(self.clear.at(point)) }
    }

    /// The same at each point of a mesh.
    pub fn rooms(&self, mesh: Mesh, overhang: f64) -> Field {
        let room = |inside: f32, [clear]: [f32; 1]| lesser(inside + overhang as f32, clear);
        self.inside.resampled(mesh).merged([&self.clear.resampled(mesh)], room)
    }

    /// Closer windows, for what reaches only `overhang` outside the mass.
    pub fn windows_to(&self, overhang: f64) -> Vec<Window> {
        Window::over(&self.inside, -overhang, self.country)
    }

    pub fn room_on_cut(&self, side: TileSide, offset: f64, overhang: f64) -> f64 {
        let inside = self.country.seams.inside(self.terrain, side, offset);
        (inside + overhang).min(self.country.clear_on_cut(side, offset))
    }

    pub fn fits(&self, point: Point, radius: f64) -> bool {
        // The tips of a mark may reach over its neighbours, but never into the last millimetre.
        self.room(point) > radius && self.country.seams.allows(point, LARGEST_STAMP * radius + (0.4 * radius).min(2.5))
    }

    pub fn dice(&self, purpose: &str) -> Dice {
        self.country.land.seed.child(self.terrain.name()).dice(purpose)
    }

    pub fn chances(&self, purpose: &str) -> Chances {
        Chances::new(&mut self.dice(purpose))
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a LandCell> + use<'_, 'a> {
        let is_own = |cell: &&LandCell| cell.terrain == self.terrain && cell.bare.is_none();
        self.country
            .land
            .cells
            .iter()
            .filter(is_own)
            .filter(|cell| self.country.bounds.inset(0.5 * self.country.cell).contains(cell.centre))
    }

    /// Where a cell's peak or knoll stands, and the room that it has there. It is `stray` from the middle, unless a
    /// river, a road or the cut leaves it less than `wanted`. The cells round it have no say.
    pub fn stand(&self, centre: Point, stray: f64, wanted: f64, dice: &mut Dice) -> (Point, f64) {
        let (seams, cell) = (&self.country.seams, self.country.cell);
        let room = |at| seams.place(at, cell).map_or(FAR, |place| 0.95 * place.depth).min(self.clear.at(at));
        let (first, mut best) = (dice.angle(), (centre, f64::MIN, 0.0));
        for (number, reach) in (0..).zip([stray, 0.22, 0.22, 0.22, 0.33, 0.33, 0.33, 0.33, 0.33, 0.33]) {
            let at = centre + unit_at(first + 2.4 * f64::from(number)) * reach * cell;
            let (room, detour) = (room(at), if number == 0 { 0.0 } else { 0.05 * reach * cell });
            if room.min(wanted) - detour > best.1 {
                best = (at, room.min(wanted) - detour, room);
            }
        }
        (best.0, best.2)
    }

    /// Evenly spaced points over the mass: all that are `least` inside it, and some others.
    pub fn scatter(&self, purpose: &str, gap: f64, least: f64) -> impl Iterator<Item = Point> + use<> {
        let (scatter, mut points) = (Scatter::new(&mut self.dice(purpose), gap), Vec::new());
        let may_matter = |middle: Point, radius: f64| match self.country.seams.place(middle, 0.0) {
            Some(place) => place.depth + radius > self.country.seams.margin,
            None => self.inside.at(middle) + radius > least,
        };
        self.windows.iter().for_each(|window| scatter.add_within(&mut points, window.core, may_matter));
        points.into_iter()
    }

    /// Places for marks: free ones, and fixed ones on the cut so that it leaves no bare band.
    /// Near the cut, `keep` must obey the seam rule.
    pub fn spots(&self, sowing: Sowing, keep: impl Fn(Point) -> bool) -> Vec<Footing> {
        let (points, chances) = (self.scatter(sowing.name, sowing.gap, sowing.radius), self.chances(sowing.name));
        let points = points.filter(|&point| self.fits(point, sowing.radius) && keep(point));
        let mut spots: Vec<Footing> = points.map(|point| Footing::roll(point, &mut chances.at(point))).collect();
        spots.extend(self.spots_on_cut(sowing).into_iter().filter(|spot| keep(spot.at)));
        spots
    }

    pub fn spots_on_cut(&self, Sowing { name, gap, radius }: Sowing) -> Vec<Footing> {
        let (seams, mut spots) = (&self.country.seams, Vec::new());
        // As thick as the free marks would have been in the band that they leave.
        let spacing = (gap * gap / (seams.margin + radius)).max(1.9 * gap);
        let dice = &mut Seams::dice(name);
        let mut offset = (spacing * dice.between(0.2, 0.8)).max(1.2 * radius);
        while seams.are_any() && seams.corner_room(offset, 0.0) > radius {
            // It lies along the cut, so that its mirror image completes it.
            let spot =
                Footing::roll(Point::new(offset, 0.0), dice).turned(if dice.chance(0.5) { 0.0 } else { TAU / 2.0 });
            let edges = seams.edges.iter().filter(|edge| self.room_on_cut(edge.side, offset, 0.0) > radius);
            let on_half = |half: Affine| Footing { at: half * spot.at, pose: half * spot.pose, is_fixed: true, ..spot };
            spots.extend(edges.flat_map(|edge| edge.halves()).map(on_half));
            offset += spacing * dice.between(0.6, 1.4);
        }
        spots
    }

    /// Spreads the sheet's mark of the sowing's name.
    pub fn sow(&self, scene: &mut Scene, sowing: Sowing, keep: impl Fn(Point) -> bool) {
        stamp(scene, &self.country.stamps(sowing.name, 1.0, self.tones), self.spots(sowing, keep));
    }

    /// Dots as wide as the sowing's radius.
    pub fn stipple(&self, scene: &mut Scene, sowing: Sowing, colour: Colour, keep: impl Fn(Point) -> bool) {
        let points = self.scatter(sowing.name, sowing.gap, sowing.radius);
        let free = points.filter(|&point| self.fits(point, sowing.radius) && keep(point));
        let fixed = self.spots_on_cut(sowing).into_iter().map(|spot| spot.at).filter(|&point| keep(point));
        for batch in free.chain(fixed).collect::<Vec<_>>().chunks(400) {
            scene.stroke(Path::polylines(batch.iter().map(|&dot| [dot, dot])), self.country.pen(colour, sowing.radius));
        }
    }

    /// Irregular convex plots at least `gap` across, that cover the mass and reach beyond it. Each has dice of its own.
    pub fn plots(&self, gap: f64) -> Vec<(Vec<Point>, Dice)> {
        let Some(held) = self.windows.iter().map(|window| window.core).reduce(|all, one| all.union(one)) else {
            return Vec::new();
        };
        let (scatter, chances) = (Scatter::new(&mut self.dice("plots"), gap), self.chances("plots"));
        let area = held.inset(4.0 * gap);
        // Evenly spaced sites would make a honeycomb, so some are left out.
        let sites: Vec<Point> = scatter.within(area).filter(|&site| chances.at(site).chance(0.8)).collect();
        let mut crowd = Crowd::new(area, 2.0 * gap);
        sites.iter().for_each(|&site| crowd.add(site, ()));
        let near = sites.into_iter().filter(|&site| held.inset(gap).contains(site) && self.inside.at(site) > -26.0);
        let plot = |site| convex::voronoi_cell(site, crowd.near(site, 3.0 * gap).map(|(at, ())| at), 1.5 * gap);
        near.map(|site| (plot(site), chances.at(site + (1.0, 0.0)))).collect()
    }

    /// Passes the points of irregular patches, which thin out at their edges. A `level` of 0 passes half the ground.
    pub fn patches(&self, purpose: &str, wavelength: f64, level: f64) -> impl Fn(Point) -> bool + use<'a> {
        let (broad, ragged) = (self.country.pattern(purpose, wavelength), self.country.pattern("ragged", 7.0));
        move |point| {
            let above = broad.at(point) - level;
            // Far from an edge, its raggedness has no say.
            if above.abs() > 1.1 { above > 0.0 } else { above + 0.5 * ragged.at(point) > 0.0 }
        }
    }
}

pub fn stamp(scene: &mut Scene, stamps: &Stamps, spots: impl IntoIterator<Item = Footing>) {
    spots.into_iter().for_each(|spot| scene.place(stamps.variant(spot.variant), spot.pose));
}

/// From the middle of a road to the water.
pub fn causeway(country: &Country) -> f64 {
    country.road_half() + 5.0
}
