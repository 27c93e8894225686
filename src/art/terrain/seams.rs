//! The seam rule. Near the cut, everything on a tile is a function of the side's type and of the distance from the
//! side's midpoint, and of nothing else. So sides of one type meet, from either end.

use std::f64::consts::{PI, TAU};

use super::land::TileRim;
use crate::base::geometry::field::{Field, Mesh};
use crate::base::geometry::{Affine, Point, Rect, Vec2, ease, mix};
use crate::base::{Dice, Seed};
use crate::model::Terrain;
use crate::model::tile::TileSide;

/// Fields of distance stop counting here.
pub const FAR: f64 = 28.0;
/// Sampling smears a field by this much, so fields are fixed this much further in than marks are.
const SMEAR: f64 = 2.5;

/// The sides of a tile. A map has none.
pub struct Seams {
    pub edges: Vec<Seam>,
    pub base: Terrain,
    apothem: f64,
    /// From a side's midpoint to its corner.
    pub half: f64,
    /// How much of each end of a side is base terrain.
    corner: f64,
    /// The last millimetre, which only a side's own marks may enter.
    pub margin: f64,
    /// Nothing this far outside the cut has a say in what is printed.
    unseen: f64,
}

#[derive(Clone, Copy)]
pub struct Seam {
    pub side: TileSide,
    pub outward: Vec2,
    midpoint: Point,
}

/// A point, as the nearest side sees it.
#[derive(Clone, Copy)]
pub struct SeamPoint {
    pub edge: Seam,
    /// Along the side from its midpoint, either way.
    pub offset: f64,
    /// The same, but negative on one half.
    along: f64,
    /// From the cut; negative outside it.
    pub depth: f64,
}

impl Seam {
    /// For each half of the side, from offset and depth to the page. One mirrors the other.
    pub fn halves(self) -> [Affine; 2] {
        let (along, inward) = (self.outward.turn_90(), -self.outward);
        [along, -along].map(|way| Affine::new([way.x, way.y, inward.x, inward.y, self.midpoint.x, self.midpoint.y]))
    }
}

impl Seams {
    pub fn none() -> Self {
        let edges = Vec::new();
        Self { edges, base: Terrain::Plains, apothem: f64::MAX, half: 0.0, corner: 0.0, margin: 0.0, unseen: 0.0 }
    }

    pub fn of(tile: &TileRim, cell: f64, margin: f64, bleed: f64) -> Self {
        let (count, apothem) = (tile.sides.len() as f64, tile.across / 2.0);
        let edge = |(number, &side): (usize, &TileSide)| {
            let midpoint = tile.midpoint(number);
            Seam { side, outward: midpoint.to_vec2() / apothem, midpoint }
        };
        let (edges, half) = (tile.sides.iter().enumerate().map(edge).collect(), apothem * libm::tan(PI / count));
        Self { edges, base: tile.base, apothem, half, corner: cell / count, margin, unseen: 1.2 * bleed + 18.0 }
    }

    pub fn are_any(&self) -> bool {
        !self.edges.is_empty()
    }

    /// Dice that fall the same way on every tile ever printed.
    pub fn dice(purpose: &str) -> Dice {
        Seed::new("seam").dice(purpose)
    }

    /// `None` if the point is more than `reach` inside the cut.
    #[inline]
    pub fn place(&self, point: Point, reach: f64) -> Option<SeamPoint> {
        let (arm, safe) = (point.to_vec2(), (self.apothem - reach).max(0.0));
        if arm.hypot2() < safe * safe {
            return None;
        }
        // Each side has one opposite.
        let (count, mut nearest) = (self.edges.len() / 2, (0.0_f64, 0));
        for (number, edge) in self.edges[..count].iter().enumerate() {
            let out = edge.outward.dot(arm);
            if out.abs() > nearest.0.abs() {
                nearest = (out, number);
            }
        }
        let edge = *self.edges.get(nearest.1 + if nearest.0 < 0.0 { count } else { 0 })?;
        let depth = self.apothem - nearest.0.abs();
        let along = edge.outward.cross(arm);
        (depth < reach).then_some(SeamPoint { edge, offset: along.abs(), along, depth })
    }

    /// Whether a mark of this radius stays out of the last millimetre.
    #[inline]
    pub fn allows(&self, point: Point, radius: f64) -> bool {
        self.place(point, self.margin + radius).is_none()
    }

    /// 0 near the cut, rising to 1 over `width`.
    #[inline]
    pub fn freedom(&self, depth: f64, width: f64) -> f64 {
        ease((depth - self.margin - SMEAR) / width)
    }

    /// The place of a point that is not wholly free, and its freedom.
    #[inline]
    pub fn hold(&self, point: Point, width: f64) -> Option<(SeamPoint, f64)> {
        self.place(point, self.margin + SMEAR + width).map(|place| (place, self.freedom(place.depth, width)))
    }

    pub fn freedom_at(&self, point: Point, width: f64) -> f64 {
        self.hold(point, width).map_or(1.0, |(_, freedom)| freedom)
    }

    /// `free`, easing into `fixed` over `width` as the cut comes near.
    pub fn pin(&self, point: Point, free: f64, width: f64, fixed: impl FnOnce(SeamPoint) -> f64) -> f64 {
        self.hold(point, width).map_or(free, |(place, freedom)| mix(fixed(place), free, freedom))
    }

    /// The same for a whole field.
    pub fn pin_all(&self, field: &mut Field, width: f64, fixed: impl Fn(SeamPoint) -> f64) {
        self.hold_all(field, width, |place, freedom, free| mix(fixed(place), free, freedom));
    }

    pub fn freedoms(&self, mesh: Mesh, width: f64) -> Field {
        let mut field = mesh.filled(1.0);
        self.hold_all(&mut field, width, |_, freedom, _| freedom);
        field
    }

    /// Changes the samples that are not wholly free, given the place, freedom and value of each.
    pub fn hold_all(&self, field: &mut Field, width: f64, held: impl Fn(SeamPoint, f64, f64) -> f64) {
        self.update_between(field, (self.margin + SMEAR + width, -self.unseen), |point, free| {
            self.hold(point, width).map_or(free, |(place, freedom)| held(place, freedom, free))
        });
    }

    /// A fifth of the box round a hex tile is never seen, and need not be painted.
    pub fn is_unseen(&self, point: Point) -> bool {
        self.place(point, -self.unseen).is_some()
    }

    pub fn fill_unseen(&self, field: &mut Field, value: f64) {
        self.update_between(field, (-self.unseen, -1e9), |_, _| value);
    }

    /// Changes the samples between two depths, and looks at no others.
    fn update_between(&self, field: &mut Field, (deep, shallow): (f64, f64), value: impl Fn(Point, f64) -> f64) {
        let mesh = field.mesh();
        for y in (0..mesh.rows).filter(|_| self.are_any()).map(|row| mesh.point(0, row).y) {
            let (inner, outer) = (self.half_breadth(y, deep), self.half_breadth(y, shallow));
            for (left, right) in [(-outer, -inner), (inner, outer)] {
                field.update(Rect::new(left, y - mesh.step / 2.0, right, y + mesh.step / 2.0), &value);
            }
        }
    }

    /// Of what lies more than `depth` inside the cut, at one height.
    fn half_breadth(&self, y: f64, depth: f64) -> f64 {
        let reach = |edge: &Seam| (self.apothem - depth - edge.outward.y * y) / edge.outward.x.abs().max(1e-9);
        self.edges.iter().map(reach).fold(f64::MAX, f64::min).max(0.0)
    }

    /// The terrain across the middle of a side, if that is not the base, and the offset at which it ends.
    pub fn middle(&self, side: TileSide) -> Option<(Terrain, f64)> {
        let middle = match side {
            TileSide::Copse => (Terrain::Forest, self.half * 0.3),
            TileSide::Terrain(terrain) => (terrain, self.half - self.corner),
            TileSide::River | TileSide::Road => return None,
        };
        Some(middle).filter(|&(terrain, _)| terrain != self.base)
    }

    /// How far inside `terrain` a point on the cut is.
    pub fn inside(&self, terrain: Terrain, side: TileSide, offset: f64) -> f64 {
        let inside = match self.middle(side) {
            Some((middle, end)) if middle == terrain => end - offset,
            Some((_, end)) if terrain == self.base => offset - end,
            None if terrain == self.base => FAR,
            _ => -FAR,
        };
        inside.clamp(-FAR, FAR)
    }

    /// From a point on the cut to the next side's last millimetre.
    pub fn corner_room(&self, offset: f64, depth: f64) -> f64 {
        let (sin, cos) = libm::sincos(TAU / self.edges.len() as f64);
        (self.half - offset) * sin + depth * cos - self.margin
    }

    /// Along the side to its midpoint. It shrinks to nothing there and towards the corners, where it turns about.
    pub fn towards_midpoint(&self, place: SeamPoint) -> Vec2 {
        let to_bisector = self.half * (1.0 - place.depth / self.apothem) - place.offset;
        let way = place.edge.outward.turn_90() * -place.along.signum();
        way * (place.offset.min(to_bisector) / 10.0).clamp(0.0, 1.0)
    }
}
